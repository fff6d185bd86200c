//! Where each member of two armies has its place: on its chosen tile, on a map's marks, or in ranks on the open floor.

use std::sync::Arc;

use itertools::Itertools;

use crate::{
    games::custom::{
        Tuning,
        ground::{Ground, Grounds},
    },
    sim::{FARTHEST_START, Side, Sides, Tile, formula::TOLERANCE, map::ChosenStarts},
    text::Result,
};

/// The most units in one rank.
const RANK: i32 = 10;
/// How far the open floor reaches beyond the larger army.
const MARGIN: i32 = 16;

/// Each army's tiles, for each side as the tie winner.
type Places = Sides<Sides<Vec<Tile>>>;

/// The ground and the places of armies whose members have these shortest ranges.
pub fn lay_out(
    ranges: &Sides<Vec<f64>>,
    chosen: &ChosenStarts,
    tuning: &Tuning,
    grounds: &Grounds,
) -> Result<(Arc<Ground>, Places)> {
    if let Some(layout) = tuning.map.layout() {
        let (marks, sizes) = (
            Side::each(|side| layout.starts(side)),
            ranges.each_ref().map(Vec::len),
        );
        let [a, b] = Side::each(|first| {
            layout.with_chosen_starts(layout.starting_tiles(&marks, sizes, first)?, chosen)
        });
        return Ok((grounds.of_size(layout.size(), tuning), [a?, b?]));
    }
    let spots = ranges.each_ref().map(|ranges| in_ranks(ranges));
    let gap = tuning.start_gap as i32;
    // A chosen tile counts from the middle, so the floor must reach as far on the other side of that.
    let as_spot = |tile: &Tile| {
        let within = |at: i32| at.saturating_abs().min(FARTHEST_START);
        [within(tile.x) - gap / 2, within(tile.y)]
    };
    let all = spots
        .iter()
        .flatten()
        .copied()
        .chain(chosen.iter().flatten().flatten().map(as_spot));
    let [depth, half] =
        [0, 1].map(|axis| all.clone().map(|spot| spot[axis]).max().unwrap_or_default());
    let (front, middle) = (MARGIN + depth, MARGIN + half);
    let places = Side::each(|side| {
        let tile = |&[rank, file]: &[i32; 2]| {
            Tile::new([front - rank, front + gap + rank][side], middle + file)
        };
        Vec::from_iter(spots[side].iter().map(tile))
    });
    let size = [2 * front + gap + 1, 2 * middle + 1].map(|length| length as usize);
    let ground = grounds.of_size(size, tuning);
    let origin = ground.field.layout.middle();
    let on_floor = |tile: Tile| {
        Tile::new(
            origin.x.saturating_add(tile.x),
            origin.y.saturating_add(tile.y),
        )
    };
    let chosen = chosen
        .each_ref()
        .map(|own| own.iter().map(|start| start.map(on_floor)).collect());
    let places = ground.field.layout.with_chosen_starts(places, &chosen)?;
    Ok((ground, [places.clone(), places]))
}

/// Each member's rank, from the front, and its file, from the middle. A rank holds units of one range.
fn in_ranks(ranges: &[f64]) -> Vec<[i32; 2]> {
    let (mut spots, mut rank, mut count, mut range) = (vec![[0; 2]; ranges.len()], -1, RANK, 0.0);
    for member in (0..ranges.len()).sorted_by(|&a, &b| ranges[a].total_cmp(&ranges[b])) {
        if count == RANK || ranges[member] > range + TOLERANCE {
            (rank, count, range) = (rank + 1, 0, ranges[member]);
        }
        spots[member] = [
            rank,
            if count % 2 == 1 {
                (count + 1) / 2
            } else {
                -count / 2
            },
        ];
        count += 1;
    }
    spots
}

//! The ground of a brawl: its map, or the duel's square grown to fit the teams.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use bevy::utils::default;

use super::Tuning;
use crate::{
    games::pokewg::pvp::duel,
    sim::{
        Entrant, Setup, Side, Sides, Tile,
        grid::MOST_RADIUS,
        map::{Battlefield, Layout, StepCosts},
    },
    text::Result,
};

/// The open floor has at least this many tiles for each fighter.
const TILES_A_FIGHTER: usize = 4;

/// Each team's tiles, for each side as the tie winner.
pub type Starts = Sides<Sides<Vec<Tile>>>;

/// The constants, with what follows from them alone.
pub struct DerivedConstants {
    pub tuning: Tuning,
    pub duel: duel::DerivedConstants,
    /// The open floor of each radius, or the map as the first.
    fields: [OnceLock<Arc<Battlefield>>; MOST_RADIUS as usize + 1],
    /// The starting tiles that are known so far, by the sizes of the teams.
    starts: Mutex<HashMap<Sides<usize>, Arc<Starts>>>,
}

impl DerivedConstants {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            tuning: tuning.clone(),
            duel: duel::DerivedConstants::new(&tuning.duel),
            fields: default(),
            starts: default(),
        }
    }

    /// The [`starting_tiles`] for teams of these sizes, which are worked out only once.
    pub fn starting_tiles(&self, sizes: Sides<usize>) -> Result<Arc<Starts>> {
        let mut known = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(starts) = known.get(&sizes) {
            return Ok(starts.clone());
        }
        let starts = Arc::new(starting_tiles(sizes, &self.tuning)?);
        Ok(known.entry(sizes).or_insert(starts).clone())
    }

    pub fn field(&self, sizes: Sides<usize>) -> &Arc<Battlefield> {
        let tuning = &self.tuning;
        let place = if tuning.map.layout().is_some() {
            0
        } else {
            radius(sizes, tuning)
        };
        let costs = StepCosts {
            diagonal: tuning.duel.walking.diagonal_mult,
            mud: tuning.mud_mult,
        };
        self.fields[place as usize].get_or_init(|| Battlefield::of(&layout(sizes, tuning), costs))
    }
}

/// The radius of the open floor, which grows to fit teams of these sizes.
pub fn radius(sizes: Sides<usize>, tuning: &Tuning) -> u32 {
    let is_roomy =
        |radius: &u32| (2 * *radius as usize + 1).pow(2) >= TILES_A_FIGHTER * (sizes[0] + sizes[1]);
    (tuning.duel.walking.arena_radius..MOST_RADIUS)
        .find(is_roomy)
        .unwrap_or(MOST_RADIUS)
}

pub fn layout(sizes: Sides<usize>, tuning: &Tuning) -> Arc<Layout> {
    let open_floor = || Layout::square(radius(sizes, tuning)).into();
    tuning.map.layout().cloned().unwrap_or_else(open_floor)
}

/// The open floor of this fight as a map to paint on, where everyone starts as they do now.
#[cfg(any(test, feature = "window"))]
pub fn open_floor_as_map(setup: &Setup<super::Brawl>) -> Layout {
    let (sizes, tuning) = (setup.entrants.each_ref().map(Entrant::size), &setup.tuning);
    let tie_winner = setup.run_seed().tie_winner;
    let mark = |side| tuning.duel.walking.starting_tile(side, tie_winner);
    Layout::walled_square(radius(sizes, tuning), Side::each(mark))
}

pub fn starting_tiles(sizes: Sides<usize>, tuning: &Tuning) -> Result<Starts> {
    let layout = layout(sizes, tuning);
    let [a, b] = Side::each(|tie_winner| {
        let marks = Side::each(|side| match tuning.map.layout() {
            Some(_) => layout.starts(side),
            None => vec![tuning.duel.walking.starting_tile(side, tie_winner)],
        });
        layout.starting_tiles(&marks, sizes, tie_winner)
    });
    Ok([a?, b?])
}

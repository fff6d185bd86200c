//! A unit's statuses and pools, drawn on it and over it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};
use itertools::Itertools;

use super::styles::{self, Styles};
use crate::{
    games::custom::{AppliedStatus, Pools, Statuses},
    sim::{FighterId, Millis},
    window::{
        art::Pose,
        panels::Pinned,
        scene::Appearance,
        state::Playhead,
        widgets::{self, ArenaScreen, Badge, badges},
    },
};

/// On smaller tiles, in points, or among more units, badges would hide the neighbours.
const LEAST_TILE_WITH_BADGES: f32 = 30.0;
const MOST_UNITS_WITH_BADGES: usize = 6;
/// The most statuses whose marks are drawn on one unit.
const MOST_MOTIFS: usize = 2;

/// A status or an item that a unit has, with all its applications.
pub struct Condition<'a> {
    pub name: &'a str,
    pub stacks: usize,
    /// When its last application runs out.
    pub until: Millis,
}

impl<'a> Condition<'a> {
    pub fn of_each(applications: impl Iterator<Item = &'a AppliedStatus>) -> Vec<Self> {
        let sorted = Vec::from_iter(applications.sorted_by_key(|one| one.name()));
        let of_status = |own: &[&'a AppliedStatus]| Self {
            name: own[0].name(),
            stacks: own.iter().filter(|one| one.counts()).count(),
            until: own
                .iter()
                .filter_map(|one| one.until)
                .max()
                .unwrap_or(Millis::NEVER),
        };
        sorted
            .chunk_by(|a, b| a.name() == b.name())
            .map(of_status)
            .collect()
    }

    pub fn badge(&self, styles: &Styles, help: String) -> Badge {
        let text = match self.stacks {
            0 | 1 => self.name.to_owned(),
            stacks => format!("{} ×{stacks}", self.name),
        };
        Badge::new(text, help, styles.status(self.name).colour)
    }
}

pub fn paint(
    arena: ArenaScreen,
    units: Query<(&FighterId, &Appearance, &Pools, Option<&Statuses>)>,
    applications: Query<&AppliedStatus>,
    (styles, playhead, pinned): (Res<Styles>, Res<Playhead>, Res<Pinned>),
) {
    let (painter, tile) = (arena.painter(), arena.tile());
    let has_room = tile >= LEAST_TILE_WITH_BADGES && units.iter().len() <= MOST_UNITS_WITH_BADGES;
    let mut named = Vec::new();
    for (&who, appearance, pools, statuses) in units
        .iter()
        .filter(|(_, one, ..)| one.pose != Pose::Fainted)
    {
        let (centre, crown) = (
            arena.point(appearance.ground),
            arena.point(Appearance::crown(appearance.ground)),
        );
        let own = applications.iter_many(statuses.map_or(&[][..], |all| &all[..]));
        let conditions =
            Condition::of_each(own.filter(|one| styles.status(one.name()).motif.is_some()));
        for style in conditions
            .iter()
            .map(|one| styles.status(one.name))
            .take(if arena.is_distant() { 0 } else { MOST_MOTIFS })
        {
            painter.extend(
                style
                    .motif
                    .into_iter()
                    .flat_map(|motif| motif.shapes(style.colour, centre, tile, *playhead)),
            );
        }
        if !arena.is_distant() {
            let (under, size) = (
                arena.hp_bar(appearance.ground).center_bottom(),
                vec2(0.82 * tile, (0.05 * tile).clamp(2.0, 4.0)),
            );
            let most_hp = pools.iter().next().map_or(1.0, |(.., most)| most);
            for (row, (pool, value, most)) in filled(pools).take(2).enumerate() {
                let bar = Align2::CENTER_TOP
                    .anchor_size(under + vec2(0.0, 1.0 + row as f32 * size.y), size);
                let share = value / if most.is_finite() { most } else { most_hp };
                widgets::meter(&painter, bar, share as f32, styles::colour_of_pool(pool));
            }
        }
        // A status that lasts for good is no news, and is named only on the card.
        let is_clicked = pinned.clicked() == Some(who);
        let passing = conditions
            .iter()
            .filter(|one| is_clicked || (has_room && one.until != Millis::NEVER));
        named.push((
            crown,
            Vec::from_iter(passing.map(|one| one.badge(&styles, String::new()))),
        ));
    }
    for (crown, badges) in named {
        badges::stack(&painter, crown - vec2(0.0, 9.0), 1.5 * tile, &badges);
    }
}

/// A unit's pools other than its HP, without those that it has no use for.
pub fn filled(pools: &Pools) -> impl Iterator<Item = (&str, f64, f64)> {
    pools.iter().filter(|&(pool, value, most)| {
        pool != "hp" && (value > 0.0 || (most > 0.0 && most.is_finite()))
    })
}

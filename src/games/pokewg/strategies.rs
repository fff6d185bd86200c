//! Random fighters, for each mode's property tests.

use bevy::utils::default;
use proptest::prelude::*;

use super::{
    Fighter, IVS, QUALITIES,
    catalogue::{Move, Species, species::LEVELS},
};
use crate::data::{Category, Chart, Stats, Type};

fn kind() -> impl Strategy<Value = Type> {
    prop::sample::select(Type::ALL.to_vec())
}

/// Mostly a figure like the real ones, and sometimes an extreme.
fn figure(usual: std::ops::Range<u32>, most: u32) -> impl Strategy<Value = u32> {
    prop_oneof![18 => usual, 1 => Just(0), 1 => Just(most)]
}

prop_compose! {
    fn a_move()(
        name in 0..12_u32, kind in kind(), is_special: bool, power in figure(10..200, 9999),
        cooldown_ms in figure(1000..40_000, 3_600_000), learn_level in 1..80_u32, aoe in prop::bool::weighted(0.2),
    ) -> Move {
        let category = if is_special { Category::Special } else { Category::Physical };
        Move { name: format!("Move {name}"), kind, category, power, cooldown_ms, learn_level, tm: false, aoe, extras: default(), derived: default(), own: default() }
    }
}

prop_compose! {
    pub fn fighter()(
        id in 120..130_u32, types in prop::collection::btree_set(kind(), 1..=2),
        base in prop::array::uniform6(figure(40..160, 9999)), moves in prop::collection::vec(a_move(), 0..12),
        level in prop::option::weighted(0.2, LEVELS), iv in prop::option::weighted(0.2, IVS),
        quality in prop::option::weighted(0.2, QUALITIES), hunt_level in prop::option::of(50..150_u32),
    ) -> Fighter {
        let species = Species { id, cost: None, name: format!("Creature {id}"), types: Vec::from_iter(types), base: base.into(), ties: default(), moves, hunt_level, chart: Chart::default() };
        Fighter { level, ivs: iv.map(|iv| Stats::from([iv; 6])), quality, ..Fighter::new(species) }
    }
}

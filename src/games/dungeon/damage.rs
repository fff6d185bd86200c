//! What a hit rolls: the fighter's own damage, and its weapons'.

use bevy::prelude::*;

use super::{Fighter, Tuning, catalogue::USUAL_STRENGTH};
use crate::sim::MapBoth;

/// The rolls that add up to a hit. Each is given by its least and its most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[non_exhaustive]
pub struct Damage {
    /// The fighter's own roll.
    pub own: [u32; 2],
    /// A hero's own roll is uniform. Every other roll is triangular.
    is_own_uniform: bool,
    /// What a monster adds for its level, and what each hand's weapon adds.
    pub extras: [[u32; 2]; 3],
}

impl Damage {
    pub(super) fn of(fighter: &Fighter, tuning: &Tuning) -> Self {
        let (kind, is_hero) = (&fighter.kind, fighter.kind.hero);
        let (most, for_level) = if is_hero {
            let most = kind.max_damage + fighter.strength();
            (most.saturating_sub(USUAL_STRENGTH), 0)
        } else {
            (kind.max_damage, fighter.level)
        };
        // A shot does without the second weapon.
        let [main, second] = [
            fighter.held(0),
            fighter.held(1).filter(|_| !fighter.is_ranged()),
        ]
        .map(|held| held.map_or([0; 2], |weapon| weapon.upgraded_damage(tuning)));
        Self {
            own: [kind.min_damage, most.max(kind.min_damage)],
            is_own_uniform: is_hero,
            extras: [[0, for_level], main, second],
        }
    }

    /// The least and the most of the sum.
    pub(super) fn range(&self) -> [u32; 2] {
        [0, 1].map_both(|end| {
            self.extras
                .iter()
                .fold(self.own[end], |sum, extra| sum.saturating_add(extra[end]))
        })
    }

    /// The damage of a hit, from two uniform rolls for each part.
    #[inline]
    pub(super) fn roll(&self, [own, extras @ ..]: [[f64; 2]; 4]) -> u32 {
        let own = if self.is_own_uniform {
            uniform(self.own, own[0])
        } else {
            triangular(self.own, own)
        };
        (0..extras.len()).fold(own, |sum, place| {
            sum.saturating_add(triangular(self.extras[place], extras[place]))
        })
    }
}

#[inline]
pub fn uniform([least, most]: [u32; 2], roll: f64) -> u32 {
    least + (roll * (f64::from(most.saturating_sub(least)) + 1.0)) as u32
}

/// A number of the range from two uniform rolls, so that the middle is the likeliest.
#[inline]
fn triangular(range: [u32; 2], [one, other]: [f64; 2]) -> u32 {
    uniform(range, (one + other) / 2.0)
}

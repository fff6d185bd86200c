//! What a brawl changes about a creature.

use bevy::prelude::*;

use super::{DerivedConstants, lingering::Lingering, teams::Kit};
use crate::{
    games::pokewg::{
        catalogue::Effect,
        pvp::{Plan, cooling::Cooling, duel::Duelist},
    },
    sim::{AttackClock, Health, Millis, Side, StepClock, Tile, body::body, walking::Spacing},
};

/// The effects that a creature is under. A root and a stun act by holding its clocks.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
pub struct Ailments {
    /// The amount of each is the share by which a step takes longer.
    pub slows: Lingering,
    pub rooted_until: Millis,
    pub stunned_until: Millis,
    /// The amount of each is the share of max HP that it takes each second.
    pub burns: Lingering,
    /// When the strongest burn next takes its toll.
    pub next_burn: Option<Millis>,
}

impl Ailments {
    /// Each effect that lasts beyond `now`, and when it ends.
    pub fn lasting(&self, now: Millis) -> impl Iterator<Item = (Effect, Millis)> {
        let ends = [
            (Effect::Stun, self.stunned_until),
            (Effect::Root, self.rooted_until),
            (Effect::Slow, self.slows.until()),
            (Effect::Burn, self.burns.until()),
        ];
        ends.into_iter().filter(move |(_, end)| now < *end)
    }
}

/// What a creature has decided, and remembers between ticks.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
pub struct Stance {
    /// For a creature whose moves have ranges: the one that it keeps to, as of its last think.
    pub range: u32,
    /// It is going round others, for as long as its target stays on this tile.
    pub detour_to: Option<Tile>,
    /// At its last turn to walk, it found no way toward its target.
    pub is_blocked: bool,
    /// Its faint has been logged.
    pub has_fallen: bool,
}

body! {
    #[derive(Bundle)]
    pub struct Body {
        pub health: Health,
        pub tile: Tile,
        pub step_clock: StepClock,
        pub attack_clock: AttackClock,
        pub ailments: Ailments,
        pub stance: Stance,
        #[bundle(ignore)]
        pub cooldowns: Cooling,
    }
}

impl Body {
    pub fn new(kit: &Kit, tile: Tile, derived: &DerivedConstants) -> Self {
        Self {
            health: kit.loadout.full_health(&derived.tuning.duel),
            tile,
            step_clock: derived.duel.starting_step_clock(Millis::ZERO),
            attack_clock: default(),
            ailments: default(),
            stance: default(),
            cooldowns: default(),
        }
    }

    /// This creature as the duel's rules see it.
    #[inline(always)]
    pub fn duelist<'a>(&'a mut self, side: Side, kit: &'a Kit, plan: &'a Plan) -> Duelist<'a> {
        Duelist {
            side,
            creature: kit.creature(),
            plan,
            health: &mut self.health,
            tile: &mut self.tile,
            step_clock: &mut self.step_clock,
            attack_clock: &mut self.attack_clock,
            cooldowns: &mut self.cooldowns,
        }
    }
}

impl Stance {
    /// The distances that it keeps, or `None` if it closes in.
    #[inline(always)]
    pub fn spacing(&self, kit: &Kit, derived: &DerivedConstants) -> Option<Spacing> {
        if !kit.has_ranges {
            return kit.spacing;
        }
        let kiters = derived.tuning.duel.walking.kiters_spacing();
        let keep = self.range.min(kiters.keep);
        (keep > 1).then(|| Spacing {
            keep,
            trigger: kiters.trigger.min(keep - 1),
        })
    }
}

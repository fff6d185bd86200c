//! What a brawl changes about a creature.

use super::{DerivedConstants, teams::Kit};
use crate::{
    games::pokewg::{
        catalogue::Effect,
        pvp::{Plan, cooling::Cooling, duel::Duelist},
    },
    sim::{prelude::*, walking::Spacing},
};

/// The effects that a creature is under. A root and a stun act by holding its clocks, and are kept
/// here only to be shown.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component, Default)]
pub struct Ailments {
    pub slowed_until: Millis,
    /// The share by which a step takes longer.
    pub slow: f64,
    pub rooted_until: Millis,
    pub stunned_until: Millis,
    pub burn: Option<Burn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub struct Burn {
    pub next: Millis,
    pub until: Millis,
    /// Of max HP, each second.
    pub share: f64,
    /// The place of the foe that lit it.
    pub source: usize,
}

impl Ailments {
    /// Each effect that lasts beyond `now`, and when it ends.
    pub fn lasting(&self, now: Millis) -> impl Iterator<Item = (Effect, Millis)> {
        let burnt_until = self.burn.map_or(Millis::ZERO, |burn| burn.until);
        let ends = [
            (Effect::Stun, self.stunned_until),
            (Effect::Root, self.rooted_until),
            (Effect::Slow, self.slowed_until),
            (Effect::Burn, burnt_until),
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

    /// As the duel's rules see it.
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

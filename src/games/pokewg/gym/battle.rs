//! What the rules of a gym battle are handed, and how it calls those of the duel.

use bevy::prelude::*;

use super::{Event, MOST_MEMBERS, Matchups, Tuning};
use crate::{
    games::pokewg::pvp::{
        self, attack,
        duel::{self, Body, Duelist, Tick},
        walk,
    },
    sim::{Dice, Health, Log, MapBoth, Millis, Outcome, Side, Sides},
};

#[derive(Resource)]
pub struct DerivedConstants {
    pub tuning: Tuning,
    pub(super) duel: duel::DerivedConstants,
}

impl DerivedConstants {
    pub(super) fn new(tuning: &Tuning) -> Self {
        Self {
            tuning: tuning.clone(),
            duel: duel::DerivedConstants::new(&tuning.duel),
        }
    }
}

/// Both trainers' state.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Deref, Reflect)]
#[reflect(Resource)]
pub struct Benches(pub Sides<Bench>);

/// A trainer's state.
#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub struct Bench {
    /// The member that is on the field, or that was last.
    pub active: usize,
    /// Set while nobody of this side is on the field.
    pub absence: Option<Absence>,
    pub next_switch: Millis,
    /// When each member last left the field.
    pub left_at: [Millis; MOST_MEMBERS],
}

#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub struct Absence {
    pub until: Millis,
    /// Who is to come. After a faint it can stay open until then.
    pub next: Option<usize>,
}

impl Bench {
    pub fn is_on_field(&self, member: usize) -> bool {
        self.absence.is_none() && self.active == member
    }

    /// Who is on the field, or is known to be coming, or else was last there.
    pub fn due_on_field(&self) -> usize {
        self.absence
            .and_then(|absence| absence.next)
            .unwrap_or(self.active)
    }
}

/// One side's trainer and creatures, as the rules see them.
pub struct BattleSide<'a> {
    pub bench: &'a mut Bench,
    pub bodies: &'a mut [Body],
}

impl BattleSide<'_> {
    /// The members that have not fainted, in order.
    pub fn standing(&self) -> impl Iterator<Item = usize> {
        (0..self.bodies.len()).filter(|&member| !self.bodies[member].health.has_fainted())
    }
}

/// The whole battle, in one tick.
pub struct Battle<'a, L> {
    pub now: Millis,
    pub teams: Sides<BattleSide<'a>>,
    pub matchups: &'a Matchups,
    pub derived: &'a DerivedConstants,
    pub tie_winner: Side,
    pub dice: &'a mut Dice,
    pub log: &'a mut L,
}

/// The battle's log, as the duel's rules see it.
pub struct DuelLog<'a, L> {
    log: &'a mut L,
    matchups: &'a Matchups,
    active: Sides<usize>,
}

impl<L: Log<Event>> Log<pvp::Event> for DuelLog<'_, L> {
    const KEEPS_EVENTS: bool = L::KEEPS_EVENTS;
    const KEEPS_REASONS: bool = L::KEEPS_REASONS;

    #[inline]
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> pvp::Event) {
        self.log.record(time, side, || Event::Duel(event()));
    }

    #[inline]
    fn picked(&mut self, side: Side, place: usize) {
        let (earlier, loadouts) = self.matchups.loadouts(side).split_at(self.active[side]);
        // The basic attack's place would be that of the next member's first move.
        if place < loadouts[0].creature.moves.len() {
            let first: usize = earlier.iter().map(|one| one.creature.moves.len()).sum();
            self.log.picked(side, first + place);
        }
    }
}

impl<L: Log<Event>> Battle<'_, L> {
    /// Both sides, the tie winner first, so that a battle with the sides swapped is the same battle.
    pub fn sides(&self) -> [Side; 2] {
        [self.tie_winner, self.tie_winner.other()]
    }

    pub fn both_are_in(&self) -> bool {
        self.teams.iter().all(|team| team.bench.absence.is_none())
    }

    /// Hands the two on the field, the faster first, to rules of the duel. With only one there,
    /// it stands and waits.
    #[inline(always)]
    pub fn duel<T>(
        &mut self,
        rules: impl FnOnce(&mut Duelist, &mut Duelist, &mut Tick<DuelLog<L>>) -> T,
    ) -> Option<T> {
        if !self.both_are_in() {
            return None;
        }
        let matchups = self.matchups;
        let derived = self.derived;
        let active = self.teams.each_ref().map_both(|team| team.bench.active);
        let loadouts = Side::each(|side| &matchups.loadouts(side)[active[side]]);
        let [a, b] = &mut self.teams;
        let [mut a, mut b] = [(Side::A, a), (Side::B, b)].map_both(|(side, team)| {
            let matchup = matchups.of(side, active[side], active[side.other()], &derived.tuning);
            team.bodies[active[side]].duelist(side, &loadouts[side].creature, &matchup.plan)
        });
        let speeds = loadouts.map_both(|loadout| loadout.stats.speed);
        let (first, second) = match Side::first_to_act(speeds, self.tie_winner) {
            Side::A => (&mut a, &mut b),
            Side::B => (&mut b, &mut a),
        };
        let log = &mut DuelLog {
            log: self.log,
            matchups,
            active,
        };
        let at = &mut Tick {
            now: self.now,
            derived: &derived.duel,
            has_optional: true,
            dice: self.dice,
            log,
        };
        Some(rules(first, second, at))
    }

    pub fn walk(&mut self) {
        self.duel(|first, second, at| {
            walk::walk(first, *second.tile, at);
            walk::walk(second, *first.tile, at);
        });
    }

    pub fn attack(&mut self) {
        self.duel(|first, second, at| {
            attack::think(first, second, at);
            attack::think(second, first, at);
        });
    }

    /// A new foe puts a creature's moves in another order.
    pub fn recount_cooldowns(&mut self) {
        self.duel(|first, second, at| {
            first.cooldowns.recount(first.plan, at.now);
            second.cooldowns.recount(second.plan, at.now);
        });
    }

    /// One against one is the duel itself, and ends when that would.
    pub fn time_limit(&self) -> Millis {
        let tuning = &self.derived.tuning;
        let is_duel = self.teams.iter().all(|team| team.bodies.len() == 1);
        if is_duel {
            tuning.gym_max_ms.min(tuning.duel.max_ms)
        } else {
            tuning.gym_max_ms
        }
    }

    /// Sees to whoever has fainted, and gives the result if this tick was the last.
    pub fn judge(&mut self) -> Option<Outcome> {
        let verdict = self.verdict();
        for side in Side::BOTH {
            let team = &self.teams[side];
            if team.bench.absence.is_none() && team.bodies[team.bench.active].health.has_fainted() {
                self.log
                    .record(self.now, side, || Event::Duel(pvp::Event::Faint));
                if verdict.is_none() {
                    self.leave(side, self.derived.tuning.replace_delay_ms, None);
                }
            }
        }
        verdict
    }

    fn verdict(&self) -> Option<Outcome> {
        let total = |team: &BattleSide| Health::total(team.bodies.iter().map(|body| body.health));
        let health = self.teams.each_ref().map(total);
        let tick = self.derived.tuning.duel.walking.tick_ms;
        duel::verdict(self.now, health, tick, self.time_limit())
    }
}

//! Each creature's plan against each of the other team's, worked out when first needed.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::{DerivedConstants, Lineup, MOST_MEMBERS, Trainer, Tuning, counter};
use crate::{
    games::pokewg::pvp::{Plan, check, duel::Body, plan::Loadout},
    sim::{Health, Side, Sides},
    text::Result,
};

/// What the constants fix about a team, whoever its foes are.
#[derive(Clone)]
pub struct TeamLoadout {
    pub loadouts: Arc<[Loadout]>,
    trainer: Option<Trainer>,
}

impl TeamLoadout {
    pub fn new(lineup: &Lineup, Tuning { duel, .. }: &Tuning) -> Self {
        let loadouts = lineup.members.iter().map(|one| Loadout::of(one, duel));
        Self {
            loadouts: loadouts.collect(),
            trainer: lineup.trainer,
        }
    }

    /// Refuses a formula that gives no number between the two teams.
    pub fn check_against(&self, foes: &Self, tuning: &Tuning) -> Result<()> {
        check::hits_between([self, foes].map(|team| team.loadouts.iter()), &tuning.duel)
    }
}

pub struct Matchup {
    pub plan: Plan,
    /// The damage that it is likely to deal within `counter_horizon_ms`.
    pub threat: f64,
}

#[derive(Resource)]
pub struct Matchups {
    teams: Sides<TeamLoadout>,
    /// By side, member and foe.
    known: Sides<[[OnceLock<Matchup>; MOST_MEMBERS]; MOST_MEMBERS]>,
}

impl Matchups {
    pub(super) fn new(teams: Sides<TeamLoadout>) -> Self {
        Self {
            teams,
            known: Default::default(),
        }
    }

    #[inline]
    pub(super) fn loadouts(&self, side: Side) -> &[Loadout] {
        &self.teams[side].loadouts
    }

    pub(super) fn name(&self, side: Side, member: usize) -> String {
        self.loadouts(side)[member].creature.name.clone()
    }

    #[inline]
    pub fn trainer(&self, side: Side, tuning: &Tuning) -> Trainer {
        self.teams[side].trainer.unwrap_or(tuning.trainer)
    }

    /// The same team, with each member's loadout as it is now.
    pub(super) fn team_with(
        &self,
        side: Side,
        loadouts: impl Iterator<Item = Loadout>,
    ) -> TeamLoadout {
        TeamLoadout {
            loadouts: loadouts.collect(),
            trainer: self.teams[side].trainer,
        }
    }

    #[inline]
    pub(super) fn starting_body(
        &self,
        side: Side,
        member: usize,
        derived: &DerivedConstants,
        tie_winner: Side,
    ) -> Body {
        let loadout = self.loadouts(side).get(member);
        let health = loadout.map_or(Health::full(0), |one| one.full_health(&derived.tuning.duel));
        derived.duel.starting_body(health, side, tie_winner)
    }

    /// One member's matchup against one foe. `tuning` must be the one that the teams were prepared with.
    #[inline]
    pub fn of(&self, side: Side, member: usize, foe: usize, tuning: &Tuning) -> &Matchup {
        self.known[side][member][foe].get_or_init(|| {
            let (team, foes) = (self.loadouts(side), self.loadouts(side.other()));
            let plan = Plan::new(&team[member], &foes[foe], &tuning.duel);
            let threat = counter::threat(&plan, tuning);
            Matchup { plan, threat }
        })
    }
}

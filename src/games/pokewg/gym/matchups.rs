//! Each creature's plan against each of the other team's, worked out when first needed.

use std::sync::{Arc, OnceLock};

use bevy::prelude::Resource;

use super::{Lineup, MOST_MEMBERS, Trainer, Tuning, counter};
use crate::{
    games::pokewg::pvp::{Creature, Plan, creature::max_hp, plan::Loadout},
    sim::{Health, Side, Sides},
};

/// What the constants fix about a team, whoever its foes are.
#[derive(Clone)]
pub struct TeamLoadout {
    pub loadouts: Arc<[Loadout]>,
    names: Arc<[String]>,
    trainer: Option<Trainer>,
}

impl TeamLoadout {
    pub fn new(lineup: &Lineup, Tuning { duel, .. }: &Tuning) -> Self {
        let loadouts = lineup
            .members
            .iter()
            .map(|fighter| Loadout::new(Creature::new(fighter, duel), duel));
        let names = lineup
            .members
            .iter()
            .map(|fighter| fighter.species.name.clone());
        Self {
            loadouts: loadouts.collect(),
            names: names.collect(),
            trainer: lineup.trainer,
        }
    }
}

pub struct Matchup {
    pub plan: Plan,
    /// The damage that it is likely to deal within `counter_horizon_ms`.
    pub threat: f64,
}

#[derive(Resource)]
pub struct Matchups {
    squads: Sides<TeamLoadout>,
    /// By side, member and foe.
    known: Sides<[[OnceLock<Matchup>; MOST_MEMBERS]; MOST_MEMBERS]>,
}

impl Matchups {
    pub(super) fn new(squads: Sides<TeamLoadout>) -> Self {
        Self {
            squads,
            known: Default::default(),
        }
    }

    pub(super) fn loadouts(&self, side: Side) -> &[Loadout] {
        &self.squads[side].loadouts
    }

    pub(super) fn name(&self, side: Side, member: usize) -> String {
        self.squads[side].names[member].clone()
    }

    pub fn trainer(&self, side: Side, tuning: &Tuning) -> Trainer {
        self.squads[side].trainer.unwrap_or(tuning.trainer)
    }

    pub(super) fn full_health(&self, side: Side, member: usize, tuning: &Tuning) -> Health {
        Health::full(
            self.loadouts(side)
                .get(member)
                .map_or(0, |loadout| max_hp(&loadout.stats, &tuning.duel)),
        )
    }

    /// `tuning` must be that of the squads.
    #[inline]
    pub fn of(&self, side: Side, member: usize, foe: usize, tuning: &Tuning) -> &Matchup {
        self.known[side][member][foe].get_or_init(|| {
            let plan = Plan::new(
                &self.loadouts(side)[member],
                &self.loadouts(side.other())[foe],
                &tuning.duel,
            );
            Matchup {
                threat: counter::threat(&plan, tuning),
                plan,
            }
        })
    }
}

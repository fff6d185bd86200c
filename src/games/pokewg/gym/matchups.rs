//! Each creature's plan against each of the other team's, worked out when first needed.

use std::sync::{Arc, OnceLock};

use bevy::prelude::Resource;

use super::{Lineup, MOST_MEMBERS, Trainer, Tuning, counter};
use crate::{
    games::pokewg::pvp::{Creature, Plan, creature::max_hp, plan::Kit},
    sim::{Health, Side, Sides},
};

/// What the constants fix about a team, whoever its foes are.
#[derive(Clone)]
pub struct Squad {
    pub kits: Arc<[Kit]>,
    names: Arc<[String]>,
    trainer: Option<Trainer>,
}

impl Squad {
    pub fn new(lineup: &Lineup, Tuning { duel, .. }: &Tuning) -> Self {
        let kits = lineup
            .members
            .iter()
            .map(|fighter| Kit::new(Creature::new(fighter, duel), duel));
        let names = lineup
            .members
            .iter()
            .map(|fighter| fighter.species.name.clone());
        Self {
            kits: kits.collect(),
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
    squads: Sides<Squad>,
    /// By side, member and foe.
    known: Sides<[[OnceLock<Matchup>; MOST_MEMBERS]; MOST_MEMBERS]>,
}

impl Matchups {
    pub(super) fn new(squads: Sides<Squad>) -> Self {
        Self {
            squads,
            known: Default::default(),
        }
    }

    pub(super) fn kits(&self, side: Side) -> &[Kit] {
        &self.squads[side].kits
    }

    pub(super) fn name(&self, side: Side, member: usize) -> String {
        self.squads[side].names[member].clone()
    }

    pub fn trainer(&self, side: Side, tuning: &Tuning) -> Trainer {
        self.squads[side].trainer.unwrap_or(tuning.trainer)
    }

    pub(super) fn full_health(&self, side: Side, member: usize, tuning: &Tuning) -> Health {
        Health::full(
            self.kits(side)
                .get(member)
                .map_or(0, |kit| max_hp(&kit.stats, &tuning.duel)),
        )
    }

    /// `tuning` must be that of the squads.
    #[inline]
    pub fn of(&self, side: Side, member: usize, foe: usize, tuning: &Tuning) -> &Matchup {
        self.known[side][member][foe].get_or_init(|| {
            let plan = Plan::new(
                &self.kits(side)[member],
                &self.kits(side.other())[foe],
                &tuning.duel,
            );
            Matchup {
                threat: counter::threat(&plan, tuning),
                plan,
            }
        })
    }
}

//! A side as it is entered: its creatures in order, and its trainer.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    data::{Word, names},
    games::pokewg::{Fighter, catalogue::Catalogue},
    sim::{Entrant, Spec, Team},
    text::{At, Result, Warnings, bail},
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Trainer {
    /// Never switches, and sends the next in line.
    Order,
    /// Switches to a clearly better matchup.
    Counter,
    /// The person at the window. If they name no replacement, it is the next in line.
    Manual,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    pub members: Team<Fighter>,
    /// `None` leaves it to the constant.
    pub trainer: Option<Trainer>,
}

impl Lineup {
    pub fn new(members: Vec<Fighter>, trainer: Option<Trainer>) -> Self {
        Self {
            members: members.into(),
            trainer,
        }
    }

    /// A team of creatures that were each alone, under the first trainer that any of them names.
    pub fn joining<'a>(mut singles: impl Iterator<Item = &'a Self> + Clone) -> Self {
        let members = singles.clone().map(|one| one.members[0].clone());
        Self::new(members.collect(), singles.find_map(|one| one.trainer))
    }

    /// Any member may carry the key `trainer`, for the whole team.
    pub fn read(spec: &Spec, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Self> {
        let mut trainer = None;
        let members = Team::read(spec, |member| {
            let mut member = member.clone();
            let own = member.keys.extract_if(.., |(key, _)| key == "trainer");
            if let Some((_, name)) = own.last() {
                let named =
                    Trainer::ALL[names::choose("trainer", &name, Trainer::NAMES).at("trainer")?];
                if let Some(other) = trainer.replace(named).filter(|&other| other != named) {
                    let (one, other) = (other.name(), named.name());
                    bail!("pokewg-error-two-trainers", one, other);
                }
            }
            Fighter::read(&member, catalogue, warnings)
        })?;
        Ok(Self { members, trainer })
    }
}

impl Entrant for Lineup {
    fn id(&self) -> u64 {
        self.members.id()
    }

    fn name(&self) -> &str {
        self.members.name()
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        self.members.base_stats()
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        Self {
            members: self.members.with_base_stats(stats),
            ..*self
        }
    }

    fn check(&self) -> Result<()> {
        self.members.check()
    }

    fn members(&self) -> Vec<Self> {
        let alone = |one: &Fighter| Self::new(vec![one.clone()], None);
        self.members.iter().map(alone).collect()
    }

    fn size(&self) -> usize {
        self.members.len()
    }

    fn member_name(&self, place: usize) -> &str {
        self.members.member_name(place)
    }
}

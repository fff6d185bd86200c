//! Several fighters on one side.

use std::ops::Deref;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    sim::{Entrant, Member, Spec},
    text::{At, Result, bail, message},
};

/// A side's members, in order. A team of one has that member's name and id, and so meets the same dice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<M>", into = "Vec<M>", bound = "M: Entrant")]
pub struct Team<M> {
    name: String,
    members: Vec<M>,
}

impl<M: Entrant> Team<M> {
    pub fn read(spec: &Spec, read: impl FnMut(&Member) -> Result<M>) -> Result<Self> {
        let team = Self::from(spec.members.iter().map(read).collect::<Result<Vec<M>>>()?);
        team.check_together().map(|()| team)
    }

    fn check_together(&self) -> Result<()> {
        self.iter().enumerate().try_for_each(|(place, member)| {
            self[..place]
                .iter()
                .try_for_each(|earlier| member.check_beside(earlier))
        })
    }
}

impl<M: Entrant> From<Vec<M>> for Team<M> {
    fn from(members: Vec<M>) -> Self {
        let name = match &members[..] {
            [] => String::new(),
            [only] => only.name().to_owned(),
            [lead, rest @ ..] => format!("{} +{}", lead.name(), rest.len()),
        };
        Self { name, members }
    }
}

impl<M> From<Team<M>> for Vec<M> {
    fn from(team: Team<M>) -> Self {
        team.members
    }
}

impl<M> Deref for Team<M> {
    type Target = [M];

    fn deref(&self) -> &[M] {
        &self.members
    }
}

impl<M: Entrant> Entrant for Team<M> {
    fn id(&self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        self.iter().fold(0, |id: u64, member| {
            id.wrapping_mul(ODD).wrapping_add(member.id())
        })
    }

    fn name(&self) -> &str {
        &self.name
    }

    fn check(&self) -> Result<()> {
        if self.is_empty() {
            bail!("error-empty-team");
        }
        self.iter().enumerate().try_for_each(|(place, member)| {
            member
                .check()
                .at(message!("place-member", number = place + 1))
        })?;
        self.check_together()
    }

    fn members(&self) -> Vec<Self> {
        self.iter()
            .map(|member| vec![member.clone()].into())
            .collect()
    }

    fn size(&self) -> usize {
        self.len()
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        match &self[..] {
            [only] => only.base_stats(),
            _ => Vec::new(),
        }
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        Vec::from_iter(self.iter().map(|one| one.with_base_stats(stats))).into()
    }

    fn member_name(&self, place: usize) -> &str {
        self.get(place).map_or(&self.name, Entrant::name)
    }
}

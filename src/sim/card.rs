//! A team's card: one for each member.

use std::fmt;

use serde::Serialize;

use super::{Entrant, Team};

/// A team of one has its member's card as it is.
#[derive(Serialize)]
#[serde(untagged)]
pub enum TeamCard<C> {
    One(C),
    Several { name: String, members: Vec<C> },
}

impl<C> TeamCard<C> {
    pub fn new<M: Entrant>(team: &Team<M>, card: impl Fn(&M) -> C) -> Self {
        match &team[..] {
            [only] => Self::One(card(only)),
            members => Self::Several {
                name: team.name().to_owned(),
                members: members.iter().map(card).collect(),
            },
        }
    }
}

impl<C: fmt::Display> fmt::Display for TeamCard<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(card) => card.fmt(f),
            Self::Several { members, .. } => {
                f.write_str(&Vec::from_iter(members.iter().map(C::to_string)).join("\n"))
            }
        }
    }
}

//! What a side is called: one way in JSON, and another for a person.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::{
    sim::{AnyEntrant, Entrant, Side, Sides},
    text::{Message, Result, message},
};

/// A side's name. A team is `Fox +2` in JSON, whose format must not change, and "Team Fox" in a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct SideName {
    name: String,
    title: Message,
}

impl SideName {
    /// The names of a fight's two sides. If they are the same, each gets its side's letter.
    pub fn of_both(entrants: Sides<&AnyEntrant>) -> Sides<Self> {
        let mut names = entrants.map(Self::of);
        if names[0].title == names[1].title {
            for side in Side::BOTH {
                names[side].title =
                    Message::join([names[side].title.clone(), side.letter().into()], " ");
            }
        }
        names
    }

    /// Like [`Self::of_both`], for entrants of a ruleset's own type.
    pub fn of_typed(entrants: Sides<&impl Entrant>) -> Sides<Self> {
        Self::of_both(entrants.map(|one| AnyEntrant::new(one.clone())).each_ref())
    }

    fn of(entrant: &AnyEntrant) -> Self {
        let title = match entrant.size() {
            ..=1 => entrant.name().into(),
            _ => entrant
                .title()
                .unwrap_or_else(|| message!("team-name", lead = entrant.member_name(0))),
        };
        Self {
            name: entrant.name().to_owned(),
            title,
        }
    }
}

impl Serialize for SideName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name.serialize(serializer)
    }
}

impl fmt::Display for SideName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.title.fmt(f)
    }
}

impl From<&SideName> for Message {
    fn from(name: &SideName) -> Self {
        name.title.clone()
    }
}

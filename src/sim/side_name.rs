//! What a side is called: one way in JSON, and another for a person.

use std::fmt;

use serde::{Serialize, Serializer};

use super::prelude::*;

/// A team is `Fox +2` in JSON, which is a promise, and "Team Fox" in a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct SideName {
    name: String,
    title: Message,
}

impl SideName {
    pub fn of(entrant: &impl Entrant) -> Self {
        let title = match entrant.size() {
            ..=1 => entrant.name().into(),
            _ => message!("team-name", lead = entrant.member_name(0)),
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

//! Whom a piece of lab work is about: two fighters, or a roster that a filter chooses.

use crate::sim::prelude::*;

/// Whom the work is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// Two fighter strings.
    Pairing(Sides<String>),
    /// The fighters listed in `only`, or else the whole catalogue; the `first` so many of them.
    Roster {
        only: Vec<String>,
        first: Option<usize>,
    },
}

impl Subject {
    pub fn pairing(&self) -> Option<Sides<&str>> {
        match self {
            Self::Pairing(texts) => Some(texts.each_ref().map(String::as_str)),
            Self::Roster { .. } => None,
        }
    }

    /// Splits `a,b:level=5,iv=3,c` into fighters: a piece that is only a key belongs to the last.
    pub fn split(list: &str) -> Vec<String> {
        let mut fighters: Vec<String> = Vec::new();
        for piece in list
            .split(',')
            .map(str::trim)
            .filter(|piece| !piece.is_empty())
        {
            let is_key = piece
                .split_once('=')
                .is_some_and(|(key, _)| !key.contains(':'));
            match fighters.last_mut() {
                Some(last) if is_key => *last = format!("{last},{piece}"),
                _ => fighters.push(piece.to_owned()),
            }
        }
        fighters
    }
}

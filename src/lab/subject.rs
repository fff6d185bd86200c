//! Whom a piece of lab work is about: two fighters, or a roster that a filter chooses.

use std::collections::HashSet;

use super::Facts;
use crate::{data::condition::Condition, sim::prelude::*};

/// Entrants, each with its fighter string.
pub type Members<R> = Vec<(String, <R as Ruleset>::Entrant)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// Two fighter strings.
    Pairing(Sides<String>),
    Roster(Filter),
}

/// Chooses a roster. The default is the whole catalogue.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Fighter strings and classes. Whoever any of them names takes part.
    pub only: Vec<String>,
    /// Each must hold of an entrant, as `bst>=500`.
    pub conditions: Vec<String>,
    /// Of those who are left, the first so many.
    pub first: Option<usize>,
}

impl Subject {
    pub fn pairing(&self) -> Option<Sides<&str>> {
        match self {
            Self::Pairing(texts) => Some(texts.each_ref().map(String::as_str)),
            Self::Roster(_) => None,
        }
    }

    /// The subject that has just these fighters, whatever a change does to their classes and stats.
    pub fn fixed_to<'a>(&self, fighters: impl Iterator<Item = &'a String>) -> Self {
        match self {
            Self::Roster(filter) if filter.is_choosy() => Self::Roster(Filter {
                only: fighters.cloned().collect(),
                ..default()
            }),
            _ => self.clone(),
        }
    }
}

impl Filter {
    /// Reads a list such as `a,b:level=5,iv=3,kiter,bst>=500`. A `KEY=VALUE` after a fighter with
    /// keys is one more of its keys.
    pub fn of_list(list: &str) -> Self {
        let (mut filter, mut has_keys) = (Self::default(), false);
        for piece in list
            .split(',')
            .map(str::trim)
            .filter(|piece| !piece.is_empty())
        {
            let is_key = has_keys && !piece.contains(['<', '>', '!']);
            match (Condition::is_comparison(piece), filter.only.last_mut()) {
                (true, Some(last)) if is_key => *last = format!("{last},{piece}"),
                (true, _) => filter.conditions.push(piece.to_owned()),
                (false, _) => {
                    has_keys = piece.contains(':');
                    filter.only.push(piece.to_owned());
                }
            }
        }
        filter
    }

    /// Whether it lists anyone or has a condition.
    pub fn is_choosy(&self) -> bool {
        !(self.only.is_empty() && self.conditions.is_empty())
    }

    pub fn members<R: FullRuleset>(
        &self,
        design: &Design<R>,
        warnings: &mut Warnings,
    ) -> Result<Members<R>> {
        let mut members = if self.only.is_empty() {
            R::roster(&design.catalogue)
        } else {
            self.listed(design, warnings)
                .at(message!("lab-entrant-list"))?
        };
        if !self.conditions.is_empty() {
            let ids = Facts::of(design)
                .ids_where(&self.conditions)
                .at_option("where")?;
            members.retain(|(_, entrant)| ids.contains(&entrant.id()));
        }
        members.truncate(self.first.unwrap_or(usize::MAX));
        Ok(members)
    }

    /// A creature that is called as a class is goes first.
    fn listed<R: FullRuleset>(
        &self,
        design: &Design<R>,
        warnings: &mut Warnings,
    ) -> Result<Members<R>> {
        let (mut members, mut classes, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for text in &self.only {
            if !seen.insert(text.to_lowercase()) {
                warnings.add(message!("lab-listed-twice", fighter = text));
                continue;
            }
            // In a roster everyone takes both sides.
            design.roster_spec(text, Side::B)?;
            let spec = design.roster_spec(text, Side::A)?;
            match design.entrant(&spec, warnings) {
                Ok(entrant) => members.push((spec.to_string(), entrant)),
                Err(error) => classes.extend(design.class(text).ok_or(error)?),
            }
        }
        let mut taken = HashSet::<u64>::from_iter(members.iter().map(|(_, one)| one.id()));
        members.extend(
            classes
                .into_iter()
                .filter(|(_, one)| taken.insert(one.id())),
        );
        Ok(members)
    }
}

//! Whom a piece of lab work is about: two fighters, or a roster that a filter chooses.

use std::{cell::LazyCell, collections::HashSet, path::PathBuf};

use bevy::utils::default;
use itertools::Itertools;

use super::{Facts, PlayedUnder};
use crate::{
    data::{condition::Condition, names},
    sim::{Design, Members, Rules, Setting, Side, Sides, Spend, find_class},
    text::{At, Error, Result, Warnings, message},
};

/// After this many faults in a list, the rest suggest no names.
const MOST_SUGGESTED: usize = 300;

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// Two fighter strings.
    Pairing(Sides<String>),
    Roster(Filter),
}

/// Chooses a roster. The default is all of the catalogue that the league lets in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Fighter strings, classes and conditions. Whoever any one of them admits takes part.
    pub only: Vec<String>,
    /// These narrow the roster: each must hold of an entrant, as `bst>=500` or `cup=jungle`.
    pub conditions: Vec<String>,
    /// Keeps only this many of the entrants that pass, from the start of the list.
    pub first: Option<usize>,
    /// The file that `only` was read from, for errors to name.
    pub pool: Option<PathBuf>,
    /// Whether everyone in `only` must take part, so that one with no cost is an error at equal spend.
    pub is_fixed: bool,
}

impl Subject {
    pub fn pairing(&self) -> Option<Sides<&str>> {
        match self {
            Self::Pairing(texts) => Some(texts.each_ref().map(String::as_str)),
            Self::Roster(_) => None,
        }
    }

    /// The design to play the subject under: `design` with the constants of any cup that the subject names.
    pub fn design(&self, design: &Design, warnings: &mut Warnings) -> Result<Design> {
        let settings = self.cup_settings(design, warnings)?;
        design.with(&settings, warnings)
    }

    /// The settings that give `design` the constants of the subject's cup, if it names one.
    pub fn cup_settings(&self, design: &Design, warnings: &mut Warnings) -> Result<Vec<Setting>> {
        match self.cup(design.rules) {
            Some(name) => design.rules.describe().cup_settings(name, design, warnings),
            None => Ok(Vec::new()),
        }
    }

    /// The ruleset, tuning, cup and spend that a report on this subject names.
    pub fn played_under(&self, design: &Design) -> PlayedUnder {
        let (costs, spend) = (self.costs(design), self.settle_spend(design).spend.amount());
        let is_explained =
            spend.is_some() || (design.spend == Spend::Usual && costs.priced.len() > 1);
        PlayedUnder {
            cup: self.cup(design.rules).map(String::from),
            spend,
            without_cost: if is_explained { costs.free } else { Vec::new() },
            ..PlayedUnder::of(design)
        }
    }

    /// The cup that the subject names: the first among its conditions, or else in its list.
    pub fn cup(&self, rules: Rules) -> Option<&str> {
        let Self::Roster(filter) = self else {
            return None;
        };
        let mut texts = filter.conditions.iter().chain(&filter.only);
        texts.find_map(|text| cup_in(rules, text))
    }

    /// The subject that has just these fighters, whatever a change does to their classes and stats.
    pub fn fixed_to<'a>(
        &self,
        design: &Design,
        fighters: impl Iterator<Item = &'a String>,
    ) -> Self {
        match self {
            Self::Roster(filter)
                if filter.is_choosy()
                    || design.rules.has_leagues
                    || design.spend.amount().is_some() =>
            {
                Self::Roster(Filter {
                    only: fighters.cloned().collect(),
                    is_fixed: true,
                    ..default()
                })
            }
            _ => self.clone(),
        }
    }
}

impl Filter {
    /// Reads a list such as `a,b:level=5,iv=3,kiter,bst>=500`. A `KEY=VALUE` after a fighter with
    /// keys is one more of its keys.
    pub fn of_list(list: &str) -> Self {
        let (mut filter, mut has_keys) = (Self::default(), false);
        let pieces = list.split(',').map(str::trim);
        for piece in pieces.filter(|piece| !piece.is_empty()) {
            let is_key = has_keys && !piece.contains(['<', '>', '!']) && !piece.starts_with("cup=");
            match (Condition::is_comparison(piece), filter.only.last_mut()) {
                (true, Some(last)) if is_key => *last = format!("{last},{piece}"),
                (is_condition, _) => {
                    has_keys = !is_condition && piece.contains(':');
                    filter.only.push(piece.to_owned());
                }
            }
        }
        filter
    }

    /// Whether the filter lists anyone or has a condition.
    pub fn is_choosy(&self) -> bool {
        !(self.only.is_empty() && self.conditions.is_empty())
    }

    pub fn members(&self, design: &Design, warnings: &mut Warnings) -> Result<Members> {
        let mut members = if self.only.is_empty() {
            design.roster()
        } else {
            let pool = self.pool.as_ref();
            let place = pool.map_or(message!("lab-entrant-list"), |path| path.display().into());
            self.listed(design, warnings).at(place)?
        };
        let (listed, cup) = (members.len(), self.narrowing_cup(design.rules));
        self.keep_to_cups(&mut members, design)?;
        let count = listed - members.len();
        if self.only.is_empty() {
            design.keep_eligible(&mut members, cup, warnings);
        } else if let Some(cup) = cup.filter(|_| count > 0) {
            warnings.add(message!("lab-not-in-cup", cup, count, listed));
        }
        let mut conditions = self.conditions.clone();
        conditions.retain(|text| cup_in(design.rules, text).is_none());
        if !conditions.is_empty() {
            let facts = Facts::of(design);
            let ids = facts.ids_where(&conditions).at_option("where")?;
            members.retain(|(_, team)| team.members().iter().all(|one| ids.contains(&one.id())));
        }
        members.truncate(self.first.unwrap_or(usize::MAX));
        Ok(members)
    }

    /// The first cup among the conditions, which says who is eligible in place of the plain league.
    fn narrowing_cup(&self, rules: Rules) -> Option<&str> {
        self.conditions.iter().find_map(|text| cup_in(rules, text))
    }

    /// Leaves out those whom a cup among the conditions does not admit.
    pub fn keep_to_cups(&self, members: &mut Members, design: &Design) -> Result<()> {
        let conditions = self.conditions.iter();
        for name in conditions.filter_map(|text| cup_in(design.rules, text)) {
            let ids = design.rules.describe().admitted(name, design)?;
            members.retain(|(_, entrant)| ids.contains(&entrant.id()));
        }
        Ok(())
    }

    /// The entrants that `only` names. A creature wins over a class of its name. An error lists every fault.
    fn listed(&self, design: &Design, warnings: &mut Warnings) -> Result<Members> {
        let (mut members, mut classes, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let (known_classes, mut faults) = (LazyCell::new(|| design.classes()), Vec::new());
        let facts = LazyCell::new(|| Facts::of(design));
        let narrowing_cup = self.narrowing_cup(design.rules);
        for text in &self.only {
            if !seen.insert(text.to_lowercase()) {
                warnings.add(message!("lab-listed-twice", fighter = text));
                continue;
            }
            if Condition::is_comparison(text) {
                let cup = cup_in(design.rules, text);
                let ids = match cup {
                    Some(name) => design.rules.describe().admitted(name, design)?,
                    None => facts.ids_where(&[text])?,
                };
                let mut admitted = design.roster();
                admitted.retain(|(_, one)| ids.contains(&one.id()));
                design.keep_eligible(&mut admitted, cup.or(narrowing_cup), warnings);
                classes.extend(admitted);
                continue;
            }
            // In a roster everyone takes both sides.
            design.roster_spec(text, Side::B)?;
            let spec = design.roster_spec(text, Side::A)?;
            let mut read = || design.entrant(&spec, warnings);
            match if faults.len() < MOST_SUGGESTED {
                read()
            } else {
                names::without_suggestions(read)
            } {
                Ok(entrant) => members.push((spec.to_string(), entrant)),
                Err(_) if find_class(text, known_classes.iter().copied()).is_some() => {
                    let mut class = design.class(text).unwrap_or_default();
                    design.keep_eligible(&mut class, narrowing_cup, warnings);
                    classes.extend(class);
                }
                Err(error) => faults.push(error),
            }
        }
        refuse(faults)?;
        let mut taken = HashSet::<u64>::from_iter(members.iter().map(|(_, one)| one.id()));
        classes.retain(|(_, one)| taken.insert(one.id()));
        members.extend(classes);
        Ok(members)
    }
}

/// The cup that a condition such as `cup=jungle` names, in a game that has cups.
fn cup_in(rules: Rules, condition: &str) -> Option<&str> {
    let (column, name) = condition.split_once('=')?;
    (rules.has_cups && names::fold(column) == "cup" && !column.contains(['!', '<', '>']))
        .then(|| name.trim())
}

/// Fails with one error that lists each distinct fault, if there are any.
fn refuse(faults: Vec<Error>) -> Result<()> {
    let mut faults = Vec::from_iter(faults.into_iter().unique_by(Error::to_string));
    match faults.len() {
        0 => Ok(()),
        1 => Err(faults.remove(0)),
        count => Err(Error::from(message!("lab-list-faults", count)).with_notes(faults)),
    }
}

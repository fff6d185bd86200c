//! How classes of entrants fare, such as types. Only fights across a class's border count,
//! since those within it always come to a half.

use std::ops::AddAssign;

use serde::Serialize;

use super::{Entry, Estimate, estimate::Mean};
use crate::{data::names, text::Result};

pub type Group = (&'static str, &'static str);

/// The classes that a roster's entrants belong to.
pub struct Groups {
    /// Every (family, class), sorted by family in order of appearance, then by name.
    pub all: Vec<Group>,
    /// Each entrant's classes, as indices into `all`.
    memberships: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct GroupStanding {
    pub family: &'static str,
    pub name: &'static str,
    pub members: usize,
    /// The group's win rate against everyone outside it.
    #[serde(flatten, serialize_with = "Estimate::as_win_rate")]
    pub odds: Estimate,
}

impl Groups {
    /// Every family's classes.
    pub fn of(entries: &[Entry]) -> Self {
        Self::chosen(entries, |_| true)
    }

    /// The classes of the ruleset's first family.
    pub fn main(entries: &[Entry]) -> Self {
        let first = entries.iter().find_map(|entry| entry.groups.first());
        Self::chosen(entries, |(family, _)| {
            first.is_some_and(|first| first.0 == family)
        })
    }

    /// The classes of the family with this name, or of `all` families.
    pub fn of_family(entries: &[Entry], name: &str) -> Result<Self> {
        let groups = entries.iter().flat_map(|entry| &entry.groups);
        let mut families = groups.map(|(family, _)| *family).chain(["all"]);
        let (known, wanted) = (families.clone(), names::fold(name));
        let found = families
            .find(|family| *family == wanted)
            .ok_or_else(|| names::unknown("family", name, known))?;
        Ok(Self::chosen(entries, |(family, _)| {
            found == "all" || family == found
        }))
    }

    pub fn chosen(entries: &[Entry], is_wanted: impl Fn(Group) -> bool) -> Self {
        let seen: Vec<Group> = entries
            .iter()
            .flat_map(|entry| &entry.groups)
            .copied()
            .filter(|&group| is_wanted(group))
            .collect();
        let mut all = seen.clone();
        all.sort_by_cached_key(|&(family, name)| {
            (seen.iter().position(|group| group.0 == family), name)
        });
        all.dedup();
        let places = |entry: &Entry| {
            entry
                .groups
                .iter()
                .filter_map(|own| all.iter().position(|group| group == own))
                .collect()
        };
        Self {
            memberships: entries.iter().map(places).collect(),
            all,
        }
    }

    pub fn holds(&self, group: usize, entrant: usize) -> bool {
        self.memberships[entrant].contains(&group)
    }

    pub fn members(&self, group: usize) -> usize {
        self.memberships
            .iter()
            .filter(|own| own.contains(&group))
            .count()
    }

    /// Each group's sum over its members' fights with outsiders.
    pub fn against_the_rest<T: Copy + Default + AddAssign>(
        &self,
        views: impl Iterator<Item = (usize, usize, T)>,
    ) -> Vec<T> {
        let mut sums = vec![T::default(); self.all.len()];
        for (me, foe, part) in views {
            for &group in self.memberships[me]
                .iter()
                .filter(|&&group| !self.holds(group, foe))
            {
                sums[group] += part;
            }
        }
        sums
    }

    pub fn standings(
        &self,
        views: impl Iterator<Item = (usize, usize, Mean)>,
    ) -> Vec<GroupStanding> {
        let means = self
            .against_the_rest(views)
            .into_iter()
            .enumerate()
            .filter(|(_, mean)| !mean.is_empty());
        let standing = |(group, mean): (usize, Mean)| {
            let ((family, name), rate) = (self.all[group], mean.rate());
            GroupStanding {
                family,
                name,
                members: self.members(group),
                odds: rate,
            }
        };
        means.map(standing).collect()
    }
}

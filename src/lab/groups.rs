//! How classes of entrants fare, such as types. Only fights across a class's border count,
//! since those within it always come to a half.

use std::ops::AddAssign;

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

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
        Self::chosen(entries, &|_| true)
    }

    /// The classes of the ruleset's first family.
    pub fn main(entries: &[Entry]) -> Self {
        let first = entries.iter().find_map(|entry| entry.groups.first());
        Self::chosen(entries, &|(family, _)| {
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
        Ok(Self::chosen(entries, &|(family, _)| {
            found == "all" || family == found
        }))
    }

    pub fn chosen(entries: &[Entry], is_wanted: &dyn Fn(Group) -> bool) -> Self {
        let all = entries.iter().flat_map(|entry| &entry.groups).copied();
        let seen = Vec::from_iter(all.filter(|&group| is_wanted(group)).unique());
        let family_place = |family| seen.iter().position(|group| group.0 == family);
        let sorted = seen.iter().map(|&group| (family_place(group.0), group));
        let all = Vec::from_iter(sorted.sorted().map(|(_, group)| group));
        let place = |own: &Group| all.iter().position(|group| group == own);
        let places = |entry: &Entry| entry.groups.iter().filter_map(place).collect();
        Self {
            memberships: entries.iter().map(places).collect(),
            all,
        }
    }

    /// The indices of the entrants in a group.
    pub fn members(&self, group: usize) -> Vec<usize> {
        let memberships = self.memberships.iter();
        memberships.positions(|own| own.contains(&group)).collect()
    }

    /// Each group's sum over its members' fights with outsiders.
    pub fn against_the_rest<T: Copy + Default + AddAssign>(
        &self,
        views: impl Iterator<Item = (usize, usize, T)>,
    ) -> Vec<T> {
        let mut sums = vec![T::default(); self.all.len()];
        for (me, foe, part) in views {
            let [own, foes] = [me, foe].map(|entrant| &self.memberships[entrant]);
            for &group in own.iter().filter(|group| !foes.contains(group)) {
                sums[group] += part;
            }
        }
        sums
    }

    pub fn standings(
        &self,
        views: impl Iterator<Item = (usize, usize, Mean)>,
    ) -> Vec<GroupStanding> {
        let means = self.against_the_rest(views);
        let standing = |group: usize| GroupStanding {
            family: self.all[group].0,
            name: self.all[group].1,
            members: self.members(group).len(),
            odds: means[group].rate(),
        };
        let played = means.iter().positions(|mean| !mean.is_empty());
        played.map(standing).collect()
    }
}

/// An entrant's classes as JSON: each family, with a list of its classes' names.
pub fn by_family(groups: &[Group]) -> impl Iterator<Item = (&str, Value)> {
    let families = groups.chunk_by(|a, b| a.0 == b.0);
    families.map(|family| (family[0].0, family.iter().map(|class| class.1).collect()))
}

//! A table with an entry for each ruleset.

use super::{former_names, names};
use crate::text::Result;

/// In the order that they were added. The first ruleset is the default.
#[derive(Clone, Debug)]
pub struct ByRuleset<T>(Vec<(&'static str, T)>);

impl<T> Default for ByRuleset<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> ByRuleset<T> {
    /// Takes the place of any entry of that name.
    pub fn insert(&mut self, name: &'static str, entry: T) {
        match self.0.iter_mut().find(|(known, _)| *known == name) {
            Some((_, old)) => *old = entry,
            None => self.0.push((name, entry)),
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &(&'static str, T)> {
        self.0.iter()
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.iter().map(|(name, _)| *name).collect()
    }

    /// By a name that a person typed.
    pub fn find(&self, name: &str) -> Result<&T> {
        match self.iter().find(|one| names::is_same_key(one.0, name)) {
            Some((_, entry)) => Ok(entry),
            None => former_names::refuse_ruleset(name)
                .and_then(|()| Err(names::unknown("ruleset", name, self.names()))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ruleset_that_is_added_again_keeps_its_place_and_has_only_its_new_entry() {
        let mut table = ByRuleset::default();
        for (name, entry) in [("duel", 1), ("race", 2), ("duel", 3)] {
            table.insert(name, entry);
        }
        assert_eq!(table.names(), ["duel", "race"]);
        assert_eq!(table.find("DUEL"), Ok(&3));
    }
}

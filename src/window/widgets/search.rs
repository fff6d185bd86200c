//! Finding entrants by what is typed into a search box.

use crate::{data::names, text};

pub struct NameSearch {
    words: Vec<String>,
}

impl NameSearch {
    pub fn new(query: &str) -> Self {
        Self {
            words: query.split_whitespace().map(names::fold).collect(),
        }
    }

    /// Each word must be in the name, be the id, or begin a class: `fire kiter`.
    pub fn admits(&self, name: &str, id: u64, groups: &[(&str, &str)]) -> bool {
        self.words.iter().all(|word| {
            names::fold(name).contains(word)
                || *word == id.to_string()
                || groups.iter().any(|(family, class)| {
                    names::fold(&text::term(family, class)).starts_with(word)
                })
        })
    }

    pub fn admits_entry(&self, entry: &crate::lab::Entry) -> bool {
        self.admits(&entry.label, entry.id, &entry.groups)
    }

    /// From 0 to 1: how like the whole query a name is.
    pub fn similarity(&self, name: &str) -> f64 {
        strsim::jaro_winkler(&self.words.concat(), &names::fold(name))
    }
}

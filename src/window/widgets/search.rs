//! Finding entrants by what is typed into a search box.

use std::collections::HashSet;

use crate::{
    data::{condition::Condition, names},
    text::{self, Error},
    window::state::session::Session,
};

pub struct NameSearch {
    words: Vec<String>,
    /// The ids of the entrants who meet the query's conditions, if it has any.
    ids: Option<HashSet<u64>>,
    /// Why a condition could not be read.
    pub error: Option<Error>,
}

impl NameSearch {
    /// Nobody meets a condition that cannot be read, such as one that is half typed.
    pub fn new(query: &str, session: &Session) -> Self {
        let (conditions, words): (Vec<_>, Vec<_>) = words(query)
            .into_iter()
            .partition(|word| Condition::is_comparison(word));
        let ids = (!conditions.is_empty()).then(|| session.facts().ids_where(&conditions));
        Self {
            words: words.iter().map(|word| names::fold(word)).collect(),
            error: ids.as_ref().and_then(|ids| ids.as_ref().err().cloned()),
            ids: ids.map(Result::unwrap_or_default),
        }
    }

    /// Each word must be in the name, be the id, or begin a class: `fire kiter`.
    pub fn admits(&self, name: &str, id: u64, groups: &[(&str, &str)]) -> bool {
        self.ids.as_ref().is_none_or(|ids| ids.contains(&id))
            && self.words.iter().all(|word| {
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

/// The words of a query. A comparison such as `bst >= 500` counts as one word.
fn words(query: &str) -> Vec<String> {
    const SIGNS: [char; 4] = ['<', '>', '=', '!'];
    let mut words: Vec<String> = Vec::new();
    for word in query.split([' ', ',']).filter(|word| !word.is_empty()) {
        match words.last_mut() {
            Some(last) if last.ends_with(SIGNS) || word.starts_with(SIGNS) => *last += word,
            _ => words.push(word.to_owned()),
        }
    }
    words
}

//! Which words fit what has been typed into a cell so far.

use crate::{data::names, sim::formula::is_in_name};

/// What part of a cell a word stands for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Completion {
    #[default]
    Whole,
    /// One of the names that `/` joins.
    InList,
    /// One name in a formula.
    InFormula,
}

/// The words that could go in a cell.
#[derive(Default)]
pub struct Suggestions {
    pub words: Vec<String>,
    pub completion: Completion,
    /// Whether the user may mean a new word, so that none is taken unless it is chosen.
    pub is_open: bool,
}

impl Completion {
    fn is_in_word(self, letter: char) -> bool {
        match self {
            Self::Whole => true,
            Self::InList => letter != '/',
            Self::InFormula => is_in_name(letter) || letter == '.',
        }
    }

    /// The text before the word that `text` ends in, and that word.
    fn split(self, text: &str) -> (&str, &str) {
        text.split_at(
            text.trim_end_matches(|letter| self.is_in_word(letter))
                .len(),
        )
    }

    /// The text up to the end of `word`, which takes the place of the one at the caret, and the text after it.
    /// In a list that `is_untouched`, it is added.
    pub(super) fn completed(
        self,
        [before, after]: [&str; 2],
        word: &str,
        is_untouched: bool,
    ) -> (String, String) {
        match self {
            Self::InList if is_untouched && !before.is_empty() => {
                (format!("{before}{after}/{word}"), String::new())
            }
            _ => (
                format!("{}{word}", self.split(before).0),
                after
                    .trim_start_matches(|letter| self.is_in_word(letter))
                    .to_owned(),
            ),
        }
    }
}

impl Suggestions {
    /// The words that fit the text before the caret, the likeliest first, and whether the first is surely meant.
    pub(super) fn matching(&self, before: &str, is_untouched: bool) -> (Vec<&str>, bool) {
        let (earlier, typed) = match self.completion.split(before) {
            _ if is_untouched => (before, ""),
            (earlier, typed) => (earlier, typed.trim()),
        };
        if self.completion == Completion::InFormula && !typed.starts_with(char::is_alphabetic) {
            return (Vec::new(), false);
        }
        let is_listed = |word: &str| {
            self.completion == Completion::InList
                && earlier.split('/').any(|own| names::is_same_key(own, word))
        };
        let typed = typed.to_lowercase();
        let found = self
            .words
            .iter()
            .filter(|word| !is_listed(word))
            .filter_map(|word| Some((word.to_lowercase().find(&typed)?, word.as_str())));
        let mut found = Vec::from_iter(found);
        found.sort_by_cached_key(|&(start, word)| (start > 0, word.to_lowercase() != typed));
        let is_sure = found
            .first()
            .is_some_and(|&(start, word)| start == 0 && word.to_lowercase() != typed);
        (
            found.into_iter().map(|(_, word)| word).collect(),
            is_sure && !self.is_open && !typed.is_empty(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(completion: Completion, words: &[&str]) -> Suggestions {
        Suggestions {
            words: words.iter().map(|&word| word.into()).collect(),
            completion,
            is_open: false,
        }
    }

    #[test]
    fn a_name_in_a_formula_is_completed_where_it_stands() {
        let names = of(
            Completion::InFormula,
            &["target.armour", "attack", "armour"],
        );
        assert_eq!(
            names.matching("2 * ar", false),
            (vec!["armour", "target.armour"], true)
        );
        assert_eq!(names.matching("2.5", false), (vec![], false));
        let parts = Completion::InFormula.completed(["2 * ar", "m + 1"], "armour", false);
        assert_eq!(parts, ("2 * armour".into(), " + 1".into()));
    }

    #[test]
    fn a_whole_name_is_not_made_into_a_longer_one() {
        assert_eq!(
            of(Completion::InFormula, &["hp_share", "hp"]).matching("hp", false),
            (vec!["hp", "hp_share"], false)
        );
    }

    #[test]
    fn a_list_is_offered_what_it_lacks() {
        let abilities = of(Completion::InList, &["Attack", "Bash"]);
        assert_eq!(abilities.matching("attack", true), (vec!["Bash"], false));
        assert_eq!(
            Completion::InList.completed(["Attack", ""], "Bash", true).0,
            "Attack/Bash"
        );
    }
}

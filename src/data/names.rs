//! Matching the names that people type against the names that files hold.

use std::{
    cell::Cell,
    collections::BTreeSet,
    sync::{Mutex, PoisonError},
};

use itertools::Itertools;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::text::{self, Error, Message, Result, bail, message};

const LONGEST: usize = 200;
/// Of a name that is worth suggesting.
const LEAST_LIKENESS: f64 = 0.75;

thread_local!(static SUGGESTS: Cell<bool> = const { Cell::new(true) });

/// A name must be fit to print.
pub(crate) fn check(name: &str) -> Result<()> {
    if name.trim().is_empty() || name.contains(char::is_control) || name.chars().count() > LONGEST {
        bail!("error-name-not-one-line", limit = LONGEST);
    }
    Ok(())
}

/// A name as it is typed on the command line: `Dr. Éclair` is `dr-eclair`, and `Fox♀` is `fox-f`.
pub(crate) fn slug(name: &str) -> String {
    let plain: String = name
        .nfkd()
        .filter(|&c| !is_combining_mark(c) && !matches!(c, '\'' | '’' | ','))
        .flat_map(char::to_lowercase)
        .collect();
    let plain = plain.replace('♀', " f ").replace('♂', " m ");
    let words = plain.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty()).enumerate();
    let mut words = words.map(|(place, word)| match word {
        "female" if place > 0 => "f",
        "male" if place > 0 => "m",
        word => word,
    });
    words.join("-")
}

/// What is left of a name without case, accents, spaces and punctuation.
pub(crate) fn fold(name: &str) -> String {
    // Loading a catalogue folds every name that a row links to, and nearly all are plain.
    if name.is_ascii() {
        let mut plain = name.to_ascii_lowercase();
        plain.retain(|letter| letter.is_ascii_alphanumeric());
        if !plain.contains("male") {
            return plain;
        }
    }
    slug(name).replace('-', "")
}

/// Whether two fields' names fold alike. One that has no letter or digit, such as `#`, is only itself.
#[inline]
pub(crate) fn is_same_key(one: &str, other: &str) -> bool {
    // Nearly every pair differs in its first letter.
    match (one.as_bytes(), other.as_bytes()) {
        ([a, ..], [b, ..])
            if !a.eq_ignore_ascii_case(b) && a.is_ascii_alphabetic() && b.is_ascii_alphabetic() =>
        {
            false
        }
        _ => one == other || (fold_alike(one, other) && one.contains(char::is_alphanumeric)),
    }
}

/// Whether `name` is the [same key](is_same_key) as any of `titles`.
pub(crate) fn is_among(name: &str, titles: &[&str]) -> bool {
    titles.iter().any(|title| is_same_key(name, title))
}

/// Most are ASCII, and need no copy.
fn fold_alike(one: &str, other: &str) -> bool {
    fn letters(key: &str) -> impl Iterator<Item = u8> {
        key.bytes()
            .filter(u8::is_ascii_alphanumeric)
            .map(|letter| letter.to_ascii_lowercase())
    }
    if one.is_ascii() && other.is_ascii() {
        letters(one).eq(letters(other))
    } else {
        fold(one) == fold(other)
    }
}

/// FNV-1a of the folded name, which is the same on every system.
pub(crate) fn hash(name: &str) -> u64 {
    let add = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    fold(name).bytes().fold(0xCBF2_9CE4_8422_2325, add)
}

/// An id of five digits, for what has none in its file.
pub(crate) fn id_of(name: &str) -> u64 {
    hash(name) % 100_000
}

/// A name from a user's file, kept for the life of the process. Each distinct name is kept once.
pub(crate) fn interned(name: &str) -> &'static str {
    static KEPT: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut kept = KEPT.lock().unwrap_or_else(PoisonError::into_inner);
    let name = kept
        .get(name)
        .copied()
        .unwrap_or_else(|| name.to_owned().leak());
    kept.insert(name);
    name
}

/// Finds `name` among a few `known` names, whatever its case, accents and punctuation, and gives
/// its index.
///
/// `what` is an English noun for the error, which also suggests the nearest names:
/// `unknown stance "gaurd"; did you mean guard?`. A game translates that sentence with a Fluent
/// message such as `error-unknown-stance`, which is given `$name`.
pub fn choose(what: &str, name: &str, known: &[&str]) -> Result<usize> {
    position(name, known).ok_or_else(|| unknown(what, name, known))
}

pub(crate) fn position(name: &str, known: &[&str]) -> Option<usize> {
    let wanted = fold(name);
    known.iter().position(|known| fold(known) == wanted)
}

/// The error for a name that is not among `known`. `what` is as for [`choose`].
pub(crate) fn unknown(
    what: &str,
    name: &str,
    known: impl IntoIterator<Item = impl AsRef<str>>,
) -> Error {
    with_suggestions(unknown_cause(what, name), name, known)
}

fn unknown_cause(what: &str, name: &str) -> Message {
    // Each noun has a sentence of its own, because Portuguese inflects "unknown" by gender.
    let id = format!("error-unknown-{}", slug(what));
    match text::find(&id) {
        Some(_) => Message::new(id, vec![("name", name.into())]),
        None => message!("error-unknown", what, name),
    }
}

/// `cause`, followed by the known names that are nearest to `name`.
pub(crate) fn with_suggestions(
    cause: Message,
    name: &str,
    known: impl IntoIterator<Item = impl AsRef<str>>,
) -> Error {
    let mut known = known.into_iter().map(|known| known.as_ref().to_owned());
    suggest(cause, name, &mut known)
}

fn suggest(cause: Message, name: &str, known: &mut dyn Iterator<Item = String>) -> Error {
    const SUGGESTIONS: usize = 3;
    const LISTED_WHOLE: usize = 20;

    if !SUGGESTS.get() {
        return cause.into();
    }
    let (known, wanted) = (known.unique().collect_vec(), fold(name));
    let rated = known.iter().map(|known| (likeness(&wanted, known), known));
    let mut near = Vec::from_iter(rated.filter(|(likeness, _)| *likeness >= LEAST_LIKENESS));
    near.sort_by(|a, b| b.0.total_cmp(&a.0));

    Error::from(if !near.is_empty() {
        let mut nearest = near.iter().take(SUGGESTIONS).map(|(_, known)| known);
        message!("error-did-you-mean", cause, names = nearest.join(", "))
    } else if (1..=LISTED_WHOLE).contains(&known.len()) {
        message!("error-expected-one-of", cause, names = known.join(", "))
    } else {
        cause
    })
}

pub(crate) fn is_near(name: &str, known: &str) -> bool {
    likeness(&fold(name), known) >= LEAST_LIKENESS
}

/// Whether a heading or a table's name is `title` with a slip of the hand, or with a unit after it.
pub(crate) fn is_slip_for(name: &str, title: &str) -> bool {
    /// Words that are one letter from a title, and that people mean as they are.
    const MEANT: &[&str] = &[
        "charts", "chart1", "class", "drop", "move", "ranged", "shots", "hints", "modes", "tips",
    ];
    #[rustfmt::skip]
    const UNITS: &[&str] = &[
        "ms", "s", "sec", "secs", "seconds", "seg", "segundos", "turns", "turnos", "tiles", "cells",
        "squares", "casas", "pct", "percent",
    ];
    let (name, title) = (fold(name), fold(title));
    let unit = name
        .strip_prefix(&title)
        .map(|rest| rest.strip_prefix("in").unwrap_or(rest));
    let length = title.chars().count();
    if length < 4 || MEANT.contains(&&*name) {
        return false;
    } else if unit.is_some_and(|unit| UNITS.contains(&unit)) {
        return true;
    } else if name.len().abs_diff(title.len()) > 2 {
        return false;
    }
    let has_no_other_letter = name.chars().all(|letter| title.contains(letter));
    let starts_alike = name.chars().next() == title.chars().next();
    let is_one_replaced = strsim::hamming(&name, &title) == Ok(1);
    match (strsim::osa_distance(&name, &title), length) {
        // A short title is one letter from many other words, as `loot` is from `look`.
        (1, ..5) => has_no_other_letter && (starts_alike || !is_one_replaced),
        (1, 5) => starts_alike || (has_no_other_letter && !is_one_replaced),
        (1, _) => true,
        (2, 8..) => starts_alike && name.chars().last() == title.chars().last(),
        _ => false,
    }
}

/// From 0 to 1. `wanted` is folded.
fn likeness(wanted: &str, known: &str) -> f64 {
    let known = fold(known);
    let contained = wanted.len() > 2 && known.contains(wanted);
    strsim::jaro_winkler(wanted, &known).max(if contained { 0.85 } else { 0.0 })
}

/// Does work whose errors suggest no names. Each suggestion looks through a whole table, so one
/// for every row of another would take quadratic time.
pub(crate) fn without_suggestions<T>(work: impl FnOnce() -> T) -> T {
    let before = SUGGESTS.replace(false);
    let result = work();
    SUGGESTS.set(before);
    result
}

/// Alternatives, as in "a or b or c".
pub(crate) fn either(names: impl IntoIterator<Item = impl Into<Message>>) -> Message {
    let or = |one, other| message!("one-or-other", one, other);
    let names = names.into_iter().map(Into::<Message>::into);
    names.reduce(or).unwrap_or_else(|| "".into())
}

/// Text for a file in XML, which has no way to write a few characters.
pub(crate) fn for_xml(text: &str) -> String {
    let is_forbidden = |letter| matches!(letter, '\0'..='\u{8}' | '\u{B}' | '\u{C}' | '\u{E}'..='\u{1F}' | '\u{FFFE}' | '\u{FFFF}');
    text.replace(is_forbidden, "\u{FFFD}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_spaces_and_punctuation_do_not_matter() {
        assert_eq!(fold("Mr. Mime"), fold("MRMIME"));
        assert_eq!(fold("Flabébé"), fold("flabebe"));
        assert_eq!(slug("Farfetch’d"), "farfetchd");
        assert_eq!(
            slug("10,000,000 Volt Thunderbolt"),
            "10000000-volt-thunderbolt"
        );
    }

    #[test]
    fn the_two_nidoran_stay_apart_however_they_are_written() {
        for female in ["Nidoran♀", "Nidoran Female", "nidoran-f"] {
            assert_eq!(slug(female), "nidoran-f");
        }
        assert_eq!(slug("Nidoran♂"), "nidoran-m");
    }

    #[test]
    fn a_slip_is_told_from_another_word() {
        #[rustfmt::skip]
        let slips = [
            ("efect", "effect"), ("rnage", "range"), ("cooldwnMs", "cooldown_ms"), ("movse", "moves"),
            ("Catagorey", "category"), ("tpye", "type"), ("Range (tiles)", "range"), ("effects", "effect"),
        ];
        for (name, title) in slips {
            assert!(is_slip_for(name, title), "{name}");
        }
        #[rustfmt::skip]
        let others = [
            ("look", "loot"), ("foot", "loot"), ("rank", "range"), ("ratio", "raio"), ("props", "drops"),
            ("evolves_at", "evolves_to"), ("effect_text", "effect"), ("effect_id", "effect_ms"), ("mp", "hp"),
        ];
        for (name, title) in others {
            assert!(!is_slip_for(name, title), "{name}");
        }
    }

    #[test]
    fn an_unknown_name_gets_the_nearest_first() {
        let error = unknown("creature", "machmp", ["Abra", "Machoke", "Machamp"]);
        assert_eq!(
            error.to_string(),
            "unknown creature \"machmp\"; did you mean Machamp, Machoke?"
        );
    }

    #[test]
    fn portuguese_agrees_with_the_noun_and_has_a_sentence_for_any_other() {
        let said = |what| {
            let error = unknown(what, "x", ["um"]);
            message!("cli-error", error).in_language(text::Language::Portuguese)
        };
        assert!(
            said("creature").starts_with("erro: criatura desconhecida \"x\"; as opções são um")
        );
        assert!(said("move").starts_with("erro: golpe desconhecido \"x\""));
        assert!(said("stance").starts_with("erro: \"x\" não é um valor conhecido de stance"));
    }
}

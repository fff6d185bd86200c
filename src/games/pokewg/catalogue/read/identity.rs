//! Which id and name each row's creature gets. Neither depends on the order of the rows.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::essentials;
use crate::{
    data::{
        Type, names, number,
        raw::{Names, TableRow},
    },
    games::pokewg::catalogue::Species,
    text::{Result, message},
};

#[rustfmt::skip]
pub const ID: Names = &[
    "pokeId", "id", "dex", "dexId", "num", "number", "numero", "no", "#", "pokedexId",
    "pokedexNumber", "pokedexNo", "dexNo", "ndex", "nationalDex", "nationalNo", "pokedex", "N°",
];
/// A heading of ids has one of these words, as in `Nº Pokedex` or `monster_id`.
#[rustfmt::skip]
const ID_WORDS: Names = &[
    "id", "no", "n", "nr", "nro", "num", "number", "numero", "dex", "pokedex", "index", "indice", "code",
    "cod", "codigo",
];
/// And it may have these beside it.
#[rustfmt::skip]
const WORDS_BESIDE: Names = &[
    "pokemon", "poke", "species", "especie", "creature", "criatura", "monster", "monstro", "unit",
    "national", "nacional", "de", "da", "do", "del", "na",
];
pub const FORM: Names = &["form", "forma"];
/// Ids that are made from a name. They have seven digits, so that few creatures meet on one.
pub const MADE_IDS: std::ops::Range<u32> = 1_000_000..10_000_000;

/// A creature that has been read, and has no id yet.
pub struct Candidate {
    pub species: Species,
    /// What the file numbers it, which its forms may share.
    pub number: Option<u32>,
    pub form: Option<String>,
}

/// Whether the column with one of `titles` holds numbers, and not labels or notes.
pub fn has_numbers(rows: &[TableRow], titles: Names) -> bool {
    rows.iter()
        .any(|row| matches!(number(row, titles), Ok(Some(_))))
}

/// The heading that says in other words than [`ID`] that its column holds ids, if no column has those.
pub fn other_heading<'a>(rows: &[TableRow<'a>]) -> Option<&'a str> {
    let first = rows
        .first()
        .filter(|row| row.chosen(ID).is_none() && !has_numbers(rows, ID))?;
    let says_ids = |heading: &&str| {
        let mut words = words(&heading.replace(['º', '°'], ""));
        words.retain(|word| !WORDS_BESIDE.contains(&word.as_str()));
        !words.is_empty() && words.iter().all(|word| is_id_word(word))
    };
    let mut headings = first.fields().keys().map(String::as_str).filter(says_ids);
    headings.find(|heading| {
        rows.iter()
            .any(|row| matches!(number(&row.unnoticed(), &[heading]), Ok(Some(_))))
    })
}

/// A column that may hold ids, though its heading does not settle it: the first, or one with such a
/// word, in which each row has a whole number of its own. Ask once the rows have been read.
pub fn possible_heading(rows: &[TableRow]) -> Option<String> {
    let first = rows.first().filter(|row| row.chosen(ID).is_none())?;
    let is_likely = |heading: &&String| {
        first.fields().keys().next() == Some(heading)
            || words(heading).iter().any(|word| is_id_word(word))
    };
    let are_ids = |heading: &&String| {
        let mut seen = HashSet::new();
        rows.iter().all(|row| matches!(row.unnoticed().whole(&[heading], 0..=u32::MAX), Ok(Some(id)) if seen.insert(id)))
    };
    let own = first.own_cells(&[]);
    let headings = own.iter().map(|(heading, _)| heading);
    headings.filter(is_likely).find(are_ids).cloned()
}

/// It may be the row's key, or be written `#025`.
/// Showdown gives made-up creatures numbers below 0, which are no ids.
pub fn number(row: &TableRow, titles: Names) -> Result<Option<u32>> {
    let of_key = || essentials::title(row).or(row.key())?.parse().ok();
    if essentials::title(row).is_some() && row.chosen(ID).is_none() {
        return Ok(of_key());
    }
    let number = row.field(titles, |cell, marks| {
        let number = match cell.as_str() {
            Some(text) => marks.parse(text.trim().trim_start_matches('#'))?,
            None => TableRow::as_number(cell, marks)?,
        };
        (number >= 0.0)
            .then(|| number::whole(number, 0..=u32::MAX))
            .transpose()
    });
    let number = number.inspect_err(|_| row.advise(message!("pokewg-advice-no-id")))?;
    Ok(number.unwrap_or_else(of_key))
}

/// Each candidate that shares its number with another and is no form of it, with that other.
pub fn clashes(all: &[Candidate]) -> HashMap<usize, usize> {
    let mut clashes = HashMap::new();
    for group in groups(all, |one| one.number).filter(|group| group.len() > 1) {
        let (first, mut seen) = (group[0], HashMap::new());
        for place in group {
            let one = &all[place];
            let twin = *seen
                .entry((names::fold(&one.species.name), &one.form))
                .or_insert(place);
            let has_form = one.form.is_some() || all[first].form.is_some();
            if twin != place {
                clashes.insert(place, twin);
            } else if !has_form && !are_akin(&one.species.name, &all[first].species.name) {
                clashes.insert(place, first);
            }
        }
    }
    clashes
}

fn is_id_word(word: &str) -> bool {
    ID_WORDS.contains(&word)
}

/// The folded words of a name. `DeoxysAttack Forme` has three.
fn words(name: &str) -> HashSet<String> {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars() {
        if last.is_lowercase() && !letter.is_lowercase() {
            spaced.push(' ');
        }
        spaced.push(letter);
        last = letter;
    }
    names::slug(&spaced).split('-').map(String::from).collect()
}

/// One name is within the other, or they share a word.
fn are_akin(one: &str, other: &str) -> bool {
    let [a, b] = [one, other].map(names::fold);
    a.contains(&b) || b.contains(&a) || !words(one).is_disjoint(&words(other))
}

/// Gives each its id. Of those that share a number, the plain form keeps it.
pub fn give_ids(all: &mut [Candidate]) {
    let (mut taken, mut rest) = (HashSet::new(), HashSet::<usize>::from_iter(0..all.len()));
    for group in Vec::from_iter(groups(all, |one| one.number)) {
        let plain = plain_form(all, &group);
        all[plain].species.id = all[plain].number.unwrap_or_default();
        taken.insert(all[plain].species.id);
        rest.remove(&plain);
    }
    let mut rest = Vec::from_iter(rest);
    rest.sort_by_cached_key(|&place| {
        let one = &all[place];
        let (types, stats) = (Type::join(&one.species.types), one.species.base.to_array());
        (full_name(one), one.number, types, stats, place)
    });
    // Namesakes go on from the last of them, so that many take linear time.
    let mut last = (String::new(), 0);
    for place in rest {
        let name = full_name(&all[place]);
        let mut offset = match name == last.0 {
            true => last.1,
            false => names::hash(&name) % MADE_IDS.len() as u64,
        };
        let id = |offset: u64| MADE_IDS.start + (offset % MADE_IDS.len() as u64) as u32;
        while !taken.insert(id(offset)) {
            offset += 1;
        }
        (all[place].species.id, last) = (id(offset), (name, offset));
    }
}

/// Tells namesakes apart by their forms. Gives the names that only forms have now, each with the
/// place of the form that answers to it.
pub fn name_forms(all: &mut [Candidate]) -> Vec<(String, usize)> {
    let mut bare_names = Vec::new();
    let namesakes = groups(all, |one| Some(names::fold(&one.species.name)));
    for group in Vec::from_iter(namesakes.filter(|group| group.len() > 1)) {
        let plain = plain_form(all, &group);
        if all[plain].form.is_some() {
            bare_names.push((all[plain].species.name.clone(), plain));
        }
        for place in group {
            let name = full_name(&all[place]);
            if names::check(&name).is_ok() {
                all[place].species.name = name;
            }
        }
    }
    bare_names
}

/// `Partner Pikachu`, or `Deoxys (Attack Forme)`.
fn full_name(Candidate { species, form, .. }: &Candidate) -> String {
    let has = |whole: &str, part: &str| names::fold(whole).contains(&names::fold(part));
    match form {
        Some(form) if has(form, &species.name) => form.clone(),
        Some(form) if !has(&species.name, form) => format!("{} ({form})", species.name),
        _ => species.name.clone(),
    }
}

/// The one with no form, or whose name is within all the others. Failing that, the one that calls
/// itself normal or standard, and then the first in the alphabet.
fn plain_form(all: &[Candidate], group: &[usize]) -> usize {
    let folded = |&place: &usize| names::fold(&full_name(&all[place]));
    let names = Vec::from_iter(group.iter().map(folded));
    let shortest = names.iter().min_by_key(|name| (name.len(), *name));
    let within_all = shortest.filter(|short| names.iter().all(|name| name.contains(*short)));
    let plainest = group.iter().zip(&names).min_by_key(|&(&place, name)| {
        let is_usual = name.contains("normal") || name.contains("standard");
        let has_form = all[place].form.is_some();
        (has_form, Some(name) != within_all, !is_usual, name)
    });
    plainest.map_or(group[0], |(&place, _)| place)
}

/// The places of the candidates that share each key.
fn groups<K: Ord>(
    all: &[Candidate],
    key: impl Fn(&Candidate) -> Option<K>,
) -> impl Iterator<Item = Vec<usize>> {
    let mut groups = BTreeMap::<K, Vec<usize>>::new();
    for (place, one) in all.iter().enumerate() {
        if let Some(key) = key(one) {
            groups.entry(key).or_default().push(place);
        }
    }
    groups.into_values()
}

//! Poke Genie's CSV export of a player's creatures.

use itertools::Itertools;

use super::{Entry, pvpoke::is_json};
use crate::{
    data::{names, raw::TableRow},
    games::go::{
        Catalogue, Species,
        fighter::check_level,
        stats::{Era, Growth, MOST_IV, MOST_LEVEL},
    },
    text::{At, Message, Result, message},
};

/// What Poke Genie calls a form, and what the game master's ids do.
const REGIONS: [(&str, &str); 4] = [
    ("alola", "alolan"),
    ("galar", "galarian"),
    ("hisui", "hisuian"),
    ("paldea", "paldean"),
];
const IV_TITLES: [&str; 3] = ["Atk IV", "Def IV", "Sta IV"];

pub fn is_export(text: &str) -> bool {
    let title = names::fold(IV_TITLES[0]);
    !is_json(text) && text.lines().any(|line| names::fold(line).contains(&title))
}

pub(super) fn of_row(row: &TableRow, catalogue: &Catalogue) -> Result<Entry> {
    let [atk, def, hp] = IV_TITLES.map(|title| row.whole(&[title], 0..=MOST_IV));
    let [least, most] =
        ["Level Min", "Level Max"].map(|title| row.real(&[title], 1.0..=MOST_LEVEL));
    let [fast, first, second] =
        ["Quick Move", "Charge Move", "Charge Move 2"].map(|title| row.text(&[title]));
    let mut entry = Entry {
        species: String::new(),
        level: least?.map(check_level).transpose().at("Level Min")?,
        ivs: atk?
            .zip(def?)
            .zip(hp?)
            .map(|((atk, def), hp)| [atk, def, hp]),
        fast: fast?,
        charged: first?.into_iter().chain(second?).collect(),
    };
    let (most, cp) = (most?, row.whole(&["CP"], 0..=u32::MAX)?);
    let has_cp = |species: &Species| match (entry.ivs, entry.level) {
        (Some(ivs), Some(level)) => cp == Some(Growth::at(Era::Current, species, ivs, level).cp),
        _ => false,
    };
    entry.species = species_id(row, has_cp, catalogue)?;

    // The export has no column for a Mega's third move.
    let third = entry
        .known(catalogue)
        .and_then(|one| one.third_moves.first());
    if let Some(third) =
        third.filter(|third| !entry.charged.is_empty() && !entry.charged.contains(third))
    {
        entry.charged.push(third.clone());
    }
    // Hidden Power has a move for each type, and the export does not say which.
    let is_untyped = |name: &mut String| names::is_same_key(name, "Hidden Power");
    if entry.fast.take_if(is_untyped).is_some() {
        row.warn(message!("go-import-hidden-power"));
    }

    match (entry.ivs, entry.level, entry.known(catalogue)) {
        (None, ..) => row.warn(message!("go-import-no-ivs")),
        (_, Some(level), _) if most.is_some_and(|most| most != level) => {
            row.warn(message!("go-import-level-range", level))
        }
        (Some(ivs), Some(level), Some(species)) => {
            let ours = Growth::at(Era::Current, species, ivs, level).cp;
            if let Some(cp) = cp.filter(|&cp| cp != ours) {
                row.warn(message!("go-import-other-cp", cp, ours));
            }
        }
        _ => {}
    }
    Ok(entry)
}

/// The catalogue's id for a row's species in its form, or else the id that a game master would have.
/// `has_cp` says whether a species would have the row's CP, which tells some forms apart.
fn species_id(
    row: &TableRow,
    has_cp: impl Fn(&Species) -> bool,
    catalogue: &Catalogue,
) -> Result<String> {
    let name = row.name(&["Name"])?;
    let given = row.text(&["Form"])?.unwrap_or_default();
    let form = names::slug(&given);
    let region = REGIONS
        .iter()
        .find(|(short, long)| form == *short || form == *long);
    let form = match (form.as_str(), region) {
        ("normal" | "purified" | "shadow", _) => "",
        (_, Some((_, region))) => region,
        (form, None) => form,
    };
    let called = |id: &str| catalogue.species.called(id);
    let is_known = |id: &str| called(id).is_some_and(|one| !one.is_only_in_battle());
    let is_female = row.text(&["Gender"])?.is_some_and(|gender| gender == "♀");
    let has_female_form = form.is_empty() && is_female && is_known(&format!("{name} female"));
    let form = if has_female_form { "female" } else { form };
    let mut id = names::slug(&format!("{name} {form}"));
    if !is_known(&id) {
        let mut forms = like_forms(&name, form, catalogue);
        if forms.is_empty() && !called(&name).is_some_and(|one| has_cp(one)) {
            forms = like_forms(&name, "", catalogue);
            forms.retain(|one| has_cp(one));
        } else if forms.iter().any(|one| has_cp(one)) {
            forms.retain(|one| has_cp(one));
        }
        match forms[..] {
            [first, ..] if forms.iter().all(|other| fights_alike(first, other)) => {
                id = names::slug(&first.id)
            }
            [_, ..] => row.warn(message!(
                "go-import-doubtful-form",
                forms = Message::join(forms.iter().map(|one| one.id.as_str()), ", ")
            )),
            [] if region.is_none() && is_known(&name) => {
                row.warn(message!("go-import-unknown-form", form = given));
                id = names::slug(&name);
            }
            [] => {}
        }
    }
    let is_shadow = row.whole(&["Shadow/Purified"], 0..=2)? == Some(1);
    Ok(if is_shadow { id + "-shadow" } else { id })
}

/// The forms of a species that a player can own, and that have the most words in common with
/// `form`, give or take its ending. With no `form`, all of them.
fn like_forms<'a>(species: &str, form: &str, catalogue: &'a Catalogue) -> Vec<&'a Species> {
    let words = Vec::from_iter(form.split('-').filter(|word| !word.is_empty()));
    let is_like = |word: &str, own: &str| {
        let is_long = own.len().min(word.len()) > 2;
        word == own || (is_long && (own.starts_with(word) || word.starts_with(own)))
    };
    let shared_words = |one: &Species| {
        let (stem, own) = one.name.split_once('(')?;
        let is_form = !one.shadow && !one.unreleased && names::is_same_key(stem, species);
        let own = is_form.then(|| names::slug(own))?;
        let is_shared = |word: &&&str| own.split('-').any(|own| is_like(word, own));
        Some(words.iter().filter(is_shared).count())
    };
    let counted = catalogue
        .species
        .iter()
        .filter_map(|one| Some((&**one, shared_words(one)?)));
    let forms = counted.filter(|&(_, count)| count > 0 || words.is_empty());
    let best = forms.max_set_by_key(|&(_, count)| count);
    best.into_iter().map(|(one, _)| one).collect()
}

/// Whether two forms differ only in their looks.
fn fights_alike(one: &Species, other: &Species) -> bool {
    let figures = |one: &Species| (one.base_atk, one.base_def, one.base_hp, one.types.clone());
    figures(one) == figures(other)
}

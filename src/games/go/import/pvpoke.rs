//! PvPoke's files of creatures: a group, its rankings, and its text export.

use super::Entry;
use crate::{
    data::{RawTables, names, number, raw::ReadOptions},
    games::go::{
        fighter::{check_level, parse_ivs},
        stats::{MOST_IV, MOST_LEVEL},
    },
    sim::pool,
    text::{At, Result, Warnings, bail},
};

const SEPARATORS: [char; 3] = [',', ';', '\t'];

/// Whether a line of a pool is one of PvPoke's, and no fighter string or class.
pub fn is_line(line: &str) -> bool {
    let first = line.split(SEPARATORS).next().unwrap_or(line);
    !first.contains([':', '+', '*', '@'])
        && (first != line || line.ends_with("-shadow") || line.ends_with("-purified"))
}

/// Whether it is a JSON list of objects.
pub fn is_json(text: &str) -> bool {
    text.trim_start()
        .strip_prefix('[')
        .is_some_and(|rest| rest.trim_start().starts_with('{'))
}

/// The lines that have something in them, with their numbers.
pub fn rows(text: &str) -> impl Iterator<Item = (&str, usize)> {
    pool::lines(text).filter(|(line, _)| {
        !line.trim_matches([',', ';', '\t', '"']).is_empty() && !line.starts_with("sep=")
    })
}

/// PvPoke's group or its rankings. Only the species and what they bring are read, and never a score.
pub(super) fn of_json(
    text: &str,
    options: ReadOptions,
    warnings: &mut Warnings,
) -> Result<Vec<Entry>> {
    RawTables::of_text(text, options)?.read_rows(warnings, |row| {
        let id = row.name(&["speciesId"])?;
        let is_shadow = row
            .text(&["shadowType"])?
            .is_some_and(|kind| kind.eq_ignore_ascii_case("shadow"));
        let (mut fast, mut charged) = (row.text(&["fastMove"])?, row.words(&["chargedMoves"])?);
        if let Some((first, rest)) = row.words(&["moveset"])?.split_first() {
            (fast, charged) = (Some(first.clone()), rest.to_vec());
        }
        let ivs = row.words(&["ivs"])?.join("/");
        let ivs = (!ivs.is_empty()).then(|| parse_ivs(&ivs));
        let level = row.real(&["level"], 1.0..=MOST_LEVEL)?.map(check_level);
        Ok(Entry {
            species: species_of(&if is_shadow { id + "-shadow" } else { id }),
            level: level.transpose().at("level")?,
            ivs: ivs.transpose().at("ivs")?,
            fast,
            charged,
        })
    })
}

/// PvPoke's id may end in `-shadow`, even after `_shadow`, or in `-purified`.
fn species_of(id: &str) -> String {
    names::slug(id)
        .replace("-shadow-shadow", "-shadow")
        .trim_end_matches("-purified")
        .to_owned()
}

/// `azumarill,BUBBLE,ICE_BEAM,PLAY_ROUGH,40,8,15,15`, of which all but the id may be left out.
pub(super) fn of_line(line: &str) -> Result<Entry> {
    // Where cells are parted by semicolons or tabs, a comma is a decimal mark.
    let line = line.trim_end_matches(SEPARATORS);
    let line = if line.contains([';', '\t']) {
        line.replace(',', ".")
    } else {
        line.to_owned()
    };
    let cells = line.split(SEPARATORS);
    let cells = Vec::from_iter(cells.map(|cell| cell.trim().trim_matches('"')));
    let first_number = cells.iter().position(|cell| number::parse(cell).is_ok());
    let (words, numbers) = cells.split_at(first_number.unwrap_or(cells.len()));
    let (Some((id, moves)), ..=5, 0 | 1 | 4) = (words.split_first(), words.len(), numbers.len())
    else {
        bail!("go-import-bad-line");
    };
    // A title or any other line of words is no id.
    let is_of_id = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
    if names::fold(id).is_empty() || !words.iter().all(|word| word.chars().all(is_of_id)) {
        bail!("go-import-bad-line");
    }
    names::check(id)?;

    let named =
        |name: &&str| (!matches!(&*name.to_lowercase(), "" | "none")).then(|| name.to_string());
    let iv = |place: usize| number::parse_whole(numbers[place], 0..=MOST_IV);
    let level = numbers
        .first()
        .map(|level| check_level(number::parse(level)?));
    Ok(Entry {
        species: species_of(id),
        level: level.transpose().at("level")?,
        ivs: if numbers.len() > 1 {
            Some([iv(1)?, iv(2)?, iv(3)?])
        } else {
            None
        },
        fast: moves.first().and_then(named),
        charged: moves.iter().skip(1).filter_map(named).collect(),
    })
}

//! A creature's own row: its types and base stats.

use itertools::chain;
use serde_json::Value;

use super::{
    Reader, essentials,
    grounds::EXPERIENCE,
    identity::{self, FORM, ID},
    level,
    moves::SharedMoves,
};
use crate::{
    data::{
        Chart, Record, Stats, Type, cell_of, check_types, names,
        raw::{Field, NAME, Names, TableRow},
        record::Column,
    },
    games::pokewg::catalogue::{
        Move, Species, Ties,
        species::{COSTS, SP_DEF, SPEED, SpeciesRow},
    },
    sim::armies::COST,
    text::{At, Result, bail, message},
};

pub const TYPE: Names = &[
    "type1",
    "types",
    "type",
    "tipo1",
    "tipos",
    "tipo",
    "primaryType",
    "element",
    "elemento",
    "tipoPrimario",
];
const SECOND_TYPE: Names = &["type2", "tipo2", "secondaryType", "tipoSecundario"];
const HUNT_LEVEL: Names = &["huntLevel", "wildLevel", "nivelDeCaca"];
const STATS: Names = &["baseStats", "stats", "base", "atributos", "estadisticas"];
const STAT_COLUMNS: &[Column] = SpeciesRow::COLUMNS.split_at(1).1.split_at(6).0;
/// The places of Sp. Atk and Sp. Def.
const SPECIAL_PAIR: [usize; 2] = [3, 4];

impl Reader {
    pub(super) fn read_species(
        &mut self,
        row: &TableRow,
        id: u32,
        name: String,
        shared: &SharedMoves,
    ) -> Result<Species> {
        let types = match self.is_typeless {
            true => vec![Type::Neutral],
            false => types(row)?,
        };
        let (base, ties) = base_stats(row)?;
        if ties == Ties::FOUR_STATS {
            self.note("filled_special_stats", name.clone());
        }
        let moves = self.listed_moves(row, &name, shared)?;
        Species::check_move_count(&moves)?;
        Ok(Species {
            id,
            name,
            base,
            ties,
            types,
            moves,
            hunt_level: level(row, HUNT_LEVEL)?,
            // The column stays the user's own, so it may also hold words.
            cost: row.unnoticed().real(&[COST], COSTS).ok().flatten(),
            chart: Chart::default(),
        })
    }
}

/// Refuses a table with no column of types, if one of its columns seems to hold them all the same.
pub fn check_typeless(rows: &[TableRow]) -> Result<()> {
    let Some(first) = rows.first().filter(|row| row.chosen(TYPE).is_none()) else {
        return Ok(());
    };
    let is_slip = |heading: &str| {
        let is_near = |title: &&str| strsim::osa_distance(&names::fold(heading), title) == 1;
        let is_number = || first.unnoticed().real(&[heading], 0.0..=f64::MAX).is_ok();
        TYPE.iter().any(is_near) && first.fields()[heading].is_string() && !is_number()
    };
    let holds_types = |heading: &str| {
        let is_type = |row: &TableRow| row.names_types(cell_of(row.fields(), heading));
        // A difficulty or a size may be normal too.
        let is_normal = |row: &TableRow| {
            let text = row.unnoticed().text(&[heading]);
            matches!(text, Ok(Some(text)) if text.eq_ignore_ascii_case("normal"))
        };
        !names::is_among(heading, NAME) && rows.iter().all(is_type) && !rows.iter().all(is_normal)
    };
    let mut headings = first.fields().keys().filter(|name| !name.starts_with('#'));
    match headings.find(|heading| holds_types(heading) || is_slip(heading)) {
        Some(name) => bail!("pokewg-error-unread-types", name),
        None => Ok(()),
    }
}

fn types(row: &TableRow) -> Result<Vec<Type>> {
    let read = |titles| row.field(titles, |value, _| row.as_types(value));
    let mut types = read(TYPE)?.ok_or_else(|| row.missing(TYPE))?;
    types.extend(read(SECOND_TYPE)?.into_iter().flatten());
    types.dedup();
    check_types(&types).at("types").map(|()| types)
}

/// The base stats may be beside the name, in an object of their own, or a list of six.
fn base_stats(row: &TableRow) -> Result<(Stats, Ties)> {
    let (mut stats, mut ties) = ([0; 6], Ties::default());
    let is_chosen = |column: &Column| row.chosen(column.titles).is_some();
    // `--column` may feed two stats from one cell.
    let (may_share, mut cells) = (STAT_COLUMNS.iter().any(is_chosen), [None; 6]);
    let is_miscounted = listed_stats(row).is_some_and(|(_, items)| items.len() != stats.len());
    if is_miscounted && !STAT_COLUMNS.iter().all(is_chosen) {
        bail!("pokewg-error-stat-count");
    }
    for (place, column) in STAT_COLUMNS.iter().enumerate() {
        match stat_cell(row, place) {
            None if SPECIAL_PAIR.contains(&place) && has_one_pair(row) => {
                ties.0[place] = Ties::FOUR_STATS.0[place];
            }
            Some((source, cell)) if cell.is_null() || cell == "" => {
                return Err(message!("error-empty-cell").at(source));
            }
            Some((source, cell)) => {
                stats[place] = column.read_cell(&cell, row).at(&source)?;
                if may_share && let Some(own) = row.cell_at(&source).map(std::ptr::from_ref) {
                    ties.0[place] = cells.iter().position(|earlier| *earlier == Some(own));
                    cells[place] = Some(own);
                }
            }
            None => {
                return Err(row.inner(STATS).map_or_else(
                    || row.missing(column.titles),
                    |inner| inner.missing(column.titles).within(inner.place()),
                ));
            }
        }
    }
    Ok((ties.follow(stats.into()), ties))
}

/// A base stat, and what the file calls it. The six may be beside the name, in an object of their
/// own, or in a list.
fn stat_cell(row: &TableRow, place: usize) -> Option<(String, Value)> {
    let column = &STAT_COLUMNS[place];
    let in_row = |holder: &TableRow| {
        // "spd" is Sp. Def beside "spe" or "speed", and Speed beside another title for Sp. Def.
        let is_spd = |own: &Column, other: &Column| {
            let chosen = holder.chosen(other.titles);
            own.field == column.field
                && !holder.has(own.titles)
                && holder.has(other.titles)
                && !chosen.is_some_and(|source| names::is_same_key(source, "spd"))
        };
        // With no Sp. Atk either, it is Speed.
        let is_only_speed = || {
            let lacks = |column: &Column| !holder.has(column.titles);
            column.field == SPEED.field
                && STAT_COLUMNS[SPECIAL_PAIR[0]..].iter().all(lacks)
                && holder.has(&["spd"])
        };
        let is_spd = is_spd(&SP_DEF, &SPEED) || is_spd(&SPEED, &SP_DEF) || is_only_speed();
        let (key, cell) = holder.any_entry(if is_spd { &["spd"] } else { column.titles })?;
        Some((key.to_owned(), cell.clone()))
    };
    if row.chosen(column.titles).is_some() {
        in_row(row)
    } else if let Some((key, items)) = listed_stats(row) {
        let place = essentials::title(row).map_or(place, |_| essentials::STAT_PLACES[place]);
        Some((format!("{key}[{place}]"), items.get(place)?.clone()))
    } else if let Some(inner) = row.inner(STATS) {
        in_row(&inner).map(|(key, cell)| (format!("{}.{key}", inner.place()), cell))
    } else {
        let empty_list = || row.any_entry(STATS).filter(|(_, cell)| *cell == "");
        in_row(row).or_else(|| empty_list().map(|(key, cell)| (key.to_owned(), cell.clone())))
    }
}

/// The stats as a list, or as one cell such as `45/49/49/65/65/45`.
fn listed_stats<'a>(row: &TableRow<'a>) -> Option<(&'a str, Vec<Value>)> {
    match row.entry(STATS)? {
        (key, Value::Array(items)) => Some((key, items.clone())),
        (key, Value::String(text)) if !row.has(STAT_COLUMNS[0].titles) => {
            let items = Vec::from_iter(text.split([',', '/']).map(|item| item.trim().into()));
            (items.len() > 2).then_some((key, items))
        }
        _ => None,
    }
}

/// What `--column` can feed, each with where this row has it.
pub fn fields(row: &TableRow) -> Vec<Field> {
    let own = |(name, titles): (_, Names<'static>)| row.as_field(name, titles, name == "name");
    let stats = STAT_COLUMNS.iter().enumerate().map(|(place, column)| {
        let field = column.as_field(row);
        let source = stat_cell(row, place).map(|(source, _)| source);
        Field {
            name: column.field.trim_start_matches("base_"),
            source: source.or(field.source),
            is_needed: !(SPECIAL_PAIR.contains(&place) && has_one_pair(row)),
            ..field
        }
    });
    let before = [
        ("id", ID),
        ("name", NAME),
        ("form", FORM),
        ("type1", TYPE),
        ("type2", SECOND_TYPE),
    ];
    let after = [
        ("moves", Move::TABLE),
        ("hunt_level", HUNT_LEVEL),
        ("experience", EXPERIENCE),
    ];
    let mut before = before.map(own);
    // Such as Essentials' `Pokedex`, which is a description.
    let alone = std::slice::from_ref(row);
    if row.chosen(ID).is_none() && !identity::has_numbers(alone, ID) {
        before[0].source = identity::other_heading(alone).map(String::from);
    }
    chain!(before, stats, after.map(own)).collect()
}

/// Whether the row has no special stats, and no field that could be one under another name.
fn has_one_pair(row: &TableRow) -> bool {
    const PARTS: Names = &["special", "especial", "magi", "spatk", "spatt", "spdef"];
    const WHOLE: Names = &["spc", "sat", "sdf", "mag", "mat", "mdf", "int", "res"];
    const STATS_OF_A_PAIR: Names = &[
        "attack", "ataque", "atk", "att", "atq", "defense", "defence", "defesa", "defensa", "def",
    ];
    const BESIDE_THEM: Names = &[
        "s", "sp", "spc", "spe", "spec", "e", "esp", "m", "mg", "mag", "2",
    ];
    let holder = row.inner(STATS).unwrap_or_else(|| row.clone());
    let could_be_one = |(heading, cell): (&String, &Value)| {
        let folded = names::fold(heading);
        let folded = folded.trim_start_matches("base");
        let is_marked = |stat: &&str| {
            let mark = folded.strip_prefix(stat).or(folded.strip_suffix(stat));
            mark.is_some_and(|mark| BESIDE_THEM.contains(&mark))
        };
        let is_named_so = WHOLE.contains(&folded)
            || PARTS.iter().any(|part| folded.contains(part))
            || STATS_OF_A_PAIR.iter().any(is_marked);
        is_named_so && !heading.starts_with('#') && TableRow::as_number(cell, row.marks()).is_ok()
    };
    let lacks = |&place: &usize| {
        holder.want(STAT_COLUMNS[place].titles);
        stat_cell(row, place).is_none()
    };
    if !SPECIAL_PAIR.iter().all(lacks) {
        return false;
    }
    let is_chosen = |&place: &usize| row.chosen(STAT_COLUMNS[place].titles).is_some();
    if !SPECIAL_PAIR.iter().all(is_chosen)
        && let Some((name, _)) = holder.fields().iter().find(|&field| could_be_one(field))
    {
        row.advise(message!("pokewg-advice-special", name));
        return false;
    }
    true
}

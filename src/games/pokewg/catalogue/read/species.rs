//! A creature's own row: its types and base stats.

use serde_json::Value;

use super::{
    Reader, essentials,
    grounds::EXPERIENCE,
    identity::{self, FORM, ID},
    level,
    moves::Shared,
};
use crate::{
    data::{
        check_types,
        raw::{Field, NAME, Names, TableRow},
        record::Column,
    },
    games::pokewg::catalogue::{
        Move, Species, Ties,
        species::{SP_DEF, SPEED, SpeciesRow},
    },
    sim::prelude::*,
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
        shared: &Shared,
    ) -> Result<Species> {
        let types = if self.is_typeless {
            vec![Type::Neutral]
        } else {
            types(row)?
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
            chart: Chart::default(),
        })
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
    let mut sources: [Option<String>; 6] = default();
    let listed = listed_stats(row);
    if listed
        .as_ref()
        .is_some_and(|(_, items)| items.len() != stats.len())
        && !STAT_COLUMNS
            .iter()
            .all(|column| row.chosen(column.titles).is_some())
    {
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
                // `--column` may feed two stats from one cell.
                ties.0[place] = sources.iter().position(|earlier| {
                    earlier
                        .as_ref()
                        .is_some_and(|earlier| names::is_same_key(earlier, &source))
                });
                sources[place] = Some(source);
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
            let is_taken = holder
                .chosen(other.titles)
                .is_some_and(|source| names::is_same_key(source, "spd"));
            own.field == column.field
                && !holder.has(own.titles)
                && holder.has(other.titles)
                && !is_taken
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
        Field {
            name: column.field.trim_start_matches("base_"),
            source: stat_cell(row, place)
                .map(|(source, _)| source)
                .or(field.source.clone()),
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
    before[0]
        .source
        .take_if(|_| row.chosen(ID).is_none() && !identity::has_numbers(std::slice::from_ref(row)));
    before
        .into_iter()
        .chain(stats)
        .chain(after.map(own))
        .collect()
}

/// Whether the row has no special stats, and no field that could be one under another name.
fn has_one_pair(row: &TableRow) -> bool {
    const PARTS: Names = &["special", "especial", "magi", "spatk", "spatt", "spdef"];
    const WHOLE: Names = &[
        "spc", "sat", "sdf", "satk", "sdef", "mag", "mat", "mdf", "matk", "mdef", "int", "res",
    ];
    let could_be_one = |heading: &String| {
        let heading = names::fold(heading);
        WHOLE.contains(&&*heading) || PARTS.iter().any(|part| heading.contains(part))
    };
    let lacks_both = || {
        SPECIAL_PAIR
            .iter()
            .all(|&place| stat_cell(row, place).is_none())
    };
    let holder = || {
        row.inner(STATS)
            .map_or(row.fields(), |inner| inner.fields())
    };
    lacks_both() && !holder().keys().any(could_be_one)
}

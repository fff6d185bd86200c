//! The way back: the cells that a species' or a move's figure was read from.

use bevy::utils::default;
use itertools::Itertools;
use serde_json::Value;

use super::{
    moves::{IN_ORDER, SECONDS},
    species,
};
use crate::{
    data::{
        Chart, FigureKey, GameData, Record, names,
        raw::{Rewrite, TableRow, in_case_of},
    },
    games::pokewg::catalogue::{Catalogue, Move},
    sim::armies::COST,
};

type Cells<'a> = Vec<(&'a Value, String)>;

pub fn of_species<'a>(
    catalogue: &Catalogue,
    key: &FigureKey,
    file: &Rewrite<'a>,
) -> Option<Cells<'a>> {
    let one = catalogue.find(key.name, &mut default()).ok()?;
    let row = file.fighter(&catalogue.origin(key.name)?.address)?;
    let fields = species::fields(row);
    let cell = |name: &str| {
        let field = fields.iter().find(|field| field.name == name)?;
        row.cell_at(field.source.as_ref()?)
    };
    Some(match key.figure {
        "types" => {
            let first = cell("type1")?;
            let names = Vec::from_iter(one.types.iter().map(|kind| in_case_of(first, kind.name())));
            match cell("type2") {
                Some(second) => vec![
                    (first, names[0].clone()),
                    (second, names.get(1).cloned().unwrap_or_default()),
                ],
                None => vec![(first, names.join("/"))],
            }
        }
        // Only a list of names. A move that is written out in full has fields that we cannot make up.
        "moves" => {
            let list = cell("moves")?;
            let mut items = list.as_array().into_iter().flatten();
            let names = one.moves.iter().map(|one| &one.name).join("/");
            items.all(Value::is_string).then_some(vec![(list, names)])?
        }
        COST => vec![(row.any_entry(&[COST])?.1, one.cost?.to_string())],
        stat => {
            let value = one.dial(stat).ok()?.value;
            vec![(cell(stat.strip_prefix("base_")?)?, value.to_string())]
        }
    })
}

/// Every version of it: in the table of moves, and within each creature's row.
pub fn of_move<'a>(
    catalogue: &Catalogue,
    key: &FigureKey,
    file: &Rewrite<'a>,
) -> Option<Cells<'a>> {
    let one = catalogue.find_move(key.name).ok()?;
    let column = Move::column(key.figure).ok()?;
    let value = one.fields().swap_remove(column.field).unwrap_or_default();
    let is_it = |name: &str| names::is_same_key(name, &one.name);
    let is_its_row =
        |row: &TableRow| matches!(row.name(Move::COLUMNS[0].titles), Ok(name) if is_it(&name));
    let in_row = |row: TableRow<'a>| {
        let empty = || row.any_entry(SECONDS).filter(|_| !row.has(column.titles));
        match (row.entry(column.titles), row.entry(SECONDS).or_else(empty)) {
            (None, Some((_, cell))) if column.field == "cooldown_ms" => {
                Some((cell, (f64::from(one.cooldown_ms) / 1000.0).to_string()))
            }
            _ => row
                .any_entry(column.titles)
                .map(|entry| (entry.1, column.typed(&value, entry))),
        }
    };
    let within = file.fighters().flat_map(|row| row.rows(Move::TABLE));
    let rows = within.chain(file.tables.table(Move::TABLE)).flatten();
    let mut cells = Vec::from_iter(rows.filter(is_its_row).filter_map(in_row));

    let is_column = |field: &&str| names::is_same_key(field, column.field);
    let place = IN_ORDER.iter().position(is_column);
    let lists = file
        .fighters()
        .filter_map(|row| row.get(Move::TABLE)?.as_array());
    let own = lists
        .flatten()
        .filter(|list| list[0].as_str().is_some_and(is_it));
    let in_lists = own.filter_map(|list| list.get(place?));
    cells.extend(in_lists.map(|cell| (cell, column.typed(&value, ("", cell)))));
    Some(cells)
}

pub fn of_effect<'a>(chart: &Chart, key: &FigureKey, file: &Rewrite<'a>) -> Option<Cells<'a>> {
    let (attacker, defender) = (chart.choose(key.name).ok()?, chart.choose(key.figure).ok()?);
    let effect = chart.effect(attacker, &[defender]).to_string();
    Some(vec![(file.effect(chart, attacker, defender)?, effect)])
}

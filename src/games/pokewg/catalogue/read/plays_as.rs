//! Telling PokeWG's own files, which play by its rules, from a designer's, which play as written.

use serde_json::Value;

use crate::{
    data::{
        RawTables, Record, Word,
        files::CHART_TABLE,
        raw::{Names, TableRow},
        record::Column,
    },
    games::pokewg::catalogue::{Move, PlaysAs, extras, species::SpeciesRow},
    text::{At, Result},
};

/// Fields of a creature that only the files of PokeWG and of its sister game have.
const GAMES_FIELDS: Names = &["pokeId", "looktype"];
/// Those of the game's wiki. A designer may have any one of them, so it takes all.
const WIKIS_FIELDS: Names = &["slug", "hunt_level", "xp_per_kill"];

pub fn plays_as(tables: &RawTables) -> Result<PlaysAs> {
    let is_games = match tables.about(PlaysAs::FIELD)? {
        Some(word) => return PlaysAs::parse(&word).at(PlaysAs::FIELD),
        // An export that does not say is PokeWG's, unless it has what that game's files lack.
        None if tables.is_own_format() => {
            let has_chart = !tables.find(CHART_TABLE)?.unwrap_or_default().is_empty();
            !(tables.options().own_types || has_chart || has_extras(tables))
        }
        None => {
            let is_routes = |top: TableRow| top.has(&["regions"]) && !top.has(SpeciesRow::TABLE);
            let is_games = |row: &TableRow| {
                row.has(GAMES_FIELDS) || WIKIS_FIELDS.iter().all(|field| row.has(&[field]))
            };
            tables.top().is_some_and(is_routes) || creatures(tables).iter().any(is_games)
        }
    };
    Ok(if is_games {
        PlaysAs::Pokewg
    } else {
        PlaysAs::Written
    })
}

/// Whether any move has a range, a radius or an effect.
pub fn has_extras(tables: &RawTables) -> bool {
    let creatures = creatures(tables);
    let nested = creatures.iter().flat_map(|row| row.rows(Move::TABLE));
    let mut moves = nested.chain(tables.table(Move::TABLE)).flatten();
    moves.any(|row| {
        let is_filled = |column: &Column| matches!(column.read::<Value>(&row), Ok(Some(_)));
        extras::COLUMNS[..3].iter().any(is_filled)
    })
}

/// Their faults are reported when the catalogue is read.
fn creatures(tables: &RawTables) -> Vec<TableRow<'_>> {
    let rows = tables.main_table(SpeciesRow::TABLE).unwrap_or_default();
    rows.iter().map(TableRow::unnoticed).collect()
}

//! A catalogue as a folder of CSV tables.

use std::fs;

use serde_json::{Value, json};

use super::{
    GameData,
    files::{self, Destination, Kind, csv::Dialect},
    raw::{ABOUT, FORMAT},
};
use crate::text::{Result, bail, message};

pub struct Table {
    pub name: &'static str,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<Value>>,
}

impl Table {
    pub fn new(
        name: &'static str,
        columns: impl IntoIterator<Item = &'static str>,
        rows: impl IntoIterator<Item = Vec<Value>>,
    ) -> Self {
        Self {
            name,
            columns: Vec::from_iter(columns),
            rows: Vec::from_iter(rows),
        }
    }
}

/// What to do about a table that is there already, and would change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Keep,
    Replace,
}

const TABLE: Kind = Kind {
    name: "table",
    is_held_by: &super::raw::is_table,
};

/// Gives each file's name and its number of rows.
pub fn save<D: GameData>(
    catalogue: &D,
    folder: &Destination,
    dialect: Dialect,
    existing: Existing,
) -> Result<Vec<(String, usize)>> {
    let mut tables = catalogue.tables();
    if tables.is_empty() {
        bail!("error-no-export", game = D::GAME);
    }
    folder.check_unused()?;
    files::make_folder(&folder.path)?;
    let about = vec![FORMAT.name.into(), FORMAT.version.into(), D::GAME.into()];
    tables.push(Table::new(ABOUT, ["format", "version", "game"], [about]));
    let file = |table: &Table| (format!("{}.csv", table.name), table.rows.len());
    let written = Vec::from_iter(tables.iter().map(file));
    let texts = Vec::from_iter(tables.into_iter().zip(&written).map(|(table, (file, _))| {
        let header = table.columns.into_iter().map(Value::from).collect();
        let rows = table
            .rows
            .into_iter()
            .map(|row| row.into_iter().map(shortest).collect());
        let text = dialect.write(std::iter::once(header).chain(rows));
        (folder.join(file), text)
    }));
    let would_change = |(file, text): &&(Destination, String)| {
        fs::read(&file.path).is_ok_and(|old| old != text.as_bytes())
    };
    if existing == Existing::Keep
        && let Some((file, _)) = texts.iter().find(would_change)
    {
        return Err(message!("error-table-differs").at(file.path.display()));
    }
    Destination::write_all(TABLE, &texts).map(|()| written)
}

/// 248.0 as 248, which a spreadsheet would make of it anyway.
fn shortest(value: Value) -> Value {
    value
        .as_f64()
        .filter(|number| number.fract() == 0.0)
        .map_or(value, |whole| json!(whole as i64))
}

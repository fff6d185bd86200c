//! In each game that is made of plain tables, a setting gives the same catalogue as an edit of the file.

use bevy::utils::default;
use serde_json::{Value, json};

use super::{afk::Afk, chain::Chain, dungeon::Dungeon, go::Go2019};
use crate::{
    data::{GameData, export::Table, files::csv::cell},
    sim::Entrants,
};

fn as_json(tables: &[Table]) -> Value {
    let rows = |table: &Table| {
        let object =
            |row: &Vec<Value>| Value::from_iter(table.columns.iter().copied().zip(row.clone()));
        Value::from_iter(table.rows.iter().map(object))
    };
    tables
        .iter()
        .map(|table| (table.name, rows(table)))
        .collect()
}

/// Gives the first record of each table, figure by figure, the value that another record has.
/// `records` says what a key calls the records of each table, in their order.
fn check<R: Entrants>(records: &[&str]) {
    let catalogue = crate::sim::testing::embedded::<R>();
    let (tables, mut checked) = (catalogue.tables(), 0);
    for (table, record) in tables.iter().zip(records) {
        let name = &catalogue.handles(record)[0];
        for (place, column) in table.columns.iter().enumerate() {
            let is_new =
                |value: &&Value| **value != table.rows[0][place] && !cell(value).is_empty();
            let Some(value) = table.rows.iter().map(|row| &row[place]).find(is_new) else {
                continue;
            };
            let (key, mut set) = (format!("{record}.{name}.{column}"), catalogue.clone());
            // A name is no figure, and some figures cannot hold together.
            if set.set_figure(&key, &cell(value), &mut default()).is_ok() {
                let mut file = as_json(&tables);
                file[table.name][0][column] = json!(value);
                let edited = R::Catalogue::parse(&file.to_string()).unwrap();
                assert!(as_json(&set.tables()) == as_json(&edited.tables()), "{key}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 3 * records.len(), "{}: {checked}", R::NAME);
}

#[test]
fn a_setting_equals_an_edit_of_the_file() {
    check::<Go2019>(&["species", "move"]);
    check::<Afk>(&["species", "move"]);
    check::<Dungeon>(&["fighter", "weapon", "armour", "buff"]);
    check::<Chain>(&["doll", "move"]);
}

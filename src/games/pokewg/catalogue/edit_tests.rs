//! A setting gives the same catalogue as an edit of the file, for every key and in every form.

use std::{fs, path::Path};

use bevy::utils::default;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Catalogue, Move, species::SpeciesRow};
use crate::data::{
    GameData, Record, Row, cells, columns,
    files::{csv, workbook::write},
    raw::ReadOptions,
    row,
};

const TYPES: [&str; 3] = ["fire", "water", "rock"];

/// A designer's tables, each row as the cells that they typed.
#[derive(Clone, Debug)]
struct Game {
    species: Vec<Row>,
    moves: Vec<Row>,
    types: Vec<Row>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Form {
    Folder,
    Xlsx,
    Ods,
    JsonTables,
    /// Keyed by name, with the stats in an object and each creature's moves within it.
    JsonNested,
    /// One column feeds both Atk and Sp. Atk, and another both Def and Sp. Def.
    ChosenColumns,
    Essentials,
}

prop_compose! {
    fn game()(
        stats in prop::array::uniform12(1..200_u32), powers in prop::array::uniform3(1..150_u32),
        [has_specials, has_categories, has_cooldowns] in any::<[bool; 3]>(),
    ) -> Game {
        let species = |place: usize| {
            let stat = |which: usize| stats[6 * place + which];
            let mut row = row! {
                "name": ["Newt", "Crab"][place], "type1": TYPES[place], "type2": Value::Null, "hp": stat(0), "atk": stat(1),
                "def": stat(2), "speed": stat(5), "moves": ["Spark", "Jet"][place],
            };
            row.extend(row! { "sp_atk": stat(3), "sp_def": stat(4) }.into_iter().filter(|_| has_specials));
            row
        };
        let one_move = |place: usize| {
            let mut row = row! {
                "name": ["Spark", "Jet", "Ram"][place], "type": TYPES[place], "power": powers[place],
                "learn_level": 10 * place + 1, "effect": "slow",
            };
            row.extend(row! { "category": "special" }.into_iter().filter(|_| has_categories));
            row.extend(row! { "cooldown_ms": 1000 * (place + 1) }.into_iter().filter(|_| has_cooldowns));
            row
        };
        let effects = |kind| row! { "attacker": kind, "fire": 0.5, "water": 1.1, "rock": 1 };
        Game { species: (0..2).map(species).collect(), moves: (0..3).map(one_move).collect(), types: TYPES.map(effects).into() }
    }
}

impl Game {
    /// Types a value into the cell that a key names. A column that is not there is added.
    fn edited(&self, key: &str, value: &str) -> Self {
        let (mut game, figure) = (self.clone(), key.rsplit('.').next().unwrap());
        let figure = figure.trim_start_matches("base_");
        if figure.starts_with("sp_") && !game.species[0].contains_key(figure) {
            for row in &mut game.species {
                row.extend(row! { "sp_atk": row["atk"], "sp_def": row["def"] });
            }
        }
        let row = match key.split('.').next() {
            Some("species") => &mut game.species[0],
            Some("move") => &mut game.moves[0],
            _ => &mut game.types[0],
        };
        match value.split_once('/').filter(|_| figure == "types") {
            Some((first, second)) => row.extend(row! { "type1": first, "type2": second }),
            None => _ = row.insert(figure.to_owned(), value.into()),
        }
        game
    }

    fn read_as(&self, form: Form) -> Catalogue {
        let folder = tempfile::tempdir().unwrap();
        let (file, mut options) = (folder.path().join("game"), ReadOptions::default());
        let tables = [
            ("species", &self.species),
            ("moves", &self.moves),
            ("types", &self.types),
        ];
        let sheets = tables.map(|(name, rows)| (name, lines(rows)));
        match form {
            Form::Folder | Form::ChosenColumns => {
                fs::create_dir(&file).unwrap();
                for (name, lines) in sheets {
                    fs::write(
                        file.join(format!("{name}.csv")),
                        csv::Dialect::Commas.write(lines),
                    )
                    .unwrap();
                }
            }
            Form::Xlsx => fs::write(&file, write::xlsx(&sheets, &[]).unwrap()).unwrap(),
            Form::Ods => fs::write(&file, write::ods(&sheets, &[]).unwrap()).unwrap(),
            Form::JsonTables => fs::write(
                &file,
                Value::from_iter(tables.map(|(name, rows)| (name, json!(rows)))).to_string(),
            )
            .unwrap(),
            Form::JsonNested => fs::write(&file, self.nested().to_string()).unwrap(),
            Form::Essentials => self.write_sections(&file),
        }
        if form == Form::ChosenColumns {
            options.column = vec!["sp_atk=atk".into(), "sp_def=def".into()];
        }
        crate::sim::testing::read_catalogue::<Catalogue>(&file, &options)
    }

    fn moves_of(&self, species: &Row) -> Vec<Row> {
        let called = |name| {
            self.moves
                .iter()
                .find(|one| one["name"] == name)
                .unwrap()
                .clone()
        };
        species["moves"]
            .as_str()
            .unwrap()
            .split('/')
            .map(called)
            .collect()
    }

    fn nested(&self) -> Value {
        let creature = |row: &Row| {
            let is_stat = |(field, _): &(String, Value)| {
                !["name", "type1", "type2", "moves"].contains(&field.as_str())
            };
            let stats = Row::from_iter(row.clone().into_iter().filter(is_stat));
            let fields = json!({"types": [row["type1"], row["type2"]], "stats": stats, "moves": self.moves_of(row)});
            (csv::cell(&row["name"]), fields)
        };
        json!({"creatures": Value::from_iter(self.species.iter().map(creature)), "types": self.types})
    }

    fn write_sections(&self, folder: &Path) {
        let cell = |row: &Row, field: &str| row.get(field).map(csv::cell).unwrap_or_default();
        let species = self.species.iter().map(|row| {
            let stats =
                ["hp", "atk", "def", "speed", "sp_atk", "sp_def"].map(|stat| cell(row, stat));
            let learnset = Vec::from_iter(
                self.moves_of(row)
                    .iter()
                    .map(|one| format!("1,{}", cell(one, "name"))),
            );
            let [name, first, second] = ["name", "type1", "type2"].map(|field| cell(row, field));
            format!(
                "[{name}]\nName = {name}\nTypes = {first},{second}\nBaseStats = {}\nMoves = {}\n",
                stats.join(","),
                learnset.join(",")
            )
        });
        let moves = self.moves.iter().map(|row| {
            let [name, kind, power] = ["name", "type", "power"].map(|field| cell(row, field));
            let category = row
                .get("category")
                .map(|category| format!("Category = {}\n", csv::cell(category)));
            // A power of 1 has a meaning of its own there.
            let power = power.parse::<u32>().unwrap().max(2);
            format!(
                "[{name}]\nName = {name}\nType = {kind}\nPower = {power}\n{}",
                category.unwrap_or_default()
            )
        });
        fs::create_dir(folder).unwrap();
        fs::write(folder.join("pokemon.txt"), String::from_iter(species)).unwrap();
        fs::write(folder.join("moves.txt"), String::from_iter(moves)).unwrap();
    }
}

fn lines(rows: &[Row]) -> Vec<Vec<Value>> {
    let columns = columns(rows);
    let header = columns.iter().map(|&column| column.into()).collect();
    let rows = rows
        .iter()
        .map(|row| cells(row, &columns).cloned().collect());
    std::iter::once(header).chain(rows).collect()
}

/// Every key of Newt, of its move and of its type, each with a value.
fn settings(number: u32) -> Vec<(String, String)> {
    let value = |figure: &str| match figure {
        "types" => "rock/water".to_owned(),
        "moves" => "Jet/Ram".to_owned(),
        "type" => "rock".to_owned(),
        "category" => "physical".to_owned(),
        "effect" => "burn".to_owned(),
        "effect_amount" | "effect_chance" => "0.25".to_owned(),
        "range" | "radius" | "water" => (number % 9 + 1).to_string(),
        _ => number.to_string(),
    };
    let species = SpeciesRow::figure_names()
        .chain(["moves"])
        .map(|figure| ("species.newt", figure));
    let moves = Move::figure_names().map(|figure| ("move.spark", figure));
    let keys = species.chain(moves).chain([("type.fire", "water")]);
    keys.map(|(record, figure)| (format!("{record}.{figure}"), value(figure)))
        .collect()
}

/// Whether a file of this form has a cell for the key, or could be given one.
fn can_hold(form: Form, key: &str) -> bool {
    match form {
        // Only the moves that some creature has are in the file, each at that creature's level.
        Form::JsonNested => key != "species.newt.moves",
        Form::ChosenColumns => !key.contains("base_sp_"),
        Form::Essentials => {
            key.starts_with("species")
                || ["type", "category", "power"]
                    .iter()
                    .any(|figure| key == format!("move.spark.{figure}"))
        }
        _ => true,
    }
}

/// All that a fight can see of a catalogue.
fn played(catalogue: &Catalogue) -> Value {
    let species = catalogue.species().iter().map(|one| {
        let moves = Vec::from_iter(one.moves.iter().map(Move::cells));
        json!([one.id, one.name, one.types, one.base, moves, one.chart])
    });
    species.collect()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn a_setting_equals_an_edit_of_the_file(game in game(), number in 2..200_u32) {
        use Form::*;
        let has_specials = game.species[0].contains_key("sp_atk");
        let forms = [Folder, Xlsx, Ods, JsonTables, JsonNested, if has_specials { Essentials } else { ChosenColumns }];
        for form in forms {
            let read = game.read_as(form);
            for (key, value) in settings(number).into_iter().filter(|(key, _)| can_hold(form, key)) {
                let mut set = read.clone();
                set.set_figure(&key, &value, &mut default()).unwrap();
                let edited = game.edited(&key, &value).read_as(form);
                prop_assert_eq!(played(&set), played(&edited), "{}={} in {:?}", key, value, form);
            }
        }
    }
}

#[test]
fn a_special_stat_that_has_been_set_no_longer_follows() {
    let mut catalogue = Catalogue::parse("name,hp,atk,def,speed\nNewt,70,60,50,80\n").unwrap();
    for (figure, value) in [
        ("base_sp_atk", "99"),
        ("base_atk", "10"),
        ("base_def", "20"),
    ] {
        catalogue
            .set_figure(&format!("species.newt.{figure}"), value, &mut default())
            .unwrap();
    }
    assert_eq!(
        catalogue.species()[0].base.to_array(),
        [70, 10, 20, 99, 20, 80]
    );
}

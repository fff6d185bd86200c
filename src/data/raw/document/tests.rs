//! Edits that are written back into each form of file, and merged with another program's.

use std::{fs, path::Path};

use super::{Document, FileContents, Stored, TextTable};
use crate::{
    data::{Games, raw::Names},
    games::registry,
};

const UNITS: Names = &["units"];
const ABILITIES: &str = "name,cooldown,do,amount\nHit,1,damage,5\n";

fn games() -> &'static Games {
    registry().arena.games()
}

fn read(path: &Path) -> (Stored, Document) {
    let stored = Stored::open(path, &Default::default()).unwrap();
    let document = stored
        .document(
            games().schema_of("custom").unwrap(),
            &[UNITS, &["abilities"]],
        )
        .unwrap();
    (stored, document)
}

/// Makes an edit of the units, writes it into the files at `path`, and checks that they read as edited.
fn save(path: &Path, edit: impl FnOnce(&mut TextTable)) {
    let ((stored, mut document), mut contents) = (read(path), FileContents::new());
    edit(document.table_mut(UNITS, &[]));
    stored
        .write(&document.tables, &mut contents, &mut Default::default())
        .unwrap();
    contents
        .into_iter()
        .for_each(|(file, bytes)| fs::write(file, bytes).unwrap());
    assert_eq!(read(path).1.table(UNITS), document.table(UNITS));
}

/// The bytes that a folder's table of units has after an edit.
fn saved_csv(units: &[u8], edit: impl FnOnce(&mut TextTable)) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("units.csv"), units).unwrap();
    fs::write(folder.path().join("abilities.csv"), ABILITIES).unwrap();
    save(folder.path(), edit);
    assert_eq!(
        fs::read_to_string(folder.path().join("abilities.csv")).unwrap(),
        ABILITIES
    );
    fs::read(folder.path().join("units.csv")).unwrap()
}

#[test]
fn a_csv_file_keeps_its_title_marks_quotes_and_line_ends() {
    let before = "\u{feff}My units;;;\r\nName;HP;Speed;Abilities\r\n\"Ox\";40;1,50;Hit\r\n;;;\r\nFox;20;2,5;Hit\r\n";
    let after = saved_csv(before.as_bytes(), |units| units.set(1, "speed", "2.75"));
    assert_eq!(
        String::from_utf8(after).unwrap(),
        before.replace("2,5;", "2,75;")
    );
}

#[test]
fn rows_and_columns_are_added_and_deleted_in_a_csv_file() {
    let after = saved_csv(
        b"name,hp,note,abilities\nOx,40,old,Hit\nFox,20,,Hit\nHen,5,,Hit",
        |units| {
            units.rows.remove(1);
            units.remove_column(2);
            let row = units.add_row("Elk, tall");
            units.set(row, "hp", "60");
            units.set(0, "armour", "2");
        },
    );
    assert_eq!(
        String::from_utf8(after).unwrap().trim_end(),
        "name,hp,abilities,armour\nOx,40,Hit,2\nHen,5,Hit,\n\"Elk, tall\",60,,"
    );
}

#[test]
fn a_name_that_an_old_encoding_lacks_is_not_lost() {
    let after = saved_csv(
        b"name,hp,abilities\nDrag\xe3o,40,Hit\nLe\xe3o,30,Hit\n",
        |units| units.set(1, "name", "Волк"),
    );
    assert!(
        String::from_utf8(after)
            .unwrap()
            .ends_with("Dragão,40,Hit\nВолк,30,Hit\n")
    );
}

#[test]
fn json_keeps_its_layout() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    let before = r#"{ "units": [
    {"name": "Ox",  "hp": 4e1, "abilities": ["Hit"]},
    {"name": "Fox", "hp": 20,  "abilities": "Hit"} ],
  "abilities": [{"name": "Hit", "cooldown": 1, "do": "damage", "amount": 5}] }"#;
    fs::write(&path, before).unwrap();
    save(&path, |units| units.set(1, "hp", "25"));
    assert_eq!(
        fs::read_to_string(path).unwrap(),
        before.replace("20", "25")
    );
}

#[test]
fn every_form_takes_new_and_deleted_rows_and_columns() {
    for name in ["game.xlsx", "game.ods", "game.json", "game"] {
        let folder = tempfile::tempdir().unwrap();
        let to = crate::data::files::Destination::new(folder.path().join(name));
        games().samples()[0]
            .write(games(), &to, crate::data::files::csv::Dialect::Commas)
            .unwrap();
        save(&to.path, |units| {
            let mut copy = units.rows.remove(0);
            copy[0] = "=Elk & <co>".into();
            units.rows.push(copy);
            units.set(0, "hp", "12.5");
        });
        save(&to.path, |units| units.set(1, "luck", "hp / 2"));
    }
}

fn of(lines: &[&str]) -> Document {
    let mut document = Document::default();
    let table = document.table_mut(UNITS, &Vec::from_iter(lines[0].split(',')));
    table.rows = lines[1..]
        .iter()
        .map(|line| line.split(',').map(String::from).collect())
        .collect();
    document
}

#[test]
fn a_merge_follows_rows_and_columns_that_were_sorted_and_adds_no_row_twice() {
    let base = of(&["name,hp,speed", "A,1,1", "B,2,1", "C,3,1", "D,4,1"]);
    let mine = of(&["name,hp,speed", "A,9,1", "C,3,1", "D,4,1", "E,5,1"]);
    let theirs = of(&["name,speed,hp", "D,1,4", "E,1,5", "C,1,3", "B,1,2", "A,1,1"]);
    assert_eq!(
        mine.merged_into(&theirs, &base),
        of(&["name,speed,hp", "D,1,4", "E,1,5", "C,1,3", "A,1,9"])
    );
}

#[test]
fn a_merge_keeps_the_edits_of_both_and_mine_where_they_meet() {
    let base = of(&["name,hp,speed", "Ox,40,1", "Fox,20,2", "Hen,5,1"]);
    let mine = of(&["name,hp,speed", "Ox,45,1", "Fox,21,2", "Elk,60,3"]);
    let theirs = of(&[
        "name,note,hp,speed",
        "Bee,,1,9",
        "Ox,slow,40,0.5",
        "Fox,,29,2",
        "Hen,,5,1",
    ]);
    assert_eq!(
        mine.merged_into(&theirs, &base),
        of(&[
            "name,note,hp,speed",
            "Bee,,1,9",
            "Ox,slow,45,0.5",
            "Fox,,21,2",
            "Elk,,60,3"
        ])
    );
}

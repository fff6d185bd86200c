//! Workbooks as catalogues, and every form of export.

use rust_xlsxwriter::{Format, Formula, Workbook};
use serde_json::json as value;

use crate::rig::*;

/// A sheet of notes, and sheets with these names that have a caption, a header and one creature.
fn workbook(sheets: &[&str], atk: &str) -> Workbook {
    let mut book = Workbook::new();
    book.add_worksheet().write(0, 0, "Read me").unwrap();
    for (name, hp) in sheets.iter().zip(10..) {
        let sheet = book.add_worksheet().set_name(*name).unwrap();
        sheet.write(0, 1, "Pokémon").unwrap();
        sheet
            .write_row(
                2,
                1,
                [
                    "#", "Name", "Type 1", "Type 2", "HP", "Atk", "Def", "SpA", "SpD", "Spe",
                ],
            )
            .unwrap();
        sheet
            .write(4, 1, 25)
            .unwrap()
            .write_row(4, 2, ["Fênix", "Fire"])
            .unwrap();
        sheet
            .write(4, 5, hp)
            .unwrap()
            .write(4, 6, atk)
            .unwrap()
            .write_row(4, 7, [30, 40, 50])
            .unwrap();
        sheet
            .write(4, 10, Formula::new("=H5*2").set_result("60"))
            .unwrap();
        sheet.write(1_000_000, 16_000, "a stray note").unwrap();
    }
    book
}

#[test]
fn a_workbook_gives_its_sheet_of_creatures() {
    let scratch = Scratch::new();
    let list = |sheets: &[&str], atk: &str, options: &str| {
        format!(
            "{} {options}",
            scratch.write("mine.xlsx", workbook(sheets, atk).save_to_buffer().unwrap())
        )
    };
    let first = |catalogue: String| describe(&creatures(&catalogue)[0]);
    assert_eq!(
        first(list(&["Mine"], "20", "")),
        "Fênix fire 10/20/30/40/50/60"
    );
    assert_eq!(
        first(list(&["Old", "Espécies"], "20", "")),
        "Fênix fire 11/20/30/40/50/60"
    );
    assert_eq!(
        first(list(&["Old", "New"], "20", "--sheet new")),
        "Fênix fire 11/20/30/40/50/60"
    );
    refused(
        &format!("show 25 --catalogue {}", list(&["Old", "New"], "20", "")),
        &["--sheet", "Old, New"],
    );
    refused(
        &format!("show 25 --catalogue {}", list(&["Mine"], "x", "")),
        &["mine.xlsx: Mine: row 5 (Fênix): Atk"],
    );
}

#[test]
fn a_workbook_that_is_cut_off_or_too_large_is_refused() {
    let scratch = Scratch::new();
    let whole = workbook(&["Mine"], "20").save_to_buffer().unwrap();
    refused(
        &format!(
            "check {}",
            scratch.write("cut.xlsx", &whole[..whole.len() / 2])
        ),
        &["cut.xlsx", "cut off"],
    );
    let (mut book, mut sheet) = (
        spreadsheet_ods::WorkBook::new_empty(),
        spreadsheet_ods::Sheet::new("Mine"),
    );
    sheet.set_value(0, 0, "name");
    sheet.set_value(1_000_000, 90, "a stray note");
    book.push_sheet(sheet);
    let vast = scratch.write(
        "vast.ods",
        spreadsheet_ods::write_ods_buf(&mut book, Vec::new()).unwrap(),
    );
    refused(&format!("check {vast}"), &["too many cells"]);
}

#[test]
fn every_form_of_export_reads_back_as_the_same_tables() {
    for source in [
        "--catalogue tests/samples/grounds.json",
        "--rules go",
        "--rules afk",
        "--rules dungeon",
        "--rules chain",
    ] {
        let scratch = Scratch::new();
        stdout(&format!("export {} {source}", scratch.path("direct.json")));
        for form in ["a.xlsx", "a.ods", "a.json", "a"].map(|name| scratch.path(name)) {
            stdout(&format!("export {form} {source}"));
            stdout(&format!(
                "export {} --force --catalogue {form}",
                scratch.path("again.json")
            ));
            assert!(
                scratch.read("again.json") == scratch.read("direct.json"),
                "{source}: {form}"
            );
        }
    }
}

#[test]
fn a_name_that_looks_like_a_formula_is_text_in_a_workbook() {
    let scratch = Scratch::new();
    let file = scratch.write(
        "ox.json",
        value!([{"name": "=Ox()", "type": "water", "stats": [1, 2, 3, 4, 5, 6]}]).to_string(),
    );
    for form in ["a.xlsx", "a.ods"].map(|name| scratch.path(name)) {
        stdout(&format!("export {form} --catalogue {file}"));
        assert_eq!(creatures(&form)[0]["name"], "=Ox()");
    }
}

#[test]
fn an_export_replaces_a_workbook_with_other_cells_only_when_forced() {
    let scratch = Scratch::new();
    let mine = scratch.write(
        "mine.xlsx",
        workbook(&["Mine"], "20").save_to_buffer().unwrap(),
    );
    refused(
        &format!("export {mine} --rules chain"),
        &["mine.xlsx", "--force"],
    );
    let ours = scratch.path("ours.xlsx");
    stdout(&format!("export {ours} --rules chain"));
    stdout(&format!("export {ours} --rules chain"));
    let changed = format!("export {ours} --rules chain --set doll.knight.hp=9");
    refused(&changed, &["--force"]);
    stdout(&format!("{changed} --force"));
    stdout(&format!("export {mine} --rules dungeon --force"));
    refused(
        &format!("export {}", scratch.path("one.csv")),
        &["several tables"],
    );
    assert!(!scratch.real_path("one.csv").exists());
}

#[test]
fn an_exported_table_tells_excel_that_it_is_utf8() {
    let scratch = Scratch::new();
    stdout(&format!("export {} --rules chain", scratch.path("")));
    assert!(scratch.bytes("dolls.csv").starts_with(b"\xEF\xBB\xBFname,"));
}

#[test]
fn a_percentage_and_a_merged_cell_are_read_as_they_are_shown() {
    let (scratch, plain) = (Scratch::new(), Format::new());
    let species = [["name", "type", "stats"], ["Ox", "water", "9/9/9/9/9/9"]];
    let mut xlsx = Workbook::new();
    xlsx.add_worksheet()
        .set_name("species")
        .unwrap()
        .write_row_matrix(0, 0, species)
        .unwrap();
    let loot = xlsx.add_worksheet().set_name("loot").unwrap();
    loot.write_row(0, 0, ["species", "item", "chance"])
        .unwrap()
        .merge_range(1, 0, 2, 0, "Ox", &plain)
        .unwrap();
    loot.write_column(1, 1, ["Horn", "Hide"])
        .unwrap()
        .write(2, 2, 5000)
        .unwrap();
    loot.write_with_format(1, 2, 0.25, &plain.set_num_format("0%"))
        .unwrap();

    let mut ods = spreadsheet_ods::WorkBook::new_empty();
    let mut sheets = ["species", "loot"].map(spreadsheet_ods::Sheet::new);
    let loot = [
        ["species", "item", "chance"],
        ["Ox", "Horn", ""],
        ["", "Hide", "5000"],
    ];
    for (sheet, lines) in sheets.iter_mut().zip([&species[..], &loot]) {
        for (line, row) in lines.iter().zip(0..) {
            line.iter()
                .zip(0..)
                .for_each(|(cell, column)| sheet.set_value(row, column, *cell));
        }
    }
    sheets[1].set_value(1, 2, spreadsheet_ods::Value::Percentage(0.25));
    sheets[1].set_row_span(1, 0, 2);
    sheets.into_iter().for_each(|sheet| ods.push_sheet(sheet));

    for bytes in [
        xlsx.save_to_buffer().unwrap(),
        spreadsheet_ods::write_ods_buf(&mut ods, Vec::new()).unwrap(),
    ] {
        stdout(&format!(
            "export {} --force --catalogue {}",
            scratch.path("out.json"),
            scratch.write("mine", bytes)
        ));
        let loot = &scratch.read("out.json")["loot"];
        assert_eq!(
            value!([loot[0]["chance"], loot[1]["species"], loot[1]["chance"]]),
            value!([25_000, "Ox", 5000])
        );
    }
}

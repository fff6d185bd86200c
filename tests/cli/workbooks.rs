//! Workbooks as catalogues, and every form of export.

use std::io::{Cursor, Write};

use calamine::{Data, Reader};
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
        "--rules go-2019",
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

/// A sheet's name and its rows, in which commas part the cells. A name that ends in `*` is that of
/// a hidden sheet. A formula is followed by its saved value, as in `=B2*2→20`.
type Typed<'a> = (&'a str, &'a str);

fn cells(rows: &str) -> impl Iterator<Item = (u32, u16, &str)> {
    let cells = (0..).zip(rows.lines()).flat_map(|(row, line)| {
        (0..)
            .zip(line.split(','))
            .map(move |(column, text)| (row, column, text))
    });
    cells.filter(|(.., text)| !text.is_empty())
}

/// As a library saves it, which asks for every formula to be computed on opening.
fn xlsx(sheets: &[Typed]) -> Vec<u8> {
    let (mut book, bold) = (Workbook::new(), Format::new().set_bold());
    book.add_worksheet().set_active(true);
    for (name, rows) in sheets {
        let sheet = book
            .add_worksheet()
            .set_name(name.trim_end_matches('*'))
            .unwrap();
        sheet.set_hidden(name.ends_with('*'));
        for (row, column, text) in cells(rows) {
            match (text.split_once('→'), text.parse::<f64>()) {
                (Some((formula, saved)), _) => {
                    sheet.write(row, column, Formula::new(formula).set_result(saved))
                }
                (_, Ok(number)) => sheet.write_with_format(row, column, number, &bold),
                _ => sheet.write(row, column, text),
            }
            .unwrap();
        }
    }
    book.save_to_buffer().unwrap()
}

fn zipped(parts: impl IntoIterator<Item = (String, String)>) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn parts(book: &[u8]) -> Vec<(String, String)> {
    let mut archive = zip::ZipArchive::new(Cursor::new(book)).unwrap();
    let part = |place| {
        let part = archive.by_index(place).unwrap();
        (
            part.name().unwrap().to_string(),
            std::io::read_to_string(part).unwrap(),
        )
    };
    (0..zip::ZipArchive::new(Cursor::new(book)).unwrap().len())
        .map(part)
        .collect()
}

fn replaced(book: &[u8], old: &str, new: &str) -> Vec<u8> {
    let parts = parts(book);
    assert!(parts.iter().any(|(_, text)| text.contains(old)), "{old}");
    zipped(
        parts
            .into_iter()
            .map(|(name, text)| (name, text.replace(old, new))),
    )
}

/// An `.ods` with one sheet of creatures, whose rows below the header are given as XML.
fn ods(rows: &[String]) -> Vec<u8> {
    let header = ["name", "hp", "atk", "def", "speed", "total"]
        .map(ods_text)
        .concat();
    let rows = std::iter::once(&header).chain(rows);
    let rows =
        String::from_iter(rows.map(|row| format!("<table:table-row>{row}</table:table-row>")));
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="species">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    zipped(
        [
            ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
            ("META-INF/manifest.xml", "<manifest:manifest/>"),
            ("content.xml", &content),
        ]
        .map(|(name, text)| (name.to_owned(), text.to_owned())),
    )
}

fn ods_text(text: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
    )
}

fn ods_number(attributes: &str, number: &str) -> String {
    format!(
        r#"<table:table-cell {attributes} office:value-type="float" office:value="{number}"><text:p>{number}</text:p></table:table-cell>"#
    )
}

const HEADER: &str = "name,hp,atk,def,speed,total\n";

fn names_in(scratch: &Scratch, book: &[u8], options: &str) -> Vec<String> {
    let all = creatures(&format!("{} {options}", scratch.write("book", book)));
    Vec::from_iter(
        all.iter()
            .map(|one| one["name"].as_str().unwrap().to_owned()),
    )
}

#[test]
fn a_number_is_read_to_the_fifteen_digits_that_a_spreadsheet_shows() {
    let scratch = Scratch::new();
    let line = format!("{HEADER}Ox,55.00000000000001,=0.29*100→28.999999999999996,1,1");
    let book = scratch.write("book", xlsx(&[("species", &line)]));
    assert_eq!(describe(&creatures(&book)[0]), "Ox neutral 55/29/1/29/1/1");
    let book = scratch.write(
        "book",
        xlsx(&[("species", &format!("{HEADER}Ox,55.0000001,1,1,1"))]),
    );
    refused(&format!("show ox --catalogue {book}"), &["whole"]);
}

#[test]
fn a_formula_that_was_never_computed_is_refused_and_a_computed_zero_is_read() {
    let scratch = Scratch::new();
    let book = xlsx(&[("species", &format!("{HEADER}Ox,5,=B2-5→0,5,5"))]);
    let computed = replaced(&book, r#" fullCalcOnLoad="1""#, "");
    assert_eq!(
        creatures(&scratch.write("book", computed))[0]["base_atk"],
        0
    );
    let no_value = r#"<table:table-cell table:formula="of:=1"/>"#;
    let [five, two_fives] =
        ["", r#"table:number-columns-repeated="2""#].map(|more| ods_number(more, "5"));
    for book in [
        book,
        ods(&[format!("{}{five}{no_value}{two_fives}", ods_text("Ox"))]),
    ] {
        let line = format!("show ox --catalogue {}", scratch.write("book", book));
        refused(&line, &["atk: C2 is a formula with no saved value"]);
    }
}

#[test]
fn an_error_is_refused_in_a_cell_that_is_read_and_nowhere_else() {
    let scratch = Scratch::new();
    let with_error = |row: &str| {
        let book = xlsx(&[("species", &format!("{HEADER}{row}"))]);
        replaced(&book, r#"t="str""#, r#"t="e""#)
    };
    let book = scratch.write("book", with_error("=Old!A1→ERROR,5,5,5,5"));
    refused(
        &format!("list creatures --catalogue {book}"),
        &["A2 holds the error ERROR"],
    );
    assert_eq!(
        names_in(&scratch, &with_error("Ox,5,5,5,5,=1/0→ERROR"), ""),
        ["Ox"]
    );
    let table = scratch.write("saved.csv", format!("{HEADER}#N/A,5,5,5,5,20\n"));
    refused(
        &format!("list creatures --catalogue {table}"),
        &["line 2", "the error #N/A"],
    );
}

#[test]
fn a_hidden_sheet_is_read_only_if_it_is_named_or_no_visible_one_takes_its_place() {
    let scratch = Scratch::new();
    let (old, new) = (
        format!("{HEADER}Old,5,5,5,5"),
        "nome,ps,ataque,defesa,velocidade\nNew,5,5,5,5",
    );
    for hidden in ["species*", "Backup*"] {
        let both = xlsx(&[(hidden, &old), ("Roster", new)]);
        assert_eq!(names_in(&scratch, &both, ""), ["New"]);
        let named = format!("--sheet {}", hidden.trim_end_matches('*'));
        assert_eq!(names_in(&scratch, &both, &named), ["Old"]);
    }
    let alone = xlsx(&[
        ("species*", &old),
        ("moves", "species,name,type,power\nOld,Nip,fire,9"),
    ]);
    assert_eq!(names_in(&scratch, &alone, ""), ["Old"]);
    assert!(
        stderr(&format!("show old --catalogue {}", scratch.path("book")))
            .contains("species: this sheet is hidden")
    );
}

/// The command that writes these settings into a copy of `book`, which is `copy` and its extension.
fn apply(scratch: &Scratch, extension: &str, book: &[u8], settings: &str) -> String {
    format!(
        "apply {} --catalogue {} --out {}",
        scratch.write("tuning.json", format!("{{{settings}}}")),
        scratch.write(&format!("book.{extension}"), book),
        scratch.path(&format!("copy.{extension}"))
    )
}

#[test]
fn a_copy_of_a_workbook_differs_only_in_the_figure_and_the_sums_of_it() {
    let scratch = Scratch::new();
    let rows = format!("{HEADER}Ox,10,21,30,40,=SUM(B2:E2)→101\nFox,1,2,3,4,=SUM(B3:E3)→10");
    let book = xlsx(&[("species", &rows), ("# sums", "=AVERAGE(species!F:F)→55.5")]);
    let line = apply(&scratch, "xlsx", &book, r#""species.ox.base_atk": 120"#);
    // The second time it finds the same bytes there.
    for _ in 0..2 {
        stdout(&line);
    }
    let changes = [("21", "120"), ("101", "200"), ("55.5", "105")];
    let wanted = changes.iter().fold(book, |book, (old, new)| {
        replaced(&book, &format!("<v>{old}</v>"), &format!("<v>{new}</v>"))
    });
    assert_eq!(parts(&scratch.bytes("copy.xlsx")), parts(&wanted));
}

#[test]
fn text_goes_into_an_empty_cell_and_a_formula_that_we_cannot_compute_keeps_no_stale_value() {
    let scratch = Scratch::new();
    let rows = "name,type1,type2,hp,atk,def,speed,tier\nOx,Fire,,5,5,5,5,=LEN(C2)+1→1";
    let line = apply(
        &scratch,
        "xlsx",
        &xlsx(&[("species", rows)]),
        r#""species.ox.types": "water/ice""#,
    );
    assert!(stderr(&line).contains("(1): species!H2"));
    let mut copy = calamine::open_workbook_auto(scratch.real_path("copy.xlsx")).unwrap();
    let cells = copy.worksheet_range("species").unwrap();
    assert_eq!(
        [1, 2, 7].map(|column| cells[(1, column)].clone()),
        ["Water".into(), "Ice".into(), Data::Empty]
    );
    assert_eq!(
        copy.worksheet_formula("species").unwrap()[(0, 0)],
        "LEN(C2)+1"
    );
}

#[test]
fn no_copy_is_made_that_would_lose_a_formula_or_play_otherwise() {
    let scratch = Scratch::new();
    let book = xlsx(&[(
        "species",
        &format!("{HEADER}Ox,5,=B2*2→10,7,8\nFox,1,2,=LEN(C3)→1,4"),
    )]);
    let merged = replaced(
        &book,
        "</sheetData><",
        r#"</sheetData><mergeCells><mergeCell ref="E2:E3"/></mergeCells><"#,
    );
    for (book, key, cause) in [
        (
            &book,
            "ox.base_atk",
            "species!C2 holds a spreadsheet's formula",
        ),
        (&book, "ox.base_hp", "Ox base_atk 18"),
        (&book, "fox.base_atk", "D3 is a formula"),
        (&merged, "fox.base_speed", "Ox base_speed 9"),
    ] {
        refused(
            &apply(&scratch, "xlsx", book, &format!(r#""species.{key}": 9"#)),
            &[cause],
        );
        assert!(!scratch.real_path("copy.xlsx").exists());
    }
}

#[test]
fn one_of_several_equal_cells_of_an_ods_is_changed_alone() {
    let scratch = Scratch::new();
    let equal =
        |count: u32| ods_number(&format!(r#"table:number-columns-repeated="{count}""#), "5");
    let sum = |total| ods_number(r#"table:formula="of:=SUM([.B2:.E2])""#, total);
    let book = ods(&[[ods_text("Ox"), equal(4), sum("20")].concat()]);
    stdout(&apply(
        &scratch,
        "ods",
        &book,
        r#""species.ox.base_atk": 9"#,
    ));
    let mut copy = calamine::open_workbook_auto(scratch.real_path("copy.ods")).unwrap();
    let cells = copy.worksheet_range("species").unwrap();
    assert_eq!(
        [1, 2, 3, 4, 5].map(|column| cells[(1, column)].to_string()),
        ["5", "9", "5", "5", "24"]
    );
    assert_eq!(
        copy.worksheet_formula("species").unwrap()[(0, 0)],
        "of:=SUM([.B2:.E2])"
    );
}

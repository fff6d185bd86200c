//! Changing some cells of a workbook, and leaving its formulas, its formatting and all else as it was.

mod arithmetic;
mod dependents;
mod formula;
#[cfg(feature = "window")]
pub mod new_sheet;
mod ods;
mod xlsx;

use std::{
    collections::{BTreeMap, HashMap},
    io::{Cursor, Write},
};

use quick_xml::events::BytesStart;
use serde_json::Value;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

use self::{
    dependents::Formulas,
    formula::{Scope, Token},
};
use super::{
    Archive, ODS_CONTENT, damaged,
    grid::{Area, Look, Rows, cell_name},
    open_archive, part, read_sheets,
    xlsx::sheet_parts,
};
use crate::{
    data::number::{self, shortest},
    text::{Result, bail, message},
};

/// A sheet's place in its workbook, a row and a column, each from 0.
type Address = (usize, u32, u32);

/// One cell's new value. Its row and its column count from 0.
pub struct Change<'a> {
    pub sheet: &'a str,
    pub row: u32,
    pub column: u32,
    /// Null empties the cell.
    pub value: Value,
}

pub struct Edited {
    pub bytes: Vec<u8>,
    /// The formulas, as in `species!H2`, that depend on a change and could not be computed here.
    /// They are saved with no value, so a spreadsheet computes them on opening.
    pub uncomputed: Vec<String>,
}

/// Refuses a change to a formula's cell, or to one that a merged cell hides.
pub fn edit(bytes: &[u8], changes: &[Change]) -> Result<Edited> {
    let is_zip = bytes.starts_with(b"PK");
    let Some(mut archive) = is_zip.then(|| open_archive(bytes)).transpose()? else {
        bail!("error-cannot-rewrite");
    };
    let is_ods = archive.index_for_name(ODS_CONTENT).is_some();
    let parts = match is_ods {
        true => Vec::new(),
        false => sheet_parts(&mut archive).map_err(|_| message!("error-cannot-rewrite"))?,
    };
    let (mut titles, mut sheets, mut looks) = (Vec::new(), Vec::new(), Vec::new());
    let names = read_sheets(bytes, true, |title, _, grid, mut look| {
        if let Some((_, name)) = parts.iter().find(|(own, _)| own == title) {
            look.arrays = xlsx::arrays(&part(&mut archive, name)?)?;
        }
        titles.push(title.to_owned());
        sheets.push(grid.take_rows());
        looks.push(look);
        Ok(())
    })?;
    let scope = Scope {
        sheets: &titles,
        names: &names,
    };
    let mut formulas = Formulas::new();
    for (sheet, look) in looks.iter().enumerate() {
        for (row, column, text) in &look.formulas {
            formulas.insert((sheet, *row, *column), scope.tokens(text, sheet));
        }
        // Each cell that an array formula fills has that formula, which is never computed here.
        for area in &look.arrays {
            let first = formulas.get(&(sheet, area.rows.start, area.columns.start));
            let tokens = first.filter(|tokens| !tokens.is_empty());
            let mut tokens = tokens.cloned().unwrap_or(vec![Token::Unknown]);
            tokens.push(Token::Constant);
            for (row, column, _) in area.cells_in(&sheets[sheet]) {
                formulas.insert((sheet, row, column), tokens.clone());
            }
        }
    }
    let name_of =
        |(sheet, row, column): Address| format!("{}!{}", titles[sheet], cell_name(row, column));

    let merged = Vec::from_iter(looks.iter().zip(&sheets).map(merged_by_row));
    let mut values = BTreeMap::new();
    for change in changes {
        let Some(sheet) = titles.iter().position(|title| title == change.sheet) else {
            continue;
        };
        let asked = (sheet, change.row, change.column);
        let mut areas = merged[sheet].get(&change.row).into_iter().flatten();
        let address = match areas.find(|area| area.columns.contains(&change.column)) {
            Some(area) if area.columns.start != change.column => {
                bail!("error-merged-cell", cell = name_of(asked))
            }
            Some(area) => (sheet, area.rows.start, change.column),
            None => asked,
        };
        if formulas.contains_key(&address) {
            bail!("error-formula-cell", cell = name_of(address));
        }
        // A percentage is a number in a cell whose format shows the sign, and text in any other.
        let is_shown = |area: &Area| area.contains(address.1, address.2);
        let text = change
            .value
            .as_str()
            .filter(|text| text.ends_with('%') && looks[sheet].percentages.iter().any(is_shown));
        let share = text.and_then(|text| number::parse(text).ok());
        values.insert(
            address,
            share.map_or_else(|| change.value.clone(), Value::from),
        );
    }

    let results = dependents::recompute(sheets, &formulas, &values);
    let uncomputed = results.iter().filter(|(_, value)| value.is_none());
    let uncomputed = uncomputed.map(|(&address, _)| name_of(address)).collect();
    let result = |(at, value): (_, Option<f64>)| (at, value.map_or(Value::Null, shortest));
    let mut contents = values;
    contents.extend(results.into_iter().map(result));

    let mut texts = HashMap::new();
    if is_ods {
        let xml = ods::with_rows(&part(&mut archive, ODS_CONTENT)?, &contents)?;
        texts.insert(ODS_CONTENT, ods::edit(&xml, &mut contents)?);
    }
    for (title, name) in &parts {
        let sheet = titles.iter().position(|own| own == title);
        if let Some(sheet) = sheet.filter(|&sheet| contents.keys().any(|at| at.0 == sheet)) {
            let headings = xlsx::table_headings(&mut archive, name);
            let is_heading = |at: &&Address| {
                at.0 == sheet && headings.iter().any(|area| area.contains(at.1, at.2))
            };
            if let Some(&address) = contents.keys().find(is_heading) {
                bail!("error-table-heading", cell = name_of(address));
            }
            let xml = xlsx::with_rows(&part(&mut archive, name)?, sheet, &contents)?;
            texts.insert(name, xlsx::edit(&xml, sheet, &mut contents)?);
        }
    }
    if let Some((address, _)) = contents.pop_first() {
        bail!("error-cell-not-found", cell = name_of(address));
    }
    let bytes = repacked(&mut archive, &texts).map_err(damaged)?;
    Ok(Edited { bytes, uncomputed })
}

/// The merged cells that reach into each row that holds something.
fn merged_by_row<'a>((look, rows): (&'a Look, &Rows)) -> HashMap<u32, Vec<&'a Area>> {
    let mut by_row = HashMap::<_, Vec<_>>::new();
    for area in &look.merged {
        for (&row, _) in rows.range(area.rows.clone()) {
            by_row.entry(row).or_default().push(area);
        }
    }
    by_row
}

/// The archive with these parts replaced or added. It holds no new time, so one edit always gives one file.
fn repacked(
    archive: &mut Archive,
    texts: &HashMap<&str, String>,
) -> zip::result::ZipResult<Vec<u8>> {
    let added = Vec::from_iter(
        texts
            .iter()
            .filter(|(name, _)| archive.index_for_name(name).is_none()),
    );
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    let places = texts
        .iter()
        .filter_map(|(name, text)| Some((archive.index_for_name(name)?, (name, text))));
    let texts: HashMap<_, _> = places.collect();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for place in 0..archive.len() {
        let old = archive.by_index_raw(place)?;
        let Some((name, text)) = texts.get(&place) else {
            copy.raw_copy_file(old)?;
            continue;
        };
        copy.start_file(
            **name,
            options.last_modified_time(old.last_modified().unwrap_or_default()),
        )?;
        copy.write_all(text.as_bytes())?;
    }
    for (name, text) in added {
        copy.start_file(*name, options.last_modified_time(Default::default()))?;
        copy.write_all(text.as_bytes())?;
    }
    Ok(copy.finish()?.into_inner())
}

/// A tag's name and attributes as it has them, without those that `is_dropped`, and with no `>`.
fn opening(tag: &BytesStart, is_dropped: impl Fn(&str) -> bool) -> String {
    let mut text = format!("<{}", tag.name().0);
    for one in tag.attributes().flatten() {
        if !is_dropped(one.key.0) {
            text += &format!(" {}=\"{}\"", one.key.0, one.value.replace('"', "&quot;"));
        }
    }
    text
}

/// The elements directly within `xml` whose names, with their prefixes, are `is_kept`.
fn children(xml: &str, is_kept: impl Fn(&str) -> bool) -> Result<String> {
    use quick_xml::events::Event;
    let (mut reader, mut kept) = (quick_xml::Reader::from_str(xml), String::new());
    loop {
        let start = reader.buffer_position() as usize;
        let tag = match reader.read_event().map_err(damaged)? {
            Event::Eof => return Ok(kept),
            Event::Start(tag) => {
                reader.read_to_end(tag.name()).map_err(damaged)?;
                tag
            }
            Event::Empty(tag) => tag,
            _ => continue,
        };
        if is_kept(tag.name().0) {
            kept += &xml[start..reader.buffer_position() as usize];
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// The new values of formulas in row 2, each given with its saved value, when A1 goes from 10
    /// to 25. B1 is 4, C1 is text, and `Bonus` stands for B1.
    fn results(formulas: &[(&str, f64)]) -> Vec<(u32, Option<f64>)> {
        let scope = Scope {
            sheets: &["My game".to_owned()],
            names: &[("Bonus".to_owned(), "'My game'!$B$1".to_owned())],
        };
        let saved = formulas.iter().map(|(_, saved)| json!(saved)).collect();
        let rows = [(0, vec![json!(10), json!(4), json!("x")]), (1, saved)];
        let formulas = (0..)
            .zip(formulas)
            .map(|(column, (text, _))| ((0, 1, column), scope.tokens(text, 0)));
        let changes = [((0, 0, 0), json!(25))].into();
        let results = dependents::recompute(vec![rows.into()], &formulas.collect(), &changes);
        results
            .into_iter()
            .map(|(at, value)| (at.2, value))
            .collect()
    }

    #[test]
    fn simple_formulas_are_computed_in_either_spelling() {
        for (formula, old, new) in [
            ("A1+B1*2", 18.0, 33.0),
            ("-A1^2-1-1", 98.0, 623.0),
            ("SUM($A$1:C1)", 14.0, 29.0),
            ("SUM(1:1)/Bonus", 3.5, 7.25),
            ("ROUND(AVERAGE('My game'!A1, B1),0)", 7.0, 15.0),
            ("of:=MAX([$'My game'.A1:.B1];[.B1])", 10.0, 25.0),
        ] {
            assert_eq!(results(&[(formula, old)]), [(0, Some(new))], "{formula}");
        }
    }

    #[test]
    fn a_formula_that_reads_no_changed_cell_is_left_alone() {
        assert_eq!(results(&[("IF(B1>1,\"A1\",LOG10(Bonus))", 0.0)]), []);
    }

    #[test]
    fn a_formula_that_is_not_understood_loses_its_value_and_so_do_those_that_read_it() {
        let formulas = [
            ("B2+1", 21.0),
            ("A1*2", 20.0),
            ("IF(A1>20,1,2)", 2.0),
            ("C2*2", 4.0),
            ("INDIRECT(\"A1\")", 10.0),
            ("SUM(Stats[HP])", 10.0),
            ("A1*3", 99.0),
        ];
        let values = Vec::from_iter(results(&formulas).into_iter().map(|(_, value)| value));
        assert_eq!(
            values,
            [Some(51.0), Some(50.0), None, None, None, None, None]
        );
    }
}

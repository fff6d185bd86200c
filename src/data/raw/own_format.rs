//! What marks a catalogue as one in Duelyard's own format, and what follows from that.

use std::path::Path;

use serde_json::{Map, Value};

use super::{Contents, RawTables, ReadOptions, Reading, TableRow};
use crate::{
    data::{
        files::{self, Format},
        names,
        number::Marks,
    },
    text::Result,
};

pub const FORMAT: Format = Format {
    name: "duelyard-catalogue",
    version: 1,
};

/// The table of a folder that holds its format, version and game.
pub const ABOUT: &str = "about";

/// The field there that says which day the figures are of.
pub const DATE: &str = "date";

/// The field there that stands for `--own-types`.
pub const OWN_TYPES: &str = "own_types";

/// The folder that a table of fighters stands for: an exported one, or one with their moves or abilities beside it.
pub fn whole_folder(table: &Path) -> Option<&Path> {
    /// A table of fighters, and a file that shows its folder to be one catalogue.
    const PAIRS: [(&str, &str); 5] = [
        ("species.csv", "about.csv"),
        ("fighters.csv", "about.csv"),
        ("dolls.csv", "about.csv"),
        ("species.csv", "moves.csv"),
        ("pokemon.txt", "moves.txt"),
    ];
    let folder = files::folder_of(table);
    let is_whole =
        |(own, other): &(&str, &str)| table.ends_with(own) && files::exists(&folder.join(other));
    // Creatures may be called units too, and have a list of abilities beside them that has no `do`.
    let has_effects = || {
        let tables = RawTables::open(folder, &ReadOptions::default());
        tables.map_or(true, |tables| tables.has_column(&["abilities"], "do"))
    };
    let is_game = is_whole(&("units.csv", "abilities.csv")) && has_effects();
    (is_game || PAIRS.iter().any(is_whole)).then_some(folder)
}

impl RawTables {
    pub(super) fn new(contents: Contents, options: ReadOptions) -> Self {
        let mut tables = Self {
            contents,
            reading: Reading::new(options),
            folder: None,
        };
        let own_types =
            |header: TableRow| header.field(&[OWN_TYPES], |cell, _| TableRow::as_switch(cell));
        let said = tables.header().ok().flatten().map(own_types);
        tables.reading.options.own_types |= matches!(said, Some(Ok(Some(true))));
        tables
    }

    /// The row that says that this is a catalogue in Duelyard's own format, if it is.
    fn header(&self) -> Result<Option<TableRow<'_>>> {
        let first = match &self.contents {
            Contents::Json(_) => self.top(),
            Contents::Sheets(_) => self.table(&[ABOUT])?.into_iter().next(),
        };
        let is_ours = |row: &TableRow| {
            let format = row.get(&["format"]).and_then(Value::as_str);
            format.is_some_and(|format| format.to_lowercase().starts_with("duelyard"))
        };
        Ok(first.filter(is_ours))
    }

    pub(crate) fn is_own_format(&self) -> bool {
        matches!(self.header(), Ok(Some(_)))
    }

    /// What a catalogue in Duelyard's own format says about itself in this field.
    pub(crate) fn about(&self, field: &str) -> Result<Option<String>> {
        self.header()?
            .map_or(Ok(None), |header| header.text(&[field]))
    }

    /// The game that it says it is for.
    pub(crate) fn game(&self) -> Result<Option<String>> {
        let Some(header) = self.header()? else {
            return Ok(None);
        };
        let fields = ["format", "version"].into_iter().filter_map(|field| {
            let cell = files::csv::cell(header.get(&[field])?).to_lowercase();
            Some((field.to_owned(), cell.into()))
        });
        FORMAT.check(&fields.collect::<Map<_, _>>().into())?;
        Ok(header.text(&["game"])?.map(|game| names::fold(&game)))
    }

    /// A folder that was exported with semicolons has decimal commas.
    pub(super) fn exported_marks(&self) -> Option<Marks> {
        let mut sheets = self.contents.sheets().iter();
        let about = sheets.find(|one| one.is_called(&[ABOUT]))?;
        (about.sheet.as_ref().ok()?.marks == Marks::Unknown).then_some(Marks::UsualInBrazil)
    }
}

//! The games that a designer can start from, and writing a copy of one to edit.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{
    Games,
    export::{self, Table},
    files::{self, Destination, Kind, Source, csv::Dialect, workbook::write::Guide},
};
use crate::text::{Result, message, t};

/// What a folder's test file is called.
const TESTS: &str = "tests.toml";
/// The page in a folder that has the help which a workbook has on its headings.
const COLUMNS: &str = "columns.md";

/// A whole game, built in, of which a designer gets a copy.
#[derive(Debug, PartialEq)]
pub struct SampleGame {
    /// As `--from` takes it. The window's words for it are `sample-NAME` and `sample-help-NAME`.
    pub name: &'static str,
    pub rules: &'static str,
    /// Its tables, as JSON.
    pub catalogue: &'static str,
    /// Its test file, in which one line starts with `catalogue =`.
    pub tests: &'static str,
    /// Two armies that show it well.
    pub fighters: [&'static str; 2],
}

impl SampleGame {
    /// Writes its tables, in the form that the path asks for, and its test file, whose path it returns.
    /// Unless it is forced, it refuses a file that is there already, and a folder that has tables.
    pub fn write(&self, games: &Games, to: &Destination, dialect: Dialect) -> Result<PathBuf> {
        let catalogue = games.schema_of(self.rules)?.parse(self.catalogue)?;
        if export::form(to)?.is_none() {
            let tables = files::table_files(&to.path).unwrap_or_default();
            tables.iter().try_for_each(|table| check_free(table, to))?;
            let texts = [
                (TESTS, self.tests_of(".")),
                (COLUMNS, columns_page(&catalogue.tables())),
            ];
            let others = texts.map(|(name, text)| (name.into(), Source::Bytes(text.into())));
            export::save(&catalogue, None, others.into(), to, dialect)?;
            return Ok(to.path.join(TESTS));
        }
        let tests = Destination::new(Self::tests_beside(&to.path)).forced(to.is_forced());
        for file in [to, &tests] {
            check_free(&file.path, to)?;
            file.check_possible()?;
        }
        export::save(&catalogue, None, Vec::new(), to, dialect)?;
        let text = self.tests_of(&files::shared_name(&to.path));
        tests
            .write(Kind::Unmarked, text.as_bytes())
            .map(|()| tests.path)
    }

    /// Where the test file of a copy at this path is.
    pub fn tests_beside(game: &Path) -> PathBuf {
        if files::is_folder(game) {
            game.join(TESTS)
        } else {
            game.with_extension("toml")
        }
    }

    /// Its test file, for a copy at this path from there.
    fn tests_of(&self, catalogue: &str) -> String {
        // A string of JSON is one of TOML too.
        let line = |line: &str| match line.starts_with("catalogue =") {
            true => format!("catalogue = {}\n", serde_json::json!(catalogue)),
            false => format!("{line}\n"),
        };
        self.tests.lines().map(line).collect()
    }
}

/// Refuses a path at which there is something, unless the save `to` is forced.
fn check_free(path: &Path, to: &Destination) -> Result<()> {
    if files::exists(path) && !to.is_forced() {
        let cause = message!("error-there-already");
        return Err(message!("error-not-replaced", cause).at(path.display()));
    }
    Ok(())
}

/// The help of each table's columns, as Markdown. Neighbours with the same help share a row.
fn columns_page(tables: &[Table]) -> String {
    let section = |table: &Table| {
        let columns = Vec::from_iter(table.columns.iter().zip(&table.guides));
        let row = |alike: &[(&&str, &Guide)]| {
            let names = alike.iter().map(|(name, _)| format!("`{name}`")).join(", ");
            let choices = alike[0]
                .1
                .choices
                .iter()
                .map(|word| format!("`{word}`"))
                .join(", ");
            format!("| {names} | {} | {choices} |\n", alike[0].1.help)
        };
        let rows = String::from_iter(columns.chunk_by(|a, b| a.1.help == b.1.help).map(row));
        format!(
            "## {}\n\n{}\n|---|---|---|\n{rows}",
            table.name,
            t!("columns-page-header")
        )
    };
    tables.iter().map(section).join("\n")
}

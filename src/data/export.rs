//! Saving a catalogue as a folder of CSV tables, a workbook or JSON.

use std::{
    collections::HashMap,
    path::{Path, PathBuf, is_separator},
};

use serde_json::{Map, Value, json};

use super::{
    AnyCatalogue, Type,
    files::{
        self, Destination, Kind, Source,
        csv::{self, Dialect},
        workbook::{
            self,
            write::{self, Guide},
        },
    },
    names, number,
    raw::{ABOUT, DATE, FORMAT, MOST_CELLS, OWN_TYPES, OwnCells},
};
use crate::text::{At, Result, bail, message};

/// Those of files that cannot hold a catalogue. A name with any other makes a folder.
const OTHER_EXTENSIONS: [&str; 13] = [
    "csv", "tsv", "txt", "xls", "xlsm", "xlsb", "fods", "toml", "xml", "zip", "png", "svg", "pdf",
];

pub struct Table {
    pub name: &'static str,
    pub columns: Vec<&'static str>,
    pub rows: Vec<Vec<Value>>,
    /// The user's own cells of each row, which are written after the others.
    own: Vec<OwnCells>,
    /// Those of its columns, if its game has any.
    pub guides: Vec<Guide>,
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
            own: Vec::new(),
            guides: Vec::new(),
        }
    }

    pub fn with_own<'a>(self, own: impl IntoIterator<Item = &'a OwnCells>) -> Self {
        Self {
            own: own.into_iter().cloned().collect(),
            ..self
        }
    }

    /// Gives each percentage in the game's own columns a decimal comma, as its numbers will have.
    fn use_decimal_commas(&mut self) {
        for cell in self.rows.iter_mut().flatten() {
            if let Value::String(text) = cell
                && text.ends_with('%')
                && number::parse(text).is_ok()
            {
                *text = text.replace('.', ",");
            }
        }
    }

    /// The header and then the rows, with the user's own columns.
    pub(super) fn lines(&self) -> Result<Lines> {
        let mut header = Vec::from_iter(self.columns.iter().map(|&column| Value::from(column)));
        let mut places = HashMap::new();
        for (heading, _) in self.own.iter().flat_map(OwnCells::iter) {
            places.entry(heading).or_insert_with(|| {
                // It must not be read in the place of one of ours.
                let is_taken = names::is_among(heading, &self.columns);
                header.push(match is_taken && !heading.starts_with('#') {
                    true => format!("# {heading}").into(),
                    false => heading.as_str().into(),
                });
                header.len() - 1
            });
        }
        if header.len() * self.rows.len() > MOST_CELLS {
            return Err(message!("error-too-many-table-cells", limit = MOST_CELLS).at(self.name));
        }
        let line = |(place, row): (usize, &Vec<Value>)| {
            let mut cells = Vec::from_iter(row.iter().map(shortest));
            cells.resize(header.len(), Value::Null);
            for (heading, cell) in self.own.get(place).into_iter().flat_map(OwnCells::iter) {
                cells[places[heading]] = shortest(cell);
            }
            cells
        };
        let rows = self.rows.iter().enumerate().map(line);
        Ok(std::iter::once(header.clone()).chain(rows).collect())
    }

    fn has_own_types(&self) -> bool {
        let is_own = |name: &str| matches!(name.parse(), Ok(Type::Own(_)));
        let rows = self.rows.iter();
        let mut cells = rows.flat_map(|row| self.columns.iter().zip(row));
        cells.any(|(column, cell)| {
            column.starts_with("type") && csv::cell(cell).split('/').any(is_own)
        })
    }
}

/// A table's header, and then its rows.
type Lines = Vec<Vec<Value>>;

/// The rows as JSON objects, without their empty cells.
fn objects(lines: &Lines) -> Value {
    let object = |row: &Vec<Value>| {
        let fields = lines[0].iter().zip(row).filter(|(_, cell)| !cell.is_null());
        Value::from_iter(fields.map(|(heading, cell)| (csv::cell(heading), cell.clone())))
    };
    lines[1..].iter().map(object).collect()
}

/// The extension of the file that an export to `to` makes, or `None` for a folder.
pub fn form(to: &Destination) -> Result<Option<String>> {
    let is_folder = files::is_folder(&to.path) || to.path.to_string_lossy().ends_with(is_separator);
    match to.extension().as_str() {
        _ if is_folder => Ok(None),
        form @ ("xlsx" | "ods" | "json") => Ok(Some(form.to_owned())),
        other if OTHER_EXTENSIONS.contains(&other) => {
            Err(message!("error-export-name").at(to.path.display()))
        }
        _ => Ok(None),
    }
}

/// Refuses a path that no export could go to, even if it were forced.
pub fn check_possible(to: &Destination) -> Result<()> {
    match form(to)? {
        Some(_) => to.check_possible(),
        None => {
            let tables = files::table_files(&to.path).unwrap_or_default();
            to.check_possible_folder(tables.iter().flat_map(|path| path.file_name()))
        }
    }
}

/// Saves the form that the path's extension asks for. A folder also gets `others`, such as its tuning.
/// Gives each table's name and number of rows.
pub fn save(
    catalogue: &AnyCatalogue,
    scenarios: Option<Table>,
    others: Vec<(PathBuf, Source)>,
    to: &Destination,
    dialect: Dialect,
) -> Result<Vec<(String, usize)>> {
    let mut tables = catalogue.tables();
    if tables.is_empty() {
        bail!("error-no-export", game = catalogue.game());
    }
    tables.extend(scenarios);
    to.check_unused()?;
    let mut about = vec![
        ("format", json!(FORMAT.name)),
        ("version", json!(FORMAT.version)),
        ("game", json!(catalogue.game())),
    ];
    let date = catalogue.date().map(|date| (DATE, date));
    for (field, text) in catalogue.about().into_iter().chain(date) {
        about.push((field, json!(text)));
    }
    let is_chart = |table: &Table| table.name == files::CHART_TABLE[0] && !table.rows.is_empty();
    if !tables.iter().any(is_chart) && tables.iter().any(Table::has_own_types) {
        about.push((OWN_TYPES, json!(true)));
    }
    let extension = form(to)?.unwrap_or_default();
    if extension.is_empty() && dialect == Dialect::Semicolons {
        tables.iter_mut().for_each(Table::use_decimal_commas);
    }
    if extension != "json" {
        let (columns, row): (Vec<_>, Vec<_>) = about.iter().cloned().unzip();
        tables.push(Table::new(ABOUT, columns, [row]));
    }
    let sheets = tables.iter().map(|table| Ok((table.name, table.lines()?)));
    let sheets: Vec<_> = sheets.collect::<Result<_>>()?;
    let guides = Vec::from_iter(tables.iter().map(|table| &table.guides[..]));
    let bytes = match extension.as_str() {
        "xlsx" => write::xlsx(&sheets, &guides).at(to.path.display())?,
        "ods" => write::ods(&sheets, &guides).at(to.path.display())?,
        "json" => {
            let lists = sheets.iter().map(|(name, lines)| (*name, objects(lines)));
            // The format adds its own name and version.
            let fields = about.into_iter().chain(lists).skip(2);
            let fields = fields.map(|(name, value)| (name.to_owned(), value));
            FORMAT.to_bytes(to, &Map::from_iter(fields))?
        }
        _ => {
            let named = named_files(catalogue, &to.path);
            return save_folder(
                sheets,
                others.into_iter().chain(named).collect(),
                to,
                dialect,
            );
        }
    };
    to.check_size(bytes.len())?;
    // A workbook also holds the time at which it was saved, so its bytes are never the same.
    let has_same_cells = |old: Vec<u8>| {
        workbook::is_workbook(&old) && workbook::read(&old) == workbook::read(&bytes)
    };
    if to.is_forced() || !to.old_bytes().is_some_and(has_same_cells) {
        to.write(Kind::Unmarked, &bytes)?;
    }
    copy_named_files(catalogue, to)?;
    let count = |table: &Table| (table.name.to_owned(), table.rows.len());
    Ok(tables.iter().map(count).collect())
}

/// The files that the catalogue names, such as pictures, which `folder` does not have as its own.
fn named_files(catalogue: &AnyCatalogue, folder: &Path) -> Vec<(PathBuf, Source)> {
    let named = catalogue.named_files().into_iter();
    let elsewhere = named.filter(|(name, file)| !files::is_same(file, &folder.join(name)));
    elsewhere
        .map(|(name, file)| (name, Source::File(file)))
        .collect()
}

/// Copies the files that the catalogue names to where its copy, the single file `to`, will look for them.
pub fn copy_named_files(catalogue: &AnyCatalogue, to: &Destination) -> Result<()> {
    let folder = files::folder_of(&to.path);
    match &named_files(catalogue, folder)[..] {
        [] => Ok(()),
        named => Destination::new(folder)
            .forced(to.is_forced())
            .write_folder(named),
    }
}

fn save_folder(
    tables: Vec<(&str, Lines)>,
    others: Vec<(PathBuf, Source)>,
    folder: &Destination,
    dialect: Dialect,
) -> Result<Vec<(String, usize)>> {
    let (mut counts, mut files, mut size) = (Vec::new(), Vec::new(), 0);
    for (name, lines) in tables {
        let name = format!("{name}.csv");
        counts.push((name.clone(), lines.len() - 1));
        let text = csv::marked(&dialect.write(lines));
        size += text.len();
        files.push((name.into(), Source::Bytes(text.into())));
    }
    folder.check_size(size)?;
    files.extend(others);
    folder.write_folder(&files).map(|()| counts)
}

/// A cell with any float in its [shortest](number::shortest) form.
pub(super) fn shortest(cell: &Value) -> Value {
    let float = cell.as_f64().filter(|_| cell.is_f64());
    float.map_or_else(|| cell.clone(), number::shortest)
}

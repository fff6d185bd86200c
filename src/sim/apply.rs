//! Writes a design's figures into a copy of the designer's own catalogue.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use bevy::utils::default;
use serde::Serialize;

use super::{knobs, map, tuning_file};
use crate::{
    data::{
        AnyCatalogue, FigureKey, Games, RawTables,
        export::{self, Table},
        files::{self, Destination, Kind, Source, csv::cell},
        raw::{self, Rewrite, listed},
    },
    sim::{Design, Setting},
    text::{At, Result, Warnings, bail, message},
};

/// The prefix of a type chart's keys. A chart's file need not have a cell for every pair of types.
const CHART_KEY: &str = "type.";

/// A figure that has been written into the copy of the catalogue.
#[derive(Serialize)]
pub struct Written {
    pub key: String,
    pub value: String,
    /// How many cells hold the figure. Each species that learns a move may have its own copy of it.
    pub cells: usize,
}

/// The files of a catalogue, with a design's figures in their cells.
pub struct Patched {
    /// Each file's own path, with its new bytes.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The catalogue as it was read, with the settings that are in no cell.
    pub rest: Design,
    written: Vec<Written>,
    catalogue: AnyCatalogue,
}

/// The catalogue at `path`, which `design` was read from, as it is to be saved to `to`. It is read back
/// first, and refused unless it plays as the design does.
pub fn patched(
    design: &Design,
    path: &Path,
    to: &Destination,
    games: &Games,
    notes: &mut Warnings,
) -> Result<Patched> {
    let tables = RawTables::open(path, &design.reading)?;
    let mut rewrite = Rewrite::new(&design.rules.schema, &tables).at(path.display())?;
    let mut wanted = design.catalogue.clone();
    let mut written = write_constants(design, path, to, &mut wanted, &mut rewrite)?;
    let (mut settings, mut left) = (design.settings(), Vec::new());
    settings.retain(|setting| written.iter().all(|constant| constant.key != setting.key));
    for Setting { key, value } in settings {
        let figure = FigureKey::split(&key);
        let cells = figure
            .iter()
            .flat_map(|key| design.catalogue.cells_for(key, &rewrite));
        let cells = Vec::from_iter(cells);
        if figure.is_none() || (cells.is_empty() && key.starts_with(CHART_KEY)) {
            left.push(Setting { key, value });
            continue;
        }
        written.push(Written {
            key,
            value,
            cells: cells.len(),
        });
        for (cell, text) in cells {
            rewrite.set(cell, text);
        }
    }
    let copies = rewrite.files(path, notes)?;
    let copy =
        read_back(&copies, &tables, path, to, design, games).at(message!("apply-place-copy"))?;
    let rest = design.plain().with(&left, &mut default())?;
    let mut copy = Design::new(design.rules, copy);
    copy.tuning = rest.tuning.clone();
    let copy = copy.with(&left, &mut default())?;
    check_same(&wanted, &copy.catalogue, &written).at(path.display())?;

    Ok(Patched {
        files: copies,
        rest,
        written,
        catalogue: wanted,
    })
}

/// Saves a copy of the catalogue at `path`, which `design` was read from, with the design's figures in it.
pub fn save(
    design: &Design,
    path: &Path,
    to: &Destination,
    games: &Games,
    warnings: &mut Warnings,
) -> Result<Vec<Written>> {
    check_possible(path, to)?;
    let (path, mut notes) = (raw::whole_folder(path).unwrap_or(path), Warnings::default());
    let Patched {
        files: copies,
        rest,
        written,
        catalogue,
    } = patched(design, path, to, games, &mut notes)?;
    let left = rest.settings();
    if files::is_folder(path) {
        to.write_folder(&whole_game(path, copies, &rest, to, games)?)?;
    } else {
        to.write(Kind::Unmarked, &copies[0].1)?;
        export::copy_named_files(&catalogue, to)?;
        if !left.is_empty() {
            let keys = listed(left.iter().map(|setting| setting.key.clone()));
            let fighter = design.rules.schema.fighter_key;
            notes.add(message!(
                "apply-left-in-tuning",
                fighter,
                count = left.len(),
                keys
            ));
        }
    }
    if written.is_empty() && left.is_empty() {
        notes.add(message!("apply-nothing"));
    }
    notes.drain().for_each(|note| warnings.add(note));
    Ok(written)
}

/// Writes each changed constant for which the catalogue at `path` has a cell, and gives it to `wanted` too.
fn write_constants<'a>(
    design: &Design,
    path: &Path,
    to: &Destination,
    wanted: &mut AnyCatalogue,
    rewrite: &mut Rewrite<'a>,
) -> Result<Vec<Written>> {
    let (tuning, defaults) = (&design.tuning, design.defaults());
    let changes = tuning.changes_from(&defaults).into_iter();
    let mut changes =
        BTreeMap::from_iter(changes.map(|(constant, value)| (constant.key, value.to_string())));
    // A copy that might not find a map's file gets the map's rows.
    let is_found = |map: &Path| match files::is_folder(path) {
        true => files::resolved(map).starts_with(files::resolved(path)),
        false => files::is_same(files::folder_of(path), files::folder_of(&to.path)),
    };
    if let Some(map) = tuning.map()
        && map
            .path()
            .is_some_and(|file| changes.contains_key(map::KEY) || !is_found(file))
    {
        changes.insert(map::KEY, map.as_rows().to_string());
    }
    // A formula stays in the tuning with any knob of its own that has no cell.
    let has_no_cell = |key: &&&str| design.catalogue.cell_of_constant(key, rewrite).is_none();
    let new_knobs = changes
        .keys()
        .filter(has_no_cell)
        .filter_map(|key| knobs::name_in(key));
    for user in Vec::from_iter(new_knobs.flat_map(|name| tuning.users_of(name))) {
        changes.remove(user.key);
    }
    let mut written = Vec::new();
    for (key, value) in changes {
        if let Some(cell) = design.catalogue.cell_of_constant(key, rewrite) {
            wanted.keep_constant(key, &value)?;
            rewrite.set(cell, value.clone());
            written.push(Written {
                key: key.to_owned(),
                value,
                cells: 1,
            });
        }
    }
    Ok(written)
}

/// Refuses a destination that no copy of the catalogue at `path` could go to, even if it were forced.
pub fn check_possible(path: &Path, to: &Destination) -> Result<()> {
    let path = raw::whole_folder(path).unwrap_or(path);
    let extension = Destination::new(path).extension();
    if files::is_folder(path) {
        let names = files::all_files(path, &to.path)?;
        to.check_possible_folder(names.into_iter().chain([files::OWN_TUNING.into()]))
    } else if to.extension() != extension {
        Err(message!("apply-other-extension", extension).at(to.path.display()))
    } else {
        to.check_possible()
    }
}

/// Each file of a copy of `folder`: its new `tables`, its other files, and a tuning with `rest`,
/// which has the settings that are in no cell.
pub fn whole_game(
    folder: &Path,
    tables: Vec<(PathBuf, Vec<u8>)>,
    rest: &Design,
    to: &Destination,
    games: &Games,
) -> Result<Vec<(PathBuf, Source)>> {
    let unchanged = |name: PathBuf| (name.clone(), Source::File(folder.join(name)));
    let mut all = BTreeMap::from_iter(
        files::all_files(folder, &to.path)?
            .into_iter()
            .map(unchanged),
    );
    for (path, bytes) in tables {
        all.insert(files::shared_name(&path).into(), Source::Bytes(bytes));
    }
    let own = files::own_tuning(folder).unwrap_or(files::OWN_TUNING.into());
    let own = Path::new(own.file_name().unwrap_or_default());
    let is_needed = all.contains_key(own)
        // A tuning that an earlier copy left there would be opened with this copy.
        || files::exists(&to.path.join(own))
        || !rest.settings().is_empty()
        || !rest.reading.is_default()
        || rest.rules.name != games.rules_for(folder);
    if is_needed {
        let copied = Vec::from_iter(all.keys().map(PathBuf::as_path));
        if let Some(bytes) = tuning_file::for_copy(folder, &copied, rest, to, games)? {
            all.insert(own.into(), Source::Bytes(bytes));
        }
    }
    Ok(all.into_iter().collect())
}

/// The catalogue that the copy will hold, together with any other tables in the folder that it goes to.
fn read_back(
    copies: &[(PathBuf, Vec<u8>)],
    source: &RawTables,
    original: &Path,
    to: &Destination,
    design: &Design,
    games: &Games,
) -> Result<AnyCatalogue> {
    files::try_out(copies, &to.path, files::is_folder(original), |trial| {
        let tables = RawTables::open(trial, &design.reading)?.beside(source);
        design
            .rules
            .schema
            .read_tables(&tables, &to.path, games, &mut default())
    })
}

/// Refuses a copy that lacks one of the `written` figures, or in which any other figure has changed.
fn check_same(wanted: &AnyCatalogue, copy: &AnyCatalogue, written: &[Written]) -> Result<()> {
    let is_lost = |one: &&Written| match wanted.dial(&one.key) {
        Ok(dial) => copy.dial(&one.key) != Ok(dial),
        Err(_) => one.cells == 0,
    };
    let keys = listed(written.iter().filter(is_lost).map(|one| one.key.clone()));
    if !keys.is_empty() {
        bail!("apply-no-place", keys);
    }
    let mut others = Vec::new();
    for (own, copied) in wanted.tables().iter().zip(&copy.tables()) {
        if own.rows.len() != copied.rows.len() {
            bail!("apply-other-rows", table = own.name);
        }
        others.extend(differences(own, copied));
    }
    others.sort();
    others.dedup();
    match others.is_empty() {
        true => Ok(()),
        false => bail!("apply-side-effects", figures = listed(others)),
    }
}

/// Each cell in which the copy differs, as its row's name, its column and its value there.
fn differences(wanted: &Table, copy: &Table) -> Vec<String> {
    let name = wanted.columns.iter().position(|column| *column == "name");
    let mut found = Vec::new();
    for (row, copied) in wanted.rows.iter().zip(&copy.rows) {
        let name = cell(&row[name.unwrap_or_default()]);
        let cells = wanted.columns.iter().zip(row).zip(copied);
        let others = cells.filter(|((_, own), other)| own != other);
        found.extend(others.map(|((column, _), new)| format!("{name} {column} {}", cell(new))));
    }
    found
}

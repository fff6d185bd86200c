//! Reading a game from a file's tables.
//!
//! Any row may name any other, so all the names are gathered before the first row is checked. One bad row
//! then does not make those that name it look bad too.

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use super::{
    Ability, Catalogue, Game, On, Status, Unit, ability,
    cells::Cells,
    columns::{ABILITIES, ITEMS, STATUSES, Schema, UNITS},
    rules::RulesTable,
    stats,
    vocabulary::Vocabulary,
};
use crate::{
    data::{
        RawTables, cell_of, names,
        raw::{ChartShape, NAME, TableRow},
    },
    text::{At, Error, Message, Result, bail, message},
};

const MOST_UNIT_ROWS: usize = 2000;
/// Of `abilities`, and of each of the other tables.
const MOST_ROWS: usize = 10_000;

/// A row of the file, with the cells that have been read from it.
pub struct ReadRow<'a> {
    pub source: TableRow<'a>,
    pub cells: Cells,
    /// What is wrong with the first cell that could not be read.
    fault: Option<Error>,
}

impl<'a> ReadRow<'a> {
    fn of(source: TableRow<'a>, schema: &'static Schema) -> Self {
        let (mut cells, mut fault) = (Cells::new(schema), None);
        for column in schema.columns {
            let mut read = || match column.name {
                "name" => cells.set("name", &source.name(&NAME[..2])?.into(), source.marks()),
                name => match source.checked_entry(&[name])? {
                    Some(entry) => cells.read(name, entry, source.marks()),
                    None if ["hp", "do"].contains(&name) => Err(source.missing(&[name])),
                    None => Ok(()),
                },
            };
            fault = fault.or(read().err());
        }
        Self {
            source,
            cells,
            fault,
        }
    }

    /// Hands the cells to `work`. If either is at fault, the row is noted as a bad one, and gives `false`.
    fn attempt(&self, mut work: impl FnMut(&Cells) -> Result<()>) -> Result<bool> {
        self.source
            .attempt(&mut |_| self.fault.clone().map_or_else(|| work(&self.cells), Err))
    }
}

pub fn catalogue(tables: &RawTables) -> Result<Catalogue> {
    let rows_of = |rows: Vec<_>, schema: &'static Schema, limit| match rows.len() {
        rows if rows > limit => bail!("error-table-too-long", rows, table = schema.name(), limit),
        _ => Ok(Vec::from_iter(
            rows.into_iter().map(|row| ReadRow::of(row, schema)),
        )),
    };
    let other = |schema: &'static Schema| rows_of(tables.table(schema.titles)?, schema, MOST_ROWS);
    let mut units = rows_of(tables.main_table(UNITS.titles)?, &UNITS, MOST_UNIT_ROWS)?;
    let mut abilities = other(&ABILITIES)?;
    let mut statuses = other(&STATUSES)?;
    statuses.extend(other(&ITEMS)?);
    let rules = RulesTable::read(tables)?;
    if !tables.has_table(ABILITIES.titles) {
        bail!("error-no-table", table = ABILITIES.name());
    }
    tables.read_chart(ChartShape::Oblong)?;

    let mut vocabulary = Vocabulary::default();
    let mut with_stats = Vec::from_iter(units.iter_mut().chain(&mut statuses));
    stats::sort_out(&mut with_stats, &rules.tuning.knobs, &mut vocabulary)?;
    let mut reads = BTreeSet::new();
    for row in units.iter_mut().chain(&mut abilities).chain(&mut statuses) {
        row.cells.origin = row.source.origin();
        vocabulary.learn(&row.cells);
        super::note_names(&row.cells, &mut reads);
    }
    let game = Game {
        pools: vocabulary.pools.clone(),
        chart: tables.chart()?,
        folder: tables.folder().map(Into::into),
        ..Game::default()
    };
    let mut catalogue = Catalogue {
        game: game.into(),
        vocabulary: vocabulary.into(),
        reads: reads.into(),
        chart_notes: tables.chart_notes(),
        rules,
    };
    catalogue.check_chart().at(tables.chart_place())?;
    check_stat_columns(units.iter().chain(&statuses), &catalogue)?;
    read_abilities(&abilities, &mut catalogue)?;
    read_each(&statuses, &mut |cells| {
        catalogue.put_status(Status::new(cells.clone())?)
    })?;
    read_each(&units, &mut |cells| {
        catalogue.put_unit(Unit::new(cells.clone())?)
    })?;
    catalogue.check_rules()?;
    catalogue
        .warnings()
        .into_iter()
        .for_each(|warning| tables.warn(warning));
    Ok(catalogue)
}

/// Checks each column that holds a stat, at the first row that fills it.
fn check_stat_columns<'a>(
    rows: impl Iterator<Item = &'a ReadRow<'a>>,
    catalogue: &Catalogue,
) -> Result<()> {
    let (mut seen, read) = (BTreeSet::new(), catalogue.stats_read());
    for row in rows {
        for column in row
            .cells
            .stat_columns()
            .filter(|&column| seen.insert((row.cells.schema.what, column)))
        {
            stats::check_column(row, column, &read, &catalogue.game.pools)
                .at(row.source.table_place())?;
        }
    }
    Ok(())
}

/// Hands each row's cells to `add`. Refuses a name that an earlier row has.
fn read_each(rows: &[ReadRow], add: &mut dyn FnMut(&Cells) -> Result<()>) -> Result<()> {
    let mut places = HashMap::<String, Message>::new();
    for row in rows {
        row.attempt(|cells| {
            match places.insert(names::fold(&cells.name()?), row.source.place()) {
                Some(row) => Err(message!("error-name-twice", row).into()),
                None => add(cells),
            }
        })?;
    }
    Ok(())
}

/// Makes an ability of the rows with each name. One bad row leaves out its whole ability.
fn read_abilities(rows: &[ReadRow], catalogue: &mut Catalogue) -> Result<()> {
    let (mut groups, mut places) = (Vec::<Vec<&ReadRow>>::new(), HashMap::new());
    for row in rows {
        let name = names::fold(&row.cells.text("name").unwrap_or_default());
        let place = *places.entry(name).or_insert(groups.len());
        groups.resize_with(groups.len().max(place + 1), Vec::new);
        groups[place].push(row);
    }
    for group in groups {
        let given = group
            .iter()
            .find(|row| row.cells.has("on"))
            .unwrap_or(&group[0]);
        let on = given.cells.needed_word("on").unwrap_or(On::Cast);
        // If the cell that cannot be read is its `on`, a name in another row could seem out of place.
        let is_readable = group.iter().all(|row| row.fault.is_none());
        let (mut shared, mut is_sound) = (Cells::new(&ABILITIES), true);
        for row in &group {
            is_sound &= row.attempt(|cells| {
                ability::gather(&mut shared, cells)?;
                if let Some(chance) = cell_of(&cells.row, "chance")
                    .as_f64()
                    .filter(|&chance| chance > 1.0)
                {
                    row.source.warn(message!("custom-warning-chance", chance));
                }
                match is_readable {
                    true => {
                        catalogue
                            .vocabulary
                            .check_effect(cells, on, &catalogue.rules.tuning.knobs)
                    }
                    false => Ok(()),
                }
            })?;
        }
        if !is_sound {
            continue;
        }
        let up_to = |last: usize| {
            Ability::new(group[..=last].iter().map(|row| row.cells.clone()).collect())
        };
        match up_to(group.len() - 1) {
            Ok(ability) => Arc::make_mut(&mut catalogue.game)
                .abilities
                .put(ability.into()),
            Err(error) => {
                // The row to mend is the first with which the ability has this fault.
                let places = Vec::from_iter(0..group.len() - 1);
                let place =
                    places.partition_point(|&last| up_to(last).err().as_ref() != Some(&error));
                group[place].attempt(|_| Err(error.clone()))?;
            }
        }
    }
    Ok(())
}

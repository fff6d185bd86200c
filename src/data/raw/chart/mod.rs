//! A catalogue's table of types, in each layout that designers keep one in.

mod direction;

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use self::direction::{Role, hints_at_defenders, reads_as_usual};
use super::{Names, OwnCells, RawTables, TableRow};
use crate::{
    data::{
        Chart, Type,
        chart::{ChartRow, EFFECTS},
        export::Table,
        files::{CHART_TABLE, sections},
        names,
        number::{self, Marks},
    },
    text::{At, Result, bail, message},
};

#[rustfmt::skip]
const ATTACKER: Names = &[
    "attacker", "attack", "attacking", "atacante", "ataque", "InternalName", "type", "tipo", "name",
    "nome", "nombre",
];
const DEFENDER: Names = &[
    "defender",
    "defending",
    "defense",
    "defence",
    "defensor",
    "defesa",
];
#[rustfmt::skip]
const EFFECT: Names = &["effect", "multiplier", "factor", "effectiveness", "efeito", "multiplicador", "efecto"];
const COLOUR: Names = &["colour", "color", "cor"];
/// Lists of attackers in a defender's row, and the effect that each stands for.
const FROM_DEFENDER: [(Names, f64); 3] = [
    (&["weaknesses", "fraquezas", "debilidades"], 2.0),
    (&["resistances", "resistencias"], 0.5),
    (&["immunities", "imunidades", "inmunidades"], 0.0),
];

/// A chart, as far as it has been read.
#[derive(Debug, Default)]
pub struct ReadChart {
    pub chart: Chart,
    /// Whether its layout may leave out a type that is neutral both ways.
    pub may_omit_types: bool,
    /// The types that creatures and moves have.
    pub used: HashSet<Type>,
    /// The user's own cells in each row of a grid.
    pub notes: Vec<OwnCells>,
}

impl RawTables {
    /// Reads the table of types, which the types of all later rows are then found in.
    pub(crate) fn read_chart(&self) -> Result<()> {
        let rows = self.chart_rows()?;
        let any_has = |titles| rows.iter().any(|row| row.has(titles));
        let is_pairs = is_pairs(&rows);
        let mut notes = Vec::new();
        let chart = if is_pairs {
            of_pairs(&rows)?
        } else if FROM_DEFENDER.iter().any(|(titles, _)| any_has(titles)) {
            of_weaknesses(&rows)?
        } else {
            self.chart_of_grid(&rows, &mut notes)?
        };
        *self.reading.chart.borrow_mut() = ReadChart {
            chart,
            may_omit_types: is_pairs,
            used: HashSet::new(),
            notes,
        };
        Ok(())
    }

    /// The chart, once all other rows have been read and have added their types.
    pub(crate) fn chart(&self) -> Result<Chart> {
        let ReadChart {
            chart,
            may_omit_types,
            used,
            ..
        } = &*self.reading.chart.borrow();
        if chart.is_built_in()
            && let Some(name) = self.unread_table_where(looks_like_a_chart)
        {
            bail!("error-unread-chart", name);
        }
        // Any name in a list of pairs declares a type, and so does a slip.
        let types = if *may_omit_types {
            chart.types()
        } else {
            Vec::new()
        };
        for unused in types.iter().filter(|kind| !used.contains(kind)) {
            let is_meant = |kind: &&Type| {
                used.contains(kind) && names::is_slip_for(unused.name(), kind.name())
            };
            if let Some(meant) = types.iter().find(is_meant) {
                bail!(
                    "error-misspelt-type",
                    name = unused.name(),
                    meant = meant.name()
                );
            }
        }
        Ok(chart.clone())
    }

    /// The user's own cells in each row of the chart, if it is a grid.
    pub(crate) fn chart_notes(&self) -> Vec<OwnCells> {
        self.reading.chart.borrow().notes.clone()
    }

    /// The cell of each effect that has one, by its attacker and its defender in `chart`.
    pub(super) fn effect_cells(&self, chart: &Chart) -> HashMap<(Type, Type), &Value> {
        let (rows, mut cells) = (self.chart_rows().unwrap_or_default(), HashMap::new());
        let kind = |name: Result<String>| chart.find(&name.ok()?);
        let is_turned = down_the_side(&rows) == Some(Role::Defender);
        let is_pairs = is_pairs(&rows);
        // A folder's `types.json` is a sheet with no headings, which cannot be written back.
        for row in rows
            .iter()
            .filter(|row| row.has_headings() || self.top().is_some())
        {
            if is_pairs {
                let pair = kind(row.name(ATTACKER)).zip(kind(row.name(DEFENDER)));
                cells.extend(pair.zip(row.get(EFFECT)));
            } else if let Some(own) = kind(attacker(row)) {
                let corner = attacker_cell(row).map(|(heading, _)| heading);
                for (heading, cell) in row
                    .fields()
                    .iter()
                    .filter(|(heading, _)| Some(heading.as_str()) != corner)
                {
                    let pair = |other| {
                        if is_turned {
                            (other, own)
                        } else {
                            (own, other)
                        }
                    };
                    cells.extend(chart.find(heading).map(|other| (pair(other), cell)));
                }
            }
        }
        cells
    }

    /// A plain list of names, which some JSON has, is no table.
    fn chart_rows(&self) -> Result<Vec<TableRow<'_>>> {
        let has_rows = |table: &Value| match table {
            Value::Array(items) => items.iter().any(Value::is_object),
            Value::Object(fields) => fields.values().any(Value::is_object),
            _ => false,
        };
        match self.top().and_then(|top| top.get(CHART_TABLE)) {
            Some(table) if !has_rows(table) => Ok(Vec::new()),
            _ => self.table(CHART_TABLE),
        }
    }

    /// Attackers down the side and defenders across the top, unless its corner says otherwise.
    /// `own` gets the user's own cells of each row.
    fn chart_of_grid(&self, rows: &[TableRow], own: &mut Vec<OwnCells>) -> Result<Chart> {
        let down_the_side = down_the_side(rows);
        let is_label = |heading: &str| {
            [ATTACKER, COLOUR]
                .iter()
                .any(|titles| names::is_among(heading, titles))
        };
        let across = |row: &TableRow| {
            let label = attacker_cell(row).map(|(heading, _)| heading);
            let headings = row.fields().keys().map(String::as_str).filter(|&heading| {
                Some(heading) != label
                    && !is_label(heading)
                    && !heading.is_empty()
                    && !heading.starts_with('#')
            });
            Vec::from_iter(headings.map(str::to_owned))
        };
        // A column with words in it, and no effect.
        let is_notes = |heading: &str| {
            let cells = rows.iter().map(|row| row.field(&[heading], effect));
            let mut filled = cells.filter_map(Result::transpose).peekable();
            filled.peek().is_some() && filled.all(|cell| cell.is_err())
        };
        let mut chart = Chart::default();
        let row_types = declare_each(&mut chart, rows, attacker)?;
        let (mut columns, mut notes) = (HashSet::new(), HashSet::new());
        for (row, &row_type) in rows.iter().zip(&row_types) {
            for heading in across(row) {
                let column = chart
                    .find(&heading)
                    .filter(|&kind| chart.row(kind).is_some());
                let Some(column) = column else {
                    if notes.contains(&heading) || is_notes(&heading) {
                        notes.insert(heading);
                        continue;
                    }
                    let cause = message!("error-chart-missing-row", name = &heading);
                    let known = row_types
                        .iter()
                        .map(|kind| kind.name())
                        .filter(|known| names::is_near(&heading, known));
                    return Err(
                        names::with_suggestions(cause, &heading, known).within(row.table_place())
                    );
                };
                columns.insert(column);
                if let Some(effect) = row.read(|row| row.field(&[&heading], effect))? {
                    match down_the_side {
                        Some(Role::Defender) => chart.set(column, row_type, effect)?,
                        _ => chart.set(row_type, column, effect)?,
                    }
                }
            }
        }
        let notes = Vec::from_iter(notes.iter().map(String::as_str));
        own.extend(rows.iter().map(|row| row.own_cells(&notes)));
        let lacking = rows
            .iter()
            .zip(&row_types)
            .find(|(_, kind)| !columns.contains(*kind));
        match lacking {
            // Names alone say nothing of who beats whom.
            Some(_) if columns.is_empty() => {
                let names_types = |row: &TableRow, heading: &str| {
                    let words = row.words(&[heading]).unwrap_or_default();
                    let mut listed = words.iter().flat_map(|word| word.split(','));
                    listed.any(|name| {
                        chart.find(name.trim()).is_some_and(|kind| {
                            Some(name) != attacker(row).ok().as_deref() && chart.row(kind).is_some()
                        })
                    })
                };
                for row in rows {
                    if let Some(name) = across(row).iter().find(|heading| names_types(row, heading))
                    {
                        return Err(
                            message!("error-chart-unknown-list", name).at(row.table_place())
                        );
                    }
                }
                self.warn(message!("warning-chart-without-effects"));
                Ok(Chart::default())
            }
            // JSON may leave out a defender on which every effect is 1.
            Some((row, kind)) if row.has_headings() => {
                row.read(|_| bail!("error-chart-missing-column", name = kind.name()))
            }
            _ if down_the_side.is_none()
                && let Some(first) = rows.first()
                && (self.is_called_weaknesses()
                    || first.captions().iter().any(hints_at_defenders))
                && !reads_as_usual(&chart) =>
            {
                Err(message!("error-chart-direction").at(first.table_place()))
            }
            _ => Ok(chart),
        }
    }

    /// Such a grid could as well have its defenders down the side.
    fn is_called_weaknesses(&self) -> bool {
        let (titles, _) = FROM_DEFENDER[0];
        self.top().is_some_and(|top| top.has(titles))
            || self
                .contents
                .sheets()
                .iter()
                .any(|sheet| sheet.is_called(titles))
    }
}

/// Whether each row is that of a built-in type, and some row says what it does to another.
fn looks_like_a_chart(rows: &[TableRow]) -> bool {
    let usual = Chart::default();
    let is_type = |name: &str| usual.find(name).is_some();
    let has_effect = |row: &TableRow| {
        let has_defender = row
            .text(DEFENDER)
            .is_ok_and(|name| name.is_some_and(|name| is_type(&name)));
        has_defender || row.fields().keys().any(|heading| is_type(heading))
    };
    rows.iter()
        .all(|row| attacker(row).is_ok_and(|name| is_type(&name)))
        && rows.iter().any(has_effect)
}

/// A grid may have `defender` in its corner, and then has no column of attackers.
fn is_pairs(rows: &[TableRow]) -> bool {
    let any_has = |titles| rows.iter().any(|row| row.has(titles));
    any_has(EFFECT) || (any_has(DEFENDER) && any_has(ATTACKER))
}

/// What a grid's corner says of its rows, if anything.
fn down_the_side(rows: &[TableRow]) -> Option<Role> {
    let first = rows.first().filter(|row| row.has_headings())?;
    Role::down_the_side(attacker_cell(first)?.0)
}

/// Rows of an attacker, a defender and an effect. A row with only an attacker declares that type.
fn of_pairs(rows: &[TableRow]) -> Result<Chart> {
    let (mut chart, mut seen) = (Chart::default(), HashMap::new());
    for row in rows {
        row.read(|row| {
            let attack = declare(&mut chart, &row.name(ATTACKER)?, Some(row))?;
            let (defender, effect) = match (row.text(DEFENDER)?, row.field(EFFECT, effect)?) {
                (None, None) => return Ok(()),
                (None, _) => return Err(row.missing(DEFENDER)),
                (_, None) => return Err(row.missing(EFFECT)),
                (Some(name), Some(effect)) => (declare(&mut chart, &name, None)?, effect),
            };
            if let Some(first) = seen.insert((attack, defender), row.place()) {
                bail!(
                    "error-chart-pair-twice",
                    attacker = attack.name(),
                    defender = defender.name(),
                    row = first
                );
            }
            chart.set(attack, defender, effect)
        })?;
    }
    Ok(chart)
}

/// A row for each defender, which lists what it is weak to, resists and is immune to.
fn of_weaknesses(rows: &[TableRow]) -> Result<Chart> {
    let mut chart = Chart::default();
    // Other sections name a type by its title, or in older files by its `InternalName`.
    let name = |row: &TableRow| match row.fields().get(sections::TITLE) {
        Some(title) if !row.has(&["InternalName"]) => TableRow::as_text(title),
        _ => attacker(row),
    };
    let defenders = declare_each(&mut chart, rows, name)?;
    for (row, defender) in rows.iter().zip(defenders) {
        for (titles, effect) in FROM_DEFENDER {
            let mut set_each = |list: &Value| {
                let words = TableRow::as_words(list)?;
                let mut listed = words
                    .iter()
                    .flat_map(|word| word.split(','))
                    .filter(|name| !name.trim().is_empty());
                listed.try_for_each(|name| chart.set(chart.choose(name.trim())?, defender, effect))
            };
            row.read(|row| row.field(titles, |list, _| set_each(list)))?;
        }
    }
    Ok(chart)
}

/// Adds the type of each row, which must be the only row of its type.
fn declare_each(
    chart: &mut Chart,
    rows: &[TableRow],
    name: impl Fn(&TableRow) -> Result<String>,
) -> Result<Vec<Type>> {
    let mut kinds = Vec::new();
    for row in rows {
        kinds.push(row.read(|row| {
            let kind = declare(chart, &name(row)?, Some(row))?;
            match kinds.iter().position(|&earlier| earlier == kind) {
                Some(first) => bail!(
                    "error-chart-row-twice",
                    name = kind.name(),
                    row = rows[first].place()
                ),
                None => Ok(kind),
            }
        })?);
    }
    Ok(kinds)
}

/// Adds a type, with the colour in its own row.
fn declare(chart: &mut Chart, name: &str, own_row: Option<&TableRow>) -> Result<Type> {
    // An export has the types as its headings.
    let is_reserved = [ATTACKER, DEFENDER, EFFECT, COLOUR, &["none"]]
        .into_iter()
        .chain(FROM_DEFENDER.map(|(titles, _)| titles))
        .any(|titles| names::is_among(name, titles));
    if is_reserved || !name.contains(char::is_alphabetic) {
        bail!("error-type-name", name);
    }
    let known = chart
        .rows()
        .iter()
        .map(|row| row.kind)
        .find(|kind| names::is_same_key(kind.name(), name));
    let kind = known.map_or_else(|| Type::or_own(name), Ok)?;
    let added = chart.add(kind)?;
    if let Some(row) = own_row {
        added.colour = row.field(COLOUR, colour)?.or(added.colour);
    }
    Ok(kind)
}

/// The cell that names a grid's row: the one under a known heading, or else the first.
fn attacker_cell<'a>(row: &TableRow<'a>) -> Option<(&'a str, &'a Value)> {
    let first = || {
        row.fields()
            .iter()
            .next()
            .map(|(heading, cell)| (heading.as_str(), cell))
    };
    row.any_entry(ATTACKER)
        .or_else(first)
        .filter(|_| row.key().is_none())
}

fn attacker(row: &TableRow) -> Result<String> {
    match (row.key(), attacker_cell(row)) {
        (Some(key), _) => TableRow::as_text(&key.into()),
        (None, Some((heading, cell))) if row.has(&[heading]) && cell != "" => {
            TableRow::as_text(cell).at(heading)
        }
        _ => bail!("error-chart-no-attacker"),
    }
}

/// As charts are typed: `2`, `x2`, `2×`, `½`, `1/2` or `50%`.
fn effect(cell: &Value, marks: Marks) -> Result<f64> {
    let text = cell
        .as_str()
        .map(|text| text.trim_matches(['x', 'X', '×', '*', ' ']));
    let number = match (text, text.and_then(|text| text.split_once('/'))) {
        (Some(text), _) if text.starts_with('+') => bail!("error-chart-bonus", text),
        (Some("½"), _) => 0.5,
        (Some("¼"), _) => 0.25,
        (_, Some((above, below))) => match (marks.parse(above), marks.parse(below)) {
            (Ok(above), Ok(below)) => above / below,
            _ => bail!("error-not-a-number", text = TableRow::as_text(cell)?),
        },
        (Some(text @ ""), _) => marks.parse(cell.as_str().unwrap_or(text))?,
        (Some(text), _) => marks.parse(text)?,
        (None, _) => TableRow::as_number(cell, marks)?,
    };
    number::within(number, EFFECTS)
}

fn colour(cell: &Value, _: Marks) -> Result<[u8; 3]> {
    let text = TableRow::as_text(cell)?;
    let Ok(colour) = csscolorparser::parse(&text) else {
        bail!("error-not-a-colour", text)
    };
    let [red, green, blue, _] = colour.to_rgba8();
    Ok([red, green, blue])
}

impl Chart {
    /// As a grid. The built-in chart is only a header, under which a designer can list pairs.
    pub fn table(&self) -> Table {
        if self.is_built_in() {
            return Table::new(CHART_TABLE[0], [ATTACKER[0], DEFENDER[0], EFFECT[0]], []);
        }
        let types = self.types();
        let cells = |row: &ChartRow| {
            let colour = row
                .colour
                .map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
            let effects = types.iter().map(|&defender| json!(row.effect_on(defender)));
            [json!(row.kind), json!(colour)]
                .into_iter()
                .chain(effects)
                .collect()
        };
        let columns = [ATTACKER[0], COLOUR[0]]
            .into_iter()
            .chain(types.iter().map(|kind| kind.name()));
        Table::new(CHART_TABLE[0], columns, self.rows().iter().map(cells))
    }
}

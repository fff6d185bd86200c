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
    text::{At, Message, Result, bail, message},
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

/// What the two sides of a chart's grid list.
#[derive(Clone, Copy, PartialEq)]
pub enum ChartShape {
    /// The same types, so each needs a row and a column.
    Square,
    /// Different things, such as kinds of damage and classes of armour.
    Oblong,
}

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
    pub(crate) fn read_chart(&self, shape: ChartShape) -> Result<()> {
        let rows = self.chart_rows()?;
        let is_pairs = is_pairs(&rows);
        let mut notes = Vec::new();
        let chart = if is_pairs {
            of_pairs(&rows)?
        } else if FROM_DEFENDER.iter().any(|list| any_has(&rows, list.0)) {
            of_weaknesses(&rows)?
        } else {
            self.chart_of_grid(&rows, shape, &mut notes)?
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
        let read = self.reading.chart.borrow();
        if read.chart.is_built_in()
            && let Some(name) = self.unread_table_where(looks_like_a_chart)
        {
            bail!("error-unread-chart", name);
        }
        // Any name in a list of pairs declares a type, and so does a slip.
        if read.may_omit_types {
            let mut types = read.chart.types();
            let unused = Vec::from_iter(types.extract_if(.., |kind| !read.used.contains(kind)));
            for name in unused.into_iter().map(Type::name) {
                let mut used = types.iter().map(|kind| kind.name());
                if let Some(meant) = used.find(|meant| names::is_slip_for(name, meant)) {
                    bail!("error-misspelt-type", name, meant);
                }
            }
        }
        Ok(read.chart.clone())
    }

    /// What errors call the table of types.
    pub(crate) fn chart_place(&self) -> Message {
        let rows = self.chart_rows().unwrap_or_default();
        let in_sheet = rows.first().filter(|row| row.has_headings());
        in_sheet.map_or(CHART_TABLE[0].into(), TableRow::table_place)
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
        let can_be_written = |row: &&TableRow| row.has_headings() || self.top().is_some();
        for row in rows.iter().filter(can_be_written) {
            if is_pairs {
                let pair = kind(row.name(ATTACKER)).zip(kind(row.name(DEFENDER)));
                cells.extend(pair.zip(row.get(EFFECT)));
            } else if let Some(own) = kind(attacker(row)) {
                let corner = attacker_cell(row).map(|(heading, _)| heading);
                let others = row.fields().iter().filter(|(key, _)| corner != Some(key));
                for (heading, cell) in others {
                    let pair = chart.find(heading).map(|other| match is_turned {
                        true => (other, own),
                        false => (own, other),
                    });
                    cells.extend(pair.zip(Some(cell)));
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
    fn chart_of_grid(
        &self,
        rows: &[TableRow],
        shape: ChartShape,
        own: &mut Vec<OwnCells>,
    ) -> Result<Chart> {
        let down_the_side = down_the_side(rows);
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
                if shape == ChartShape::Oblong && !notes.contains(heading) && !is_notes(heading) {
                    declare(&mut chart, heading, None).at(row.table_place())?;
                }
                let Some(column) = declared(&chart, heading) else {
                    if notes.contains(heading) || is_notes(heading) {
                        notes.insert(heading);
                        continue;
                    }
                    let cause = message!("error-chart-missing-row", name = heading);
                    let known = row_types.iter().map(|kind| kind.name());
                    let near = known.filter(|known| names::is_near(heading, known));
                    let error = names::with_suggestions(cause, heading, near);
                    return Err(error.within(row.table_place()));
                };
                columns.insert(column);
                if let Some(effect) = row.read(|row| row.field(&[heading], effect))? {
                    match down_the_side {
                        Some(Role::Defender) => chart.set(column, row_type, effect)?,
                        _ => chart.set(row_type, column, effect)?,
                    }
                }
            }
        }
        let notes = Vec::from_iter(notes);
        own.extend(rows.iter().map(|row| row.own_cells(&notes)));
        let mut each = rows.iter().zip(&row_types);
        match each.find(|(_, kind)| !columns.contains(*kind)) {
            // Names alone say nothing of who beats whom.
            Some(_) if columns.is_empty() => {
                let names_types = |row: &TableRow, heading: &str| {
                    let words = row.words(&[heading]).unwrap_or_default();
                    let mut listed = words.iter().flat_map(|word| word.split(','));
                    listed.any(|name| {
                        declared(&chart, name.trim()).is_some()
                            && Some(name) != attacker(row).ok().as_deref()
                    })
                };
                for row in rows {
                    if let Some(name) = across(row).find(|heading| names_types(row, heading)) {
                        let cause = message!("error-chart-unknown-list", name);
                        return Err(cause.at(row.table_place()));
                    }
                }
                self.warn(message!("warning-chart-without-effects"));
                Ok(Chart::default())
            }
            // JSON may leave out a defender on which every effect is 1.
            Some((row, kind)) if row.has_headings() && shape == ChartShape::Square => {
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
        let mut sheets = self.contents.sheets().iter();
        self.top().is_some_and(|top| top.has(titles)) || sheets.any(|one| one.is_called(titles))
    }
}

/// The type called `name`, if it has a row in the chart.
fn declared(chart: &Chart, name: &str) -> Option<Type> {
    chart.find(name).filter(|&kind| chart.row(kind).is_some())
}

/// The headings in a grid's row that may be types.
fn across<'a>(row: &TableRow<'a>) -> impl Iterator<Item = &'a str> {
    let corner = attacker_cell(row).map(|(heading, _)| heading);
    let is_label = |heading| names::is_among(heading, ATTACKER) || names::is_among(heading, COLOUR);
    let headings = row.fields().keys().map(String::as_str);
    headings.filter(move |&heading| {
        Some(heading) != corner
            && !is_label(heading)
            && !heading.is_empty()
            && !heading.starts_with('#')
    })
}

/// Whether each row is that of a built-in type, and some row says what it does to another.
fn looks_like_a_chart(rows: &[TableRow]) -> bool {
    let is_type = |name: &str| Type::built_in(name).is_some();
    let has_effect = |row: &TableRow| {
        matches!(row.text(DEFENDER), Ok(Some(name)) if is_type(&name))
            || row.fields().keys().any(|heading| is_type(heading))
    };
    rows.iter()
        .all(|row| attacker(row).is_ok_and(|name| is_type(&name)))
        && rows.iter().any(has_effect)
}

fn any_has(rows: &[TableRow], titles: Names) -> bool {
    rows.iter().any(|row| row.has(titles))
}

/// A grid may have `defender` in its corner, and then has no column of attackers.
fn is_pairs(rows: &[TableRow]) -> bool {
    any_has(rows, EFFECT) || (any_has(rows, DEFENDER) && any_has(rows, ATTACKER))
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
            if let Some(row) = seen.insert((attack, defender), row.place()) {
                let [attacker, defender] = [attack, defender].map(Type::name);
                bail!("error-chart-pair-twice", attacker, defender, row);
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
                let listed = words.iter().flat_map(|word| word.split(',')).map(str::trim);
                let mut listed = listed.filter(|name| !name.is_empty());
                listed.try_for_each(|name| chart.set(chart.choose(name)?, defender, effect))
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
    name: fn(&TableRow) -> Result<String>,
) -> Result<Vec<Type>> {
    let mut kinds = Vec::new();
    for row in rows {
        kinds.push(row.read(|row| {
            let kind = declare(chart, &name(row)?, Some(row))?;
            if let Some(first) = kinds.iter().position(|&earlier| earlier == kind) {
                let row = rows[first].place();
                bail!("error-chart-row-twice", name = kind.name(), row);
            }
            Ok(kind)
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
    let mut kinds = chart.rows().iter().map(|row| row.kind);
    let known = kinds.find(|kind| names::is_same_key(kind.name(), name));
    let kind = known.map_or_else(|| Type::or_own(name), Ok)?;
    let added = chart.add(kind)?;
    if let Some(row) = own_row {
        added.colour = row.field(COLOUR, colour)?.or(added.colour);
    }
    Ok(kind)
}

/// The cell that names a grid's row: the one under a known heading, or else the first.
fn attacker_cell<'a>(row: &TableRow<'a>) -> Option<(&'a str, &'a Value)> {
    let first = row.fields().iter().next();
    let first = first.map(|(heading, cell)| (heading.as_str(), cell));
    let found = row.any_entry(ATTACKER).or(first);
    found.filter(|_| row.key().is_none())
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
            let hex = |[red, green, blue]: [u8; 3]| format!("#{red:02x}{green:02x}{blue:02x}");
            let mut cells = vec![json!(row.kind), json!(row.colour.map(hex))];
            cells.extend(types.iter().map(|&defender| json!(row.effect_on(defender))));
            cells
        };
        let defenders = types.iter().map(|kind| kind.name());
        let columns = [ATTACKER[0], COLOUR[0]].into_iter().chain(defenders);
        Table::new(CHART_TABLE[0], columns, self.rows().iter().map(cells))
    }
}

//! Cells as settings name them: `unit.NAME.COLUMN`, `ability.NAME.COLUMN`, `ability.NAME.2.COLUMN` for an
//! ability's second row, `status.NAME.COLUMN`, `item.NAME.COLUMN` and `type.KIND.TAG`.

use std::{ops::RangeInclusive, sync::Arc};

use serde_json::Value;

use super::{
    Ability, Catalogue, Cells, LARGEST, Status, Unit,
    ability::is_shared,
    cells::Parts,
    columns::{ABILITIES, Holds, ITEMS, STATUSES, Schema, TYPES, UNITS},
    vocabulary::Terms,
};
use crate::{
    data::{
        Dial, FigureKey, Figures, GameData, Type,
        chart::EFFECTS,
        files::csv,
        names,
        number::{self, Marks},
        raw::Rewrite,
    },
    text::{Result, bail, to_decimals},
};

pub const TABLES: [&Schema; 4] = [&UNITS, &ABILITIES, &STATUSES, &ITEMS];

/// The cell that a key names.
pub struct Figure<'a> {
    /// All the rows of its record.
    pub rows: &'a [Cells],
    /// The places in `rows` of those that hold it. Several may give a cell that belongs to a whole ability.
    pub places: Vec<usize>,
    pub column: String,
}

impl Figure<'_> {
    fn cells(&self) -> &Cells {
        &self.rows[self.places[0]]
    }

    fn holds(&self) -> Holds {
        self.cells()
            .schema
            .holds(&self.column)
            .unwrap_or(Holds::Text)
    }

    /// What a bare number or a factor such as `x1.1` makes of this cell. Either keeps the cell's form,
    /// so `30` turns a status's `20%` into `30%` and `cone 2` into `cone 30`, and `0.3` turns a chance of `20%` into `30%`.
    pub fn meaning_of(&self, typed: &str) -> Option<String> {
        let text = self.cells().text(&self.column).unwrap_or_default();
        let Parts {
            before,
            formula,
            after,
        } = self.holds().parts(&text)?;
        let is_change = self.holds() == Holds::Change;
        let sign = if is_change && formula.starts_with('+') {
            "+"
        } else {
            ""
        };
        let written = |number: f64| match formula.ends_with('%') && number::parse(formula).is_ok() {
            true => format!("{}%", to_decimals(100.0 * number, 7)),
            false => format!("{sign}{number}"),
        };
        let formula = match (number::parse_factor(typed), number::parse(formula)) {
            (Some(_), _) if formula.is_empty() => return Some(text.clone()),
            (Some(factor), Ok(number)) => written(to_decimals(factor * number, 6)),
            (Some(factor), Err(_)) => format!("({formula}) * {factor}"),
            (None, _) if typed.starts_with('+') => return None,
            (None, _) => written(typed.trim().parse().ok()?),
        };
        Some(match is_change && !before.is_empty() {
            // Without its brackets, it would be taken for a factor when the setting is read again.
            true => format!("x({formula})"),
            false => format!("{before}{formula}{after}"),
        })
    }

    /// The cell's text as a setting takes it.
    fn as_setting(&self) -> String {
        let text = self.cells().text(&self.column).unwrap_or_default();
        number::parse_factor(&text).map_or(text, |factor| format!("x({factor})"))
    }

    /// The number in the cell, unless it holds a formula. An empty cell holds 0, or as a `chance` 1.
    fn number(&self) -> Option<f64> {
        let text = self.cells().text(&self.column).unwrap_or_default();
        match self.holds().parts(&text)?.formula {
            "" => Some((self.column == "chance").into()),
            formula => number::parse(formula).ok(),
        }
    }
}

/// The dial of a number in this column. Only a number that is negative may be turned below 0.
pub fn dial(column: &str, value: f64) -> Dial {
    const LEAST_POSITIVE: f64 = 0.001;
    let range: RangeInclusive<f64> = match column {
        _ if value < 0.0 => -LARGEST..=LARGEST,
        "chance" => 0.0..=value.max(1.0),
        "hp" | "max_hp" | "cooldown" => LEAST_POSITIVE.min(value)..=LARGEST,
        _ => 0.0..=LARGEST,
    };
    Dial {
        is_whole: ["level", "count", "max_stacks"].contains(&column),
        ..Dial::real(value, range)
    }
}

impl Catalogue {
    pub(super) fn key<'a>(key: &'a str) -> Result<FigureKey<'a>> {
        FigureKey::parse(
            key,
            &[
                UNITS.what,
                ABILITIES.what,
                STATUSES.what,
                ITEMS.what,
                TYPES.what,
            ],
        )
    }

    pub(super) fn figure(&self, key: &str) -> Result<Figure<'_>> {
        let FigureKey {
            table,
            name,
            figure,
        } = FigureKey::parse(key, &TABLES.map(|schema| schema.what))?;
        let numbered = name
            .rsplit_once('.')
            .and_then(|(name, row)| Some((name, row.parse::<usize>().ok()?)));
        let (rows, row) = match (
            table,
            numbered.filter(|(name, _)| self.game.abilities.called(name).is_some()),
        ) {
            ("unit", _) => (std::slice::from_ref(&self.game.units.find(name)?.cells), 1),
            ("ability", Some((name, row))) => (&self.game.abilities.find(name)?.rows[..], row),
            ("ability", None) => (&self.game.abilities.find(name)?.rows[..], 1),
            _ => match self
                .game
                .statuses
                .called(name)
                .filter(|status| status.cells.schema.what == table)
            {
                Some(status) => (std::slice::from_ref(&status.cells), 1),
                None => {
                    return Err(names::unknown(table, name, self.handles(table)));
                }
            },
        };
        if !(1..=rows.len()).contains(&row) {
            bail!("custom-error-no-such-row", row, count = rows.len());
        }
        let column = self.column(rows[0].schema, figure)?;
        let is_of_all = table == ABILITIES.what && is_shared(&column);
        let mut places =
            Vec::from_iter((0..rows.len()).filter(|&place| is_of_all && rows[place].has(&column)));
        places.extend(places.is_empty().then_some(row - 1));
        Ok(Figure {
            rows,
            places,
            column,
        })
    }

    /// The chart's kind of damage and tag that a key names.
    pub(super) fn types_in(&self, key: &FigureKey) -> Result<[Type; 2]> {
        let words = &self.vocabulary;
        let find = |what, name: &str, known: &Terms| match self.game.type_called(name) {
            Some(kind) => Ok(kind),
            None if known.has(name) => Type::or_own(name),
            None => Err(names::unknown(what, name, known.iter())),
        };
        Ok([
            find("kind of damage", key.name, &words.damage_kinds)?,
            find("tag", key.figure, &words.unit_tags)?,
        ])
    }

    pub(super) fn set(&mut self, text: &str, value: &str) -> Result<()> {
        let key = Self::key(text)?;
        if key.table == TYPES.what {
            let [kind, tag] = self.types_in(&key)?;
            return Arc::make_mut(&mut self.game)
                .chart
                .set(kind, tag, number::parse(value)?);
        }
        let figure = self.figure(text)?;
        let factor = value
            .strip_prefix("x(")
            .and_then(|rest| number::parse(rest.strip_suffix(')')?).ok());
        let value = Value::from(
            factor.map_or(value.to_owned(), |factor| match factor < 0.0 {
                true => value.to_owned(),
                false => format!("x{factor}"),
            }),
        );
        let mut rows = figure.rows.to_vec();
        for &place in &figure.places {
            rows[place].set(&figure.column, &value, Marks::Usual)?;
        }
        let changed = rows[figure.places[0]].clone();
        self.learn(&changed);
        match key.table {
            "unit" => self.put_unit(Unit::new(changed)?),
            "ability" => self.put_ability(Ability::new(rows)?),
            _ => self.put_status(Status::new(changed)?),
        }
    }

    /// A cell's dial. That of a unit's stat stands at the stat's value, even if a formula gives it.
    pub(super) fn dial_of(&self, text: &str) -> Result<Dial> {
        let key = Self::key(text)?;
        if key.table == TYPES.what {
            self.types_in(&key)?;
            return Ok(Dial::real(
                self.game.effect(key.name, &[key.figure.to_owned()]),
                EFFECTS,
            ));
        }
        let figure = self.figure(text)?;
        let worked_out = || {
            let unit = self
                .game
                .units
                .called(key.name)
                .filter(|_| figure.holds() == Holds::Stat)?;
            unit.stats_under(&self.rules.tuning.knobs, None)
                .ok()?
                .get(&figure.column)
                .copied()
        };
        match figure.number().or_else(worked_out) {
            Some(value) => Ok(dial(&figure.column, value)),
            None => bail!("error-figure-not-numeric", figure = figure.as_setting()),
        }
    }

    /// The filled cells of a unit, and of each row that it can bring into a fight.
    pub(super) fn figures_of(&self, name: &str) -> Result<Vec<Figures>> {
        let unit = self.game.units.find(name)?;
        let needed = self.game.needed_by([&**unit].into_iter())?;
        let abilities = needed
            .abilities
            .iter()
            .rev()
            .map(|ability| &ability.rows[..]);
        let statuses = needed
            .statuses
            .iter()
            .map(|status| std::slice::from_ref(&status.cells));
        let records = [std::slice::from_ref(&unit.cells)]
            .into_iter()
            .chain(abilities)
            .chain(statuses)
            .chain(
                needed
                    .units
                    .iter()
                    .map(|summon| std::slice::from_ref(&summon.cells)),
            );
        let of_row = |(rows, place): (&[Cells], usize)| {
            let (cells, name) = (&rows[place], rows[0].text("name").unwrap_or_default());
            let value = |column: &String| {
                (
                    names::interned(column),
                    Figure {
                        rows,
                        places: vec![place],
                        column: column.clone(),
                    }
                    .as_setting(),
                )
            };
            let [title, prefix] = match place + 1 {
                1 => [name.clone(), names::slug(&name)],
                row => [
                    format!("{name} ({row})"),
                    format!("{}.{row}", names::slug(&name)),
                ],
            };
            let values = cells
                .row
                .keys()
                .filter(|column| *column != "name")
                .map(value)
                .collect();
            Figures {
                title,
                prefix: format!("{}.{prefix}", cells.schema.what),
                values,
            }
        };
        Ok(records
            .flat_map(|rows| (0..rows.len()).map(move |place| (rows, place)))
            .map(of_row)
            .collect())
    }

    /// The cells of the game's own file that hold a figure, each with its value in this catalogue.
    pub(super) fn cells_in<'a>(
        &self,
        key: &FigureKey,
        file: &Rewrite<'a>,
    ) -> Option<Vec<(&'a Value, String)>> {
        if key.table == TYPES.what {
            let [kind, tag] = self.types_in(key).ok()?;
            let effect = self.game.chart.effect(kind, &[tag]);
            return Some(vec![(
                file.effect(&self.game.chart, kind, tag)?,
                effect.to_string(),
            )]);
        }
        let figure = self.figure(&key.of(key.name)).ok()?;
        let cell = |&place: &usize| {
            let cells = &figure.rows[place];
            let row = file.row(cells.schema.titles, &cells.origin.address)?;
            let new = csv::cell(&cells.to_write(&figure.column));
            Some((row.any_entry(&[&figure.column])?.1, new))
        };
        figure.places.iter().map(cell).collect()
    }
}

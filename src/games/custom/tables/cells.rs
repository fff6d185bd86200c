//! One row's cells as the designer wrote them, and how each kind of cell is read.

use serde_json::Value;

use super::{
    columns::{ABILITIES, Holds, ITEMS, Schema},
    effect::Shape,
    unit::Rule,
};
use crate::{
    data::{
        Row, Word, cell_of,
        files::csv,
        names,
        number::{self, Marks},
        raw::{Origin, TableRow},
    },
    games::custom::formulas::CELL_INPUTS,
    sim::Formula,
    text::{At, Result, bail, message, to_decimals},
};

/// The cells of a row that the rules read. They are all that a setting changes and that an export
/// or a replay keeps: a record is made from them again.
#[derive(Clone, Debug)]
pub struct Cells {
    pub schema: &'static Schema,
    /// Each filled cell, as a number or as text, under its column's name in lower case.
    pub row: Row,
    pub origin: Origin,
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.row == other.row
    }
}

/// A cell that holds a formula, in three parts: `cone 3` is `cone `, `3` and nothing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts<'a> {
    pub before: &'a str,
    pub formula: &'a str,
    pub after: &'a str,
}

impl Holds {
    /// Finds the formula in a cell of this kind, if it has one.
    pub fn parts(self, cell: &str) -> Option<Parts<'_>> {
        let (start, end) = match self {
            Self::Text | Self::List | Self::Word(_) => return None,
            Self::Rule if names::is_among(cell, &Rule::WORDS) => return None,
            Self::Number | Self::Stat | Self::Rule => (0, cell.len()),
            Self::Price => (0, cell.rfind(' ').unwrap_or(cell.len())),
            Self::Area => {
                let word = cell.split(' ').next().unwrap_or_default();
                let is_shape =
                    word.chars().all(char::is_alphabetic) && names::is_among(word, Shape::WORDS);
                (
                    if is_shape {
                        cell.len().min(word.len() + 1)
                    } else {
                        0
                    },
                    cell.len(),
                )
            }
            Self::Change => {
                let starts_number = |rest: &&str| {
                    rest.trim_start()
                        .starts_with(|next: char| next.is_ascii_digit() || ".(".contains(next))
                };
                match cell
                    .strip_prefix(['x', 'X', '×', '*'])
                    .filter(starts_number)
                {
                    Some(rest) => (cell.len() - rest.len(), cell.len()),
                    None => (0, cell.strip_suffix('%').unwrap_or(cell).len()),
                }
            }
        };
        Some(Parts {
            before: &cell[..start],
            formula: &cell[start..end],
            after: &cell[end..],
        })
    }

    /// A file's cell in the one form that the rules read, or `None` if it says nothing. `marks` are the
    /// file's decimal marks.
    pub fn tidy(self, cell: &Value, marks: Marks) -> Result<Option<Value>> {
        let text = match (self, cell) {
            (_, Value::Null) => return Ok(None),
            (_, Value::String(text)) if matches!(text.trim(), "" | "-" | "–" | "—") => {
                return Ok(None);
            }
            (Self::List, _) => {
                let words = TableRow::as_words(cell)?;
                let words = words.iter().flat_map(|word| word.split(',')).map(str::trim);
                Vec::from_iter(words.filter(|word| !word.is_empty())).join("/")
            }
            (Self::Text, _) => TableRow::as_text(cell)?,
            (Self::Word(known), _) => {
                known[names::choose("value", &TableRow::as_text(cell)?, known)?].to_owned()
            }
            (_, Value::String(text)) => {
                let text = Vec::from_iter(text.split_whitespace())
                    .join(" ")
                    .replace('−', "-");
                let in_brackets = text
                    .strip_prefix('(')
                    .and_then(|rest| rest.strip_suffix(')'));
                if let Some(number) = in_brackets
                    .filter(|inner| !inner.starts_with('-') && marks.parse(inner).is_ok())
                {
                    bail!("custom-error-number-in-brackets", number);
                }
                match self.parts(&text) {
                    _ if text.eq_ignore_ascii_case("none") => return Ok(None),
                    // A spreadsheet saves a tick box so.
                    _ if text.eq_ignore_ascii_case("true") => "1".to_owned(),
                    _ if text.eq_ignore_ascii_case("false") => "0".to_owned(),
                    Some(Parts {
                        before,
                        formula,
                        after,
                    }) => [before, &with_points(formula, marks)?, after].concat(),
                    None => text.to_lowercase(),
                }
            }
            (_, Value::Bool(holds)) => u8::from(*holds).to_string(),
            _ => TableRow::as_number(cell, marks)?.to_string(),
        };
        let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
        Ok(match number {
            // The sign of `+5` tells a change that adds from one that keeps the cell's kind.
            Some(number)
                if self.parts(&text).is_some()
                    && !(self == Self::Change && text.starts_with('+')) =>
            {
                Some(number::shortest(number))
            }
            _ => (!text.is_empty()).then(|| text.into()),
        })
    }
}

/// A number or a formula with decimal points, whichever mark it was written with.
fn with_points(text: &str, marks: Marks) -> Result<String> {
    match marks.parse(text) {
        Ok(share) if text.ends_with('%') => {
            return Ok(format!("{}%", to_decimals(100.0 * share, 7)));
        }
        Ok(number) => {
            return Ok(format!(
                "{}{number}",
                if text.starts_with('+') { "+" } else { "" }
            ));
        }
        Err(error) if error.is("error-ambiguous-number") => return Err(error),
        Err(_) => {}
    }
    let is_digit = |letter: char| letter.is_ascii_digit();
    let commas = text.match_indices(',').map(|(at, _)| at);
    let commas = Vec::from_iter(
        commas.filter(|&at| text[..at].ends_with(is_digit) && text[at + 1..].starts_with(is_digit)),
    );
    if commas.is_empty() {
        return Ok(text.to_owned());
    }
    // A comma between digits is a decimal mark, or else it parts the values of a function.
    let [as_decimals, as_values] = [".", ", "].map(|mark| {
        let mut text = text.to_owned();
        commas
            .iter()
            .rev()
            .for_each(|&at| text.replace_range(at..=at, mark));
        text
    });
    let may_be_thousands = commas.iter().any(|&at| {
        text[at + 1..]
            .chars()
            .take_while(|&next| is_digit(next))
            .count()
            == 3
    });
    let has_decimal_commas = matches!(marks, Marks::Comma | Marks::UsualInBrazil);
    let is_valid = |text: &str| Formula::parse(text, CELL_INPUTS).is_ok();
    match (
        is_valid(&as_decimals) && (has_decimal_commas || !may_be_thousands),
        is_valid(&as_values),
    ) {
        (true, false) => Ok(as_decimals),
        (true, true) if text.contains(';') => Ok(as_decimals),
        // Where some values are parted by a comma and a space, a comma alone may well be a decimal mark.
        (true, true) if text.contains(", ") || !matches!(marks, Marks::Point | Marks::Usual) => {
            bail!("custom-error-ambiguous-comma", text, as_decimals, as_values)
        }
        _ => Ok(as_values),
    }
}

impl Cells {
    pub fn new(schema: &'static Schema) -> Self {
        Self {
            schema,
            row: Row::new(),
            origin: Origin::default(),
        }
    }

    /// The cells of a row that Duelyard has saved, as in a replay.
    pub fn of_saved(schema: &'static Schema, row: &Row) -> Result<Self> {
        let mut cells = Self::new(schema);
        row.iter()
            .try_for_each(|(column, cell)| cells.set(column, cell, Marks::Point).at(column))?;
        Ok(cells)
    }

    /// Puts a value from a file or a setting into a cell. An empty one clears the cell.
    pub fn set(&mut self, column: &str, value: &Value, marks: Marks) -> Result<()> {
        let Some(holds) = self.schema.holds(column) else {
            return Err(names::unknown(
                "column",
                column,
                self.schema.columns.iter().map(|known| known.name),
            ));
        };
        match holds.tidy(value, marks)? {
            Some(cell) => self.row.insert(column.to_owned(), cell),
            None => self.row.shift_remove(column),
        };
        Ok(())
    }

    /// Puts in a cell of a file. Under a heading such as `chance (%)`, a bare number is a percentage.
    pub fn read(
        &mut self,
        column: &str,
        (heading, cell): (&str, &Value),
        marks: Marks,
    ) -> Result<()> {
        let takes_percentages =
            || column == "chance" || self.schema.holds(column) == Some(Holds::Change);
        let is_bare = || TableRow::as_number(cell, marks).is_ok() && !csv::cell(cell).contains('%');
        match heading.contains('%') && takes_percentages() && is_bare() {
            true => self.set(column, &format!("{}%", csv::cell(cell)).into(), marks),
            false => self.set(column, cell, marks),
        }
        .at(heading)
    }

    /// A cell as it is written into a file. `x1.125` becomes `x1.1250`, which no reader takes for thousands.
    pub fn to_write(&self, column: &str) -> Value {
        let cell = cell_of(&self.row, column);
        match cell
            .as_str()
            .and_then(|text| self.schema.holds(column)?.parts(text))
        {
            Some(Parts {
                before,
                formula,
                after,
            }) if Marks::Unknown
                .parse(formula)
                .is_err_and(|error| error.is("error-ambiguous-number")) =>
            {
                let (digits, sign) = formula.split_at(formula.trim_end_matches('%').len());
                format!("{before}{digits}0{sign}{after}").into()
            }
            _ => cell.clone(),
        }
    }

    /// A cell as it is written under a heading such as `chance (%)`, where a bare number would be a percentage.
    #[cfg(feature = "window")]
    pub fn to_write_under_percent(&self, column: &str) -> String {
        let text = csv::cell(&self.to_write(column));
        match text.parse::<f64>() {
            Ok(chance) if column == "chance" => format!("{}%", to_decimals(100.0 * chance, 7)),
            Ok(number) if self.schema.holds(column) == Some(Holds::Change) => {
                format!("{number} * 1")
            }
            _ => text,
        }
    }

    pub fn has(&self, column: &str) -> bool {
        self.row.contains_key(column)
    }

    /// A cell's text or, if it is empty, its column's default.
    pub fn text(&self, column: &str) -> Option<String> {
        let default =
            || Some(self.schema.column(column)?.default).filter(|default| !default.is_empty());
        self.row
            .get(column)
            .map(csv::cell)
            .or_else(|| default().map(String::from))
    }

    /// Whether the cell says anything that its column's default does not.
    pub fn is_given(&self, column: &str) -> bool {
        self.has(column)
            && self.text(column).as_deref() != self.schema.column(column).map(|known| known.default)
    }

    /// The text of a cell that must be filled.
    pub fn needed(&self, column: &str) -> Result<String> {
        self.text(column)
            .ok_or_else(|| message!("error-empty-cell").at(column))
    }

    pub fn name(&self) -> Result<String> {
        let name = self.needed("name")?;
        let is_listed = [ABILITIES.what, ITEMS.what].contains(&self.schema.what);
        if names::fold(&name).is_empty() {
            bail!("error-name-has-no-letter");
        } else if let Some(sign) = name
            .chars()
            .find(|letter| is_listed && "/;|,".contains(*letter))
        {
            return Err(message!("custom-error-sign-in-name", sign = sign.to_string()).at("name"));
        }
        Ok(name)
    }

    /// The names in a cell that joins them with `/`.
    pub fn list(&self, column: &str) -> Vec<String> {
        self.text(column)
            .iter()
            .flat_map(|text| text.split('/'))
            .map(String::from)
            .collect()
    }

    pub fn word<W: Word>(&self, column: &str) -> Result<Option<W>> {
        self.text(column)
            .map(|text| W::parse(&text).at(column))
            .transpose()
    }

    /// The word in a cell that must be filled, or that has a default.
    pub fn needed_word<W: Word>(&self, column: &str) -> Result<W> {
        W::parse(&self.needed(column)?).at(column)
    }

    /// The formula in a cell, with the words or signs before and after it. It is empty if there is none.
    pub fn formula_between(&self, column: &str) -> Result<(String, Formula, String)> {
        let text = self.text(column).unwrap_or_default();
        let parts = self
            .schema
            .holds(column)
            .and_then(|holds| holds.parts(&text));
        let Some(Parts {
            before,
            formula,
            after,
        }) = parts
        else {
            return Ok(Default::default());
        };
        let formula = Formula::parse(formula, CELL_INPUTS).at(column)?;
        Ok((before.trim().to_owned(), formula, after.trim().to_owned()))
    }

    /// The formula in a cell. It is empty if there is none.
    pub fn formula(&self, column: &str) -> Result<Formula> {
        Ok(self.formula_between(column)?.1)
    }

    /// The column and the formula of each filled cell that is more than a number.
    pub fn formulas(&self) -> impl Iterator<Item = Result<(&str, Formula)>> {
        let texts = self.row.iter().filter(|(_, cell)| !cell.is_number());
        texts.map(|(column, _)| Ok((column.as_str(), self.formula(column)?)))
    }

    /// The filled columns that are stats, or changes to stats.
    pub fn stat_columns(&self) -> impl Iterator<Item = &str> {
        let is_stat =
            |column: &&str| matches!(self.schema.holds(column), Some(Holds::Stat | Holds::Change));
        self.row.keys().map(String::as_str).filter(is_stat)
    }

    /// Refuses a value in any of these columns, which the rules would ignore. `setting` is the cell that
    /// makes them do so, such as `do = heal`.
    pub fn refuse_any(&self, columns: &[&str], setting: [&str; 2]) -> Result<()> {
        match columns.iter().find(|column| self.is_given(column)) {
            Some(ignored) => Err(message!(
                "custom-error-ignored",
                column = setting[0],
                value = setting[1]
            )
            .at(ignored)),
            None => Ok(()),
        }
    }
}

//! The value of a simple formula: arithmetic, sums, means, extremes and rounding.

use serde_json::Value;

use super::formula::Token;
use crate::data::files::workbook::{as_shown, grid::Area};

/// As deep as Excel nests functions.
const MOST_DEPTH: u32 = 64;

/// Gives the cells of a sheet's area that hold something, or `None` if they are not to be had.
pub type CellsOf<'a> = dyn Fn(usize, &Area) -> Option<Vec<&'a Value>> + 'a;

/// `None` for a formula with anything else in it, and for one that gives an error.
pub fn value<'a>(tokens: &[Token], cells_of: &CellsOf<'a>) -> Option<f64> {
    let mut reader = Reader {
        rest: tokens,
        cells_of,
        depth: 0,
    };
    let value = reader.expression(0)?;
    (reader.rest.is_empty() && value.is_finite()).then_some(value)
}

struct Reader<'r, 'a> {
    rest: &'r [Token],
    cells_of: &'r CellsOf<'a>,
    depth: u32,
}

impl Reader<'_, '_> {
    fn take(&mut self, symbol: char) -> bool {
        let rest = self.rest.strip_prefix(&[Token::Symbol(symbol)]);
        self.rest = rest.unwrap_or(self.rest);
        rest.is_some()
    }

    /// Goes on for as long as the operators bind more tightly than `loosest`.
    fn expression(&mut self, loosest: u8) -> Option<f64> {
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MOST_DEPTH)?;
        let mut value = self.operand()?;
        while let [Token::Symbol(operator), rest @ ..] = self.rest {
            let (binding, apply): (u8, fn(f64, f64) -> f64) = match operator {
                '+' => (1, |a, b| a + b),
                '-' => (1, |a, b| a - b),
                '*' => (2, |a, b| a * b),
                '/' => (2, |a, b| a / b),
                '^' => (3, libm::pow),
                _ => break,
            };
            if binding <= loosest {
                break;
            }
            self.rest = rest;
            value = apply(value, self.expression(binding)?);
        }
        self.depth -= 1;
        value.is_finite().then_some(value)
    }

    fn operand(&mut self) -> Option<f64> {
        let token;
        (token, self.rest) = self.rest.split_first()?;
        match token {
            Token::Number(number) => Some(*number),
            // In a spreadsheet a sign binds more tightly than a power.
            Token::Symbol('-') => Some(-self.expression(3)?),
            Token::Symbol('+') => self.expression(3),
            Token::Symbol('(') => self.expression(0).filter(|_| self.take(')')),
            Token::Cells(sheet, area) if area.is_one_cell() => {
                let cells = (self.cells_of)(*sheet, area)?;
                cells.first().map_or(Some(0.0), |cell| cell.as_f64())
            }
            Token::Function(name) => function(name, &self.arguments()?),
            _ => None,
        }
    }

    /// Up to the closing bracket. Text among a reference's cells is passed over, as `SUM` does.
    fn arguments(&mut self) -> Option<Vec<f64>> {
        let mut numbers = Vec::new();
        loop {
            if let [Token::Cells(sheet, area), Token::Symbol(',' | ')'), ..] = self.rest {
                let cells = (self.cells_of)(*sheet, area)?;
                for cell in cells.iter().filter(|cell| !cell.is_string()) {
                    numbers.push(cell.as_f64()?);
                }
                self.rest = &self.rest[1..];
            } else {
                numbers.push(self.expression(0)?);
            }
            if !self.take(',') {
                return self.take(')').then_some(numbers);
            }
        }
    }
}

fn function(name: &str, numbers: &[f64]) -> Option<f64> {
    let all = || numbers.iter().copied();
    let rounded = |number: f64, digits: f64, round: fn(f64) -> f64| {
        let scale = libm::pow(10.0, digits.trunc());
        round(as_shown(number.abs() * scale)).copysign(number) / scale
    };
    Some(match (name, numbers) {
        ("SUM", _) => all().sum(),
        ("AVERAGE", _) => all().sum::<f64>() / numbers.len() as f64,
        ("MIN", _) => all().reduce(f64::min)?,
        ("MAX", _) => all().reduce(f64::max)?,
        ("ABS", [number]) => number.abs(),
        ("INT", [number]) => as_shown(*number).floor(),
        ("ROUND", &[number, digits]) => rounded(number, digits, f64::round),
        ("ROUNDUP", &[number, digits]) => rounded(number, digits, f64::ceil),
        ("ROUNDDOWN", &[number, digits]) => rounded(number, digits, f64::floor),
        _ => return None,
    })
}

//! A spreadsheet's formula as tokens, which show the cells that it reads.

use itertools::Itertools;

use crate::data::files::workbook::grid::{Area, parse_cell_name};

/// Functions that read cells which the formula does not name.
const ROVING: [&str; 2] = ["INDIRECT", "OFFSET"];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(f64),
    /// Cells of the sheet at this place in the workbook.
    Cells(usize, Area),
    /// Its name in capitals. Its `(` is part of it.
    Function(String),
    /// An operator or a bracket. Arguments are parted by `,` in both kinds of workbook.
    Symbol(char),
    /// Text or a truth value.
    Constant,
    /// Something that may read any cell, such as a table's column.
    Unknown,
}

/// What a formula's words may name.
pub struct Scope<'a> {
    pub sheets: &'a [String],
    /// Each name that the workbook defines, and what it stands for.
    pub names: &'a [(String, String)],
}

impl Scope<'_> {
    /// `formula` is on the sheet at `sheet`, and is written as in an `.xlsx` or as in an `.ods`.
    pub fn tokens(&self, formula: &str, sheet: usize) -> Vec<Token> {
        let mut rest = formula.strip_prefix("of:").unwrap_or(formula);
        rest = rest.strip_prefix('=').unwrap_or(rest).trim_start();
        let mut tokens = Vec::new();
        while let Some(first) = rest.chars().next() {
            let (token, length) = match first {
                '"' => (
                    Token::Constant,
                    rest[1..].find('"').map_or(rest.len(), |at| at + 2),
                ),
                '[' => {
                    let end = rest.find(']').unwrap_or(rest.len());
                    let cells = self.cells(&rest[1..end], '.', sheet);
                    // Excel's brackets hold a table's column or another workbook, with no dot first.
                    let cells = cells.filter(|_| rest[..end].contains('.'));
                    (cells.unwrap_or(Token::Unknown), rest.len().min(end + 1))
                }
                '+' | '-' | '*' | '/' | '^' | '%' | '&' | '=' | '<' | '>' | '(' | ')' | '{'
                | '}' | ',' => (Token::Symbol(first), 1),
                ';' => (Token::Symbol(','), 1),
                _ => match word(rest) {
                    "" => (Token::Unknown, first.len_utf8()),
                    name if rest[name.len()..].starts_with('(') => (function(name), name.len() + 1),
                    word => (self.meaning(word, sheet), word.len()),
                },
            };
            tokens.push(token);
            rest = rest[length..].trim_start();
        }
        tokens
    }

    fn meaning(&self, word: &str, sheet: usize) -> Token {
        let number = word.parse().ok().filter(|number: &f64| number.is_finite());
        if let Some(number) = number {
            return Token::Number(number);
        } else if ["TRUE", "FALSE"].contains(&word) {
            return Token::Constant;
        }
        let defined = || {
            let is_it = |(name, _): &&(String, _)| name.eq_ignore_ascii_case(word);
            // A name may mean something else on each sheet, or without `$` in each cell.
            let (_, cells) = self.names.iter().filter(is_it).exactly_one().ok()?;
            let is_fixed = cells.matches('$').count() >= 2 * cells.split(':').count();
            let read = |joint| self.cells(cells, joint, sheet);
            read('!').or_else(|| read('.')).filter(|_| is_fixed)
        };
        let cells = self.cells(word, '!', sheet);
        cells.or_else(defined).unwrap_or(Token::Unknown)
    }

    /// `B2`, `B2:C3`, `B:C` or `2:3`. Either corner may follow a sheet's name and a `joint`.
    fn cells(&self, text: &str, joint: char, own_sheet: usize) -> Option<Token> {
        let corner = |text: &str, usual_sheet| {
            let (name, cell) = text.rsplit_once(joint).unwrap_or(("", text));
            let name = name.trim_start_matches('$');
            let quoted = name
                .strip_prefix('\'')
                .and_then(|name| name.strip_suffix('\''));
            let name = quoted.unwrap_or(name).replace("''", "'").to_lowercase();
            let is_it = |own: &String| own.to_lowercase() == name;
            let sheet = match name.as_str() {
                "" => usual_sheet,
                _ => self.sheets.iter().position(is_it)?,
            };
            Some((sheet, parse_cell_name(cell)?))
        };
        let (from, to) = text.split_once(':').unwrap_or((text, text));
        let (sheet, from) = corner(from, own_sheet)?;
        let (_, to) = corner(to, sheet).filter(|(other, _)| *other == sheet)?;
        let area = match (from, to) {
            ((Some(top), Some(left)), (Some(bottom), Some(right))) => {
                ((top, left), (bottom, right))
            }
            _ if !text.contains(':') => return None,
            ((None, Some(left)), (None, Some(right))) => ((0, left), (u32::MAX, right)),
            ((Some(top), None), (Some(bottom), None)) => ((top, 0), (bottom, u32::MAX)),
            _ => return None,
        };
        Some(Token::Cells(sheet, Area::between(area.0, area.1)))
    }
}

fn function(name: &str) -> Token {
    let name = name.to_uppercase();
    // In `A1:INDEX(…)` the cells in between are read too.
    if ROVING.contains(&name.as_str()) || name.contains(':') {
        Token::Unknown
    } else {
        Token::Function(name)
    }
}

/// The number, name or reference that `text` starts with, such as `'My moves'!$A$1:B2`.
fn word(text: &str) -> &str {
    let mut is_quoted = false;
    let end = text.find(|letter: char| {
        is_quoted ^= letter == '\'';
        !(is_quoted || letter.is_alphanumeric() || "'_.$:!".contains(letter))
    });
    &text[..end.unwrap_or(text.len())]
}

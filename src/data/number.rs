//! Numbers and switches as people type them, checked against their range.

use std::ops::RangeInclusive;

use serde_json::Value;

use crate::text::{Result, bail, to_decimals};

pub fn parse(text: &str) -> Result<f64> {
    let percent = text.trim().strip_suffix('%');
    let percent = percent.and_then(|percent| percent.trim().parse::<f64>().ok());
    if let Some(percent) = percent.filter(|percent| percent.is_finite()) {
        return Ok(to_decimals(percent.clamp(-1e15, 1e15) / 100.0, 9));
    }
    let with_point = || text.replacen(',', ".", 1).trim().parse::<f64>();
    match text.trim().parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ if with_point().is_ok_and(f64::is_finite) => {
            bail!("error-number-with-comma", text)
        }
        _ => bail!("error-not-a-number", text),
    }
}

/// The number in `x1.1`, `×1.1` or `*1.1`, if the text is written so.
pub fn parse_factor(text: &str) -> Option<f64> {
    parse(text.trim().strip_prefix(['x', 'X', '×', '*'])?).ok()
}

pub fn parse_whole(text: &str, range: RangeInclusive<u32>) -> Result<u32> {
    check_no_percent(text)?;
    whole(parse(text)?, range)
}

/// Where a whole number is due, `100%` would be read as 1.
pub fn check_no_percent(text: &str) -> Result<()> {
    let digits = text.trim().strip_suffix('%');
    if digits.is_some_and(|digits| parse(digits).is_ok()) {
        bail!("error-percent-as-whole", text);
    }
    Ok(())
}

pub fn parse_switch(text: &str) -> Result<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" | "sim" | "verdadeiro" => Ok(true),
        "false" | "off" | "no" | "0" | "não" | "nao" | "falso" => Ok(false),
        _ => bail!("error-not-a-switch", text),
    }
}

#[inline]
pub fn within(number: f64, range: RangeInclusive<f64>) -> Result<f64> {
    if !range.contains(&number) {
        let (low, high) = range.into_inner();
        // Plain notation would spell out every digit of 1e308.
        let shown = if number.abs() < 1e15 {
            format!("{number}")
        } else {
            format!("{number:e}")
        };
        bail!("error-out-of-range", shown, low, high);
    }
    Ok(number)
}

#[inline]
pub fn whole(number: f64, range: RangeInclusive<u32>) -> Result<u32> {
    within(number, f64::from(*range.start())..=f64::from(*range.end()))?;
    if number.fract() != 0.0 {
        bail!("error-not-whole", number);
    }
    Ok(number as u32)
}

/// The same as [`whole`], for a number that may be negative.
pub fn signed(number: f64, range: RangeInclusive<i32>) -> Result<i32> {
    within(number, f64::from(*range.start())..=f64::from(*range.end()))?;
    whole(number.abs(), 0..=u32::MAX).map(|_| number as i32)
}

/// 248.0 as 248, which a spreadsheet would make of it anyway.
pub fn shortest(number: f64) -> Value {
    if number.fract() == 0.0 && number.abs() < 1e15 {
        (number as i64).into()
    } else {
        number.into()
    }
}

/// Rounds half up, as the games do. Negative numbers give 0 and huge ones saturate.
#[inline]
pub fn round(number: f64) -> u32 {
    (number + 0.5) as u32
}

/// Which of `.` and `,` a file puts before decimals. The other may part thousands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Marks {
    /// A point is decimal, as in any program; a comma could be either.
    #[default]
    Usual,
    /// The other way round.
    UsualInBrazil,
    Point,
    Comma,
    /// Nothing in the file tells.
    Unknown,
}

impl Marks {
    /// Judges a table by the numbers in it that can be read only one way.
    pub fn judge<'a>(cells: impl Iterator<Item = &'a str>, has_commas_between: bool) -> Self {
        let (mut has_point, mut has_comma) = (false, false);
        for cell in cells.filter(|cell| cell.contains(['.', ','])) {
            let point = reading(cell, '.', ',').is_some();
            let comma = reading(cell, ',', '.').is_some();
            has_point |= point && !comma;
            has_comma |= comma && !point;
        }
        match (has_point, has_comma) {
            (true, false) => Self::Point,
            (false, true) => Self::Comma,
            (false, false) if has_commas_between => Self::Usual,
            _ => Self::Unknown,
        }
    }

    pub fn parse(self, text: &str) -> Result<f64> {
        match (reading(text, '.', ','), reading(text, ',', '.'), self) {
            (Some(point), Some(comma), _) if point == comma => Ok(point),
            (Some(number), None, _)
            | (None, Some(number), _)
            | (Some(number), _, Self::Point)
            | (_, Some(number), Self::Comma) => Ok(number),
            (Some(number), _, Self::Usual) if !text.contains(',') => Ok(number),
            (_, Some(number), Self::UsualInBrazil) if !text.contains('.') => Ok(number),
            (Some(point), Some(comma), _) => bail!("error-ambiguous-number", text, point, comma),
            (None, None, _) => bail!("error-not-a-number", text),
        }
    }
}

/// The number that `text` is, if `decimal` comes before decimals and `group` between thousands.
fn reading(text: &str, decimal: char, group: char) -> Option<f64> {
    let (whole, rest) = text.split_at(text.find(decimal).unwrap_or(text.len()));
    let parts = [group, ' ', '\u{A0}', '\u{202F}'];
    let whole = whole.trim().trim_end_matches('%').trim_end();
    let mut groups = whole.trim_start_matches(['-', '+']).split(parts);
    let first = groups.next()?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && groups.all(|group| group.len() == 3);
    if rest.contains(group) || (whole.contains(parts) && !is_grouped) {
        return None;
    }
    parse(&text.replace(parts, "").replace(decimal, ".")).ok()
}

/// A number that the lab can turn: where it stands, and how far it may go.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    pub value: f64,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
}

impl Dial {
    #[inline]
    pub fn whole(value: u32, range: RangeInclusive<u32>) -> Self {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        Self {
            value: value.into(),
            range,
            is_whole: true,
        }
    }

    pub fn signed(value: i32, range: RangeInclusive<i32>) -> Self {
        Self {
            value: value.into(),
            range: f64::from(*range.start())..=f64::from(*range.end()),
            is_whole: true,
        }
    }

    pub fn real(value: f64, range: RangeInclusive<f64>) -> Self {
        Self {
            value,
            range,
            is_whole: false,
        }
    }

    /// The nearest value that it can take. Adding 0 turns -0 into 0.
    pub fn nearest(&self, value: f64) -> f64 {
        to_decimals(value, if self.is_whole { 0 } else { 6 })
            .clamp(*self.range.start(), *self.range.end())
            + 0.0
    }
}

/// `factor` if it applies, or else 1, which changes no product.
#[inline]
pub fn factor_if(applies: bool, factor: f64) -> f64 {
    if applies { factor } else { 1.0 }
}

//! Numbers and switches as people type them, checked against their range.

use std::ops::RangeInclusive;

use crate::error::{Result, bail};

pub fn parse(text: &str) -> Result<f64> {
    if let Some(percent) = text
        .trim()
        .strip_suffix('%')
        .and_then(|percent| percent.trim().parse::<f64>().ok())
        .filter(|percent| percent.is_finite())
    {
        return Ok(to_decimals(percent.clamp(-1e15, 1e15) / 100.0, 9));
    }
    match text.trim().parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ if text
            .replacen(',', ".", 1)
            .trim()
            .parse::<f64>()
            .is_ok_and(f64::is_finite) =>
        {
            bail!("\"{text}\" is not a number; write decimals with a point, and no other commas")
        }
        _ => bail!("\"{text}\" is not a number"),
    }
}

pub fn parse_whole(text: &str, range: RangeInclusive<u32>) -> Result<u32> {
    whole(parse(text)?, range)
}

pub fn parse_switch(text: &str) -> Result<bool> {
    match text.trim().to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => bail!("\"{text}\" is neither true nor false"),
    }
}

pub fn within(number: f64, range: RangeInclusive<f64>) -> Result<f64> {
    if !range.contains(&number) {
        let (low, high) = range.into_inner();
        // Plain notation would spell out every digit of 1e308.
        let shown = if number.abs() < 1e15 {
            format!("{number}")
        } else {
            format!("{number:e}")
        };
        bail!("{shown} is out of range: it must be from {low} to {high}");
    }
    Ok(number)
}

pub fn whole(number: f64, range: RangeInclusive<u32>) -> Result<u32> {
    within(number, f64::from(*range.start())..=f64::from(*range.end()))?;
    if number.fract() != 0.0 {
        bail!("{number} is not a whole number");
    }
    Ok(number as u32)
}

/// Rounds half up, as the games do. Negative numbers give 0 and huge ones saturate.
pub fn round(number: f64) -> u32 {
    (number + 0.5) as u32
}

/// `number` cut to a few decimals, for a table or a log.
pub fn to_decimals(number: f64, decimals: u32) -> f64 {
    let scale = f64::from(10_u32.pow(decimals));
    (number * scale).round() / scale
}

/// A number that the lab can turn: where it stands, and how far it may go.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    pub value: f64,
    pub range: RangeInclusive<f64>,
    pub is_whole: bool,
}

impl Dial {
    pub fn whole(value: u32, range: RangeInclusive<u32>) -> Self {
        let range = f64::from(*range.start())..=f64::from(*range.end());
        Self {
            value: value.into(),
            range,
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

    /// The nearest value that it can take.
    pub fn nearest(&self, value: f64) -> f64 {
        to_decimals(value, if self.is_whole { 0 } else { 6 })
            .clamp(*self.range.start(), *self.range.end())
    }
}

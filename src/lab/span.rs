//! A key with a range of values, for a sweep or a search.

use std::str::FromStr;

use itertools::Itertools;

use super::Subject;
use crate::{
    data::{Dial, FigureKey, number},
    sim::{Design, Setting, knobs},
    text::{At, Error, Result, bail, message},
};

/// A key and its range, written `KEY=FROM..TO`. A bare `KEY` leaves the range to the key's dial.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub key: String,
    pub ends: Option<[f64; 2]>,
    /// Whether the values multiply a figure, as in `species.*.base_hp=x0.5..x2`.
    pub is_factor: bool,
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Ok(Setting { key, value }) = text.parse() else {
            return Ok(Self {
                key: text.trim().to_lowercase(),
                ends: None,
                is_factor: false,
            });
        };
        let Some((from, to)) = value.split_once("..") else {
            bail!("lab-bad-span", text);
        };
        let factors = [from, to].map(number::parse_factor);
        let end = |place: usize| {
            factors[place].map_or_else(|| number::parse([from, to][place]).at(&key), Ok)
        };
        let ends = [end(0)?, end(1)?];
        Ok(Self {
            key,
            ends: Some(ends),
            is_factor: factors.iter().any(Option::is_some),
        })
    }
}

impl Span {
    pub fn setting(&self, value: f64) -> Setting {
        let times = if self.is_factor { "x" } else { "" };
        Setting::new(&self.key, format!("{times}{value}"))
    }

    /// The key's dial, kept to the span's ends.
    pub fn dial(&self, design: &Design, subject: &Subject) -> Result<Dial> {
        let mut dial = design.dial(&self.key, subject.pairing())?;
        if self.is_factor {
            if FigureKey::split(&self.key).is_none() {
                return Err(message!("lab-factor-of-constant", key = &self.key)
                    .worded_for(design.rules.name)
                    .into());
            }
            dial = Dial::real(1.0, 0.0..=100.0);
        }
        let Some([from, to]) = self.ends else {
            return Ok(dial);
        };
        for end in [from, to] {
            // A knob's dial is only a guess at its range.
            if knobs::name_in(&self.key).is_none() {
                number::within(end, dial.range.clone()).at(&self.key)?;
            }
            if dial.is_whole {
                number::whole(end.abs(), 0..=u32::MAX).at(&self.key)?;
            }
        }
        dial.range = from.min(to)..=from.max(to);
        Ok(dial)
    }
}

/// Adds to an error the values that a sweep or a search was trying when it met it.
pub fn when_trying(settings: &[Setting], error: Error) -> Error {
    if settings.is_empty() || error.is_about_effort() {
        return error;
    }
    error.within(message!(
        "lab-place-values",
        settings = settings.iter().join(" ")
    ))
}

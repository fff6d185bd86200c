//! A key with a range of values, for a sweep or a search.

use std::str::FromStr;

use itertools::Itertools;

use super::Subject;
use crate::{
    data::{Dial, FigureKey, number},
    sim::{Design, Setting, knobs},
    text::{self, At, Error, Result, bail, message},
};

/// A key with no range of its own stays within this factor of its value. Beyond that the search
/// finds cures that no designer wants, such as a game in which nobody attacks.
const USUAL_REACH: f64 = 3.0;
/// A dial that reaches this far has no natural end.
const BOUNDLESS: f64 = 1e9;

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
        let factors = || Dial::real(1.0, 0.0..=100.0);
        let mut dial = match design.dial(&self.key, subject.pairing()) {
            Ok(dial) => dial,
            Err(error) if !design.can_multiply_formula(&self.key) => return Err(error),
            Err(_) if self.is_factor => factors(),
            Err(error) => {
                return Err(error.with_notes([message!("lab-advice-factor", key = &self.key)]));
            }
        };
        if self.is_factor {
            if FigureKey::split(&self.key).is_none() {
                return Err(message!("lab-factor-of-constant", key = &self.key)
                    .worded_for(design.rules.name)
                    .into());
            }
            dial = factors();
        }
        let is_knob = knobs::name_in(&self.key).is_some();
        let Some([from, to]) = self.ends else {
            return match dial.value {
                _ if dial.is_whole || is_knob || *dial.range.end() < BOUNDLESS => Ok(dial),
                value @ ..=0.0 => bail!("lab-needs-range", key = &self.key, value),
                _ => Ok(within_reach(dial)),
            };
        };
        for end in [from, to] {
            // A knob's dial is only a guess at its range.
            if !is_knob {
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

/// Narrows a dial to [`USUAL_REACH`] around its value. No factor moves 0, so a dial at 0 keeps its range.
pub fn within_reach(dial: Dial) -> Dial {
    if dial.value <= 0.0 {
        return dial;
    }
    let magnitude = libm::floor(libm::log10(dial.value)).clamp(-4.0, 2.0);
    let decimals = if dial.is_whole { 0.0 } else { 2.0 - magnitude };
    let end = |factor: f64| dial.nearest(text::to_decimals(factor * dial.value, decimals as u32));
    Dial {
        range: end(1.0 / USUAL_REACH)..=end(USUAL_REACH).max(dial.nearest(dial.value)),
        ..dial
    }
}

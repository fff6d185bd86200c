//! The range of win rates that a patch aims for.

use serde::Serialize;

use crate::{
    data::number,
    sim::Scoring,
    text::{Result, bail},
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Band {
    pub low: f64,
    pub high: f64,
}

impl Band {
    /// Parses `0.45..0.55` or `45%..55%`, or on the score's own scale `45..55`, or `450..550` for ratings.
    pub fn parse(text: &str, scoring: Scoring) -> Result<Self> {
        let Some((low, high)) = text.split_once("..") else {
            bail!("patch-bad-band", text);
        };
        let end = |text: &str| {
            let number = number::within(number::parse(text)?, 0.0..=scoring.scale())?;
            let is_scaled = number > 1.0 && !text.contains('%');
            let scale = if is_scaled { scoring.scale() } else { 1.0 };
            number::within(number / scale, 0.0..=1.0)
        };
        match (end(low)?, end(high)?) {
            (low, high) if low < high => Ok(Self { low, high }),
            _ => bail!("patch-bad-band", text),
        }
    }

    pub fn holds(self, rate: f64) -> bool {
        (self.low..=self.high).contains(&rate)
    }

    /// How far `rate` is outside the band, or 0 if it is inside.
    pub fn miss(self, rate: f64) -> f64 {
        (rate - rate.clamp(self.low, self.high)).abs()
    }

    /// The band narrowed by `margin` at each end, but to no less than a fifth of its width.
    pub fn narrowed(self, margin: f64) -> Self {
        let margin = margin.min(0.4 * (self.high - self.low));
        Self {
            low: self.low + margin,
            high: self.high - margin,
        }
    }
}

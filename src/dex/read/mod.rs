//! Reads a catalogue, whose shape is told from its fields: raw first, then checked.

mod creatures;
mod routes;

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Deserializer, de};

use super::{Grounds, Species, number};
use crate::{
    error::{At, Result, bail},
    files,
};

pub fn catalogue(text: &str) -> Result<(Vec<Species>, Grounds)> {
    #[derive(Deserialize)]
    struct Shape {
        creatures: Option<de::IgnoredAny>,
        regions: Option<de::IgnoredAny>,
    }
    let shape: Option<Shape> = text
        .trim_start()
        .starts_with('{')
        .then(|| files::parse_json(text))
        .transpose()?;
    let (species, grounds) = match shape {
        Some(Shape {
            creatures: None,
            regions: Some(_),
        }) => routes::read(text)?,
        _ => creatures::read(text)?,
    };
    if species.is_empty() {
        bail!("it holds no creatures");
    }
    Ok((species, grounds))
}

/// Any number, so that its range can be checked with the creature's name at hand.
#[derive(Clone, Copy)]
struct Figure(f64);

impl Figure {
    fn whole(self, field: &str, range: RangeInclusive<u32>) -> Result<u32> {
        number::whole(self.0, range).at(field)
    }

    /// A sum of money or of experience.
    fn amount(self, field: &str) -> Result<f64> {
        number::within(self.0, 0.0..=1e12).at(field)
    }

    /// Level 0 is how these files say that there is none.
    fn level(self, field: &str) -> Result<Option<u32>> {
        Ok(Some(self.whole(field, 0..=*super::LEVELS.end())?).filter(|&level| level > 0))
    }
}

impl<'de> Deserialize<'de> for Figure {
    fn deserialize<D: Deserializer<'de>>(reader: D) -> Result<Self, D::Error> {
        struct Number;
        impl de::Visitor<'_> for Number {
            type Value = Figure;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a number")
            }

            fn visit_f64<E>(self, number: f64) -> Result<Figure, E> {
                Ok(Figure(number))
            }

            fn visit_u64<E>(self, number: u64) -> Result<Figure, E> {
                Ok(Figure(number as f64))
            }

            fn visit_i64<E>(self, number: i64) -> Result<Figure, E> {
                Ok(Figure(number as f64))
            }
        }
        reader.deserialize_any(Number)
    }
}

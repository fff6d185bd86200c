//! The level and the IVs that PvPoke gives a species in each league.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    fighter::check_level,
    stats::{Ivs, MOST_IV},
};
use crate::{data::raw::TableRow, sim::prelude::*};

/// A catalogue writes it as `cp1500 43 4 15 13`: the league, the level, and Atk, Def and HP.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct DefaultIvs {
    /// `cp1500`, or `cp1500l40` for a level cap of 40.
    pub league: String,
    pub level: f64,
    pub ivs: Ivs,
}

impl DefaultIvs {
    fn parse(text: &str) -> Result<Self> {
        let [league, level, atk, def, hp] = Vec::from_iter(text.split_whitespace())[..] else {
            bail!("go-error-default-ivs", text);
        };
        let iv = |text| number::parse_whole(text, 0..=MOST_IV);
        Ok(Self {
            league: league.to_lowercase(),
            level: check_level(number::parse(level)?)?,
            ivs: [iv(atk)?, iv(def)?, iv(hp)?],
        })
    }
}

impl TryFrom<String> for DefaultIvs {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::parse(&text).at("default_ivs")
    }
}

impl From<DefaultIvs> for String {
    fn from(
        DefaultIvs {
            league,
            level,
            ivs: [atk, def, hp],
        }: DefaultIvs,
    ) -> Self {
        format!("{league} {level} {atk} {def} {hp}")
    }
}

/// A cell as a list of them. The game master has an object, with a list of numbers for each league.
pub fn read(cell: &Value) -> Result<Value> {
    let Value::Object(leagues) = cell else {
        return Ok(TableRow::as_words(cell)?.into());
    };
    let text = |(league, numbers): (&String, &Value)| {
        let mut text = league.clone();
        numbers
            .as_array()
            .into_iter()
            .flatten()
            .for_each(|number| _ = write!(text, " {number}"));
        text
    };
    Ok(leagues.iter().map(text).collect())
}

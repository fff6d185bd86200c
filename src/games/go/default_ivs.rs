//! The level and the IVs that PvPoke gives a species in each league.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    fighter::check_level,
    stats::{Ivs, MOST_IV},
};
use crate::{
    data::{number, raw::TableRow},
    text::{At, Error, Result, bail},
};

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
    fn new(league: &str, numbers: impl Iterator<Item = Result<f64>>) -> Result<Self> {
        let [level, atk, def, hp] = numbers.collect::<Result<Vec<_>>>()?[..] else {
            bail!("go-error-default-ivs");
        };
        let iv = |iv| number::whole(iv, 0..=MOST_IV);
        Ok(Self {
            league: league.to_ascii_lowercase(),
            level: check_level(level)?,
            ivs: [iv(atk)?, iv(def)?, iv(hp)?],
        })
    }

    /// The game master has an object, with a list of numbers for each league.
    pub fn of_game_master(leagues: &TableRow) -> Result<Vec<Self>> {
        let read = |(league, numbers): (&String, &Value)| {
            let numbers = numbers.as_array().into_iter().flatten();
            let numbers = numbers.map(|number| TableRow::as_number(number, leagues.marks()));
            Self::new(league, numbers).map_err(|error| error.at(league))
        };
        leagues.fields().iter().map(read).collect()
    }
}

impl TryFrom<String> for DefaultIvs {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let mut words = text.split_whitespace();
        Self::new(words.next().unwrap_or_default(), words.map(number::parse))
            .at(format_args!("default_ivs: {text}"))
    }
}

impl From<DefaultIvs> for String {
    fn from(one: DefaultIvs) -> Self {
        let [atk, def, hp] = one.ivs;
        format!("{} {} {atk} {def} {hp}", one.league, one.level)
    }
}

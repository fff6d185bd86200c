//! The level and the IVs that PvPoke gives a species in each league.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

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

impl TryFrom<String> for DefaultIvs {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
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

/// Checks a cell of them. The game master has an object, with a list of numbers for each league.
pub fn read(cell: &Value) -> Result<Value> {
    let texts = match cell {
        Value::Object(leagues) => {
            let text = |(league, numbers): (&String, &Value)| {
                let numbers = numbers.as_array().into_iter().flatten();
                numbers.fold(league.clone(), |text, number| format!("{text} {number}"))
            };
            leagues.iter().map(text).collect()
        }
        other => TableRow::as_words(other)?,
    };
    let checked = texts
        .iter()
        .try_for_each(|text| DefaultIvs::try_from(text.clone()).map(drop));
    checked.map(|()| json!(texts))
}

//! Reads a file in the shape of PokeWG's `creatures.json`: raw first, then checked.

use std::{collections::HashMap, fmt, ops::RangeInclusive};

use serde::{Deserialize, Deserializer, de};
use serde_json::Value;

use super::{
    Move, Species, number,
    species::{BASE_STATS, COOLDOWNS_MS, LEARN_LEVELS, POWERS},
};
use crate::{
    error::{At, Result, bail},
    files,
};

#[derive(Deserialize)]
#[serde(expecting = "a list of creatures, or an object with a \"creatures\" list")]
struct RawFile {
    creatures: Vec<RawSpecies>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a creature")]
struct RawSpecies {
    #[serde(alias = "id")]
    poke_id: Figure,
    name: String,
    type1: String,
    type2: Option<String>,
    base_hp: Figure,
    base_atk: Figure,
    base_def: Figure,
    base_sp_atk: Figure,
    base_sp_def: Figure,
    base_speed: Figure,
    attacks: Option<Vec<RawMove>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a move")]
struct RawMove {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    category: String,
    /// Must be there, though a status move's may be null.
    #[serde(deserialize_with = "Option::deserialize")]
    power: Option<Figure>,
    cooldown_ms: Option<Figure>,
    learn_level: Option<Figure>,
    /// The sister game names the disc here; others write `true`.
    #[serde(default)]
    tm: Value,
    aoe: Option<bool>,
}

/// Any number, so that its range can be checked with the creature's name at hand.
#[derive(Clone, Copy)]
struct Figure(f64);

impl Figure {
    fn whole(self, field: &str, range: RangeInclusive<u32>) -> Result<u32> {
        number::whole(self.0, range).at(field)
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

pub fn species(text: &str) -> Result<Vec<Species>> {
    let (list, raw) = if text.trim_start().starts_with('[') {
        ("", files::parse_json(text)?)
    } else {
        ("creatures", files::parse_json::<RawFile>(text)?.creatures)
    };
    if raw.is_empty() {
        bail!("it holds no creatures");
    }
    let mut rows_by_id = HashMap::new();
    let check = |(row, raw): (usize, &RawSpecies)| {
        let checked = raw
            .check()
            .and_then(|species| match rows_by_id.insert(species.id, row) {
                Some(first) => bail!("pokeId: {} is also the id of {list}[{first}]", species.id),
                None => Ok(species),
            });
        checked.at(format_args!("{list}[{row}] ({})", raw.name))
    };
    raw.iter().enumerate().map(check).collect()
}

impl RawSpecies {
    fn check(&self) -> Result<Species> {
        let mut types = vec![self.type1.parse().at("type1")?];
        if let Some(second) = self
            .type2
            .as_deref()
            .filter(|second| !second.trim().is_empty())
        {
            types.push(second.parse().at("type2")?);
            types.dedup();
        }
        let base = [
            self.base_hp.whole("baseHp", BASE_STATS)?,
            self.base_atk.whole("baseAtk", BASE_STATS)?,
            self.base_def.whole("baseDef", BASE_STATS)?,
            self.base_sp_atk.whole("baseSpAtk", BASE_STATS)?,
            self.base_sp_def.whole("baseSpDef", BASE_STATS)?,
            self.base_speed.whole("baseSpeed", BASE_STATS)?,
        ];
        let moves = self.attacks.iter().flatten().enumerate();
        let moves = moves.map(|(row, raw)| {
            raw.check()
                .at(format_args!("attacks[{row}] ({})", raw.name))
        });
        let species = Species {
            id: self.poke_id.whole("pokeId", 0..=u32::MAX)?,
            name: self.name.trim().to_owned(),
            types,
            base: base.into(),
            moves: moves.collect::<Result<_>>()?,
        };
        species.check()?;
        Ok(species)
    }
}

impl RawMove {
    fn check(&self) -> Result<Move> {
        let power = self
            .power
            .map_or(Ok(0), |power| power.whole("power", POWERS))?;
        Ok(Move {
            name: self.name.trim().to_owned(),
            kind: self.kind.parse().at("type")?,
            category: self.category.parse().at("category")?,
            power,
            cooldown_ms: match self.cooldown_ms {
                Some(cooldown) => cooldown.whole("cooldownMs", COOLDOWNS_MS)?,
                None => Move::usual_cooldown_ms(power),
            },
            learn_level: match self.learn_level {
                Some(level) => level.whole("learnLevel", LEARN_LEVELS)?,
                None => 1,
            },
            tm: match &self.tm {
                Value::Null => false,
                Value::Bool(tm) => *tm,
                Value::String(disc) => number::parse_switch(disc).unwrap_or(!disc.is_empty()),
                Value::Number(disc) => disc.as_f64() != Some(0.0),
                other => bail!("tm: expected true, false or a disc's name, found {other}"),
            },
            aoe: self.aoe.unwrap_or(false),
        })
    }
}

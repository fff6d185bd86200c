//! The shape of PokeWG's `creatures.json`, with its sister game's items and hunts.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::Figure;
use crate::{
    dex::{
        Grounds, Move, Species, Spot,
        grounds::{CERTAIN, Loot},
        names, number,
        species::{BASE_STATS, COOLDOWNS_MS, LEARN_LEVELS, POWERS, check_name},
    },
    error::{At, Result, bail},
    files,
};

#[derive(Deserialize)]
#[serde(expecting = "a list of creatures, or an object with a \"creatures\" list")]
struct RawFile {
    creatures: Vec<RawSpecies>,
    items: Option<Vec<RawItem>>,
    hunts: Option<Vec<RawHunt>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an item")]
struct RawItem {
    name: String,
    npc_price: Option<Figure>,
}

/// A place on the map, called after its creature.
#[derive(Deserialize)]
#[serde(expecting = "a hunt")]
struct RawHunt {
    name: String,
    level: Figure,
    area: Option<String>,
    looktype: Option<Value>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "a drop")]
struct RawLoot {
    name: String,
    chance: Figure,
    min_count: Option<Figure>,
    max_count: Option<Figure>,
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
    hunt_level: Option<Figure>,
    experience: Option<Figure>,
    loot: Option<Vec<RawLoot>>,
    area: Option<String>,
    /// Which picture the game shows.
    looktype: Option<Value>,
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

pub fn read(text: &str) -> Result<(Vec<Species>, Grounds)> {
    let (list, file) = if text.trim_start().starts_with('[') {
        (
            "",
            RawFile {
                creatures: files::parse_json(text)?,
                items: None,
                hunts: None,
            },
        )
    } else {
        ("creatures", files::parse_json(text)?)
    };
    let (mut rows_by_id, mut grounds) = (HashMap::new(), Grounds::default());
    let mut check = |row: usize, raw: &RawSpecies| {
        let species = raw.check()?;
        if let Some(first) = rows_by_id.insert(species.id, row) {
            bail!("pokeId: {} is also the id of {list}[{first}]", species.id);
        }
        raw.add_rewards(species.id, &mut grounds).map(|()| species)
    };
    let species = file
        .creatures
        .iter()
        .enumerate()
        .map(|(row, raw)| check(row, raw).at(format_args!("{list}[{row}] ({})", raw.name)));
    let species: Vec<Species> = species.collect::<Result<_>>()?;

    for (row, RawItem { name, npc_price }) in file.items.iter().flatten().enumerate() {
        if let Some(price) = npc_price {
            grounds.prices.insert(
                names::fold(name),
                price
                    .amount("npcPrice")
                    .at(format_args!("items[{row}] ({name})"))?,
            );
        }
    }
    let mut namesakes: HashMap<String, Vec<usize>> = HashMap::new();
    for (row, one) in species.iter().enumerate() {
        namesakes
            .entry(names::fold(&one.name))
            .or_default()
            .push(row);
    }
    for (row, hunt) in file.hunts.iter().flatten().enumerate() {
        let level = hunt
            .check()
            .at(format_args!("hunts[{row}] ({})", hunt.name))?;
        let found = hunt.creature(namesakes.get(&names::fold(&hunt.name)), &file.creatures);
        match found.filter(|_| level.is_some()) {
            Some(found) => grounds.mapped.push(Spot {
                species: species[found].id,
                level,
                region: hunt.area.clone(),
            }),
            None => grounds.vacant.push(hunt.name.clone()),
        }
    }
    Ok((species, grounds))
}

impl RawHunt {
    /// Gives its level.
    fn check(&self) -> Result<Option<u32>> {
        check_name(&self.name)?;
        self.area.as_deref().map_or(Ok(()), check_name).at("area")?;
        self.level.level("level")
    }

    /// Of namesakes, the one of its area. A name that nobody has, such as "Nidoranfe", goes by
    /// the picture.
    fn creature(&self, namesakes: Option<&Vec<usize>>, creatures: &[RawSpecies]) -> Option<usize> {
        let Some(rows) = namesakes else {
            return creatures
                .iter()
                .position(|one| one.looktype.is_some() && one.looktype == self.looktype);
        };
        let of_area =
            |area: &Option<String>| rows.iter().find(|&&row| creatures[row].area == *area);
        of_area(&self.area)
            .or(of_area(&None))
            .or(rows.first())
            .copied()
    }
}

impl RawLoot {
    fn check(&self) -> Result<Loot> {
        check_name(&self.name)?;
        let least = self
            .min_count
            .map_or(Ok(1.0), |count| count.amount("minCount"))?;
        let most = self
            .max_count
            .map_or(Ok(least), |count| count.amount("maxCount"))?;
        if most < least {
            bail!("minCount ({least}) must not be above maxCount ({most})");
        }
        let chance = number::within(self.chance.0, 0.0..=CERTAIN).at("chance")?;
        Ok(Loot {
            item: self.name.clone(),
            chance,
            count: [least, most],
        })
    }
}

impl RawSpecies {
    fn add_rewards(&self, id: u32, grounds: &mut Grounds) -> Result<()> {
        if let Some(experience) = self.experience {
            grounds
                .experience
                .insert(id, experience.amount("experience")?);
        }
        if let Some(loot) = &self.loot {
            let loot = loot
                .iter()
                .enumerate()
                .map(|(row, raw)| raw.check().at(format_args!("loot[{row}] ({})", raw.name)));
            grounds.loot.insert(id, loot.collect::<Result<_>>()?);
        }
        Ok(())
    }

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
            hunt_level: self
                .hunt_level
                .map_or(Ok(None), |level| level.level("huntLevel"))?,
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

//! The shape of PokeWG's hunt routes: regions, their places, and each place's creature.

use std::collections::HashMap;

use serde::Deserialize;

use super::Figure;
use crate::{
    dex::{
        Grounds, Move, Species, Spot,
        species::{BASE_STATS, LEARN_LEVELS, POWERS, check_name},
    },
    error::{At, Result, bail},
    files,
};

/// The learn level that marks a TM.
const TAUGHT: u32 = 1000;

#[derive(Deserialize)]
struct RawFile {
    regions: Vec<RawRegion>,
}

#[derive(Deserialize)]
#[serde(expecting = "a region")]
struct RawRegion {
    region: String,
    entries: Vec<RawEntry>,
}

#[derive(Deserialize)]
#[serde(expecting = "a place")]
struct RawEntry {
    name: String,
    level: Figure,
    pokemon: Option<RawSpecies>,
}

#[derive(Deserialize)]
#[serde(expecting = "a creature")]
struct RawSpecies {
    id: Figure,
    types: Vec<String>,
    stats: [Figure; 6],
    attacks: Vec<RawMove>,
}

/// Name, type, category, power and learn level.
#[derive(Deserialize)]
#[serde(expecting = "a move as [name, type, category, power, learn level]")]
struct RawMove(String, String, String, Figure, Figure);

/// A species has the level of its first place.
pub fn read(text: &str) -> Result<(Vec<Species>, Grounds)> {
    let (mut species, mut grounds) = (Vec::<Species>::new(), Grounds::default());
    let mut rows_by_id = HashMap::new();
    let mut add = |region: &str, entry: &RawEntry| {
        check_name(&entry.name)?;
        let Some(raw) = &entry.pokemon else {
            grounds.vacant.push(entry.name.clone());
            return Ok(());
        };
        let (one, level) = (
            raw.check(&entry.name).at("pokemon")?,
            entry.level.level("level")?,
        );
        let row = *rows_by_id.entry(one.id).or_insert(species.len());
        grounds.mapped.push(Spot {
            species: one.id,
            level,
            region: Some(region.trim().to_owned()),
        });
        match species.get(row) {
            None => species.push(Species {
                hunt_level: level,
                ..one
            }),
            Some(first)
                if (&first.types, first.base, &first.moves)
                    == (&one.types, one.base, &one.moves) => {}
            Some(first) => bail!(
                "pokemon: id {} came earlier as {}, with other figures",
                one.id,
                first.name
            ),
        }
        Ok(())
    };
    for (place, RawRegion { region, entries }) in files::parse_json::<RawFile>(text)?
        .regions
        .iter()
        .enumerate()
    {
        check_name(region).at(format_args!("regions[{place}]"))?;
        for (row, entry) in entries.iter().enumerate() {
            add(region, entry).at(format_args!(
                "regions[{place}].entries[{row}] ({})",
                entry.name
            ))?;
        }
    }
    Ok((species, grounds))
}

impl RawSpecies {
    fn check(&self, name: &str) -> Result<Species> {
        let mut base = [0; 6];
        for (stat, raw) in base.iter_mut().zip(self.stats) {
            *stat = raw.whole("stats", BASE_STATS)?;
        }
        let moves = self
            .attacks
            .iter()
            .enumerate()
            .map(|(row, raw)| raw.check().at(format_args!("attacks[{row}] ({})", raw.0)));
        let species = Species {
            id: self.id.whole("id", 0..=u32::MAX)?,
            name: name.trim().to_owned(),
            types: self
                .types
                .iter()
                .map(|kind| kind.parse())
                .collect::<Result<_>>()
                .at("types")?,
            base: base.into(),
            moves: moves.collect::<Result<_>>()?,
            hunt_level: None,
        };
        species.check().map(|()| species)
    }
}

impl RawMove {
    fn check(&self) -> Result<Move> {
        let Self(name, kind, category, power, level) = self;
        let (power, level) = (
            power.whole("power", POWERS)?,
            level.whole("learn level", LEARN_LEVELS)?,
        );
        Ok(Move {
            name: name.trim().to_owned(),
            kind: kind.parse()?,
            category: category.parse()?,
            power,
            cooldown_ms: Move::usual_cooldown_ms(power),
            learn_level: if level == TAUGHT { 1 } else { level },
            tm: level == TAUGHT,
            aoe: false,
        })
    }
}

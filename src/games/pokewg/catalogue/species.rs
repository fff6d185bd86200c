//! Species and moves, and the ranges that their figures must keep.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::{
    data::{
        Category, Stats, Type, check_types, names,
        number::{self, Dial},
    },
    text::{At, Result, fail},
};

// Far above any real figure, and low enough that no rule's arithmetic overflows.
pub const BASE_STATS: RangeInclusive<u32> = 0..=9_999;
pub const POWERS: RangeInclusive<u32> = 0..=9_999;
pub const COOLDOWNS_MS: RangeInclusive<u32> = 0..=3_600_000;
pub const LEVELS: RangeInclusive<u32> = 1..=10_000;
pub const LEARN_LEVELS: RangeInclusive<u32> = 0..=100_000;

/// A move as one species has it: the same name can carry other figures elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub category: Category,
    pub power: u32,
    pub cooldown_ms: u32,
    pub learn_level: u32,
    /// Taught, not learned.
    pub tm: bool,
    /// Hits every foe present.
    pub aoe: bool,
}

impl Move {
    pub const FIGURES: [&str; 5] = ["power", "cooldown_ms", "learn_level", "type", "category"];

    /// The cooldown for a move whose catalogue gives none, fitted to Poke Idle World's.
    pub fn usual_cooldown_ms(power: u32) -> u32 {
        match power {
            0..=80 => 15_000,
            81..100 => 20_000,
            100..=120 => 30_000,
            _ => 50_000,
        }
    }

    /// What tells one version of a move from another.
    pub fn figures(&self) -> (Type, Category, u32, u32) {
        (self.kind, self.category, self.power, self.cooldown_ms)
    }

    pub fn set(&mut self, figure: &str, value: &str) -> Result<()> {
        match figure {
            "power" => self.power = number::parse_whole(value, POWERS)?,
            "cooldown_ms" => self.cooldown_ms = number::parse_whole(value, COOLDOWNS_MS)?,
            "learn_level" => self.learn_level = number::parse_whole(value, LEARN_LEVELS)?,
            "type" => self.kind = value.parse()?,
            "category" => self.category = value.parse()?,
            _ => return Err(names::unknown("figure of a move", figure, Self::FIGURES)),
        }
        Ok(())
    }

    pub fn dial(&self, figure: &str) -> Result<Dial> {
        match figure {
            "power" => Ok(Dial::whole(self.power, POWERS)),
            "cooldown_ms" => Ok(Dial::whole(self.cooldown_ms, COOLDOWNS_MS)),
            "learn_level" => Ok(Dial::whole(self.learn_level, LEARN_LEVELS)),
            _ => Err(names::unknown(
                "numeric figure",
                figure,
                &Self::FIGURES[..3],
            )),
        }
    }

    pub fn check(&self) -> Result<()> {
        check_name(&self.name)?;
        number::whole(self.power.into(), POWERS).at("power")?;
        number::whole(self.cooldown_ms.into(), COOLDOWNS_MS).at("cooldown_ms")?;
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Species {
    pub id: u32,
    pub name: String,
    /// One or two, and different.
    pub types: Vec<Type>,
    pub base: Stats,
    pub moves: Vec<Move>,
    /// Its level in the wild.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunt_level: Option<u32>,
}

impl Species {
    /// A fighter's ready moves are the bits of one word, beside its basic attack.
    pub const MOST_MOVES: usize = 63;

    pub const FIGURES: [&str; 7] = [
        "base_hp",
        "base_atk",
        "base_def",
        "base_sp_atk",
        "base_sp_def",
        "base_speed",
        "types",
    ];

    pub fn set(&mut self, figure: &str, value: &str) -> Result<()> {
        let stat = match figure {
            "base_hp" => &mut self.base.hp,
            "base_atk" => &mut self.base.atk,
            "base_def" => &mut self.base.def,
            "base_sp_atk" => &mut self.base.sp_atk,
            "base_sp_def" => &mut self.base.sp_def,
            "base_speed" => &mut self.base.speed,
            "types" => {
                let types: Vec<Type> = value.split('/').map(str::parse).collect::<Result<_>>()?;
                check_types(&types)?;
                self.types = types;
                return Ok(());
            }
            _ => return Err(names::unknown("figure of a species", figure, Self::FIGURES)),
        };
        *stat = number::parse_whole(value, BASE_STATS)?;
        Ok(())
    }

    pub fn dial(&self, figure: &str) -> Result<Dial> {
        let mut stats = Self::FIGURES.into_iter().zip(self.base.to_array());
        let found = stats
            .find(|(name, _)| *name == figure)
            .map(|(_, stat)| Dial::whole(stat, BASE_STATS));
        found.ok_or_else(|| names::unknown("numeric figure", figure, &Self::FIGURES[..6]))
    }

    /// Holds a species to what the rules rely on, wherever it was read from.
    pub fn check(&self) -> Result<()> {
        check_name(&self.name)?;
        check_types(&self.types).at("types")?;
        for (figure, stat) in Self::FIGURES.iter().zip(self.base.to_array()) {
            number::whole(stat.into(), BASE_STATS).at(figure)?;
        }
        if let Some(level) = self.hunt_level {
            number::whole(level.into(), LEVELS).at("hunt_level")?;
        }
        Self::check_moves(&self.moves)
    }

    pub fn check_moves(moves: &[Move]) -> Result<()> {
        if moves.len() > Self::MOST_MOVES {
            fail!(
                "pokewg-error-too-many-moves",
                count = moves.len(),
                limit = Self::MOST_MOVES
            );
        }
        moves
            .iter()
            .try_for_each(|one| one.check().at(format_args!("move \"{}\"", one.name)))
    }
}

pub(super) fn check_name(name: &str) -> Result<()> {
    names::check(name).at("name")
}

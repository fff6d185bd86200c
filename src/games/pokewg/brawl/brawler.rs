//! A member of a team as it is entered: a fighter, and its habits.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::Tuning;
use crate::{
    data::Word,
    games::pokewg::{
        Fighter,
        catalogue::{Catalogue, Move},
        pvp::Creature,
    },
    sim::{Entrant, Member, Tile},
    text::{Result, Warnings},
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Targeting {
    Nearest,
    /// The foe with the least HP.
    Weakest,
    /// The foe from which its strongest attack takes the largest share of the HP left.
    Best,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Chase {
    /// At its target's pace, by the game's rule.
    Borrowed,
    Own,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Reflect, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kiting {
    /// Straight away, by the game's rule.
    Game,
    /// It looks ahead.
    Smart,
}

/// A habit that is `None` is left to the constant of its name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brawler {
    pub fighter: Fighter,
    pub target: Option<Targeting>,
    pub chase: Option<Chase>,
    pub kiting: Option<Kiting>,
    /// Its chosen starting tile.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Tile>,
}

impl Brawler {
    pub fn new(fighter: Fighter) -> Self {
        Self {
            fighter,
            target: None,
            chase: None,
            kiting: None,
            start: None,
        }
    }

    pub fn read(member: &Member, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Self> {
        let (mut target, mut chase, mut kiting) = (None, None, None);
        let mut set = |key: &str, value: &str| {
            match key {
                "target" => target = Some(Word::parse(value)?),
                "chase" => chase = Some(Word::parse(value)?),
                _ => kiting = Some(Word::parse(value)?),
            }
            Ok(())
        };
        let own_keys = ["target", "chase", "kiting"];
        let fighter = Fighter::read_with(member, catalogue, warnings, &own_keys, &mut set)?;
        Ok(Self {
            fighter,
            target,
            chase,
            kiting,
            start: member.start,
        })
    }

    /// The creature that it fights as. In a brawl, a move with no power is of use if it has an effect.
    pub fn creature(&self, tuning: &Tuning) -> Creature {
        let is_usable = |one: &Move| one.power > 0 || one.extras.effect.is_some();
        Creature::knowing(&self.fighter, is_usable, &tuning.duel)
    }
}

impl Entrant for Brawler {
    fn id(&self) -> u64 {
        self.fighter.id()
    }

    fn name(&self) -> &str {
        self.fighter.name()
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        self.fighter.base_stats()
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        Self {
            fighter: self.fighter.with_base_stats(stats),
            ..*self
        }
    }

    fn check(&self) -> Result<()> {
        self.fighter.check()
    }
}

//! The dungeon's data file: fighters, weapons, armour and buffs.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::Tuning;
use crate::{
    data::{
        Figures, GameData, RawTables, Record, Word,
        record::{Column, Holds, may, need},
        table::{Table, tables},
    },
    sim::constants::check_order,
    text::{At, Result},
};

const POINTS: Holds = Holds::Whole(0, 100_000);
pub const STRENGTHS: std::ops::RangeInclusive<u32> = 0..=1000;
const STRENGTH: Holds = Holds::whole(STRENGTHS);
pub const USUAL_STRENGTH: u32 = 11;
const BONUS: Holds = Holds::Whole(i32::MIN, i32::MAX);

/// How a fighter is drawn.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Figure {
    #[default]
    Blob,
    Rat,
    King,
    Heart,
    Knight,
    Rogue,
    Mage,
    Huntress,
    Gnoll,
    Crab,
    Thief,
    Skeleton,
    Brute,
    Spider,
    Monk,
    Succubus,
    Golem,
    Scorpion,
    Tengu,
    Machine,
}

/// A hero's class, or a kind of monster.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Kind {
    pub name: String,
    pub figure: Figure,
    pub hero: bool,
    /// At level 1.
    pub hp: u32,
    pub hp_per_level: u32,
    pub attack: u32,
    pub defence: u32,
    /// Its own roll, to which its weapons' are added. A hero's is that at [`USUAL_STRENGTH`].
    pub min_damage: u32,
    pub max_damage: u32,
    /// Its own, to which what it wears is added.
    pub armour: u32,
    pub weapon: Option<String>,
    pub wears: Option<String>,
    /// [`USUAL_STRENGTH`] if not given.
    pub strength: Option<u32>,
    /// What it needs to shoot, in place of the bow's own figure.
    pub arrow_strength: Option<u32>,
    /// Strength beyond what its armour needs is added to its defence, as a Rogue's is.
    pub dodges_by_strength: bool,
    /// It can shoot the next tile under `adjacent_arrows_miss`.
    pub elf: bool,
    /// Under `goo_fixed_skill` its attack skill is `attack`, whatever its level and buffs.
    pub fixed_skill: bool,
}

fn check_damage(least: u32, most: u32) -> Result<()> {
    check_order(("min_damage", least.into()), ("max_damage", most.into()))
}

impl Record for Kind {
    const WHAT: &str = "fighter";
    const TABLE: &[&str] = &["fighters"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        may(&["figure"], Holds::Word(Figure::NAMES)),
        may(&["hero"], Holds::Switch),
        need(&["hp"], Holds::Whole(1, 1_000_000)),
        may(&["hp_per_level"], POINTS),
        need(&["attack"], POINTS),
        need(&["defence", "defense"], POINTS),
        need(&["min_damage"], POINTS),
        need(&["max_damage"], POINTS),
        may(&["armour", "armor"], POINTS),
        may(&["weapon"], Holds::Link),
        may(&["wears"], Holds::Link),
        may(&["strength"], STRENGTH),
        may(&["arrow_strength"], STRENGTH),
        may(&["dodges_by_strength"], Holds::Switch),
        may(&["elf"], Holds::Switch),
        may(&["fixed_skill"], Holds::Switch),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn check_together(&self) -> Result<()> {
        check_damage(self.min_damage, self.max_damage)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Weapon {
    pub name: String,
    pub alias: Option<String>,
    pub accuracy: f64,
    pub min_damage: u32,
    pub max_damage: u32,
    /// In tiles; 1 if not given.
    pub reach: Option<u32>,
    pub ranged: bool,
    /// What it takes to wield it well.
    pub strength: u32,
    /// The shares of its accuracy and of its damage that each `bow_upgrade` adds.
    pub upgrade_accuracy: f64,
    pub upgrade_damage: f64,
}

impl Weapon {
    pub fn upgraded_accuracy(&self, tuning: &Tuning) -> f64 {
        self.accuracy * (1.0 + self.upgrade_accuracy * f64::from(tuning.bow_upgrade))
    }

    /// The least and the most.
    pub fn upgraded_damage(&self, tuning: &Tuning) -> [u32; 2] {
        let factor = 1.0 + self.upgrade_damage * f64::from(tuning.bow_upgrade);
        [self.min_damage, self.max_damage].map(|end| (f64::from(end) * factor) as u32)
    }
}

pub const ACCURACIES: std::ops::RangeInclusive<f64> = 0.0..=1e6;

impl Record for Weapon {
    const WHAT: &str = "weapon";
    const TABLE: &[&str] = &["weapons"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        may(&["alias"], Holds::Label),
        need(&["accuracy"], Holds::real(ACCURACIES)),
        need(&["min_damage"], POINTS),
        need(&["max_damage"], POINTS),
        may(&["reach"], Holds::Whole(1, 100)),
        may(&["ranged"], Holds::Switch),
        may(&["strength"], STRENGTH),
        may(&["upgrade_accuracy"], Holds::Real(0.0, 10.0)),
        may(&["upgrade_damage"], Holds::Real(0.0, 10.0)),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> Vec<String> {
        self.alias.iter().cloned().collect()
    }

    fn check_together(&self) -> Result<()> {
        check_damage(self.min_damage, self.max_damage)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Armour {
    pub name: String,
    pub armour: u32,
    /// What it takes to wear it well.
    #[serde(default)]
    pub strength: u32,
}

impl Record for Armour {
    const WHAT: &str = "armour";
    const TABLE: &[&str] = &["armours", "armors"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        need(&["armour", "armor"], POINTS),
        may(&["strength"], STRENGTH),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    /// "Mail Armour" is also "mail".
    fn aliases(&self) -> Vec<String> {
        self.name.split(' ').take(1).map(String::from).collect()
    }
}

/// A blessing, a curse, or a hero's subclass.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Buff {
    pub name: String,
    pub accuracy_bonus: i32,
    pub evasion_bonus: i32,
    pub shots_ignore_armour: bool,
}

impl Record for Buff {
    const WHAT: &str = "buff";
    const TABLE: &[&str] = &["buffs"];
    const COLUMNS: &[Column] = &[
        need(&["name"], Holds::Label),
        may(&["accuracy_bonus"], BONUS),
        may(&["evasion_bonus"], BONUS),
        may(
            &["shots_ignore_armour", "shots_ignore_armor"],
            Holds::Switch,
        ),
    ];

    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub fighters: Table<Kind>,
    pub weapons: Table<Weapon>,
    pub armours: Table<Armour>,
    pub buffs: Table<Buff>,
}

impl Catalogue {
    fn check(&self) -> Result<()> {
        self.fighters.check_each(|one| self.check_links(one))
    }

    fn check_links(&self, one: &Arc<Kind>) -> Result<()> {
        self.weapons.find_all(&one.weapon).at("weapon")?;
        self.armours.find_all(&one.wears).map(drop).at("wears")
    }
}

impl GameData for Catalogue {
    const GAME: &str = "dungeon";
    const EMBEDDED: &str = include_str!("../../../data/dungeon.json");

    fn from_tables(tables: &RawTables) -> Result<Self> {
        let rows = tables.main_table(Kind::TABLE)?;
        let mut catalogue = Self {
            fighters: Table::default(),
            weapons: Table::read(&tables.table(Weapon::TABLE)?)?,
            armours: Table::read(&tables.table(Armour::TABLE)?)?,
            buffs: Table::read(&tables.table(Buff::TABLE)?)?,
        };
        catalogue.fighters =
            Table::read_with(&rows, Kind::from_row, |one| catalogue.check_links(one))?;
        Ok(catalogue)
    }

    tables!(Kind: fighters, weapons, armours, buffs);

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        let own = self.fighters.figures([name])?;
        Ok([own, self.weapons.figures(self.weapons.names())?].concat())
    }
}

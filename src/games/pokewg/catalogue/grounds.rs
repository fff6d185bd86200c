//! Where a catalogue's wilds are found, and what they are worth.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
};

use bevy::utils::default;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::Species;
use crate::{
    data::{
        Record, names,
        raw::OwnCells,
        record::{Column, Holds, may, need},
    },
    text::{Result, bail},
};

/// A drop's chance is out of this many.
pub const CERTAIN: f64 = 100_000.0;
/// Of money, of experience or of an item.
pub const AMOUNTS: RangeInclusive<f64> = 0.0..=1e12;

/// The field, and its value, by which an export says that its bare chances have no known unit.
pub const UNKNOWN_UNIT: (&str, &str) = ("chance_unit", "unknown");

pub const ITEM: Column = need(&["item", "name", "nome"], Holds::Label);
pub const CHANCE: Column = need(&["chance"], Holds::Real(0.0, CERTAIN));

#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// The places on the file's map.
    pub mapped: Vec<Spot>,
    /// By species id.
    pub experience: HashMap<u32, f64>,
    pub loot: HashMap<u32, Vec<Loot>>,
    pub items: Vec<Item>,
    /// What an NPC pays, by the item's folded name.
    prices: HashMap<String, f64>,
    /// Places on the map that have no creature, such as towns.
    pub vacant: Vec<(String, OwnCells)>,
}

/// A species at a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub species: u32,
    /// `None` where the catalogue gives none.
    pub level: Option<u32>,
    pub region: Option<String>,
    pub own: OwnCells,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Item {
    pub name: String,
    pub npc_price: Option<f64>,
    #[serde(skip)]
    pub own: OwnCells,
}

impl Record for Item {
    const WHAT: &str = "item";
    const TABLE: &[&str] = &["items", "itens"];
    const COLUMNS: &[Column] = &[
        ITEM.stored_as("name"),
        may(&["npc_price", "price", "preco"], Holds::real(AMOUNTS)),
    ];

    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Loot {
    pub item: String,
    /// Out of [`CERTAIN`], or as the file has it if `lacks_unit`.
    pub chance: f64,
    pub min_count: f64,
    pub max_count: f64,
    /// Whether nothing says what its chance is out of.
    #[serde(skip)]
    pub lacks_unit: bool,
    #[serde(skip)]
    pub own: OwnCells,
}

pub const MIN_COUNT: Column = need(&["min_count", "min"], Holds::real(AMOUNTS)).or("1");
pub const MAX_COUNT: Column = need(&["max_count", "max"], Holds::real(AMOUNTS)).or("1");

impl Record for Loot {
    const WHAT: &str = "loot";
    const TABLE: &[&str] = &["loot", "drops"];
    const COLUMNS: &[Column] = &[ITEM, CHANCE, MIN_COUNT, MAX_COUNT];

    fn name(&self) -> &str {
        &self.item
    }

    fn check_together(&self) -> Result<()> {
        if self.max_count < self.min_count {
            let (least, most) = (self.min_count, self.max_count);
            bail!("pokewg-error-loot-count", least, most);
        }
        Ok(())
    }
}

impl Grounds {
    pub fn add_item(&mut self, item: Item) {
        self.prices
            .extend(item.npc_price.map(|price| (names::fold(&item.name), price)));
        self.items.push(item);
    }

    /// The map's places, then each other species that has a hunt level. With no hunt levels at
    /// all, every species.
    pub fn spots(&self, species: &[Species]) -> Vec<Spot> {
        let has_levels =
            !self.mapped.is_empty() || species.iter().any(|one| one.hunt_level.is_some());
        let on_map: HashSet<u32> = self.mapped.iter().map(|spot| spot.species).collect();
        let others = species
            .iter()
            .filter(|one| !on_map.contains(&one.id) && (one.hunt_level.is_some() || !has_levels));
        let others = others.map(|one| Spot {
            species: one.id,
            level: one.hunt_level,
            region: None,
            own: default(),
        });
        self.mapped.iter().cloned().chain(others).collect()
    }

    fn drops(&self) -> impl Iterator<Item = &Loot> {
        self.loot.values().flatten()
    }

    fn price(&self, loot: &Loot) -> Option<f64> {
        self.prices.get(&names::fold(&loot.item)).copied()
    }

    /// Whether some drop's chance has no known unit.
    pub fn lacks_chance_unit(&self) -> bool {
        self.drops().any(|loot| loot.lacks_unit)
    }

    /// Asks for the unit of the chances, if some kill's gold depends on it.
    pub fn check_chance_unit(&self) -> Result<()> {
        let is_unsettled = |loot: &&Loot| loot.lacks_unit && self.price(loot).is_some();
        let unsettled = self.drops().filter(is_unsettled);
        match unsettled.map(|loot| loot.chance).max_by(f64::total_cmp) {
            Some(chance) => bail!("pokewg-error-chance-unit", chance),
            None => Ok(()),
        }
    }

    /// The expected worth of one kill's loot. It is unknown if an item that can drop has no price, or
    /// its chance no unit.
    pub fn gold(&self, species: u32) -> Option<f64> {
        let worth = |loot: &Loot| {
            let price = self.price(loot).filter(|_| !loot.lacks_unit)?;
            Some(loot.chance / CERTAIN * (loot.min_count + loot.max_count) / 2.0 * price)
        };
        let drops = self.loot.get(&species)?.iter();
        let drops = drops.filter(|loot| loot.chance > 0.0);
        drops.map(worth).sum::<Option<f64>>().map(|gold| gold + 0.0)
    }

    /// Items that can drop and have no price.
    pub fn unpriced(&self) -> Vec<String> {
        let is_unpriced = |loot: &&Loot| loot.chance > 0.0 && self.price(loot).is_none();
        let items = self.drops().filter(is_unpriced).map(|loot| &loot.item);
        items.cloned().sorted().dedup().collect()
    }
}

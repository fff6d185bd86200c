//! Where a catalogue's wilds are found, and what they are worth.

use std::collections::HashMap;

use super::Species;
use crate::data::names;

/// A drop's chance is out of this many.
pub const CERTAIN: f64 = 100_000.0;

#[derive(Clone, Debug, Default)]
pub struct Grounds {
    /// The places on the file's map.
    pub mapped: Vec<Spot>,
    /// By species id.
    pub experience: HashMap<u32, f64>,
    pub loot: HashMap<u32, Vec<Loot>>,
    /// Each with what an NPC pays, if one does.
    pub items: Vec<(String, Option<f64>)>,
    /// The same, by the item's folded name.
    prices: HashMap<String, f64>,
    /// Places on the map that have no creature, such as towns.
    pub vacant: Vec<String>,
}

/// A species at a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Spot {
    pub species: u32,
    /// `None` where the catalogue gives none.
    pub level: Option<u32>,
    pub region: Option<String>,
}

#[derive(Clone, Debug)]
pub struct Loot {
    pub item: String,
    pub chance: f64,
    /// The least and the most.
    pub count: [f64; 2],
}

impl Grounds {
    pub fn add_item(&mut self, name: String, price: Option<f64>) {
        self.prices
            .extend(price.map(|price| (names::fold(&name), price)));
        self.items.push((name, price));
    }

    /// The map's places, then each other species that has a hunt level. With no hunt levels at
    /// all, every species.
    pub fn spots(&self, species: &[Species]) -> Vec<Spot> {
        let has_levels =
            !self.mapped.is_empty() || species.iter().any(|one| one.hunt_level.is_some());
        let on_map: std::collections::HashSet<u32> =
            self.mapped.iter().map(|spot| spot.species).collect();
        let others = species
            .iter()
            .filter(|one| !on_map.contains(&one.id) && (one.hunt_level.is_some() || !has_levels));
        let others = others.map(|one| Spot {
            species: one.id,
            level: one.hunt_level,
            region: None,
        });
        self.mapped.iter().cloned().chain(others).collect()
    }

    /// The expected worth of one kill's loot. It is unknown if an item that can drop has no price.
    pub fn gold(&self, species: u32) -> Option<f64> {
        let worth = |Loot {
                         item,
                         chance,
                         count: [least, most],
                     }: &Loot| {
            Some(chance / CERTAIN * (least + most) / 2.0 * self.prices.get(&names::fold(item))?)
        };
        let drops = self
            .loot
            .get(&species)?
            .iter()
            .filter(|loot| loot.chance > 0.0);
        drops.map(worth).sum::<Option<f64>>().map(|gold| gold + 0.0)
    }

    /// Items that can drop and have no price.
    pub fn unpriced(&self) -> Vec<String> {
        let drops = self.loot.values().flatten().filter(|loot| {
            loot.chance > 0.0 && !self.prices.contains_key(&names::fold(&loot.item))
        });
        drops
            .map(|loot| loot.item.clone())
            .collect::<std::collections::BTreeSet<_>>()
            .into_iter()
            .collect()
    }
}

//! A fighter as its string gives it: `warrior:level=5,weapon=compound-bow,ring=2,blessed=true`.

use std::{ops::RangeInclusive, sync::Arc};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Catalogue, Tuning,
    catalogue::{ACCURACIES, Armour, Buff, Kind, STRENGTHS, USUAL_STRENGTH, Weapon},
};
use crate::{
    data::{Dial, Record, names, number, table::Table},
    sim::{Entrant, Member},
    text::{At, Result},
};

pub const LEVELS: RangeInclusive<u32> = 0..=10_000;
pub const BONUSES: RangeInclusive<i32> = i32::MIN..=i32::MAX;
pub const BLESSED: &str = "Blessed";
/// Far enough for the lab to go: beyond it a skill is 0, or has saturated.
const WIDEST_BONUS: i32 = 99;
const SKILLS: RangeInclusive<u32> = 0..=1_000_000_000;
const KEYS: &str = "level weapon second wears stone ring blessed buffs subclass base_skill bonus main_accuracy second_accuracy ranged_adjacent easiest";

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Fighter {
    pub kind: Arc<Kind>,
    pub level: u32,
    /// The main one, and the second.
    pub weapons: [Option<Arc<Weapon>>; 2],
    /// A Stone of Balance has imbued the main weapon.
    pub stone: bool,
    pub wears: Option<Arc<Armour>>,
    /// The level of its Ring of Accuracy.
    pub ring: i32,
    pub buffs: Vec<Arc<Buff>>,
    pub given: Given,
}

/// Inputs of the formula that are given directly, in place of what its gear would give.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Given {
    pub base_skill: Option<u32>,
    pub bonus: Option<i32>,
    pub accuracies: [Option<f64>; 2],
    pub ranged_adjacent: Option<bool>,
    pub easiest: Option<bool>,
    pub strength: Option<u32>,
}

fn find_or_none<T: Record>(table: &Table<T>, name: Option<&str>) -> Result<Option<Arc<T>>> {
    name.filter(|name| !name.eq_ignore_ascii_case("none"))
        .map(|name| table.find(name).cloned())
        .transpose()
}

impl Fighter {
    pub fn plain(kind: &Arc<Kind>, catalogue: &Catalogue) -> Result<Self> {
        Ok(Self {
            kind: kind.clone(),
            level: 1,
            weapons: [
                find_or_none(&catalogue.weapons, kind.weapon.as_deref())?,
                None,
            ],
            wears: find_or_none(&catalogue.armours, kind.wears.as_deref())?,
            stone: false,
            ring: 0,
            buffs: Vec::new(),
            given: Given::default(),
        })
    }

    pub fn read(member: &Member, catalogue: &Catalogue) -> Result<Self> {
        let mut fighter = Self::plain(catalogue.fighters.find(&member.name)?, catalogue)?;
        for (key, value) in &member.keys {
            fighter.set(key, value, catalogue).at(key)?;
        }
        Ok(fighter)
    }

    fn set(&mut self, key: &str, value: &str, catalogue: &Catalogue) -> Result<()> {
        // Anything larger gives the same skill.
        let bonus = || {
            let bonus = number::parse(value)?.clamp(i32::MIN.into(), i32::MAX.into());
            number::signed(bonus, BONUSES)
        };
        let accuracy = || number::within(number::parse(value)?, ACCURACIES).map(Some);
        match key {
            "level" => self.level = number::parse_whole(value, LEVELS)?,
            "weapon" => self.weapons[0] = find_or_none(&catalogue.weapons, Some(value))?,
            "second" | "second_weapon" => {
                self.weapons[1] = find_or_none(&catalogue.weapons, Some(value))?
            }
            "wears" | "armour" | "armor" if key == "wears" || number::parse(value).is_err() => {
                self.wears = find_or_none(&catalogue.armours, Some(value))?
            }
            "strength" => self.given.strength = Some(number::parse_whole(value, STRENGTHS)?),
            "stone" => self.stone = number::parse_switch(value)?,
            "ring" => self.ring = bonus()?,
            "blessed" if number::parse_switch(value)? => self.set("buffs", BLESSED, catalogue)?,
            "blessed" => self.buffs.retain(|buff| !buff.is_blessing()),
            "buffs" | "buff" | "subclass" => {
                let names = value.split('/').filter(|name| *name != "none");
                for buff in catalogue.buffs.find_all(names)? {
                    self.buffs
                        .extend((!self.buffs.contains(&buff)).then_some(buff));
                }
            }
            "base_skill" => self.given.base_skill = Some(number::parse_whole(value, SKILLS)?),
            "bonus" => self.given.bonus = Some(bonus()?),
            "main_accuracy" => self.given.accuracies[0] = accuracy()?,
            "second_accuracy" => self.given.accuracies[1] = accuracy()?,
            "ranged_adjacent" => self.given.ranged_adjacent = Some(number::parse_switch(value)?),
            "easiest" => self.given.easiest = Some(number::parse_switch(value)?),
            figure if Kind::column(figure).is_ok() => {
                self.kind = Arc::new(self.kind.with(figure, value)?)
            }
            _ => {
                let known = KEYS.split(' ').chain(Kind::figure_names());
                return Err(names::unknown("key", key, known));
            }
        }
        Ok(())
    }

    pub fn dial(&self, key: &str, tuning: &Tuning) -> Result<Dial> {
        let accuracy = |hand: usize| {
            let held = self.held(hand).map(|one| one.upgraded_accuracy(tuning));
            let accuracy = self.given.accuracies[hand].or(held);
            Dial::real(accuracy.unwrap_or(1.0), ACCURACIES)
        };
        let bonus = |now: i32| Dial::signed(now, now.min(-WIDEST_BONUS)..=now.max(WIDEST_BONUS));
        Ok(match key {
            "level" => Dial::whole(self.level, LEVELS),
            "strength" => Dial::whole(self.strength(), STRENGTHS),
            "ring" => bonus(self.ring),
            "bonus" => bonus(self.bonus()),
            "base_skill" => Dial::whole(self.given.base_skill.unwrap_or(self.kind.attack), SKILLS),
            "main_accuracy" => accuracy(0),
            "second_accuracy" => accuracy(1),
            "blessed" => Dial::whole(self.is_blessed().into(), 0..=1),
            "stone" => Dial::whole(self.stone.into(), 0..=1),
            figure => self.kind.dial(figure)?,
        })
    }

    pub fn is_blessed(&self) -> bool {
        self.buffs.iter().any(|buff| buff.is_blessing())
    }

    /// The sum over its ring and all its buffs.
    pub fn bonus(&self) -> i32 {
        self.given.bonus.unwrap_or_else(|| {
            self.buffs.iter().fold(self.ring, |sum, buff| {
                sum.saturating_add(buff.accuracy_bonus)
            })
        })
    }

    #[inline]
    pub fn max_hp(&self) -> u32 {
        self.kind.hp + self.kind.hp_per_level * self.level.saturating_sub(1)
    }

    /// The weapon in its main hand (0) or its second (1). A bow is of no use in the second.
    pub fn held(&self, hand: usize) -> Option<&Weapon> {
        self.weapons[hand]
            .as_deref()
            .filter(|weapon| hand == 0 || !weapon.ranged)
    }

    /// The strength that it was given, or else its class's, raised to what its gear needs.
    pub fn strength(&self) -> u32 {
        let needs = self.weapon_needs(0).max(self.weapon_needs(1));
        let own = self.kind.strength.unwrap_or(USUAL_STRENGTH);
        let enough = own.max(needs).max(self.armour_needs());
        self.given.strength.unwrap_or(enough)
    }

    /// The strength that the weapon in this hand needs.
    pub fn weapon_needs(&self, hand: usize) -> u32 {
        self.held(hand).map_or(0, |weapon| {
            let for_arrows = self.kind.arrow_strength.filter(|_| weapon.ranged);
            for_arrows.unwrap_or(weapon.strength)
        })
    }

    pub fn armour_needs(&self) -> u32 {
        self.wears.as_ref().map_or(0, |worn| worn.strength)
    }

    pub fn reach(&self) -> u32 {
        self.held(0).and_then(|weapon| weapon.reach).unwrap_or(1)
    }

    pub fn is_ranged(&self) -> bool {
        self.held(0).is_some_and(|weapon| weapon.ranged)
    }

    /// Its own armour and what it wears, together. A monster's grows with its level.
    pub fn armour(&self) -> u32 {
        let grown = if self.kind.hero { 0 } else { self.level / 2 };
        self.kind.armour + self.wears.as_ref().map_or(0, |worn| worn.armour) + grown
    }
}

impl Buff {
    pub fn is_blessing(&self) -> bool {
        self.name.eq_ignore_ascii_case(BLESSED)
    }
}

impl Entrant for Fighter {
    fn name(&self) -> &str {
        &self.kind.name
    }

    fn check(&self) -> Result<()> {
        self.kind.check()?;
        let mut weapons = self.weapons.iter().flatten();
        weapons.try_for_each(|weapon| weapon.check())?;
        self.wears.iter().try_for_each(|worn| worn.check())?;
        self.buffs.iter().try_for_each(|buff| buff.check())?;
        number::whole(self.given.base_skill.unwrap_or(0).into(), SKILLS).at("base_skill")?;
        number::whole(self.strength().into(), STRENGTHS).at("strength")?;
        number::whole(self.level.into(), LEVELS).at("level")?;
        Ok(())
    }
}

//! `duelyard chance`: the exact chance to hit, as one thing about the attacker changes.

pub mod command;

use std::{collections::BTreeSet, ops::RangeInclusive, sync::Arc};

use clap::ValueEnum;
use serde::Serialize;
use serde_json::Value;
use strum::{VariantArray, VariantNames};

use super::{Catalogue, Dungeon, Fighter, Skills, catalogue::Weapon, measures::HIT_RATE};
use crate::{
    data::{Word, files::csv::cell},
    lab::{
        Estimate, Quantity, Report,
        report::{self, Chart, Plot},
    },
    sim::{Design, Rules, SideName, Sides},
    text::{self, message, t},
};

/// What changes. Each is one of a fighter's keys.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum, Serialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum By {
    #[default]
    Level,
    Ring,
    Strength,
    Weapon,
}

#[derive(Clone, Debug, Serialize)]
pub struct Chances {
    pub names: Sides<SideName>,
    pub by: By,
    pub points: Vec<Point>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Point {
    /// A number, or a weapon's name.
    pub value: Value,
    /// Whether side A has that value now.
    pub current: bool,
    pub attack_skill: i32,
    pub chance: f64,
    pub chance_adjacent: f64,
    /// The share of its hits that are critical.
    pub crit_chance: f64,
    /// The least and the most of a hit that is not critical.
    pub min_damage: u32,
    pub max_damage: u32,
    pub strength: u32,
    /// Side B's chance to hit it, from as far as side B reaches.
    pub foe_chance: f64,
}

/// Each value, with the fighter that has it.
fn variants(design: &Design, me: &Fighter, by: By) -> Vec<(Value, Fighter)> {
    let with = |value: Value, change: &dyn Fn(&mut Fighter)| {
        let mut other = me.clone();
        change(&mut other);
        (value, other)
    };
    // The usual values, and the fighter's own if that is outside them.
    let around = |own: i64, usual: RangeInclusive<i64>, set: fn(&mut Fighter, i64)| {
        let values = BTreeSet::from_iter(usual.chain([own])).into_iter();
        Vec::from_iter(values.map(|value| with(value.into(), &|me| set(me, value))))
    };
    let holding = |weapon: &Arc<Weapon>| {
        let name = weapon.name.as_str();
        with(name.into(), &|me| me.weapons[0] = Some(weapon.clone()))
    };
    let catalogue: &Catalogue = design.catalogue.typed();
    match by {
        By::Level => around(me.level.into(), 1..=30, |me, level| me.level = level as u32),
        By::Ring => around(me.ring.into(), -5..=10, |me, ring| me.ring = ring as i32),
        By::Strength => around(me.strength().into(), 7..=20, |me, strength| {
            me.given.strength = Some(strength as u32)
        }),
        By::Weapon => catalogue.weapons.iter().map(holding).collect(),
    }
}

impl Point {
    pub fn damage_text(&self) -> String {
        format!("{}–{}", self.min_damage, self.max_damage)
    }
}

impl Chances {
    pub fn of(design: &Design, [me, foe]: Sides<&Fighter>, by: By) -> Self {
        let tuning = design.tuning.typed();
        let theirs = Skills::new(foe, tuning);
        let point = |(value, other): (Value, Fighter)| {
            let (own, defence) = (Skills::new(&other, tuning), theirs.defence_skill);
            let has = |one: &Fighter| (one.level, one.ring, one.strength(), one.weapons[0].clone());
            let [min_damage, max_damage] = own.damage.range();
            Point {
                value,
                current: has(&other) == has(me),
                attack_skill: own.attack_skills[0],
                chance: own.hit_chance(defence, false, tuning),
                chance_adjacent: own.hit_chance(defence, true, tuning),
                crit_chance: own.crit_chance(defence, false, tuning),
                min_damage,
                max_damage,
                strength: other.strength(),
                foe_chance: theirs.hit_chance(own.defence_skill, false, tuning),
            }
        };
        Self {
            names: SideName::of_typed([me, foe]),
            by,
            points: variants(design, me, by).into_iter().map(point).collect(),
        }
    }

    /// Whether distance matters anywhere, as it does with a bow.
    pub fn has_bow(&self) -> bool {
        self.points
            .iter()
            .any(|point| point.chance != point.chance_adjacent)
    }

    /// Why most weapons hit alike, which would otherwise look like a fault.
    pub fn note(&self) -> Option<String> {
        (self.by == By::Weapon).then(|| t!("chance-weapons-note"))
    }

    /// The chances as lines, or `None` for weapons, which have no order.
    pub fn chart(&self) -> Option<Chart> {
        let [a, b] = &self.names;
        let line = |name: String, chance: fn(&Point) -> f64| {
            let point = |point: &Point| {
                let percent = Estimate::exactly(100.0 * chance(point));
                Some((point.value.as_f64()?, percent))
            };
            (name, self.points.iter().filter_map(point).collect())
        };
        let mut lines = vec![
            line(t!("chance-hits", a, b), |point| point.chance),
            line(t!("chance-hits", a = b, b = a), |point| point.foe_chance),
            line(t!("chance-critical", a), |point| point.crit_chance),
        ];
        if self.has_bow() {
            lines.push(line(t!("chance-adjacent", a), |point| {
                point.chance_adjacent
            }));
        }
        let quantity =
            Quantity::measures(Rules::of::<Dungeon>()).find(|one| one.name() == HIT_RATE.name)?;
        (self.by != By::Weapon).then_some(Chart { quantity, lines })
    }
}

impl Report for Chances {
    fn csv(&self) -> String {
        report::csv(&self.points)
    }

    fn plot(&self) -> Plot {
        let [a, b] = &self.names;
        let row = |point: &Point| (cell(&point.value), Estimate::exactly(point.chance));
        match self.chart() {
            Some(chart) => Plot::Lines {
                x_label: text::term("field", self.by.name()),
                charts: vec![chart],
            },
            None => Plot::Ranges {
                title: message!("chance-title", a, b),
                scale: 100.0,
                pivot: 0.0,
                rows: self.points.iter().map(row).collect(),
            },
        }
    }
}

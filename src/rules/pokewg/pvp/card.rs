//! A fighter's card, as `duelyard show` prints it.

use std::fmt;

use serde::Serialize;

use super::{Archetype, Creature, Tuning, creature, pace};
use crate::{
    battle::Millis,
    dex::{Category, Move, Stats, Type},
    rules::pokewg::Fighter,
};

#[derive(Serialize)]
pub struct Card {
    name: String,
    id: u32,
    types: Vec<Type>,
    level: u32,
    ivs: Stats,
    quality: f64,
    base_stats: Stats,
    stats: Stats,
    max_hp: u32,
    archetype: Archetype,
    step_ms: Millis,
    basic: CardMove,
    moves: Vec<CardMove>,
}

#[derive(Serialize)]
struct CardMove {
    name: String,
    #[serde(rename = "type")]
    kind: Type,
    category: Category,
    power: u32,
    cooldown_ms: Millis,
    pvp_cooldown_ms: Millis,
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let creature = Creature::new(fighter, tuning);
        let stats = creature.stats(tuning);
        let entry = |one: &Move, pvp_cooldown_ms| CardMove {
            name: one.name.clone(),
            kind: one.kind,
            category: one.category,
            power: one.power,
            cooldown_ms: Millis(one.cooldown_ms),
            pvp_cooldown_ms,
        };
        Self {
            name: fighter.species.name.clone(),
            id: creature.id,
            level: creature.growth.level,
            ivs: creature.growth.ivs,
            quality: creature.growth.quality,
            base_stats: creature.base,
            stats,
            max_hp: creature::max_hp(&stats, tuning),
            archetype: creature.archetype,
            step_ms: pace::step(stats.speed, creature.archetype, tuning),
            basic: entry(&creature.basic_attack(tuning), tuning.basic_cooldown_ms),
            moves: creature
                .moves
                .iter()
                .map(|one| entry(one, creature::pvp_cooldown(one, tuning)))
                .collect(),
            types: creature.types,
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            name,
            id,
            level,
            quality,
            max_hp,
            step_ms: Millis(step_ms),
            ..
        } = self;
        let types: Vec<_> = self.types.iter().map(|kind| kind.name()).collect();
        writeln!(
            f,
            "{name} (id {id}), {}, {}",
            types.join("/"),
            self.archetype.name()
        )?;
        writeln!(
            f,
            "Level {level}, quality {quality}. Max HP {max_hp}, a step takes {step_ms} ms."
        )?;

        writeln!(
            f,
            "\n           HP      Atk      Def  Sp. Atk  Sp. Def    Speed"
        )?;
        for (label, stats) in [
            ("Base", self.base_stats),
            ("IV", self.ivs),
            ("Stat", self.stats),
        ] {
            writeln!(
                f,
                "{label:4}{}",
                stats.to_array().map(|stat| format!("{stat:9}")).concat()
            )?;
        }

        let moves = || self.moves.iter().chain([&self.basic]);
        let width = moves()
            .map(|one| one.name.chars().count())
            .max()
            .unwrap_or_default();
        writeln!(
            f,
            "\n{:width$}  Type      Category  Power  Cooldown    In PvP",
            "Move"
        )?;
        for CardMove {
            name,
            kind,
            category,
            power,
            cooldown_ms,
            pvp_cooldown_ms,
        } in moves()
        {
            writeln!(
                f,
                "{name:width$}  {kind:8}  {category:8}  {power:5}  {cooldown_ms:>8}  {pvp_cooldown_ms:>8}"
            )?;
        }
        Ok(())
    }
}

//! A fighter's card, as `duelyard show` prints it.

use std::fmt;

use serde::Serialize;

use super::{Archetype, Creature, Tuning, creature};
use crate::{
    data::Word,
    games::pokewg::{
        Fighter,
        catalogue::Move,
        sheet::{Sheet, SheetMove},
    },
    sim::Millis,
};

#[derive(Serialize)]
pub struct Card {
    #[serde(flatten)]
    sheet: Sheet,
    max_hp: u32,
    archetype: Archetype,
    step_ms: Millis,
    basic: CardMove,
    moves: Vec<CardMove>,
}

#[derive(Serialize)]
struct CardMove {
    #[serde(flatten)]
    figures: SheetMove,
    pvp_cooldown_ms: Millis,
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        Self::of(fighter, &Creature::new(fighter, tuning), tuning)
    }

    pub fn of(fighter: &Fighter, creature: &Creature, tuning: &Tuning) -> Self {
        let stats = creature.stats(tuning);
        let entry = |one: &Move, pvp_cooldown_ms| CardMove {
            figures: one.into(),
            pvp_cooldown_ms,
        };
        Self {
            sheet: Sheet::new(fighter, creature.growth, stats),
            max_hp: creature::max_hp(&stats, tuning),
            archetype: creature.archetype,
            step_ms: tuning.step(creature, stats.speed).unwrap_or_default(),
            basic: entry(&creature.basic_attack(tuning), tuning.basic_cooldown_ms),
            moves: creature
                .moves
                .iter()
                .map(|one| entry(one, tuning.cooldown(one, stats.speed).unwrap_or_default()))
                .collect(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sheet, max_hp, Millis(step_ms)) = (&self.sheet, self.max_hp, self.step_ms);
        writeln!(f, "{}, {}", sheet.title(), self.archetype.name())?;
        writeln!(
            f,
            "Level {}, quality {}. Max HP {max_hp}, a step takes {step_ms} ms.",
            sheet.level, sheet.quality
        )?;
        let moves = self
            .moves
            .iter()
            .chain([&self.basic])
            .map(|one| (&one.figures, one.pvp_cooldown_ms.to_string()));
        sheet.write_tables(f, "In PvP", &Vec::from_iter(moves))
    }
}

//! What `duelyard show` and `duelyard list` print.

use std::fmt;

use serde::Serialize;

use super::{Creature, Tuning, turn};
use crate::{
    data::{Row, Stats, row},
    games::pokewg::{
        Fighter,
        catalogue::{Catalogue, Move},
        sheet::{Sheet, SheetMove, move_row},
    },
    sim::Side,
    text::to_decimals,
};

/// The fighter as the ally, and briefly as a wild.
#[derive(Serialize)]
pub struct Card {
    #[serde(flatten)]
    sheet: Sheet,
    max_hp: u32,
    wild: Wild,
    basic: CardMove,
    moves: Vec<CardMove>,
    /// The move that it picks with no target.
    untargeted: String,
}

#[derive(Serialize)]
struct Wild {
    level: u32,
    stats: Stats,
    max_hp: u32,
}

#[derive(Serialize)]
struct CardMove {
    #[serde(flatten)]
    figures: SheetMove,
    cooldown_turns: u32,
    aoe: bool,
}

/// A move is ready again this many turns later.
fn cooldown_turns(one: &Move, tuning: &Tuning) -> u32 {
    one.cooldown_ms.div_ceil(tuning.turn_ms.0).max(1)
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let [ally, wild] = Side::each(|side| Creature::new(fighter, side, tuning));
        let entry = |one: &Move| CardMove {
            figures: one.into(),
            cooldown_turns: cooldown_turns(one, tuning),
            aoe: one.aoe,
        };
        Self {
            sheet: Sheet::new(fighter, ally.growth, ally.stats),
            max_hp: ally.max_hp,
            wild: Wild {
                level: wild.growth.level,
                stats: wild.stats,
                max_hp: wild.max_hp,
            },
            basic: entry(&ally.attacks[ally.moves().len()]),
            moves: ally.moves().iter().map(entry).collect(),
            untargeted: ally.attacks[turn::untargeted_choice(&ally)].name.clone(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sheet, max_hp, wild) = (&self.sheet, self.max_hp, &self.wild);
        writeln!(f, "{}", sheet.title())?;
        writeln!(
            f,
            "As the ally: level {}, quality {}. Max HP {max_hp}.",
            sheet.level, sheet.quality
        )?;
        writeln!(
            f,
            "As a wild: level {}. Max HP {}.",
            wild.level, wild.max_hp
        )?;
        let turns = |one: &CardMove| {
            format!(
                "{}{}",
                if one.aoe { "area, " } else { "" },
                one.cooldown_turns
            )
        };
        let moves = self
            .moves
            .iter()
            .chain([&self.basic])
            .map(|one| (&one.figures, turns(one)));
        sheet.write_tables(f, "In turns", &Vec::from_iter(moves))?;
        writeln!(f, "\nWith no target it picks {}.", self.untargeted)
    }
}

pub fn creatures(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = Fighter::roster(catalogue).map(|(_, fighter)| {
        let ([ally, wild], species) = (Side::each(|side| Creature::new(&fighter, side, tuning)), &fighter.species);
        row! {
            "id": species.id,
            "name": species.name,
            "types": species.types,
            "bst": species.stat_total(),
            "max_hp": ally.max_hp,
            "moves": ally.moves().len(),
            "wild_level": wild.growth.level,
            "wild_max_hp": wild.max_hp,
            "experience": catalogue.grounds.experience.get(&species.id).map(|&experience| experience.round() as u64),
            "gold": catalogue.grounds.gold(species.id).map(|gold| to_decimals(gold, 1)),
        }
    });
    rows.collect()
}

/// Where species disagree about a move, its row has the version that most of them have.
pub fn moves(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.moves().into_iter().map(|survey| {
        let (one, mut row) = (survey.usual, move_row(survey.usual));
        row.extend(row! { "cooldown_turns": cooldown_turns(one, tuning), "aoe": one.aoe, "learners": survey.learners, "versions": survey.versions, "tm": one.tm });
        row
    });
    rows.collect()
}

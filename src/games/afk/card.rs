//! What `duelyard show` and `duelyard list` print.

use std::fmt;

use serde::Serialize;

use super::{Catalogue, Fighter, Move, Tuning, move_list, phrases};
use crate::{
    data::{Row, Stats, Type, aligned, row},
    sim::Millis,
};

#[derive(Serialize)]
pub struct Card {
    name: String,
    id: u32,
    types: Vec<Type>,
    level: u32,
    stats: Stats,
    max_hp: u32,
    archetype: &'static str,
    step_ms: Millis,
    moves: Vec<Row>,
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let (species, stats) = (&fighter.species, fighter.stats(tuning));
        Self {
            name: species.name.clone(),
            id: species.id,
            types: species.types.clone(),
            level: fighter.level(tuning),
            stats,
            max_hp: fighter.max_hp(tuning),
            archetype: fighter.archetype(tuning),
            step_ms: tuning.walking.step(stats.speed, fighter.is_kiter(tuning)),
            moves: fighter
                .equipped(tuning)
                .iter()
                .map(|one| move_row(one, tuning))
                .collect(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, id, level, stats) = (&self.name, self.id, self.level, self.stats);
        let types = Type::join(&self.types);
        writeln!(
            f,
            "{name} (#{id}), {types}, level {level}, {}",
            self.archetype
        )?;
        writeln!(
            f,
            "Max HP {}, Atk {}, Def {}, Sp. Atk {}, Sp. Def {}, Speed {}\n",
            self.max_hp, stats.atk, stats.def, stats.sp_atk, stats.sp_def, stats.speed
        )?;
        f.write_str(&aligned(&self.moves))
    }
}

fn move_row(one: &Move, tuning: &Tuning) -> Row {
    row! {
        "name": one.name, "type": one.kind, "category": one.category(), "power": one.power, "accuracy": one.accuracy,
        "cooldown_ms": move_list::cooldown(one, tuning), "effect": phrases::in_english(one),
    }
}

pub fn creatures(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.species.iter().flat_map(|species| Fighter::plain(species, catalogue)).map(|fighter| {
        let species = &fighter.species;
        row! {
            "id": species.id, "name": species.name, "types": species.types, "bst": species.base().total(),
            "max_hp": fighter.max_hp(tuning), "archetype": fighter.archetype(tuning), "moves": Vec::from_iter(fighter.equipped(tuning).into_iter().map(|one| &one.name)),
        }
    });
    rows.collect()
}

pub fn moves(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    catalogue
        .moves
        .iter()
        .map(|one| move_row(one, tuning))
        .collect()
}

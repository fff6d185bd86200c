//! What `duelyard show` and `duelyard list` print.

use std::fmt;

use serde::Serialize;

use super::{Catalogue, Fighter, Growth, Move, Tuning};
use crate::{
    data::{Row, Type, row},
    text::to_decimals,
};

#[derive(Serialize)]
pub struct Card {
    name: String,
    id: String,
    dex: u32,
    types: Vec<Type>,
    shadow: bool,
    #[serde(flatten)]
    growth: Growth,
    max_hp: u32,
    stat_product: f64,
    /// Those that it chooses from, for each matchup.
    fast_moves: Vec<Row>,
    charged_moves: Vec<Row>,
}

impl Card {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        let (species, growth) = (&fighter.species, fighter.growth(tuning));
        Self {
            name: species.name.clone(),
            id: species.id.clone(),
            dex: species.dex,
            types: species.types.clone(),
            shadow: species.shadow,
            growth,
            max_hp: growth.stats.hp,
            stat_product: growth.stats.product().round(),
            fast_moves: fighter.fast.iter().map(|one| move_row(one)).collect(),
            charged_moves: fighter.all_charged().map(|one| move_row(one)).collect(),
        }
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cp, level, stats) = (self.growth.cp, self.growth.level, self.growth.stats);
        let ([atk_iv, def_iv, hp_iv], types) = (self.growth.ivs, Type::join(&self.types));
        writeln!(f, "{} (#{}), {types}", self.name, self.dex)?;
        writeln!(f, "CP {cp} at level {level}, IVs {atk_iv}/{def_iv}/{hp_iv}")?;
        writeln!(
            f,
            "Atk {:.2}, Def {:.2}, HP {}; stat product {}",
            stats.atk, stats.def, stats.hp, self.stat_product
        )?;
        let tables = [
            (&self.fast_moves, "name type power energy_gain turns"),
            (&self.charged_moves, "name type power energy buffs"),
        ];
        for (moves, columns) in tables.into_iter().filter(|(moves, _)| !moves.is_empty()) {
            let part = |row: &Row| {
                let cell = |column: &str| (column.to_owned(), row[column].clone());
                columns.split(' ').map(cell).collect()
            };
            let rows = Vec::from_iter(moves.iter().map(part));
            write!(f, "\n{}", crate::data::aligned(&rows))?;
        }
        Ok(())
    }
}

fn move_row(one: &Move) -> Row {
    let stages = [
        ("own Atk", one.self_atk),
        ("own Def", one.self_def),
        ("foe's Atk", one.foe_atk),
        ("foe's Def", one.foe_def),
    ];
    let changed = stages.iter().filter(|(_, by)| *by != 0);
    let mut buffs = Vec::from_iter(changed.map(|(stat, by)| format!("{stat} {by:+}")));
    if one.has_buffs() && one.buff_chance < 1.0 {
        let percent = to_decimals(100.0 * one.buff_chance, 1);
        buffs.push(format!("{percent}% of the time"));
    }
    row! {
        "name": one.name, "id": one.id, "type": one.kind, "kind": if one.energy > 0 || one.is_missile() { "charged" } else { "fast" },
        "power": one.power, "energy": one.energy, "energy_gain": one.energy_gain, "turns": one.turns, "buffs": buffs.join(", "),
    }
}

pub fn creatures(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let plain = |species| Fighter::plain(species, catalogue);
    let fighters = catalogue.species.iter().flat_map(plain);
    fighters.map(|one| creature_row(&one, tuning)).collect()
}

pub fn creature_row(fighter: &Fighter, tuning: &Tuning) -> Row {
    let (species, growth) = (&fighter.species, fighter.growth(tuning));
    let stats = growth.stats;
    row! {
        "dex": species.dex, "name": species.name, "id": species.id, "types": species.types,
        "cp": growth.cp, "level": growth.level, "ivs": growth.ivs,
        "atk": to_decimals(stats.atk, 1), "def": to_decimals(stats.def, 1), "hp": stats.hp, "stat_product": stats.product().round() as u64,
    }
}

pub fn moves(catalogue: &Catalogue) -> Vec<Row> {
    catalogue.moves.iter().map(|one| move_row(one)).collect()
}

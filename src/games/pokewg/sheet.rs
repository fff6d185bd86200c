//! What a fighter's card says in every mode: who it is, its stats and its moves.

use super::{
    Growth,
    catalogue::{Move, Species},
};
use crate::{
    data::{Row, Stats, Type, row},
    sim::Millis,
};

const STAT_HEADINGS: &str = "           HP      Atk      Def  Sp. Atk  Sp. Def    Speed";

/// The figures that every mode's card starts with, and then the mode's `own`.
pub fn figures(species: &Species, growth: Growth, stats: Stats, own: Row) -> Row {
    let shared = row! {
        "name": species.name, "id": species.id, "types": species.types,
        "level": growth.level, "ivs": growth.ivs, "quality": growth.quality,
        "base_stats": species.base, "stats": stats,
    };
    shared.into_iter().chain(own).collect()
}

/// The figures of a move on a card or in `duelyard list`, and then the mode's `own`.
pub fn move_row(one: &Move, own: Row) -> Row {
    let shared = row! {
        "name": one.name, "type": one.kind, "category": one.category,
        "power": one.power, "cooldown_ms": one.cooldown_ms,
    };
    shared.into_iter().chain(own).collect()
}

pub fn title(species: &Species) -> String {
    let (name, types) = (&species.name, Type::join(&species.types));
    format!("{name} (id {}), {types}", species.id)
}

pub fn stat_table(species: &Species, growth: Growth, stats: Stats) -> String {
    let lines = [("Base", species.base), ("IV", growth.ivs), ("Stat", stats)];
    let lines = lines.map(|(label, stats)| {
        let cells = stats.to_array().map(|stat| format!("{stat:9}"));
        format!("{label:4}{}\n", cells.concat())
    });
    format!("{STAT_HEADINGS}\n{}", lines.concat())
}

/// The table of a creature's moves. Each comes with its cell in the mode's own `column`.
pub fn move_table(column: &str, moves: &[(&Move, String)]) -> String {
    let lengths = moves.iter().map(|(one, _)| one.name.chars().count());
    let (title, width) = ("Move", lengths.fold(4, usize::max));
    let mut text = format!("{title:width$}  Type      Category  Power  Cooldown  {column:>8}\n");
    for (one, own) in moves {
        let (name, kind, category) = (&one.name, one.kind, one.category);
        let (power, cooldown) = (one.power, Millis(one.cooldown_ms));
        text +=
            &format!("{name:width$}  {kind:8}  {category:8}  {power:5}  {cooldown:>8}  {own:>8}\n");
    }
    text
}

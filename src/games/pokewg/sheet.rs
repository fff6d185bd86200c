//! What a fighter's card says in every mode: who it is, its stats and its moves.

use std::fmt;

use serde::Serialize;

use super::{Fighter, Growth, catalogue::Move};
use crate::{
    data::{Category, Row, Stats, Type, row},
    sim::Millis,
};

#[derive(Serialize)]
pub struct Sheet {
    name: String,
    id: u32,
    types: Vec<Type>,
    pub level: u32,
    ivs: Stats,
    pub quality: f64,
    base_stats: Stats,
    stats: Stats,
}

#[derive(Serialize)]
pub struct SheetMove {
    name: String,
    #[serde(rename = "type")]
    kind: Type,
    category: Category,
    power: u32,
    cooldown_ms: Millis,
}

impl Sheet {
    pub fn new(Fighter { species, .. }: &Fighter, growth: Growth, stats: Stats) -> Self {
        Self {
            name: species.name.clone(),
            id: species.id,
            types: species.types.clone(),
            level: growth.level,
            ivs: growth.ivs,
            quality: growth.quality,
            base_stats: species.base,
            stats,
        }
    }

    pub fn title(&self) -> String {
        format!(
            "{} (id {}), {}",
            self.name,
            self.id,
            Type::join(&self.types)
        )
    }

    /// The stats, and the moves with one more column of the mode's own.
    pub fn write_tables(
        &self,
        f: &mut fmt::Formatter<'_>,
        column: &str,
        moves: &[(&SheetMove, String)],
    ) -> fmt::Result {
        writeln!(
            f,
            "\n           HP      Atk      Def  Sp. Atk  Sp. Def    Speed"
        )?;
        for (label, stats) in [
            ("Base", self.base_stats),
            ("IV", self.ivs),
            ("Stat", self.stats),
        ] {
            let cells = stats.to_array().map(|stat| format!("{stat:9}"));
            writeln!(f, "{label:4}{}", cells.concat())?;
        }
        let width = moves
            .iter()
            .map(|(one, _)| one.name.chars().count())
            .fold(4, usize::max);
        writeln!(
            f,
            "\n{:width$}  Type      Category  Power  Cooldown  {column:>8}",
            "Move"
        )?;
        for (one, own) in moves {
            let (name, kind, category) = (&one.name, one.kind, one.category);
            let (power, cooldown_ms) = (one.power, one.cooldown_ms);
            writeln!(
                f,
                "{name:width$}  {kind:8}  {category:8}  {power:5}  {cooldown_ms:>8}  {own:>8}"
            )?;
        }
        Ok(())
    }
}

impl From<&Move> for SheetMove {
    fn from(one: &Move) -> Self {
        Self {
            name: one.name.clone(),
            kind: one.kind,
            category: one.category,
            power: one.power,
            cooldown_ms: Millis(one.cooldown_ms),
        }
    }
}

/// The first columns of a move in `duelyard list`.
pub fn move_row(one: &Move) -> Row {
    row! { "name": one.name, "type": one.kind, "category": one.category, "power": one.power, "cooldown_ms": one.cooldown_ms }
}

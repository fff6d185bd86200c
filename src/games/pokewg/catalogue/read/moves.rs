//! Moves: within a creature's row, in a table by species, or in one that species name them from.

use std::collections::HashMap;

use serde_json::{Map, Value};

use super::Reading;
use crate::{
    data::{
        Category, names, number,
        raw::{Names, Row},
    },
    games::pokewg::catalogue::{
        Move, Species,
        species::{COOLDOWNS_MS, LEARN_LEVELS, POWERS},
    },
    text::{Result, fail, gather},
};

pub const TABLE: Names = &["attacks", "moves", "golpes", "ataques", "movimentos"];
const POWER: Names = &["power", "basePower", "poder"];
const TYPE: Names = &["type", "tipo"];
/// The fields of a move that is written as a list.
const IN_ORDER: [&str; 5] = ["name", "type", "category", "power", "learnLevel"];
/// In such a list, the learn level that marks a TM.
const TAUGHT: u32 = 1000;

/// The moves that belong to no one species, by folded name.
pub type Shared = HashMap<String, Move>;

impl Reading {
    pub(super) fn shared_moves(&mut self, rows: &[Row]) -> Result<Shared> {
        let mut shared = Shared::new();
        gather(rows.iter().map(|row| {
            row.read(|row| {
                let one = self.read_move(row)?;
                match shared.insert(names::fold(&one.name), one) {
                    Some(_) => {
                        fail!("pokewg-error-move-twice")
                    }
                    None => Ok(()),
                }
            })
        }))?;
        Ok(shared)
    }

    pub(super) fn add_own_move(&mut self, row: &Row) -> Result<()> {
        let (owner, one) = (self.owner(row)?, self.read_move(row)?);
        let moves = &mut self.species[owner].moves;
        moves.push(one);
        if moves.len() > Species::MOST_MOVES {
            Species::check_moves(moves)
        } else {
            Ok(())
        }
    }

    pub(super) fn listed_moves(
        &mut self,
        row: &Row,
        owner: &str,
        shared: &Shared,
    ) -> Result<Vec<Move>> {
        let items = match row.get(TABLE) {
            Some(Value::Array(items)) if items.first().is_some_and(|first| !first.is_object()) => {
                items.clone()
            }
            Some(Value::String(_)) => row.words(TABLE)?.into_iter().map(Value::from).collect(),
            _ => {
                return row
                    .rows(TABLE)?
                    .iter()
                    .map(|row| row.read(|row| self.read_move(row)))
                    .collect();
            }
        };
        let mut moves = Vec::new();
        for (place, item) in items.into_iter().enumerate() {
            if let Value::Array(values) = item {
                let fields: Map<_, _> =
                    IN_ORDER.map(String::from).into_iter().zip(values).collect();
                let one = row
                    .like(format!("attacks[{place}]"), &fields)
                    .read(|row| self.read_move(row))?;
                moves.push(if one.learn_level == TAUGHT {
                    Move {
                        learn_level: 1,
                        tm: true,
                        ..one
                    }
                } else {
                    one
                });
                continue;
            }
            let listed = Row::as_text(&item)?;
            // A name may have commas of its own.
            let whole = shared.contains_key(&names::fold(&listed));
            for name in listed.split(|letter| letter == ',' && !whole) {
                match shared.get(&names::fold(name)) {
                    Some(one) => moves.push(one.clone()),
                    None if shared.is_empty() => {
                        self.note("undefined_moves", format!("{} ({owner})", name.trim()))
                    }
                    None => {
                        return Err(names::unknown(
                            "move",
                            name.trim(),
                            shared
                                .values()
                                .map(|one| &one.name)
                                .collect::<std::collections::BTreeSet<_>>(),
                        ));
                    }
                }
            }
        }
        Ok(moves)
    }

    fn read_move(&mut self, row: &Row) -> Result<Move> {
        let (name, kind) = (
            row.name(&["name", "move", "nome", "golpe"])?,
            row.need(TYPE, row.parse(TYPE))?,
        );
        // A status move's may be null, but the field must be there.
        let power = row.need(
            POWER,
            row.whole(POWER, POWERS)
                .map(|power| power.or(row.has(POWER).then_some(0))),
        )?;
        let category = row
            .parse(&["category", "categoria", "damageClass"])?
            .unwrap_or_else(|| {
                self.note("filled_categories", name.clone());
                if power == 0 {
                    Category::Status
                } else {
                    Category::by_type(kind)
                }
            });
        if category != Category::Status && row.get(POWER).is_none() && !row.is_null(POWER) {
            fail!("pokewg-error-empty-power");
        }
        let seconds = || {
            row.real(
                &["cooldown_s", "cooldownSeconds", "recarga_s"],
                0.0..=f64::from(*COOLDOWNS_MS.end()) / 1000.0,
            )
        };
        let cooldown_ms = match row.whole(&["cooldownMs", "recarga_ms"], COOLDOWNS_MS)? {
            None => seconds()?.map(|seconds| number::round(1000.0 * seconds)),
            given => given,
        };
        if cooldown_ms.is_none() && row.get(&["cooldown", "recarga"]).is_some() {
            fail!("pokewg-error-cooldown-unit");
        }
        // The sister game names the disc here; others write `true`.
        let tm = row.field(&["tm"], |tm, _| {
            Row::as_switch(tm).or_else(|_| Row::as_text(tm).map(|_| true))
        })?;
        Ok(Move {
            cooldown_ms: cooldown_ms.unwrap_or_else(|| {
                self.note("filled_cooldowns", name.clone());
                Move::usual_cooldown_ms(power)
            }),
            learn_level: row
                .whole(&["learnLevel", "level", "nivel"], LEARN_LEVELS)?
                .unwrap_or(1),
            tm: tm.unwrap_or(false),
            aoe: row
                .field(&["aoe"], |aoe, _| Row::as_switch(aoe))?
                .unwrap_or(false),
            name,
            kind,
            category,
            power,
        })
    }
}

//! A pool as PvPoke's text export.

use std::fmt;

use serde::Serialize;

use crate::{
    data::{
        files::{Destination, Kind},
        names,
    },
    games::go::{
        Creature, Moveset,
        current::{Teammate, Tuning},
        stats::Ivs,
    },
    lab::Subject,
    sim::Design,
    text::{Result, Warnings},
};

#[derive(Serialize)]
pub struct TextExport(pub Vec<Line>);

#[derive(Serialize)]
pub struct Line {
    id: String,
    /// None for one that chooses them for each foe, and has the default level and IVs.
    moves: Vec<String>,
    level: Option<f64>,
    ivs: Option<Ivs>,
}

impl TextExport {
    pub fn of(design: &Design, subject: &Subject, warnings: &mut Warnings) -> Result<Self> {
        let pool = super::pool(design, subject, warnings)?;
        Ok(Self(
            pool.iter()
                .map(|(_, team)| Line::of(super::teammate(team), design))
                .collect(),
        ))
    }

    pub fn save(&self, to: &Destination) -> Result<()> {
        to.write(Kind::Unmarked, self.to_string().as_bytes())
    }
}

impl Line {
    /// The format has no level without moves, so open moves are then chosen for the mirror match.
    fn of(one: &Teammate, design: &Design) -> Self {
        let tuning = &design.tuning.typed::<Tuning>().base;
        let creature = Creature::new(&one.equipped(tuning), tuning);
        let growth =
            (one.fighter.level.is_some() || one.fighter.ivs.is_some()).then_some(creature.growth);
        let is_open = creature.fighter.fast.len() > 1 && !creature.fighter.keeps_charged;
        let pinned = creature.pinned(
            creature.growth,
            Moveset::automatic(&creature, &creature, tuning),
        );
        let ids = pinned
            .fast
            .iter()
            .chain(&pinned.charged)
            .chain(&pinned.third)
            .map(|one| as_id(&one.id));
        let moves =
            ids.chain(std::iter::repeat("none".to_owned()))
                .take(if is_open && growth.is_none() {
                    0
                } else {
                    3 + usize::from(pinned.third.is_some())
                });
        Self {
            id: as_id(&pinned.species.id),
            moves: moves.collect(),
            level: growth.map(|one| one.level),
            ivs: growth.map(|one| one.ivs),
        }
    }
}

/// A user's own id may have a comma in it, or start a formula.
fn as_id(id: &str) -> String {
    if id
        .chars()
        .all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
    {
        id.to_owned()
    } else {
        names::slug(id)
    }
}

impl fmt::Display for TextExport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(
            |Line {
                 id,
                 moves,
                 level,
                 ivs,
             }| {
                let numbers = level
                    .iter()
                    .copied()
                    .chain(ivs.iter().flatten().map(|&iv| iv.into()));
                let cells = std::iter::once(id)
                    .chain(moves)
                    .cloned()
                    .chain(numbers.map(|number| number.to_string()));
                writeln!(f, "{}", Vec::from_iter(cells).join(","))
            },
        )
    }
}

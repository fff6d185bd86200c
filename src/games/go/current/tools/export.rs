//! A pool as PvPoke's text export.

use std::fmt;

use itertools::{Itertools, chain};
use serde::Serialize;

use super::teammate;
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
    /// Empty for a creature that chooses its moves for each foe, and has the default level and IVs.
    moves: Vec<String>,
    level: Option<f64>,
    ivs: Option<Ivs>,
}

impl TextExport {
    pub fn of(design: &Design, subject: &Subject, warnings: &mut Warnings) -> Result<Self> {
        let pool = super::pool(design, subject, warnings)?;
        let members = pool.iter().map(|(_, team)| teammate(team));
        Ok(Self(members.map(|one| Line::of(one, design)).collect()))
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
        let moveset = Moveset::automatic(&creature, &creature, tuning);
        let pinned = creature.pinned(creature.growth, moveset);
        let mut moves = Vec::new();
        if !is_open || growth.is_some() {
            moves.extend(pinned.moves().map(|one| as_id(&one.id)));
            moves.resize(3 + usize::from(pinned.third.is_some()), "none".to_owned());
        }
        Self {
            id: as_id(&pinned.species.id),
            moves,
            level: growth.map(|one| one.level),
            ivs: growth.map(|one| one.ivs),
        }
    }
}

/// A user's own id may have a comma in it, or start a formula.
fn as_id(id: &str) -> String {
    let is_safe = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    if id.chars().all(is_safe) {
        id.to_owned()
    } else {
        names::slug(id)
    }
}

impl fmt::Display for TextExport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|line| {
            let level = line.level.map(|level| level.to_string());
            let ivs = line.ivs.map(|ivs| ivs.iter().join(","));
            let mut cells = chain!([&line.id], &line.moves, &level, &ivs);
            writeln!(f, "{}", cells.join(","))
        })
    }
}

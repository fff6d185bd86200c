//! Generation 1's species, and the catalogue that holds them with the moves.

use std::{collections::HashSet, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{LEVELS, Move, SLOTS};
use crate::{
    data::{
        Figures, GameData, RawTables, Record, Stats, Type, number,
        record::{Column, Holds, may, need},
        table::{Table, tables},
    },
    text::{At, Result, bail},
};

const BASE_STAT: Holds = Holds::Whole(0, 9999);
/// Metronome carries them all into a fight.
const MOST_MOVES: usize = 5000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub id: u32,
    pub name: String,
    pub types: Vec<Type>,
    pub base_hp: u32,
    pub base_atk: u32,
    pub base_def: u32,
    pub base_sp_atk: u32,
    pub base_sp_def: u32,
    pub base_speed: u32,
    /// Those that it has equipped by default.
    pub moves: Vec<String>,
    /// With none listed, it can learn anything.
    #[serde(default)]
    pub learns: Vec<String>,
    /// What it learns as it grows, each as `Quick Attack@7`.
    #[serde(default)]
    pub by_level: Vec<String>,
}

/// A move's name, and the level at which it is learned.
fn lesson(text: &str) -> Result<(&str, u32)> {
    let Some((name, level)) = text.rsplit_once('@') else {
        bail!("afk-error-lesson", text)
    };
    Ok((name.trim(), number::parse_whole(level, LEVELS).at(text)?))
}

impl Species {
    pub fn base(&self) -> Stats {
        [
            self.base_hp,
            self.base_atk,
            self.base_def,
            self.base_sp_atk,
            self.base_sp_def,
            self.base_speed,
        ]
        .into()
    }
}

impl Record for Species {
    const WHAT: &str = "species";
    const TABLE: &[&str] = &["species"];
    const COLUMNS: &[Column] = &[
        need(&["id"], Holds::Whole(0, i32::MAX)).fixed(),
        need(&["name"], Holds::Label),
        need(&["types"], Holds::Types),
        need(&["base_hp"], BASE_STAT),
        need(&["base_atk"], BASE_STAT),
        need(&["base_def"], BASE_STAT),
        need(&["base_sp_atk"], BASE_STAT),
        need(&["base_sp_def"], BASE_STAT),
        need(&["base_speed"], BASE_STAT),
        need(&["moves"], Holds::Links),
        may(&["learns"], Holds::Links),
        may(&["by_level"], Holds::Links).fixed(),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn aliases(&self) -> Vec<String> {
        vec![self.id.to_string()]
    }

    fn check_together(&self) -> Result<()> {
        check_slots(self.moves.len()).at("moves")
    }
}

pub fn check_slots(moves: usize) -> Result<()> {
    if !(1..=SLOTS).contains(&moves) {
        bail!("afk-error-move-count", moves);
    }
    Ok(())
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub species: Table<Species>,
    pub moves: Table<Move>,
}

impl Catalogue {
    fn check(&self) -> Result<()> {
        if self.moves.len() > MOST_MOVES {
            let moves = self.moves.len();
            bail!("afk-error-too-many-moves", moves, limit = MOST_MOVES);
        }
        self.species.check_each(|one| self.check_links(one))
    }

    fn check_links(&self, one: &Arc<Species>) -> Result<()> {
        self.moves.find_all(&one.moves).at("moves")?;
        self.lessons(one).map(drop)
    }

    /// What a species learns by level, earliest first. A move is learned only once.
    pub fn lessons(&self, species: &Species) -> Result<Vec<(u32, Arc<Move>)>> {
        let find = |text: &String| {
            let (name, level) = lesson(text)?;
            Ok((level, self.moves.find(name)?.clone()))
        };
        let lessons: Result<Vec<_>> = species.by_level.iter().map(find).collect();
        let (mut lessons, mut seen) = (lessons.at("by_level")?, HashSet::new());
        lessons.sort_by_key(|(level, _)| *level);
        lessons.retain(|(_, one)| seen.insert(Arc::as_ptr(one)));
        Ok(lessons)
    }
}

impl GameData for Catalogue {
    const GAME: &str = "afk";
    const EMBEDDED: &str = include_str!("../../../data/afk.json");

    fn from_tables(tables: &RawTables) -> Result<Self> {
        let rows = tables.main_table(Species::TABLE)?;
        let mut catalogue = Self {
            species: Table::default(),
            moves: Table::read(&tables.table(Move::TABLE)?)?,
        };
        catalogue.species =
            Table::read_with(&rows, Species::from_row, |one| catalogue.check_links(one))?;
        catalogue.check().map(|()| catalogue)
    }

    tables!(Species: species, moves);

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        let species = self.species.find(name)?;
        Ok([vec![species.figures()], self.moves.figures(&species.moves)?].concat())
    }

    fn move_names(&self) -> Vec<&str> {
        self.moves.names()
    }
}

//! GO's species and moves, from our own format or from PvPoke's game master.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    data::{
        Figures, Oddities, RawTables,
        raw::TableRow,
        record::{Column, Holds, may, need},
        table::{Table, tables},
    },
    sim::prelude::*,
};

const BASE_STAT: Holds = Holds::Whole(1, 9999);
const STAGES: Holds = Holds::Whole(-8, 8);
/// The game master gives a move's length in ms, at this many to a turn.
const GAME_MASTER_TURN_MS: f64 = 500.0;

/// A form: a shadow or a regional one is a species of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub id: String,
    pub name: String,
    pub dex: u32,
    pub types: Vec<Type>,
    pub base_atk: u32,
    pub base_def: u32,
    pub base_hp: u32,
    #[serde(default)]
    pub shadow: bool,
    pub fast_moves: Vec<String>,
    #[serde(default)]
    pub charged_moves: Vec<String>,
}

impl Record for Species {
    const WHAT: &str = "species";
    const TABLE: &[&str] = &["species", "pokemon"];
    const COLUMNS: &[Column] = &[
        need(&["id", "speciesId"], Holds::Label),
        need(&["name", "speciesName"], Holds::Label),
        need(&["dex"], Holds::Whole(0, 99_999)).fixed(),
        need(&["types"], Holds::Types),
        need(&["base_atk"], BASE_STAT),
        need(&["base_def"], BASE_STAT),
        need(&["base_hp"], BASE_STAT),
        may(&["shadow"], Holds::Switch),
        need(&["fast_moves"], Holds::Links),
        may(&["charged_moves"], Holds::Links),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn key(&self) -> &str {
        &self.id
    }

    fn aliases(&self) -> Vec<String> {
        vec![self.id.clone(), self.dex.to_string()]
    }

    fn check_together(&self) -> Result<()> {
        if self.fast_moves.is_empty() {
            bail!("go-error-no-fast-moves");
        }
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub id: String,
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub power: u32,
    /// What a charged move costs. A fast move has 0.
    #[serde(default)]
    pub energy: u32,
    #[serde(default)]
    pub energy_gain: u32,
    #[serde(default = "one")]
    pub turns: u32,
    /// The stages that it adds, to its user and to the foe.
    #[serde(default)]
    pub self_atk: i8,
    #[serde(default)]
    pub self_def: i8,
    #[serde(default)]
    pub foe_atk: i8,
    #[serde(default)]
    pub foe_def: i8,
    #[serde(default = "one")]
    pub buff_chance: f64,
}

fn one<T: From<u8>>() -> T {
    T::from(1)
}

impl Move {
    pub fn has_buffs(&self) -> bool {
        [self.self_atk, self.self_def, self.foe_atk, self.foe_def] != [0; 4]
    }
}

impl Record for Move {
    const WHAT: &str = "move";
    const TABLE: &[&str] = &["moves"];
    const COLUMNS: &[Column] = &[
        need(&["id", "moveId"], Holds::Label),
        need(&["name"], Holds::Label),
        need(&["type"], Holds::Type),
        need(&["power"], Holds::Whole(0, 9999)),
        may(&["energy"], Holds::Whole(0, 1000)),
        may(&["energy_gain"], Holds::Whole(0, 1000)),
        may(&["turns"], Holds::Whole(1, 100)),
        may(&["self_atk"], STAGES),
        may(&["self_def"], STAGES),
        may(&["foe_atk"], STAGES),
        may(&["foe_def"], STAGES),
        may(&["buff_chance", "buffApplyChance"], Holds::Real(0.0, 1.0)),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn key(&self) -> &str {
        &self.id
    }

    fn aliases(&self) -> Vec<String> {
        vec![self.id.clone()]
    }
}

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub species: Table<Species>,
    pub moves: Table<Move>,
}

impl Catalogue {
    /// The error for a fast move where a charged one belongs.
    pub fn check_charged(one: &Move) -> Result<()> {
        if one.energy == 0 {
            bail!("go-error-not-charged", name = &one.name);
        }
        Ok(())
    }

    fn check(&self) -> Result<()> {
        self.species.check_each(|one| self.check_links(one))
    }

    fn check_links(&self, one: &Arc<Species>) -> Result<()> {
        self.moves.find_all(&one.fast_moves).at("fast_moves")?;
        self.moves
            .find_all(&one.charged_moves)
            .and_then(|moves| moves.iter().try_for_each(|one| Self::check_charged(one)))
            .at("charged_moves")
    }
}

impl GameData for Catalogue {
    const GAME: &str = "go";
    const EMBEDDED: &str = include_str!("../../../data/go.json");

    fn recognises(top: &TableRow) -> bool {
        top.get(&["pokemon"])
            .is_some_and(|list| list[0].get("fastMoves").is_some())
    }

    fn from_tables(tables: &RawTables) -> Result<Self> {
        let rows = tables.main_table(Species::TABLE)?;
        let mut catalogue = Self {
            species: Table::default(),
            moves: Table::read_with(&tables.table(Move::TABLE)?, read_move, |_| Ok(()))?,
        };
        catalogue.species =
            Table::read_with(&rows, read_species, |one| catalogue.check_links(one))?;
        Ok(catalogue)
    }

    tables!(Species: species, moves);

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        let species = self.species.find(name)?;
        let moves = self
            .moves
            .figures(species.fast_moves.iter().chain(&species.charged_moves))?;
        Ok([self.species.figures([name])?, moves].concat())
    }

    fn oddities(&self) -> Oddities {
        let gains = |name: &String| self.moves.find(name).is_ok_and(|one| one.energy_gain > 0);
        let idle = self
            .species
            .iter()
            .filter(|one| !one.fast_moves.iter().any(gains));
        vec![("no_energy", idle.map(|one| one.name.clone()).collect())]
    }

    fn move_names(&self) -> Vec<&str> {
        self.moves.names()
    }
}

/// The game master nests the base stats, and marks a shadow with a tag.
fn read_species(row: &TableRow) -> Result<Species> {
    let Some(base) = row.inner(&["baseStats"]) else {
        return Species::from_row(row);
    };
    let stat = |name| json!(base.get(&[name]));
    let is_shadow = row.words(&["tags"])?.iter().any(|tag| tag == "shadow");
    let given = [
        ("base_atk", stat("atk")),
        ("base_def", stat("def")),
        ("base_hp", stat("hp")),
        ("shadow", is_shadow.into()),
        (
            "types",
            row.words(&["types"])?
                .into_iter()
                .map(|name| respelt(name, row))
                .collect(),
        ),
    ];
    Species::from_row_with(row, &given)
}

/// The game master has had a misspelt type, which is not the user's to mend.
fn respelt(name: String, row: &TableRow) -> String {
    let is_meant = |kind: &Type| strsim::osa_distance(&name, kind.name()) == 1;
    let may_be_typo = Type::built_in(&name).is_none();
    match Type::ALL
        .into_iter()
        .find(|kind| may_be_typo && is_meant(kind))
    {
        Some(kind) => {
            row.warn(message!(
                "go-warning-misspelt-type",
                name,
                kind = kind.name()
            ));
            kind.name().to_owned()
        }
        None => name,
    }
}

/// The game master gives a cooldown for the turns, and buffs as `[Atk, Def]` with a target.
fn read_move(row: &TableRow) -> Result<Move> {
    let turns = row.field(&["cooldown"], |ms, marks| {
        let turns = TableRow::as_number(ms, marks)? / GAME_MASTER_TURN_MS;
        number::whole(turns, 1..=100).at(message!("go-place-in-turns", ms = GAME_MASTER_TURN_MS))
    })?;
    let Some(turns) = turns else {
        return Move::from_row(row);
    };
    // A charged move takes one turn, whatever its cooldown.
    let is_charged = row
        .real(&["energy"], 0.0..=f64::MAX)?
        .is_some_and(|cost| cost > 0.0);
    let turns = if is_charged { 1 } else { turns };
    let target = row.text(&["buffTarget"])?;
    let buffs = |whose: &str, own_field: &str| {
        row.get(&[own_field])
            .or(row
                .get(&["buffs"])
                .filter(|_| target.as_deref() == Some(whose)))
            .unwrap_or(&Value::Null)
    };
    let own = buffs("self", "buffsSelf");
    let foe = buffs("opponent", "buffsOpponent");
    let given = [
        ("turns", turns.into()),
        ("self_atk", own[0].clone()),
        ("self_def", own[1].clone()),
        ("foe_atk", foe[0].clone()),
        ("foe_def", foe[1].clone()),
    ];
    Move::from_row_with(row, &given)
}

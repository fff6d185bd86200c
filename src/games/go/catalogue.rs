//! GO's species and moves, from our own format or from PvPoke's game master.

use std::sync::Arc;

use itertools::chain;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{cup::Cup, current::Form, default_ivs::DefaultIvs, game_master, stats::MOST_LEVEL};
use crate::{
    data::{
        Figures, GameData, Oddities, RawTables, Record, Type, Word,
        raw::{DATE, TableRow},
        record::{Column, Holds, may, need},
        table::{Table, tables},
    },
    text::{At, Result, bail},
};

const BASE_STAT: Holds = Holds::Whole(1, 9999);
const STAGES: Holds = Holds::Whole(-8, 8);

/// More names, each with the id of the species that it means.
const OTHER_NAMES: [(&str, &str); 6] = [
    // These have one form that a player can own.
    ("aegislash", "aegislash_shield"),
    ("minior", "minior_core"),
    ("morpeko", "morpeko_full_belly"),
    // Boxes, tunings and pools from May 2026 hold these.
    ("Aegislash (Shield Forme)", "aegislash_shield"),
    ("clodsiresb", "clodsire"),
    ("golisopodsh", "golisopod"),
];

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
    // `go-2019` reads none of what follows but `tags` and `unreleased`.
    /// The charged moves that a Mega may carry as its third.
    #[serde(default, skip_serializing_if = "is_default")]
    pub third_moves: Vec<String>,
    /// Its fast move, and then its charged ones.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recommended: Vec<String>,
    /// The CP cap of the league that those are for. With none, they are for every league.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recommended_cap: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub default_ivs: Vec<DefaultIvs>,
    /// PvPoke's, such as `mega`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tags: Vec<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub unreleased: bool,
    /// Its least CP when purified.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_25_cp: Option<u32>,
    /// 1 for the first of a line, 2 for one in the middle, 3 for the last, and 0 for one with no line.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evolution_stage: u32,
    /// The lowest level at which it can be had, if that is above 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub level_floor: Option<u32>,
    /// The stardust that its second charged move costs, by which a cup may choose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub third_move_cost: Option<u32>,
    /// The km that it walks for a candy, by which a cup may choose.
    #[serde(default, skip_serializing_if = "is_default")]
    pub buddy_distance: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub form_change: Option<FormChange>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// How a species changes in battle. The game's own species need none, as the rules know them by id.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum FormChange {
    /// Morpeko's.
    Hunger,
    /// Mimikyu's.
    Disguise,
    /// One that the rules do not know.
    Other,
}

impl Species {
    /// The tag of one that is in the game master's `greatLeagueIneligible`.
    pub const TOO_STRONG: &str = "greatleagueineligible";

    /// Whether it is a species that PvPoke lists a second time, to rank another moveset.
    pub fn is_duplicate(&self) -> bool {
        self.has_tag("duplicate") || self.has_tag("duplicate1500")
    }

    /// Whether it is a form that a creature takes in battle, and that nobody can own.
    pub fn is_only_in_battle(&self) -> bool {
        Form::of_id(&self.id).is_some_and(Form::is_only_in_battle)
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own.eq_ignore_ascii_case(tag))
    }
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
        may(&["third_moves"], Holds::Links).fixed(),
        may(&["recommended"], Holds::Links).fixed(),
        may(&["recommended_cap"], Holds::Whole(10, 100_000)).fixed(),
        may(&["default_ivs"], Holds::Links).fixed(),
        may(&["tags"], Holds::Links).fixed(),
        may(&["unreleased"], Holds::Switch).fixed(),
        may(&["level_25_cp"], Holds::Whole(0, 100_000)).fixed(),
        may(&["evolution_stage"], Holds::Whole(0, 9)).fixed(),
        may(&["level_floor"], Holds::Whole(1, MOST_LEVEL as i32)).fixed(),
        may(&["third_move_cost"], Holds::Whole(0, 10_000_000)).fixed(),
        may(&["buddy_distance"], Holds::Whole(0, 1000)).fixed(),
        may(&["form_change"], Holds::Word(FormChange::NAMES)).fixed(),
    ];

    fn name(&self) -> &str {
        &self.name
    }

    fn key(&self) -> &str {
        &self.id
    }

    fn aliases(&self) -> Vec<String> {
        let others = OTHER_NAMES
            .iter()
            .filter(|(_, id)| *id == self.id)
            .map(|(name, _)| name.to_string());
        let number = (!self.is_only_in_battle()).then(|| self.dex.to_string());
        chain!([self.id.clone()], number, others).collect()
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
    /// Whether it deals more when a Mega uses it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub mega: bool,
}

pub(super) fn one<T: From<u8>>() -> T {
    T::from(1)
}

impl Move {
    /// Whether it is what Cramorant spits, which nobody chooses.
    pub fn is_missile(&self) -> bool {
        self.id.starts_with("GULP_MISSILE")
    }

    /// The stages of Atk and Def that it adds, to its user and then to the foe.
    #[inline]
    pub fn buffs(&self) -> [[i8; 2]; 2] {
        [[self.self_atk, self.self_def], [self.foe_atk, self.foe_def]]
    }

    #[inline]
    pub fn has_buffs(&self) -> bool {
        self.buffs() != [[0; 2]; 2]
    }

    /// Refuses a fast move where a charged one belongs.
    pub fn check_charged(&self) -> Result<()> {
        if self.energy == 0 {
            bail!("go-error-not-charged", name = &self.name);
        }
        Ok(())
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
        may(&["mega", "isMegaMove"], Holds::Switch),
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
    pub cups: Table<Cup>,
    /// The day that its figures are of, if its file says.
    date: Option<String>,
}

impl Catalogue {
    fn check(&self) -> Result<()> {
        self.species.check_each(|one| self.check_links(one))
    }

    fn check_links(&self, one: &Arc<Species>) -> Result<()> {
        self.moves.find_all(&one.fast_moves).at("fast_moves")?;
        self.moves.find_all(&one.recommended).at("recommended")?;
        let check = |names: &[String]| {
            let moves = self.moves.find_all(names)?;
            moves.iter().try_for_each(|one| one.check_charged())
        };
        check(&one.charged_moves).at("charged_moves")?;
        check(&one.third_moves).at("third_moves")
    }
}

impl GameData for Catalogue {
    const GAME: &str = "go";
    const EMBEDDED: &str = include_str!("../../../data/go.json");

    fn recognises(file: &RawTables) -> bool {
        file.top()
            .and_then(|top| top.get(&["pokemon"]))
            .is_some_and(|list| list[0].get("fastMoves").is_some())
    }

    fn from_tables(tables: &RawTables) -> Result<Self> {
        let rows = tables.main_table(Species::TABLE)?;
        let moves = tables.table(Move::TABLE)?;
        let mut catalogue = Self {
            species: Table::default(),
            moves: Table::read_with(&moves, game_master::read_move, |_| Ok(()))?,
            cups: game_master::read_cups(tables)?,
            date: tables.about(DATE)?.or(game_master::date(tables)?),
        };
        let too_strong = tables
            .top()
            .map_or(Ok(Vec::new()), |top| top.words(&["greatLeagueIneligible"]))?;
        let read = |row: &TableRow| game_master::read_species(row, &too_strong);
        catalogue.species = Table::read_with(&rows, read, |one| catalogue.check_links(one))?;
        Ok(catalogue)
    }

    tables!(Species: species, moves, cups);

    fn date(&self) -> Option<&str> {
        self.date.as_deref()
    }

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        let one = self.species.find(name)?;
        let moves = chain!(&one.fast_moves, &one.charged_moves, &one.third_moves);
        let moves = self.moves.figures(moves)?;
        Ok([self.species.figures([name])?, moves].concat())
    }

    fn oddities(&self) -> Oddities {
        let gains = |name: &String| self.moves.find(name).is_ok_and(|one| one.energy_gain > 0);
        let is_idle = |one: &&Arc<Species>| !one.fast_moves.iter().any(gains);
        let idle = self.species.iter().filter(is_idle);
        vec![("no_energy", idle.map(|one| one.name.clone()).collect())]
    }

    fn move_names(&self) -> Vec<&str> {
        self.moves.names()
    }
}

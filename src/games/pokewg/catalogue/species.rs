//! Species and moves, and the ranges that their figures must keep.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Ties,
    extras::{self, Effect, Extras},
};
use crate::{
    data::{
        Category, Chart, Dial, Record, Stats, Type, check_types, names, number,
        raw::{self, Names, OwnCells, TableRow},
        record::{Column, Holds, need},
    },
    sim::armies::COST,
    text::{At, Result, bail},
};

// Far above any real figure, and low enough that no rule's arithmetic overflows.
pub const LEVELS: RangeInclusive<u32> = 1..=10_000;
pub(super) const COSTS: RangeInclusive<f64> = 0.0..=1e9;
pub(super) const MOST_COOLDOWN_MS: u32 = 3_600_000;

pub(super) const CATEGORY: Column = need(
    &["category", "categoria", "damageClass", "clase"],
    Holds::Other(category),
);
pub(super) const POWER: Column = need(
    &["power", "basePower", "poder", "potencia"],
    Holds::Whole(0, 9_999),
);
pub(super) const COOLDOWN_MS: Column = need(
    &["cooldown_ms", "recarga_ms"],
    Holds::whole(0..=MOST_COOLDOWN_MS),
);
pub(super) const LEARN_LEVEL: Column =
    need(&["learn_level", "level", "nivel"], Holds::Whole(0, 100_000)).or("1");

/// A move as one species has it: the same name can carry other figures elsewhere.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Move {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: Type,
    pub category: Category,
    pub power: u32,
    pub cooldown_ms: u32,
    pub learn_level: u32,
    /// Taught, not learned.
    pub tm: bool,
    /// Hits every foe present.
    pub aoe: bool,
    #[serde(flatten)]
    pub extras: Extras,
    #[serde(default, skip_serializing_if = "Derived::is_nothing")]
    pub derived: Derived,
    #[serde(skip)]
    pub own: OwnCells,
}

/// The figures that a move's file leaves out, and that therefore follow from its others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Derived {
    /// It follows from the type, and from whether the move has power.
    pub category: bool,
    /// It follows from the power.
    pub cooldown: bool,
}

impl Derived {
    fn is_nothing(&self) -> bool {
        *self == Self::default()
    }
}

impl Move {
    /// Works out the figures that its file leaves out.
    pub(super) fn derive(&mut self) {
        if self.derived.category {
            self.category = match self.power {
                0 => Category::Status,
                _ => Category::by_type(self.kind),
            };
        }
        if self.derived.cooldown {
            // Fitted to Poke Idle World's cooldowns.
            self.cooldown_ms = match self.power {
                0..=80 => 15_000,
                81..100 => 20_000,
                100..=120 => 30_000,
                _ => 50_000,
            };
        }
    }

    /// Changes one figure, as an edit of its cell would.
    pub(super) fn set(&mut self, figure: &str, value: &str) -> Result<()> {
        *self = Self {
            derived: Derived {
                category: self.derived.category && figure != CATEGORY.field,
                cooldown: self.derived.cooldown && figure != COOLDOWN_MS.field,
            },
            own: self.own.clone(),
            ..self.with(figure, value)?
        };
        self.derive();
        Ok(())
    }

    /// What tells one version of a move from another.
    pub fn version(&self) -> (Type, Category, u32, u32) {
        (self.kind, self.category, self.power, self.cooldown_ms)
    }
}

impl Record for Move {
    const WHAT: &str = "move";
    const TABLE: &[&str] = &[
        "attacks",
        "moves",
        "golpes",
        "ataques",
        "movimentos",
        "movimientos",
    ];
    const COLUMNS: &[Column] = &[
        need(
            &["name", "move", "nome", "golpe", "nombre", "movimiento"],
            Holds::Label,
        ),
        need(&["type", "tipo"], Holds::Type),
        CATEGORY,
        POWER,
        COOLDOWN_MS,
        LEARN_LEVEL,
        need(&["tm"], Holds::Other(is_tm)).or("false").fixed(),
        need(&["aoe"], Holds::Switch).or("false").fixed(),
        extras::COLUMNS[0],
        extras::COLUMNS[1],
        extras::COLUMNS[2],
        extras::COLUMNS[3],
        extras::COLUMNS[4],
        extras::COLUMNS[5],
    ];

    fn check_together(&self) -> Result<()> {
        self.extras.check()
    }

    fn counts_whole(&self, figure: &str) -> bool {
        figure == "effect_amount" && self.extras.effect == Some(Effect::Knockback)
    }

    fn name(&self) -> &str {
        &self.name
    }
}

fn category(cell: &Value) -> Result<Value> {
    Ok(json!(TableRow::as_text(cell)?.parse::<Category>()?))
}

/// The sister game names the disc here; others write `true`.
fn is_tm(cell: &Value) -> Result<Value> {
    let is_tm = TableRow::as_switch(cell).or_else(|_| TableRow::as_text(cell).map(|_| true));
    is_tm.map(Value::from)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Species {
    pub id: u32,
    pub name: String,
    /// One or two, and different.
    pub types: Vec<Type>,
    pub base: Stats,
    #[serde(default, skip_serializing_if = "Ties::are_none")]
    pub ties: Ties,
    pub moves: Vec<Move>,
    /// Its level in the wild.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hunt_level: Option<u32>,
    /// What one costs in a brawl at equal spend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<f64>,
    /// Its catalogue's, by which its moves deal damage. So a replay has it too.
    #[serde(default, skip_serializing_if = "Chart::is_built_in")]
    pub chart: Chart,
}

impl Species {
    /// A fighter's ready moves are the bits of one word, beside its basic attack.
    pub const MOST_MOVES: usize = 63;

    pub fn row(&self) -> SpeciesRow {
        SpeciesRow {
            name: self.name.clone(),
            base_hp: self.base.hp,
            base_atk: self.base.atk,
            base_def: self.base.def,
            base_sp_atk: self.base.sp_atk,
            base_sp_def: self.base.sp_def,
            base_speed: self.base.speed,
            types: self.types.clone(),
        }
    }

    /// The base stats that its file has, each under the name of its figure.
    pub fn own_stats(&self) -> Vec<(&'static str, u32)> {
        let all = self.base.as_base().into_iter().enumerate();
        let own = all.filter(|(place, _)| self.ties.is_own(*place));
        own.map(|(_, stat)| stat).collect()
    }

    /// Replaces the base stats that its file has, in the order of [`Self::own_stats`].
    pub fn set_own_stats(&mut self, stats: &[u32]) {
        let mut all = self.base.to_array();
        let places = (0..all.len()).filter(|&place| self.ties.is_own(place));
        places
            .zip(stats)
            .for_each(|(place, &stat)| all[place] = stat);
        self.base = self.ties.follow(all.into());
    }

    /// The total of the base stats that its file has.
    pub fn stat_total(&self) -> u32 {
        self.own_stats().iter().map(|(_, stat)| stat).sum()
    }

    /// Changes one figure, as an edit of its cell would. A tied stat that is set stays apart from then on.
    pub fn set(&mut self, figure: &str, value: &str) -> Result<()> {
        if figure == COST {
            self.cost = Some(number::within(number::parse(value)?, COSTS)?);
            return Ok(());
        }
        let row = self.row().with(figure, value)?;
        let types = row.types.iter().map(|kind| self.chart.choose(kind.name()));
        let types: Vec<Type> = types.collect::<Result<_>>()?;
        check_types(&types)?;
        let stats = self.base.as_base();
        if let Some(place) = stats.iter().position(|(stat, _)| *stat == figure) {
            self.ties.0[place] = None;
        }
        (self.base, self.types) = (self.ties.follow(row.base()), types);
        Ok(())
    }

    pub fn dial(&self, figure: &str) -> Result<Dial> {
        match figure {
            COST => Ok(Dial::real(self.cost.unwrap_or_default(), COSTS)),
            _ => self.row().dial(figure),
        }
    }

    /// Holds a species to what the rules rely on, wherever it was read from.
    pub fn check(&self) -> Result<()> {
        names::check(&self.name).at("name")?;
        SpeciesRow::from_row(&TableRow::plain(&self.row().fields()))?;
        if let Some(level) = self.hunt_level {
            number::whole(level.into(), LEVELS).at("hunt_level")?;
        }
        self.chart.check().at("chart")?;
        Self::check_moves(&self.moves)
    }

    pub fn check_moves(moves: &[Move]) -> Result<()> {
        Self::check_move_count(moves)?;
        moves.iter().try_for_each(Move::check)
    }

    pub fn check_move_count(moves: &[Move]) -> Result<()> {
        if moves.len() > Self::MOST_MOVES {
            let (count, limit) = (moves.len(), Self::MOST_MOVES);
            bail!("pokewg-error-too-many-moves", count, limit);
        }
        Ok(())
    }
}

/// The part of a [`Species`] that a table holds in plain columns, and that settings change.
#[derive(Clone, Serialize, Deserialize)]
pub struct SpeciesRow {
    pub name: String,
    base_hp: u32,
    base_atk: u32,
    base_def: u32,
    base_sp_atk: u32,
    base_sp_def: u32,
    base_speed: u32,
    pub types: Vec<Type>,
}

impl SpeciesRow {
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

const fn base_stat(field: &'static str, titles: Names<'static>) -> Column {
    need(titles, Holds::Whole(0, 9_999)).stored_as(field)
}

#[rustfmt::skip]
pub(super) const SP_DEF: Column = base_stat("base_sp_def", &[
    "baseSpDef", "spDef", "spDefense", "spDefence", "specialDefense",
    "specialDefence", "defesaEspecial", "defensaEspecial", "defEsp", "defEspecial",
    "defesaEsp", "defensaEsp", "defSp",
]);
pub(super) const SPEED: Column = base_stat(
    "base_speed",
    &[
        "baseSpeed",
        "speed",
        "spe",
        "velocidade",
        "velocidad",
        "vel",
    ],
);

impl Record for SpeciesRow {
    const WHAT: &str = "species";
    #[rustfmt::skip]
    const TABLE: &[&str] = &["creatures", "species", "pokemon", "pokemons", "especies", "criaturas"];
    #[rustfmt::skip]
    const COLUMNS: &[Column] = &[
        need(raw::NAME, Holds::Label),
        base_stat("base_hp", &["baseHp", "hp", "hitPoints", "health", "ps", "pv", "vida", "salud"]),
        base_stat("base_atk", &["baseAtk", "atk", "attack", "baseAttack", "ataque", "atq"]),
        base_stat("base_def", &["baseDef", "def", "defense", "defence", "baseDefense", "defesa", "defensa"]),
        base_stat("base_sp_atk", &[
            "baseSpAtk", "spAtk", "spa", "spAttack", "specialAttack", "ataqueEspecial", "atqEsp",
            "atEsp", "atqEspecial", "ataqueEsp", "atkSp",
        ]),
        SP_DEF,
        SPEED,
        need(&["types"], Holds::Types),
    ];

    fn name(&self) -> &str {
        &self.name
    }
}

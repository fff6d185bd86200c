//! Every column that the rules know, declared once. The reader, the errors, the settings, a new
//! workbook and the manual all work from these declarations. A column's help is the message
//! `custom-column-TABLE-COLUMN`, and that of any other column `custom-column-TABLE-others`.

use super::{
    ability::{Aim, At, On},
    effect::{Action, To},
    status::Stacking,
    unit::Look,
};
use crate::data::{
    Word,
    files::CHART_TABLE,
    names,
    raw::{Names, RULES_TABLE},
};

/// One of a game's tables.
#[derive(Debug)]
pub struct Schema {
    /// What the table may be called. The first is its name in an export.
    pub titles: Names<'static>,
    /// What one of its records is called, in errors and in keys such as `unit.NAME.hp`.
    pub what: &'static str,
    /// The `TABLE` in the ids of its columns' help.
    pub help: &'static str,
    pub columns: &'static [Column],
    /// What a column that is not declared holds, in a table where such a column may be a stat.
    pub others: Option<Holds>,
}

#[derive(Debug)]
pub struct Column {
    pub name: &'static str,
    pub holds: Holds,
    /// What an empty cell is read as. Where this is empty too, the help says what happens.
    pub default: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holds {
    /// One line of text, such as a name.
    Text,
    /// Names joined by `/`.
    List,
    Word(&'static [&'static str]),
    /// A number or a formula.
    Number,
    /// The same, as one of a unit's stats.
    Stat,
    /// How a status changes a stat: `10`, `20%` or `x1.5`, each also with a formula.
    Change,
    /// `nearest`, `weakest`, `farthest` or a formula.
    Rule,
    /// An amount and a pool, as `100 mana`.
    Price,
    /// A size with an optional shape before it, as `cone 3`.
    Area,
}

const fn column(name: &'static str, holds: Holds, default: &'static str) -> Column {
    Column {
        name,
        holds,
        default,
    }
}

pub static UNITS: Schema = Schema {
    titles: &["units", "unidades"],
    what: "unit",
    help: "units",
    others: Some(Holds::Stat),
    columns: &[
        column("name", Holds::Text, ""),
        column("hp", Holds::Stat, ""),
        column("speed", Holds::Stat, "0"),
        column("cost", Holds::Stat, ""),
        column("abilities", Holds::List, ""),
        column("tags", Holds::List, ""),
        column("items", Holds::List, ""),
        column("target", Holds::Rule, "nearest"),
        column("kite", Holds::Number, "0"),
        column("level", Holds::Stat, "1"),
        column("hp_regen", Holds::Stat, "0"),
        column("shield", Holds::Stat, "0"),
        column("look", Holds::Word(Look::NAMES), ""),
        column("sprite", Holds::Text, ""),
    ],
};

/// How many of the first columns of [`ABILITIES`] belong to the whole ability. The rest are each row's own.
pub const WHOLE_ABILITY: usize = 15;

pub static ABILITIES: Schema = Schema {
    titles: &["abilities", "habilidades"],
    what: "ability",
    help: "abilities",
    others: None,
    columns: &[
        column("name", Holds::Text, ""),
        column("on", Holds::Word(On::NAMES), "cast"),
        column("at", Holds::Word(At::NAMES), "foe"),
        column("target", Holds::Rule, ""),
        column("if", Holds::Number, "1"),
        column("range", Holds::Number, "1"),
        column("min_range", Holds::Number, "0"),
        column("cooldown", Holds::Number, "0"),
        column("first", Holds::Number, ""),
        column("cost", Holds::Price, ""),
        column("windup", Holds::Number, "0"),
        column("recovery", Holds::Number, "0"),
        column("projectile", Holds::Number, "0"),
        column("aim", Holds::Word(Aim::NAMES), "unit"),
        column("tags", Holds::List, ""),
        column("to", Holds::Word(To::NAMES), "target"),
        column("area", Holds::Area, ""),
        column("count", Holds::Number, ""),
        column("chance", Holds::Number, ""),
        column("do", Holds::Word(Action::NAMES), ""),
        column("what", Holds::Text, ""),
        column("amount", Holds::Number, ""),
        column("lasts", Holds::Number, ""),
    ],
};

const STATUS_COLUMNS: &[Column] = &[
    column("name", Holds::Text, ""),
    column("abilities", Holds::List, ""),
    column("blocks", Holds::List, ""),
    column("lasts", Holds::Number, ""),
    column("stacking", Holds::Word(Stacking::NAMES), ""),
    column("max_stacks", Holds::Number, ""),
    column("tags", Holds::List, ""),
    column("cost", Holds::Number, ""),
];

pub static STATUSES: Schema = Schema {
    titles: &["statuses", "status", "estados"],
    what: "status",
    help: "statuses",
    others: Some(Holds::Change),
    columns: STATUS_COLUMNS,
};

pub static ITEMS: Schema = Schema {
    titles: &["items", "itens"],
    what: "item",
    help: "statuses",
    others: Some(Holds::Change),
    columns: STATUS_COLUMNS,
};

pub static RULES: Schema = Schema {
    titles: RULES_TABLE,
    what: "rule",
    help: "rules",
    others: None,
    columns: &[
        column("key", Holds::Text, ""),
        column("value", Holds::Text, ""),
    ],
};

/// The chart as a list of pairs. `data` reads it, also as a grid.
pub static TYPES: Schema = Schema {
    titles: CHART_TABLE,
    what: "type",
    help: "types",
    others: Some(Holds::Number),
    columns: &[
        column("attacker", Holds::Text, ""),
        column("defender", Holds::Text, ""),
        column("effect", Holds::Number, ""),
    ],
};

impl Schema {
    pub fn is(&self, other: &Self) -> bool {
        self.what == other.what
    }

    /// The table's name in an export.
    pub fn name(&self) -> &'static str {
        self.titles[0]
    }

    /// The declared column that a heading or a key names, in any letter case.
    pub fn column(&self, name: &str) -> Option<&'static Column> {
        self.columns
            .iter()
            .find(|column| names::is_same_key(column.name, name))
    }

    /// What the column with this name holds, if the table can have it.
    pub fn holds(&self, name: &str) -> Option<Holds> {
        self.column(name).map(|column| column.holds).or(self.others)
    }
}

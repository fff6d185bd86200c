//! The names that a formula can read, such as `attack` and `target.is.cavalry`.

use crate::data::names;

/// A stat, a tag or a kind of damage as a formula spells it: `Melee Armour` is `melee_armour`.
pub fn key(name: &str) -> String {
    match name.bytes().all(|letter| letter.is_ascii_lowercase()) {
        true => name.to_owned(),
        false => names::slug(name).replace('-', "_"),
    }
}

/// Which of a formula's two units a name is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    /// The unit whose ability or status it is.
    Own,
    Target,
}

/// One of the two sides, as a unit sees them. A unit is among its own allies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crowd {
    Allies,
    Foes,
}

/// Any name in a formula but a knob's.
#[derive(Debug, PartialEq)]
pub enum Name {
    Of(Whose, Property),
    Distance,
    Time,
    Dealt,
    /// `kind.fire`.
    Kind(String),
    /// `n`, the recipient's place among a row's recipients.
    Place,
    Amount,
    Stacks,
    Effect,
}

/// What a formula can ask about a unit. Each holds the [`key`] of what it names.
#[derive(Debug, PartialEq)]
pub enum Property {
    /// A stat or a pool.
    Stat(String),
    HpShare,
    /// `is.cavalry`.
    Is(String),
    /// `has.poison`.
    Has(String),
    /// `allies`, or with a tag `allies.knight`.
    Count(Crowd, Option<String>),
}

impl Name {
    /// The names of one word that the rules give a meaning. No stat or knob may have one.
    pub const RESERVED: [&str; 10] = [
        "hp_share", "allies", "foes", "distance", "time", "dealt", "n", "amount", "stacks",
        "effect",
    ];

    /// What a name in lower case stands for. Any name that the rules do not know is taken for a stat.
    pub fn parse(name: &str) -> Self {
        match name.split_once('.').unwrap_or((name, "")) {
            ("distance", "") => Self::Distance,
            ("time", "") => Self::Time,
            ("dealt", "") => Self::Dealt,
            ("n", "") => Self::Place,
            ("amount", "") => Self::Amount,
            ("stacks", "") => Self::Stacks,
            ("effect", "") => Self::Effect,
            (_, "") => Self::Of(Whose::Own, Property::parse(name)),
            ("kind", kind) => Self::Kind(key(kind)),
            ("target", property) => Self::Of(Whose::Target, Property::parse(property)),
            _ => Self::Of(Whose::Own, Property::parse(name)),
        }
    }
}

impl Property {
    fn parse(name: &str) -> Self {
        let (head, tail) = name
            .split_once('.')
            .map_or((name, None), |(head, tail)| (head, Some(key(tail))));
        match (head, tail) {
            ("hp_share", None) => Self::HpShare,
            ("is", Some(tag)) => Self::Is(tag),
            ("has", Some(status)) => Self::Has(status),
            ("allies", tag) => Self::Count(Crowd::Allies, tag),
            ("foes", tag) => Self::Count(Crowd::Foes, tag),
            (_, None) => Self::Stat(key(name)),
            // No stat has a dot in its key, so this one is unknown.
            (_, Some(_)) => Self::Stat(name.to_owned()),
        }
    }
}

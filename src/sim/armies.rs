//! What a ruleset declares if its teams fight all at once, so that the lab can ask what its units are worth.

use serde::Serialize;

use super::Ruleset;

/// The functions that give a ruleset equal spend, `price`, `army` and `worth`.
pub struct Armies<R: Ruleset> {
    /// What a whole team costs. `None` unless every member has a cost above 0.
    pub cost: fn(&R::Entrant, &R::Tuning) -> Option<f64>,
    /// The changes that `worth` tries on a team's first member.
    pub variants: fn(&R::Entrant, &R::Tuning) -> Vec<Variant>,
    /// The names that `uptime.NAME` takes.
    pub statuses: fn(&R::Catalogue) -> Vec<String>,
}

/// The name of the column, and of the figure, that holds what a unit costs.
pub const COST: &str = "cost";

/// The factor by which a [`Variant`] raises a stat.
pub const STAT_RAISE: f64 = 1.1;

/// A unit with one ability taken away, one item added or one stat raised.
#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub kind: Asset,
    /// The name of the ability, the item or the stat.
    pub name: String,
    /// The key of a fighter string that makes the change, and its value.
    pub key: (String, String),
}

/// A kind of thing that a unit has, and whose worth can be measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Asset {
    Ability,
    Item,
    Stat,
}

/// The sum of the members' costs, if each has one above 0.
pub fn total_cost(members: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    members.map(|cost| cost.filter(|&cost| cost > 0.0)).sum()
}

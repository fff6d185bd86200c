//! A row of `statuses` or of `items`. An item is a status that a unit has for the whole fight.

use strum::{VariantArray, VariantNames};

use super::{cells::Cells, columns::ITEMS};
use crate::{
    data::Word,
    games::custom::formulas::key,
    sim::Formula,
    text::{Result, message},
};

/// What `blocks` may name besides a tag of abilities.
pub const BLOCKABLE: [&str; 4] = ["move", "cast", "target", "damage"];

/// Any of its formulas is empty if its cell is.
#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub name: String,
    pub changes: Vec<Change>,
    pub abilities: Vec<String>,
    /// The keys of what it blocks.
    pub blocks: Vec<String>,
    pub lasts: Formula,
    pub stacking: Stacking,
    pub max_stacks: Formula,
    pub tags: Vec<String>,
    /// What an item adds to its unit's cost.
    pub cost: Formula,
    pub cells: Cells,
}

/// What a status does to one stat.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    /// The stat's key. A column called `hp` changes `max_hp`.
    pub stat: String,
    pub term: Term,
    pub value: Formula,
}

/// Where a change stands in (base + Σ adds) · (1 + Σ percentages / 100) · Π factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Add,
    Percentage,
    Factor,
}

/// What happens when a status is applied to a unit that has it already.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Stacking {
    /// Each application keeps its own time, and only the one with the largest amount counts.
    Strongest,
    /// Each keeps its own time, and all count.
    Stack,
    Replace,
    Ignore,
}

impl Status {
    pub fn new(cells: Cells) -> Result<Self> {
        let is_item = cells.schema.is(&ITEMS);
        let usual = if is_item {
            Stacking::Stack
        } else {
            Stacking::Strongest
        };
        let stacking = cells.word("stacking")?.unwrap_or(usual);
        if stacking != Stacking::Stack {
            cells.refuse_any(&["max_stacks"], ["stacking", stacking.name()])?;
        }
        if is_item && cells.has("lasts") {
            return Err(message!("custom-error-item-lasts").at("lasts"));
        }
        let change = |column: &str| {
            let (before, value, after) = cells.formula_between(column)?;
            let term = match (before.is_empty(), after.is_empty()) {
                (false, _) => Term::Factor,
                (true, false) => Term::Percentage,
                (true, true) => Term::Add,
            };
            let stat = if column == "hp" { "max_hp" } else { column }.to_owned();
            Ok(Change { stat, term, value })
        };
        let keys = |column| cells.list(column).iter().map(|name| key(name)).collect();
        Ok(Self {
            name: cells.name()?,
            changes: cells.stat_columns().map(change).collect::<Result<_>>()?,
            abilities: cells.list("abilities"),
            blocks: keys("blocks"),
            lasts: cells.formula("lasts")?,
            stacking,
            max_stacks: cells.formula("max_stacks")?,
            tags: keys("tags"),
            cost: cells.formula("cost")?,
            cells,
        })
    }

    pub fn is_item(&self) -> bool {
        self.cells.schema.is(&ITEMS)
    }
}

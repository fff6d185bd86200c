//! A row of `abilities`: one effect, and whom it reaches.

use strum::{VariantArray, VariantNames};

use super::cells::Cells;
use crate::{
    data::{Word, names},
    games::custom::formulas::CELL_INPUTS,
    sim::Formula,
    text::{Result, message},
};

/// Any of its formulas is empty if its cell is.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub action: Action,
    /// The kind of damage, or the pool, status or unit, as it is written. It is empty if there is none.
    pub what: String,
    pub amount: Formula,
    pub to: To,
    pub shape: Shape,
    /// The area's size in tiles. With none, the area has no limit.
    pub size: Formula,
    pub count: Formula,
    pub chance: Formula,
    pub lasts: Formula,
}

/// The `do` column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    Damage,
    Heal,
    Gain,
    Apply,
    Remove,
    Push,
    Leap,
    Summon,
}

/// Who receives an effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum To {
    Target,
    #[strum(serialize = "self")]
    User,
    Foes,
    Allies,
    /// The allies, without the user.
    Others,
    All,
}

/// The shape of an area.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    AroundTarget,
    AroundUser,
    Line,
    Cone,
    Chain,
}

impl Shape {
    /// The words that may stand before an area's size. With none, the area is around the target.
    pub const WORDS: &[&str] = &["self", "line", "cone", "chain"];
}

impl Action {
    /// The cells that a row with this action must fill, and those that it would ignore.
    fn columns(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::Damage => [&["amount"], &["lasts"]],
            Self::Heal | Self::Push | Self::Leap => [&["amount"], &["what", "lasts"]],
            Self::Gain => [&["what", "amount"], &["lasts"]],
            Self::Apply | Self::Summon => [&["what"], &[]],
            Self::Remove => [&["what"], &["amount", "lasts"]],
        }
    }
}

impl Effect {
    pub fn new(cells: &Cells) -> Result<Self> {
        let (action, to): (Action, To) = (cells.needed_word("do")?, cells.needed_word("to")?);
        let [needed, ignored] = action.columns();
        needed
            .iter()
            .try_for_each(|column| cells.needed(column).map(drop))?;
        cells.refuse_any(ignored, ["do", action.name()])?;
        if matches!(to, To::Target | To::User) {
            cells.refuse_any(&["area", "count"], ["to", to.name()])?;
        }
        if matches!(action, Action::Push | Action::Leap) && to == To::User {
            return Err(
                message!("custom-error-moves-from-itself", action = action.name()).at("to"),
            );
        }
        let (word, size, _) = cells.formula_between("area")?;
        let shape = match names::position(&word, Shape::WORDS) {
            Some(place) => [Shape::AroundUser, Shape::Line, Shape::Cone, Shape::Chain][place],
            None if size.is_empty() => Shape::AroundUser,
            None => Shape::AroundTarget,
        };
        if size.is_empty() && shape != Shape::AroundUser {
            return Err(message!("custom-error-area-without-size", word).at("area"));
        }
        Ok(Self {
            action,
            what: cells.text("what").unwrap_or_default(),
            amount: match action {
                Action::Summon if !cells.has("amount") => Formula::parse("1", CELL_INPUTS)?,
                _ => cells.formula("amount")?,
            },
            to,
            shape,
            size,
            count: cells.formula("count")?,
            chance: cells.formula("chance")?,
            lasts: cells.formula("lasts")?,
        })
    }
}

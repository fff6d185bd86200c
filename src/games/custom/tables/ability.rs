//! The rows of `abilities` that have one name.

use strum::{VariantArray, VariantNames};

use super::{
    cells::Cells,
    columns::{ABILITIES, WHOLE_ABILITY},
    effect::{Effect, To},
    unit::Rule,
};
use crate::{
    data::{Word, files::csv},
    games::custom::formulas::{Program, key},
    sim::{Formula, formula::TOLERANCE},
    text::{Result, message},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Ability {
    pub name: String,
    pub on: On,
    pub at: At,
    pub target: Option<Rule>,
    /// The `if` column.
    pub condition: Formula,
    pub range: Formula,
    pub min_range: Formula,
    pub cooldown: Formula,
    /// It is empty if the cell is.
    pub first: Formula,
    /// The amount that a use costs, and the key of the pool that pays it.
    pub cost: Option<(Formula, String)>,
    pub windup: Formula,
    pub recovery: Formula,
    /// Tiles a second, or 0 for a cast that lands at once.
    pub projectile: Formula,
    pub aim: Aim,
    pub tags: Vec<String>,
    pub effects: Vec<Effect>,
    /// The cells of each of `effects`.
    pub rows: Vec<Cells>,
    /// The cells that belong to the whole ability, gathered from its rows.
    pub shared: Cells,
}

/// When an ability acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum On {
    Cast,
    Start,
    Every,
    Hit,
    Hurt,
    Kill,
    Death,
}

/// Whom an ability is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum At {
    Foe,
    Ally,
    #[strum(serialize = "self")]
    User,
}

/// What a projectile flies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    Unit,
    Tile,
}

impl On {
    /// Its bit in a set of these.
    #[inline]
    pub fn bit(self) -> u8 {
        1 << self as u8
    }

    /// Whether an event sets it off, whose other unit is then its target.
    #[inline]
    pub fn is_event(self) -> bool {
        matches!(self, Self::Hit | Self::Hurt | Self::Kill | Self::Death)
    }
}

/// Whether a column belongs to the whole ability, and not to one row.
pub fn is_shared(column: &str) -> bool {
    ABILITIES.columns[..WHOLE_ABILITY]
        .iter()
        .any(|known| known.name == column)
}

/// Adds a row's cells that belong to the whole ability to those that are `shared` so far.
/// Refuses one that disagrees with an earlier row's.
pub fn gather(shared: &mut Cells, row: &Cells) -> Result<()> {
    let plain = |cell: &serde_json::Value| csv::cell(cell).to_lowercase().replace([' ', '_'], "");
    for (column, cell) in row.row.iter().filter(|(column, _)| is_shared(column)) {
        let earlier = &*shared.row.entry(column).or_insert(cell.clone());
        if plain(earlier) != plain(cell) {
            let (earlier, value) = (csv::cell(earlier), csv::cell(cell));
            let cause = match column == "name" {
                true => message!("custom-error-names-alike", earlier, value),
                false => message!("custom-error-rows-disagree", earlier, value),
            };
            return Err(cause.at(column));
        }
    }
    Ok(())
}

impl Ability {
    pub fn new(rows: Vec<Cells>) -> Result<Self> {
        let mut shared = Cells::new(&ABILITIES);
        rows.iter().try_for_each(|row| gather(&mut shared, row))?;
        let ability = Self {
            name: shared.name()?,
            on: shared.needed_word("on")?,
            at: shared.needed_word("at")?,
            target: Rule::of(&shared)?,
            condition: shared.formula("if")?,
            range: shared.formula("range")?,
            min_range: shared.formula("min_range")?,
            cooldown: shared.formula("cooldown")?,
            first: shared.formula("first")?,
            cost: cost_in(&shared)?,
            windup: shared.formula("windup")?,
            recovery: shared.formula("recovery")?,
            projectile: shared.formula("projectile")?,
            aim: shared.needed_word("aim")?,
            tags: shared.list("tags").iter().map(|tag| key(tag)).collect(),
            effects: rows.iter().map(Effect::new).collect::<Result<_>>()?,
            rows,
            shared,
        };
        ability.check().map(|()| ability)
    }

    /// Refuses cells that cannot hold together, or that the rules would ignore.
    fn check(&self) -> Result<()> {
        let (cells, on) = (&self.shared, ["on", self.on.name()]);
        if self.on != On::Cast {
            cells.refuse_any(
                &[
                    "range",
                    "min_range",
                    "windup",
                    "recovery",
                    "projectile",
                    "aim",
                ],
                on,
            )?;
        }
        if self.on == On::Start {
            cells.refuse_any(&["first"], on)?;
        }
        if self.on.is_event() {
            cells.refuse_any(&["target"], on)?;
            if self.effects.iter().any(|effect| effect.to == To::Target) {
                cells.refuse_any(&["at"], on)?;
            }
        }
        if self.at == At::User {
            cells.refuse_any(
                &["target", "range", "min_range", "projectile"],
                ["at", self.at.name()],
            )?;
        }
        let cooldown = Program::of(&self.cooldown, &|_| Program::Number(f64::NAN))
            .folded(&|_| None)
            .number();
        let cooldown = cooldown.filter(|_| self.cooldown.names().is_empty());
        cooldown.map_or(Ok(()), |cooldown| self.check_cooldown(cooldown))
    }

    /// Refuses a cast that has this `cooldown`, if it could then be cast in every tick for nothing.
    pub fn check_cooldown(&self, cooldown: f64) -> Result<()> {
        if self.on == On::Cast && self.cost.is_none() && cooldown <= TOLERANCE {
            return Err(message!("custom-error-free-cast").at("cooldown"));
        }
        Ok(())
    }

    /// Whether any of its formulas has this name in it.
    pub fn reads(&self, name: &str) -> bool {
        self.rows
            .iter()
            .flat_map(Cells::formulas)
            .flatten()
            .any(|(_, formula)| formula.uses(name))
    }
}

/// The amount and the pool in a `cost` cell, if it is filled.
pub fn cost_in(cells: &Cells) -> Result<Option<(Formula, String)>> {
    let Some(text) = cells.text("cost") else {
        return Ok(None);
    };
    match cells.formula_between("cost") {
        Ok((_, amount, pool)) if pool.starts_with(char::is_alphabetic) => {
            Ok(Some((amount, key(&pool))))
        }
        Err(error) if text.contains(' ') => Err(error),
        _ => Err(message!("custom-error-cost", text).at("cost")),
    }
}

//! A row of `units`.

use std::collections::HashMap;

use strum::{VariantArray, VariantNames};

use super::cells::Cells;
use crate::{
    data::{names, number},
    games::custom::formulas::{CELL_INPUTS, Name, Program, Property, Whose, key},
    sim::{Formula, Knobs, formula::TOLERANCE},
    text::{At, Result, bail, message, to_decimals},
};

/// The largest number that a stat may be, either side of 0.
pub const LARGEST: f64 = 1e9;

#[derive(Clone, Debug, PartialEq)]
pub struct Unit {
    pub name: String,
    /// Each stat that the row gives, by its key. `hp` is always among them.
    pub stats: Vec<(String, Formula)>,
    pub abilities: Vec<String>,
    pub items: Vec<String>,
    /// The keys of its tags.
    pub tags: Vec<String>,
    pub target: Rule,
    pub kite: Formula,
    pub look: Option<Look>,
    /// The path of a PNG, from the game's folder.
    pub sprite: Option<String>,
    pub cells: Cells,
}

/// How a unit is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Look {
    Soldier,
    Spearman,
    Knight,
    Rogue,
    Archer,
    Rider,
    Mage,
    Healer,
    Brute,
    Undead,
    Beast,
    Flier,
    Slime,
    Machine,
    Tower,
}

/// How a target is chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Nearest,
    /// The one with the least HP.
    Weakest,
    /// A unit keeps the farthest foe as its target until that foe falls.
    Farthest,
    /// The one for which the formula gives the most.
    Highest(Formula),
}

impl Rule {
    pub const WORDS: [&str; 3] = ["nearest", "weakest", "farthest"];

    /// The rule in a row's `target` cell, if it has one.
    pub fn of(cells: &Cells) -> Result<Option<Self>> {
        let Some(text) = cells.text("target") else {
            return Ok(None);
        };
        Ok(Some(match names::position(&text, &Self::WORDS) {
            Some(place) => [Self::Nearest, Self::Weakest, Self::Farthest][place].clone(),
            None => Self::Highest(cells.formula("target")?),
        }))
    }

    /// The formula whose highest value wins.
    pub fn formula(&self) -> Formula {
        let text = match self {
            Self::Nearest => "-distance",
            Self::Weakest => "-target.hp",
            Self::Farthest => "distance",
            Self::Highest(formula) => return formula.clone(),
        };
        Formula::parse(text, CELL_INPUTS).expect("a built-in rule is a formula")
    }
}

/// A unit's stats before its items, by their keys. `max_hp` and `level` are always among them.
pub type BaseStats = HashMap<String, f64>;

impl Unit {
    pub fn new(cells: Cells) -> Result<Self> {
        let name = cells.name()?;
        cells.needed("hp")?;
        let stat = |column: &str| Ok((column.to_owned(), cells.formula(column)?));
        Ok(Self {
            name,
            stats: cells.stat_columns().map(stat).collect::<Result<_>>()?,
            abilities: cells.list("abilities"),
            items: cells.list("items"),
            tags: itertools::Itertools::unique(cells.list("tags").iter().map(|tag| key(tag)))
                .collect(),
            target: Rule::of(&cells)?.unwrap_or(Rule::Nearest),
            kite: cells.formula("kite")?,
            look: cells.word("look")?,
            sprite: cells.text("sprite"),
            cells,
        })
    }

    /// The text that names this unit in a fighter string and in a setting's key.
    pub fn handle(&self) -> String {
        names::slug(&self.name)
    }

    /// Works out every stat. A `level` replaces the unit's own, as a summoner's does.
    /// Fails if the stats depend on each other in a circle, or if one is out of range.
    pub fn stats_under(&self, knobs: &Knobs, level: Option<f64>) -> Result<BaseStats> {
        let mut stats = BaseStats::from_iter(
            level
                .or((!self.cells.has("level")).then_some(1.0))
                .map(|level| ("level".to_owned(), level)),
        );
        for stat in &self.stats {
            self.work_out(stat, knobs, &mut stats, &mut Vec::new())?;
        }
        let most_hp = self.stat_called("max_hp");
        if let Some(stat) = ["hp", most_hp]
            .into_iter()
            .find(|stat| stats[*stat] <= TOLERANCE)
        {
            return Err(message!("custom-error-no-hp", hp = to_decimals(stats[stat], 6)).at(stat));
        }
        stats.insert("max_hp".to_owned(), stats[most_hp]);
        Ok(stats)
    }

    /// The stat that a name in a stat's formula reads. With no column of its own, `max_hp` is `hp`.
    fn stat_called<'a>(&self, name: &'a str) -> &'a str {
        if name == "max_hp" && !self.cells.has(name) {
            "hp"
        } else {
            name
        }
    }

    /// Adds a stat to `known`, after those that it reads. `path` has the stats that are waiting for it.
    fn work_out(
        &self,
        (stat, formula): &(String, Formula),
        knobs: &Knobs,
        known: &mut BaseStats,
        path: &mut Vec<String>,
    ) -> Result<()> {
        if known.contains_key(stat) {
            return Ok(());
        }
        if let Some(start) = path.iter().position(|waiting| waiting == stat) {
            return Err(message!("custom-error-circle", path = path[start..].join(", ")).at(stat));
        }
        path.push(stat.to_owned());
        for name in formula.names() {
            let name = key(name);
            if let Some(read) = self
                .stats
                .iter()
                .find(|(own, _)| own == self.stat_called(&name))
            {
                self.work_out(read, knobs, known, path)?;
            }
        }
        path.pop();
        let value = self.value_of(formula, knobs, known).at(stat)?;
        known.insert(
            stat.to_owned(),
            number::within(value, -LARGEST..=LARGEST).at(stat)?,
        );
        Ok(())
    }

    /// A formula's value from this unit's `stats` and tags alone. Whatever else it reads counts as 0.
    pub fn value_of(&self, formula: &Formula, knobs: &Knobs, stats: &BaseStats) -> Result<f64> {
        let read = |name: &str| {
            knobs.get(name).unwrap_or_else(|| match Name::parse(name) {
                Name::Of(Whose::Own, Property::Stat(stat)) => stats
                    .get(self.stat_called(&stat))
                    .copied()
                    .unwrap_or_default(),
                Name::Of(Whose::Own, Property::Is(tag)) => self.tags.contains(&tag).into(),
                Name::Of(Whose::Own, Property::HpShare) => 1.0,
                _ => 0.0,
            })
        };
        match Program::of(formula, &|name| Program::Number(read(name)))
            .folded(&|_| None)
            .number()
        {
            Some(value) if value.is_finite() => Ok(value),
            Some(_) => Err(formula.no_number(&|name| Some(read(name)))),
            None => bail!("custom-error-needs-a-fight"),
        }
    }
}

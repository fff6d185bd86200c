//! The names that a game declares, and the check that each name in a row is one of them.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::{
    Action, Effect, On, Status, Unit,
    ability::{cost_in, is_shared},
    cells::Cells,
    status::BLOCKABLE,
    unit::Rule,
};
use crate::{
    data::{Word, names},
    games::custom::formulas::{Name, Program, Property, Whose, key},
    sim::{Formula, Knobs},
    text::{At, Error, Result, bail, message},
};

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    /// The keys of the stats and the pools.
    pub stats: BTreeSet<String>,
    /// Each column that would be a stat, but for a cell that is no number or formula, with that cell's error.
    /// No formula may read it, even if another table has a sound column of that name.
    pub not_stats: BTreeMap<String, Error>,
    /// The columns of stats that are not declared, each with what its table calls a record.
    pub own_stats: Vec<(&'static str, String)>,
    pub pools: Vec<String>,
    pub units: Terms,
    pub abilities: Terms,
    pub statuses: Terms,
    pub items: Terms,
    pub unit_tags: Terms,
    pub ability_tags: Terms,
    pub status_tags: Terms,
    pub damage_kinds: Terms,
}

/// Names of one kind, which are found whatever their case and punctuation.
#[derive(Clone, Debug, Default)]
pub struct Terms(BTreeMap<String, String>);

impl Terms {
    pub fn add(&mut self, names: impl IntoIterator<Item = String>) {
        self.0
            .extend(names.into_iter().map(|name| (names::fold(&name), name)));
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(&names::fold(name))
    }

    pub fn iter(&self) -> impl Iterator<Item = &String> {
        self.0.values()
    }

    /// Refuses a name that is not among these. `what` says what they are, as for [`names::choose`].
    fn check(&self, what: &str, name: &str) -> Result<()> {
        self.has(name)
            .then_some(())
            .ok_or_else(|| names::unknown(what, name, self.iter()))
    }

    /// Refuses only a name that nearly spells one of these. Any other may come from a fighter string.
    pub fn check_spelling(&self, what: &str, name: &str) -> Result<()> {
        // `tier2` beside `tier1` is another name.
        if self.has(name) || name.ends_with(char::is_numeric) {
            return Ok(());
        }
        match self.iter().find(|known| names::is_slip_for(name, known)) {
            Some(meant) => Err(names::unknown(what, name, [meant])),
            None => Ok(()),
        }
    }
}

/// Where a formula stands, which decides the names that mean something in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Site {
    /// A unit's stat or an item's cost, which is worked out before the fight.
    Stat,
    /// A unit's `target` or `kite`.
    Choice,
    /// A cell that belongs to a whole ability.
    Use(On),
    /// A row's `area` or `count`.
    Row(On),
    /// A row's cell that is worked out for each recipient.
    Recipient(On),
    Status,
    Item,
    Damage,
}

impl Site {
    fn allows(self, name: &Name) -> bool {
        use Site::*;
        match (name, self) {
            (Name::Of(Whose::Own, Property::Stat(_) | Property::Is(_)), _) => true,
            (_, Stat) => false,
            (Name::Of(Whose::Own, _) | Name::Time, _) => true,
            (Name::Of(Whose::Target, _) | Name::Distance, site) => !matches!(site, Status | Item),
            (Name::Amount, Status) | (Name::Amount | Name::Effect | Name::Kind(_), Damage) => true,
            (Name::Dealt, Row(_) | Recipient(_)) | (Name::Place, Recipient(_)) => true,
            (Name::Dealt | Name::Kind(_), Use(on) | Row(on) | Recipient(on)) => {
                matches!(on, On::Hit | On::Hurt)
            }
            (Name::Amount | Name::Stacks, Use(on) | Row(on) | Recipient(on)) => on != On::Cast,
            _ => false,
        }
    }
}

impl Vocabulary {
    /// Adds the names that a row declares: its own, its tags and its kind of damage.
    pub fn learn(&mut self, cells: &Cells) {
        let (names, tags) = match cells.schema.what {
            "unit" => (&mut self.units, &mut self.unit_tags),
            "ability" => (&mut self.abilities, &mut self.ability_tags),
            "status" => (&mut self.statuses, &mut self.status_tags),
            _ => (&mut self.items, &mut Terms::default()),
        };
        names.add(cells.text("name"));
        tags.add(cells.list("tags"));
        if cells.text("do").as_deref() == Some(Action::Damage.name()) {
            self.damage_kinds.add(cells.text("what"));
        }
    }

    /// Refuses a name that is unknown, or that means nothing at this `site`.
    pub fn check_formula(&self, formula: &Formula, site: Site, knobs: &Knobs) -> Result<()> {
        for text in formula
            .names()
            .into_iter()
            .filter(|name| knobs.get(name).is_none())
        {
            let name = Name::parse(text);
            self.check_name(&name, text, knobs)?;
            if !site.allows(&name) {
                let group = match name {
                    _ if site == Site::Stat => "stat",
                    Name::Of(..) | Name::Distance | Name::Time => "target",
                    Name::Dealt | Name::Kind(_) => "dealt",
                    Name::Place => "n",
                    Name::Amount | Name::Stacks => "amount",
                    Name::Effect => "effect",
                };
                bail!("custom-error-name-misplaced", name = text, group);
            }
        }
        let program = Program::of(formula, &|_| Program::Number(0.0));
        match site {
            Site::Stat
                if program
                    .any(&|part| matches!(part, Program::Random(_) | Program::Within(..))) =>
            {
                bail!("custom-error-needs-a-fight")
            }
            Site::Status | Site::Item if program.reads_target() => bail!(
                "custom-error-name-misplaced",
                name = "target",
                group = "target"
            ),
            _ => Ok(()),
        }
    }

    fn check_name(&self, name: &Name, text: &str, knobs: &Knobs) -> Result<()> {
        match name {
            Name::Of(_, Property::Stat(stat)) => match self.not_stats.get(stat) {
                Some(fault) => Err(
                    Error::from(message!("custom-error-not-a-stat", name = stat))
                        .with_notes([fault.clone()]),
                ),
                None if self.stats.contains(stat) => Ok(()),
                None => {
                    let words = knobs.names().chain(Name::RESERVED).chain(Rule::WORDS);
                    let known = self.stats.iter().cloned().chain(words.map(String::from));
                    Err(names::unknown(
                        "name",
                        text.trim_start_matches("target."),
                        known,
                    ))
                }
            },
            Name::Of(_, Property::Is(tag) | Property::Count(_, Some(tag))) => {
                self.unit_tags.check_spelling("tag", tag)
            }
            Name::Of(_, Property::Has(status)) if !self.items.has(status) => {
                self.statuses.check("status", status)
            }
            Name::Kind(kind) => self.damage_kinds.check_spelling("kind of damage", kind),
            _ => Ok(()),
        }
    }

    fn check_formulas(
        &self,
        cells: &Cells,
        site: impl Fn(&str) -> Site,
        knobs: &Knobs,
    ) -> Result<()> {
        cells.formulas().try_for_each(|found| {
            let (column, formula) = found?;
            self.check_formula(&formula, site(column), knobs).at(column)
        })
    }

    fn check_pool(&self, name: &str) -> Result<()> {
        if self.pools.contains(&key(name)) {
            return Ok(());
        }
        let advice = message!("custom-advice-pools", name = key(name));
        Err(names::unknown("pool", name, &self.pools).with_notes([advice]))
    }

    fn check_abilities(&self, listed: &[String]) -> Result<()> {
        let mut seen = HashSet::new();
        let check = |name: &String| match seen.insert(names::fold(name)) {
            true => self.abilities.check("ability", name),
            false => bail!("custom-error-listed-twice", name),
        };
        listed.iter().try_for_each(check).at("abilities")
    }

    pub fn check_unit(&self, unit: &Unit, knobs: &Knobs) -> Result<()> {
        let site = |column: &str| {
            if matches!(column, "target" | "kite") {
                Site::Choice
            } else {
                Site::Stat
            }
        };
        self.check_formulas(&unit.cells, site, knobs)?;
        self.check_abilities(&unit.abilities)?;
        unit.items
            .iter()
            .try_for_each(|item| self.items.check("item", item))
            .at("items")
    }

    /// Checks one row of an ability that acts `on` this.
    pub fn check_effect(&self, cells: &Cells, on: On, knobs: &Knobs) -> Result<()> {
        let Effect { action, what, .. } = Effect::new(cells)?;
        if let Some((_, pool)) = cost_in(cells)? {
            self.check_pool(&pool).at("cost")?;
        }
        let site = |column: &str| match column {
            "area" | "count" => Site::Row(on),
            column if is_shared(column) => Site::Use(on),
            _ => Site::Recipient(on),
        };
        self.check_formulas(cells, site, knobs)?;
        match action {
            Action::Gain => self.check_pool(&what),
            Action::Remove if self.status_tags.has(&what) => Ok(()),
            Action::Apply | Action::Remove => self.statuses.check("status", &what),
            Action::Summon => self.units.check("unit", &what),
            _ => Ok(()),
        }
        .at("what")
    }

    pub fn check_status(&self, status: &Status, knobs: &Knobs) -> Result<()> {
        let own_site = if status.is_item() {
            Site::Item
        } else {
            Site::Status
        };
        self.check_formulas(
            &status.cells,
            |column| {
                if column == "cost" {
                    Site::Stat
                } else {
                    own_site
                }
            },
            knobs,
        )?;
        self.check_abilities(&status.abilities)?;
        for stat in status.cells.stat_columns() {
            if stat != "hp" && self.pools.iter().any(|pool| pool == stat) {
                return Err(message!("custom-error-changes-pool", pool = stat).at(stat));
            } else if ["level", "kite", "target", "items"].contains(&stat) {
                return Err(message!("custom-error-cannot-change").at(stat));
            }
        }
        match status
            .blocks
            .iter()
            .find(|name| !BLOCKABLE.contains(&name.as_str()) && !self.ability_tags.has(name))
        {
            Some(name) => {
                let known = BLOCKABLE
                    .into_iter()
                    .chain(self.ability_tags.iter().map(String::as_str));
                Err(names::unknown("value", name, known).at("blocks"))
            }
            None => Ok(()),
        }
    }
}

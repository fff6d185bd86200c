//! The checks that need more than one table, and what is only odd in a game.

use std::{collections::BTreeSet, sync::Arc};

use itertools::Itertools;

use super::{
    Ability, BaseStats, Catalogue, Cells, Game, On, Status, Unit, figures::TABLES, note_names,
    stats, vocabulary::Site,
};
use crate::{
    data::{Type, Word, names},
    games::custom::{
        Tuning,
        formulas::{Name, Property, Whose, key},
    },
    sim::{Knobs, knobs},
    text::{At, Message, Result, bail, message},
};

const DAMAGE_FORMULA: &str = "damage_formula";

impl Game {
    /// A unit's stats. Refuses a unit whose stats cannot be worked out, or that could cast in every tick for nothing.
    pub fn checked_stats(&self, unit: &Unit, knobs: &Knobs) -> Result<BaseStats> {
        let stats = unit.stats_under(knobs, None)?;
        let changed = || {
            self.statuses
                .iter()
                .flat_map(|status| &status.changes)
                .map(|change| &change.stat)
        };
        for ability in unit
            .abilities
            .iter()
            .filter_map(|name| self.abilities.called(name))
        {
            let is_known = |name: &&str| {
                knobs.get(name).is_some()
                    || matches!(Name::parse(name), Name::Of(Whose::Own, Property::Stat(_)))
            };
            let is_from_items =
                |name: &&str| !unit.items.is_empty() && changed().contains(&key(name));
            if ability
                .cooldown
                .names()
                .iter()
                .all(|name| is_known(name) && !is_from_items(name))
                && let Ok(cooldown) = unit.value_of(&ability.cooldown, knobs, &stats)
            {
                ability
                    .check_cooldown(cooldown)
                    .at(&ability.name)
                    .at("abilities")?;
            }
        }
        Ok(stats)
    }
}

impl Catalogue {
    /// Refuses a unit that names what the game lacks, or that cannot be played under its constants.
    pub fn check_unit(&self, unit: &Unit) -> Result<()> {
        self.vocabulary.check_unit(unit, &self.rules.tuning.knobs)?;
        for ability in unit
            .abilities
            .iter()
            .filter_map(|name| self.game.abilities.called(name))
        {
            if ability.on != On::Cast
                && let Some(name) = ["amount", "stacks"]
                    .into_iter()
                    .find(|name| ability.reads(name))
            {
                return Err(message!(
                    "custom-error-not-of-a-status",
                    ability = &ability.name,
                    name
                )
                .at("abilities"));
            }
        }
        Ok(())
    }

    /// Checks a unit, and adds it or puts it in the place of the one with its name.
    pub(super) fn put_unit(&mut self, unit: Unit) -> Result<()> {
        self.check_unit(&unit)?;
        self.game.checked_stats(&unit, &self.rules.tuning.knobs)?;
        Arc::make_mut(&mut self.game).units.put(unit.into());
        Ok(())
    }

    /// The same for a status or an item.
    pub(super) fn put_status(&mut self, status: Status) -> Result<()> {
        self.vocabulary
            .check_status(&status, &self.rules.tuning.knobs)?;
        let mut abilities = status
            .abilities
            .iter()
            .filter_map(|name| self.game.abilities.called(name));
        let is_unfit = |ability: &&Arc<Ability>| {
            ability.on == On::Cast || (ability.on == On::Start && !status.is_item())
        };
        if let Some(ability) = abilities.find(is_unfit) {
            return Err(message!(
                "custom-error-never-in-a-status",
                ability = &ability.name,
                on = ability.on.name()
            )
            .at("abilities"));
        }
        Arc::make_mut(&mut self.game).statuses.put(status.into());
        Ok(())
    }

    /// The same for an ability.
    pub(super) fn put_ability(&mut self, ability: Ability) -> Result<()> {
        let check = |row| {
            self.vocabulary
                .check_effect(row, ability.on, &self.rules.tuning.knobs)
        };
        ability.rows.iter().try_for_each(check)?;
        Arc::make_mut(&mut self.game).abilities.put(ability.into());
        Ok(())
    }

    /// Takes in the names that a changed row declares and reads.
    pub(super) fn learn(&mut self, cells: &Cells) {
        Arc::make_mut(&mut self.vocabulary).learn(cells);
        note_names(cells, Arc::make_mut(&mut self.reads));
    }

    /// Refuses a `damage_formula` with an unknown name, a knob with a stat's name, and the lack of a knob
    /// that a table reads.
    pub fn check_constants(&self, tuning: &Tuning) -> Result<()> {
        let knobs = &tuning.knobs;
        let is_missed = |name: &&str| knobs.get(name).is_none() && self.reads.contains(*name);
        if let Some(name) = self.rules.tuning.knobs.names().find(is_missed) {
            bail!("custom-error-knob-in-use", name);
        }
        knobs
            .names()
            .try_for_each(|name| self.check_knob_name(name))?;
        self.check_damage_formula(tuning)
    }

    /// The same for the game's own constants, where a fault has a row.
    pub(super) fn check_rules(&self) -> Result<()> {
        let check = |key: &str| match knobs::name_in(key) {
            Some(name) => self.check_knob_name(name),
            None if key == DAMAGE_FORMULA => self.check_damage_formula(&self.rules.tuning),
            None => Ok(()),
        };
        self.rules
            .rows
            .iter()
            .try_for_each(|row| check(row.key).at(row.place.clone()))
    }

    fn check_knob_name(&self, name: &str) -> Result<()> {
        if self.vocabulary.stats.contains(&key(name)) || Name::RESERVED.contains(&name) {
            bail!("custom-error-knob-is-a-stat", name);
        }
        Ok(())
    }

    fn check_damage_formula(&self, tuning: &Tuning) -> Result<()> {
        self.vocabulary
            .check_formula(&tuning.damage_formula, Site::Damage, &tuning.knobs)
            .at(DAMAGE_FORMULA)
    }

    /// Refuses a name in the chart that is no kind of damage and no tag, but nearly spells one, and a chart
    /// whose kinds of damage are all on the side of the defenders.
    pub(super) fn check_chart(&mut self) -> Result<()> {
        let words = Arc::make_mut(&mut self.vocabulary);
        let types = Vec::from_iter(self.game.chart.rows().iter().map(|row| row.kind.name()));
        for name in types
            .iter()
            .filter(|name| !words.unit_tags.has(name) && !words.damage_kinds.has(name))
        {
            words.unit_tags.check_spelling("tag", name)?;
            words.damage_kinds.check_spelling("kind of damage", name)?;
        }
        let chart = &self.game.chart;
        let pairs = chart.types().into_iter().cartesian_product(chart.types());
        let pairs = Vec::from_iter(
            pairs.filter(|&(kind, tag)| !chart.is_built_in() && chart.effect(kind, &[tag]) != 1.0),
        );
        let is_dealt = |kind: Type| words.damage_kinds.has(kind.name());
        if !pairs.iter().any(|pair| is_dealt(pair.0))
            && let Some((_, kind)) = pairs.iter().find(|pair| {
                is_dealt(pair.1)
                    && words.unit_tags.has(pair.0.name())
                    && !words.unit_tags.has(pair.1.name())
            })
        {
            bail!("custom-error-chart-turned", kind = kind.name());
        }
        words
            .unit_tags
            .add(types.iter().map(|&name| name.to_owned()));
        Ok(())
    }

    /// Each name in the tables' formulas, and in the game's `damage_formula`.
    fn names_read(&self) -> impl Iterator<Item = &str> {
        self.reads
            .iter()
            .map(String::as_str)
            .chain(self.rules.tuning.damage_formula.names())
    }

    /// The keys of the stats that the rules or any formula read.
    pub(super) fn stats_read(&self) -> BTreeSet<String> {
        let stat = |name: &str| match Name::parse(name) {
            Name::Of(_, Property::Stat(stat)) => stat,
            _ => name.to_owned(),
        };
        let by_formulas = self
            .names_read()
            .map(stat)
            .filter(|stat| self.vocabulary.stats.contains(stat));
        by_formulas
            .chain(stats::read_by_rules(&self.vocabulary.pools))
            .collect()
    }

    /// The stats that some row fills, and nothing reads.
    pub(super) fn unread_stats(&self) -> Vec<String> {
        let rows = TABLES.into_iter().flat_map(|schema| self.rows(schema));
        let (filled, read) = (
            BTreeSet::from_iter(rows.flat_map(Cells::stat_columns)),
            self.stats_read(),
        );
        filled
            .into_iter()
            .filter(|stat| !read.contains(*stat))
            .map(String::from)
            .collect()
    }

    pub(super) fn unread_knobs(&self) -> Vec<String> {
        let knobs = self.rules.tuning.knobs.names();
        knobs
            .filter(|knob| !self.names_read().contains(knob))
            .map(String::from)
            .collect()
    }

    /// A warning for each tag and kind of damage that a formula asks about, and that nothing has.
    pub(super) fn warnings(&self) -> Vec<Message> {
        let words = &self.vocabulary;
        let warning = |name| match name {
            Name::Of(_, Property::Is(tag) | Property::Count(_, Some(tag)))
                if !words.unit_tags.has(&tag) =>
            {
                Some(message!("custom-warning-no-such-tag", tag))
            }
            Name::Kind(kind) if !words.damage_kinds.has(&kind) => {
                Some(message!("custom-warning-no-such-kind", kind))
            }
            _ => None,
        };
        self.names_read()
            .map(Name::parse)
            .filter_map(warning)
            .collect()
    }

    /// The column of `schema`'s table that a key names. It may be a stat that the table does not have yet.
    pub fn column(&self, schema: &super::Schema, name: &str) -> Result<String> {
        let stats = self
            .vocabulary
            .stats
            .iter()
            .filter(|_| schema.others.is_some());
        let known = schema.columns[1..]
            .iter()
            .map(|column| column.name)
            .chain(stats.map(String::as_str));
        let found = known
            .clone()
            .find(|column| names::is_same_key(column, name));
        found
            .map(String::from)
            .ok_or_else(|| names::unknown("column", name, known))
    }

    /// Whether `units` has a column with this name that is a class or a note, and so changes no fight.
    pub fn is_class(&self, name: &str) -> bool {
        self.vocabulary.not_stats.contains_key(&key(name))
            && !self.vocabulary.stats.contains(&key(name))
    }
}

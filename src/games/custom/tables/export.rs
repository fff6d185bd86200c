//! A game as tables to edit. Each has every declared column, with its help and its choices.

use std::path::{Component, Path, PathBuf};

use itertools::Itertools;
use serde_json::Value;

use super::{
    Catalogue, Cells, Rule,
    columns::{Holds, RULES, Schema, TYPES},
    figures::TABLES,
    stats,
};
use crate::{
    data::{
        Type,
        export::Table,
        files::{self, workbook::write::Guide},
        names,
    },
    games::custom::Tuning,
    sim::AnyTuning,
    text::{self, t},
};

impl Catalogue {
    /// All six tables.
    pub(super) fn export(&self) -> Vec<Table> {
        let records = TABLES.map(|schema| (schema, self.table_of(schema)));
        let all = records
            .into_iter()
            .chain([(&RULES, self.rules.export()), (&TYPES, self.chart_table())]);
        let guided = |(schema, mut table): (&Schema, Table)| {
            table.guides = table
                .columns
                .iter()
                .map(|column| guide(schema, column))
                .collect();
            table
        };
        all.map(guided).collect()
    }

    /// One table of records. Its stats come early, where they can be seen beside the names.
    fn table_of(&self, schema: &'static Schema) -> Table {
        let rows = self.rows(schema);
        let own = self
            .vocabulary
            .own_stats
            .iter()
            .filter(|(table, _)| *table == schema.what);
        let own = Vec::from_iter(own.map(|(_, stat)| names::interned(stat)));
        let first = schema
            .columns
            .iter()
            .take_while(|column| matches!(column.holds, Holds::Text | Holds::Stat));
        // These two show where the changes to stats go.
        let changed = ["hp", "speed"]
            .into_iter()
            .filter(|_| schema.others == Some(Holds::Change));
        let all = schema.columns.iter().map(|column| column.name);
        let columns = first
            .map(|column| column.name)
            .chain(changed)
            .chain(own.clone())
            .chain(all)
            .unique()
            .collect_vec();

        // JSON leaves out an empty cell, so a stat that no row fills needs a 0 to stay a name.
        let read = self.stats_read();
        let is_empty = |stat: &&str| {
            read.contains(*stat)
                && !stats::is_built_in(stat)
                && !rows.iter().any(|cells| cells.has(stat))
        };
        let empty = Vec::from_iter(own.into_iter().filter(is_empty));
        let line = |(place, cells): (usize, &&Cells)| {
            let cell = |column: &&str| match place == 0 && empty.contains(column) {
                true => Value::from(0),
                false => cells.to_write(column),
            };
            columns.iter().map(cell).collect()
        };
        Table::new(
            schema.name(),
            columns.clone(),
            rows.iter().enumerate().map(line),
        )
        .with_own(rows.iter().map(|cells| &cells.origin.own))
    }

    /// The chart, with its kinds of damage down the side and its tags across the top.
    fn chart_table(&self) -> Table {
        let chart = &self.game.chart;
        if chart.is_built_in() {
            return chart.table();
        }
        let all = chart.types();
        let matters = |kind: Type, tag: Type| chart.effect(kind, &[tag]) != 1.0;
        // The rows of a grid are the chart's first types, and each has its notes.
        let had_row = |kind: &Type| all[..self.chart_notes.len()].contains(kind);
        let is_kind = |kind: &Type| had_row(kind) || all.iter().any(|&tag| matters(*kind, tag));
        let (mut kinds, mut tags): (Vec<Type>, Vec<Type>) = all.iter().copied().partition(is_kind);
        if kinds.is_empty() || tags.is_empty() {
            (kinds, tags) = (all.clone(), all.clone());
        }
        tags = Vec::from_iter(
            all.iter()
                .copied()
                .filter(|tag| tags.contains(tag) || kinds.iter().any(|&kind| matters(kind, *tag))),
        );
        let line = |&kind: &Type| {
            let effects = tags.iter().map(|&tag| chart.effect(kind, &[tag]).into());
            std::iter::once(Value::from(kind.name()))
                .chain(effects)
                .collect()
        };
        let columns =
            std::iter::once(TYPES.columns[0].name).chain(tags.iter().map(|tag| tag.name()));
        Table::new(TYPES.name(), columns, kinds.iter().map(line)).with_own(&self.chart_notes)
    }

    /// Each unit's picture that lies in the game's folder, as its path from there and as its file.
    pub(super) fn sprites(&self) -> Vec<(PathBuf, PathBuf)> {
        let named = self
            .game
            .units
            .iter()
            .filter_map(|unit| unit.sprite.as_deref())
            .unique();
        let is_within = |name: &&Path| {
            name.components()
                .all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
        };
        let found = |name: &Path| {
            let file = self.game.folder.as_ref()?.join(name);
            files::is_file(&file).then(|| (name.to_owned(), file))
        };
        named
            .map(Path::new)
            .filter(is_within)
            .filter_map(found)
            .collect()
    }
}

/// The help and the choices of one of a table's columns.
pub fn guide(schema: &Schema, name: &str) -> Guide {
    let column = schema.column(name);
    let id = format!(
        "custom-column-{}-{}",
        schema.help,
        column.map_or("others", |column| column.name)
    );
    let mut help = text::find(&id).unwrap_or(id);
    if let Some(default) = column
        .map(|column| column.default)
        .filter(|text| !text.is_empty())
    {
        help = t!("custom-help-with-default", help, default);
    }
    let (choices, is_open) = match column.map(|column| column.holds) {
        Some(Holds::Word(words)) => (words.to_vec(), false),
        Some(Holds::Rule) => (Rule::WORDS.to_vec(), true),
        _ if schema.what == RULES.what && name == RULES.columns[0].name => {
            let constants = AnyTuning::new(Tuning::default()).constants();
            (
                constants.iter().map(|constant| constant.key).collect(),
                true,
            )
        }
        _ => (Vec::new(), true),
    };
    Guide {
        help,
        choices,
        is_open,
    }
}

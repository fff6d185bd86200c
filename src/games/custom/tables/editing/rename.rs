//! Renaming a row or a column, with every list and formula that names it.

use super::{Editor, SCHEMAS};
use crate::{
    data::{Word, names},
    games::custom::{
        formulas::{Name, Property, key},
        tables::{
            Action,
            cells::{Cells, Parts},
            columns::{ABILITIES, Holds, ITEMS, STATUSES, Schema, TYPES, UNITS},
            columns_of_pool,
            rules::setting_key,
        },
    },
    sim::{Renaming, formula::is_in_name, knobs},
    text::{Result, bail},
};

/// The tables whose own columns are stats, or changes to stats.
const WITH_STATS: [&Schema; 3] = [&UNITS, &STATUSES, &ITEMS];

/// A formula with `new` as the last part of each name that `is_meant`, so that `target.armour` keeps its `target.`.
fn with_name(formula: &str, is_meant: &dyn Fn(&str) -> bool, new: &str) -> String {
    let is_in_word = |letter: char| is_in_name(letter) || letter == '.';
    let (mut renamed, mut rest) = (String::new(), formula);
    while let Some(start) = rest.find(is_in_word) {
        let (gap, tail) = rest.split_at(start);
        let (word, tail) = tail.split_at(
            tail.find(|letter| !is_in_word(letter))
                .unwrap_or(tail.len()),
        );
        let is_function = tail.trim_start().starts_with('(');
        match !is_function && is_meant(&word.to_lowercase()) {
            true => renamed.extend([gap, &word[..word.rfind('.').map_or(0, |dot| dot + 1)], new]),
            false => renamed.extend([gap, word]),
        }
        rest = tail;
    }
    renamed + rest
}

impl Editor<'_> {
    /// Whether a row has this name. Statuses and items share their names.
    pub(super) fn is_taken(&self, schema: &Schema, name: &str) -> bool {
        let shares_names = schema.others == Some(Holds::Change);
        let tables = if shares_names {
            vec![&STATUSES, &ITEMS]
        } else {
            vec![schema]
        };
        tables
            .into_iter()
            .any(|table| !self.rows_called(table, name).is_empty())
    }

    pub(super) fn rename_row(&mut self, schema: &Schema, row: usize, new: &str) -> Result<()> {
        let (column, old) = (
            self.name_column(schema),
            self.names(schema).nth(row).unwrap_or_default().to_owned(),
        );
        check_name(schema, new)?;
        if !names::is_same_key(&old, new) && self.is_taken(schema, new) {
            bail!("name-taken", name = new);
        }
        let alike = self.rows_called(schema, &old);
        let is_one_record = schema.is(&ABILITIES) && !old.is_empty();
        for &row in if is_one_record {
            &alike[..]
        } else {
            std::slice::from_ref(&row)
        } {
            new.clone_into(&mut self.table_mut(schema).rows[row][column]);
        }
        // Where two rows had the name by mistake, what names it goes on meaning the other.
        if !old.is_empty() && (is_one_record || alike.len() == 1) {
            self.follow(schema, &old, new);
        }
        Ok(())
    }

    /// Gives a record its new name wherever another row names it.
    fn follow(&mut self, schema: &Schema, old: &str, new: &str) {
        let pair = || [old, new].map(String::from);
        if schema.is(&UNITS) {
            self.rename_in_what(&[Action::Summon], old, new);
            self.renamed.push(Renaming::Member(pair()));
        } else if schema.is(&ABILITIES) || schema.is(&ITEMS) {
            self.replace_in_lists(schema.name(), old, Some(new));
            self.renamed.push(Renaming::Listed(schema.name(), pair()));
        } else if schema.is(&STATUSES) {
            self.rename_in_what(&[Action::Apply, Action::Remove], old, new);
        } else if let [Some(old), Some(new)] = [old, new]
            .map(setting_key)
            .each_ref()
            .map(|key| knobs::name_in(key))
        {
            self.rename_in_formulas(&|name| name == old, new);
        }
        if schema.others == Some(Holds::Change) {
            let is_meant = |name: &str| matches!(Name::parse(name), Name::Of(_, Property::Has(status)) if names::is_same_key(&status, old));
            self.rename_in_formulas(&is_meant, &key(new));
        }
    }

    /// Gives one of the designer's own columns another heading. A stat is renamed in every table, and
    /// `max_mana` takes `mana` and `mana_regen` with it.
    pub fn rename_column(&mut self, schema: &Schema, column: usize, heading: &str) -> Result<()> {
        let heading = heading.trim();
        let before = self.table_mut(schema).headings[column].clone();
        let (old, new) = (key(&before), key(heading));
        let is_stat = !schema.is(&TYPES) && self.holds(schema, &before).is_some();
        if old != new {
            self.check_heading(schema, heading)?;
            if is_stat
                && WITH_STATS.iter().any(|table| {
                    self.table(table)
                        .is_some_and(|table| table.column(heading).is_some())
                })
            {
                bail!("name-taken", name = heading);
            }
        }
        if is_stat {
            match old.strip_prefix("max_").zip(new.strip_prefix("max_")) {
                Some((old, new)) => self.rename_pool(old, new),
                None => self.rename_stat(&old, &new),
            }
        }
        heading.clone_into(&mut self.table_mut(schema).headings[column]);
        Ok(())
    }

    /// Refuses a heading that the table has, or that no formula could name.
    pub(super) fn check_heading(&self, schema: &Schema, heading: &str) -> Result<()> {
        names::check(heading)?;
        if !heading
            .trim_start_matches(['#', ' '])
            .starts_with(char::is_alphabetic)
        {
            bail!("custom-error-heading");
        }
        let is_there = self.table(schema).is_some_and(|table| {
            table.column(heading).is_some() || table.headings.iter().any(|own| own == heading)
        });
        if is_there
            || schema.column(heading).is_some()
            || Name::RESERVED.contains(&key(heading).as_str())
        {
            bail!("name-taken", name = heading);
        }
        Ok(())
    }

    fn rename_stat(&mut self, old: &str, new: &str) {
        let is_meant = |name: &str| matches!(Name::parse(name), Name::Of(_, Property::Stat(stat)) if stat == old);
        self.rename_in_formulas(&is_meant, new);
        for schema in WITH_STATS {
            if let Some(column) = self.table(schema).and_then(|table| table.column(old)) {
                new.clone_into(&mut self.table_mut(schema).headings[column]);
            }
        }
        self.renamed
            .push(Renaming::Key([old, new].map(String::from)));
    }

    fn rename_pool(&mut self, old: &str, new: &str) {
        for (old, new) in columns_of_pool(old).iter().zip(&columns_of_pool(new)) {
            self.rename_stat(old, new);
        }
        self.rename_in_what(&[Action::Gain], old, new);
        self.rewrite(&ABILITIES, "cost", &|_, cell| {
            let (amount, pool) = cell.rsplit_once(' ')?;
            (key(pool) == old).then(|| format!("{amount} {new}"))
        });
    }

    /// Puts what `change` makes of each cell of a column in its place. It is handed the row and the cell.
    fn rewrite(
        &mut self,
        schema: &Schema,
        column: &str,
        change: &dyn Fn(usize, &str) -> Option<String>,
    ) {
        for row in 0..self.names(schema).count() {
            if let Some(new) = change(row, self.get(schema, row, column)) {
                self.put(schema, row, column, &new);
            }
        }
    }

    /// Renames the `what` of each row of `abilities` that does one of `actions`.
    fn rename_in_what(&mut self, actions: &[Action], old: &str, new: &str) {
        let does_one = |row: usize| {
            Action::parse(self.get(&ABILITIES, row, "do")).is_ok_and(|own| actions.contains(&own))
        };
        let meant = Vec::from_iter((0..self.names(&ABILITIES).count()).map(does_one));
        self.rewrite(&ABILITIES, "what", &|row, cell| {
            (meant[row] && names::is_same_key(cell, old)).then(|| new.to_owned())
        });
    }

    /// Puts `new` in place of `old` in every list under this heading, or with `None` takes `old` out.
    pub(super) fn replace_in_lists(&mut self, column: &str, old: &str, new: Option<&str>) {
        for schema in WITH_STATS {
            self.rewrite(schema, column, &|_, cell| {
                let is_old = |name: &str| names::is_same_key(name, old);
                let kept =
                    listed(cell).filter_map(|name| if is_old(name) { new } else { Some(name) });
                listed(cell)
                    .any(is_old)
                    .then(|| Vec::from_iter(kept).join("/"))
            });
        }
    }

    fn rename_in_formulas(&mut self, is_meant: &dyn Fn(&str) -> bool, new: &str) {
        for schema in SCHEMAS.into_iter().filter(|schema| !schema.is(&TYPES)) {
            for heading in self
                .table(schema)
                .map(|table| table.headings.clone())
                .unwrap_or_default()
            {
                let Some(holds) = self.holds(schema, &heading) else {
                    continue;
                };
                self.rewrite(schema, &heading, &|_, cell| {
                    let Parts {
                        before,
                        formula,
                        after,
                    } = holds.parts(cell)?;
                    Some([before, &with_name(formula, is_meant, new), after].concat())
                });
            }
        }
        let (key, old) = ("damage_formula", self.rule("damage_formula"));
        let renamed = with_name(old, is_meant, new);
        if renamed != old {
            self.put_rule(key, &renamed);
        }
    }
}

/// The names in a cell that lists them.
pub(super) fn listed(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(['/', ';', '|', ','])
        .map(str::trim)
        .filter(|name| !name.is_empty())
}

/// Refuses a name that a row of this table cannot have.
fn check_name(schema: &Schema, name: &str) -> Result<()> {
    names::check(name)?;
    if names::fold(name).is_empty() {
        bail!("error-name-has-no-letter");
    }
    match [&ABILITIES, &ITEMS].into_iter().find(|own| own.is(schema)) {
        Some(schema) => Cells::of_saved(schema, &crate::data::row! { "name": name })?
            .name()
            .map(drop),
        None => Ok(()),
    }
}

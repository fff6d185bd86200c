//! Adding the creatures in another program's file to the box.

use std::{collections::HashMap, path::Path};

use crate::{
    data::{
        files::{self, Destination},
        raw::ReadOptions,
    },
    sim::{Design, Ruleset},
    text::{Message, Result, Warnings, bail, message},
};

/// Gives a fighter string for each creature in a file's text.
pub type Import<R> =
    fn(&str, &ReadOptions, &<R as Ruleset>::Catalogue, &mut Warnings) -> Result<Vec<String>>;

impl Design {
    /// Adds the file's creatures that the box lacks, so a later import adds only new ones. Reports how many.
    pub fn import_box(
        &self,
        path: &Path,
        options: &ReadOptions,
        warnings: &mut Warnings,
    ) -> Result<Message> {
        if !self.rules.has_import {
            bail!("error-no-import", rules = self.rules.name);
        }
        Destination::new(self.box_file.path()?)
            .updating()
            .sparing([path])
            .check_unused()?;
        let mut own = Warnings::default();
        let fighters = files::read(path, |text| {
            self.rules
                .describe()
                .import(text, options, &self.catalogue, &mut own)
        })?;
        own.drain_by_kind()
            .for_each(|warning| warnings.add(warning.at(path.display())));
        let (game, mut added) = (self.rules.game(), 0);
        self.change_box(|owned| {
            let mut there = HashMap::<String, usize>::new();
            for one in owned.of_game(game) {
                *there.entry(one.fighter.clone()).or_default() += 1;
            }
            for fighter in &fighters {
                match there.get_mut(fighter) {
                    Some(count @ 1..) => *count -= 1,
                    _ => owned.add(game, "", fighter).map(|_| added += 1)?,
                }
            }
            Ok(())
        })?;
        let (there, path) = (fighters.len() - added, self.box_file.path()?);
        Ok(message!(
            "box-imported",
            added,
            there,
            path = path.display(),
            rules = self.rules.name
        ))
    }
}

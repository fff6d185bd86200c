//! Pools: the files and the leagues that say who takes part.

use std::{collections::HashSet, path::Path};

use super::creature_box::CreatureBox;
use crate::{
    data::{Games, files, former_names},
    sim::{Design, Members, Ruleset, Setting},
    text::{Result, Warnings, bail, message},
};

/// For a game whose leagues let in only some of its creatures. Anyone who is named takes part all the same.
pub struct Leagues<R: Ruleset> {
    pub is_eligible: IsEligible<R>,
    pub cups: Option<Cups<R>>,
}

/// Whether the league ranks an entrant, or the cup of this name does if its filters admit that entrant.
type IsEligible<R> = fn(
    &<R as Ruleset>::Entrant,
    Option<&str>,
    &<R as Ruleset>::Catalogue,
    &<R as Ruleset>::Tuning,
    &mut Warnings,
) -> bool;

/// For a game that has cups: leagues with filters and constants of their own.
pub struct Cups<R: Ruleset> {
    pub admitted: Admitted<R>,
    pub settings: CupSettings<R>,
}

/// Gives the ids of those whom the filters of the cup of this name admit.
type Admitted<R> =
    fn(&str, &<R as Ruleset>::Catalogue, &<R as Ruleset>::Tuning) -> Result<HashSet<u64>>;

/// Gives the settings that change these constants into those of the cup of this name.
type CupSettings<R> = fn(
    &str,
    &<R as Ruleset>::Catalogue,
    &<R as Ruleset>::Tuning,
    &mut Warnings,
) -> Result<Vec<Setting>>;

impl Design {
    /// The fighter strings in a box, or in any other file that the ruleset reads as a pool.
    pub fn read_pool(
        &self,
        path: &Path,
        games: &Games,
        warnings: &mut Warnings,
    ) -> Result<Vec<String>> {
        let mut own = Warnings::default();
        let fighters = files::read(path, |text| {
            let fighters = if text.trim_start().starts_with('{') {
                let owned = CreatureBox::parse(text, games.default_game())?;
                let fighters = owned
                    .of_game(self.rules.game())
                    .map(|one| one.fighter.clone());
                self.without_unknown(
                    self.rules
                        .describe()
                        .mend_pool(fighters.collect(), &self.catalogue, &mut own),
                    &mut own,
                )
            } else {
                let fighters = self.rules.describe().pool(text, self, &mut own)?;
                self.rules
                    .describe()
                    .mend_pool(fighters, &self.catalogue, &mut own)
            };
            if fighters.is_empty() {
                bail!("cli-empty-pool");
            }
            Ok(fighters)
        });
        own.drain_by_kind()
            .for_each(|warning| warnings.add(warning.at(path.display())));
        fighters
    }

    /// An import puts creatures that the catalogue lacks into a box too. They must not bar the rest of it.
    fn without_unknown(&self, mut fighters: Vec<String>, warnings: &mut Warnings) -> Vec<String> {
        let is_unknown = |text: &mut String| {
            let species = text.split(':').next().unwrap_or_default();
            self.rules.has_import && self.catalogue.origin(species).is_none()
        };
        for fighter in fighters.extract_if(.., is_unknown) {
            warnings.add(message!("warning-not-in-catalogue", fighter));
        }
        fighters
    }

    /// Leaves out those whom the league does not rank, or the cup of this name.
    pub fn keep_eligible(&self, members: &mut Members, cup: Option<&str>, warnings: &mut Warnings) {
        if self.rules.has_leagues {
            members.retain(|(_, one)| self.rules.describe().is_eligible(one, cup, self, warnings));
        }
    }
}

/// A JSON list of fighter strings, or one to a line.
pub fn of_fighter_strings(text: &str) -> Result<Vec<String>> {
    let fighters: Vec<String> = match text.trim_start().starts_with('[') {
        true => files::parse_json(text)?,
        false => lines(text).map(|(line, _)| line.to_owned()).collect(),
    };
    Ok(Vec::from_iter(
        fighters
            .iter()
            .map(|text| former_names::fighter_in_file(text)),
    ))
}

/// Each line with its number, but for empty ones and comments, which start with `#`.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
}

//! Pools: the files and the leagues that say who takes part.

use std::{collections::HashSet, path::Path};

use super::creature_box::CreatureBox;
use crate::{
    data::{Games, files, former_names},
    sim::{Design, Members, Ruleset, Setting},
    text::{Result, Warnings, bail, message},
};

/// A game's leagues, which admit only some creatures. A fighter that the user names takes part regardless.
pub struct Leagues<R: Ruleset> {
    pub is_eligible: IsEligible<R>,
    pub cups: Option<Cups<R>>,
}

/// Whether the league ranks an entrant or, given a cup's name, whether that cup would if its filters admit it.
type IsEligible<R> = fn(
    &<R as Ruleset>::Entrant,
    Option<&str>,
    &<R as Ruleset>::Catalogue,
    &<R as Ruleset>::Tuning,
    &mut Warnings,
) -> bool;

/// A game's cups: leagues with filters and constants of their own.
pub struct Cups<R: Ruleset> {
    pub admitted: Admitted<R>,
    pub settings: CupSettings<R>,
}

/// Gives the ids of the entrants that the named cup's filters admit.
type Admitted<R> =
    fn(&str, &<R as Ruleset>::Catalogue, &<R as Ruleset>::Tuning) -> Result<HashSet<u64>>;

/// Gives the settings that change these constants into the named cup's.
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

    /// Drops, with a warning, the creatures that the catalogue lacks. An import can put those in a box, and
    /// they must not make the rest of it unusable.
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

    /// Removes the members that the league, or the named cup, does not rank.
    pub fn keep_eligible(&self, members: &mut Members, cup: Option<&str>, warnings: &mut Warnings) {
        if self.rules.has_leagues {
            members.retain(|(_, one)| self.rules.describe().is_eligible(one, cup, self, warnings));
        }
    }
}

/// Reads a pool that is a JSON list of fighter strings, or has one on each line.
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

/// Each line with its number from 1, skipping empty lines and comments, which start with `#`.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'))
}

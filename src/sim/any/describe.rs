//! What any built-in ruleset prints, and the files that it reads.

use std::{collections::HashSet, fmt::Display};

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Adapter, AnyEntrant, AnySetup, AnyTuning};
use crate::{
    data::{AnyCatalogue, Row, files, raw::ReadOptions},
    sim::{
        AnyEvent, Describe, Design, FightLog, Listing, Setting, Sides, Timed, armies::Variant,
        measure::Measured, pool, replay::SavedFight,
    },
    text::{Result, Warnings, bail},
};

/// Something that can be printed both as JSON and as text.
pub trait Printable: erased_serde::Serialize + Display {}

impl<T: serde::Serialize + Display> Printable for T {}

erased_serde::serialize_trait_object!(Printable);

/// The object-safe form of [`Describe`], with its leagues and cups.
pub trait DynDescribe: Sync {
    /// An entrant's card, which `show` prints.
    fn card<'a>(&self, entrant: &'a AnyEntrant, tuning: &'a AnyTuning) -> Box<dyn Printable + 'a>;
    /// The table of creatures or of moves that `list` prints.
    fn list(&self, listing: Listing, design: &Design) -> Vec<Row>;
    /// Another table that `list` prints, if the game has one of this name.
    fn list_other(&self, table: &str, catalogue: &AnyCatalogue) -> Option<Vec<Row>>;

    /// The fields that `fight` adds to its JSON, and the text that it prints after the result.
    fn summary(&self, setup: &AnySetup, log: &FightLog) -> (Row, String);
    /// How each member of each side ended a fight.
    fn members_at_end(&self, setup: &AnySetup, log: &FightLog) -> Sides<Vec<Row>>;

    /// The fighter strings of the creatures in another program's file.
    fn import(
        &self,
        text: &str,
        options: &ReadOptions,
        catalogue: &AnyCatalogue,
        warnings: &mut Warnings,
    ) -> Result<Vec<String>>;
    /// The fighter strings in the text of a pool.
    fn pool(&self, text: &str, design: &Design, warnings: &mut Warnings) -> Result<Vec<String>>;
    /// Updates any out-of-date fighter strings in a pool.
    fn mend_pool(
        &self,
        fighters: Vec<String>,
        catalogue: &AnyCatalogue,
        warnings: &mut Warnings,
    ) -> Vec<String>;
    /// Whether the league, or the named cup, ranks an entrant. A game without leagues ranks everyone.
    fn is_eligible(
        &self,
        entrant: &AnyEntrant,
        cup: Option<&str>,
        design: &Design,
        warnings: &mut Warnings,
    ) -> bool;
    /// The ids of the entrants that a cup's filters admit.
    fn admitted(&self, cup: &str, design: &Design) -> Result<HashSet<u64>>;
    /// The settings that give the design a cup's constants.
    fn cup_settings(
        &self,
        cup: &str,
        design: &Design,
        warnings: &mut Warnings,
    ) -> Result<Vec<Setting>>;
    /// What a team costs, in a ruleset that has [`Armies`](crate::sim::armies::Armies).
    fn cost(&self, entrant: &AnyEntrant, tuning: &AnyTuning) -> Option<f64>;

    /// The changes that `worth` tries on a team's first member.
    fn variants(&self, entrant: &AnyEntrant, tuning: &AnyTuning) -> Vec<Variant>;

    /// The names that `uptime.NAME` takes.
    fn statuses(&self, catalogue: &AnyCatalogue) -> Vec<String>;

    /// Reads a replay's text. An entrant or an act that is not of this ruleset is an error.
    fn parse_replay(&self, text: &str) -> Result<SavedFight>;
    /// Reads an event of a saved log, if the rules still have such an event.
    fn parse_event(&self, json: &Value) -> Option<Timed<AnyEvent>>;
}

impl<R: Describe + Measured> DynDescribe for Adapter<R> {
    fn card<'a>(&self, entrant: &'a AnyEntrant, tuning: &'a AnyTuning) -> Box<dyn Printable + 'a> {
        Box::new(R::card(entrant.typed(), tuning.typed()))
    }

    fn list(&self, listing: Listing, design: &Design) -> Vec<Row> {
        R::list(listing, design.catalogue.typed(), design.tuning.typed())
    }

    fn list_other(&self, table: &str, catalogue: &AnyCatalogue) -> Option<Vec<Row>> {
        R::list_other(table, catalogue.typed())
    }

    fn summary(&self, setup: &AnySetup, log: &FightLog) -> (Row, String) {
        R::summary(&setup.typed(), &log.typed())
    }

    fn members_at_end(&self, setup: &AnySetup, log: &FightLog) -> Sides<Vec<Row>> {
        R::members_at_end(setup, log)
    }

    fn import(
        &self,
        text: &str,
        options: &ReadOptions,
        catalogue: &AnyCatalogue,
        warnings: &mut Warnings,
    ) -> Result<Vec<String>> {
        match R::IMPORT {
            Some(import) => import(text, options, catalogue.typed(), warnings),
            None => bail!("error-no-import", rules = R::NAME),
        }
    }

    fn pool(&self, text: &str, design: &Design, warnings: &mut Warnings) -> Result<Vec<String>> {
        (R::POOL)(text, &design.reading, design.catalogue.typed(), warnings)
    }

    fn mend_pool(
        &self,
        fighters: Vec<String>,
        catalogue: &AnyCatalogue,
        warnings: &mut Warnings,
    ) -> Vec<String> {
        R::mend_pool(fighters, catalogue.typed(), warnings)
    }

    fn is_eligible(
        &self,
        entrant: &AnyEntrant,
        cup: Option<&str>,
        design: &Design,
        warnings: &mut Warnings,
    ) -> bool {
        let (catalogue, tuning) = (design.catalogue.typed(), design.tuning.typed());
        R::LEAGUES.is_none_or(|leagues| {
            (leagues.is_eligible)(entrant.typed(), cup, catalogue, tuning, warnings)
        })
    }

    fn admitted(&self, cup: &str, design: &Design) -> Result<HashSet<u64>> {
        (cups::<R>()?.admitted)(cup, design.catalogue.typed(), design.tuning.typed())
    }

    fn cup_settings(
        &self,
        cup: &str,
        design: &Design,
        warnings: &mut Warnings,
    ) -> Result<Vec<Setting>> {
        (cups::<R>()?.settings)(
            cup,
            design.catalogue.typed(),
            design.tuning.typed(),
            warnings,
        )
    }

    fn cost(&self, entrant: &AnyEntrant, tuning: &AnyTuning) -> Option<f64> {
        (R::ARMIES?.cost)(entrant.typed(), tuning.typed())
    }

    fn variants(&self, entrant: &AnyEntrant, tuning: &AnyTuning) -> Vec<Variant> {
        R::ARMIES.map_or_else(Vec::new, |armies| {
            (armies.variants)(entrant.typed(), tuning.typed())
        })
    }

    fn statuses(&self, catalogue: &AnyCatalogue) -> Vec<String> {
        R::ARMIES.map_or_else(Vec::new, |armies| (armies.statuses)(catalogue.typed()))
    }

    fn parse_replay(&self, text: &str) -> Result<SavedFight> {
        let saved: SavedFight<R::Entrant, R::Act> = files::parse_json(text)?;
        Ok(saved.map(AnyEntrant::new, |act| json!(act)))
    }

    fn parse_event(&self, json: &Value) -> Option<Timed<AnyEvent>> {
        Timed::<R::Event>::deserialize(json).ok().map(Timed::erased)
    }
}

fn cups<R: Describe>() -> Result<pool::Cups<R>> {
    match R::LEAGUES.and_then(|leagues| leagues.cups) {
        Some(cups) => Ok(cups),
        None => bail!("lab-no-cups", rules = R::NAME),
    }
}

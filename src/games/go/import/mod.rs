//! A player's creatures, or a pool, from Poke Genie's export or from PvPoke's files.

mod poke_genie;
mod pvpoke;
mod stale;

use std::sync::Arc;

use bevy::utils::default;
use itertools::{Itertools, chain};

pub use self::stale::replace_stale_moves;
use super::{Catalogue, Move, Species, current::Teammate, stats::Ivs};
use crate::{
    data::{
        RawTables, names,
        raw::{self, ReadOptions},
    },
    sim::{Member, Spec, pool},
    text::{At, Message, Result, Warnings, bail, message},
};

/// A creature as either file has it. What is missing is left for the rules to choose.
struct Entry {
    /// As a game master's id.
    species: String,
    level: Option<f64>,
    ivs: Option<Ivs>,
    fast: Option<String>,
    charged: Vec<String>,
}

/// Each creature's fighter string, for a box. One that the catalogue cannot make is there too, as a
/// later catalogue may have it, and a warning says why it cannot fight.
pub fn read(
    text: &str,
    options: &ReadOptions,
    catalogue: &Catalogue,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let fighters = entries(text, for_own_layout(options), catalogue, warnings)?;
    let fighters = replace_stale_moves(fighters, catalogue, warnings);
    warn_of_unfit(&fighters, catalogue, warnings);
    Ok(fighters)
}

fn entries(
    text: &str,
    options: ReadOptions,
    catalogue: &Catalogue,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let entries = if poke_genie::is_export(text) {
        let tables = RawTables::of_text(text, options)?;
        tables.read_rows(warnings, |row| poke_genie::of_row(row, catalogue))?
    } else if pvpoke::is_json(text) {
        pvpoke::of_json(text, options, warnings)?
    } else {
        let read = |(text, line)| pvpoke::of_line(text).at(message!("place-line", line));
        let entries = raw::read_each(pvpoke::rows(text), options, warnings, read)
            .map_err(|error| error.with_notes([message!("go-import-kinds")]))?;
        // Any list or narrow table of words has this shape too.
        let is_creature = |one: &Entry| one.known(catalogue).is_some() || one.has_move_id();
        if !entries.iter().any(is_creature) {
            bail!("go-import-kinds");
        }
        entries
    };
    Ok(entries.iter().map(|one| one.fighter(catalogue)).collect())
}

/// Says why some of these cannot fight, once for each cause. Returns whether each one can.
fn warn_of_unfit(fighters: &[String], catalogue: &Catalogue, warnings: &mut Warnings) -> Vec<bool> {
    let mut unknown = Vec::new();
    let mut can_fight = |text: &String| {
        let Ok(member) = text.parse::<Member>() else {
            return false;
        };
        if catalogue.species.called(&member.name).is_none() {
            unknown.push(member.name);
            return false;
        }
        let fault = Teammate::read(&member, catalogue, &mut default()).err();
        fault
            .map(|fault| warnings.add(fault.at(message!("go-import-unfit", name = member.name))))
            .is_none()
    };
    let fit = Vec::from_iter(fighters.iter().map(&mut can_fight));
    if !unknown.is_empty() {
        let names = Message::join(unknown.iter().take(10).map(String::as_str), ", ");
        warnings.add(message!("go-import-unknown", count = unknown.len(), names));
    }
    fit
}

/// The fighter strings of a pool, in which any line may also be a fighter string or a class. A species
/// that the catalogue lacks is left for the lab to refuse, unless the file is a player's whole collection.
pub fn pool(
    text: &str,
    options: &ReadOptions,
    catalogue: &Catalogue,
    warnings: &mut Warnings,
) -> Result<Vec<String>> {
    let options = for_own_layout(options);
    if poke_genie::is_export(text) {
        let fighters = entries(text, options, catalogue, warnings)?;
        let mut fighters = replace_stale_moves(fighters, catalogue, warnings);
        let mut fit = warn_of_unfit(&fighters, catalogue, warnings).into_iter();
        fighters.retain(|_| fit.next() == Some(true));
        return Ok(fighters);
    } else if pvpoke::is_json(text) {
        return entries(text, options, catalogue, warnings);
    } else if text.trim_start().starts_with('[') {
        return pool::of_fighter_strings(text);
    }
    let read = |(text, line)| match pvpoke::is_line(text) {
        true => pvpoke::of_line(text)
            .map(|entry| entry.fighter(catalogue))
            .at(message!("place-line", line)),
        false => Ok(text.to_owned()),
    };
    raw::read_each(pvpoke::rows(text), options, warnings, read)
}

/// The other options say how the catalogue is laid out, which these files are not.
fn for_own_layout(options: &ReadOptions) -> ReadOptions {
    ReadOptions {
        skip_bad_rows: options.skip_bad_rows,
        ..default()
    }
}

impl Entry {
    fn has_move_id(&self) -> bool {
        self.fast
            .as_ref()
            .is_some_and(|name| *name == name.to_uppercase() && name.len() > 2)
    }

    /// Its species, or the plain form of a shadow that the catalogue lacks.
    fn known<'a>(&self, catalogue: &'a Catalogue) -> Option<&'a Arc<Species>> {
        let called = |id: &str| catalogue.species.called(id);
        called(&self.species).or_else(|| called(self.species.strip_suffix("-shadow")?))
    }

    fn fighter(&self, catalogue: &Catalogue) -> String {
        let known = self.known(catalogue);
        let plain = known
            .filter(|one| !one.shadow)
            .and_then(|_| self.species.strip_suffix("-shadow"));
        let handle = |name: &String| move_handle(name, known, catalogue);
        let charged = self.charged.iter().map(handle).join("/");
        let keys = [
            ("shadow", plain.map(|_| "true".to_owned())),
            ("level", self.level.map(|level| level.to_string())),
            ("ivs", self.ivs.map(|ivs| ivs.iter().join("/"))),
            ("fast", self.fast.as_ref().map(handle)),
            ("charged", (!self.charged.is_empty()).then_some(charged)),
        ];
        let given = |(key, value): (&str, Option<String>)| Some((key.to_owned(), value?));
        let name = plain.unwrap_or(&self.species).to_owned();
        let keys = keys.into_iter().filter_map(given).collect();
        Spec::from(Member {
            name,
            keys,
            start: None,
        })
        .to_string()
    }
}

/// What a fighter string calls the move that a file names, for a creature of this species.
fn move_handle(name: &str, species: Option<&Arc<Species>>, catalogue: &Catalogue) -> String {
    let ids = species
        .iter()
        .flat_map(|one| chain(&one.fast_moves, &one.charged_moves));
    let own = Vec::from_iter(ids.filter_map(|id| catalogue.moves.called(id)));
    let is_named =
        |one: &Move| names::is_same_key(&one.name, name) || names::is_same_key(&one.id, name);
    let exact = own.iter().find(|one| is_named(one));
    // Poke Genie says Weather Ball for the game master's Weather Ball (Ice).
    let is_stem = |(stem, _)| names::fold(stem) == names::fold(name);
    let variants = own
        .iter()
        .filter(|one| one.name.split_once('(').is_some_and(is_stem));
    let is_stale = species.is_some() && catalogue.moves.called(name).is_none();
    let is_plain = |letter: char| letter.is_alphanumeric() || "_ -".contains(letter);
    match exact.or(variants.exactly_one().ok()) {
        Some(one) => catalogue.moves.handle(one),
        // A stale move is named in its warning as the file has it.
        None if is_stale && name.chars().all(is_plain) => name.to_owned(),
        None => names::slug(name),
    }
}

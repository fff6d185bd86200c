//! A creature as it is entered: a species, and whatever its fighter string says about it.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{
    Growth,
    catalogue::{
        Catalogue, Move, Species,
        species::{LEVELS, SpeciesRow},
    },
};
use crate::{
    data::{Dial, Record, Stats, names, number},
    sim::{Entrant, Member},
    text::{At, Result, Warnings, bail, message},
};

pub const IVS: RangeInclusive<u32> = 0..=255;
pub const QUALITIES: RangeInclusive<f64> = 0.1..=10.0;

/// What is `None` here comes from the ruleset's constants.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub species: Species,
    pub level: Option<u32>,
    pub ivs: Option<Stats>,
    pub quality: Option<f64>,
    /// Whether it has been taught its species' TMs.
    pub tms: bool,
    /// Moves chosen by name, in place of the ones it would know.
    pub moves: Option<Vec<Move>>,
}

impl Fighter {
    const KEYS: [&str; 6] = ["level", "iv", "ivs", "quality", "moves", "tms"];

    pub fn new(species: Species) -> Self {
        Self {
            species,
            level: None,
            ivs: None,
            quality: None,
            tms: false,
            moves: None,
        }
    }

    /// Everyone in a catalogue, each with the text that names it.
    pub fn roster(catalogue: &Catalogue) -> impl Iterator<Item = (String, Self)> {
        let all = catalogue.species().iter();
        all.map(|species| (catalogue.handle(species), Self::new(species.clone())))
    }

    pub fn type_groups(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.species.types.iter().map(|kind| ("type", kind.name()))
    }

    pub fn read(member: &Member, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Self> {
        Self::read_with(member, catalogue, warnings, &[], &mut |_, _| Ok(()))
    }

    /// Reads a fighter for a mode that has keys of its own, and hands each of those to `set_own`.
    pub fn read_with(
        member: &Member,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
        own_keys: &[&'static str],
        set_own: &mut dyn FnMut(&str, &str) -> Result<()>,
    ) -> Result<Self> {
        let mut fighter = Self::new(catalogue.find(&member.name, warnings)?.clone());
        let known = Self::KEYS
            .into_iter()
            .chain(SpeciesRow::figure_names())
            .chain(own_keys.iter().copied());
        member.read_keys(known, |key, value| match own_keys.contains(&key) {
            true => set_own(key, value),
            false => fighter.set(key, value, catalogue, warnings),
        })?;
        Ok(fighter)
    }

    fn set(
        &mut self,
        key: &str,
        value: &str,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<()> {
        match key {
            "level" => self.level = Some(number::parse_whole(value, LEVELS)?),
            "iv" | "ivs" => self.ivs = Some(parse_ivs(value)?),
            "quality" => self.quality = Some(number::within(number::parse(value)?, QUALITIES)?),
            "tms" => self.tms = number::parse_switch(value)?,
            "moves" if value.eq_ignore_ascii_case("none") => self.moves = Some(Vec::new()),
            "moves" => {
                let find = |name| self.find_move(name, catalogue, warnings);
                let moves: Vec<Move> = value.split('/').map(find).collect::<Result<_>>()?;
                Species::check_move_count(&moves)?;
                self.moves = Some(moves);
            }
            figure => self.species.set(figure, value)?,
        }
        Ok(())
    }

    /// The species' own version of a move, or else the catalogue's usual one.
    fn find_move(
        &self,
        name: &str,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Move> {
        let wanted = names::fold(name);
        let is_wanted = |own: &&Move| names::fold(&own.name) == wanted;
        let found = match self.species.moves.iter().find(is_wanted) {
            Some(own) => own,
            None => {
                let borrowed = catalogue.find_move(name)?;
                let (species, attack) = (&self.species.name, &borrowed.name);
                warnings.add(message!("pokewg-warning-borrowed-move", species, attack));
                borrowed
            }
        };
        if found.power == 0 && found.extras.effect.is_none() {
            bail!("pokewg-error-powerless-move", name = &found.name);
        }
        Ok(found.clone())
    }

    pub fn growth(&self, default: Growth) -> Growth {
        Growth {
            level: self.level.unwrap_or(default.level),
            ivs: self.ivs.unwrap_or(default.ivs),
            quality: self.quality.unwrap_or(default.quality),
        }
    }

    /// Where a numeric key stands, for a fighter that has grown to `growth`.
    pub fn dial(&self, key: &str, growth: Growth) -> Result<Dial> {
        match key {
            "level" => Ok(Dial::whole(growth.level, LEVELS)),
            "iv" | "ivs" => Ok(Dial::whole(growth.ivs.total() / 6, IVS)),
            "quality" => Ok(Dial::real(growth.quality, QUALITIES)),
            figure => self.species.dial(figure),
        }
    }

    /// Those of the moves that it has learned by `level` that are `usable`. There is no limit of four.
    pub fn known_moves(&self, level: u32, usable: fn(&Move) -> bool) -> Vec<Move> {
        let knows = |one: &Move| {
            self.moves.is_some() || (one.learn_level <= level && (!one.tm || self.tms))
        };
        let all = self.moves.as_ref().unwrap_or(&self.species.moves).iter();
        all.filter(|one| knows(one) && usable(one))
            .cloned()
            .collect()
    }
}

/// Which cooldown a move uses. Moves of one name share that of the first.
pub fn cooldown_slot(moves: &[Move], one: &Move) -> usize {
    let namesake = moves.iter().position(|other| other.name == one.name);
    namesake.unwrap_or(moves.len())
}

fn parse_ivs(text: &str) -> Result<Stats> {
    let ivs: Vec<u32> = text
        .split('/')
        .map(|iv| number::parse_whole(iv, IVS))
        .collect::<Result<_>>()?;
    match (&ivs[..], ivs.as_array::<6>()) {
        (&[all], _) => Ok([all; 6].into()),
        (_, Some(&each)) => Ok(each.into()),
        _ => bail!("pokewg-error-iv-count", count = ivs.len()),
    }
}

impl Entrant for Fighter {
    fn id(&self) -> u64 {
        self.species.id.into()
    }

    fn name(&self) -> &str {
        &self.species.name
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        self.species.own_stats()
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        let mut copy = self.clone();
        copy.species.set_own_stats(stats);
        copy
    }

    fn check(&self) -> Result<()> {
        self.species.check().at("species")?;
        if let Some(level) = self.level {
            number::whole(level.into(), LEVELS).at("level")?;
        }
        for iv in self.ivs.into_iter().flat_map(Stats::to_array) {
            number::whole(iv.into(), IVS).at("ivs")?;
        }
        if let Some(quality) = self.quality {
            number::within(quality, QUALITIES).at("quality")?;
        }
        self.moves
            .as_deref()
            .map_or(Ok(()), Species::check_moves)
            .at("moves")
    }
}

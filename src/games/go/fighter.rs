//! A fighter as its string gives it: a species, and whatever is set by hand.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Catalogue, Creature, Growth, Method, Move, Species, Tuning,
    stats::{self, Era, Ivs, MOST_IV, MOST_LEVEL},
};
use crate::{
    data::{Dial, Record, Word, names, number},
    sim::{Entrant, Member, Side},
    text::{At, Result, Warnings, bail, message},
};

const KEYS: [&str; 9] = [
    "level", "ivs", "iv", "fast", "charged", "shields", "moveset", "hp", "energy",
];
pub const MOST_HP: u32 = 10_000;
pub const MOST_ENERGY: u32 = 1000;
/// A search grows with the cube of this. Smeargle has 152.
const MOST_MOVES: usize = 300;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub species: Arc<Species>,
    /// The moves that it chooses from.
    pub fast: Vec<Arc<Move>>,
    pub charged: Vec<Arc<Move>>,
    /// The charged move that a Mega brings beside the two that it chooses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub third: Option<Arc<Move>>,
    /// Its charged moves were set by hand, so it has them all.
    pub keeps_charged: bool,
    pub level: Option<f64>,
    pub ivs: Option<Ivs>,
    pub shields: Option<u32>,
    pub moveset: Option<Method>,
    pub hp: Option<StartingHp>,
    pub energy: u32,
    /// The ruleset sets this as it makes a creature of the fighter.
    #[serde(skip)]
    pub era: Era,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartingHp {
    Points(u32),
    Share(f64),
}

impl Fighter {
    pub fn plain(species: &Arc<Species>, catalogue: &Catalogue) -> Result<Self> {
        Ok(Self {
            species: species.clone(),
            fast: catalogue.moves.find_all(&species.fast_moves)?,
            charged: catalogue.moves.find_all(&species.charged_moves)?,
            keeps_charged: false,
            level: None,
            ivs: None,
            shields: None,
            moveset: None,
            hp: None,
            energy: 0,
            third: None,
            era: Era::Of2019,
        })
    }

    pub fn read(member: &Member, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Self> {
        let mut fighter = Self::plain(catalogue.species.find(&member.name)?, catalogue)?;
        member.read_keys(Self::keys(), |key, value| {
            fighter.set(key, value, catalogue, warnings)
        })?;
        fighter.check_keys().map(|()| fighter)
    }

    pub fn keys() -> impl Iterator<Item = &'static str> {
        KEYS.into_iter().chain(Species::figure_names())
    }

    /// Its charged moves, of which a Mega's third is the last.
    pub fn all_charged(&self) -> impl Iterator<Item = &Arc<Move>> {
        self.charged.iter().chain(&self.third)
    }

    /// Its fast moves, and then its charged ones.
    pub fn moves(&self) -> impl Iterator<Item = &Arc<Move>> {
        self.fast.iter().chain(self.all_charged())
    }

    pub fn move_names(&self) -> Vec<&str> {
        self.moves().map(|one| one.name.as_str()).collect()
    }

    /// Its level, IVs and stats. The league decides those that it does not give.
    pub fn growth(&self, tuning: &Tuning) -> Growth {
        let (era, species) = (self.era, &self.species);
        let default_ivs = || stats::default_ivs(era, species, tuning);
        let ivs = self.ivs.unwrap_or_else(default_ivs);
        match self.level {
            Some(level) => Growth::at(era, species, ivs, level),
            None => Growth::capped(era, species, ivs, tuning),
        }
    }

    pub fn set(
        &mut self,
        key: &str,
        value: &str,
        catalogue: &Catalogue,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let species = self.species.clone();
        let is_auto = value.eq_ignore_ascii_case("auto");
        let mut moves = |usual: &[String], extra: &[String]| {
            if is_auto {
                return catalogue.moves.find_all(usual);
            }
            let learnable = catalogue.moves.find_all(usual.iter().chain(extra))?;
            let is_named = |name: &&str| !name.trim().eq_ignore_ascii_case("none");
            let names = value.split('/').filter(is_named);
            let mut moves = catalogue.moves.find_all(names)?;
            moves.dedup();
            for one in moves.iter().filter(|one| !learnable.contains(one)) {
                if key == "fast" && (one.energy > 0 || one.is_missile()) {
                    bail!("go-error-not-fast", name = &one.name);
                }
                if key == "charged" {
                    one.check_charged()?;
                }
                let (species, attack) = (&species.name, &one.name);
                warnings.add(message!("warning-cannot-learn", species, attack));
            }
            Ok(moves)
        };
        match key {
            "fast" => self.fast = moves(&species.fast_moves, &[])?,
            "charged" => {
                self.charged = moves(&species.charged_moves, &species.third_moves)?;
                self.keeps_charged = !is_auto;
            }
            "level" if is_auto => self.level = None,
            "ivs" | "iv" if is_auto => self.ivs = None,
            "level" => self.level = Some(number::parse(value)?),
            "ivs" | "iv" => self.ivs = Some(parse_ivs(value)?),
            "shields" => self.shields = Some(number::parse_whole(value, 0..=2)?),
            "moveset" => self.moveset = Some(Method::parse(value)?),
            "hp" if value.ends_with('%') => {
                self.hp = Some(StartingHp::Share(number::parse(value)?))
            }
            "hp" => self.hp = Some(StartingHp::Points(number::parse_whole(value, 1..=MOST_HP)?)),
            "energy" => self.energy = number::parse_whole(value, 0..=MOST_ENERGY)?,
            "fast_moves" | "charged_moves" => bail!("go-error-moves-key"),
            figure => self.species = Arc::new(species.with(figure, value)?),
        }
        Ok(())
    }

    /// The classes that it is in: its types, and whether it is a shadow.
    pub fn groups(&self) -> Vec<(&'static str, &'static str)> {
        let types = self.species.types.iter().map(|kind| ("type", kind.name()));
        types
            .chain(self.species.shadow.then_some(("form", "shadow")))
            .collect()
    }

    /// The value and the range of one of its numeric keys.
    pub fn dial(&self, side: Side, key: &str, tuning: &Tuning) -> Result<Dial> {
        let creature = Creature::new(self, tuning);
        let growth = creature.growth;
        Ok(match key {
            "level" => Dial::whole(growth.level as u32, 1..=MOST_LEVEL as u32),
            "iv" | "ivs" => Dial::whole(growth.ivs[0], 0..=MOST_IV),
            "shields" => Dial::whole(creature.starting_shields(side, tuning), 0..=2),
            "hp" => Dial::whole(creature.starting_health().hp, 1..=growth.stats.hp),
            "energy" => Dial::whole(creature.starting_energy(tuning), 0..=tuning.max_energy),
            figure => self.species.dial(figure)?,
        })
    }

    /// Warns of a CP, an HP or an energy that is more than the constants allow.
    pub fn review(&self, tuning: &Tuning, warnings: &mut Warnings) {
        let (name, Growth { cp, stats, .. }) = (&self.species.name, self.growth(tuning));
        if cp > tuning.cp_cap {
            warnings.add(message!("go-warning-cp", name, cp, cap = tuning.cp_cap));
        }
        if matches!(self.hp, Some(StartingHp::Points(hp)) if hp > stats.hp) {
            warnings.add(message!("go-warning-hp", name, hp = stats.hp));
        }
        if self.energy > tuning.max_energy {
            let energy = tuning.max_energy;
            warnings.add(message!("go-warning-energy", name, energy));
        }
    }

    /// Its species and its moves were checked with their catalogue.
    pub fn check_keys(&self) -> Result<()> {
        if self.fast.is_empty() {
            bail!("go-error-no-fast-move");
        } else if self.keeps_charged && self.charged.len() > 2 {
            bail!("go-error-too-many-charged");
        } else if self.fast.len().max(self.charged.len()) > MOST_MOVES {
            bail!("go-error-too-many-moves", limit = MOST_MOVES);
        } else if matches!(self.hp, Some(StartingHp::Share(share)) if share <= 0.0 || share > 1.0) {
            bail!("go-error-hp-share");
        }
        self.level.map(check_level).transpose().at("level")?;
        for &iv in self.ivs.iter().flatten() {
            number::whole(iv.into(), 0..=MOST_IV).at("ivs")?;
        }
        number::whole(self.shields.unwrap_or(0).into(), 0..=2).at("shields")?;
        Ok(())
    }
}

pub fn check_level(level: f64) -> Result<f64> {
    if (2.0 * number::within(level, 1.0..=MOST_LEVEL)?).fract() != 0.0 {
        bail!("go-error-level-step", level);
    }
    Ok(level)
}

pub fn parse_ivs(text: &str) -> Result<Ivs> {
    let ivs = text
        .split('/')
        .map(|iv| number::parse_whole(iv, 0..=MOST_IV));
    match ivs.collect::<Result<Vec<_>>>()?[..] {
        [all] => Ok([all; 3]),
        [atk, def, hp] => Ok([atk, def, hp]),
        _ => bail!("go-error-iv-count"),
    }
}

impl Entrant for Fighter {
    /// A base form's is its number. Other forms have a hash of their id before that.
    fn id(&self) -> u64 {
        let form = if self.species.name.contains('(') {
            1 + names::id_of(&self.species.id)
        } else {
            0
        };
        100_000 * form + u64::from(self.species.dex)
    }

    fn name(&self) -> &str {
        &self.species.name
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        let species = &self.species;
        vec![
            ("base_atk", species.base_atk),
            ("base_def", species.base_def),
            ("base_hp", species.base_hp),
        ]
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        let mut copy = self.clone();
        let species = Arc::make_mut(&mut copy.species);
        [species.base_atk, species.base_def, species.base_hp] = [0, 1, 2].map(|place| stats[place]);
        copy
    }

    fn check(&self) -> Result<()> {
        self.species.check()?;
        self.moves().try_for_each(|one| one.check())?;
        self.all_charged().try_for_each(|one| one.check_charged())?;
        self.check_keys()
    }
}

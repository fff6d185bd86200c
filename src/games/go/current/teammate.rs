//! A member of a team as its fighter string gives it, and what it comes to in a league.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Form, Play, form::FormParts};
use crate::{
    data::{Record, Word, names},
    games::go::{
        self, Catalogue, Fighter, Growth, Method, Move, Species,
        stats::{Era, Ivs, MOST_IV},
    },
    sim::{Control, Entrant, Member},
    text::{Result, Warnings},
};

/// The moves that the rules name.
pub const RETURN: &str = "RETURN";
const FRUSTRATION: &str = "FRUSTRATION";

/// A cap of this much is none.
pub const NO_CAP: u32 = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Teammate {
    #[serde(flatten)]
    pub fighter: Fighter,
    /// The moves of its species' `recommended`.
    pub recommended: Vec<Arc<Move>>,
    #[serde(flatten)]
    pub form_parts: FormParts,
    pub play: Option<Play>,
    pub control: Option<Control>,
}

impl Teammate {
    /// It also knows Return or Frustration, if it can be purified or is a shadow.
    pub fn plain(species: &Arc<Species>, catalogue: &Catalogue) -> Result<Self> {
        let can_be_purified = species.has_tag("shadoweligible") && species.level_25_cp.is_some();
        let extra = if species.shadow {
            Some(FRUSTRATION)
        } else {
            can_be_purified.then_some(RETURN)
        };
        let mut species = species.clone();
        if let Some(extra) = extra.and_then(|id| catalogue.moves.called(id))
            && extra.energy > 0
            && !species.charged_moves.contains(&extra.id)
        {
            let species = Arc::make_mut(&mut species);
            species.charged_moves.push(extra.id.clone());
        }
        Ok(Self {
            fighter: Fighter {
                third: catalogue.moves.find_all(species.third_moves.first())?.pop(),
                ..Fighter::plain(&species, catalogue)?
            },
            recommended: catalogue.moves.find_all(&species.recommended)?,
            form_parts: FormParts::of(&species, catalogue)?,
            play: None,
            control: None,
        })
    }

    pub fn read(member: &Member, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Self> {
        let mut one = Self::plain(catalogue.species.find(&member.name)?, catalogue)?;
        let keys = Fighter::keys().chain(["play", "control"]);
        member.read_keys(keys, |key, value| match key {
            "play" => Play::parse(value).map(|play| one.play = Some(play)),
            "control" => Control::parse(value).map(|control| one.control = Some(control)),
            _ => one.fighter.set(key, value, catalogue, warnings),
        })?;
        if one.fighter.keeps_charged {
            let charged = std::mem::take(&mut one.fighter.charged);
            one.fighter.carry(charged);
        }
        one.fighter.check_keys().map(|()| one)
    }

    /// The form that its species is named for, or `None` if its change of form cannot be played.
    pub fn named_form(&self) -> Option<Form> {
        self.form_parts.named_form(&self.fighter.species)
    }

    /// Its fighter in a league, with a level and IVs, and all the moves that it can have there.
    pub fn in_league(&self, tuning: &go::Tuning) -> Fighter {
        let mut fighter = self.fighter.clone();
        fighter.era = Era::Current;
        if let (None, Some((level, ivs))) = (fighter.ivs, default_growth(&fighter.species, tuning))
        {
            // A change to its base stats may have put that level over the cap.
            let within_caps =
                level.min(Growth::capped(fighter.era, &fighter.species, ivs, tuning).level);
            (fighter.ivs, fighter.level) = (Some(ivs), fighter.level.or(Some(within_caps)));
        }
        if !fighter.keeps_charged {
            fighter.charged.retain(|one| self.can_have(one, tuning));
        }
        fighter
    }

    /// Return comes of purifying, which raises a creature to level 25.
    pub fn can_have(&self, one: &Move, tuning: &go::Tuning) -> bool {
        let purified_cp = self.fighter.species.level_25_cp;
        one.id != RETURN || purified_cp.is_none_or(|cp| cp <= tuning.cp_cap)
    }

    /// Its recommended moves, unless those are for another league.
    pub fn recommended_in(&self, tuning: &go::Tuning) -> &[Arc<Move>] {
        match self.fighter.species.recommended_cap {
            Some(cap) if cap != tuning.cp_cap => &[],
            _ => &self.recommended,
        }
    }

    /// Its fighter in a league, with its recommended moves in place of any that it would choose for each foe.
    pub fn equipped(&self, tuning: &go::Tuning) -> Fighter {
        let mut fighter = self.in_league(tuning);
        let recommended = self.recommended_in(tuning).iter().cloned();
        let (charged, fast): (Vec<_>, Vec<_>) = recommended.partition(|one| one.energy > 0);
        if fighter.moveset.unwrap_or(tuning.moveset) == Method::Auto {
            if fighter.fast.len() > 1 && !fast.is_empty() {
                fighter.fast = fast;
            }
            if !fighter.keeps_charged
                && !charged.is_empty()
                && charged.iter().all(|one| self.can_have(one, tuning))
            {
                fighter.carry(charged);
                fighter.third = fighter.third.or_else(|| self.fighter.third.clone());
            }
        }
        fighter
    }
}

impl Fighter {
    /// Gives it just these charged moves. Of a Mega's three, the last is its third.
    fn carry(&mut self, mut charged: Vec<Arc<Move>>) {
        let has_third = charged.len() == 3 && self.species.has_tag("mega");
        self.third = charged.pop_if(|_| has_third);
        self.charged = charged;
    }
}

/// The level and the IVs that the catalogue has for this league, if it has any.
fn default_growth(species: &Species, tuning: &go::Tuning) -> Option<(f64, Ivs)> {
    if tuning.cp_cap >= NO_CAP {
        return Some((Era::Current.level_cap(species, tuning).into(), [MOST_IV; 3]));
    }
    let of = |league: String| species.default_ivs.iter().find(|one| one.league == league);
    let entry = of(format!("cp{}l{}", tuning.cp_cap, tuning.level_cap))
        .or_else(|| of(format!("cp{}", tuning.cp_cap)))?;
    Some((entry.level, entry.ivs))
}

impl Entrant for Teammate {
    fn id(&self) -> u64 {
        let species = &self.fighter.species;
        if species.is_duplicate() {
            names::hash(&species.id)
        } else {
            self.fighter.id()
        }
    }

    fn name(&self) -> &str {
        self.fighter.name()
    }

    fn check(&self) -> Result<()> {
        self.recommended.iter().try_for_each(|one| one.check())?;
        self.form_parts.check()?;
        self.fighter.check()
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        self.fighter.base_stats()
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        Self {
            fighter: self.fighter.with_base_stats(stats),
            ..self.clone()
        }
    }
}

//! Why a creature could not be brought into the band.

use serde::Serialize;

use super::{Request, climber::Climber};
use crate::{
    lab::{Batch, Roster},
    sim::Side,
    text::{Result, t},
};

/// The runs of each pairing that are played to see whether its hits do any damage.
const RUNS: u64 = 8;
/// Nearly everyone meets a few immunities, so they are blamed only from this share of the foes.
const LEAST_IMMUNE: f64 = 0.1;
/// A win rate within this much of the band is close to it.
const CLOSE: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// The creature has only its basic attack, where others have moves.
    NoMoves,
    /// Pairings in which one side's hits do nothing account for half of the creature's miss or more.
    Immunities,
    Budget,
    /// No more points can move between the creature's stats.
    Shape,
    /// The creature is far from the band, and no further change that was tried brought it nearer.
    NoGain,
    /// The creature is close, but single points, the others' changes or the dice keep it out.
    Unsettled,
}

#[derive(Clone, Debug, Serialize)]
pub struct Obstacle {
    pub reason: Reason,
    /// How many foes take no damage from a creature that is too weak, or deal none to one that is too strong.
    pub immunities: usize,
    #[serde(skip)]
    is_too_weak: bool,
}

impl Reason {
    /// Why an entrant that could still be changed further misses the band by so much.
    pub fn short_of_the_end(miss: f64) -> Self {
        if miss > CLOSE {
            Self::NoGain
        } else {
            Self::Unsettled
        }
    }
}

impl Obstacle {
    /// An obstacle that has nothing to do with immunities.
    pub fn plain(reason: Reason) -> Self {
        Self {
            reason,
            immunities: 0,
            is_too_weak: false,
        }
    }

    /// Finds why the entrant at `place` of the patched roster, whose win rate is `rate`, is outside the band.
    pub fn of(
        roster: &Roster,
        place: usize,
        rate: f64,
        climber: &Climber,
        request: &Request,
        batch: Batch,
    ) -> Result<Self> {
        let (band, size) = (request.band, roster.entries.len());
        let is_too_weak = rate < band.low;
        let hitter = if is_too_weak { Side::A } else { Side::B };
        let mut immunities = 0;
        let is_at_end = climber.is_hopeless || climber.is_at_end(rate, band);
        for foe in (0..size).filter(|&foe| foe != place && is_at_end) {
            let duels = roster.duels([place, foe], batch.seed)?;
            let mut damages = Vec::new();
            for run in 0..RUNS {
                duels.measure(run, |fight| {
                    let own = fight.hits.iter().filter(|hit| hit.side == hitter);
                    damages.extend(own.map(|hit| hit.damage));
                })?;
            }
            immunities += usize::from(damages.into_iter().reduce(f64::max) == Some(0.0));
            batch.progress.advance(0)?;
        }
        let has_moves = |place| !roster.prepared.moves(place).is_empty();
        let immune_share = immunities as f64 / (size - 1) as f64;
        let reason = match is_at_end {
            false => Reason::short_of_the_end(band.miss(rate)),
            _ if is_too_weak && !has_moves(place) && (0..size).any(has_moves) => Reason::NoMoves,
            _ if immune_share >= LEAST_IMMUNE.max(band.miss(rate) / 2.0) => Reason::Immunities,
            _ if request.keeps_total => Reason::Shape,
            _ => Reason::Budget,
        };
        Ok(Self {
            reason,
            immunities,
            is_too_weak,
        })
    }

    pub fn sentence(&self) -> String {
        let (reason, count) = (<&str>::from(self.reason), self.immunities);
        t!("patch-reason", reason, count, weak = self.is_too_weak)
    }
}

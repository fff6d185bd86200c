//! The runs of one pairing, whose sides fight as written or are rounded anew for each run.

use std::sync::OnceLock;

use super::{Tally, scaled::Scaled};
use crate::{
    sim::{
        Luck, Millis, Outcome, RunSeed, Score, Seed, Sides,
        any::{DynPairing, Sightings},
        measure::MeasuredFight,
    },
    text::{Error, Result, message},
};

/// Two whole teams, ready to fight.
pub(super) struct Lineup<'a> {
    pub pairing: Box<dyn DynPairing + 'a>,
    pub fighters: Sides<&'a str>,
    pub ids: Sides<u64>,
}

pub(super) enum Lineups<'a> {
    AsWritten(Lineup<'a>),
    /// Two of the scaled sides, and a lineup for each pair of their roundings, which is made when first needed.
    Rounded(&'a Scaled, [usize; 2], Vec<OnceLock<Result<Lineup<'a>>>>),
}

/// The runs of one pairing. Each outcome's duration is the fight's whole length, with its last turn.
pub struct Duels<'a> {
    pub(super) lineups: Lineups<'a>,
    pub(super) seed: u64,
    pub(super) has_dice: bool,
    pub(super) last_turn: Millis,
}

impl<'a> Duels<'a> {
    /// Who fights in a run, and on which dice.
    #[inline]
    fn set_up(&self, run: u64) -> Result<(&Lineup<'a>, RunSeed)> {
        let seed = Seed::of_run(self.seed, run);
        let lineup = match &self.lineups {
            Lineups::AsWritten(lineup) => lineup,
            Lineups::Rounded(scaled, pair, made) => scaled.lineup(*pair, seed, made)?,
        };
        Ok((lineup, seed.run_seed(lineup.ids)))
    }

    /// Adds the last turn to a fight's length, and marks a score that no dice decided.
    #[inline]
    fn finish(&self, (mut score, mut outcome): (Score, Outcome)) -> (Score, Outcome) {
        outcome.duration = outcome.duration + self.last_turn;
        if !self.has_dice {
            score.luck = Luck::None;
        }
        (score, outcome)
    }

    /// Adds to the error of a run all that `fight` needs to play that run again.
    #[cold]
    fn locate(&self, error: Error, lineup: &Lineup, run: u64) -> Error {
        let [a, b] = lineup.fighters;
        let (seed, run) = (self.seed.to_string(), run.to_string());
        error.within(message!("lab-place-run", a, b, seed, run))
    }

    #[inline]
    pub fn play(&self, run: u64) -> Result<(Score, Outcome)> {
        let (lineup, run_seed) = self.set_up(run)?;
        match lineup.pairing.play(run_seed) {
            Ok(played) => Ok(self.finish(played)),
            Err(error) => Err(self.locate(error, lineup, run)),
        }
    }

    #[inline]
    pub fn tally(&self, run: u64, tally: &mut Tally) -> Result<()> {
        let (score, outcome) = self.play(run)?;
        tally.add(score, &outcome);
        Ok(())
    }

    /// Plays a run, and adds to what an audit has `seen`.
    pub fn audit(&self, run: u64, seen: &mut Sightings) -> Result<(Score, Outcome)> {
        let (lineup, run_seed) = self.set_up(run)?;
        let played = lineup.pairing.audit(run_seed, seen);
        Ok(self.finish(played.map_err(|error| self.locate(error, lineup, run))?))
    }

    /// Plays a run with its events, and hands what can be read from them to `see`.
    pub fn measure(&self, run: u64, mut see: impl FnMut(&MeasuredFight)) -> Result<()> {
        let (lineup, run_seed) = self.set_up(run)?;
        let played = lineup.pairing.measure(run_seed, &mut |mut fight| {
            (fight.score, fight.outcome) = self.finish((fight.score, fight.outcome));
            see(&fight);
        });
        played.map_err(|error| self.locate(error, lineup, run))
    }
}

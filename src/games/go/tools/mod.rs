//! What GO's players ask of one pairing: every shield scenario, and where a stat tips the damage.

pub mod breakpoints;
pub mod shields;

use super::{Creature, Engine, Fighter, Moveset};
use crate::{
    lab::{Estimate, report::Plot},
    sim::{Log, Outcome, Score, Scoring, Seed, Side, SideName, Sides},
    text::Message,
};

/// A plot of battle ratings, each with its label.
pub(super) fn plot_ratings(title: Message, rows: impl Iterator<Item = (String, u32)>) -> Plot {
    let share = |rating| Estimate::exactly(f64::from(rating) / f64::from(Score::FULL));
    let rows = rows.map(|(label, rating)| (label, share(rating)));
    Plot::scores(title, Scoring::Rating, rows)
}

/// The leads of two entrants, to be tried with changes.
struct Trials<'a, R: Engine> {
    entrants: &'a Sides<R::Entrant>,
    tuning: R::Tuning,
    /// Chancy buffs, if they are rolled for, meet its dice.
    seed: u64,
}

impl<'a, R: Engine> Trials<'a, R> {
    fn new(entrants: &'a Sides<R::Entrant>, tuning: &R::Tuning, seed: u64) -> Self {
        Self {
            entrants,
            tuning: R::derive(tuning),
            seed,
        }
    }

    fn names(&self) -> Sides<SideName> {
        SideName::of_typed(self.entrants.each_ref().map(R::lead))
    }

    /// Plays these two in the leads' places. Also gives each one's creature and moves.
    fn play(
        &self,
        fighters: Sides<Fighter>,
        log: &mut impl Log<R::Event>,
    ) -> (Outcome, Sides<(Creature, Moveset)>) {
        let entrant = |side: Side| R::alone(&self.entrants[side], fighters[side].clone());
        let prepared = Side::each(|side| R::prepare(&self.tuning, &entrant(side)));
        let pairing = R::pairing(&self.tuning, prepared.each_ref());
        let outcome = R::play(&pairing, Seed::single(self.seed).run_seed([0, 0]), log);
        let leads = R::leads(&pairing).map(|(creature, moveset)| (creature.clone(), moveset));
        (outcome, leads)
    }
}

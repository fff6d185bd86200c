//! What one set of moves brings, from fighting the same wilds over and over.

use std::ops::AddAssign;

use super::{Goal, MoveSet};
use crate::{
    data::number,
    games::afk::{Afk, Event, Fighter, Tuning},
    lab::{Batch, Effort, Estimate, Rate, Tally},
    sim::{BatchLoop, Entrant, Log, Millis, Scored, Seed, Side, Sides, Team},
    text::Result,
};

#[derive(Default)]
pub struct Harvest {
    tally: Tally,
    kills: Rate,
    experience: Rate,
    gold: Rate,
    faints: Rate,
    /// Thousandths of its own HP that it kept, and of side B's that it took.
    dominance: u64,
}

/// Keeps of a fight only what side A earned.
#[derive(Default)]
struct Earnings {
    kills: usize,
    gold: u64,
}

impl Log<Event> for Earnings {
    fn record(&mut self, _: Millis, side: Side, event: impl FnOnce() -> Event) {
        if side == Side::B
            && let Event::Faint { gold, .. } = event()
        {
            self.kills += 1;
            self.gold += u64::from(gold);
        }
    }
}

fn experience(wild: &Fighter, tuning: &Tuning) -> u64 {
    let worth = wild.level(tuning) * wild.species.base().total();
    number::round(f64::from(worth) * tuning.experience_rate).into()
}

impl Harvest {
    /// The creature begins each run healed.
    pub fn play(
        sides: Sides<&Team<Fighter>>,
        tuning: &Tuning,
        goal: Goal,
        batch: Batch,
        effort: Effort,
    ) -> Result<Self> {
        let derived = Afk::derive(tuning);
        let prepared = sides.map(|team| Afk::prepare(&derived, team));
        let pairing = Afk::pairing(&derived, prepared.each_ref());
        let margin = |sum: &Self| match goal {
            Goal::Experience => sum.experience.relative_margin(),
            Goal::Gold => sum.gold.relative_margin(),
            Goal::Wins => sum.tally.odds().margin(),
        };
        batch.play_out(effort, margin, |run, sum| {
            let run_seed = Seed::of_run(batch.seed, run).run_seed(sides.map(Entrant::id));
            let mut earned = Earnings::default();
            let outcome = Afk::play(&pairing, run_seed, &mut earned);
            let has_fainted = outcome.sides[Side::A].has_fainted();
            let penalty = if has_fainted {
                tuning.faint_cost_ms
            } else {
                Millis::ZERO
            };
            let ms = (outcome.duration + tuning.next_wild_ms + penalty).0.into();
            let fallen = sides[Side::B].iter().take(earned.kills);
            let [own, foes] = outcome.sides.map(|side| side.share());
            sum.tally.add(Afk::score(&outcome), &outcome);
            sum.kills.add(earned.kills as u64, ms);
            sum.experience
                .add(fallen.map(|wild| experience(wild, tuning)).sum(), ms);
            sum.gold.add(earned.gold, ms);
            sum.faints.add(has_fainted.into(), ms);
            sum.dominance += (1000.0 * (own + 1.0 - foes)) as u64;
            Ok(())
        })
    }

    fn estimate(&self, goal: Goal) -> Estimate {
        match goal {
            Goal::Experience => self.experience.per_hour(),
            Goal::Gold => self.gold.per_hour(),
            Goal::Wins => self.tally.odds(),
        }
    }

    /// The goal's figure, and a little for the HP, which decides where all sets win or all lose.
    pub fn merit(&self, goal: Goal) -> f64 {
        self.estimate(goal).value + self.dominance as f64 / self.tally.runs as f64 / 1e7
    }

    pub fn row(&self, moves: Vec<String>, fighter: String, current: bool, goal: Goal) -> MoveSet {
        MoveSet {
            moves,
            fighter,
            current,
            win_rate: self.tally.win_rate(),
            kills_per_hour: self.kills.per_hour().value,
            experience_per_hour: self.experience.per_hour().value,
            gold_per_hour: self.gold.per_hour().value,
            faints_per_hour: self.faints.per_hour().value,
            ci95: self.estimate(goal).ci95,
            runs: self.tally.runs,
            timeout_rate: self.tally.timeouts().value(),
        }
    }
}

impl AddAssign for Harvest {
    fn add_assign(&mut self, other: Self) {
        self.tally += other.tally;
        self.kills += other.kills;
        self.experience += other.experience;
        self.gold += other.gold;
        self.faints += other.faints;
        self.dominance += other.dominance;
    }
}

//! The fights at one spot, one wild after another, and their rates per hour.

use crate::{
    games::pokewg::{
        Fighter,
        hunt::{Hunt, Hunter, Tuning},
    },
    lab::{Batch, Effort, Estimate, estimate::Z95},
    sim::prelude::*,
};

const HOUR_MS: f64 = 3_600_000.0;
/// Fights between two looks at the progress.
const CHUNK: u64 = 4096;

/// Sums over the fights at one spot.
#[derive(Default)]
pub struct Totals {
    pub fights: u64,
    pub kills: u64,
    pub faints: u64,
    pub turns: u64,
    ms: f64,
    ms_squared: f64,
    /// Of the fights that were kills.
    kill_ms: f64,
}

impl Totals {
    fn add(&mut self, outcome: &Outcome, turns: u32, tuning: &Tuning) {
        let [is_kill, is_faint] = Side::BOTH.map(|side| outcome.winner == Some(side));
        let penalty = if is_faint { tuning.faint_cost_ms.0 } else { 0 };
        let ms = f64::from(turns) * f64::from(tuning.real_turn_ms.0)
            + f64::from(tuning.between_fights_ms.0 + penalty);
        self.fights += 1;
        self.kills += u64::from(is_kill);
        self.faints += u64::from(is_faint);
        self.turns += u64::from(turns);
        self.ms += ms;
        self.ms_squared += ms * ms;
        self.kill_ms += if is_kill { ms } else { 0.0 };
    }

    /// With the delta method's interval for a ratio.
    pub fn kills_per_hour(&self) -> Estimate {
        let rate = self.kills as f64 / self.ms;
        let squares = self.kills as f64 - 2.0 * rate * self.kill_ms + rate * rate * self.ms_squared;
        let margin = Z95 * libm::sqrt(squares.max(0.0)) / self.ms;
        Estimate::new(
            HOUR_MS * self.kills as f64 / self.ms,
            [rate - margin, rate + margin].map(|end| HOUR_MS * end.max(0.0)),
        )
    }

    pub fn faints_per_hour(&self) -> f64 {
        HOUR_MS * self.faints as f64 / self.ms
    }

    /// Under [`Effort::Error`] the margin is a share of the rate.
    pub fn play(
        sides: [&Team<Fighter>; 2],
        tuning: &Tuning,
        batch: Batch,
        effort: Effort,
    ) -> Result<Self> {
        let prepared = sides.map(|team| Hunt::prepare(tuning, team));
        let pairing = Hunt::pairing(tuning, prepared.each_ref());
        let (mut hunter, mut totals) = (Hunter::new(&pairing), Self::default());
        let margin = |totals: &Self| {
            totals.kills_per_hour().margin() / totals.kills_per_hour().value.max(1.0)
        };
        while let Some(runs) = effort.next(totals.fights, || margin(&totals)) {
            for start in runs.clone().step_by(CHUNK as usize) {
                for run in start..runs.end.min(start + CHUNK) {
                    let run_seed = Seed::of_run(batch.seed, run).run_seed(sides.map(Entrant::id));
                    let (outcome, turns) = hunter.fight(&pairing, run_seed, &mut Silence);
                    totals.add(&outcome, turns, tuning);
                }
                batch.progress.advance(totals.fights - start)?;
            }
        }
        Ok(totals)
    }
}

//! The fights at one spot, one wild after another, and their rates per hour.

use crate::{
    games::pokewg::{
        Fighter,
        hunt::{Hunt, Hunter, Tuning},
    },
    lab::{Batch, Effort, Rate},
    sim::{BatchLoop, Entrant, Outcome, Seed, Side, Silence, Team},
    text::Result,
};

/// Fights between two looks at the progress.
const CHUNK: u64 = 4096;

/// Sums over the fights at one spot.
#[derive(Default)]
pub struct Totals {
    pub fights: u64,
    pub kills: u64,
    pub faints: u64,
    pub turns: u64,
    pub kill_rate: Rate,
    pub faint_rate: Rate,
}

impl Totals {
    fn add(&mut self, outcome: &Outcome, turns: u32, tuning: &Tuning) {
        let [is_kill, is_faint] = Side::each(|side| outcome.winner == Some(side));
        let penalty = if is_faint { tuning.faint_cost_ms.0 } else { 0 };
        let ms = u64::from(turns) * u64::from(tuning.real_turn_ms.0)
            + u64::from(tuning.between_fights_ms.0 + penalty);
        self.fights += 1;
        self.kills += u64::from(is_kill);
        self.faints += u64::from(is_faint);
        self.turns += u64::from(turns);
        self.kill_rate.add(is_kill.into(), ms);
        self.faint_rate.add(is_faint.into(), ms);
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

        while let Some(runs) = effort.next(totals.fights, || totals.kill_rate.relative_margin()) {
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

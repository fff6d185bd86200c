//! One creature's way to the band. All of them move at once, each by its own miss, and since each
//! move shifts the others' win rates, it takes some rounds.

use libm::log;

use super::{Band, ladder::Ladder};

/// The share of its miss that a creature tries to make up in its first move.
const FIRST_PACE: f64 = 0.8;
/// A creature at the end of its ladder that has gained less than this is put back as it was.
const LEAST_GAIN: f64 = 0.02;

pub struct Climber {
    pub ladder: Ladder,
    /// The index of the creature's current rung.
    pub place: usize,
    /// The strength that the creature aims for, which may lie between two rungs.
    strength: f64,
    /// The share of its miss that the creature moves by. It grows on a steady course, and shrinks at a turn.
    pace: f64,
    last_move: f64,
    /// Whether even the whole budget does next to nothing for this creature.
    pub is_hopeless: bool,
}

fn log_odds(rate: f64) -> f64 {
    let rate = rate.clamp(0.02, 0.98);
    log(rate / (1.0 - rate))
}

impl Climber {
    pub fn new(ladder: Ladder) -> Self {
        Self {
            place: ladder.home,
            ladder,
            strength: 0.0,
            pace: FIRST_PACE,
            last_move: 0.0,
            is_hopeless: false,
        }
    }

    pub fn stats(&self) -> &[u32] {
        &self.ladder.rungs[self.place].stats
    }

    /// The creature's base stats before the patch.
    pub fn own_stats(&self) -> &[u32] {
        &self.ladder.rungs[self.ladder.home].stats
    }

    /// Moves toward the near edge of `band`, which is the least change. A creature that has been taken
    /// too far in comes back.
    pub fn approach(&mut self, rate: f64, band: Band) {
        let target = match self.strength {
            0.0 => rate.clamp(band.low, band.high),
            ..0.0 => band.high,
            _ => band.low,
        };
        let miss = log_odds(target) - log_odds(rate);
        if miss * self.last_move != 0.0 {
            let is_steady = miss * self.last_move > 0.0;
            self.pace = (self.pace * if is_steady { 1.2 } else { 0.7 }).clamp(0.3, 3.0);
        }
        let (rungs, wanted) = (&self.ladder.rungs, self.strength + self.pace * miss);
        self.last_move = miss;
        self.strength = match wanted * self.strength < 0.0 {
            true => 0.0,
            false => wanted.clamp(rungs[0].strength, rungs[rungs.len() - 1].strength),
        };
        self.place = self.ladder.nearest(self.strength);
    }

    /// Moves at least one rung toward `band`, if `rate` is outside it.
    pub fn step_in(&mut self, rate: f64, band: Band) {
        let miss = log_odds(rate.clamp(band.low, band.high)) - log_odds(rate);
        let was = self.place;
        if !band.holds(rate) && !self.is_hopeless {
            let wanted = self.ladder.rungs[was].strength + FIRST_PACE * miss;
            let nearest = self.ladder.nearest(wanted);
            self.place = match rate < band.low {
                true => nearest.max(was + 1).min(self.ladder.rungs.len() - 1),
                false => nearest.min(was.saturating_sub(1)),
            };
        }
    }

    /// Whether the creature has no rung left in the direction of the band.
    pub fn is_at_end(&self, rate: f64, band: Band) -> bool {
        (rate < band.low && self.place + 1 == self.ladder.rungs.len())
            || (rate > band.high && self.place == 0)
    }

    /// Undoes the change if the ladder's end has barely moved the win rate, from `first` to `rate`.
    pub fn give_up_if_hopeless(&mut self, [first, rate]: [f64; 2], band: Band) {
        if self.is_at_end(rate, band)
            && (rate - first).abs() < LEAST_GAIN
            && band.miss(rate) > 5.0 * LEAST_GAIN
        {
            (self.place, self.is_hopeless) = (self.ladder.home, true);
        }
    }
}

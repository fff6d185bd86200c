//! The exchange rate of two armies: how much one must grow, and the other shrink, for an even match.
//!
//! That *shift* is the logarithm of the factor by which side A grows against side B. A few fights bracket the
//! shift at which the mean margin is 0. Each round then plays there, and a little to either side for the slope,
//! and takes a step of Newton's method on all the rounds together.

use libm::{exp, log, sqrt};

use crate::{
    lab::field::{Field, Fought, MarginTally, Moments},
    sim::{Force, Side, Sides},
    text::Result,
};

/// The runs at each shift that is tried while bracketing.
const PROBE_RUNS: u64 = 2;
/// The first step of a search for a bracket. Each later step is twice the last.
const FIRST_STEP: f64 = 0.25;
/// Bisection stops at a bracket this wide.
const NARROW_BRACKET: f64 = 0.16;
/// How far to either side a round plays at first, at least and at most.
const FIRST_REACH: f64 = 0.1;
const LEAST_REACH: f64 = 0.0125;
const MOST_REACH: f64 = 0.8;
/// A slope or a margin is clear when it is this many standard errors from 0.
const CLEAR: f64 = 2.5;
/// The reach is halved while the margin at its ends is more than this many times the spread of one fight. The
/// curve flattens out there, so its slope would come out too low.
const MOST_SIGNAL: f64 = 1.5;
/// The slope between the ends of the reach may be off by about this share, beyond what the dice do.
const SLOPE_DOUBT: f64 = 0.3;
/// The most rounds that one call plays in search of the even match.
const MOST_ROUNDS: usize = 6;
/// A smaller margin is a draw.
const LEAST_MARGIN: f64 = 1e-9;

#[derive(Clone)]
pub struct Exchange {
    /// The two armies at a shift of 0.
    forces: Sides<Force>,
    state: State,
    /// The shift at which the next round is played.
    centre: f64,
    reach: f64,
    /// The fights at the centre, in the rounds since it last moved by more than the reach, and their shifts.
    level: MarginTally,
    shifts: Moments,
    /// The slope of the margin in each pair of fights at the two ends of the reach.
    slopes: Moments,
    next_run: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Unbracketed,
    Bracketed,
    /// No numbers give an even match. The side that is ahead, unless neither ever is.
    Uneven(Option<Side>),
}

/// A shift, with its variance.
#[derive(Clone, Copy)]
pub struct Shift {
    pub value: f64,
    pub variance: f64,
}

impl Exchange {
    pub fn new(forces: Sides<Force>) -> Self {
        Self {
            forces,
            state: State::Unbracketed,
            centre: 0.0,
            reach: FIRST_REACH,
            level: MarginTally::default(),
            shifts: Moments::default(),
            slopes: Moments::default(),
            next_run: 0,
        }
    }

    /// This exchange with another army on one side, to be looked for near this one's even match.
    pub fn with(&self, side: Side, force: Force) -> Self {
        let mut forces = self.forces.clone();
        forces[side] = force;
        Self {
            state: State::Bracketed,
            centre: self.centre,
            reach: self.reach.max(FIRST_REACH / 2.0),
            next_run: self.next_run,
            ..Self::new(forces)
        }
    }

    /// The shift of the even match. `None` if there is none.
    pub fn shift(&self) -> Option<Shift> {
        if matches!(self.state, State::Uneven(_)) {
            return None;
        }
        Some(self.root().unwrap_or(Shift {
            value: self.centre,
            variance: self.reach.powi(2),
        }))
    }

    /// The side that is ahead at any numbers, if one is.
    pub fn always_ahead(&self) -> Option<Side> {
        match self.state {
            State::Uneven(side) => side,
            _ => None,
        }
    }

    /// The share of the fights near the even match that ran out of time.
    pub fn timeout_rate(&self) -> f64 {
        if self.level.tally.runs == 0 {
            0.0
        } else {
            self.level.tally.timeouts().value()
        }
    }

    /// A few fights at the centre, which two exchanges have in common if their armies fight alike.
    pub fn sample(&self, field: &Field) -> Result<Vec<Fought>> {
        self.play(field, self.centre, 2 * PROBE_RUNS)
    }

    /// Plays at least one more round, with `runs` at each of its three shifts.
    pub fn refine(&mut self, field: &Field, runs: u64) -> Result<()> {
        for _ in 0..MOST_ROUNDS {
            if self.state == State::Unbracketed {
                self.bracket(field)?;
            }
            if self.state != State::Bracketed || self.play_round(field, runs)? {
                break;
            }
        }
        Ok(())
    }

    /// The least and the greatest shift at which each side has a member, and neither has too many.
    fn limits(&self, field: &Field) -> [f64; 2] {
        let (now, most) = (
            log(self.forces[0].size() / self.forces[1].size()),
            log(field.capacity as f64),
        );
        [-most - now, most - now]
    }

    /// Plays the next runs at a shift. Both sides are scaled alike where one would be empty or too large.
    fn play(&self, field: &Field, shift: f64, runs: u64) -> Result<Vec<Fought>> {
        let [least, most] = self.limits(field);
        let factors = [0.5, -0.5].map(|share| exp(share * shift.clamp(least, most)));
        let [a, b] = Side::each(|side| factors[side] * self.forces[side].size());
        let fit = (field.capacity as f64 / a.max(b))
            .min(1.0)
            .max(1.0 / a.min(b));
        let [a, b] = Side::each(|side| field.troops(self.forces[side].times(fit * factors[side])));
        field.play([&a?, &b?], self.next_run..self.next_run + runs)
    }

    /// Finds a shift at which each side is ahead, and narrows the gap between them.
    fn bracket(&mut self, field: &Field) -> Result<()> {
        // For each side, the shift nearest to the other's at which it was ahead, and A's margin there.
        let mut ahead: Sides<Option<[f64; 2]>> = [None; 2];
        let probe = |exchange: &mut Self, ahead: &mut Sides<_>, shift: f64| -> Result<bool> {
            let margin = MarginTally::from_iter(exchange.play(field, shift, PROBE_RUNS)?)
                .margins
                .mean();
            exchange.next_run += PROBE_RUNS;
            let is_decided = margin.abs() > LEAST_MARGIN;
            if is_decided {
                ahead[if margin > 0.0 { Side::A } else { Side::B }] = Some([shift, margin]);
            }
            Ok(is_decided)
        };
        let [least, most] = self.limits(field);
        let start = self.centre.clamp(least, most);
        probe(self, &mut ahead, start)?;
        for (side, mut step, limit) in [(Side::A, FIRST_STEP, most), (Side::B, -FIRST_STEP, least)]
        {
            let mut shift = start;
            while ahead[side].is_none() && shift != limit {
                (shift, step) = ((shift + step).clamp(least, most), 2.0 * step);
                probe(self, &mut ahead, shift)?;
            }
        }
        self.forget_rounds();
        while let [Some([high, gain]), Some([low, loss])] = ahead {
            self.state = State::Bracketed;
            self.centre = low + (high - low) * loss / (loss - gain);
            if (high - low).abs() <= NARROW_BRACKET {
                return Ok(());
            } else if !probe(self, &mut ahead, (low + high) / 2.0)? {
                self.centre = (low + high) / 2.0;
                return Ok(());
            }
        }
        self.state = State::Uneven(Side::BOTH.into_iter().find(|&side| ahead[side].is_some()));
        Ok(())
    }

    fn forget_rounds(&mut self) {
        (self.level, self.shifts, self.slopes) = Default::default();
    }

    /// Plays one round, and moves the centre. Returns whether the even match is within its reach.
    fn play_round(&mut self, field: &Field, runs: u64) -> Result<bool> {
        let [low, middle, high] = [-self.reach, 0.0, self.reach]
            .map(|offset| self.play(field, self.centre + offset, runs));
        let (low, middle, high) = (low?, middle?, high?);
        self.next_run += runs;
        for ((_, low), (_, high)) in low.iter().zip(&high) {
            self.slopes
                .add((high.margin(Side::A) - low.margin(Side::A)) / (2.0 * self.reach));
            self.shifts.add(self.centre);
        }
        self.level += middle.into_iter().collect();

        let [low, high] = [low, high].map(|fights| MarginTally::from_iter(fights).margins);
        let is_clear = |margins: Moments, sign: f64| {
            sign * margins.mean() > CLEAR * sqrt(margins.variance_of_mean())
        };
        if is_clear(low, 1.0) || is_clear(high, -1.0) {
            self.state = State::Unbracketed;
            return Ok(false);
        }
        let Some(root) = self.root() else {
            if self.reach < MOST_REACH {
                (self.reach, self.slopes) = (2.0 * self.reach, Moments::default());
            }
            return Ok(false);
        };
        let step = root.value - self.centre;
        self.centre += step.clamp(-2.0 * self.reach, 2.0 * self.reach);
        if step.abs() > self.reach {
            self.forget_rounds();
            return Ok(false);
        }
        if self.slopes.mean() * self.reach > MOST_SIGNAL * sqrt(self.level.margins.variance()) {
            self.reach = (self.reach / 2.0).max(LEAST_REACH);
        }
        Ok(true)
    }

    /// Where the line through the rounds has a margin of 0. `None` until its slope is clear.
    fn root(&self) -> Option<Shift> {
        let (slope, doubt) = (self.slopes.mean(), self.slopes.variance_of_mean());
        let step = -self.level.margins.mean() / slope;
        (slope > CLEAR * sqrt(doubt)).then(|| Shift {
            value: self.shifts.mean() + step,
            variance: (self.level.margins.variance_of_mean() + step * step * doubt)
                / (slope * slope)
                + (SLOPE_DOUBT * step).powi(2),
        })
    }
}

//! One figure that a search aims for, and how far a trial misses it.

use super::stage::Gauged;
use crate::{
    lab::{Estimate, probe::Probe},
    sim::measure::Unit,
    text::Message,
};

/// A rule that is broken is aimed this many of its 95% margins inside its bounds, so that it holds on other dice too.
const CUSHION: f64 = 1.5;
/// A win rate of armies is flat, and then jumps. Where it misses, a margin of 1 on the same side adds this many
/// points, so that the search can tell a rout from a narrow loss. That counts in full from a miss of [`STEERS_FROM`].
const POINTS_OF_MARGIN: f64 = 200.0;
const STEERS_FROM: f64 = 10.0;
/// A net amount may be aimed at 0, so its miss is taken as a share of at least this much.
const LEAST_NET: f64 = 100.0;

pub struct Goal {
    pub name: Message,
    pub target: Target,
    pub probe: Probe,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// A bare `close`, whose value is set from the roster as it stands.
    Closer,
    Value(f64),
    /// Anything within a rule's bounds.
    Rule {
        /// The rule's index among those of its stage. An `each` rule has a goal for each entrant.
        rule: usize,
        bounds: [f64; 2],
        /// What the search aims within. An end that no value can pass is infinite.
        aimed: [f64; 2],
    },
}

impl Goal {
    /// Sets the target from what the design gives as it stands.
    pub fn settle(&mut self, before: Estimate) {
        /// `close` with no target asks for this much more closeness than there is.
        const CLOSER: f64 = 0.1;
        match &mut self.target {
            Target::Closer => {
                self.target =
                    Target::Value(crate::text::to_decimals(before.value + CLOSER, 2).min(1.0))
            }
            Target::Value(_) => {}
            Target::Rule {
                aimed: [low, high], ..
            } => {
                // A win rate that is flat now has the spread of an even one when it comes near its bound.
                let least = if self.probe.quantity.unit() == Unit::Share && !before.is_exact() {
                    0.04
                } else {
                    0.0
                };
                let cushion = (CUSHION * before.margin().max(least)).min((*high - *low) / 4.0);
                let [floor, ceiling] = self.probe.quantity.limits();
                let inner = [(*low + cushion).min(ceiling), (*high - cushion).max(floor)];
                // A rule that holds costs nothing as it is.
                [*low, *high] = match (*low..=*high).contains(&before.value) {
                    true => [inner[0].min(before.value), inner[1].max(before.value)],
                    false => inner,
                };
            }
        }
    }

    /// The least and the greatest value that the search is content with.
    fn aimed(&self) -> [f64; 2] {
        match self.target {
            Target::Closer => [f64::NEG_INFINITY, f64::INFINITY],
            Target::Value(value) => [value; 2],
            Target::Rule { aimed, .. } => aimed,
        }
    }

    /// The target, or the bound of a rule that is nearer to `value`, of those that can be passed.
    pub fn target_near(&self, value: f64) -> f64 {
        let [low, high] = self.aimed();
        let is_low = high.is_infinite() || value - low < high - value;
        match self.target {
            Target::Rule { bounds, .. } => bounds[usize::from(!is_low)],
            _ => low,
        }
    }

    /// A value in the goal's points: percentage points for a share or a margin, and otherwise percent of the target.
    fn points(&self, value: f64) -> f64 {
        let size = self
            .aimed()
            .into_iter()
            .filter(|end| end.is_finite())
            .fold(0.0, |size, end| end.abs().max(size));
        100.0 * value
            / match self.probe.quantity.unit() {
                Unit::Share | Unit::Lead => 1.0,
                Unit::Net => size.max(LEAST_NET),
                Unit::Ms | Unit::Count => size.max(0.01),
            }
    }

    /// Where a trial stands, in points from the lower end of the aim. It goes on rising inside a rule's bounds, so that
    /// a line through two trials shows where the bound is. A value that no fight gave (NaN) misses by 100.
    pub fn position(&self, Gauged { found, margin, .. }: Gauged) -> f64 {
        let [low, high] = self.aimed();
        if found.value.is_nan() {
            return if low.is_finite() { -100.0 } else { 100.0 };
        }
        let origin = self.origin();
        let beyond = match low.is_finite() == high.is_finite() {
            true => found.value - found.value.clamp(low, high),
            false => found.value - origin,
        };
        let steering = (self.points(beyond) / STEERS_FROM).clamp(-1.0, 1.0);
        self.points(found.value - origin)
            + steering * POINTS_OF_MARGIN * (steering.signum() * margin).max(0.0)
    }

    /// The end of the aim that a [position](Self::position) counts from.
    fn origin(&self) -> f64 {
        self.aimed()
            .into_iter()
            .find(|end| end.is_finite())
            .unwrap_or_default()
    }

    /// By how many points a [position](Self::position) is outside the aim.
    pub fn miss(&self, position: f64) -> f64 {
        let [low, high] = self.aimed().map(|end| self.points(end - self.origin()));
        position - position.clamp(low, high)
    }

    /// How far inside the goal a value is, which is negative if it fails. A target allows so many points of `tolerance`.
    pub fn room(&self, value: f64, tolerance: f64) -> f64 {
        match self.target {
            _ if value.is_nan() => f64::NEG_INFINITY,
            Target::Rule { bounds, .. } => {
                let [low, high] = self.probe.quantity.open_ended(bounds);
                (value - low).min(high - value)
            }
            _ => tolerance - self.points(value - self.origin()).abs(),
        }
    }
}

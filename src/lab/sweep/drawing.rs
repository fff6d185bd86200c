//! A sweep as lines, or as heat maps.

use super::{Point, Sweep};
use crate::lab::{
    Estimate, Quantity,
    report::{self, Chart, GridCell, Grids, heat_colour},
};

/// A heat map of scores has its deepest colours at least this far from even.
const LEAST_REACH: f64 = 0.05;

/// One figure at each point that has been played.
struct Series {
    quantity: Quantity,
    /// The side or class that the figure is of. Empty if it is everyone's.
    name: String,
    estimates: Vec<Estimate>,
}

impl Sweep {
    /// Every series to draw: the scores, what `--measure` asked for, the length and the timeouts.
    fn series(&self) -> Vec<Series> {
        let series = |quantity, name, pick: &dyn Fn(&Point) -> Estimate| Series {
            quantity,
            name,
            estimates: self.points.iter().map(pick).collect(),
        };
        let scored = self.points.iter().take(1).flat_map(|one| &one.win_rates);
        let scores = scored.enumerate().map(|(place, (name, _))| {
            let name = self
                .family
                .map_or(name.clone(), |family| report::class_label(family, name));
            series(Quantity::Score(self.scoring), name, &|point| {
                point.win_rates[place].1
            })
        });
        let measures = self.probes.iter().enumerate().map(|(place, probe)| {
            let name = (!probe.party.key.is_empty()).then(|| probe.party.label.to_string());
            series(probe.quantity.clone(), name.unwrap_or_default(), &|point| {
                point.measured[place]
            })
        });
        let others = [Quantity::Length, Quantity::Timeouts]
            .into_iter()
            .enumerate();
        let others = others.map(|(place, quantity)| {
            series(quantity, String::new(), &|point| {
                point.length_and_timeouts[place]
            })
        });
        scores.chain(measures).chain(others).collect()
    }

    /// A chart for each quantity. A point at which no fight gave a value is left out.
    pub fn charts(&self) -> Vec<Chart> {
        let line = |one: &Series| {
            let scale = one.quantity.scale();
            let points = self.points.iter().zip(&one.estimates);
            let points = points.filter(|(_, found)| !found.value.is_nan());
            let points = points.map(|(point, found)| {
                let ci95 = found.ci95.map(|end| scale * end);
                (point.value, Estimate::new(scale * found.value, ci95))
            });
            (one.name.clone(), points.collect())
        };
        let chart = |all: &[Series]| Chart {
            quantity: all[0].quantity.clone(),
            lines: all.iter().map(line).collect(),
        };
        self.series()
            .chunk_by(|a, b| a.quantity == b.quantity)
            .map(chart)
            .collect()
    }

    /// The heat maps, if two keys are swept. Timeouts have one only if there are any to speak of.
    pub fn grids(&self) -> Option<Grids> {
        let keys = [self.key.clone(), self.and_key.clone()?];
        let is_worth_it = |one: &Series| {
            one.quantity != Quantity::Timeouts
                || one.estimates.iter().any(|found| found.value >= 0.005)
        };
        let panel = |one: Series| {
            let title = match (&*one.name, one.quantity.axis_title()) {
                ("", title) => title,
                (name, title) => format!("{name}: {title}"),
            };
            (title, one.cells())
        };
        let shown = self.series().into_iter().filter(is_worth_it);
        Some(Grids {
            keys,
            values: self.values.clone(),
            panels: shown.map(panel).collect(),
        })
    }
}

impl Series {
    /// The heat map's cells. A score goes from orange through pale at a half to blue. Anything else goes
    /// from pale at its lowest to blue at its highest.
    fn cells(&self) -> Vec<GridCell> {
        let values = || self.estimates.iter().map(|found| found.value);
        let low = values().fold(f64::MAX, f64::min);
        let high = values().fold(f64::MIN, f64::max);
        let (pale, reach) = match self.quantity {
            Quantity::Score(_) => (0.5, (high - 0.5).max(0.5 - low).max(LEAST_REACH)),
            _ => (low, (high - low).max(f64::MIN_POSITIVE)),
        };
        let cell = |value: f64| match value.is_nan() {
            true => ("–".to_owned(), heat_colour(0.5)),
            false => (
                crate::text::fixed(self.quantity.scale() * value, 1),
                heat_colour((0.5 + (value - pale) / reach / 2.0) as f32),
            ),
        };
        values().map(cell).collect()
    }
}

//! Keeps a picture small enough to send, by showing only every second part of it, or every third, and so on.

use super::{Drawn, png, svg};
use crate::{
    lab::report::{Chart, Grids, Plot},
    text::t,
};

/// The most that an SVG file or a page may take, with room to spare below 10 MB.
pub const MOST_BYTES: usize = 9_500_000;
/// The fewest bytes that one shape takes in an SVG.
const LEAST_SHAPE_BYTES: usize = 70;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Png,
    Svg,
}

/// A picture of at most `most_bytes`. If it leaves anything out, it says so below its `preface`.
pub fn small(plot: &Plot, preface: &[String], form: Form, most_bytes: usize) -> Drawn<Vec<u8>> {
    let (part, parts, mut every) = (part_name(plot), count_parts(plot), 1);
    loop {
        let thinned = thinned(plot, every);
        let (shown, is_last) = (thinned.as_ref().unwrap_or(plot), every >= parts);
        if is_last || form == Form::Png || count_shapes(shown) * LEAST_SHAPE_BYTES <= most_bytes {
            let note = thinned.is_some().then(|| t!("plot-thinned", every, part));
            let preface = Vec::from_iter(preface.iter().cloned().chain(note));
            let bytes = match form {
                Form::Png => png(shown, &preface)?,
                Form::Svg => svg(shown, &preface)?,
            };
            if is_last || bytes.len() <= most_bytes {
                return Ok(bytes);
            }
        }
        every += every.div_ceil(4);
    }
}

/// What the message `plot-thinned` calls the parts that may be left out.
fn part_name(plot: &Plot) -> &'static str {
    match plot {
        Plot::Heat { .. } => "entrants",
        Plot::Ranges { .. } => "rows",
        Plot::Lines { .. } => "lines",
        _ => "panels",
    }
}

/// How many parts of the plot could be left out. A plot that is never large counts as one part.
fn count_parts(plot: &Plot) -> usize {
    match plot {
        Plot::Heat { labels, .. } => labels.len(),
        Plot::Ranges { rows, .. } => rows.len(),
        Plot::Lines { charts, .. } => charts
            .iter()
            .map(|chart| chart.lines.len())
            .max()
            .unwrap_or(1),
        Plot::Grids(grids) => grids.panels.len(),
        Plot::Bars { .. } | Plot::Ground(_) | Plot::Scatter(_) => 1,
    }
}

/// A lower bound on the shapes in the plot. It saves drawing what is sure to be too large.
fn count_shapes(plot: &Plot) -> usize {
    match plot {
        Plot::Heat { rates, .. } => rates.len(),
        Plot::Ranges { rows, .. } => 3 * rows.len(),
        Plot::Lines { charts, .. } => charts
            .iter()
            .flat_map(|chart| &chart.lines)
            .map(|(_, points)| points.len())
            .sum(),
        Plot::Grids(grids) => grids.panels.iter().map(|(_, cells)| cells.len()).sum(),
        Plot::Bars { .. } | Plot::Ground(_) | Plot::Scatter(_) => 0,
    }
}

/// The plot with one part in `every` kept. `None` if nothing is left out.
fn thinned(plot: &Plot, every: usize) -> Option<Plot> {
    fn some<T: Clone>(all: &[T], every: usize) -> Vec<T> {
        all.iter().step_by(every).cloned().collect()
    }
    Some(match plot {
        _ if every == 1 => return None,
        Plot::Heat {
            scoring,
            labels,
            rates,
        } => Plot::Heat {
            scoring: *scoring,
            labels: some(labels, every),
            rates: rates
                .chunks(labels.len())
                .step_by(every)
                .flat_map(|row| some(row, every))
                .collect(),
        },
        Plot::Ranges {
            title,
            scale,
            pivot,
            rows,
        } => Plot::Ranges {
            title: title.clone(),
            scale: *scale,
            pivot: *pivot,
            rows: some(rows, every),
        },
        Plot::Lines { x_label, charts } => Plot::Lines {
            x_label: x_label.clone(),
            charts: Vec::from_iter(charts.iter().map(|chart| Chart {
                quantity: chart.quantity.clone(),
                lines: some(&chart.lines, every),
            })),
        },
        Plot::Grids(grids) => Plot::Grids(Grids {
            keys: grids.keys.clone(),
            values: grids.values.clone(),
            panels: some(&grids.panels, every),
        }),
        Plot::Bars { .. } | Plot::Ground(_) | Plot::Scatter(_) => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{lab::Estimate, sim::Scoring};

    #[test]
    fn a_picture_that_is_too_large_is_thinned_and_says_so() {
        let labels = Vec::from_iter((0..60).map(|place| format!("c{place}")));
        let rows = labels
            .iter()
            .map(|label| (label.clone(), Estimate::exactly(0.6)));
        let ranges = Plot::scores("".into(), Scoring::WinRate, rows);
        let heat = Plot::Heat {
            scoring: Scoring::WinRate,
            labels,
            rates: vec![0.5; 3600],
        };
        for plot in [heat, ranges] {
            let text =
                |most| String::from_utf8(small(&plot, &[], Form::Svg, most).unwrap()).unwrap();
            assert!(!text(MOST_BYTES).contains("only 1 in"));
            let thinned = text(15_000);
            assert!(thinned.len() <= 15_000 && thinned.contains("only 1 in"));
        }
    }
}

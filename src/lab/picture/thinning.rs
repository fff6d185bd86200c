//! Keeps a picture small enough to send, by showing only every second part of it, or every third, and so on.

use super::{Drawn, png, svg};
use crate::{
    lab::report::{HeatPlot, Plot},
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
    let ((part, parts), mut every) = (parts(plot), 1);
    loop {
        let thinned = (every > 1).then(|| thinned(plot.clone(), every));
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

/// What the message `plot-thinned` calls the parts that may be left out, and how many there are.
/// A plot that is never large counts as one part.
fn parts(plot: &Plot) -> (&'static str, usize) {
    match plot {
        Plot::Heat(plot) => ("entrants", plot.labels.len()),
        Plot::Ranges { rows, .. } => ("rows", rows.len()),
        Plot::Lines { charts, .. } => {
            let counts = charts.iter().map(|chart| chart.lines.len());
            ("lines", counts.max().unwrap_or(1))
        }
        Plot::Grids(grids) => ("panels", grids.panels.len()),
        Plot::Bars { .. } | Plot::Ground(_) | Plot::Scatter(_) | Plot::Stacks { .. } => {
            ("panels", 1)
        }
    }
}

/// A lower bound on the shapes in the plot. It saves drawing what is sure to be too large.
fn count_shapes(plot: &Plot) -> usize {
    match plot {
        Plot::Heat(plot) => plot.shades.len(),
        Plot::Ranges { rows, .. } => 3 * rows.len(),
        Plot::Lines { charts, .. } => charts
            .iter()
            .flat_map(|chart| &chart.lines)
            .map(|(_, points)| points.len())
            .sum(),
        Plot::Grids(grids) => grids.panels.iter().map(|(_, cells)| cells.len()).sum(),
        Plot::Bars { .. } | Plot::Ground(_) | Plot::Scatter(_) | Plot::Stacks { .. } => 0,
    }
}

/// The plot with one part in `every` kept.
fn thinned(mut plot: Plot, every: usize) -> Plot {
    fn thin<T>(all: &mut Vec<T>, every: usize) {
        *all = all.drain(..).step_by(every).collect();
    }
    match &mut plot {
        Plot::Heat(HeatPlot {
            labels,
            shades,
            figures,
            ..
        }) => {
            figures.clear();
            let rows = shades.chunks(labels.len()).step_by(every);
            *shades = Vec::from_iter(rows.flat_map(|row| row.iter().copied().step_by(every)));
            thin(labels, every);
        }
        Plot::Ranges { rows, .. } => thin(rows, every),
        Plot::Lines { charts, .. } => {
            for chart in charts {
                thin(&mut chart.lines, every);
            }
        }
        Plot::Grids(grids) => thin(&mut grids.panels, every),
        Plot::Bars { .. } | Plot::Ground(_) | Plot::Scatter(_) | Plot::Stacks { .. } => {}
    }
    plot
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
        let heat = Plot::Heat(crate::lab::report::HeatPlot {
            key: String::new(),
            labels,
            shades: vec![0.5; 3600],
            figures: Vec::new(),
        });
        for plot in [heat, ranges] {
            let text =
                |most| String::from_utf8(small(&plot, &[], Form::Svg, most).unwrap()).unwrap();
            assert!(!text(MOST_BYTES).contains("only 1 in"));
            let thinned = text(15_000);
            assert!(thinned.len() <= 15_000 && thinned.contains("only 1 in"));
        }
    }
}

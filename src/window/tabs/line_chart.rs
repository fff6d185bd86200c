//! A chart of lines with their bands, across the values of a key.

use bevy_egui::egui::{self, RichText, Ui};
use egui_plot::{
    FilledArea, GridInput, GridMark, HoverPosition, Line, Plot, PlotPoint, Points, VLine,
};

use crate::{
    lab::{Quantity, report::Chart},
    text,
    window::art::theme,
};

/// Each line's name, in its colour.
pub fn key(ui: &mut Ui, chart: &Chart) {
    for (place, (name, _)) in chart.lines.iter().enumerate() {
        let name = RichText::new(format!("⏺ {name}")).color(theme::of_line(place));
        ui.add(egui::Label::new(name).extend());
    }
}

/// A plot that cannot be moved or zoomed. `describe` gives the tooltip for a line's name and point.
pub fn fixed_plot<'a>(id: &str, describe: impl Fn(&str, PlotPoint) -> String + 'a) -> Plot<'a> {
    Plot::new(id)
        .allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .grid_color(theme::LINE)
        .label_formatter(move |hover| match hover {
            HoverPosition::NearDataPoint {
                plot_name,
                position,
                ..
            } => Some(describe(plot_name, *position)),
            HoverPosition::Elsewhere { .. } => None,
        })
}

/// Draws the chart, with a mark at `now`, the key's present value. Returns the x of a click.
pub fn show(ui: &mut Ui, chart: &Chart, height: f32, now: Option<f64>) -> Option<f64> {
    let (title, lines) = (chart.quantity.axis_title(), &chart.lines);
    let always = match chart.quantity {
        Quantity::Score(scoring) => [0.45, 0.55].map(|share| share * scoring.scale()),
        _ => [0.0, 1.0],
    };
    let tried = lines.iter().take(1).flat_map(|(_, points)| points);
    let values = Vec::from_iter(tried.map(|(x, _)| *x));
    // The values that were tried, or every so many of them.
    let every = values.len().div_ceil(9).max(1);
    let describe = |name: &str, at: PlotPoint| {
        format!("{name} {} @ {}", text::fixed(at.y, 1), text::factor(at.x))
    };
    let plot = fixed_plot(&title, describe)
        .height(height)
        .y_axis_label(&title)
        .y_axis_min_width(48.0)
        .include_y(always[0])
        .include_y(always[1])
        .x_grid_spacer(|input| marks(values.iter().copied().step_by(every), &input))
        .y_grid_spacer(round_marks)
        .x_axis_formatter(|mark, _| text::factor(mark.value))
        .y_axis_formatter(|mark, _| text::factor(mark.value));
    // Not returned from the closure, since `Plot::show` is compiled again for each type that it returns.
    let mut pointer = None;
    let shown = plot.show(ui, |plot| {
        for (place, (name, points)) in lines.iter().enumerate() {
            let colour = if name.is_empty() {
                theme::MUTED
            } else {
                theme::of_line(place)
            };
            let xs: Vec<f64> = points.iter().map(|(x, _)| *x).collect();
            let [lows, highs] =
                [0, 1].map(|end| Vec::from_iter(points.iter().map(|(_, y)| y.ci95[end])));
            let middle: Vec<[f64; 2]> = points.iter().map(|(x, y)| [*x, y.value]).collect();
            let band = FilledArea::new("", &xs, &lows, &highs).allow_hover(false);
            plot.add(band.fill_color(colour.gamma_multiply(0.3)));
            plot.line(Line::new(name, middle.clone()).color(colour).width(2.0));
            plot.points(Points::new(name, middle).color(colour).radius(3.0));
            let is_within = |now: &f64| xs.iter().any(|x| x <= now) && xs.iter().any(|x| x >= now);
            if let Some(now) = now.filter(is_within) {
                plot.vline(VLine::new("", now).color(theme::GOLD).allow_hover(false));
            }
        }
        pointer = plot.pointer_coordinate();
    });
    shown.response.clicked().then_some(pointer?.x)
}

/// Grid lines that are all drawn and labelled alike.
fn marks(values: impl Iterator<Item = f64>, input: &GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let step_size = high - low;
    let within = values.filter(|value| (low..=high).contains(value));
    within.map(|value| GridMark { value, step_size }).collect()
}

/// Four or five grid lines, at round numbers.
fn round_marks(input: GridInput) -> Vec<GridMark> {
    let (low, high) = input.bounds;
    let unit = 10_f64.powf(((high - low) / 5.0).log10().floor());
    let mut steps = [1.0, 2.0, 5.0].into_iter().map(|times| times * unit);
    let step = steps.find(|step| (high - low) / step <= 5.0);
    let step = step.unwrap_or(10.0 * unit);
    let heights = (0..7).map(|place| ((low / step).ceil() + f64::from(place)) * step + 0.0);
    marks(heights, &input)
}

//! A formula's plot: one input across the roster's range, with the others at the roster's median.

use bevy_egui::egui::{self, Ui};
use egui_plot::{Line, LineStyle};
use itertools::Itertools;

use crate::{
    sim::{Design, Formula, Knobs, formula::Inputs},
    text::{self, t},
    window::{
        art::theme,
        state::Session,
        tabs::line_chart::fixed_plot,
        widgets::{self, UiExt},
    },
};

const POINTS: u32 = 80;

#[derive(Default)]
pub struct FormulaPlot {
    /// The input that the user chose for the axis.
    axis: &'static str,
    /// Each input's spread, and the design that gave them.
    spreads: Option<(Design, Vec<Spread>)>,
}

/// The range and the median of one input over a roster.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Spread {
    least: f64,
    median: f64,
    most: f64,
}

impl Spread {
    fn of_each(samples: &[Vec<f64>]) -> Vec<Self> {
        let of = |input: usize| {
            let mut values = Vec::from_iter(samples.iter().map(|sample| sample[input]));
            values.sort_by(f64::total_cmp);
            Self {
                least: values[0],
                median: values[values.len() / 2],
                most: values[values.len() - 1],
            }
        };
        (0..samples.first().map_or(0, Vec::len)).map(of).collect()
    }
}

/// The formula's points along one input, without those at which it gives no number.
fn curve(formula: &Formula, knobs: &Knobs, spreads: &[Spread], axis: usize) -> Vec<[f64; 2]> {
    let mut inputs = Vec::from_iter(spreads.iter().map(|spread| spread.median));
    let Spread { least, most, .. } = spreads[axis];
    let point = |step: u32| {
        inputs[axis] = least + (most - least) * f64::from(step) / f64::from(POINTS);
        Some([inputs[axis], formula.evaluate(&inputs, knobs).ok()?])
    };
    (0..=POINTS).filter_map(point).collect()
}

impl FormulaPlot {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        (key, inputs): (&str, Inputs),
        [own, rule]: [&Formula; 2],
        session: &Session,
    ) -> Option<()> {
        let design = &session.design;
        self.spreads.take_if(|(sampled, _)| sampled != design);
        let (_, spreads) = self.spreads.get_or_insert_with(|| {
            let samples = (session.view.sample_inputs)(key, design);
            (design.clone(), Spread::of_each(&samples))
        });
        let is_used = |input: &str| own.uses(input) || rule.uses(input);
        let used = Vec::from_iter((0..spreads.len()).filter(|&place| is_used(inputs[place])));
        let mut axes = used.clone();
        axes.retain(|&place| spreads[place].least < spreads[place].most);
        let chosen = axes.iter().find(|&&place| inputs[place] == self.axis);
        let mut axis = *chosen.or(axes.first())?;

        let curves =
            [own, rule].map(|formula| Some(curve(formula, design.tuning.knobs()?, spreads, axis)));
        let [own, rule] = curves.map(Option::unwrap_or_default);
        let name = inputs[axis];
        let plot = fixed_plot(key, |_, at| {
            format!("{name} {}: {}", text::factor(at.x), text::factor(at.y))
        });
        let plot = plot.height(130.0).include_y(0.0).show_axes([false, true]);
        plot.show(ui, |plot| {
            let rule = Line::new("rule", rule).color(theme::MUTED);
            plot.line(rule.style(LineStyle::dashed_dense()));
            plot.line(Line::new("own", own).color(theme::GOLD).width(2.0));
        });
        let [least, most] = [spreads[axis].least, spreads[axis].most].map(text::factor);
        ui.horizontal(|ui| {
            let menu = egui::ComboBox::from_id_salt("axis").width(0.0);
            widgets::select(ui, menu, &mut axis, axes, |&place| inputs[place].to_owned());
            ui.note(t!("formula-across", least, most));
        });
        self.axis = inputs[axis];
        let others = used.iter().filter(|&&place| place != axis);
        let mut medians = others.map(|&place| {
            let median = text::factor(spreads[place].median);
            format!("{}\u{A0}{median}", inputs[place])
        });
        ui.note(t!("formula-plot-key", others = medians.join(", ")));
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_input_crosses_its_range_while_the_others_stay_at_their_median() {
        let spreads = Spread::of_each(&[vec![90.0, 1.0], vec![10.0, 2.0], vec![20.0, 70.0]]);
        let formula = Formula::parse("power * a", &["power", "a"]).unwrap();
        let curve = curve(&formula, &Knobs::default(), &spreads, 0);
        assert_eq!(
            [curve[0], curve[40], curve[80]],
            [[10.0, 20.0], [50.0, 100.0], [90.0, 180.0]]
        );
    }
}

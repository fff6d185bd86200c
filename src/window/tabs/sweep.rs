//! The sweep tab: one number across a range as lines with bands, or two as heat maps.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{
    Lab, Scope, grids, items, line_chart, toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::Tool,
    data::{Dial, number},
    lab::{
        Subject,
        sweep::{self, Sweep},
    },
    sim::AnyTuning,
    text::{self, Result, t, to_decimals},
    window::{
        state::{Order, Session, Tab, lab_options::TabCommand},
        widgets::{Screen, UiExt},
    },
};

pub(super) const TAB: Tab = Tab::new("sweep");

/// As typed.
#[derive(Clone, PartialEq)]
pub struct Form {
    span: SpanForm,
    and: Option<SpanForm>,
    /// `None` until the user sets them.
    steps: Option<u32>,
    measures: String,
}

#[derive(Clone, PartialEq)]
struct SpanForm {
    key: String,
    ends: [String; 2],
}

impl SpanForm {
    /// From a third of where the key stands to three times that, or all of a short range.
    fn around(key: &str, dial: Option<Dial>) -> Self {
        let ends = dial.map_or([0.0; 2], |dial| match *dial.range.end() {
            end if end <= 1.0 || dial.value == 0.0 => [*dial.range.start(), end],
            _ => [dial.value / 3.0, dial.value * 3.0].map(|end| dial.nearest(to_decimals(end, 1))),
        });
        Self {
            key: key.to_owned(),
            ends: ends.map(text::local),
        }
    }

    fn text(&self) -> String {
        let [from, to] = self.ends.each_ref().map(|end| text::typed(end));
        format!("{}={from}..{to}", self.key)
    }

    fn edit(&mut self, ui: &mut Ui, session: &Session, dial: impl Fn(&str) -> Option<Dial>) {
        let chosen =
            constant_menu(ui, t!("sweep-choose"), &session.design.tuning).map(String::from);
        let field = ui.text_field(&mut self.key, "", 220.0);
        let is_typed = field
            .on_hover_text(t!("key-help", figure = &session.examples.figure))
            .changed();
        if let Some(key) = chosen.or(is_typed.then(|| self.key.clone()))
            && let dial @ Some(_) = dial(&key)
        {
            *self = Self::around(&key, dial);
        }
        let labels = [t!("sweep-from"), t!("sweep-to")];
        for (label, end) in labels.into_iter().zip(&mut self.ends) {
            ui.weak(label);
            ui.text_field(end, "", 56.0);
        }
    }

    fn usual_steps(&self, dial: Option<Dial>) -> u32 {
        let ends = self
            .ends
            .each_ref()
            .map(|end| number::parse(&text::typed(end)).unwrap_or_default());
        let range = ends[0].min(ends[1])..=ends[0].max(ends[1]);
        sweep::usual_steps(&Dial {
            is_whole: dial.is_some_and(|dial| dial.is_whole),
            ..Dial::real(ends[0], range)
        })
    }
}

impl Form {
    fn edit(&mut self, ui: &mut Ui, session: &Session, dial: impl Fn(&str) -> Option<Dial>) {
        ui.horizontal(|ui| {
            self.span.edit(ui, session, &dial);
            let mut steps = self
                .steps
                .unwrap_or_else(|| self.span.usual_steps(dial(&self.span.key)));
            let field = egui::DragValue::new(&mut steps).range(2..=200);
            if ui.add(field.suffix(t!("sweep-steps"))).changed() {
                self.steps = Some(steps);
            }
            let mut has_second = self.and.is_some();
            if ui.checkbox(&mut has_second, t!("sweep-and")).changed() {
                let other = session
                    .view
                    .suggested_keys
                    .iter()
                    .find(|key| **key != self.span.key)
                    .unwrap_or(&"");
                self.and = has_second.then(|| SpanForm::around(other, dial(other)));
            }
        });
        if let Some(and) = &mut self.and {
            ui.push_id("and", |ui| ui.horizontal(|ui| and.edit(ui, session, &dial)));
        }
    }

    fn request(&self) -> Result<sweep::Request> {
        Ok(sweep::Request {
            span: self.span.text().parse()?,
            and: self
                .and
                .as_ref()
                .map(|and| and.text().parse())
                .transpose()?,
            steps: self.steps,
            measures: items(&self.measures),
        })
    }
}

/// A menu of the constants that are numbers. Returns the one chosen.
pub fn constant_menu(ui: &mut Ui, title: String, tuning: &AnyTuning) -> Option<&'static str> {
    let mut chosen = None;
    ui.menu(title, &mut |ui| {
        let mut numbers = tuning.constants();
        numbers.retain(|constant| tuning.dial(constant.key).is_ok());
        for group in numbers.chunk_by(|a, b| a.group == b.group) {
            ui.menu(text::term("group", group[0].group), &mut |ui| {
                for constant in group {
                    chosen = chosen.or(ui.button(constant.key).clicked().then_some(constant.key));
                }
            });
        }
    });
    chosen
}

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut work: Local<BackgroundWork<(Form, Subject), Sweep>>,
    mut form: Local<Option<Form>>,
    mut scope: Local<Scope>,
) {
    let tool: ToolFn<(Form, Subject), Sweep> = |design, (form, subject), batch, warnings, show| {
        let show = |rough: &Sweep| show(rough.clone());
        sweep::play(design, subject, &form.request()?, batch, warnings, show)
    };
    let (design, pairing) = (lab.session.design.clone(), lab.session.pairing());
    let dial = |key: &str| {
        let texts = pairing.as_ref().map(|[a, b]| [a.as_str(), b]);
        design.dial(key.trim(), texts).ok()
    };
    if form.is_none() {
        *scope = Scope::for_key(lab.session.view.suggested_keys[0]);
    }
    let form = form.get_or_insert_with(|| Form {
        span: SpanForm::around(
            lab.session.view.suggested_keys[0],
            dial(lab.session.view.suggested_keys[0]),
        ),
        and: None,
        steps: None,
        measures: String::new(),
    });

    super::page(&mut screen, |ui| {
        let subject = ui
            .horizontal(|ui| {
                let subject = lab.choose_scope(ui, &mut scope);
                ui.separator();
                super::choose_measures(ui, &mut form.measures, &lab.session);
                subject
            })
            .inner;
        form.edit(ui, &lab.session, dial);
        let (pair, arguments) = lab.options.arguments(&subject);

        lab.options.command = TabCommand::new(&Tool::Sweep {
            span: form.span.text(),
            and: form.and.as_ref().map(SpanForm::text),
            measures: items(&form.measures),
            pair,
            steps: form.steps,
            work: arguments,
        });
        let question = lab.question((form.clone(), subject));
        if work.is_fresh() {
            work.start(question.clone(), tool);
        }
        let Some(sweep) = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("sweep"))
        else {
            return;
        };
        let ui = super::result_ui(ui, work.is_outdated(&question));
        let asked = work
            .answer()
            .and_then(|answer| answer.question.about.0.request().ok());
        let Some(sweep::Request { span, and, .. }) = asked else {
            return;
        };
        let clicked = match (sweep.grids(), and) {
            (Some(found), Some(and)) => {
                grids::show(ui, &found).map(|[x, y]| vec![span.setting(x), and.setting(y)])
            }
            _ => {
                let now = dial(&span.key)
                    .filter(|_| !span.is_factor)
                    .map(|dial| dial.value);
                lines(ui, &sweep, now).map(|value| vec![span.setting(value)])
            }
        };
        if let Some(settings) = clicked {
            lab.orders.write(Order::Set(settings));
            lab.watch([None, None]);
        }
    });
}

/// Returns the value that is nearest to a click.
fn lines(ui: &mut Ui, sweep: &Sweep, now: Option<f64>) -> Option<f64> {
    const LEAST_HEIGHT: f32 = 96.0;
    let charts = sweep.charts();
    ui.horizontal_wrapped(|ui| {
        line_chart::key(ui, &charts[0]);
        ui.note(t!("sweep-help", key = &sweep.key));
    });
    // The first is twice as high as the others.
    let unit = ((ui.available_height() - 4.0 * charts.len() as f32) / (charts.len() + 1) as f32)
        .max(LEAST_HEIGHT);
    let mut clicked = None;
    ui.scroll(|ui| {
        for (place, chart) in charts.iter().enumerate() {
            let height = if place == 0 { 2.0 * unit } else { unit };
            clicked = ui
                .push_id(place, |ui| line_chart::show(ui, chart, height, now))
                .inner
                .or(clicked);
        }
    });
    let (x, values) = (clicked?, sweep.points.iter().map(|point| point.value));
    values.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
}

//! The sweep tab: one number across a range as lines with bands, or two as heat maps.

use bevy::utils::default;
use bevy_egui::egui::{self, Ui};

use super::{BackgroundWork, Lab, Scope, grids, items, line_chart};
use crate::{
    args::lab::Tool,
    data::{Dial, number},
    lab::{
        Subject,
        sweep::{self, Sweep},
    },
    sim::{Side, spend::SPEND},
    text::{self, Result, t, to_decimals},
    window::{
        art::theme,
        state::{Order, Session, Tab, lab_options::TabCommand},
        widgets::UiExt,
    },
};

pub(super) const TAB: Tab = Tab::new("sweep");

/// The sweep that is asked for, as typed.
#[derive(Clone, PartialEq)]
pub struct Form {
    span: SpanForm,
    and: Option<SpanForm>,
    /// The number of steps, or `None` until the user sets it.
    steps: Option<u32>,
    measures: String,
}

#[derive(Clone, PartialEq)]
struct SpanForm {
    key: String,
    ends: [String; 2],
}

/// A key's value and range, in the design or for a fighter in the arena.
fn dial(session: &Session, key: &str) -> Option<Dial> {
    let pairing = session.pairing();
    let fighters = pairing.as_ref().map(|[a, b]| [a.as_str(), b]);
    session.design.dial(key.trim(), fighters).ok()
}

impl SpanForm {
    /// A span from a third of the key's value to three times that, or over all of a short range.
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

    fn edit(&mut self, ui: &mut Ui, session: &Session) {
        let chosen = constant_menu(ui, t!("sweep-choose"), session).map(String::from);
        let field = ui.text_field(&mut self.key, "", 220.0);
        let is_typed = field
            .on_hover_text(t!("key-help", figure = &session.examples.figure))
            .changed();
        if let Some(key) = chosen.or(is_typed.then(|| self.key.clone()))
            && let dial @ Some(_) = dial(session, &key)
        {
            *self = Self::around(&key, dial);
        }
        let labels = [t!("sweep-from"), t!("sweep-to")];
        for (label, end) in labels.into_iter().zip(&mut self.ends) {
            ui.weak(label);
            ui.text_field(end, "", 56.0);
        }
    }

    fn usual_steps(&self, session: &Session) -> u32 {
        let parse = |end: &String| number::parse(&text::typed(end)).unwrap_or_default();
        let ends = self.ends.each_ref().map(parse);
        let range = ends[0].min(ends[1])..=ends[0].max(ends[1]);
        sweep::usual_steps(
            &Dial {
                is_whole: dial(session, &self.key).is_some_and(|dial| dial.is_whole),
                ..Dial::real(ends[0], range)
            },
            session.design.sets_size(&self.key),
        )
    }
}

impl Form {
    fn edit(&mut self, ui: &mut Ui, session: &Session) {
        ui.horizontal(|ui| {
            self.span.edit(ui, session);
            let mut steps = self.steps.unwrap_or_else(|| self.span.usual_steps(session));
            let field = egui::DragValue::new(&mut steps).range(2..=200);
            if ui.add(field.suffix(t!("sweep-steps"))).changed() {
                self.steps = Some(steps);
            }
            let mut has_second = self.and.is_some();
            if ui.checkbox(&mut has_second, t!("sweep-and")).changed() {
                let other = &session
                    .suggested_keys()
                    .into_iter()
                    .find(|key| *key != self.span.key)
                    .unwrap_or_default();
                self.and = has_second.then(|| SpanForm::around(other, dial(session, other)));
            }
        });
        if let Some(and) = &mut self.and {
            ui.push_id("and", |ui| ui.horizontal(|ui| and.edit(ui, session)));
        }
    }

    fn request(&self) -> Result<sweep::Request> {
        let and = self.and.as_ref().map(|and| and.text().parse());
        Ok(sweep::Request {
            span: self.span.text().parse()?,
            and: and.transpose()?,
            steps: self.steps,
            measures: items(&self.measures),
        })
    }
}

/// A menu of the constants that are numbers, and of the keys for the sizes of armies. Returns the one chosen.
pub fn constant_menu(ui: &mut Ui, title: String, session: &Session) -> Option<&'static str> {
    let (mut chosen, tuning) = (None, &session.design.tuning);
    ui.menu(title, &mut |ui| {
        let sizes = ["a.count", "b.count"]
            .into_iter()
            .chain(session.has_costs().then_some(SPEND));
        for key in sizes.filter(|_| session.design.rules.has_armies) {
            chosen = chosen.or(ui.button(key).clicked().then_some(key));
        }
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

#[derive(Default)]
pub struct State {
    work: BackgroundWork<(Form, Subject), Sweep>,
    form: Option<(Form, Scope)>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, State { work, form }: &mut State) {
    let (form, scope) = form.get_or_insert_with(|| {
        let key = &lab.session.suggested_keys()[0];
        let form = Form {
            span: SpanForm::around(key, dial(&lab.session, key)),
            and: None,
            steps: None,
            measures: String::new(),
        };
        (form, Scope::for_key(key))
    });
    let subject = ui.horizontal(|ui| {
        let subject = lab.choose_scope(ui, scope);
        ui.separator();
        super::choose_measures(ui, &mut form.measures, &lab.session);
        subject
    });
    form.edit(ui, &lab.session);
    if lab.session.design.side_counted_by(&form.span.key).is_some() {
        *scope = Scope::Pairing;
    }
    let (pair, arguments) = lab.options.arguments(&subject.inner);
    lab.options.command = TabCommand::new(&Tool::Sweep {
        span: form.span.text(),
        and: form.and.as_ref().map(SpanForm::text),
        measures: items(&form.measures),
        pair,
        steps: form.steps,
        work: arguments,
    });
    let question = lab.question((form.clone(), subject.inner));
    work.ask(question, |design, about, batch, warnings, show| {
        let (form, subject) = about;
        let show = |rough: &Sweep| show(rough.clone());
        sweep::play(design, subject, &form.request()?, batch, warnings, show)
    });
    if work.is_fresh() {
        work.start();
    }
    let sweep = lab.toolbar(ui, work, "sweep");
    let request = work.answered().map(|answered| answered.about.0.request());
    let (Some(sweep), Some(Ok(sweep::Request { span, and, .. }))) = (sweep, request) else {
        return;
    };
    let ui = super::result_ui(ui, work.is_outdated());
    let clicked = match (sweep.grids(), and) {
        (Some(found), Some(and)) => {
            grids::show(ui, &found).map(|[x, y]| vec![span.setting(x), and.setting(y)])
        }
        _ => {
            // A key of a whole side gives all its members one value, which a mixed side does not have now.
            let is_mixed = |side: Side| {
                lab.session.specs[side]
                    .as_ref()
                    .is_some_and(|spec| spec.kinds().len() > 1)
            };
            let is_of = |side: Side| {
                span.key.trim().starts_with(["a.", "b."][side])
                    && !lab.session.design.sets_size(&span.key)
            };
            let has_one_value = !span.is_factor
                && !Side::BOTH
                    .into_iter()
                    .any(|side| is_of(side) && is_mixed(side));
            let now = dial(&lab.session, &span.key).filter(|_| has_one_value);
            lines(ui, &sweep, now.map(|dial| dial.value)).map(|value| vec![span.setting(value)])
        }
    };
    if let Some(mut settings) = clicked {
        let design = lab
            .design()
            .with(&settings, &mut default())
            .unwrap_or_else(|_| lab.design());
        // The spend scales the two armies, and is no part of the game.
        settings.retain(|setting| setting.key != SPEND);
        lab.orders.write(Order::Set(settings));
        lab.watch_under(&design, [None, None]);
    }
}

/// Returns the value that is nearest to a click.
fn lines(ui: &mut Ui, sweep: &Sweep, now: Option<f64>) -> Option<f64> {
    const LEAST_HEIGHT: f32 = 96.0;
    let charts = sweep.charts();
    if let Some(verdict) = sweep.verdict() {
        ui.headline(verdict, 15.0, theme::TEXT);
    }
    ui.horizontal_wrapped(|ui| {
        line_chart::key(ui, &charts[0]);
        ui.note(t!("sweep-help", key = &sweep.key));
    });
    // The first chart is twice as high as the others.
    let unit = ((ui.available_height() - 4.0 * charts.len() as f32) / (charts.len() + 1) as f32)
        .max(LEAST_HEIGHT);
    let mut clicked = None;
    ui.scroll(|ui| {
        for (place, chart) in charts.iter().enumerate() {
            let height = if place == 0 { 2.0 * unit } else { unit };
            let shown = ui.push_id(place, |ui| line_chart::show(ui, chart, height, now));
            clicked = shown.inner.or(clicked);
        }
    });
    let (x, values) = (clicked?, sweep.points.iter().map(|point| point.value));
    values.min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
}

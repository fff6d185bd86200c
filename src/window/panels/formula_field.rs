//! A formula's field in the right panel: its text, its error, and its plot.

use bevy::utils::default;
use bevy_egui::egui::{self, Key, Response, RichText, Ui, vec2};

use super::{constant_row::ConstantRow, formula_plot::FormulaPlot, keys::is_pressed};
use crate::{
    data::Word,
    sim::{
        AnySetup, AnyTuning, Design, Formula, Knobs, Setting,
        constants::{Kind, Value},
        formula::{Function, Inputs},
        knobs,
    },
    text::{self, Result, t},
    window::{art::theme, state::Session, widgets::UiExt},
};

/// The formula that is being edited, if one is.
#[derive(Default)]
pub struct FormulaFields(Option<Draft>);

struct Draft {
    key: &'static str,
    text: String,
    /// The design's formula, or the game's rule, as it was when the draft began.
    start: String,
    plot: FormulaPlot,
}

impl FormulaFields {
    /// Draws the field of a constant that is a formula. Returns the settings to make, once a good one is entered.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        row: &ConstantRow,
        session: &Session,
        setup: &AnySetup,
    ) -> Option<Vec<Setting>> {
        let (&Kind::Formula(inputs), Value::Formula(formula)) = (&row.constant.kind, &row.value)
        else {
            return None;
        };
        let (key, design) = (row.constant.key, &session.design);
        let rule = (session.view.games_rule)(key, &design.tuning);
        let start = if formula.is_empty() {
            rule.clone()
        } else {
            formula.to_string()
        };
        let Some(draft) = self.0.as_mut().filter(|draft| draft.key == key) else {
            if field(ui, &mut formula.to_string(), &rule).has_focus() {
                self.0 = Some(Draft {
                    key,
                    text: start.clone(),
                    start,
                    plot: default(),
                });
            }
            return None;
        };
        // Undo, or a file, has changed it.
        if draft.start != start {
            (draft.text, draft.start) = (start.clone(), start);
        }
        let response = field(ui, &mut draft.text, &rule);

        if response.lost_focus() && is_pressed(ui, Key::Escape) {
            self.0 = None;
            return None;
        }
        let is_entered =
            response.lost_focus() || (response.has_focus() && is_pressed(ui, Key::Enter));
        let settings = vec![Setting::new(key, &draft.text)];
        let verdict = draft.verdict(design, setup);
        let is_new = draft.text != draft.start;
        let mut made = (is_entered && is_new && verdict.is_ok()).then(|| settings.clone());

        let parsed = |text: &str| Formula::parse(text, inputs).unwrap_or_default();
        let (typed, usual, no_knobs) = (parsed(&draft.text), parsed(&rule), Knobs::default());
        let knobs = design.tuning.knobs().unwrap_or(&no_knobs);
        match verdict {
            Err(error) => {
                let cause = error.to_string();
                let cause = cause.lines().next().unwrap_or_default();
                let cause = cause.strip_prefix(&format!("{key}: ")).unwrap_or(cause);
                ui.label(RichText::new(cause).small().color(theme::BAD));
                made = offer_knobs(ui, typed.unknown_names(knobs), design)
                    .map(|knobs| [knobs, settings].concat());
            }
            Ok(()) if is_new => _ = ui.note(t!("formula-enter")),
            Ok(()) => {}
        }
        let has_plot = draft
            .plot
            .show(ui, (key, inputs), [&typed, &usual], session)
            .is_some();
        list_names(ui, inputs);
        if let Some(others) = text::find(&format!("{}-formula-names", design.rules.name)) {
            ui.note(others);
        }
        if ui.small_button(t!("formula-close", has_plot)).clicked() {
            self.0 = None;
        }
        made
    }
}

impl Draft {
    /// Whether the fight in the arena could be played under this draft.
    fn verdict(&self, design: &Design, setup: &AnySetup) -> Result<()> {
        setup
            .rules
            .check_fight(&setup.entrants, &tried(design, self.key, &self.text)?)
    }
}

/// The design's constants with one of them changed, if its game allows that.
fn tried(design: &Design, key: &str, value: &str) -> Result<AnyTuning> {
    let mut design = design.clone();
    design.tuning.assign(key, value)?;
    design.check_tuning().map(|()| design.tuning)
}

/// The formula's text field, which shows the game's rule while it is empty.
fn field(ui: &mut Ui, text: &mut String, rule: &str) -> Response {
    let field = egui::TextEdit::multiline(text)
        .id(ui.id().with("formula"))
        .font(egui::TextStyle::Monospace)
        .hint_text(RichText::new(rule).monospace())
        .return_key(None)
        .desired_rows(1)
        .desired_width(f32::INFINITY);
    ui.add(field)
}

/// A button that declares each of a formula's `unknown` names as a knob of 1, unless the game has its own use for it.
fn offer_knobs(ui: &mut Ui, mut unknown: Vec<&str>, design: &Design) -> Option<Vec<Setting>> {
    unknown.retain(|name| tried(design, &knobs::key_of(name), "1").is_ok());
    let (count, names) = (unknown.len(), unknown.join(", "));
    let button = egui::Button::new(t!("formula-make-knobs", count, names)).wrap();
    let settings = unknown
        .iter()
        .map(|name| Setting::new(knobs::key_of(name), 1));
    (count > 0 && ui.add(button).clicked()).then(|| settings.collect())
}

/// The inputs, each with its meaning on hover, and then the functions.
fn list_names(ui: &mut Ui, inputs: Inputs) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(7.0, 0.0);
        ui.spacing_mut().interact_size.y = 0.0;
        for input in inputs {
            let name = ui.add(egui::Label::new(RichText::new(*input).monospace()).extend());
            if let Some(help) = text::find(&format!("input-{input}")) {
                name.on_hover_text(help);
            }
        }
    });
    ui.note(format!("+ - * / ^ {}", Function::NAMES.join(" ")));
}

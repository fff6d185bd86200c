//! The balance tab: search some numbers for an aim, and take the result into the panel.

use bevy::utils::default;
use bevy_egui::egui::{Checkbox, Grid, Ui};

use super::{
    BackgroundWork, Lab, Scope, append, found::Found, items, quantity_menu, sweep::constant_menu,
};
use crate::{
    args::lab::Tool,
    lab::{
        Batch, Quantity, Subject,
        balance::{self, Balance, Request},
        expect::TestFile,
    },
    sim::armies::COST,
    text::{self, Result, message, t},
    window::{
        art::theme,
        state::{Session, Tab, lab_options::TabCommand},
        widgets::{self, UiExt},
    },
};

pub(super) const TAB: Tab = Tab::new("balance");

/// The keys to vary and the aims, as typed with commas.
#[derive(Clone, PartialEq)]
pub struct Form {
    vary: String,
    aims: String,
    /// The open test file, if its rules are the aims.
    tests: Option<TestFile>,
}

impl Form {
    fn edit(&mut self, ui: &mut Ui, session: &Session, subject: &Subject) {
        if let Some(key) = constant_menu(ui, t!("balance-vary"), session) {
            append(&mut self.vary, key);
        }
        ui.text_field(&mut self.vary, "", f32::INFINITY)
            .on_hover_text(t!("balance-vary-help", figure = &session.examples.figure));
        ui.end_row();
        if self.tests.is_some() {
            return;
        }
        let offered = Vec::from_iter(Quantity::all(session.design.rules).skip(1));
        match quantity_menu(ui, t!("balance-aim-menu"), &offered) {
            Some(quantity @ Quantity::Closeness) => append(&mut self.aims, &quantity.name()),
            Some(quantity) => append(&mut self.aims, &format!("{}=", quantity.name())),
            None => {}
        }
        let usual_aim = match subject.pairing() {
            Some(_) => t!("balance-aim-pairing"),
            None => t!("balance-aim-roster"),
        };
        ui.text_field(&mut self.aims, &usual_aim, f32::INFINITY)
            .on_hover_text(t!("balance-aim-help", class = &session.examples.class));
    }

    fn request(&self) -> Result<Request> {
        let (spans, aims) = (items(&self.vary), items(&self.aims));
        if spans.is_empty() {
            return Err(message!("balance-no-keys").into());
        }
        let vary = Result::from_iter(spans.iter().map(|span| span.parse()))?;
        Ok(Request {
            vary,
            aims,
            tests: self.tests.clone(),
        })
    }
}

#[derive(Default)]
pub struct State {
    work: BackgroundWork<(Form, Subject), Balance>,
    form: Option<(Form, Scope)>,
    kept: Option<Found>,
}

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, State { work, form, kept }: &mut State) {
    let (form, scope) = form.get_or_insert_with(|| {
        let keys = lab.session.suggested_keys();
        let (vary, aims) = (keys.join(", "), String::new());
        (
            Form {
                vary,
                aims,
                tests: None,
            },
            Scope::for_key(&keys[0]),
        )
    });
    let subject = ui.horizontal(|ui| {
        let subject = ui
            .add_enabled_ui(form.tests.is_none(), |ui| lab.choose_scope(ui, scope))
            .inner;
        ui.separator();
        let (open, mut aims_at_tests) = (
            lab.tests.as_ref().map(|tests| &tests.0),
            form.tests.is_some(),
        );
        let choice = ui.add_enabled(
            open.is_some(),
            Checkbox::new(&mut aims_at_tests, t!("balance-tests")),
        );
        choice
            .on_hover_text(t!("balance-tests-help"))
            .on_disabled_hover_text(t!("balance-tests-none"));
        if aims_at_tests && form.tests.is_none() && Scope::for_key(&form.vary) == Scope::Pairing {
            form.vary = format!("{}.*.{COST}", lab.session.design.rules.schema.fighter_key);
        }
        form.tests = open.filter(|_| aims_at_tests).cloned();
        lab.spend.is_of_pairing &= form.tests.is_none();
        form.tests
            .as_ref()
            .map_or(subject, |_| Subject::Roster(default()))
    });
    let subject = subject.inner;
    let grid = Grid::new("form").num_columns(2);
    grid.show(ui, |ui| form.edit(ui, &lab.session, &subject));
    let (pair, arguments) = lab.options.arguments(&subject);
    lab.options.command = TabCommand::new(&Tool::Balance {
        pair,
        vary: items(&form.vary),
        aims: if form.tests.is_some() {
            Vec::new()
        } else {
            items(&form.aims)
        },
        tests: form.tests.as_ref().map(|file| file.path.clone()),
        out: None,
        work: arguments,
    });
    let mut question = lab.question((form.clone(), subject));
    Found::keep(kept, work, Balance::settings, &mut question);
    work.ask(question, |design, about, batch, warnings, show| {
        let (form, subject) = about;
        let seed = form
            .tests
            .as_ref()
            .and_then(|file| file.seed)
            .unwrap_or(batch.seed);
        balance::play(
            design,
            subject,
            &form.request()?,
            Batch { seed, ..batch },
            warnings,
            show,
        )
    });
    let (Some(found), Some(kept)) = (lab.toolbar(ui, work, "balance"), kept) else {
        ui.weak(t!("balance-help"));
        return;
    };
    ui.horizontal(|ui| kept.buttons(ui, lab, "balanced.json"));
    super::result_ui(ui, work.is_outdated()).scroll(|ui| report(ui, &found));
}

fn report(ui: &mut Ui, found: &Balance) {
    let (words, colour) = match found.met {
        _ if !found.checked => (t!("best-so-far"), theme::TEXT),
        true => (found.verdict(), theme::GOOD),
        false => (found.verdict(), theme::GOLD),
    };
    ui.headline(words, 17.0, colour);
    if let Some(jump) = &found.jump {
        ui.label(jump.to_string());
    }
    let grid = |id| {
        Grid::new(id)
            .striped(true)
            .min_col_width(100.0)
            .spacing([20.0, 4.0])
    };
    grid("changes").show(ui, |ui| {
        ui.column_titles([t!("column-key"), t!("column-before"), t!("column-after")]);
        for change in &found.changes {
            ui.label(&change.key);
            ui.label(text::local(change.before));
            let colour = if change.after == change.before {
                theme::MUTED
            } else {
                theme::GOLD
            };
            ui.colored_label(colour, change.outcome());
            ui.end_row();
        }
    });
    ui.add_space(8.0);
    let (trials, runs, seed) = (found.trials, found.runs, found.check_seed.to_string());
    ui.weak(if found.checked {
        t!("balance-checked", trials, runs, seed)
    } else {
        t!("report-unchecked")
    });
    grid("aims").show(ui, |ui| {
        ui.column_titles([
            t!("balance-aim"),
            t!("column-target"),
            t!("column-before"),
            t!("column-after"),
        ]);
        for aim in &found.aims {
            let [target, before, after] = aim.figures();
            // An army's fighter string would push the figures out of sight.
            let label = aim.label.to_string();
            ui.label(widgets::fitted(ui, label.as_str().into(), 380.0))
                .on_hover_text(label);
            ui.label(target);
            ui.label(before);
            let (mark, colour) = if aim.met {
                ("✔", theme::GOOD)
            } else {
                ("⚠", theme::GOLD)
            };
            ui.colored_label(colour, format!("{after}  {mark}"));
            ui.end_row();
        }
    });
}

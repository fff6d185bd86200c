//! The balance tab: search some numbers for an aim, and take the result into the panel.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, RichText, Ui};

use super::{
    Lab, Scope, append,
    found::Found,
    items, quantity_menu,
    sweep::constant_menu,
    toolbar,
    work::{BackgroundWork, ToolFn},
};
use crate::{
    args::lab::Tool,
    lab::{
        Quantity, Subject,
        balance::{self, Balance, Request},
    },
    text::{self, Error, Result, message, t},
    window::{
        art::theme,
        state::{Tab, lab_options::TabCommand},
        widgets::{Screen, UiExt},
    },
};

pub(super) const TAB: Tab = Tab::new("balance");

/// Two lists, as typed.
#[derive(Clone, PartialEq)]
pub struct Form {
    vary: String,
    aims: String,
}

pub(super) fn show(
    mut screen: ResMut<Screen>,
    mut lab: Lab,
    mut work: Local<BackgroundWork<(Form, Subject), Balance>>,
    mut form: Local<Option<Form>>,
    mut scope: Local<Scope>,
    mut kept: Local<Option<Found>>,
) {
    let tool: ToolFn<(Form, Subject), Balance> =
        |design, (Form { vary, aims }, subject), batch, warnings, show| {
            let request = Request {
                vary: items(vary)
                    .iter()
                    .map(|span| span.parse())
                    .collect::<Result<_>>()?,
                aims: items(aims),
            };
            if request.vary.is_empty() {
                return Err(Error::from(message!("balance-no-keys")));
            }
            balance::play(design, subject, &request, batch, warnings, show)
        };
    if form.is_none() {
        *scope = Scope::for_key(lab.session.view.suggested_keys[0]);
    }
    let form = form.get_or_insert_with(|| Form {
        vary: lab.session.view.suggested_keys.join(", "),
        aims: String::new(),
    });

    super::page(&mut screen, |ui| {
        let subject = ui.horizontal(|ui| lab.choose_scope(ui, &mut scope)).inner;
        let usual_aim = if subject.pairing().is_some() {
            t!("balance-aim-pairing")
        } else {
            t!("balance-aim-roster")
        };
        Grid::new("form").num_columns(2).show(ui, |ui| {
            if let Some(key) = constant_menu(ui, t!("balance-vary"), &lab.session.design.tuning) {
                append(&mut form.vary, key);
            }
            ui.text_field(&mut form.vary, "", f32::INFINITY)
                .on_hover_text(t!(
                    "balance-vary-help",
                    figure = &lab.session.examples.figure
                ));
            ui.end_row();
            let offered = Vec::from_iter(Quantity::all(lab.session.design.rules).skip(1));
            if let Some(quantity) = quantity_menu(ui, t!("balance-aim-menu"), &offered) {
                let sign = if quantity == Quantity::Closeness {
                    ""
                } else {
                    "="
                };
                append(&mut form.aims, &format!("{}{sign}", quantity.name()));
            }
            ui.text_field(&mut form.aims, &usual_aim, f32::INFINITY)
                .on_hover_text(t!("balance-aim-help", class = &lab.session.examples.class));
        });
        let (pair, arguments) = lab.options.arguments(&subject);
        let [vary, aims] = [&form.vary, &form.aims].map(|list| items(list));
        lab.options.command = TabCommand::new(&Tool::Balance {
            pair,
            vary,
            aims,
            out: None,
            work: arguments,
        });
        let mut question = lab.question((form.clone(), subject));
        let answer = work
            .answer()
            .map(|answer| (&answer.question.design, answer.value.settings()));
        Found::keep(&mut kept, answer);
        kept.iter().for_each(|kept| kept.hold(&mut question));
        let found = lab.toolbar(ui, &mut work, &question, tool, &toolbar::whole("balance"));
        let Some((found, kept)) = found.zip(kept.as_ref()) else {
            ui.weak(t!("balance-help"));
            return;
        };
        ui.horizontal(|ui| kept.buttons(ui, &mut lab, "balanced.json"));
        super::result_ui(ui, work.is_outdated(&question)).scroll(|ui| report(ui, &found));
    });
}

fn report(ui: &mut Ui, found: &Balance) {
    let (words, colour) = match found.met {
        _ if !found.checked => (t!("best-so-far"), theme::TEXT),
        true => (t!("report-all-met"), theme::GOOD),
        false => (t!("balance-missed"), theme::GOLD),
    };
    ui.label(RichText::new(words).size(17.0).color(colour));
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
    ui.weak(if found.checked {
        t!(
            "balance-checked",
            trials = found.trials,
            runs = found.runs,
            seed = found.check_seed.to_string()
        )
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
            ui.label(aim.label.to_string());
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

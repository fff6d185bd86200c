//! The audit tab: what is odd in the catalogue, and what is dead weight in play.

use bevy_egui::egui::{self, RichText, Ui};

use super::{BackgroundWork, Lab};
use crate::{
    args::Command,
    lab::{
        Subject,
        audit::{self, Audit, SlowPairing},
    },
    text::{self, message, t},
    window::{
        state::{Tab, lab_options::TabCommand},
        widgets::{FILL, TableView, UiExt},
    },
};

pub(super) const TAB: Tab = Tab {
    has_spend: false,
    ..Tab::new("audit")
};

pub(super) fn show(ui: &mut Ui, lab: &mut Lab, work: &mut BackgroundWork<Subject, Audit>) {
    let question = lab.question(lab.roster());
    work.keep_up(question, |design, roster, batch, warnings, _| {
        audit::play(design, roster, batch, warnings)
    });
    lab.options.command = TabCommand::new(&Command::Check {
        file: None,
        work: lab.roster_arguments(),
    });
    let Some(audit) = lab.toolbar(ui, work, "audit") else {
        return;
    };
    let ui = super::result_ui(ui, work.is_outdated());
    ui.weak(
        message!(
            "audit-scope",
            entrants = audit.entrants,
            moves = audit.moves,
            pairings = audit.pairings,
            runs = audit.runs
        )
        .worded_for(audit.rules)
        .to_string(),
    );
    ui.columns_const(|[left, right]| {
        left.scroll(|ui| {
            names(
                ui,
                message!("report-never-picked")
                    .worded_for(audit.rules)
                    .to_string(),
                &audit.never_picked,
                true,
            );
            title(
                ui,
                message!("report-harmless")
                    .worded_for(audit.rules)
                    .to_string(),
                audit.harmless.len(),
            );
            for one in &audit.harmless {
                if ui.button(&one.name).clicked() {
                    lab.watch([Some(&one.fighter), None]);
                }
            }
            names(
                ui,
                message!("audit-unknown-moves")
                    .worded_for(audit.rules)
                    .to_string(),
                &audit.unknown_moves,
                false,
            );
            for oddity in &audit.oddities {
                names(ui, text::term("oddity", oddity.kind), &oddity.names, false);
            }
        });
        title(right, t!("audit-timeouts"), audit.timeouts.len());
        if let Some([a, b]) = timeouts(right, &audit.timeouts).map(|slow| &slow.fighters) {
            lab.watch([Some(a), Some(b)]);
        }
    });
}

fn timeouts<'a>(ui: &mut Ui, rows: &'a [SlowPairing]) -> Option<&'a SlowPairing> {
    let pairing = |slow: &SlowPairing| t!("lab-against", a = &slow.names[0], b = &slow.names[1]);
    let rate = |slow: &SlowPairing| match slow.stalemate {
        true => t!("audit-stalemate"),
        false => text::percent(slow.timeout_rate),
    };
    TableView::new(rows)
        .text(t!("column-pairing"), FILL, pairing)
        .text(t!("column-timeouts"), 84.0, rate)
        .show(ui, "timeouts")
}

fn counted(words: String, count: usize) -> RichText {
    RichText::new(t!("counted", words, count)).size(14.0)
}

fn title(ui: &mut Ui, words: String, count: usize) {
    ui.label(counted(words, count));
}

fn names(ui: &mut Ui, words: String, names: &[String], is_open: bool) {
    if names.is_empty() {
        return title(ui, words, 0);
    }
    // A heading does not wrap by itself, and would run into the other column.
    let heading = egui::WidgetText::from(counted(words.clone(), names.len())).into_galley(
        ui,
        Some(egui::TextWrapMode::Wrap),
        ui.available_width() - 30.0,
        egui::TextStyle::Body,
    );
    let section = egui::CollapsingHeader::new(heading)
        .id_salt(words)
        .default_open(is_open);
    section.show(ui, |ui| {
        ui.with_layout(egui::Layout::top_down(egui::Align::Min), |ui| {
            ui.weak(names.join(", "))
        })
    });
}

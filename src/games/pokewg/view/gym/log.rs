//! The trainers' lines in the log, and what each says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    games::pokewg::gym::{Call, Prospect, Refusal},
    text::{self, t},
    window::{art::theme, widgets},
};

pub fn refusal(reason: Refusal) -> String {
    match reason {
        Refusal::Fainted => t!("gym-refused-fainted"),
        Refusal::OnField => t!("gym-refused-on-field"),
        Refusal::TooSoon => t!("gym-refused-too-soon"),
    }
}

pub fn explain(ui: &mut Ui, call: &Call) {
    let (why, chosen, considered): (_, _, &[Prospect]) = match call {
        Call::Switch {
            member,
            delay_ms,
            considered,
            ..
        } => (t!("gym-why-switch", ms = delay_ms.0), member, considered),
        Call::Enter {
            member, considered, ..
        } => (t!("gym-why-enter"), member, considered),
        Call::Refuse { member, .. } => (t!("gym-switch-help"), member, &[]),
    };
    ui.label(why);
    if !considered.is_empty() {
        ui.separator();
        let rows = considered.iter().map(|Prospect { member, name, edge }| {
            let (remark, colour) = if member == chosen {
                (t!("pvp-state-chosen"), theme::GOLD)
            } else {
                (String::new(), theme::TEXT)
            };
            (name.clone(), text::fixed(*edge, 2), remark, colour)
        });
        widgets::scores(ui, t!("gym-edges"), rows.collect());
    }
}

//! The notices, each in a box that can be dismissed.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Align2, Layout, RichText},
};

use crate::{
    text::t,
    window::{
        art::theme,
        state::{
            Tab,
            notices::{Notices, Tone},
        },
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

fn show(arena: ArenaScreen, tab: Res<Tab>, mut notices: ResMut<Notices>) {
    if notices.0.is_empty() {
        return;
    }
    // A tab has its controls at the top.
    let edge = if *tab == Tab::ARENA {
        Align2::CENTER_TOP
    } else {
        Align2::CENTER_BOTTOM
    };
    let area = egui::Area::new("notices".into())
        .pivot(edge)
        .fixed_pos(edge.pos_in_rect(&arena.rect().shrink(8.0)));
    area.show(arena.ui().ctx(), |ui| {
        ui.set_width((arena.rect().width() - 24.0).clamp(200.0, 560.0));
        // Only a new notice is a change, since a change wakes the window.
        let notices = &mut notices.bypass_change_detection().0;
        notices.retain(|(tone, words)| !notice(ui, *tone, words));
    });
}

/// Draws one notice, and returns whether it was dismissed.
fn notice(ui: &mut egui::Ui, tone: Tone, words: &str) -> bool {
    let (icon, colour) = match tone {
        Tone::Done => ("✔", theme::GOOD),
        Tone::Warning => ("⚠", theme::GOLD),
        Tone::Error => ("⚠", theme::BAD),
    };
    let (frame, mut is_dismissed) = (egui::Frame::popup(ui.style()), false);
    frame
        .fill(theme::WELL)
        .stroke((1.5, colour))
        .show(ui, |ui| {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                is_dismissed = ui.small_button("×").on_hover_text(t!("dismiss")).clicked();
                ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                    ui.label(RichText::new(icon).color(colour));
                    ui.add(egui::Label::new(first_lines(words)).wrap().selectable(true));
                });
            });
        });
    is_dismissed
}

/// A notice's first lines, since a long list of rows would cover the arena.
fn first_lines(words: &str) -> String {
    const MOST_LINES: usize = 14;
    let more = (words.lines().count() > MOST_LINES).then_some("…");
    Vec::from_iter(words.lines().take(MOST_LINES).chain(more)).join("\n")
}

//! The Design tab of a game whose rules are built in.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::{
    data::Games,
    text::{self, t},
    window::{
        state::{FileJob, FilePrompt, Session, Tab},
        widgets::{Pass, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.run_if(resource_equals(Tab::DESIGN))
            .in_set(Pass::Bottom),
    );
}

fn show(
    mut screen: ResMut<Screen>,
    session: Res<Session>,
    games: Res<Games>,
    mut prompt: ResMut<FilePrompt>,
) {
    if session.game.tables.is_some() {
        return;
    }
    egui::Panel::top("no tables")
        .frame(super::edge_frame())
        .show(&mut screen, |ui| {
            ui.label(t!(
                "design-built-in",
                rules = text::term("rules", session.design.rules.name)
            ));
            ui.horizontal(|ui| {
                for job in FileJob::new_game(&games).into_iter().chain([FileJob::Open]) {
                    if ui.button(job.menu_item()).clicked() {
                        prompt.ask(job);
                    }
                }
            });
        });
}

//! The dialog that asks how to save a game which another program has changed.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::{
    data::files,
    text::t,
    window::{
        state::{FilePrompt, Order, game_file::IfChanged},
        widgets::{Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

fn show(screen: Res<Screen>, mut prompt: ResMut<FilePrompt>, mut orders: MessageWriter<Order>) {
    let Some(path) = &prompt.changed_file else {
        return;
    };
    let is_closed = super::dialog(&screen, "changed", &mut |ui| {
        ui.set_width(460.0);
        ui.heading(t!("game-changed-title", file = files::shared_name(path)));
        ui.label(t!("game-changed-help"));
        for (label, help, order) in [
            (
                t!("game-keep-both"),
                t!("game-keep-both-help"),
                Order::Save(IfChanged::KeepBoth),
            ),
            (
                t!("game-keep-theirs"),
                t!("game-keep-theirs-help"),
                Order::Revert,
            ),
            (
                t!("menu-item-dialog", title = t!("game-save-as")),
                t!("game-save-as-help"),
                Order::AskPath(crate::window::state::FileJob::SaveGameAs),
            ),
        ] {
            orders.write_batch(super::welcome::way_in(ui, label, help).then_some(order));
        }
        if ui
            .row_from_right(|ui| ui.button(t!("file-cancel")))
            .clicked()
        {
            ui.close();
        }
    });
    prompt.changed_file.take_if(|_| is_closed);
}

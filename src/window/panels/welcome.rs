//! The ways in that the first start offers.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use crate::{
    data::{Games, files},
    text::{self, t},
    window::{
        art::theme,
        state::{FileJob, FilePrompt, Order, Playback},
        widgets::{Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(|prompt: Res<FilePrompt>| prompt.is_welcoming);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

fn show(
    screen: Res<Screen>,
    games: Res<Games>,
    (mut prompt, mut playback): (ResMut<FilePrompt>, ResMut<Playback>),
    mut orders: MessageWriter<Order>,
) {
    let home = files::home().ok();
    let is_closed = super::dialog(&screen, "welcome", &mut |ui| {
        ui.set_width(480.0);
        ui.label(RichText::new("Duelyard").size(26.0).color(theme::GOLD));
        ui.label(RichText::new(t!("welcome")).size(15.0));
        if way_in(ui, t!("welcome-new"), t!("welcome-new-help")) {
            orders.write_batch(FileJob::new_game(&games).map(Order::AskPath));
        }
        for sample in games.samples() {
            // A sample with no title is only a skeleton to fill in, with little to watch.
            if let Some((home, title)) = home
                .as_ref()
                .zip(text::find(&format!("sample-{}", sample.name)))
                && way_in(ui, title, text::term("sample-help", sample.name))
            {
                orders.write(Order::OpenSample(
                    sample,
                    home.join(format!("sample-{}", sample.name)),
                ));
            }
        }
        if way_in(ui, t!("welcome-watch"), t!("welcome-watch-help")) {
            playback.paused = false;
            orders.write(Order::Restart);
        }
        if way_in(ui, t!("welcome-open"), t!("welcome-open-help")) {
            orders.write(Order::AskPath(FileJob::Open));
        }
        ui.add_space(8.0);
        ui.note(t!("welcome-again"));
    });
    prompt.is_welcoming &= !is_closed;
}

/// A large button above its help. Returns whether it was clicked, which closes the dialog.
pub fn way_in(ui: &mut Ui, title: String, help: String) -> bool {
    ui.add_space(8.0);
    let button = egui::Button::new(RichText::new(title).size(16.0));
    let is_clicked = ui.add_sized([ui.available_width(), 34.0], button).clicked();
    if is_clicked {
        ui.close();
    }
    ui.weak(help);
    is_clicked
}

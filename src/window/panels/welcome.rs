//! The three ways in that the first start offers.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use crate::{
    data::files,
    text::t,
    window::{
        art::theme,
        state::{FileJob, FilePrompt, Order, Playback, sample::Sample},
        widgets::{Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    let show = show.run_if(|prompt: Res<FilePrompt>| prompt.is_welcoming);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Pass::Dialog));
}

fn show(
    screen: Res<Screen>,
    sample: Option<Res<Sample>>,
    (mut prompt, mut playback): (ResMut<FilePrompt>, ResMut<Playback>),
    mut orders: MessageWriter<Order>,
) {
    let home = sample.and(files::home().ok());
    let is_closed = super::dialog(&screen, "welcome", &mut |ui| {
        ui.set_width(420.0);
        ui.label(RichText::new(t!("welcome")).size(20.0).color(theme::GOLD));
        if way_in(ui, t!("welcome-watch"), t!("welcome-watch-help")) {
            playback.paused = false;
            orders.write(Order::Restart);
        }
        if way_in(ui, t!("welcome-open"), t!("welcome-open-help")) {
            orders.write(Order::AskPath(FileJob::Open));
        }
        if let Some(home) = &home
            && way_in(ui, t!("welcome-sample"), t!("welcome-sample-help"))
        {
            orders.write(Order::OpenSample(home.join("sample-game")));
        }
        ui.add_space(8.0);
        ui.note(t!("welcome-again"));
    });
    prompt.is_welcoming &= !is_closed;
}

/// A large button above its help. Returns whether it was clicked, which closes the dialog.
fn way_in(ui: &mut Ui, title: String, help: String) -> bool {
    ui.add_space(8.0);
    let button = egui::Button::new(RichText::new(title).size(16.0));
    let is_clicked = ui.add_sized([ui.available_width(), 34.0], button).clicked();
    if is_clicked {
        ui.close();
    }
    ui.weak(help);
    is_clicked
}

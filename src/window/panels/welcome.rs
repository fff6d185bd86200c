//! The three ways in that the first start offers.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText},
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
    let open_sample = files::home()
        .ok()
        .filter(|_| sample.is_some())
        .map(|home| Order::OpenSample(home.join("sample-game")));
    let ways = [
        (
            t!("welcome-watch"),
            t!("welcome-watch-help"),
            Some(Order::Restart),
        ),
        (
            t!("welcome-open"),
            t!("welcome-open-help"),
            Some(Order::AskPath(FileJob::Open)),
        ),
        (t!("welcome-sample"), t!("welcome-sample-help"), open_sample),
    ];
    let modal = egui::Modal::new("welcome".into()).show(screen.ctx(), |ui| {
        ui.set_width(420.0);
        ui.label(RichText::new(t!("welcome")).size(20.0).color(theme::GOLD));
        for (title, help, order) in ways.into_iter().filter(|(.., order)| order.is_some()) {
            ui.add_space(8.0);
            let button = egui::Button::new(RichText::new(title).size(16.0));
            if ui.add_sized([ui.available_width(), 34.0], button).clicked() {
                playback.paused &= order != Some(Order::Restart);
                orders.write_batch(order);
                ui.close();
            }
            ui.weak(help);
        }
        ui.add_space(8.0);
        ui.note(t!("welcome-again"));
    });
    prompt.is_welcoming &= !modal.should_close();
}

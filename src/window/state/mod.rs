//! What the window holds, and the orders that change it. None of this needs a renderer.

pub mod catalogues;
pub mod editing;
pub mod examples;
pub mod file_jobs;
pub mod file_prompt;
pub mod game_file;
pub mod history;
pub mod idle;
pub mod lab_options;
pub mod lineup;
pub mod memory;
pub mod my_box;
pub mod notices;
pub mod open_game;
pub mod opening;
pub mod orders;
pub mod picture;
pub mod playback;
pub mod sample;
pub mod saving;
pub mod scenarios;
pub mod scores;
pub mod session;
pub mod settings;
pub mod sharing;
mod shelf;
pub mod tab;
pub mod test_file;
pub mod under;
pub mod watcher;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub(crate) use self::{
    file_jobs::FileJob,
    file_prompt::FilePrompt,
    orders::{Order, Played},
    playback::{Playback, Playhead},
    session::Session,
    tab::Tab,
    under::AppExt,
};

pub(super) fn plugin(app: &mut App) {
    use WindowSystems::*;
    let sets = (Orders, Playhead, Cues, Position, Animate, Draw);
    app.configure_sets(Update, sets.chain())
        .init_resource::<file_prompt::FilePrompt>()
        .init_resource::<lab_options::LabOptions>()
        .init_resource::<memory::Memory>()
        .init_resource::<notices::Notices>()
        .init_resource::<opening::OpenFiles>()
        .init_resource::<settings::Preferences>()
        .init_resource::<shelf::Shelf>()
        .init_resource::<tab::Tab>()
        .add_plugins((
            file_jobs::plugin,
            game_file::plugin,
            memory::plugin,
            my_box::plugin,
            orders::plugin,
            playback::plugin,
            watcher::plugin,
        ));
}

/// What the window does in `Update`, in order.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WindowSystems {
    /// Carry out the user's orders.
    Orders,
    /// Work out which moment of the fight to show.
    Playhead,
    /// New fighters get their appearance, and new events their cues.
    Cues,
    /// The ruleset's view says where each fighter stands.
    Position,
    /// Fighters are posed, and effects spawned.
    Animate,
    /// Sprites, tiles and the camera follow.
    Draw,
}

impl under::InSchedule for WindowSystems {
    fn schedule() -> impl ScheduleLabel {
        Update
    }
}

//! What the window holds, and the orders that change it. None of this needs a renderer.

pub mod catalogues;
pub mod editing;
pub mod examples;
pub mod file_jobs;
pub mod file_prompt;
pub mod history;
pub mod idle;
pub mod lab_options;
pub mod memory;
pub mod my_box;
pub mod notices;
pub mod opening;
pub mod orders;
pub mod picture;
pub mod playback;
pub mod sample;
pub mod saving;
pub mod session;
pub mod settings;
pub mod sharing;
pub mod tab;
pub mod test_file;
pub mod under;
pub mod watcher;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

use crate::sim::{FullRuleset, Sides, Spec};

pub(super) fn plugin(app: &mut App) {
    use WindowSystems::*;
    app.configure_sets(
        Update,
        (Orders, Playhead, Cues, Position, Animate, Draw).chain(),
    )
    .init_resource::<file_prompt::FilePrompt>()
    .init_resource::<lab_options::LabOptions>()
    .init_resource::<memory::Memory>()
    .init_resource::<notices::Notices>()
    .init_resource::<opening::OpenFiles>()
    .init_resource::<settings::Preferences>()
    .init_resource::<tab::Tab>()
    .add_plugins((
        file_jobs::plugin,
        my_box::plugin,
        orders::plugin,
        playback::plugin,
        watcher::plugin,
    ));
}

pub(super) fn ruleset_plugin<V: StateView>(app: &mut App) {
    app.add_plugins((
        orders::ruleset_plugin::<V>,
        my_box::ruleset_plugin::<V>,
        memory::ruleset_plugin::<V>,
        watcher::ruleset_plugin::<V>,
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

/// How a ruleset's fights are opened and edited in the window.
pub trait StateView: FullRuleset {
    /// A seed on which the opening pairing is a good fight.
    const OPENING_SEED: u64;
    /// For each side, a fighter's keys that stay when another is picked in its place.
    const LASTING_KEYS: Sides<&[&str]>;
    /// Keys that any member gives for its whole team.
    const TEAM_KEYS: &[&str] = &[];
    /// Keys that move the balance, for the lab's forms to start with.
    const SUGGESTED_KEYS: &[&str];
    /// A condition on the columns of its list of creatures, as an example.
    const CONDITION: &str = "bst>=500";
    /// Whether a paused fight plays on when a person acts.
    const ACTS_RESUME: bool = true;

    /// Whether the game fills the Rank tab itself.
    const HAS_OWN_RANK: bool = false;

    /// A fighter string as it must be written when the sides are swapped.
    fn for_other_side(spec: &Spec) -> Spec {
        spec.clone()
    }
}

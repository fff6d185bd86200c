//! Rests the window while nothing moves, so that a paused fight costs next to no CPU.

use std::time::Duration;

use bevy::{
    ecs::message::{MessageRegistry, ShouldUpdateMessages},
    prelude::*,
    window::WindowEvent,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{notices::Notices, playback::Playback};

pub fn plugin(app: &mut App) {
    let between_input_and_pass = drop_repeated_modifiers
        .after(EguiPreUpdateSet::ProcessInput)
        .before(EguiPreUpdateSet::BeginPass);
    app.init_resource::<Awake>()
        .add_systems(PreUpdate, between_input_and_pass)
        .add_systems(Last, (rest_when_still, age_messages));
}

/// An input takes a few frames to reach the screen: panel, order, layout, camera.
const SETTLING_FRAMES: u32 = 5;
const SHORT_REST: Duration = Duration::from_millis(150);
const LONGEST_REST: Duration = Duration::from_secs(60);

/// What keeps the window from resting: frames yet to draw, or work in the background.
#[derive(Resource)]
pub struct Awake {
    frames: u32,
    is_waiting: bool,
}

impl Default for Awake {
    fn default() -> Self {
        Self {
            frames: SETTLING_FRAMES,
            is_waiting: false,
        }
    }
}

impl Awake {
    pub fn keep_drawing(&mut self) {
        self.frames = SETTLING_FRAMES;
    }

    /// Asks for another frame soon, to show how some work is getting on.
    pub fn check_back(&mut self) {
        self.is_waiting = true;
    }
}

/// `bevy_egui` reports the modifier keys every frame, and egui asks for a frame after any event.
fn drop_repeated_modifiers(mut inputs: Query<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(|event| match *event {
            egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
            _ => true,
        });
    }
}

/// Bevy keeps messages until a fixed tick has seen them. In a pause there is none, so they would
/// pile up, and one old request for a frame would be answered for ever.
fn age_messages(mut registry: ResMut<MessageRegistry>) {
    registry.should_update = ShouldUpdateMessages::Always;
}

fn rest_when_still(
    mut inputs: MessageReader<WindowEvent>,
    mut awake: ResMut<Awake>,
    mut settings: ResMut<WinitSettings>,
    playback: Res<Playback>,
    (notices, mut was_waiting): (Res<Notices>, Local<bool>),
) {
    // Raw mouse motion comes from anywhere on the desktop.
    let inputs = inputs
        .read()
        .filter(|input| !matches!(input, WindowEvent::MouseMotion(_)));
    let is_waiting = std::mem::take(&mut awake.is_waiting);
    let work_has_ended = std::mem::replace(&mut *was_waiting, is_waiting) && !is_waiting;
    if inputs.count() > 0 || playback.is_moving() || notices.is_changed() || work_has_ended {
        awake.keep_drawing();
    }
    awake.frames = awake.frames.saturating_sub(1);
    let mode = if awake.frames > 0 {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(if is_waiting { SHORT_REST } else { LONGEST_REST })
    };
    (settings.focused_mode, settings.unfocused_mode) = (mode, mode);
}

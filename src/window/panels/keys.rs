//! Keyboard shortcuts. They are off while a field has the keyboard, or a dialog is open.

use bevy::{input::keyboard, prelude::*};
use bevy_egui::{
    EguiInputSet, EguiPreUpdateSet, EguiPrimaryContextPass,
    egui::{Event, Grid, Key, Modifiers, Ui},
    input::ModifierKeysState,
};

use super::{Overlay, inspector::Inspector, player};
use crate::{
    data::Games,
    sim::{FightClock, Millis},
    text::t,
    window::{
        state::{
            FileJob, FilePrompt, Order, Playback, Playhead, Tab, game_file::IfChanged,
            history::Direction,
        },
        widgets::{Pass, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    let listen = listen.run_if(resource_equals(Tab::ARENA));
    let systems = (listen, listen_with_control);
    app.add_systems(
        PreUpdate,
        keep_brief_modifiers
            .after(EguiInputSet::InitReading)
            .before(EguiInputSet::FocusContext)
            .in_set(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(EguiPrimaryContextPass, systems.in_set(Pass::Keys));
}

fn listen(
    screen: Res<Screen>,
    clock: Res<FightClock>,
    playhead: Res<Playhead>,
    mut orders: MessageWriter<Order>,
    mut playback: ResMut<Playback>,
    (mut overlay, mut inspector): (ResMut<Overlay>, ResMut<Inspector>),
    prompt: Res<FilePrompt>,
) {
    if !are_on(&screen, &prompt) {
        return;
    }
    let consume = |&key: &Key| screen.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let pressed = |keys: &[Key]| keys.iter().any(consume);
    let tick_on = player::tick_on(*clock, *playhead);
    let tick_back = player::tick_back(*clock, *playhead);
    for (keys, order) in [
        (&[Key::Space][..], Order::PlayOrPause),
        (&[Key::ArrowRight, Key::Period], tick_on),
        (&[Key::ArrowLeft, Key::Comma], tick_back),
        (&[Key::Home], Order::Seek(Millis::ZERO)),
        (&[Key::End], Order::Seek(Millis::NEVER)),
        (&[Key::R], Order::Restart),
        (&[Key::N], Order::NewSeed),
        (&[Key::X], Order::SwapSides),
    ] {
        orders.write_batch(pressed(keys).then_some(order));
    }
    let faster = pressed(&[Key::Plus, Key::Equals, Key::ArrowUp]);
    playback.shift_speed(isize::from(faster) - isize::from(pressed(&[Key::Minus, Key::ArrowDown])));
    overlay.0 ^= pressed(&[Key::O]);
    inspector.is_open ^= pressed(&[Key::I]);
}

/// Whether shortcuts apply: no field has the keyboard, and no dialog is open.
fn are_on(screen: &Screen, prompt: &FilePrompt) -> bool {
    !screen.ctx().egui_wants_keyboard_input() && !prompt.is_open()
}

/// Whether `key` went down in this frame, even in a field or a dialog.
pub fn is_pressed(ui: &Ui, key: Key) -> bool {
    ui.input(|input| input.key_pressed(key))
}

/// `bevy_egui` loses a modifier that goes down and up within one frame, and a quick Ctrl+Z would type a z.
fn keep_brief_modifiers(
    keys: Res<ButtonInput<keyboard::Key>>,
    mut modifiers: ResMut<ModifierKeysState>,
) {
    let counts = |key: keyboard::Key| keys.pressed(key.clone()) || keys.just_released(key);
    (modifiers.ctrl, modifiers.shift, modifiers.win) = (
        counts(keyboard::Key::Control),
        counts(keyboard::Key::Shift),
        counts(keyboard::Key::Super) || counts(keyboard::Key::Meta),
    );
}

fn listen_with_control(
    screen: Res<Screen>,
    games: Res<Games>,
    mut prompt: ResMut<FilePrompt>,
    (mut orders, mut exit): (MessageWriter<Order>, MessageWriter<AppExit>),
    // Save or Quit, and the frames that it still waits for.
    mut waiting: Local<Option<(Key, u8)>>,
) {
    match waiting.take() {
        Some((Key::S, 0)) => _ = orders.write(Order::Save(IfChanged::Ask)),
        Some((_, 0)) => _ = exit.write(AppExit::Success),
        later => *waiting = later.map(|(key, frames)| (key, frames - 1)),
    }
    if waiting.is_some() {
        screen.ctx().request_repaint();
    }
    let modifiers = screen.input(|input| input.modifiers);
    if !modifiers.command || modifiers.alt || prompt.is_open() {
        return;
    }
    let (has_shift, is_typing) = (modifiers.shift, screen.ctx().text_edit_focused());
    let struck = |event: &Event| match *event {
        Event::Key {
            key, pressed: true, ..
        } => Some(key),
        _ => None,
    };
    for key in screen.input(|input| Vec::from_iter(input.events.iter().filter_map(struck))) {
        match key {
            Key::S | Key::Q if !has_shift => {
                // What is being typed is part of the work, so its field is given the time to hand it in.
                let enter = Event::Key {
                    key: Key::Enter,
                    physical_key: None,
                    pressed: true,
                    repeat: false,
                    modifiers: Modifiers::NONE,
                };
                screen.input_mut(|input| input.events.extend(is_typing.then_some(enter)));
                waiting.get_or_insert((key, 3));
            }
            _ if is_typing => {}
            Key::S => prompt.ask(FileJob::SaveGameAs),
            Key::N => FileJob::new_game(&games)
                .into_iter()
                .for_each(|job| prompt.ask(job)),
            Key::O => prompt.ask(FileJob::Open),
            Key::L => _ = orders.write(Order::CopyCommand),

            Key::Z if !has_shift => _ = orders.write(Order::History(Direction::Undo)),
            Key::Z | Key::Y => _ = orders.write(Order::History(Direction::Redo)),
            _ => {}
        }
    }
}

/// Whether a view's own key went down. Holding it does not repeat it.
pub fn is_struck(screen: &Screen, prompt: &FilePrompt, wanted: Key) -> bool {
    let is_it = |event: &Event| matches!(*event, Event::Key { key, physical_key, pressed: true, repeat: false, modifiers } if modifiers.is_none() && (key == wanted || physical_key == Some(wanted)));
    are_on(screen, prompt) && screen.input(|input| input.events.iter().any(is_it))
}

pub fn list(ui: &mut Ui) {
    Grid::new("keys").spacing([18.0, 4.0]).show(ui, |ui| {
        for (keys, action) in [
            (t!("key-space"), t!("play-or-pause")),
            (t!("key-arrows"), t!("one-tick")),
            (t!("key-ends"), t!("start-or-end")),
            ("+ / -".into(), t!("faster-or-slower")),
            ("R".into(), t!("restart")),
            ("N".into(), t!("new-seed")),
            ("X".into(), t!("swap-sides")),
            ("O".into(), t!("overlay")),
            ("F".into(), t!("camera-release")),
            ("I".into(), t!("inspector")),
            ("Ctrl+S".into(), t!("game-save")),
            ("Ctrl+Z".into(), t!("undo")),
            ("Ctrl+Y".into(), t!("redo")),
            ("Ctrl + / -".into(), t!("larger-or-smaller")),
        ] {
            ui.weak(keys);
            ui.label(action);
            ui.end_row();
        }
    });
}

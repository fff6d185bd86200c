//! The bottom panel: the transport's buttons, the timeline, and the log or the scoreboard.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui},
};

use super::{Overlay, Pinned, log, placing::Placing, scoreboard};
use crate::{
    sim::{AnySetup, EventLog, FightClock, Millis, Seed, constants::Kind},
    text::{self, t},
    window::{
        scene,
        state::{
            Order, Playback, Playhead, Session, Tab,
            playback::{Prediction, SPEEDS},
            scores::Scores,
        },
        widgets::{self, ArenaScreen, Pass, Screen, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    let systems = (
        show.run_if(|tab: Res<Tab>, placing: Res<Placing>| *tab == Tab::ARENA && !placing.is_on)
            .in_set(Pass::Bottom),
        show_over_arena
            .run_if(resource_equals(Tab::DESIGN))
            .in_set(Pass::Hud),
    );
    app.add_systems(EguiPrimaryContextPass, systems);
}

/// The fight in the arena: its past, its present and its future.
#[derive(SystemParam)]
pub struct ShownFight<'w> {
    pub session: Res<'w, Session>,
    pub setup: Res<'w, AnySetup>,
    pub log: Res<'w, EventLog>,
    pub prediction: Res<'w, Prediction>,
    pub clock: Res<'w, FightClock>,
    pub playhead: Res<'w, Playhead>,
    pub pinned: Res<'w, Pinned>,
}

pub fn tick_on(clock: FightClock, playhead: Playhead) -> Order {
    let next = (playhead.time() + Millis(1)).in_ticks_of(clock.tick);
    Order::Seek(clock.last_tick().map_or(Millis::ZERO, |_| next))
}

pub fn tick_back(clock: FightClock, playhead: Playhead) -> Order {
    Order::Seek(playhead.time().min(clock.now).in_ticks_of(clock.tick) - clock.tick)
}

/// What is listed under the timeline of a fight between armies.
#[derive(Clone, Copy, Default, PartialEq)]
enum Listing {
    #[default]
    Kinds,
    Units,
    Log,
}

fn show(
    mut screen: ResMut<Screen>,
    (mut orders, mut commands): (MessageWriter<Order>, Commands),
    (mut playback, mut overlay): (ResMut<Playback>, ResMut<Overlay>),
    (mut listing, mut listed, mut scores): (Local<Listing>, Local<log::Listed>, Local<Scores>),
    (fight, fighters): (ShownFight, scoreboard::Fighters),
) {
    let (room, is_crowded) = (
        screen.available_height(),
        scene::crowd_size(&fight.setup) > 2,
    );
    let height = (room * if is_crowded { 0.36 } else { 0.32 }).clamp(212.0, 300.0);
    let panel = egui::Panel::bottom(egui::Id::new(("player", is_crowded, room as u32)))
        .frame(super::edge_frame())
        .resizable(true)
        .default_size(height)
        .size_range(212.0..=0.7 * room);
    if fight.setup.is_changed() {
        (*scores, listed.is_stale) = (default(), true);
    }
    let shows_log = !is_crowded || *listing == Listing::Log;
    panel.show(&mut screen, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            orders.write_batch(transport(ui, &mut playback, *fight.clock, *fight.playhead));
            orders.write_batch(ui.right_to_left(|ui| seed(ui, fight.setup.seed)));
        });
        orders.write_batch((fight.session.view.timeline)(ui, &fight).map(Order::Seek));
        ui.horizontal(|ui| {
            let length = fight.setup.length(fight.prediction.log.outcome.duration);
            let now = text::seconds(fight.playhead.time().min(length));
            let time = t!("time-of", now, length = text::seconds(length));
            ui.label(RichText::new(time).monospace());
            let last_input = fight.setup.inputs.last();
            let has_script = fight.session.replay_name.is_some()
                || last_input.is_some_and(|input| input.time > fight.clock.now);
            if has_script && ui.action(t!("take-over"), t!("take-over-help")) {
                orders.write(Order::TakeOver);
            }
            ui.right_to_left(|ui| {
                if fight.session.view.has_overlay {
                    ui.checkbox(&mut overlay.0, t!("overlay"))
                        .on_hover_text(widgets::with_key(t!("overlay-help"), "O"));
                }
                if is_crowded {
                    ui.spacing_mut().item_spacing.x = 1.0;
                    for (choice, label) in [
                        (Listing::Log, t!("listing-log")),
                        (Listing::Units, t!("listing-units")),
                        (Listing::Kinds, t!("listing-kinds")),
                    ] {
                        ui.selectable_value(&mut *listing, choice, RichText::new(label).small());
                    }
                }
                if shows_log {
                    ui.checkbox(&mut listed.with_minor_events, t!("log-minor"))
                        .on_hover_text(t!("log-minor-help"));
                }
            });
        });
        if shows_log {
            orders.write_batch(log::show(ui, &fight, &mut listed).map(Order::Seek));
            return;
        }
        scores.catch_up(&fight.log, fight.session.view.feat);
        if let Some(who) =
            scoreboard::show(ui, *listing == Listing::Kinds, &scores, &fighters, &fight)
        {
            commands.queue(move |world: &mut World| world.resource_mut::<Pinned>().pick(Some(who)));
        }
    });
}

/// The transport alone, for a tab that has no room for the whole player.
fn show_over_arena(
    arena: ArenaScreen,
    mut orders: MessageWriter<Order>,
    mut playback: ResMut<Playback>,
    fight: ShownFight,
) {
    orders.write_batch(arena.toolbar(egui::Align2::LEFT_TOP, |ui| {
        ui.set_max_width(230.0);
        transport(ui, &mut playback, *fight.clock, *fight.playhead)
    }));
}

fn transport(
    ui: &mut Ui,
    playback: &mut Playback,
    clock: FightClock,
    playhead: Playhead,
) -> Option<Order> {
    let (back, on) = (tick_back(clock, playhead), tick_on(clock, playhead));
    let play = if playback.is_moving() { "⏸" } else { "▶" };
    let buttons = [
        ("⏮", t!("restart"), "R".to_owned(), Order::Restart),
        ("⏴", t!("tick-back"), t!("key-left"), back),
        (
            play,
            t!("play-or-pause"),
            t!("key-space"),
            Order::PlayOrPause,
        ),
        ("⏵", t!("tick-on"), t!("key-right"), on),
    ];
    let mut chosen = None;
    for (icon, action, key, order) in buttons {
        let button = match order {
            Order::PlayOrPause => egui::Button::new(icon)
                .selected(true)
                .min_size(egui::vec2(44.0, 0.0)),
            _ => egui::Button::new(icon).min_size(egui::vec2(28.0, 0.0)),
        };
        let help = widgets::with_key(action, key);
        if ui.add(button).on_hover_text(help).clicked() {
            chosen = Some(order);
        }
    }
    ui.add_space(4.0);
    speed(ui, playback);
    chosen
}

/// A row of speeds where there is room for one, and else a menu of them.
fn speed(ui: &mut Ui, playback: &mut Playback) {
    const ROW_NEEDS: f32 = 440.0;
    let label = |speed: f32| t!("speed", speed);
    let shown = label(playback.speed);
    let mut choices = |ui: &mut Ui| {
        for speed in SPEEDS {
            ui.selectable_value(&mut playback.speed, speed, label(speed));
        }
    };
    let response = if ui.available_width() >= ROW_NEEDS {
        let row = ui.scope(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 5.0;
            choices(ui);
        });
        row.response
    } else {
        let menu = egui::ComboBox::from_id_salt("speed").width(64.0);
        menu.selected_text(shown).show_ui(ui, choices).response
    };
    response.on_hover_text(widgets::with_key(t!("faster-or-slower"), "+ / -"));
}

/// Laid out from the right. A run of a batch also has its number, to change.
fn seed(ui: &mut Ui, Seed { seed, run }: Seed) -> Option<Order> {
    let (label, width) = match run {
        Some(_) => (t!("new-seed-short"), 30.0),
        None => (t!("new-seed"), 56.0),
    };
    let wants_new = ui.action(label, widgets::with_key(t!("new-seed-help"), "N"));
    let other_run = run.and_then(|run| {
        let typed = widgets::number(ui, run as f64, &Kind::Whole(0..=u32::MAX), 0.05, "");
        ui.weak(t!("run")).on_hover_text(t!("run-help"));
        typed
    });
    let (field, typed) = widgets::entry(ui, "seed", &seed.to_string(), "", width);
    field.on_hover_text(t!("seed-help"));
    ui.one_line(RichText::new(t!("seed")).weak());
    typed
        .map(Order::Seed)
        .or(other_run.map(Order::Run))
        .or(wants_new.then_some(Order::NewSeed))
}

//! The management round by hand: the fight waits, a drag moves a doll, and a click turns it.

use std::time::Duration;

use super::board::{CELL, Planned, centre_of};
use crate::{
    games::chain::{Act, Cell, Chain, Life, Phase, Post, Round},
    window::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    let is_due = || {
        arena::under::<Chain>
            .and_then(|round: Res<Round>| round.phase == Phase::Management)
            .and_then(not(resource_exists::<Outcome>))
    };
    let has_begun = |new: Query<(), Added<Life>>| !new.is_empty();
    app.init_resource::<Held>();
    let after_tick = |clock: Res<FightClock>| clock.now + clock.tick;
    let wait_after_tick = after_tick.pipe(wait).run_if(is_due());
    app.add_systems(FightSchedule, wait_after_tick.in_set(FightSystems::Observe));
    let now = |clock: Res<FightClock>| clock.now;
    let wait_at_start = now.pipe(wait).run_if(has_begun).run_if(is_due());
    app.add_systems(Update, wait_at_start.in_set(WindowSystems::Cues));
    let is_paused = |playback: Res<Playback>| playback.paused;
    let manage = (handle_dolls, prompt).run_if(is_due()).run_if(is_paused);
    app.add_systems(EguiPrimaryContextPass, manage.in_set(Pass::Hud));
}

/// The doll that is being dragged, and where it is.
#[derive(Resource, Default)]
pub struct Held(pub Option<(FighterId, Vec2)>);

/// Pauses before a person's management round, which is at `next_tick`, unless a replay has it on record.
fn wait(
    In(next_tick): In<Millis>,
    controls: Query<&Control>,
    setup: Res<Setup<Chain>>,
    mut clock: ResMut<FightClock>,
    mut playback: ResMut<Playback>,
) {
    let is_recorded = setup
        .inputs
        .last()
        .is_some_and(|input| input.time >= next_tick);
    if !is_recorded
        && !playback.paused
        && controls.iter().any(|&control| control == Control::Manual)
    {
        playback.paused = true;
        clock.overstep = Duration::ZERO;
    }
}

fn handle_dolls(
    arena: ArenaScreen,
    dolls: Query<(&FighterId, &Life, &Planned)>,
    mut held: ResMut<Held>,
    mut played: MessageWriter<Played<Chain>>,
) {
    let square = |cell: Cell| arena.square(centre_of(cell), CELL / TILE);
    held.0 = None;
    for (&FighterId { side, place: doll }, _, &Planned(post)) in
        dolls.iter().filter(|one| one.1.hp > 0.0)
    {
        let response = arena
            .ui()
            .interact(
                square(post.at),
                egui::Id::new(("doll", side, doll)),
                Sense::CLICK | Sense::DRAG,
            )
            .on_hover_cursor(egui::CursorIcon::Grab);
        let pointer = response
            .interact_pointer_pos()
            .map(|pointer| arena.world(pointer));
        let target = pointer.and_then(|at| {
            Cell::half_of(side)
                .find(|&cell| (centre_of(cell) - at).abs().max_element() <= CELL / 2.0)
        });
        if response.dragged() {
            held.0 = pointer.map(|at| (FighterId::new(side, doll), at));
        }
        let hovered = response.hovered().then_some(post.at);
        if let Some(cell) = if response.dragged() { target } else { hovered } {
            let (painter, stroke) = (arena.painter(), (2.0, theme::TEXT));
            painter.rect_stroke(square(cell), 4, stroke, StrokeKind::Inside);
        }
        let turned = |eighths| {
            let facing = post.facing.turned(eighths);
            Some(Post { facing, ..post })
        };
        let changed = match () {
            () if response.drag_stopped() => target.map(|at| Post { at, ..post }),
            () if response.clicked() => turned(1),
            () if response.secondary_clicked() => turned(7),
            () => None,
        };
        played.write_batch(changed.map(|post| Played(side, Act::Arrange { doll, post })));
    }
}

fn prompt(arena: ArenaScreen, mut orders: MessageWriter<Order>) {
    let area = egui::Area::new("management".into())
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(arena.rect().center_bottom() - vec2(0.0, 4.0));
    area.show(arena.ui().ctx(), |ui| {
        egui::Frame::popup(ui.style())
            .fill(theme::WELL)
            .show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.add(egui::Label::new(RichText::new(t!("chain-hint")).small()).extend());
                    let button = egui::Button::new(t!("chain-start")).selected(true);
                    if ui
                        .add(button.wrap_mode(egui::TextWrapMode::Extend))
                        .clicked()
                    {
                        orders.write(Order::PlayOrPause);
                    }
                })
            })
    });
}

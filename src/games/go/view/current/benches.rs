//! Where everyone stands: two on the field, and the rest on a bench along each wall.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind};

use crate::{
    games::go::{
        Energy,
        current::{BattleClock, Go, Trainers},
        view::{card::Shown, field},
    },
    sim::{FighterId, Health, Millis, Side},
    text::t,
    window::{
        art::theme,
        scene::{FightRef, FighterRef, Ground, TILE},
        state::AppExt,
        widgets::{self, ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Go>().add(Pass::Overlay, (gauges, seats, clock));
}

// In tiles.
const SEAT_SIZE: f32 = 1.36;
const SEAT_PITCH: f32 = 1.48;
const FROM_MIDDLE: f32 = 3.6;

pub fn seat(FighterId { side, place }: FighterId) -> Vec2 {
    let up = SEAT_PITCH * (1.0 - place as f32) + 0.2;
    Vec2::new([-FROM_MIDDLE, FROM_MIDDLE][side], up) * TILE
}

/// The frame around a seat, on the screen.
pub fn frame(arena: &ArenaScreen, who: FighterId) -> Rect {
    arena.square(seat(who) + Vec2::Y * 0.2 * TILE, SEAT_SIZE)
}

/// The field, with the benches in view if there is a team.
pub fn ground(fight: FightRef) -> Ground {
    let mut ground = field();
    if fight.fighters().count() > 2 {
        ground.in_view = Vec2::new(FROM_MIDDLE, SEAT_PITCH) + SEAT_SIZE / 2.0 + Vec2::new(0.1, 0.5);
    }
    ground
}

/// The member of a side that is on the field.
pub fn active<'a>(fight: FightRef<'a, 'a>, side: Side) -> Option<FighterRef<'a>> {
    let place = fight.resource::<Trainers>()[side].active;
    fight.fighter(FighterId::new(side, place))
}

pub fn is_benched(FighterRef { id, fight, .. }: FighterRef) -> bool {
    fight.resource::<Trainers>()[id.side].active != id.place
}

pub fn has_fainted(member: FighterRef) -> bool {
    member.get::<Health>().is_none_or(|one| one.has_fainted())
}

/// How long a side must still wait before it may switch.
pub fn until_switch(fight: FightRef, side: Side) -> Millis {
    let now = fight.resource::<BattleClock>().0;
    fight.resource::<Trainers>()[side].until_switch(now, fight.tuning::<Go>())
}

fn gauges(arena: ArenaScreen, fight: FightRef) {
    let on_field = fight.fighters().filter(|&one| !is_benched(one));
    for one in on_field.filter_map(Shown::of) {
        one.paint_gauges(&arena, &fight.tuning::<Go>().base);
    }
}

/// A frame for each member of a team, with the energy that it has kept, and above them the switch timer.
fn seats(arena: ArenaScreen, fight: FightRef) {
    let (painter, teams) = (arena.painter(), &fight.setup::<Go>().entrants);
    for one in fight.fighters().filter(|one| teams[one.id.side].len() > 1) {
        let (side, frame) = (one.id.side, frame(&arena, one.id));
        let colour = match has_fainted(one) {
            true => theme::WELL,
            false => theme::side(side).gamma_multiply(0.7),
        };
        painter.rect_stroke(frame, 5, (1.0, colour), StrokeKind::Inside);
        if is_benched(one)
            && !has_fainted(one)
            && let Some(Energy(energy)) = one.get()
        {
            let bar = frame.shrink(4.0).with_min_y(frame.bottom() - 8.0);
            let share = *energy as f32 / fight.tuning::<Go>().base.max_energy as f32;
            widgets::meter(&painter, bar, share, theme::GOLD);
        }
        let seconds = until_switch(fight, side).0.div_ceil(1000);
        if one.id.place == 0 && seconds > 0 {
            let at = [frame.left_top(), frame.right_top()][side];
            let anchor = [Align2::LEFT_BOTTOM, Align2::RIGHT_BOTTOM][side];
            widgets::plaque(&painter, at, anchor, t!("go-switch-in", seconds));
        }
    }
}

/// The time that is left on the battle's own clock.
fn clock(arena: ArenaScreen, fight: FightRef, clock: Res<BattleClock>) {
    let left = fight.tuning::<Go>().base.max_ms - clock.0;
    let seconds = left.0.div_ceil(1000);
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    arena.plaque(Align2::CENTER_TOP, t!("go-clock", time));
}

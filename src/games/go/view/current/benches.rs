//! Where everyone stands: two on the field, and the rest on a bench along each wall.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, StrokeKind};

use super::card::Teams;
use crate::{
    games::go::{
        current::{Go, Trainers},
        view::{field, spot},
    },
    sim::{FighterId, Millis, Side},
    text::t,
    window::{
        art::theme,
        scene::{Ground, Position, TILE},
        state::{AppExt, WindowSystems},
        widgets::{self, ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Go>()
        .add(WindowSystems::Position, position_fighters)
        .add(Pass::Overlay, (gauges, seats, clock));
}

// In tiles.
const SEAT_SIZE: f32 = 1.36;
const SEAT_PITCH: f32 = 1.48;
const FROM_MIDDLE: f32 = 3.6;

pub fn seat(FighterId { side, place }: FighterId) -> Vec2 {
    Vec2::new(
        [-FROM_MIDDLE, FROM_MIDDLE][side],
        SEAT_PITCH * (1.0 - place as f32) + 0.2,
    ) * TILE
}

/// The frame around a seat, on the screen.
pub fn frame(arena: &ArenaScreen, who: FighterId) -> Rect {
    arena.square(seat(who) + Vec2::Y * 0.2 * TILE, SEAT_SIZE)
}

fn position_fighters(
    mut ground: ResMut<Ground>,
    trainers: Res<Trainers>,
    mut fighters: Query<(&FighterId, &mut Position)>,
) {
    let mut wanted = field();
    if fighters.iter().len() > 2 {
        wanted.in_view = Vec2::new(
            FROM_MIDDLE + SEAT_SIZE / 2.0 + 0.1,
            SEAT_PITCH + SEAT_SIZE / 2.0 + 0.5,
        );
    }
    ground.set_if_neq(wanted);
    for (&who, mut position) in &mut fighters {
        let is_aside = trainers[who.side].active != who.place;
        *position = Position {
            at: if is_aside { seat(who) } else { spot(who.side) },
            is_aside,
            is_gone: false,
        };
    }
}

fn gauges(arena: ArenaScreen, teams: Teams) {
    for one in Side::BOTH.into_iter().filter_map(|side| teams.active(side)) {
        one.shown().paint_gauges(&arena, &teams.tuning.base);
    }
}

/// A frame for each member of a team, with the energy that it has kept, and above them the switch timer.
fn seats(arena: ArenaScreen, teams: Teams) {
    let painter = arena.painter();
    for one in teams
        .members
        .iter()
        .filter(|one| teams.setup.entrants[one.id.side].len() > 1)
    {
        let (side, frame) = (one.id.side, frame(&arena, *one.id));
        let colour = if one.health.has_fainted() {
            theme::WELL
        } else {
            theme::side(side).gamma_multiply(0.7)
        };
        painter.rect_stroke(frame, 5, (1.0, colour), StrokeKind::Inside);
        if teams.is_waiting(&one) {
            let (bar, share) = (
                frame.shrink(4.0).with_min_y(frame.bottom() - 8.0),
                one.shown().energy.0 as f32 / teams.tuning.base.max_energy as f32,
            );
            painter.rect_filled(bar, 1, theme::WELL);
            painter.rect_filled(
                bar.with_max_x(bar.left() + bar.width() * share.min(1.0)),
                1,
                theme::GOLD,
            );
        }
        if one.id.place == 0 && teams.until_switch(side) > Millis::ZERO {
            let words = t!(
                "go-switch-in",
                seconds = teams.until_switch(side).0.div_ceil(1000)
            );
            let (at, anchor) = [
                (frame.left_top(), Align2::LEFT_BOTTOM),
                (frame.right_top(), Align2::RIGHT_BOTTOM),
            ][side];
            widgets::plaque(&painter, at, anchor, words);
        }
    }
}

/// The time that is left on the battle's own clock.
fn clock(arena: ArenaScreen, teams: Teams) {
    let left = (teams.tuning.base.max_ms - teams.clock.0).0.div_ceil(1000);
    arena.plaque(
        Align2::CENTER_TOP,
        t!("go-clock", time = format!("{}:{:02}", left / 60, left % 60)),
    );
}

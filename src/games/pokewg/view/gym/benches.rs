//! The benches: a seat for each member beside the wall, with its cooldowns. A `manual` trainer
//! switches by clicking one, or by its key.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Painter, Rect, Sense, StrokeKind, vec2};

use super::card::Teams;
use crate::{
    games::pokewg::{
        gym::{Act, Gym, MOST_MEMBERS, Trainer, Tuning},
        pvp::Plan,
    },
    sim::{
        Cooldowns, Entrant, FightClock, FightSchedule, FightSystems, FighterId, Health, Millis,
        Outcome, Setup, Side, under,
    },
    text::t,
    window::{
        art::theme,
        panels::keys::is_struck,
        scene::{Ground, TILE},
        state::{AppExt, FilePrompt, Played, Tab, playback::pause_before_next_tick},
        widgets::{self, ArenaScreen, Pass, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(wait_for_replacement);
    app.under::<Gym>()
        .add(Pass::Keys, listen.run_if(resource_equals(Tab::ARENA)))
        .add(Pass::Overlay, (seats, hint).chain());
}

// In tiles.
const SEAT_SIZE: Vec2 = Vec2::new(1.24, 1.56);
const SEAT_PITCH: f32 = 1.64;
const BEYOND_FLOOR: f32 = 1.62;

/// A second `manual` trainer has the function keys.
const KEYS: [[Key; MOST_MEMBERS]; 2] = [
    [
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::Num4,
        Key::Num5,
        Key::Num6,
    ],
    [Key::F1, Key::F2, Key::F3, Key::F4, Key::F5, Key::F6],
];

pub fn seat(FighterId { side, place }: FighterId, tuning: &Tuning) -> Vec2 {
    let across = [-1.0, 1.0][side] * (tuning.duel.walking.arena_radius as f32 + BEYOND_FLOOR);
    let up = SEAT_PITCH * ((MOST_MEMBERS - 1) as f32 / 2.0 - place as f32) - 0.1;
    Vec2::new(across, up) * TILE
}

/// The duel's arena, with every seat in view.
pub fn ground(tuning: &Tuning) -> Ground {
    let mut ground = Ground::arena(tuning.duel.walking.arena_radius);
    let corner = seat(FighterId::new(Side::B, 0), tuning) / TILE + SEAT_SIZE / 2.0;
    ground.in_view = ground.in_view.max(corner + Vec2::new(0.1, 0.7));
    ground
}

/// Each side that a person plays, with its keys.
fn manual_sides(teams: &Teams) -> impl Iterator<Item = (Side, [Key; MOST_MEMBERS])> {
    Side::BOTH
        .into_iter()
        .filter(|&side| teams.trainer(side) == Trainer::Manual)
        .zip(KEYS)
}

/// Until when a person may name the replacement for a creature that has fainted.
fn open_choice(teams: &Teams) -> Option<Millis> {
    let absences = manual_sides(teams).filter_map(|(side, _)| teams.bench(side).absence);
    absences
        .filter(|absence| absence.next.is_none())
        .map(|absence| absence.until)
        .min()
}

/// A second is too short to choose in, so the fight pauses at its end, unless the choice is on record.
pub fn wait_for_replacement(app: &mut App) {
    let is_due = |teams: Teams, setup: Res<Setup<Gym>>, clock: Res<FightClock>| {
        let last_input = setup.inputs.last();
        let is_recorded = last_input.is_some_and(|input| input.time > clock.now);
        open_choice(&teams) == Some(clock.now + clock.tick) && !is_recorded
    };
    let pause = pause_before_next_tick.run_if(under::<Gym>.and_then(is_due));
    app.add_systems(FightSchedule, pause.in_set(FightSystems::Observe));
}

fn listen(mut commands: Commands, screen: Res<Screen>, prompt: Res<FilePrompt>, teams: Teams) {
    for (side, keys) in manual_sides(&teams) {
        let members = 0..teams.setup::<Gym>().entrants[side].members.len();
        for member in members.filter(|&member| is_struck(&screen, &prompt, keys[member])) {
            commands.write_message(Played::new(side, Act::Send(member)));
        }
    }
}

fn seats(
    mut commands: Commands,
    arena: ArenaScreen,
    teams: Teams,
    members: Query<(&FighterId, &Health, &Cooldowns)>,
) {
    let painter = arena.painter();
    for (&who, health, cooldowns) in members {
        let (side, member) = (who.side, who.place);
        let keys = manual_sides(&teams).find(|(own, _)| *own == side);
        let (bench, plan) = (teams.bench(side), teams.plan(who));
        let size = SEAT_SIZE * arena.tile();
        let centre = arena.point(seat(who, teams.tuning()) + Vec2::Y * 0.1 * TILE);
        let rect = Rect::from_center_size(centre, vec2(size.x, size.y));
        let sense = keys.map_or(Sense::hover(), |_| Sense::CLICK);
        let id = egui::Id::new(("seat", side, member));
        let response = arena.ui().interact(rect, id, sense);
        let stroke = match () {
            () if keys.is_some() && response.hovered() => (2.0, theme::TEXT),
            () if health.has_fainted() => (1.0, theme::WELL),
            () if bench.due_on_field() == member => (2.0, theme::side(side)),
            () => (1.0, theme::side(side).gamma_multiply(0.55)),
        };
        painter.rect_stroke(rect, 5, stroke, StrokeKind::Inside);
        if !health.has_fainted() {
            paint_cooldowns(&painter, rect, cooldowns, plan, teams.time_of(who));
        }
        if let Some((_, keys)) = keys {
            arena.seat_key(rect, side, keys[member]);
        }
        if response.clicked() {
            commands.write_message(Played::new(side, Act::Send(member)));
        }
        let name = teams.setup::<Gym>().entrants[side].member_name(member);
        response.on_hover_text(t!("gym-seat", name, hp = health.hp, max = health.max_hp));
    }
}

/// A small bar for each move along the foot of a seat, in its type's colour.
fn paint_cooldowns(painter: &Painter, seat: Rect, cooldowns: &Cooldowns, plan: &Plan, now: Millis) {
    let top = seat.bottom() - 4.0 - (0.11 * seat.height()).max(4.0);
    let strip = seat.shrink(4.0).with_min_y(top);
    let moves = &plan.attacks[..plan.basic_rank()];
    let width = strip.width() / moves.len() as f32;
    for attack in moves {
        let left = strip.left() + width * attack.place as f32;
        let cell = Rect::from_x_y_ranges(left..=left + (width - 1.0).max(1.0), strip.y_range());
        let wait = cooldowns.of_slot(attack.slot) - now;
        let to_go = wait.0 as f32 / attack.cooldown.0.max(1) as f32;
        let strength = if to_go > 0.0 { 0.55 } else { 1.0 };
        let colour = theme::of_type(attack.kind).gamma_multiply(strength);
        widgets::meter(painter, cell, 1.0 - to_go, colour);
    }
}

fn hint(arena: ArenaScreen, teams: Teams, outcome: Option<Res<Outcome>>) {
    let words = match (manual_sides(&teams).count(), open_choice(&teams)) {
        (0, _) => return,
        _ if outcome.is_some() => return,
        (_, Some(_)) => t!("gym-hint-replace"),
        (_, None) => t!("gym-hint-switch"),
    };
    arena.plaque(Align2::CENTER_TOP, words);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::{pokewg::gym::Benches, registry},
        sim::{FightClock, Ruleset, Side},
        window::{
            state::{Played, playback::SPEEDS},
            testing::TestWindow,
        },
    };

    #[test]
    fn the_fight_waits_for_a_replacement_at_every_speed() {
        for speed in SPEEDS.into_iter().filter(|&speed| speed >= 4.0) {
            let mut window = TestWindow::new(&registry().views, &registry().arena);
            window.0.add_plugins(wait_for_replacement);
            window.watch(
                Gym::NAME,
                ["magikarp:level=1,trainer=manual+onix+abra", "mewtwo"],
            );
            window.slow_frames().play_until_paused(speed);
            assert_eq!(window.get::<Benches>()[Side::A].active, 0, "{speed}");
            let now = window.get::<FightClock>().now;
            window.play(Played::new(Side::A, Act::Send(2))).at(now.0);
            let bench = &window.get::<Benches>()[Side::A];
            assert_eq!(bench.active, 2, "{speed}");
        }
    }
}

//! The benches: a seat for each member beside the wall, with its cooldowns. A `manual` trainer
//! switches by clicking one, or by its key.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Key, Painter, Rect, Sense, StrokeKind, vec2};

use super::card::Teams;
use crate::{
    games::pokewg::{
        gym::{Act, Gym, MOST_MEMBERS, Trainer, Tuning},
        pvp::Plan,
        view::pvp::card::{Duelist, DuelistItem},
    },
    sim::{
        Entrant, FightClock, FightSchedule, FightSystems, FighterId, Health, Millis, Outcome,
        Setup, Side, Tile, under,
    },
    text::t,
    window::{
        art::theme,
        panels::keys::is_struck,
        scene::{Ground, Position, TILE, centre_of},
        state::{AppExt, FilePrompt, Played, Tab, WindowSystems, playback::pause_before_next_tick},
        widgets::{self, ArenaScreen, Pass, Screen},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(wait_for_replacement);
    app.under::<Gym>()
        .add(WindowSystems::Position, position_fighters)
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

pub fn seat(
    FighterId {
        side,
        place: member,
    }: FighterId,
    tuning: &Tuning,
) -> Vec2 {
    let across = [-1.0, 1.0][side] * (tuning.duel.walking.arena_radius as f32 + BEYOND_FLOOR);
    Vec2::new(
        across,
        SEAT_PITCH * ((MOST_MEMBERS - 1) as f32 / 2.0 - member as f32) - 0.1,
    ) * TILE
}

fn position_fighters(
    mut ground: ResMut<Ground>,
    teams: Teams,
    mut fighters: Query<(&FighterId, &Tile, &Health, &mut Position)>,
) {
    let arena = Ground::arena(teams.tuning().duel.walking.arena_radius);
    let corner = seat(FighterId::new(Side::B, 0), teams.tuning()) / TILE
        + SEAT_SIZE / 2.0
        + Vec2::new(0.1, 0.7);
    ground.set_if_neq(Ground {
        in_view: arena.in_view.max(corner),
        ..arena
    });
    for (
        &FighterId {
            side,
            place: member,
        },
        &tile,
        health,
        mut position,
    ) in &mut fighters
    {
        // One that faints lies where it fell until the next comes.
        let bench = teams.bench(side);
        let is_out = bench.is_on_field(member) || (bench.active == member && health.has_fainted());
        *position = Position {
            at: if is_out {
                centre_of(tile)
            } else {
                seat(FighterId::new(side, member), teams.tuning())
            },
            is_aside: !is_out,
            is_gone: false,
        };
    }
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
        let is_recorded = setup
            .inputs
            .last()
            .is_some_and(|input| input.time > clock.now);
        open_choice(&teams) == Some(clock.now + clock.tick) && !is_recorded
    };
    let pause = pause_before_next_tick.run_if(under::<Gym>.and_then(is_due));
    app.add_systems(FightSchedule, pause.in_set(FightSystems::Observe));
}

fn listen(
    screen: Res<Screen>,
    prompt: Res<FilePrompt>,
    teams: Teams,
    setup: Res<Setup<Gym>>,
    mut played: MessageWriter<Played>,
) {
    for (side, keys) in manual_sides(&teams) {
        let members = 0..setup.entrants[side].members.len();
        let pressed = members.filter(|&member| is_struck(&screen, &prompt, keys[member]));
        played.write_batch(pressed.map(|member| Played::new(side, Act::Send(member))));
    }
}

fn seats(
    arena: ArenaScreen,
    teams: Teams,
    members: Query<Duelist>,
    setup: Res<Setup<Gym>>,
    mut played: MessageWriter<Played>,
) {
    let painter = arena.painter();
    for me in &members {
        let (who, side, member) = (*me.id, me.id.side, me.id.place);
        let keys = manual_sides(&teams)
            .find(|(own, _)| *own == side)
            .map(|(_, keys)| keys);
        let (bench, plan) = (teams.bench(side), teams.plan(who));
        let size = SEAT_SIZE * arena.tile();
        let centre = arena.point(seat(who, teams.tuning()) + Vec2::Y * 0.1 * TILE);
        let rect = Rect::from_center_size(centre, vec2(size.x, size.y));
        let sense = if keys.is_some() {
            Sense::CLICK
        } else {
            Sense::hover()
        };
        let id = egui::Id::new(("seat", side, member));
        let response = arena.ui().interact(rect, id, sense);
        let stroke = match () {
            () if keys.is_some() && response.hovered() => (2.0, theme::TEXT),
            () if me.health.has_fainted() => (1.0, theme::WELL),
            () if bench.due_on_field() == member => (2.0, theme::side(side)),
            () => (1.0, theme::side(side).gamma_multiply(0.55)),
        };
        painter.rect_stroke(rect, 5, stroke, StrokeKind::Inside);
        if !me.health.has_fainted() {
            paint_cooldowns(&painter, rect, &me, plan, teams.time_of(who));
        }
        if let Some(keys) = keys {
            let edge = [rect.right_center(), rect.left_center()][side];
            let anchor = [Align2::LEFT_CENTER, Align2::RIGHT_CENTER][side];
            let key = keys[member].symbol_or_name().to_owned();
            widgets::plaque(&painter, edge, anchor, key);
        }
        if response.clicked() {
            played.write(Played::new(side, Act::Send(member)));
        }
        let (name, &Health { hp, max_hp }) = (setup.entrants[side].member_name(member), me.health);
        response.on_hover_text(t!("gym-seat", name, hp, max = max_hp));
    }
}

/// A small bar for each move along the foot of a seat, in its type's colour.
fn paint_cooldowns(
    painter: &Painter,
    seat: egui::Rect,
    me: &DuelistItem,
    plan: &Plan,
    now: Millis,
) {
    let strip = seat
        .shrink(4.0)
        .with_min_y(seat.bottom() - 4.0 - (0.11 * seat.height()).max(4.0));
    let moves = &plan.attacks[..plan.basic_rank()];
    let width = strip.width() / moves.len() as f32;
    for attack in moves {
        let left = strip.left() + width * attack.place as f32;
        let cell =
            egui::Rect::from_x_y_ranges(left..=left + (width - 1.0).max(1.0), strip.y_range());
        let to_go =
            (me.cooldowns.of_slot(attack.slot) - now).0 as f32 / attack.cooldown.0.max(1) as f32;
        let colour =
            theme::of_type(attack.kind).gamma_multiply(if to_go > 0.0 { 0.55 } else { 1.0 });
        painter.rect_filled(cell, 1, theme::WELL);
        painter.rect_filled(
            cell.with_max_x(cell.right() - cell.width() * to_go.min(1.0)),
            1,
            colour,
        );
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

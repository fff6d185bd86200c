//! What is on the board: each doll's place, arrow and stacks, and the chain so far.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2, vec2};

use super::{card::stack_badges, management::Held, preview::Preview};
use crate::{
    games::chain::{
        Cell, Chain, Doll, Event, Facing, Life, Phase, Piece, Post, Round, Stacks, manager,
    },
    sim::{EventLog, FightClock, FighterId, Millis, Setup, Side, Tile},
    text::t,
    window::{
        art::theme,
        scene::{Appearance, FightRef, FighterRef, Position, TILE},
        state::{AppExt, Playhead, WindowSystems},
        widgets::{ArenaScreen, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Chain>()
        .add(WindowSystems::Cues, plan_posts)
        .add(Pass::Overlay, (chain, dolls).chain());
}

/// How long a fallen doll lies on the board.
const WAKE: Millis = Millis(1100);

/// A doll's post, with the changes that a person has made for the coming management round.
#[derive(Component, Clone, Copy)]
pub struct Planned(pub Post);

/// The side of a cell. It leaves room round a doll for its arrow, its name and its stacks.
pub const CELL: f32 = 2.0 * TILE;

pub fn centre_of(cell: Cell) -> Vec2 {
    let [column, row] = [cell.column(), cell.row()].map(f32::from);
    Vec2::new(column - 2.75, 1.25 - row) * CELL
}

/// Tries this tick's acts on copies of the dolls, to see where each will stand.
fn plan_posts(
    mut commands: Commands,
    dolls: Query<(Entity, &FighterId, &Doll, &Life, &Tile, &Facing)>,
    (setup, clock): (Res<Setup<Chain>>, Res<FightClock>),
) {
    let mut copies = Vec::from_iter(dolls.iter().map(|(.., &life, &tile, &facing)| {
        let at = Cell::nearest(tile);
        (life, Stacks::default(), Post { at, facing })
    }));
    let mut pieces = Vec::new();
    for ((_, id, doll, ..), (life, stacks, post)) in dolls.iter().zip(&mut copies) {
        pieces.push(Piece {
            side: id.side,
            place: id.place,
            doll,
            life,
            stacks,
            post,
        });
    }
    for (side, &act) in setup.acts_due(clock.now, clock.tick) {
        manager::arrange(&mut pieces, side, act);
    }
    for ((entity, ..), piece) in dolls.iter().zip(&pieces) {
        commands.entity(entity).insert(Planned(*piece.post));
    }
}

/// A doll is at its planned post, or under the pointer that drags it. A fallen one is soon taken off.
pub fn position(doll: FighterRef) -> Option<Position> {
    let (fight, FighterId { side, place }) = (doll.fight, doll.id);
    let fell = || {
        let (log, faint) = (fight.resource::<EventLog>(), Event::Faint { doll: place });
        log.iter()
            .rfind(|timed| timed.side == side && *timed.event.typed::<Event>() == faint)
    };
    let (now, stands) = (
        fight.resource::<Playhead>().time(),
        doll.get::<Life>()?.hp > 0.0,
    );
    let is_gone = !stands && fell().is_some_and(|fell| now - fell.time > WAKE);
    let at = match fight.resource::<Held>().doll {
        Some((held, at)) if held == doll.id => at,
        _ => centre_of(doll.get::<Planned>()?.0.at),
    };
    Some(Position {
        at,
        is_aside: is_gone,
        is_gone,
        faces: None,
    })
}

/// A line for each contact of this chain, the latest brightest, and a ring round the doll it has reached.
fn chain(arena: ArenaScreen, fight: FightRef, log: Res<EventLog>, round: Res<Round>) {
    let painter = arena.painter();
    let point = |side, doll| {
        let tile = *fight.fighter(FighterId::new(side, doll))?.get::<Tile>()?;
        Some(arena.point(centre_of(Cell::nearest(tile)) - Vec2::Y * TILE / 4.0))
    };
    let is_start = |event: &Event| matches!(event, Event::Activate { link: 1, .. } | Event::Clear);
    let start = log.iter().rposition(|timed| is_start(timed.event.typed()));
    let start = start.unwrap_or(0);
    let latest_first = || log[start..].iter().rev();
    let contacts = latest_first().filter_map(|timed| match timed.event.typed() {
        Event::Contact { doll, target } => {
            point(timed.side, *doll).zip(point(target.side, target.doll))
        }
        _ => None,
    });
    for (age, (from, to)) in contacts.enumerate().take(4) {
        let way = (to - from).normalized();
        let colour = theme::GOLD.gamma_multiply(0.45_f32.powi(age as i32));
        let gap = way * 0.6 * arena.tile();
        let ends = [from + gap, to - gap];
        painter.extend(egui::Shape::dotted_line(&ends, colour, 9.0, 2.4));
        if age == 0 {
            let radius = arena.tile() * vec2(0.55, 0.28);
            painter.add(egui::Shape::ellipse_stroke(to, radius, (2.5, colour)));
        }
    }
    let link = latest_first().find_map(|timed| match *timed.event.typed() {
        Event::Activate { link, .. } => Some(link),
        _ => None,
    });
    let side = log.get(start).map_or("", |first| first.side.letter());
    let number = round.number;
    let words = match link.filter(|_| round.phase != Phase::Management) {
        Some(link) => t!("chain-link", round = number, side, link),
        None => t!("chain-round", round = number, side = round.first.letter()),
    };
    arena.plaque(Align2::LEFT_TOP, words);
}

fn dolls(
    arena: ArenaScreen,
    preview: Res<Preview>,
    dolls: Query<(&FighterId, &Life, &Planned, &Stacks, &Appearance)>,
) {
    let (painter, mut has_leader) = (arena.painter(), [false; 2]);
    let standing = dolls
        .iter()
        .sort::<&FighterId>()
        .filter(|one| one.1.hp > 0.0);
    for (&who @ FighterId { side, .. }, _, Planned(post), &stacks, appearance) in standing {
        let (centre, [_, down]) = (arena.point(appearance.ground), post.facing.offset());
        if preview.post(who).is_none() {
            paint_arrow(&painter, centre, post.facing, arena.tile(), side);
        }
        let is_leader = !std::mem::replace(&mut has_leader[side], true);
        let star = if is_leader { "★ " } else { "" };
        let name = format!("{star}{}", appearance.portrait.name);
        let at = centre + vec2(0.0, 0.52 * arena.tile());
        let font = FontId::proportional(11.0);
        painter.text(at, Align2::CENTER_CENTER, name, font, theme::TEXT);
        // Above the doll, unless its arrow is there. Then in one row, which leaves its name clear.
        let (foot, width) = if down < 0 {
            (at + vec2(0.0, 24.0), f32::INFINITY)
        } else {
            (centre - vec2(0.0, 0.76 * arena.tile()), 2.0 * arena.tile())
        };
        badges::stack(&painter, foot, width, &stack_badges(stacks));
    }
}

pub fn paint_arrow(painter: &Painter, centre: Pos2, facing: Facing, tile: f32, side: Side) {
    let offset = egui::Vec2::from(facing.offset().map(f32::from));
    let way = offset.normalized() * 0.3 * tile;
    let tip = centre + offset * if offset.length() > 1.0 { 0.8 } else { 1.02 } * tile;
    let wing = way.rot90() * 0.7;
    let corners = vec![tip, tip - way + wing, tip - way - wing];
    let (fill, outline) = (theme::side(side), (1.5, theme::TEXT));
    painter.add(egui::Shape::convex_polygon(corners, fill, outline));
}

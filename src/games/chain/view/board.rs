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
        scene::{Appearance, Ground, Position, TILE},
        state::{AppExt, Playhead, WindowSystems},
        widgets::{ArenaScreen, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Chain>()
        .add(WindowSystems::Position, position_fighters)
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
    Vec2::new(
        f32::from(cell.column()) - 2.75,
        1.25 - f32::from(cell.row()),
    ) * CELL
}

type DollOnBoard = (
    Entity,
    &'static FighterId,
    &'static Doll,
    &'static Life,
    &'static Tile,
    &'static Facing,
);

fn position_fighters(
    mut commands: Commands,
    mut ground: ResMut<Ground>,
    dolls: Query<DollOnBoard>,
    mut stations: Query<&mut Position>,
    (setup, log): (Res<Setup<Chain>>, Res<EventLog>),
    (clock, playhead): (Res<FightClock>, Res<Playhead>),
    held: Res<Held>,
) {
    ground.set_if_neq(Ground {
        radius: 6,
        scenery: super::table::SCENERY,
        in_view: Vec2::new(6.2, 4.8),
        focus: Vec2::new(-0.5, -0.6),
        ..default()
    });
    let mut copies = Vec::from_iter(dolls.iter().map(|(_, id, doll, &life, &tile, &facing)| {
        (
            id.side,
            id.place,
            doll,
            life,
            Stacks::default(),
            Post {
                at: Cell::nearest(tile),
                facing,
            },
        )
    }));
    let mut pieces = Vec::from_iter(copies.iter_mut().map(
        |(side, place, doll, life, stacks, post)| Piece {
            side: *side,
            place: *place,
            doll,
            life,
            stacks,
            post,
        },
    ));
    setup
        .acts_due(clock.now, clock.tick)
        .for_each(|(side, &act)| manager::arrange(&mut pieces, side, act));
    for ((entity, ..), piece) in dolls.iter().zip(&pieces) {
        let fell = || {
            log.iter().rfind(|timed| {
                timed.side == piece.side
                    && *timed.event.typed::<Event>() == Event::Faint { doll: piece.place }
            })
        };
        let is_gone =
            !piece.stands() && fell().is_some_and(|fell| playhead.time() - fell.time > WAKE);
        let at = held
            .doll
            .filter(|(who, _)| *who == FighterId::new(piece.side, piece.place))
            .map_or(centre_of(piece.post.at), |(_, at)| at);
        if let Ok(mut position) = stations.get_mut(entity) {
            (position.at, position.is_aside, position.is_gone) = (at, is_gone, is_gone);
        }
        commands.entity(entity).insert(Planned(*piece.post));
    }
}

/// A line for each contact of this chain, the latest brightest, and a ring round the doll it has reached.
fn chain(
    arena: ArenaScreen,
    log: Res<EventLog>,
    round: Res<Round>,
    dolls: Query<(&FighterId, &Tile)>,
) {
    let painter = arena.painter();
    let point = |side, doll| {
        dolls
            .iter()
            .find(|one| *one.0 == FighterId::new(side, doll))
            .map(|one| arena.point(centre_of(Cell::nearest(*one.1)) - Vec2::Y * TILE / 4.0))
    };
    let start = log
        .iter()
        .rposition(|timed| {
            matches!(
                timed.event.typed(),
                Event::Activate { link: 1, .. } | Event::Clear
            )
        })
        .unwrap_or(0);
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
    let (number, side) = (
        round.number,
        log.get(start).map_or("", |first| first.side.letter()),
    );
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
    for (&who @ FighterId { side, .. }, _, Planned(post), &stacks, appearance) in dolls
        .iter()
        .sort::<&FighterId>()
        .filter(|one| one.1.hp > 0.0)
    {
        let (centre, [_, down]) = (arena.point(appearance.ground), post.facing.offset());
        if preview.post(who).is_none() {
            paint_arrow(&painter, centre, post.facing, arena.tile(), side);
        }
        let star = if std::mem::replace(&mut has_leader[side], true) {
            ""
        } else {
            "★ "
        };
        let (name, font) = (&appearance.portrait.name, FontId::proportional(11.0));
        let (at, name) = (
            centre + vec2(0.0, 0.52 * arena.tile()),
            format!("{star}{name}"),
        );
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
    let outline = (1.5, theme::TEXT);
    painter.add(egui::Shape::convex_polygon(
        corners,
        theme::side(side),
        outline,
    ));
}

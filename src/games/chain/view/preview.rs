//! What the coming round will be, shown on the board while a person arranges it.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, FontId, Painter, Pos2};

use super::board::{CELL, Planned, centre_of, paint_arrow};
use crate::{
    games::chain::{Cell, Event, Life, Post},
    sim::{FightLog, FighterId, Millis, Side, Sides, Timed},
    window::{art::theme, scene::TILE, widgets::ArenaScreen},
};

/// What the coming round will be. The resource is empty outside a management round.
#[derive(Resource, Clone, Default)]
pub struct Preview {
    /// Each doll that is moved or turned, by a person or by the manager.
    changed: Vec<(FighterId, Post)>,
    /// Each side's chain: from whom to whom it passes, in order.
    pub chains: Sides<Vec<[FighterId; 2]>>,
    /// What each side takes.
    pub damage: Sides<f64>,
}

impl Preview {
    /// The preview of the round whose management is at `now`.
    pub fn of(log: &FightLog<Event>, now: Millis) -> Self {
        let (mut preview, mut whose) = (Self::default(), Side::A);
        let coming = log.for_counting().skip_while(|timed| timed.time < now);
        for Timed { side, event, .. } in coming.take_while(|timed| timed.event != Event::Clear) {
            let own = |doll: &usize| FighterId::new(*side, *doll);
            match event {
                Event::Arrange { doll, to, .. } => preview.changed.push((own(doll), *to)),
                Event::Activate { link: 1, .. } => whose = *side,
                Event::Contact { doll, target } => {
                    preview.chains[whose]
                        .push([own(doll), FighterId::new(target.side, target.doll)]);
                }
                Event::Hit { cast, damage, .. } => preview.damage[cast.target.side] += damage,
                Event::Poison { damage, .. } => preview.damage[*side] += damage,
                _ => {}
            }
        }
        preview
    }

    /// Gives a doll its post in the round, unless the round itself changes it.
    pub fn start(&mut self, who: FighterId, post: Post) {
        if self.post(who).is_none() {
            self.changed.push((who, post));
        }
    }

    pub fn post(&self, who: FighterId) -> Option<Post> {
        let found = self.changed.iter().find(|(own, _)| *own == who);
        found.map(|(_, post)| *post)
    }
}

/// Each doll's arrow as it will be, with a ring where it will stand elsewhere, and both chains.
pub fn paint(
    arena: ArenaScreen,
    preview: Res<Preview>,
    dolls: Query<(&FighterId, &Life, &Planned)>,
) {
    let (painter, tile) = (arena.painter(), arena.tile());
    let point = |cell: Cell| arena.point(centre_of(cell));
    for (&who, _, Planned(shown)) in dolls.iter().filter(|(_, life, _)| life.hp > 0.0) {
        let Some(post) = preview.post(who) else {
            continue;
        };
        if post.at != shown.at {
            let (stroke, ends) = ((2.0, theme::side(who.side)), [shown.at, post.at].map(point));
            painter.circle_stroke(ends[1], 0.3 * CELL / TILE * tile, stroke);
            let faint = (1.0, theme::MUTED);
            painter.extend(egui::Shape::dashed_line(&ends, faint, 4.0, 4.0));
        }
        paint_arrow(&painter, point(post.at), post.facing, tile, who.side);
    }
    for side in Side::BOTH {
        let chain = &preview.chains[side];
        for (place, link) in chain.iter().enumerate() {
            // A chain that comes back to a doll goes the same way again.
            if !chain[..place].contains(link)
                && let [Some(from), Some(to)] = link.map(|who| preview.post(who))
            {
                paint_link(&painter, [from.at, to.at].map(point), place + 1, side, tile);
            }
        }
    }
}

/// The two chains, and the two ways between a pair, each have a lane of their own.
fn paint_link(painter: &Painter, [from, to]: [Pos2; 2], number: usize, side: Side, tile: f32) {
    let (way, colour) = ((to - from).normalized(), theme::side(side));
    let lane = way.rot90() * [0.14, 0.42][side] * tile;
    let [from, to] = [from + lane + way * 0.5 * tile, to + lane - way * 0.5 * tile];
    painter.line_segment([from, to], (2.0, colour));
    let at = from.lerp(to, [0.25, 0.45][side]);
    let font = FontId::proportional(10.5);
    painter.circle(at, 7.0, theme::WELL, (1.5, colour));
    painter.text(at, Align2::CENTER_CENTER, number, font, theme::TEXT);
}

//! The overlay: each creature's target, whether it sees it, and its way there. The tiles that a
//! clicked creature cannot see are shaded.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Shape, Stroke};

use crate::{
    games::pokewg::brawl::{Brawl, Plans, Stance},
    sim::{
        FighterId, Health, Seed, Target, Tile,
        map::{Crowd, Terrain},
    },
    text::t,
    window::{
        art::theme,
        panels::{Overlay, Pinned, map_painter::MapPainter},
        scene::{Appearance, FightRef, Ground, TILE, centre_of},
        state::AppExt,
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let paint = (shade_unseen, paint)
        .chain()
        .run_if(resource_equals(Overlay(true)));
    app.under::<Brawl>().add(Pass::Overlay, paint);
}

fn shade_unseen(arena: ArenaScreen, fight: FightRef, plans: Res<Plans>, ground: Res<Ground>) {
    let clicked = fight.resource::<Pinned>().clicked();
    let Some(&eye) = clicked.and_then(|who| fight.fighter(who)?.get()) else {
        return;
    };
    let (layout, painter) = (&plans.teams.field.layout, arena.painter());
    for tile in layout.tiles() {
        if layout.at(tile) != Terrain::Wall && !layout.is_clear(eye, tile) {
            let square = arena.square(centre_of(ground.upright(tile)), 1.0);
            painter.rect_filled(square, 0, theme::WELL.gamma_multiply(0.5));
        }
    }
}

fn paint(
    arena: ArenaScreen,
    (plans, ground, map_painter): (Res<Plans>, Res<Ground>, Res<MapPainter>),
    fighters: Query<(&FighterId, &Tile, &Health, &Stance, &Target, &Appearance)>,
) {
    let (Plans { derived, teams }, painter) = (&*plans, arena.painter());
    let (field, layout) = (&*teams.field, &*teams.field.layout);
    let standing = || {
        fighters.iter().filter(|(_, tile, health, ..)| {
            !health.has_fainted() && layout.at(**tile).is_walkable()
        })
    };
    let crowd = Crowd::of(standing().map(|(_, &tile, ..)| tile));
    for (&who, &tile, _, stance, &Target(target), appearance) in standing() {
        let target = fighters.get(target).ok();
        let Some((_, &goal, .., foe)) = target.filter(|one| layout.at(*one.1).is_walkable()) else {
            continue;
        };
        let colour = theme::side(who.side);
        // Each side keeps to its own side of a tile's centre, so that both show.
        let lane = Vec2::splat([-1.0, 1.0][who.side] * TILE / 12.0);
        let [from, to] = [appearance, foe].map(|one| arena.point(one.ground + lane));
        let inset = (to - from).normalized() * 0.35 * arena.tile();
        let [from, to] = [from + inset, to - inset];
        // A dark rim keeps it clear on any ground.
        let rim = Stroke::new(4.0, theme::WELL.gamma_multiply(0.7));
        for stroke in [rim, Stroke::new(2.0, colour)] {
            match field.sees(tile, goal) {
                true => _ = painter.line_segment([from, to], stroke),
                false => painter.extend(Shape::dashed_line(&[from, to], stroke, 5.0, 6.0)),
            }
        }
        let (back, side) = (inset * 0.45, inset.rot90() * 0.25);
        let head = vec![to, to - back + side, to - back - side];
        painter.add(Shape::convex_polygon(head, colour, (1.0, theme::WELL)));

        let reach = stance
            .spacing(&teams.kits[teams.number(who)], derived)
            .map_or(1, |spacing| spacing.keep);
        let any_throw = Seed::single(0).run_seed([0, 0]).dice().walk.throw();
        let way = field
            .walk_length(tile, goal)
            .and_then(|_| crowd.way_round(field, tile, goal, reach, any_throw));
        let radius = (0.07 * arena.tile()).max(2.0);
        for &step in way.iter().flatten() {
            let centre = arena.point(centre_of(ground.upright(step)) + lane);
            painter.circle(centre, radius, colour, (1.0, theme::WELL));
        }
    }
    if map_painter.brush.is_none() {
        arena.plaque(Align2::CENTER_BOTTOM, t!("brawl-overlay-key"));
    }
}

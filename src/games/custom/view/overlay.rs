//! The overlay: whom each unit has for its target, and how far the casts of a clicked unit reach.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Shape, Stroke};

use super::{card::value_now, styles::Styles};
use crate::{
    games::custom::tables::{At, On},
    sim::{Cooldowns, Target},
    text::t,
    window::{
        art::{Pose, theme},
        panels::{Overlay, Pinned},
        scene::{Appearance, FightRef, FighterRef},
        widgets::ArenaScreen,
    },
};

/// A range beyond this many tiles is beyond any ground, and is not drawn.
const LONGEST_RANGE: f64 = 200.0;

pub fn paint(arena: ArenaScreen, fight: FightRef, overlay: Res<Overlay>, pinned: Res<Pinned>) {
    if overlay.0 {
        fight
            .fighters()
            .for_each(|me| _ = point_at_target(&arena, me));
        pinned
            .clicked()
            .and_then(|who| ring_ranges(&arena, fight.fighter(who)?));
        arena.plaque(Align2::CENTER_BOTTOM, t!("custom-overlay-key"));
    }
}

fn point_at_target(arena: &ArenaScreen, me: FighterRef) -> Option<()> {
    let ends: [&Appearance; 2] = [me.get()?, me.fight.get(me.get::<Target>()?.0)?];
    if ends.iter().all(|one| one.pose != Pose::Fainted) {
        let ([from, to], colour) = (
            ends.map(|one| arena.point(one.ground)),
            theme::side(me.id.side),
        );
        let inset = (to - from).normalized() * 0.35 * arena.tile();
        let (painter, tip) = (arena.painter(), to - inset);
        painter.line_segment([from + inset, tip], (1.5, colour));
        let (back, aside) = (inset * 0.45, inset.rot90() * 0.25);
        painter.add(Shape::convex_polygon(
            vec![tip, tip - back + aside, tip - back - aside],
            colour,
            (1.0, theme::WELL),
        ));
    }
    Some(())
}

fn ring_ranges(arena: &ArenaScreen, me: FighterRef) -> Option<()> {
    let (styles, centre) = (
        me.fight.resource::<Styles>(),
        arena.point(me.get::<Appearance>()?.ground),
    );
    let abilities = me
        .get::<Cooldowns>()?
        .iter()
        .filter_map(|(name, _)| styles.game.abilities.called(name));
    for cast in abilities.filter(|one| one.on == On::Cast && one.at != At::User) {
        let ranges = [&cast.range, &cast.min_range].map(|range| value_now(me, range));
        for range in ranges
            .into_iter()
            .flatten()
            .filter(|&range| range > 0.0 && range < LONGEST_RANGE)
        {
            for stroke in [
                Stroke::new(3.5, theme::WELL.gamma_multiply(0.6)),
                Stroke::new(1.5, styles.ability(&cast.name).colour),
            ] {
                arena
                    .painter()
                    .circle_stroke(centre, range as f32 * arena.tile(), stroke);
            }
        }
    }
    Some(())
}

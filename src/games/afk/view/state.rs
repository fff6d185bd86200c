//! State that can be seen: a badge for each condition, stage and wind-up, a doll, and the gold.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, vec2};

use super::Components;
use crate::{
    data::{Type, Word},
    games::afk::{
        self, Afk, Condition, MoveList, Stat,
        state::{Body, PendingKind},
    },
    sim::{EventLog, Millis, body},
    text::{self, t},
    window::{
        art::{Portrait, Portraits, theme},
        scene::{Appearance, Position, TILE},
        state::{AppExt, Playhead},
        widgets::{ArenaScreen, Badge, Pass, badges},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Afk>()
        .add(Pass::Overlay, (over_creatures, purse));
}

pub fn icon(condition: Condition) -> (&'static str, Color32) {
    let (glyph, kind) = match condition {
        Condition::Burn => ("🔥", Type::Fire),
        Condition::Poison => ("☠", Type::Poison),
        Condition::Toxic => ("☣", Type::Poison),
        Condition::Paralysis => ("⚡", Type::Electric),
        Condition::Freeze => ("❄", Type::Ice),
        Condition::Sleep => ("Zz", Type::Flying),
        Condition::Confusion => ("❓", Type::Psychic),
        Condition::Trap => ("🔗", Type::Ground),
        Condition::Seed => ("🌱", Type::Grass),
        Condition::Flinch => ("❗", Type::Normal),
        Condition::Disable => ("🚫", Type::Normal),
        Condition::Reflect => ("⛨", Type::Steel),
        Condition::LightScreen => ("☀", Type::Electric),
        Condition::Mist => ("☁", Type::Ice),
        Condition::Focus => ("🎯", Type::Fighting),
        Condition::Rage => ("💢", Type::Fire),
        Condition::Recharge => ("🔋", Type::Normal),
    };
    let colour = theme::of_type(kind).lerp_to_gamma(Color32::WHITE, 0.3);
    (glyph, colour)
}

pub fn badges_of(me: &Body, move_list: &MoveList, now: Millis) -> Vec<Badge> {
    let timed = |glyph: &str, until: Millis| {
        if until == Millis::NEVER {
            glyph.to_owned()
        } else {
            format!("{glyph} {}", text::fixed((until - now).seconds(), 1))
        }
    };
    let mut badges = Vec::new();
    if me.health.has_fainted() {
        return badges;
    }
    for condition in me.conditions.held() {
        let ((glyph, colour), name) = (icon(condition), condition.name());
        let text = timed(glyph, me.conditions.timer(condition).span.until);
        let help = text::term("condition", &format!("{name}-help"));
        badges.push(Badge::new(text, help, colour).named(text::term("condition", name)));
    }
    if let Some(pending) = me.commitment.0 {
        let name = match pending.plan {
            PendingKind::Bide { stored } => format!("{} {stored}", move_list[pending.id].name),
            _ => move_list[pending.id].name.clone(),
        };
        let text = timed("⏳", pending.span.until);
        badges.push(Badge::new(text, t!("afk-busy-help"), theme::TEXT).named(name));
    }
    if me.doll.0 > 0 {
        let badge = Badge::new(format!("♟ {}", me.doll.0), t!("afk-doll-help"), theme::GOOD);
        badges.push(badge.named(t!("afk-doll")));
    }
    for (stat, stage) in Stat::ALL.iter().zip(me.stages.0) {
        let name = text::term("stage", stat.name());
        badges.extend(Badge::of_stage(name, stage.into(), t!("afk-stage-help")));
    }
    badges
}

fn over_creatures(
    arena: ArenaScreen,
    creatures: Query<(Components, &Appearance, &Position)>,
    move_list: Res<MoveList>,
    playhead: Res<Playhead>,
    mut portraits: ResMut<Portraits>,
) {
    let painter = arena.painter();
    for (me, appearance, position) in creatures.iter().filter(|(.., position)| !position.is_aside) {
        let me: Body = body::Body::load(me);
        if position.is_gone {
            let centre = arena.point(appearance.ground - Vec2::Y * TILE / 4.0);
            let radius = arena.tile() * vec2(0.34, 0.16);
            let shade = Color32::from_black_alpha(150);
            painter.add(egui::Shape::ellipse_filled(centre, radius, shade));
        }
        if me.doll.0 > 0 && !me.health.has_fainted() {
            let ahead = Vec2::new(if appearance.faces_left { -0.32 } else { 0.32 }, -0.08) * TILE;
            let rect = arena.square(appearance.ground + ahead, 0.75);
            let doll = Portrait::new("Substitute", 0, super::doll::DollModel);
            portraits.paint(&doll, arena.ui(), rect);
        }
        // Two neighbours' badges lean away from each other.
        let aside = if appearance.faces_left { 14.0 } else { -14.0 };
        let foot = arena.point(Appearance::crown(appearance.ground)) + vec2(aside, -7.0);
        let badges = badges_of(&me, &move_list, playhead.time());
        badges::stack(&painter, foot, 2.2 * arena.tile(), &badges);
    }
}

fn purse(arena: ArenaScreen, log: Res<EventLog>) {
    let events = log.for_counting();
    let gold = afk::gold(events.map(|timed| (timed.side, timed.event.typed())));
    arena.plaque(Align2::LEFT_TOP, t!("afk-gold", gold));
}

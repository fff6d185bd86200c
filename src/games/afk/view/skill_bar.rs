//! The skill bars: a button and a key for each move, with its cooldown and the global one sweeping.

use bevy::prelude::*;
use bevy_egui::egui::{
    self, Align2, Color32, FontId, Key, Painter, Rect, RichText, Sense, StrokeKind, vec2,
};

use super::{body, card::describe};
use crate::{
    data::Word,
    games::afk::{
        Act, Afk, Duelist, KnownMove, MoveList, Queue, Refusal, SLOTS, cast, state::Body,
    },
    sim::{Control, FightClock, FighterId, Millis, Outcome, Side, Sides},
    text::{self, t},
    window::{
        art::theme,
        panels::keys,
        scene::FightRef,
        state::{AppExt, FilePrompt, Played, Playhead, Tab},
        widgets::{self, ArenaScreen, Pass, Screen, tooltip},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Afk>()
        .add(Pass::Keys, listen.run_if(resource_equals(Tab::ARENA)))
        .add(Pass::Overlay, show);
}

const KEYS: Sides<[Key; SLOTS]> = [
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4],
    [Key::Num7, Key::Num8, Key::Num9, Key::Num0],
];
const BUTTON: egui::Vec2 = vec2(112.0, 44.0);

fn listen(screen: Res<Screen>, prompt: Res<FilePrompt>, mut played: MessageWriter<Played>) {
    for side in Side::BOTH {
        let struck = (0..SLOTS).filter(|&slot| keys::is_struck(&screen, &prompt, KEYS[side][slot]));
        played.write_batch(struck.map(|slot| Played::new(side, Act::Cast(slot))));
    }
}

/// Side A's bar is always there, and side B's once a person has that side.
fn show(mut commands: Commands, arena: ArenaScreen, fight: FightRef, move_list: Res<MoveList>) {
    let places = [0, fight.resource::<Queue>().present];
    let present = Side::each(|side| {
        let creature = fight.fighter(FighterId::new(side, places[side]))?;
        Some((body(creature)?, creature.get() == Some(&Control::Manual)))
    });
    let [Some(a), Some(b)] = present else { return };
    let (pair, is_manual, painter) = ([a.0, b.0], [a.1, b.1], arena.painter());
    let (clock, playhead) = (fight.resource::<FightClock>(), fight.resource::<Playhead>());
    let room = arena.rect().shrink(6.0);
    let bars = 1 + usize::from(is_manual[Side::B]);
    let width = BUTTON.x.min((room.width() - 12.0) / (bars * SLOTS) as f32);
    for &side in &Side::BOTH[..bars] {
        let (me, foe) = (&pair[side], &pair[side.other()]);
        let length = width * me.form.slots.iter().flatten().count() as f32;
        let left = if bars == 1 {
            room.center().x - length / 2.0
        } else {
            [room.left(), room.right() - length][side]
        };
        for (slot, &id) in me.form.slots.iter().flatten().enumerate() {
            let one = &move_list[id];
            let corner = egui::pos2(left + width * slot as f32, room.bottom() - BUTTON.y);
            let rect = Rect::from_min_size(corner, vec2(width - 3.0, BUTTON.y));
            let id = egui::Id::new(("skill", side, slot));
            let response = arena.ui().interact(rect, id, Sense::CLICK);
            let [mut own, mut other] = [*me, *foe];
            let own = Duelist::of(&mut own, side, 0);
            let other = Duelist::of(&mut other, side.other(), 0);
            let refusal = cast::refusal(&own, &other, slot, one, clock.now);
            let (skill, now) = ((side, me, slot, one), playhead.time());
            paint_button(arena.ui(), &painter, rect, skill, refusal, now);
            let response = tooltip(response, &mut |ui| describe(ui, one));
            if response.is_pointer_button_down_on()
                && arena.ui().input(|input| input.pointer.primary_pressed())
            {
                commands.write_message(Played::new(side, Act::Cast(slot)));
            }
        }
    }
    if !is_manual[Side::A] && !fight.contains_resource::<Outcome>() {
        let above = room.center_bottom() - vec2(0.0, BUTTON.y + 3.0);
        widgets::plaque(&painter, above, Align2::CENTER_BOTTOM, t!("afk-hint"));
    }
}

fn paint_button(
    ui: &egui::Ui,
    painter: &Painter,
    rect: Rect,
    (side, me, slot, one): (Side, &Body, usize, &KnownMove),
    refusal: Option<Refusal>,
    now: Millis,
) {
    let (colour, global) = (theme::of_type(one.kind), me.attack_clock);
    let share =
        |until: Millis, length: Millis| ((until - now).0 as f32 / length.0.max(1) as f32).min(1.0);
    let is_blocked = !matches!(refusal, None | Some(Refusal::Cooling | Refusal::Global));
    let strength = if is_blocked { 0.14 } else { 0.5 };
    painter.rect_filled(rect, 5, theme::WELL.lerp_to_gamma(colour, strength));
    let wait = share(global.next_think, global.next_think - global.since);
    sweep(painter, rect, wait, 90);
    sweep(painter, rect, share(me.cooldowns[slot], one.cooldown), 160);
    let rim = if me.memory.queued == Some(slot) {
        (2.0, theme::GOLD)
    } else if refusal.is_none() {
        (2.0, theme::TEXT)
    } else {
        (1.0, theme::side(side))
    };
    painter.rect_stroke(rect, 5, rim, StrokeKind::Inside);
    let (top, bottom) = rect
        .shrink2(vec2(5.0, 3.0))
        .split_top_bottom_at_fraction(0.5);
    let name = RichText::new(&one.name).color(Color32::WHITE);
    let size = if rect.width() < 90.0 { 11.0 } else { 13.0 };
    widgets::line(ui, top, name.size(size));
    let (key, font) = (KEYS[side][slot].symbol_or_name(), FontId::monospace(13.0));
    let at = bottom.left_center();
    let key = painter.text(at, Align2::LEFT_CENTER, key, font, theme::GOLD);
    let state = match refusal {
        Some(Refusal::Cooling) => text::mean_seconds((me.cooldowns[slot] - now).0.into()),
        Some(refusal) if is_blocked => text::term("afk-refusal", refusal.name()),
        _ => String::new(),
    };
    let room = bottom.with_min_x(key.right() + 5.0);
    widgets::line(ui, room, RichText::new(state).small());
}

/// Darkens the share of a clock face that is still to go.
fn sweep(painter: &Painter, rect: Rect, left: f32, darkness: u8) {
    const PIECES: u32 = 24;
    if left <= 0.0 {
        return;
    }
    let (mut fan, shade) = (egui::Mesh::default(), Color32::from_black_alpha(darkness));
    fan.colored_vertex(rect.center(), shade);
    for piece in 0..=PIECES {
        let angle = -std::f32::consts::TAU * (0.25 + left * piece as f32 / PIECES as f32);
        let rim = rect.center() + rect.size() * egui::Vec2::angled(angle);
        fan.colored_vertex(rim, shade);
    }
    (1..=PIECES).for_each(|piece| fan.add_triangle(0, piece, piece + 1));
    painter.with_clip_rect(rect.shrink(1.0)).add(fan);
}

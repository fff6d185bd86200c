//! What PokeAFK's events look like.

use bevy_egui::egui::Color32;

use super::state;
use crate::{
    data::{Category, Word},
    games::afk::{Event, Hit, Obstacle},
    sim::{AnyEvent, FighterId, Millis, Timed},
    text::{self, t},
    window::{
        art::theme,
        scene::{Cue, Delivery, Moment, Strike, Words},
    },
};

/// Between the hits of one move, in ms.
const VOLLEY: f32 = 130.0;
/// What follows from a blow waits for it to land.
const AFTER_BLOW: f32 = 300.0;

pub fn of(event: &Event, moment @ Moment { me, foe, .. }: Moment) -> Vec<Cue> {
    let is_hit = |timed: &&Timed<AnyEvent>| matches!(timed.event.typed(), Event::Hit(_));
    let volley = VOLLEY * moment.earlier_in_tick.iter().filter(is_hit).count() as f32;
    let later = |who, text, colour| Cue::say(who, text, colour, 0.8).after(AFTER_BLOW + volley);
    vec![match event {
        Event::Step { from, to, step_ms } => Cue::walk(me, [*from, *to], *step_ms, false),
        Event::Leap { from, to } => Cue::walk(me, [*from, *to], Millis(220), true),
        Event::Cast { name, kind, .. } => Cue::say(me, name, theme::of_type(*kind), 0.75),
        Event::Refuse { reason, .. } => {
            let words = text::term("afk-refusal", reason.name());
            Cue::say(me, words, theme::BAD, 0.8)
        }
        Event::Paralysed => Cue::say(me, t!("afk-float-paralysed"), theme::GOLD, 0.8),
        Event::Hit(hit) => Cue::strike(me, strike(hit, foe)).after(volley),
        Event::Fail { obstacle, .. } => match obstacle {
            Obstacle::Miss | Obstacle::Hidden => later(foe, t!("float-miss"), theme::GOOD),
            Obstacle::Immune => later(foe, t!("float-immune"), theme::TEXT),
            _ => later(me, t!("afk-float-fails"), theme::MUTED),
        },
        Event::Hurt { damage, .. } => Cue::say(me, format!("-{damage}"), theme::BAD, 0.8),
        Event::Heal { amount, .. } => later(me, format!("+{amount}"), theme::GOOD),
        Event::Gain { condition, .. } => {
            let name = text::term("condition", condition.name());
            later(me, name, state::icon(*condition).1)
        }
        Event::Coins { gold } => later(foe, t!("afk-float-gold", gold), theme::GOLD),
        Event::Faint { gold, .. } if *gold > 0 => {
            later(me, t!("afk-float-gold", gold), theme::GOLD)
        }
        _ => return Vec::new(),
    }]
}

fn strike(hit: &Hit, target: FighterId) -> Strike {
    let (damage, words) = match hit.damage {
        damage if hit.on_doll => (0, Words::new(damage, Color32::LIGHT_GRAY, 0.8)),
        damage if hit.is_crit() => (damage, Words::of_crit(damage)),
        damage => (damage, Words::of_hit(damage, hit.effect())),
    };
    let delivery = Delivery::Rush.or_shot(hit.category != Category::Physical);
    let size = if hit.is_crit() { 1.5 } else { 1.05 };
    Strike::new(target, delivery, theme::of_type(hit.kind), size).dealing(damage, words)
}

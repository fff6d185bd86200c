//! What PokeAFK's events look like.

use bevy_egui::egui::Color32;

use super::state;
use crate::{
    data::{Category, Word},
    games::afk::{Afk, Event, Hit, Obstacle},
    sim::FighterId,
    text::{self, t},
    window::{
        art::theme,
        scene::{Cue, CueAction, Delivery, Moment, Strike, Words, hit_words},
    },
};

/// Between the hits of one move, in ms.
const VOLLEY: f32 = 130.0;
/// What follows from a blow waits for it to land.
const AFTER_BLOW: f32 = 300.0;

pub fn of(moment: &Moment<Afk>) -> Vec<Cue> {
    let Moment { event, me, foe, .. } = *moment;
    let is_hit = |event: &&Event| matches!(event, Event::Hit(_));
    let volley = VOLLEY * moment.earlier_in_tick().filter(is_hit).count() as f32;
    let later = |who, text, colour| Cue::say(who, text, colour, 0.8).after(AFTER_BLOW + volley);
    vec![match event {
        Event::Step { from, to, step_ms } => {
            Cue::now(me, CueAction::walk(*from, *to, step_ms.0 as f32, false))
        }
        Event::Leap { from, to } => Cue::now(me, CueAction::walk(*from, *to, 220.0, true)),
        Event::Cast { name, kind, .. } => Cue::say(me, name, theme::of_type(*kind), 0.75),
        Event::Refuse { reason, .. } => {
            let words = text::term("afk-refusal", reason.name());
            Cue::say(me, words, theme::BAD, 0.8)
        }
        Event::Paralysed => Cue::say(me, t!("afk-float-paralysed"), theme::GOLD, 0.8),
        Event::Hit(hit) => Cue::now(me, CueAction::Strike(strike(hit, foe))).after(volley),
        Event::Fail { obstacle, .. } => match obstacle {
            Obstacle::Miss | Obstacle::Hidden => later(foe, t!("float-miss"), theme::GOOD),
            Obstacle::Immune => later(foe, t!("float-immune"), theme::TEXT),
            _ => later(me, t!("afk-float-fails"), theme::MUTED),
        },
        Event::Hurt { damage, .. } => Cue::say(me, format!("-{damage}"), theme::BAD, 0.8),
        Event::Heal { amount, .. } => later(me, format!("+{amount}"), theme::GOOD),
        Event::Gain { condition, .. } => later(
            me,
            text::term("condition", condition.name()),
            state::icon(*condition).1,
        ),
        Event::Coins { gold } => later(foe, t!("afk-float-gold", gold), theme::GOLD),
        Event::Faint {
            gold: gold @ 1.., ..
        } => later(me, t!("afk-float-gold", gold), theme::GOLD),
        _ => return Vec::new(),
    }]
}

fn strike(hit: &Hit, target: FighterId) -> Strike {
    let words = match hit.damage {
        damage if hit.on_doll => Words::new(damage, Color32::LIGHT_GRAY, 0.8),
        damage if hit.is_crit() => Words::new(t!("float-crit", damage), theme::GOLD, 1.35),
        damage => hit_words(damage, hit.effect()),
    };
    let delivery = if hit.category == Category::Physical {
        Delivery::Rush
    } else {
        Delivery::Shot
    };
    Strike {
        target,
        colour: theme::of_type(hit.kind),
        delivery,
        size: if hit.is_crit() { 1.5 } else { 1.05 },
        damage: if hit.on_doll { 0 } else { hit.damage },
        is_dodged: false,
        words,
    }
}

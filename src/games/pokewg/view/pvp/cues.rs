//! What the duel's events look like.

use crate::{
    data::Category,
    games::pokewg::pvp::Event,
    sim::FighterId,
    text::t,
    window::{
        art::theme,
        scene::{CueAction, Delivery, Strike, Words, hit_words},
    },
};

/// The name of a move as it is used. The basic attack is too frequent to be named.
pub fn name(event: &Event) -> Option<CueAction> {
    let blow = event.attack().filter(|blow| !blow.basic)?;
    Some(CueAction::Say(Words::new(
        &blow.name,
        theme::of_type(blow.kind),
        0.62,
    )))
}

pub fn all(event: &Event, foe: FighterId) -> impl Iterator<Item = CueAction> {
    action(event, foe).into_iter().chain(name(event))
}

pub fn action(event: &Event, foe: FighterId) -> Option<CueAction> {
    let (damage, words) = match *event {
        Event::Step {
            from,
            to,
            dash,
            step_ms,
            ..
        } => {
            return Some(CueAction::walk(from, to, step_ms.0 as f32, dash));
        }
        Event::Hit {
            damage: damage @ 1..,
            crit: true,
            ..
        } => (
            damage,
            Words::new(t!("float-crit", damage), theme::GOLD, 1.35),
        ),
        Event::Hit { damage, .. } => (damage, hit_words(damage, event.effect())),
        Event::Block { .. } => (0, Words::new(t!("float-block"), theme::GOOD, 0.95)),
        Event::Dodge { .. } => (0, Words::new(t!("float-dodge"), theme::GOOD, 0.95)),
        Event::Hesitate { .. } | Event::Faint => return None,
    };
    let blow = event.attack()?;
    Some(CueAction::Strike(Strike {
        target: foe,
        colour: theme::of_type(blow.kind),
        delivery: if blow.category == Category::Special {
            Delivery::Shot
        } else {
            Delivery::Swing
        },
        size: match event {
            Event::Hit { crit: true, .. } => 1.5,
            _ if blow.basic => 0.65,
            _ => 1.05,
        },
        damage,
        is_dodged: matches!(event, Event::Dodge { .. }),
        words,
    }))
}

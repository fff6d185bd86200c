//! What the duel's events look like.

use crate::{
    data::Category,
    games::pokewg::pvp::Event,
    sim::FighterId,
    text::t,
    window::{
        art::theme,
        scene::{Cue, Delivery, Strike, Words},
    },
};

pub fn of(event: &Event, me: FighterId, foe: FighterId) -> Vec<Cue> {
    if let Event::Step {
        from,
        to,
        dash,
        step_ms,
        ..
    } = *event
    {
        return vec![Cue::walk(me, [from, to], step_ms, dash)];
    }
    let strike = strike(event, foe).map(|strike| Cue::strike(me, strike));
    strike.into_iter().chain(name(event, me)).collect()
}

/// The name of a move as it is used. The basic attack is too frequent to be named.
pub fn name(event: &Event, me: FighterId) -> Option<Cue> {
    let blow = event.attack().filter(|blow| !blow.basic)?;
    Some(Cue::say(me, &blow.name, theme::of_type(blow.kind), 0.62))
}

/// The blow of an attack, whether it hit, was blocked or was dodged.
pub fn strike(event: &Event, foe: FighterId) -> Option<Strike> {
    let (blow, is_crit) = (
        event.attack()?,
        matches!(event, Event::Hit { crit: true, .. }),
    );
    let (damage, words) = match *event {
        Event::Hit { damage, .. } if is_crit && damage > 0 => (damage, Words::of_crit(damage)),
        Event::Hit { damage, .. } => (damage, Words::of_hit(damage, event.effect())),
        Event::Block { .. } => (0, Words::new(t!("float-block"), theme::GOOD, 0.95)),
        _ => (0, Words::new(t!("float-dodge"), theme::GOOD, 0.95)),
    };
    let delivery = Delivery::Swing.or_shot(blow.category == Category::Special);
    let size = match (is_crit, blow.basic) {
        (true, _) => 1.5,
        (false, true) => 0.65,
        (false, false) => 1.05,
    };
    let mut strike = Strike::new(foe, delivery, theme::of_type(blow.kind), size);
    strike.is_dodged = matches!(event, Event::Dodge { .. });
    Some(strike.dealing(damage, words))
}

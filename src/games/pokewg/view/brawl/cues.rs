//! What the brawl's events look like.

use crate::{
    games::pokewg::{
        brawl::{Aftermath, Brawl, Deed},
        catalogue::Effect,
        pvp,
        view::pvp::cues,
    },
    sim::{Entrant, walking::Motive},
    window::{
        art::theme,
        scene::{Cue, CueAction, Delivery, Moment, Strike, Words},
    },
};

/// In a larger brawl the names of moves would hide the fighters.
const MOST_NAMED: usize = 12;
/// In ms: a push starts as its blow lands, and is quick.
const PUSH_DELAY: f32 = 150.0;
const PUSH: f32 = 220.0;

pub fn of(
    &Moment {
        event,
        me,
        foe,
        setup,
        ..
    }: &Moment<Brawl>,
) -> Vec<Cue> {
    let target = event.aimed_at(me.side).unwrap_or(foe);
    let is_named =
        !event.splash && setup.entrants.iter().map(Entrant::size).sum::<usize>() <= MOST_NAMED;
    match &event.deed {
        &Deed::Duel(pvp::Event::Step {
            from,
            to,
            motive,
            dash,
            step_ms,
        }) => {
            let [from, to] = [from, to].map(|tile| super::ground_of(setup).upright(tile));
            vec![match motive {
                Motive::Knockback => {
                    Cue::now(me, CueAction::walk(from, to, PUSH, true)).after(PUSH_DELAY)
                }
                _ => Cue::now(me, CueAction::walk(from, to, step_ms.0 as f32, dash)),
            }]
        }
        Deed::Duel(event) => {
            let mut action = cues::action(event, target);
            if let (Some(CueAction::Strike(strike)), pvp::Event::Hit { factors, .. }) =
                (&mut action, event)
                && factors.start.power == 0
            {
                strike.words.text.clear();
            }
            let actions = action
                .into_iter()
                .chain(cues::name(event).filter(|_| is_named));
            actions.map(|action| Cue::now(me, action)).collect()
        }
        Deed::Aftermath(Aftermath::Effect { .. }) => Vec::new(),
        Deed::Aftermath(Aftermath::Burn { damage, .. }) => vec![Cue::say(
            target,
            damage,
            super::ailments::colour(Effect::Burn),
            0.8,
        )],
        Deed::Aftermath(Aftermath::Heal { name, healed, .. }) => {
            let words = Words::new(format!("+{healed}"), theme::GOOD, 1.0);
            let action = match target == me {
                true => CueAction::Say(words),
                false => CueAction::Strike(Strike {
                    target,
                    colour: theme::GOOD,
                    delivery: Delivery::Shot,
                    size: 1.0,
                    damage: 0,
                    is_dodged: false,
                    words,
                }),
            };
            [Cue::now(me, action)]
                .into_iter()
                .chain(is_named.then(|| Cue::say(me, name, theme::GOOD, 0.62)))
                .collect()
        }
    }
}

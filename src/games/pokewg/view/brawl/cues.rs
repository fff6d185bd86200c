//! What the brawl's events look like.

use crate::{
    games::pokewg::{
        brawl::{Aftermath, Deed, Event},
        catalogue::Effect,
        pvp,
        view::pvp::cues,
    },
    sim::{Millis, walking::Motive},
    window::{
        art::theme,
        scene,
        scene::{Cue, Delivery, Moment, Strike, Words},
    },
};

/// In a larger brawl the names of moves would hide the fighters.
const MOST_NAMED: usize = 12;
/// In ms: a push starts as its blow lands, and is quick.
const PUSH_DELAY: f32 = 150.0;
const PUSH: Millis = Millis(220);

pub fn of(event: &Event, Moment { me, foe, setup, .. }: Moment) -> Vec<Cue> {
    let target = event.aimed_at(me.side).unwrap_or(foe);

    let (action, name) = match &event.deed {
        &Deed::Duel(pvp::Event::Step {
            from,
            to,
            motive,
            dash,
            step_ms,
        }) => {
            let tiles = [from, to].map(|tile| super::ground_of(setup).upright(tile));
            return vec![match motive {
                Motive::Knockback => Cue::walk(me, tiles, PUSH, true).after(PUSH_DELAY),
                _ => Cue::walk(me, tiles, step_ms, dash),
            }];
        }
        Deed::Duel(event) => {
            let Some(mut strike) = cues::strike(event, target) else {
                return Vec::new();
            };
            if matches!(event, pvp::Event::Hit { factors, .. } if factors.start.power == 0) {
                strike.words = Words::new("", theme::TEXT, 1.0);
            }
            (Cue::strike(me, strike), cues::name(event, me))
        }
        Deed::Aftermath(Aftermath::Effect { .. }) => return Vec::new(),
        Deed::Aftermath(Aftermath::Burn { damage, .. }) => {
            let colour = super::ailments::colour(Effect::Burn);
            (
                Cue::of_words(
                    target,
                    Words::new(damage, colour, 0.8).changing_hp(-f64::from(*damage)),
                ),
                None,
            )
        }
        Deed::Aftermath(Aftermath::Heal { name, healed, .. }) => {
            let words =
                Words::new(format!("+{healed}"), theme::GOOD, 1.0).changing_hp((*healed).into());
            let action = if target == me {
                Cue::of_words(me, words)
            } else {
                let shot = Strike::new(target, Delivery::Shot, theme::GOOD, 1.0);
                Cue::strike(me, shot.dealing(0, words))
            };
            (action, Some(Cue::say(me, name, theme::GOOD, 0.62)))
        }
    };
    let name = name.filter(|_| !event.splash && scene::crowd_size(setup) <= MOST_NAMED);
    [action].into_iter().chain(name).collect()
}

//! The view of a chain battle: dolls on a board, and the chain passing between them.

mod board;
mod card;
mod dolls;
mod log;
mod management;
mod table;
#[cfg(test)]
mod tests;

use crate::{
    games::chain::{Cast, Chain, Doll, Effect, Event, Tuning, figure},
    window::{
        Views,
        panels::{Mark, PanelView},
        prelude::*,
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Chain>(plugin);
}

fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, management::plugin));
}

/// A triggered move is shown this long after a primary one, in ms.
const ECHO: f32 = 260.0;

impl StateView for Chain {
    const OPENING_SEED: u64 = 1;
    const LASTING_KEYS: Sides<&[&str]> = [&["at", "facing"]; 2];
    const TEAM_KEYS: &[&str] = &["control"];
    const SUGGESTED_KEYS: &[&str] = &["poison_per_point", "attack_buff_mult"];
    const ACTS_RESUME: bool = false;
}

impl SceneView for Chain {
    fn portrait(team: &Team<Doll>, _: &Tuning) -> Portrait {
        let id = team[0].id() as u32;
        Portrait::new(team[0].name(), id, dolls::DollModel(id))
    }

    fn cues(log: &[Timed<Event>], setup: &Setup<Self>) -> Vec<Cue> {
        let Some(&Timed {
            time,
            side,
            ref event,
        }) = log.last()
        else {
            return Vec::new();
        };
        let me = FighterId::new(side, event.doll());
        let strike = |cast: &Cast, effect: Effect, damage: f64, words: Words| {
            let target = FighterId::new(cast.target.side, cast.target.doll);
            let is_primary = cast.trigger.is_none();
            let (delivery, size) = if is_primary {
                (Delivery::Rush, 1.0)
            } else {
                (Delivery::Shot, 0.5)
            };
            let damage = crate::data::number::round(damage * f64::from(Self::HP_GRAIN));
            let action = if target == me && damage == 0 {
                CueAction::Say(words)
            } else {
                CueAction::Strike(Strike {
                    target,
                    colour: colour(effect),
                    delivery,
                    size,
                    damage,
                    is_dodged: false,
                    words,
                })
            };
            Cue {
                who: me,
                delay: if is_primary { 0.0 } else { ECHO },
                action,
            }
        };
        Vec::from_iter(match event {
            // A person has already seen their own changes.
            Event::Arrange { from, to, .. }
                if from.at != to.at
                    && setup
                        .acts_due(time, setup.tuning.activation_ms)
                        .all(|(actor, _)| actor != side) =>
            {
                Some(Cue::now(
                    me,
                    CueAction::Walk {
                        from: board::centre_of(from.at),
                        to: board::centre_of(to.at),
                        ms: 400.0,
                        is_leap: true,
                    },
                ))
            }
            Event::Poison { damage, .. } => Some(Cue::say(
                me,
                format!("-{}", figure(*damage)),
                colour(Effect::Poison),
                0.8,
            )),
            Event::Hit { cast, damage, .. } => Some(strike(
                cast,
                Effect::Damage,
                *damage,
                Words::new(
                    crate::text::factor(*damage),
                    Color32::WHITE,
                    if cast.trigger.is_none() { 1.1 } else { 0.8 },
                ),
            )),
            Event::Effect {
                cast,
                effect,
                amount,
                ..
            } if *amount > 0.0 => Some(strike(
                cast,
                *effect,
                0.0,
                Words::new(log::effect_words(*effect, *amount), colour(*effect), 0.75),
            )),
            _ => None,
        })
    }
}

impl PanelView for Chain {
    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (effect, cast) = match event {
            Event::Hit { cast, .. } => (Effect::Damage, cast),
            Event::Effect { cast, effect, .. } => (*effect, cast),
            _ => return None,
        };
        cast.trigger.is_none().then(|| Mark {
            colour: colour(effect),
            landed: effect.is_harmful(),
            is_strong: true,
        })
    }
}

fn colour(effect: Effect) -> Color32 {
    match effect {
        Effect::Damage => theme::TEXT,
        Effect::Heal | Effect::AttackBuff | Effect::DefenceBuff => theme::GOOD,
        Effect::AttackDebuff | Effect::DefenceDebuff => theme::BAD,
        Effect::Poison => theme::of_type(Type::Poison).lerp_to_gamma(Color32::WHITE, 0.4),
    }
}

//! The view of a chain battle: dolls on a board, and the chain passing between them.

mod board;
mod card;
mod dolls;
mod layout;
mod log;
mod management;
mod preview;
mod table;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use crate::{
    data::{Type, number},
    games::chain::{Cast, Chain, Doll, Effect, Event, Tuning, figure},
    sim::{Entrant, FighterId, Ruleset, Sides, Spec, Team},
    text,
    window::{
        GameView, Views,
        art::{Portrait, theme},
        panels::Mark,
        scene::{Cue, Delivery, FightRef, FighterRef, Ground, Moment, Position, Strike, Words},
        widgets::Card,
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Chain>();
}

/// A triggered move is shown this long after a primary one, in ms.
const ECHO: f32 = 260.0;

impl GameView for Chain {
    const OPENING_SEED: u64 = 1;
    const LASTING_KEYS: Sides<&[&str]> = [layout::KEYS; 2];
    const TEAM_KEYS: &[&str] = &["control"];
    const SUGGESTED_KEYS: &[&str] = &["poison_per_point", "attack_buff_mult"];
    const CONDITION: &str = "hp>=55";
    const ACTS_RESUME: bool = false;

    fn add_systems(app: &mut App) {
        app.add_plugins((board::plugin, management::plugin));
    }

    fn for_other_side(spec: &Spec) -> Spec {
        layout::turned_round(spec)
    }

    fn portrait(team: &Team<Doll>, _: &Tuning) -> Portrait {
        let id = team[0].id() as u32;
        Portrait::new(team[0].name(), id, dolls::DollModel(id))
    }

    fn ground(_: FightRef) -> Ground {
        Ground {
            radius: 6,
            scenery: table::SCENERY,
            in_view: Vec2::new(6.2, 4.8),
            focus: Vec2::new(-0.5, -0.6),
            ..default()
        }
    }

    fn position(doll: FighterRef, _: &Ground) -> Option<Position> {
        board::position(doll)
    }

    fn fill_card(doll: FighterRef, card: &mut Card) -> Option<()> {
        card::show(doll, card)
    }

    fn cues(event: &Event, moment @ Moment { me, .. }: Moment) -> Vec<Cue> {
        let is_by_hand = || {
            let setup = moment.setup.typed::<Self>();
            let mut acts = setup.acts_due(moment.time, setup.tuning.activation_ms);
            acts.any(|(actor, _)| actor == me.side)
        };
        vec![match event {
            // A person has already seen their own changes.
            Event::Arrange { from, to, .. } if from.at != to.at && !is_by_hand() => {
                Cue::leap(me, [from.at, to.at].map(board::centre_of), 400.0)
            }
            Event::Poison { damage, .. } => {
                let words = text::local(-figure(*damage));
                Cue::say(me, words, colour(Effect::Poison), 0.8)
            }
            Event::Hit { cast, damage, .. } => {
                let size = if cast.trigger.is_none() { 1.1 } else { 0.8 };
                let words = Words::new(text::factor(*damage), Color32::WHITE, size);
                strike(me, cast, Effect::Damage, *damage, words)
            }
            Event::Effect {
                cast,
                effect,
                amount,
                ..
            } if *amount > 0.0 => {
                let words = Words::new(log::effect_words(*effect, *amount), colour(*effect), 0.75);
                strike(me, cast, *effect, 0.0, words)
            }
            _ => return Vec::new(),
        }]
    }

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

/// The cue of a move. One that a doll uses on itself, and that does no damage, only shows its words.
fn strike(me: FighterId, cast: &Cast, effect: Effect, damage: f64, words: Words) -> Cue {
    let target = FighterId::new(cast.target.side, cast.target.doll);
    let (delivery, size, delay) = match cast.trigger {
        None => (Delivery::Rush, 1.0, 0.0),
        Some(_) => (Delivery::Shot, 0.5, ECHO),
    };
    let damage = number::round(damage * f64::from(Chain::HP_GRAIN));
    if target == me && damage == 0 {
        return Cue::say(me, words.text, words.colour, words.size).after(delay);
    }
    let strike = Strike::new(target, delivery, colour(effect), size);
    Cue::strike(me, strike.dealing(damage, words)).after(delay)
}

fn colour(effect: Effect) -> Color32 {
    match effect {
        Effect::Damage => theme::TEXT,
        Effect::Heal | Effect::AttackBuff | Effect::DefenceBuff => theme::GOOD,
        Effect::AttackDebuff | Effect::DefenceDebuff => theme::BAD,
        Effect::Poison => theme::of_type(Type::Poison).lerp_to_gamma(Color32::WHITE, 0.4),
    }
}

//! The view of the dungeon: a room by torchlight, and two who take turns in it.

mod card;
mod chance_tab;
mod room;
mod sprites;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui};

use crate::{
    games::dungeon::{Attempt, Dungeon, Event, Fighter, Tuning},
    sim::{Entrant, Sides},
    text::{self, t},
    window::{
        GameView, Views,
        art::{Portrait, theme},
        panels::Mark,
        scene::{Cue, Delivery, FightRef, FighterRef, Ground, Moment, Strike, Words},
        widgets::Card,
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Dungeon>();
    views.add_tab(chance_tab::TAB, chance_tab::plugin);
}

impl GameView for Dungeon {
    const OPENING_SEED: u64 = 2;
    const LASTING_KEYS: Sides<&[&str]> = [&[]; 2];
    const SUGGESTED_KEYS: &[&str] = &["a.level", "a.ring"];
    const CONDITION: &str = "max_hp>=50";

    fn portrait(fighter: &Fighter, _: &Tuning) -> Portrait {
        let model = sprites::FighterModel {
            figure: fighter.kind.figure,
            is_archer: fighter.is_ranged(),
        };
        Portrait::new(fighter.name(), fighter.id() as u32, model)
    }

    fn ground(fight: FightRef) -> Ground {
        let radius = fight.tuning::<Self>().start_gap.div_ceil(2).max(2) + 1;
        Ground {
            radius,
            scenery: room::SCENERY,
            in_view: Vec2::new(radius as f32 + 1.2, 3.2),
            focus: Vec2::Y * 0.3,
            ..default()
        }
    }

    fn fill_card(fighter: FighterRef, card: &mut Card) -> Option<()> {
        card::show(fighter, card)
    }

    fn cues(event: &Event, Moment { me, foe, setup, .. }: Moment) -> Vec<Cue> {
        let (damage, words) = match *event {
            Event::Step { from, to } => {
                let time = setup.tuning.typed::<Tuning>().action_ms;
                return vec![Cue::walk(me, [from, to], time, false)];
            }
            Event::Faint => return Vec::new(),
            Event::Miss(_) => (0, Words::new(t!("float-miss"), theme::MUTED, 0.8)),
            Event::Hit { damage, crit, .. } => match crit {
                true => (damage, Words::new(format!("{damage}!"), theme::GOLD, 1.3)),
                false => (damage, Words::new(damage, Color32::WHITE, 1.0)),
            },
        };
        let delivery = Delivery::Rush.or_shot(attempt(event).is_some_and(|one| one.ranged));
        let mut strike = Strike::new(foe, delivery, theme::TEXT, 0.7).dealing(damage, words);
        strike.is_dodged = matches!(event, Event::Miss(_));
        vec![Cue::strike(me, strike)]
    }

    fn explain(ui: &mut Ui, event: &Event) {
        if let Some(Attempt { skills, draws, .. }) = attempt(event) {
            let [own, other] = draws.map(|draw| text::fixed(draw, 2));
            let [attack, defence] = skills;
            ui.label(t!("dungeon-why-draws", attack, defence, own, other));
        }
        if let Event::Hit {
            rolled,
            absorbed,
            hp_left,
            ..
        } = *event
        {
            ui.label(t!("dungeon-why-damage", rolled, absorbed, hp = hp_left));
        }
    }

    fn mark(event: &Event) -> Option<Mark> {
        let landed = matches!(event, Event::Hit { .. });
        attempt(event).map(|_| Mark {
            colour: theme::TEXT,
            landed,
            is_strong: landed,
        })
    }
}

/// The draws of an attack, whether it hit or missed.
fn attempt(event: &Event) -> Option<Attempt> {
    match *event {
        Event::Miss(attempt) | Event::Hit { attempt, .. } => Some(attempt),
        Event::Step { .. } | Event::Faint => None,
    }
}

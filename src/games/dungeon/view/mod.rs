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
    sim::{Entrant, LiveConstants, Sides, Tile},
    text::{self, t},
    window::{
        GameView, Views,
        art::{Portrait, theme},
        panels::Mark,
        scene::{Cue, CueAction, Delivery, Ground, Moment, Position, Strike, Words, centre_of},
        state::{AppExt, WindowSystems},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Dungeon>(plugin);
    views.add_tab(chance_tab::TAB, chance_tab::plugin);
}

fn plugin(app: &mut App) {
    app.under::<Dungeon>()
        .add(WindowSystems::Position, position_fighters);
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

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        let Moment { event, me, foe, .. } = *moment;
        let (attempt, damage, words) = match *event {
            Event::Step { from, to } => {
                let ms = moment.setup.tuning.action_ms.0 as f32;
                return vec![Cue::now(me, CueAction::walk(from, to, ms, false))];
            }
            Event::Faint => return Vec::new(),
            Event::Miss(attempt) => (attempt, 0, Words::new(t!("float-miss"), theme::MUTED, 0.8)),
            Event::Hit {
                attempt,
                damage,
                crit: true,
                ..
            } => (
                attempt,
                damage,
                Words::new(format!("{damage}!"), theme::GOLD, 1.3),
            ),
            Event::Hit {
                attempt, damage, ..
            } => (attempt, damage, Words::new(damage, Color32::WHITE, 1.0)),
        };
        let delivery = if attempt.ranged {
            Delivery::Shot
        } else {
            Delivery::Rush
        };
        let strike = Strike {
            target: foe,
            colour: theme::TEXT,
            delivery,
            size: 0.7,
            damage,
            is_dodged: matches!(event, Event::Miss(_)),
            words,
        };
        vec![Cue::now(me, CueAction::Strike(strike))]
    }

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        if let Event::Miss(Attempt { skills, draws, .. })
        | Event::Hit {
            attempt: Attempt { skills, draws, .. },
            ..
        } = *event
        {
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
        (landed || matches!(event, Event::Miss(_))).then_some(Mark {
            colour: theme::TEXT,
            landed,
            is_strong: landed,
        })
    }
}

fn position_fighters(
    mut ground: ResMut<Ground>,
    tuning: Res<LiveConstants<Dungeon>>,
    mut fighters: Query<(&Tile, &mut Position)>,
) {
    let radius = tuning.start_gap.div_ceil(2).max(2) + 1;
    ground.set_if_neq(Ground {
        radius,
        scenery: room::SCENERY,
        in_view: Vec2::new(radius as f32 + 1.2, 3.2),
        focus: Vec2::Y * 0.3,
        ..default()
    });
    for (&tile, mut position) in &mut fighters {
        position.at = centre_of(tile);
    }
}

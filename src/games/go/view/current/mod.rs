//! The view of a battle under `go`: that of `go-2019`, with benches, play by hand, and tabs of its own.

mod benches;
mod card;
mod hand;
mod ivs_tab;
mod log;
mod pool;
mod rank_tab;
mod team_tab;

use bevy_egui::egui::Ui;

use super::{CONDITION, SUGGESTED_KEYS, portrait, spot, strike, timeline};
use crate::{
    games::go::current::{Event, Go, Teammate, Tuning},
    sim::{Millis, Sides, Team},
    window::{
        GameView, Views,
        art::{Portrait, theme},
        panels::{Mark, player::ShownFight},
        scene::{Cue, CueAction, Moment},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Go>(|app| {
        _ = app.add_plugins((benches::plugin, hand::plugin, rank_tab::plugin))
    });
    views.add_tab(ivs_tab::TAB, ivs_tab::plugin);
    views.add_tab(team_tab::TAB, team_tab::plugin);
}

/// How long a creature is seen leaping to the field or from it, in ms.
const LEAP: f32 = 260.0;

impl GameView for Go {
    const OPENING_SEED: u64 = 0;
    const LASTING_KEYS: Sides<&[&str]> = [&["moveset"]; 2];
    const TEAM_KEYS: &[&str] = &["shields", "play", "control"];
    const SUGGESTED_KEYS: &[&str] = SUGGESTED_KEYS;
    const CONDITION: &str = CONDITION;
    const HAS_OWN_RANK: bool = true;

    fn portrait(team: &Team<Teammate>, _: &Tuning) -> Portrait {
        portrait(&team[0].fighter.species)
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        let me = moment.me;
        let (seat, spot) = (benches::seat(me), spot(me.side));
        vec![match moment.event {
            Event::Switch { .. } => Cue::now(me, CueAction::leap(spot, seat, LEAP)),
            Event::Enter { .. } if moment.time > Millis::ZERO => {
                Cue::now(me, CueAction::leap(seat, spot, LEAP))
            }
            Event::Form { form } => {
                Cue::say(me, form.label().to_string(), theme::GOLD, 0.7).after(LEAP)
            }
            _ => return strike(moment),
        }]
    }

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(_: &Event) -> Option<Mark> {
        None
    }

    fn timeline(ui: &mut Ui, fight: &ShownFight) -> Option<Millis> {
        timeline::show::<Self>(ui, fight)
    }
}

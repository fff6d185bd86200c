//! The view of the gym: the duel's, with a bench along each wall.

mod benches;
mod card;
mod log;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::pvp;
use crate::{
    data::Chart,
    games::pokewg::{
        gym::{Call, Event, Gym, Lineup, Tuning},
        pvp::{Pvp, formula_guide},
    },
    sim::{Design, EventLog, FighterId, Sides},
    window::{
        GameView,
        art::{Portrait, theme},
        panels::{Mark, Overlay},
        scene::{Appearance, Cue, CueAction, Moment, centre_of},
        state::AppExt,
        widgets::{ArenaScreen, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let overlay = overlay.run_if(resource_equals(Overlay(true)));
    app.add_plugins(benches::plugin);
    app.under::<Gym>().add(Pass::Overlay, overlay);
}

/// How long a newcomer is seen leaping in, in ms. What happens on its first tick waits for that.
const LEAP: f32 = 260.0;

impl GameView for Gym {
    const OPENING_SEED: u64 = 3;
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS; 2];
    const TEAM_KEYS: &[&str] = &["trainer"];
    const SUGGESTED_KEYS: &[&str] = &["switch_cooldown_ms", "melee_floor_ms"];

    fn portrait(lineup: &Lineup, tuning: &Tuning) -> Portrait {
        Pvp::portrait(&lineup.members[0], &tuning.duel)
    }

    fn chart(lineup: &Lineup) -> Chart {
        lineup.members[0].species.chart.clone()
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        let Moment { event, me, foe, .. } = *moment;
        let seat = benches::seat(me, &moment.setup.tuning);
        vec![match *event {
            Event::Duel(ref event) => {
                // A creature that has just come in strikes once it has landed.
                let is_entrance = |event: &Event| matches!(event, Event::Call(Call::Enter { .. }));
                let waits = moment.earlier_in_tick().any(is_entrance);
                let cue = |action| Cue::now(me, action).after(if waits { LEAP } else { 0.0 });
                return Vec::from_iter(pvp::cues::all(event, foe).map(cue));
            }
            Event::Call(Call::Switch { from, delay_ms, .. }) => {
                let ms = LEAP.max(delay_ms.0 as f32);
                Cue::now(me, CueAction::leap(centre_of(from), seat, ms))
            }
            Event::Call(Call::Enter { tile, .. }) => {
                Cue::now(me, CueAction::leap(seat, centre_of(tile), LEAP))
            }
            Event::Call(Call::Refuse { member, reason, .. }) => {
                let who = FighterId::new(me.side, member);
                Cue::say(who, log::refusal(reason), theme::BAD, 0.8)
            }
        }]
    }

    const HAS_OVERLAY: bool = true;

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        match event {
            Event::Duel(event) => Pvp::explain(ui, event),
            Event::Call(call) => log::explain(ui, call),
        }
    }

    fn games_rule(key: &str, tuning: &Tuning) -> String {
        formula_guide::games_rule(key, &tuning.duel)
    }

    fn sample_inputs(key: &str, design: &Design) -> Vec<Vec<f64>> {
        formula_guide::sample_inputs(
            key,
            design.catalogue.typed(),
            &design.tuning.typed::<Tuning>().duel,
        )
    }

    fn mark(event: &Event) -> Option<Mark> {
        match event {
            Event::Duel(event) => Pvp::mark(event),
            Event::Call(Call::Switch { .. }) => Some(Mark {
                colour: theme::TEXT,
                landed: false,
                is_strong: true,
            }),
            Event::Call(_) => None,
        }
    }
}

fn overlay(
    arena: ArenaScreen,
    teams: card::Teams,
    fighters: Query<(&FighterId, &Appearance)>,
    log: Res<EventLog>,
) {
    let on_field = fighters
        .iter()
        .sort::<&FighterId>()
        .filter(|(id, _)| teams.bench(id.side).is_on_field(id.place))
        .map(|(&id, appearance)| {
            let stint = log
                .iter()
                .rev()
                .filter(move |timed| timed.side == id.side)
                .map_while(|timed| match timed.event.typed() {
                    Event::Call(Call::Enter { .. }) => None,
                    Event::Call(_) => Some(None),
                    Event::Duel(event) => Some(Some(event)),
                });
            (
                id.side,
                appearance,
                teams.plan(id),
                pvp::overlay::trail(stint.flatten()),
            )
        });
    pvp::overlay::paint_duelists(&arena, &teams.tuning().duel, on_field);
}

//! The view of the gym: the duel's, with a bench along each wall.

mod benches;
mod card;
mod log;

use super::pvp;
use crate::{
    games::pokewg::{
        gym::{Call, Event, Gym, Lineup, Tuning},
        pvp::Pvp,
    },
    window::{
        panels::{Mark, Overlay, PanelView},
        prelude::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    let overlay = overlay.run_if(resource_equals(Overlay(true)));
    app.add_plugins(benches::plugin);
    app.under::<Gym>().add(Pass::Overlay, overlay);
}

/// How long a newcomer is seen leaping in, in ms. What happens on its first tick waits for that.
const LEAP: f32 = 260.0;

impl StateView for Gym {
    const OPENING_SEED: u64 = 3;
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS; 2];
    const TEAM_KEYS: &[&str] = &["trainer"];
    const SUGGESTED_KEYS: &[&str] = &["switch_cooldown_ms", "melee_floor_ms"];
}

impl SceneView for Gym {
    fn portrait(lineup: &Lineup, tuning: &Tuning) -> Portrait {
        Pvp::portrait(&lineup.members[0], &tuning.duel)
    }

    fn cues(log: &[Timed<Event>], setup: &Setup<Self>) -> Vec<Cue> {
        let (
            Some(&Timed {
                time,
                side,
                ref event,
            }),
            active,
        ) = (log.last(), crate::sim::present(log))
        else {
            return Vec::new();
        };
        let [me, foe] = [side, side.other()].map(|side| FighterId::new(side, active[side]));
        let seat = |who| benches::seat(who, &setup.tuning);
        let mut this_tick = log.iter().rev().take_while(|timed| timed.time == time);
        let delay = if this_tick.any(|timed| matches!(timed.event, Event::Call(Call::Enter { .. })))
        {
            LEAP
        } else {
            0.0
        };
        let (who, delay, action) = match *event {
            Event::Duel(ref event) => (me, delay, pvp::cues::action(event, foe)),
            Event::Call(Call::Switch { from, delay_ms, .. }) => (
                me,
                0.0,
                Some(CueAction::Walk {
                    from: centre_of(from),
                    to: seat(me),
                    ms: LEAP.max(delay_ms.0 as f32),
                    is_leap: true,
                }),
            ),
            Event::Call(Call::Enter { tile, .. }) => (
                me,
                0.0,
                Some(CueAction::Walk {
                    from: seat(me),
                    to: centre_of(tile),
                    ms: LEAP,
                    is_leap: true,
                }),
            ),
            Event::Call(Call::Refuse { member, reason, .. }) => (
                FighterId::new(side, member),
                0.0,
                Some(CueAction::Say(Words::new(
                    log::refusal(reason),
                    theme::BAD,
                    0.8,
                ))),
            ),
        };
        Vec::from_iter(action.map(|action| Cue { who, delay, action }))
    }
}

impl PanelView for Gym {
    const HAS_OVERLAY: bool = true;

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        match event {
            Event::Duel(event) => Pvp::explain(ui, event),
            Event::Call(call) => log::explain(ui, call),
        }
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
    log: Res<EventLog<Gym>>,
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
                .map_while(|timed| match &timed.event {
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

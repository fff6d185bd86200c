//! The view of the gym: the duel's, with a bench along each wall.

mod benches;
mod card;
mod log;

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Ui};

use self::card::Teams;
use super::pvp;
use crate::{
    data::Chart,
    games::pokewg::{
        catalogue::Catalogue,
        gym::{Call, Event, Gym, Lineup, Tuning},
        pvp::{Pvp, formula_guide},
    },
    sim::{AnyEvent, EventLog, FighterId, Health, Sides, Timed},
    text::t,
    window::{
        GameView,
        art::{Portrait, theme},
        panels::{Mark, Overlay},
        scene::{Cue, FightRef, FighterRef, Ground, Moment, Position, centre_of},
        state::AppExt,
        widgets::{ArenaScreen, Card, Pass},
    },
};

/// How long a newcomer is seen leaping in, in ms. What happens on its first tick waits for that.
const LEAP: f32 = 260.0;

impl GameView for Gym {
    const OPENING_SEED: u64 = 3;
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS; 2];
    const TEAM_KEYS: &[&str] = &["trainer"];
    const SUGGESTED_KEYS: &[&str] = &["switch_cooldown_ms", "melee_floor_ms"];
    const HAS_OVERLAY: bool = true;

    fn add_systems(app: &mut App) {
        let overlay = overlay.run_if(resource_equals(Overlay(true)));
        app.add_plugins(benches::plugin);
        app.under::<Self>().add(Pass::Overlay, overlay);
    }

    fn portrait(lineup: &Lineup, tuning: &Tuning) -> Portrait {
        Pvp::portrait(&lineup.members[0], &tuning.duel)
    }

    fn chart(lineup: &Lineup) -> Chart {
        lineup.members[0].species.chart.clone()
    }

    fn ground(fight: FightRef) -> Ground {
        benches::ground(Teams(fight).tuning())
    }

    /// A member that faints lies where it fell until the next comes.
    fn position(me: FighterRef, _: &Ground) -> Option<Position> {
        let (teams, place) = (Teams(me.fight), me.id.place);
        let (bench, has_fainted) = (teams.bench(me.id.side), me.get::<Health>()?.has_fainted());
        Some(
            match bench.is_on_field(place) || (bench.active == place && has_fainted) {
                true => Position::at(centre_of(*me.get()?)),
                false => Position::aside(benches::seat(me.id, teams.tuning())),
            },
        )
    }

    fn fill_card(me: FighterRef, card: &mut Card) -> Option<()> {
        card::show(me, card)
    }

    fn cues(event: &Event, moment @ Moment { me, foe, .. }: Moment) -> Vec<Cue> {
        let seat = benches::seat(me, moment.setup.tuning.typed());
        vec![match *event {
            Event::Duel(ref event) => {
                // A creature that has just come in strikes once it has landed.
                let waits = moment.earlier_in_tick.iter().any(is_entrance);
                let delay = if waits { LEAP } else { 0.0 };
                let cues = pvp::cues::of(event, me, foe).into_iter();
                return cues.map(|cue| cue.after(delay)).collect();
            }
            Event::Call(Call::Switch { from, delay_ms, .. }) => {
                Cue::leap(me, [centre_of(from), seat], LEAP.max(delay_ms.0 as f32))
            }
            Event::Call(Call::Enter { tile, .. }) => Cue::leap(me, [seat, centre_of(tile)], LEAP),
            Event::Call(Call::Refuse { member, reason, .. }) => {
                let who = FighterId::new(me.side, member);
                Cue::say(who, log::refusal(reason), theme::BAD, 0.8)
            }
        }]
    }

    fn explain(ui: &mut Ui, event: &Event) {
        match event {
            Event::Duel(event) => Pvp::explain(ui, event),
            Event::Call(call) => log::explain(ui, call),
        }
    }

    fn games_rule(key: &str, tuning: &Tuning) -> String {
        formula_guide::games_rule(key, &tuning.duel)
    }

    fn sample_inputs(key: &str, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Vec<f64>> {
        formula_guide::sample_inputs(key, catalogue, &tuning.duel)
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

fn is_entrance(timed: &Timed<AnyEvent>) -> bool {
    matches!(timed.event.typed(), Event::Call(Call::Enter { .. }))
}

/// The duel's overlay, for those on the field. A trail starts where its creature came in.
fn overlay(arena: ArenaScreen, teams: Teams, log: Res<EventLog>) {
    let is_on_field = |one: &FighterRef| teams.bench(one.id.side).is_on_field(one.id.place);
    for me in teams.fighters().filter(is_on_field) {
        let own = log.iter().rev().filter(|timed| timed.side == me.id.side);
        let stint = own.take_while(|timed| !is_entrance(timed));
        let mut events = stint.filter_map(|timed| match timed.event.typed() {
            Event::Duel(event) => Some(event),
            Event::Call(_) => None,
        });
        let (plan, tuning) = (teams.plan(me.id), &teams.tuning().duel);
        pvp::overlay::paint_duelist(&arena, me, plan, tuning, &mut events);
    }
    arena.plaque(Align2::CENTER_BOTTOM, t!("pvp-overlay-key"));
}

//! The duel's measures, of whoever is on the field, and how often a trainer switches.

use super::{Call, Event, Gym};
use crate::{
    games::pokewg::{
        Basics,
        pvp::{Pvp, measures::follow},
    },
    sim::{
        FighterId, Side, Tile, Timed,
        measure::{self, FloorWatch, Measure, Measured, PlayedFight, Readings, Unit},
    },
};

const SWITCHES: Measure = Measure::of_side("switches", Unit::Count);

impl Measured for Gym {
    const MEASURES: &[Measure] = &[
        measure::CATCH_MS,
        measure::ADJACENT_SHARE,
        measure::CORNERED_SHARE,
        measure::OUT_OF_REACH_SHARE,
        measure::TILES_WALKED,
        SWITCHES,
    ];
    const OTHER_MOVES: &[&str] = &[Basics::BASIC_ATTACK];

    fn move_of(event: &Event) -> Option<&str> {
        match event {
            Event::Duel(event) => Pvp::move_of(event),
            Event::Call(_) => None,
        }
    }

    fn read(
        (derived, matchups): &Self::Pairing<'_>,
        fight: &PlayedFight<Event>,
        readings: &mut Readings,
    ) {
        let tuning = &derived.tuning;
        let walking = &tuning.duel.walking;
        let is_corner = |tile: Tile| tile.is_corner_of(walking.arena_radius);
        let reach = |me: FighterId, foe: FighterId| {
            let matchup = matchups.of(me.side, me.place, foe.place, tuning);
            matchup.plan.best_reach()
        };
        let mut watch = FloorWatch::new(&is_corner, &reach);
        let mut active = Side::each(|side| FighterId::new(side, 0));
        watch.put_leads(|side| walking.starting_tile(side, fight.tie_winner));
        for Timed { time, side, event } in &fight.events {
            let (time, active) = (*time, &mut active[*side]);
            match *event {
                Event::Duel(ref event) => follow(&mut watch, time, *active, event),
                Event::Call(Call::Switch { .. }) => watch.remove(time, *active),
                Event::Call(Call::Enter { member, tile, .. }) => {
                    active.place = member;
                    watch.put(time, *active, tile);
                }
                Event::Call(Call::Refuse { .. }) => {}
            }
        }
        watch.finish(&fight.outcome, readings);
        let switches = fight.count(|event| matches!(event, Event::Call(Call::Switch { .. })));
        readings.set_count(SWITCHES, switches);
    }
}

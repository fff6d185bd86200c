//! The duel's measures, which the gym and the brawl share.

use super::{Event, Pvp, plain_loop::Pairing};
use crate::{
    games::pokewg::Basics,
    sim::{
        FighterId, Millis, Tile, Timed,
        measure::{self, FloorWatch, Measure, Measured, PlayedFight, Readings},
        walking::Motive,
    },
};

pub const MEASURES: &[Measure] = &[
    measure::CATCH_MS,
    measure::ADJACENT_SHARE,
    measure::CORNERED_SHARE,
    measure::OUT_OF_REACH_SHARE,
    measure::TILES_WALKED,
];

/// Tells the watch what an event does to where its fighter stands.
pub fn follow(watch: &mut FloorWatch, time: Millis, fighter: FighterId, event: &Event) {
    match *event {
        Event::Step {
            to,
            motive: Motive::Knockback,
            ..
        } => watch.put(time, fighter, to),
        Event::Step { from, to, .. } => watch.walk(time, fighter, [from, to]),
        Event::Faint => watch.remove(time, fighter),
        _ => {}
    }
}

impl Measured for Pvp {
    const MEASURES: &[Measure] = MEASURES;
    const OTHER_MOVES: &[&str] = &[Basics::BASIC_ATTACK];

    fn move_of(event: &Event) -> Option<&str> {
        event.attack().map(|blow| blow.name.as_str())
    }

    fn read(pairing: &Pairing, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let walking = &pairing.derived.tuning.walking;
        let is_corner = |tile: Tile| tile.is_corner_of(walking.arena_radius);
        let reach = |me: FighterId, _| pairing.plans[me.side].best_reach();
        let mut watch = FloorWatch::new(&is_corner, &reach);
        watch.put_leads(|side| walking.starting_tile(side, fight.tie_winner));
        for Timed { time, side, event } in &fight.events {
            follow(&mut watch, *time, FighterId::new(*side, 0), event);
        }
        watch.finish(&fight.outcome, readings);
    }
}

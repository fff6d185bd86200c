//! The dungeon's measures. Its fighters walk along one line, which has no corners.

use super::{Dungeon, Event};
use crate::sim::{
    FighterId, Tile, Timed,
    measure::{self, FloorWatch, Measure, Measured, PlayedFight, Readings, Unit},
};

pub const HIT_RATE: Measure = Measure::of_side("hit_rate", Unit::Share);

impl Measured for Dungeon {
    const MEASURES: &[Measure] = &[
        measure::CATCH_MS,
        measure::ADJACENT_SHARE,
        measure::OUT_OF_REACH_SHARE,
        measure::TILES_WALKED,
        HIT_RATE,
    ];

    fn move_of(event: &Event) -> Option<&str> {
        match event {
            Event::Hit { name, .. } => Some(name),
            _ => None,
        }
    }

    fn read(
        (tuning, fighters): &Self::Pairing<'_>,
        fight: &PlayedFight<Event>,
        readings: &mut Readings,
    ) {
        let reach = |me: FighterId, _| fighters[me.side].0.reach();
        let mut watch = FloorWatch::new(&|_| false, &reach);
        watch.put_leads(|side| Tile::apart(tuning.start_gap, side, fight.tie_winner));
        for Timed { time, side, event } in &fight.events {
            if let Event::Step { from, to } = *event {
                watch.walk(*time, FighterId::new(*side, 0), [from, to]);
            }
        }
        watch.finish(&fight.outcome, readings);
        let hits = fight.count(|event| matches!(event, Event::Hit { .. }));
        let attacks = fight.count(|event| matches!(event, Event::Hit { .. } | Event::Miss(_)));
        readings.set(HIT_RATE, hits, attacks);
    }
}

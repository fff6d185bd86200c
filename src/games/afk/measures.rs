//! PokeAFK's measures.

use super::{Afk, Event};
use crate::sim::{
    FighterId, Side, Tile, Timed,
    measure::{self, FloorWatch, Measure, Measured, PlayedFight, Readings, Unit},
};

const CASTS: Measure = Measure::of_side("casts", Unit::Count);

impl Measured for Afk {
    const MEASURES: &[Measure] = &[
        measure::CATCH_MS,
        measure::ADJACENT_SHARE,
        measure::CORNERED_SHARE,
        measure::TILES_WALKED,
        CASTS,
    ];

    fn move_of(event: &Event) -> Option<&str> {
        match event {
            Event::Hit(hit) => Some(&hit.name),
            _ => None,
        }
    }

    fn harm_by(event: &Event, side: Side) -> Option<Side> {
        use super::event::Wound::{Burn, Confusion, Poison, Seed, Trap};
        match event {
            Event::Hit(hit) if hit.damage > 0 => Some(side),
            Event::Hurt {
                cause: Burn | Poison | Trap | Seed | Confusion,
                damage: 1..,
                ..
            } => Some(side.other()),
            _ => None,
        }
    }

    fn read(pairing: &Self::Pairing<'_>, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let is_corner = |tile: Tile| tile.is_corner_of(pairing.derived.tuning.walking.arena_radius);
        let mut watch = FloorWatch::new(&is_corner, &|_, _| u32::MAX);
        for Timed { time, side, event } in &fight.events {
            // One of each side is on the field at a time.
            let fighter = FighterId::new(*side, 0);
            match *event {
                Event::Enter { tile, .. } | Event::Leap { to: tile, .. } => {
                    watch.put(*time, fighter, tile)
                }
                Event::Step { from, to, .. } => watch.walk(*time, fighter, [from, to]),
                Event::Faint { .. } => watch.remove(*time, fighter),
                _ => {}
            }
        }
        watch.finish(&fight.outcome, readings);
        let casts = fight.count(|event| matches!(event, Event::Cast { .. }));
        readings.set_count(CASTS, casts);
    }
}

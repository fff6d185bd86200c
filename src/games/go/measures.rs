//! GO's measures.

use super::{Event, Go};
use crate::sim::measure::{Measure, Measured, PlayedFight, Readings, Unit};

const CHARGED_MOVES: Measure = Measure::of_side("charged_moves", Unit::Count);
const SHIELDS_USED: Measure = Measure::of_side("shields_used", Unit::Count);

impl Measured for Go {
    const MEASURES: &[Measure] = &[CHARGED_MOVES, SHIELDS_USED];

    fn move_of(event: &Event) -> Option<&str> {
        match event {
            Event::Hit(hit) => Some(&hit.name),
            _ => None,
        }
    }

    fn read(_: &Self::Pairing<'_>, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let charged = fight.count(|event| matches!(event, Event::Hit(hit) if hit.charged));
        let shields = fight.count(|event| matches!(event, Event::Shield { .. }));
        readings.set_count(CHARGED_MOVES, charged);
        readings.set_count(SHIELDS_USED, shields);
    }
}

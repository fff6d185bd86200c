//! GO's measures.

use super::{Beat, Engine};
use crate::sim::measure::{Measure, Measured, PlayedFight, Readings, Unit};

const CHARGED_MOVES: Measure = Measure::of_side("charged_moves", Unit::Count);
const SHIELDS_USED: Measure = Measure::of_side("shields_used", Unit::Count);

impl<R: Engine> Measured for R {
    const MEASURES: &[Measure] = &[CHARGED_MOVES, SHIELDS_USED];

    fn move_of(event: &R::Event) -> Option<&str> {
        match R::beat(event)? {
            Beat::Hit(hit) => Some(&hit.name),
            _ => None,
        }
    }

    fn read(_: &Self::Pairing<'_>, fight: &PlayedFight<R::Event>, readings: &mut Readings) {
        let charged = fight.count(
            |event| matches!(R::beat(event), Some(Beat::Hit(hit)) if hit.charged && !hit.is_free()),
        );
        let shields = fight.count(|event| matches!(R::beat(event), Some(Beat::Shield)));
        readings.set_count(CHARGED_MOVES, charged);
        readings.set_count(SHIELDS_USED, shields);
    }
}

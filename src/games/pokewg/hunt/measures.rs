//! The hunt's measures.

use super::{Event, Hunt};
use crate::{
    games::pokewg::Basics,
    sim::measure::{Measure, Measured, PlayedFight, Readings, Unit},
};

/// The share of a side's hits that are basic attacks, for want of a move that is ready.
const BASIC_SHARE: Measure = Measure::of_side("basic_share", Unit::Share);
const HITS: Measure = Measure::of_side("hits", Unit::Count);

impl Measured for Hunt {
    const MEASURES: &[Measure] = &[HITS, BASIC_SHARE];
    const OTHER_MOVES: &[&str] = &[Basics::BASIC_ATTACK];

    fn move_of(event: &Event) -> Option<&str> {
        match event {
            Event::Hit(hit) => Some(&hit.name),
            Event::Faint { .. } => None,
        }
    }

    fn read(_: &Self::Pairing<'_>, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let hits = fight.count(|event| matches!(event, Event::Hit(_)));
        let basic = fight.count(|event| matches!(event, Event::Hit(hit) if hit.basic));
        readings.set_count(HITS, hits);
        readings.set(BASIC_SHARE, basic, hits);
    }
}

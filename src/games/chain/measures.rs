//! The measures of a chain battle.

use super::{Chain, Event};
use crate::sim::{
    Side,
    measure::{Measure, Measured, PlayedFight, Readings, Unit},
};

const ROUNDS: Measure = Measure::of_fight("rounds", Unit::Count);
/// How many dolls act in one of a side's chains.
const DOLLS_PER_CHAIN: Measure = Measure::of_side("dolls_per_chain", Unit::Count);

impl Measured for Chain {
    const MEASURES: &[Measure] = &[ROUNDS, DOLLS_PER_CHAIN];

    fn move_of(event: &Event) -> Option<&str> {
        match event {
            Event::Hit { cast, .. } => Some(&cast.name),
            _ => None,
        }
    }

    fn harm_by(event: &Event, side: Side) -> Option<Side> {
        match event {
            Event::Hit { cast, damage, .. } if *damage > 0.0 && cast.target.side != side => {
                Some(side)
            }
            Event::Poison { damage, .. } if *damage > 0.0 => Some(side.other()),
            _ => None,
        }
    }

    fn read(_: &Self::Pairing<'_>, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let rounds = fight.count(|event| matches!(event, Event::Round { .. }));
        readings.set_count(ROUNDS, [rounds.iter().sum(); 2]);
        let links = fight.count(|event| matches!(event, Event::Activate { .. }));
        let chains = fight.count(|event| matches!(event, Event::Activate { link: 1, .. }));
        readings.set(DOLLS_PER_CHAIN, links, chains);
    }
}

//! What can be read from a fight's events.

use super::{Custom, Event, event::Happening, plan::Plan};
use crate::{
    sim::{
        FighterId, Side, Timed,
        measure::{self, FloorWatch, Measure, Measured, PlayedFight, Readings},
    },
    text::Result,
};

impl Measured for Custom {
    const MEASURES: &[Measure] = &[
        measure::CATCH_MS,
        measure::ADJACENT_SHARE,
        measure::CORNERED_SHARE,
        measure::TILES_WALKED,
    ];

    fn move_of(event: &Event) -> Option<&str> {
        match &event.happening {
            Happening::Hit { name, .. } => Some(name),
            _ => None,
        }
    }

    fn harm_by(event: &Event, side: Side) -> Option<Side> {
        matches!(event.happening, Happening::End { has_hurt: true, .. }).then_some(side)
    }

    fn read(plan: &Result<Plan>, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let Ok(plan) = plan else { return };
        let is_corner = |tile| plan.ground.field.is_corner(tile);
        let mut watch = FloorWatch::new(&is_corner, &|_, _| u32::MAX);
        for Timed { time, side, event } in &fight.events {
            let me = FighterId::new(*side, event.member);
            let target = event.aimed_at().unwrap_or(me);
            match event.happening {
                Happening::Step { from, to, .. } => watch.walk(*time, me, [from, to]),
                Happening::Enter { tile: to } | Happening::Leap { to, .. } => {
                    watch.put(*time, me, to)
                }
                Happening::Summon { tile: to, .. } | Happening::Push { to, .. } => {
                    watch.put(*time, target, to)
                }
                Happening::Faint | Happening::Vanish => watch.remove(*time, me),
                _ => {}
            }
        }
        watch.finish(&fight.outcome, readings);
    }
}

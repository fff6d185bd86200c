//! What can be read from a fight's events: its measures, and its tracks for a heat map.

use std::collections::HashMap;

use super::{
    Custom, Event,
    event::Happening,
    plan::{Blueprint, Plan},
    tables::columns::ABILITIES,
};
use crate::{
    sim::{
        BatchLoop, FighterId, Millis, Outcome, RunSeed, Side, Sides, Tile, Timed,
        armies::Armies,
        map::Battlefield,
        measure::{
            self, Auditing, Floor, FloorWatch, MakeTracker, Measure, Measured, PlayedFight,
            Readings, Track, Tracker,
            armies::{ArmyWatch, Ending, FOR_GOOD},
        },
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
    const MOVE: &'static str = ABILITIES.what;
    const AUDITING: Auditing = Auditing {
        duels: 20_000,
        trials: Some(super::trials::of),
    };
    const ARMIES: Option<Armies<Self>> = Some(super::armies::DECLARED);
    const TRACKER: Option<MakeTracker<Self>> =
        Some(|derived, armies| Ok(Box::new(Self::pairing(derived, armies)?)));

    fn move_of(event: &Event) -> Option<&str> {
        match &event.happening {
            Happening::Hit { name, .. } | Happening::Gain { name, .. } => Some(name),
            _ => None,
        }
    }

    /// HP that is drained from a foe counts too. A status's event is of the side that applied it.
    fn damage_of(event: &Event, side: Side) -> Option<f64> {
        let damage = match &event.happening {
            Happening::Hit { damage, .. } => *damage,
            Happening::Gain { pool, gained, .. } if pool == "hp" && *gained < 0.0 => -gained,
            _ => return None,
        };
        (event.aimed_at()?.side != side).then_some(damage)
    }

    fn harm_by(event: &Event, side: Side) -> Option<Side> {
        matches!(event.happening, Happening::End { has_hurt: true, .. }).then_some(side)
    }

    fn read(plan: &Result<Plan>, fight: &PlayedFight<Event>, readings: &mut Readings) {
        let Ok(plan) = plan else { return };
        let is_corner = |tile| plan.ground.field.is_corner(tile);
        let mut watch = FloorWatch::new(&is_corner, &|_, _| u32::MAX);
        for (time, unit, movement) in fight.events.iter().filter_map(movement) {
            match movement {
                Movement::Walks(tiles) => watch.walk(time, unit, tiles),
                Movement::Arrives(tile) => watch.put(time, unit, tile),
                Movement::Falls | Movement::Vanishes => watch.remove(time, unit),
            }
        }
        watch.finish(&fight.outcome, readings);
        read_armies(plan, fight, readings);
    }
}

fn read_armies(plan: &Plan, fight: &PlayedFight<Event>, readings: &mut Readings) {
    let (mut watch, mut endings, mut idle) = (
        ArmyWatch::default(),
        Sides::<Vec<Ending>>::default(),
        [0; 2],
    );
    let members = |side: Side| plan.armies[side].iter().map(|&kind| &plan.blueprints[kind]);
    for side in Side::BOTH {
        for (place, member) in members(side).enumerate() {
            watch.enter(Millis::ZERO, FighterId::new(side, place), &member.unit.name);
        }
    }
    for &Timed {
        time,
        side,
        ref event,
    } in &fight.events
    {
        let me = FighterId::new(side, event.member);
        let target = event.aimed_at().unwrap_or(me);
        if let Some(damage) = Custom::damage_of(event, side) {
            let overkill = if let Happening::Hit { overkill, .. } = event.happening {
                overkill
            } else {
                0.0
            };
            watch.hit(time, [me, target], damage, overkill);
        }
        match &event.happening {
            Happening::Summon { .. } => watch.enter(time, target, event.summoned_unit()),
            Happening::Faint | Happening::Vanish => watch.leave(time, me),
            Happening::Heal { healed, .. } => watch.heal(side, *healed),
            Happening::Gain { pool, gained, .. } if pool == "hp" => {
                watch.heal(side, gained.max(0.0))
            }
            Happening::Apply { status, .. } => watch.afflict(target, status, [time, FOR_GOOD]),
            Happening::Remove { status, .. } | Happening::Expire { status } => {
                watch.cure(time, target, status)
            }
            Happening::End { units, idle_ms, .. } => {
                let ending = |([hp, most], member): (&[f64; 2], &Blueprint)| Ending {
                    hp_share: hp / most,
                    cost: member.cost,
                };
                (endings[side], idle[side]) = (
                    units.iter().zip(members(side)).map(ending).collect(),
                    *idle_ms,
                );
            }
            _ => {}
        }
    }
    watch.finish(fight.outcome.duration, endings, idle, readings);
}

/// How a unit's place on the ground changes.
#[derive(Clone, Copy, PartialEq)]
enum Movement {
    /// From one tile to another.
    Walks([Tile; 2]),
    /// It enters, leaps, is pushed or is summoned.
    Arrives(Tile),
    Falls,
    Vanishes,
}

/// When an event moves a unit, which unit it moves, and how.
fn movement(Timed { time, side, event }: &Timed<Event>) -> Option<(Millis, FighterId, Movement)> {
    let me = FighterId::new(*side, event.member);
    let (unit, movement) = match event.happening {
        Happening::Step { from, to, .. } => (me, Movement::Walks([from, to])),
        Happening::Enter { tile } | Happening::Leap { to: tile, .. } => {
            (me, Movement::Arrives(tile))
        }
        Happening::Summon { tile, .. } | Happening::Push { to: tile, .. } => {
            (event.aimed_at()?, Movement::Arrives(tile))
        }
        Happening::Faint => (me, Movement::Falls),
        Happening::Vanish => (me, Movement::Vanishes),
        _ => return None,
    };
    Some((*time, unit, movement))
}

impl Tracker for Plan {
    fn field(&self) -> &Battlefield {
        &self.ground.field
    }

    fn floor(&self) -> Floor {
        self.tuning
            .map
            .layout()
            .map_or(Floor::Plain, |_| Floor::Map)
    }

    fn play(&self, run_seed: RunSeed, tracks: &mut [Sides<Track>]) -> Result<Outcome> {
        let mut log = measure::BriefLog::default();
        let outcome = super::plain_loop::play(self, run_seed, &mut log)?;
        // The index of each standing unit's tile, and since when it has stood there.
        let mut stays = HashMap::<FighterId, (usize, Millis)>::new();
        for (time, unit, movement) in log.0.iter().filter_map(movement) {
            let left = match movement {
                Movement::Walks([_, to]) | Movement::Arrives(to) => {
                    stays.insert(unit, (self.field().layout.index(to), time))
                }
                Movement::Falls | Movement::Vanishes => stays.remove(&unit),
            };
            if let Some((tile, since)) = left {
                let track = &mut tracks[tile][unit.side];
                track.stood_ms += u64::from((time - since).0);
                track.falls += u64::from(movement == Movement::Falls);
            }
        }
        for (unit, (tile, since)) in stays {
            tracks[tile][unit.side].stood_ms += u64::from((outcome.duration - since).0);
        }
        Ok(outcome)
    }
}

//! The duel's measures, over all the members of a team.

use super::{Aftermath, Brawl, Deed, Event, Opening, plain_loop::Pairing};
use crate::{
    games::pokewg::{
        Basics,
        pvp::{
            self, Pvp,
            measures::{MEASURES, follow, read_duel},
        },
    },
    sim::{
        FighterId, Millis, Outcome, RunSeed, Sides, Silence, Timed,
        map::Battlefield,
        measure::{
            Floor, FloorWatch, MakeTracker, Measure, Measured, PlayedFight, Readings, Track,
            Tracker,
        },
    },
    text::Result,
};

/// The damage of all burns counts as that of one move.
const BURN: &str = "Burn";

fn of_duel(event: &Event) -> Option<&pvp::Event> {
    match &event.deed {
        Deed::Duel(event) => Some(event),
        Deed::Aftermath(_) => None,
    }
}

fn read_brawl(opening: &Opening, fight: &PlayedFight<Event>, readings: &mut Readings) {
    let teams = &opening.teams;
    let is_corner = |tile| teams.field.is_corner(tile);
    let reach = |me, foe| {
        let (me, foe) = (teams.number(me), teams.number(foe));
        let (kit, plan) = (&teams.kits[me], teams.plan(me, foe));
        let best = plan.attacks.iter().find(|one| !kit.extras(one).heals());
        best.map_or(0, |best| kit.range(best))
    };
    let mut watch = FloorWatch::new(&is_corner, &reach);
    for (number, tile) in opening.starting_tiles(fight.tie_winner).enumerate() {
        watch.put(Millis::ZERO, teams.id(number), tile);
    }
    for Timed { time, side, event } in &fight.events {
        if let Some(deed) = of_duel(event) {
            follow(&mut watch, *time, FighterId::new(*side, event.member), deed);
        }
    }
    watch.finish(&fight.outcome, readings);
}

impl Measured for Brawl {
    const MEASURES: &[Measure] = MEASURES;
    const OTHER_MOVES: &[&str] = &[Basics::BASIC_ATTACK, BURN];
    const TRACKER: Option<MakeTracker<Self>> = Some(|derived, teams| {
        let opening = Opening::new(derived, teams.map(Vec::as_slice));
        let floor = derived
            .tuning
            .map
            .layout()
            .map_or(Floor::Arena, |_| Floor::Map);
        Ok(Box::new(Tracked(opening, floor)))
    });

    fn move_of(event: &Event) -> Option<&str> {
        match &event.deed {
            Deed::Duel(event) => Pvp::move_of(event),
            Deed::Aftermath(Aftermath::Burn { .. }) => Some(BURN),
            Deed::Aftermath(_) => None,
        }
    }

    fn read(pairing: &Pairing, fight: &PlayedFight<Event>, readings: &mut Readings) {
        match pairing {
            Pairing::Duel(duel) => read_duel(duel, fight, of_duel, readings),
            Pairing::Brawl(opening) => read_brawl(opening, fight, readings),
        }
    }
}

struct Tracked<'a>(Opening<'a>, Floor);

impl Tracker for Tracked<'_> {
    fn field(&self) -> &Battlefield {
        &self.0.teams.field
    }

    fn floor(&self) -> Floor {
        self.1
    }

    fn play(&self, run_seed: RunSeed, tracks: &mut [Sides<Track>]) -> Result<Outcome> {
        let teams = &self.0.teams;
        Ok(self.0.play(run_seed, &mut Silence, |bodies, time| {
            for (number, body) in bodies.iter().enumerate() {
                let track = &mut tracks[teams.field.layout.index(body.tile)][teams.id(number).side];
                match (body.health.has_fainted(), time) {
                    (false, Some(time)) => track.stood_ms += u64::from(time.0),
                    (true, None) => track.falls += 1,
                    _ => {}
                }
            }
        }))
    }
}

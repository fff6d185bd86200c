//! The duel's measures over all the members of a team, and those of armies.

use super::{Aftermath, Brawl, Deed, Event, Opening, plain_loop::Pairing};
use crate::{
    data::{Category, Word},
    games::pokewg::{
        Basics,
        catalogue::Effect,
        pvp::{self, Pvp, measures::follow},
    },
    sim::{
        FighterId, Millis, Outcome, RunSeed, Side, Sides, Silence, Timed,
        armies::Armies,
        map::Battlefield,
        measure::{
            Floor, FloorWatch, MakeTracker, Measure, Measured, PlayedFight, Readings, Track,
            Tracker,
            armies::{ArmyWatch, Ending},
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

fn read_floor(opening: &Opening, fight: &PlayedFight<Event>, readings: &mut Readings) {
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

fn read_armies(opening: &Opening, fight: &PlayedFight<Event>, readings: &mut Readings) {
    let (teams, mut watch) = (&opening.teams, ArmyWatch::default());
    let mut hp = Vec::from_iter(teams.kits.iter().map(|kit| kit.loadout.stats.hp));
    for (number, kit) in teams.kits.iter().enumerate() {
        watch.enter(Millis::ZERO, teams.id(number), &kit.creature().name);
    }
    for &Timed {
        time,
        side,
        ref event,
    } in &fight.events
    {
        let me = FighterId::new(side, event.member);
        let target = event.aimed_at(side).unwrap_or(me);
        match event.deed {
            Deed::Duel(pvp::Event::Hit {
                damage: damage @ 1..,
                hp_left,
                ..
            })
            | Deed::Aftermath(Aftermath::Burn { damage, hp_left }) => {
                let before = std::mem::replace(&mut hp[teams.number(target)], hp_left);
                watch.hit(
                    time,
                    [me, target],
                    damage.into(),
                    damage.saturating_sub(before).into(),
                );
            }
            Deed::Duel(pvp::Event::Faint) => watch.leave(time, me),
            Deed::Aftermath(Aftermath::Heal {
                healed, hp_left, ..
            }) => {
                hp[teams.number(target)] = hp_left;
                watch.heal(side, healed.into());
            }
            Deed::Aftermath(Aftermath::Effect { dose, .. }) if dose.effect != Effect::Knockback => {
                watch.afflict(target, dose.effect.name(), [time, time + dose.ms]);
            }
            _ => {}
        }
    }
    let mut endings = Sides::<Vec<Ending>>::default();
    for (number, kit) in teams.kits.iter().enumerate() {
        let hp_share = f64::from(hp[number]) / f64::from(kit.loadout.stats.hp);
        endings[teams.id(number).side].push(Ending {
            hp_share,
            cost: kit.cost,
        });
    }
    watch.finish(
        fight.outcome.duration,
        endings,
        idle_ms(opening, fight),
        readings,
    );
}

/// Each side's time with the basic attack ready and no foe beside it. A move that is ready and reaches a foe is
/// made at the next think, so it takes next to nothing from that time.
fn idle_ms(opening: &Opening, fight: &PlayedFight<Event>) -> Sides<u64> {
    let (teams, wait) = (&opening.teams, opening.derived.duel.waits.melee);
    let mut tiles = Vec::from_iter(opening.starting_tiles(fight.tie_winner).map(Some));
    let (mut ready, mut now, mut idle) = (vec![Millis::ZERO; tiles.len()], Millis::ZERO, [0; 2]);
    let events = fight.events.iter().map(|timed| (timed.time, Some(timed)));
    for (time, timed) in events.chain([(fight.outcome.duration, None)]) {
        let (tiles_a, tiles_b) = tiles.split_at(teams.sizes[Side::A]);
        for (number, tile) in tiles.iter().enumerate().take_while(|_| time > now) {
            let side = teams.id(number).side;
            let mut foes = [tiles_b, tiles_a][side].iter().flatten();
            if tile.is_some_and(|tile| !foes.any(|&foe| tile.touches(foe))) {
                idle[side] += u64::from(time.0.saturating_sub(now.max(ready[number]).0));
            }
        }
        now = time;
        let Some(Timed { side, event, .. }) = timed else {
            break;
        };
        let me = teams.number(FighterId::new(*side, event.member));
        let is_melee = |blow: &pvp::Blow| blow.category == Category::Physical && !event.splash;
        match (&event.deed, event.aimed_at(*side)) {
            (Deed::Duel(pvp::Event::Step { to, .. }), _) => tiles[me] = Some(*to),
            (Deed::Duel(pvp::Event::Faint), _) => tiles[me] = None,
            (Deed::Duel(deed), _) if deed.attack().is_some_and(is_melee) => ready[me] = time + wait,
            (Deed::Aftermath(Aftermath::Effect { dose, .. }), Some(foe))
                if dose.effect == Effect::Stun =>
            {
                let foe = &mut ready[teams.number(foe)];
                *foe = (time + dose.ms).max(*foe);
            }
            _ => {}
        }
    }
    idle
}

impl Measured for Brawl {
    const MEASURES: &[Measure] = pvp::measures::MEASURES;
    const OTHER_MOVES: &[&str] = &[Basics::BASIC_ATTACK, BURN];
    const ARMIES: Option<Armies<Self>> = Some(super::armies::DECLARED);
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
        let opening = match pairing {
            Pairing::Duel(_, derived, teams) => &Opening::new(derived, *teams),
            Pairing::Brawl(opening) => opening,
        };
        read_floor(opening, fight, readings);
        read_armies(opening, fight, readings);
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

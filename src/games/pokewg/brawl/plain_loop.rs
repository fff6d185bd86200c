//! The brawl as a plain loop, for batches: it skips idle ticks.

use std::sync::Arc;

use super::{
    Brawl, Brawler, Chase, Deed, DerivedConstants, Event, Kiting, Teams, Tuning,
    battle::{self, Battle, Standing},
    body::Body,
    teams::Kit,
};
use crate::{
    games::pokewg::pvp::{self, Pvp},
    sim::{directions::bits, prelude::*},
};

impl BatchLoop for Brawl {
    type Derived = DerivedConstants;
    type Prepared = Vec<Arc<Kit>>;
    type Pairing<'a> = Pairing<'a>;

    fn derive(tuning: &Tuning) -> DerivedConstants {
        DerivedConstants::new(tuning)
    }

    fn prepare(derived: &DerivedConstants, team: &Team<Brawler>) -> Self::Prepared {
        team.iter()
            .map(|one| Arc::new(Kit::of(one, &derived.tuning)))
            .collect()
    }

    fn check_pairing(
        derived: &DerivedConstants,
        [ours, theirs]: Sides<&Self::Prepared>,
    ) -> Result<()> {
        derived.starting_tiles([ours.len(), theirs.len()])?;
        let mut pairs = ours
            .iter()
            .flat_map(|a| theirs.iter().map(move |b| [&a.loadout, &b.loadout]));
        pairs.try_for_each(|pair| Pvp::check_pairing(&derived.duel, pair))
    }

    fn pairing<'a>(derived: &'a DerivedConstants, teams: Sides<&'a Self::Prepared>) -> Pairing<'a> {
        match teams.map(Vec::as_slice) {
            [[a], [b]]
                if derived.tuning.map.layout().is_none() && is_duelist(a) && is_duelist(b) =>
            {
                Pairing::Duel(Pvp::pairing(&derived.duel, [&a.loadout, &b.loadout]))
            }
            teams => Pairing::Brawl(Opening::new(derived, teams)),
        }
    }

    fn play(pairing: &Pairing, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        match pairing {
            Pairing::Duel(duel) => Pvp::play(duel, run_seed, &mut Lone(log)),
            Pairing::Brawl(opening) => opening.play(run_seed, log, |_, _| {}),
        }
    }

    fn moves(team: &Self::Prepared) -> Vec<&str> {
        Pvp::moves(&team[0].loadout)
    }
}

/// Whether it fights just as it would in a duel.
fn is_duelist(kit: &Kit) -> bool {
    !kit.has_extras && kit.chase == Chase::Borrowed && kit.kiting == Kiting::Game
}

pub enum Pairing<'a> {
    /// The duel's own loop gives the same events, and is several times faster.
    Duel(<Pvp as BatchLoop>::Pairing<'a>),
    Brawl(Opening<'a>),
}

/// A brawl's log, for a duel between the only members of two teams.
struct Lone<'a, L>(&'a mut L);

impl<L: Log<Event>> Log<pvp::Event> for Lone<'_, L> {
    const KEEPS_EVENTS: bool = L::KEEPS_EVENTS;

    #[inline(always)]
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> pvp::Event) {
        self.0.record(time, side, || {
            let event = event();
            let is_aimed = !matches!(event, pvp::Event::Step { .. } | pvp::Event::Faint);
            Event {
                member: 0,
                target: is_aimed.then_some(0),
                splash: false,
                deed: Deed::Duel(event),
            }
        });
    }

    #[inline(always)]
    fn picked(&mut self, side: Side, place: usize) {
        self.0.picked(side, place);
    }
}

/// Two teams as they stand before the first tick.
pub struct Opening<'a> {
    derived: &'a DerivedConstants,
    pub teams: Teams,
    /// The bodies and the targets, for each side as the tie winner.
    starts: Sides<(Vec<Body>, Vec<usize>)>,
}

impl<'a> Opening<'a> {
    pub fn new(derived: &'a DerivedConstants, teams: Sides<&[Arc<Kit>]>) -> Self {
        let teams = Teams::new(teams, derived);
        let starts = Side::BOTH.map(|tie_winner| battle::opening(&teams, derived, tie_winner));
        Self {
            derived,
            teams,
            starts,
        }
    }

    /// `watch` is shown the bodies after each tick that is played, with how long they stay so, or
    /// with `None` after the last.
    pub fn play(
        &self,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
        mut watch: impl FnMut(&[Body], Option<Millis>),
    ) -> Outcome {
        let (mut bodies, mut targets) = self.starts[run_seed.tie_winner].clone();
        let mut battle = Battle {
            now: Millis::ZERO,
            standing: Standing::of(&bodies, &self.teams),
            bodies: &mut bodies,
            targets: &mut targets,
            teams: &self.teams,
            derived: self.derived,
            tie_winner: run_seed.tie_winner,
            dice: &mut run_seed.dice(),
            log,
        };
        let (tick, mut next_attack) = (self.derived.tuning.duel.walking.tick_ms, Millis::ZERO);
        loop {
            let mut has_stirred = battle.walk_all();
            if battle.now >= next_attack {
                battle.attack_all();
                if let Some(outcome) = battle.judge() {
                    watch(battle.bodies, None);
                    return outcome;
                }
                (next_attack, has_stirred) = (battle.next_attack(), true);
            }
            let next = battle
                .next_walk(has_stirred.then_some(tick))
                .min(next_attack);
            watch(battle.bodies, Some(next - battle.now));
            battle.now = next;
        }
    }
}

impl<L> Battle<'_, L> {
    /// The next tick with a think or a burn, or the last of the fight.
    fn next_attack(&self) -> Millis {
        let due = |body: &Body| {
            body.attack_clock
                .next_think
                .min(body.ailments.burn.map_or(Millis::NEVER, |burn| burn.next))
        };
        bits(self.standing.fighters)
            .map(|number| due(&self.bodies[number]))
            .fold(self.derived.duel.last_tick, Millis::min)
    }

    /// The next tick in which a creature may step. One that could have stepped in this tick, and did
    /// not, looks again a `tick` after anything has happened.
    #[inline]
    fn next_walk(&self, tick: Option<Millis>) -> Millis {
        let due = |clock: &StepClock| match tick {
            _ if clock.next_step > self.now => clock.next_step,
            Some(tick) => self.now + tick,
            None => clock.next_jockey,
        };
        bits(self.standing.fighters)
            .map(|number| due(&self.bodies[number].step_clock))
            .fold(Millis::NEVER, Millis::min)
    }
}

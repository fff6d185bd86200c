//! A fight as a plain loop, for batches: it skips idle ticks. Both sides play the rotation.

use super::{
    Afk, Duelist, Event, Fighter, MoveList, Queue, SLOTS, Tuning, cast, conditions,
    duel::{self, DerivedConstants, Tick},
    state::Body,
    walk,
};
use crate::sim::{BatchLoop, Log, Millis, Outcome, RunSeed, Side, Sides, Team};

impl BatchLoop for Afk {
    type Derived = DerivedConstants;
    type Prepared = Team<Fighter>;
    type Pairing<'a> = Pairing<'a>;

    fn mirrors_exactly(_: &Self::Derived, team: &Self::Prepared) -> bool {
        team.len() == 1
    }

    fn derive(tuning: &Tuning) -> Self::Derived {
        DerivedConstants::new(tuning)
    }

    /// Each creature's moves are settled, so that no pairing works them out again.
    fn prepare(derived: &Self::Derived, team: &Self::Entrant) -> Self::Prepared {
        let settle = |fighter: &Fighter| Fighter {
            moves: Vec::from_iter(fighter.equipped(&derived.tuning).into_iter().cloned()),
            lessons: Vec::new(),
            ..fighter.clone()
        };
        Vec::from_iter(team.iter().map(settle)).into()
    }

    fn pairing<'a>(
        derived: &'a Self::Derived,
        teams: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a> {
        let teams = teams.map(|team| &team[..]);
        let move_list = MoveList::new(teams, &derived.tuning);
        let bodies = Side::each(|side| {
            let body =
                |(member, fighter)| Body::new(fighter, side, member, &move_list, &derived.tuning);
            teams[side].iter().enumerate().map(body).collect()
        });
        Pairing {
            derived,
            move_list,
            bodies,
        }
    }

    fn play(pairing: &Self::Pairing<'_>, run_seed: RunSeed, log: &mut impl Log<Event>) -> Outcome {
        let (wilds, tuning) = (&pairing.bodies[Side::B], &pairing.derived.tuning);
        let at = &mut Tick {
            now: Millis::ZERO,
            derived: pairing.derived,
            move_list: &pairing.move_list,
            tie_winner: run_seed.tie_winner,
            dice: &mut run_seed.dice(),
            log,
        };
        let (mut farmer, mut queue) = (pairing.bodies[Side::A][0], Queue::new(wilds.len()));
        let limit = queue.limit(tuning);
        let tile = duel::entrance(Side::A, None, at);
        duel::enter(&mut Duelist::of(&mut farmer, Side::A, 0), tile, at);
        loop {
            let mut wild = wilds[queue.present];
            let a = &mut Duelist::of(&mut farmer, Side::A, 0);
            let b = &mut Duelist::of(&mut wild, Side::B, queue.present);
            duel::enter(b, duel::entrance(Side::B, Some(a.tile), at), at);
            let others = queue.others(wilds.iter().map(|wild| wild.health));
            // The first tick yet to be played, and the next with more to it than walking.
            let (mut earliest, mut think, mut is_anyone_idle) = (at.now, at.now, false);
            while think < queue.next_at {
                let (first, second) =
                    if Side::first_to_act([a.speed(), b.speed()], at.tie_winner) == Side::A {
                        (&mut *a, &mut *b)
                    } else {
                        (&mut *b, &mut *a)
                    };
                loop {
                    at.now = walk::due(first, second, at)
                        .min(walk::due(second, first, at))
                        .max(earliest)
                        .min(think);
                    earliest = at.now + tuning.walking.tick_ms;
                    if at.now == think {
                        conditions::endure(first, second, at);
                        conditions::endure(second, first, at);
                    }
                    walk::walk(first, second, at);
                    walk::walk(second, first, at);
                    // A step may bring a contact move within reach.
                    if at.now == think || (is_anyone_idle && first.tile.touches(second.tile)) {
                        break;
                    }
                }
                cast::automatically(first, second, at);
                let has_news = cast::automatically(second, first, at);
                let dues = [
                    due(first, second, has_news, at.now),
                    due(second, first, false, at.now),
                ];
                if let Some(outcome) = duel::settle(a, b, &mut queue, others, limit, at) {
                    return outcome;
                }
                think = dues[0].0.min(dues[1].0).min(limit).max(earliest);
                is_anyone_idle = dues[0].1 | dues[1].1;
            }
            at.now = queue.next_at;
            queue.advance();
        }
    }

    fn moves(team: &Self::Prepared) -> Vec<&str> {
        team[0].moves.iter().map(|one| one.name.as_str()).collect()
    }
}

/// What every fight between two sides has in common.
pub struct Pairing<'a> {
    pub(super) derived: &'a DerivedConstants,
    move_list: MoveList,
    bodies: Sides<Vec<Body>>,
}

/// When a creature next has a timer or a cast to see to, and whether it is idle till then with a
/// move ready. An idle one thinks again when another is ready, or at once on news of its foe.
#[inline(always)]
fn due(me: &Duelist, foe: &Duelist, has_news: bool, now: Millis) -> (Millis, bool) {
    let ready_at = |slot: usize| me.form.slots[slot].map_or(Millis::NEVER, |_| me.cooldowns[slot]);
    let free = cast::free_at(me, foe);
    let soonest = (0..SLOTS).map(ready_at).fold(Millis::NEVER, Millis::min);
    let cast = if me.commitment.0.is_some() {
        free
    } else {
        free.max(soonest)
    };
    let is_idle = cast <= now && !has_news;
    let cast = if is_idle {
        (0..SLOTS)
            .map(ready_at)
            .filter(|&ready| ready > now)
            .fold(Millis::NEVER, Millis::min)
    } else {
        cast
    };
    (cast.min(me.conditions.next_due), is_idle)
}

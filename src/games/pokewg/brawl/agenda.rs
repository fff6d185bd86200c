//! When each creature next needs a turn to walk. The ECS gives one in every tick; a batch gives only
//! those in which something could come of it.

use super::{Event, MOST_MEMBERS, battle::Battle, walk::Turn};
use crate::sim::{Log, Millis, directions::bits};

const MOST: usize = 2 * MOST_MEMBERS;

/// Each fighter's next turn to walk. The arrays are indexed by the fighter's number.
pub struct Agenda {
    count: usize,
    tick: Millis,
    /// The time, the place in the order of turns and the number, packed so that the least is next.
    turns: [u64; MOST],
    /// A bit for each that found nothing to do.
    idle: u64,
    /// For each idle fighter: whose steps it watches, and the target that it had.
    watches: [u64; MOST],
    targets: [u8; MOST],
}

impl Agenda {
    pub fn new<L>(battle: &Battle<L>) -> Self {
        let mut turns = [u64::MAX; _];
        for (place, &number) in battle.teams.turns(battle.tie_winner).iter().enumerate() {
            turns[number] = (place << 8 | number) as u64;
        }
        let tick = battle.derived.tuning.duel.walking.tick_ms;
        Self {
            count: battle.bodies.len(),
            tick,
            turns,
            idle: 0,
            watches: [0; _],
            targets: [0; _],
        }
    }

    /// When the next turn is, and whose.
    #[inline(always)]
    pub fn next(&self) -> (Millis, usize) {
        // Eight at a time and in pairs, which needs no branch for a small fight.
        let least = |&[a, b, c, d, e, f, g, h]: &[u64; 8]| {
            a.min(b).min(c.min(d)).min(e.min(f).min(g.min(h)))
        };
        let (eights, _) = self.turns.as_chunks();
        let mut first = least(&eights[0]);
        if self.count > 8 {
            first = eights[1..self.count.div_ceil(8)]
                .iter()
                .map(least)
                .fold(first, u64::min);
        }
        (Millis((first >> 32) as u32), usize::from(first as u8))
    }

    #[inline(always)]
    fn due(&self, number: usize) -> Millis {
        Millis((self.turns[number % MOST] >> 32) as u32)
    }

    #[inline(always)]
    fn place(&self, number: usize) -> u32 {
        self.turns[number % MOST] as u32
    }

    #[inline(always)]
    fn set_due(&mut self, number: usize, due: Millis) {
        self.turns[number % MOST] = u64::from(due.0) << 32 | u64::from(self.place(number));
    }

    #[inline(always)]
    pub fn after_walk<L: Log<Event>>(&mut self, battle: &Battle<L>, me: usize, turn: Turn) {
        let (now, clock) = (battle.now, &battle.bodies[me].step_clock);
        if let Turn::Idle { watches } = turn {
            self.idle |= 1 << me;
            (self.watches[me % MOST], self.targets[me % MOST]) =
                (watches, battle.targets[me] as u8);
            return self.set_due(me, clock.next_jockey);
        }
        self.idle &= !(1 << me);
        self.set_due(me, clock.next_step.max(now + self.tick));
        for other in bits(self.idle) {
            if self.watches[other % MOST] >> me & 1 == 1 && !battle.is_content(other) {
                // One whose turn in this tick has passed sees it in the next.
                let seen = if self.place(other) > self.place(me) {
                    now
                } else {
                    now + self.tick
                };
                self.idle &= !(1 << other);
                self.set_due(other, seen.max(battle.bodies[other].step_clock.next_step));
            }
        }
    }

    /// If `is_calm`, the attacks changed nothing that walking heeds but clocks and targets. Gives the
    /// next tick with a think or a burn, or the last of the fight.
    #[inline(always)]
    pub fn after_attacks<L>(&mut self, battle: &Battle<L>, is_calm: bool) -> Millis {
        let mut next = battle.derived.duel.last_tick;
        for (me, body) in battle.bodies.iter().enumerate() {
            let stays_idle = is_calm && usize::from(self.targets[me % MOST]) == battle.targets[me];
            if body.health.has_fainted() {
                self.idle &= !(1 << me);
                self.set_due(me, Millis::NEVER);
                continue;
            } else if self.idle >> me & 1 == 1 && !stays_idle {
                self.idle &= !(1 << me);
                self.set_due(me, battle.now + self.tick);
            }
            self.set_due(me, self.due(me).max(body.step_clock.next_step));
            let burn = body.ailments.next_burn.unwrap_or(Millis::NEVER);
            next = next.min(body.attack_clock.next_think).min(burn);
        }
        next
    }
}

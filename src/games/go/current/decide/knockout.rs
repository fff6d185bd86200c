//! Step 4: the quickest way to knock out a foe that does nothing but shield.

use arrayvec::ArrayVec;

use super::Choice;
use crate::games::go::{
    Move,
    current::{Charged, Reason},
};

/// It gives up after looking at this many.
const MOST_PLANS: usize = 500;

/// The throws of the quickest way.
pub struct Plan<'a> {
    pub opening: &'a Charged,
    /// Its most damaging throw, or the earliest of those.
    pub strongest: &'a Charged,
    /// Whether any of its throws is reckless.
    pub is_reckless: bool,
    pub reason: Reason,
}

/// A plan so far.
#[derive(Clone, Copy)]
struct Draft {
    time: u32,
    energy: u32,
    foe_hp: u32,
    foe_shields: u32,
    /// To the planner's Atk stage.
    bonus: i8,
    /// The places in the order of its first throw and of its strongest.
    throws: Option<[u8; 2]>,
    is_reckless: bool,
}

impl Draft {
    /// It needs at least one more turn, and a plan that ends in that turn goes behind its equals.
    #[inline(always)]
    fn may_beat(&self, finished: &Self) -> bool {
        self.time + 1 < finished.time
    }
}

/// Plans by time. Of those that are finished only the first can be the answer, so only that is kept,
/// with those that may yet get ahead of it.
struct Queue {
    /// The front is at the end. Each plan that is taken adds at most three.
    unfinished: ArrayVec<Draft, { 2 * MOST_PLANS + 1 }>,
    finished: Draft,
}

impl Queue {
    /// Ahead of others of equal time, or behind them.
    #[inline(always)]
    fn add(&mut self, draft: Draft, goes_ahead: bool) {
        let is_behind = |other: &Draft| other.time.saturating_add(goes_ahead.into()) <= draft.time;
        if draft.foe_hp == 0 {
            if !is_behind(&self.finished) {
                self.finished = draft;
            }
        } else if draft.may_beat(&self.finished) {
            let mut place = self.unfinished.len();
            self.unfinished.push(draft);
            while place > 0 && is_behind(&self.unfinished[place - 1]) {
                self.unfinished[place] = self.unfinished[place - 1];
                place -= 1;
            }
            self.unfinished[place] = draft;
        }
    }

    #[inline(always)]
    fn take_front(&mut self) -> Draft {
        self.unfinished
            .pop()
            .filter(|front| front.may_beat(&self.finished))
            .unwrap_or(self.finished)
    }

    #[inline(always)]
    fn has_one_like(&self, draft: &Draft) -> bool {
        let key = |one: &Draft| (one.time, one.foe_hp, one.bonus);
        self.unfinished.iter().any(|other| key(other) == key(draft))
    }
}

impl<'a> Choice<'a> {
    /// With nothing to throw, it gives the reason to hold.
    #[inline(never)]
    pub(super) fn plan_knockout(&self) -> Result<Plan<'a>, Reason> {
        let (moves, answer) = (&self.me.moves, self.quickest().ok_or(Reason::NoPlan)?);
        if let Some(places) = answer.throws {
            let [opening, strongest] = places.map(|place| &moves.charged()[usize::from(place)]);
            return Ok(Plan {
                opening,
                strongest,
                is_reckless: answer.is_reckless,
                reason: Reason::Plan,
            });
        }
        let is_likely_buff = |one: &&Charged| {
            one.has_buffs
                && !one.is_reckless
                && self.me.creature().charged_move(one.attack).buff_chance >= 0.5
        };
        let buffs = moves.charged().iter().filter(is_likely_buff);
        let last_listed = buffs.max_by_key(|one| one.slot).ok_or(Reason::FastMoves)?;
        Ok(Plan {
            opening: last_listed,
            strongest: last_listed,
            is_reckless: false,
            reason: Reason::Buff,
        })
    }

    fn quickest(&self) -> Option<Draft> {
        let Self { me, foe, .. } = *self;
        let mut draft = Draft {
            time: 0,
            energy: me.energy.0,
            foe_hp: foe.health.hp,
            foe_shields: foe.shields.0,
            bonus: 0,
            throws: None,
            is_reckless: false,
        };
        let mut queue = Queue {
            unfinished: ArrayVec::new(),
            finished: Draft {
                time: u32::MAX,
                ..draft
            },
        };
        for _ in 0..MOST_PLANS {
            if draft.foe_hp == 0 {
                return Some(draft);
            }
            let fast = self.damage_with(draft.bonus, me.moves.fast.damage, || {
                me.creature().fast_move(me.moves.fast)
            });
            let count = draft.foe_hp.div_ceil(fast);
            let turns = count.saturating_mul(me.moves.fast.turns);
            let by_fast_moves = Draft {
                time: draft.time.saturating_add(turns),
                foe_hp: 0,
                ..draft
            };
            queue.add(by_fast_moves, false);
            for place in 0..me.moves.charged().len() as u8 {
                self.add_throw(&mut queue, draft, place, fast);
            }
            draft = queue.take_front();
        }
        None
    }

    /// Adds the fewest fast moves that pay for the move in `place`, each of which deals `fast`, and then its throw.
    #[inline(always)]
    fn add_throw(&self, queue: &mut Queue, draft: Draft, place: u8, fast: u32) {
        let (me, constants) = (self.me, &self.tuning.base);
        let in_place = |place: u8| &me.moves.charged()[usize::from(place)];
        let one = in_place(place);
        let lacking = one.energy.saturating_sub(draft.energy);
        let count = lacking.div_ceil(me.moves.fast.energy);
        let time = draft.time + count * me.moves.fast.turns + 1;
        if time > queue.finished.time {
            return;
        }
        let damage = match draft.foe_shields {
            0 => self.damage_with(draft.bonus, one.damage, || {
                me.creature().charged_move(one.attack)
            }),
            _ => constants.shielded_damage,
        };
        let most = constants.max_stage as i8;
        let hp_before_throw = draft.foe_hp.saturating_sub(count.saturating_mul(fast));
        let next = Draft {
            time,
            energy: draft.energy + count * me.moves.fast.energy - one.energy,
            foe_hp: hp_before_throw.saturating_sub(damage),
            foe_shields: draft.foe_shields.saturating_sub(1),
            bonus: (draft.bonus + one.bonus).min(most).max(-most),
            throws: Some(match draft.throws {
                Some([opening, strongest]) if in_place(strongest).damage >= one.damage => {
                    [opening, strongest]
                }
                Some([opening, _]) => [opening, place],
                None => [place; 2],
            }),
            is_reckless: draft.is_reckless || one.is_reckless,
        };
        if count > 0 || !queue.has_one_like(&next) {
            queue.add(next, count > 0);
        }
    }

    /// What a move that deals `now` would deal with a bonus to the Atk stage.
    #[inline(always)]
    fn damage_with(&self, bonus: i8, now: u32, one: impl FnOnce() -> &'a Move) -> u32 {
        let (me, foe, tuning) = (self.me, self.foe, self.tuning);
        if bonus == 0 {
            return now;
        }
        let stages = [me.stages.shifted([bonus, 0], &tuning.base), foe.stages];
        me.factors(one(), foe, stages, tuning).damage()
    }
}

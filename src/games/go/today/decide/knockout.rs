//! Step 4: the quickest way to knock out a foe that does nothing but shield.

use smallvec::SmallVec;

use super::Choice;
use crate::games::go::{
    Move,
    today::{Charged, Reason},
};

/// It gives up after looking at this many.
const MOST_PLANS: usize = 500;

/// The throws of the quickest way.
pub struct Plan<'a> {
    pub opening: &'a Charged,
    /// Its other charged move, if that is thrown later.
    other: Option<&'a Charged>,
    pub reason: Reason,
}

impl<'a> Plan<'a> {
    /// Each move that it throws, the earliest first.
    pub fn throws(&self) -> impl Iterator<Item = &'a Charged> {
        std::iter::once(self.opening).chain(self.other)
    }
}

/// A plan so far.
#[derive(Clone, Copy)]
struct Draft {
    time: i64,
    energy: i64,
    foe_hp: i64,
    foe_shields: u32,
    /// To the planner's Atk stage.
    bonus: i8,
    /// The slot of its first throw, and whether it throws the other move too.
    opening: Option<u8>,
    throws_both: bool,
}

/// By time, with its front at the end.
#[derive(Default)]
struct Queue(SmallVec<[Draft; 16]>);

impl Queue {
    /// Ahead of others of equal time, or behind them.
    #[inline]
    fn add(&mut self, draft: Draft, goes_ahead: bool) {
        let is_behind =
            |other: &Draft| other.time > draft.time || (goes_ahead && other.time == draft.time);
        let place = self.0.iter().take_while(|other| is_behind(other)).count();
        self.0.insert(place, draft);
    }

    fn has_one_like(&self, draft: &Draft) -> bool {
        let key = |one: &Draft| (one.time, one.foe_hp, one.bonus);
        self.0.iter().any(|other| key(other) == key(draft))
    }
}

impl<'a> Choice<'a> {
    /// With nothing to throw, it gives the reason to hold.
    pub(super) fn plan_knockout(&self) -> Result<Plan<'a>, Reason> {
        let (moves, answer) = (&self.me.moves, self.quickest().ok_or(Reason::NoPlan)?);
        if let Some(opening) = answer.opening.and_then(|slot| moves.in_slot(slot)) {
            let other = moves
                .in_slot(1 - opening.slot)
                .filter(|_| answer.throws_both);
            return Ok(Plan {
                opening,
                other,
                reason: Reason::Knockout,
            });
        }
        let is_likely_buff = |one: &&Charged| {
            one.has_buffs
                && !one.is_reckless
                && self.me.creature().charged_move(one.attack).buff_chance >= 0.5
        };
        let last_listed = moves
            .charged()
            .filter(is_likely_buff)
            .max_by_key(|one| one.slot);
        Ok(Plan {
            opening: last_listed.ok_or(Reason::FastMoves)?,
            other: None,
            reason: Reason::Buff,
        })
    }

    fn quickest(&self) -> Option<Draft> {
        let Self { me, foe, .. } = *self;
        let mut queue = Queue::default();
        let mut draft = Draft {
            time: 0,
            energy: me.energy(),
            foe_hp: foe.hp(),
            foe_shields: foe.shields.0,
            bonus: 0,
            opening: None,
            throws_both: false,
        };
        for _ in 0..MOST_PLANS {
            if draft.foe_hp <= 0 {
                return Some(draft);
            }
            let fast = self.damage_with(draft.bonus, me.moves.fast.damage, || {
                me.creature().fast_move(me.moves.fast)
            });
            let time = draft.time + (draft.foe_hp + fast - 1) / fast * me.fast_turns();
            queue.add(
                Draft {
                    time,
                    foe_hp: 0,
                    ..draft
                },
                false,
            );
            for one in me.moves.charged() {
                let (next, needs_fast_moves) = (
                    self.after_throw(draft, one, fast),
                    draft.energy < one.cost(),
                );
                if needs_fast_moves || !queue.has_one_like(&next) {
                    queue.add(next, needs_fast_moves);
                }
            }
            draft = queue.0.pop()?;
        }
        None
    }

    /// The fewest fast moves that pay for a move, each of which deals `fast`, and then its throw.
    #[inline]
    fn after_throw(&self, draft: Draft, one: &Charged, fast: i64) -> Draft {
        let (me, constants) = (self.me, &self.tuning.base);
        let count = if draft.energy < one.cost() {
            me.fast_moves_for(one.cost() - draft.energy)
        } else {
            0
        };
        let damage = match draft.foe_shields {
            0 => self.damage_with(draft.bonus, one.damage, || {
                me.creature().charged_move(one.attack)
            }),
            _ => constants.shielded_damage.into(),
        };
        let most = constants.max_stage as i8;
        Draft {
            time: draft.time + count * me.fast_turns() + 1,
            energy: draft.energy + count * me.gain() - one.cost(),
            foe_hp: draft.foe_hp - count * fast - damage,
            foe_shields: draft.foe_shields.saturating_sub(1),
            bonus: (draft.bonus + one.bonus).clamp(-most, most),
            opening: draft.opening.or(Some(one.slot)),
            throws_both: draft.throws_both || draft.opening.is_some_and(|slot| slot != one.slot),
        }
    }

    /// What a move that deals `now` would deal with a bonus to the Atk stage.
    #[inline]
    fn damage_with(&self, bonus: i8, now: u32, one: impl FnOnce() -> &'a Move) -> i64 {
        let Self {
            me, foe, tuning, ..
        } = *self;
        if bonus == 0 {
            return now.into();
        }
        let stages = [me.stages.shifted([bonus, 0], &tuning.base), foe.stages];
        me.factors(one(), foe, stages, tuning).damage().into()
    }
}

//! What a creature that is free does: five steps, of which the first that decides is final.

mod forms;
mod knockout;
mod last_chance;
mod second_thoughts;

use super::{Battler, Charged, Reason, Tuning, shields::is_frightening};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It uses its fast move.
    Hold(Reason),
    /// The charged move in this slot.
    Throw(u8, Reason),
}
use Decision::{Hold, Throw};

#[inline(always)]
pub fn decide(me: &Battler, foe: &Battler, turn: u32, tuning: &Tuning) -> Decision {
    if me.energy.0 < me.moves.least_cost {
        return Hold(Reason::Charging);
    }
    let (Some((first, later)), Some(main)) = (me.moves.charged().split_first(), me.moves.main())
    else {
        return Hold(Reason::Charging);
    };
    Choice {
        me,
        foe,
        foe_wait: foe.wait(turn),
        tuning,
        first,
        later,
        main,
    }
    .decide()
}

/// What a creature has before it, when it can afford a charged move.
struct Choice<'a> {
    me: &'a Battler<'a>,
    foe: &'a Battler<'a>,
    /// The turns left of the foe's fast move, this one included.
    foe_wait: i64,
    tuning: &'a Tuning,
    /// Its charged moves, in order.
    first: &'a Charged,
    later: &'a [Charged],
    main: &'a Charged,
}

/// The move that a creature means to throw so far, and why.
#[derive(Clone, Copy)]
struct Pick<'a> {
    one: &'a Charged,
    reason: Reason,
}

impl<'a> Pick<'a> {
    /// The reason stays as it is if the move does.
    #[inline]
    fn change_to(&mut self, one: &'a Charged, reason: Reason) {
        if one.slot != self.one.slot {
            *self = Self { one, reason };
        }
    }
}

impl Choice<'_> {
    fn decide(&self) -> Decision {
        let life = self.life();
        self.last_chance(life)
            .or_else(|| self.finish_off())
            .or_else(|| self.break_disguise())
            .or_else(|| self.wait_for_core(life))
            .or_else(|| self.timing(life))
            .or_else(|| self.hunt_prey())
            .or_else(|| self.without_gain())
            .or_else(|| self.long_fight())
            .or_else(|| self.holds_whatever_the_plan())
            .unwrap_or_else(|| match self.plan_knockout() {
                Ok(plan) => self.second_thoughts(&plan),
                Err(reason) => Hold(reason),
            })
    }

    /// Step 2. A charged move lets the foe's fast move land in the pause, so it waits until that is
    /// about to land anyway.
    fn timing(&self, life: i64) -> Option<Decision> {
        let Self {
            me, foe, foe_wait, ..
        } = *self;
        let (mine, foes) = (me.fast_turns(), foe.fast_turns());
        let is_wide = mine >= 4 || matches!((mine, foes), (3, 5) | (2, 4));
        let is_in_window = foe_wait == 1 || (is_wide && foe_wait == 2);
        let cannot_wait = || {
            mine % foes == 0
                || !me.has_room(self.tuning)
                || me.hp() <= foe.fast_damage() * ((mine + 1) / foes).max(1)
                || life < mine + me.energy() / self.first.cost() + i64::from(me.atk() < foe.atk())
                || (!foe.has_shield()
                    && me.affordable().any(|one| i64::from(one.damage) >= foe.hp()))
                || foe.charged().any(|one| self.comes_too_soon(one))
        };
        (!is_in_window && !cannot_wait()).then_some(Hold(Reason::Timing))
    }

    /// Whether the foe could knock it out with this move before one more of its own fast moves is over.
    fn comes_too_soon(&self, one: &Charged) -> bool {
        let Self { me, foe, .. } = self;
        let damage = if me.has_shield() {
            self.tuning.base.shielded_damage
        } else {
            one.damage
        };
        let is_fatal =
            i64::from(damage) + foe.fast_damage() * (me.fast_turns() / foe.fast_turns()) >= me.hp();
        let turns_to_charge = || foe.fast_moves_for(one.cost() - foe.energy()) * foe.fast_turns();
        is_fatal && (foe.can_afford(one) || (foe.gain() > 0 && turns_to_charge() < me.fast_turns()))
    }

    /// With a fast move that gains nothing, there is nothing to wait for.
    fn without_gain(&self) -> Option<Decision> {
        if self.me.gain() > 0 {
            return None;
        }
        let strongest = self.me.affordable().max_by_key(|one| one.damage)?;
        Some(Throw(strongest.slot, Reason::Strongest))
    }

    /// Step 3. While the foe has much HP, the main move does the work.
    fn long_fight(&self) -> Option<Decision> {
        let (me, foe, first, main) = (self.me, self.foe, self.first, self.main);
        let cycle = i64::from(main.damage) + me.fast_moves_for(main.cost()) * me.fast_damage();
        let is_dear_risk = main.is_reckless
            && me.moves.cheapest().is_some_and(|cheapest| {
                main.cost() > cheapest.cost() && main.yields < 2.0 * cheapest.yields
            });
        let cycles = if is_dear_risk { 1.1 } else { 2.0 };
        if foe.hp() as f64 <= cycles * cycle as f64 {
            return None;
        }

        let mut pick = Pick {
            one: main,
            reason: Reason::Main,
        };
        for one in me.moves.charged() {
            if main.is_reckless && !one.is_reckless && one.yields > pick.one.yields / 2.0 {
                pick.change_to(one, Reason::Safer);
            }
            if pick.one.slot != first.slot
                && !first.is_reckless
                && foe.has_shield()
                && self.frightens(one)
            {
                pick.change_to(first, Reason::Bait);
            }
        }
        let stores = me.can_afford(pick.one) && pick.one.is_reckless && me.has_room(self.tuning);
        Some(if stores {
            Hold(Reason::Storing)
        } else {
            self.throw_if_affordable(pick)
        })
    }

    fn frightens(&self, one: &Charged) -> bool {
        is_frightening(one, self.me, self.foe, self.tuning)
    }

    fn throw_if_affordable(&self, Pick { one, reason }: Pick) -> Decision {
        if self.me.can_afford(one) {
            Throw(one.slot, reason)
        } else {
            Hold(Reason::Saving)
        }
    }
}

//! What a creature that is free does: five steps, of which the first that decides is final.

mod knockout;
mod last_chance;

use self::knockout::Plan;
use super::{Battler, Charged, Form, Reason, Tuning, shields::is_frightening};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// It uses its fast move.
    Hold(Reason),
    /// The charged move in this slot.
    Throw(u8, Reason),
}
use Decision::{Hold, Throw};

#[inline(always)]
pub fn decide(me: &Battler, foe: &Battler, tuning: &Tuning) -> Decision {
    match &me.moves.first {
        Some(first) if me.moves.has(|one| me.can_afford(one)) => Choice {
            me,
            foe,
            tuning,
            first,
            second: me.moves.second.as_ref(),
        }
        .decide(),
        _ => Hold(Reason::Charging),
    }
}

/// What a creature has before it, when it can afford a charged move.
struct Choice<'a> {
    me: &'a Battler<'a>,
    foe: &'a Battler<'a>,
    tuning: &'a Tuning,
    first: &'a Charged,
    second: Option<&'a Charged>,
}

impl<'a> Choice<'a> {
    fn decide(&self) -> Decision {
        let life = self.life();
        self.last_chance(life)
            .or_else(|| self.break_disguise())
            .or_else(|| self.timing(life))
            .or_else(|| self.without_gain())
            .or_else(|| self.long_fight())
            .or_else(|| self.keep_up_threat())
            .unwrap_or_else(|| match self.plan_knockout() {
                Ok(plan) => self.second_thoughts(&plan),
                Err(reason) => Hold(reason),
            })
    }

    /// Against a disguise with no shield before it, the cheapest move goes at once.
    fn break_disguise(&self) -> Option<Decision> {
        if self.foe.form != Form::Disguised || self.foe.has_shield() {
            return None;
        }
        let cheapest = self
            .me
            .moves
            .charged()
            .min_by_key(|one| (one.cost(), one.slot))?;
        (!cheapest.is_reckless).then_some(Throw(cheapest.slot, Reason::Disguise))
    }

    /// Step 2. A charged move lets the foe's fast move land at once, so it waits until that is
    /// about to land anyway.
    fn timing(&self, life: i64) -> Option<Decision> {
        let Self { me, foe, .. } = self;
        let (mine, foes) = (me.fast_turns(), foe.fast_turns());
        let is_wide = mine >= 4 || matches!((mine, foes), (3, 5) | (2, 4));
        let is_in_window = foe.wait() == 1 || (is_wide && foe.wait() == 2);
        let cannot_wait = || {
            mine % foes == 0
                || me.would_overflow(self.tuning)
                || me.hp() <= foe.fast_damage() * ((mine + 1) / foes).max(1)
                || life < mine + me.energy() / self.first.cost() + i64::from(me.atk() < foe.atk())
                || (!foe.has_shield() && me.can_take(foe.hp(), me.energy()))
        };
        (!is_in_window && !cannot_wait()).then_some(Hold(Reason::Timing))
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
        let Self { me, foe, first, .. } = *self;
        let [main, other] = me.moves.main_and_other();
        let main = main?;
        let cycle = i64::from(main.damage) + me.fast_moves_for(main.cost()) * me.fast_damage();
        let is_dear_risk = other.is_some_and(|other| {
            main.is_reckless && main.cost() > other.cost() && main.yields < 2.0 * other.yields
        });
        let cycles = if is_dear_risk { 1.1 } else { 2.0 };
        if foe.hp() as f64 <= cycles * cycle as f64 {
            return None;
        }

        let (mut pick, mut reason) = (main, Reason::Main);
        if !first.is_reckless
            && foe.has_shield()
            && self.second.is_some_and(|second| self.frightens(second))
        {
            (pick, reason) = (
                first,
                if first.slot == main.slot {
                    reason
                } else {
                    Reason::Bait
                },
            );
        }
        if let Some(other) = other
            && main.is_reckless
            && !other.is_reckless
            && other.yields > pick.yields / 2.0
            && other.slot != pick.slot
        {
            (pick, reason) = (other, Reason::Safer);
        }
        Some(
            if me.can_afford(pick) && pick.is_reckless && !me.would_overflow(self.tuning) {
                Hold(Reason::Storing)
            } else {
                self.throw_if_affordable(pick, reason)
            },
        )
    }

    /// The first of step 5's thoughts: against a shield, it waits until its better move is in reach.
    /// It would hold whatever the plan, so it makes none.
    fn keep_up_threat(&self) -> Option<Decision> {
        let (first, second) = (self.first, self.second.filter(|_| self.foe.has_shield())?);
        let first_will_do = first.is_boosting && second.yields <= 1.5 * first.yields;
        (second.yields > first.yields && !self.me.can_afford(second) && !first_will_do)
            .then_some(Hold(Reason::Threat))
    }

    /// Step 5. The pick is the plan's first throw, until a second thought changes it.
    fn second_thoughts(&self, plan: &Plan<'a>) -> Decision {
        let Self { me, foe, first, .. } = *self;
        let (mut pick, mut reason) = (plan.opening, plan.reason);
        let mut change = |pick: &mut &'a Charged, to: &'a Charged, why: Reason| {
            if to.slot != pick.slot {
                (*pick, reason) = (to, why);
            }
        };

        if let Some(second) = self.second
            && foe.has_shield()
            && me.can_afford(second)
            && second.yields > 1.5 * pick.yields
            && !self.frightens(second)
        {
            change(&mut pick, second, Reason::Unshielded);
        }
        if !foe.has_shield() {
            if !plan.throws().any(|one| one.is_reckless) {
                let strongest = plan
                    .throws()
                    .reduce(|most, one| if one.damage > most.damage { one } else { most });
                change(
                    &mut pick,
                    strongest.unwrap_or(plan.opening),
                    Reason::Strongest,
                );
            }
            let falls_short = 10 * i64::from(pick.damage) < 8 * foe.hp();
            if pick.is_reckless
                && pick.cost() > 50
                && falls_short
                && 2 * me.hp() > me.health.max_hp.into()
            {
                change(&mut pick, first, Reason::Safer);
            }
        }
        let dearer_by = first.cost() - pick.cost();
        if !first.is_reckless
            && first.yields > pick.yields
            && (dearer_by == 0
                || (dearer_by < 0 && foe.has_shield())
                || pick.is_reckless
                || (first.is_boosting && dearer_by <= 5))
        {
            change(&mut pick, first, Reason::Yield);
        }
        if pick.is_reckless {
            if me.energy() < i64::from(self.tuning.base.max_energy) / pick.cost() * pick.cost() {
                let knocks_out = !foe.has_shield() && i64::from(pick.damage) >= foe.hp();
                let is_pressed =
                    me.hp() <= 2 * foe.fast_damage() && foe.fast_turns() <= me.fast_turns() + 1;
                if !knocks_out && !is_pressed {
                    return Hold(Reason::Storing);
                }
            } else if foe.has_shield()
                && !first.is_reckless
                && (first.is_boosting || self.frightens(pick))
            {
                change(&mut pick, first, Reason::Bait);
            }
        }
        self.throw_if_affordable(pick, reason)
    }

    fn frightens(&self, one: &Charged) -> bool {
        is_frightening(one, self.me, self.foe, self.tuning)
    }

    fn throw_if_affordable(&self, pick: &Charged, reason: Reason) -> Decision {
        if self.me.can_afford(pick) {
            Throw(pick.slot, reason)
        } else {
            Hold(Reason::Saving)
        }
    }
}

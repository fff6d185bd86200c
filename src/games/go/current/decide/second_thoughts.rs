//! Step 5: the plan's first throw is the pick, until a second thought changes it or holds it back.

use super::{
    Choice,
    Decision::{self, Hold},
    Pick,
    knockout::Plan,
};
use crate::games::go::current::{Charged, Reason, shields::is_frightening};

impl<'a> Choice<'a> {
    pub(super) fn second_thoughts(&self, plan: &Plan<'a>) -> Decision {
        let mut pick = Pick {
            one: plan.opening,
            reason: plan.reason,
        };
        if self.foe.has_shield() {
            if self.keeps_up_threat(pick.one) {
                return Hold(Reason::Threat);
            }
            self.prefer_unshielded(&mut pick);
        } else {
            self.prefer_strongest(&mut pick, plan);
        }
        self.prefer_yield(&mut pick);
        self.prefer_safety(&mut pick);
        if self.lets_foe_throw_first(pick.one) {
            return Hold(Reason::Exposed);
        }
        if pick.one.is_reckless || self.foe.form.has_prey() {
            if self.stores_up(pick.one) {
                return Hold(Reason::Storing);
            }
            self.bait_with_store(&mut pick);
        }
        if self.stays_shield() {
            return Hold(Reason::Stance);
        }
        self.throw_if_affordable(pick)
    }

    /// With two moves, one that keeps up the threat holds whichever of them it plans to throw. So it makes
    /// no plan, which is the dearest step.
    #[inline]
    pub(super) fn holds_whatever_the_plan(&self) -> Option<Decision> {
        (self.foe.has_shield() && self.later.len() == 1 && self.keeps_up_threat(self.first))
            .then_some(Hold(Reason::Threat))
    }

    /// Against a shield it waits until a better move is in reach, so that the foe must fear that one.
    #[inline]
    fn keeps_up_threat(&self, pick: &Charged) -> bool {
        let Self { me, first, .. } = self;
        self.later.iter().any(|one| {
            let first_will_do = first.is_boosting && one.compare_yield(15, first).is_le();
            one.yields > pick.yields && !me.can_afford(one) && !first_will_do
        })
    }

    /// Takes a far better move that the foe is not expected to shield.
    fn prefer_unshielded(&self, pick: &mut Pick<'a>) {
        for one in self.later {
            if self.me.can_afford(one)
                && one.compare_yield(15, pick.one).is_gt()
                && !self.frightens(one)
            {
                pick.change_to(one, Reason::Unshielded);
            }
        }
    }

    /// With no shield in the way, the plan's strongest throw goes first, unless it is a needless risk.
    fn prefer_strongest(&self, pick: &mut Pick<'a>, plan: &Plan<'a>) {
        let Self { me, foe, first, .. } = *self;
        if !plan.is_reckless {
            pick.change_to(plan.strongest, Reason::Strongest);
        }
        let (one, is_healthy) = (pick.one, 2 * me.hp() > me.health.max_hp.into());
        if one.is_reckless
            && one.cost() > 50
            && 10 * i64::from(one.damage) < 8 * foe.hp()
            && is_healthy
        {
            pick.change_to(first, Reason::Safer);
        }
    }

    /// Takes the first if that yields more, and loses little in other ways.
    fn prefer_yield(&self, pick: &mut Pick<'a>) {
        let (first, one) = (self.first, pick.one);
        let dearer_by = first.cost() - one.cost();
        let will_do = dearer_by == 0
            || (dearer_by < 0 && self.foe.has_shield())
            || one.is_reckless
            || (first.is_boosting && dearer_by <= 5);
        if !first.is_reckless && first.yields > one.yields && will_do {
            pick.change_to(first, Reason::Yield);
        }
    }

    /// Takes a later move that is not reckless: if it yields more than a reckless pick, or if it is
    /// nearly as good as a reckless first and may be shielded anyway.
    fn prefer_safety(&self, pick: &mut Pick<'a>) {
        let Self { me, foe, first, .. } = *self;
        let safe = || self.later.iter().filter(|one| !one.is_reckless);
        for one in safe() {
            if pick.one.is_reckless
                && one.yields > pick.one.yields
                && (!foe.has_shield() || me.can_afford(one))
            {
                pick.change_to(one, Reason::Safer);
            }
        }
        if foe.has_shield() && first.is_reckless {
            for one in safe().filter(|one| {
                one.cost() - first.cost() <= 10 && one.compare_yield(7, first).is_gt()
            }) {
                pick.change_to(one, Reason::Safer);
            }
        }
    }

    /// With no shield, it takes a bearable hit before it lowers its own stats.
    fn lets_foe_throw_first(&self, pick: &Charged) -> bool {
        let Self {
            me, foe, tuning, ..
        } = self;
        let is_bearable =
            |main: &Charged| foe.can_afford(main) && !is_frightening(main, foe, me, tuning);
        pick.is_reckless
            && !self.first.is_boosting
            && !me.has_shield()
            && me.energy.0 < tuning.base.max_energy
            && foe.moves.main().is_some_and(is_bearable)
    }

    /// Whether it has the energy for as many whole throws of this move as it can hold.
    fn has_full_store(&self, pick: &Charged) -> bool {
        self.me.energy() >= i64::from(self.tuning.base.max_energy) / pick.cost() * pick.cost()
    }

    /// It waits for a full store, unless the pick knocks out or it has no time.
    fn stores_up(&self, pick: &Charged) -> bool {
        let Self { me, foe, .. } = self;
        let knocks_out = !foe.has_shield() && i64::from(pick.damage) >= foe.hp();
        let is_pressed =
            me.hp() <= 2 * foe.fast_damage() && foe.fast_turns() <= me.fast_turns() + 1;
        !self.has_full_store(pick) && !knocks_out && !is_pressed
    }

    /// With a full store, the first draws a shield that the pick would meet.
    fn bait_with_store(&self, pick: &mut Pick<'a>) {
        let Self { foe, first, .. } = *self;
        if self.has_full_store(pick.one)
            && foe.has_shield()
            && !first.is_reckless
            && (first.is_boosting || self.frightens(pick.one))
        {
            pick.change_to(first, Reason::Bait);
        }
    }
}

//! Step 5 of a tick: the fallen leave, and the fight may end.

use super::Battle;
use crate::{
    games::custom::{
        event::{Event, Happening},
        plan::HP,
    },
    sim::{Health, Millis, Outcome, Side, formula::TOLERANCE},
};

impl Battle<'_> {
    /// Takes the fallen off their tiles, and gives the result if this tick is the last.
    #[inline]
    pub fn judge(&mut self) -> Option<Outcome> {
        let (tick, limit) = (self.plan.tuning.tick_ms, self.plan.tuning.max_ms);
        if self.fallen > 0 || self.has_come(self.next_vanishing) {
            self.clear_away();
            let is_in = |side| {
                self.standing_of(side)
                    .any(|one| self.fighters[one].vanishes == f64::INFINITY)
            };
            let [a, b] = Side::each(is_in);
            if !a || !b {
                return Some(self.outcome(f64::from(a) - f64::from(b), self.time(), false));
            }
        }
        (self.time() + tick >= limit || self.fault.get().is_some()).then(|| {
            let [a, b] = Side::each(|side| self.total_hp(side)).map(|[hp, most]| hp / most);
            self.outcome(a - b, limit, true)
        })
    }

    fn clear_away(&mut self) {
        let (mut present, now) = (std::mem::take(&mut self.present), self.time());
        let (mut has_lost_any, mut next_vanishing) = ([false; 2], f64::INFINITY);
        present.retain(|&one| {
            let (side, stands, vanishes) = (
                self.side(one),
                self.fighters[one].stands,
                self.fighters[one].vanishes,
            );
            if stands && !self.has_come(vanishes) {
                next_vanishing = next_vanishing.min(vanishes);
                return true;
            } else if stands {
                self.standing[side] -= 1;
                has_lost_any[side] = true;
                self.tell(one, None, |_| Happening::Vanish);
            }
            *self.stat_mut(one, HP.0) = 0.0;
            let fighter = &mut self.fighters[one];
            (fighter.stands, fighter.is_gone, fighter.quarry_place) = (false, true, None);
            fighter.idle.set(false, now);
            self.occupy(self.tile(one), false);
            self.agenda.strike(one);
            false
        });
        (self.present, self.fallen, self.next_vanishing) = (present, 0, next_vanishing);
        Side::BOTH
            .into_iter()
            .filter(|&side| has_lost_any[side])
            .for_each(|side| self.list_quarry(side));
    }

    /// The HP and the most HP of each of an army's own members.
    fn members_hp(&self, side: Side) -> impl Iterator<Item = [f64; 2]> {
        self.members[side]
            .iter()
            .map(|&member| [self.stat(member, HP.0), self.stat(member, HP.max())])
    }

    fn total_hp(&self, side: Side) -> [f64; 2] {
        self.members_hp(side)
            .fold([0.0; 2], |[hp, most], [own, own_most]| {
                [hp + own, most + own_most]
            })
    }

    /// `lead` is above 0 if A wins, and below 0 if B does.
    fn outcome(&self, lead: f64, duration: Millis, timeout: bool) -> Outcome {
        let mut outcome = Outcome::timeout(duration, [Health::full(1); 2])
            .with_exact_hp(Side::each(|side| self.total_hp(side)));
        outcome.winner =
            (lead.abs() > TOLERANCE).then_some(if lead > 0.0 { Side::A } else { Side::B });
        outcome.timeout = timeout;
        outcome
    }

    /// The event that tells how a side ended the fight.
    pub fn ending(&self, side: Side) -> Event {
        let happening = Happening::End {
            units: self.members_hp(side).collect(),
            has_hurt: self.has_hurt[side],
            idle_ms: self
                .fighters
                .iter()
                .filter(|one| one.id.side == side)
                .map(|one| one.idle.until(self.time()))
                .sum(),
        };
        Event {
            member: 0,
            summon: None,
            aimed: None,
            happening,
        }
    }
}

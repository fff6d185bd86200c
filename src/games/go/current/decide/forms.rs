//! The decisions that a creature's form, or its foe's, adds to the five steps.

use super::{
    Choice,
    Decision::{self, Hold, Throw},
};
use crate::games::go::current::{
    Form, Reason,
    changes::{DIVE, catches_prey},
    form::CHARGE_GAIN,
};

impl Choice<'_> {
    /// Against Mimikyu's disguise with no shield before it, the cheapest move goes at once.
    #[inline]
    pub(super) fn break_disguise(&self) -> Option<Decision> {
        if self.foe.form != Form::Disguised || self.foe.has_shield() {
            return None;
        }
        let cheapest = self.me.moves.cheapest()?;
        (!cheapest.is_reckless).then_some(Throw(cheapest.slot, Reason::Disguise))
    }

    /// Minior's Core deals and takes more than its Meteor, so both sides save their energy for that.
    #[inline]
    pub(super) fn wait_for_core(&self, life: i64) -> Option<Decision> {
        let Self { me, foe, .. } = self;
        let has_meteor = me.form == Form::Meteor || foe.form == Form::Meteor;
        (has_meteor && me.has_room(self.tuning) && life > me.fast_turns())
            .then_some(Hold(Reason::Meteor))
    }

    /// Cramorant with no prey throws Dive or Surf, unless another move is far better.
    #[inline]
    pub(super) fn hunt_prey(&self) -> Option<Decision> {
        let Self { me, foe, .. } = self;
        if me.form != Form::NoPrey {
            return None;
        }
        let hunting = me.charged().find(|one| catches_prey(one, me))?;
        let other = me.charged().find(|one| !one.is(DIVE, me.creature()))?;
        let has_time = 10 * foe.hp() > 13 * i64::from(other.damage);
        (me.can_afford(hunting) && has_time && other.compare_yield(15, hunting).is_lt())
            .then_some(Throw(hunting.slot, Reason::Prey))
    }

    /// Aegislash stays Shield until its energy is nearly full, unless its main move knocks the foe out.
    #[inline]
    pub(super) fn stays_shield(&self) -> bool {
        let Self { me, foe, main, .. } = self;
        me.form == Form::Shield
            && me.energy.0 + CHARGE_GAIN / 2 < self.tuning.base.max_energy
            && i64::from(main.damage) < foe.hp()
    }
}

//! A teammate that is ready to fight, in each of its forms.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Form, Play, Teammate, Tuning, form::fast_move_in};
use crate::{
    games::go::{BattleStats, Creature, Move},
    sim::Side,
};

/// A teammate that is ready to fight. In a Bevy world, its stats follow the fighter's `BattleStats`.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Contender {
    /// The creature in the form that its species is named for.
    pub creature: Creature,
    pub named_form: Form,
    /// The creature in its other form, if that has other stats or moves.
    other: Option<Box<Creature>>,
    /// What Cramorant spits when it is gulping, and when it is gorging.
    missiles: Option<[Arc<Move>; 2]>,
    play: Option<Play>,
}

impl Contender {
    pub fn new(one: &Teammate, tuning: &Tuning) -> Self {
        let named_form = one.named_form().unwrap_or_default();
        let mut fighter = one.equipped(&tuning.base);
        // Aegislash may have been given a fast move as Blade has it.
        for fast in &mut fighter.fast {
            *fast = fast_move_in(named_form, fast, &[]);
        }
        let mut creature = Creature::new(&fighter, &tuning.base);
        creature.mega = match &fighter.species {
            species if species.has_tag("supermega") => tuning.supermega_mult,
            species if species.has_tag("mega") => tuning.mega_mult,
            _ => 1.0,
        };
        let parts = &one.form_parts;
        let other = parts.other_creature(named_form, &creature, &tuning.base);
        Self {
            other: other.map(Box::new),
            creature,
            named_form,
            missiles: parts.missiles.clone(),
            play: one.play,
        }
    }

    #[inline]
    pub fn in_form(&self, form: Form) -> &Creature {
        self.other
            .as_deref()
            .filter(|_| form != self.named_form)
            .unwrap_or(&self.creature)
    }

    /// The creature as a battle begins.
    #[inline]
    pub fn at_start(&self) -> &Creature {
        self.in_form(self.named_form.at_start())
    }

    /// What it spits in this form, if anything.
    pub fn missile(&self, form: Form) -> Option<&Move> {
        let [gulping, gorging] = self.missiles.as_ref()?;
        match form {
            Form::Gulping => Some(gulping),
            Form::Gorging => Some(gorging),
            _ => None,
        }
    }

    /// Gives it these stats in the form that it is named for. Its other form's change in proportion.
    pub fn with_stats(mut self, stats: BattleStats) -> Self {
        let old = std::mem::replace(&mut self.creature.growth.stats, stats);
        if let Some(other) = &mut self.other {
            other.growth.stats.atk *= stats.atk / old.atk;
            other.growth.stats.def *= stats.def / old.def;
        }
        self
    }

    #[inline]
    pub fn play(&self, side: Side, tuning: &Tuning) -> Play {
        self.play.unwrap_or([tuning.play, Play::Auto][side])
    }
}

//! One creature in a battle: its components, and the figures that the rules ask of it.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Charged, Contender, Moves, Reason, Tuning};
use crate::{
    games::go::{Creature, Energy, Factors, FormChange, Move, Moveset, Shields, Stages},
    sim::prelude::*,
};

/// The fast move that a creature is in, if any.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct FastMove {
    /// Its turns left, the next one included. The creature is free at 0.
    pub wait: u32,
    /// The turn in which it was chosen, and why.
    pub began: u32,
    pub reason: Reason,
}

/// How often each chancy move has been thrown, by its slot. That says how full its meter is.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component)]
pub struct Meters(pub [u16; 2]);

#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Reflect,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[reflect(Component)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    /// It never changes.
    Plain,
    /// Morpeko, before its first charged move and after it.
    FullBelly,
    Hangry,
    /// Mimikyu, before its disguise takes a charged move and after that.
    Disguised,
    Busted,
}

body! {
    /// What a battle changes about a creature.
    #[derive(Bundle, PartialEq)]
    pub struct Body {
        pub moves: Moves,
        pub health: Health,
        pub energy: Energy,
        pub shields: Shields,
        pub stages: Stages,
        pub fast_move: FastMove,
        pub meters: Meters,
        pub form: Form,
    }
}

/// One creature, as the rules see it.
#[derive(Clone, Copy, Deref, DerefMut)]
pub struct Battler<'a> {
    pub side: Side,
    pub contender: &'a Contender,
    #[deref]
    pub body: Body,
}

/// The two on the field.
pub type Duel<'a> = Sides<Battler<'a>>;

/// The creature of `side`, and its foe.
#[inline]
pub fn facing<'d, 'a>([a, b]: &'d mut Duel<'a>, side: Side) -> [&'d mut Battler<'a>; 2] {
    if side == Side::A { [a, b] } else { [b, a] }
}

impl<'a> Battler<'a> {
    #[inline]
    pub fn new(
        side: Side,
        contender: &'a Contender,
        moveset: Moveset,
        shields: u32,
        tuning: &Tuning,
    ) -> Self {
        let creature = &contender.creature;
        let body = Body {
            moves: Moves::new(creature, moveset),
            health: creature.starting_health(),
            energy: Energy(creature.starting_energy(&tuning.base)),
            shields: Shields(shields),
            stages: default(),
            fast_move: default(),
            meters: default(),
            form: match creature.fighter.species.form_change {
                Some(FormChange::Hunger) => Form::FullBelly,
                Some(FormChange::Disguise) => Form::Disguised,
                Some(FormChange::Other) | None => Form::Plain,
            },
        };
        Self {
            side,
            contender,
            body,
        }
    }

    #[inline]
    pub fn creature(&self) -> &'a Creature {
        self.contender.in_form(self.form)
    }

    /// The plain stat, which decides ties.
    #[inline]
    pub fn atk(&self) -> f64 {
        self.contender.creature.growth.stats.atk
    }

    // These are signed and wide, so that the rules' sums can neither go below 0 nor overflow.

    #[inline]
    pub fn hp(&self) -> i64 {
        self.health.hp.into()
    }

    #[inline]
    pub fn energy(&self) -> i64 {
        self.energy.0.into()
    }

    #[inline]
    pub fn wait(&self) -> i64 {
        self.fast_move.wait.into()
    }

    #[inline]
    pub fn fast_turns(&self) -> i64 {
        self.moves.fast.turns.into()
    }

    #[inline]
    pub fn fast_damage(&self) -> i64 {
        self.moves.fast.damage.into()
    }

    #[inline]
    pub fn gain(&self) -> i64 {
        self.moves.fast.energy.into()
    }

    #[inline]
    pub fn has_shield(&self) -> bool {
        self.shields.0 > 0
    }

    #[inline]
    pub fn can_afford(&self, one: &Charged) -> bool {
        one.energy <= self.energy.0
    }

    /// The first, and then the second.
    #[inline]
    pub fn affordable(&self) -> impl Iterator<Item = &Charged> {
        self.moves.charged().filter(|one| self.can_afford(one))
    }

    /// Whether a move that `energy` pays for takes `hp`, if it is not shielded.
    #[inline]
    pub fn can_take(&self, hp: i64, energy: i64) -> bool {
        self.moves
            .has(|one| one.cost() <= energy && i64::from(one.damage) >= hp)
    }

    /// The fast moves that gain this much. Its fast move must gain something.
    #[inline]
    pub fn fast_moves_for(&self, energy: i64) -> i64 {
        -(-energy).div_euclid(self.gain())
    }

    /// Whether one more fast move would gain more than it can hold.
    #[inline]
    pub fn would_overflow(&self, tuning: &Tuning) -> bool {
        self.energy() + self.gain() > tuning.base.max_energy.into()
    }

    /// `stages` are its own and the foe's.
    #[inline]
    pub fn factors(
        &self,
        one: &Move,
        foe: &Battler,
        stages: [Stages; 2],
        tuning: &Tuning,
    ) -> Factors {
        self.creature()
            .factors(one, foe.creature(), stages, &tuning.base)
    }

    /// Works out its damage again, after a change of stages or constants.
    pub fn recompute(&mut self, foe: &Battler, tuning: &Tuning) {
        let (creature, stages) = (self.creature(), [self.stages, foe.stages]);
        let damage = |one: &Move| {
            creature
                .factors(one, foe.creature(), stages, &tuning.base)
                .damage()
        };
        let Moves {
            fast,
            first,
            second,
            ..
        } = &mut self.moves;
        fast.damage = damage(creature.fast_move(*fast));
        for one in first.iter_mut().chain(second) {
            one.attack.damage = damage(creature.charged_move(one.attack));
        }
    }

    /// Fixes its yields and its order anew, for a new foe or in a new form.
    pub fn size_up(&mut self, foe: &Battler, tuning: &Tuning) {
        let (creature, mut moveset) = (self.creature(), self.moves.moveset());
        for attack in moveset.main.iter_mut().chain(&mut moveset.secondary) {
            attack.energy = creature.charged_move(*attack).energy;
        }
        moveset.recompute(
            creature,
            foe.creature(),
            [self.stages, foe.stages],
            &tuning.base,
        );
        self.moves = Moves::new(creature, moveset);
    }
}

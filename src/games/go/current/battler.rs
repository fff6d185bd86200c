//! One creature in a battle: its components, and the figures that the rules ask of it.

use bevy::prelude::*;

use super::{Charged, Contender, Form, Moves, Reason, Tuning, moves::MOST_CHARGED};
use crate::{
    games::go::{Action, Creature, Energy, Factors, Move, Moveset, Shields, Stages},
    sim::{
        Health, Side, Sides,
        body::{body, deref_to},
    },
};

/// The fast moves that a creature has begun, and that have yet to land.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct FastMove {
    /// Whether the creature's [`Action`] is only a wait, such as a pause, at whose end no fast move lands.
    pub is_idle: bool,
    /// Why it chose its latest fast move.
    pub reason: Reason,
    /// An earlier one that it no longer waits for, since a Minior's change of form set it free.
    pub stray: Option<Action>,
}

/// How often each chancy move has been thrown, by its slot. That says how full its meter is.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Reflect)]
#[reflect(Component)]
pub struct Meters(pub [u16; MOST_CHARGED]);

body! {
    /// What a battle changes about a creature.
    #[derive(Bundle, PartialEq)]
    pub struct Body {
        pub moves: Moves,
        pub health: Health,
        pub energy: Energy,
        pub shields: Shields,
        pub stages: Stages,
        pub action: Action,
        pub fast_move: FastMove,
        pub meters: Meters,
        pub form: Form,
    }
}

/// One creature, as the rules see it.
#[derive(Clone, Copy)]
pub struct Battler<'a> {
    pub side: Side,
    pub contender: &'a Contender,
    /// Whether either side has a bench. What happens in one step of a turn then favours neither side.
    pub is_in_team_battle: bool,
    pub body: Body,
}

deref_to!(body: Body, for Battler<'_>);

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
        let (creature, form) = (&contender.creature, contender.named_form.at_start());
        let body = Body {
            moves: Moves::new(contender.at_start(), form, moveset),
            health: creature.starting_health(),
            energy: Energy(creature.starting_energy(&tuning.base)),
            shields: Shields(shields),
            stages: form.stages(),
            action: default(),
            fast_move: default(),
            meters: default(),
            form,
        };
        Self {
            side,
            contender,
            is_in_team_battle: false,
            body,
        }
    }

    #[inline]
    pub fn creature(&self) -> &'a Creature {
        self.contender.in_form(self.form)
    }

    /// The plain stat of its present form, which decides ties.
    #[inline]
    pub fn atk(&self) -> f64 {
        self.creature().growth.stats.atk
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

    /// The turns that it is still busy for, `turn` included. At 0 it is free.
    #[inline]
    pub fn wait(&self, turn: u32) -> i64 {
        (i64::from(self.action.lands) + 1 - i64::from(turn)).max(0)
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

    /// Its charged moves, in the order of [`Moves::charged`].
    #[inline]
    pub fn charged(&self) -> std::slice::Iter<'_, Charged> {
        self.moves.charged().iter()
    }

    /// The charged moves that it has the energy for, in that order.
    #[inline]
    pub fn affordable(&self) -> impl Iterator<Item = &Charged> {
        self.charged().filter(|one| self.can_afford(one))
    }

    /// The fast moves that gain this much. Its fast move must gain something.
    #[inline]
    pub fn fast_moves_for(&self, energy: i64) -> i64 {
        -(-energy).div_euclid(self.gain())
    }

    /// Whether it can hold all that one more fast move would gain.
    #[inline]
    pub fn has_room(&self, tuning: &Tuning) -> bool {
        self.energy() + self.gain() <= tuning.base.max_energy.into()
    }

    /// `stages` are its own and the foe's. As Shield, Aegislash reckons a charged move with Blade's
    /// Atk and no stages of its own.
    #[inline]
    pub fn factors(
        &self,
        one: &Move,
        foe: &Battler,
        mut stages: [Stages; 2],
        tuning: &Tuning,
    ) -> Factors {
        let mut form = self.form;
        if form == Form::Shield && one.energy > 0 {
            (form, stages[0]) = (Form::Blade, default());
        }
        self.contender
            .in_form(form)
            .factors(one, foe.creature(), stages, &tuning.base)
    }

    /// Works out its damage again, after a change of stages, forms or constants.
    pub fn recompute(&mut self, foe: &Battler, tuning: &Tuning) {
        let (creature, stages) = (self.creature(), [self.stages, foe.stages]);
        let fast = creature.fast_move(self.moves.fast);
        self.moves.fast.damage = self.factors(fast, foe, stages, tuning).damage();
        for place in 0..self.moves.charged().len() {
            let one = creature.charged_move(self.moves.charged()[place].attack);
            self.moves.charged_mut()[place].attack.damage =
                self.factors(one, foe, stages, tuning).damage();
        }
    }

    /// Fixes its yields and its order anew, for a new foe or in a new form.
    pub fn size_up(&mut self, foe: &Battler, tuning: &Tuning) {
        let creature = self.creature();
        let fast = creature.fast_move(self.moves.fast);
        (self.moves.fast.energy, self.moves.fast.turns) = (fast.energy_gain, fast.turns);
        for Charged { attack, .. } in self.moves.charged_mut() {
            attack.energy = creature.charged_move(*attack).energy;
        }
        self.recompute(foe, tuning);
        self.moves = Moves::new(creature, self.form, self.moves.moveset());
    }
}

/// Has each of two creatures size the other up.
pub fn meet([a, b]: Sides<&mut Battler>, tuning: &Tuning) {
    a.size_up(b, tuning);
    b.size_up(a, tuning);
}

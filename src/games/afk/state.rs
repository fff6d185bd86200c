//! A creature's components.

use bevy::prelude::*;

use super::{Condition, Fighter, MoveId, MoveList, SLOTS, Stat, Tuning};
use crate::{
    data::{Stats, Type, Word},
    sim::{AttackClock, Cooldowns, Health, Millis, ReadyTimes, Side, StepClock, Tile, body::body},
};

pub const MOST_STAGE: i8 = 6;

/// What it fights as, beside its stats. Transform, Mimic and Conversion change this.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Form {
    pub level: u32,
    /// A lone type has `Neutral` beside it.
    pub types: [Type; 2],
    pub slots: [Option<MoveId>; SLOTS],
    pub is_kiter: bool,
    /// The foe that it has transformed into, by its place.
    pub copy_of: Option<usize>,
}

/// A stretch of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
pub struct Span {
    pub since: Millis,
    pub until: Millis,
}

/// How far each [`Stat`] has been raised or lowered.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Stages(pub [i8; 7]);

impl Stages {
    #[inline]
    pub fn of(&self, stat: Stat) -> i8 {
        self.0[stat as usize]
    }

    /// From 2/8 to 8/2 of `value`.
    #[inline]
    pub fn scale(&self, stat: Stat, value: u32) -> u32 {
        match self.of(stat) {
            0 => value,
            up @ 1.. => value.saturating_mul(2 + up as u32) / 2,
            down => (value.saturating_mul(2) / (2 + u32::from(down.unsigned_abs()))).max(1),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Reflect)]
pub struct Timer {
    /// It ends at [`Millis::NEVER`] if only a cure ends it.
    pub span: Span,
    /// When it next takes HP.
    pub pulse: Millis,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Conditions {
    /// A bit for each that it has.
    held: u32,
    timers: [Timer; Condition::ALL.len()],
    /// Nothing ends or pulses before this.
    pub next_due: Millis,
    /// How many times toxic has pulsed.
    pub toxic_pulses: u32,
    pub disabled_slot: usize,
}

impl Conditions {
    #[inline]
    pub fn has(&self, condition: Condition) -> bool {
        self.has_any(&[condition])
    }

    #[inline]
    pub fn has_any(&self, conditions: &[Condition]) -> bool {
        let with = |bits: u32, &one: &Condition| bits | 1 << one as u32;
        self.held & conditions.iter().fold(0, with) != 0
    }

    /// The conditions that it has now.
    #[inline]
    pub fn held(&self) -> impl Iterator<Item = Condition> + use<> {
        let mut bits = self.held;
        std::iter::from_fn(move || {
            let condition = Condition::ALL.get(bits.trailing_zeros() as usize).copied();
            bits &= bits.wrapping_sub(1);
            condition
        })
    }

    pub fn major(&self) -> Option<Condition> {
        self.held().next().filter(|first| first.is_major())
    }

    pub fn timer(&self, condition: Condition) -> Timer {
        self.timers[condition as usize]
    }

    pub fn set(&mut self, condition: Condition, timer: Option<Timer>) {
        self.held =
            self.held & !(1 << condition as u32) | u32::from(timer.is_some()) << condition as u32;
        self.timers[condition as usize] = timer.unwrap_or_default();
        let timers = self.held().map(|one| self.timer(one));
        let dues = timers.map(|timer| timer.span.until.min(timer.pulse));
        self.next_due = dues.fold(Millis::NEVER, Millis::min);
    }
}

/// The HP of its substitute. At 0 it has none.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Doll(pub u32);

/// A move that it has begun, and that keeps it from casting another.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Commitment(pub Option<Pending>);

#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
pub struct Pending {
    pub id: MoveId,
    pub slot: usize,
    pub span: Span,
    pub plan: PendingKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Reflect)]
pub enum PendingKind {
    WindUp { is_hidden: bool },
    Bide { stored: u32 },
    Rampage { blows_left: u32 },
}

/// What later moves and choices look back on.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Memory {
    pub last_move: Option<MoveId>,
    pub last_slot: Option<usize>,
    /// When it last took physical damage, and how much.
    pub last_blow: Option<(Millis, u32)>,
    /// The hits with Pay Day that it has taken, and the gold that they will pay.
    pub coins: (u32, u32),
    /// The slots whose openers have landed on the present foe.
    pub opened: [bool; SLOTS],
    /// The slot whose key was pressed a moment before it was ready.
    pub queued: Option<usize>,
    pub is_mourned: bool,
}

body! {
    /// What a fight changes about a creature.
    #[derive(Bundle, Debug)]
    pub struct Body {
        pub form: Form,
        pub stats: Stats,
        pub health: Health,
        pub tile: Tile,
        pub step_clock: StepClock,
        /// The global cooldown.
        pub attack_clock: AttackClock,
        #[bundle(ignore)]
        pub cooldowns: ReadyTimes<SLOTS>,
        pub stages: Stages,
        pub conditions: Conditions,
        pub doll: Doll,
        pub commitment: Commitment,
        pub memory: Memory,
    }
}

impl Body {
    /// The component that names the times of its `cooldowns`.
    pub fn named_cooldowns(form: &Form, move_list: &MoveList) -> Cooldowns {
        let slots = form.slots.iter().enumerate();
        Cooldowns::new(slots.filter_map(|(slot, id)| Some((slot, move_list[(*id)?].name.as_str()))))
    }

    /// A creature before it enters, which is when its tile is set.
    pub fn new(
        fighter: &Fighter,
        side: Side,
        member: usize,
        move_list: &MoveList,
        tuning: &Tuning,
    ) -> Self {
        let types = &fighter.species.types;
        Self {
            form: Form {
                level: fighter.level(tuning),
                types: [types[0], types.get(1).copied().unwrap_or(Type::Neutral)],

                slots: move_list.slots(side, member),
                is_kiter: fighter.is_kiter(tuning),
                copy_of: None,
            },
            stats: fighter.stats(tuning),
            attack_clock: AttackClock::default(),
            health: Health::full(fighter.max_hp(tuning)),
            tile: tuning.walking.starting_tile(side, Side::A),
            conditions: Conditions {
                held: 0,
                timers: Default::default(),
                next_due: Millis::NEVER,
                toxic_pulses: 0,
                disabled_slot: 0,
            },
            step_clock: StepClock::default(),
            cooldowns: ReadyTimes::default(),
            stages: Stages::default(),
            doll: Doll::default(),
            commitment: Commitment::default(),
            memory: Memory::default(),
        }
    }
}

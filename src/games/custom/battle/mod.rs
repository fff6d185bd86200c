//! A fight in progress, and the rules of a tick. There is a file for each idea of the rules.
//!
//! The rules are the methods of [`Battle`]. Two drivers call them: `systems` in the ECS, and `plain_loop`
//! for batches. A fighter is known by its index, which is also its place in the order of turns.

mod agenda;
mod areas;
mod casts;
mod crowd;
mod effects;
mod entering;
mod evaluate;
mod flood;
mod idle;
mod judge;
mod paths;
mod statuses;
mod targets;
mod triggers;
mod upkeep;
mod walk;

use std::{
    cell::{Cell, OnceCell, RefCell},
    sync::Arc,
};

use self::{
    agenda::Agenda,
    crowd::{Occupancy, Quarry},
    evaluate::Scope,
    flood::Flood,
    idle::Idleness,
    paths::Search,
    triggers::Cause,
};
pub use self::{casts::Use, statuses::Held};
use super::{
    event::{Aimed, Event, Happening},
    plan::{Blocks, Blueprint, HP, Plan, Pool, SHIELD},
};
use crate::{
    data::number,
    sim::{Dice, FighterId, Millis, Side, Sides, Tile, Timed, body::deref_to, formula::TOLERANCE},
    text::Error,
};

/// A fight's [`State`], with the plan that it is played from.
pub struct Battle<'a> {
    pub plan: &'a Plan,
    pub state: State,
}

deref_to!(state: State, for Battle<'_>);

/// All that changes in a fight. Times are in seconds from its start.
pub struct State {
    /// The number of the tick that is being played, from 0.
    pub tick: i32,
    pub now: f64,
    /// Everyone who has entered, whether or not they still stand.
    pub fighters: Vec<Fighter>,
    /// The indices of those who have not left their tiles, in order.
    pub present: Vec<usize>,
    /// The index of each member of each army.
    pub members: Sides<Vec<usize>>,
    /// Every fighter's stats, pools and ready times, each laid out as its blueprint's `values`.
    pub values: Vec<f64>,
    /// The casts that are winding up or in flight.
    pub pending: Vec<Use>,
    /// The first error of the fight, which ends it.
    pub fault: OnceCell<Error>,
    /// The events that the driver has yet to take, if it wants any.
    pub events: Vec<Timed<Event>>,
    pub detail: Detail,
    /// Whether each of the plan's abilities has been used. It is empty unless the driver wants to know.
    pub used: Vec<bool>,
    /// Whether each side has dealt damage to the other.
    pub has_hurt: Sides<bool>,
    /// How many of each side stand, and how many have entered in all.
    standing: Sides<usize>,
    entered: Sides<usize>,
    /// The fighters that have fallen or entered since these were last dealt with.
    fallen: usize,
    newcomers: usize,
    /// When the first summon vanishes, and when the first of `pending` is due.
    next_vanishing: f64,
    next_arrival: f64,
    /// The uses that land in this tick, and what has set off triggers in it.
    due: Vec<Use>,
    causes: Vec<Cause>,
    effects_in_tick: usize,
    /// The last number given to a cast or an application. The systems tie it to an entity.
    serial: u64,
    /// A formula may throw the dice while the rest is borrowed.
    dice: RefCell<Dice>,
    occupancy: Occupancy,
    /// Each side's fighters that the other can choose.
    quarry: Sides<Quarry>,
    agenda: Agenda,
    search: Search,
    floods: Vec<Flood>,
    /// How many times anyone has taken or left a tile.
    moves: u64,
    /// Room for a list of fighters, kept so that no effect allocates.
    spare: Vec<usize>,
}

/// How much of a fight its driver wants to be told.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Nothing,
    Events,
    /// The events, with their arithmetic.
    Reasons,
}

pub struct Fighter {
    pub id: FighterId,
    pub blueprint: usize,
    /// Where its part of the state's `values` starts.
    pub values: usize,
    pub tile: Tile,
    /// Whether it has any HP.
    pub stands: bool,
    /// Whether it has fallen or vanished in an earlier tick, and has left its tile.
    pub is_gone: bool,
    /// Whether its first tick has yet to come.
    pub is_new: bool,
    pub blocks: Blocks,
    /// The foe that it last cast at, walked to or waited in range of.
    pub target: Option<usize>,
    /// Whether it holds to `target` until its next cast, whatever its rule says.
    pub keeps_target: bool,
    /// When its wind-up, recovery or opening pause is over.
    pub busy_until: f64,
    pub step_until: f64,
    /// When it vanishes. This is infinite unless it is a summon with a `lasts`.
    pub vanishes: f64,
    /// How long it will stand when it could first cast at a foe. It is 0 from then on.
    jitter: f64,
    idle: Idleness,
    /// Its statuses and items, in the order in which it got them.
    pub held: Vec<Held>,
    /// A bit for each `on` that one of its abilities has, with those of `held`.
    triggers: u8,
    /// What the log calls it, if it is a summon.
    pub label: Option<Arc<str>>,
    /// Its place in its side's [`Quarry`], if it is in it.
    quarry_place: Option<usize>,
    /// Its nearest foe, as of a version of the foes' [`Quarry`].
    nearest: Cell<(u32, Option<usize>)>,
}

/// A time in seconds as whole milliseconds, for a log or a component.
pub fn millis(seconds: f64) -> Millis {
    Millis(number::round(1000.0 * seconds))
}

impl<'a> Battle<'a> {
    /// Steps 1 to 4 of a tick: upkeep, casts, effects and triggers.
    pub fn act(&mut self) {
        self.effects_in_tick = 0;
        self.upkeep();
        self.begin_casts();
        self.land_due();
        self.set_off_triggers();
    }

    /// Moves the clock to the tick with this number.
    #[inline]
    pub fn go_to(&mut self, tick: i32) {
        self.tick = tick;
        self.now = f64::from(self.time().0) / 1000.0;
    }

    /// The time of this tick.
    #[inline]
    pub fn time(&self) -> Millis {
        Millis(self.tick as u32 * self.plan.tuning.tick_ms.0)
    }

    /// Whether this time has come.
    #[inline(always)]
    fn has_come(&self, time: f64) -> bool {
        time <= self.now + TOLERANCE
    }

    /// The time from which an act's waits count. If it became possible less than a tick ago, they count from then.
    #[inline(always)]
    fn counts_from(&self, possible: f64) -> f64 {
        if possible > self.now - self.agenda.tick_length + TOLERANCE {
            possible
        } else {
            self.now
        }
    }

    #[inline(always)]
    pub fn blueprint(&self, fighter: usize) -> &'a Blueprint {
        &self.plan.blueprints[self.fighters[fighter].blueprint]
    }

    #[inline(always)]
    fn side(&self, fighter: usize) -> Side {
        self.fighters[fighter].id.side
    }

    #[inline(always)]
    fn tile(&self, fighter: usize) -> Tile {
        self.fighters[fighter].tile
    }

    #[inline(always)]
    fn distance(&self, one: usize, other: usize) -> f64 {
        self.plan.ground.distance(self.tile(one), self.tile(other))
    }

    /// A fighter's stat or pool, as it is now.
    #[inline(always)]
    pub fn stat(&self, fighter: usize, slot: usize) -> f64 {
        self.values[self.fighters[fighter].values + slot]
    }

    #[inline(always)]
    fn stat_mut(&mut self, fighter: usize, slot: usize) -> &mut f64 {
        let start = self.fighters[fighter].values;
        &mut self.values[start + slot]
    }

    /// The slot that has a stat as it is before any status or item.
    #[inline(always)]
    pub fn base_slot(&self, slot: usize) -> usize {
        self.plan.lexicon.stats.len() + slot
    }

    /// The slot that has the ready time of a fighter's own ability.
    #[inline(always)]
    pub fn ready_slot(&self, ability_slot: usize) -> usize {
        2 * self.plan.lexicon.stats.len() + ability_slot
    }

    /// The most that a fighter's pool can hold.
    #[inline]
    pub fn capacity(&self, fighter: usize, pool: Pool) -> f64 {
        match self.stat(fighter, pool.max()) {
            0.0 if pool == SHIELD && !self.blueprint(fighter).caps_shield => f64::INFINITY,
            most => most.max(0.0),
        }
    }

    /// Sets a pool, as far as it can hold the value. With no HP left the fighter falls, to `cause`.
    #[inline]
    pub fn set_pool(&mut self, fighter: usize, pool: Pool, value: f64, cause: Option<usize>) {
        let value = value.min(self.capacity(fighter, pool)).max(0.0);
        *self.stat_mut(fighter, pool.0) = value;
        if self.stat(fighter, pool.regen()) != 0.0 {
            self.agenda.upkeep.wake(fighter);
        }
        if pool == HP && value <= TOLERANCE && self.fighters[fighter].stands {
            self.fall(fighter, cause);
        }
    }

    /// A number from 0 up to 1, for a `chance` or a `rand`.
    #[inline]
    fn roll(&self) -> f64 {
        self.dice.borrow_mut().attack.throw().rolls()[0]
    }

    /// One of `count` places or steps that are equally good.
    #[inline]
    fn pick(&self, count: usize) -> usize {
        (self.dice.borrow_mut().walk.throw().rolls()[0] * count as f64) as usize
    }

    /// Ends the fight with an error, unless it has one already.
    #[cold]
    fn fail(&self, error: impl FnOnce() -> Error) {
        self.fault.get_or_init(error);
    }

    /// Tells the driver what `actor` did to `target`. The event is made only if the driver wants it.
    #[inline(always)]
    fn tell(
        &mut self,
        actor: usize,
        target: Option<usize>,
        happening: impl FnOnce(&Self) -> Happening,
    ) {
        if self.detail != Detail::Nothing {
            let happening = happening(self);
            self.record(actor, target, happening);
        }
    }

    #[inline(never)]
    fn record(&mut self, actor: usize, target: Option<usize>, happening: Happening) {
        let aimed = target
            .map(|target| &self.fighters[target])
            .map(|target| Aimed {
                target: target.id.place,
                target_side: target.id.side,
                target_summon: target.label.clone(),
            });
        let Fighter { id, ref label, .. } = self.fighters[actor];
        let event = Event {
            member: id.place,
            summon: label.clone(),
            aimed,
            happening,
        };
        let timed = Timed {
            time: self.time(),
            side: id.side,
            event,
        };
        self.events.push(timed);
    }
}

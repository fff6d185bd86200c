//! What the rules of a fight are handed, who comes in, who goes first, who has won.

use bevy::prelude::*;

use super::{
    Condition, Event, MoveList, Stat, Tuning, conditions,
    state::{Body, PendingKind, Span},
};
use crate::sim::{
    Dice, Health, Log, Millis, Outcome, Side, Tile,
    body::deref_to,
    grid::{Floor, Ways},
};

/// Paralysis divides Speed by this.
const PARALYSIS_SLOWS: u32 = 4;

/// The constants, with what follows from them alone.
#[derive(Resource, Clone, Debug)]
pub struct DerivedConstants {
    pub tuning: Tuning,
    floor: Floor,
    /// The pace of each Speed, from 0.
    paces: Vec<Pace>,
    /// A turn and a wait between circling steps, in whole ticks.
    turn: Millis,
    pub jockey: Millis,
}

/// What a Speed comes to, in whole ticks.
#[derive(Clone, Copy, Debug)]
struct Pace {
    global_cooldown: Millis,
    /// By whether the creature of this Speed is a kiter, and then by whether the step is its chaser's,
    /// is diagonal, and is paralysed.
    steps: [[[[Millis; 2]; 2]; 2]; 2],
}

impl DerivedConstants {
    pub fn new(tuning: &Tuning) -> Self {
        let walking = &tuning.walking;
        let whole = |wait: Millis| wait.in_ticks_of(walking.tick_ms);
        let both = [false, true];
        let times = |step: Millis| {
            [1.0, walking.diagonal_mult].map(|cost| {
                [1.0, tuning.paralysis_step_mult]
                    .map(|slowness| whole(step.scaled(cost * slowness)))
            })
        };
        let pace = |speed: u32| Pace {
            global_cooldown: whole((tuning.global_ms - Millis(speed)).max(tuning.global_floor_ms)),
            steps: both
                .map(|is_kiter| walking.step(speed, is_kiter))
                .map(|step| [step, walking.chase_step(step)].map(times)),
        };
        let fastest = walking
            .speed_ceil
            .max((tuning.global_ms - tuning.global_floor_ms).0);
        Self {
            tuning: tuning.clone(),
            floor: Floor::new(walking.arena_radius, walking.diagonal_mult),
            paces: (0..=fastest).map(pace).collect(),
            turn: whole(tuning.turn_ms),
            jockey: whole(walking.jockey_ms),
        }
    }

    #[inline]
    pub fn ways(&self, me: Tile, foe: Tile) -> &Ways {
        &self.floor.ways()[self.floor.situation(me, foe)]
    }

    #[inline]
    fn pace(&self, speed: u32) -> &Pace {
        &self.paces[(speed as usize).min(self.paces.len() - 1)]
    }

    #[inline]
    pub fn global_cooldown(&self, me: &Duelist) -> Millis {
        self.pace(me.speed()).global_cooldown
    }

    /// The time of a step. A chaser borrows its foe's pace.
    #[inline]
    pub fn step(&self, me: &Duelist, foe: &Duelist, is_chase: bool, is_diagonal: bool) -> Millis {
        let pace_of = |one: &Duelist| {
            let speed = one.stages.scale(Stat::Speed, one.stats.speed);
            &self.pace(speed).steps[usize::from(one.form.is_kiter)]
        };
        let steps = if is_chase { pace_of(foe) } else { pace_of(me) };
        steps[usize::from(is_chase)][usize::from(is_diagonal)]
            [usize::from(me.has(Condition::Paralysis))]
    }
}

/// Which of side B's wilds is in the arena.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Queue {
    pub present: usize,
    pub length: usize,
    /// When the next comes, once the present one has fainted.
    pub next_at: Millis,
}

impl Queue {
    pub fn new(length: usize) -> Self {
        Self {
            present: 0,
            length,
            next_at: Millis::NEVER,
        }
    }

    pub fn advance(&mut self) {
        (self.present, self.next_at) = (self.present + 1, Millis::NEVER);
    }

    /// The HP of the wilds yet to come, and the max HP of all but the present one.
    pub fn others(&self, wilds: impl Iterator<Item = Health>) -> Health {
        let others = wilds
            .enumerate()
            .filter(|(place, _)| *place != self.present);
        Health::total(others.map(|(place, wild)| Health {
            hp: if place > self.present { wild.hp } else { 0 },
            ..wild
        }))
    }

    /// The time of the last tick.
    pub fn limit(&self, tuning: &Tuning) -> Millis {
        Millis(tuning.max_ms.0 * self.length as u32).in_ticks_of(tuning.walking.tick_ms)
    }
}

/// One creature, as the rules see it.
pub struct Duelist<'a> {
    pub side: Side,
    pub member: usize,
    body: &'a mut Body,
}

deref_to!(body: Body, for Duelist<'_>);

impl<'a> Duelist<'a> {
    pub fn of(body: &'a mut Body, side: Side, member: usize) -> Self {
        Self { side, member, body }
    }

    #[inline]
    pub fn has(&self, condition: Condition) -> bool {
        self.conditions.has(condition)
    }

    #[inline]
    pub fn is_up(&self) -> bool {
        !self.health.has_fainted()
    }

    #[inline]
    pub fn is_hidden(&self) -> bool {
        let plan = self.commitment.0.map(|pending| pending.plan);
        plan == Some(PendingKind::WindUp { is_hidden: true })
    }

    /// Its Speed after stages and paralysis.
    #[inline]
    pub fn speed(&self) -> u32 {
        let speed = self.stages.scale(Stat::Speed, self.stats.speed);
        if self.has(Condition::Paralysis) {
            speed / PARALYSIS_SLOWS
        } else {
            speed
        }
    }
}

/// The rest of what a rule needs in one tick.
pub struct Tick<'a, L> {
    pub now: Millis,
    pub derived: &'a DerivedConstants,
    pub move_list: &'a MoveList,
    pub tie_winner: Side,
    pub dice: &'a mut Dice,
    pub log: &'a mut L,
}

impl<'a, L: Log<Event>> Tick<'a, L> {
    #[inline]
    pub fn tuning(&self) -> &'a Tuning {
        &self.derived.tuning
    }

    #[inline]
    pub fn record(&mut self, side: Side, event: impl FnOnce() -> Event) {
        self.log.record(self.now, side, event);
    }

    #[inline]
    pub fn rolls(&mut self) -> [f64; 5] {
        self.dice.attack.throw().rolls()
    }

    /// A whole number from `least` to `most`.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + (self.rolls()[0] * f64::from(most - least + 1)) as u32
    }

    /// The tick at which a wait from now ends.
    #[inline]
    pub fn after(&self, wait: Millis) -> Millis {
        self.now
            .saturating_add(wait.in_ticks_of(self.tuning().walking.tick_ms))
    }

    pub fn turns(&self, turns: u32) -> Span {
        Span {
            since: self.now,
            until: self.now + Millis(turns * self.derived.turn.0),
        }
    }
}

/// A side's starting tile, or the other one if `foe` stands there.
pub fn entrance(side: Side, foe: Option<Tile>, at: &Tick<impl Log<Event>>) -> Tile {
    let [own, other] =
        [side, side.other()].map(|side| at.tuning().walking.starting_tile(side, at.tie_winner));
    if Some(own) == foe { other } else { own }
}

pub fn enter(me: &mut Duelist, tile: Tile, at: &mut Tick<impl Log<Event>>) {
    me.tile = tile;
    me.step_clock.next_jockey = at.now + at.derived.jockey;
    at.record(me.side, || Event::Enter {
        member: me.member,
        tile: me.tile,
        hp: me.health.hp,
    });
}

/// Sees to whoever has fainted, and gives the result if this tick was the last. See [`Queue::others`].
#[inline]
pub fn settle(
    a: &mut Duelist,
    b: &mut Duelist,
    queue: &mut Queue,
    others: Health,
    limit: Millis,
    at: &mut Tick<impl Log<Event>>,
) -> Option<Outcome> {
    if !(a.is_up() && b.is_up()) {
        mourn(a, b, at);
        if mourn(b, a, at) {
            queue.next_at = at.after(at.tuning().next_wild_ms);
        }
    }
    let sides = [a.health, Health::total([b.health, others])];
    if sides.iter().any(|side| side.has_fainted()) {
        return Some(Outcome::knockout(at.now, sides));
    }
    (at.now >= limit).then(|| Outcome::timeout(at.now, sides))
}

/// Frees the foe of a creature that has just fainted, and pays for a wild. Says whether it had.
fn mourn(me: &mut Duelist, foe: &mut Duelist, at: &mut Tick<impl Log<Event>>) -> bool {
    if me.is_up() || std::mem::replace(&mut me.memory.is_mourned, true) {
        return false;
    }
    let bounty = at.tuning().gold_per_level * me.form.level;
    let (gold, pay_day) = [(0, 0), (bounty, me.memory.coins.1)][me.side];
    at.record(me.side, || Event::Faint {
        gold: gold + pay_day,
        pay_day,
    });
    (me.commitment.0, foe.commitment.0) = (None, None);
    (foe.memory.opened, foe.memory.last_blow) = Default::default();
    if foe.is_up() {
        conditions::cure(foe, Condition::Trap, at);
        conditions::cure(foe, Condition::Seed, at);
    }
    true
}

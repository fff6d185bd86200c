//! Walking: chasing, kiting, circling, and the optional fleeing, skirmishing and dashing.
//!
//! What a creature wants depends only on its mode and on where the two stand, so [`Intents`]
//! asks the rule once for every case.

use super::{
    Event, Tuning,
    duel::{DerivedConstants, Duelist, Tick},
};
use crate::sim::{
    Health, Log, Millis, StepClock, Tile,
    grid::{Floor, Steps, Ways},
    walking::{Motive, Spacing},
};

/// All that walking needs to know of a creature.
#[derive(Clone, Copy)]
pub struct WalkMode {
    /// `None` if it closes in.
    pub spacing: Option<Spacing>,
    pub is_fleeing: bool,
    pub is_skirmishing: bool,
}

/// Why a creature would step, given its distances to its `target` and to the `threat` that it would
/// back away from. In a duel the two are one foe. A creature that is content circles.
#[inline(always)]
pub fn motive(mode: WalkMode, target: u32, threat: u32, tuning: &Tuning) -> Motive {
    match mode.spacing {
        _ if mode.is_fleeing && threat < tuning.flee_distance => Motive::Flee,
        _ if mode.is_skirmishing => Motive::Skirmish,
        Some(Spacing { trigger, .. }) if mode.is_fleeing && threat <= trigger => Motive::Kite,
        _ if mode.is_fleeing => Motive::Jockey,
        spacing => Motive::usual(spacing, target, threat),
    }
}

#[inline(always)]
pub fn is_fleeing(health: Health, tuning: &Tuning) -> bool {
    f64::from(health.hp) < tuning.flee_hp * f64::from(health.max_hp)
}

/// Why a creature would step, and its best steps for that.
#[derive(Clone, Copy, Debug)]
#[repr(align(16))]
pub struct Intent {
    motive: Motive,
    steps: Steps,
    /// It likes this distance, and only circles, which keeps the distance.
    pub is_content: bool,
}

/// What a creature in this mode and situation would do. One that is cornered circles.
#[inline]
fn intent(mode: WalkMode, ways: &Ways, tuning: &Tuning) -> Intent {
    let wish = motive(mode, ways.distance, ways.distance, tuning);
    let motive = if ways.of(wish).is_empty() {
        Motive::Jockey
    } else {
        wish
    };
    Intent {
        motive,
        steps: *ways.of(motive),
        is_content: wish == Motive::Jockey,
    }
}

/// [`intent`] as a table, by mode and then by situation.
#[derive(Clone, Debug)]
pub struct Intents {
    floor: Floor,
    table: Vec<Intent>,
}

impl Intents {
    pub fn new(tuning: &Tuning) -> Self {
        let floor = Floor::new(tuning.walking.arena_radius, tuning.walking.diagonal_mult);
        let mode = |bits: u8| WalkMode {
            spacing: (bits & 1 != 0).then(|| tuning.walking.kiters_spacing()),
            is_fleeing: bits & 2 != 0,
            is_skirmishing: bits & 4 != 0,
        };
        let table = (0..8).flat_map(|bits| {
            floor
                .ways()
                .iter()
                .map(move |ways| intent(mode(bits), ways, tuning))
        });
        Self {
            table: table.collect(),
            floor,
        }
    }
}

#[inline(always)]
pub fn intent_of<'a, L>(me: &Duelist, foe: Tile, at: &Tick<'a, L>) -> &'a Intent {
    let Intents { floor, table } = &at.derived.intents;
    let is_fleeing = at.has_optional & is_fleeing(*me.health, &at.derived.tuning);
    let is_skirmishing = at.has_optional & me.step_clock.skirmishing;
    let mode = usize::from(me.plan.is_kiter())
        | usize::from(is_fleeing) << 1
        | usize::from(is_skirmishing) << 2;
    &table[mode * floor.ways().len() + floor.situation(*me.tile, foe)]
}

/// When the step clock allows this intent.
#[inline(always)]
pub fn due(me: &Duelist, intent: &Intent) -> Millis {
    me.step_clock.due(intent.motive == Motive::Jockey)
}

/// Takes a step, if one is due.
pub fn walk(me: &mut Duelist, foe: Tile, at: &mut Tick<impl Log<Event>>) {
    let intent = intent_of(me, foe, at);
    if at.now >= due(me, intent) && !me.health.has_fainted() {
        step(me, foe, intent, at);
    }
}

/// Takes the step that is due.
#[inline(always)]
pub fn step(me: &mut Duelist, foe: Tile, intent: &Intent, at: &mut Tick<impl Log<Event>>) {
    let (from, motive, steps) = (*me.tile, intent.motive, &intent.steps);
    begin_step(me.step_clock, motive, at);
    let Some(step) = steps.choose(me.side, at.dice.walk.throw()) else {
        return;
    };
    *me.tile = from.after(step);
    let dash = at.has_optional && at.derived.tuning.dash && dash_on(me, foe, motive, at);

    let step_ms = me
        .plan
        .step_time(motive == Motive::Chase, step.is_diagonal() & !dash);
    end_step(me, from, motive, dash, step_ms, at);
}

/// A step that is due uses up its turn, even if there is nowhere to go.
#[inline(always)]
pub fn begin_step<L>(clock: &mut StepClock, motive: Motive, at: &Tick<L>) {
    clock
        .next_jockey
        .set_if(motive == Motive::Jockey, at.now + at.derived.waits.jockey);
    clock.skirmishing = false;
}

/// Starts the wait that a step costs, and logs it.
#[inline(always)]
pub fn end_step(
    me: &mut Duelist,
    from: Tile,
    motive: Motive,
    dash: bool,
    step_ms: Millis,
    at: &mut Tick<impl Log<Event>>,
) {
    let now = at.now;
    (me.step_clock.since, me.step_clock.next_step) = (now, now + step_ms);
    at.log.record(now, me.side, || Event::Step {
        from,
        to: *me.tile,
        motive,
        dash,
        step_ms,
    });
}

/// With `dash` on, whether this step may be one.
#[inline(always)]
pub fn may_dash(clock: &StepClock, motive: Motive, now: Millis) -> bool {
    now >= clock.next_dash && matches!(motive, Motive::Chase | Motive::Kite | Motive::Flee)
}

/// Carries a chase or a retreat on for as long as its motive lasts, and says whether it did.
/// A dash that would add nothing to the first step is not spent.
#[inline(always)]
fn dash_on(me: &mut Duelist, foe: Tile, motive: Motive, at: &mut Tick<impl Log<Event>>) -> bool {
    let DerivedConstants { tuning, waits, .. } = at.derived;
    if !may_dash(me.step_clock, motive, at.now) {
        return false;
    }
    let mut has_dashed = false;
    for _ in 1..tuning.dash_tiles {
        let next = Some(intent_of(me, foe, at)).filter(|next| next.motive == motive);
        let Some(step) = next.and_then(|next| next.steps.choose(me.side, at.dice.walk.throw()))
        else {
            break;
        };
        *me.tile = me.tile.after(step);
        me.step_clock.next_dash = at.now + waits.dash;
        has_dashed = true;
    }
    has_dashed
}

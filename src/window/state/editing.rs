//! Changes to the design, how they reach the fight, and undoing them.

use std::time::Duration;

use super::{StateView, playback, session::Session};
use crate::sim::{check_fight, constants::Acts, prelude::*};

/// Changes to one key that follow each other this closely are one drag, and undo as one.
const ONE_DRAG: Duration = Duration::from_millis(900);

pub struct History<V: StateView> {
    past: Vec<Design<V>>,
    future: Vec<Design<V>>,
    /// The key that was changed last, and when.
    last: Option<(String, Duration)>,
}

impl<V: StateView> Default for History<V> {
    fn default() -> Self {
        Self {
            past: Vec::new(),
            future: Vec::new(),
            last: None,
        }
    }
}

impl<V: StateView> History<V> {
    pub fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    pub fn record(&mut self, old: Design<V>, key: Option<(String, Duration)>) {
        let is_one_drag = matches!((&self.last, &key), (Some((a, then)), Some((b, now))) if a == b && *now < *then + ONE_DRAG);
        if !is_one_drag {
            self.past.push(old);
        }
        self.future.clear();
        self.last = key;
    }
}

/// Moves to another design, in a way that can be undone. `key` names a lone setting that made it.
pub fn redesign<V: StateView>(
    world: &mut World,
    design: Design<V>,
    key: Option<&str>,
    warnings: &mut Warnings,
) -> Result<()> {
    let old = world.resource::<Session<V>>().design.clone();
    adopt(world, design, warnings)?;
    let now = world.resource::<Time<Real>>().elapsed();
    let mut session = world.resource_mut::<Session<V>>();
    if session.design != old {
        session
            .history
            .record(old, key.map(|key| (key.to_owned(), now)));
    }
    Ok(())
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

pub fn step_history<V: StateView>(
    world: &mut World,
    direction: Direction,
    warnings: &mut Warnings,
) -> Result<()> {
    let Session {
        design, history, ..
    } = &mut *world.resource_mut::<Session<V>>().into_inner();
    let (from, to) = match direction {
        Direction::Undo => (&mut history.past, &mut history.future),
        Direction::Redo => (&mut history.future, &mut history.past),
    };
    let Some(other) = from.pop() else {
        return Ok(());
    };
    to.push(design.clone());
    history.last = None;
    adopt(world, other, warnings)
}

/// Makes `design` the session's. On an error nothing changes.
pub fn adopt<V: StateView>(
    world: &mut World,
    design: Design<V>,
    warnings: &mut Warnings,
) -> Result<()> {
    let old = world.resource::<Session<V>>();
    if design.has_data_of(&old.design) && design.side_keys == old.design.side_keys {
        check_fight::<V>(
            world.resource::<Setup<V>>().entrants.each_ref(),
            &design.tuning,
        )?;
        retune::<V>(world, design.tuning);
        return Ok(());
    }
    // Each side keeps its fighter, if the new catalogue has it.
    let mut new = Session::<V>::new(design, None);
    let (opening, present) = (new.opening_pair()?, &world.resource::<Setup<V>>().entrants);
    let mut pick = |side: Side| {
        let text = match &old.specs[side] {
            None => return Ok(present[side].clone()),
            Some(spec) if new.design.entrant(spec, &mut default()).is_ok() => spec.to_string(),
            Some(_) => opening[side].clone(),
        };
        new.pick(side, new.design.spec(&text, side)?, warnings)
    };
    let entrants: Sides<V::Entrant> = [pick(Side::A)?, pick(Side::B)?];
    check_fight::<V>(entrants.each_ref(), &new.design.tuning)?;

    let mut session = world.resource_mut::<Session<V>>();
    (session.design, session.roster, session.specs) = (new.design, new.roster, new.specs);
    // The sides' keys are in the fighter strings now.
    session.design.side_keys = default();
    restart::<V>(world, |setup| setup.entrants = entrants);
    Ok(())
}

/// Starts a new fight: the one in the arena under the session's constants, with one more change.
pub fn restart<V: StateView>(world: &mut World, change: impl FnOnce(&mut Setup<V>)) {
    let Setup { entrants, seed, .. } = world.resource::<Setup<V>>().clone();
    let mut session = world.resource_mut::<Session<V>>();
    session.replay_name = None;
    let mut setup = Setup::new(entrants, session.design.tuning.clone(), seed);
    change(&mut setup);
    playback::begin(world, setup);
}

/// New constants act on the running fight from its next tick. Where they cannot, it starts again.
fn retune<V: StateView>(world: &mut World, tuning: V::Tuning) {
    let mut session = world.resource_mut::<Session<V>>();
    let changes = tuning.changes_from(&session.design.tuning);
    if changes.is_empty() {
        return;
    }
    session.design.tuning = tuning.clone();
    session.replay_name = None;

    let now = world.resource::<FightClock>().now;
    let is_running = now > Millis::ZERO && !world.contains_resource::<Outcome>();
    if is_running
        && changes
            .iter()
            .all(|(constant, _)| tuning.acts(constant) == Acts::Live)
    {
        world.resource_mut::<Setup<V>>().retune(now, &tuning);
        playback::predict::<V>(world);
    } else {
        restart::<V>(world, |_| {});
    }
}

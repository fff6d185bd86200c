//! Undo and Redo: of changes to the design, and of whatever drops a fight that was played by hand.

use std::time::Duration;

use super::{
    StateView, editing,
    notices::{self, Tone},
    playback::{self, Playhead},
    session::Session,
};
use crate::sim::prelude::*;

/// Changes to one key that follow each other this closely are one drag, and undo as one.
const ONE_DRAG: Duration = Duration::from_millis(900);

pub struct History<V: StateView> {
    past: Vec<Step<V>>,
    future: Vec<Step<V>>,
    /// The key that was changed last, and when.
    last: Option<(String, Duration)>,
}

struct Step<V: StateView> {
    design: Design<V>,
    /// With none, the fight in the arena goes on under that design.
    fight: Option<KeptFight<V>>,
}

struct KeptFight<V: StateView> {
    setup: Setup<V>,
    specs: Sides<Option<Spec>>,
    time: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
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

    pub fn record(&mut self, design: Design<V>, key: Option<(String, Duration)>) {
        let is_one_drag = matches!((&self.last, &key), (Some((a, then)), Some((b, now))) if a == b && *now < *then + ONE_DRAG);
        if !is_one_drag {
            self.past.push(Step {
                design,
                fight: None,
            });
        }
        self.future.clear();
        self.last = key;
    }

    /// The ones that a step in this direction takes from, and adds to.
    fn stacks(&mut self, direction: Direction) -> [&mut Vec<Step<V>>; 2] {
        match direction {
            Direction::Undo => [&mut self.past, &mut self.future],
            Direction::Redo => [&mut self.future, &mut self.past],
        }
    }
}

impl<V: StateView> KeptFight<V> {
    fn of(world: &World) -> Self {
        Self {
            setup: world.resource::<Setup<V>>().clone(),
            specs: world.resource::<Session<V>>().specs.clone(),
            time: world.resource::<Playhead>().time(),
        }
    }

    /// Pauses where it was left. A fighter that the catalogue no longer makes is as a replay's.
    fn restore(self, world: &mut World) {
        let mut session = world.resource_mut::<Session<V>>();
        session.specs = Side::BOTH.map(|side| {
            let made = |spec: &Spec| session.design.entrant(spec, &mut default()).ok();
            let entrant = Some(&self.setup.entrants[side]);
            self.specs[side]
                .clone()
                .filter(|spec| made(spec).as_ref() == entrant)
        });
        session.replay_name = None;
        playback::begin(world, self.setup);
        playback::seek::<V>(world, self.time);
    }
}

/// Makes a change. If that drops anything that was played by hand, Undo brings the fight back.
pub fn keeping_hand_play<V: StateView, T>(
    world: &mut World,
    change: impl FnOnce(&mut World) -> T,
) -> T {
    let session = world.resource::<Session<V>>();
    // A replay is safe in its file.
    if session.replay_name.is_some() || !world.resource::<Setup<V>>().has_acts() {
        return change(world);
    }
    let (design, steps, fight) = (
        session.design.clone(),
        session.history.past.len(),
        KeptFight::<V>::of(world),
    );
    let result = change(world);
    let kept = world
        .resource::<Setup<V>>()
        .acts()
        .take(fight.setup.acts().count());
    if !kept.eq(fight.setup.acts()) {
        let history = &mut world.resource_mut::<Session<V>>().into_inner().history;
        // A step that the change itself recorded becomes this one.
        history.past.truncate(steps);
        history.past.push(Step {
            design,
            fight: Some(fight),
        });
        history.future.clear();
        notices::post(world, Tone::Warning, t!("hand-play-dropped"));
    }
    result
}

pub fn step<V: StateView>(
    world: &mut World,
    direction: Direction,
    warnings: &mut Warnings,
) -> Result<()> {
    let mut session = world.resource_mut::<Session<V>>();
    let Some(Step { design, fight }) = session.history.stacks(direction)[0].pop() else {
        return Ok(());
    };
    let present = session.design.clone();
    let shown = KeptFight::<V>::of(world);
    // The catalogue may have been read again since.
    editing::adopt(
        world,
        editing::carried_over(&design, present.plain(), warnings),
        warnings,
    )?;

    let is_replaced =
        fight.is_some() || !world.resource::<Setup<V>>().acts().eq(shown.setup.acts());
    let history = &mut world.resource_mut::<Session<V>>().into_inner().history;
    history.stacks(direction)[1].push(Step {
        design: present,
        fight: is_replaced.then_some(shown),
    });
    history.last = None;
    fight.into_iter().for_each(|fight| fight.restore(world));
    Ok(())
}

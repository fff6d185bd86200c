//! Undo and Redo, of whatever replaces the user's work: a constant, a table, a map, a team, a fight
//! that was played by hand, or the whole game.

use std::{mem, time::Duration};

use bevy::prelude::*;

use super::{
    catalogues, editing,
    notices::{self, Tone},
    open_game::OpenGame,
    opening,
    playback::{self, Playhead},
    session::Session,
};
use crate::{
    sim::{AnyEntrant, AnySetup, Design, Millis, Rules, Side, Sides, Spec},
    text::{Result, Warnings, t},
};

/// Changes to one key that follow each other this closely are one drag, and undo as one.
const ONE_DRAG: Duration = Duration::from_millis(900);

/// Undo reaches no further back, since a step may hold a copy of a large table.
const MOST_STEPS: usize = 300;

#[derive(Default)]
pub struct History {
    past: Vec<Step>,
    future: Vec<Step>,
    /// The key that was changed last, and when.
    last: Option<(String, Duration)>,
}

/// A session as it was at one moment.
pub struct Step {
    design: Design,
    game: OpenGame,
    borrowed_map: Option<crate::sim::Map>,
    specs: Sides<Option<Spec>>,
    setup: AnySetup,
    time: Millis,
    /// Whether restoring this step brings back its exact fight, because what was played by hand differs.
    is_played: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Undo,
    Redo,
}

impl History {
    pub fn can(&self, direction: Direction) -> bool {
        match direction {
            Direction::Undo => !self.past.is_empty(),
            Direction::Redo => !self.future.is_empty(),
        }
    }

    /// Adds `step` to the undo stack. `key` is the one value changed, and when, so a drag is one step.
    pub fn record(&mut self, step: Step, key: Option<(String, Duration)>) {
        let mut both = self.last.iter().zip(&key);
        let is_one_drag = both.any(|((a, then), (b, now))| a == b && *now < *then + ONE_DRAG);
        if !is_one_drag {
            self.past.push(step);
            self.past
                .drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.future.clear();
        self.last = key;
    }

    /// The stack that Undo or Redo pops from, and the stack that it pushes to.
    fn stacks(&mut self, direction: Direction) -> [&mut Vec<Step>; 2] {
        match direction {
            Direction::Undo => [&mut self.past, &mut self.future],
            Direction::Redo => [&mut self.future, &mut self.past],
        }
    }
}

impl Step {
    pub fn new(session: &Session, setup: AnySetup, time: Millis) -> Self {
        Self {
            design: session.design.clone(),
            game: session.game.clone(),
            borrowed_map: session.borrowed_map.clone(),
            specs: session.specs.clone(),
            setup,
            time,
            is_played: false,
        }
    }

    pub fn present(world: &World) -> Self {
        let time = world.resource::<Playhead>().time();
        Self::new(world.resource(), world.resource::<AnySetup>().clone(), time)
    }

    /// Whether the session has the same game, changes and fighters. Its files may have been read again.
    fn has_work_of(&self, session: &Session) -> bool {
        let is_unchanged = self.design == session.design
            || self.design.settings_over(&self.game.opened) == session.changes();
        let [then, now] =
            [&self.game, &session.game].map(|game| game.edited().map(|tables| &tables.current));
        let has_same_scenarios = self.design.scenarios == session.design.scenarios
            || (self.design.scenarios == self.game.saved.scenarios
                && session.design.scenarios == session.game.saved.scenarios);
        self.game.is_same(&session.game)
            && self.specs == session.specs
            && is_unchanged
            && then == now
            && has_same_scenarios
    }

    /// Whether this step's fight has acts played by hand that `setup` lacks.
    fn has_acts_beyond(&self, setup: &AnySetup) -> bool {
        let count = self.setup.acts().count();
        !setup.acts().take(count).eq(self.setup.acts())
    }

    /// The game that is open `now`, with its tables as they were at this step, but for what another
    /// program has changed since.
    fn game_now(&self, now: &OpenGame) -> OpenGame {
        let mut game = now.clone();
        if let Some((then, tables)) = self.game.tables.as_ref().zip(game.tables.as_mut()) {
            let document = then.current.merged_into(&tables.read, &then.read);
            tables.renamed = then.renamed.clone();
            if document == then.current {
                (tables.current, tables.fault) = (document, then.fault.clone());
                game.opened = self.game.opened.clone();
            } else {
                game.take(document, &self.game.opened, &mut default());
            }
        }
        game
    }

    /// Puts the session and its fight back as they were at this step. On an error nothing changes.
    fn restore(&self, world: &mut World, warnings: &mut Warnings) -> Result<()> {
        let now = world.resource::<Session>();
        let is_same_game = self.game.is_same(&now.game);
        let mut game = if is_same_game {
            self.game_now(&now.game)
        } else {
            self.game.clone()
        };
        // The files may have been read again since.
        let design =
            editing::carried_over(&self.design, [&self.game.opened, &game.opened], warnings);
        game.opened = game.opened.with_scenarios_of(&game.saved);
        let is_played = self.is_played;
        if is_same_game && self.specs == now.specs && !is_played {
            editing::adopt_in(world, game, design, warnings)?;
            world.resource_mut::<Session>().borrowed_map = self.borrowed_map.clone();
            return Ok(());
        }

        let mut session = Session::new(now.view, design, game);
        session.borrowed_map = self.borrowed_map.clone();
        let mut entrants = self.setup.entrants.clone();
        for side in Side::BOTH {
            let made = |spec: &Spec| session.design.entrant(spec, &mut default()).ok();
            // Acts played by hand fit only the same fighters. A fighter that the catalogue no longer
            // makes is kept without a fighter string, as in a replay.
            let fits = |entrant: &AnyEntrant| !is_played || *entrant == entrants[side];
            if let Some(entrant) = self.specs[side].as_ref().and_then(made).filter(fits) {
                (entrants[side], session.specs[side]) = (entrant, self.specs[side].clone());
            }
        }
        let setup = match is_played {
            true => self.setup.clone(),
            false => session.design.setup(entrants, self.setup.seed),
        };
        setup.check()?;
        session.history = mem::take(&mut world.resource_mut::<Session>().history);
        world.insert_resource(session);
        catalogues::note_open(world);
        if !is_same_game {
            opening::watch_own_tuning(world);
        }
        playback::begin(world, setup);
        if is_played {
            playback::seek(world, self.time);
        }
        Ok(())
    }
}

/// Runs `change`, and records an undo step if it replaced any of the user's work. `key` names the one
/// value that it sets, if that value can be dragged.
pub fn recording<T>(
    world: &mut World,
    key: Option<String>,
    change: impl FnOnce(&mut World) -> T,
) -> T {
    // A replay is safe in its file.
    let is_replay = world.resource::<Session>().replay_name.is_some();
    let mut before = Step::present(world);
    let result = change(world);
    if *world.resource::<Rules>() != before.setup.rules {
        // The change switched rulesets, and the old session is on the shelf unchanged.
        return result;
    }
    before.is_played = before.has_acts_beyond(world.resource());
    let drops_acts = before.is_played && !is_replay;
    if drops_acts || !before.has_work_of(world.resource()) {
        let now = world.resource::<Time<Real>>().elapsed();
        let mut session = world.resource_mut::<Session>();
        session.is_a_visit &= !before.game.is_same(&session.game);
        let drag = key.filter(|_| !drops_acts).map(|key| (key, now));
        session.history.record(before, drag);
    }
    if drops_acts {
        notices::post(world, Tone::Warning, t!("hand-play-dropped"));
    }
    result
}

pub fn step(world: &mut World, direction: Direction, warnings: &mut Warnings) -> Result<()> {
    let mut session = world.resource_mut::<Session>();
    let Some(step) = session.history.stacks(direction)[0].pop() else {
        return Ok(());
    };
    let mut present = Step::present(world);
    if let Err(error) = step.restore(world, warnings) {
        world.resource_mut::<Session>().history.stacks(direction)[0].push(step);
        return Err(error);
    }
    present.is_played = step.is_played || present.has_acts_beyond(world.resource());
    let mut session = world.resource_mut::<Session>();
    session.history.stacks(direction)[1].push(present);
    (session.history.last, session.is_a_visit) = (None, false);
    Ok(())
}

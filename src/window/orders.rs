//! What the user can ask for, and carrying it out. An order that fails changes nothing and
//! leaves a notice.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    Frame,
    desk::{self, Desk, Request},
    notices::{Notices, Tone},
    playback::{self, Playback, Prediction},
    text::t,
    views::View,
};
use crate::{
    battle::{
        Constants, Design, Millis, Outcome, Seed, Setting, Setup, Side, Sides, Sources, Spec,
        arena::{self, Clock},
        constants::Acts,
        replay::{self, ReplayFile},
        tuning_file,
    },
    error::{At, Error, Result, Warnings},
    rules,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Order>();
}

pub(super) fn ruleset_plugin<V: View>(app: &mut App) {
    app.add_systems(
        Update,
        obey::<V>.run_if(arena::under::<V>).in_set(Frame::Obey),
    );
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Order {
    /// Pause, or play; a fight that is over plays again.
    PlayOrPause,
    /// Pause at this time.
    Seek(Millis),
    /// From the start on the same seed, with the constants as they are now.
    Restart,
    NewSeed,
    /// A seed, as typed.
    Seed(String),
    /// A fighter string for one side.
    Pick(Side, String),
    SwapSides,
    Set(Setting),
    ResetConstants,
    Rules(&'static str),
    File(FileJob, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileJob {
    OpenCatalogue,
    OpenTuning,
    OpenReplay,
    SaveReplay,
}

fn obey<V: View>(world: &mut World) {
    let mut orders: Vec<Order> = world.resource_mut::<Messages<Order>>().drain().collect();
    // A pass of the panels can run twice in one frame.
    orders.dedup();
    for order in orders {
        if !matches!(order, Order::PlayOrPause | Order::Seek(_)) {
            world.resource_mut::<Notices>().0.clear();
        }
        let mut warnings = Warnings::default();
        let result = carry_out::<V>(world, order, &mut warnings);
        let mut notices = world.resource_mut::<Notices>();
        match result {
            Ok(()) => warnings
                .drain()
                .for_each(|warning| notices.post(Tone::Warning, warning)),
            Err(error) => notices.post(Tone::Error, error.to_string()),
        }
    }
}

fn carry_out<V: View>(world: &mut World, order: Order, warnings: &mut Warnings) -> Result<()> {
    let mut tuning = world.resource::<Desk<V>>().design.tuning.clone();
    match order {
        Order::PlayOrPause if playback::has_finished(world) => {
            world.resource_mut::<Playback>().paused = false;
            playback::rewind::<V>(world);
        }
        Order::PlayOrPause => world.resource_mut::<Playback>().paused ^= true,
        Order::Seek(time) => playback::seek::<V>(world, time),
        Order::Restart if world.resource::<Desk<V>>().replay_name.is_some() => {
            playback::rewind::<V>(world)
        }
        Order::Restart => restart::<V>(world, |_| {}),
        Order::NewSeed => restart::<V>(world, |setup| setup.seed = Seed::random()),
        Order::Seed(text) => {
            let seed = text
                .trim()
                .parse()
                .map_err(|_| Error::new(t!("bad-seed", text = text)))?;
            restart::<V>(world, |setup| setup.seed = Seed::single(seed));
        }
        Order::Pick(side, text) => {
            let spec: Spec = text.parse().at(format_args!("fighter \"{text}\""))?;
            let entrant = world.resource_mut::<Desk<V>>().pick(side, spec, warnings)?;
            restart::<V>(world, |setup| setup.entrants[side] = entrant);
        }
        Order::SwapSides => {
            world.resource_mut::<Desk<V>>().specs.reverse();
            restart::<V>(world, |setup| setup.entrants.reverse());
        }
        Order::Set(Setting { key, value }) => {
            tuning.assign(&key, &value)?;
            tuning.check()?;
            retune::<V>(world, tuning);
        }
        Order::ResetConstants => retune::<V>(world, default()),
        Order::Rules(name) => Request::of(name).read(warnings)?(world),
        Order::File(job, path) => work_on_file::<V>(world, job, &path, warnings)?,
    }
    Ok(())
}

fn work_on_file<V: View>(
    world: &mut World,
    job: FileJob,
    path: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    let desk = world.resource::<Desk<V>>();
    match job {
        FileJob::OpenCatalogue => {
            let design = Sources {
                catalogue: Some(path.to_owned()),
                ..default()
            }
            .open(warnings)?;
            let design = Design {
                tuning: desk.design.tuning.clone(),
                ..design
            };
            change_desk(world, Desk::<V>::new(design, Some(path)), warnings)?;
        }
        FileJob::OpenTuning => {
            let mut design = Design::<V> {
                tuning: default(),
                side_keys: default(),
                ..desk.design.clone()
            };
            tuning_file::apply(path, &mut design, warnings)?;
            let desk = Desk {
                catalogue_name: desk.catalogue_name.clone(),
                ..Desk::new(design, None)
            };
            change_desk(world, desk, warnings).at(path.display())?;
        }
        FileJob::OpenReplay => match ReplayFile::open(path, rules::NAMES)? {
            file if file.rules == V::NAME => desk::show_replay(world, path, file.load::<V>()?),
            file => Request {
                replay: Some(file),
                ..Request::of(V::NAME)
            }
            .read(warnings)?(world),
        },
        FileJob::SaveReplay => {
            replay::save(path, world.resource(), &world.resource::<Prediction<V>>().0)?;
            let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
            world.resource_mut::<Notices>().post(
                Tone::Done,
                t!("replay-saved", file = path.display().to_string()),
            );
        }
    }
    Ok(())
}

/// Moves to another design. Each side keeps its fighter, if the new catalogue has it.
fn change_desk<V: View>(
    world: &mut World,
    mut desk: Desk<V>,
    warnings: &mut Warnings,
) -> Result<()> {
    let (old, opening) = (
        world.resource::<Desk<V>>().specs.clone(),
        desk.opening_pair()?,
    );
    let mut pick = |side: Side| {
        let kept = old[side]
            .as_ref()
            .filter(|spec| desk.design.entrant(spec, &mut default()).is_ok());
        let text = kept.map_or_else(|| opening[side].clone(), Spec::to_string);
        desk.pick(side, desk.design.spec(&text, side)?, warnings)
    };
    let entrants: Sides<V::Entrant> = [pick(Side::A)?, pick(Side::B)?];
    desk.design.side_keys = default();
    world.insert_resource(desk);
    restart::<V>(world, |setup| setup.entrants = entrants);
    Ok(())
}

/// Starts a new fight: the one in the arena under the desk's constants, with one more change.
fn restart<V: View>(world: &mut World, change: impl FnOnce(&mut Setup<V>)) {
    let Setup { entrants, seed, .. } = world.resource::<Setup<V>>().clone();
    let mut desk = world.resource_mut::<Desk<V>>();
    desk.replay_name = None;
    let mut setup = Setup::new(entrants, desk.design.tuning.clone(), seed);
    change(&mut setup);
    playback::begin(world, setup);
}

/// New constants act on the running fight from its next tick. Where they cannot, it starts again.
fn retune<V: View>(world: &mut World, tuning: V::Tuning) {
    let mut desk = world.resource_mut::<Desk<V>>();
    let changes = tuning.changes_from(&desk.design.tuning);
    if changes.is_empty() {
        return;
    }
    desk.design.tuning = tuning.clone();
    desk.replay_name = None;

    let now = world.resource::<Clock>().now;
    let is_running = now > Millis::ZERO && !world.contains_resource::<Outcome>();
    if is_running
        && changes
            .iter()
            .all(|(constant, _)| constant.acts == Acts::Live)
    {
        world.resource_mut::<Setup<V>>().retune(now, &tuning);
        playback::predict::<V>(world);
    } else {
        restart::<V>(world, |_| {});
    }
}

//! What the user has in hand: the design being edited, and who is picked for each side.

use std::path::Path;

use bevy::prelude::*;

use super::{
    editing::History,
    notices::{Notices, Tone},
    playback::{self, Playback},
    text::t,
    views::{self, View, ViewJob},
    watcher,
};
use crate::{
    battle::{
        Design, Entrant, Millis, Seed, Setup, Side, Sides, Sources, Spec, arena, replay::ReplayFile,
    },
    error::{Result, Warnings, bail},
};

#[derive(Resource)]
pub struct Desk<V: View> {
    /// Its constants are the latest: a fight that is wound back may not have reached them yet.
    pub design: Design<V>,
    /// Everyone in the catalogue, each with the text that names it.
    pub roster: Vec<(String, V::Entrant)>,
    /// `None` for a fighter that came in a replay, and is not just as the catalogue has it.
    pub specs: Sides<Option<Spec>>,
    /// The catalogue's file name, unless it is the embedded one.
    pub catalogue_name: Option<String>,
    /// The replay's file name, for as long as the fight is the one that it holds.
    pub replay_name: Option<String>,
    pub history: History<V>,
}

/// A fight to open the desk on.
pub struct Request {
    pub rules: String,
    pub sources: Sources,
    pub fighters: Option<Sides<String>>,
    pub seed: Option<Seed>,
    pub replay: Option<ReplayFile>,
}

/// A request that has been read and found good, and cannot fail any more. It starts the
/// fight, and says how long that will last.
pub type Opening = Box<dyn FnOnce(&mut World) -> Millis>;

impl Request {
    /// A ruleset's opening fight.
    pub fn of(rules: &str) -> Self {
        Self {
            rules: rules.to_owned(),
            sources: default(),
            fighters: None,
            seed: None,
            replay: None,
        }
    }

    pub fn read(self, warnings: &mut Warnings) -> Result<Opening> {
        let rules = self
            .replay
            .as_ref()
            .map_or(&self.rules, |replay| &replay.rules)
            .clone();
        views::dispatch(
            &rules,
            Reading {
                request: self,
                warnings,
            },
        )
    }
}

struct Reading<'a> {
    request: Request,
    warnings: &'a mut Warnings,
}

impl ViewJob for Reading<'_> {
    type Output = Opening;

    fn run<V: View>(self) -> Result<Opening> {
        let Self { request, warnings } = self;
        let mut desk = Desk::<V>::new(
            request.sources.open(warnings)?,
            request.sources.catalogue.as_deref(),
        );
        if let Some(file) = request.replay {
            let replay = file.load::<V>()?;
            return Ok(Box::new(move |world| {
                world.insert_resource(desk);
                show_replay(world, &file.path, replay);
                playback::length::<V>(world)
            }));
        }
        let (texts, seed) = match request.fighters {
            Some(texts) => (texts, Seed::random()),
            None => (desk.opening_pair()?, Seed::single(V::OPENING_SEED)),
        };
        let [a, b] = Side::BOTH.map(|side| desk.design.spec(&texts[side], side));
        let entrants = [
            desk.pick(Side::A, a?, warnings)?,
            desk.pick(Side::B, b?, warnings)?,
        ];
        let setup = Setup::<V>::new(
            entrants,
            desk.design.tuning.clone(),
            request.seed.unwrap_or(seed),
        );
        // The sides' keys are in the fighter strings now.
        desk.design.side_keys = default();
        Ok(Box::new(move |world| {
            world.insert_resource(desk);
            request
                .sources
                .tuning
                .iter()
                .for_each(|path| watcher::watch(world, path));
            playback::begin(world, setup);
            playback::length::<V>(world)
        }))
    }
}

impl<V: View> Desk<V> {
    pub fn new(design: Design<V>, catalogue: Option<&Path>) -> Self {
        Self {
            roster: V::roster(&design.catalogue),
            design,
            specs: [None, None],
            catalogue_name: catalogue.map(file_name),
            replay_name: None,
            history: default(),
        }
    }

    /// Gives a side to the entrant that `spec` names. On an error nothing changes.
    pub fn pick(&mut self, side: Side, spec: Spec, warnings: &mut Warnings) -> Result<V::Entrant> {
        let entrant = self.design.entrant(&spec, warnings)?;
        self.specs[side] = Some(spec);
        Ok(entrant)
    }

    /// The ruleset's showpiece, or the first two of a catalogue that lacks it.
    pub fn opening_pair(&self) -> Result<Sides<String>> {
        if self
            .design
            .entrants(V::OPENING, &mut Warnings::default())
            .is_ok()
        {
            return Ok(V::OPENING.map(String::from));
        }
        match &self.roster[..] {
            [] => bail!("the catalogue has nobody to fight"),
            [(only, _)] => Ok([only.clone(), only.clone()]),
            [(first, _), (second, _), ..] => Ok([first.clone(), second.clone()]),
        }
    }

    /// A file name for the fight in the arena.
    pub fn suggested_name(setup: &Setup<V>) -> String {
        let [a, b] = setup
            .entrants
            .each_ref()
            .map(|entrant| crate::dex::names::slug(entrant.name()));
        format!("{a}-{b}-{}.json", setup.seed.seed)
    }
}

/// Starts a replay, on a desk that is already there. Its constants become the desk's.
pub fn show_replay<V: View>(
    world: &mut World,
    path: &Path,
    replay: crate::battle::replay::Replay<V>,
) {
    if replay.difference(&arena::play(&replay.setup)).is_some() {
        world
            .resource_mut::<Notices>()
            .post(Tone::Warning, t!("replay-differs", file = file_name(path)));
    }
    let mut desk = world.resource_mut::<Desk<V>>();
    let old = desk.design.clone();
    desk.design.tuning = replay.setup.tuning_at(Millis::NEVER);
    if desk.design != old {
        desk.history.record(old, None);
    }
    let handle = |entrant: &V::Entrant| {
        desk.roster
            .iter()
            .find(|(_, known)| known == entrant)?
            .0
            .parse()
            .ok()
    };
    desk.specs = replay.setup.entrants.each_ref().map(handle);
    desk.replay_name = Some(file_name(path));
    world.resource_mut::<Playback>().paused = false;
    playback::begin(world, replay.setup);
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

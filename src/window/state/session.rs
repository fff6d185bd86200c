//! What the user has in hand: the design being edited, and who is picked for each side.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    editing::History,
    my_box::MyBox,
    notices::{Notices, Tone},
    playback::{self, Playback},
    view::{self, View, ViewJob},
    watcher,
};
use crate::{
    data::GameData,
    sim::{
        Design, Entrant, InputFiles, Millis, Seed, Setup, Side, Sides, Spec, arena,
        creature_box::OwnedCreature, replay::ReplayFile,
    },
    text::{Result, Warnings, bail, t},
};

#[derive(Resource)]
pub struct Session<V: View> {
    /// Its constants are the latest: a fight that is wound back may not have reached them yet.
    pub design: Design<V>,
    /// Everyone in the catalogue, each with the text that names it.
    pub roster: Vec<(String, V::Entrant)>,
    /// The player's box, each creature as this catalogue makes it.
    pub owned: Vec<(OwnedCreature, Result<V::Entrant>)>,
    /// `None` for a fighter that came in a replay, and is not just as the catalogue has it.
    pub specs: Sides<Option<Spec>>,
    /// `None` for the embedded one.
    pub catalogue_path: Option<PathBuf>,
    /// That file's, when it was read.
    pub stamp: watcher::Stamp,
    /// The replay's file name, for as long as the fight is the one that it holds.
    pub replay_name: Option<String>,
    pub history: History<V>,
}

/// The catalogue that was last opened for each game, which all of its rulesets share.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct OpenFiles(HashMap<&'static str, PathBuf>);

/// Goes to another ruleset. Its desk is as it was left, unless its game has another catalogue now.
pub struct Switch<'a>(pub &'a mut World, pub &'a mut Warnings);

impl ViewJob for Switch<'_> {
    type Output = ();

    fn run<V: View>(self) -> Result<()> {
        let Self(world, warnings) = self;
        let catalogue = world
            .resource::<OpenFiles>()
            .get(V::Catalogue::GAME)
            .cloned();
        if world
            .get_resource::<Session<V>>()
            .is_some_and(|session| session.catalogue_path == catalogue)
        {
            playback::rewind::<V>(world);
        } else {
            let sources = InputFiles {
                catalogue,
                owned: world.resource::<MyBox>().path.clone(),
                ..default()
            };
            Request {
                sources,
                ..Request::of(V::NAME)
            }
            .read(warnings)?(world);
        }
        world.remove_resource::<watcher::WatchedTuning>();
        Ok(())
    }
}

/// A fight to open the desk on.
pub struct Request {
    pub rules: String,
    pub sources: InputFiles,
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
        view::dispatch(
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
        let mut session = Session::<V>::new(
            request.sources.open(warnings)?,
            request.sources.catalogue.as_deref(),
        );
        if let Some(file) = request.replay {
            let replay = file.load::<V>()?;
            return Ok(Box::new(move |world| {
                session.install(world);
                show_replay(world, &file.path, replay);
                playback::length::<V>(world)
            }));
        }
        let (texts, seed) = match request.fighters {
            Some(texts) => (texts, Seed::random()),
            None => (session.opening_pair()?, Seed::single(V::OPENING_SEED)),
        };
        let [a, b] = Side::BOTH.map(|side| session.design.spec(&texts[side], side));
        let entrants = [
            session.pick(Side::A, a?, warnings)?,
            session.pick(Side::B, b?, warnings)?,
        ];
        let setup = Setup::<V>::new(
            entrants,
            session.design.tuning.clone(),
            request.seed.unwrap_or(seed),
        );
        // The sides' keys are in the fighter strings now.
        session.design.side_keys = default();
        Ok(Box::new(move |world| {
            session.install(world);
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

impl<V: View> Session<V> {
    pub fn new(mut design: Design<V>, catalogue: Option<&Path>) -> Self {
        design.has_window = true;
        Self {
            owned: Vec::new(),
            roster: V::roster(&design.catalogue),
            design,
            specs: [None, None],
            catalogue_path: catalogue.map(Path::to_owned),
            stamp: catalogue.map(watcher::Stamp::of).unwrap_or_default(),
            replay_name: None,
            history: default(),
        }
    }

    fn install(self, world: &mut World) {
        world.resource_mut::<OpenFiles>().extend(
            self.catalogue_path
                .clone()
                .map(|path| (V::Catalogue::GAME, path)),
        );
        world.insert_resource(self);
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
            .map(|entrant| crate::data::names::slug(entrant.name()));
        format!("{a}-{b}-{}.json", setup.seed.seed)
    }
}

/// Starts a replay, on a desk that is already there. Its constants become the desk's.
pub fn show_replay<V: View>(world: &mut World, path: &Path, replay: crate::sim::replay::Replay<V>) {
    if replay.difference(&arena::play(&replay.setup)).is_some() {
        world
            .resource_mut::<Notices>()
            .post(Tone::Warning, t!("replay-differs", file = file_name(path)));
    }
    let mut session = world.resource_mut::<Session<V>>();
    let old = session.design.clone();
    session.design.tuning = replay.setup.tuning_at(Millis::NEVER);
    if session.design != old {
        session.history.record(old, None);
    }
    let handle = |entrant: &V::Entrant| {
        let member = |member: &V::Entrant| {
            Some(
                session
                    .roster
                    .iter()
                    .find(|(_, known)| known == member)?
                    .0
                    .as_str(),
            )
        };
        let spec: Spec = entrant
            .members()
            .iter()
            .map(member)
            .collect::<Option<Vec<_>>>()?
            .join("+")
            .parse()
            .ok()?;
        session
            .design
            .entrant(&spec, &mut default())
            .is_ok_and(|made| made == *entrant)
            .then_some(spec)
    };
    session.specs = replay.setup.entrants.each_ref().map(handle);
    session.replay_name = Some(file_name(path));
    world.resource_mut::<Playback>().paused = false;
    playback::begin(world, replay.setup);
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

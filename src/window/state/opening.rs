//! Opening a fight under a ruleset that is chosen by name.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    StateView, catalogues,
    my_box::MyBox,
    notices::{self, Tone},
    playback::{self, Playback},
    session::{LastChosenUnder, Session, file_name},
    settings::Preferences,
    watcher,
};
use crate::sim::check_fight;
use crate::{
    data::{ByRuleset, files::Destination, raw::ReadOptions},
    sim::{InputFiles, prelude::*, replay::ReplayFile},
};

/// The rulesets that have a view. The first is the default.
#[derive(Resource, Clone, Default)]
pub struct Rulesets(ByRuleset<RulesetEntry>);

#[derive(Clone, Copy)]
struct RulesetEntry {
    read: fn(FightRequest, &mut Warnings) -> Result<Opening>,
    switch_to: fn(&mut World, &mut Warnings) -> Result<()>,
    reads_catalogue: fn(&Path, &ReadOptions) -> bool,
    has_maps: bool,
}

impl Rulesets {
    pub fn add<V: StateView>(&mut self) {
        let entry = RulesetEntry {
            read: read::<V>,
            switch_to: switch_to::<V>,
            has_maps: V::Tuning::default().map().is_some(),
            reads_catalogue: |path, options| {
                V::Catalogue::read(path, options, &default(), &mut default()).is_ok()
            },
        };
        self.0.insert(V::NAME, entry);
    }

    /// Reads and checks a request. A replay brings its own ruleset.
    pub fn read(&self, request: FightRequest, warnings: &mut Warnings) -> Result<Opening> {
        let rules = request
            .replay
            .as_ref()
            .map_or(&request.rules, |replay| &replay.rules);
        (self.0.find(rules)?.read)(request, warnings)
    }

    /// The first that has maps.
    pub fn with_maps(&self) -> Option<&'static str> {
        self.0
            .iter()
            .find(|(_, entry)| entry.has_maps)
            .map(|(name, _)| *name)
    }

    /// The ruleset for a catalogue that does not show which game it is for.
    pub fn default_if_it_reads(
        &self,
        catalogue: &Path,
        options: &ReadOptions,
    ) -> Option<&'static str> {
        let (name, default) = self.0.iter().next()?;
        (default.reads_catalogue)(catalogue, options).then_some(name)
    }
}

/// A fight to open the session on.
pub struct FightRequest {
    pub rules: String,
    pub sources: InputFiles,
    pub fighters: Option<Sides<String>>,
    pub seed: Option<Seed>,
    pub replay: Option<ReplayFile>,
}

/// A request that has been read and found good, and cannot fail any more. It starts the
/// fight, and says how long that will last.
pub type Opening = Box<dyn FnOnce(&mut World) -> Millis>;

/// The files that the window has opened, and that no save may replace.
#[derive(Resource, Default)]
pub struct OpenFiles {
    /// The last for each game, which all of its rulesets share.
    pub catalogues: HashMap<&'static str, PathBuf>,
    pub replay: Option<PathBuf>,
    /// Pools, tables of rewards and what was added to the box.
    pub imported: Vec<PathBuf>,
    /// The folder of `--sprites`.
    pub sprites: Option<PathBuf>,
}

impl OpenFiles {
    /// A path to save to.
    pub fn destination(&self, path: &Path) -> Destination {
        Destination::new(path)
            .sparing(self.catalogues.values().chain(&self.replay))
            .sparing(&self.imported)
            .sparing_all_in(&self.sprites)
    }
}

/// Starts a replay, on a session that is already there. Its constants become the session's.
pub fn show_replay<V: StateView>(
    world: &mut World,
    path: &Path,
    replay: crate::sim::replay::Replay<V>,
) {
    if replay.difference(&arena::play(&replay.setup)).is_some() {
        let (file, changes) = (file_name(path), replay.rule_changes().join(" "));
        let words = if changes.is_empty() {
            t!("replay-differs", file)
        } else {
            t!("replay-rule-changed", file, changes)
        };
        notices::post(world, Tone::Warning, words);
    }
    let mut session = world.resource_mut::<Session<V>>();
    let old = session.design.clone();
    session.design.tuning = replay.setup.tuning_at(Millis::NEVER);
    if session.design != old {
        session.history.record(old, None);
    }
    let handle = |entrant: &V::Entrant| {
        let member = |member: &V::Entrant| {
            let (text, _) = session.roster.iter().find(|(_, known)| known == member)?;
            Some(text.as_str())
        };
        let texts: Option<Vec<_>> = entrant.members().iter().map(member).collect();
        let spec: Spec = texts?.join("+").parse().ok()?;
        let made = session.design.entrant(&spec, &mut default()).ok()?;
        (made == *entrant).then_some(spec)
    };
    session.specs = replay.setup.entrants.each_ref().map(handle);
    session.replay_name = Some(file_name(path));
    world.resource_mut::<OpenFiles>().replay = Some(path.to_owned());
    world.resource_mut::<Playback>().paused = false;
    playback::begin(world, replay.setup);
}

impl FightRequest {
    /// A ruleset's opening fight.
    pub fn new(rules: &str, sources: InputFiles) -> Self {
        Self {
            rules: rules.to_owned(),
            sources,
            fighters: None,
            seed: None,
            replay: None,
        }
    }
}

/// A catalogue, or the embedded one, with the box that is in use and the columns chosen for it.
pub fn sources(world: &World, catalogue: Option<PathBuf>) -> InputFiles {
    let reading = catalogue
        .as_ref()
        .and_then(|path| world.resource::<Preferences>().reading(path));
    InputFiles {
        games: world.resource::<Games>().clone(),
        reading: reading.cloned().unwrap_or_default(),
        catalogue,
        owned: world.resource::<MyBox>().path.clone(),
        ..default()
    }
}

/// Goes to another ruleset. Its session is as it was left, unless its game has another catalogue now.
pub fn switch_rules(world: &mut World, name: &str, warnings: &mut Warnings) -> Result<()> {
    (world.resource::<Rulesets>().0.find(name)?.switch_to)(world, warnings)
}

fn switch_to<V: StateView>(world: &mut World, warnings: &mut Warnings) -> Result<()> {
    let catalogue = world
        .resource::<OpenFiles>()
        .catalogues
        .get(V::Catalogue::GAME)
        .cloned();
    let sources = sources(world, catalogue);
    let is_current = |session: &Session<V>| {
        session.catalogue_path == sources.catalogue
            && (sources.catalogue.is_none() || session.design.reading == sources.reading)
    };
    if world.get_resource().is_some_and(is_current) {
        playback::rewind::<V>(world);
    } else {
        let request = FightRequest::new(V::NAME, sources);
        read::<V>(request, warnings)?(world);
    }
    world.remove_resource::<watcher::WatchedTuning>();
    Ok(())
}

fn read<V: StateView>(request: FightRequest, warnings: &mut Warnings) -> Result<Opening> {
    let mut session = Session::<V>::new(
        request.sources.open(warnings)?,
        request.sources.catalogue.as_deref(),
    );
    if let Some(file) = request.replay {
        let replay = file.load::<V>()?;
        return Ok(Box::new(move |world| {
            install(world, session);
            show_replay(world, &file.path, replay);
            playback::length::<V>(world)
        }));
    }
    let is_chosen = request.fighters.is_some();
    let (texts, seed) = match request.fighters {
        Some(texts) => (texts, Seed::random()),
        None => (session.opening_pair()?, Seed::single(V::OPENING_SEED)),
    };
    let [a, b] = Side::BOTH.map(|side| session.design.spec(&texts[side], side));
    let entrants = [
        session.pick(Side::A, a?, warnings)?,
        session.pick(Side::B, b?, warnings)?,
    ];
    check_fight::<V>(entrants.each_ref(), &session.design.tuning)?;
    let setup = Setup::<V>::new(
        entrants,
        session.design.tuning.clone(),
        request.seed.unwrap_or(seed),
    );
    // The sides' keys are in the fighter strings now.
    session.design.side_keys = default();
    Ok(Box::new(move |world| {
        install(world, session);
        if is_chosen {
            world.insert_resource(LastChosenUnder(V::NAME));
        }
        request
            .sources
            .tuning
            .iter()
            .for_each(|path| watcher::watch(world, path));
        playback::begin(world, setup);
        playback::length::<V>(world)
    }))
}

fn install<V: StateView>(world: &mut World, session: Session<V>) {
    world.insert_resource(session);
    catalogues::note_open::<V>(world);
}

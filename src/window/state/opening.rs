//! Opening a fight under a ruleset that is chosen by name.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    StateView, catalogues,
    history::Step,
    memory::{self, Memory, SavedSession},
    my_box::MyBox,
    notices::{self, Notices, Tone},
    playback::{self, Playback},
    session::{LastChosenUnder, Session, file_name},
    settings::Preferences,
    watcher,
};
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

/// A fight to open the session on. One that names only a game goes on where the user left that game.
pub struct FightRequest {
    pub rules: String,
    pub sources: InputFiles,
    pub fighters: Option<Sides<String>>,
    pub seed: Option<Seed>,
    pub replay: Option<ReplayFile>,
    /// How to begin a game that the window does not remember.
    pub otherwise: Option<SavedSession>,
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
    /// Gives each game the catalogue that it last had, if that is still there.
    pub fn recall(&mut self, memory: &Memory, games: &Games) {
        for saved in &memory.0 {
            let Some(game) = games.game_of(&saved.rules) else {
                continue;
            };
            match saved.catalogue.clone().filter(|path| path.exists()) {
                Some(path) => self.catalogues.insert(game, path),
                None => self.catalogues.remove(game),
            };
        }
    }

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
    world.resource_scope(|world, mut memory: Mut<Memory>| {
        memory.set_aside::<V>(world.resource(), &replay.setup);
    });
    let mut session = world.resource_mut::<Session<V>>();
    session.design.tuning = replay.setup.tuning_at(Millis::NEVER);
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
            otherwise: None,
        }
    }

    /// Whether it names more than a game's files.
    fn is_particular(&self) -> bool {
        let InputFiles {
            catalogue,
            tuning,
            presets,
            map,
            settings,
            ..
        } = &self.sources;
        let has_changes = !presets.is_empty()
            || map.is_some()
            || !settings.is_empty()
            || (tuning.is_some() && catalogue.is_none());
        has_changes || self.fighters.is_some() || self.seed.is_some() || self.replay.is_some()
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
        watch_tuning::<V>(world);
        return Ok(());
    }
    let latest = world
        .resource::<Memory>()
        .of(V::NAME, sources.catalogue.as_deref())
        .next();
    let tuning = latest
        .and_then(|saved| saved.tuning.clone())
        .filter(|path| path.is_file());
    let mut open = |sources| read::<V>(FightRequest::new(V::NAME, sources), warnings);
    let opening = match open(InputFiles { tuning, ..sources }) {
        // Only from one of its own rulesets can a game be given another catalogue.
        Err(error) if !is_in_game::<V>(world) => {
            let opening = open(self::sources(world, None))?;
            warnings.add(error);
            opening
        }
        opening => opening?,
    };
    opening(world);
    Ok(())
}

/// Whether the ruleset in use is one of `V`'s game.
fn is_in_game<V: StateView>(world: &World) -> bool {
    let rules = world.resource::<arena::Rules>().name;
    world.resource::<Games>().game_of(rules) == Some(V::Catalogue::GAME)
}

fn read<V: StateView>(request: FightRequest, warnings: &mut Warnings) -> Result<Opening> {
    let mut session = Session::<V>::open(&request.sources, warnings)?;
    let replay = request
        .replay
        .as_ref()
        .map(ReplayFile::load::<V>)
        .transpose()?;
    let setup = match (&replay, &request.fighters) {
        (Some(replay), _) => replay.setup.clone(),
        (_, Some(texts)) => {
            session.set_up(texts, request.seed.unwrap_or_else(Seed::random), warnings)?
        }
        _ => {
            let seed = request.seed.unwrap_or(Seed::single(V::OPENING_SEED));
            session.set_up(&session.opening_pair()?, seed, warnings)?
        }
    };
    Ok(Box::new(move |world| {
        let (session, setup) = with_earlier_work(world, &request, session, setup);
        install(world, session, setup);
        if let Some((file, replay)) = request.replay.zip(replay) {
            show_replay(world, &file.path, replay);
        } else if request.fighters.is_some() {
            world.insert_resource(LastChosenUnder(V::NAME));
        }
        request
            .sources
            .tuning
            .iter()
            .for_each(|path| watcher::watch(world, path));
        playback::length::<V>(world)
    }))
}

/// The game as the user left it, if the request names no more than the game. Otherwise the fight that
/// it names, from which Undo leads back to any work that was left there.
fn with_earlier_work<V: StateView>(
    world: &mut World,
    request: &FightRequest,
    mut session: Session<V>,
    setup: Setup<V>,
) -> (Session<V>, Setup<V>) {
    let tuning = session.tuning_path.as_deref().map(memory::absolute);
    let remembered = world
        .resource::<Memory>()
        .of(V::NAME, session.catalogue_path.as_deref())
        .find(|saved| saved.tuning == tuning)
        .cloned();
    let has_work = remembered.as_ref().is_some_and(SavedSession::has_work::<V>);
    let offered = request.otherwise.clone();
    let is_offer_richer = !has_work && offered.as_ref().is_some_and(SavedSession::has_work::<V>);
    let saved = if is_offer_richer {
        offered
    } else {
        remembered.or(offered)
    };
    let mut warnings = Warnings::default();
    let resumed = saved
        .as_ref()
        .and_then(|saved| session.resumed(saved, &mut warnings).ok());
    let Some((saved, (mut earlier, fight))) = saved.zip(resumed) else {
        return (session, setup);
    };
    for aside in saved
        .set_aside
        .iter()
        .filter(|one| !one.has_work_of(&saved))
    {
        if let Ok((aside, fight)) = session.resumed(aside, &mut default()) {
            earlier
                .history
                .record(Step::new(&aside, fight, Millis::ZERO), None);
        }
    }
    if !request.is_particular() {
        let count = earlier.changes().len();
        if has_work && count > 0 {
            notices::post(world, Tone::Done, t!("earlier-changes-back", count));
        }
        world
            .resource_mut::<Notices>()
            .post_warnings(Vec::from_iter(warnings.drain()));
        return (earlier, fight);
    }
    session.history = std::mem::take(&mut earlier.history);
    if has_work && (earlier.design != session.design || earlier.specs != session.specs) {
        session
            .history
            .record(Step::new(&earlier, fight, Millis::ZERO), None);
        session.is_a_visit = true;
        world.resource_mut::<Memory>().set_aside(&session, &setup);
        notices::post(world, Tone::Done, t!("earlier-work-by-undo"));
    }
    (session, setup)
}

/// Takes the place of the ruleset's session. Undo leads back to that one.
fn install<V: StateView>(world: &mut World, mut session: Session<V>, setup: Setup<V>) {
    if world.contains_resource::<Session<V>>() {
        let replaced = Step::<V>::present(world);
        // Under the ruleset in use, the order that led here is recorded as any other is.
        let is_recorded = world.resource::<arena::Rules>().is::<V>();
        let mut history = std::mem::take(&mut world.resource_mut::<Session<V>>().history);
        if !is_recorded {
            history.record(replaced, None);
        }
        (session.history, session.is_a_visit) = (history, false);
    }
    world.insert_resource(session);
    catalogues::note_open::<V>(world);
    watch_tuning::<V>(world);
    playback::begin(world, setup);
}

/// Watches the tuning that the session's catalogue was opened with, and no other.
pub fn watch_tuning<V: StateView>(world: &mut World) {
    match world.resource::<Session<V>>().tuning_path.clone() {
        Some(path) => watcher::watch(world, &path),
        None => drop(world.remove_resource::<watcher::WatchedTuning>()),
    }
}

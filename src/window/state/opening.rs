//! Opening a fight under a ruleset that is chosen by name.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use bevy::prelude::*;

use super::{
    catalogues,
    history::Step,
    memory::{self, Memory, SavedSession},
    my_box::MyBox,
    notices::{self, Notices, Tone},
    playback::{self, Playback},
    session::{LastChosenUnder, Session, file_name},
    settings::Preferences,
    shelf, watcher,
};
use crate::{
    data::{
        ByRuleset, Games,
        files::{self, Destination},
        raw::ReadOptions,
    },
    sim::{
        AnyEntrant, AnySetup, InputFiles, Millis, Rules, Seed, Sides, Spec, arena,
        replay::{Replay, ReplayFile},
    },
    text::{At, Result, Warnings, t},
    window::View,
};

/// The rulesets that have a view. The first is the default.
#[derive(Resource, Clone, Default)]
pub struct Rulesets(ByRuleset<View>);

impl Rulesets {
    pub fn add(&mut self, view: View) {
        self.0.insert(view.rules.name, view);
    }

    pub fn views(&self) -> impl Iterator<Item = View> {
        self.0.iter().map(|(_, view)| *view)
    }

    /// Reads and checks a request. A replay brings its own ruleset.
    pub fn read(&self, request: FightRequest, warnings: &mut Warnings) -> Result<Opening> {
        let replay = request.replay.as_ref();
        let rules = replay.map_or(&request.rules, |replay| &replay.rules);
        read(*self.0.find(rules)?, request, warnings)
    }

    /// The name of the first ruleset that has maps.
    pub fn with_maps(&self) -> Option<&'static str> {
        let has_maps = |rules: &Rules| rules.entrants.declared_defaults().map().is_some();
        Some(self.views().map(|view| view.rules).find(has_maps)?.name)
    }

    /// The default ruleset, if it can read this catalogue. For files that do not show their game.
    pub fn default_if_it_reads(
        &self,
        catalogue: &Path,
        options: &ReadOptions,
    ) -> Option<&'static str> {
        let rules = self.views().next()?.rules;
        let read = rules
            .schema
            .read(catalogue, options, &default(), &mut default());
        read.is_ok().then_some(rules.name)
    }
}

/// A fight to open. A request that names only a game resumes where the user left that game.
pub struct FightRequest {
    pub rules: String,
    pub sources: InputFiles,
    pub fighters: Option<Sides<String>>,
    /// The name of the scenario that gives the fighters and the map.
    pub scenario: Option<String>,
    pub seed: Option<Seed>,
    pub replay: Option<ReplayFile>,
    /// The session to start from if the window remembers no work on this game.
    pub otherwise: Option<SavedSession>,
}

/// A request that has been checked and can no longer fail. Calling it starts the fight, and returns how
/// long the fight will last.
pub type Opening = Box<dyn FnOnce(&mut World) -> Millis>;

/// The files that the window has opened, and that no save may replace.
#[derive(Resource, Default)]
pub struct OpenFiles {
    /// The catalogue last opened for each game, which all of the game's rulesets share.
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
            match saved.catalogue.clone().filter(|path| files::exists(path)) {
                Some(path) => self.catalogues.insert(game, path),
                None => self.catalogues.remove(game),
            };
        }
    }

    /// Makes `path` a destination for a save, which refuses to overwrite any of the open files.
    pub fn destination(&self, path: &Path) -> Destination {
        Destination::new(path)
            .sparing(self.catalogues.values().chain(&self.replay))
            .sparing(&self.imported)
            .sparing_all_in(&self.sprites)
    }
}

/// Starts a replay, on a session that is already there. Its constants become the session's.
pub fn show_replay(world: &mut World, path: &Path, replay: Replay) {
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
        memory.set_aside(world.resource(), &replay.setup);
    });
    let mut session = world.resource_mut::<Session>();
    session.design.tuning = replay.setup.tuning_at(Millis::NEVER);
    let handle = |entrant: &AnyEntrant| {
        let member = |member: &AnyEntrant| {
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
    /// A request for a ruleset's opening fight.
    pub fn new(rules: &str, sources: InputFiles) -> Self {
        Self {
            rules: rules.to_owned(),
            sources,
            fighters: None,
            scenario: None,
            seed: None,
            replay: None,
            otherwise: None,
        }
    }

    /// Whether the request names more than a game's files: settings, fighters, a seed or a replay.
    fn is_particular(&self) -> bool {
        let sources = &self.sources;
        let has_changes = !sources.presets.is_empty()
            || sources.map.is_some()
            || !sources.settings.is_empty()
            || (sources.tuning.is_some() && sources.catalogue.is_none());
        has_changes
            || self.fighters.is_some()
            || self.scenario.is_some()
            || self.seed.is_some()
            || self.replay.is_some()
    }
}

/// The input files for a catalogue (`None` for the built-in one), with its read options and the open box.
pub fn sources(world: &World, catalogue: Option<PathBuf>) -> InputFiles {
    let preferences = world.resource::<Preferences>();
    let reading = catalogue.as_ref().and_then(|one| preferences.reading(one));
    InputFiles {
        games: world.resource::<Games>().clone(),
        reading: reading.cloned().unwrap_or_default(),
        catalogue,
        owned: world.resource::<MyBox>().path.clone(),
        ..default()
    }
}

/// Switches to a ruleset. Its session comes back as it was left, unless its game's catalogue has changed.
pub fn switch_rules(world: &mut World, name: &str, warnings: &mut Warnings) -> Result<()> {
    let view = *world.resource::<Rulesets>().0.find(name)?;
    let catalogues = &world.resource::<OpenFiles>().catalogues;
    let sources = sources(world, catalogues.get(view.rules.game()).cloned());
    let is_current = |session: &Session| {
        session.game.catalogue_path == sources.catalogue
            && (sources.catalogue.is_none() || session.design.reading == sources.reading)
    };
    if shelf::find(world, view.rules).is_some_and(is_current) {
        shelf::swap_in(world, view.rules);
        playback::rewind(world);
        watch_own_tuning(world);
        return Ok(());
    }
    let (memory, catalogue) = (world.resource::<Memory>(), sources.catalogue.as_deref());
    let latest = memory.of(view.rules.name, catalogue).next();
    let tuning = latest.and_then(|saved| saved.tuning.clone().filter(|path| files::is_file(path)));
    let mut open = |sources| read(view, FightRequest::new(view.rules.name, sources), warnings);
    let opening = match open(InputFiles { tuning, ..sources }) {
        // Fall back to the built-in catalogue, since another can be chosen only from inside the game.
        Err(error) if world.resource::<Rules>().game() != view.rules.game() => {
            let opening = open(self::sources(world, None))?;
            warnings.add(error);
            opening
        }
        opening => opening?,
    };
    opening(world);
    Ok(())
}

fn read(view: View, mut request: FightRequest, warnings: &mut Warnings) -> Result<Opening> {
    let mut session = Session::open(view, &request.sources, warnings)?;
    if let Some(name) = &request.scenario {
        let found = session.enter_scenario(name, request.sources.names_map(), warnings);
        request.fighters = Some(found.at_option("scenario")?);
    }
    let replay = request.replay.as_ref().map(|file| file.load(view.rules));
    let replay = replay.transpose()?;
    let setup = match (&replay, &request.fighters) {
        (Some(replay), _) => replay.setup.clone(),
        (_, Some(texts)) => {
            let seed = request.seed.unwrap_or_else(Seed::random);
            let texts = session
                .design
                .whole_armies(texts.each_ref().map(String::as_str), Some(seed))?;
            session.set_up(&texts, seed, warnings)?
        }
        _ => {
            let seed = request.seed.unwrap_or(Seed::single(view.opening_seed));
            let first = session
                .design
                .scenarios
                .first()
                .map(|first| first.name.clone());
            let armies = first.and_then(|name| {
                session
                    .enter_scenario(&name, request.sources.names_map(), &mut default())
                    .ok()
            });
            session.set_up(
                &armies.map_or_else(|| session.opening_pair(), Ok)?,
                seed,
                warnings,
            )?
        }
    };
    Ok(Box::new(move |world| {
        let (session, setup) = with_earlier_work(world, &request, session, setup);
        install(world, session, setup);
        if let Some((file, replay)) = request.replay.zip(replay) {
            show_replay(world, &file.path, replay);
        } else if request.fighters.is_some() {
            world.insert_resource(LastChosenUnder(view.rules.name));
        }
        if let Some(path) = &request.sources.tuning {
            watcher::watch_tuning(world, Some(path));
        }
        playback::length(world)
    }))
}

/// Resumes the game as the user left it, if the request names only the game. Otherwise gives the
/// requested fight, from which Undo leads back to any earlier work.
fn with_earlier_work(
    world: &mut World,
    request: &FightRequest,
    mut session: Session,
    setup: AnySetup,
) -> (Session, AnySetup) {
    let rules = session.view.rules;
    let tuning = session.game.tuning_path.as_deref().map(memory::absolute);
    let remembered = world
        .resource::<Memory>()
        .of(rules.name, session.game.catalogue_path.as_deref())
        .find(|saved| saved.tuning == tuning);
    let has_work = remembered.is_some_and(|saved| saved.has_work(rules));
    // The fighters of another game are no reason to leave this one's first scenario.
    let is_makeable = |text: &String| {
        session
            .make(text, crate::sim::Side::A, &mut default())
            .is_ok()
    };
    let suits = |offered: &&SavedSession| {
        session.design.scenarios.is_empty()
            || offered.catalogue.is_some()
            || offered.fighters.iter().flatten().all(is_makeable)
    };
    let saved = match request.otherwise.as_ref().filter(suits) {
        Some(offered) if !has_work && offered.has_work(rules) => Some(offered),
        offered => remembered.or(offered),
    };
    let mut warnings = Warnings::default();
    let resumed = saved.and_then(|saved| session.resumed(saved, &mut warnings).ok());
    let Some((saved, (mut earlier, fight))) = saved.zip(resumed) else {
        return (session, setup);
    };
    for aside in saved.set_aside.iter().filter(|one| !one.has_work_of(saved)) {
        if let Ok((aside, fight)) = session.resumed(aside, &mut default()) {
            let step = Step::new(&aside, fight, Millis::ZERO);
            earlier.history.record(step, None);
        }
    }
    if !request.is_particular() {
        let count = earlier.changes().len();
        if earlier.game.edited().is_some() {
            notices::post_done(world, t!("earlier-edits-back"));
        } else if has_work && count > 0 {
            notices::post_done(world, t!("earlier-changes-back", count));
        }
        world.resource_mut::<Notices>().post_warnings(warnings);
        return (earlier, fight);
    }
    session.history = std::mem::take(&mut earlier.history);
    if has_work
        && (earlier.design != session.design
            || earlier.game.edited().is_some()
            || earlier.specs != session.specs)
    {
        let step = Step::new(&earlier, fight, Millis::ZERO);
        session.history.record(step, None);
        session.is_a_visit = true;
        world.resource_mut::<Memory>().set_aside(&session, &setup);
        notices::post_done(world, t!("earlier-work-by-undo"));
    }
    (session, setup)
}

/// Makes `session` the one in use and starts its fight. Undo leads back to its ruleset's previous session.
fn install(world: &mut World, mut session: Session, setup: AnySetup) {
    // If the ruleset stays the same, `history::recording` records the undo step, as for any order.
    let is_recorded = world.get_resource() == Some(&setup.rules);
    shelf::swap_in(world, setup.rules);
    if world.contains_resource::<Session>() {
        let replaced = Step::present(world);
        let mut history = std::mem::take(&mut world.resource_mut::<Session>().history);
        if !is_recorded {
            history.record(replaced, None);
        }
        (session.history, session.is_a_visit) = (history, false);
    }
    world.insert_resource(session);
    catalogues::note_open(world);
    watch_own_tuning(world);
    playback::begin(world, setup);
}

/// Watches the tuning that the session's catalogue was opened with, and no other.
pub fn watch_own_tuning(world: &mut World) {
    let path = world.resource::<Session>().game.tuning_path.clone();
    watcher::watch_tuning(world, path.as_deref());
}

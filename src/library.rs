//! The library's public face: a fight in your own program, or in your own Bevy app.

use std::{fmt::Display, path::PathBuf};

use bevy::prelude::*;

use crate::{
    games::{self, Job},
    sim::{
        self, FullRuleset, GameEvent, Health, InputFiles, Outcome, Ruleset, Seed, Setup,
        arena::{self, EventLog},
    },
    text::{Error, Warnings},
};

/// One fight, named as on the command line.
///
/// ```
/// use duelyard::{Fight, Side};
///
/// let fight = Fight::new("pvp", "machamp:level=120", "magikarp").seed(7).set("attack_chance", 0.6);
/// let result = fight.play()?;
/// assert_eq!(result.winner, Some(Side::A));
/// println!("{}", result.log.join("\n"));
/// # Ok::<(), duelyard::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Fight {
    rules: String,
    fighters: [String; 2],
    seed: u64,
    sources: InputFiles,
}

/// One of a fight's two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The first that was named.
    A,
    /// The second.
    B,
}

/// How a fight went. In a Bevy app it is a resource, there once the fight is over.
#[derive(Resource, Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct FightResult {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// Its length, in the fight's own time.
    pub duration_ms: u32,
    /// Whether time ran out.
    pub timeout: bool,
    /// What happened, in English, for people to read: the wording may change.
    pub log: Vec<String>,
}

/// Each fighter's entity has this, beside a [`Name`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fighter {
    /// Whom it fights for.
    pub side: Side,
    /// After the last tick.
    pub hp: f64,
    /// When unhurt.
    pub max_hp: f64,
}

/// Plays one fight in `FixedUpdate`, and sets the fixed timestep to its ruleset's tick. It draws
/// nothing, so an app shows the [`Fighter`]s as it likes.
///
/// ```
/// use bevy::{prelude::*, time::TimeUpdateStrategy};
/// use duelyard::{Fight, FightResult, Fighter};
///
/// fn report(fighters: Query<(&Name, &Fighter), Changed<Fighter>>) {
///     for (name, fighter) in &fighters {
///         println!("{name} has {} HP", fighter.hp);
///     }
/// }
///
/// let fight = Fight::new("go", "azumarill", "altaria");
/// let mut app = App::new();
/// app.add_plugins((MinimalPlugins, fight.plugin()?)).add_systems(Update, report);
///
/// // A game would call `app.run()`. This plays a tick to a frame, with no waiting.
/// app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
/// while !app.world().contains_resource::<FightResult>() {
///     app.update();
/// }
/// assert_eq!(app.world().resource::<FightResult>(), &fight.play()?);
/// # Ok::<(), duelyard::Error>(())
/// ```
pub struct FightPlugin(Box<dyn Fn(&mut App) + Send + Sync>);

impl Plugin for FightPlugin {
    fn build(&self, app: &mut App) {
        self.0(app);
    }
}

impl Fight {
    /// Two fighter strings under a ruleset, from its built-in catalogue and on seed 0.
    pub fn new(rules: &str, a: &str, b: &str) -> Self {
        Self {
            rules: rules.to_owned(),
            fighters: [a, b].map(String::from),
            seed: 0,
            sources: InputFiles::default(),
        }
    }

    /// As `--seed`.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// As `--set KEY=VALUE`.
    #[must_use]
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.sources.settings.push(format!("{key}={value}"));
        self
    }

    /// As `--catalogue`.
    #[must_use]
    pub fn catalogue(mut self, path: impl Into<PathBuf>) -> Self {
        self.sources.catalogue = Some(path.into());
        self
    }

    /// Plays it to its end.
    ///
    /// # Errors
    /// If a name, a setting or the catalogue is bad.
    pub fn play(&self) -> Result<FightResult, Error> {
        let mut app = App::new();
        let world = app.add_plugins(self.plugin()?).world_mut();
        arena::run_through(world, sim::Millis::NEVER);
        Ok(world.resource::<FightResult>().clone())
    }

    /// The plugin that plays it in a Bevy app.
    ///
    /// # Errors
    /// As for [`Self::play`].
    pub fn plugin(&self) -> Result<FightPlugin, Error> {
        games::dispatch(&self.rules, Preparing(self))
    }
}

struct Preparing<'a>(&'a Fight);

impl Job for Preparing<'_> {
    type Output = FightPlugin;

    fn run<R: FullRuleset>(self) -> crate::text::Result<FightPlugin> {
        let (
            Fight {
                fighters: [a, b],
                seed,
                sources,
                ..
            },
            warnings,
        ) = (self.0, &mut Warnings::default());
        let design = sources.open::<R>(warnings)?;
        let setup = Setup::<R>::new(
            design.entrants([a, b], warnings)?,
            design.tuning,
            Seed::single(*seed),
        );
        Ok(FightPlugin(Box::new(move |app| {
            let conclude = conclude::<R>.run_if(resource_added::<Outcome>);
            app.add_plugins(arena::plugin::<R>)
                .add_systems(FixedUpdate, (mirror::<R>, conclude).in_set(arena::Observe));
            arena::start(
                app.init_resource::<Time<Fixed>>().world_mut(),
                setup.clone(),
            );
        })))
    }
}

fn public(side: sim::Side) -> Side {
    [Side::A, Side::B][side]
}

fn mirror<R: Ruleset>(
    mut commands: Commands,
    mut fighters: Query<(Entity, &sim::Side, &Health, Option<&mut Fighter>)>,
) {
    for (entity, &side, health, shown) in &mut fighters {
        let [hp, max_hp] =
            [health.hp, health.max_hp].map(|hp| f64::from(hp) / f64::from(R::HP_GRAIN));
        let fighter = Fighter {
            side: public(side),
            hp,
            max_hp,
        };
        match shown {
            Some(mut shown) => _ = shown.set_if_neq(fighter),
            None => _ = commands.entity(entity).insert(fighter),
        }
    }
}

fn conclude<R: Ruleset>(
    mut commands: Commands,
    outcome: Res<Outcome>,
    setup: Res<Setup<R>>,
    log: Res<EventLog<R>>,
) {
    let lines = setup
        .lines(&log)
        .filter(|(timed, _)| !timed.event.is_minor());
    let lines = lines.map(|(_, line)| line.in_language(crate::text::Language::English));
    commands.insert_resource(FightResult {
        winner: outcome.winner.map(public),
        duration_ms: outcome.duration.0,
        timeout: outcome.timeout,
        log: lines.collect(),
    });
}

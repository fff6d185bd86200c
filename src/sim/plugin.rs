//! The plugin that gives an app its fights, and the two calls that drive them.

use super::{Fight, fight, prelude::*, schedule};
use crate::data::ByRuleset;

/// Plays fights in your app, under any of the built-in rulesets.
///
/// `ArenaPlugin::default()` plays in real time, by `Time<Virtual>`, so it follows your pause and
/// speed. [`ArenaPlugin::manual`] plays only when told. Neither starts a fight: [`FightWorld`] does.
///
/// A fight has its own [`FightSchedule`] and its own [`FightClock`](super::FightClock). Your
/// timestep, schedules and entities are left alone.
///
/// ```
/// use bevy::prelude::*;
/// use duelyard::prelude::*;
///
/// let mut app = App::new();
/// app.add_plugins(ArenaPlugin::manual());
/// let world = app.world_mut();
/// world.start_fight(&Fight::new("pvp", "machamp", "magikarp"))?;
/// world.tick_fight(u32::MAX);
/// assert_eq!(world.resource::<FightResult>().winner, Some(Side::A));
/// # Ok::<(), duelyard::Error>(())
/// ```
#[derive(Clone)]
pub struct ArenaPlugin {
    is_manual: bool,
    rulesets: Rulesets,
}

/// The rulesets that a world can play.
#[derive(Resource, Clone, Default)]
struct Rulesets {
    games: Games,
    entries: ByRuleset<Entry>,
}

#[derive(Clone, Copy)]
struct Entry {
    plugin: fn(&mut App),
    read: fn(&Fight, &Games) -> Result<Start>,
}

/// Starts a fight that has been read and found good.
pub type Start = Box<dyn Fn(&mut World) + Send + Sync>;

impl ArenaPlugin {
    /// In real time, and with no rulesets.
    pub(crate) fn empty() -> Self {
        Self {
            is_manual: false,
            rulesets: default(),
        }
    }

    pub(crate) fn when_told(self) -> Self {
        Self {
            is_manual: true,
            ..self
        }
    }

    /// Adds a ruleset of your own. It replaces any other of its name.
    #[must_use]
    pub fn with<R: Systems>(mut self) -> Self {
        let Rulesets { games, entries } = &mut self.rulesets;
        games.add::<R::Catalogue>(R::NAME);
        let (plugin, read) = (ruleset_plugin::<R>, read::<R>);
        entries.insert(R::NAME, Entry { plugin, read });
        self
    }

    pub(crate) fn read(&self, fight: &Fight) -> Result<Start> {
        self.rulesets.read(fight)
    }

    pub(crate) fn games(&self) -> &Games {
        &self.rulesets.games
    }
}

impl Plugin for ArenaPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(arena::plugin)
            .insert_resource(self.rulesets.clone());
        for (_, entry) in self.rulesets.entries.iter() {
            (entry.plugin)(app);
        }
        if !self.is_manual {
            let keep_up = schedule::keep_up.in_set(RunFixedMainLoopSystems::FixedMainLoop);
            app.add_systems(RunFixedMainLoop, keep_up);
        }
    }
}

fn ruleset_plugin<R: Systems>(app: &mut App) {
    let announce =
        fight::announce::<R>.run_if(arena::under::<R>.and_then(resource_exists::<Outcome>));
    app.add_plugins(arena::ruleset_plugin::<R>).add_systems(
        FightSchedule,
        announce
            .after(FightSystems::Judge)
            .before(FightSystems::Observe),
    );
}

fn read<R: Systems>(fight: &Fight, games: &Games) -> Result<Start> {
    let setup = fight.setup::<R>(games)?;
    Ok(Box::new(move |world| arena::start(world, setup.clone())))
}

impl Rulesets {
    fn read(&self, fight: &Fight) -> Result<Start> {
        (self.entries.find(fight.rules())?.read)(fight, &self.games)
    }
}

/// Starts and plays fights in a [`World`] that has the [`ArenaPlugin`].
///
/// Call these from outside [`FightSchedule`]: in a test, an exclusive system or a command.
pub trait FightWorld {
    /// Clears the last fight, with its fighters and its unread events, and sets this one up at time 0.
    ///
    /// # Errors
    /// If a name, a setting or the catalogue is bad, or the plugin is missing. The last fight then
    /// stays as it is.
    fn start_fight(&mut self, fight: &Fight) -> Result<(), Error>;

    /// Plays up to `ticks` ticks at once: fewer if the fight ends, and none if there is no fight.
    fn tick_fight(&mut self, ticks: u32);
}

impl FightWorld for World {
    fn start_fight(&mut self, fight: &Fight) -> Result<(), Error> {
        let Some(rulesets) = self.get_resource::<Rulesets>() else {
            crate::text::bail!("error-no-plugin")
        };
        rulesets.read(fight)?(self);
        Ok(())
    }

    fn tick_fight(&mut self, ticks: u32) {
        let mut left = 0..ticks;
        schedule::play_while(self, |_| left.next().is_some());
    }
}

//! The plugin that gives an app its fights, and the two calls that drive them.

use bevy::prelude::*;

use super::{Fight, fight, schedule};
use crate::{
    data::{ByRuleset, Games},
    sim::{FightSchedule, FightSystems, Outcome, Rules, Systems, arena},
    text::{Error, Result},
};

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
    entries: ByRuleset<Rules>,
}

impl ArenaPlugin {
    /// A plugin that plays in real time, and has no rulesets yet.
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

    /// Adds a ruleset of your own. It replaces any ruleset of the same name.
    #[must_use]
    pub fn with<R: Systems>(mut self) -> Self {
        self.add(Rules::of_systems::<R>());
        self
    }

    pub(crate) fn add(&mut self, rules: Rules) {
        self.rulesets.games.add(rules.name, rules.schema);
        self.rulesets.entries.insert(rules.name, rules);
    }

    pub(crate) fn games(&self) -> &Games {
        &self.rulesets.games
    }
}

impl Plugin for ArenaPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(arena::plugin)
            .insert_resource(self.rulesets.clone());
        for (_, rules) in self.rulesets.entries.iter() {
            rules.systems().plugin(app);
        }
        let announce = fight::announce.run_if(resource_exists::<Outcome>);
        app.add_systems(
            FightSchedule,
            announce
                .after(arena::void_outcome)
                .before(FightSystems::Observe),
        );
        if !self.is_manual {
            let keep_up = schedule::keep_up.in_set(RunFixedMainLoopSystems::FixedMainLoop);
            app.add_systems(RunFixedMainLoop, keep_up);
        }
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
        let setup = fight.setup(*rulesets.entries.find(fight.rules())?, &rulesets.games)?;
        arena::start(self, setup);
        Ok(())
    }

    fn tick_fight(&mut self, ticks: u32) {
        let mut left = 0..ticks;
        schedule::play_while(self, |_| left.next().is_some());
    }
}

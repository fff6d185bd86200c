//! The parts of the library that need the built-in games, which `sim` does not know.

use bevy::prelude::*;

use crate::{
    games::registry,
    sim::{
        ArenaPlugin, Fight, FightClock, FightResult, FightSchedule, FightSystems, FightWorld,
        Health, Side, Start, arena::Rules,
    },
    text::Error,
};

impl Default for ArenaPlugin {
    fn default() -> Self {
        registry().arena.clone()
    }
}

impl ArenaPlugin {
    /// Plays only the ticks that [`FightWorld::tick_fight`] asks for.
    pub fn manual() -> Self {
        Self::default().when_told()
    }
}

impl Fight {
    /// Plays it to its end.
    ///
    /// # Errors
    /// If a name, a setting or the catalogue is bad.
    pub fn play(&self) -> Result<FightResult, Error> {
        let mut app = App::new();
        let world = app.add_plugins(ArenaPlugin::manual()).world_mut();
        world.start_fight(self)?;
        world.tick_fight(u32::MAX);
        Ok(world.resource::<FightResult>().clone())
    }

    /// The plugin that plays it in a Bevy app's `FixedUpdate`.
    ///
    /// # Errors
    /// As for [`Self::play`].
    pub fn plugin(&self) -> Result<FightPlugin, Error> {
        registry().arena.read(self).map(FightPlugin)
    }
}

/// Plays one fight in `FixedUpdate`, and sets the fixed timestep to its ruleset's tick. It draws
/// nothing, so an app shows the [`Fighter`]s as it likes.
///
/// [`ArenaPlugin`] does the same without touching the timestep, and can play one fight after
/// another. An app has one of the two.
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
pub struct FightPlugin(Start);

impl Plugin for FightPlugin {
    fn build(&self, app: &mut App) {
        app.add_plugins(ArenaPlugin::manual())
            .add_systems(FixedUpdate, |world: &mut World| world.tick_fight(1))
            .add_systems(FightSchedule, sum_up.in_set(FightSystems::Observe));
        let world = app.world_mut();
        self.0(world);
        let tick = world.resource::<FightClock>().tick;
        world
            .get_resource_or_init::<Time<Fixed>>()
            .set_timestep(tick.into());
    }
}

/// Under [`FightPlugin`], each fighter's entity has this summary, beside a [`Name`]. Writing it
/// changes nothing: the fight's own component is [`Health`].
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

fn sum_up(
    mut commands: Commands,
    rules: Res<Rules>,
    fighters: Query<(Entity, &Side, &Health, Option<&mut Fighter>)>,
) {
    for (entity, &side, health, shown) in fighters {
        let [hp, max_hp] =
            [health.hp, health.max_hp].map(|hp| f64::from(hp) / f64::from(rules.hp_grain));
        let fighter = Fighter { side, hp, max_hp };
        match shown {
            Some(mut shown) => _ = shown.set_if_neq(fighter),
            None => _ = commands.entity(entity).insert(fighter),
        }
    }
}

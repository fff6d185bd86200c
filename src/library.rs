//! The parts of the library that need the built-in games, which `sim` does not know.

use bevy::app::App;

use crate::{
    games::registry,
    sim::{ArenaPlugin, Fight, FightResult, FightWorld, arena},
    text::Error,
};

impl Default for ArenaPlugin {
    fn default() -> Self {
        registry().arena.clone()
    }
}

impl ArenaPlugin {
    /// A plugin that ignores real time, and plays only the ticks that [`FightWorld::tick_fight`] asks for.
    pub fn manual() -> Self {
        Self::default().when_told()
    }
}

impl Fight {
    /// Plays the fight to its end, in a Bevy app of its own.
    ///
    /// # Errors
    /// If a name, a setting or the catalogue is bad, or if a formula gives no number during the fight.
    pub fn play(&self) -> Result<FightResult, Error> {
        let mut app = App::new();
        let world = app.add_plugins(ArenaPlugin::manual()).world_mut();
        world.start_fight(self)?;
        world.tick_fight(u32::MAX);
        arena::fault(world).map_or_else(|| Ok(world.resource::<FightResult>().clone()), Err)
    }
}

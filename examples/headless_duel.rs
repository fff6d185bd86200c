//! Plays a duel in an app with no window, and prints each hit as it lands.
//!
//!     cargo run --example headless_duel

use bevy::prelude::*;
use duelyard::prelude::*;

fn main() -> Result<(), duelyard::Error> {
    let mut app = App::new();
    app.add_plugins(ArenaPlugin::manual())
        .add_systems(FightSchedule, print_hits.in_set(FightSystems::Observe));

    let world = app.world_mut();
    world.start_fight(&Fight::new("pvp", "machamp", "alakazam").seed(1))?;
    world.tick_fight(u32::MAX);

    let result = world.resource::<FightResult>();
    match result.winner {
        Some(side) => println!("Side {side:?} wins at {} ms.", result.duration_ms),
        None => println!("A draw."),
    }
    Ok(())
}

fn print_hits(mut events: MessageReader<FightEvent>, names: Query<&Name>) -> Result {
    for event in events.read() {
        if let (Some(damage), Some(target)) = (event.damage(), event.target) {
            let [actor, target] = names.get_many([event.actor, target])?;
            println!("{:>6} ms  {actor} hits {target} for {damage}", event.t_ms);
        }
    }
    Ok(())
}

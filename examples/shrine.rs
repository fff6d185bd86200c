//! Adds a rule of the host's own to a game of tables, by reading and writing its units' components.
//!
//!     cargo run --example shrine

use bevy::prelude::*;
use duelyard::{
    games::custom::{AppliedStatus, Pools, StatusOf, UnitStats},
    prelude::*,
};

const FIGHTS: u64 = 50;
const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/shrine.json");

/// The side that the shrine favours, if any.
#[derive(Resource)]
struct Shrine(Option<Side>);

/// Marks a unit that has had its blessing.
#[derive(Component)]
struct Blessed;

/// The first time that a favoured unit is below half of its HP, it gets a shield, more speed and the game's
/// own status Zeal.
fn bless(
    mut commands: Commands,
    shrine: Res<Shrine>,
    units: Query<(Entity, &Side, &Health, &mut Pools, &mut UnitStats), Without<Blessed>>,
) -> Result {
    for (unit, &side, health, mut pools, mut stats) in units {
        if shrine.0 == Some(side) && !health.has_fainted() && health.share() < 0.5 {
            *pools.get_mut("shield").ok_or("every game has shields")? += 5.0;
            *stats.base_mut("speed").ok_or("every game has speed")? *= 1.5;
            commands.spawn((AppliedStatus::new("Zeal").with_amount(10.0), StatusOf(unit)));
            commands.entity(unit).insert(Blessed);
        }
    }
    Ok(())
}

fn main() -> Result {
    let mut app = App::new();
    app.add_plugins(ArenaPlugin::manual())
        .add_systems(FightSchedule, bless.in_set(FightSystems::Input));

    let world = app.world_mut();
    for (favoured, words) in [(None, "With no shrine"), (Some(Side::A), "With the shrine")] {
        world.insert_resource(Shrine(favoured));
        let mut wins = 0;
        for seed in 0..FIGHTS {
            world.start_fight(
                &Fight::new("custom", "pilgrim*5", "pilgrim*5")
                    .catalogue(GAME)
                    .seed(seed),
            )?;
            world.tick_fight(u32::MAX);
            wins += u64::from(world.resource::<FightResult>().winner == Some(Side::A));
        }
        println!("{words}, side A wins {wins} of {FIGHTS} mirror fights.");
    }
    Ok(())
}

//! Adds a rule of the host's own to the duel, and counts the wins that it is worth.
//!
//!     cargo run --example regeneration

use bevy::prelude::*;
use duelyard::prelude::*;

const FIGHTS: u64 = 100;

/// The HP that a fighter gets back each second.
#[derive(Component)]
struct Regeneration(u32);

fn regenerate(clock: Res<FightClock>, fighters: Query<(&Regeneration, &mut Health)>) {
    if clock.now_ms().is_multiple_of(1000) {
        for (Regeneration(gain), mut health) in fighters {
            if !health.has_fainted() {
                health.hp = (health.hp + gain).min(health.max_hp);
            }
        }
    }
}

fn main() -> Result {
    let mut app = App::new();
    // Before the judge, so that the HP counts if time runs out in this tick.
    let rule = regenerate
        .after(FightSystems::Attack)
        .before(FightSystems::Judge);
    app.add_plugins(ArenaPlugin::manual())
        .add_systems(FightSchedule, rule);

    let world = app.world_mut();
    for gain in [0, 25, 50, 100] {
        let mut wins = 0;
        for seed in 0..FIGHTS {
            world.start_fight(&Fight::new("pvp", "snorlax", "dragonite").seed(seed))?;
            let mut fighters = world.query::<(Entity, &Side)>();
            let (snorlax, _) = fighters
                .iter(world)
                .find(|(_, side)| **side == Side::A)
                .ok_or("side A is empty")?;
            world.entity_mut(snorlax).insert(Regeneration(gain));
            world.tick_fight(u32::MAX);
            wins += u64::from(world.resource::<FightResult>().winner == Some(Side::A));
        }
        println!(
            "With {gain:>3} HP a second, Snorlax beats Dragonite in {wins} of {FIGHTS} fights."
        );
    }
    Ok(())
}

//! The example's game, which the lab ranks and which, given systems, the plugin plays.

#[path = "../../examples/own_game.rs"]
#[expect(dead_code, reason = "its `main`")]
mod example;

use bevy::prelude::*;
use duelyard::{
    prelude::*,
    ruleset::{
        Dice, GameEvent, LiveConstants, Log, Outcome, Ranking, Recorder, RunSeed, Sides, Systems,
        under,
    },
};

use self::example::{Robot, Robots, Tuning, blow};
use super::rig::*;

#[derive(Component)]
struct Model(Robot);

impl Systems for Robots {
    fn plugin(app: &mut App) {
        let systems = (
            attack.in_set(FightSystems::Attack),
            judge.in_set(FightSystems::Judge),
        );
        app.add_systems(FightSchedule, systems.run_if(under::<Self>));
    }

    fn spawn(world: &mut World, robots: Sides<&Robot>, _: &Tuning, _: RunSeed) {
        for (side, robot) in Side::BOTH.into_iter().zip(robots) {
            world.spawn((
                FighterId::new(side, 0).named(&robot.name),
                Health::full(robot.hp),
                Model(robot.clone()),
            ));
        }
    }

    fn tick(_: &Tuning) -> Millis {
        Millis(1000)
    }
}

fn attack(
    robots: Query<(&Side, &Model, &Target)>,
    mut health: Query<&mut Health>,
    clock: Res<FightClock>,
    tuning: Res<LiveConstants<Robots>>,
    mut dice: ResMut<Dice>,
    mut log: Recorder<Robots>,
) {
    let side = Side::BOTH[clock.ticks() as usize % 2];
    let (_, Model(robot), &Target(foe)) = robots.iter().find(|one| *one.0 == side).unwrap();
    if let Some(hit) = blow(robot, &tuning, &mut dice.attack) {
        health.get_mut(foe).unwrap().lose(hit.damage().unwrap());
        log.record(Millis(clock.now_ms()), side, || hit);
    }
}

fn judge(mut commands: Commands, robots: Query<(&Side, &Health)>, clock: Res<FightClock>) {
    let sides = Health::of_sides(robots);
    if sides.iter().any(|side| side.has_fainted()) {
        commands.insert_resource(Outcome::knockout(Millis(clock.now_ms()), sides));
    }
}

#[test]
fn the_lab_ranks_a_game_from_outside_the_crate() {
    // With every blow landing, Lancer needs 5 blows for Tank and 4 for Scrapper, and they need 6 and
    // 5 for it. Tank needs 8 for Scrapper, which needs 10. So who begins never matters.
    let standings = Ranking::<Robots>::new()
        .runs(10)
        .set("hit_chance", 1)
        .play()
        .unwrap();
    let scores = Vec::from_iter(standings.iter().map(|one| (one.name.as_str(), one.score)));
    assert_eq!(scores, [("Lancer", 1.0), ("Tank", 0.5), ("Scrapper", 0.0)]);
}

#[test]
fn the_plugin_plays_a_game_from_outside_the_crate() {
    let mut arena = Arena(App::new());
    let world = arena
        .add_plugins(ArenaPlugin::manual().with::<Robots>())
        .world_mut();
    world
        .start_fight(&Fight::new("robots", "tank", "lancer").set("hit_chance", 1))
        .unwrap();
    assert_eq!(arena.ticks(100).result(), Some((Some(Side::B), 9000)));
    assert_eq!(
        arena.hits(B),
        [1000, 3000, 5000, 7000, 9000].map(|time| (time, 25))
    );
    assert_eq!(
        arena.world().resource::<FightResult>().log[0],
        "Tank hits Lancer for 10"
    );
}

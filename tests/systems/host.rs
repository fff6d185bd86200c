//! A fight is a good guest in someone's app.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use duelyard::prelude::*;

use super::rig::*;

/// An app whose frames last 120 ms, after its first frame, which has no length.
fn host(plugin: ArenaPlugin) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, plugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
            120,
        )));
    app.update();
    app.world_mut().start_fight(&brute_against_mage()).unwrap();
    app
}

fn clock_after_a_frame(app: &mut App) -> (u32, u128) {
    app.update();
    let clock = app.world().resource::<FightClock>();
    (clock.now_ms(), clock.overstep().as_millis())
}

#[test]
fn in_real_time_a_fight_follows_the_hosts_speed_and_pause() {
    let mut app = host(ArenaPlugin::default());
    assert_eq!(clock_after_a_frame(&mut app), (100, 20));
    app.world_mut()
        .resource_mut::<Time<Virtual>>()
        .set_relative_speed(0.5);
    assert_eq!(clock_after_a_frame(&mut app), (150, 30));
    app.world_mut().resource_mut::<Time<Virtual>>().pause();
    assert_eq!(clock_after_a_frame(&mut app), (150, 30));
    assert_eq!(
        app.world().resource::<Time<Fixed>>().timestep(),
        Time::<Fixed>::default().timestep()
    );
}

#[test]
fn a_manual_fight_waits_to_be_told() {
    assert_eq!(
        clock_after_a_frame(&mut host(ArenaPlugin::manual())),
        (0, 0)
    );
}

#[test]
fn a_new_fight_clears_the_last_one_and_nothing_of_the_hosts() {
    let mut arena = Arena::of(&Fight::new("gym", "machamp+lapras", "golem"));
    let world = arena.ticks(u32::MAX).world_mut();
    let own = world.spawn(Name::new("The host's")).id();
    world.start_fight(&brute_against_mage()).unwrap();
    assert!(world.get_entity(own).is_ok());
    assert_eq!(world.query::<&FighterId>().iter(world).count(), 2);
    assert_eq!((arena.result(), arena.events()), (None, Vec::new()));
    assert_eq!(
        arena.ticks(u32::MAX).world().resource::<FightResult>(),
        &brute_against_mage().play().unwrap()
    );
}

#[test]
fn a_bad_fight_is_refused_and_the_last_one_goes_on() {
    let mut arena = Arena::of(&brute_against_mage());
    let error = arena
        .world_mut()
        .start_fight(&Fight::new("pvp", "machamp", "alakazm"))
        .unwrap_err();
    assert!(error.to_string().contains("Alakazam"), "{error}");
    assert_eq!(arena.through(0).hits(B), [(0, 215)]);
}

#[test]
fn without_the_plugin_or_a_fight_nothing_is_played() {
    let mut world = World::new();
    assert_eq!(
        world
            .start_fight(&brute_against_mage())
            .unwrap_err()
            .to_string(),
        "this app has no ArenaPlugin"
    );
    let mut app = App::new();
    app.add_plugins(ArenaPlugin::default()).update();
    app.world_mut().tick_fight(5);
    assert_eq!(app.world().resource::<FightClock>().now_ms(), 0);
}

#[test]
fn the_hosts_systems_see_the_events_and_the_result_of_their_own_tick() {
    #[derive(Resource, Default)]
    struct Seen(Vec<(u32, &'static str, bool)>);

    fn watch(
        mut seen: ResMut<Seen>,
        mut events: MessageReader<FightEvent>,
        clock: Res<FightClock>,
        result: Option<Res<FightResult>>,
    ) {
        seen.0.extend(
            events
                .read()
                .map(|event| (clock.now_ms(), event.kind(), result.is_some())),
        );
    }
    let mut arena = Arena::of(&brute_against_mage()).never_walks(A);
    arena
        .init_resource::<Seen>()
        .add_systems(FightSchedule, watch.in_set(FightSystems::Observe));
    arena.through(0).get::<Health>(B).hp = 0;
    assert_eq!(
        arena.ticks(5).world().resource::<Seen>().0,
        [(0, "hit", false), (50, "faint", true)]
    );
}

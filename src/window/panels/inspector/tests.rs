//! The inspector, on components of its own.

use bevy::prelude::*;

use super::{Inspector, inspect, tree::TreeRow};
use crate::{
    sim::{FighterId, Millis, Side},
    window::state::Playhead,
};

#[derive(Component, Reflect)]
#[reflect(Component)]
struct Stamina {
    left: u32,
    rest: Millis,
    next: Millis,
    share: f64,
    rival: Option<Entity>,
    pace: Pace,
    history: Vec<Millis>,
    corner: (i32, i32),
    secret: Secret,
}

#[derive(Reflect)]
enum Pace {
    Running(u32),
}

#[derive(Reflect, Clone)]
#[reflect(opaque)]
struct Secret;

#[derive(Component)]
struct NotReflected;

/// Hare on side A and Tortoise on side B, which is returned.
fn race() -> (App, Entity) {
    let mut app = App::new();
    app.register_type::<Stamina>()
        .register_type::<Name>()
        .register_type::<Transform>()
        .init_resource::<Inspector>()
        .init_resource::<Playhead>()
        .add_systems(Update, inspect);
    let world = app.world_mut();
    let hare = world
        .spawn((Name::new("Hare"), FighterId::new(Side::A, 0)))
        .id();
    let stamina = Stamina {
        left: 7,
        rest: Millis(250),
        next: Millis(1500),
        share: 1.0 / 3.0,
        rival: Some(hare),
        pace: Pace::Running(2),
        history: vec![Millis(100); 9],
        corner: (-1, 4),
        secret: Secret,
    };
    let tortoise = world
        .spawn((
            Name::new("Tortoise"),
            FighterId::new(Side::B, 0),
            stamina,
            Transform::default(),
            NotReflected,
        ))
        .id();
    (app, tortoise)
}

fn select(app: &mut App, side: Side, place: usize) -> &[TreeRow] {
    app.world_mut().resource_mut::<Inspector>().selected = Some(FighterId::new(side, place));
    app.update();
    &app.world().resource::<Inspector>().components
}

fn find<'a>(nodes: &'a [TreeRow], label: &str) -> Option<&'a TreeRow> {
    nodes.iter().find(|node| node.label == label)
}

#[test]
fn fields_are_shown_plainly_and_opaque_ones_are_left_out() {
    let (mut app, _) = race();
    let fields = &find(select(&mut app, Side::B, 0), "Stamina")
        .unwrap()
        .children;
    assert_eq!(
        Vec::from_iter(
            fields
                .iter()
                .map(|field| format!("{} {}", field.label, field.value))
        ),
        [
            "left 7",
            "rest 250 ms",
            "next 1.50 s",
            "share 0.333",
            "rival Hare",
            "pace Running(2)",
            "history 9 items",
            "corner -1, 4"
        ]
    );
}

#[test]
fn what_the_window_puts_on_a_fighter_is_not_shown() {
    let (mut app, _) = race();
    let components = select(&mut app, Side::B, 0);
    assert_eq!(
        ["Name", "Transform", "NotReflected"].map(|label| find(components, label).is_some()),
        [true, false, false]
    );
}

#[test]
fn only_the_field_that_changed_is_dated() {
    let (mut app, tortoise) = race();
    select(&mut app, Side::A, 0);
    select(&mut app, Side::B, 0);
    app.world_mut().get_mut::<Stamina>(tortoise).unwrap().left = 6;
    app.insert_resource(Playhead(50.0)).update();
    app.insert_resource(Playhead(100.0));
    let stamina = find(select(&mut app, Side::B, 0), "Stamina").unwrap();
    let dated = stamina
        .children
        .iter()
        .filter_map(|field| Some((field.label.as_str(), field.changed_at?)));
    assert_eq!(Vec::from_iter(dated), [("left", 50.0)]);
    assert_eq!(
        (stamina.changed_at, stamina.last_change_within()),
        (None, Some(50.0))
    );
}

#[test]
fn the_first_fighter_is_shown_in_place_of_one_who_is_not_in_the_fight() {
    let (mut app, _) = race();
    assert_eq!(
        find(select(&mut app, Side::B, 5), "Name").unwrap().value,
        "Hare"
    );
}

//! The duel in the ECS, an action to a tick. These systems hold no rule of their own.

use bevy::prelude::*;

use super::{
    Dungeon, Fighter, Prowess, Tuning,
    duel::{self, Delver},
};
use crate::sim::{
    Dice, Health, Place, Side, Sides,
    arena::{Clock, EventLog, Home, Live, Playing},
    grid::Tile,
};

pub(super) fn plugin(app: &mut App) {
    let reckon = reckon.run_if(resource_exists_and_changed::<Live<Dungeon>>);
    app.add_systems(
        FixedUpdate,
        (reckon, act, judge)
            .chain()
            .in_set(Playing::of::<Dungeon>()),
    );
}

pub(super) fn spawn(world: &mut World, fighters: Sides<&Fighter>, tuning: &Tuning, home: Side) {
    for (side, fighter) in Side::BOTH.into_iter().zip(fighters) {
        let (name, tile) = (
            Name::new(fighter.kind.name.clone()),
            Tile::apart(tuning.start_gap, side, home),
        );
        world.spawn((
            name,
            side,
            Place(0),
            fighter.clone(),
            Prowess::new(fighter, tuning),
            Health::full(fighter.max_hp()),
            tile,
        ));
    }
}

/// Works out all that follows from the constants.
fn reckon(mut fighters: Query<(&Fighter, &mut Prowess)>, tuning: Res<Live<Dungeon>>) {
    for (fighter, mut prowess) in &mut fighters {
        *prowess = Prowess::new(fighter, &tuning);
    }
}

fn act(
    mut fighters: Query<(&Side, &Fighter, &Prowess, &mut Health, &mut Tile)>,
    clock: Res<Clock>,
    home: Res<Home>,
    mut dice: ResMut<Dice>,
    mut log: ResMut<EventLog<Dungeon>>,
) {
    let delvers = fighters
        .iter_mut()
        .map(|(&side, fighter, prowess, health, tile)| Delver {
            side,
            fighter,
            prowess,
            health: health.into_inner(),
            tile: tile.into_inner(),
        });
    if let Some([a, b]) = &mut Side::pair_up(delvers, |one| one.side) {
        let (me, foe) = if duel::actor(clock.ticks(), home.0) == Side::A {
            (a, b)
        } else {
            (b, a)
        };
        duel::act(me, foe, clock.now, &mut dice.attack, &mut **log);
    }
}

fn judge(
    mut commands: Commands,
    fighters: Query<(&Side, &Health)>,
    clock: Res<Clock>,
    tuning: Res<Live<Dungeon>>,
) {
    let sides = Side::pair_up(fighters, |one| *one.0).map(|pair| pair.map(|one| *one.1));
    if let Some(outcome) = sides.and_then(|sides| duel::verdict(clock.ticks(), sides, &tuning)) {
        commands.insert_resource(outcome);
    }
}

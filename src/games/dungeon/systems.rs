//! The duel in the ECS, an action to a tick. These systems hold no rule of their own.

use bevy::prelude::*;

use super::{
    Dungeon, Fighter, Skills, Tuning,
    duel::{self, Duelist},
};
use crate::sim::{
    Dice, Health, Place, Side, Sides,
    arena::{EventLog, FightClock, LiveConstants, Playing, TieWinner},
    grid::Tile,
};

pub(super) fn plugin(app: &mut App) {
    let recompute = recompute.run_if(resource_exists_and_changed::<LiveConstants<Dungeon>>);
    app.add_systems(
        FixedUpdate,
        (recompute, act, judge)
            .chain()
            .in_set(Playing::of::<Dungeon>()),
    );
}

pub(super) fn spawn(
    world: &mut World,
    fighters: Sides<&Fighter>,
    tuning: &Tuning,
    tie_winner: Side,
) {
    for (side, fighter) in Side::BOTH.into_iter().zip(fighters) {
        let (name, tile) = (
            Name::new(fighter.kind.name.clone()),
            Tile::apart(tuning.start_gap, side, tie_winner),
        );
        world.spawn((
            name,
            side,
            Place(0),
            fighter.clone(),
            Skills::new(fighter, tuning),
            Health::full(fighter.max_hp()),
            tile,
        ));
    }
}

/// Works out all that follows from the constants.
fn recompute(mut fighters: Query<(&Fighter, &mut Skills)>, tuning: Res<LiveConstants<Dungeon>>) {
    for (fighter, mut skills) in &mut fighters {
        *skills = Skills::new(fighter, &tuning);
    }
}

fn act(
    mut fighters: Query<(&Side, &Fighter, &Skills, &mut Health, &mut Tile)>,
    clock: Res<FightClock>,
    tie_winner: Res<TieWinner>,
    mut dice: ResMut<Dice>,
    mut log: ResMut<EventLog<Dungeon>>,
) {
    let duelists = fighters
        .iter_mut()
        .map(|(&side, fighter, skills, health, tile)| Duelist {
            side,
            fighter,
            skills,
            health: health.into_inner(),
            tile: tile.into_inner(),
        });
    if let Some([a, b]) = &mut Side::pair_up(duelists, |one| one.side) {
        let (me, foe) = if duel::actor(clock.ticks(), tie_winner.0) == Side::A {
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
    clock: Res<FightClock>,
    tuning: Res<LiveConstants<Dungeon>>,
) {
    let sides = Side::pair_up(fighters, |one| *one.0).map(|pair| pair.map(|one| *one.1));
    if let Some(outcome) = sides.and_then(|sides| duel::verdict(clock.ticks(), sides, &tuning)) {
        commands.insert_resource(outcome);
    }
}

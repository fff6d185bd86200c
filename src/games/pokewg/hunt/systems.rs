//! The hunt in the ECS, a turn to a tick. These systems fetch, order and call; they hold no rule
//! of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Cooldowns, Creature, Event, Hunt, MoveDamage, Tuning,
    turn::{self, Striker, Turn},
};
use crate::{
    games::pokewg::Fighter,
    sim::{
        Dice, Health, Place, Side, Sides, Team, Timed,
        arena::{EventLog, FightClock, LiveConstants, Playing},
    },
};

pub(super) fn plugin(app: &mut App) {
    let recompute = recompute.run_if(resource_exists_and_changed::<LiveConstants<Hunt>>);
    app.add_systems(
        FixedUpdate,
        (recompute, ally_strikes, wilds_strike_back, judge)
            .chain()
            .in_set(Playing::of::<Hunt>()),
    );
}

/// See [`Striker::forces`].
#[derive(Component, Default)]
struct Forces(Vec<Vec<MoveDamage>>);

pub(super) fn spawn(world: &mut World, teams: Sides<&Team<Fighter>>, tuning: &Tuning) {
    for side in Side::BOTH {
        for (place, fighter) in teams[side].iter().enumerate() {
            let creature = Creature::new(fighter, side, tuning);
            let (name, health) = (
                Name::new(fighter.species.name.clone()),
                Health::full(creature.max_hp),
            );
            world.spawn((
                name,
                side,
                Place(place),
                creature,
                health,
                Cooldowns::default(),
                Forces::default(),
            ));
        }
    }
}

type StrikerData = (
    &'static Side,
    &'static Place,
    &'static Creature,
    &'static Forces,
    &'static mut Health,
    &'static mut Cooldowns,
);

#[derive(SystemParam)]
struct Fight<'w, 's> {
    strikers: Query<'w, 's, StrikerData>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Hunt>>,
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, EventLog<Hunt>>,
}

impl Fight<'_, '_> {
    fn apply(
        &mut self,
        rule: impl FnOnce(&mut Striker, &mut [Striker], &mut Turn<Vec<Timed<Event>>>),
    ) {
        let in_order = self.strikers.iter_mut().sort::<(&Side, &Place)>();
        let strikers = in_order.map(|(_, _, creature, forces, health, cooldowns)| Striker {
            creature,
            forces: &forces.0,
            health: health.into_inner(),
            cooldowns: cooldowns.into_inner(),
        });
        if let [ally, wilds @ ..] = &mut Vec::from_iter(strikers)[..] {
            rule(
                ally,
                wilds,
                &mut Turn {
                    now: self.clock.now,
                    tuning: &self.tuning,
                    die: &mut self.dice.attack,
                    log: &mut self.log,
                },
            );
        }
    }
}

/// Works out all that follows from the constants.
fn recompute(
    mut strikers: Query<(&Creature, &mut Forces)>,
    everyone: Query<(&Place, &Creature)>,
    tuning: Res<LiveConstants<Hunt>>,
) {
    for (me, mut forces) in &mut strikers {
        let foes = everyone
            .iter()
            .sort::<&Place>()
            .filter(|(_, other)| other.side != me.side);
        forces.0 = foes
            .map(|(_, foe)| MoveDamage::of_all(me, foe, &tuning))
            .collect();
    }
}

fn ally_strikes(mut fight: Fight) {
    fight.apply(turn::ally_strikes);
}

fn wilds_strike_back(mut fight: Fight) {
    fight.apply(turn::wilds_strike_back);
}

fn judge(mut commands: Commands, mut fight: Fight) {
    fight.apply(|ally, wilds, at| {
        if let Some(outcome) = turn::verdict(ally, wilds, at.now, at.tuning) {
            commands.insert_resource(outcome);
        }
    });
}

//! A battle in the ECS, a turn to a tick. These systems fetch, order and call; they hold no rule
//! of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Action, Creature, Energy, Event, Fighter, Go, Moveset, Shields, Stages, Tuning, moveset,
    turn::{self, Battler, Turn},
};
use crate::sim::{
    Dice, Health, Millis, Place, Side, Sides, Timed,
    arena::{EventLog, FightClock, LiveConstants, Playing, TieWinner},
};

pub(super) fn plugin(app: &mut App) {
    let is_entrance = |clock: Res<FightClock>| clock.now == Millis::ZERO;
    let recompute = recompute.run_if(resource_exists_and_changed::<LiveConstants<Go>>);
    let turn = (decide, act, apply_buffs, judge)
        .chain()
        .run_if(not(is_entrance));
    app.add_systems(
        FixedUpdate,
        (recompute, enter.run_if(is_entrance), turn)
            .chain()
            .in_set(Playing::of::<Go>()),
    );
}

pub(super) fn spawn(world: &mut World, fighters: Sides<&Fighter>, tuning: &Tuning) {
    let creatures = fighters.map(|fighter| Creature::new(fighter, tuning));
    let movesets = moveset::choose(creatures.each_ref(), tuning);
    for (side, creature) in Side::BOTH.into_iter().zip(creatures) {
        world.spawn((
            Name::new(creature.fighter.species.name.clone()),
            side,
            Place(0),
            movesets[side],
            creature.starting_health(),
            Energy(creature.starting_energy(tuning)),
            Shields(creature.starting_shields(side, tuning)),
            Stages::default(),
            Action::default(),
            creature,
        ));
    }
}

type BattlerData = (
    &'static Side,
    &'static mut Creature,
    &'static mut Moveset,
    &'static mut Health,
    &'static mut Energy,
    &'static mut Shields,
    &'static mut Stages,
    &'static mut Action,
);

#[derive(SystemParam)]
struct Battle<'w, 's> {
    battlers: Query<'w, 's, BattlerData>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Go>>,
    tie_winner: Res<'w, TieWinner>,
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, EventLog<Go>>,
}

impl Battle<'_, '_> {
    fn apply(
        &mut self,
        rule: impl FnOnce(&mut Battler, &mut Battler, &mut Turn<Vec<Timed<Event>>>),
    ) {
        let battlers = self.battlers.iter_mut().map(
            |(&side, creature, moveset, health, energy, shields, stages, action)| Battler {
                side,
                creature: creature.into_inner(),
                moveset: moveset.into_inner(),
                health: health.into_inner(),
                energy: energy.into_inner(),
                shields: shields.into_inner(),
                stages: stages.into_inner(),
                action: action.into_inner(),
            },
        );
        if let Some([a, b]) = &mut Side::pair_up(battlers, |one| one.side) {
            let number = self.clock.ticks();
            rule(
                a,
                b,
                &mut Turn {
                    number,
                    tuning: &self.tuning,
                    tie_winner: self.tie_winner.0,
                    die: &mut self.dice.attack,
                    log: &mut self.log,
                },
            );
        }
    }
}

/// Works out all that follows from the constants. The movesets stay.
fn recompute(mut battle: Battle) {
    for (_, mut creature, ..) in &mut battle.battlers {
        *creature = Creature::new(&creature.fighter, &battle.tuning);
    }
    battle.apply(|a, b, at| turn::recompute(a, b, at.tuning));
}

fn enter(mut battle: Battle) {
    battle.apply(|a, b, at| {
        turn::enter(a, b, at);
        turn::enter(b, a, at);
    });
}

fn decide(mut battle: Battle) {
    battle.apply(|a, b, at| {
        turn::decide(a, b, at.number);
        turn::decide(b, a, at.number);
    });
}

fn act(mut battle: Battle) {
    battle.apply(|a, b, at| {
        turn::act(a, b, at);
        turn::act(b, a, at);
    });
}

fn apply_buffs(mut battle: Battle) {
    battle.apply(turn::apply_buffs);
}

fn judge(mut commands: Commands, mut battle: Battle) {
    battle.apply(|a, b, at| {
        if let Some(outcome) = turn::verdict(a, b, turn::last_turn(at.tuning), at) {
            commands.insert_resource(outcome);
        }
    });
}

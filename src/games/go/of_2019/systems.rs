//! A battle in the ECS, a turn to a tick. These systems fetch, order and call; they hold no rule
//! of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Go2019, Pairing,
    turn::{self, Battler, Body, Thrown, Turn},
};
use crate::{
    games::go::{Action, BattleStats, Creature, Energy, Fighter, Moveset, Shields, Stages, Tuning},
    sim::{
        Bodies, Dice, FightClock, FightSchedule, FightSystems, FighterId, LiveConstants, Millis,
        Recorder, RunSeed, Side, Sides, Systems, TieWinner, body::Copied, inputs_changed, under,
    },
};

impl Systems for Go2019 {
    fn plugin(app: &mut App) {
        let is_entrance = |clock: Res<FightClock>| clock.ticks() == 0;
        let derive = (follow_stats, recompute)
            .chain()
            .run_if(inputs_changed::<Go2019, Or<(Changed<BattleStats>, Changed<Stages>)>>);
        app.register_type::<(
            Creature,
            BattleStats,
            Moveset,
            Energy,
            Shields,
            Stages,
            Action,
            Thrown,
        )>();
        app.add_systems(
            FightSchedule,
            (
                derive.in_set(FightSystems::Derive),
                enter.run_if(is_entrance).in_set(FightSystems::Walk),
                play_turn
                    .run_if(not(is_entrance))
                    .in_set(FightSystems::Attack),
                judge.run_if(not(is_entrance)).in_set(FightSystems::Judge),
            )
                .run_if(under::<Go2019>),
        );
    }

    fn spawn(world: &mut World, fighters: Sides<&Fighter>, tuning: &Tuning, _: RunSeed) {
        let creatures = fighters.map(|fighter| Creature::new(fighter, tuning));
        let movesets = Pairing::new(tuning, creatures.each_ref()).movesets;
        for (side, creature) in Side::BOTH.into_iter().zip(creatures) {
            world.spawn((
                FighterId::new(side, 0).named(&creature.fighter.species.name),
                creature.growth.stats,
                Body::new(&creature, movesets[side], side, tuning),
                creature,
            ));
        }
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.turn_ms
    }
}

fn follow_stats(
    fighters: Query<(&BattleStats, &mut Creature)>,
    tuning: Res<LiveConstants<Go2019>>,
) {
    for (&stats, mut creature) in fighters {
        let mut new = if tuning.is_changed() {
            Creature::new(&creature.fighter, &tuning)
        } else {
            creature.clone()
        };
        new.growth.stats = stats;
        creature.set_if_neq(new);
    }
}

/// The moves stay as they were chosen, and only their damage changes.
fn recompute(mut battle: BattleParts) {
    battle.apply(|a, b, at| turn::recompute(a, b, at.tuning));
}

fn enter(mut battle: BattleParts) {
    battle.apply(|a, b, at| {
        turn::enter(a, b, at);
        turn::enter(b, a, at);
    });
}

fn play_turn(mut battle: BattleParts) {
    battle.apply(|a, b, at| {
        turn::decide(a, b, at.number);
        turn::decide(b, a, at.number);
        turn::act(a, b, at);
        turn::act(b, a, at);
        turn::apply_buffs(a, b, at);
    });
}

fn judge(mut commands: Commands, mut battle: BattleParts) {
    battle.apply(|a, b, at| {
        if let Some(outcome) = turn::verdict(a, b, turn::last_turn(at.tuning), at) {
            commands.insert_resource(outcome);
        }
    });
}

#[derive(SystemParam)]
struct BattleParts<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    creatures: Query<'w, 's, &'static Creature>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Go2019>>,
    tie_winner: Res<'w, TieWinner>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Go2019>,
}

impl<'w> BattleParts<'w, '_> {
    /// Hands a rule side A's creature and side B's.
    fn apply(
        &mut self,
        rule: impl FnOnce(&mut Battler, &mut Battler, &mut Turn<Recorder<'w, Go2019>>),
    ) {
        let at = &mut Turn {
            number: self.clock.ticks(),
            tuning: &self.tuning,
            tie_winner: self.tie_winner.0,
            die: &mut self.dice.attack,
            log: &mut self.log,
        };
        self.bodies.edit(|all| {
            let pair: &mut [Copied<Body>; 2] = all.try_into().ok()?;
            let [a, b] = pair.each_mut().map(|one| {
                let creature = self.creatures.get(one.entity).ok()?;
                Some(one.body.battler(one.id.side, creature))
            });
            rule(&mut a?, &mut b?, at);
            Some(())
        });
    }
}

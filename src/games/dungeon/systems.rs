//! The duel in the ECS, an action to a tick. These systems hold no rule of their own.

use bevy::prelude::*;

use super::{
    Dungeon, Fighter, Skills, Tuning,
    duel::{self, Body, Duelist},
};
use crate::sim::{
    Bodies, Dice, FightClock, FightSchedule, FightSystems, FighterId, Health, LiveConstants,
    Millis, Recorder, RunSeed, Side, Sides, Systems, TieWinner, body::Copied, under,
};

impl Systems for Dungeon {
    fn plugin(app: &mut App) {
        let recompute = recompute.run_if(resource_exists_and_changed::<LiveConstants<Dungeon>>);
        app.register_type::<(Fighter, Skills, UsualSkills)>()
            .add_systems(
                FightSchedule,
                (
                    recompute.in_set(FightSystems::Derive),
                    act.in_set(FightSystems::Attack),
                    judge.in_set(FightSystems::Judge),
                )
                    .run_if(under::<Dungeon>),
            );
    }

    fn spawn(world: &mut World, fighters: Sides<&Fighter>, tuning: &Tuning, run_seed: RunSeed) {
        for (side, fighter) in Side::BOTH.into_iter().zip(fighters) {
            let skills = Skills::new(fighter, tuning);
            world.spawn((
                FighterId::new(side, 0).named(&fighter.kind.name),
                fighter.clone(),
                skills,
                UsualSkills(skills),
                Body::new(fighter, side, run_seed.tie_winner, tuning),
            ));
        }
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.action_ms
    }
}

/// What the constants last made of a fighter. While that stays the same, its [`Skills`] are left as
/// any other system wrote them.
#[derive(Component, PartialEq, Clone, Debug, Reflect)]
#[reflect(opaque, Component, Debug)]
struct UsualSkills(Skills);

fn recompute(
    fighters: Query<(&Fighter, &mut UsualSkills, &mut Skills)>,
    tuning: Res<LiveConstants<Dungeon>>,
) {
    for (fighter, mut usual, mut skills) in fighters {
        let new = Skills::new(fighter, &tuning);
        if usual.set_if_neq(UsualSkills(new)) {
            (skills.attack_skills, skills.defence_skill) = (new.attack_skills, new.defence_skill);
        }
    }
}

fn act(
    mut bodies: Bodies<Body>,
    fighters: Query<(&Fighter, &Skills)>,
    clock: Res<FightClock>,
    tuning: Res<LiveConstants<Dungeon>>,
    tie_winner: Res<TieWinner>,
    mut dice: ResMut<Dice>,
    mut log: Recorder<Dungeon>,
) {
    let side = duel::actor(clock.ticks(), tie_winner.0);
    bodies.edit(|all| {
        let actor = all
            .iter()
            .position(|one| one.id.side == side && !one.body.health.has_fainted())?;
        let [me, foe] = Copied::with_target(all, actor)?.map(|one| {
            let (fighter, skills) = fighters.get(one.entity).ok()?;
            Some(Duelist {
                side: one.id.side,
                fighter,
                skills,
                body: &mut one.body,
            })
        });
        duel::act(
            &mut me?,
            &mut foe?,
            clock.now,
            &tuning,
            &mut dice.attack,
            &mut log,
        );
        Some(())
    });
}

fn judge(
    mut commands: Commands,
    fighters: Query<(&Side, &Health)>,
    clock: Res<FightClock>,
    tuning: Res<LiveConstants<Dungeon>>,
    mut log: Recorder<Dungeon>,
) {
    if let Some(outcome) =
        duel::verdict(clock.ticks(), Health::of_sides(fighters), &tuning, &mut log)
    {
        commands.insert_resource(outcome);
    }
}

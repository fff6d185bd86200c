//! A battle in the ECS, a turn to a tick. These systems fetch, order and call; they hold no rule
//! of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Battler, Body, Contender, FastMove, Form, Go, Meters, Moves, Teammate, Tuning,
    battle::{Battle, Trainer},
    turn::{Time, Turn},
};
use crate::{
    games::go::{Action, BattleStats, Energy, Shields, Stages},
    sim::{
        BatchLoop, Bodies, Control, Dice, Entrant, FightClock, FightSchedule, FightSystems,
        FighterId, LiveConstants, Millis, Recorder, RunSeed, Setup, Side, Sides, Systems, Team,
        body::Copied, inputs_changed, under,
    },
};

#[derive(Resource, Deref, DerefMut)]
pub struct Trainers(Sides<Trainer>);

/// The battle's own clock, on which a charged move takes many turns' time.
#[derive(Resource, Default, PartialEq)]
pub struct BattleClock(pub Millis);

impl Systems for Go {
    fn plugin(app: &mut App) {
        let is_entrance = |clock: Res<FightClock>| clock.ticks() == 0;
        let derive = (follow_stats, recompute)
            .chain()
            .run_if(inputs_changed::<Self, Or<(Changed<BattleStats>, Changed<Stages>)>>);
        app.register_type::<(
            Contender,
            BattleStats,
            Moves,
            Energy,
            Shields,
            Stages,
            Action,
            FastMove,
            Meters,
            Form,
        )>();
        app.add_systems(
            FightSchedule,
            (
                (obey, derive).in_set(FightSystems::Derive),
                enter.run_if(is_entrance).in_set(FightSystems::Walk),
                play_turn
                    .run_if(not(is_entrance))
                    .in_set(FightSystems::Attack),
                judge.in_set(FightSystems::Judge),
            )
                .run_if(under::<Self>),
        );
    }

    fn spawn(world: &mut World, teams: Sides<&Team<Teammate>>, tuning: &Tuning, _: RunSeed) {
        let tuning = &Self::derive(tuning);
        let contenders = teams.map(|team| Self::prepare(tuning, team));
        let pairing = Self::pairing(tuning, contenders.each_ref());
        for side in Side::BOTH {
            for (
                place,
                Battler {
                    contender, body, ..
                },
            ) in pairing.team(side).into_iter().enumerate()
            {
                let id = FighterId::new(side, place).named(teams[side].member_name(place));
                world.spawn((id, contender.creature.growth.stats, contender.clone(), body));
            }
        }
        let control = |side: Side| {
            Control::of_side(
                teams[side].iter().map(|one| one.control),
                side,
                tuning.control,
            )
        };
        world.insert_resource(Trainers(Side::each(control).map(Trainer::new)));
        world.insert_resource(BattleClock::default());
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.base.turn_ms
    }
}

fn obey(setup: Res<Setup<Go>>, clock: Res<FightClock>, mut trainers: ResMut<Trainers>) {
    for (side, &act) in setup.acts_due(clock.now, clock.tick) {
        trainers[side].obey(act);
    }
}

fn follow_stats(
    fighters: Query<(&FighterId, &BattleStats, &mut Contender)>,
    setup: Res<Setup<Go>>,
    tuning: Res<LiveConstants<Go>>,
) {
    for (id, &stats, mut contender) in fighters {
        if let Some(teammate) = setup.entrants[id.side].get(id.place) {
            contender.set_if_neq(Contender::new(teammate, &tuning.rounded()).with_stats(stats));
        }
    }
}

fn recompute(mut parts: BattleParts) {
    parts.apply(|battle, at| battle.recompute(at.tuning));
}

fn enter(mut parts: BattleParts) {
    parts.apply(|battle, at| battle.enter(at));
}

fn play_turn(mut parts: BattleParts) {
    parts.apply(|battle, at| battle.play_turn(at));
}

fn judge(mut commands: Commands, mut parts: BattleParts) {
    if let Some(Some(outcome)) = parts.apply(|battle, at| battle.verdict(at)) {
        commands.insert_resource(outcome);
    }
}

#[derive(SystemParam)]
struct BattleParts<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    contenders: Query<'w, 's, &'static Contender>,
    trainers: ResMut<'w, Trainers>,
    battle_clock: ResMut<'w, BattleClock>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Go>>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Go>,
}

impl<'w> BattleParts<'w, '_> {
    fn apply<T>(
        &mut self,
        rule: impl FnOnce(&mut Battle, &mut Turn<Recorder<'w, Go>>) -> T,
    ) -> Option<T> {
        let at = &mut Turn {
            time: Time {
                turn: self.clock.ticks(),
                clock: self.battle_clock.0,
            },
            tuning: &self.tuning.rounded(),
            die: self.tuning.base.buff_dice.then_some(&mut self.dice.attack),
            log: &mut self.log,
        };
        let result = self.bodies.edit(|all| {
            let battler = |one: &Copied<Body>| {
                Some(Battler {
                    side: one.id.side,
                    is_in_team_battle: all.len() > 2,
                    contender: self.contenders.get(one.entity).ok()?,
                    body: one.body,
                })
            };
            let mut battlers: Vec<Battler> = all.iter().map(battler).collect::<Option<_>>()?;
            let first_of = [0, battlers.partition_point(|one| one.side == Side::A)];
            let teams = battlers.split_at_mut(first_of[Side::B]).into();
            let result = rule(
                &mut Battle {
                    teams,
                    trainers: &mut self.trainers,
                },
                at,
            );
            for (one, Battler { side, body, .. }) in all.iter_mut().zip(battlers) {
                let foes = side.other();
                (one.body, one.target) = (body, Some(first_of[foes] + self.trainers[foes].active));
            }
            Some(result)
        });
        self.battle_clock.set_if_neq(BattleClock(at.time.clock));
        result.flatten()
    }
}

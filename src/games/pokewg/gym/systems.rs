//! The gym battle in the ECS. These systems fetch, order and call; they hold no rule of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Benches, DerivedConstants, Gym, Lineup, Matchups, Tuning,
    battle::{Battle, BattleSide},
    matchups::TeamLoadout,
};
use crate::{
    data::Stats,
    games::pokewg::pvp::{Creature, duel::Body, plan::Loadout},
    sim::{
        Bodies, Dice, FightClock, FightSchedule, FightSystems, FighterId, LiveConstants, Millis,
        Recorder, RunSeed, Setup, Side, Sides, Systems, TieWinner, inputs_changed, under,
    },
};

impl Systems for Gym {
    fn plugin(app: &mut App) {
        app.register_type::<(Benches, Creature)>().add_systems(
            FightSchedule,
            (
                replan
                    .run_if(inputs_changed::<Gym, Changed<Stats>>)
                    .in_set(FightSystems::Derive),
                (switch, walk).chain().in_set(FightSystems::Walk),
                attack.in_set(FightSystems::Attack),
                judge.in_set(FightSystems::Judge),
            )
                .run_if(under::<Gym>),
        );
    }

    fn spawn(world: &mut World, lineups: Sides<&Lineup>, tuning: &Tuning, run_seed: RunSeed) {
        let derived = DerivedConstants::new(tuning);
        let matchups = Matchups::new(lineups.map(|lineup| TeamLoadout::new(lineup, tuning)));
        for side in Side::BOTH {
            for (member, loadout) in matchups.loadouts(side).iter().enumerate() {
                world.spawn((
                    FighterId::new(side, member).named(&matchups.name(side, member)),
                    loadout.components(),
                    matchups.starting_body(side, member, &derived, run_seed.tie_winner),
                ));
            }
        }
        world.insert_resource(Benches::default());
        world.insert_resource(derived);
        world.insert_resource(matchups);
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.duel.walking.tick_ms
    }
}

fn replan(
    tuning: Res<LiveConstants<Gym>>,
    fighters: Query<(&FighterId, &Creature, &Stats)>,
    mut derived: ResMut<DerivedConstants>,
    mut matchups: ResMut<Matchups>,
) {
    if derived.tuning != **tuning {
        *derived = DerivedConstants::new(&tuning);
    }
    *matchups = Matchups::new(Side::each(|side| {
        let team = fighters
            .iter()
            .sort::<&FighterId>()
            .filter(|(id, ..)| id.side == side);
        let loadouts =
            team.map(|(_, creature, stats)| Loadout::new(creature.clone(), *stats, &tuning.duel));
        matchups.team_with(side, loadouts)
    }));
}

fn switch(mut battle: BattleParts, setup: Res<Setup<Gym>>) {
    let acts = setup.acts_due(battle.clock.now, battle.clock.tick);
    battle.apply(|battle| {
        acts.for_each(|(side, &act)| battle.obey(side, act));
        battle.coach();
        battle.send_in();
    });
}

fn walk(mut battle: BattleParts) {
    battle.apply(|battle| battle.walk());
}

fn attack(mut battle: BattleParts) {
    battle.apply(|battle| battle.attack());
}

fn judge(mut commands: Commands, mut battle: BattleParts) {
    if let Some(Some(outcome)) = battle.apply(|battle| battle.judge()) {
        commands.insert_resource(outcome);
    }
}

#[derive(SystemParam)]
struct BattleParts<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    benches: ResMut<'w, Benches>,
    matchups: Res<'w, Matchups>,
    derived: Res<'w, DerivedConstants>,
    tie_winner: Res<'w, TieWinner>,
    clock: Res<'w, FightClock>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Gym>,
}

impl<'w> BattleParts<'w, '_> {
    fn apply<T>(&mut self, rules: impl FnOnce(&mut Battle<Recorder<'w, Gym>>) -> T) -> Option<T> {
        self.bodies.edit(|all| {
            let radius = self.derived.tuning.duel.walking.arena_radius;
            let mut bodies = Vec::from_iter(all.iter().map(|one| Body {
                tile: one.body.tile.within(radius),
                ..one.body
            }));
            let first_of = [0, self.matchups.loadouts(Side::A).len()];
            let (a, b) = bodies.split_at_mut(first_of[Side::B]);
            let mut benches = *self.benches;
            let [bench_a, bench_b] = &mut benches.0;
            let result = rules(&mut Battle {
                now: self.clock.now,
                teams: [(bench_a, a), (bench_b, b)]
                    .map(|(bench, bodies)| BattleSide { bench, bodies }),
                matchups: &self.matchups,
                derived: &self.derived,
                tie_winner: self.tie_winner.0,
                dice: &mut self.dice,
                log: &mut self.log,
            });
            self.benches.set_if_neq(benches);
            for (one, body) in all.iter_mut().zip(bodies) {
                let foes = one.id.side.other();
                (one.body, one.target) = (body, Some(first_of[foes] + benches[foes].active));
            }
            result
        })
    }
}

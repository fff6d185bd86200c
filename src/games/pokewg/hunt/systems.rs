//! The hunt in the ECS, a turn to a tick. These systems fetch, order and call; they hold no rule
//! of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Creature, Hunt, MoveDamage, Tuning,
    turn::{self, Body, Striker, Turn},
};
use crate::{
    data::Stats,
    games::pokewg::Fighter,
    sim::{
        Bodies, Cooldowns, Dice, FightClock, FightSchedule, FightSystems, FighterId, Health,
        LiveConstants, Millis, Recorder, RunSeed, Side, Sides, Systems, Team, inputs_changed,
        under,
    },
};

impl Systems for Hunt {
    fn plugin(app: &mut App) {
        let derive = (follow_stats, recompute)
            .chain()
            .run_if(inputs_changed::<Hunt, Changed<Stats>>);
        app.register_type::<(Creature, Damages)>();
        app.add_systems(
            FightSchedule,
            (
                derive.in_set(FightSystems::Derive),
                strike.in_set(FightSystems::Attack),
                judge.in_set(FightSystems::Judge),
            )
                .run_if(under::<Hunt>),
        );
    }

    fn spawn(world: &mut World, teams: Sides<&Team<Fighter>>, tuning: &Tuning, _: RunSeed) {
        for side in Side::BOTH {
            for (place, fighter) in teams[side].iter().enumerate() {
                let creature = Creature::new(fighter, side, tuning);
                let names = creature.attacks.iter().map(|one| one.name.as_str());
                world.spawn((
                    FighterId::new(side, place).named(&fighter.species.name),
                    creature.stats,
                    Health::full(creature.max_hp),
                    Cooldowns::new(creature.slots.iter().copied().zip(names)),
                    Damages::default(),
                    creature,
                ));
            }
        }
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.turn_ms
    }
}

/// See [`Striker::damages`].
#[derive(Component, Default, PartialEq, Clone, Debug, Reflect)]
#[reflect(opaque, Component, Debug)]
struct Damages(Vec<Vec<MoveDamage>>);

fn follow_stats(fighters: Query<(&Stats, &mut Creature)>) {
    for (&stats, creature) in fighters {
        creature
            .map_unchanged(|creature| &mut creature.stats)
            .set_if_neq(stats);
    }
}

fn recompute(
    strikers: Query<(&Creature, &mut Damages)>,
    everyone: Query<(&FighterId, &Creature)>,
    tuning: Res<LiveConstants<Hunt>>,
) {
    for (me, mut damages) in strikers {
        let foes = everyone
            .iter()
            .sort::<&FighterId>()
            .filter(|(id, _)| id.side != me.side);
        let each = foes.map(|(_, foe)| MoveDamage::of_all(me, foe, &tuning));
        damages.set_if_neq(Damages(each.collect()));
    }
}

fn strike(mut hunt: HuntParts) {
    hunt.apply(|ally, wilds, prefers, at| {
        turn::ally_strikes(ally, wilds, prefers, at);
        turn::wilds_strike_back(ally, wilds, at);
    });
}

fn judge(mut commands: Commands, mut hunt: HuntParts) {
    hunt.apply(|ally, wilds, _, at| {
        if let Some(outcome) = turn::verdict(ally, wilds, at.now, at.tuning) {
            commands.insert_resource(outcome);
        }
    });
}

#[derive(SystemParam)]
struct HuntParts<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    creatures: Query<'w, 's, (&'static Creature, &'static Damages)>,
    clock: Res<'w, FightClock>,
    tuning: Res<'w, LiveConstants<Hunt>>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Hunt>,
}

impl<'w> HuntParts<'w, '_> {
    /// Hands a rule the ally, the wilds, and the place of the wild that is the ally's target.
    fn apply(
        &mut self,
        rule: impl FnOnce(&mut Striker, &mut [Striker], usize, &mut Turn<Recorder<'w, Hunt>>),
    ) {
        let at = &mut Turn {
            now: self.clock.now,
            tuning: &self.tuning,
            die: &mut self.dice.attack,
            log: &mut self.log,
        };
        self.bodies.edit(|all| {
            // The ally is first, so a wild's index is one more than its place.
            let prefers = all[0].target.map_or(0, |index| index.saturating_sub(1));
            let strikers = all.iter_mut().map(|one| {
                let (creature, Damages(damages)) = self.creatures.get(one.entity).ok()?;
                Some(Striker {
                    creature,
                    damages,
                    body: &mut one.body,
                })
            });
            let mut strikers: Vec<_> = strikers.collect::<Option<_>>()?;
            let (ally, wilds) = strikers.split_first_mut()?;
            rule(ally, wilds, prefers, at);
            all[0].target = Some(turn::target(prefers, wilds)? + 1);
            Some(())
        });
    }
}

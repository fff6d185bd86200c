//! A fight in the ECS. These systems fetch, order and call; they hold no rule of their own.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Act, Afk, Duelist, Fighter, MoveList, Queue, Tuning, cast, conditions,
    duel::{self, DerivedConstants, Tick},
    state::{Body, Commitment, Conditions, Doll, Form, Memory, Stages},
    walk,
};
use crate::sim::{
    Bodies, Control, Cooldowns, Dice, FightClock, FightSchedule, FightSystems, FighterId, Health,
    LiveConstants, Millis, Recorder, RunSeed, Setup, Side, Sides, Systems, Team, TieWinner, under,
};

impl Systems for Afk {
    fn plugin(app: &mut App) {
        let recompute = recompute.run_if(resource_exists_and_changed::<LiveConstants<Afk>>);
        app.register_type::<(Form, Stages, Conditions, Doll, Commitment, Memory)>();
        app.add_systems(
            FightSchedule,
            (
                recompute.in_set(FightSystems::Derive),
                (enter, order, endure, walk)
                    .chain()
                    .in_set(FightSystems::Walk),
                (cast, rename_cooldowns)
                    .chain()
                    .in_set(FightSystems::Attack),
                judge.in_set(FightSystems::Judge),
            )
                .run_if(under::<Afk>),
        );
    }

    fn spawn(world: &mut World, teams: Sides<&Team<Fighter>>, tuning: &Tuning, run_seed: RunSeed) {
        let move_list = MoveList::new(teams.map(|team| &team[..]), tuning);
        for side in Side::BOTH {
            let given = teams[side].iter().map(|fighter| fighter.control);
            let control = Control::of_side(given, side, tuning.control);
            for (member, fighter) in teams[side].iter().enumerate() {
                let tile = tuning.walking.starting_tile(side, run_seed.tie_winner);
                let body = Body {
                    tile,
                    ..Body::new(fighter, side, member, &move_list, tuning)
                };
                world.spawn((
                    FighterId::new(side, member).named(&fighter.species.name),
                    control,
                    Body::named_cooldowns(&body.form, &move_list),
                    body,
                ));
            }
        }
        world.insert_resource(Queue::new(teams[Side::B].len()));
        world.insert_resource(Lead(Side::A));
        world.insert_resource(DerivedConstants::new(tuning));
        world.insert_resource(move_list);
    }

    fn tick(tuning: &Tuning) -> Millis {
        tuning.walking.tick_ms
    }
}

/// Who acts first in this tick.
#[derive(Resource, PartialEq)]
struct Lead(Side);

fn recompute(
    mut derived: ResMut<DerivedConstants>,
    mut move_list: ResMut<MoveList>,
    setup: Res<Setup<Afk>>,
    tuning: Res<LiveConstants<Afk>>,
) {
    if derived.tuning != **tuning {
        *derived = DerivedConstants::new(&tuning);
        *move_list = MoveList::new(setup.entrants.each_ref().map(|team| &team[..]), &tuning);
    }
}

fn enter(mut fight: FightParts) {
    if fight.clock.ticks() == 0 {
        fight.apply(|a, b, at| {
            duel::enter(a, a.tile, at);
            duel::enter(b, b.tile, at);
        });
    } else if fight.clock.now >= fight.queue.next_at {
        fight.queue.advance();
        fight.apply(|a, b, at| duel::enter(b, duel::entrance(Side::B, Some(a.tile), at), at));
    }
}

fn order(mut fight: FightParts) {
    if let Some(lead) =
        fight.apply(|a, b, at| Side::first_to_act([a.speed(), b.speed()], at.tie_winner))
    {
        fight.lead.set_if_neq(Lead(lead));
    }
}

fn endure(mut fight: FightParts) {
    fight.in_turn(conditions::endure);
}

fn walk(mut fight: FightParts) {
    fight.in_turn(|me, foe, at| walk::walk(me, foe, at));
}

fn cast(mut fight: FightParts, mut controls: Query<(&Side, &mut Control)>, setup: Res<Setup<Afk>>) {
    let acts = Vec::from_iter(setup.acts_due(fight.clock.now, fight.clock.tick));
    let is_manual = Control::hand_over(&mut controls, acts.iter().map(|(side, _)| *side));
    fight.in_turn(|me, foe, at| {
        let side = me.side;
        if is_manual[side] {
            cast::follow_through(me, foe, at)
        } else {
            cast::automatically(me, foe, at)
        };
        let own = acts.iter().filter(|(actor, _)| *actor == side);
        let pressed = own.map(|&(_, &Act::Cast(slot))| slot);
        for slot in me.memory.queued.take().into_iter().chain(pressed) {
            cast::by_hand(me, foe, slot, at);
        }
    });
}

/// Transform and Mimic put other moves in a creature's slots.
fn rename_cooldowns(
    creatures: Query<(&Form, &mut Cooldowns), Changed<Form>>,
    move_list: Res<MoveList>,
) {
    for (form, mut cooldowns) in creatures {
        let renamed = cooldowns.renamed(Body::named_cooldowns(form, &move_list));
        cooldowns.set_if_neq(renamed);
    }
}

fn judge(mut commands: Commands, mut parts: ParamSet<(Query<(&FighterId, &Health)>, FightParts)>) {
    let mut queue = *parts.p1().queue;
    let all = parts.p0();
    let sorted = all.iter().sort::<&FighterId>();
    let others =
        queue.others(sorted.filter_map(|(id, &health)| (id.side == Side::B).then_some(health)));
    let mut fight = parts.p1();
    fight.apply(|a, b, at| {
        let limit = queue.limit(at.tuning());
        if let Some(outcome) = duel::settle(a, b, &mut queue, others, limit, at) {
            commands.insert_resource(outcome);
        }
    });
    fight.queue.set_if_neq(queue);
}

#[derive(SystemParam)]
struct FightParts<'w, 's> {
    bodies: Bodies<'w, 's, Body>,
    queue: ResMut<'w, Queue>,
    lead: ResMut<'w, Lead>,
    derived: Res<'w, DerivedConstants>,
    move_list: Res<'w, MoveList>,
    clock: Res<'w, FightClock>,
    tie_winner: Res<'w, TieWinner>,
    dice: ResMut<'w, Dice>,
    log: Recorder<'w, Afk>,
}

impl<'w> FightParts<'w, '_> {
    /// Hands a rule side A's creature and side B's present one.
    fn apply<T>(
        &mut self,
        rule: impl for<'a> FnOnce(&mut Duelist<'a>, &mut Duelist<'a>, &mut Tick<Recorder<'w, Afk>>) -> T,
    ) -> Option<T> {
        let at = &mut Tick {
            now: self.clock.now,
            derived: &self.derived,
            move_list: &self.move_list,
            tie_winner: self.tie_winner.0,
            dice: &mut self.dice,
            log: &mut self.log,
        };
        // Side A's creature is first, so a wild's index is one more than its place.
        let wild = self.queue.present + 1;
        self.bodies.edit(|all| {
            all[0].target = Some(wild);
            let [a, b] = &mut all.get_disjoint_mut([0, wild]).ok()?.map(|one| {
                one.body.tile = one.body.tile.within(at.tuning().walking.arena_radius);
                Duelist::of(&mut one.body, one.id.side, one.id.place)
            });
            Some(rule(a, b, at))
        })?
    }

    /// Applies a rule to each, with its foe, the lead first.
    fn in_turn(
        &mut self,
        mut rule: impl FnMut(&mut Duelist, &mut Duelist, &mut Tick<Recorder<'w, Afk>>),
    ) {
        let lead = self.lead.0;
        self.apply(|a, b, at| {
            let (first, second) = if lead == Side::A { (a, b) } else { (b, a) };
            rule(first, second, at);
            rule(second, first, at);
        });
    }
}

//! A fight in the ECS. These systems fetch, order and call; they hold no rule of their own.

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{
    Act, Afk, Duelist, Event, Fighter, MoveList, Queue, Tuning, cast, conditions,
    duel::{self, DerivedConstants, Tick},
    state::*,
    walk,
};
use crate::sim::{
    Control, Dice, Health, Millis, Place, Setup, Side, Sides, Team, Timed,
    arena::{EventLog, FightClock, LiveConstants, Playing, TieWinner},
    grid::Tile,
};

pub(super) fn plugin(app: &mut App) {
    let recompute = recompute.run_if(resource_exists_and_changed::<LiveConstants<Afk>>);
    app.add_systems(
        FixedUpdate,
        (recompute, enter, order, endure, walk, cast, judge)
            .chain()
            .in_set(Playing::of::<Afk>()),
    );
}

/// Who acts first in this tick.
#[derive(Resource)]
struct Lead(Side);

pub(super) fn spawn(world: &mut World, teams: Sides<&Team<Fighter>>, tuning: &Tuning) {
    let move_list = MoveList::new(teams.map(|team| &team[..]), tuning);
    for side in Side::BOTH {
        let control = teams[side]
            .iter()
            .find_map(|fighter| fighter.control)
            .unwrap_or([tuning.control, Control::Auto][side]);
        for (member, fighter) in teams[side].iter().enumerate() {
            world.spawn((
                Name::new(fighter.species.name.clone()),
                side,
                Place(member),
                control,
                Body::new(fighter, side, member, &move_list, tuning),
            ));
        }
    }
    world.insert_resource(Queue::new(
        teams[Side::B]
            .iter()
            .map(|wild| Health::full(wild.max_hp(tuning))),
    ));
    world.insert_resource(Lead(Side::A));
    world.insert_resource(DerivedConstants::new(tuning));
    world.insert_resource(move_list);
}

/// A creature's components.
#[derive(QueryData)]
#[query_data(mutable)]
pub struct Parts {
    pub side: &'static Side,
    pub place: &'static Place,
    pub form: &'static mut Form,
    pub health: &'static mut Health,
    pub tile: &'static mut Tile,
    pub step_clock: &'static mut StepClock,
    pub cooldowns: &'static mut Cooldowns,
    pub stages: &'static mut Stages,
    pub conditions: &'static mut Conditions,
    pub doll: &'static mut Doll,
    pub commitment: &'static mut Commitment,
    pub memory: &'static mut Memory,
}

impl PartsReadOnlyItem<'_, '_> {
    /// A copy, to put questions to the rules with.
    pub fn body(&self) -> Body {
        Body {
            form: *self.form,
            health: *self.health,
            tile: *self.tile,
            step_clock: *self.step_clock,
            cooldowns: *self.cooldowns,
            stages: *self.stages,
            conditions: *self.conditions,
            doll: *self.doll,
            commitment: *self.commitment,
            memory: *self.memory,
        }
    }
}

type At<'a> = Tick<'a, Vec<Timed<Event>>>;

#[derive(SystemParam)]
struct Fight<'w, 's> {
    creatures: Query<'w, 's, Parts>,
    queue: ResMut<'w, Queue>,
    lead: ResMut<'w, Lead>,
    derived: Res<'w, DerivedConstants>,
    move_list: Res<'w, MoveList>,
    clock: Res<'w, FightClock>,
    tie_winner: Res<'w, TieWinner>,
    dice: ResMut<'w, Dice>,
    log: ResMut<'w, EventLog<Afk>>,
}

impl Fight<'_, '_> {
    /// Hands a rule side A's creature and side B's present one.
    fn apply<T>(
        &mut self,
        rule: impl for<'a> FnOnce(&mut Duelist<'a>, &mut Duelist<'a>, &mut At) -> T,
    ) -> Option<T> {
        let present = self
            .creatures
            .iter_mut()
            .filter(|one| *one.side == Side::A || one.place.0 == self.queue.present);
        let duelists = present.map(|one| Duelist {
            side: *one.side,
            member: one.place.0,
            form: one.form.into_inner(),
            health: one.health.into_inner(),
            tile: one.tile.into_inner(),
            step_clock: one.step_clock.into_inner(),
            cooldowns: one.cooldowns.into_inner(),
            stages: one.stages.into_inner(),
            conditions: one.conditions.into_inner(),
            doll: one.doll.into_inner(),
            commitment: one.commitment.into_inner(),
            memory: one.memory.into_inner(),
        });
        let [a, b] = &mut Side::pair_up(duelists, |one| one.side)?;
        Some(rule(
            a,
            b,
            &mut Tick {
                now: self.clock.now,
                derived: &self.derived,
                move_list: &self.move_list,
                tie_winner: self.tie_winner.0,
                dice: &mut self.dice,
                log: &mut self.log,
            },
        ))
    }

    /// Applies a rule to each, with its foe, the lead first.
    fn in_turn(&mut self, mut rule: impl FnMut(&mut Duelist, &mut Duelist, &mut At)) {
        let lead = self.lead.0;
        self.apply(|a, b, at| {
            let (first, second) = if lead == Side::A { (a, b) } else { (b, a) };
            rule(first, second, at);
            rule(second, first, at);
        });
    }
}

/// Works out all that follows from the constants.
fn recompute(
    mut derived: ResMut<DerivedConstants>,
    mut move_list: ResMut<MoveList>,
    setup: Res<Setup<Afk>>,
    tuning: Res<LiveConstants<Afk>>,
) {
    (*derived, *move_list) = (
        DerivedConstants::new(&tuning),
        MoveList::new(setup.entrants.each_ref().map(|team| &team[..]), &tuning),
    );
}

fn enter(mut fight: Fight) {
    if fight.clock.now == Millis::ZERO {
        fight.apply(|a, _, at| duel::enter(a, None, at));
    } else if fight.clock.now >= fight.queue.next_at {
        let wilds = fight
            .creatures
            .iter()
            .sort::<&Place>()
            .filter(|one| *one.side == Side::B);
        let wilds = Vec::from_iter(wilds.skip(fight.queue.present).map(|one| *one.health));
        fight.queue.advance(wilds[0], wilds[1]);
    } else {
        return;
    }
    fight.apply(|a, b, at| duel::enter(b, Some(*a.tile), at));
}

fn order(mut fight: Fight) {
    fight.lead.0 = fight
        .apply(|a, b, at| duel::first_to_act(a, b, at.tie_winner))
        .unwrap_or(Side::A);
}

fn endure(mut fight: Fight) {
    fight.in_turn(conditions::endure);
}

fn walk(mut fight: Fight) {
    fight.in_turn(|me, foe, at| walk::walk(me, foe, at));
}

fn cast(mut fight: Fight, mut controls: Query<(&Side, &mut Control)>, setup: Res<Setup<Afk>>) {
    let acts = Vec::from_iter(setup.acts_due(fight.clock.now, fight.clock.tick));
    let is_manual = Control::hand_over(&mut controls, acts.iter().map(|(side, _)| *side));
    fight.in_turn(|me, foe, at| {
        let side = me.side;
        if is_manual[side] {
            cast::follow_through(me, foe, at)
        } else {
            cast::automatically(me, foe, at)
        };
        acts.iter()
            .filter(|(actor, _)| *actor == side)
            .for_each(|&(_, &Act::Cast(slot))| cast::by_hand(me, foe, slot, at));
    });
}

fn judge(mut commands: Commands, mut fight: Fight) {
    let (mut queue, limit) = (*fight.queue, fight.queue.limit(&fight.derived.tuning));
    if let Some(outcome) = fight
        .apply(|a, b, at| duel::settle(a, b, &mut queue, limit, at))
        .flatten()
    {
        commands.insert_resource(outcome);
    }
    *fight.queue = queue;
}

//! Who a fighter is, and whom it fights.

use bevy::prelude::*;

use super::arena::InFight;
use crate::sim::{FightClock, FightSchedule, FightSystems, Health, Outcome, Side};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        FightSchedule,
        (
            find_targets
                .after(FightSystems::Input)
                .before(FightSystems::Derive),
            forfeit.in_set(FightSystems::Judge),
        ),
    );
}

/// Names one fighter of a fight. Fighters sort by it: side A's first, and each side's by place.
///
/// A side forfeits the fight if one of its fighters is despawned. To take a fighter out of a fight
/// that goes on, set its [`Health`] to 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Reflect)]
#[reflect(Component)]
#[require(InFight)]
pub struct FighterId {
    /// The side that the fighter is on.
    pub side: Side,
    /// The fighter's place in its team, from 0.
    pub place: usize,
}

impl FighterId {
    /// The member of `side` at `place`.
    pub const fn new(side: Side, place: usize) -> Self {
        Self { side, place }
    }

    /// The components that identify a fighter: this id, its [`Side`] and its [`Name`].
    pub fn named(self, name: &str) -> impl Bundle + use<> {
        (self, self.side, Name::new(name.to_owned()))
    }
}

/// The fighter that this one walks to and attacks. A fighter with none is given the first enemy
/// that has not fainted.
///
/// Where a game's rules decide who meets whom, as when one creature of each team is on the field,
/// the rules overwrite this component and do not read it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = TargetedBy)]
pub struct Target(pub Entity);

/// The fighters whose [`Target`] this one is.
#[derive(Component, Debug, Deref, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = Target)]
pub struct TargetedBy(Vec<Entity>);

/// The fighters that have entered the fight, in the order of their ids. A query's order is not stable.
#[derive(Resource, Default, Deref)]
pub struct Participants(Vec<(Entity, FighterId)>);

impl Participants {
    pub(super) fn of(world: &mut World) -> Self {
        let mut fighters = world.query::<(Entity, &FighterId)>();
        let sorted = fighters.iter(world).sort::<&FighterId>();
        Self(sorted.map(|(entity, id)| (entity, *id)).collect())
    }

    /// Adds a fighter that has joined the fight, such as a summon.
    pub fn add(&mut self, entity: Entity, id: FighterId) {
        let place = self.partition_point(|(_, earlier)| *earlier < id);
        self.0.insert(place, (entity, id));
    }

    pub fn entity(&self, id: FighterId) -> Option<Entity> {
        let place = self.binary_search_by_key(&id, |(_, own)| *own).ok()?;
        Some(self[place].0)
    }
}

pub(super) fn find_targets(
    mut commands: Commands,
    idle: Query<(Entity, &FighterId), Without<Target>>,
    fighters: Query<(Entity, &FighterId, &Health)>,
) {
    for (entity, me) in idle {
        let enemies = fighters
            .iter()
            .filter(|(_, id, health)| id.side != me.side && !health.has_fainted());
        if let Some((enemy, ..)) = enemies.min_by_key(|(_, id, _)| **id) {
            commands.entity(entity).insert(Target(enemy));
        }
    }
}

fn forfeit(
    mut commands: Commands,
    participants: Res<Participants>,
    fighters: Query<(&Side, &Health)>,
    clock: Res<FightClock>,
) {
    let mut gone = participants
        .iter()
        .filter(|(entity, _)| !fighters.contains(*entity))
        .peekable();
    if gone.peek().is_some() {
        let mut sides = Health::of_sides(fighters);
        gone.for_each(|(_, id)| sides[id.side] = Health { hp: 0, max_hp: 1 });
        commands.insert_resource(Outcome::knockout(clock.now, sides));
    }
}

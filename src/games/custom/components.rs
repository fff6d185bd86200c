//! What a host app reads and writes in a fight of `custom`, besides the components of the prelude.

use std::sync::Arc;

use bevy::prelude::*;

use super::{formulas::key, tables::Unit};
use crate::sim::{Millis, Tile, arena::InFight};

/// A unit's stats, by the names that formulas use, such as `attack`, `speed` and `max_hp`.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct UnitStats(pub(super) Vec<Stat>);

#[derive(Clone, Debug, PartialEq, Reflect)]
pub(super) struct Stat {
    pub key: String,
    pub base: f64,
    pub now: f64,
}

impl UnitStats {
    /// A stat as it is now, with the unit's items and statuses. It is `None` if nobody in the fight has it.
    pub fn get(&self, name: &str) -> Option<f64> {
        Some(self.0[self.place(name)?].now)
    }

    /// A stat as it is before any item or status, which you can change. [`Self::get`] follows in the next tick.
    pub fn base_mut(&mut self, name: &str) -> Option<&mut f64> {
        let place = self.place(name)?;
        Some(&mut self.0[place].base)
    }

    /// Each stat's name, its value before any item or status, and its value now.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64, f64)> {
        self.0.iter().map(|stat| (&*stat.key, stat.base, stat.now))
    }

    fn place(&self, name: &str) -> Option<usize> {
        let key = key(name);
        self.0.iter().position(|stat| *stat.key == key)
    }
}

/// A unit's `hp`, its `shield` and the game's own pools, such as `mana`, exactly. Its [`Health`](crate::prelude::Health)
/// shows the `hp` rounded up, and a write to either is obeyed.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component)]
pub struct Pools(pub(super) Vec<Level>);

/// How full one pool is.
#[derive(Clone, Debug, PartialEq, Reflect)]
pub(super) struct Level {
    pub key: String,
    pub value: f64,
    pub max: f64,
}

impl Pools {
    /// What a pool holds. It is `None` if the game has no such pool.
    pub fn get(&self, name: &str) -> Option<f64> {
        let key = key(name);
        self.0
            .iter()
            .find(|pool| *pool.key == key)
            .map(|pool| pool.value)
    }

    /// What a pool holds, which you can change. The next tick keeps it from 0 to the pool's maximum.
    pub fn get_mut(&mut self, name: &str) -> Option<&mut f64> {
        let key = key(name);
        self.0
            .iter_mut()
            .find(|pool| *pool.key == key)
            .map(|pool| &mut pool.value)
    }

    /// Each pool's name, what it holds, and its maximum, which is infinite for a shield that has none.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64, f64)> {
        self.0.iter().map(|pool| (&*pool.key, pool.value, pool.max))
    }
}

/// The row that a unit is made from.
#[derive(Component, Clone, Debug, Deref, Reflect)]
#[reflect(opaque, Component)]
pub(crate) struct UnitRow(pub Arc<Unit>);

/// One application of a status, or one item, as an entity that is tied to its unit by [`StatusOf`].
///
/// Despawn the entity to remove it. To apply a status, spawn `(AppliedStatus::new("Stun"), StatusOf(unit))`.
/// The fight then takes that entity for an order, and replaces it with its own, by the status's `stacking`.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[require(InFight)]
pub struct AppliedStatus {
    name: String,
    amount: f64,
    /// When it runs out, which is [`Millis::NEVER`] for one that lasts for good. In an order, `None` leaves
    /// that to the status's `lasts`.
    pub until: Option<Millis>,
    /// Whether it counts now. Of a `strongest` status's applications, only one does.
    pub(super) counts: bool,
    /// The number by which the rules know it. An order has none.
    pub(super) serial: Option<u64>,
}

impl AppliedStatus {
    /// An order to apply the status with this name, with an amount of 0.
    pub fn new(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            amount: 0.0,
            until: None,
            counts: false,
            serial: None,
        }
    }

    /// The same with the `amount` that the status's formulas read.
    #[must_use]
    pub fn with_amount(self, amount: f64) -> Self {
        Self { amount, ..self }
    }

    /// The name of the status or the item.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The amount that it was applied with.
    pub fn amount(&self) -> f64 {
        self.amount
    }

    /// Whether it counts now. Of a `strongest` status's applications, only the strongest does.
    pub fn counts(&self) -> bool {
        self.counts
    }
}

/// The unit that has this [`AppliedStatus`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = Statuses)]
pub struct StatusOf(pub Entity);

/// The entities of a unit's statuses and items. A unit with none lacks this component.
#[derive(Component, Debug, Deref, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = StatusOf, linked_spawn)]
pub struct Statuses(Vec<Entity>);

/// A cast that is winding up, or a projectile in flight, as an entity that is tied to its user by [`CastBy`].
///
/// Despawn the entity to stop it. To have a unit use any ability of its game, spawn
/// `(Cast::new("Fireball", target), CastBy(unit))`. It leaves in the next tick, at any range, with no cost or cooldown.
#[derive(Component, Clone, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[require(InFight)]
pub struct Cast {
    ability: String,
    target: Entity,
    pub(super) until: Millis,
    pub(super) flight: Option<Flight>,
    /// The number by which the rules know it. An order has none.
    pub(super) serial: Option<u64>,
}

/// Where a projectile is going.
#[derive(Clone, Copy, Debug, PartialEq, Reflect)]
#[non_exhaustive]
pub struct Flight {
    /// The tile that it left from.
    pub from: Tile,
    /// When it left.
    pub since: Millis,
    /// The tile that it will land on, or `None` if it follows its target.
    pub to: Option<Tile>,
}

impl Cast {
    /// An order to use the ability with this name on `target`.
    pub fn new(ability: &str, target: Entity) -> Self {
        Self {
            ability: ability.to_owned(),
            target,
            until: Millis::ZERO,
            flight: None,
            serial: None,
        }
    }

    /// The ability's name.
    pub fn ability(&self) -> &str {
        &self.ability
    }

    /// The unit that it is aimed at.
    pub fn target(&self) -> Entity {
        self.target
    }

    /// When its wind-up is over or, once it is in flight, when it lands.
    pub fn until(&self) -> Millis {
        self.until
    }

    /// Its flight, once it has left as a projectile.
    pub fn flight(&self) -> Option<Flight> {
        self.flight
    }
}

/// The unit whose [`Cast`] this is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Reflect)]
#[reflect(Component)]
#[relationship(relationship_target = Casts)]
pub struct CastBy(pub Entity);

/// The entities of a unit's wind-up and of its projectiles. A unit with none lacks this component.
#[derive(Component, Debug, Deref, Reflect)]
#[reflect(Component)]
#[relationship_target(relationship = CastBy, linked_spawn)]
pub struct Casts(Vec<Entity>);

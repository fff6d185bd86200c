//! How a game's systems hand components to its rules.
//!
//! The rules are plain functions, which the batch loop also calls. A system gives them a copy of
//! each fighter's components, and writes back those that differ. So the rules always see what
//! another system wrote, and `Changed<T>` fires only on a real change.

use bevy::{
    ecs::{
        component::Mutable,
        query::{QueryData, QueryItem, ROQueryItem},
        system::SystemParam,
    },
    prelude::*,
};

use super::{FighterId, Target, fighter::Participants};

/// The rules' working copy of one component. A `Copy` component serves as its own.
pub trait Part: Copy {
    type Component: Component<Mutability = Mutable>;

    fn load(component: &Self::Component) -> Self;

    fn store(self, component: Mut<Self::Component>);
}

impl<C: Component<Mutability = Mutable> + Copy + PartialEq> Part for C {
    type Component = Self;

    fn load(component: &Self) -> Self {
        *component
    }

    fn store(self, mut component: Mut<Self>) {
        component.set_if_neq(self);
    }
}

/// A copy of all the components of a fighter that a game's rules can change. [`body!`] implements it.
pub trait Body: Copy + Send + Sync + 'static {
    type Components: QueryData + 'static;

    fn load(components: ROQueryItem<Self::Components>) -> Self;

    fn store(self, components: QueryItem<Self::Components>);
}

/// Declares a struct whose fields are [`Part`]s as a [`Body`].
macro_rules! body {
    ($(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $part:ty,)+ }) => {
        #[derive(Clone, Copy)]
        $(#[$meta])*
        pub struct $name { $($(#[$field_meta])* pub $field: $part,)+ }

        impl $crate::sim::body::Body for $name {
            type Components = ($(&'static mut <$part as $crate::sim::body::Part>::Component,)+);

            fn load(($($field,)+): bevy::ecs::query::ROQueryItem<Self::Components>) -> Self {
                Self { $($field: $crate::sim::body::Part::load($field),)+ }
            }

            fn store(self, ($($field,)+): bevy::ecs::query::QueryItem<Self::Components>) {
                $($crate::sim::body::Part::store(self.$field, $field);)+
            }
        }
    };
}
pub(crate) use body;

/// The working copy of one fighter, which [`Bodies::edit`] hands to a rule.
#[derive(Clone, Copy)]
pub struct Copied<B> {
    pub entity: Entity,
    pub id: FighterId,
    /// The index of this fighter's target among the copies.
    pub target: Option<usize>,
    pub body: B,
}

impl<B> Copied<B> {
    /// The fighter at `index`, and its target.
    pub fn with_target(all: &mut [Self], index: usize) -> Option<[&mut Self; 2]> {
        all.get_disjoint_mut([index, all.get(index)?.target?]).ok()
    }
}

/// Every fighter's [`Body`], for a system to change.
#[derive(SystemParam)]
pub struct Bodies<'w, 's, B: Body> {
    commands: Commands<'w, 's>,
    participants: Res<'w, Participants>,
    components: Query<'w, 's, <B as Body>::Components>,
    targets: Query<'w, 's, &'static Target>,
}

impl<B: Body> Bodies<'_, '_, B> {
    /// Hands `rule` a copy of every fighter, in the order of their ids, and writes back what it
    /// changed. If a fighter is gone it does nothing, as that fighter's side is about to forfeit.
    pub fn edit<T>(&mut self, rule: impl FnOnce(&mut [Copied<B>]) -> T) -> Option<T> {
        let copy = |&(entity, id): &(Entity, FighterId)| {
            let body = B::load(self.components.get(entity).ok()?);
            Some(Copied {
                entity,
                id,
                target: self.target_of(entity),
                body,
            })
        };
        let mut copies: Vec<_> = self.participants.iter().map(copy).collect::<Option<_>>()?;
        let result = rule(&mut copies);
        for Copied {
            entity,
            target,
            body,
            ..
        } in copies
        {
            body.store(self.components.get_mut(entity).ok()?);
            if let Some(index) = target
                && target != self.target_of(entity)
            {
                self.commands
                    .entity(entity)
                    .try_insert(Target(self.participants[index].0));
            }
        }
        Some(result)
    }

    fn target_of(&self, fighter: Entity) -> Option<usize> {
        let Target(target) = self.targets.get(fighter).ok()?;
        self.participants
            .iter()
            .position(|(entity, _)| entity == target)
    }
}

/// Implements `Deref` and `DerefMut` to a field, for a type in a fight's inner loop. Bevy's derives
/// lack `#[inline]`, and so stay calls in a build with no link-time optimisation.
macro_rules! deref_to {
    ($field:tt: $target:ty, for $type:ty $(, const $size:ident)?) => {
        impl$(<const $size: usize>)? std::ops::Deref for $type {
            type Target = $target;

            #[inline]
            fn deref(&self) -> &$target {
                &self.$field
            }
        }

        impl$(<const $size: usize>)? std::ops::DerefMut for $type {
            #[inline]
            fn deref_mut(&mut self) -> &mut $target {
                &mut self.$field
            }
        }
    };
}
pub(crate) use deref_to;

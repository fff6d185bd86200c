//! The wrapper that holds a game's value without its type.

use std::{any::Any, fmt::Debug, sync::Arc};

use bevy::prelude::Deref;
use serde::{Serialize, Serializer};

/// A game's value behind a `dyn` trait. Clones share one copy, so they are cheap.
#[derive(Debug, Deref)]
pub struct Shared<T: ?Sized>(pub Arc<T>);

/// A supertrait that lets [`Shared::typed`] get the value's own type back.
pub trait Erased: Any + Send + Sync {
    fn as_any(&self) -> &dyn Any;
}

impl<T: Any + Send + Sync> Erased for T {
    fn as_any(&self) -> &dyn Any {
        self
    }
}

/// The object-safe form of `PartialEq` and `Debug`.
pub trait Comparable: Erased + Debug {
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Erased + Debug + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl<T: Erased + ?Sized> Shared<T> {
    /// Downcasts to the game's own type. Panics if the value is another game's.
    pub fn typed<Own: Any>(&self) -> &Own {
        let own = T::as_any(self).downcast_ref();
        own.expect("a value of this ruleset")
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Comparable + ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        T::equals(self, T::as_any(other))
    }
}

impl<T: erased_serde::Serialize + ?Sized> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}

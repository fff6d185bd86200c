//! An event of any ruleset.

use std::{any::Any, fmt::Debug, ops::Deref, sync::Arc};

use serde::{Serialize, Serializer};

use crate::{
    sim::{FighterId, GameEvent, Side},
    text::Message,
};

/// A [`GameEvent`] of any ruleset. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct AnyEvent(Arc<dyn DynEvent>);

impl AnyEvent {
    pub fn new(event: impl GameEvent) -> Self {
        Self(Arc::new(event))
    }

    /// Downcasts to the ruleset's own event type. Panics if the event is another ruleset's.
    pub fn typed<E: GameEvent>(&self) -> &E {
        let any: &dyn Any = &*self.0;
        any.downcast_ref().expect("an event of this ruleset")
    }
}

impl Deref for AnyEvent {
    type Target = dyn DynEvent;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyEvent {
    fn eq(&self, other: &Self) -> bool {
        self.equals(&*other.0)
    }
}

impl Serialize for AnyEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}

/// The object-safe form of [`GameEvent`], which documents its methods.
pub trait DynEvent: Any + Debug + Send + Sync + erased_serde::Serialize {
    fn equals(&self, other: &dyn Any) -> bool;
    fn kind(&self) -> &'static str;
    fn line(&self, side: Side, me: &str, foe: &str) -> Message;
    fn damage(&self) -> Option<u32>;
    fn target(&self, foe: FighterId) -> Option<FighterId>;
    fn is_minor(&self) -> bool;
    fn is_counted(&self) -> bool;
    fn brings_in(&self, side: Side) -> Option<FighterId>;
}

impl<E: GameEvent> DynEvent for E {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn kind(&self) -> &'static str {
        GameEvent::kind(self)
    }

    fn line(&self, side: Side, me: &str, foe: &str) -> Message {
        GameEvent::line(self, side, me, foe)
    }

    fn damage(&self) -> Option<u32> {
        GameEvent::damage(self)
    }

    fn target(&self, foe: FighterId) -> Option<FighterId> {
        GameEvent::target(self, foe)
    }

    fn is_minor(&self) -> bool {
        GameEvent::is_minor(self)
    }

    fn is_counted(&self) -> bool {
        GameEvent::is_counted(self)
    }

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        GameEvent::brings_in(self, side)
    }
}

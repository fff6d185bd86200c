//! An entrant of any ruleset.

use std::{any::Any, fmt::Debug, ops::Deref, sync::Arc};

use serde::{Serialize, Serializer};

use crate::{sim::Entrant, text::Result};

/// An [`Entrant`] of any ruleset. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct AnyEntrant(Arc<dyn DynEntrant>);

impl AnyEntrant {
    pub fn new(entrant: impl Entrant) -> Self {
        Self(Arc::new(entrant))
    }

    /// Downcasts to the ruleset's own entrant type. Panics if the entrant is another ruleset's.
    pub fn typed<E: Entrant>(&self) -> &E {
        let any: &dyn Any = &*self.0;
        any.downcast_ref().expect("an entrant of this ruleset")
    }
}

impl Deref for AnyEntrant {
    type Target = dyn DynEntrant;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for AnyEntrant {
    fn eq(&self, other: &Self) -> bool {
        self.equals(&*other.0)
    }
}

impl Serialize for AnyEntrant {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}

/// The object-safe form of [`Entrant`], which documents its methods.
pub trait DynEntrant: Any + Debug + Send + Sync + erased_serde::Serialize {
    fn equals(&self, other: &dyn Any) -> bool;
    fn members(&self) -> Vec<AnyEntrant>;
    fn with_base_stats(&self, stats: &[u32]) -> AnyEntrant;
    fn id(&self) -> u64;
    fn name(&self) -> &str;
    fn check(&self) -> Result<()>;
    fn size(&self) -> usize;
    fn base_stats(&self) -> Vec<(&'static str, u32)>;
    fn member_name(&self, place: usize) -> &str;
}

impl<E: Entrant> DynEntrant for E {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn members(&self) -> Vec<AnyEntrant> {
        Vec::from_iter(Entrant::members(self).into_iter().map(AnyEntrant::new))
    }

    fn with_base_stats(&self, stats: &[u32]) -> AnyEntrant {
        AnyEntrant::new(Entrant::with_base_stats(self, stats))
    }

    fn id(&self) -> u64 {
        Entrant::id(self)
    }

    fn name(&self) -> &str {
        Entrant::name(self)
    }

    fn check(&self) -> Result<()> {
        Entrant::check(self)
    }

    fn size(&self) -> usize {
        Entrant::size(self)
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        Entrant::base_stats(self)
    }

    fn member_name(&self, place: usize) -> &str {
        Entrant::member_name(self, place)
    }
}

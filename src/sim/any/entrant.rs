//! An entrant of any ruleset.

use std::sync::Arc;

use crate::{
    data::shared::{Comparable, Shared},
    sim::Entrant,
    text::{Message, Result},
};

/// An [`Entrant`] of any ruleset. It is cheap to clone.
pub type AnyEntrant = Shared<dyn DynEntrant>;

impl AnyEntrant {
    pub fn new(entrant: impl Entrant) -> Self {
        Self(Arc::new(entrant))
    }
}

/// The object-safe form of [`Entrant`], which documents its methods.
pub trait DynEntrant: Comparable + erased_serde::Serialize {
    fn members(&self) -> Vec<AnyEntrant>;
    fn with_base_stats(&self, stats: &[u32]) -> AnyEntrant;
    fn id(&self) -> u64;
    fn name(&self) -> &str;
    fn title(&self) -> Option<Message>;
    fn check(&self) -> Result<()>;
    fn size(&self) -> usize;
    fn base_stats(&self) -> Vec<(&'static str, u32)>;
    fn member_name(&self, place: usize) -> &str;
}

impl<E: Entrant> DynEntrant for E {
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

    fn title(&self) -> Option<Message> {
        Entrant::title(self)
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

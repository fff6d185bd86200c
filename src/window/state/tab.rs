//! The tabs of the top bar.

use bevy::prelude::*;

use crate::text;

/// One tab. As a resource, it is the tab in view.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    /// Its label is the message `tab-ID`.
    pub id: &'static str,
    /// The ruleset that it needs, if only that one and its presets will do. Every ruleset of that game
    /// then offers it.
    pub rules: Option<&'static str>,
    /// Whether side A's creature comes along when the user goes to that ruleset from the tab.
    pub keeps_fighter: bool,
    /// Whether it stands next to the arena, as its game's chief question.
    pub comes_first: bool,
    pub roster: RosterChoice,
}

/// How a tab's toolbar lets the user say who takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterChoice {
    None,
    Typed,
    TypedOrBox,
}

impl Tab {
    pub const ARENA: Self = Self::new("arena");

    /// A tab for any ruleset.
    pub const fn new(id: &'static str) -> Self {
        Self {
            id,
            rules: None,
            keeps_fighter: false,
            comes_first: false,
            roster: RosterChoice::TypedOrBox,
        }
    }

    pub fn label(self) -> String {
        text::term("tab", self.id)
    }
}

impl Default for Tab {
    fn default() -> Self {
        Self::ARENA
    }
}

/// Every tab that has been registered, in the top bar's order.
#[derive(Resource, Clone, Deref)]
pub struct Tabs(pub Vec<Tab>);

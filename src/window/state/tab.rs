//! The tabs of the top bar.

use bevy::prelude::*;

use crate::text;

/// One tab. As a resource, it is the tab in view.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    /// The tab's name in code. Its label is the message `tab-ID`, and the question that it answers `tab-ID-help`.
    pub id: &'static str,
    /// The rulesets that the tab works under, or empty for all. Every ruleset of their game offers it.
    pub rules: &'static [&'static str],
    /// Whether side A's creature comes along when the user switches to the tab's ruleset.
    pub keeps_fighter: bool,

    pub needs: Needs,
    /// Whether the tab plays at the spend that the lab's toolbar has.
    pub has_spend: bool,
    pub roster: RosterChoice,
}

/// What a game must have for a tab to be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    BaseStatsOrCosts,
    BaseStatsOrArmies,
    Armies,
    Costs,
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
    /// The tab in which a game's tables are edited, above the arena.
    pub const DESIGN: Self = Self {
        has_spend: false,
        ..Self::new("design")
    };

    /// A tab for any ruleset.
    pub const fn new(id: &'static str) -> Self {
        Self {
            id,
            rules: &[],
            keeps_fighter: false,

            needs: Needs::Nothing,
            has_spend: true,
            roster: RosterChoice::TypedOrBox,
        }
    }

    /// The ruleset to go to for this tab, if it does not work under `rules`.
    pub fn rules_in_place_of(self, rules: &str) -> Option<&'static str> {
        let first = self.rules.first().copied();
        first.filter(|_| !self.rules.contains(&rules))
    }

    pub fn shows_arena(self) -> bool {
        self == Self::ARENA || self == Self::DESIGN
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

/// Tabs that serve one aim. Its label is the message `tabs-ID`.
#[derive(Clone)]
pub struct TabGroup {
    pub id: &'static str,
    pub tabs: Vec<Tab>,
}

/// Every tab that has been registered, in the top bar's order.
#[derive(Resource, Clone, Deref)]
pub struct Tabs(pub Vec<TabGroup>);

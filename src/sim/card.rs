//! What the command line prints of a ruleset: cards, lists and a fight's summary.

use std::fmt;

use derive_more::{Display, From};
use itertools::Itertools;
use serde::Serialize;

use super::{
    creature_box::Import,
    pool::{self, Leagues},
};
use crate::{
    data::Row,
    sim::{AnySetup, Entrant, FightLog, Ruleset, Setup, Sides, Team},
    text::Warnings,
};

/// A table that `duelyard list` prints for every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Creatures,
    Moves,
}

/// What the command line prints of a ruleset, and how it reads the ruleset's pools and imports.
pub trait Describe: Ruleset {
    /// A pairing from the embedded catalogue that shows the ruleset off.
    const OPENING: Sides<&'static str>;
    /// The reader of other programs' creature files, for `box import`, if the game has one.
    const IMPORT: Option<Import<Self>> = None;
    /// Reads the fighter strings in the text of a pool.
    const POOL: Import<Self> = |text, _, _, _| pool::of_fighter_strings(text);
    const LEAGUES: Option<Leagues<Self>> = None;

    /// Whether `fight` lists the `members` of a side that has only one.
    const ALWAYS_LISTS_MEMBERS: bool = false;
    /// Whether reports call an entrant by its name without its keys, unless its species enters twice.
    const HAS_SHORT_LABELS: bool = false;
    /// Whether a team's members all fight at once. `counters` then sets a team against as many of
    /// each opponent.
    const FIGHTS_AT_ONCE: bool = false;
    /// The ids of the messages that describe each correction to the rules since the first release,
    /// oldest first. A replay stores their count, so that it can say why it now plays differently.
    const CORRECTIONS: &[&str] = &[];
    /// Another ruleset whose constants are all among this one's, so that its tunings apply here too.
    const INCLUDES: Option<&str> = None;

    /// An entrant's card, which `show` prints as JSON or as text.
    fn card(entrant: &Self::Entrant, tuning: &Self::Tuning) -> impl Serialize + fmt::Display;

    /// The table of creatures or of moves that `list` prints.
    fn list(listing: Listing, catalogue: &Self::Catalogue, tuning: &Self::Tuning) -> Vec<Row>;

    /// Another table that `list` prints, such as `items`, if the game has one of this name.
    fn list_other(_table: &str, _catalogue: &Self::Catalogue) -> Option<Vec<Row>> {
        None
    }

    /// The fields that `fight` adds to its JSON, and the text that it prints after the result.
    fn summary(_setup: &Setup<Self>, _log: &FightLog<Self::Event>) -> (Row, String) {
        Default::default()
    }

    /// How each member of each side ended a fight, for the `units` in the JSON of `fight`.
    fn members_at_end(_setup: &AnySetup, _log: &FightLog) -> Sides<Vec<Row>> {
        Default::default()
    }

    /// Updates any out-of-date fighter strings in a pool, and warns of them.
    fn mend_pool(
        fighters: Vec<String>,
        _catalogue: &Self::Catalogue,
        _warnings: &mut Warnings,
    ) -> Vec<String> {
        fighters
    }
}

/// One fighter's card: the figures that `show` prints as JSON or CSV, and the text for a person.
#[derive(Display, From, Serialize)]
#[display("{text}")]
#[serde(transparent)]
pub struct PrintedCard {
    figures: Row,
    #[serde(skip)]
    text: String,
}

/// A card for each member. A team of one has its member's card as it is.
#[derive(Serialize)]
#[serde(untagged)]
pub enum TeamCard<C> {
    One(C),
    Several { name: String, members: Vec<C> },
}

impl<C> TeamCard<C> {
    pub fn new<M: Entrant>(team: &Team<M>, card: impl Fn(&M) -> C) -> Self {
        match &team[..] {
            [only] => Self::One(card(only)),
            members => Self::Several {
                name: team.name().to_owned(),
                members: members.iter().map(card).collect(),
            },
        }
    }
}

impl TeamCard<PrintedCard> {
    /// The card of a lone fighter, from its figures and its text.
    pub fn of_one(card: (Row, String)) -> Self {
        Self::One(card.into())
    }

    /// A team's card, from each member's figures and text.
    pub fn of_each<M: Entrant>(team: &Team<M>, card: impl Fn(&M) -> (Row, String)) -> Self {
        Self::new(team, |member| card(member).into())
    }
}

impl<C: fmt::Display> fmt::Display for TeamCard<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::One(card) => card.fmt(f),
            Self::Several { members, .. } => f.write_str(&members.iter().join("\n")),
        }
    }
}

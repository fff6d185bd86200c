//! A type-erased ruleset.

use std::{fmt, marker::PhantomData};

use bevy::prelude::{Deref, Resource};

use super::{
    Adapter, AnyEntrant, AnyTuning,
    batch::{DynBatchLoop, MeasuredAdapter},
    describe::DynDescribe,
    entrants::DynEntrants,
    systems::DynSystems,
};
use crate::{
    data::{AnyCatalogue, Schema},
    sim::{
        BatchLoop, Entrants, FullRuleset, Ruleset, Scoring, Side, Sides, Systems,
        constants::Preset,
        measure::{Auditing, Measure},
    },
    text::{Result, bail},
};

/// A handle to any ruleset, which is cheap to copy. As a resource, it is the ruleset of the current fight.
#[derive(Resource, Clone, Copy, Deref)]
pub struct Rules(&'static Declarations);

/// A ruleset's associated consts, which its traits document, and a `dyn` object for each trait's methods.
pub struct Declarations {
    pub name: &'static str,
    pub schema: Schema,
    pub most_members: Sides<usize>,
    pub presets: &'static [Preset],
    pub hp_grain: u32,
    pub embedded: &'static str,
    pub scoring: Scoring,
    pub sides_are_roles: bool,
    pub measures: &'static [Measure],
    pub other_moves: &'static [&'static str],
    pub move_word: &'static str,
    pub auditing: Auditing,
    pub opening: Sides<&'static str>,
    pub always_lists_members: bool,
    pub has_short_labels: bool,
    pub fights_at_once: bool,
    pub has_armies: bool,
    pub corrections: &'static [&'static str],
    pub includes: Option<&'static str>,
    pub has_heat: bool,
    pub has_import: bool,
    pub has_leagues: bool,
    pub has_cups: bool,
    pub entrants: &'static dyn DynEntrants,
    systems: Option<&'static dyn DynSystems>,
    batch_loop: Option<&'static dyn DynBatchLoop>,
    describe: Option<&'static dyn DynDescribe>,
}

impl Declarations {
    /// The declarations that [`Ruleset`] and [`Entrants`] give. The other fields are empty or have defaults.
    const fn of<R: Entrants>() -> Self {
        Self {
            name: R::NAME,
            schema: Schema::of::<R::Catalogue>(),
            most_members: R::MOST_MEMBERS,
            presets: R::PRESETS,
            hp_grain: R::HP_GRAIN,
            embedded: R::EMBEDDED,
            scoring: Scoring::WinRate,
            sides_are_roles: true,
            measures: &[],
            other_moves: &[],
            auditing: Auditing::USUAL,
            move_word: "move",
            opening: [""; 2],
            always_lists_members: false,
            has_short_labels: false,
            fights_at_once: false,
            has_armies: false,
            corrections: &[],
            includes: None,
            has_heat: false,
            has_import: false,
            has_leagues: false,
            has_cups: false,
            entrants: &Adapter::<R>(PhantomData),
            systems: None,
            batch_loop: None,
            describe: None,
        }
    }
}

impl Rules {
    /// Wraps a built-in ruleset, which implements every trait.
    pub const fn of<R: FullRuleset>() -> Self {
        Self(
            &const {
                Declarations {
                    scoring: R::SCORING,
                    sides_are_roles: R::SIDES_ARE_ROLES,
                    measures: R::MEASURES,
                    other_moves: R::OTHER_MOVES,
                    auditing: R::AUDITING,
                    move_word: R::MOVE,
                    opening: R::OPENING,
                    always_lists_members: R::ALWAYS_LISTS_MEMBERS,
                    has_short_labels: R::HAS_SHORT_LABELS,
                    fights_at_once: R::FIGHTS_AT_ONCE,
                    has_armies: R::ARMIES.is_some(),
                    corrections: R::CORRECTIONS,
                    includes: R::INCLUDES,
                    has_heat: R::TRACKER.is_some(),
                    has_import: R::IMPORT.is_some(),
                    has_leagues: R::LEAGUES.is_some(),
                    has_cups: matches!(
                        R::LEAGUES,
                        Some(crate::sim::pool::Leagues { cups: Some(_), .. })
                    ),
                    systems: Some(&Adapter::<R>(PhantomData)),
                    batch_loop: Some(&MeasuredAdapter::<R>::MEASURED),
                    describe: Some(&Adapter::<R>(PhantomData)),
                    ..Declarations::of::<R>()
                }
            },
        )
    }

    /// Wraps another crate's ruleset for [`ArenaPlugin`](crate::sim::ArenaPlugin) to play. It has no batch loop.
    pub fn of_systems<R: Systems>() -> Self {
        Self(
            &const {
                Declarations {
                    systems: Some(&Adapter::<R>(PhantomData)),
                    ..Declarations::of::<R>()
                }
            },
        )
    }

    /// Wraps another crate's ruleset for the lab to rank. It has no systems.
    pub fn of_batch_loop<R: BatchLoop>() -> Self {
        Self(
            &const {
                Declarations {
                    scoring: R::SCORING,
                    sides_are_roles: R::SIDES_ARE_ROLES,
                    batch_loop: Some(&MeasuredAdapter::<R>::UNMEASURED),
                    ..Declarations::of::<R>()
                }
            },
        )
    }

    pub fn is<R: Ruleset>(self) -> bool {
        self.name == R::NAME
    }

    /// The name of the game, whose rulesets share a catalogue.
    pub fn game(self) -> &'static str {
        self.schema.game
    }

    pub fn systems(self) -> &'static dyn DynSystems {
        self.systems
            .expect("the plugin takes only a ruleset that has systems")
    }

    pub fn batch_loop(self) -> &'static dyn DynBatchLoop {
        self.batch_loop
            .expect("the lab takes only a ruleset that has a plain loop")
    }

    pub fn describe(self) -> &'static dyn DynDescribe {
        self.describe
            .expect("only a built-in ruleset has commands and a view")
    }

    /// The catalogue that is played when the user gives none.
    pub fn embedded_catalogue(self) -> AnyCatalogue {
        let read = self.schema.parse(self.embedded);
        read.unwrap_or_else(|error| panic!("the embedded catalogue: {error}"))
    }

    /// Refuses a team that is too large for a side.
    pub fn check_size(self, members: usize, side: Side) -> Result<()> {
        let ([a, b], most) = (self.most_members, self.most_members[side]);
        if members > most {
            let whose = if a == b { "any" } else { side.letter() };
            bail!(
                "error-team-size",
                rules = self.name,
                side = whose,
                most,
                members
            );
        }
        Ok(())
    }

    /// Refuses a fight that cannot be worked out under these constants.
    pub fn check_fight(self, [a, b]: &Sides<AnyEntrant>, tuning: &AnyTuning) -> Result<()> {
        self.entrants.check_sizes([a.size(), b.size()], tuning)?;
        self.entrants.check_entrant(a, None, tuning)?;
        self.entrants.check_entrant(b, Some(a), tuning)?;
        self.entrants.check_entrant(a, Some(b), tuning)
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

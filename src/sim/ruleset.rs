//! What a game declares about itself. The command line, the lab, replays and the panels work
//! from these declarations alone.

use std::fmt::{Debug, Display};

use bevy::prelude::{App, World};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    Constants, FightLog, Log, Millis, Outcome, RunSeed, Score, Scoring, Setup, Side, Sides, Spec,
    Timed, constants::Preset,
};
use crate::{
    data::{GameData, Row, number::Dial},
    text::{Result, Warnings},
};

/// Plain data that can be kept in a replay and shared between threads.
pub trait Data:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static> Data
    for T
{
}

/// What takes one side of a fight: a creature, a team, a board. It holds all that it needs from
/// the catalogue, so that a replay plays without one.
pub trait Entrant: Data {
    /// Stays the same when the entrant's figures are edited, so that it meets the same dice.
    fn id(&self) -> u64;

    fn name(&self) -> &str;

    /// Holds an entrant read from a file to the ranges that the rules rely on.
    fn check(&self) -> Result<()>;

    /// Refuses a member that cannot be in one team with an earlier one.
    fn check_beside(&self, _earlier: &Self) -> Result<()> {
        Ok(())
    }

    /// A team's members, each as an entrant of its own.
    fn members(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    fn member_name(&self, _place: usize) -> &str {
        self.name()
    }
}

/// The [`Ruleset::Act`] of a game that nobody plays by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoAct {}

/// A table that `duelyard list` prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Listing {
    Creatures,
    Moves,
}

/// One game's way to fight. Implemented by a unit struct.
pub trait Ruleset: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// As given to `--rules`.
    const NAME: &'static str;
    /// The pairing that the window opens on, from the embedded catalogue.
    const OPENING: Sides<&'static str>;

    /// Whether B against A is A against B mirrored, so that a batch of one serves for both.
    const SYMMETRIC: bool = true;
    /// The largest team that each side may bring.
    const MOST_MEMBERS: Sides<usize> = [1, 1];
    const PRESETS: &'static [Preset] = &[];
    const SCORING: Scoring = Scoring::WinRate;
    /// `Health` counts this many to a point of HP, for a game whose HP is fractional.
    const HP_GRAIN: u32 = 1;

    type Catalogue: GameData;
    type Tuning: Constants;
    type Entrant: Entrant;
    type Event: Data;
    /// What a person can do in a fight, as a timed input.
    type Act: Data;

    // Entrants.

    fn entrant(
        spec: &Spec,
        catalogue: &Self::Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Self::Entrant>;

    /// Everyone who enters by default, each with the text that names it.
    fn roster(catalogue: &Self::Catalogue) -> Vec<(String, Self::Entrant)>;

    /// The classes that an entrant belongs to, as (family, class): `("type", "fire")`. The
    /// first family is the one that the lab sums up and balances by default.
    fn groups(entrant: &Self::Entrant, tuning: &Self::Tuning) -> Vec<(&'static str, &'static str)>;

    /// Where one of an entrant's numeric keys stands, such as its `level`.
    fn dial(entrant: &Self::Entrant, side: Side, key: &str, tuning: &Self::Tuning) -> Result<Dial>;

    /// The setting that hands this entrant to a person, if one does.
    fn manual_setting(_entrant: &Self::Entrant, _tuning: &Self::Tuning) -> Option<&'static str> {
        None
    }

    /// Refuses a fighter string that cannot take this side.
    fn check_side(_spec: &Spec, _side: Side) -> Result<()> {
        Ok(())
    }

    /// Warns of whatever is odd about an entrant under these constants.
    fn review(_entrant: &Self::Entrant, _tuning: &Self::Tuning, _warnings: &mut Warnings) {}

    fn score(outcome: &Outcome) -> Score {
        Score::by_winner(outcome)
    }

    /// [`Self::SYMMETRIC`], unless these constants favour a side.
    fn is_symmetric(_tuning: &Self::Tuning) -> bool {
        Self::SYMMETRIC
    }

    /// If not, the lab plays each pairing once, and its results are exact.
    fn has_dice(_tuning: &Self::Tuning) -> bool {
        true
    }

    // The fight as entities and systems.

    /// Adds the systems that play a tick, in [`Playing`](super::arena::Playing). The one
    /// that ends the fight inserts an [`Outcome`].
    fn plugin(app: &mut App);

    /// Spawns the fighters, each with a `Side`, a `Place` and `Health`.
    fn spawn(
        world: &mut World,
        entrants: Sides<&Self::Entrant>,
        tuning: &Self::Tuning,
        run_seed: RunSeed,
    );

    fn tick(tuning: &Self::Tuning) -> Millis;

    // The same fight as a plain loop, for batches. Each stage is worked out once for all that follow.

    /// What the constants alone decide.
    type Derived: Send + Sync;
    /// What the constants and one entrant decide.
    type Prepared: Send + Sync;
    /// What the constants and two entrants decide.
    type Pairing<'a>: Send + Sync;

    fn derive(tuning: &Self::Tuning) -> Self::Derived;

    fn prepare(derived: &Self::Derived, entrant: &Self::Entrant) -> Self::Prepared;

    /// The names of the moves that it can pick, in the order that [`Log::picked`] counts them.
    fn moves(contender: &Self::Prepared) -> Vec<&str>;

    fn pairing<'a>(
        derived: &'a Self::Derived,
        contenders: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a>;

    fn play(
        pairing: &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Self::Event>,
    ) -> Outcome;

    // What the command line prints.

    fn card(entrant: &Self::Entrant, tuning: &Self::Tuning) -> impl Serialize + Display;

    fn list(listing: Listing, catalogue: &Self::Catalogue, tuning: &Self::Tuning) -> Vec<Row>;

    /// What `fight` adds to its JSON, and prints after the result.
    fn summary(_setup: &Setup<Self>, _record: &FightLog<Self>) -> (Row, String) {
        Default::default()
    }

    /// The member of each side that the last event of `log` is about.
    fn actors(_log: &[Timed<Self::Event>]) -> Sides<usize> {
        [0, 0]
    }

    /// A line of the log, in English. `names` are those of the [`Self::actors`].
    fn narrate(event: &Timed<Self::Event>, names: Sides<&str>) -> String;

    /// Whether the short log leaves this event out, as it does steps.
    fn is_minor(event: &Self::Event) -> bool;
}

//! What a game declares about itself. The command line, the lab, replays and the panels work
//! from these declarations alone.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{constants::Preset, measure::Measured};
use crate::{
    data::{Dial, GameData, names},
    sim::{Constants, Describe, GameEvent, Side, Sides, Spec, Systems},
    text::{Error, Message, Result, Warnings, bail},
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
    /// The number that seeds the entrant's dice in a batch. By default it comes from the name.
    /// It must stay the same when the entrant's figures are edited, so that it meets the same dice.
    fn id(&self) -> u64 {
        names::id_of(self.name())
    }

    /// The name that logs and tables show.
    fn name(&self) -> &str;

    /// What a sentence calls a team, in place of "Team Fox".
    #[doc(hidden)]
    fn title(&self) -> Option<Message> {
        None
    }

    /// Checks that an entrant read from a file is within the ranges that the rules rely on.
    ///
    /// # Errors
    /// Names the figure that is out of range.
    fn check(&self) -> Result<()> {
        Ok(())
    }

    /// Refuses this member if it cannot be in the same team as an earlier one.
    fn check_beside(&self, _earlier: &Self) -> Result<()> {
        Ok(())
    }

    /// A team's members, each as an entrant of its own. A single fighter is its own only member.
    fn members(&self) -> Vec<Self> {
        vec![self.clone()]
    }

    /// The number of members, which is 1 for a single fighter.
    #[doc(hidden)]
    fn size(&self) -> usize {
        self.members().len()
    }

    /// The base stats that a designer would tune, each under the name of its figure. A team of
    /// several has none.
    #[doc(hidden)]
    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        Vec::new()
    }

    /// A copy with other base stats, given in the order of [`Self::base_stats`].
    #[doc(hidden)]
    fn with_base_stats(&self, _stats: &[u32]) -> Self {
        self.clone()
    }

    /// The name of the team's member at this place, from 0.
    fn member_name(&self, _place: usize) -> &str {
        self.name()
    }
}

/// The [`Ruleset::Act`] of a game that nobody plays by hand.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum NoAct {}

/// The rules of one mode of a game: its name, and the types that it is made of. Implement it on a unit struct.
///
/// The behaviour is in other traits: [`Entrants`] makes fighters from text,
/// [`Systems`] plays a fight in a Bevy world, and [`BatchLoop`](super::BatchLoop) and
/// [`Scored`](super::Scored) serve the lab.
pub trait Ruleset: Clone + Debug + PartialEq + Send + Sync + 'static {
    /// The name that selects the ruleset, as in `--rules pvp`.
    const NAME: &'static str;
    /// The largest team that each side may bring.
    const MOST_MEMBERS: Sides<usize> = [1, 1];
    /// Named sets of constants, for `--preset`.
    const PRESETS: &'static [Preset] = &[];
    /// How many units of [`Health`](super::Health) make one HP. It is above 1 in a game whose HP is fractional.
    const HP_GRAIN: u32 = 1;

    /// The data that fighters are drawn from.
    type Catalogue: GameData;
    /// The ruleset's constants, declared with [`constants!`](crate::constants).
    type Tuning: Constants;
    /// What takes one side of a fight.
    type Entrant: Entrant;
    /// What can happen in a fight.
    type Event: GameEvent + Data;
    /// What a person can do in a fight. [`NoAct`] if nobody plays by hand.
    type Act: Data;
}

/// How a ruleset makes its entrants from the catalogue and from fighter strings.
pub trait Entrants: Ruleset {
    /// The JSON or CSV text of the catalogue that is played when the user gives none. By default, the game's.
    const EMBEDDED: &'static str = Self::Catalogue::EMBEDDED;

    /// Makes the entrant that a parsed fighter string names.
    ///
    /// # Errors
    /// If a name or a key is unknown, or a value is out of range.
    fn entrant(
        spec: &Spec,
        catalogue: &Self::Catalogue,
        warnings: &mut Warnings,
    ) -> Result<Self::Entrant>;

    /// The entrants that the lab uses by default, each with the fighter string that names it.
    fn roster(catalogue: &Self::Catalogue) -> Vec<(String, Self::Entrant)>;

    /// The classes that an entrant belongs to, as (family, class): `("type", "fire")`. The
    /// first family is the one that the lab sums up and balances by default.
    fn groups(
        _entrant: &Self::Entrant,
        _tuning: &Self::Tuning,
    ) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// The value and the range of one of an entrant's numeric keys, such as its `level`.
    ///
    /// # Errors
    /// If the entrant has no such key.
    #[doc(hidden)]
    fn dial(
        _entrant: &Self::Entrant,
        _side: Side,
        key: &str,
        _tuning: &Self::Tuning,
    ) -> Result<Dial> {
        bail!("error-no-numeric-key", key)
    }

    /// If a person plays this entrant, the setting that makes it so, such as `control=manual`.
    #[doc(hidden)]
    fn manual_setting(_entrant: &Self::Entrant, _tuning: &Self::Tuning) -> Option<&'static str> {
        None
    }

    /// Refuses a fighter string that cannot take this side.
    ///
    /// # Errors
    /// Says why the fighter cannot take the side.
    fn check_side(_spec: &Spec, _side: Side) -> Result<()> {
        Ok(())
    }

    /// Refuses an entrant whose figures cannot be worked out under these constants, alone or when
    /// it attacks `foe`.
    ///
    /// # Errors
    /// Names the figure that cannot be worked out, and the cause.
    fn check_entrant(
        _entrant: &Self::Entrant,
        _foe: Option<&Self::Entrant>,
        _tuning: &Self::Tuning,
    ) -> Result<()> {
        Ok(())
    }

    /// Refuses teams of these sizes if the arena has no room for them.
    ///
    /// # Errors
    /// Says how much room there is.
    fn check_sizes(_sizes: Sides<usize>, _tuning: &Self::Tuning) -> Result<()> {
        Ok(())
    }

    /// The errors in a catalogue that matter only to this ruleset. The faulty data has been left out.
    #[doc(hidden)]
    fn faults(_catalogue: &Self::Catalogue) -> &[Error] {
        &[]
    }

    /// The constants that this catalogue is played under, before any setting changes them.
    #[doc(hidden)]
    fn defaults(_catalogue: &Self::Catalogue) -> Self::Tuning {
        Self::Tuning::default()
    }

    /// Refuses constants that do not suit this catalogue, such as a formula that names a stat which it lacks.
    #[doc(hidden)]
    fn check_tuning(_catalogue: &Self::Catalogue, _tuning: &Self::Tuning) -> Result<()> {
        Ok(())
    }

    /// Warnings about the catalogue's figures that this ruleset ignores or overrides.
    #[doc(hidden)]
    fn caveats(_catalogue: &Self::Catalogue, _tuning: &Self::Tuning) -> Vec<Message> {
        Vec::new()
    }

    /// Warns of whatever is odd about an entrant under these constants.
    fn review(_entrant: &Self::Entrant, _tuning: &Self::Tuning, _warnings: &mut Warnings) {}
}

/// A ruleset that implements every trait, and so gets every command and a place in the window.
pub trait FullRuleset: Measured + Systems + Describe {}

impl<R: Measured + Systems + Describe> FullRuleset for R {}

//! Everything that decides a fight: its entrants, constants, seed and timed inputs.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::sim::{
    AnyEntrant, AnySetup, AnyTuning, Entrant, FightLog, FullRuleset, Millis, Rules, Ruleset,
    RunSeed, Seed, Setting, Side, SideName, Sides, arena,
};

/// Who plays a side. A person who acts for an automatic side takes it over from then on.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Reflect,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[reflect(Component)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Control {
    Auto,
    Manual,
}

impl Control {
    /// Implements [`Entrants::manual_setting`](super::Entrants::manual_setting), given each member's
    /// `control` key and the ruleset's `usual` control.
    pub fn manual_setting(
        given: impl Iterator<Item = Option<Self>>,
        usual: Self,
    ) -> Option<&'static str> {
        (given.flatten().next().unwrap_or(usual) == Self::Manual).then_some("control=manual")
    }

    /// Who plays a side: the first control that its members give, or else `usual` for A and automatic for B.
    pub fn of_side(given: impl Iterator<Item = Option<Self>>, side: Side, usual: Self) -> Self {
        given.flatten().next().unwrap_or([usual, Self::Auto][side])
    }

    /// Switches each side in `actors` to manual control, and returns which sides are now manual.
    pub fn hand_over(
        controls: &mut Query<(&Side, &mut Self)>,
        actors: impl Iterator<Item = Side>,
    ) -> Sides<bool> {
        let mut is_manual = [false; 2];
        actors.for_each(|side| is_manual[side] = true);
        for (&side, mut control) in controls {
            is_manual[side] |= *control == Self::Manual;
            control.set_if_neq(if is_manual[side] {
                Self::Manual
            } else {
                Self::Auto
            });
        }
        is_manual
    }
}

/// All that decides a fight, with the types of its ruleset. The ruleset's systems read it as a resource.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Setup<R: Ruleset> {
    pub entrants: Sides<R::Entrant>,
    /// The constants at time 0.
    pub tuning: R::Tuning,
    pub seed: Seed,
    /// The timed inputs, earliest first.
    pub inputs: Vec<TimedInput<R::Act>>,
}

/// Something that a person did to the fight, applied before the tick at `time`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedInput<A> {
    #[serde(rename = "t_ms")]
    pub time: Millis,
    #[serde(flatten)]
    pub input: Input<A>,
}

impl<A> TimedInput<A> {
    /// This input with its act converted to another type.
    pub fn map<B>(self, convert: impl FnOnce(A) -> B) -> TimedInput<B> {
        let input = match self.input {
            Input::Set(setting) => Input::Set(setting),
            Input::Act { side, act } => Input::Act {
                side,
                act: convert(act),
            },
        };
        TimedInput {
            time: self.time,
            input,
        }
    }

    pub fn setting(&self) -> Option<&Setting> {
        match &self.input {
            Input::Set(setting) => Some(setting),
            Input::Act { .. } => None,
        }
    }
}

/// The inputs that apply in the tick at `now`. `inputs` must be sorted by time.
pub fn inputs_due<A>(inputs: &[TimedInput<A>], now: Millis, tick: Millis) -> &[TimedInput<A>] {
    let so_far = &inputs[..inputs.partition_point(|input| input.time <= now)];
    &so_far[so_far.partition_point(|input| input.time.0.saturating_add(tick.0) <= now.0)..]
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input<A> {
    /// A live constant was changed.
    Set(Setting),
    /// A side was played by hand.
    Act { side: Side, act: A },
}

impl<R: Ruleset> Setup<R> {
    pub fn new(entrants: Sides<R::Entrant>, tuning: R::Tuning, seed: Seed) -> Self {
        Self {
            entrants,
            tuning,
            seed,
            inputs: Vec::new(),
        }
    }

    /// The display names of sides A and B.
    pub fn names(&self) -> Sides<String> {
        SideName::of_typed(self.entrants.each_ref()).map(|name| name.to_string())
    }

    pub fn run_seed(&self) -> RunSeed {
        self.seed
            .run_seed(self.entrants.each_ref().map(Entrant::id))
    }

    /// The acts that a person made for the tick at `now`, each with its side.
    pub fn acts_due(&self, now: Millis, tick: Millis) -> impl Iterator<Item = (Side, &R::Act)> {
        inputs_due(&self.inputs, now, tick)
            .iter()
            .filter_map(|timed| match &timed.input {
                Input::Act { side, act } => Some((*side, act)),
                Input::Set(_) => None,
            })
    }
}

impl<R: FullRuleset> Setup<R> {
    /// A copy without the ruleset's types.
    pub fn erased(&self) -> AnySetup {
        let input = |input: &TimedInput<R::Act>| input.clone().map(|act| serde_json::json!(act));
        AnySetup {
            rules: Rules::of::<R>(),
            entrants: self.entrants.clone().map(AnyEntrant::new),
            tuning: AnyTuning::new(self.tuning.clone()),
            seed: self.seed,
            inputs: self.inputs.iter().map(input).collect(),
        }
    }

    /// Plays the whole fight with the ruleset's systems, in a world of its own.
    pub fn play(&self) -> FightLog<R::Event> {
        arena::play(&self.erased()).typed()
    }
}

//! All that decides a fight, and what comes of it.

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
    /// For `Ruleset::manual_setting`, from what each member gives and the constant.
    pub fn manual_setting(
        given: impl Iterator<Item = Option<Self>>,
        usual: Self,
    ) -> Option<&'static str> {
        (given.flatten().next().unwrap_or(usual) == Self::Manual).then_some("control=manual")
    }

    /// The first that a side's members give. Without one, side A has the `usual` and side B is automatic.
    pub fn of_side(given: impl Iterator<Item = Option<Self>>, side: Side, usual: Self) -> Self {
        given.flatten().next().unwrap_or([usual, Self::Auto][side])
    }

    /// Gives each of `actors` to a person, and says which sides a person has.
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
    /// In order of time.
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
    /// The same input, with its act in another type.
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

/// The inputs that fall to the tick at `now`, of `inputs` that are in order of time.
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

    /// What to call each side.
    pub fn names(&self) -> Sides<String> {
        SideName::of_typed(self.entrants.each_ref()).map(|name| name.to_string())
    }

    pub fn run_seed(&self) -> RunSeed {
        self.seed
            .run_seed(self.entrants.each_ref().map(Entrant::id))
    }

    /// What was done by hand for the tick at `now`.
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

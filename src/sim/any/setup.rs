//! All that decides a fight, under any ruleset.

use bevy::prelude::Resource;
use serde::Deserialize;

use super::{AnyEntrant, AnyTuning, Rules};
use crate::{
    sim::{
        Input, Millis, Ruleset, RunSeed, Seed, Setting, Setup, Side, Sides, TimedInput,
        constants::Acts,
    },
    text::{At, Result, bail},
};

/// A [`Ruleset::Act`] of any ruleset, as its JSON.
pub type AnyAct = serde_json::Value;

/// A type-erased [`Setup`]. As a resource, it is the setup of the current fight.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct AnySetup {
    pub rules: Rules,
    pub entrants: Sides<AnyEntrant>,
    /// The constants at time 0.
    pub tuning: AnyTuning,
    pub seed: Seed,
    /// The timed inputs, earliest first.
    pub inputs: Vec<TimedInput<AnyAct>>,
}

impl AnySetup {
    /// A copy with the types of the ruleset `R`. Panics if it is another ruleset's.
    pub fn typed<R: Ruleset>(&self) -> Setup<R> {
        let act = |act| R::Act::deserialize(act).expect("an act of this ruleset");
        Setup {
            entrants: self
                .entrants
                .each_ref()
                .map(|one| one.typed::<R::Entrant>().clone()),
            tuning: self.tuning.typed::<R::Tuning>().clone(),
            seed: self.seed,
            inputs: Vec::from_iter(self.inputs.iter().map(|input| input.clone().map(act))),
        }
    }

    pub fn run_seed(&self) -> RunSeed {
        self.seed
            .run_seed(self.entrants.each_ref().map(|entrant| entrant.id()))
    }

    /// The length of a fight that ended at `end`. In a game of turns, that adds the last turn's time.
    pub fn length(&self, end: Millis) -> Millis {
        end + self.rules.batch_loop().last_turn(&self.tuning)
    }

    /// Whether a person has a side, or has taken one over.
    pub fn is_played_by_hand(&self) -> bool {
        let is_manual = |entrant| {
            self.rules
                .entrants
                .manual_setting(entrant, &self.tuning)
                .is_some()
        };
        self.has_acts() || self.entrants.iter().any(is_manual)
    }

    /// The timed inputs that change a constant, earliest first.
    pub fn settings(&self) -> impl Iterator<Item = (Millis, &Setting)> {
        self.inputs
            .iter()
            .filter_map(|input| Some((input.time, input.setting()?)))
    }

    /// The timed inputs that are a person's acts, earliest first.
    pub fn acts(&self) -> impl Iterator<Item = &TimedInput<AnyAct>> {
        self.inputs.iter().filter(|input| input.setting().is_none())
    }

    pub fn has_acts(&self) -> bool {
        self.acts().next().is_some()
    }

    /// The constants in force for the tick at `time`.
    pub fn tuning_at(&self, time: Millis) -> AnyTuning {
        let mut tuning = self.tuning.clone();
        for (_, setting) in self.settings().take_while(|(when, _)| *when <= time) {
            tuning
                .assign(&setting.key, &setting.value)
                .expect("inputs are checked as they are recorded");
        }
        tuning
    }

    /// Records that the constants become `tuning` from the tick at `time`, in place of whatever
    /// was to happen from then on. Only live constants may differ.
    pub fn retune(&mut self, time: Millis, tuning: &AnyTuning) {
        self.inputs
            .retain(|input| input.time < time || (input.time == time && input.setting().is_none()));
        for (constant, value) in tuning.changes_from(&self.tuning_at(time)) {
            let input = Input::Set(Setting::new(constant.key, value));
            self.inputs.push(TimedInput { time, input });
        }
    }

    /// Checks that a setup read from a file has only what the window would have allowed.
    pub fn check(&self) -> Result<()> {
        for (place, entrant) in self.entrants.iter().enumerate() {
            let size = || self.rules.check_size(entrant.size(), Side::BOTH[place]);
            entrant
                .check()
                .and_then(|()| size())
                .at(format_args!("entrants[{place}]"))?;
        }
        let check_tuning = |tuning: &AnyTuning| {
            tuning.check()?;
            self.rules.check_fight(&self.entrants, tuning)
        };
        check_tuning(&self.tuning).at("constants")?;
        let mut tuning = self.tuning.clone();
        let mut check_input = |place: usize| {
            let time = &self.inputs[place].time;
            if let Some(setting) = self.inputs[place].setting()
                && let constant = tuning.assign(&setting.key, &setting.value)?
                && tuning.acts(constant) == Acts::Restart
            {
                bail!("error-not-live", key = &setting.key);
            }
            match self.inputs.get(place + 1) {
                Some(next) if next.time < *time => bail!("error-input-order"),
                Some(next) if next.time == *time => Ok(()),
                _ => check_tuning(&tuning),
            }
        };
        (0..self.inputs.len())
            .try_for_each(|place| check_input(place).at(format_args!("inputs[{place}]")))
    }
}

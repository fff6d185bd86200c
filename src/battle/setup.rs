//! All that decides a fight, and what comes of it.

use bevy::prelude::Resource;
use serde::{Deserialize, Serialize};

use super::{
    Constants, Draw, Entrant, Millis, Outcome, Ruleset, Seed, Setting, Side, Sides, Timed,
    constants::Acts,
};
use crate::error::{At, Result, bail};

/// A fight is a pure function of this.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Setup<R: Ruleset> {
    pub entrants: Sides<R::Entrant>,
    /// The constants at time 0.
    pub tuning: R::Tuning,
    pub seed: Seed,
    /// In order of time.
    pub inputs: Vec<TimedInput>,
}

/// Something that a person did to the fight, applied before the tick at `time`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TimedInput {
    #[serde(rename = "t_ms")]
    pub time: Millis,
    #[serde(flatten)]
    pub input: Input,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input {
    /// A live constant was changed.
    Set(Setting),
}

/// A fight played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Record<R: Ruleset> {
    pub events: Vec<Timed<R::Event>>,
    pub outcome: Outcome,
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

    pub fn draw(&self) -> Draw {
        self.seed.draw(self.entrants.each_ref().map(Entrant::id))
    }

    /// What to call each side. Namesakes get their side's letter.
    pub fn names(&self) -> Sides<String> {
        let [a, b] = self.entrants.each_ref().map(Entrant::name);
        Side::BOTH.map(|side| match self.entrants[side].name() {
            name if a == b => format!("{name} {}", side.letter()),
            name => name.to_owned(),
        })
    }

    /// The constants in force for the tick at `time`.
    pub fn tuning_at(&self, time: Millis) -> R::Tuning {
        let mut tuning = self.tuning.clone();
        for TimedInput {
            input: Input::Set(setting),
            ..
        } in self.inputs.iter().take_while(|input| input.time <= time)
        {
            tuning
                .assign(&setting.key, &setting.value)
                .expect("inputs are checked as they are recorded");
        }
        tuning
    }

    /// Records that the constants become `tuning` from the tick at `time`, in place of whatever
    /// was to happen from then on. Only live constants may differ.
    pub fn retune(&mut self, time: Millis, tuning: &R::Tuning) {
        self.inputs.retain(|input| input.time < time);
        for (constant, value) in tuning.changes_from(&self.tuning_at(time)) {
            let setting = Setting {
                key: constant.key.to_owned(),
                value: value.to_string(),
            };
            self.inputs.push(TimedInput {
                time,
                input: Input::Set(setting),
            });
        }
    }

    /// Holds a setup read from a file to all that the window would have allowed.
    pub fn check(&self) -> Result<()> {
        for (place, entrant) in self.entrants.iter().enumerate() {
            entrant.check().at(format_args!("entrants[{place}]"))?;
        }
        self.tuning.check().at("constants")?;
        let mut tuning = self.tuning.clone();
        let mut check_input = |place: usize| {
            let TimedInput {
                time,
                input: Input::Set(setting),
            } = &self.inputs[place];
            if tuning.assign(&setting.key, &setting.value)?.acts == Acts::Restart {
                bail!("{} cannot change during a fight", setting.key);
            }
            match self.inputs.get(place + 1) {
                Some(next) if next.time < *time => bail!("inputs must be in order of time"),
                Some(next) if next.time == *time => Ok(()),
                _ => tuning.check(),
            }
        };
        (0..self.inputs.len())
            .try_for_each(|place| check_input(place).at(format_args!("inputs[{place}]")))
    }
}

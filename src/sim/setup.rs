//! All that decides a fight, and what comes of it.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{MOST_EVENTS, check_fight, constants::Acts, prelude::*, team};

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

/// A fight is a pure function of this.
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
    pub fn setting(&self) -> Option<&Setting> {
        match &self.input {
            Input::Set(setting) => Some(setting),
            Input::Act { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Input<A> {
    /// A live constant was changed.
    Set(Setting),
    /// A side was played by hand.
    Act { side: Side, act: A },
}

/// A fight played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct FightLog<R: Ruleset> {
    /// The first [`MOST_EVENTS`]. A figure of the whole fight is read from [`Self::for_counting`].
    pub events: Vec<Timed<R::Event>>,
    /// The events after those that are [counted](GameEvent::is_counted).
    pub counted_later: Vec<Timed<R::Event>>,
    pub outcome: Outcome,
}

impl<R: Ruleset> FightLog<R> {
    /// Its events, and then each [counted](GameEvent::is_counted) one since it stopped.
    pub fn for_counting(&self) -> impl Iterator<Item = &Timed<R::Event>> {
        self.events.iter().chain(&self.counted_later)
    }

    /// The warning for a log that stops before its fight does.
    pub fn cut_short(&self) -> Option<Message> {
        let time = self.events.get(MOST_EVENTS - 1)?.time.to_string();
        Some(message!("warning-log-cut-short", count = MOST_EVENTS, time))
    }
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

    pub fn run_seed(&self) -> RunSeed {
        self.seed
            .run_seed(self.entrants.each_ref().map(Entrant::id))
    }

    /// The changes to the constants, in order.
    pub fn settings(&self) -> impl Iterator<Item = (Millis, &Setting)> {
        self.inputs
            .iter()
            .filter_map(|input| Some((input.time, input.setting()?)))
    }

    /// What was played by hand, in order.
    pub fn acts(&self) -> impl Iterator<Item = &TimedInput<R::Act>> {
        self.inputs.iter().filter(|input| input.setting().is_none())
    }

    pub fn has_acts(&self) -> bool {
        self.acts().next().is_some()
    }

    /// The inputs that fall to the tick at `now`.
    pub fn inputs_due(&self, now: Millis, tick: Millis) -> &[TimedInput<R::Act>] {
        let so_far = &self.inputs[..self.inputs.partition_point(|input| input.time <= now)];
        &so_far[so_far.partition_point(|input| input.time.0.saturating_add(tick.0) <= now.0)..]
    }

    /// What was done by hand for the tick at `now`.
    pub fn acts_due(&self, now: Millis, tick: Millis) -> impl Iterator<Item = (Side, &R::Act)> {
        self.inputs_due(now, tick)
            .iter()
            .filter_map(|timed| match &timed.input {
                Input::Act { side, act } => Some((*side, act)),
                Input::Set(_) => None,
            })
    }

    /// The constants in force for the tick at `time`.
    pub fn tuning_at(&self, time: Millis) -> R::Tuning {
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
    pub fn retune(&mut self, time: Millis, tuning: &R::Tuning) {
        self.inputs
            .retain(|input| input.time < time || (input.time == time && input.setting().is_none()));
        for (constant, value) in tuning.changes_from(&self.tuning_at(time)) {
            let input = Input::Set(Setting::new(constant.key, value));
            self.inputs.push(TimedInput { time, input });
        }
    }

    /// Holds a setup read from a file to all that the window would have allowed.
    pub fn check(&self) -> Result<()>
    where
        R: Entrants,
    {
        for (place, entrant) in self.entrants.iter().enumerate() {
            let size = || team::check_size::<R>(entrant.members().len(), Side::BOTH[place]);
            entrant
                .check()
                .and_then(|()| size())
                .at(format_args!("entrants[{place}]"))?;
        }
        let check_tuning = |tuning: &R::Tuning| {
            tuning.check()?;
            check_fight::<R>(self.entrants.each_ref(), tuning)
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

impl<R: Entrants> Setup<R> {
    /// Whether a person has a side, or has taken one over.
    pub fn is_played_by_hand(&self) -> bool {
        let is_manual = |entrant| R::manual_setting(entrant, &self.tuning).is_some();
        self.has_acts() || self.entrants.iter().any(is_manual)
    }
}

//! Replay files: a fight's [`AnySetup`], with the log and the result that it gave when saved.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{MOST_EVENTS, TimedInput, any::AnyAct, constants, tuning_file};
use crate::{
    data::{
        Games,
        files::{self, Destination, Format},
        former_names, names,
    },
    sim::{AnyEntrant, AnySetup, FightLog, Outcome, Rules, Seed, Sides},
    text::{self, At, Result},
};

pub const FORMAT: Format = Format {
    name: "duelyard-replay",
    version: 2,
};

/// What a replay file holds, after its header.
#[derive(Serialize, Deserialize)]
pub struct SavedFight<Entrant = AnyEntrant, Act = AnyAct, Events = Vec<Value>> {
    rules: String,
    /// How many of [`Describe::CORRECTIONS`](super::Describe::CORRECTIONS) the fight was played under.
    #[serde(default)]
    revision: usize,
    seed: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    run: Option<u64>,
    entrants: Sides<Entrant>,
    constants: Map<String, Value>,
    inputs: Vec<TimedInput<Act>>,
    outcome: Outcome,
    /// The log. It is read as plain JSON, so that it outlives a change to the rules that wrote it.
    events: Events,
}

impl<E, A> SavedFight<E, A> {
    /// Converts the ruleset's own entrants and acts into [`AnyEntrant`] and [`AnyAct`].
    pub fn map(self, entrant: fn(E) -> AnyEntrant, act: fn(A) -> AnyAct) -> SavedFight {
        SavedFight {
            rules: self.rules,
            revision: self.revision,
            seed: self.seed,
            run: self.run,
            entrants: self.entrants.map(entrant),
            constants: self.constants,
            inputs: self
                .inputs
                .into_iter()
                .map(|input| input.map(act))
                .collect(),
            outcome: self.outcome,
            events: self.events,
        }
    }
}

pub fn save(to: &Destination, setup: &AnySetup, log: &FightLog) -> Result<()> {
    let constants = setup.tuning.values().map(|(constant, value)| match value {
        // A built-in map may change in a later release.
        constants::Value::Map(map) => (constant.key.into(), json!(map.as_rows())),
        value => (constant.key.into(), json!(value)),
    });
    let body = SavedFight {
        rules: setup.rules.name.to_owned(),
        revision: setup.rules.corrections.len(),
        seed: setup.seed.seed,
        run: setup.seed.run,
        entrants: setup.entrants.clone(),
        constants: constants.collect(),
        inputs: setup.inputs.clone(),
        outcome: log.outcome,
        events: &log.events,
    };
    FORMAT.save(to, &body)
}

/// A replay whose header has been read, so that its ruleset can be looked up.
pub struct ReplayFile {
    pub path: PathBuf,
    pub rules: String,
    text: String,
}

impl ReplayFile {
    pub fn open(path: &Path, games: &Games) -> Result<Self> {
        #[derive(Deserialize)]
        struct Header {
            rules: String,
        }
        files::read(path, |text| {
            let version = FORMAT.check(&files::parse_json(text)?)?;
            let Header { rules } = files::parse_json(text)?;
            let rules = former_names::ruleset_in(version, &rules).to_owned();
            former_names::refuse_ruleset(&rules).at("rules")?;
            let known = games.rulesets();
            if !known.contains(&rules.as_str()) {
                return Err(names::unknown("ruleset", &rules, known).at("rules"));
            }
            Ok(Self {
                path: path.to_owned(),
                rules,
                text: text.to_owned(),
            })
        })
    }

    pub fn load(&self, rules: Rules) -> Result<Replay> {
        Replay::parse(rules, &self.text).at(self.path.display())
    }
}

pub struct Replay {
    pub setup: AnySetup,
    pub outcome: Outcome,
    pub events: Vec<Value>,
    revision: usize,
}

/// The first difference between a saved fight and the same fight played now.
#[derive(Debug, PartialEq, Serialize)]
pub struct Difference {
    /// The event's place in the log, or `None` if only the result differs.
    pub event: Option<usize>,
    /// The saved event or result. This or `played` is null if its log has already ended.
    pub saved: Value,
    pub played: Value,
}

impl Replay {
    fn parse(rules: Rules, text: &str) -> Result<Self> {
        let body = rules.describe().parse_replay(text)?;
        // A constant that is newer than the file keeps its default.
        let mut tuning = rules.entrants.declared_defaults();
        for (key, value) in &body.constants {
            let setting = tuning_file::setting(key, value).at("constants")?;
            tuning
                .assign(&setting.key, &setting.value)
                .at("constants")?;
        }
        let seed = Seed {
            seed: body.seed,
            run: body.run,
        };
        let setup = AnySetup {
            rules,
            entrants: body.entrants,
            tuning,
            seed,
            inputs: body.inputs,
        };
        setup.check()?;
        Ok(Self {
            setup,
            outcome: body.outcome,
            events: body.events,
            revision: body.revision,
        })
    }

    /// What has changed in the rules since the replay was saved, in a sentence for each correction.
    pub fn rule_changes(&self) -> Vec<String> {
        let since = self.setup.rules.corrections.iter().skip(self.revision);
        since.filter_map(|id| text::find(id)).collect()
    }

    pub fn difference(&self, played: &FightLog) -> Option<Difference> {
        // An earlier release saved logs of any length.
        let length = self.events.len().max(played.events.len()).min(MOST_EVENTS);
        let events = (0..length).map(|place| {
            let saved = json!(self.events.get(place));
            (Some(place), saved, json!(played.events.get(place)))
        });
        let mut pairs = events.chain([(None, json!(self.outcome), json!(played.outcome))]);
        let (event, saved, played) = pairs.find(|(_, saved, played)| !agrees(saved, played))?;
        Some(Difference {
            event,
            saved,
            played,
        })
    }
}

/// Whether `played` matches everything in `saved`. Fields added since do not count, and neither does the
/// spelling of a number: other programs write 1.0 as 1.
fn agrees(saved: &Value, played: &Value) -> bool {
    match (saved, played) {
        (Value::Object(saved), Value::Object(played)) => {
            !saved.is_empty()
                && saved
                    .iter()
                    .all(|(key, saved)| played.get(key).is_some_and(|now| agrees(saved, now)))
        }
        (Value::Array(saved), Value::Array(played)) => {
            saved.len() == played.len() && saved.iter().zip(played).all(|(a, b)| agrees(a, b))
        }
        (Value::Number(saved), Value::Number(played)) => saved.as_f64() == played.as_f64(),
        _ => saved == played,
    }
}

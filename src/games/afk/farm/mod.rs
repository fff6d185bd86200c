//! `duelyard farm`: the best moves for a creature against a foe or an area, and what an hour brings.

pub mod command;
mod harvest;
mod search;

use bevy::utils::default;
use clap::ValueEnum;
use itertools::Itertools;
use serde::Serialize;
use strum::{VariantArray, VariantNames};

use self::harvest::Harvest;
use super::{Catalogue, Fighter, Tuning};
use crate::{
    data::{Word, names},
    lab::{
        Batch, Effort, Estimate, Report,
        report::{self, Plot},
        threads, timeouts,
    },
    sim::{Design, Entrant, Side, Sides, Team},
    text::{Message, Result, Warnings, message},
};

/// The runs for each set of moves that the search tries.
const SEARCH_RUNS: u64 = 64;
/// The best sets of the search are played again, on other dice.
const FINALISTS: usize = 12;
const DEFAULT_RUNS: u64 = 2000;

/// What a set of moves is judged by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum, Serialize, VariantArray, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    #[value(alias = "xp")]
    Experience,
    Gold,
    Wins,
}

impl Goal {
    /// One foe is there to be beaten, and an area to be farmed.
    pub fn usual(wilds: usize) -> Self {
        if wilds > 1 {
            Self::Experience
        } else {
            Self::Wins
        }
    }
}

/// The best sets of moves that were found, best first.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Farm {
    pub sets: Vec<MoveSet>,
    #[serde(skip)]
    pub goal: Goal,
    /// What was asked, and how it was searched.
    #[serde(skip)]
    pub heading: Message,
    /// The constants that the hour rests on.
    #[serde(skip)]
    pub pace: Message,
}

#[derive(Clone, Debug, Serialize)]
pub struct MoveSet {
    pub moves: Vec<String>,
    /// The creature with these moves.
    pub fighter: String,
    /// Whether it has them now.
    pub current: bool,
    /// The share of fights in which it beats all of side B.
    pub win_rate: f64,
    pub kills_per_hour: f64,
    pub experience_per_hour: f64,
    pub gold_per_hour: f64,
    pub faints_per_hour: f64,
    /// The 95% interval of the figure that the goal names.
    pub ci95: [f64; 2],
    pub runs: u64,
    pub timeout_rate: f64,
}

impl MoveSet {
    pub fn figure(&self, goal: Goal) -> f64 {
        match goal {
            Goal::Experience => self.experience_per_hour,
            Goal::Gold => self.gold_per_hour,
            Goal::Wins => self.win_rate,
        }
    }
}

/// The names of the moves that a creature has now, and then of the others that it could have.
fn choices(design: &Design, farmer: &Fighter) -> Result<Vec<String>> {
    let catalogue: &Catalogue = design.catalogue.typed();
    let (tuning, species) = (design.tuning.typed(), &farmer.species);
    let plain = Fighter {
        level: farmer.level,
        ..Fighter::plain(species, catalogue)?
    };
    let others = match () {
        () if plain.is_untaught(tuning) => plain.learned(tuning).cloned().collect(),
        () if species.learns.is_empty() => catalogue.moves.to_vec(),
        // A species may list a move that the catalogue lacks.
        () => {
            let find = |name: &String| catalogue.moves.find(name);
            species.learns.iter().flat_map(find).cloned().collect()
        }
    };
    let all = farmer.equipped(tuning).into_iter().chain(&others);
    Ok(all.map(|one| &one.name).unique().cloned().collect())
}

/// Side A is the creature, and side B the foe or the area's wilds.
pub fn play(
    design: &Design,
    [a, b]: Sides<&str>,
    goal: Option<Goal>,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Farm> {
    let [farmer, wilds] = design.typed_entrants::<Team<Fighter>>([a, b], warnings)?;
    let (spec, tuning) = (design.spec(a, Side::A)?, design.tuning.typed::<Tuning>());
    let goal = goal.unwrap_or(Goal::usual(wilds.len()));
    let choices = choices(design, &farmer[0])?;
    let current = search::Set::from_iter(0..farmer[0].equipped(tuning).len());
    let harvest = |set: &search::Set, batch: Batch, effort: Effort| -> Result<_> {
        let slugs = Vec::from_iter(set.iter().map(|&place| names::slug(&choices[place])));
        let mut spec = spec.clone();
        spec.set("moves", &slugs.join("/"));
        let farmer = design.entrant(&spec, &mut default())?;
        let harvest = Harvest::play([farmer.typed(), &wilds], tuning, goal, batch, effort)?;
        Ok((spec, harvest))
    };

    let merit = |set: &search::Set| {
        let (_, harvest) = harvest(set, batch, Effort::Runs(SEARCH_RUNS))?;
        Ok(harvest.merit(goal))
    };
    let expect = |sets: usize| batch.expect(Effort::Runs(SEARCH_RUNS), sets);
    let mut tried = search::best_first(choices.len(), current.clone(), &merit, &expect)?;
    let trials = tried.len();
    tried.truncate(FINALISTS);
    tried.extend((!tried.contains(&current)).then(|| current.clone()));

    let (check, effort) = (batch.for_check(), batch.effort_or(DEFAULT_RUNS));
    check.expect(effort, tried.len());
    let finalist = |set: &search::Set| {
        let (spec, harvest) = harvest(set, check, effort)?;
        let moves = set.iter().map(|&place| choices[place].clone()).collect();
        let row = harvest.row(moves, spec.to_string(), *set == current, goal);
        Ok((harvest.merit(goal), row))
    };
    let mut sets: Vec<(f64, MoveSet)> =
        threads::try_map(tried.len(), |place| finalist(&tried[place]))?;
    sets.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(Farm {
        sets: sets.into_iter().map(|(_, set)| set).collect(),
        goal,
        heading: message!(
            "farm-heading",
            name = farmer.name(),
            level = farmer[0].level(tuning),
            goal = goal.name(),
            trials,
            moves = choices.len()
        ),
        pace: message!(
            "farm-pace",
            faint = tuning.faint_cost_ms.seconds(),
            gold = tuning.gold_per_level,
            experience = tuning.experience_rate
        ),
    })
}

impl Report for Farm {
    fn timeouts(&self) -> Option<Message> {
        let rates = self.sets.iter().map(|set| (&set.moves, set.timeout_rate));
        timeouts::of_many(rates, |moves| moves.join("/"))
    }

    fn csv(&self) -> String {
        report::csv(&self.sets)
    }

    fn plot(&self) -> Plot {
        let row = |set: &MoveSet| {
            let estimate = Estimate::new(set.figure(self.goal), set.ci95);
            (set.moves.join(", "), estimate)
        };
        Plot::Ranges {
            title: Message::term("farm-goal", self.goal.name()),
            scale: if self.goal == Goal::Wins { 100.0 } else { 1.0 },
            pivot: 0.0,
            rows: self.sets.iter().map(row).collect(),
        }
    }
}

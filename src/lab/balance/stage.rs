//! One roster or pairing that a search plays for each set of values, with the goals that are measured on it.
//! A search for aims has one stage, and a search for a test file has one for each rule.

use std::{iter::zip, sync::Arc};

use bevy::utils::default;

use super::goal::Goal;
use crate::{
    lab::{
        Batch, Estimate, Quantity, Roster, Subject,
        finding::Finding,
        probe::{Finder, Probe},
        survey::Survey,
        threads,
    },
    sim::{Design, Setting, spend::SPEND},
    text::Result,
};

/// The default number of duels in each full trial of a set of values, over all stages.
const TRIAL_DUELS: u64 = 150_000;
/// A full trial has this many times the duels of a rough one.
const ROUGH_PARTS: usize = 6;
/// With fewer duels than this a rough trial would say too little.
const LEAST_ROUGH_DUELS: u64 = 1000;

pub struct Stage {
    /// The design that the values are applied to, with the spend that the search began with.
    design: Design,
    /// The settings that go over the values, such as a rule's own.
    settings: Vec<Setting>,
    subject: Subject,
    /// The roster before any change.
    pub roster: Arc<Roster>,
    pub goals: Vec<Goal>,
    /// The timeouts of all the fights, and then for each goal its own quantity, its timeouts and its margin.
    probes: Vec<Probe>,
    pub pairs: Vec<[usize; 2]>,
    /// The runs of each pairing in a full trial.
    pub runs: u64,
    /// For each of `pairs`, what it has shown so far. It is kept for large armies only, whose fights are slow.
    known: Vec<Vec<Known>>,
}

/// The findings of some runs of one pairing, which hold for as long as its two armies are the same.
struct Known {
    roster: Arc<Roster>,
    seed_and_runs: (u64, u64),
    findings: Vec<Finding>,
}

/// What one stage gave in one trial.
#[derive(Clone)]
pub struct Measured {
    pub timeout_rate: f64,
    /// For each goal.
    pub goals: Vec<Gauged>,
}

/// What one goal's fights gave.
#[derive(Clone, Copy)]
pub struct Gauged {
    pub found: Estimate,
    pub timeout_rate: f64,
    /// The mean margin of a goal for the win rate of armies. It is 0 for any other goal.
    pub margin: f64,
}

impl Stage {
    /// `roster` is `subject` under `design` with `settings`.
    pub fn new(
        design: &Design,
        settings: Vec<Setting>,
        subject: &Subject,
        roster: Roster,
        goals: Vec<Goal>,
    ) -> Self {
        let own = Vec::from_iter(goals.iter().map(|goal| goal.probe.clone()));
        let pairs = Survey::new(&own, &roster, subject.pairing().is_some()).pairs;
        let finder = Finder::new(design, &roster.entries, subject);
        let mut probes = vec![finder.probe(finder.everyone(), Quantity::Timeouts)];
        for probe in own {
            probes.extend([probe.clone(), probe.timeouts()]);
            probes.extend(design.rules.has_armies.then_some(Probe {
                quantity: Quantity::Margin,
                ..probe
            }));
        }
        Self {
            design: design.at(roster.design.spend),
            settings,
            // Members are named once, here, so the search cannot win by moving them to another class.
            subject: subject.fixed_to(&roster.design, roster.fighters()),
            roster: roster.into(),
            goals,
            probes,
            known: pairs.iter().map(|_| Vec::new()).collect(),
            pairs,
            runs: 0,
        }
    }

    /// Whether it plays at a spend that no rule and no fighter asked for.
    pub fn has_usual_spend(&self) -> bool {
        self.subject.pairing().is_none() && self.settings.iter().all(|setting| setting.key != SPEND)
    }

    fn survey<'a>(&'a self, roster: &Roster) -> Survey<'a> {
        let mut survey = Survey::new(&self.probes, roster, self.subject.pairing().is_some());
        survey.pairs.clone_from(&self.pairs);
        survey
    }

    /// Plays the roster as it stands, and so settles the runs of a trial. Every trial gets the same runs, so that
    /// two of them differ by the change and not by luck. `trials` is about how many are to come.
    pub fn begin(&mut self, stages: usize, trials: usize, batch: Batch) -> Result<Measured> {
        let effort = self.roster.effort_or_duels(
            self.roster.once_if_exact(batch),
            TRIAL_DUELS / stages as u64,
            self.pairs.len(),
        );
        batch.expect(effort, trials * stages * self.pairs.len());
        let (findings, runs) =
            self.survey(&self.roster)
                .play_out(&[&self.roster], batch, effort)?;
        self.runs = runs;
        Ok(self.read(&findings))
    }

    pub fn roster_at(&self, values: &[Setting]) -> Result<Arc<Roster>> {
        let mut design = self
            .design
            .with(values, &mut default())?
            .with(&self.settings, &mut default())?;
        if self.subject.pairing().is_none() {
            design = design.for_roster()?;
        }
        let mut roster = Roster::new(&design, &self.subject, &mut default())?;
        roster.weight = self.roster.weight;
        Ok(roster.into())
    }

    /// The runs of a rough trial, and of how many pairings it plays one. `None` if it would be too small to be of use.
    pub fn rough(&self) -> Option<(u64, usize)> {
        let (parts, fights) = (
            ROUGH_PARTS as u64,
            self.runs.saturating_mul(self.pairs.len() as u64),
        );
        match self.runs >= 2 * parts {
            _ if fights.saturating_mul(self.roster.weight) < parts * LEAST_ROUGH_DUELS => None,
            true => Some(((self.runs / parts).next_multiple_of(2), 1)),
            false => Some((self.runs, ROUGH_PARTS)),
        }
    }

    /// Plays so many runs of one in `every` of the pairings.
    pub fn measure(
        &mut self,
        roster: &Arc<Roster>,
        (runs, every): (u64, usize),
        batch: Batch,
    ) -> Result<Measured> {
        let (survey, places) = (
            self.survey(roster),
            Vec::from_iter((0..self.pairs.len()).step_by(every)),
        );
        if roster.weight == 1 {
            let pairs = Vec::from_iter(places.iter().map(|&place| self.pairs[place]));
            return Ok(self.read(&survey.play(&[roster], &pairs, 0..runs, batch)?));
        }
        let seed_and_runs = (batch.seed, runs);
        let find = |place: usize| {
            let is_same = |old: &Known| {
                old.seed_and_runs == seed_and_runs
                    && old.roster.design.tuning == roster.design.tuning
                    && self.pairs[place]
                        .iter()
                        .all(|&one| old.roster.has_same(one, roster, one))
            };
            self.known[place].iter().position(is_same)
        };
        let played = threads::try_map(places.len(), |place| match find(places[place]) {
            Some(old) => Ok((self.known[places[place]][old].findings.clone(), false)),
            None => Ok((
                survey.play(&[roster], &[self.pairs[places[place]]], 0..runs, batch)?,
                true,
            )),
        })?;
        let mut sums = vec![Finding::default(); self.probes.len()];
        for (place, (findings, is_new)) in zip(places, played) {
            zip(&mut sums, &findings).for_each(|(sum, more)| *sum += more);
            self.known[place].extend(is_new.then(|| Known {
                roster: roster.clone(),
                seed_and_runs,
                findings,
            }));
        }
        Ok(self.read(&sums))
    }

    fn read(&self, findings: &[Finding]) -> Measured {
        let each = findings[1..].chunks((findings.len() - 1) / self.goals.len());
        let gauged = |(goal, own): (&Goal, &[Finding])| Gauged {
            found: own[0].estimate(&goal.probe.quantity),
            timeout_rate: own[1].value(0),
            margin: own
                .get(2)
                .filter(|_| matches!(goal.probe.quantity, Quantity::Score(_)))
                .map_or(0.0, |margin| margin.value(0)),
        };
        Measured {
            timeout_rate: findings[0].value(0),
            goals: zip(&self.goals, each).map(gauged).collect(),
        }
    }
}

//! Who beats one entrant, and whom it beats.

use bevy::utils::default;
use itertools::izip;
use serde::Serialize;

use super::{
    Batch, Entry, Estimate, Report, Roster, Subject, Tally,
    order::sorted_by,
    report::{self, Plot},
    threads, timeouts,
};
use crate::{
    sim::{AnyEntrant, Design, Scoring, Spend},
    text::{Message, Result, Warnings, message},
};

const DEFAULT_RUNS: u64 = 1000;

/// One entrant's matchups, from its worst to its best.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Counters {
    pub matchups: Vec<Matchup>,
    #[serde(skip)]
    pub subject: Entry,
    #[serde(skip)]
    pub scoring: Scoring,
}

#[derive(Clone, Debug, Serialize)]
pub struct Matchup {
    /// The opponent.
    #[serde(flatten)]
    pub entry: Entry,
    /// The subject's win rate against this opponent.
    #[serde(flatten, serialize_with = "Estimate::as_win_rate")]
    pub odds: Estimate,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<f64>,
    pub verdict: Advantage,
    pub mean_duration_ms: f64,
    pub runs: u64,
    pub timeout_rate: f64,
}

/// Whether the subject wins a matchup. It is `Even` where the 95% interval includes 50%.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Advantage {
    Loses,
    Even,
    Wins,
}

/// Plays `subject`, a fighter string with its entrant, against everyone else among the `opponents`.
pub fn play(
    design: &Design,
    subject: (String, AnyEntrant),
    opponents: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<Counters> {
    let design = &settle_spend(design, &subject, opponents);
    let mut members = Roster::members(design, opponents, warnings)?;
    members.retain(|(_, entrant)| *entrant != subject.1);
    members.insert(0, subject);
    let mut roster = Roster::of_enough(members, design)?;
    // Keep the lone opponents' ids, so that a search for one finds the team of its copies.
    let ids = Vec::from_iter(roster.entries.iter().map(|entry| entry.id));
    if design.rules.fights_at_once && roster.troops().is_empty() {
        roster = in_equal_numbers(roster, design)?;
    }
    let foes = roster.entries.len() - 1;
    let effort = roster.effort_or_duels(
        roster.once_if_exact(batch),
        DEFAULT_RUNS * foes as u64,
        foes,
    );
    batch.expect(effort, foes);

    let matchup = |foe: usize| {
        let duels = roster.duels([0, foe], batch.seed)?;
        let margin = |tally: &Tally| tally.odds().margin();
        let tally = batch.play_out(effort, margin, |run, tally| duels.tally(run, tally))?;
        let (mut entry, odds) = (roster.entries[foe].clone(), tally.odds());
        entry.id = ids[foe];
        Ok(Matchup {
            odds,
            rating: design.rules.scoring.rating(odds.value),
            verdict: match odds.value {
                _ if !odds.excludes(0.5) => Advantage::Even,
                ..0.5 => Advantage::Loses,
                _ => Advantage::Wins,
            },
            mean_duration_ms: tally.duration().value(),
            runs: tally.runs,
            timeout_rate: tally.timeouts().value(),
            entry,
        })
    };
    let matchups = threads::try_map(foes, |place| matchup(place + 1))?;
    // Among equal win rates, the quicker fight is the more decisive.
    let decisiveness = |one: &Matchup| match one.odds.value {
        ..0.5 => one.mean_duration_ms,
        _ => -one.mean_duration_ms,
    };
    Ok(Counters {
        matchups: sorted_by(sorted_by(matchups, decisiveness), |one| one.odds.value),
        subject: roster.entries[0].clone(),
        scoring: design.rules.scoring,
    })
}

/// The design with its spend settled for the opponents and the subject together. By default a subject that
/// has no cost, such as a boss, fights as written.
pub fn settle_spend(
    design: &Design,
    (fighter, entrant): &(String, AnyEntrant),
    opponents: &Subject,
) -> Design {
    let mut everyone = opponents.clone();
    match (&mut everyone, design.spend) {
        (_, Spend::Usual) if design.cost(entrant).is_none() => return design.at(Spend::Solo),
        (Subject::Roster(filter), _) if !filter.only.is_empty() => {
            filter.only.push(fighter.clone())
        }
        _ => {}
    }
    everyone.settle_spend(design)
}

/// Each lone opponent becomes a team of its kind, as large as the first entrant. It keeps its name
/// and its classes, by which it is searched for.
fn in_equal_numbers(lone: Roster, design: &Design) -> Result<Roster> {
    let count = lone.entrants[0].size();
    let is_copied = |entrant: &AnyEntrant| count > 1 && entrant.size() == 1;
    let member = |(entry, entrant): (&Entry, &AnyEntrant)| {
        if !is_copied(entrant) {
            return Ok((entry.fighter.clone(), entrant.clone()));
        }
        let team = format!("{}*{count}", entry.fighter);
        let entrant = design.entrant(&team.parse()?, &mut default())?;
        Ok((team, entrant))
    };
    let members = lone.entries.iter().zip(&lone.entrants).map(member);
    let mut teams = Roster::of(members.collect::<Result<_>>()?, design);
    if let Some(title) = lone.entrants[0].title().filter(|_| count > 1) {
        teams.entries[0].label = title.to_string();
    }
    let all = izip!(&mut teams.entries, lone.entries, &lone.entrants);
    for (team, one, _) in all.filter(|(.., entrant)| is_copied(entrant)) {
        (team.name, team.groups) = (one.name, one.groups);
        team.label = format!("{count} × {}", one.label);
    }
    Ok(teams)
}

impl Counters {
    /// The matchups that have this verdict, the most decisive first.
    pub fn with_advantage(&self, verdict: Advantage) -> Vec<&Matchup> {
        let found = self.matchups.iter().filter(|one| one.verdict == verdict);
        match verdict {
            Advantage::Wins => found.rev().collect(),
            _ => found.collect(),
        }
    }
}

impl Report for Counters {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_rows(&self.matchups, |one| (&one.entry.label, one.timeout_rate))
    }

    fn csv(&self) -> String {
        report::csv(&self.matchups)
    }

    fn plot(&self) -> Plot {
        let row = |one: &Matchup| (one.entry.label.clone(), one.odds);
        let name = &self.subject.label;
        let title = message!("plot-counters", name, score = self.scoring.key());
        Plot::scores(title, self.scoring, self.matchups.iter().map(row))
    }
}

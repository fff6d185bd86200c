//! The best six of a box, and their order, for a gym battle.

mod rivals;
mod search;

use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use self::rivals::Rivals;
use crate::{
    data::row,
    games::pokewg::{
        gym::{Gym, Lineup, MOST_MEMBERS, Tuning},
        pvp::Creature,
    },
    lab::{
        Batch, Estimate, Report, Subject, Tally,
        report::{self, Plot},
        tally::PairedTally,
        timeouts,
    },
    sim::{
        BatchLoop, Design, Entrant, Ruleset, Scored, Scoring, Seed, Side, Silence,
        creature_box::OwnedCreature,
    },
    text::{At, Message, Result, Warnings, bail, message, t},
};

const CHECK_RUNS: u64 = 4000;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub owned: Vec<OwnedCreature>,
    /// A team's string. With none, the rivals are drawn from `roster`.
    pub against: Option<String>,
    pub roster: Subject,
}

#[derive(Clone, Debug, Serialize)]
pub struct BestTeam {
    #[serde(flatten)]
    pub best: Rated,
    /// The six with the highest stat totals, the highest first.
    pub by_stats: Rated,
    /// What the best team's win rate gains over that of `by_stats`, on shared dice.
    pub gain: Estimate,
    /// The best team's win rate against `by_stats`.
    pub head_to_head: Estimate,
    /// The team to beat, or `None` for a spread of the roster.
    pub against: Option<String>,
    /// One of the teams that the check played.
    pub sample_rival: String,
    pub search_seed: u64,
    pub check_seed: u64,
    /// How many battles each team played in the check.
    pub runs: u64,
    /// How many teams the search tried.
    pub trials: usize,
    /// The share of the best team's fights that run out of time.
    pub timeout_rate: f64,
}

/// A team with its win rate on `check_seed`, which the search never saw.
#[derive(Clone, Debug, Serialize)]
pub struct Rated {
    pub team: Vec<Pick>,
    /// The whole team, for `fight --rules gym`.
    pub fighter: String,
    #[serde(flatten, serialize_with = "Estimate::as_win_rate")]
    pub odds: Estimate,
}

#[derive(Clone, Debug, Serialize)]
pub struct Pick {
    /// Its name in the box.
    pub name: String,
    pub species: String,
    pub fighter: String,
    pub stat_total: u32,
}

/// The box's creatures, each as a team of one.
struct Candidates(Vec<(Pick, Lineup)>);

impl Candidates {
    /// Reads the box's creatures, and sorts them from the highest stat total down.
    fn read(design: &Design, owned: &[OwnedCreature], warnings: &mut Warnings) -> Result<Self> {
        let mut read = |one: &OwnedCreature| {
            let spec = design.spec(&one.fighter, Side::A)?;
            let lineup = design.entrant(&spec, warnings)?.typed::<Lineup>().clone();
            let duel = &design.tuning.typed::<Tuning>().duel;
            let stats = Creature::new(&lineup.members[0], duel).stats(duel);
            let pick = Pick {
                name: one.name.clone(),
                species: lineup.name().to_owned(),
                fighter: spec.to_string(),
                stat_total: stats.total(),
            };
            Ok((pick, lineup))
        };
        let all = owned
            .iter()
            .map(|one| read(one).at(message!("team-creature", name = &one.name)));
        let mut all: Vec<_> = all.collect::<Result<_>>()?;
        if all.is_empty() {
            bail!("team-empty-box");
        }
        all.sort_by_key(|(pick, _)| std::cmp::Reverse(pick.stat_total));
        Ok(Self(all))
    }

    fn lineup(&self, places: &[usize]) -> Lineup {
        Lineup::joining(places.iter().map(|&place| &self.0[place].1))
    }

    fn rated(&self, places: &[usize], tally: &Tally) -> Rated {
        let team = Vec::from_iter(places.iter().map(|&place| self.0[place].0.clone()));
        Rated {
            fighter: team.iter().map(|pick| &pick.fighter).join("+"),
            team,
            odds: tally.odds(),
        }
    }
}

/// Searches for the best team, and rates it on fresh dice. `path` names the box in errors.
pub fn play(
    design: &Design,
    path: &Path,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<BestTeam> {
    let candidates = Candidates::read(design, &request.owned, warnings).at(path.display())?;
    let derived = Gym::derive(design.tuning.typed());
    if request.owned.len() <= Gym::MOST_MEMBERS[Side::A] {
        warnings.add(message!("team-small-box", count = request.owned.len()));
    }
    let by_stats: Vec<usize> = (0..candidates.0.len().min(MOST_MEMBERS)).collect();
    let strongest = candidates.lineup(&by_stats);
    let check = batch.for_check();
    let roster = &request.roster;
    let mut rivals = |seed| match &request.against {
        Some(team) => Rivals::one(design, &derived, team, warnings).at_option("against"),
        None => Rivals::spread(design, &derived, roster, &strongest, seed, warnings),
    };
    let (for_search, for_check) = (rivals(batch.seed)?, rivals(check.seed)?);

    let prepared = |places: &[usize]| Gym::prepare(&derived, &candidates.lineup(places));
    let everyone = prepared(&Vec::from_iter(0..candidates.0.len()));
    for_search.check(&derived, &everyone)?;
    for_check.check(&derived, &everyone)?;
    let merit = |places: &[usize], runs| {
        let outcomes = for_search.play(&derived, &prepared(places), batch.seed, runs);
        outcomes.iter().map(search::merit).sum()
    };
    let (best, trials) =
        search::best_order(candidates.0.len(), by_stats.clone(), batch.progress, merit)?;

    let teams = [prepared(&by_stats), prepared(&best)];
    let effort = check.effort_or(CHECK_RUNS);
    let margin = |sum: &PairedTally| sum.after.odds().margin();
    let both = check.play_out(effort, margin, |run, sum| {
        sum.add(teams.each_ref().map(|prepared| {
            let outcome = for_check.play(&derived, prepared, check.seed, run..run + 1)[0];
            (Gym::score(&outcome), outcome)
        }));
        Ok(())
    })?;
    let pairing = Gym::checked_pairing(&derived, [&teams[1], &teams[0]])?;
    let ids = [candidates.lineup(&best).id(), strongest.id()];
    let margin = |tally: &Tally| tally.odds().margin();
    let head_to_head = check.play_out(effort, margin, |run, tally| {
        let run_seed = Seed::of_run(check.seed, run).run_seed(ids);
        let outcome = Gym::play(&pairing, run_seed, &mut Silence);
        tally.add(Gym::score(&outcome), &outcome);
        Ok(())
    })?;
    Ok(BestTeam {
        best: candidates.rated(&best, &both.after),
        by_stats: candidates.rated(&by_stats, &both.before),
        gain: both.gain().difference(),
        head_to_head: head_to_head.odds(),
        against: request.against.as_ref().map(|_| for_check.sample.clone()),
        sample_rival: for_check.sample,
        search_seed: batch.seed,
        check_seed: check.seed,
        runs: both.after.runs,
        timeout_rate: both.after.timeouts().value(),
        trials,
    })
}

impl Report for BestTeam {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_one(self.timeout_rate)
    }

    fn csv(&self) -> String {
        let mut rows = Vec::new();
        for (which, rated) in [("best", &self.best), ("by_stats", &self.by_stats)] {
            for (pick, place) in rated.team.iter().zip(1..) {
                let mut row = row! { "team": which, "place": place };
                row.extend(report::flatten(pick));
                row.extend(row! { "win_rate": rated.odds.value, "ci95": rated.odds.ci95 });
                rows.push(row);
            }
        }
        report::csv(rows)
    }

    fn plot(&self) -> Plot {
        let rows = [
            (t!("plot-team-best"), self.best.odds),
            (t!("plot-team-by-stats"), self.by_stats.odds),
            (t!("plot-team-head-to-head"), self.head_to_head),
        ];
        Plot::scores(message!("plot-team"), Scoring::WinRate, rows)
    }
}

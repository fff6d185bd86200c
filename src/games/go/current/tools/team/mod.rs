//! The best three of a box against a pool, what beats all three, and who would fix that.
//!
//! The three are chosen by their duels, as a player would: each foe should have an answer. Their
//! lead is chosen by whole battles.

mod coverage;
mod fixes;

use std::cmp::Reverse;

use bevy::utils::default;
use itertools::chain;
use serde::Serialize;

use self::coverage::{Ratings, best_answers, best_three, is_loss, is_win, total};
pub use self::fixes::Fix;
use super::{contenders, teammate};
use crate::{
    data::{Row, names, row},
    games::go::{
        current::{Contender, Go, Teammate, Tuning},
        tools::plot_ratings,
    },
    lab::{
        Batch, Entry, Report, Roster, Subject,
        report::{self, Plot},
        threads,
    },
    sim::{BatchLoop, Design, Members, Outcome, Ruleset, Scored, Seed, Side, Sides, Silence},
    text::{Message, Result, Warnings, bail, message, t},
};

const SIZE: usize = Go::MOST_MEMBERS[0];

/// Each lead meets this many teams, drawn from the pool.
const RIVALS: u64 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// Fighter strings.
    pub owned: Vec<String>,
    pub pool: Subject,
}

#[derive(Serialize)]
pub struct BestTeam {
    pub fighter: String,
    /// The lead first.
    pub team: Vec<Pick>,
    /// How many of the box could be chosen, and the size of the pool.
    pub candidates: usize,
    pub opponents: usize,
    /// The mean, over the pool, of the rating of the best answer.
    pub coverage: u32,
    /// Those that beat every member, the worst first.
    pub threats: Vec<Threat>,
    pub fixes: Vec<Fix>,
    /// Against teams drawn from the pool, of which one is given.
    pub battles: u64,
    pub wins: u64,
    pub sample_rival: String,
}

#[derive(Serialize)]
pub struct Pick {
    #[serde(flatten)]
    pub entry: Entry,
    /// How many of the pool.
    pub beats: usize,
    /// Its mean against the pool.
    pub rating: u32,
}

#[derive(Serialize)]
pub struct Threat {
    #[serde(flatten)]
    pub entry: Entry,
    /// Each member's against it.
    pub ratings: Vec<u32>,
}

/// The box and the pool, ready to meet.
struct Field<'a> {
    owned: Roster,
    pool: Roster,
    tuning: Tuning,
    batch: Batch<'a>,
}

pub fn find(
    design: &Design,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<BestTeam> {
    let field = Field {
        pool: Roster::of(super::pool(design, &request.pool, warnings)?, design),
        owned: Roster::of(candidates(design, request, warnings)?, design),
        tuning: design.tuning.typed::<Tuning>().rounded(),
        batch,
    };
    let (owned, everyone) = (&field.owned, Vec::from_iter(0..field.pool.entries.len()));
    let ratings = field.ratings(contenders(owned).iter().collect(), &everyone)?;
    let mut team = best_three(&ratings, |one| dex(&contenders(owned)[one]));
    let wins = field.choose_lead(&mut team)?;

    let rows = Vec::from_iter(team.iter().map(|&one| &ratings[one]));
    let answers = best_answers(rows.iter().copied());
    let mut threats = Vec::from_iter((0..answers.len()).filter(|&foe| is_loss(answers[foe])));
    threats.sort_by_key(|&foe| answers[foe]);
    let mean = |ratings: &Ratings| total(ratings) / everyone.len() as u32;
    let pick = |&one: &usize| Pick {
        entry: owned.entries[one].clone(),
        beats: ratings[one].iter().filter(|&&own| is_win(own)).count(),
        rating: mean(&ratings[one]),
    };
    let threat = |&foe: &usize| Threat {
        entry: field.pool.entries[foe].clone(),
        ratings: rows.iter().map(|row| row[foe].into()).collect(),
    };
    Ok(BestTeam {
        fighter: joined(owned, &team),
        team: team.iter().map(pick).collect(),
        candidates: owned.entries.len(),
        opponents: everyone.len(),
        coverage: mean(&answers),
        threats: threats.iter().map(threat).collect(),
        fixes: field.fixes(&team, &rows, &threats)?,
        battles: RIVALS,
        wins,
        sample_rival: joined(&field.pool, &field.rival(team.len(), 0)),
    })
}

/// Those of the box that the catalogue can make, and that the league and the cup let in.
fn candidates(design: &Design, request: &Request, warnings: &mut Warnings) -> Result<Members> {
    let (mut members, mut unknown) = (Members::new(), Vec::new());
    for text in &request.owned {
        let read = || design.entrant(&design.spec(text, Side::A)?, &mut default());
        match names::without_suggestions(read) {
            Ok(team) if team.size() == 1 => members.push((text.clone(), team)),
            Ok(team) => members.extend(text.split('+').map(String::from).zip(team.members())),
            Err(_) => unknown.push(text.split(':').next().unwrap_or(text)),
        }
    }
    if !unknown.is_empty() {
        let names = Message::join(unknown.iter().take(10), ", ");
        warnings.add(message!("go-team-unknown", count = unknown.len(), names));
    }
    let known = members.len();
    let tuning: &Tuning = design.tuning.typed();
    let fits =
        |one: &Teammate| Contender::new(one, tuning).creature.growth.cp <= tuning.base.cp_cap;
    members.retain(|(_, team)| fits(teammate(team)));
    if let Subject::Roster(filter) = &request.pool {
        filter.keep_to_cups(&mut members, design)?;
    }
    if members.len() < known {
        warnings.add(message!("go-team-left-out", count = known - members.len()));
    }
    if members.is_empty() {
        bail!("go-team-nobody");
    }
    Ok(members)
}

fn dex(alone: &[Contender]) -> u32 {
    alone[0].creature.fighter.species.dex
}

fn joined(roster: &Roster, team: &[usize]) -> String {
    Vec::from_iter(team.iter().map(|&one| roster.entries[one].fighter.as_str())).join("+")
}

impl Field<'_> {
    fn play(&self, teams: Sides<&Vec<Contender>>, run: u64) -> Outcome {
        let run_seed =
            Seed::of_run(self.batch.seed, run).run_seed(teams.map(|team| dex(team).into()));
        Go::play(&Go::pairing(&self.tuning, teams), run_seed, &mut Silence)
    }

    /// The ratings of each of `own`, against those of the pool whose places are `foes`.
    fn ratings(&self, own: Vec<&Vec<Contender>>, foes: &[usize]) -> Result<Vec<Ratings>> {
        self.batch.progress.expect((own.len() * foes.len()) as u64);
        threads::try_map(own.len(), |me| {
            let duel = |&foe: &usize| self.play([own[me], &contenders(&self.pool)[foe]], 0);
            let rating = |outcome| Go::score(&outcome).points[Side::A] as u16;
            let row = foes.iter().map(duel).map(rating).collect();
            self.batch.progress.advance(foes.len() as u64).map(|()| row)
        })
    }

    /// Up to `size` of the pool, of different species.
    fn rival(&self, size: usize, run: u64) -> Vec<usize> {
        const THROWS: usize = 8;
        let run_seed = Seed::of_run(self.batch.seed, run).run_seed([0, 1]);
        let (pool, mut die) = (contenders(&self.pool), run_seed.dice().attack);
        let mut team = Vec::new();
        for roll in (0..THROWS).flat_map(|_| die.throw().rolls()) {
            let one = (roll * pool.len() as f64) as usize;
            let differs = |&other: &usize| dex(&pool[other]) != dex(&pool[one]);
            if team.len() < size && team.iter().all(differs) {
                team.push(one);
            }
        }
        team
    }

    /// Puts first the member with which the team wins most battles, and says how many those are.
    fn choose_lead(&self, team: &mut [usize]) -> Result<u64> {
        let together = |roster: &Roster, team: &[usize]| {
            Vec::from_iter(team.iter().map(|&one| contenders(roster)[one][0].clone()))
        };
        let rivals = Vec::from_iter(
            (0..RIVALS).map(|run| together(&self.pool, &self.rival(team.len(), run))),
        );
        self.batch.progress.expect(RIVALS * team.len() as u64);
        let mut best = (0, Reverse(0));
        for lead in 0..team.len() {
            let mut own = together(&self.owned, team);
            own.rotate_left(lead);
            let winner = |run: usize| self.play([&own, &rivals[run]], run as u64).winner;
            let won = threads::map(rivals.len(), |run| u64::from(winner(run) == Some(Side::A)));
            best = best.max((won.iter().sum(), Reverse(lead)));
            self.batch.progress.advance(RIVALS)?;
        }
        team.rotate_left(best.1.0);
        Ok(best.0)
    }
}

impl Report for BestTeam {
    /// A row for each member, threat and fix.
    fn csv(&self) -> String {
        fn rows(role: &str, items: &[impl Serialize]) -> Vec<Row> {
            let row = |one| chain(row! { "role": role }, report::flatten(one)).collect();
            items.iter().map(row).collect()
        }
        report::csv(chain!(
            rows("member", &self.team),
            rows("threat", &self.threats),
            rows("fix", &self.fixes)
        ))
    }

    fn plot(&self) -> Plot {
        let row = |one: &Pick| (one.entry.label.clone(), one.rating);
        let together = (t!("go-team-together"), self.coverage);
        let rows = self.team.iter().map(row).chain([together]);
        plot_ratings(message!("go-plot-team"), rows)
    }
}

//! The least changes to base stats, or to the costs of armies, that bring a whole roster into a band of win rates.

mod band;
mod climber;
mod columns;
mod ladder;
mod reason;
mod report;
mod search;
mod trial;
mod worth;

use std::collections::HashSet;

use bevy::utils::default;
use itertools::Itertools;

pub use self::{
    band::Band,
    report::{Patch, Patched},
};
use self::{
    climber::Climber,
    ladder::{Ladder, Limits},
    reason::Obstacle,
    search::Search,
};
use super::{
    Batch, Effort, PlayedUnder, Roster, Subject, estimate::Z95, matrix::Matrix, notes::Edits,
};
use crate::{
    data::{Figures, number},
    lab::{outliers::no_base_stats, threads},
    sim::{AnyEntrant, Design, Scoring, Spec, armies::COST},
    text::{At, Result, Warnings, bail, message},
};

pub const DEFAULT_BUDGET: f64 = 0.3;
const MOST_BUDGET: f64 = 1.0;
/// The default duels in each full round of the search, and in each half of the check.
const DEFAULT_DUELS: u64 = 1_400_000;
/// The fights per entrant that give its win rate to half a point. So a small roster needs fewer duels.
const ENOUGH_FIGHTS: u64 = 24_000;
/// About what a change to all of a creature's stats does: 1% more is 9% better odds. The search
/// corrects it for each creature as it goes.
const WORTH_OF_ALL_STATS: f64 = 9.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    pub band: Band,
    /// The share by which each stat may change.
    pub budget: f64,
    /// Whether points may only move between a creature's stats.
    pub keeps_total: bool,
    /// The columns to change in place of base stats. Empty for the default.
    pub vary: Vec<String>,
}

impl Request {
    /// Parses `--band` and `--budget` as they are typed.
    pub fn parse(
        band: &str,
        budget: Option<&str>,
        keeps_total: bool,
        vary: &[String],
        scoring: Scoring,
    ) -> Result<Self> {
        let share = |text| number::within(number::parse(text)?, 0.0..=MOST_BUDGET);
        let budget = budget.map_or(Ok(DEFAULT_BUDGET), share);
        Ok(Self {
            band: Band::parse(band, scoring).at_option("band")?,
            budget: budget.at_option("budget")?,
            keeps_total,
            // A column may also be written as the key that `balance` takes, such as `unit.*.hp`.
            vary: vary
                .iter()
                .map(|text| {
                    text.rsplit(".*.")
                        .next()
                        .unwrap_or(text)
                        .trim()
                        .to_lowercase()
                })
                .unique()
                .collect(),
        })
    }

    /// The columns of a patch for armies.
    fn columns(&self) -> Vec<&str> {
        if self.vary.is_empty() {
            vec![COST]
        } else {
            self.vary.iter().map(String::as_str).collect()
        }
    }

    /// Whether the patch changes columns and not base stats. Fails if the request does not suit that.
    fn changes_columns(&self, roster: &Roster) -> Result<bool> {
        let (design, has_spend) = (&roster.design, roster.design.spend.amount().is_some());
        let lacks_stats =
            design.rules.has_armies && roster.entrants[0].members()[0].base_stats().is_empty();
        if self.vary.is_empty() && !has_spend && !lacks_stats {
            return Ok(false);
        }
        design.check_has_armies().at_option("vary")?;
        if self.keeps_total {
            bail!("patch-no-total");
        } else if !has_spend && self.columns().contains(&COST) {
            bail!("patch-cost-solo");
        }
        Ok(true)
    }
}

/// Searches for a patch, and checks it on another seed. `show` is given each round's patch.
pub fn play(
    design: &Design,
    subject: &Subject,
    request: &Request,
    batch: Batch,
    warnings: &mut Warnings,
    show: &mut dyn FnMut(Patch),
) -> Result<Patch> {
    let roster = &Roster::new(design, subject, warnings)?;
    let changes_columns = request.changes_columns(roster)?;
    let prefixes = if changes_columns {
        Vec::new()
    } else {
        key_prefixes(design, roster)?
    };
    if roster.is_symmetric && !request.band.holds(0.5) {
        let score = design.rules.scoring.key();
        return Err(message!("patch-band-without-half", score).into()).at_option("band");
    }
    let (pairs, foes) = (roster.pairs().len(), (roster.entries.len() - 1) as f64);
    let duels = DEFAULT_DUELS.min(ENOUGH_FIGHTS * pairs as u64 / foes as u64);
    let effort = match changes_columns {
        true => batch.effort_or(
            (columns::FIGHTS_OF_A_UNIT / foes as u64)
                .max(columns::LEAST_RUNS)
                .next_multiple_of(2),
        ),
        false => roster.effort_or_duels(roster.once_if_exact(batch), duels, pairs),
    };
    let runs = match effort {
        Effort::Runs(runs) => runs,
        // Assume that every pairing is even, which needs the most runs.
        Effort::Error(margin) => {
            (((Z95 / margin).powi(2) / 4.0 / foes) as u64 + 1).next_multiple_of(2)
        }
    };
    let fixed = &subject.fixed_to(&roster.design, roster.fighters());
    if changes_columns {
        let patch = columns::play(roster, fixed, request, runs, batch, show)?;
        subject.warn_of_new_spend(&roster.design, design, &patch.settings(), warnings);
        return Ok(patch);
    }
    batch.expect(Effort::Runs(runs), (Search::MATRICES + 2) * pairs);
    let first_duel = batch.progress.read().0;

    let mut search = Search {
        roster,
        climbers: climbers(roster, request, batch)?,
        request,
        batch,
        runs,
    };
    search.run(&mut |search, matrices| show(search.report(&prefixes, matrices)))?;

    // The check plays the very settings that the user gets.
    let check = batch.for_check().with_runs(runs);
    let before = Matrix::play(roster, check)?;
    let settings = search.report(&prefixes, [&before; 2]).settings();
    let patched = roster.design.with(&settings, warnings)?;
    let after = Roster::new(&patched, fixed, &mut default())?;
    let mut patch = search.report(&prefixes, [&before, &Matrix::play(&after, check)?]);
    let entrants = patch.entrants.iter_mut().enumerate();
    for (place, one) in entrants.filter(|(_, one)| !one.met) {
        let climber = &search.climbers[place];
        let obstacle = Obstacle::of(&after, place, one.after, climber, request, check)?;
        one.obstacle = Some(obstacle);
    }
    (patch.checked, patch.duels) = (true, batch.progress.read().0 - first_duel);
    Ok(patch)
}

/// The patch as notes for players. `design` is the one that it was found for.
pub fn notes(patch: &Patch, design: &Design, under: &PlayedUnder) -> Result<String> {
    let patched = design.with(&patch.settings(), &mut default())?;
    let fighters = patch.entrants.iter().map(|one| [&*one.entry.fighter; 2]);
    Ok(patch.notes(&Edits::between([design, &patched], fighters), under))
}

fn stats_of(entrant: &AnyEntrant) -> Vec<u32> {
    Vec::from_iter(entrant.base_stats().into_iter().map(|(_, stat)| stat))
}

/// How the keys of each entrant's stats begin, as `species.abra`. A patch changes species, so each
/// entrant must be one of its own, with the stats that the catalogue gives it.
fn key_prefixes(design: &Design, roster: &Roster) -> Result<Vec<String>> {
    let mut seen = HashSet::new();
    let prefix = |(fighter, entrant): (&String, &AnyEntrant)| {
        let stats = entrant.base_stats();
        if stats.is_empty() && entrant.size() == 1 {
            return Err(no_base_stats(entrant, design).into());
        }
        let spec = fighter.parse::<Spec>()?;
        let figures = design.catalogue.figures(&spec.members[0].name)?;
        let is_catalogues = |own: &&Figures| {
            let has = |&(figure, stat): &(_, u32)| own.values.contains(&(figure, stat.to_string()));
            !stats.is_empty() && stats.iter().all(has)
        };
        match figures.first().filter(is_catalogues) {
            Some(own) if seen.insert(own.prefix.clone()) => Ok(own.prefix.clone()),
            _ => Err(message!("patch-not-a-species", fighter)
                .worded_for(design.rules.name)
                .into()),
        }
    };
    let members = roster.fighters().zip(&roster.entrants);
    members.map(prefix).collect()
}

fn climbers(roster: &Roster, request: &Request, batch: Batch) -> Result<Vec<Climber>> {
    let shares = request
        .keeps_total
        .then(|| worth::shares(roster, batch))
        .transpose()?;
    let climber = |place: usize| {
        let (entrant, base) = (&roster.entrants[place], &stats_of(&roster.entrants[place]));
        let share = |stat: usize| {
            shares
                .as_ref()
                .map_or(1.0 / base.len() as f64, |shares| shares[place][stat])
        };
        Climber::new(Ladder::new(&Limits {
            base,
            worths: &Vec::from_iter((0..base.len()).map(|stat| WORTH_OF_ALL_STATS * share(stat))),
            budget: request.budget,
            keeps_total: request.keeps_total,
            keeps_classes: &|stats| {
                roster.design.groups(&entrant.with_base_stats(stats))
                    == roster.entries[place].groups
            },
        }))
    };
    Ok(threads::map(roster.entries.len(), climber))
}

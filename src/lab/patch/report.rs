//! A patch, as it is reported.

use itertools::{Itertools, izip};
use serde::Serialize;
use serde_json::json;

use super::{Band, climber::Climber, reason::Obstacle, search::Search};
use crate::{
    lab::{
        Entry, Estimate, PlayedUnder, Report,
        matrix::Matrix,
        notes::Edits,
        order::sorted_by,
        report::{self, Plot},
        timeouts,
    },
    sim::{Scoring, Setting},
    text::{self, Message, message, t},
};

#[derive(Clone, Debug, Serialize)]
pub struct Patch {
    pub changes: Vec<Change>,
    /// Every entrant, changed or not, in the roster's order.
    pub entrants: Vec<Patched>,
    /// Whether every entrant is in the band.
    pub met: bool,
    #[serde(rename = "score", skip_serializing_if = "Scoring::is_win_rate")]
    pub scoring: Scoring,
    pub band: Band,
    pub budget: f64,
    /// The mean size of the change to a stat, as a share of it, over all entrants' stats, changed or not.
    pub mean_change: f64,
    /// Whether the final check ran. If not, this is a stopped search's last round, on the search's seed.
    pub checked: bool,
    pub search_seed: u64,
    pub check_seed: u64,
    /// The runs of each pairing in the final check.
    pub runs: u64,
    /// The duels played by the search and the check together.
    pub duels: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Change {
    pub key: String,
    #[serde(skip)]
    pub figure: &'static str,
    pub before: u32,
    pub after: u32,
}

#[derive(Clone, Debug, Serialize)]
pub struct Patched {
    #[serde(flatten)]
    pub entry: Entry,
    /// The entrant's mean win rate before the patch.
    pub before: f64,
    pub after: f64,
    /// The 95% interval of `after`.
    pub ci95: [f64; 2],
    pub met: bool,
    #[serde(flatten)]
    pub obstacle: Option<Obstacle>,
    /// The share of the entrant's fights that run out of time, before or after, whichever is higher.
    #[serde(skip)]
    timeout_rate: f64,
    /// Each of the entrant's stats, changed or not.
    #[serde(skip)]
    stats: Vec<Change>,
}

impl Search<'_> {
    /// The patch that the climbers stand for, given the matrices before and after it. `prefixes` begin
    /// each entrant's keys.
    pub fn report(&self, prefixes: &[String], matrices: [&Matrix; 2]) -> Patch {
        let [before, after] = matrices.map(Matrix::means);
        let [timeouts_before, timeouts_after] = matrices.map(Matrix::timeout_rates);
        let patched = |(place, climber): (usize, &Climber)| {
            let stats = izip!(self.roster.entrants[place].base_stats(), climber.stats());
            let changes = stats.map(|((figure, before), &after)| Change {
                key: format!("{}.{figure}", prefixes[place]),
                figure,
                before,
                after,
            });
            let after = after[place].rate();
            Patched {
                entry: self.roster.entries[place].clone(),
                before: before[place].value(),
                after: after.value,
                ci95: after.ci95,
                met: self.request.band.holds(after.value),
                obstacle: None,
                timeout_rate: timeouts_before[place].max(timeouts_after[place]),
                stats: changes.collect(),
            }
        };
        let entrants = Vec::from_iter(self.climbers.iter().enumerate().map(patched));
        let total_change: f64 = entrants.iter().map(Patched::size_of_change).sum();
        Patch {
            changes: Vec::from_iter(entrants.iter().flat_map(Patched::changes).cloned()),
            met: entrants.iter().all(|one| one.met),
            mean_change: total_change / entrants.len() as f64,
            entrants,
            scoring: self.roster.scoring(),
            band: self.request.band,
            budget: self.request.budget,
            checked: false,
            search_seed: self.batch.seed,
            check_seed: self.batch.for_check().seed,
            runs: self.runs,
            duels: 0,
        }
    }
}

impl Change {
    fn share(&self) -> f64 {
        (f64::from(self.after) - f64::from(self.before)) / f64::from(self.before.max(1))
    }
}

impl Patched {
    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.stats.iter().filter(|stat| stat.before != stat.after)
    }

    /// The mean share by which its stats change, up or down.
    pub fn size_of_change(&self) -> f64 {
        let sizes = self.stats.iter().map(|stat| stat.share().abs());
        sizes.sum::<f64>() / self.stats.len() as f64
    }

    /// The changed stats in one line, such as `hp +4, atk -7`.
    pub fn summary(&self) -> String {
        let word = |stat: &Change| {
            let points = i64::from(stat.after) - i64::from(stat.before);
            format!("{} {points:+}", stat.figure.trim_start_matches("base_"))
        };
        self.changes().map(word).join(", ")
    }
}

impl Patch {
    pub fn settings(&self) -> Vec<Setting> {
        let setting = |one: &Change| Setting::new(&one.key, one.after);
        self.changes.iter().map(setting).collect()
    }

    /// The entrants outside the band and then those inside, each with the most changed first.
    pub fn in_order(&self) -> Vec<&Patched> {
        let by_change = sorted_by(&self.entrants, |one| -one.size_of_change());
        sorted_by(by_change, |one| f64::from(one.met))
    }

    pub fn verdict(&self) -> String {
        let count = |is_counted: &dyn Fn(&Patched) -> bool| {
            self.entrants.iter().filter(|one| is_counted(one)).count()
        };
        t!(
            "patch-verdict",
            inside = count(&|one| one.met),
            count = self.entrants.len(),
            low = self.scoring.figure(self.band.low),
            high = self.scoring.text(self.band.high),
            before = count(&|one| self.band.holds(one.before)),
            changed = count(&|one| one.changes().next().is_some()),
            mean = text::percent(self.mean_change)
        )
    }

    /// A sentence on how the patch's figures were measured.
    pub fn method(&self) -> String {
        match self.checked {
            true => t!(
                "patch-checked",
                runs = self.runs,
                seed = self.check_seed.to_string(),
                duels = text::grouped(self.duels as f64)
            ),
            false => t!("report-unchecked"),
        }
    }

    pub(super) fn notes(&self, edits: &Edits, under: &PlayedUnder) -> String {
        let lines = self.entrants.iter();
        let lines = lines.map(|one| (&one.entry.label, [one.before, one.after].map(Some)));
        let method = if self.checked {
            t!("notes-of-roster", runs = self.runs)
        } else {
            self.method()
        };
        let lines = Vec::from_iter(lines);
        edits.notes(&self.preface(under), self.scoring, &lines, &method)
    }
}

impl Report for Patch {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_rows(&self.entrants, |one| (&one.entry.label, one.timeout_rate))
    }

    fn csv(&self) -> String {
        report::csv(self.entrants.iter().map(|one| {
            let mut row = report::flatten(one);
            for stat in &one.stats {
                row.insert(stat.figure.to_owned(), json!(stat.after));
            }
            row
        }))
    }

    fn plot(&self) -> Plot {
        let all = sorted_by(&self.entrants, |one| -one.before);
        let rows = all.into_iter().map(|one| {
            let before = self.scoring.text(one.before);
            let label = t!("plot-was", name = &one.entry.label, before);
            (label, Estimate::new(one.after, one.ci95))
        });
        let title = message!("plot-patch", score = self.scoring.key());
        Plot::scores(title, self.scoring, rows)
    }
}

//! A patch, as it is reported.

use itertools::{Itertools, izip};
use serde::{Serialize, Serializer};

use super::{Band, Request, climber::Climber, reason::Obstacle, search::Search};
use crate::{
    data::number,
    lab::{
        Batch, Entry, Estimate, PlayedUnder, Report, Roster,
        estimate::Mean,
        matrix::Matrix,
        notes::Edits,
        order::sorted_by,
        report::{self, Plot},
        timeouts,
    },
    sim::{AnyEntrant, Scoring, Setting},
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
    #[serde(serialize_with = "shortest")]
    pub before: f64,
    #[serde(serialize_with = "shortest")]
    pub after: f64,
    #[serde(skip)]
    pub setting: Setting,
}

fn shortest<S: Serializer>(value: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    number::shortest(*value).serialize(serializer)
}

/// How each entrant does, before a patch or after it.
#[derive(Clone)]
pub struct Standings {
    pub rates: Vec<Estimate>,
    pub timeout_rates: Vec<f64>,
}

impl Standings {
    pub fn of(matrix: &Matrix) -> Self {
        Self {
            rates: matrix.means().into_iter().map(Mean::rate).collect(),
            timeout_rates: matrix.timeout_rates(),
        }
    }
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
        let changes = |(prefix, entrant, climber): (&String, &AnyEntrant, &Climber)| {
            let change = |((figure, before), &after): ((_, u32), &u32)| {
                let key = format!("{prefix}.{figure}");
                Change {
                    setting: Setting::new(&key, after),
                    key,
                    figure,
                    before: before.into(),
                    after: after.into(),
                }
            };
            izip!(entrant.base_stats(), climber.stats())
                .map(change)
                .collect()
        };
        let changes = izip!(prefixes, &self.roster.entrants, &self.climbers)
            .map(changes)
            .collect();
        Patch::new(
            self.roster,
            self.request,
            self.batch,
            self.runs,
            changes,
            matrices.map(Standings::of).each_ref(),
        )
    }
}

impl Change {
    fn share(&self) -> f64 {
        (self.after - self.before)
            / if self.before == 0.0 {
                1.0
            } else {
                self.before.abs()
            }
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
            let points = text::local(format!(
                "{:+}",
                text::to_decimals(stat.after - stat.before, 6)
            ));
            format!("{} {points}", stat.figure.trim_start_matches("base_"))
        };
        self.changes().map(word).join(", ")
    }
}

impl Patch {
    /// An unchecked patch. `stats` has each entrant's figures, changed or not.
    pub(super) fn new(
        roster: &Roster,
        request: &Request,
        batch: Batch,
        runs: u64,
        stats: Vec<Vec<Change>>,
        [before, after]: [&Standings; 2],
    ) -> Self {
        let patched = |(place, stats): (usize, Vec<Change>)| Patched {
            entry: roster.entries[place].clone(),
            before: before.rates[place].value,
            after: after.rates[place].value,
            ci95: after.rates[place].ci95,
            met: request.band.holds(after.rates[place].value),
            obstacle: None,
            timeout_rate: before.timeout_rates[place].max(after.timeout_rates[place]),
            stats,
        };
        let entrants = Vec::from_iter(stats.into_iter().enumerate().map(patched));
        let total_change: f64 = entrants.iter().map(Patched::size_of_change).sum();
        Self {
            changes: Vec::from_iter(entrants.iter().flat_map(Patched::changes).cloned()),
            met: entrants.iter().all(|one| one.met),
            mean_change: total_change / entrants.len() as f64,
            entrants,
            scoring: roster.scoring(),
            band: request.band,
            budget: request.budget,
            checked: false,
            search_seed: batch.seed,
            check_seed: batch.for_check().seed,
            runs,
            duels: 0,
        }
    }

    pub fn settings(&self) -> Vec<Setting> {
        self.changes.iter().map(|one| one.setting.clone()).collect()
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
            message!("notes-of-roster", runs = self.runs)
                .worded_for(under.rules)
                .to_string()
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
                row.insert(stat.figure.to_owned(), number::shortest(stat.after));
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

//! A patch, as it is reported.

use serde::Serialize;
use serde_json::json;

use super::{Band, Request, reason::Obstacle};
use crate::{
    lab::{
        Entry, Estimate, PlayedUnder, Report,
        batch::check_seed,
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

impl Change {
    fn share(&self) -> f64 {
        (f64::from(self.after) - f64::from(self.before)) / f64::from(self.before.max(1))
    }
}

impl Patched {
    pub(super) fn new(
        entry: &Entry,
        stats: Vec<Change>,
        [before, after]: [Estimate; 2],
        timeout_rate: f64,
        band: Band,
    ) -> Self {
        Self {
            entry: entry.clone(),
            before: before.value,
            after: after.value,
            ci95: after.ci95,
            met: band.holds(after.value),
            obstacle: None,
            timeout_rate,
            stats,
        }
    }

    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.stats.iter().filter(|stat| stat.before != stat.after)
    }

    /// The mean share by which its stats change, up or down.
    pub fn size_of_change(&self) -> f64 {
        self.stats
            .iter()
            .map(|stat| stat.share().abs())
            .sum::<f64>()
            / self.stats.len() as f64
    }

    /// The changed stats in one line, such as `hp +4, atk -7`.
    pub fn summary(&self) -> String {
        let words = self.changes().map(|stat| {
            format!(
                "{} {:+}",
                stat.figure.trim_start_matches("base_"),
                i64::from(stat.after) - i64::from(stat.before)
            )
        });
        Vec::from_iter(words).join(", ")
    }
}

impl Patch {
    pub(super) fn new(
        entrants: Vec<Patched>,
        request: &Request,
        scoring: Scoring,
        seed: u64,
        runs: u64,
    ) -> Self {
        Self {
            changes: entrants
                .iter()
                .flat_map(Patched::changes)
                .cloned()
                .collect(),
            met: entrants.iter().all(|one| one.met),
            mean_change: entrants.iter().map(Patched::size_of_change).sum::<f64>()
                / entrants.len() as f64,
            entrants,
            scoring,
            band: request.band,
            budget: request.budget,
            checked: false,
            search_seed: seed,
            check_seed: check_seed(seed),
            runs,
            duels: 0,
        }
    }

    pub fn settings(&self) -> Vec<Setting> {
        self.changes
            .iter()
            .map(|one| Setting::new(&one.key, one.after))
            .collect()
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
            row.extend(
                one.stats
                    .iter()
                    .map(|stat| (stat.figure.to_owned(), json!(stat.after))),
            );
            row
        }))
    }

    fn plot(&self) -> Plot {
        let all = sorted_by(&self.entrants, |one| -one.before).into_iter();
        let label = |one: &Patched| {
            t!(
                "plot-was",
                name = &one.entry.label,
                before = self.scoring.text(one.before)
            )
        };
        let rows = all.map(|one| (label(one), Estimate::new(one.after, one.ci95)));
        Plot::scores(
            message!("plot-patch", score = self.scoring.key()),
            self.scoring,
            rows,
        )
    }
}

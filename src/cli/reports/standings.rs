//! Who is how strong: the odds, the matrix, the tier list and the counters.

use super::{Text, cell, interval, points_interval, score_cells, section, table, with_interval};
use crate::{
    data::{Row, number, row},
    lab::{
        Estimate,
        counters::{Advantage, Counters, Matchup},
        matrix::Matrix,
        odds::Odds,
        outliers::{Outlier, Outliers},
        rank::{Breakdown, GroupRank, TierList, pick_rate_text},
    },
    text::{mean_seconds, message, percent, t},
};

impl Text for Odds {
    fn names_rules(&self) -> bool {
        true
    }

    fn text(&self) -> String {
        let (scoring, [a, b]) = (self.scoring, &self.names);
        let (rules, seed) = (self.rules, self.seed.to_string());
        let heading = t!("report-odds", a, b, rules, runs = self.runs, seed);
        let odds = Estimate::new(self.win_rate_a, self.ci95);
        let interval = interval(scoring, odds.ci95);
        let figure = with_interval(scoring.text(odds.value), odds, interval);

        let mut verdict = t!("report-scores", name = a, score = scoring.key(), figure);
        let draws: u64 = self.lengths.iter().map(|bar| bar.draws).sum();
        if draws > 0 && scoring.is_win_rate() {
            verdict = t!("report-draws", verdict, draws, count = self.draws_count);
        }
        let mean = mean_seconds(self.mean_duration_ms);
        let length = t!("report-length", mean, timeouts = percent(self.timeout_rate));
        format!("{heading}\n\n{verdict}\n{length}\n")
    }
}

impl Text for Matrix {
    /// The matrix as a grid. Columns are headed by numbers, to keep a small matrix on one screen.
    fn text(&self) -> String {
        let labels = self.entries.iter().map(|entry| &entry.label);
        let widths = labels.clone().map(|label| label.chars().count());
        let width = widths.max().unwrap_or_default();
        let digits = if self.scoring.is_win_rate() { 4 } else { 5 };
        let columns = 0..self.entries.len();
        let number = |column: usize| format!("{:digits$}", column + 1);
        let numbers = String::from_iter(columns.clone().map(number));
        let (score, seed) = (self.scoring.key(), self.seed.to_string());
        let heading = t!("report-matrix", score, duels = self.duels(), seed);
        let mut text = format!("{heading}\n\n     {:width$} {numbers}\n", "");
        for (row, label) in labels.enumerate() {
            let cells = columns.clone().map(|column| match self.cell(row, column) {
                Some(tally) => format!("{:digits$.0}", self.scoring.scale() * tally.win_rate()),
                None => format!("{:>digits$}", "-"),
            });
            let cells = String::from_iter(cells);
            text += &format!("{:4} {label:width$} {cells}\n", row + 1);
        }
        text
    }
}

/// The cell for a pick rate. It is empty where the rate would round to nothing.
fn nash_cell(weight: Option<f64>, ci95: Option<[f64; 2]>) -> Row {
    row! { "pick rate in best play": pick_rate_text(weight, ci95) }
}

impl Text for TierList {
    fn text(&self) -> String {
        let has_roles = self.0[0].nash_weight.is_none();
        let roles = String::from_iter(has_roles.then(|| t!("report-side-a") + "\n\n"));
        roles
            + &table(self.0.iter().map(|one| {
                let rank = format!("{}{}", one.rank, if one.tied { "=" } else { "" });
                let mut row = row! { "rank": rank, "tier": one.tier, "name": one.entry.label };
                row.extend(score_cells(one.scoring, one.scoring.name(), one.odds));
                row.extend(nash_cell(one.nash_weight, one.nash_ci95));
                row.extend(one.groups.clone());
                row
            }))
    }
}

impl Text for Breakdown {
    fn text(&self) -> String {
        let row = |group: &GroupRank| {
            let one = &group.standing;
            let mut row = Row::from_iter([cell(one.family, one.name.to_owned())]);
            row.extend(row! { "members": one.members });
            row.extend(score_cells(group.scoring, "against the rest", one.odds));
            row.extend(nash_cell(group.nash_weight, group.nash_ci95));
            row
        };
        let families = self
            .0
            .chunk_by(|a, b| a.standing.family == b.standing.family);
        Vec::from_iter(families.map(|family| table(family.iter().map(row)))).join("\n")
    }
}

impl Text for Counters {
    fn text(&self) -> String {
        let (name, scoring) = (&self.subject.label, self.scoring);
        let row = |one: &&Matchup| {
            let mut row = row! { "opponent": one.entry.label };
            row.extend(score_cells(scoring, scoring.name(), one.odds));
            row.extend(row! { "length": mean_seconds(one.mean_duration_ms) });
            row
        };
        let sections = [
            (message!("report-loses-to", name), Advantage::Loses),
            (message!("report-beats", name), Advantage::Wins),
            (message!("report-too-close"), Advantage::Even),
        ];
        let sections =
            sections.map(|(title, verdict)| section(title, &self.with_advantage(verdict), row));
        let count = self.matchups.len();
        let heading = t!("report-counters", name, count, score = scoring.key());
        format!("{heading}\n{}", sections.concat())
    }
}

impl Text for Outliers {
    fn text(&self) -> String {
        let scoring = self.scoring;
        let row = |one: &&Outlier| {
            let mut row = row! { "name": one.entry.label };
            if let (Some(column), Some(peers)) = (&self.column, &one.peers) {
                row.extend([cell(column, peers.clone())]);
            }
            row.extend(match one.cost {
                Some(cost) => row! { "cost": number::shortest(cost) },
                None => row! { "stat total": one.stat_total },
            });
            row.extend([cell(scoring.name(), scoring.text(one.win_rate))]);
            row.extend(row! { "expected": scoring.text(one.expected), "surplus": scoring.points(one.surplus) });
            if !one.estimate().is_exact() {
                row.extend(row! { "95% interval": points_interval(scoring, one.ci95) });
            }
            row.extend(row! { "": one.outlier.then(|| t!("report-outlier")) });
            row
        };
        let real = || self.rows.iter().filter(|one| one.estimate().excludes(0.0));
        let strong = Vec::from_iter(real().filter(|one| one.surplus > 0.0));
        let weak = Vec::from_iter(real().rev().filter(|one| one.surplus < 0.0));
        let (count, score) = (self.rows.len(), scoring.key());
        let heading = match &self.column {
            _ if self.is_by_cost() => t!("report-outliers-by-cost", count),
            Some(column) => t!("report-outliers-among-peers", count, score, column),
            None => t!("report-outliers", count, score),
        };
        let strong = section(message!("report-too-strong"), &strong, row);
        let weak = section(message!("report-too-weak"), &weak, row);
        format!("{heading}\n{strong}{weak}")
    }
}

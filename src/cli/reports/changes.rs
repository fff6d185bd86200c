//! What a change does: a comparison, a sweep and the search for balance.

use super::{Text, cell, interval, points_interval, score_cells, section, table, with_interval};
use crate::{
    data::{Row, row},
    lab::{
        balance::Balance,
        compare::{Comparison, MeasureShift, Mover, OneSided, PairingComparison, RosterComparison},
        patch::{Patch, Patched},
        report::Grids,
        sweep::Sweep,
    },
    text::{self, mean_seconds, message, percent, t},
};

impl Text for Comparison {
    fn text(&self) -> String {
        match self {
            Self::Pairing(pairing) => pairing.text(),
            Self::Roster(roster) => roster.text(),
        }
    }
}

impl Text for PairingComparison {
    fn text(&self) -> String {
        let (scoring, shift, [a, b]) = (self.scoring, &self.shift, &self.names);
        let seed = self.seed.to_string();
        let heading = t!("report-compare-pairing", a, b, runs = self.runs, seed);
        let points = t!("report-points", points = scoring.points(shift.difference));
        let interval = points_interval(scoring, shift.ci95);
        let change = t!(
            "report-shift",
            name = a,
            score = scoring.key(),
            figure = scoring.text(shift.before),
            after = scoring.text(shift.after),
            points = with_interval(points, shift.estimate(), interval)
        );
        let verdict = self.verdict();
        let lengths = self.duration_ms.lengths(self.timeout_rate);
        let measures = measures(&self.measures);
        format!("{heading}\n\n{change}\n{verdict}\n{lengths}\n{measures}")
    }
}

impl Text for RosterComparison {
    fn text(&self) -> String {
        let scoring = self.scoring;
        let row = |Mover { label, shift, .. }: &&Mover| {
            let interval = if shift.estimate().is_exact() {
                t!("report-exact")
            } else {
                points_interval(scoring, shift.ci95)
            };
            row! {
                "name": label,
                "before": scoring.text(shift.before),
                "after": scoring.text(shift.after),
                "points": scoring.points(shift.difference),
                "95% interval": interval,
                "verdict": if shift.significant { t!("report-real") } else { t!("report-noise") },
            }
        };
        let (count, [winners, losers]) = (self.entrants.len(), self.winners_and_losers());
        let seed = self.seed.to_string();
        let heading = t!("report-compare-roster", count, runs = self.runs, seed);
        let verdict = self.verdict();
        let lengths = self.duration_ms.lengths(self.timeout_rate);
        let winners = section(message!("report-winners"), &winners, row);
        let losers = section(message!("report-losers"), &losers, row);
        let title = t!("report-groups");
        let groups = table(self.groups.iter().map(|group| row(&group)));
        let row = |one: &OneSided| {
            let mut row = row! { "name": one.entry.label };
            row.extend(score_cells(scoring, scoring.name(), one.odds));
            row
        };
        let one_sided = |title, all: &[OneSided]| match all {
            [] => String::new(),
            all => section(title, all, row),
        };
        let added = one_sided(message!("report-added"), &self.added);
        let removed = one_sided(message!("report-removed"), &self.removed);
        let measures = measures(&self.measures);
        let rough = self.caveat().map_or(String::new(), |caveat| caveat + "\n");
        format!(
            "{heading}\n{rough}\n{verdict}\n{lengths}\n{measures}{added}{removed}{winners}{losers}\n{title}\n{groups}"
        )
    }
}

/// The table of what `--measure` asked for. Empty if it asked for nothing.
fn measures(shifts: &[MeasureShift]) -> String {
    let rows = shifts.iter().map(|one| {
        let [before, after, change] = one.figures();
        let verdict = if one.shift.significant { t!("report-real") } else { t!("report-noise") };
        row! { "measure": one.label.to_string(), "before": before, "after": after, "change": change, "verdict": verdict }
    });
    if shifts.is_empty() {
        String::new()
    } else {
        format!("\n{}", table(rows))
    }
}

impl Text for Sweep {
    fn text(&self) -> String {
        let (scoring, seed) = (self.scoring, self.seed.to_string());
        if let Some(grids) = self.grids() {
            let ([across, down], runs) = (&grids.keys, self.points[0].runs);
            let heading = t!("report-sweep-grid", across, down, runs, seed);
            return format!("{heading}\n{}", grid_tables(&grids));
        }
        let rows = self.points.iter().map(|point| {
            let mut row = Row::from_iter([cell(&self.key, text::local(point.value))]);
            for (name, rate) in &point.win_rates {
                let (score, interval) = (scoring.text(rate.value), interval(scoring, rate.ci95));
                row.extend([cell(name, format!("{score} ({interval})"))]);
            }
            for (probe, found) in self.probes.iter().zip(&point.measured) {
                row.extend([cell(probe.key(), probe.quantity.with_margin(*found))]);
            }
            row.extend(row! { "length": mean_seconds(point.mean_duration_ms) });
            row.extend(row! { "timeouts": percent(point.timeout_rate) });
            row
        });
        let heading = match &self.names {
            Some([a, b]) => t!("report-sweep-pairing", a, b, score = scoring.key(), seed),
            None => t!("report-sweep-roster", score = scoring.key(), seed),
        };
        let verdict = self
            .verdict()
            .map_or(String::new(), |verdict| verdict + "\n");
        format!("{verdict}{heading}\n\n{}", table(rows))
    }
}

fn grid_tables(grids: &Grids) -> String {
    let [across, down] = &grids.values;
    String::from_iter(grids.panels.iter().map(|(title, cells)| {
        let rows = down.iter().enumerate().map(|(place, value)| {
            let mut row = Row::from_iter([cell(&grids.keys[1], text::local(value))]);
            let cells = across.iter().zip(cells[place..].iter().step_by(down.len()));
            row.extend(cells.map(|(value, (figure, _))| cell(text::local(value), figure.clone())));
            row
        });
        format!("\n{title}\n{}", table(rows))
    }))
}

impl Text for Balance {
    fn text(&self) -> String {
        let changes = table(self.changes.iter().map(|change| {
            let (before, after) = (text::local(change.before), change.outcome());
            row! { "key": change.key, "before": before, "after": after }
        }));
        let aims = table(self.aims.iter().map(|aim| {
            let [target, before, after] = aim.figures();
            let verdict = if aim.met {
                t!("report-met")
            } else {
                t!("report-missed")
            };
            let mut row = row! { "aim": aim.label.to_string(), "target": target };
            row.extend(row! { "before": before, "after": after, "verdict": verdict });
            row
        }));
        let seed = self.search_seed.to_string();
        let search = t!("report-search", trials = self.trials, seed);
        let seed = self.check_seed.to_string();
        let check = if self.checked {
            t!("report-check", runs = self.runs, seed)
        } else {
            t!("report-unchecked")
        };
        let verdict = itertools::chain(
            [self.verdict()],
            self.jump.as_ref().map(ToString::to_string),
        )
        .collect::<Vec<_>>()
        .join("\n");
        format!("{search}\n\n{changes}\n{check}\n\n{aims}\n{verdict}\n")
    }
}

impl Text for Patch {
    fn text(&self) -> String {
        let row = |one: &&Patched| {
            let [before, after] = [one.before, one.after].map(|rate| self.scoring.text(rate));
            let mut row = row! { "name": one.entry.label, "before": before, "after": after, "stats": one.summary() };
            if let Some(obstacle) = &one.obstacle {
                row.extend(row! { "why": obstacle.sentence() });
            }
            row
        };
        let (outside, mut changed): (Vec<_>, Vec<_>) =
            self.in_order().into_iter().partition(|one| !one.met);
        changed.retain(|one| one.size_of_change() > 0.0);
        // Everyone who is left outside is named.
        let title = t!("report-outside");
        let outside = match outside.len() {
            0 => String::new(),
            count => format!("\n{title}: {count}\n{}", table(outside.iter().map(row))),
        };
        let changed = section(message!("report-patched"), &changed, row);
        format!("{}\n{}\n{outside}{changed}", self.verdict(), self.method())
    }
}

//! What a change does: a comparison, a sweep and the search for balance.

use serde_json::json;

use super::{Text, interval, points_interval, score_cells, section, table, with_interval};
use crate::{
    data::{Row, row},
    lab::{
        Estimate,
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
        let change = t!(
            "report-shift",
            name = a,
            score = scoring.key(),
            figure = scoring.text(shift.before),
            after = scoring.text(shift.after),
            points = with_interval(
                points,
                shift.estimate(),
                points_interval(scoring, shift.ci95)
            )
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
        let one_sided = [
            (message!("report-added"), &self.added),
            (message!("report-removed"), &self.removed),
        ];
        let one_sided = one_sided.into_iter().filter(|(_, all)| !all.is_empty());
        let one_sided = String::from_iter(one_sided.map(|(title, all)| section(title, all, row)));
        let measures = measures(&self.measures);
        let rough = self.caveat().map_or(String::new(), |caveat| caveat + "\n");
        format!(
            "{heading}\n{rough}\n{verdict}\n{lengths}\n{measures}{one_sided}{winners}{losers}\n{title}\n{groups}"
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
        if let Some(grids) = self.grids() {
            let [across, down] = &grids.keys;
            let heading = t!(
                "report-sweep-grid",
                across,
                down,
                runs = self.points[0].runs,
                seed = self.seed.to_string()
            );
            return format!("{heading}\n{}", grid_tables(&grids));
        }
        let scoring = self.scoring;
        let cell = |rate: &Estimate| {
            let interval = interval(scoring, rate.ci95);
            json!(format!("{} ({interval})", scoring.text(rate.value)))
        };
        let rows = self.points.iter().map(|point| {
            let mut row = Row::from_iter([(self.key.clone(), json!(text::local(point.value)))]);
            let rates = point.win_rates.iter();
            row.extend(rates.map(|(name, rate)| (name.clone(), cell(rate))));
            let measured = self.probes.iter().zip(&point.measured);
            row.extend(
                measured
                    .map(|(probe, found)| (probe.key(), json!(probe.quantity.with_margin(*found)))),
            );
            row.extend(row! { "length": mean_seconds(point.mean_duration_ms) });
            row.extend(row! { "timeouts": percent(point.timeout_rate) });
            row
        });
        let (score, seed) = (scoring.key(), self.seed.to_string());
        let heading = match &self.names {
            Some([a, b]) => t!("report-sweep-pairing", a, b, score, seed),
            None => t!("report-sweep-roster", score, seed),
        };
        format!("{heading}\n\n{}", table(rows))
    }
}

fn grid_tables(
    Grids {
        keys,
        values: [across, down],
        panels,
    }: &Grids,
) -> String {
    String::from_iter(panels.iter().map(|(title, cells)| {
        let rows = down.iter().enumerate().map(|(place, value)| {
            let mut row = Row::from_iter([(keys[1].clone(), json!(text::local(value)))]);
            let cells = across.iter().zip(cells[place..].iter().step_by(down.len()));
            row.extend(cells.map(|(value, (figure, _))| (text::local(value), json!(figure))));
            row
        });
        format!("\n{title}\n{}", table(rows))
    }))
}

impl Text for Balance {
    fn text(&self) -> String {
        let changes = table(self.changes.iter().map(|change| {

            row! { "key": change.key, "before": text::local(change.before), "after": change.outcome() }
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
        let verdict = if self.met {
            t!("report-all-met")
        } else {
            t!("report-not-all-met")
        };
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
        let outside = match outside.len() {
            0 => String::new(),
            count => format!(
                "\n{}: {count}\n{}",
                t!("report-outside"),
                table(outside.iter().map(row))
            ),
        };
        let changed = section(message!("report-patched"), &changed, row);
        format!("{}\n{}\n{outside}{changed}", self.verdict(), self.method())
    }
}

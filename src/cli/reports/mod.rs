//! The lab's reports, for a person at a terminal.

use serde_json::json;

use super::output::percent;
use crate::{
    data::{Row, aligned, row},
    lab::{
        Estimate,
        audit::Audit,
        balance::Balance,
        compare::{Comparison, Mover, PairingComparison, RosterComparison, Shift},
        counters::{Counters, Matchup, Verdict},
        matrix::Matrix,
        odds::Odds,
        rank::{Breakdown, Ranking},
        sweep::Sweep,
    },
    sim::Scoring,
};

/// A longer list is cut short; JSON and CSV have it whole.
const LISTED: usize = 15;

pub trait Text {
    fn text(&self) -> String;
}

fn score(scoring: Scoring, share: f64) -> String {
    scoring.figure(share) + if scoring.is_win_rate() { "%" } else { "" }
}

pub fn interval(scoring: Scoring, [low, high]: [f64; 2]) -> String {
    if low == high {
        "exact".to_owned()
    } else {
        format!("{} to {}", scoring.figure(low), score(scoring, high))
    }
}

/// A score's cell under `heading`, and its interval's unless it is exact.
fn score_cells(scoring: Scoring, heading: &str, value: f64, ci95: [f64; 2]) -> Row {
    let cell = if scoring.is_win_rate() {
        json!(percent(value))
    } else {
        json!((scoring.scale() * value).round() as u32)
    };
    let mut row = Row::from_iter([(heading.to_owned(), cell)]);
    if ci95[0] != ci95[1] {
        row.extend(row! { "95% interval": interval(scoring, ci95) });
    }
    row
}

/// What follows a figure in a sentence.
fn in_brackets(ci95: [f64; 2], written: String) -> String {
    if ci95[0] == ci95[1] {
        " (exact: no dice are thrown)".to_owned()
    } else {
        format!(" (95% interval {written})")
    }
}

fn verb(scoring: Scoring) -> &'static str {
    if scoring.is_win_rate() {
        "wins"
    } else {
        "is rated"
    }
}

fn seconds(ms: f64) -> String {
    format!("{:.1} s", ms / 1000.0)
}

fn runs(count: u64) -> String {
    if count == 1 {
        "1 run".to_owned()
    } else {
        format!("{count} runs")
    }
}

fn more(count: usize) -> String {
    match count.saturating_sub(LISTED) {
        0 => String::new(),
        rest => format!("and {rest} more\n"),
    }
}

/// A heading with its count, and the first rows.
fn section<T>(title: &str, items: &[T], row: impl Fn(&T) -> Row) -> String {
    let rows: Vec<Row> = items.iter().take(LISTED).map(row).collect();
    let table = if rows.is_empty() {
        String::new()
    } else {
        aligned(&rows)
    };
    format!("\n{title}: {}\n{table}{}", items.len(), more(items.len()))
}

impl Text for Odds {
    fn text(&self) -> String {
        let Self {
            names: [a, b],
            rules,
            seed,
            ..
        } = self;
        let runs = runs(self.runs);
        let draws = match self.lengths.iter().map(|bar| bar.draws).sum::<u64>() {
            0 => String::new(),
            _ if !self.scoring.is_win_rate() => String::new(),
            draws if self.draws_count => format!(", with {draws} drawn and counted as halves"),
            draws => format!(", with {draws} that nobody won"),
        };
        format!(
            "{a} against {b}: {rules}, {runs}, seed {seed}\n\n\
             {a}{} {} {}{}{draws}\n\
             A fight lasts {} on average, and {} time out\n",
            if a == b { " A" } else { "" },
            verb(self.scoring),
            score(self.scoring, self.win_rate_a),
            in_brackets(self.ci95, interval(self.scoring, self.ci95)),
            seconds(self.mean_duration_ms),
            percent(self.timeout_rate),
        )
    }
}

impl Text for Matrix {
    /// Columns go by number, to keep a small matrix on one screen.
    fn text(&self) -> String {
        let width = self
            .entries
            .iter()
            .map(|entry| entry.label.chars().count())
            .max()
            .unwrap_or_default();
        let digits = if self.scoring.is_win_rate() { 4 } else { 5 };
        let numbers: String = (1..=self.entries.len())
            .map(|column| format!("{column:digits$}"))
            .collect();
        let mut text = format!(
            "Each row's {} against each column: {} duels, seed {}\n\n",
            if self.scoring.is_win_rate() {
                "win rate in %"
            } else {
                "rating"
            },
            self.duels(),
            self.seed
        );
        text += &format!("     {:width$} {numbers}\n", "");
        for (row, entry) in self.entries.iter().enumerate() {
            let cell = |column| {
                self.cell(row, column)
                    .map_or(format!("{:>digits$}", "-"), |tally| {
                        format!("{:digits$.0}", self.scoring.scale() * tally.win_rate())
                    })
            };
            text += &format!(
                "{:4} {:width$} {}\n",
                row + 1,
                entry.label,
                (0..self.entries.len()).map(cell).collect::<String>()
            );
        }
        text
    }
}

fn weight(weight: Option<f64>) -> Option<String> {
    weight.filter(|&weight| weight >= 0.0005).map(percent)
}

impl Text for Ranking {
    fn text(&self) -> String {
        let rows = self.0.iter().map(|one| {
            let mut row = row! {
            "rank": format!("{}{}", one.rank, if one.tied { "=" } else { "" }),
            "tier": one.tier,
            "name": one.entry.label };
            row.extend(score_cells(
                one.scoring,
                one.scoring.name(),
                one.win_rate,
                one.ci95,
            ));
            row.extend(row! { "Nash weight": weight(one.nash_weight) });
            row.extend(one.groups.clone());
            row
        });
        aligned(&rows.collect::<Vec<_>>())
    }
}

impl Text for Breakdown {
    fn text(&self) -> String {
        let families = self
            .0
            .chunk_by(|a, b| a.standing.family == b.standing.family)
            .map(|family| {
                let rows = family.iter().map(|group| {
                    let one = &group.standing;
                    let mut row = Row::from_iter([(one.family.to_owned(), json!(one.name))]);
                    row.extend(row! { "members": one.members });
                    row.extend(score_cells(
                        group.scoring,
                        "against the rest",
                        one.win_rate,
                        one.ci95,
                    ));
                    row.extend(row! { "Nash weight": weight(group.nash_weight) });
                    row
                });
                aligned(&rows.collect::<Vec<_>>())
            });
        families.collect::<Vec<_>>().join("\n")
    }
}

impl Text for Counters {
    fn text(&self) -> String {
        let name = &self.subject.label;
        let row = |one: &&Matchup| {
            let mut row = row! { "opponent": one.entry.label };
            row.extend(score_cells(
                self.scoring,
                self.scoring.name(),
                one.win_rate,
                one.ci95,
            ));
            row.extend(row! { "length": seconds(one.mean_duration_ms) });
            row
        };
        format!(
            "{name} against {} others. The {}s are its own.\n",
            self.matchups.len(),
            self.scoring.name()
        ) + &section(
            &format!("{name} loses to"),
            &self.with_verdict(Verdict::Loses),
            row,
        ) + &section(
            &format!("{name} beats"),
            &self.with_verdict(Verdict::Wins),
            row,
        ) + &section("Too close to call", &self.with_verdict(Verdict::Even), row)
    }
}

fn lengths(duration: &Shift, [before, after]: [f64; 2]) -> String {
    format!(
        "Mean length: {} before, {} after{}. Timeouts: {} before, {} after.\n",
        seconds(duration.before),
        seconds(duration.after),
        if duration.significant { "" } else { " (noise)" },
        percent(before),
        percent(after),
    )
}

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
        let Self {
            names: [a, b],
            seed,
            shift,
            ..
        } = self;
        let (runs, scoring) = (runs(self.runs), self.scoring);
        let verdict = match shift.significant {
            true => format!(
                "The change is real, and helps {}.",
                if shift.difference > 0.0 { a } else { b }
            ),
            false if shift.estimate().is_exact() => "The change makes no difference.".to_owned(),
            false => "The difference is noise: these runs cannot tell it from none.".to_owned(),
        };
        format!(
            "{a} against {b}: {runs} on shared dice, seed {seed}\n\n\
             {a} {} {} before and {} after: {} points{}.\n{verdict}\n{}",
            verb(scoring),
            score(scoring, shift.before),
            score(scoring, shift.after),
            scoring.points(shift.difference),
            in_brackets(
                shift.ci95,
                shift.ci95.map(|end| scoring.points(end)).join(" to ")
            ),
            lengths(&self.duration_ms, self.timeout_rate),
        )
    }
}

impl Text for RosterComparison {
    fn text(&self) -> String {
        let row = |Mover { label, shift, .. }: &&Mover| {
            row! {
                "name": label,
                "before": score(self.scoring, shift.before),
                "after": score(self.scoring, shift.after),
                "points": self.scoring.points(shift.difference),
                "95% interval": if shift.estimate().is_exact() { "exact".to_owned() } else { shift.ci95.map(|end| self.scoring.points(end)).join(" to ") },
                "verdict": if shift.significant { "real" } else { "noise" },
            }
        };
        let (count, [winners, losers]) = (self.entrants.len(), self.winners_and_losers());
        let verdict = match winners.len() + losers.len() {
            0 => format!("Every entrant's difference is noise, allowing for {count} tests.\n"),
            real => format!(
                "{real} of {count} entrants really gain or lose, allowing for {count} tests.\n"
            ),
        };
        let groups: Vec<Row> = self.groups.iter().map(|group| row(&group)).collect();
        format!(
            "{count} entrants, {} of each pairing on shared dice, seed {}\n\n{verdict}",
            runs(self.runs),
            self.seed
        ) + &lengths(&self.duration_ms, self.timeout_rate)
            + &section("Winners", &winners, row)
            + &section("Losers", &losers, row)
            + "\nGroups, against the rest\n"
            + &aligned(&groups)
    }
}

impl Text for Sweep {
    fn text(&self) -> String {
        let rows = self.points.iter().map(|point| {
            let mut row = Row::from_iter([(self.key.clone(), json!(point.value.to_string()))]);
            let rate = |rate: &Estimate| json!(format!("{} ({})", score(self.scoring, rate.value), interval(self.scoring, rate.ci95)));
            row.extend(point.win_rates.iter().map(|(name, one)| (name.clone(), rate(one))));
            row.extend(row! { "length": seconds(point.mean_duration_ms), "timeouts": percent(point.timeout_rate) });
            row
        });
        let whose = self.names.as_ref().map_or(
            format!("Each group's {} against the rest", self.scoring.name()),
            |[a, b]| format!("{a}'s {} against {b}", self.scoring.name()),
        );
        format!(
            "{whose}, with its 95% interval: seed {}\n\n{}",
            self.seed,
            aligned(&rows.collect::<Vec<_>>())
        )
    }
}

impl Text for Balance {
    fn text(&self) -> String {
        let changes = self.changes.iter().map(|change| {
            let after = if change.after == change.before {
                "unchanged".to_owned()
            } else {
                change.after.to_string()
            };
            row! { "key": change.key, "before": change.before.to_string(), "after": after }
        });
        let aims = self.aims.iter().map(|aim| {
            let shown = |value| {
                if aim.is_length {
                    seconds(value)
                } else {
                    score(self.scoring, value)
                }
            };
            let measured =
                |one: Estimate| format!("{} ± {}", shown(one.value), shown(one.margin()));
            row! {
                "aim": aim.name,
                "target": shown(aim.target),
                "before": measured(aim.before),
                "after": measured(aim.after),
                "verdict": if aim.met { "met" } else { "missed" },
            }
        });
        format!(
            "The best of {} trials on seed {}\n\n{}\nChecked on seed {}, which the search never saw, with {} of each pairing\n\n{}\n{}\n",
            self.trials,
            self.search_seed,
            aligned(&changes.collect::<Vec<_>>()),
            self.check_seed,
            runs(self.runs),
            aligned(&aims.collect::<Vec<_>>()),
            if self.met {
                "Every aim is met, within 2 points."
            } else {
                "The search found no values of these keys that meet every aim within 2 points."
            },
        )
    }
}

impl Text for Audit {
    fn text(&self) -> String {
        let list = |title: &str, names: &[String]| {
            let listed = names
                .iter()
                .take(LISTED)
                .map(String::as_str)
                .collect::<Vec<_>>()
                .join(", ");
            let listed = [listed, more(names.len()).trim().to_owned()].join(" ");
            format!(
                "\n{title}: {}\n{}{}",
                names.len(),
                listed.trim(),
                if names.is_empty() { "" } else { "\n" }
            )
        };
        let oddities = self.oddities.iter().map(|oddity| {
            let title = match oddity.kind {
                "shared_names" => "Names that several entries share",
                "no_moves" => "Creatures of the catalogue with no move that has power",
                "varying_moves" => "Moves whose figures vary between species",
                "status_with_power" => "Status moves with power, which fight as physical",
                "vacant_spots" => "Places on the map with no creature",
                "unpriced_loot" => "Items that can drop and have no price",
                "filled_ids" => "Creatures with no id, numbered in order after the highest",
                "filled_cooldowns" => "Moves with no cooldown, given one by their power",
                "filled_categories" => {
                    "Moves with no category, given that of their type in Generation 1"
                }
                "undefined_moves" => "Moves that are named but have no figures, and are left out",

                "no_energy" => "Species whose fast moves give no energy",
                other => other,
            };
            list(title, &oddity.names)
        });
        let runs = runs(self.runs);
        let stalemates = self.timeouts.iter().filter(|slow| slow.stalemate).count();
        let Self {
            entrants,
            moves,
            pairings,
            seed,
            ..
        } = self;
        format!(
            "A catalogue with {moves} moves. {entrants} entrants audited over {pairings} pairings, {runs} each, seed {seed}.\n"
        ) + &oddities.collect::<String>()
            + &list(
                "Moves that no entrant knows (such as TMs, or those not equipped)",
                &self.unknown_moves,
            )
            + &list("Moves that are known and never picked", &self.never_picked)
            + &list(
                "Entrants that hurt nobody",
                &Vec::from_iter(self.harmless.iter().map(|one| one.name.clone())),
            )
            + &format!("\nPairings in which neither hurts the other: {stalemates}\n")
            + &section(
                "Pairings that mostly time out, those included",
                &self.timeouts,
                |slow| {
                    row! { "pairing": slow.names.join(" and "), "timeouts": percent(slow.timeout_rate) }
                },
            )
    }
}

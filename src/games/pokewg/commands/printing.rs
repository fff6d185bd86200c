//! The reports of `spots` and `team`, for a person at a terminal.

use serde_json::json;

use crate::{
    cli::reports::{Text, interval, points_interval, table},
    data::row,
    games::pokewg::tools::{
        spots::{Caveat, Column, Spots},
        team::BestTeam,
    },
    lab::Estimate,
    sim::Scoring,
    text::{Message, message, t, to_decimals},
};

/// The pace that the figures rest on, and whatever else their reader should know, a line each.
pub fn spot_notes(spots: &Spots) -> Message {
    let pace = &spots.tuning;
    // As they are typed after --set, so with a point in any language.
    let pace = message!(
        "report-spots-pace",
        turn = pace.real_turn_ms.0,
        between = pace.between_fights_ms.0,
        heal = pace.heal_between.to_string(),
        faint = pace.faint_cost_ms.0,
        hp = pace.wild_hp_boost.to_string(),
        damage = pace.wild_damage_boost.to_string()
    );
    let caveats = spots.caveats.iter().map(Caveat::message);
    Message::join(std::iter::once(pace).chain(caveats), "\n")
}

impl Text for Spots {
    fn text(&self) -> String {
        let columns = [
            (Column::Level, "level"),
            (Column::Turns, "turns/kill"),
            (Column::Kills, "kills/h"),
            (Column::Experience, "experience/h"),
            (Column::Gold, "gold/h"),
            (Column::Faints, "faints/h"),
        ];
        let columns = Vec::from_iter(columns.into_iter().filter(|(column, _)| self.has(*column)));
        let has_regions = self.has(Column::Region);
        let rows = self.rates.iter().map(|rate| {
            let mut row = row! { "spot": rate.name };
            row.extend(has_regions.then(|| ("region".to_owned(), json!(rate.region))));
            row.extend(columns.iter().map(|&(column, title)| {
                let cell = rate.figure(column).map(|figure| match column {
                    Column::Turns | Column::Faints => json!(to_decimals(figure, 1)),
                    _ => json!(figure.round() as u64),
                });
                (title.to_owned(), json!(cell))
            }));
            row
        });
        let table = if self.rates.is_empty() {
            t!("report-spots-none") + "\n"
        } else {
            table(rows)
        };
        let heading = t!("report-spots", name = &self.hunter, level = self.level);
        let notes = spot_notes(self).for_command_line();
        format!("{heading}\n{notes}\n\n{table}")
    }
}

impl Text for BestTeam {
    fn text(&self) -> String {
        let scoring = Scoring::WinRate;
        let rate = |rate: Estimate| {
            let (figure, interval) = (scoring.text(rate.value), interval(scoring, rate.ci95));
            message!("report-with-interval", figure, interval)
        };
        let team = table(self.best.team.iter().zip(1..).map(|(pick, place)| {
            row! {
                "place": place, "name": pick.name,
                "stat total": pick.stat_total, "fighter": pick.fighter,
            }
        }));
        let rivals = self.against.clone().unwrap_or(t!("report-team-spread"));
        let seed = self.search_seed.to_string();
        let search = t!("report-team-search", trials = self.trials, seed, rivals);
        let check = t!(
            "report-team-check",
            runs = self.runs,
            seed = self.check_seed.to_string(),
            best = rate(self.best.odds),
            names = Message::join(self.by_stats.team.iter().map(|pick| &pick.name), ", "),
            by_stats = rate(self.by_stats.odds),
            points = scoring.points(self.gain.value),
            interval = points_interval(scoring, self.gain.ci95),
            direct = rate(self.head_to_head)
        );
        format!("{search}\n\n{team}\n{check}\n\n{}\n", self.best.fighter)
    }
}

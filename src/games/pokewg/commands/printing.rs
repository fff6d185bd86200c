//! The reports of `spots` and `team`, for a person at a terminal.

use serde_json::json;

use crate::{
    cli::{
        output::percent,
        reports::{Text, interval},
    },
    data::{Row, aligned, row},
    games::pokewg::tools::{
        spots::{Caveat, Column, Spots},
        team::BestTeam,
    },
    lab::Estimate,
    sim::Scoring,
    text::to_decimals,
};

/// The pace that the figures rest on, and whatever else their reader should know.
pub fn spot_notes(spots: &Spots) -> String {
    let pace = &spots.tuning;
    let caveats = spots.caveats.iter().map(|caveat| match caveat {
        Caveat::NoLevels => "The catalogue has no hunt levels, so each species is at the ally's level.".to_owned(),
        Caveat::OffTheMap(count) => format!("{count} spots have no region: the file gives them a hunt level, but no place on its map. --region leaves them out."),
        Caveat::RewardsFrom(file) => format!("Experience and gold are from {file}, by species id."),
        Caveat::RewardsOfOtherLevel(count) => format!("At {count} spots the wild has another level than in that file, so its rewards may differ."),
        Caveat::NoExperience => "There is no experience column, as the catalogue gives none; see --rewards.".to_owned(),
        Caveat::NoGold => "There is no gold column, as the catalogue has no loot with prices; see --rewards.".to_owned(),
        Caveat::SomeUnrewarded(count) => format!("{count} spots have an empty cell, as their experience, their loot or an item's price is not given."),
    } + "\n");
    format!(
        "The pace is ours, not the game's: real_turn_ms={} between_fights_ms={} heal_between={} faint_cost_ms={}\n\
         Wilds have wild_hp_boost={} wild_damage_boost={}\n{}",
        pace.real_turn_ms.0,
        pace.between_fights_ms.0,
        pace.heal_between,
        pace.faint_cost_ms.0,
        pace.wild_hp_boost,
        pace.wild_damage_boost,
        caveats.collect::<String>()
    )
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
        let (columns, has_regions) = (
            Vec::from_iter(columns.into_iter().filter(|(column, _)| self.has(*column))),
            self.has(Column::Region),
        );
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
        let rows: Vec<Row> = rows.collect();
        let table = if rows.is_empty() {
            "No spot passes the filters.\n".to_owned()
        } else {
            aligned(&rows)
        };
        format!(
            "Where {} hunts at level {}\n{}\n{table}",
            self.hunter,
            self.level,
            spot_notes(self)
        )
    }
}

impl Text for BestTeam {
    fn text(&self) -> String {
        let rate = |rate: Estimate| {
            format!(
                "{} (95% interval {})",
                percent(rate.value),
                interval(Scoring::WinRate, rate.ci95)
            )
        };
        let rows = self.best.team.iter().zip(1..).map(|(pick, place)| row! { "place": place, "name": pick.name, "stat total": pick.stat_total, "fighter": pick.fighter });
        let by_stats =
            Vec::from_iter(self.by_stats.team.iter().map(|pick| pick.name.as_str())).join(", ");
        format!(
            "The best of {} teams tried on seed {}, against {}\n\n{}\n\
             Checked with {} battles on seed {}, which the search never saw:\n\
             It wins {}.\n\
             The highest stat totals ({by_stats}) win {}.\n\
             That is {} points ({}). Head to head it wins {}.\n\n{}\n",
            self.trials,
            self.search_seed,
            self.against.as_deref().unwrap_or("a spread of the field"),
            aligned(&Vec::from_iter(rows)),
            self.runs,
            self.check_seed,
            rate(self.best.odds()),
            rate(self.by_stats.odds()),
            Scoring::WinRate.points(self.gain.value),
            self.gain
                .ci95
                .map(|end| Scoring::WinRate.points(end))
                .join(" to "),
            rate(self.head_to_head),
            self.best.fighter,
        )
    }
}

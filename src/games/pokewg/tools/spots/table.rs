//! The table of spots: its rows and columns, and how it is sorted and filtered.

use std::{cmp::Ordering, collections::BTreeSet};

use serde::Serialize;

use super::Caveat;
use crate::{
    data::names,
    games::pokewg::hunt::Tuning,
    lab::{
        Estimate, Report,
        report::{self, Plot},
        timeouts,
    },
    text::{At, Message, Result, message},
};

#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Spots {
    pub rates: Vec<SpotRate>,
    #[serde(skip)]
    pub hunter: String,
    #[serde(skip)]
    pub level: u32,
    #[serde(skip)]
    pub tuning: Tuning,
    /// What the reader should know of the figures, and why any are missing.
    #[serde(skip)]
    pub caveats: Vec<Caveat>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SpotRate {
    pub name: String,
    pub id: u32,
    /// The wild, for `fight --rules hunt`.
    pub fighter: String,
    pub level: u32,
    pub region: Option<String>,
    /// `None` if nothing was killed.
    pub turns_per_kill: Option<f64>,
    pub kills_per_hour: f64,
    /// The 95% interval of `kills_per_hour`. Those of experience and gold are in proportion.
    pub ci95: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    pub experience_per_hour: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gold_per_hour: Option<f64>,
    pub faints_per_hour: f64,
    pub timeout_rate: f64,
    pub runs: u64,
    /// The file of `--rewards`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rewards: Option<String>,
    #[serde(skip)]
    pub groups: Vec<(&'static str, &'static str)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Column {
    Name,
    Region,
    Level,
    #[value(alias = "turns_per_kill")]
    Turns,
    #[value(alias = "kills_per_hour")]
    Kills,
    #[value(alias = "xp", alias = "experience_per_hour")]
    Experience,
    #[value(alias = "gold_per_hour")]
    Gold,
    #[value(alias = "faints_per_hour")]
    Faints,
}

impl Spots {
    /// Whether any row fills this column.
    pub fn has(&self, column: Column) -> bool {
        match column {
            Column::Region => self.rates.iter().any(|rate| rate.region.is_some()),
            Column::Experience | Column::Gold => {
                self.rates.iter().any(|rate| rate.figure(column).is_some())
            }
            _ => true,
        }
    }

    pub fn usual_column(&self) -> Column {
        if self.has(Column::Experience) {
            Column::Experience
        } else {
            Column::Kills
        }
    }

    /// Sorts the rows by a column, best first.
    pub fn sort(&mut self, column: Column) {
        self.rates.sort_by(|a, b| a.order(b, column));
    }

    pub fn regions(&self) -> Vec<&str> {
        let regions = self.rates.iter().filter_map(|rate| rate.region.as_deref());
        BTreeSet::from_iter(regions).into_iter().collect()
    }

    /// Keeps the spots of these regions.
    pub fn keep_regions(&mut self, wanted: &[String]) -> Result<()> {
        let known = self.regions();
        if known.is_empty() {
            return Err(message!("spots-without-regions").into()).at_option("region");
        }
        let find = |name: &String| Ok(known[names::choose("region", name, &known)?].to_owned());
        let wanted: Result<Vec<String>> = wanted.iter().map(find).collect();
        let wanted = wanted.at_option("region")?;
        let is_wanted = |region: &String| wanted.contains(region);
        self.rates
            .retain(|rate| rate.region.as_ref().is_some_and(is_wanted));
        self.caveats
            .retain(|caveat| !matches!(caveat, Caveat::OffTheMap(_)));
        Ok(())
    }
}

impl SpotRate {
    pub fn figure(&self, column: Column) -> Option<f64> {
        match column {
            Column::Name | Column::Region => None,
            Column::Level => Some(self.level.into()),
            Column::Turns => self.turns_per_kill,
            Column::Kills => Some(self.kills_per_hour),
            Column::Experience => self.experience_per_hour,
            Column::Gold => self.gold_per_hour,
            Column::Faints => Some(self.faints_per_hour),
        }
    }

    /// The better first, and a row that lacks the figure last. Among equals, the higher level is better.
    pub fn order(&self, other: &Self, column: Column) -> Ordering {
        let is_gain = matches!(column, Column::Kills | Column::Experience | Column::Gold);
        let sign = if is_gain { -1.0 } else { 1.0 };
        let key = |rate: &Self| rate.figure(column).map_or(f64::INFINITY, |own| sign * own);
        let by_column = match column {
            Column::Name => self.name.cmp(&other.name),
            Column::Region => {
                (self.region.is_none(), &self.region).cmp(&(other.region.is_none(), &other.region))
            }
            _ => key(self).total_cmp(&key(other)),
        };
        by_column.then(other.level.cmp(&self.level))
    }
}

impl Report for Spots {
    fn timeouts(&self) -> Option<Message> {
        let rates = self.rates.iter().map(|one| (&one.name, one.timeout_rate));
        timeouts::of_many(rates, String::clone)
    }

    fn csv(&self) -> String {
        report::csv(&self.rates)
    }

    fn plot(&self) -> Plot {
        const DRAWN: usize = 40;

        let row = |rate: &SpotRate| {
            let label = format!("{} {}", rate.name, rate.level);
            (label, Estimate::new(rate.kills_per_hour, rate.ci95))
        };
        Plot::Ranges {
            title: message!("plot-spots", name = &self.hunter),
            scale: 1.0,
            pivot: 0.0,
            rows: self.rates.iter().take(DRAWN).map(row).collect(),
        }
    }
}

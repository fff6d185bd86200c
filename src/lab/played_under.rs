//! The ruleset and the tuning that a result was played under. Every form of a report names them.

use std::path::Path;

use itertools::Itertools;
use serde::Serialize;

use crate::{
    data::raw::listed,
    sim::{Design, spend},
    text::t,
};

#[derive(Clone, Debug, Serialize)]
pub struct PlayedUnder {
    pub rules: &'static str,
    /// The name of the tuning file, or of both if one goes over another, with no folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tuning: Option<String>,
    /// The name of the tuning file that a comparison changes to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to_tuning: Option<String>,
    /// The cup that chose the roster and its caps.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cup: Option<String>,
    /// What each side is scaled to cost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spend: Option<f64>,
    /// The entrants that have no cost. They stay out at equal spend, and otherwise are why there is none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub without_cost: Vec<String>,
    /// The date of the catalogue's data, in a game whose figures change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub data_date: Option<String>,
}

impl PlayedUnder {
    pub fn new(rules: &'static str, tuning: Option<String>) -> Self {
        Self {
            rules,
            tuning,
            to_tuning: None,
            cup: None,
            spend: None,
            without_cost: Vec::new(),
            data_date: None,
        }
    }

    pub fn of(design: &Design) -> Self {
        Self {
            spend: design.spend.amount(),
            data_date: design.catalogue.date().map(String::from),
            ..Self::new(design.rules.name, design.tuning_name.clone())
        }
    }

    pub fn changing_to(self, tuning: Option<&Path>) -> Self {
        Self {
            to_tuning: tuning.map(crate::data::files::shared_name),
            ..self
        }
    }

    /// The sentences on the spend and on those who have no cost, if there is anything to say.
    pub fn spend_line(&self) -> Option<String> {
        let (names, count) = (
            listed(self.without_cost.iter().cloned()),
            self.without_cost.len(),
        );
        match (self.spend.map(spend::cost_text), count) {
            (None, 0) => None,
            (None, _) => Some(t!("played-under-solo", names, count)),
            (Some(spend), _) => Some(t!("played-under-spend", spend, names, count)),
        }
    }

    /// A line for a report's heading, such as `Rules: brawl. Tuning: tuning.json.`
    pub fn line(&self) -> String {
        let parts = [
            Some(t!("played-under-rules", rules = self.rules)),
            self.tuning
                .as_ref()
                .map(|file| t!("played-under-tuning", file)),
            self.to_tuning
                .as_ref()
                .map(|file| t!("played-under-to-tuning", file)),
            self.cup.as_ref().map(|name| t!("played-under-cup", name)),
            self.spend_line(),
            self.data_date
                .as_ref()
                .map(|date| t!("played-under-date", date)),
        ];
        parts.into_iter().flatten().join(" ")
    }
}

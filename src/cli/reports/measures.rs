//! How the fights go.

use serde_json::json;

use super::{Text, table};
use crate::{
    data::row,
    lab::measure::{Measurement, PartyFigures},
    text::{self, t},
};

/// The most moves that the report names for each party.
const MOVES_NAMED: usize = 5;

impl Text for Measurement {
    fn names_rules(&self) -> bool {
        self.names.is_some()
    }

    fn text(&self) -> String {
        let (runs, seed) = (self.runs, self.seed.to_string());
        let heading = match &self.names {
            Some([a, b]) => t!("report-odds", a, b, rules = self.rules, runs, seed),
            None => t!("report-measure-roster", runs, seed),
        };
        let overall = self.overall.iter().map(|(quantity, found)| {
            format!("{}: {}\n", quantity.label(), quantity.with_margin(*found))
        });
        // Two sides go next to each other, and the many classes of a roster one below another.
        let figures = match &self.parties[..] {
            [first, ..] if self.parties.len() <= 4 => {
                table((0..first.figures.len()).map(|place| {
                    let mut row = row! { "measure": first.figures[place].0.label().to_string() };
                    row.extend(self.parties.iter().map(
                        |PartyFigures { party, figures, .. }| {
                            let (quantity, found) = &figures[place];
                            (party.label.to_string(), json!(quantity.with_margin(*found)))
                        },
                    ));
                    row
                }))
            }
            parties => {
                table(parties.iter().map(|PartyFigures { party, figures, .. }| {
                    let mut row = row! { "name": party.label.to_string() };
                    row.extend(figures.iter().map(|(quantity, found)| {
                        (quantity.name(), json!(quantity.text(found.value)))
                    }));
                    row
                }))
            }
        };
        let moves = self.parties.iter().map(
            |PartyFigures {
                 party,
                 damage_by_move,
                 ..
             }| {
                let shares = damage_by_move.iter().take(MOVES_NAMED);
                let mut shares = Vec::from_iter(
                    shares.map(|(name, share)| format!("{name} {}", text::percent(*share))),
                );
                shares.extend(
                    (damage_by_move.len() > MOVES_NAMED)
                        .then(|| t!("report-more", count = damage_by_move.len() - MOVES_NAMED)),
                );
                shares.extend(shares.is_empty().then(|| t!("report-no-damage")));
                format!("{}: {}\n", party.label, shares.join(", "))
            },
        );
        let (overall, moves) = (String::from_iter(overall), String::from_iter(moves));
        format!(
            "{heading}\n\n{overall}\n{figures}\n{}\n{moves}",
            t!("report-damage-by-move")
        )
    }
}

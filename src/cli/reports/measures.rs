//! How the fights go.

use super::{Text, cell, table};
use crate::{
    data::{Row, row},
    lab::{
        measure::{Measurement, PartyFigures},
        measure_table::MeasureTable,
    },
    text::{self, t},
};

/// The most moves, units or statuses that the report names for each party.
const MOST_NAMED: usize = 5;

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
                table((0..first.figures.len()).map(|place| measure_row(&self.parties, place)))
            }
            parties => table(parties.iter().map(party_row)),
        };
        let overall = String::from_iter(overall);
        let splits = self.splits().into_iter().map(|(title, shares)| {
            format!(
                "\n{title}\n{}",
                String::from_iter(self.parties.iter().zip(shares).map(shares_line))
            )
        });
        format!(
            "{heading}\n\n{overall}\n{figures}{}",
            String::from_iter(splits)
        )
    }
}

impl Text for MeasureTable {
    /// The table as a grid. Columns are headed by numbers, to keep it on one screen.
    fn text(&self) -> String {
        let rows = self
            .entries
            .iter()
            .zip(self.rows())
            .zip(1..)
            .map(|((entry, cells), number)| {
                let mut row = row! { "": number, "name": entry.label };
                row.extend(
                    (1..)
                        .zip(cells)
                        .map(|(column, one)| cell(column, self.figure(one))),
                );
                row
            });
        let source = t!(
            "report-duels",
            duels = self.duels,
            seed = self.seed.to_string()
        );
        format!("{} {source}\n\n{}", self.caption(), table(rows))
    }
}

/// The measure at `place`, with a column for each party.
fn measure_row(parties: &[PartyFigures], place: usize) -> Row {
    let mut row = row! { "measure": parties[0].figures[place].0.label().to_string() };
    for one in parties {
        let (quantity, found) = &one.figures[place];
        row.extend([cell(&one.party.label, quantity.with_margin(*found))]);
    }
    row
}

/// One party, with a column for each measure.
fn party_row(one: &PartyFigures) -> Row {
    let mut row = row! { "name": one.party.label.to_string() };
    for (quantity, found) in &one.figures {
        row.extend([cell(quantity.name(), quantity.text(found.value))]);
    }
    row
}

fn shares_line((one, all): (&PartyFigures, &[(String, f64)])) -> String {
    let share = |(name, share): &(String, f64)| format!("{name} {}", text::percent(*share));
    let mut shares = Vec::from_iter(all.iter().take(MOST_NAMED).map(share));
    let count = all.len() - shares.len();
    shares.extend((count > 0).then(|| t!("report-more", count)));
    shares.extend(shares.is_empty().then(|| t!("report-no-damage")));
    format!("{}: {}\n", one.party.label, shares.join(", "))
}

//! What `check` found in a catalogue.

use super::{LISTED, Text, more, section};
use crate::{
    data::row,
    lab::audit::Audit,
    text::{Message, message, percent, t},
};

/// A heading with its count, and the first names on one line.
fn list(title: Message, names: &[String]) -> String {
    let mut text = format!("\n{title}: {}\n", names.len());
    if !names.is_empty() {
        text += &names[..names.len().min(LISTED)].join(", ");
        text.extend(more(names.len()).map(|more| format!(" {more}")));
        text.push('\n');
    }
    text
}

impl Text for Audit {
    fn text(&self) -> String {
        let heading = message!(
            "report-audit",
            moves = self.moves,
            entrants = self.entrants,
            pairings = self.pairings,
            runs = self.runs,
            seed = self.seed.to_string()
        )
        .worded_for(self.rules)
        .to_string();
        let mut text = heading + "\n";
        if let Some(count) = self.trials.filter(|&count| count > 0) {
            text += &(t!("report-trials", count) + "\n");
        }
        // A game words the oddities of its own catalogue.
        for oddity in &self.oddities {
            text += &list(Message::term("oddity", oddity.kind), &oddity.names);
        }
        let harmless = Vec::from_iter(self.harmless.iter().map(|one| one.name.clone()));
        text += &list(
            message!("report-unknown-moves").worded_for(self.rules),
            &self.unknown_moves,
        );
        text += &list(
            message!("report-never-picked").worded_for(self.rules),
            &self.never_picked,
        );
        text += &list(
            message!("report-harmless").worded_for(self.rules),
            &harmless,
        );
        let stalemates = self.timeouts.iter().filter(|slow| slow.stalemate).count();
        text += &format!("\n{}: {stalemates}\n", message!("report-stalemates"));
        text + &section(message!("report-timeouts"), &self.timeouts, |slow| {
            let [a, b] = &slow.names;
            row! { "pairing": t!("report-pair", a, b), "timeouts": percent(slow.timeout_rate) }
        })
    }
}

//! `duelyard replay`: play a saved fight again, and hold it against its saved log.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    fight::Report,
    output::{self, Style},
};
use crate::{
    games::Job,
    sim::{
        FullRuleset, Timed, arena,
        replay::{Difference, ReplayFile},
    },
    text::{Error, Result},
};

pub struct Verify<'a> {
    pub file: &'a ReplayFile,
    pub style: Style,
    pub steps: bool,
}

#[derive(Serialize)]
#[serde(bound = "")]
struct Verdict<'a, R: FullRuleset> {
    verified: bool,
    difference: &'a Option<Difference>,
    #[serde(flatten)]
    report: &'a Report<'a, R>,
}

impl Job for Verify<'_> {
    type Output = ();

    fn run<R: FullRuleset>(self) -> Result<()> {
        let replay = self.file.load::<R>()?;
        let record = arena::play(&replay.setup);
        let (report, difference) = (
            Report::new(&replay.setup, &record, self.steps),
            replay.difference(&record),
        );
        match self.style {
            Style::Json => output::json(&Verdict {
                verified: difference.is_none(),
                difference: &difference,
                report: &report,
            })?,
            _ => report.print(self.style)?,
        }
        let Some(Difference {
            event,
            saved,
            played,
        }) = difference
        else {
            if self.style == Style::Text {
                output::print(format_args!(
                    "Verified: all {} events match the saved log.\n",
                    record.events.len()
                ))?;
            }
            return Ok(());
        };
        let places = crate::sim::present(
            &record.events[..event.map_or(0, |place| place + 1).min(record.events.len())],
        );
        let told = |event: &Value| match Timed::<R::Event>::deserialize(event) {
            Ok(timed) => format!("at {}, {}", timed.time, replay.setup.line(&timed, places)),
            Err(_) if event.is_null() => "the end of the fight".to_owned(),
            Err(_) => event.to_string(),
        };
        // Two events can differ in a factor that their lines do not show.
        let (was, is) = match (told(&saved), told(&played)) {
            (was, is) if was == is => (saved.to_string(), played.to_string()),
            lines => lines,
        };
        let place = event.map_or("outcome".to_owned(), |place| format!("events[{place}]"));
        let cause = Error::new(format_args!(
            "the replay does not verify. Saved: {was}. Played now: {is}"
        ));
        Err(cause.at(place).at(self.file.path.display()))
    }
}

//! `duelyard fight`: one fight with its log, or the odds over many.

use std::fmt;

use serde::Serialize;

use super::{
    args::{Fight, Options, misuse},
    output::{self, Style, percent},
    table, warned,
};
use crate::{
    battle::{
        Design, Entrant, Health, Input, Millis, Outcome, Record, Ruleset, Seed, Setup, Side, Sides,
        Timed, TimedInput, arena, replay,
    },
    error::Result,
    lab,
};

pub fn run<R: Ruleset>(fight: &Fight, design: &Design<R>, options: &Options) -> Result<()> {
    let entrants = warned(|warnings| design.entrants([&fight.a, &fight.b], warnings))?;
    let seed = match (options.seed, fight.runs.or(fight.run)) {
        (None, None) => Seed::random(),
        (seed, _) => Seed {
            seed: seed.unwrap_or(0),
            run: fight.run,
        },
    };
    let setup = Setup::<R>::new(entrants, design.tuning.clone(), seed);
    match (fight.runs, fight.run) {
        (Some(runs), Some(run)) if run >= runs => {
            misuse("--run counts from 0, so it must be below --runs")
        }
        (Some(_), None) if fight.save.is_some() => {
            misuse("--save writes one fight: add --run I, or leave out --runs")
        }
        (Some(runs), None) => print_odds(&setup, runs, options.style()),
        _ => {
            let record = arena::play(&setup);
            if let Some(path) = &fight.save {
                replay::save(path, &setup, &record)?;
            }
            Report::new(&setup, &record, fight.steps).print(options.style())
        }
    }
}

fn print_odds<R: Ruleset>(setup: &Setup<R>, runs: u64, style: Style) -> Result<()> {
    #[derive(Serialize)]
    struct Odds<'a> {
        rules: &'static str,
        seed: u64,
        names: Sides<&'a str>,
        runs: u64,
        win_rate_a: f64,
        ci95: [f64; 2],
        mean_duration_ms: f64,
        sd_duration_ms: f64,
        timeout_rate: f64,
    }
    let seed = setup.seed.seed;
    let tally = lab::odds::<R>(setup.entrants.each_ref(), &setup.tuning, seed, runs);
    let odds = Odds {
        rules: R::NAME,
        seed,
        names: setup.entrants.each_ref().map(Entrant::name),
        runs: tally.runs,
        win_rate_a: tally.win_rate(),
        ci95: tally.ci95(),
        mean_duration_ms: tally.mean_duration_ms(),
        sd_duration_ms: tally.sd_duration_ms(),
        timeout_rate: tally.timeout_rate(),
    };
    match style {
        Style::Json => output::json(&odds),
        Style::Csv => table::print(&[table::flatten(&odds)], style),
        Style::Text => {
            let ([a, b], [low, high]) = (setup.names(), odds.ci95.map(percent));
            output::print(format_args!(
                "{a} against {b}: {}, {runs} runs, seed {seed}\n\n\
                 {a} wins {} (95% interval {low} to {high})\n\
                 A fight lasts {:.1} s on average, and {} time out\n",
                R::NAME,
                percent(odds.win_rate_a),
                odds.mean_duration_ms / 1000.0,
                percent(odds.timeout_rate),
            ))
        }
    }
}

/// One fight, as JSON or as a log to read.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct Report<'a, R: Ruleset> {
    rules: &'static str,
    #[serde(flatten)]
    seed: Seed,
    winner: Option<Side>,
    duration_ms: Millis,
    timeout: bool,
    sides: Sides<Standing<'a>>,
    inputs: &'a [TimedInput],
    events: &'a [Timed<R::Event>],
    #[serde(skip)]
    names: Sides<String>,
    #[serde(skip)]
    with_minor_events: bool,
}

#[derive(Serialize)]
struct Standing<'a> {
    name: &'a str,
    #[serde(flatten)]
    health: Health,
}

impl<'a, R: Ruleset> Report<'a, R> {
    pub fn new(setup: &'a Setup<R>, record: &'a Record<R>, with_minor_events: bool) -> Self {
        let Outcome {
            winner,
            duration,
            timeout,
            sides,
        } = record.outcome;
        Self {
            rules: R::NAME,
            seed: setup.seed,
            winner,
            duration_ms: duration,
            timeout,
            sides: Side::BOTH.map(|side| Standing {
                name: setup.entrants[side].name(),
                health: sides[side],
            }),
            inputs: &setup.inputs,
            events: &record.events,
            names: setup.names(),
            with_minor_events,
        }
    }

    pub fn print(&self, style: Style) -> Result<()> {
        match style {
            Style::Text => output::print(self),
            Style::Json => output::json(self),
            Style::Csv => table::print(
                &self.events.iter().map(table::flatten).collect::<Vec<_>>(),
                style,
            ),
        }
    }
}

impl<R: Ruleset> fmt::Display for Report<'_, R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = self.names.each_ref().map(String::as_str);
        let [a, b] = Side::BOTH
            .map(|side| format!("{} ({} HP)", names[side], self.sides[side].health.max_hp));
        let run = self
            .seed
            .run
            .map(|run| format!(", run {run}"))
            .unwrap_or_default();
        writeln!(
            f,
            "{a} against {b}: {}, seed {}{run}\n",
            self.rules, self.seed.seed
        )?;

        let inputs = self.inputs.iter().map(
            |TimedInput {
                 time,
                 input: Input::Set(setting),
             }| {
                (
                    *time,
                    format!("{} is set to {}", setting.key, setting.value),
                )
            },
        );
        let events = self
            .events
            .iter()
            .filter(|timed| self.with_minor_events || !R::is_minor(&timed.event));
        let mut lines: Vec<_> = inputs
            .chain(events.map(|timed| (timed.time, R::narrate(timed, names))))
            .collect();
        lines.sort_by_key(|(time, _)| *time);
        for (time, line) in lines {
            writeln!(f, "{time:>8}  {line}")?;
        }

        let left = |side: Side| {
            let Health { hp, max_hp } = self.sides[side].health;
            format!("{hp} of {max_hp} HP")
        };
        let when = if self.timeout {
            "on the timeout at"
        } else {
            "at"
        };
        match self.winner {
            Some(side) if self.timeout => writeln!(
                f,
                "\n{} wins {when} {}, with {} against {}.",
                names[side],
                self.duration_ms,
                left(side),
                left(side.other())
            ),
            Some(side) => writeln!(
                f,
                "\n{} wins {when} {}, with {}.",
                names[side],
                self.duration_ms,
                left(side)
            ),
            None => writeln!(
                f,
                "\nA draw {when} {}, with {} and {}.",
                self.duration_ms,
                left(Side::A),
                left(Side::B)
            ),
        }
    }
}

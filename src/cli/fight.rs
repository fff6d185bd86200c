//! `duelyard fight`: one fight with its log, or the odds over many.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use super::{lab, output, warn, warned};
use crate::{
    args::{Fight, Options, Style, misuse},
    data::{Row, number},
    lab::{PlayedUnder, Roster, Subject, odds, report},
    sim::{
        AnyEvent, AnySetup, Design, FightLog, Millis, Seed, Side, Sides, Timed, TimedInput,
        any::AnyAct, arena, replay,
    },
    text::{At, Message, Result, Warnings, message},
};

pub fn run(fight: &Fight, design: &Design, options: &Options) -> Result<()> {
    let how_many = &fight.how_many;
    let is_batch = how_many.effort().is_some() && fight.run.is_none();
    if matches!((fight.run, how_many.runs), (Some(run), Some(runs)) if run >= runs) {
        misuse(message!("usage-run-beyond-runs"));
    } else if is_batch && fight.save.is_some() {
        misuse(message!("usage-save-many"));
    } else if !is_batch && how_many.plot.is_some() {
        misuse(message!("usage-plot-one"));
    }
    let (design, fighters) = &match &fight.scenario {
        Some(name) => warned(|warnings| {
            design
                .in_scenario(name, options.sources().names_map(), warnings)
                .at_option("scenario")
        })?,
        None => (
            design.clone(),
            [&fight.a, &fight.b].map(|text| text.clone().unwrap_or_default()),
        ),
    };
    let under = PlayedUnder::of(design);
    if is_batch {
        let pairing = Subject::Pairing(fighters.clone());
        return lab::report(&under, how_many, options, |batch, warnings| {
            odds::play(&Roster::new(design, &pairing, warnings)?, batch)
        });
    }

    let save = options
        .checked_destination(&fight.save, &[], &|to| replay::FORMAT.check_destination(to))?;

    let seed = match (options.seed, fight.run) {
        (None, None) if design.has_dice() => Seed::random(),
        (seed, run) => Seed {
            seed: seed.unwrap_or(0),
            run,
        },
    };
    let [a, b] = design.whole_armies(fighters.each_ref().map(String::as_str), Some(seed))?;
    let entrants = warned(|warnings| design.entrants([&a, &b], warnings))?;
    let setup = design.setup(entrants, seed);
    let log = play(&setup)?;
    if let Some(to) = &save {
        replay::save(to, &setup, &log)?;
    }
    Report::new(under, &setup, &log, fight.steps).print(options.style())
}

/// Plays one fight. An error names its dice, which may have been chosen at random.
pub fn play(setup: &AnySetup) -> Result<FightLog> {
    let (log, mut warnings) = (
        arena::try_play(setup).at(dice(setup.seed))?,
        Warnings::default(),
    );
    if let Some(warning) = log.cut_short() {
        warnings.add(warning);
    }
    warn(warnings);
    Ok(log)
}

fn dice(Seed { seed, run }: Seed) -> Message {
    let seed = seed.to_string();
    match run {
        Some(run) => message!("cli-seed-and-run", seed, run = run.to_string()),
        None => message!("cli-seed", seed),
    }
}

/// One fight, as JSON or as a log to read.
#[derive(Serialize)]
pub struct Report<'a> {
    #[serde(flatten)]
    under: PlayedUnder,
    #[serde(flatten)]
    seed: Seed,
    winner: Option<Side>,
    duration_ms: Millis,
    timeout: bool,
    sides: Sides<SideResult<'a>>,
    #[serde(flatten)]
    summary: Row,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    log_cut_short: bool,
    inputs: &'a [TimedInput<AnyAct>],
    events: &'a [Timed<AnyEvent>],
    #[serde(skip)]
    setup: &'a AnySetup,
    #[serde(skip)]
    with_steps: bool,
    #[serde(skip)]
    epilogue: String,
}

#[derive(Serialize)]
struct SideResult<'a> {
    name: &'a str,
    /// The names of a team's members.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    members: Vec<&'a str>,
    hp: Value,
    max_hp: Value,
    /// How each member ended the fight, in a ruleset that tells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    units: Vec<Row>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u32>,
}

impl<'a> Report<'a> {
    pub fn new(
        under: PlayedUnder,
        setup: &'a AnySetup,
        log: &'a FightLog,
        with_steps: bool,
    ) -> Self {
        let (outcome, rules) = (log.outcome, setup.rules);
        let points = Side::each(|side| outcome.points(side, rules.hp_grain));
        let (summary, epilogue) = rules.describe().summary(setup, log);
        let members_at_end = rules.describe().members_at_end(setup, log);
        Self {
            summary,
            epilogue,
            under,
            seed: setup.seed,
            winner: outcome.winner,
            duration_ms: outcome.duration,
            timeout: outcome.timeout,
            sides: Side::each(|side| SideResult {
                name: setup.entrants[side].name(),
                members: match setup.entrants[side].members().len() {
                    1 if !rules.always_lists_members => Vec::new(),
                    size => (0..size)
                        .map(|place| setup.entrants[side].member_name(place))
                        .collect(),
                },
                hp: number::shortest(points[side][0]),
                max_hp: number::shortest(points[side][1]),
                units: members_at_end[side].clone(),
                rating: (!rules.scoring.is_win_rate())
                    .then(|| rules.batch_loop().score(&log.outcome).points[side]),
            }),
            log_cut_short: log.cut_short().is_some(),
            inputs: &setup.inputs,
            events: &log.events,
            setup,
            with_steps,
        }
    }

    pub fn print(&self, style: Style) -> Result<()> {
        match style {
            Style::Text => output::print(self),
            Style::Json => output::json(self),
            Style::Csv(dialect) => output::print(dialect.restyle(report::csv(self.events))),
        }
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (setup, names) = (self.setup, self.setup.names());
        let [a, b] = Side::each(|side| {
            let hp = self.sides[side].max_hp.to_string();
            message!("cli-fighter", name = &names[side], hp)
        });

        if self.under.tuning.is_some() || self.under.spend.is_some() {
            writeln!(f, "{}", self.under.line())?;
        }
        let rules = setup.rules.name;
        let heading = message!("cli-fight-heading", a, b, rules, dice = dice(self.seed));
        writeln!(f, "{heading}\n")?;

        let mut lines = Vec::from_iter(setup.settings().map(|(time, one)| (time, one.line())));
        for (timed, line) in setup.lines(self.events) {
            if self.with_steps || !timed.event.is_minor() {
                lines.push((timed.time, line));
            }
        }
        lines.sort_by_key(|(time, _)| *time);
        for (time, line) in lines {
            writeln!(f, "{time:>8}  {line}")?;
        }

        let left = |side: Side| {
            let SideResult { hp, max_hp, .. } = &self.sides[side];
            let [hp, most] = [hp, max_hp].map(Value::to_string);
            message!("cli-hp-left", hp, most)
        };
        let length = setup.length(self.duration_ms);
        let (time, first) = (length.to_string(), self.winner.unwrap_or(Side::A));
        let (name, hp, other) = (&names[first], left(first), left(first.other()));
        let verdict = match (self.winner, self.timeout) {
            (Some(_), false) => message!("cli-wins", name, time, hp),
            (Some(_), true) => message!("cli-wins-on-timeout", name, time, hp, other),
            (None, false) => message!("cli-draw", time, hp, other),
            (None, true) => message!("cli-draw-on-timeout", time, hp, other),
        };
        write!(f, "\n{verdict}\n{}", self.epilogue)
    }
}

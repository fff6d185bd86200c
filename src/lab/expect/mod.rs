//! A designer's rules for their game, such as "no kiter wins more than 80%", and whether they hold.
//!
//! A rule is played until its interval is clear of its bounds, so its verdict does not depend on
//! the seed. One that stays in doubt to the limit goes by its value, and says so.

mod file;

use serde::Serialize;

use self::file::About;
pub(super) use self::file::Expectation;
pub use self::file::TestFile;
use super::{
    Batch, Effort, Estimate, PlayedUnder, Quantity, Report, Roster, Subject,
    finding::Finding,
    order::order_by,
    probe::{Finder, Foes, Probe},
    report::{self, Plot},
    survey::Survey,
    timeouts,
};
use crate::{
    data::names,
    sim::{Design, Scoring, Setting, Spend, measure::Unit, spend::SPEND},
    text::{At, Message, Result, Warnings, bail, message, t},
};

/// About how many fights each value gets before it is first held against its bounds.
const FIRST_FIGHTS: usize = 200;
/// Unless the user sets a limit, a pairing has at most so many runs, and a rule about so many duels.
const MOST_RUNS: u64 = 100_000;
const MOST_DUELS: u64 = 5_000_000;
/// The 95% interval is widened by this factor, to 99.9%, since a rule is looked at again and again.
const CAUTION: f64 = 1.68;

/// The result of each rule, in the order of the file.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct TestResults(pub Vec<RuleResult>);

#[derive(Clone, Debug, Serialize)]
pub struct RuleResult {
    pub name: String,
    pub holds: bool,
    /// The measured value. For an `each` rule, the one farthest outside the bounds, or else nearest to one.
    #[serde(flatten)]
    pub found: Estimate,
    pub measure: String,
    pub bounds: [f64; 2],
    /// The entrant that `found` belongs to, for an `each` rule.
    pub who: Option<String>,
    /// The entrants of an `each` rule that are outside the bounds, the farthest first.
    pub outside: Vec<String>,
    /// Whether the verdict is clear. If not, the limit on runs came first, and another seed could reverse it.
    pub settled: bool,
    /// The runs of each pairing behind `found`.
    pub runs: u64,
    /// The share of the rule's fights that run out of time. Of several entrants, it is the highest.
    pub timeout_rate: f64,
    #[serde(skip)]
    pub quantity: Quantity,
}

/// One measure of one `[[expect]]`, ready to be played.
pub(super) struct Rule {
    /// What to measure: one probe, or for an `each` rule one per entrant.
    pub probes: Vec<Probe>,
    pub bounds: [f64; 2],
}

/// One `[[expect]]`, ready to be played.
pub(super) struct Case<'a> {
    pub expectation: &'a Expectation,
    /// What it changes in the design.
    pub settings: Vec<Setting>,
    pub subject: Subject,
    pub roster: Roster,
    pub rules: Vec<Rule>,
}

impl TestFile {
    /// The design at the file's spend, if it gives one.
    pub fn at_own_spend(&self, design: &Design) -> Result<Design> {
        if let Some(Spend::Of(_)) = self.spend {
            design
                .check_has_armies()
                .at(SPEND)
                .at(self.path.display())?;
        }
        Ok(design.at(self.spend.unwrap_or(design.spend)))
    }

    /// What a report on these rules names. It has a spend only if some rule is about the roster.
    pub fn played_under(&self, design: &Design) -> PlayedUnder {
        let everyone = Subject::Roster(self.filter.clone());
        let is_any =
            |test: fn(&About) -> bool| self.expectations.iter().any(|one| test(&one.about));
        everyone.played_under(&match everyone.at_equal_spend(design) {
            _ if !is_any(|about| !matches!(about, About::Fight(_) | About::Scenario(_))) => {
                design.at(Spend::Solo)
            }
            Ok(at_spend) if is_any(|about| matches!(about, About::Between(_))) => at_spend,
            _ => design.clone(),
        })
    }

    /// Makes one rule after another ready. An error names the rule's place in the file.
    pub(super) fn cases<'a>(
        &'a self,
        design: &Design,
        warnings: &mut Warnings,
    ) -> impl Iterator<Item = Result<Case<'a>>> {
        self.expectations.iter().map(move |one| {
            case(one, self, design, warnings)
                .at(one.place.clone())
                .at(self.path.display())
        })
    }
}

/// Tests every rule. `design` must have the file's own settings and spend. An effort in runs is an upper limit.
pub fn play(
    file: &TestFile,
    design: &Design,
    batch: Batch,
    warnings: &mut Warnings,
) -> Result<TestResults> {
    // A fault in the last rule is found before the first is played.
    file.cases(design, warnings)
        .try_for_each(|case| case.map(drop))?;
    let most_runs = match batch.effort {
        Some(Effort::Runs(runs)) => Some(runs),
        _ => file.most_runs,
    };
    let mut verdicts = Vec::new();
    for case in file.cases(design, warnings) {
        let Case {
            expectation,
            roster,
            rules,
            ..
        } = case?;
        for rule in rules {
            verdicts.push(rule.judge(expectation, &roster, most_runs, batch)?);
        }
    }
    Ok(TestResults(verdicts))
}

fn case<'a>(
    one: &'a Expectation,
    file: &TestFile,
    design: &Design,
    warnings: &mut Warnings,
) -> Result<Case<'a>> {
    let (map, fighters) = match &one.about {
        About::Scenario(name) => {
            let scenario = design.scenario(name).at("scenario")?;
            (design.map_of(scenario), Some(&scenario.fighters))
        }
        About::Fight(fighters) => (None, Some(fighters)),
        _ => (None, None),
    };
    let design = design.with(map.as_slice(), warnings).at("scenario")?;
    let design = design.with(&one.settings, warnings).at("set")?;
    // A cup's constants hold for a rule about one fight too.
    let everyone = Subject::Roster(file.filter.clone());
    let of_cup = everyone.cup_settings(&design, warnings)?;
    let design = design.with(&of_cup, warnings)?;
    let (design, subject) = &match (fighters, &one.about) {
        // The file's spend is for its rosters. Two named sides fight as written, unless their own rule gives one.
        (Some(fighters), _) if one.settings.iter().any(|own| own.key == SPEND) => {
            (design, Subject::Pairing(fighters.clone()))
        }
        (Some(fighters), _) => (design.at(Spend::Usual), Subject::Pairing(fighters.clone())),
        (_, About::Between(_)) => {
            let design = design.for_roster()?;
            (everyone.at_equal_spend(&design).unwrap_or(design), everyone)
        }
        _ => (design.for_roster()?, everyone),
    };
    let roster = Roster::new(design, subject, warnings)?;
    let finder = Finder::new(&roster.design, &roster.entries, subject);
    let party = |text: &str| match &*names::fold(text) {
        "all" | "" => Ok(finder.everyone()),
        _ => finder.party(text),
    };
    let rule = |(key, bounds): &(String, [String; 2])| {
        let (own, quantity) = finder.quantity(key)?;
        let parties = match (&one.about, own) {
            (About::Each(_) | About::Group(_) | About::Between(_), Some(_)) => {
                bail!("test-one-subject")
            }
            (About::Each(text), _) => finder.entrants(party(text).at("each")?.places),
            (About::Between([text, _]), _) => vec![party(text).at("between")?],
            (About::Group(text), _) => vec![party(text).at("group")?],
            (_, own) => vec![own.unwrap_or_else(|| finder.everyone())],
        };
        let is_everyones = parties[0].places.len() == roster.entries.len();
        let foes = match &one.about {
            About::Between([_, text]) => Some(party(text).at("between")?),
            _ => None,
        };
        if foes
            .as_ref()
            .is_some_and(|foes| foes.places == parties[0].places)
        {
            bail!("test-between-same");
        } else if is_everyones
            && foes.is_none()
            && roster.is_symmetric
            && quantity == Quantity::Score(Scoring::WinRate)
        {
            bail!("test-always-half");
        }
        let low = quantity.parse_value(&bounds[0])?;
        let high = quantity.parse_value(&bounds[1])?;
        if low > high {
            bail!("test-bounds-order");
        }
        let probe = |party| {
            let probe = finder.probe(party, quantity.clone());
            Probe {
                foes: foes.clone().map_or(probe.foes, Foes::Only),
                ..probe
            }
        };
        Ok(Rule {
            probes: parties.into_iter().map(probe).collect(),
            bounds: [low, high],
        })
    };
    let rules = one.bounds.iter().map(|bounds| rule(bounds).at(&bounds.0));
    let rules = rules.collect::<Result<_>>()?;
    Ok(Case {
        expectation: one,
        settings: [map.as_slice(), &one.settings, &of_cup].concat(),
        subject: subject.clone(),
        rules,
        roster,
    })
}

impl Rule {
    fn judge(
        &self,
        one: &Expectation,
        roster: &Roster,
        most_runs: Option<u64>,
        batch: Batch,
    ) -> Result<RuleResult> {
        let quantity = &self.probes[0].quantity;
        let is_pairing = matches!(one.about, About::Fight(_) | About::Scenario(_));
        let mut findings = vec![Finding::default(); self.probes.len()];
        let (mut timed_out, mut runs_of) = (findings.clone(), vec![0; findings.len()]);
        let (mut in_doubt, mut played, mut duels) = (Vec::from_iter(0..self.probes.len()), 0, 0);
        let runs = FIRST_FIGHTS.div_ceil(roster.entries.len() - 1);
        let even_runs = runs.next_multiple_of(2) as u64;
        let first_runs = if roster.has_dice { even_runs } else { 1 };
        let limit = most_runs.unwrap_or(MOST_RUNS);
        while !in_doubt.is_empty() && played < limit && (duels < MOST_DUELS || most_runs.is_some())
        {
            let asked = in_doubt.iter().map(|&place| &self.probes[place]);
            let probes = Vec::from_iter(asked.flat_map(|probe| [probe.clone(), probe.timeouts()]));
            let survey = Survey::new(&probes, roster, is_pairing);
            let runs = played..(2 * played).max(first_runs).min(limit);
            duels += (runs.end - runs.start) * survey.pairs.len() as u64 * roster.weight;
            played = runs.end;
            let found = survey.play(&[roster], &survey.pairs, runs, batch)?;
            for (&place, [more, timeouts]) in in_doubt.iter().zip(found.as_chunks().0) {
                timed_out[place] += timeouts;
                findings[place] += more;
                runs_of[place] = played;
            }
            in_doubt.retain(|&place| !self.is_clear(findings[place].estimate(quantity)));
        }

        let found = Vec::from_iter(findings.iter().map(|one| one.estimate(quantity)));
        let room = |place: usize| self.room(found[place].value);
        let order = order_by(found.len(), &room);
        let outside = Vec::from_iter(order.iter().copied().filter(|&place| room(place) < 0.0));
        let is_for_each = matches!(one.about, About::Each(_));
        let name = |place: usize| is_for_each.then(|| self.probes[place].party.label.to_string());
        Ok(RuleResult {
            name: one.name.clone(),
            holds: outside.is_empty(),
            found: found[order[0]],
            measure: match is_for_each {
                true => quantity.name(),
                false => self.probes[0].key(),
            },
            bounds: self.bounds,
            who: name(order[0]),
            settled: in_doubt.is_empty() || outside.iter().any(|place| !in_doubt.contains(place)),
            outside: outside.into_iter().filter_map(name).collect(),
            runs: runs_of[order[0]],
            timeout_rate: timed_out.iter().map(|one| one.value(0)).fold(0.0, f64::max),
            quantity: quantity.clone(),
        })
    }

    /// How far `value` is inside the bounds: negative outside them, and −∞ if no fight gave a value.
    fn room(&self, value: f64) -> f64 {
        let [low, high] = self.probes[0].quantity.open_ended(self.bounds);
        if value.is_nan() {
            f64::NEG_INFINITY
        } else {
            (value - low).min(high - value)
        }
    }

    fn is_clear(&self, Estimate { value, ci95 }: Estimate) -> bool {
        let [least, most] = ci95.map(|end| value + CAUTION * (end - value));
        let [low, high] = self.probes[0].quantity.open_ended(self.bounds);
        value.is_nan() || most < low || least > high || (low <= least && most <= high)
    }
}

impl RuleResult {
    /// The value with its margin and whose it is, and the bounds.
    pub fn figures(&self) -> [String; 2] {
        let mut found = self.quantity.with_margin(self.found);
        found.extend(self.who.iter().map(|who| format!(" ({who})")));
        let [low, high] = self.bounds.map(|bound| self.quantity.text(bound));
        [found, t!("report-range", low, high)]
    }

    pub fn word(&self) -> String {
        t!("test-verdict", holds = self.holds, settled = self.settled)
    }

    /// A sentence that lists the entrants outside the bounds, if there are several.
    pub fn others_outside(&self) -> Option<String> {
        let (count, names) = (self.outside.len(), self.outside.join(", "));
        (count > 1).then(|| t!("test-outside", name = &self.name, count, names))
    }
}

impl TestResults {
    pub fn broken(&self) -> usize {
        self.0.iter().filter(|one| !one.holds).count()
    }

    pub fn summary(&self) -> Message {
        message!("test-summary", broken = self.broken(), count = self.0.len())
    }
}

impl Report for TestResults {
    fn timeouts(&self) -> Option<Message> {
        let rules = self.0.iter();
        let rules = rules.filter(|one| one.quantity != Quantity::Timeouts);
        let rates = rules.map(|one| (&one.name, one.timeout_rate));
        timeouts::of_many(rates, String::clone)
    }

    fn csv(&self) -> String {
        report::csv(&self.0)
    }

    fn plot(&self) -> Plot {
        let all = self.0.iter();
        let shares =
            all.filter(|one| one.quantity.unit() == Unit::Share && !one.found.value.is_nan());
        Plot::Ranges {
            title: self.summary(),
            scale: 100.0,
            pivot: 0.0,
            rows: shares.map(|one| (one.name.clone(), one.found)).collect(),
        }
    }
}

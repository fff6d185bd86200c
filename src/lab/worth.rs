//! What each ability, item and stat brings: the same dice, played with it and without.

use std::iter::zip;

use serde::Serialize;

use super::{
    Batch, Effort, Estimate, Quantity, Report, Roster, Subject,
    field::{Field, Fought},
    finding::Finding,
    order::sorted_by,
    price::Pricing,
    report::{self, Plot},
    scaled::Troops,
    threads, timeouts,
};
use crate::{
    sim::{
        Design, Force, Seed, Side, Sides,
        armies::{Asset, Variant},
    },
    text::{self, Message, Result, Warnings, message, t},
};

/// The default fights with each change: for two sides as many duels as this, and for a roster this many in all.
const PAIRING_DUELS: u64 = 4000;
const ROSTER_FIGHTS: u64 = 120;
const LEAST_RUNS: u64 = 8;
/// A roster is first priced to within this share, since each change in a fair cost carries that error too.
const PRICE_ERROR: f64 = 0.02;
/// The picture has the largest differences, up to this many.
const MOST_DRAWN: usize = 60;

/// Every change that was tried, by its difference in margin, the largest first.
#[derive(Clone, Debug, Serialize)]
#[serde(transparent)]
pub struct Worths {
    pub rows: Vec<Worth>,
    /// How many changes there are to try. A stopped search has fewer rows.
    #[serde(skip)]
    pub count: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Worth {
    pub kind: Asset,
    pub name: String,
    /// The unit that has it.
    pub unit: String,
    pub margin: Difference,
    pub win_rate: Difference,
    /// For a roster: the unit's fair cost with it, less that without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<Option<f64>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost_ci95: Option<[f64; 2]>,
    /// The fighter strings of the fight in which the change does most: without the ability, or with the item or stat.
    pub fighters: Sides<String>,
    #[serde(skip)]
    timeout_rate: f64,
}

/// A figure with something, less the same without it.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Difference {
    pub difference: f64,
    pub ci95: [f64; 2],
}

impl Difference {
    pub fn estimate(self) -> Estimate {
        Estimate::new(self.difference, self.ci95)
    }
}

/// An army whose changes are tried, and those that it fights.
struct Bearer {
    /// Its place in the roster.
    place: usize,
    troops: Troops,
    foes: Vec<Troops>,
    /// Each change, with the name of the unit that it is made to, and the army that it gives.
    changes: Vec<(Variant, String, Force)>,
}

/// The design at the spend that the changes are tried at. A roster always has one, and two sides keep the design's.
pub fn settle_spend(design: &Design, subject: &Subject) -> Result<Design> {
    match subject.pairing() {
        Some(_) => Ok(design.clone()),
        None => subject.at_equal_spend(design),
    }
}

/// Measures every change: to side A's units in a pairing, or to each of a roster's. `show` is given the rows so far.
pub fn play(
    design: &Design,
    subject: &Subject,
    batch: Batch,
    warnings: &mut Warnings,
    show: &mut dyn FnMut(Worths),
) -> Result<Worths> {
    design.check_has_armies()?;
    let design = &settle_spend(design, subject)?;
    let roster = Roster::new(design, subject, warnings)?;
    let (mut field, mut pricing) = (Field::level(&roster, batch)?, None);
    let (bearers, effort) = match subject.pairing() {
        Some(texts) => {
            field = field.with_fixed_sides();
            let [a, b] = design.forces(texts)?.map(|force| field.troops(force));
            (
                vec![Bearer::new(0, a?, vec![b?], design)?],
                roster.effort_or_duels(batch, PAIRING_DUELS, 1),
            )
        }
        None => {
            let troops = roster.troops();
            let others = |place: usize| [&troops[..place], &troops[place + 1..]].concat();
            let bearers = (0..troops.len())
                .map(|place| Bearer::new(place, troops[place].clone(), others(place), design));
            let runs = (ROSTER_FIGHTS / (troops.len() as u64 - 1))
                .max(LEAST_RUNS)
                .next_multiple_of(2);
            pricing
                .insert(Pricing::new(field)?)
                .play(Some(Effort::Error(PRICE_ERROR)), &mut |_| {})?;
            (bearers.collect::<Result<_>>()?, batch.effort_or(runs))
        }
    };

    let mut worths = Worths {
        rows: Vec::new(),
        count: bearers.iter().map(|one| one.changes.len()).sum(),
    };
    let pricing_fights = pricing
        .as_ref()
        .map_or(0, |pricing| 4 * pricing.first_runs());
    batch.expect(
        Effort::Runs(effort.least_runs() + pricing_fights),
        worths.count * bearers[0].foes.len(),
    );
    for bearer in &bearers {
        let unchanged = bearer.fights(&field, &bearer.troops, 0..effort.least_runs())?;
        // A few at a time, so that there is something to show.
        for changes in bearer.changes.chunks(8) {
            let rows = threads::try_map(changes.len(), |place| {
                bearer.measure(
                    &changes[place],
                    &field,
                    &unchanged,
                    effort,
                    pricing.as_ref(),
                )
            })?;
            worths.rows = sorted_by(worths.rows.into_iter().chain(rows), |one| {
                -one.margin.difference
            });
            show(worths.clone());
        }
    }
    Ok(worths)
}

impl Bearer {
    fn new(place: usize, troops: Troops, foes: Vec<Troops>, design: &Design) -> Result<Self> {
        let mut changes = Vec::new();
        // Members that differ only in where they start are one unit, and are changed together.
        let unplaced = troops
            .force
            .kinds
            .iter()
            .map(|(member, _)| member.unplaced());
        for member in &Vec::from_iter(itertools::Itertools::unique(unplaced)) {
            let unit = design.entrant(&member.clone().into(), &mut Warnings::default())?;
            let name = if member.keys.is_empty() {
                unit.name().to_owned()
            } else {
                crate::sim::Spec::from(member.clone()).to_string()
            };
            for variant in design.rules.describe().variants(&unit, &design.tuning) {
                let mut force = troops.force.clone();
                let alike = force
                    .kinds
                    .iter_mut()
                    .filter(|(own, _)| own.is_like(member));
                alike.for_each(|(own, _)| own.set(&variant.key.0, &variant.key.1));
                changes.push((variant, name.clone(), force));
            }
        }
        Ok(Self {
            place,
            troops,
            foes,
            changes,
        })
    }

    /// These runs of an army against each foe.
    fn fights(
        &self,
        field: &Field,
        army: &Troops,
        runs: std::ops::Range<u64>,
    ) -> Result<Vec<Vec<Fought>>> {
        threads::try_map(self.foes.len(), |foe| {
            field.play([army, &self.foes[foe]], runs.clone())
        })
    }

    /// Plays one change. `unchanged` has the first runs of the army as it is.
    fn measure(
        &self,
        (variant, unit, force): &(Variant, String, Force),
        field: &Field,
        unchanged: &[Vec<Fought>],
        effort: Effort,
        pricing: Option<&Pricing>,
    ) -> Result<Worth> {
        let place = message!(
            "worth-place",
            kind = <&str>::from(variant.kind),
            name = &variant.name,
            unit
        );
        let locate = |error: text::Error| {
            if error.is_about_effort() {
                error
            } else {
                error.within(place.clone())
            }
        };
        let changed = field.troops(force.clone()).map_err(locate)?;
        // An ability is what the unit has already, so the changed army is the one without it.
        let is_taken = variant.kind == Asset::Ability;
        let quantities = [
            Quantity::Margin,
            Quantity::Score(field.roster.scoring()),
            Quantity::Timeouts,
        ];
        let (mut findings, mut played) = ([(); 3].map(|()| Finding::default()), 0);
        let mut gaps = vec![0.0; self.foes.len()];
        let widest = |findings: &[Finding; 3]| {
            findings[0]
                .change(&quantities[0])
                .margin()
                .max(findings[1].change(&quantities[1]).margin())
        };
        while let Some(runs) = effort.next(played, || widest(&findings)) {
            let plain = if played == 0 {
                unchanged
            } else {
                &self.fights(field, &self.troops, runs.clone())?
            };
            let other = &self.fights(field, &changed, runs.clone()).map_err(locate)?;
            played = runs.end;
            let (without, with) = if is_taken {
                (&other[..], plain)
            } else {
                (plain, &other[..])
            };
            for (gap, (without, with)) in zip(&mut gaps, zip(without, with)) {
                let read = |(score, outcome): &Fought| {
                    [
                        outcome.margin(Side::A),
                        score.share(),
                        outcome.timeout.into(),
                    ]
                };
                for (place, finding) in findings.iter_mut().enumerate() {
                    *finding += &Finding::of(
                        zip(without, with).map(|(without, with)| {
                            [read(without)[place], 1.0, read(with)[place], 1.0]
                        }),
                        true,
                    );
                }
                *gap += zip(without, with)
                    .map(|(without, with)| read(with)[0] - read(without)[0])
                    .sum::<f64>();
            }
        }

        let gain = |pricing: &Pricing| {
            pricing.gain_of(self.place, force, pricing.first_runs().max(played / 2))
        };
        let gain = pricing.map(gain).transpose().map_err(locate)?;
        let cost = gain
            .map(|gain| gain.map(|gain| if is_taken { gain.reversed() } else { gain }.estimate()));
        let [margin, win_rate] = [0, 1].map(|place| {
            let Estimate { value, ci95 } = findings[place].change(&quantities[place]);
            Difference {
                difference: value,
                ci95,
            }
        });
        let foe = sorted_by(zip(&self.foes, gaps), |(_, gap)| -gap.abs())[0].0;
        Ok(Worth {
            kind: variant.kind,
            name: variant.name.clone(),
            unit: unit.clone(),
            margin,
            win_rate,
            cost: cost.map(|cost| cost.map(|cost| cost.value)),
            cost_ci95: cost.flatten().map(|cost| cost.ci95),
            fighters: Force::fighters([force, &foe.force], Some(Seed::of_run(field.batch.seed, 0))),
            timeout_rate: findings[2].value(0).max(findings[2].value(1)),
        })
    }
}

impl Worth {
    /// What it is and whose, as in "10% more hp on Archer".
    pub fn label(&self) -> String {
        t!(
            "worth-label",
            kind = <&str>::from(self.kind),
            name = &self.name,
            unit = &self.unit
        )
    }

    /// The differences in margin, in win rate and in fair cost, each with its margin of error.
    pub fn figures(&self) -> [String; 3] {
        let signed = |estimate: Estimate, write: &dyn Fn(f64) -> String| {
            let figure = write(estimate.value);
            let sign = if estimate.value > 0.0 && figure != write(0.0) {
                "+"
            } else {
                ""
            };
            if estimate.is_exact() {
                format!("{sign}{figure}")
            } else {
                format!("{sign}{figure} ± {}", write(estimate.margin()))
            }
        };
        let cost = self.cost.flatten().zip(self.cost_ci95).map(|(cost, ci95)| {
            let decimals = match cost.abs().max(ci95[1] - ci95[0]) {
                ..1.0 => 2,
                ..100.0 => 1,
                _ => 0,
            };
            signed(Estimate::new(cost, ci95), &|cost| {
                text::fixed(text::to_decimals(cost, decimals as u32) + 0.0, decimals)
            })
        });
        [
            signed(self.margin.estimate(), &|margin| {
                text::fixed(text::to_decimals(margin, 3) + 0.0, 3)
            }),
            signed(self.win_rate.estimate(), &|rate| {
                text::fixed(text::to_decimals(100.0 * rate, 1) + 0.0, 1)
            }),
            cost.unwrap_or_else(|| "–".to_owned()),
        ]
    }
}

impl Worths {
    pub fn is_finished(&self) -> bool {
        self.rows.len() == self.count
    }

    /// Whether the rows are of a roster, and so have a change in fair cost.
    pub fn has_costs(&self) -> bool {
        self.rows.iter().any(|one| one.cost.is_some())
    }

    /// The answer in two sentences: what brings the most, and how many things bring nothing that shows.
    pub fn verdict(&self) -> String {
        let idle = self
            .rows
            .iter()
            .filter(|one| !one.margin.estimate().excludes(0.0))
            .count();
        let (count, all) = (self.rows.len(), self.count);
        match self.rows.first().filter(|best| best.margin.ci95[0] > 0.0) {
            Some(best) => {
                let ([margin, ..], what) = (best.figures(), best.label());
                t!(
                    "worth-verdict",
                    what,
                    margin,
                    idle,
                    count,
                    all,
                    finished = self.is_finished()
                )
            }
            None => t!("worth-nothing", count),
        }
    }
}

impl Report for Worths {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_many(
            self.rows.iter().map(|one| (one, one.timeout_rate)),
            Worth::label,
        )
    }

    fn csv(&self) -> String {
        report::csv(&self.rows)
    }

    fn plot(&self) -> Plot {
        let largest = sorted_by(&self.rows, |one| -one.margin.difference.abs())
            .into_iter()
            .take(MOST_DRAWN);
        let rows = sorted_by(largest, |one| -one.margin.difference).into_iter();
        Plot::Ranges {
            title: message!("plot-worth"),
            scale: 1.0,
            pivot: 0.0,
            rows: rows
                .map(|one| (one.label(), one.margin.estimate()))
                .collect(),
        }
    }
}

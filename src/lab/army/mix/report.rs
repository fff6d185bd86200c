//! The mix that good players settle on, as it is reported.

use itertools::Itertools;
use serde::Serialize;

use crate::{
    lab::{
        Entry, Report,
        army::{
            self, Reply,
            ledger::{Ledger, Mix},
        },
        order::sorted_by,
        pick_rates::Draws,
        report::{self, Plot, Stack, StackPart},
        timeouts,
    },
    text::{self, Message, message, t},
};

/// A unit with less than this share of all that is spent counts as one that nobody buys.
const UNBOUGHT: f64 = 0.005;
/// The first sentence names this many of the most bought units.
const NAMED: usize = 3;
/// The picture has the armies that are played most, up to this many.
const MOST_DRAWN: usize = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Metagame {
    pub spend: f64,
    /// The most played first.
    pub armies: Vec<WeightedArmy>,
    /// Every unit that has a cost, the most bought first.
    pub units: Vec<UnitShare>,
    /// The best army that was found against the mix.
    pub best_reply: Reply,
    /// Whether the check ran. If not, this is a stopped search's last round, on the search's seed.
    pub checked: bool,
    /// Whether the search ended because it could find no more replies, and not for want of fights.
    pub settled: bool,
    pub search_seed: u64,
    pub check_seed: u64,
    /// The fights of the search and the check together.
    pub fights: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct WeightedArmy {
    pub fighter: String,
    pub cost: f64,
    /// How often it is played.
    pub weight: f64,
    /// Where the weight lies on 95% of other dice, among the same armies. `None` until the search has ended.
    pub ci95: Option<[f64; 2]>,
    /// Each kind that it has, as the unit's place in the roster, and how many.
    #[serde(skip)]
    kinds: Vec<(usize, u32)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct UnitShare {
    #[serde(flatten)]
    pub entry: Entry,
    /// Its part of all that is spent.
    pub share: f64,
    /// Like [`WeightedArmy::ci95`].
    pub ci95: Option<[f64; 2]>,
    #[serde(skip)]
    place: usize,
    #[serde(skip)]
    cost: f64,
}

/// A unit's part of all that is spent on these armies.
fn share_of(ledger: &Ledger, unit: usize, mix: impl Iterator<Item = (usize, f64)>) -> f64 {
    let (mut own, mut all) = (0.0, 0.0);
    for (army, weight) in mix.filter(|(_, weight)| *weight > 0.0) {
        let (purchase, _) = &ledger.armies[army];
        own += weight * f64::from(purchase.0[unit]) * ledger.shop.costs[unit];
        all += weight * ledger.shop.cost(purchase);
    }
    own / all
}

impl Metagame {
    pub(super) fn of(ledger: &Ledger, mix: &Mix, best_reply: Reply, first_fight: u64) -> Self {
        let army = |&(army, weight): &(usize, f64)| {
            let (purchase, _) = &ledger.armies[army];
            WeightedArmy {
                fighter: ledger.fighter(army),
                cost: ledger.shop.cost(purchase),
                weight,
                ci95: None,
                kinds: purchase
                    .kinds()
                    .into_iter()
                    .map(|unit| (unit, purchase.0[unit]))
                    .collect(),
            }
        };
        let unit = |(place, entry): (usize, &Entry)| UnitShare {
            entry: entry.clone(),
            share: share_of(ledger, place, mix.iter().copied()),
            ci95: None,
            place,
            cost: ledger.shop.costs[place],
        };
        let batch = ledger.field.batch;
        Self {
            spend: ledger.shop.spend,
            armies: mix.iter().map(army).collect(),
            units: sorted_by(
                ledger.field.roster.entries.iter().enumerate().map(unit),
                |one| -one.share,
            ),
            best_reply,
            checked: false,
            settled: false,
            search_seed: batch.seed,
            check_seed: batch.for_check().seed,
            fights: ledger.field.fights() - first_fight,
        }
    }

    /// The finished report, with its intervals. `inside` has every army that the game was solved among.
    pub(super) fn checked(mut self, ledger: &Ledger, inside: &[usize], mix: &Mix) -> Self {
        let weight = |army: &usize| {
            mix.iter()
                .find(|(own, _)| own == army)
                .map_or(0.0, |(_, weight)| *weight)
        };
        // An army that is out of the mix by far has met few of it, and its unknown fights would only add noise.
        let is_near = |army: &usize| {
            let rating = ledger.rating(*army, mix);
            weight(army) > 0.0 || rating.win_rate + 2.0 * rating.doubt > 0.5
        };
        let near = Vec::from_iter(inside.iter().copied().filter(is_near));
        let draws = Draws::new(&Vec::from_iter(near.iter().map(weight)), &|army, foe| {
            let outlook = ledger.outlook(near[army], near[foe]);
            // Both these dice and the others have their luck, so the variances add up.
            [
                outlook.win_rate - 0.5,
                libm::sqrt(2.0 * outlook.variance_after(0)),
            ]
        });
        for (one, (army, _)) in self.armies.iter_mut().zip(mix) {
            one.ci95 = Some(draws.interval(
                &near.iter().positions(|own| own == army).collect_vec(),
                one.weight,
            ));
        }
        for one in &mut self.units {
            let share = |draw: &[f32]| {
                share_of(
                    ledger,
                    one.place,
                    near.iter()
                        .copied()
                        .zip(draw.iter().map(|&weight| weight.into())),
                )
            };
            one.ci95 = Some(draws.interval_of(&share, one.share));
        }
        Self {
            checked: true,
            ..self
        }
    }

    /// The answer in two sentences: what is bought most, and what nobody buys.
    pub fn verdict(&self) -> String {
        let (bought, unbought): (Vec<_>, Vec<_>) =
            self.units.iter().partition(|one| one.share >= UNBOUGHT);
        let most = bought
            .iter()
            .take(NAMED)
            .map(|one| format!("{} ({})", one.entry.label, text::percent(one.share)))
            .join(", ");
        let names = unbought.iter().map(|one| &one.entry.label).join(", ");
        t!("army-mix", most, names, count = unbought.len())
    }

    /// How near the mix is to unbeatable.
    pub fn reply_line(&self) -> String {
        let Reply { fighter, odds, .. } = &self.best_reply;
        let [rate, high] = [odds.value, odds.ci95[1]].map(text::percent);
        let interval = t!(
            "report-range",
            low = text::fixed(100.0 * odds.ci95[0], 1),
            high
        );
        t!(
            "army-mix-reply",
            army = fighter,
            rate,
            interval,
            is_rough = self.checked && !self.settled
        )
    }

    pub fn method(&self) -> String {
        army::method(self.checked, self.check_seed, self.fights)
    }

    /// A bar for all that is spent, and then one for each of the most played armies.
    pub fn stacks(&self) -> Vec<Stack> {
        let part = |one: &UnitShare, words: String, share| StackPart {
            words,
            colour: one.place,
            share,
        };
        let spent = self
            .units
            .iter()
            .filter(|one| one.share > 0.0)
            .map(|one| part(one, one.entry.label.clone(), one.share));
        let mut stacks = vec![Stack {
            label: t!("plot-all-spent"),
            parts: spent.collect(),
        }];
        stacks.extend(self.armies.iter().take(MOST_DRAWN).map(|army| {
            let parts = self.units.iter().filter_map(|one| {
                let (_, count) = army.kinds.iter().find(|(unit, _)| *unit == one.place)?;
                Some(part(
                    one,
                    format!("{count} × {}", one.entry.label),
                    f64::from(*count) * one.cost / self.spend,
                ))
            });
            Stack {
                label: text::percent(army.weight),
                parts: parts.collect(),
            }
        }));
        stacks
    }

    /// The army of the mix that spends the most on a unit, if any buys it.
    pub fn army_with(&self, unit: &UnitShare) -> Option<&WeightedArmy> {
        let count = |army: &&WeightedArmy| {
            army.kinds
                .iter()
                .find(|(own, _)| *own == unit.place)
                .map(|(_, count)| *count)
        };
        self.armies
            .iter()
            .rev()
            .filter(|army| count(army).is_some())
            .max_by_key(count)
    }
}

impl Report for Metagame {
    fn timeouts(&self) -> Option<Message> {
        timeouts::of_one(self.best_reply.timeout_rate)
    }

    fn csv(&self) -> String {
        report::csv(&self.units)
    }

    fn plot(&self) -> Plot {
        Plot::Stacks {
            title: message!("plot-mix"),
            stacks: self.stacks(),
        }
    }
}

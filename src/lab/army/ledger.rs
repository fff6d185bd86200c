//! Every army that a search has tried, and how each pair of them has fared.

use std::collections::{BTreeMap, HashMap};

use libm::{erfc, sqrt};

use super::shop::{Purchase, Shop};
use crate::{
    lab::{
        field::{Field, MarginTally},
        scaled::Troops,
        tally::Flip,
        threads,
    },
    text::Result,
};

/// How much a fight's margin usually varies, and for how many runs that counts. It steadies a tally of very few.
const USUAL_SPREAD: f64 = 0.2;
const USUAL_SPREAD_RUNS: f64 = 4.0;
/// With this many runs, a tally's wins count for as much as its margins do.
const MARGIN_TRUST_RUNS: f64 = 8.0;
/// What a margin of 1 adds to an army's merit. It is small, so it only parts armies that win as often.
const MARGIN_WORTH: f64 = 0.05;
/// An army is taken to win this often against a foe that it has not met, as if from so many other foes.
const UNTRIED_WIN_RATE: f64 = 0.4;
const UNTRIED_FOES: f64 = 2.0;
/// The variance of a win rate of which nothing is known.
const UNKNOWN: f64 = 0.25;

/// Armies of a [`Ledger`], each with how often it is played. The weights add up to 1.
pub type Mix = [(usize, f64)];

/// For some pairs of armies, how many more runs each is to play.
pub type Fixtures = BTreeMap<[usize; 2], u64>;

/// Each army is known by its index, in the order in which they were added.
pub struct Ledger<'a> {
    pub field: Field<'a>,
    pub shop: &'a Shop,
    /// A foe that was given, and not bought, has an empty purchase.
    pub armies: Vec<(Purchase, Troops)>,
    places: HashMap<Purchase, usize>,
    /// By the later army, which takes side A, and then the earlier.
    tallies: HashMap<[usize; 2], MarginTally>,
}

/// What is known of one army against one other.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub win_rate: f64,
    margin: f64,
    pub runs: u64,
    /// The variance of one fight's merit.
    variance: f64,
}

/// What is known of one army against a mix.
#[derive(Clone, Copy, Default)]
pub struct Rating {
    pub win_rate: f64,
    pub margin: f64,
    /// The standard error of its merit.
    pub doubt: f64,
    pub fights: u64,
}

impl Rating {
    /// The win rate and a little of the margin, plus so many standard errors.
    pub fn merit(&self, doubts: f64) -> f64 {
        self.win_rate + MARGIN_WORTH * self.margin + doubts * self.doubt
    }
}

impl Outlook {
    /// The winners of a few fights say little, so this also asks how likely the margin is to fall the other way.
    fn of(MarginTally { tally, margins }: MarginTally) -> Self {
        let (runs, margin) = (margins.count, margins.mean());
        let spread = (margins.scatter() + USUAL_SPREAD_RUNS * USUAL_SPREAD.powi(2))
            / (runs - 1.0 + USUAL_SPREAD_RUNS);
        let by_margin = erfc(-margin / sqrt(2.0 * spread * (1.0 + 1.0 / runs))) / 2.0;
        let trust = MARGIN_TRUST_RUNS / (MARGIN_TRUST_RUNS + runs);
        let win_rate = trust * by_margin + (1.0 - trust) * tally.win_rate();
        Self {
            win_rate,
            margin,
            runs: tally.runs,
            variance: win_rate * (1.0 - win_rate) + MARGIN_WORTH.powi(2) * spread,
        }
    }

    /// The variance of its win rate, once it has `more` runs.
    pub fn variance_after(&self, more: u64) -> f64 {
        match self.runs + more {
            0 => UNKNOWN,
            runs => self.variance / runs as f64,
        }
    }
}

impl<'a> Ledger<'a> {
    pub fn new(field: Field<'a>, shop: &'a Shop) -> Self {
        Self {
            field,
            shop,
            armies: Vec::new(),
            places: HashMap::new(),
            tallies: HashMap::new(),
        }
    }

    /// Adds those of `purchases` that are new, and returns their indices.
    pub fn add(&mut self, purchases: impl IntoIterator<Item = Purchase>) -> Result<Vec<usize>> {
        let (first, mut new) = (self.armies.len(), Vec::new());
        for purchase in purchases {
            if !purchase.kinds().is_empty() && !self.places.contains_key(&purchase) {
                self.places.insert(purchase.clone(), first + new.len());
                new.push(purchase);
            }
        }
        let troops = threads::try_map(new.len(), |place| {
            self.field.troops(self.shop.force(&new[place]))
        })?;
        self.armies.extend(new.into_iter().zip(troops));
        Ok((first..self.armies.len()).collect())
    }

    pub fn fighter(&self, army: usize) -> String {
        format!("{:#}", self.armies[army].1.force.nearest())
    }

    /// An army against itself is taken as exactly even.
    pub fn outlook(&self, army: usize, foe: usize) -> Outlook {
        let even = Outlook {
            win_rate: 0.5,
            margin: 0.0,
            runs: 0,
            variance: UNKNOWN / 4.0,
        };
        match self.tallies.get(&[army.max(foe), army.min(foe)]) {
            Some(&tally) => Outlook::of(if army > foe { tally } else { tally.flipped() }),
            None if army == foe => Outlook {
                runs: 1,
                variance: 0.0,
                ..even
            },
            None => even,
        }
    }

    pub fn rating(&self, army: usize, mix: &Mix) -> Rating {
        let (mut rating, mut variance, mut unmet) = (Rating::default(), 0.0, 0.0);
        let (mut wins, mut met) = (UNTRIED_FOES * UNTRIED_WIN_RATE, UNTRIED_FOES);
        for &(foe, weight) in mix {
            let outlook = self.outlook(army, foe);
            variance += weight * weight * outlook.variance_after(0);
            if outlook.runs == 0 {
                unmet += weight;
                continue;
            }
            (wins, met) = (wins + outlook.win_rate, met + 1.0);
            rating.win_rate += weight * outlook.win_rate;
            rating.margin += weight * outlook.margin;
            rating.fights += outlook.runs;
        }
        Rating {
            win_rate: rating.win_rate + unmet * wins / met,
            doubt: sqrt(variance),
            ..rating
        }
    }

    /// Shares out up to so many more `fights` of an army among the foes of a mix, each where it removes the most
    /// doubt. It stops once the army's rating would be known to within `doubt`.
    pub fn schedule(
        &self,
        army: usize,
        mix: &Mix,
        fights: u64,
        doubt: f64,
        fixtures: &mut Fixtures,
    ) {
        let foes = mix.iter().filter(|(foe, _)| *foe != army);
        let mut foes =
            Vec::from_iter(foes.map(|&(foe, weight)| (foe, weight, self.outlook(army, foe), 0)));
        let gain = |&(_, weight, outlook, more): &(usize, f64, Outlook, u64)| {
            weight * weight * (outlook.variance_after(more) - outlook.variance_after(more + 1))
        };
        let mut excess = self.rating(army, mix).doubt.powi(2) - doubt.powi(2);
        for _ in 0..fights {
            let Some(foe) = foes
                .iter_mut()
                .max_by(|a, b| gain(a).total_cmp(&gain(b)))
                .filter(|_| excess > 0.0)
            else {
                break;
            };
            excess -= gain(foe);
            foe.3 += 1;
        }
        for (foe, .., more) in foes.into_iter().filter(|(.., more)| *more > 0) {
            let runs = fixtures.entry([army.max(foe), army.min(foe)]).or_default();
            *runs = more.max(*runs);
        }
    }

    pub fn play(&mut self, fixtures: Fixtures) -> Result<()> {
        let fixtures = Vec::from_iter(fixtures);
        let played = threads::try_map(fixtures.len(), |place| {
            let (pair, more) = fixtures[place];
            let first = self.tallies.get(&pair).map_or(0, |sum| sum.tally.runs);
            self.field
                .tally(pair.map(|army| &self.armies[army].1), first..first + more)
        })?;
        for ((pair, _), more) in fixtures.into_iter().zip(played) {
            *self.tallies.entry(pair).or_default() += more;
        }
        Ok(())
    }
}

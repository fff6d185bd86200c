//! The search for the best reply to a mix of armies. The leaders breed neighbours, each newcomer gets a few
//! fights, and an army gets more for as long as it could still be the best.

use itertools::{Itertools, chain};

use super::{
    ledger::{Fixtures, Ledger, Mix, Rating},
    shop::pick,
};
use crate::{
    lab::order::sorted_by,
    sim::{Die, Seed},
    text::Result,
};

/// A game with at most this many armies has them all tried. In a larger one, this many pairs of units are.
const MOST_LISTED: usize = 1000;
const MOST_PAIRS: usize = 150;
/// In each generation, so many neighbours of so many leaders join the race, and so many armies at random.
const NEIGHBOURS: usize = 28;
const PARENTS: usize = 8;
const STRANGERS: usize = 4;
/// Breeding stops when the leader has stayed for this many generations, or this share of the fights is spent.
const PATIENCE: usize = 12;
const BREEDING_SHARE: f64 = 0.65;
/// Once this share is spent, only the leader gets more.
const LAST_HEAT_SHARE: f64 = 0.87;
/// In each generation, so many heats give more fights to so many of the most promising armies.
const HEATS: usize = 3;
const RACERS: usize = 10;
/// So many of those places are kept for the leaders.
const SEEDED: usize = 3;
/// The fights of an army in a heat: as many as it has had, within these limits.
const LEAST_FIGHTS: u64 = 3;
const MOST_FIGHTS: u64 = 200;
/// An army stays in the race while it is within this many standard errors of the leader.
const HOPE: f64 = 2.0;

/// How well an army's merit must be known before it gets no more fights.
#[derive(Clone, Copy)]
struct Precision {
    doubt: f64,
    fights: u64,
}

impl Precision {
    fn is_missed_by(self, Rating { doubt, fights, .. }: Rating) -> bool {
        doubt > self.doubt || (doubt > 0.0 && fights < self.fights)
    }
}

const WHILE_BREEDING: Precision = Precision {
    doubt: 0.04,
    fights: 12,
};
const AT_THE_FINISH: Precision = Precision {
    doubt: 0.009,
    fights: 48,
};

pub struct Race<'r, 'a> {
    pub ledger: &'r mut Ledger<'a>,
    mix: &'r Mix,
    /// For each army of the ledger.
    pub ratings: Vec<Rating>,
    die: Die,
}

impl<'r, 'a> Race<'r, 'a> {
    /// A race among the armies that the ledger has, with all that is known of them.
    pub fn new(ledger: &'r mut Ledger<'a>, mix: &'r Mix) -> Self {
        let ratings = (0..ledger.armies.len())
            .map(|army| ledger.rating(army, mix))
            .collect();
        let seed = Seed::of_run(ledger.field.batch.seed, ledger.armies.len() as u64);
        Self {
            ledger,
            mix,
            ratings,
            die: seed.run_seed([0; 2]).dice().walk,
        }
    }

    /// Enters every army of a small game, or else the armies of one unit and of two.
    pub fn enter_first_armies(&mut self) -> Result<()> {
        let shop = self.ledger.shop;
        let others = shop.all_full_armies(MOST_LISTED).unwrap_or_else(|| {
            let pairs = shop.even_pairs().collect_vec();
            pairs
                .iter()
                .step_by(pairs.len().div_ceil(MOST_PAIRS).max(1))
                .cloned()
                .collect()
        });
        let new = self.ledger.add(chain(shop.pure_armies(), others))?;
        self.give_fights(&new)
    }

    /// Races for about so many `fights` at most. `is_enough` is asked after each generation, and may end it early.
    pub fn run(
        &mut self,
        fights: u64,
        is_enough: &mut dyn FnMut(&Self, usize) -> bool,
    ) -> Result<()> {
        let start = self.ledger.field.fights();
        let spent = |race: &Self| (race.ledger.field.fights() - start) as f64 / fights as f64;
        let (mut leader, mut stale) = (None, 0);
        for generation in 1.. {
            if stale >= PATIENCE || spent(self) >= BREEDING_SHARE {
                break;
            }
            self.breed()?;
            for _ in 0..HEATS {
                self.heat(WHILE_BREEDING)?;
            }
            let best = self.leaders().first().copied();
            (stale, leader) = (if best == leader { stale + 1 } else { 0 }, best);
            if is_enough(self, generation) {
                return Ok(());
            }
        }
        while spent(self) < LAST_HEAT_SHARE && self.heat(AT_THE_FINISH)? {}
        // The last heat may have put in front an army that was only lucky.
        while spent(self) < 1.0 {
            let leader = self.leaders()[0];
            if !AT_THE_FINISH.is_missed_by(self.ratings[leader]) {
                break;
            }
            self.give_fights(&[leader])?;
        }
        Ok(())
    }

    /// The armies that can be bought, by their merit plus so many standard errors, the highest first.
    fn by_merit(&self, doubts: f64) -> Vec<usize> {
        let bought =
            (0..self.ratings.len()).filter(|&army| !self.ledger.armies[army].0.0.is_empty());
        sorted_by(bought, |&army| -self.ratings[army].merit(doubts))
    }

    /// The armies by the merit that they are fairly sure to have, the best first.
    pub fn leaders(&self) -> Vec<usize> {
        self.by_merit(-1.0)
    }

    /// Like [`Self::leaders`], with only the best army of each set of main kinds.
    pub fn distinct_leaders(&self) -> impl Iterator<Item = usize> {
        self.leaders()
            .into_iter()
            .unique_by(|&army| self.ledger.shop.main_kinds(&self.ledger.armies[army].0))
    }

    fn breed(&mut self) -> Result<()> {
        // Half of the parents are of different kinds, so that the search does not climb one hill alone.
        let parents = chain(
            self.leaders().into_iter().take(PARENTS / 2),
            self.distinct_leaders().take(PARENTS / 2),
        )
        .collect_vec();
        let (shop, die) = (self.ledger.shop, &mut self.die);
        let mut bred = Vec::from_iter((0..STRANGERS).map(|_| shop.random(die)));
        for _ in 0..NEIGHBOURS {
            let (parent, _) = &self.ledger.armies[parents[pick(die, parents.len())]];
            bred.push(shop.neighbour(parent, die));
        }
        let new = self.ledger.add(bred)?;
        self.give_fights(&new)
    }

    /// Gives more fights to the armies that could be the best and are not yet well known. Returns whether any are.
    fn heat(&mut self, wanted: Precision) -> Result<bool> {
        let leaders = self.leaders();
        let bar = self.ratings[leaders[0]].merit(0.0);
        let hopeful = self
            .by_merit(HOPE)
            .into_iter()
            .take_while(|&army| self.ratings[army].merit(HOPE) >= bar);
        let is_rough = |army: &usize| wanted.is_missed_by(self.ratings[*army]);
        // The leaders go first, or the many armies of which little is known would crowd them out.
        let racers = leaders.into_iter().take(SEEDED).chain(hopeful).unique();
        let racers = Vec::from_iter(racers.filter(is_rough).take(RACERS));
        self.give_fights(&racers).map(|()| !racers.is_empty())
    }

    fn give_fights(&mut self, armies: &[usize]) -> Result<()> {
        self.ratings
            .resize(self.ledger.armies.len(), Rating::default());
        let mut fixtures = Fixtures::new();
        for &army in armies {
            let fights = self.ratings[army].fights.clamp(LEAST_FIGHTS, MOST_FIGHTS);
            self.ledger
                .schedule(army, self.mix, fights, 0.0, &mut fixtures);
        }
        self.ledger.play(fixtures)?;
        for &army in armies {
            self.ratings[army] = self.ledger.rating(army, self.mix);
        }
        Ok(())
    }
}

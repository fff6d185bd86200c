//! The armies that a spend can buy: all of them, some at random, or one that is near another.

use itertools::Itertools;

use crate::{
    data::number,
    lab::Roster,
    sim::{Die, Force, Member, Spec, formula::TOLERANCE},
    text::{Result, bail},
};

/// The shares of one kind that an army may sell, to buy another. It always sells at least one unit.
const SOLD_SHARES: [f64; 6] = [0.0, 0.1, 0.2, 0.35, 0.6, 1.0];
/// How often what is bought is of a kind that the army has already.
const OWN_KIND_CHANCE: f64 = 0.45;

/// A kind is one of an army's main ones from this share of its cost.
const MAIN_SHARE: f64 = 0.12;

/// How many of each of the shop's units an army has.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Purchase(pub Vec<u32>);

impl Purchase {
    /// The units that it has any of.
    pub fn kinds(&self) -> Vec<usize> {
        self.0.iter().positions(|&count| count > 0).collect()
    }
}

pub struct Shop {
    members: Vec<Member>,
    pub costs: Vec<f64>,
    pub spend: f64,
    /// The most units that a side can hold.
    capacity: u32,
    most_kinds: usize,
    /// The units that cost no more than the spend.
    affordable: Vec<usize>,
}

impl Shop {
    /// Sells the entrants of `roster`, each of which must be one unit with a cost.
    pub fn new(roster: &Roster, spend: f64, capacity: usize, most_kinds: usize) -> Result<Self> {
        let member = |fighter: &String| match &fighter.parse::<Spec>()?.members[..] {
            [only] => Ok(only.clone()),
            _ => bail!("army-not-a-unit", fighter),
        };
        let costs: Vec<f64> = roster
            .entrants
            .iter()
            .map(|one| roster.design.needed_cost(one))
            .collect::<Result<_>>()?;
        let affordable = Vec::from_iter(
            costs
                .iter()
                .positions(|cost| spend / cost >= 1.0 - TOLERANCE),
        );
        if affordable.is_empty() {
            bail!(
                "army-buys-nothing",
                spend = crate::sim::spend::cost_text(spend)
            );
        }
        let members = roster.fighters().map(member).collect::<Result<_>>()?;
        Ok(Self {
            members,
            costs,
            spend,
            capacity: capacity as u32,
            most_kinds,
            affordable,
        })
    }

    pub fn cost(&self, army: &Purchase) -> f64 {
        army.0
            .iter()
            .zip(&self.costs)
            .map(|(&count, cost)| f64::from(count) * cost)
            .sum()
    }

    /// The units that an army spends a good part on, and not just its small change.
    pub fn main_kinds(&self, army: &Purchase) -> Vec<usize> {
        let is_main = |&unit: &usize| {
            f64::from(army.0[unit]) * self.costs[unit] >= MAIN_SHARE * self.cost(army)
        };
        army.kinds().into_iter().filter(is_main).collect()
    }

    pub fn force(&self, army: &Purchase) -> Force {
        let kind = |unit: usize| (self.members[unit].clone(), army.0[unit].into());
        Force {
            kinds: army.kinds().into_iter().map(kind).collect(),
        }
    }

    /// How many more of a unit the army has the money and the room for.
    fn room_for(&self, army: &Purchase, unit: usize) -> u32 {
        let affordable = (self.spend - self.cost(army)) / self.costs[unit] + TOLERANCE;
        (affordable as u32).min(self.capacity - army.0.iter().sum::<u32>())
    }

    /// The army with what is left of the spend put into these units, in this order.
    fn filled(&self, mut army: Purchase, units: impl IntoIterator<Item = usize>) -> Purchase {
        for unit in units {
            army.0[unit] += self.room_for(&army, unit);
        }
        army
    }

    /// The army that spends about these shares on these units.
    fn by_shares(&self, shares: &[(usize, f64)]) -> Purchase {
        let mut army = Purchase(vec![0; self.costs.len()]);
        let total: f64 = shares.iter().map(|(_, share)| share).sum();
        for &(unit, share) in shares {
            let wanted = number::round(share / total * self.spend / self.costs[unit]);
            army.0[unit] += wanted.min(self.room_for(&army, unit));
        }
        self.filled(army, shares.iter().map(|(unit, _)| *unit))
    }

    /// For each unit that can be bought, the army that has only that.
    pub fn pure_armies(&self) -> Vec<Purchase> {
        Vec::from_iter(
            self.affordable
                .iter()
                .map(|&unit| self.by_shares(&[(unit, 1.0)])),
        )
    }

    /// The armies that spend half on one unit and half on another.
    pub fn even_pairs(&self) -> impl Iterator<Item = Purchase> {
        let pairs = self
            .affordable
            .iter()
            .tuple_combinations()
            .filter(|_| self.most_kinds > 1);
        pairs.map(|(&one, &other)| self.by_shares(&[(one, 1.0), (other, 1.0)]))
    }

    /// Every army that cannot buy another unit of a kind that it has. `None` if there are more than `most`.
    pub fn all_full_armies(&self, most: usize) -> Option<Vec<Purchase>> {
        /// So many armies that are not full may be passed for each one that is allowed.
        const PATIENCE: usize = 50;
        // Each army is reached once, by adding its units in the order of the shop.
        let (mut full, mut open) = (Vec::new(), vec![Purchase(vec![0; self.costs.len()])]);
        for _ in 0..PATIENCE * most {
            let Some(army) = open.pop() else {
                return Some(full);
            };
            let kinds = army.kinds();
            let may_add = |unit: &usize| {
                (kinds.len() < self.most_kinds || kinds.contains(unit))
                    && self.room_for(&army, *unit) > 0
            };
            open.extend(
                (kinds.last().copied().unwrap_or(0)..self.costs.len())
                    .filter(may_add)
                    .map(|unit| {
                        let mut larger = army.clone();
                        larger.0[unit] += 1;
                        larger
                    }),
            );
            if !kinds.is_empty() && !kinds.iter().any(may_add) {
                full.push(army);
            }
            if full.len() > most {
                break;
            }
        }
        None
    }

    pub fn random(&self, die: &mut Die) -> Purchase {
        let count = 1 + pick(die, self.most_kinds);
        let share = |_| {
            (
                self.affordable[pick(die, self.affordable.len())],
                1.0 + pick(die, 8) as f64,
            )
        };
        self.by_shares(&Vec::from_iter((0..count).map(share)))
    }

    /// An army like this one, which has sold some of one kind to buy another.
    pub fn neighbour(&self, army: &Purchase, die: &mut Die) -> Purchase {
        let (kinds, mut new) = (army.kinds(), army.clone());
        let sold = kinds[pick(die, kinds.len())];
        let choice = if die.throw().rolls()[0] < OWN_KIND_CHANCE && kinds.len() > 1 {
            &kinds
        } else {
            &self.affordable
        };
        let others = Vec::from_iter(choice.iter().copied().filter(|&unit| unit != sold));
        let Some(&bought) = others.get(pick(die, others.len())) else {
            return new;
        };
        let is_one_too_many = !kinds.contains(&bought) && kinds.len() == self.most_kinds;
        let share = if is_one_too_many {
            1.0
        } else {
            SOLD_SHARES[pick(die, SOLD_SHARES.len())]
        };
        new.0[sold] -= number::round(share * f64::from(army.0[sold])).max(1);
        while new.0[sold] > 0 && self.room_for(&new, bought) == 0 {
            new.0[sold] -= 1;
        }
        let kept = new.kinds();
        self.filled(new, [bought].into_iter().chain(kept))
    }
}

/// A number in `0..count`, or 0 if `count` is.
pub fn pick(die: &mut Die, count: usize) -> usize {
    (die.throw().rolls()[0] * count as f64) as usize
}

//! Sides that are scaled to a cost or to a count: the keys `spend`, `a.count` and `b.count`.

use std::str::FromStr;

use bevy::utils::default;

use super::Design;
use crate::{
    data::{Dial, number},
    sim::{AnyEntrant, Force, Seed, Side, Sides, Spec, formula::TOLERANCE},
    text::{self, At, Error, Result, bail, message},
};

/// The key of the spend.
pub const SPEND: &str = "spend";
/// The key of a side's size, as in `a.count`.
pub const COUNT: &str = "count";
const SOLO: &str = "solo";
const LEAST_SPEND: f64 = 1e-6;
const MOST_SPEND: f64 = 1e12;
/// The usual spend buys this many of the dearest unit, but no more than [`MOST_CHEAPEST`] of the cheapest.
const USUAL_DEAREST: f64 = 10.0;
const MOST_CHEAPEST: usize = 64;

/// What each side of a fight is scaled to cost.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Spend {
    /// Two named sides fight as written. A roster plays at its usual spend, if every unit in it has a cost.
    #[default]
    Usual,
    /// No side is scaled.
    Solo,
    Of(f64),
}

impl Spend {
    pub fn amount(self) -> Option<f64> {
        match self {
            Self::Of(amount) => Some(amount),
            Self::Usual | Self::Solo => None,
        }
    }
}

impl FromStr for Spend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().eq_ignore_ascii_case(SOLO) {
            return Ok(Self::Solo);
        }
        number::check_no_percent(text)?;
        number::within(number::parse(text)?, LEAST_SPEND..=MOST_SPEND).map(Self::Of)
    }
}

/// A cost as a sentence gives it.
pub fn cost_text(cost: f64) -> String {
    text::local(text::to_decimals(
        cost,
        if cost.abs() < 1.0 { 6 } else { 2 },
    ))
}

impl Design {
    /// A copy of the design that plays at this spend. Unlike the setting `spend`, no tuning saves it.
    pub fn at(&self, spend: Spend) -> Self {
        Self {
            spend,
            ..self.clone()
        }
    }

    /// Refuses a ruleset that has no [`Armies`](crate::sim::armies::Armies).
    pub fn check_has_armies(&self) -> Result<()> {
        match self.rules.has_armies {
            true => Ok(()),
            false => bail!("spend-no-armies", rules = self.rules.name),
        }
    }

    /// What an entrant costs, with its items. `None` unless each of its members has a cost above 0.
    pub fn cost(&self, entrant: &AnyEntrant) -> Option<f64> {
        let rules = self.rules.has_armies.then_some(self.rules)?;
        rules.describe().cost(entrant, &self.tuning)
    }

    /// Like [`Self::cost`], with an error that names a member which has none.
    pub fn needed_cost(&self, entrant: &AnyEntrant) -> Result<f64> {
        self.cost(entrant).ok_or_else(|| {
            let members = entrant.members();
            let free = members.iter().find(|member| self.cost(member).is_none());
            message!("spend-no-cost", name = free.unwrap_or(entrant).name()).into()
        })
    }

    /// The most members that each side can have at once, under the ruleset's limit and on its map.
    pub fn side_capacity(&self) -> usize {
        let sizes = Vec::from_iter(1..=self.rules.most_members[Side::A]);
        let fits = |&size: &usize| {
            self.rules
                .entrants
                .check_sizes([size; 2], &self.tuning)
                .is_ok()
        };
        sizes.partition_point(fits).max(1)
    }

    /// The dearest and the cheapest of these entrants by the mean cost of a member, each with that cost.
    fn price_range<'a>(&self, entrants: &[&'a AnyEntrant]) -> Option<[(f64, &'a AnyEntrant); 2]> {
        let price = |&one: &&'a AnyEntrant| Some((self.cost(one)? / one.size() as f64, one));
        let prices = Vec::from_iter(entrants.iter().filter_map(price));
        let order = |a: &&(f64, _), b: &&(f64, _)| a.0.total_cmp(&b.0);
        Some([*prices.iter().max_by(order)?, *prices.iter().min_by(order)?])
    }

    /// The spend at which a roster of these entrants plays by default. `None` if none has a cost.
    pub fn usual_spend(&self, entrants: &[&AnyEntrant]) -> Option<f64> {
        let [(dearest, _), (cheapest, _)] = self.price_range(entrants)?;
        let most = cheapest * MOST_CHEAPEST.min(self.side_capacity()) as f64;
        Some((USUAL_DEAREST * dearest).min(most).max(dearest))
    }

    /// Refuses a spend that buys more of one of these entrants than a side can hold.
    pub fn check_side_holds(&self, spend: f64, entrants: &[&AnyEntrant]) -> Result<()> {
        let most = self.side_capacity();
        match self.price_range(entrants) {
            Some([_, (price, cheapest)]) if spend / price > most as f64 + TOLERANCE => {
                let largest = libm::floor(1e2 * price * most as f64 + TOLERANCE) / 1e2;
                let [spend, largest] = [spend, largest].map(cost_text);
                bail!(
                    "spend-too-large",
                    spend,
                    name = cheapest.member_name(0),
                    most,
                    largest
                )
            }
            _ => Ok(()),
        }
    }

    /// Each of these sides, scaled to cost `spend`. Fails if one has no cost, or would be empty or too large.
    pub fn scaled_to(&self, spend: f64, sides: &[(Spec, &AnyEntrant)]) -> Result<Vec<Force>> {
        let entrants = Vec::from_iter(sides.iter().map(|(_, entrant)| *entrant));
        if let Some([(price, dearest), _]) = self.price_range(&entrants)
            && spend / price < 1.0 - TOLERANCE
        {
            let [spend, least] = [spend, libm::ceil(1e2 * price - TOLERANCE) / 1e2].map(cost_text);
            bail!(
                "spend-too-small",
                spend,
                name = dearest.member_name(0),
                least
            );
        }
        self.check_side_holds(spend, &entrants)?;
        let scaled = |(spec, entrant): &(Spec, &AnyEntrant)| {
            Ok(Force::of(spec).times(spend / self.needed_cost(entrant)?))
        };
        sides.iter().map(scaled).collect()
    }

    /// Two named sides, scaled to the design's spend if it has one. A side whose count is set keeps that count.
    pub fn forces(&self, texts: Sides<&str>) -> Result<Sides<Force>> {
        let specs = [
            self.spec(texts[Side::A], Side::A)?,
            self.spec(texts[Side::B], Side::B)?,
        ];
        let mut forces = specs.each_ref().map(Force::of);
        let Spend::Of(spend) = self.spend else {
            return Ok(forces);
        };
        let entrants = self.entrants(texts, &mut default())?;
        let is_counted = |side: Side| self.side_keys[side].iter().any(|one| one.key == COUNT);
        let sides = Vec::from_iter(Side::BOTH.into_iter().filter(|&side| !is_counted(side)));
        let written = Vec::from_iter(
            sides
                .iter()
                .map(|&side| (specs[side].clone(), &entrants[side])),
        );
        for (side, force) in sides.into_iter().zip(self.scaled_to(spend, &written)?) {
            forces[side] = force;
        }
        Ok(forces)
    }

    /// The fighter strings of the whole armies that two named sides become at the design's spend: in the
    /// fight with this `seed`, or else the nearest. With no spend they stay as they are.
    pub fn whole_armies(&self, texts: Sides<&str>, seed: Option<Seed>) -> Result<Sides<String>> {
        match self.spend {
            Spend::Of(_) => Ok(Force::fighters(self.forces(texts)?.each_ref(), seed)),
            Spend::Usual | Spend::Solo => Ok(texts.map(String::from)),
        }
    }

    /// A side with this many members in all, in the proportions that it is written with.
    pub(super) fn with_count(&self, spec: &Spec, count: &str) -> Result<Spec> {
        let most = self.rules.most_members[Side::A] as u32;
        let count = number::parse_whole(count, 1..=most).at(COUNT)?;
        Ok(Force::of(spec)
            .times(f64::from(count) / spec.members.len() as f64)
            .nearest())
    }

    pub(super) fn count_dial(&self, entrant: &AnyEntrant) -> Dial {
        Dial::whole(entrant.size() as u32, 1..=self.side_capacity() as u32)
    }

    /// The dial of the spend. If none is set, it stands at what side A costs, or at the catalogue's usual spend.
    pub(super) fn spend_dial(&self, pairing: Option<Sides<&str>>) -> Result<Dial> {
        self.check_has_armies()?;
        let value = match (self.spend, pairing) {
            (Spend::Of(spend), _) => spend,
            (_, Some(texts)) => {
                self.needed_cost(&self.entrants(texts, &mut default())?[Side::A])?
            }
            _ => {
                let roster = self.roster();
                let usual = self.usual_spend(&Vec::from_iter(roster.iter().map(|(_, one)| one)));
                usual.ok_or(message!("spend-no-costs"))?
            }
        };
        Ok(Dial::real(value, LEAST_SPEND..=MOST_SPEND))
    }
}

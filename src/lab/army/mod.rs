//! The best army against a given one, and the mix of armies that good players settle on.

mod ledger;
pub mod mix;
mod race;
pub mod replies;
mod shop;

use serde::Serialize;

use self::{
    ledger::{Ledger, Mix},
    shop::Shop,
};
use super::{
    Batch, Effort, Estimate, Roster, Subject,
    estimate::{Mean, Z95},
    field::Field,
    threads,
};
use crate::{
    sim::{Design, Spend},
    text::{self, Result, Warnings, bail, t},
};

pub const DEFAULT_KINDS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// The most kinds of unit in an army.
    pub kinds: u32,
    /// About the most fights that the search plays, if not the default.
    pub fights: Option<u64>,
}

/// An army that a search has found, and how it does.
#[derive(Clone, Debug, Serialize)]
pub struct Reply {
    pub fighter: String,
    pub cost: f64,
    #[serde(flatten, serialize_with = "Estimate::as_win_rate")]
    pub odds: Estimate,
    pub margin: f64,
    pub timeout_rate: f64,
}

/// The units that are for sale, as a roster. They are not scaled, since an army may do without the dearest.
fn units_for_sale(design: &Design, subject: &Subject, warnings: &mut Warnings) -> Result<Roster> {
    let design = design.at(Spend::Solo);
    let mut members = Roster::members(&design, subject, warnings)?;
    members.retain(|(_, entrant)| design.cost(entrant).is_some());
    if members.is_empty() {
        bail!("spend-no-costs");
    }
    Ok(Roster::of(members, &design))
}

/// The fights of the check, which must be chosen before it is played.
fn check_fights(batch: Batch, usual: u64) -> u64 {
    match batch.effort_or(usual) {
        Effort::Runs(runs) => runs,
        // Assume an even match, which needs the most.
        Effort::Error(margin) => ((Z95 / margin).powi(2) / 4.0) as u64 + 1,
    }
}

impl Reply {
    /// An army as the search rates it, on the search's own dice.
    fn rated(ledger: &Ledger, army: usize, mix: &Mix) -> Self {
        let rating = ledger.rating(army, mix);
        Self {
            fighter: ledger.fighter(army),
            cost: ledger.shop.cost(&ledger.armies[army].0),
            odds: Mean::of(rating.win_rate, rating.doubt.powi(2), rating.fights.max(1)).rate(),
            margin: rating.margin,
            timeout_rate: 0.0,
        }
    }

    /// An army after about so many `fights` against a mix, on dice that the search never saw.
    fn checked(ledger: &Ledger, army: usize, mix: &Mix, fights: u64) -> Result<Self> {
        let mut field: Field = ledger.field;
        field.batch = field.batch.for_check();
        let foes = Vec::from_iter(mix.iter().filter(|(foe, _)| *foe != army));
        let tallies = threads::try_map(foes.len(), |place| {
            let (foe, weight) = *foes[place];
            let runs = if mix.len() == 1 {
                fights
            } else {
                ((weight * fights as f64) as u64 + 1).next_multiple_of(2)
            };
            field.tally([army, foe].map(|one| &ledger.armies[one].1), 0..runs)
        })?;
        // Against itself it is exactly even.
        let (mut win_rate, mut variance, mut margin, mut timeout_rate) = (0.5, 0.0, 0.0, 0.0);
        for (&&(_, weight), sum) in foes.iter().zip(&tallies) {
            win_rate += weight * (sum.tally.win_rate() - 0.5);
            variance += weight * weight * sum.tally.score().variance();
            margin += weight * sum.margins.mean();
            timeout_rate += weight * sum.tally.timeouts().value();
        }
        let odds = match &tallies[..] {
            [] => Estimate::exactly(0.5),
            [only] if mix.len() == 1 => only.tally.odds(),
            _ => Mean::of(win_rate.clamp(0.0, 1.0), variance, fights).rate(),
        };
        Ok(Self {
            odds,
            margin,
            timeout_rate,
            ..Self::rated(ledger, army, mix)
        })
    }
}

impl Request {
    fn shop(&self, field: &Field, spend: f64) -> Result<Shop> {
        Shop::new(field.roster, spend, field.capacity, self.kinds as usize)
    }
}

/// The sentence on what a search's figures rest on.
fn method(is_checked: bool, check_seed: u64, fights: u64) -> String {
    match is_checked {
        true => t!(
            "army-checked",
            seed = check_seed.to_string(),
            fights = text::grouped(fights as f64)
        ),
        false => t!("report-unchecked"),
    }
}

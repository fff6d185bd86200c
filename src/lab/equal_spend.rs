//! Whether a roster plays at equal spend, at which, and who stays out of it.

use bevy::utils::default;

use super::Subject;
use crate::{
    sim::{AnyEntrant, Design, Setting, Spend, spend::cost_text},
    text::{Result, Warnings, bail, message},
};

/// A roster's entrants, parted by whether they have a cost.
#[derive(Default)]
pub(super) struct Costs {
    pub priced: Vec<AnyEntrant>,
    /// The names of those that have none.
    pub free: Vec<String>,
}

impl Subject {
    /// Who in the roster has a cost. It is empty for a pairing, and for a roster that has a fault.
    pub(super) fn costs(&self, design: &Design) -> Costs {
        let (Self::Roster(filter), true) = (self, design.rules.has_armies) else {
            return default();
        };
        let members = filter.members(design, &mut default()).unwrap_or_default();
        let entrants = members.into_iter().map(|(_, entrant)| entrant);
        let (priced, free): (Vec<_>, Vec<_>) = entrants.partition(|one| design.cost(one).is_some());
        Costs {
            priced,
            free: free.iter().map(|one| one.name().to_owned()).collect(),
        }
    }

    /// The design with the spend that a roster has by default. Whatever is made from it keeps that
    /// spend, so a search cannot move it by changing a cost.
    pub fn settle_spend(&self, design: &Design) -> Design {
        match (self, design.spend) {
            (Self::Roster(_), Spend::Usual) if design.rules.has_armies => {
                let costs = self.costs(design);
                design.at(costs
                    .usual_spend(design)
                    .filter(|_| costs.free.is_empty())
                    .map_or(Spend::Solo, Spend::Of))
            }
            _ => design.clone(),
        }
    }

    /// Warns if `settings`, which a search found while it `played` at the usual spend of `asked`, move that spend far.
    pub(super) fn warn_of_new_spend(
        &self,
        played: &Design,
        asked: &Design,
        settings: &[Setting],
        warnings: &mut Warnings,
    ) {
        /// A smaller change in the size of the armies does little.
        const FAR: f64 = 0.1;
        let changed = asked
            .with(settings, &mut default())
            .ok()
            .filter(|changed| changed.spend == Spend::Usual);
        let new = changed.and_then(|changed| self.costs(&changed).usual_spend(&changed));
        if let Some((old, new)) = played
            .spend
            .amount()
            .zip(new)
            .filter(|(old, new)| (new / old - 1.0).abs() > FAR)
        {
            warnings.add(message!(
                "spend-moves",
                old = cost_text(old),
                new = cost_text(new)
            ));
        }
    }

    /// Like [`Self::settle_spend`], for a tool that is about costs. It has a spend even if some have no cost.
    pub fn at_equal_spend(&self, design: &Design) -> Result<Design> {
        design.check_has_armies()?;
        let costs = self.costs(design);
        match (design.spend, costs.usual_spend(design)) {
            (Spend::Solo, _) => bail!("spend-not-solo"),
            (Spend::Of(spend), Some(_)) | (Spend::Usual, Some(spend)) => {
                Ok(design.at(Spend::Of(spend)))
            }
            (_, None) => {
                // A fault in the roster itself comes first.
                super::Roster::members(&design.at(Spend::Solo), self, &mut default())?;
                bail!("spend-no-costs")
            }
        }
    }
}

impl Costs {
    fn usual_spend(&self, design: &Design) -> Option<f64> {
        design.usual_spend(&Vec::from_iter(&self.priced))
    }
}

//! How any ruleset makes and checks its entrants.

use super::{Adapter, AnyEntrant, AnyTuning};
use crate::{
    data::{AnyCatalogue, number::Dial},
    sim::{Entrants, Side, Sides, Spec},
    text::{Error, Message, Result, Warnings},
};

/// The object-safe form of [`Entrants`], which documents its methods.
pub trait DynEntrants: Sync {
    /// The constants at the defaults that they are declared with, whatever the catalogue.
    fn declared_defaults(&self) -> AnyTuning;
    fn defaults(&self, catalogue: &AnyCatalogue) -> AnyTuning;
    fn entrant(
        &self,
        spec: &Spec,
        catalogue: &AnyCatalogue,
        warnings: &mut Warnings,
    ) -> Result<AnyEntrant>;
    fn roster(&self, catalogue: &AnyCatalogue) -> Vec<(String, AnyEntrant)>;
    fn groups(&self, entrant: &AnyEntrant, tuning: &AnyTuning)
    -> Vec<(&'static str, &'static str)>;
    fn dial(&self, entrant: &AnyEntrant, side: Side, key: &str, tuning: &AnyTuning)
    -> Result<Dial>;
    fn manual_setting(&self, entrant: &AnyEntrant, tuning: &AnyTuning) -> Option<&'static str>;
    fn check_side(&self, spec: &Spec, side: Side) -> Result<()>;
    fn check_entrant(
        &self,
        entrant: &AnyEntrant,
        foe: Option<&AnyEntrant>,
        tuning: &AnyTuning,
    ) -> Result<()>;
    fn check_sizes(&self, sizes: Sides<usize>, tuning: &AnyTuning) -> Result<()>;
    fn faults<'a>(&self, catalogue: &'a AnyCatalogue) -> &'a [Error];
    fn check_tuning(&self, catalogue: &AnyCatalogue, tuning: &AnyTuning) -> Result<()>;
    fn caveats(&self, catalogue: &AnyCatalogue, tuning: &AnyTuning) -> Vec<Message>;
    fn review(&self, entrant: &AnyEntrant, tuning: &AnyTuning, warnings: &mut Warnings);
}

impl<R: Entrants> DynEntrants for Adapter<R> {
    fn declared_defaults(&self) -> AnyTuning {
        AnyTuning::new(R::Tuning::default())
    }

    fn defaults(&self, catalogue: &AnyCatalogue) -> AnyTuning {
        AnyTuning::new(R::defaults(catalogue.typed()))
    }

    fn entrant(
        &self,
        spec: &Spec,
        catalogue: &AnyCatalogue,
        warnings: &mut Warnings,
    ) -> Result<AnyEntrant> {
        R::entrant(spec, catalogue.typed(), warnings).map(AnyEntrant::new)
    }

    fn roster(&self, catalogue: &AnyCatalogue) -> Vec<(String, AnyEntrant)> {
        let roster = R::roster(catalogue.typed()).into_iter();
        Vec::from_iter(roster.map(|(fighter, entrant)| (fighter, AnyEntrant::new(entrant))))
    }

    fn groups(
        &self,
        entrant: &AnyEntrant,
        tuning: &AnyTuning,
    ) -> Vec<(&'static str, &'static str)> {
        R::groups(entrant.typed(), tuning.typed())
    }

    fn dial(
        &self,
        entrant: &AnyEntrant,
        side: Side,
        key: &str,
        tuning: &AnyTuning,
    ) -> Result<Dial> {
        R::dial(entrant.typed(), side, key, tuning.typed())
    }

    fn manual_setting(&self, entrant: &AnyEntrant, tuning: &AnyTuning) -> Option<&'static str> {
        R::manual_setting(entrant.typed(), tuning.typed())
    }

    fn check_side(&self, spec: &Spec, side: Side) -> Result<()> {
        R::check_side(spec, side)
    }

    fn check_entrant(
        &self,
        entrant: &AnyEntrant,
        foe: Option<&AnyEntrant>,
        tuning: &AnyTuning,
    ) -> Result<()> {
        R::check_entrant(entrant.typed(), foe.map(AnyEntrant::typed), tuning.typed())
    }

    fn check_sizes(&self, sizes: Sides<usize>, tuning: &AnyTuning) -> Result<()> {
        R::check_sizes(sizes, tuning.typed())
    }

    fn faults<'a>(&self, catalogue: &'a AnyCatalogue) -> &'a [Error] {
        R::faults(catalogue.typed())
    }

    fn check_tuning(&self, catalogue: &AnyCatalogue, tuning: &AnyTuning) -> Result<()> {
        R::check_tuning(catalogue.typed(), tuning.typed())
    }

    fn caveats(&self, catalogue: &AnyCatalogue, tuning: &AnyTuning) -> Vec<Message> {
        R::caveats(catalogue.typed(), tuning.typed())
    }

    fn review(&self, entrant: &AnyEntrant, tuning: &AnyTuning, warnings: &mut Warnings) {
        R::review(entrant.typed(), tuning.typed(), warnings);
    }
}

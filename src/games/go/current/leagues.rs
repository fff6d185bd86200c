//! Whom a league or a cup ranks, and the caps that a cup is played at.

use std::collections::HashSet;

use super::{Go, Teammate, Tuning, teammate::NO_CAP};
use crate::{
    games::go::{self, Catalogue, Species, cup::Cup, tuning::LITTLE_CAP},
    sim::{
        Entrant, Entrants, Setting, Team,
        pool::{Cups, Leagues},
    },
    text::{At, Message, Result, Warnings, bail, message},
};

pub const LEAGUES: Leagues<Go> = Leagues {
    is_eligible,
    cups: Some(Cups { admitted, settings }),
};

/// The least stat product that is ranked under each cap.
const LEAST_PRODUCTS: [(u32, f64); 3] = [
    (1500, 1_370_000.0),
    (2500, 2_800_000.0),
    (NO_CAP, 4_900_000.0),
];
/// The cups that rank a species a second time, with another moveset. `all` is the plain league.
const CUPS_WITH_DUPLICATES: [&str; 3] = ["all", "retro", "halloween"];
/// A shadow is never caught below this level, which keeps the stronger ones out of the Little League.
const LEAST_SHADOW_LEVEL: f64 = 8.0;

fn is_eligible(
    team: &Team<Teammate>,
    cup: Option<&str>,
    catalogue: &Catalogue,
    tuning: &Tuning,
    warnings: &mut Warnings,
) -> bool {
    let cup = cup.and_then(|name| Some(&**catalogue.cups.called(name)?));
    team.iter()
        .all(|one| one.is_eligible(cup, &tuning.base) && one.can_be_ranked(warnings))
}

impl Teammate {
    /// Whether the plain league's ranking has its species.
    pub fn is_ranked(&self, tuning: &go::Tuning) -> bool {
        self.is_eligible(None, tuning) && self.named_form().is_some()
    }

    /// One whose change of form cannot be played might rank far too high or too low. It gets a note.
    pub fn can_be_ranked(&self, warnings: &mut Warnings) -> bool {
        if self.named_form().is_none() {
            warnings.add(message!("go-warning-form-not-ranked", name = self.name()));
        }
        self.named_form().is_some()
    }

    /// Whether PvPoke ranks its species in this league, or in a cup whose filters admit it.
    fn is_eligible(&self, cup: Option<&Cup>, tuning: &go::Tuning) -> bool {
        let (species, cap) = (&self.fighter.species, tuning.cp_cap.min(NO_CAP));
        let growth = || self.in_league(tuning).growth(tuning);
        let is_mega = species.has_tag("mega");
        let is_bulky_enough = |&(league, least): &(u32, f64)| {
            league != cap
                || is_mega
                || cup.is_some_and(|cup| cup.low_stat_product)
                || species.has_tag(&format!("include{cap}"))
                || growth().stats.product() >= least
        };
        // Without moves of its own, a second entry would only repeat the first.
        let is_worth_repeating = || {
            cap == 1500
                && cup.is_none_or(|cup| CUPS_WITH_DUPLICATES.contains(&cup.name.as_str()))
                && !self.recommended_in(tuning).is_empty()
        };
        !species.unreleased
            && (cup.is_some() || !is_mega)
            && (cap >= 2500 || !species.has_tag(Species::TOO_STRONG))
            && (!species.is_duplicate() || is_worth_repeating())
            && (cap != LITTLE_CAP || !species.shadow || growth().level >= LEAST_SHADOW_LEVEL)
            && LEAST_PRODUCTS.iter().all(is_bulky_enough)
    }
}

/// Refuses other caps than the cup's, at which its ranking would mean nothing.
fn admitted(
    name: &str,
    catalogue: &Catalogue,
    Tuning { base, .. }: &Tuning,
) -> Result<HashSet<u64>> {
    let cup = find(name, catalogue)?;
    let [cp_cap, level_cap] = cup.caps(base);
    if [cp_cap, level_cap] != [base.cp_cap, base.level_cap] {
        bail!("go-error-cup-caps", cup = &cup.name, cp_cap, level_cap);
    }
    let admission = cup.in_league(cp_cap).at(&cup.name)?;
    let roster = Go::roster(catalogue).into_iter();
    let admitted = roster.filter(|(_, team)| admission.admits(&team[0].in_league(base)));
    Ok(admitted.map(|(_, team)| team.id()).collect())
}

/// Says so where a cap of the cup's takes the place of one that the user has set.
fn settings(
    name: &str,
    catalogue: &Catalogue,
    Tuning { base, .. }: &Tuning,
    warnings: &mut Warnings,
) -> Result<Vec<Setting>> {
    let (cup, usual) = (find(name, catalogue)?, go::Tuning::default());
    let [cp_cap, level_cap] = cup.caps(base);
    let caps = [
        ("cp_cap", cp_cap, base.cp_cap, usual.cp_cap),
        ("level_cap", level_cap, base.level_cap, usual.level_cap),
    ];
    let mut settings = Vec::new();
    for (key, own, set, usual) in caps.into_iter().filter(|(_, own, set, _)| own != set) {
        if set != usual {
            let cup = &cup.name;
            warnings.add(message!("go-warning-cup-cap", cup, key, own, set));
        }
        settings.push(Setting::new(key, own));
    }
    Ok(settings)
}

/// The error for an unknown cup lists the catalogue's, since cups come and go.
fn find<'a>(name: &str, catalogue: &'a Catalogue) -> Result<&'a Cup> {
    let cups = &catalogue.cups;
    cups.find(name).map(AsRef::as_ref).map_err(|error| {
        let names = Message::join(cups.names().into_iter().take(100), ", ");
        error.with_notes((!cups.is_empty()).then(|| message!("go-cups-are", names)))
    })
}

//! Fights of small armies for `check`. They give a chance to the abilities that no duel sets off: those
//! that need allies or several foes, and those of items that no unit has.

use itertools::{Itertools, chain};

use super::Army;
use crate::{
    data::names,
    sim::{AnyEntrant, Sides},
};

/// The copies of a unit in a company, which is enough for the usual synergy.
const COMPANY: usize = 6;
/// How many different units each one is tried against, and beside.
const MOST_MET: usize = 16;
/// How many different units each item is tried on.
const MOST_BEARERS: usize = 48;
/// In a large game both are cut, so that units times those met, and items times bearers, stay near this.
const MOST_COMBINED: usize = 2000;

/// The trials of these lone units: each in a company of its own, each beside a company of others, and
/// each with every item.
pub fn of(units: &[(&str, &AnyEntrant)]) -> Vec<Sides<String>> {
    let spread = |most: usize| units.iter().step_by(units.len().div_ceil(most).max(1));
    let company = |fighter: &str| format!("{fighter}*{COMPANY}");
    let sample = |most: usize, times: usize| spread((MOST_COMBINED / times.max(1)).clamp(1, most));
    let met = Vec::from_iter(sample(MOST_MET, units.len()).map(|(fighter, _)| *fighter));
    let mixed = met.iter().cycle().take(met.len().max(COMPANY)).join("+");

    let mut trials = Vec::new();
    for &(unit, _) in units {
        let foes = chain([unit], met.iter().copied()).unique();
        trials.extend(foes.map(|foe| [company(unit), company(foe)]));
        let allies = chain(met.iter().map(|ally| company(ally)), [mixed.clone()]);
        trials.extend(allies.map(|allies| [format!("{unit}*2+{allies}"), mixed.clone()]));
    }
    let statuses = units
        .iter()
        .take(1)
        .flat_map(|(_, entrant)| entrant.typed::<Army>().game.statuses.iter());
    let all_items = Vec::from_iter(statuses.filter(|status| status.is_item()));
    for (unit, entrant) in sample(MOST_BEARERS, all_items.len()) {
        let army: &Army = entrant.typed();
        let sign = if unit.contains(':') { ',' } else { ':' };
        for item in &all_items {
            let items = chain(&army.members[0].items, [&item.name])
                .map(|name| names::slug(name))
                .join("/");
            let bearers = company(&format!("{unit}{sign}items={items}"));
            trials.extend([company(unit), mixed.clone()].map(|foes| [bearers.clone(), foes]));
        }
    }
    trials
}

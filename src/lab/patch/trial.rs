//! What other stats do for one creature, while everyone else stays as they are.

use crate::{
    lab::{Batch, Roster, Tally, estimate::Mean, tally::Flip, threads},
    text::Result,
};

/// For each (place, stats), the mean score that the entrant at that place of `field` has with those
/// stats. It meets the same dice as in a matrix of `field`.
pub fn rates(
    field: &Roster,
    trials: &[(usize, &[u32])],
    runs: u64,
    batch: Batch,
) -> Result<Vec<Mean>> {
    let (size, all) = (field.entries.len(), with_variants(field, trials));
    threads::try_map(trials.len(), |trial| {
        let (owner, mut mean) = (trials[trial].0, Mean::default());
        let as_a = (0..size).map(|foe| [owner, foe]);
        let as_b = (0..size).map(|foe| [foe, owner]);
        let pairs = as_a.chain(as_b.filter(|_| field.is_symmetric));
        for pair in pairs.filter(|&pair| field.pairings.has(pair)) {
            let played = pair.map(|one| if one == owner { size + trial } else { one });
            let mut tally = Tally::default();
            all.tally(played, batch, 0..runs, &mut tally)?;
            let is_a = pair[0] == owner;
            mean += if is_a { tally } else { tally.flipped() }.score();
        }
        Ok(mean)
    })
}

/// The entrants of `field`, and then for each (place, stats) the one at that place with those stats. A
/// variant has its owner's id, and so its dice.
pub fn with_variants(field: &Roster, variants: &[(usize, impl AsRef<[u32]>)]) -> Roster {
    let mut members = Vec::from_iter(field.fighters().cloned().zip(field.entrants.clone()));
    for (owner, stats) in variants {
        let variant = field.entrants[*owner].with_base_stats(stats.as_ref());
        members.push((String::new(), variant));
    }
    Roster::of(members, &field.design)
}

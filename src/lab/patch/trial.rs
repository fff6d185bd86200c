//! What other stats do for one creature, while everyone else stays as they are.

use crate::{
    lab::{Batch, Roster, Tally, estimate::Mean, tally::Flip, threads::share_pairs},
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
    let size = field.entries.len();
    let variants = trials
        .iter()
        .map(|&(owner, stats)| field.entrants[owner].with_base_stats(stats));
    let entrants = field.entrants.iter().cloned().chain(variants);
    let all = Roster::of(
        entrants.map(|one| (String::new(), one)).collect(),
        &field.design,
    );
    let played = Vec::from_iter(
        trials
            .iter()
            .zip(size..)
            .map(|(&(owner, _), me)| [me, owner]),
    );
    let mut means = vec![Mean::default(); trials.len()];
    share_pairs(&played, &mut means, &|[me, owner], mean| {
        let as_a = (0..size).map(|foe| [owner, foe]);
        let as_b = (0..size)
            .map(|foe| [foe, owner])
            .filter(|_| field.is_symmetric);
        for pair in as_a.chain(as_b).filter(|&pair| field.pairings.has(pair)) {
            let mut tally = Tally::default();
            all.tally(
                pair.map(|one| if one == owner { me } else { one }),
                batch,
                0..runs,
                &mut tally,
            )?;
            *mean += if pair[0] == owner {
                tally
            } else {
                tally.flipped()
            }
            .score();
        }
        Ok(())
    })?;
    Ok(means)
}

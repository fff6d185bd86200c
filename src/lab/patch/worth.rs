//! What each of a creature's stats is worth to it, for a patch that only moves points between them.

use libm::log;

use super::ladder::MOST_STAT;
use crate::{
    lab::{Batch, Roster, threads::share_pairs},
    text::Result,
};

/// A stat is raised by this factor to see what it does.
const RAISE: f64 = 1.2;
/// About how many fights each creature plays with each stat raised.
const FIGHTS: usize = 256;

/// For each entrant, each stat's share of what all of them are worth. It goes by the lead in HP at
/// the end of a fight, which says far more in a few fights than who has won.
pub fn shares(roster: &Roster, batch: Batch) -> Result<Vec<Vec<f64>>> {
    let size = roster.entries.len();
    let bases = Vec::from_iter(roster.entrants.iter().map(super::stats_of));
    let raised = |stat: u32| ((RAISE * f64::from(stat)) as u32 + 1).min(MOST_STAT);
    // After the roster itself come its variants, each with its owner's id and so with its dice.
    let (mut members, mut variants) = (
        Vec::from_iter(roster.fighters().cloned().zip(roster.entrants.clone())),
        Vec::new(),
    );
    for (owner, base) in bases.iter().enumerate() {
        for place in 0..base.len() {
            let mut stats = base.clone();
            stats[place] = raised(base[place]);
            variants.push([members.len(), owner]);
            members.push((
                String::new(),
                roster.entrants[owner].with_base_stats(&stats),
            ));
        }
    }
    let all = Roster::of(members, &roster.design);
    let played = Vec::from_iter((0..size).map(|owner| [owner, owner]).chain(variants));
    let runs = if roster.has_dice {
        FIGHTS.div_ceil(size - 1) as u64
    } else {
        1
    };
    let mut leads = vec![0.0; played.len()];
    share_pairs(&played, &mut leads, &|[me, owner], lead| {
        let mut foes = (0..size)
            .filter(|&foe| foe != owner)
            .step_by((size - 1).div_ceil(FIGHTS));
        foes.try_for_each(|foe| {
            let duels = all.duels([me, foe], batch.seed)?;
            let ends = (0..runs).map(|run| duels.play(run).1.sides);
            *lead += ends
                .map(|[own, other]| own.share() - other.share())
                .sum::<f64>();
            batch.progress.advance(runs)
        })
    })?;

    let mut of_variants = leads[size..].iter();
    let shares = |(base, lead): (&Vec<u32>, &f64)| {
        let gain = |(&stat, raised_lead): (&u32, &f64)| {
            ((raised_lead - lead) / log(f64::from(raised(stat)) / f64::from(stat.max(1)))).max(0.0)
        };
        let gains = Vec::from_iter(
            base.iter()
                .zip(of_variants.by_ref())
                .map(gain)
                .map(|gain| if gain.is_finite() { gain } else { 0.0 }),
        );
        let total = gains.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        Vec::from_iter(gains.iter().map(|gain| gain / total))
    };
    Ok(bases.iter().zip(&leads).map(shares).collect())
}

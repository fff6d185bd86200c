//! What each of a creature's stats is worth to it, for a patch that only moves points between them.

use libm::log;

use super::{ladder::MOST_STAT, trial::with_variants};
use crate::{
    lab::{Batch, Roster, threads},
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
    let mut variants = Vec::new();
    for (owner, base) in bases.iter().enumerate() {
        for place in 0..base.len() {
            let mut stats = base.clone();
            stats[place] = raised(base[place]);
            variants.push((owner, stats));
        }
    }
    let all = with_variants(roster, &variants);
    let owners = Vec::from_iter((0..size).chain(variants.iter().map(|(owner, _)| *owner)));
    let runs = if roster.has_dice {
        FIGHTS.div_ceil(size - 1) as u64
    } else {
        1
    };
    let leads = threads::try_map(owners.len(), |me| {
        let foes = (0..size).filter(|&foe| foe != owners[me]);
        let mut lead = 0.0;
        for foe in foes.step_by((size - 1).div_ceil(FIGHTS)) {
            let duels = all.duels([me, foe], batch.seed)?;
            let lead_in = |run| {
                duels
                    .play(run)
                    .map(|(_, end)| end.sides[0].share() - end.sides[1].share())
            };
            lead += (0..runs).map(lead_in).sum::<Result<f64>>()?;
            batch.progress.advance(runs)?;
        }
        Ok(lead)
    })?;

    let mut of_variants = leads[size..].iter();
    let shares = |(base, lead): (&Vec<u32>, &f64)| {
        let gain = |(&stat, raised_lead): (&u32, &f64)| {
            let rise = log(f64::from(raised(stat)) / f64::from(stat.max(1)));
            let gain = ((raised_lead - lead) / rise).max(0.0);
            if gain.is_finite() { gain } else { 0.0 }
        };
        let gains = Vec::from_iter(base.iter().zip(of_variants.by_ref()).map(gain));
        let total = gains.iter().sum::<f64>().max(f64::MIN_POSITIVE);
        Vec::from_iter(gains.iter().map(|gain| gain / total))
    };
    Ok(bases.iter().zip(&leads).map(shares).collect())
}

//! A search among the sets of up to four moves. It keeps trying the neighbours of the best sets so far:
//! those with one move added, dropped or replaced.

use std::collections::{BTreeSet, HashSet};

use crate::{games::afk::SLOTS, lab::threads, text::Result};

/// Places in the list of moves.
pub type Set = BTreeSet<usize>;

/// The search ends once it has tried the neighbours of this many of the best.
const BREADTH: usize = 4;
const MOST_STEPS: usize = 24;

fn neighbours(set: &Set, moves: usize) -> impl Iterator<Item = Set> {
    let without =
        |dropped: &usize| Set::from_iter(set.iter().copied().filter(|own| own != dropped));
    let stems = set
        .iter()
        .map(without)
        .chain((set.len() < SLOTS).then(|| set.clone()));
    stems.flat_map(move |stem| {
        let grown = Vec::from_iter((0..moves).map(|added| &stem | &Set::from([added])));
        grown.into_iter().chain((!stem.is_empty()).then_some(stem))
    })
}

/// The sets that were tried, best first. It starts from `current` and from each move alone, since a
/// creature fights quite otherwise with no contact move. `expect` hears how many sets come next.
pub fn best_first(
    moves: usize,
    current: Set,
    merit: &(dyn Fn(&Set) -> Result<f64> + Sync),
    expect: &dyn Fn(usize),
) -> Result<Vec<Set>> {
    let (mut tried, mut seen, mut explored) =
        (Vec::<(f64, Set)>::new(), HashSet::new(), HashSet::new());
    let mut next = Vec::from_iter((0..moves).map(|one| Set::from([one])).chain([current]));
    for _ in 0..MOST_STEPS {
        next.retain(|set| seen.insert(set.clone()));
        expect(next.len() + BREADTH * SLOTS * moves);
        let merits = threads::try_map(next.len(), |place| merit(&next[place]))?;
        tried.extend(merits.into_iter().zip(next));
        // Of sets that do equally well, the one with no idle move is the answer.
        tried.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.len().cmp(&b.1.len())));
        let mut best = distinct(&tried).take(BREADTH);
        let Some(set) = best.find(|&set| explored.insert(set.clone())) else {
            break;
        };
        next = neighbours(set, moves).collect();
    }
    Ok(distinct(&tried).cloned().collect())
}

/// On shared dice, sets of the same merit have fought alike. Only the first is kept.
fn distinct(tried: &[(f64, Set)]) -> impl Iterator<Item = &Set> {
    tried.chunk_by(|a, b| a.0 == b.0).map(|alike| &alike[0].1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(worth: fn(usize) -> f64) -> Set {
        let merit = |set: &Set| Ok(set.iter().map(|&one| worth(one)).sum());
        best_first(20, Set::from([0, 1]), &merit, &|_| {})
            .unwrap()
            .remove(0)
    }

    #[test]
    fn it_fills_the_slots_with_the_best_moves_and_leaves_out_those_that_do_no_good() {
        assert_eq!(best(|one| one as f64), [16, 17, 18, 19].into());
        assert_eq!(best(|one| (one as f64 - 17.0).max(0.0)), [18, 19].into());
    }
}

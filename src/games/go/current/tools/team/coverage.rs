//! How well some creatures answer a pool, from their ratings alone.

use std::cmp::Reverse;

use crate::{games::go::rating::EVEN, lab::threads};

/// Every three are tried among this many of the box: those with the best mean ratings.
const SHORTLIST: usize = 100;

/// One creature's rating against each of the pool.
pub type Ratings = Vec<u16>;

/// The three that leave the fewest threats, and of those the three with the best answers. As in the
/// game, no two are of one species.
pub fn best_three(ratings: &[Ratings], dex: impl Fn(usize) -> u32 + Sync) -> Vec<usize> {
    let mut listed = Vec::from_iter(0..ratings.len());
    listed.sort_by_cached_key(|&one| Reverse(total(&ratings[one])));
    listed.truncate(SHORTLIST);
    // One that is named twice is there once, which serves a box of fewer than three species.
    let differ = |one: usize, other: usize| one == other || dex(one) != dex(other);
    let best_from = threads::map(listed.len(), |first| {
        let (a, mut best) = (listed[first], None);
        for (second, &b) in listed.iter().enumerate().skip(first) {
            for &c in &listed[second..] {
                if differ(a, b) && differ(a, c) && differ(b, c) {
                    let size = 1 + usize::from(a != b) + usize::from(b != c);
                    let answers = best_answers([a, b, c].map(|one| &ratings[one]));
                    best = best.max(Some((size, merit(&answers), Reverse([a, b, c]))));
                }
            }
        }
        best
    });
    let best = best_from.into_iter().flatten().max();
    let mut team = Vec::from_iter(best.into_iter().flat_map(|(.., Reverse(trio))| trio));
    team.dedup();
    team
}

/// For each of the pool, the best rating that any of these has against it.
pub fn best_answers<'a>(rows: impl IntoIterator<Item = &'a Ratings>) -> Ratings {
    let mut rows = rows.into_iter();
    let mut best = rows.next().cloned().unwrap_or_default();
    for row in rows {
        best.iter_mut()
            .zip(row)
            .for_each(|(best, &rating)| *best = rating.max(*best));
    }
    best
}

/// Fewer threats are better, and then a higher total of the answers.
pub fn merit(answers: &Ratings) -> (Reverse<usize>, u32) {
    let threats = answers.iter().filter(|&&rating| is_loss(rating));
    (Reverse(threats.count()), total(answers))
}

pub fn total(ratings: &Ratings) -> u32 {
    ratings.iter().copied().map(u32::from).sum()
}

pub fn is_loss(rating: u16) -> bool {
    u32::from(rating) < EVEN
}

pub fn is_win(rating: u16) -> bool {
    u32::from(rating) > EVEN
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first three have the best means, and all lose to the last foe.
    #[test]
    fn the_three_answer_every_foe_and_are_of_different_species() {
        let ratings = [
            vec![900, 800, 400],
            vec![800, 900, 400],
            vec![790, 790, 400],
            vec![100, 100, 600],
        ];
        assert_eq!(best_three(&ratings, |one| one as u32), [0, 1, 3]);
        assert_eq!(best_three(&ratings, |one| [7, 7, 8, 9][one]), [0, 2, 3]);
        assert_eq!(best_three(&ratings, |one| [7, 7, 7, 9][one]), [0, 3]);
    }
}

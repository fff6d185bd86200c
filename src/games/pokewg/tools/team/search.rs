//! Hill climbing over ordered teams, one place at a time. The changes to a place compete on
//! shared dice, and the weaker two thirds drop out after each round.

use std::ops::Range;

use crate::{
    games::pokewg::gym::Gym,
    lab::{Progress, threads},
    sim::{Outcome, Scored, Side},
    text::Result,
};

/// Battles that a team has played by the end of each round.
const ROUNDS: [u64; 4] = [36, 108, 324, 1000];
const MOST_PASSES: u64 = 4;

/// A win, and a little for the margin, so that the search still has a slope where every battle
/// is won or every one lost.
pub fn merit(outcome: &Outcome) -> f64 {
    let margin = outcome.sides[Side::A].share() - outcome.sides[Side::B].share();
    Gym::score(outcome).share() + margin / 2.0
}

/// The best team found among `size` candidates, and how many teams were tried. `play` sums a
/// team's merit over some runs.
pub fn best_order(
    size: usize,
    mut team: Vec<usize>,
    progress: &Progress,
    play: impl Fn(&[usize], Range<u64>) -> f64 + Sync,
) -> Result<(Vec<usize>, usize)> {
    let (mut trials, places) = (1, team.len() as u64);
    let battles_per_contest = 3 * ROUNDS[0] * size as u64 + 2 * ROUNDS[3];
    // Contests in a row that have changed nothing.
    let mut settled = 0;
    for contest in 0..MOST_PASSES * places {
        progress.expect(battles_per_contest * (MOST_PASSES * places - contest));
        let place = (contest % places) as usize;
        let changed = |candidate: usize| {
            let mut other = team.clone();
            match team.iter().position(|&member| member == candidate) {
                Some(from) => other.swap(from, place),
                None => other[place] = candidate,
            }
            other
        };
        let challengers = Vec::from_iter((0..size).map(changed).filter(|other| *other != team));
        trials += challengers.len();
        let winner = best_of(team.clone(), challengers, progress, &play)?;
        settled = if winner == team { settled + 1 } else { 0 };
        team = winner;
        if settled == places {
            break;
        }
    }
    Ok((team, trials))
}

/// The current team plays every round, and keeps its place on a tie.
fn best_of(
    current: Vec<usize>,
    challengers: Vec<Vec<usize>>,
    progress: &Progress,
    play: &(impl Fn(&[usize], Range<u64>) -> f64 + Sync),
) -> Result<Vec<usize>> {
    let teams = std::iter::once(current).chain(challengers);
    let mut teams = Vec::from_iter(teams.map(|team| (team, 0.0_f64)));
    let mut played = 0;
    for end in ROUNDS {
        let gains = threads::try_map(teams.len(), |place| {
            let gain = play(&teams[place].0, played..end);
            progress.advance(end - played).map(|()| gain)
        })?;
        for ((_, merit), gain) in teams.iter_mut().zip(gains) {
            *merit += gain;
        }
        played = end;
        teams[1..].sort_by(|a, b| b.1.total_cmp(&a.1));
        teams.truncate(1 + (teams.len() - 1).div_ceil(3));
    }
    let is_beaten = teams.len() > 1 && teams[1].1 > teams[0].1;
    Ok(teams.swap_remove(is_beaten.into()).0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_finds_the_best_members_and_puts_them_in_order() {
        // A higher number is better, and counts for more in an earlier place.
        let play = |team: &[usize], _| {
            team.iter()
                .zip([3, 2, 1])
                .map(|(member, weight)| (member * weight) as f64)
                .sum()
        };
        assert_eq!(
            best_order(10, vec![0, 1, 2], &Progress::default(), play)
                .unwrap()
                .0,
            [9, 8, 7]
        );
    }
}

//! A battle as a plain loop, for batches. The manager plays both sides.

use bevy::utils::default;

use super::{
    Chain, Doll, Event, Life, MOST_DOLLS, Phase, Piece, Post, Round, Tuning, manager, piece::Tick,
};
use crate::sim::{BatchLoop, Log, Millis, Outcome, RunSeed, Side, Sides, Team};

impl BatchLoop for Chain {
    type Derived = Tuning;
    type Prepared = Team<Doll>;
    type Pairing<'a> = (&'a Tuning, Sides<&'a [Doll]>);

    fn derive(tuning: &Tuning) -> Tuning {
        tuning.clone()
    }

    fn prepare(_: &Tuning, team: &Self::Entrant) -> Self::Prepared {
        team.clone()
    }

    fn pairing<'a>(tuning: &'a Tuning, teams: Sides<&'a Self::Prepared>) -> Self::Pairing<'a> {
        (tuning, teams.map(|team| &team[..]))
    }

    fn play(
        &(tuning, teams): &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> Outcome {
        let count = teams[Side::A].len() + teams[Side::B].len();
        let die = &mut run_seed.dice().attack;
        let first_of = [0, teams[Side::A].len()];
        // Room for two full sides. What is beyond `count` is never looked at.
        let mut parts = [(Side::A, 0, Life::default(), default(), Post::default()); 2 * MOST_DOLLS];
        for side in [run_seed.tie_winner, run_seed.tie_winner.other()] {
            manager::starting_posts(teams[side], side, die, |place, post| {
                let life = Life::full(&teams[side][place]);
                parts[first_of[side] + place] = (side, place, life, default(), post)
            });
        }
        let mut pieces = parts
            .each_mut()
            .map(|(side, place, life, stacks, post)| Piece {
                side: *side,
                place: *place,
                doll: &teams[*side][*place],
                life,
                stacks,
                post,
            });
        let pieces = &mut pieces[..count];
        let mut round = Round::opening(run_seed.tie_winner);
        let at = &mut Tick {
            now: Millis::ZERO,
            tuning,
            die,
            log,
            has_fallen: false,
        };
        loop {
            match round.phase {
                Phase::Management => manager::manage(&mut round, pieces, [false; 2], &[], at),
                _ => round.advance(pieces, at),
            }
            if let Some(outcome) = round.verdict(pieces, at) {
                return outcome;
            }
            at.now = at.now + tuning.activation_ms;
        }
    }

    fn moves(team: &Self::Prepared) -> Vec<&str> {
        team[0].moves.iter().map(|one| one.name.as_str()).collect()
    }
}

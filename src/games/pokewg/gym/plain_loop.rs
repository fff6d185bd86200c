//! The gym battle as a plain loop, for batches: it skips idle ticks.

use super::{
    Bench, DerivedConstants, Event, Gym, Lineup, MOST_MEMBERS, Matchups, Tuning,
    battle::{Battle, BattleSide},
    matchups::TeamLoadout,
};
use crate::{
    games::pokewg::pvp::{Pvp, walk},
    sim::{BatchLoop, Log, MapBoth, Millis, Outcome, RunSeed, Side, Sides},
    text::Result,
};

impl BatchLoop for Gym {
    type Derived = DerivedConstants;
    type Prepared = TeamLoadout;
    type Pairing<'a> = (&'a DerivedConstants, Matchups);

    fn mirrors_exactly(_: &Self::Derived, _: &Self::Prepared) -> bool {
        true
    }

    fn derive(tuning: &Tuning) -> DerivedConstants {
        DerivedConstants::new(tuning)
    }

    fn prepare(derived: &DerivedConstants, lineup: &Lineup) -> Self::Prepared {
        TeamLoadout::new(lineup, &derived.tuning)
    }

    fn checked_pairing<'a>(
        derived: &'a DerivedConstants,
        teams: Sides<&'a TeamLoadout>,
    ) -> Result<Self::Pairing<'a>> {
        teams[0].check_against(teams[1], &derived.tuning)?;
        Ok(Self::pairing(derived, teams))
    }

    fn pairing<'a>(
        derived: &'a DerivedConstants,
        teams: Sides<&'a Self::Prepared>,
    ) -> Self::Pairing<'a> {
        (derived, Matchups::new(teams.map(Clone::clone)))
    }

    fn play(
        (derived, matchups): &Self::Pairing<'_>,
        run_seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> Outcome {
        let [a, b] = &mut Side::each(|side| {
            std::array::from_fn::<_, MOST_MEMBERS, _>(|member| {
                matchups.starting_body(side, member, derived, run_seed.tie_winner)
            })
        });
        let [bench_a, bench_b] = &mut [Bench::default(), Bench::default()];
        let teams =
            [(Side::A, bench_a, a), (Side::B, bench_b, b)].map_both(|(side, bench, bodies)| {
                BattleSide {
                    bench,
                    bodies: &mut bodies[..matchups.loadouts(side).len()],
                }
            });
        let mut battle = Battle {
            now: Millis::ZERO,
            teams,
            matchups,
            derived,
            tie_winner: run_seed.tie_winner,
            dice: &mut run_seed.dice(),
            log,
        };

        let tick = derived.tuning.duel.walking.tick_ms;
        let last_tick = battle.time_limit().in_ticks_of(tick) - tick;
        loop {
            battle.coach();
            battle.send_in();
            battle.walk();
            battle.attack();
            if let Some(outcome) = battle.judge() {
                return outcome;
            }

            // Until somebody thinks there is only walking.
            let think = battle.duel(|first, second, at| {
                let think = first
                    .attack_clock
                    .next_think
                    .min(second.attack_clock.next_think)
                    .min(last_tick);
                loop {
                    let dues = [
                        walk::due(first, walk::intent_of(first, *second.tile, at)),
                        walk::due(second, walk::intent_of(second, *first.tile, at)),
                    ];
                    at.now = dues[0].min(dues[1]).max(at.now + tick);
                    if at.now >= think {
                        return think;
                    }
                    walk::walk(first, *second.tile, at);
                    walk::walk(second, *first.tile, at);
                }
            });
            let arrivals = battle
                .teams
                .iter()
                .filter_map(|team| Some(team.bench.absence?.until));
            battle.now = arrivals
                .chain(think)
                .fold(last_tick, Millis::min)
                .max(battle.now + tick);
        }
    }

    fn moves(team: &Self::Prepared) -> Vec<&str> {
        team.loadouts.iter().flat_map(Pvp::moves).collect()
    }
}

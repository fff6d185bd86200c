//! What holds for any movesets, constants and seed.

use bevy::prelude::*;
use proptest::prelude::*;

use super::rig::CATALOGUE;
use crate::{
    games::afk::{state::*, *},
    sim::{Control, FightSchedule, FightSystems, Seed, Setup, Silence, arena, testing::*},
};

/// One move in three takes code of its own, so that those meet often.
fn fighters() -> impl Strategy<Value = Fighter> {
    let singular = Vec::from_iter(
        CATALOGUE
            .moves
            .iter()
            .filter(|one| one.special.is_some())
            .cloned(),
    );
    let any_move = prop_oneof![2 => prop::sample::select(CATALOGUE.moves.to_vec()), 1 => prop::sample::select(singular)];
    (
        prop::sample::select(CATALOGUE.species.to_vec()),
        prop::collection::vec(any_move, 1..=4),
        prop::option::of(LEVELS),
    )
        .prop_map(|(species, moves, level)| {
            let species = Species {
                moves: moves.iter().map(|one| one.name.clone()).collect(),
                ..(*species).clone()
            };
            Fighter {
                level,
                ..Fighter::plain(&species.into(), &CATALOGUE).unwrap()
            }
        })
}

fn setups() -> impl Strategy<Value = Setup<Afk>> {
    let tunings = prop_oneof![Just(Tuning::default()), retuned(Tuning::default())];
    (
        fighters(),
        prop::collection::vec(fighters(), 1..=3),
        tunings,
        any::<u64>(),
    )
        .prop_map(|(a, b, tuning, seed)| {
            let tuning = Tuning {
                control: Control::Auto,
                max_ms: tuning
                    .max_ms
                    .min(crate::sim::Millis(600 * tuning.walking.tick_ms.0)),
                ..tuning
            };
            Setup::new(
                [vec![a].into(), b.into()],
                tuning,
                Seed::of_run(seed, seed % 2),
            )
        })
}

fn check_state(creatures: Query<(&Stages, &Conditions)>) {
    for (stages, conditions) in &creatures {
        assert!(stages.0.iter().all(|stage| stage.abs() <= 6));
        assert!(conditions.held().filter(|one| one.is_major()).count() <= 1);
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn every_fight_ends_in_order_and_the_loop_agrees_with_the_ecs(setup in setups()) {
        let record = arena::play_in(arena::app_with(&setup.erased()).add_systems(FightSchedule, check_state.in_set(FightSystems::Observe))).typed();
        prop_assert!(record.outcome.duration.0 <= 3 * setup.tuning.max_ms.0 + setup.tuning.walking.tick_ms.0);
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }

    #[test]
    fn swapping_two_creatures_swaps_the_result(mut setup in setups()) {
        setup.entrants[1] = vec![setup.entrants[1][0].clone()].into();
        prop_assume!(setup.entrants[0][0].species.id != setup.entrants[1][0].species.id);
        let outcome = play_into(&setup, &mut Silence);
        setup.entrants.reverse();
        prop_assert_eq!(play_into(&setup, &mut Silence), outcome.flipped());
    }
}

//! What holds for any fighters, any constants in range and any seed.

use std::collections::HashMap;

use proptest::prelude::*;

use crate::{
    games::pokewg::{
        Basics, Fighter,
        pvp::{Event, Pvp, Tuning},
        strategies::fighter,
    },
    sim::{
        FightLog, Millis, Seed, Setup, Side, Silence, Tile,
        testing::{self, play_into, play_plainly},
    },
};

/// The optional behaviours and the formulas at random, then other constants anywhere in their range.
pub fn tuning() -> impl Strategy<Value = Tuning> {
    (any::<[bool; 3]>(), prop::bool::weighted(0.2)).prop_flat_map(|([dash, skirmish, flee], has_formulas)| {
        let formulas = "knob.k=50 damage_formula=power*a*effect/(d+k) stat_formula=base+iv step_formula=900-speed";
        testing::retuned(Tuning {
            dash,
            skirmish,
            flee_hp: if flee { 0.4 } else { 0.0 },
            ..super::rig::tuning(if has_formulas { formulas } else { "" })
        })
    })
}

prop_compose! {
    fn setup()(a in fighter(), b in fighter(), tuning in tuning(), seed: u64, run: Option<u64>) -> Setup<Pvp> {
        Setup::new([a, b], tuning, Seed { seed, run })
    }
}

/// The least wait after a move of this name, worked from the rule and not from the plan.
fn least_cooldown(fighter: &Fighter, name: &str, tuning: &Tuning) -> u32 {
    let versions = fighter.species.moves.iter().filter(|one| one.name == name);
    let cooldowns = versions.map(|one| match tuning.max_dps {
        0.0 => one.cooldown_ms,
        most => {
            // No fight lasts an hour.
            let least = (f64::from(one.power) * 1000.0 / most).min(3_600_000.0);
            one.cooldown_ms.max(least as u32)
        }
    });
    if name == Basics::BASIC_ATTACK {
        tuning.basic_cooldown_ms.0
    } else {
        cooldowns.min().unwrap()
    }
}

proptest! {
    #![proptest_config(testing::seeded(256))]

    #[test]
    fn the_plain_loop_and_the_ecs_give_one_log(setup in setup()) {
        prop_assert_eq!(play_plainly(&setup), setup.play());
    }

    #[test]
    fn a_batch_that_keeps_no_log_has_the_same_result(mut setup in setup(), is_plain in prop::bool::weighted(0.8)) {
        if is_plain {
            setup.tuning = Tuning { dash: false, skirmish: false, flee_hp: 0.0, ..setup.tuning };
        }
        prop_assert_eq!(play_into(&setup, &mut Silence), setup.play().outcome);
    }

    #[test]
    fn creatures_stay_inside_the_arena_and_off_each_others_tile(setup in setup()) {
        let (radius, gap) = (setup.tuning.walking.arena_radius, setup.tuning.walking.start_gap as i32);
        let a = if setup.run_seed().tie_winner == Side::A { gap / 2 } else { gap - gap / 2 };
        let mut tiles = [Tile::new(-a, 0), Tile::new(gap - a, 0)];
        for timed in play_plainly(&setup).events {
            if let Event::Step { from, to, dash, .. } = timed.event {
                prop_assert_eq!(from, tiles[timed.side]);
                let most = if dash { setup.tuning.dash_tiles } else { 1 };
                prop_assert!((1..=most).contains(&from.distance(to)));
                tiles[timed.side] = to;
            }
            prop_assert!(tiles.iter().all(|tile| tile.distance(Tile::new(0, 0)) <= radius));
            prop_assert_ne!(tiles[0], tiles[1]);
        }
    }

    #[test]
    fn no_move_comes_before_its_cooldown(setup in setup()) {
        let mut ready_at = HashMap::new();
        for timed in play_plainly(&setup).events {
            if let Event::Hit { blow, .. } | Event::Dodge { blow, .. } | Event::Block { blow, .. } = timed.event {
                let cooldown = least_cooldown(&setup.entrants[timed.side], &blow.name, &setup.tuning);
                let ready = ready_at.insert((timed.side, blow.name), timed.time + Millis(cooldown));
                prop_assert!(ready.is_none_or(|ready| ready <= timed.time));
            }
        }
    }

    #[test]
    fn hp_only_falls_and_every_fight_ends_in_time(setup in setup()) {
        let FightLog { events, outcome, .. } = play_plainly(&setup);
        let mut hp = outcome.sides.map(|side| side.max_hp);
        for timed in events {
            prop_assert!(timed.time <= outcome.duration);
            if let Event::Hit { damage, hp_left, .. } = timed.event {
                prop_assert!(hp[timed.side] > 0);
                prop_assert_eq!(hp_left, hp[timed.side.other()].saturating_sub(damage));
                hp[timed.side.other()] = hp_left;
            }
        }
        prop_assert_eq!(hp, outcome.sides.map(|side| side.hp));
        prop_assert!(outcome.duration <= setup.tuning.max_ms);
        prop_assert_eq!(outcome.timeout, !hp.contains(&0));
    }

    #[test]
    fn swapping_the_sides_of_a_run_swaps_its_result(setup in setup(), run: u64) {
        let [a, b] = setup.entrants.clone();
        prop_assume!(a.species.id != b.species.id);
        let seed = Seed { run: Some(run), ..setup.seed };
        let forth = play_plainly(&Setup { seed, ..setup.clone() }).outcome;
        let back = play_plainly(&Setup { seed, entrants: [b, a], ..setup }).outcome;
        prop_assert_eq!((forth.duration, forth.sides), (back.duration, [back.sides[1], back.sides[0]]));
    }
}

//! The rules of `chain`, with the designer's worked figures.

use proptest::prelude::*;
use serde_json::json;

use super::{Event, event::arithmetic, *};
use crate::{
    data::{GameData, Word},
    sim::{
        Control, Entrant, Entrants, FightLog, Input, Millis, Outcome, Seed, Setup, Side, Silence,
        Team, TimedInput, testing::*,
    },
};

/// One doll, of 1000 HP, that hits for 10. A secondary move is named `EFFECT-MAGNITUDE-AREA-TRIGGER`.
fn battle_of(a: &str, b: &str, settings: &str) -> Setup<Chain> {
    let named = [a, b]
        .into_iter()
        .flat_map(|side| side.split(['=', ',', '/', '+']))
        .filter(|word| word.matches('-').count() == 3);
    let named = std::collections::BTreeSet::from_iter(named).into_iter().map(|name| {
        let parts = Vec::from_iter(name.split('-'));
        json!({"name": name, "effect": parts[0], "magnitude": parts[1], "area": parts[2], "trigger": parts[3]})
    });
    let plain = [
        json!({"name": "hit", "effect": "damage", "magnitude": 10}),
        json!({"name": "pat", "effect": "heal", "magnitude": 0}),
    ];
    let file = json!({"dolls": [{"name": "doll", "hp": 1000, "offensive": "hit", "support": "pat"}], "moves": Vec::from_iter(named.chain(plain))});
    setup(
        Catalogue::parse(&file.to_string()).unwrap(),
        [a, b],
        settings,
    )
}

/// Two neighbours that face each other, each with these keys.
fn duel(a: &str, b: &str, settings: &str) -> FightLog<Event> {
    battle_of(
        &format!("doll:at=2/1,facing=e,{a}"),
        &format!("doll:at=3/1,facing=w,{b}"),
        settings,
    )
    .play()
}

/// The arithmetic of a side's first few hits.
fn hits(record: &FightLog<Event>, side: Side, count: usize) -> Vec<String> {
    let hits = record.events.iter().filter_map(|timed| match &timed.event {
        Event::Hit { steps, .. } if timed.side == side => Some(arithmetic(*steps, " → ")),
        _ => None,
    });
    hits.take(count).collect()
}

const OWN_ATTACK: &str = "attack_buff-1-own-activated";
const SHIELDS_FOE: &str = "defence_buff-1-contact-activated";
const SPLASH: &str = "damage-1-adjacent-activated";

#[test]
fn ten_damage_with_one_buff_of_each_kind_is_9_6() {
    let keys = format!("secondary={OWN_ATTACK}/{SHIELDS_FOE}");
    assert_eq!(hits(&duel(&keys, "", ""), Side::A, 2), ["10 → 12 → 9.6"; 2]);
    assert_eq!(
        hits(&duel(&keys, "", "symmetric_defence=true"), Side::A, 1),
        ["10 → 12 → 10"]
    );
}

#[test]
fn stacks_compound_and_a_debuff_cancels_a_buff() {
    let first =
        |moves: &str| hits(&duel(&format!("secondary={moves}"), "", ""), Side::A, 1).remove(0);
    assert_eq!(first("attack_buff-4-own-activated"), "10 → 20.736");
    assert_eq!(first("attack_debuff-2-own-activated"), "10 → 6.4");
    assert_eq!(first("defence_debuff-1-contact-activated"), "10 → 12");
    assert_eq!(
        first("attack_buff-3-own-activated/attack_debuff-3-own-activated"),
        "10"
    );
}

#[test]
fn poison_over_three_activations_costs_the_designers_figures() {
    for (points, cost) in [(5, 2.4), (3, 1.2), (6, 3.0), (4, 1.8)] {
        // The leader poisons B once, which then faces an ally. B's defence changes nothing.
        let a = format!("doll:at=0/1,facing=e,offensive=poison-{points}-contact-activated");
        let record = battle_of(
            &a,
            "doll:at=3/1,facing=e+doll:at=4/1,facing=w,support=defence_buff-3-contact-activated",
            "",
        )
        .play();
        let losses = record.events.iter().filter_map(|timed| match timed.event {
            Event::Poison { damage, .. } => Some(damage),
            _ => None,
        });
        assert_eq!(figure(losses.take(3).sum()), cost);
    }
}

#[test]
fn poison_spends_no_defence() {
    let record = duel(
        "secondary=poison-5-contact-activated/defence_buff-1-contact-make_primary",
        "",
        "",
    );
    assert_eq!(hits(&record, Side::A, 2), ["10", "10 → 8"]);
}

#[test]
fn only_a_primary_move_that_deals_damage_uses_and_spends_attack_stacks() {
    let keys = format!("secondary={OWN_ATTACK}/{SPLASH}");
    assert_eq!(
        hits(&duel(&keys, "", ""), Side::A, 4),
        ["1", "10 → 12", "1", "10 → 12"]
    );
    assert_eq!(
        hits(&duel(&keys, "", "attack_on_secondary=true"), Side::A, 2),
        ["1 → 1.2", "10"]
    );
    let poisoner = duel(
        &format!("offensive=poison-1-contact-activated,secondary={OWN_ATTACK}"),
        "",
        "",
    );
    assert!(poisoner.events.iter().any(|timed| matches!(
        timed.event,
        Event::Effect {
            effect: Effect::AttackBuff,
            total: 6.0,
            ..
        }
    )));
}

#[test]
fn a_weak_area_move_opens_up_a_defended_doll() {
    let keys = format!("secondary={SHIELDS_FOE}/{SPLASH}");
    assert_eq!(hits(&duel(&keys, "", ""), Side::A, 2), ["1 → 0.8", "10"]);
    assert_eq!(
        hits(
            &duel(&keys, "", "defence_spent_by_primary=true"),
            Side::A,
            2
        ),
        ["1 → 0.8", "10 → 8"]
    );
}

#[test]
fn a_rounds_end_clears_stacks_and_poison_and_keeps_hp() {
    // With chains of one link: A then B, and in the next round B then A.
    let record = duel(
        "secondary=attack_buff-1-own-make_primary/poison-5-own-make_primary",
        "",
        "chain_length=1 max_rounds=2",
    );
    assert_eq!(hits(&record, Side::A, 9), ["10", "10"]);
    assert_eq!(record.outcome.sides.map(|side| side.hp), [980_000; 2]);
    assert!(record.outcome.timeout);
}

#[test]
fn two_dolls_that_face_each_other_go_on_until_the_chain_is_full() {
    let record = duel("", "", "max_rounds=2");
    let order = String::from_iter(record.events.iter().filter_map(|timed| match timed.event {
        Event::Activate { .. } => Some(timed.side.letter()),
        Event::ChainEnd {
            cause: Ending::Length,
        } => Some(" "),
        _ => None,
    }));
    assert_eq!(
        order,
        "ABABABABABAB BABABABABABA BABABABABABA ABABABABABAB "
    );
}

#[test]
fn each_trigger_fires_for_its_own_part_in_a_contact() {
    let all = Vec::from_iter(
        Trigger::NAMES
            .iter()
            .map(|trigger| format!("heal-1-own-{trigger}")),
    )
    .join("/");
    // The leader faces its ally, which faces the enemy, which faces nobody.
    let a = format!("doll:at=0/0,facing=e,secondary={all}+doll:at=1/0,facing=e,secondary={all}");
    let b = format!("doll:at=5/0,facing=n,secondary={all}");
    let record = battle_of(&a, &b, "").play();
    let fired = record
        .events
        .iter()
        .take_while(|timed| {
            timed.event
                != Event::ChainEnd {
                    cause: Ending::Nobody,
                }
        })
        .filter_map(|timed| match &timed.event {
            Event::Effect { cast, .. } => Some(format!(
                "{}{} {}",
                timed.side.letter(),
                cast.doll,
                cast.trigger?.name()
            )),
            _ => None,
        });
    let expected = "A0 activated, A0 ally_contact, A0 make_primary, A1 ally_contact, A1 receive_primary, A1 receive_support, \
        A1 activated, A1 enemy_contact, A1 make_primary, B0 enemy_contact, B0 receive_primary, B0 receive_offensive, B0 activated";
    assert_eq!(Vec::from_iter(fired).join(", "), expected);
}

#[test]
fn a_side_with_no_dolls_left_loses() {
    let Outcome {
        winner,
        timeout,
        sides,
        ..
    } = duel("hp=20.5", "hp=30", "").outcome;
    assert_eq!((winner, timeout, sides[0].hp), (Some(Side::A), false, 500));
}

#[test]
fn a_person_swaps_two_dolls_and_the_manager_then_leaves_that_side_alone() {
    let mut setup = battle_of("doll:at=0/0+doll:at=1/1", "doll", "");
    let post = |at: &str| Post {
        at: at.parse().unwrap(),
        facing: Facing::North,
    };
    setup.inputs = ["1/1", "4/1"]
        .map(|at| TimedInput {
            time: Millis::ZERO,
            input: Input::Act {
                side: Side::A,
                act: Act::Arrange {
                    doll: 0,
                    post: post(at),
                },
            },
        })
        .into();
    let moved = setup
        .play()
        .events
        .into_iter()
        .filter_map(|timed| match timed.event {
            Event::Arrange { to, .. } if timed.side == Side::A => Some(to),
            _ => None,
        });
    assert_eq!(
        Vec::from_iter(moved),
        [
            post("1/1"),
            Post {
                facing: Facing::East,
                ..post("0/0")
            }
        ]
    );
}

#[test]
fn the_built_in_dolls_use_every_effect_area_and_trigger() {
    let dolls = Chain::roster(&Catalogue::embedded());
    let moves = Vec::from_iter(dolls.iter().flat_map(|(_, team)| &team[0].moves));
    assert!(dolls.len() >= 12);
    assert!(
        Effect::ALL
            .iter()
            .all(|&effect| moves.iter().any(|one| one.effect == effect))
    );
    assert!(
        Area::ALL
            .iter()
            .all(|&area| moves.iter().any(|one| one.area == area))
    );
    assert!(
        Trigger::ALL
            .iter()
            .all(|&trigger| moves.iter().any(|one| one.trigger == Some(trigger)))
    );
}

/// Any effect, area and trigger, in any slot.
fn teams() -> impl Strategy<Value = Team<Doll>> {
    use prop::sample::select;
    let any_move = (
        select(Effect::ALL),
        0..30_u8,
        select(Area::ALL),
        select(Trigger::ALL),
    )
        .prop_map(|(effect, magnitude, area, trigger)| {
            Move {
                name: "any".into(),
                effect,
                magnitude: magnitude.into(),
                area,
                trigger: Some(trigger),
            }
            .into()
        });
    let plain = select(Vec::from_iter(
        Chain::roster(&Catalogue::embedded())
            .into_iter()
            .map(|(_, team)| team[0].clone()),
    ));
    let doll = (
        plain,
        prop::option::of(prop::collection::vec(any_move, 2..6)),
    )
        .prop_map(|(doll, moves)| Doll {
            moves: moves.unwrap_or(doll.moves),
            ..doll
        });
    prop::collection::vec(doll, 1..=MOST_DOLLS).prop_map(Team::from)
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_loop_and_the_ecs_agree_from_either_side(a in teams(), b in teams(), tuning in retuned(Tuning::default()), seed: u64) {
        let tuning = Tuning { control: Control::Auto, max_rounds: tuning.max_rounds.min(10), ..tuning };
        let mut setup = Setup::<Chain>::new([a, b], tuning, Seed::of_run(seed, seed % 2));
        let record = setup.play();
        prop_assert_eq!(&play_plainly(&setup), &record);
        prop_assume!(setup.entrants[0].id() != setup.entrants[1].id());
        setup.entrants.reverse();
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome.flipped());
    }
}

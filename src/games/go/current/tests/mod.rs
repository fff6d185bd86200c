//! The rules of `go`. Most use made-up species whose Atk and Def are equal, so that a move of another
//! type deals floor(0.64999998 · power) + 1.

mod forms;
mod leagues;

use bevy::utils::default;
use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::{
    data::GameData,
    games::go::{Hit, Method, Stages, fighter::StartingHp},
    sim::{
        BatchLoop, Entrants, FightLog, Input, Millis, Scored, Seed, Setup, Side, Sides, Silence,
        Team, TimedInput, testing::*,
    },
    text::Language,
};

/// At level 40 with no IVs, each has floor(127 · 0.7903) = 100 HP.
fn catalogue() -> Catalogue {
    let species = |name: &str, dex: u32, more: serde_json::Value| {
        let mut one = json!({"id": name, "name": name, "dex": dex, "types": ["fairy"], "base_atk": 100, "base_def": 100, "base_hp": 127,
            "fast_moves": ["jab", "slow"], "charged_moves": ["big", "cheap"]});
        one.as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        one
    };
    let chancy = |id: &str, chance: f64| json!({"id": id, "name": id, "type": "normal", "power": 0, "energy": 10, "self_def": 1, "buff_chance": chance});
    let file = json!({"species": [
        species("one", 1, json!({})),
        species("two", 2, json!({"default_ivs": ["cp500 12 1 2 3", "cp1500 45 4 5 6", "cp1500l40 39 7 8 9"], "recommended": ["slow", "cheap"]})),
        species("hungry", 3, json!({"form_change": "hunger"})),
        species("masked", 4, json!({"form_change": "disguise"})),
        species("pure", 5, json!({"tags": ["shadoweligible"], "level_25_cp": 800})),
        species("dark", 6, json!({"shadow": true})),
        species("aegislash_shield", 7, json!({"base_atk": 50, "base_def": 200})),
        species("aegislash_blade", 7, json!({"base_atk": 200, "base_def": 50})),
        species("cramorant", 8, json!({"charged_moves": ["DIVE", "big"]})),
        species("minior_core", 9, json!({"base_atk": 200, "base_def": 50})),
        species("minior_meteor", 9, json!({"base_atk": 50, "base_def": 200})),
        species("mega", 10, json!({"tags": ["mega"], "third_moves": ["plus"]})),
        species("supermega", 11, json!({"tags": ["mega", "supermega"], "third_moves": ["plus"]})),
    ], "moves": [
        {"id": "jab", "name": "Jab", "type": "normal", "power": 1, "energy_gain": 10},
        {"id": "tap", "name": "Tap", "type": "normal", "power": 1},
        {"id": "slow", "name": "Slow", "type": "normal", "power": 15, "energy_gain": 20, "turns": 5},
        {"id": "heavy", "name": "Heavy", "type": "normal", "power": 60, "energy_gain": 30},
        {"id": "big", "name": "Big", "type": "normal", "power": 100, "energy": 60},
        {"id": "cheap", "name": "Cheap", "type": "normal", "power": 40, "energy": 30},
        {"id": "rash", "name": "Rash", "type": "normal", "power": 100, "energy": 40, "self_def": -2},
        {"id": "sure", "name": "Sure", "type": "normal", "power": 0, "energy": 35, "self_atk": 1},
        chancy("half", 0.5), chancy("third", 0.3), chancy("fifth", 0.2),
        {"id": "AURA_WHEEL_ELECTRIC", "name": "Wheel", "type": "electric", "power": 40, "energy": 30},
        {"id": "AURA_WHEEL_DARK", "name": "Wheel", "type": "dark", "power": 40, "energy": 30},
        {"id": "DIVE", "name": "Dive", "type": "normal", "power": 40, "energy": 30},
        {"id": "GULP_MISSILE_ARROKUDA", "name": "Arrokuda", "type": "water", "power": 15, "foe_def": -1},
        {"id": "GULP_MISSILE_PIKACHU", "name": "Pikachu", "type": "water", "power": 15, "foe_atk": -2},
        {"id": "plus", "name": "Plus", "type": "normal", "power": 100, "energy": 50, "mega": true},
        {"id": "RETURN", "name": "Return", "type": "normal", "power": 130, "energy": 70},
        {"id": "FRUSTRATION", "name": "Frustration", "type": "normal", "power": 10, "energy": 70},
    ]});
    Catalogue::parse(&file.to_string()).unwrap()
}

/// Each side is members joined by `+`. A member is its keys, after its species if that is not `one`.
fn setup_of(sides: Sides<&str>, settings: &str) -> Setup<Go> {
    let member = |text: &str| {
        let (name, keys) = text.split_once(':').unwrap_or(("one", text));
        format!("{name}:level=40,ivs=0,fast=jab,charged=none,{keys}")
    };
    let [a, b] = sides.map(|side| Vec::from_iter(side.split('+').map(member)).join("+"));
    setup(catalogue(), [&a, &b], &format!("shields=0 {settings}"))
}

fn battle(a: &str, b: &str) -> FightLog<Event> {
    setup_of([a, b], "").play()
}

/// Side A is played by hand, with each act before the turn of its number.
fn by_hand(sides: Sides<&str>, settings: &str, acts: &[(u32, Act)]) -> FightLog<Event> {
    let mut setup = setup_of(sides, &format!("control=manual {settings}"));
    let input = |&(turn, act): &(u32, Act)| TimedInput {
        time: Millis(500 * turn),
        input: Input::Act { side: Side::A, act },
    };
    setup.inputs = acts.iter().map(input).collect();
    setup.play()
}

/// Each event of a side, with its turn.
fn events(log: &FightLog<Event>, side: Side) -> impl Iterator<Item = (u32, &Event)> {
    log.events
        .iter()
        .filter(move |timed| timed.side == side)
        .map(|timed| (timed.time.0 / 500, &timed.event))
}

fn hits(log: &FightLog<Event>, side: Side) -> impl Iterator<Item = &Hit<Reason>> {
    events(log, side).filter_map(|(_, event)| {
        if let Event::Hit(hit) = event {
            Some(&**hit)
        } else {
            None
        }
    })
}

/// Side A's charged moves: the turn, the name, the reason and the damage.
fn throws(log: &FightLog<Event>) -> Vec<(u32, &str, Reason, u32)> {
    hits(log, Side::A)
        .filter(|hit| hit.charged)
        .map(|hit| (hit.turn, hit.name.as_str(), hit.reason, hit.damage))
        .collect()
}

fn holds(log: &FightLog<Event>) -> Vec<(u32, Reason)> {
    events(log, Side::A)
        .filter_map(|(turn, event)| {
            if let Event::Hold { reason } = event {
                Some((turn, *reason))
            } else {
                None
            }
        })
        .collect()
}

/// Each entrance of a side: the turn, the member, and its HP, energy and shields.
fn entrances(log: &FightLog<Event>, side: Side) -> Vec<(u32, usize, [u32; 3])> {
    let entrance = |(turn, event): (u32, &Event)| match event {
        Event::Enter {
            member, arrival, ..
        } => Some((turn, *member, [arrival.hp, arrival.energy, arrival.shields])),
        _ => None,
    };
    events(log, side).filter_map(entrance).collect()
}

fn creature(text: &str, settings: &str) -> Creature {
    let setup = setup::<Go>(catalogue(), [text, "one"], settings);
    Contender::new(&setup.entrants[0][0], &setup.tuning).creature
}

#[test]
fn default_ivs_are_the_catalogues_for_the_league_and_never_above_the_level_cap() {
    let growth = |settings| {
        let growth = creature("two", settings).growth;
        (growth.level, growth.ivs)
    };
    assert_eq!(growth(""), (45.0, [4, 5, 6]));
    assert_eq!(growth("cp_cap=500"), (12.0, [1, 2, 3]));
    assert_eq!(growth("level_cap=40"), (39.0, [7, 8, 9]));
    assert_eq!(growth("level_cap=42"), (42.0, [4, 5, 6]));
    assert_eq!(growth("cp_cap=10000"), (50.0, [15; 3]));
}

#[test]
fn it_has_its_recommended_moves_unless_told_otherwise_and_return_only_within_the_cap() {
    let moves = |text, settings| creature(text, settings).fighter.move_names().join(" ");
    assert_eq!(moves("two", ""), "Slow Cheap");
    assert_eq!(moves("two:fast=jab", ""), "Jab Cheap");
    assert_eq!(moves("two:moveset=search", ""), "Jab Slow Big Cheap");
    assert_eq!(moves("pure", ""), "Jab Slow Big Cheap Return");
    assert_eq!(moves("pure", "cp_cap=500"), "Jab Slow Big Cheap");
    assert_eq!(moves("dark", ""), "Jab Slow Big Cheap Frustration");
}

/// In 64 bits, Big would deal 65 + 1.
#[test]
fn the_bonus_is_rounded_to_32_bits() {
    assert_eq!(
        throws(&battle("charged=big,energy=60", ""))[0],
        (1, "Big", Reason::Plan, 65)
    );
}

#[test]
fn the_higher_atk_throws_first_and_with_equal_atk_both_do() {
    let ready = "charged=big,energy=60,hp=10";
    let winner = |keys| battle(ready, &format!("{ready},{keys}")).outcome.winner;
    assert_eq!(
        ["base_atk=99", "base_atk=101", ""].map(winner),
        [Some(Side::A), Some(Side::B), None]
    );
}

#[test]
fn the_foes_fast_move_lands_in_the_pause_after_a_charged_move() {
    let log = battle("fast=slow,charged=big,energy=60", "fast=slow");
    let landings = Vec::from_iter(
        hits(&log, Side::B)
            .take(2)
            .map(|hit| (hit.turn, hit.cut_short)),
    );
    assert_eq!(landings, [(2, true), (7, false)]);
}

/// B's Jab would knock A out in the same turn.
#[test]
fn a_charged_move_lands_before_a_fast_one_and_a_faint_stops_that() {
    let log = battle("charged=big,energy=60,hp=1", "hp=65");
    assert_eq!(
        (log.outcome.winner, hits(&log, Side::B).count()),
        (Some(Side::A), 0)
    );
}

/// With 32 bits, 100 · 0.65 is just under 65, 1.2 times that is just over 78, and 1.3 times is 84.5.
#[test]
fn a_mega_carries_a_third_move_and_only_a_mega_gains_by_it() {
    let plus = |member: &str| {
        throws(&by_hand(
            [&format!("{member},energy=50"), ""],
            "",
            &[(1, Act::Throw(2))],
        ))[0]
            .3
    };
    assert_eq!(
        ["mega:charged=big/cheap/plus", "supermega:charged=auto"].map(plus),
        [79, 85]
    );
    assert_eq!(throws(&battle("charged=plus,energy=50", ""))[0].3, 65);
    assert!(
        creature("mega:charged=big/cheap", "")
            .fighter
            .third
            .is_none()
    );
    let three = "one:charged=big/cheap/plus".parse().unwrap();
    assert!(Go::entrant(&three, &catalogue(), &mut default()).is_err());
}

/// The throw takes 10 s, and 21 turns more pass the limit of 20 s.
#[test]
fn a_charged_move_takes_ten_seconds_of_the_battles_clock() {
    let log = setup_of(["fast=tap,charged=cheap,energy=30", ""], "max_ms=20000").play();
    assert_eq!(
        (
            log.outcome.timeout,
            log.outcome.duration,
            log.outcome.winner
        ),
        (true, Millis(22 * 500), Some(Side::A))
    );
}

#[test]
fn a_chancy_buff_first_applies_when_its_meter_is_full() {
    let first_use = |name| {
        let log = battle(&format!("charged={name},energy=100"), "");
        let before =
            events(&log, Side::A).take_while(|(_, event)| !matches!(event, Event::Stages(_)));
        before
            .filter(|(_, event)| matches!(event, Event::Hit(hit) if hit.charged))
            .count()
    };
    assert_eq!(["half", "third", "fifth"].map(first_use), [2, 3, 4]);
}

#[test]
fn the_cheaper_move_is_first_unless_the_other_boosts_or_is_safer_and_the_main_one_yields_most() {
    let order = |charged| {
        let setup = setup_of([&format!("charged={charged}"), ""], "");
        let teams = setup
            .entrants
            .each_ref()
            .map(|team| Go::prepare(&setup.tuning, team));
        let me = Go::pairing(&setup.tuning, teams.each_ref()).leads[Side::A];
        [me.moves.charged().first(), me.moves.main()]
            .map(|one| me.creature().charged_move(one.unwrap().attack).name.clone())
    };
    assert_eq!(order("big/cheap"), ["Cheap", "Big"]);
    assert_eq!(order("cheap/sure"), ["Sure", "Cheap"]);
    assert_eq!(order("rash/big"), ["Rash", "Rash"]);
}

/// A move of 65 frightens a defender with 60 HP, and not one with 100, since the chip is only 6.
#[test]
fn a_setup_move_is_shielded_only_if_it_frightens() {
    let call = |keys| {
        let log = by_hand(
            ["charged=sure/big,energy=35", &format!("shields=1,{keys}")],
            "",
            &[(1, Act::Throw(0))],
        );
        events(&log, Side::B)
            .find(|(_, event)| matches!(event, Event::Shield { .. } | Event::NoShield { .. }))
            .unwrap()
            .1
            .clone()
    };
    assert_eq!(
        call(""),
        Event::NoShield {
            reason: ShieldReason::Setup
        }
    );
    assert_eq!(
        call("hp=60"),
        Event::Shield {
            left: 0,
            reason: ShieldReason::Frightening
        }
    );
}

#[test]
fn one_that_will_lower_its_own_def_keeps_its_shield_while_the_attacker_has_one() {
    let damage = |shields| {
        throws(&by_hand(
            [
                &format!("charged=cheap,energy=30,shields={shields}"),
                "charged=rash,shields=1",
            ],
            "",
            &[(1, Act::Throw(0))],
        ))[0]
            .3
    };
    assert_eq!([0, 1].map(damage), [1, 26]);
}

#[test]
fn one_that_is_about_to_faint_throws_what_it_has() {
    assert_eq!(
        throws(&battle("fast=slow,charged=cheap/big,energy=30,hp=2", "")),
        [(1, "Cheap", Reason::LastChance, 26)]
    );
}

#[test]
fn it_holds_until_the_foes_fast_move_is_about_to_land() {
    let log = battle("charged=cheap,energy=30", "fast=slow");
    assert_eq!(
        (holds(&log)[0], throws(&log)[0].0),
        ((1, Reason::Timing), 5)
    );
}

/// A cycle is 65 + 2 · 39, and the foes have 395 and 292 HP. With two shields the chip is
/// (3 · 39 + 1) · 2 = 236, so Big frightens the second.
#[test]
fn in_a_long_fight_it_saves_for_its_main_move_or_baits_a_foe_that_would_shield_that() {
    let log = |base_hp, shields| {
        battle(
            "fast=heavy,charged=cheap/big,energy=30",
            &format!("base_hp={base_hp},shields={shields}"),
        )
    };
    assert_eq!(
        (holds(&log(500, 0))[0], throws(&log(500, 0))[0]),
        ((1, Reason::Saving), (2, "Big", Reason::Main, 65))
    );
    assert_eq!(throws(&log(370, 2))[0], (1, "Cheap", Reason::Bait, 1));
}

/// Against 65 HP, three Jabs and Big take 4 turns. Cheap, three Jabs and Cheap again leave 10 HP after 5.
#[test]
fn it_throws_what_knocks_out_soonest_or_nothing_if_fast_moves_do() {
    let first = |hp| throws(&battle("charged=cheap/big,energy=30", &format!("hp={hp}")))[0].0;
    assert_eq!([26, 65].map(first), [1, 4]);
    assert_eq!(
        holds(&battle("fast=heavy,charged=cheap,energy=30", "hp=39")),
        [(1, Reason::FastMoves)]
    );
}

#[test]
fn against_a_shield_it_waits_until_its_better_move_is_in_reach() {
    let log = battle("charged=cheap/big,energy=30", "shields=1");
    assert_eq!(
        (holds(&log)[0], throws(&log)[0].0),
        ((1, Reason::Threat), 4)
    );
}

/// Power 69 deals 45 for 50 energy, and power 41 deals 27 for 45. In floats, 1.5 · 0.6 is under 0.9.
#[test]
fn a_yield_of_exactly_one_and_a_half_times_another_is_not_over_that() {
    let figures = "move.big.power=69 move.big.energy=50 move.cheap.power=41 move.cheap.energy=45";
    let setup = setup_of(["charged=cheap/big", ""], figures);
    let tuning = Go::derive(&setup.tuning);
    let teams = setup
        .entrants
        .each_ref()
        .map(|team| Go::prepare(&tuning, team));
    let moves = Go::pairing(&tuning, teams.each_ref()).leads[Side::A].moves;
    let [cheap, big] = moves.charged() else {
        panic!()
    };
    assert_eq!(
        (
            [cheap.damage, big.damage],
            big.compare_yield(15, cheap).is_eq()
        ),
        ([27, 45], true)
    );
}

#[test]
fn a_reckless_move_is_stored_up_to_two_throws_unless_it_knocks_out() {
    let log = battle("charged=rash,energy=40", "");
    assert_eq!(holds(&log), [(1, Reason::Storing)]);
    assert_eq!(
        Vec::from_iter(throws(&log).iter().map(|throw| throw.0)),
        [5, 7]
    );
    assert_eq!(throws(&battle("charged=rash,energy=40", "hp=65"))[0].0, 1);
}

/// The lead takes a Jab on turns 1 and 3, and gains 10 on the last of those. It leaves on
/// turn 4, at 11 s on the battle's clock, so with a timer of 2 s it may come back on turn 8.
#[test]
fn a_switch_keeps_hp_and_energy_loses_stages_hands_on_the_shields_and_starts_the_timer() {
    let acts = [
        (1, Act::Throw(0)),
        (4, Act::Send(1)),
        (7, Act::Send(0)),
        (8, Act::Send(0)),
        (9, Act::Throw(1)),
    ];
    let log = by_hand(
        ["charged=sure/cheap,energy=50+two:", ""],
        "switch_timer_ms=2000",
        &acts,
    );
    assert_eq!(
        entrances(&log, Side::A),
        [
            (0, 0, [100, 50, 2]),
            (4, 1, [100, 0, 2]),
            (8, 0, [98, 25, 2])
        ]
    );
    assert!(
        events(&log, Side::A).any(|(_, event)| *event == Event::Stages(Stages { atk: 1, def: 0 }))
    );
    assert_eq!(throws(&log)[1], (10, "Cheap", Reason::ByHand, 26));
}

#[test]
fn after_a_faint_the_best_counter_comes_in_unless_a_person_names_another() {
    let sides = ["hp=1+two:+dark:fast=heavy", ""];
    let next = |log: FightLog<Event>| entrances(&log, Side::A)[1];
    assert_eq!(
        next(setup_of(sides, "switch_below=0").play()),
        (2, 2, [100, 0, 2])
    );
    assert_eq!(next(by_hand(sides, "", &[(2, Act::Send(1))])).1, 1);
}

/// Jab against Heavy loses in three turns, and rates 15.
#[test]
fn the_computer_leaves_a_duel_that_it_would_lose_badly_for_a_member_that_would_win() {
    let second = |bench| entrances(&battle(&format!("+two:{bench}"), "fast=heavy"), Side::A)[1].0;
    assert_eq!(["fast=heavy,base_hp=200", ""].map(second), [1, 4]);
}

#[test]
fn a_raised_shield_takes_one_charged_move_and_a_throw_waits_for_its_energy() {
    let log = by_hand(
        ["charged=cheap,shields=2", "charged=cheap,energy=60"],
        "",
        &[(1, Act::Shield(true)), (1, Act::Throw(0))],
    );
    assert_eq!(
        Vec::from_iter(hits(&log, Side::B).take(2).map(|hit| hit.shielded)),
        [true, false]
    );
    assert_eq!(
        Vec::from_iter(throws(&log).iter().map(|throw| throw.0)),
        [6]
    );
}

/// The foe throws Cheap for 26 on turn 1, lands three Jabs, and faints on turn 4.
/// The rules keep their shield for when Rash has lowered their Def, which is never.
#[test]
fn the_best_line_uses_a_shield_that_the_rules_would_waste() {
    let log = |play| {
        battle(
            &format!("charged=rash,shields=1,play={play}"),
            "charged=cheap,energy=30,hp=4,shields=1",
        )
    };
    let hp = |play| log(play).outcome.sides[Side::A].hp;
    assert_eq!(["auto", "best"].map(hp), [100 - 26 - 3, 100 - 1 - 3]);
    let departures = events(&log("best"), Side::A).find_map(|(_, event)| match event {
        Event::Line { departures, .. } => Some(Vec::from_iter(
            departures
                .iter()
                .map(|one| one.line().in_language(Language::English)),
        )),
        _ => None,
    });
    assert_eq!(departures.unwrap(), ["Turn 1: shield"]);
}

fn setups(most_members: usize) -> impl Strategy<Value = Setup<Go>> {
    let roster = Vec::from_iter(
        Go::roster(&embedded::<Go>())
            .into_iter()
            .map(|(_, team)| team[0].clone()),
    );
    // Those with rules of their own are few, so they are drawn apart.
    let is_special =
        |one: &&Teammate| one.named_form() != Some(Form::Plain) || one.fighter.third.is_some();
    let special = Vec::from_iter(roster.iter().filter(is_special).cloned());
    let species = prop_oneof![prop::sample::select(roster), prop::sample::select(special)];
    let keys = (
        prop::option::of(0..3_u32),
        prop::option::of(0.01..1.0),
        0..120_u32,
        prop::bool::weighted(0.1),
        prop::bool::weighted(0.1),
    );
    let member =
        (species, keys).prop_map(|(mut one, (shields, hp, energy, searches, plays_best))| {
            one.fighter = Fighter {
                shields,
                hp: hp.map(StartingHp::Share),
                energy,
                moveset: searches.then_some(Method::Search),
                ..one.fighter
            };
            Teammate {
                play: plays_best.then_some(Play::Best),
                ..one
            }
        });
    let team = prop::collection::vec(member, 1..=most_members).prop_map(Team::from);
    (team.clone(), team, retuned(Tuning::default()), any::<u64>())
        .prop_map(|(a, b, tuning, seed)| Setup::new([a, b], tuning, Seed::single(seed)))
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_loop_and_the_ecs_agree(setup in prop_oneof![setups(1), setups(3)]) {
        let record = setup.play();
        prop_assert_eq!(play_into(&setup, &mut Silence), record.outcome);
        prop_assert_eq!(play_plainly(&setup), record);
    }

    #[test]
    fn a_team_against_itself_rates_500(mut setup in setups(3)) {
        let mut team = Vec::from(setup.entrants[0].clone());
        team.extend(setup.entrants[1].first().cloned().filter(|_| team.len() == 1));
        team.iter_mut().for_each(|one| one.play = Some(Play::Auto));
        setup.entrants = [team.clone().into(), team.into()];
        (setup.tuning.base.buff_dice, setup.tuning.base.shields_b) = (false, setup.tuning.base.shields_a);
        prop_assert_eq!(Go::score(&play_into(&setup, &mut Silence)).points, [500, 500]);
    }

    #[test]
    fn the_best_line_is_never_worse_and_comes_to_what_it_said(mut setup in setups(1)) {
        let with = |team: &Team<Teammate>, play| Team::from(vec![Teammate { play: Some(play), ..team[0].clone() }]);
        (setup.tuning.base.buff_dice, setup.entrants[1]) = (false, with(&setup.entrants[1], Play::Auto));
        let [auto, best] = [Play::Auto, Play::Best].map(|play| {
            setup.entrants[0] = with(&setup.entrants[0], play);
            play_plainly(&setup)
        });
        let [was, is] = [&auto, &best].map(|log| Go::score(&log.outcome).points[0]);
        let said = Vec::from_iter(events(&best, Side::A).filter_map(|(_, event)| match event {
            Event::Line { rating, by_rules, .. } => Some((*by_rules, *rating)),
            _ => None,
        }));
        prop_assert!(is >= was);
        prop_assert!(said == [(was, is)] || (said.is_empty() && auto == best), "{:?}", said);
    }
}

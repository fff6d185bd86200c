//! Measures, against the event logs of the same runs.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::rig::*;

const RUNS: u32 = 6;
const TICK_MS: u64 = 50;

type Tile = [i64; 2];

fn logs(pairing: &str) -> Vec<Value> {
    (0..RUNS)
        .map(|run| {
            json(&format!(
                "fight {pairing} --seed 4 --runs {RUNS} --run {run}"
            ))
        })
        .collect()
}

fn measured(pairing: &str) -> Value {
    json(&format!("measure {pairing} --seed 4 --runs {RUNS}"))
}

fn events(log: &Value) -> impl Iterator<Item = (usize, &Value)> {
    log["events"]
        .as_array()
        .unwrap()
        .iter()
        .map(|event| (usize::from(event["side"] == "b"), event))
}

fn tile(value: &Value) -> Tile {
    serde_json::from_value(value.clone()).unwrap()
}

fn distance(a: Tile, b: Tile) -> i64 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

#[track_caller]
fn assert_near(found: &Value, expected: f64) {
    assert!(
        (number(found) - expected).abs() < 1e-9,
        "{found} is not {expected}"
    );
}

/// Follows each log tick by tick. `starts` gives each side's tiles, and `is_walkable` the ground.
fn check_floor(
    pairing: &str,
    starts: impl Fn(&Value) -> [Vec<Tile>; 2],
    is_walkable: impl Fn(&Value, Tile) -> bool,
) {
    let (mut ticks, mut adjacent, mut catches) = (0.0, 0.0, Vec::new());
    let [mut present, mut cornered, mut walked] = [[0.0; 2]; 3];
    for log in logs(pairing) {
        let mut tiles = starts(&log).map(|tiles| BTreeMap::from_iter((0_u64..).zip(tiles)));
        let touch = |[a, b]: &[BTreeMap<u64, Tile>; 2]| {
            a.values()
                .any(|a| b.values().any(|b| distance(*a, *b) == 1))
        };
        let (mut caught, end) = (
            touch(&tiles).then_some(0),
            log["duration_ms"].as_u64().unwrap(),
        );
        for now in (0..=end).step_by(TICK_MS as usize) {
            for (side, event) in events(&log).filter(|(_, event)| event["t_ms"] == now) {
                // In the gym one of each side is on the field, whatever its place in the team.
                let member = event["member"]
                    .as_u64()
                    .filter(|_| log["rules"] == "brawl")
                    .unwrap_or(0);
                match event["kind"].as_str().unwrap() {
                    "step" => {
                        walked[side] += distance(tile(&event["from"]), tile(&event["to"])) as f64;
                        tiles[side].insert(member, tile(&event["to"]))
                    }
                    "enter" => tiles[side].insert(member, tile(&event["tile"])),
                    "faint" | "switch" => tiles[side].remove(&member),
                    _ => None,
                };
                caught = caught.or(touch(&tiles).then_some(now));
            }
            if now == end {
                break;
            }
            (ticks, adjacent) = (ticks + 1.0, adjacent + f64::from(touch(&tiles)));
            for (side, &[x, y]) in
                (0..2).flat_map(|side| tiles[side].values().map(move |tile| (side, tile)))
            {
                let around = (0..9).filter(|&place| {
                    place != 4 && is_walkable(&log, [x + place % 3 - 1, y + place / 3 - 1])
                });
                present[side] += 1.0;
                cornered[side] += f64::from(around.count() <= 3);
            }
        }
        catches.extend(caught);
    }
    let found = measured(pairing);
    assert_near(
        &found["catch_ms"],
        catches.iter().sum::<u64>() as f64 / catches.len() as f64,
    );
    assert_near(&found["adjacent_share"], adjacent / ticks);
    assert!(
        cornered[0] + cornered[1] > 0.0,
        "{pairing} never comes to a corner"
    );
    for side in 0..2 {
        assert_near(
            &found["sides"][side]["cornered_share"],
            cornered[side] / present[side],
        );
        assert_near(
            &found["sides"][side]["tiles_walked"],
            walked[side] / f64::from(RUNS),
        );
    }
}

#[test]
fn the_times_of_a_duel_and_of_a_gym_battle_are_those_of_their_logs() {
    for pairing in [
        "machamp alakazam",
        "snorlax gengar --set dash=true --set flee_hp=0.5",
        "--rules gym charizard:trainer=counter+lapras+machamp blastoise+alakazam+golem",
    ] {
        check_floor(
            pairing,
            |_| [vec![[-2, 0]], vec![[2, 0]]],
            |_, tile| distance(tile, [0, 0]) <= 4,
        );
    }
}

#[test]
fn the_times_of_a_brawl_are_those_of_its_logs() {
    let starts = |log: &Value| serde_json::from_value(log["starts"].clone()).unwrap();
    let is_walkable = |log: &Value, [x, y]: Tile| {
        let row = log["map"].get(y as usize);
        let letter = row.and_then(|row| row.as_str()?.chars().nth(x as usize));
        letter.is_some_and(|letter| letter != '#')
    };
    check_floor(
        "--rules brawl --map pillars machamp+snorlax alakazam+gengar",
        starts,
        is_walkable,
    );
}

#[test]
fn a_side_is_out_of_reach_while_its_best_attack_is_physical_and_nobody_is_adjacent() {
    let found = measured("machamp:moves=cross-chop alakazam:moves=psychic");
    assert_near(
        &found["sides"][0]["out_of_reach_share"],
        1.0 - number(&found["adjacent_share"]),
    );
    assert_eq!(found["sides"][1]["out_of_reach_share"], 0.0);
}

#[test]
fn in_every_ruleset_the_first_blow_and_each_moves_damage_are_those_of_the_logs() {
    for pairing in [
        "machamp alakazam",
        "--rules gym machamp+lapras golem+abra",
        "--rules hunt pikachu rattata+pidgey",
        "--rules brawl machamp+lapras golem+abra",
        "--rules go azumarill stunfisk-galarian --set buff_dice=true",
        "--rules afk venusaur pikachu",
        "--rules dungeon warrior:level=5 goo",
        "--rules chain knight+witch monk+archer",
    ] {
        let (mut first, mut damage) = ([0.0; 2], [const { BTreeMap::<String, f64>::new() }; 2]);
        for log in logs(pairing) {
            let hits = || {
                events(&log)
                    .filter(|(_, event)| event["kind"] == "hit" && number(&event["damage"]) > 0.0)
            };
            first[hits().next().unwrap().0] += 1.0;
            for (side, hit) in hits() {
                *damage[side]
                    .entry(hit["move"].as_str().unwrap().into())
                    .or_default() += number(&hit["damage"]);
            }
        }
        let found = measured(pairing);
        for (side, damage) in damage.iter().enumerate() {
            assert_near(
                &found["sides"][side]["first_blow_rate"],
                first[side] / f64::from(RUNS),
            );
            let shares = found["sides"][side]["damage_by_move"].as_object().unwrap();
            assert_eq!(shares.len(), damage.len(), "{pairing}");
            for (name, dealt) in damage {
                // The chain's damage is counted in thousandths.
                assert!(
                    (number(&shares[name]) - dealt / damage.values().sum::<f64>()).abs() < 1e-4,
                    "{pairing}"
                );
            }
        }
    }
}

#[test]
fn a_class_is_measured_in_its_fights_with_the_rest() {
    let found = json("measure --only machamp,machoke,alakazam --runs 20");
    let melee = found["groups"]
        .as_array()
        .unwrap()
        .iter()
        .find(|group| group["name"] == "melee");
    let walked = |name| {
        number(&json(&format!("measure {name} alakazam --runs 20"))["sides"][0]["tiles_walked"])
    };
    assert_near(
        &melee.unwrap()["tiles_walked"],
        (walked("machamp") + walked("machoke")) / 2.0,
    );
}

#[test]
fn a_measure_can_be_swept_compared_and_aimed_at() {
    let pairing = "machamp alakazam --runs 100";
    let [usual, slow] =
        ["0.62", "1"].map(|chase| json(&format!("measure {pairing} --set chase_mult={chase}")));
    let measures = "--measure catch_ms,b.damage_by_move.psychic";

    let point = &json(&format!(
        "sweep chase_mult=0.62..1 --steps 2 {pairing} {measures}"
    ))["points"][1];
    assert_eq!(point["measures"]["catch_ms"]["value"], slow["catch_ms"]);
    assert_eq!(
        point["measures"]["b.damage_by_move.psychic"]["value"],
        slow["sides"][1]["damage_by_move"]["Psychic"]
    );

    let shift = &json(&format!("compare {pairing} {measures} --to chase_mult=1"))["measures"][0];
    assert_eq!(
        [&shift["before"], &shift["after"]],
        [&usual["catch_ms"], &slow["catch_ms"]]
    );

    let found = json(&format!(
        "balance {pairing} --vary chase_mult --aim adjacent_share=21%"
    ));
    let checked = json(&format!(
        "measure machamp alakazam --set chase_mult={}",
        found["changes"][0]["after"]
    ));
    assert!(
        (number(&checked["adjacent_share"]) - 0.21).abs() < 0.04,
        "{found}"
    );
    refused(
        "compare --to dash=true --measure cach_ms",
        &["--measure: unknown measure", "catch_ms"],
    );
}

#[test]
fn what_never_happens_has_no_value() {
    let line = "measure alakazam gengar --runs 4";
    assert_eq!(json(line)["catch_ms"], Value::Null);
    assert!(stdout(line).contains("Time to catch: –"));
}

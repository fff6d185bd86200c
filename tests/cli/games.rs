//! GO, PokeAFK, the dungeon and chain battles on the command line, and what every ruleset shares.

use serde_json::json as value;

use crate::rig::*;

/// Each ruleset, with a pairing and a constant.
const RULESETS: [(&str, &str, &str); 7] = [
    ("pvp", "machamp alakazam", "crit_mult"),
    ("gym", "machamp+onix gengar+abra", "crit_mult"),
    ("hunt", "golem rattata+pidgey", "stab"),
    ("go", "azumarill altaria", "stab"),
    (
        "afk",
        "clefable:moves=metronome/pound pikachu+ditto",
        "stab",
    ),
    (
        "dungeon",
        "warrior:level=4,ring=-1,weapon=bow goo",
        "accuracy_base",
    ),
    (
        "chain",
        "knight:at=1/2,facing=e+medic witch+bard",
        "attack_buff_mult",
    ),
];

#[test]
fn every_lab_tool_works_under_every_ruleset() {
    for (rules, pair, key) in RULESETS {
        let common = format!("--rules {rules} --runs 4");
        assert_eq!(
            json(&format!("matrix --first 4 {common}"))["names"]
                .as_array()
                .unwrap()
                .len(),
            4
        );
        assert_eq!(
            json(&format!("rank --first 4 {common}"))
                .as_array()
                .unwrap()
                .len(),
            4
        );
        assert_eq!(
            json(&format!("sweep {key}=1..2 {pair} --steps 3 {common}"))["points"]
                .as_array()
                .unwrap()
                .len(),
            3
        );
        assert_eq!(
            json(&format!(
                "compare {pair} --set {key}=2 --to {key}=2 {common}"
            ))["difference"],
            0.0
        );
        let first = pair.split([' ', '+', ':']).next().unwrap();
        for line in [
            format!("counters {first} --first 4"),
            "check --first 4".into(),
            format!("balance {pair} --vary {key}"),
            format!("compare --first 4 --to {key}=2"),
        ] {
            assert!(!stdout(&format!("{line} {common}")).is_empty());
        }
    }
}

#[test]
fn a_replay_of_every_ruleset_verifies_and_so_does_its_first_version() {
    let scratch = Scratch::new();
    for (rules, pair, _) in RULESETS {
        let path = scratch.path("fight.json");
        stdout(&format!(
            "fight --rules {rules} {pair} --seed 3 --save {path}"
        ));
        assert_eq!(json(&format!("replay {path}"))["verified"], true);
        if rules != "pvp" {
            assert_eq!(
                json(&format!("replay tests/samples/replay-v1-{rules}.json"))["verified"],
                true
            );
        }
    }
}

#[test]
fn every_games_catalogue_comes_back_whole_from_its_tables() {
    for (rules, pair, _) in RULESETS {
        for dialect in ["", "--semicolons"] {
            let scratch = Scratch::new();
            let [first, second] = ["first", "second"].map(|name| scratch.path(name));
            let files = json(&format!("export {first} --rules {rules} {dialect}"));
            stdout(&format!("export {second} --catalogue {first} {dialect}"));
            for file in files
                .as_array()
                .unwrap()
                .iter()
                .map(|file| file["name"].as_str().unwrap())
            {
                assert!(
                    scratch.bytes(&format!("first/{file}"))
                        == scratch.bytes(&format!("second/{file}")),
                    "{rules} {file}"
                );
            }
            assert_eq!(
                String::from_utf8_lossy(&run(&format!("list moves --catalogue {first}")).stderr),
                ""
            );
            let fight = format!("fight --rules {rules} {pair} --seed 1");
            assert_eq!(json(&fight), json(&format!("{fight} --catalogue {first}")));
        }
    }
}

#[test]
fn a_go_battle_gives_ratings_and_its_grid_agrees_with_it() {
    let fight = json("fight --rules go azumarill:shields=0 altaria:shields=2");
    let [a, b] = [0, 1]
        .map(|side| ["hp", "max_hp"].map(|field| fight["sides"][side][field].as_f64().unwrap()));
    assert_eq!(
        fight["sides"][0]["rating"].as_f64(),
        Some((500.0 * (1.0 - b[0] / b[1]) + 500.0 * a[0] / a[1]).floor())
    );
    let scenario = &json("shields azumarill altaria")["scenarios"][2];
    assert_eq!(
        (&scenario["shields"], &scenario["rating"][0]),
        (&value!([0, 2]), &fight["sides"][0]["rating"])
    );
    let matrix =
        json("matrix --rules go --only azumarill,altaria --set shields_a=0 --set shields_b=2");
    assert_eq!(
        matrix["win_rate"][0][1]
            .as_f64()
            .map(|share| (1000.0 * share).round()),
        fight["sides"][0]["rating"].as_f64()
    );
}

#[test]
fn the_ivs_of_a_breakpoint_deal_what_it_says() {
    let moves = "fast=COUNTER,charged=ICE_PUNCH";
    let found = json(&format!("breakpoints medicham:{moves} lickitung"));
    let steps = found["attack"].as_array().unwrap();
    assert!(
        steps
            .iter()
            .filter(|step| step["ivs"] != value!([]))
            .count()
            >= 2
    );
    for (step, next) in steps.iter().zip(&steps[1..]) {
        let fighter = format!(
            "medicham:{moves},ivs={}/{}/{}",
            step["ivs"][0][0], step["ivs"][0][1], step["ivs"][0][2]
        );
        let (fight, atk) = (
            json(&format!("fight --rules go {fighter} lickitung")),
            json(&format!("show --rules go {fighter}"))["stats"]["atk"].as_f64(),
        );
        let hit = fight["events"]
            .as_array()
            .unwrap()
            .iter()
            .find(|event| event["kind"] == "hit" && event["side"] == "a")
            .unwrap();
        assert_eq!(hit["damage"], step["damage"]);
        assert!(
            step["least"].as_f64() <= atk.map(|atk| atk + 0.01) && atk < next["least"].as_f64()
        );
    }
}

#[test]
fn a_pool_is_ranked_in_its_league() {
    let pool = Scratch::new();
    let path = pool.write("pool.txt", "# mine\nmewtwo\numbreon\n");
    let best = |league: &str| {
        json(&format!("rank --rules go --pool {path} --preset {league}"))[0]["name"].clone()
    };
    assert_eq!([best("great"), best("master")], ["Umbreon", "Mewtwo"]);
}

#[test]
fn a_move_that_a_species_cannot_learn_is_allowed_with_a_warning() {
    for line in [
        "show --rules go azumarill:fast=COUNTER",
        "show --rules afk onix:moves=surf",
    ] {
        let output = run(line);
        assert!(
            output.status.success()
                && String::from_utf8_lossy(&output.stderr).contains("cannot learn")
        );
    }
}

#[test]
fn bad_fighters_and_catalogues_are_refused_by_place_and_cause() {
    refused(
        "show --rules go azumarill:fast=BUBLE",
        &["fast", "unknown move", "Bubble"],
    );
    refused("show --rules go azumarill:ivs=16/0/0", &["ivs", "0 to 15"]);
    refused("show --rules go azumarill:level=20.3", &["level"]);
    refused(
        "show --rules go azumarill:charged=BUBBLE",
        &["not a charged move"],
    );
    refused(
        "show --rules go mew --catalogue data/creatures.json",
        &["creatures.json", "another game"],
    );
    refused(
        "fight mew mew --catalogue data/go.json",
        &["go.json", "--rules go"],
    );
    refused("show --rules afk mew:moves=pund", &["moves", "Pound"]);
    refused(
        "show --rules afk mew:moves=pound/surf/cut/dig/fly",
        &["four moves"],
    );
    refused(
        "fight --rules afk mew:control=manual mew",
        &["control=manual", "window"],
    );
    refused(
        "fight --rules chain knight medic --set control=manual",
        &["control=manual", "window"],
    );
    refused(
        "show --rules dungeon warrior:weapon=axe",
        &["weapon", "axe"],
    );
    refused(
        "show --rules dungeon warrior:buffs=lucky",
        &["buff", "lucky"],
    );
    refused(
        "fight --rules chain knight:at=1/2+medic:at=1/2 toad",
        &["Knight", "Medic", "1/2"],
    );
    refused(
        "fight --rules chain knight:at=4/2 toad",
        &["knight", "off its half"],
    );
    refused("fight --rules chain knight toad:at=6/0", &["off the board"]);
    let scratch = Scratch::new();
    for (field, wrong) in [("effect", "freeze"), ("trigger", "sometimes")] {
        let mut file = value!({"dolls": [{"name": "A", "hp": 1, "offensive": "Hit", "support": "Hit"}], "moves": [{"name": "Hit", "effect": "damage", "magnitude": 1}]});
        file["moves"][0][field] = wrong.into();
        refused(
            &format!(
                "list moves --rules chain --catalogue {}",
                scratch.write("dolls.json", file.to_string())
            ),
            &["dolls.json", "moves[0] (Hit)", field, wrong],
        );
    }
}

#[test]
fn every_afk_move_says_what_it_does() {
    let moves = json("list moves --rules afk");
    let effect = |name: &str| {
        moves
            .as_array()
            .unwrap()
            .iter()
            .find(|one| one["name"] == name)
            .unwrap()["effect"]
            .clone()
    };
    assert_eq!(
        effect("Twineedle"),
        "hits with power 25; 2 times; poisons 20% of the time"
    );
    assert!(
        moves
            .as_array()
            .unwrap()
            .iter()
            .all(|one| one["effect"] != "")
    );
}

#[test]
fn a_ring_can_be_swept_below_zero() {
    let points = &json(
        "sweep --rules dungeon a.ring=-3..6 warrior:level=7 goo --steps 2 --runs 400",
    )["points"];
    assert!(
        points[0]["value"] == -3.0
            && points[0]["win_rate_a"].as_f64() < points[1]["win_rate_a"].as_f64()
    );
    let found = json("balance --rules dungeon warrior:level=10 goo --vary a.ring=-5..5 --runs 400");
    assert!(found["changes"][0]["after"].as_f64() < Some(0.0), "{found}");
}

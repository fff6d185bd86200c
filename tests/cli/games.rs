//! GO, PokeAFK, the dungeon and chain battles on the command line, and what every ruleset shares.

use serde_json::{Value, json as value};

use crate::rig::*;

/// Each ruleset, with a pairing and a constant.
pub const RULESETS: [(&str, &str, &str); 8] = [
    ("pvp", "machamp alakazam", "crit_mult"),
    ("gym", "machamp+onix gengar+abra", "crit_mult"),
    ("hunt", "golem rattata+pidgey", "stab"),
    ("go-2019", "azumarill altaria", "stab"),
    ("go", "azumarill+clodsire altaria:play=best", "stab"),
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

fn items(list: &Value) -> &[Value] {
    list.as_array().unwrap()
}

/// The damage of each hit that a side lands.
fn hits(fight: &Value, side: &str) -> Vec<f64> {
    let events = items(&fight["events"]).iter();
    let hits = events.filter(|event| event["kind"] == "hit" && event["side"] == side);
    hits.map(|hit| hit["damage"].as_f64().unwrap()).collect()
}

#[test]
fn a_pvp_card_has_the_stats_of_the_rules() {
    // At level 100 and IV 16 a stat is its base + 32. Machamp's are 90/130/80/65/85/55.
    let card = json("show machamp");
    assert_eq!(
        card["stats"],
        value!({"hp": 122, "atk": 162, "def": 112, "sp_atk": 97, "sp_def": 117, "speed": 87})
    );
    assert_eq!(card["max_hp"], 122 * 12);
    // Sp. Atk is half of Atk, and Speed 87 would take 1400 · 0.9 ms, which is above the ceiling.
    assert_eq!(card["archetype"], "melee");
    assert_eq!(card["step_ms"], 900);
}

#[test]
fn a_gym_team_has_the_hp_of_all_its_members() {
    // Base HP is 90 for Machamp, 35 for Onix and 55 for Alakazam.
    let sides = &json("fight --rules gym machamp+onix alakazam --seed 1")["sides"];
    assert_eq!(sides[0]["members"], value!(["Machamp", "Onix"]));
    assert_eq!(sides[0]["max_hp"], (122 + 67) * 12);
    assert_eq!(sides[1]["max_hp"], 87 * 12);
}

#[test]
fn golem_fells_a_wild_onix_with_three_earthquakes() {
    // A wild has IV 15: Def 160 + 30, and (35 + 30) · 7 HP. Golem has Atk 120 + 32.
    // (42 · 100 · 152/190 / 50 + 2) · 1.5 STAB · 2.5 effect · 0.85 = 220.6, times a roll from 0.85.
    let fight = json("fight --rules hunt golem:moves=earthquake onix --seed 1");
    assert_eq!(fight["sides"][1]["max_hp"], 455);
    assert_eq!(fight["winner"], "a");
    let hits = hits(&fight, "a");
    assert_eq!(hits.len(), 3);
    assert!(
        hits.iter().all(|hit| (187.0..=221.0).contains(hit)),
        "{hits:?}"
    );
}

/// At level 20 the multiplier is 0.5974, so with 15 in each IV:
/// - Azumarill (112/152/225) has 143 HP. Its Bubble takes 3 turns, and deals
///   floor(7 · 1.2 · 127/216 · 0.625 · 0.65) + 1 = 3.
/// - Altaria (141/201/181) has 117 HP. Its Dragon Breath takes 1 turn, and deals
///   floor(4 · 1.2 · 156/167 · 0.390625 · 0.65) + 1 = 2.
///
/// Azumarill faints on turn 72, after 24 Bubbles. Its rating is floor(500 · 72/117) = 307, and
/// Altaria's floor(500 + 500 · 45/117) = 692.
const AZUMARILL: &str = "azumarill:level=20,ivs=15/15/15,fast=BUBBLE,charged=none";
const ALTARIA: &str = "altaria:level=20,ivs=15/15/15,fast=DRAGON_BREATH,charged=none";

#[test]
fn a_go_battle_of_fast_moves_goes_as_worked_out() {
    // floor(127 · √167 · √240 · 0.5974² / 10)
    assert_eq!(
        json(&format!("show --rules go-2019 {AZUMARILL}"))["cp"],
        907
    );
    let fight = json(&format!("fight --rules go-2019 {AZUMARILL} {ALTARIA}"));
    assert_eq!(hits(&fight, "a"), [3.0; 24]);
    assert_eq!(hits(&fight, "b"), [2.0; 72]);
    assert_eq!(
        fight["sides"],
        value!([
            {"name": "Azumarill", "hp": 0, "max_hp": 143, "rating": 307},
            {"name": "Altaria", "hp": 45, "max_hp": 117, "rating": 692},
        ])
    );
}

#[test]
fn the_lab_gives_that_go_battles_ratings() {
    let only = format!("--rules go-2019 --only {AZUMARILL},{ALTARIA}");
    assert_eq!(
        json(&format!("matrix {only}"))["win_rate"],
        value!([[0.5, 0.307], [0.692, 0.5]])
    );
    let ranks = json(&format!("rank {only}"));
    let row = |row: &Value| value!([row["name"], row["tier"], row["rating"]]);
    assert_eq!(
        Vec::from_iter(items(&ranks).iter().map(row)),
        [
            value!(["Altaria", "A", 692.0]),
            value!(["Azumarill", "D", 307.0])
        ]
    );
    assert_eq!(
        json(&format!("counters {AZUMARILL} {only}"))[0]["verdict"],
        "loses"
    );

    // With no STAB, Bubble deals floor(1.67) + 1 = 2 and Dragon Breath floor(0.95) + 1 = 1. Azumarill
    // faints on turn 143, after 47 Bubbles: floor(500 · 94/117) = 401.
    let pair = format!("--rules go-2019 {AZUMARILL} {ALTARIA}");
    let change = json(&format!("compare {pair} --to stab=1"));
    assert_eq!([&change["before"], &change["after"]], [0.307, 0.401]);
    let points = &json(&format!("sweep stab=1..1.2 --steps 2 {pair}"))["points"];
    assert_eq!(
        [&points[0]["win_rate_a"], &points[1]["win_rate_a"]],
        [0.401, 0.307]
    );
}

#[test]
fn an_afk_move_has_its_classic_figures() {
    // A cooldown is 60 s over the move's PP, of which Thunderbolt has 15.
    let thunderbolt = &json("show --rules afk pikachu:moves=thunderbolt")["moves"][0];
    assert_eq!(thunderbolt["power"], 95);
    assert_eq!(thunderbolt["cooldown_ms"], 4000);
    // Dragon Rage always deals 40.
    let fight = json("fight --rules afk gyarados:moves=dragon-rage onix:moves=harden --seed 1");
    assert_eq!(hits(&fight, "a")[..3], [40.0; 3]);
}

#[test]
fn a_dungeon_card_has_the_skills_of_the_rules() {
    // A Warrior's attack skill is trunc((10 + level) · 1.4^bonus · accuracy).
    for (keys, skill) in [
        ("level=1", 11),
        ("ring=2", 21),
        ("weapon=dagger", 11),
        ("level=10,ring=-1", 14),
    ] {
        let card = json(&format!("show --rules dungeon warrior:{keys}"));
        assert_eq!(card["attack_skill"], skill, "{keys}");
    }
    let card = json("show --rules dungeon warrior:level=5");
    assert_eq!(
        [&card["max_hp"], &card["defence_skill"]],
        [20 + 4 * 5, 5 + 5]
    );
}

#[test]
fn two_dolls_that_face_each_other_trade_blows_as_worked_out() {
    // The Knight (60 HP) braces and slashes for 10. The Medic (54 HP) rests for 3 and prods for 7,
    // or for 5.6 after a brace. A's chain is six such exchanges, which leave 26.4 and 12 HP. In B's
    // chain the Medic prods for 7 and for 5.6, and falls to the second slash.
    let fight = json("fight --rules chain knight:at=2/1,facing=e medic:at=3/1,facing=w --seed 1");
    assert_eq!(fight["winner"], "a");
    assert_eq!(
        [&fight["sides"][0]["hp"], &fight["sides"][1]["hp"]],
        [13.8, 0.0]
    );
}

#[test]
fn the_labs_tools_agree_with_each_other_under_every_ruleset() {
    for (rules, pair, key) in RULESETS {
        let ask = |line: &str| json(&format!("{line} --rules {rules} --runs 4"));
        let odds = |line: &str| ask(&format!("fight {line}"))["win_rate_a"].clone();

        let matrix = ask("matrix --first 4");
        let [first, second] = [0, 1].map(|place| matrix["fighters"][place].as_str().unwrap());
        let cell = &matrix["win_rate"][0][1];
        assert_eq!(items(&matrix["names"]).len(), 4);
        assert_eq!(*cell, odds(&format!("{first} {second}")), "{rules}");
        assert_eq!(
            ask(&format!("counters {first} --first 2"))[0]["win_rate"],
            *cell,
            "{rules}"
        );
        assert_eq!(items(&ask("rank --first 4")).len(), 4);
        assert_eq!(ask("check --first 4")["entrants"], 4);

        let [at_1, at_2] = [1, 2].map(|value| odds(&format!("{pair} --set {key}={value}")));
        let sweep = ask(&format!("sweep {key}=1..2 {pair} --steps 3"));
        let points = items(&sweep["points"]);
        assert_eq!(
            Vec::from_iter(points.iter().map(|point| point["value"].clone())),
            [1.0, 1.5, 2.0]
        );
        assert_eq!(
            [&points[0]["win_rate_a"], &points[2]["win_rate_a"]],
            [&at_1, &at_2],
            "{rules}"
        );
        let change = ask(&format!("compare {pair} --set {key}=1 --to {key}=2"));
        assert_eq!(
            [&change["before"], &change["after"]],
            [&at_1, &at_2],
            "{rules}"
        );

        let no_change = format!("--set {key}=2 --to {key}=2");
        assert_eq!(
            ask(&format!("compare {pair} {no_change}"))["difference"],
            0.0
        );
        let roster = ask(&format!("compare --first 4 {no_change}"));
        let differences = items(&roster["entrants"])
            .iter()
            .map(|one| one["difference"].clone());
        assert_eq!(Vec::from_iter(differences), [0.0; 4], "{rules}");
        let balance = ask(&format!("balance {pair} --set {key}=2 --vary {key}"));
        assert_eq!(balance["changes"][0]["before"], 2.0);
        assert_eq!(balance["aims"][0]["target"], 0.5);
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
        if !["pvp", "dungeon", "go"].contains(&rules) {
            let rules = rules.trim_end_matches("-2019");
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

#[test]
fn a_team_that_fights_at_once_meets_its_counters_in_equal_numbers() {
    let counters =
        json("counters --rules chain knight+priest+witch --only monk,bard+adder --runs 50");
    let row = |fighter: &str| {
        items(&counters)
            .iter()
            .find(|row| row["fighter"] == fighter)
            .unwrap()
    };
    let odds = json("fight --rules chain knight+priest+witch monk+monk+monk --runs 50");
    assert_eq!(row("monk*3")["name"], "Monk");
    assert_eq!(row("monk*3")["win_rate"], odds["win_rate_a"]);
    assert_eq!(row("bard+adder")["runs"], 50);
}

#[test]
fn an_hour_of_farming_follows_from_the_fights_length_and_its_wilds() {
    // Its one move fells a wild at once, and is ready again in 6 s, as is the next wild.
    // Caterpie's base stats are 45/30/35/20/20/45, so it gives 0.04 · 4 · 195 = 31 experience, and 8 gold.
    let farm = json(
        "farm abra:level=40,moves=dragon-rage caterpie:level=4*2 --set hp_mult=1 --set next_wild_ms=6000 --runs 10",
    );
    let current = items(&farm)
        .iter()
        .find(|set| set["current"] == true)
        .unwrap();
    assert_eq!(current["moves"], value!(["Dragon Rage"]));
    let figures = [
        "win_rate",
        "kills_per_hour",
        "experience_per_hour",
        "gold_per_hour",
        "faints_per_hour",
    ];
    assert_eq!(
        figures.map(|name| current[name].as_f64().unwrap()),
        [1.0, 600.0, 600.0 * 31.0, 600.0 * 8.0, 0.0]
    );
}

#[test]
fn the_best_moves_suit_the_foe_and_the_goal_and_have_been_learned() {
    let best = |line: &str| json(&format!("farm {line} --runs 200"))[0]["moves"].to_string();
    // Onix is immune to every move with that word in its name.
    assert!(!best("pikachu:level=45 onix:level=20").contains("Thunder"));
    assert!(best("meowth:level=45 rattata:level=5*3 --for gold").contains("Pay Day"));
    for set in items(&json("farm rattata:level=3 pidgey:level=2 --runs 20")) {
        assert!(
            items(&set["moves"])
                .iter()
                .all(|one| one == "Tackle" || one == "Tail Whip"),
            "{set}"
        );
    }
    let line = "farm persian:level=40 pidgey:level=30*2 --runs 3000 --json";
    assert_eq!(
        stdout(&format!("{line} --threads 1")),
        stdout(&format!("{line} --threads 3"))
    );
}

#[test]
fn the_chance_to_hit_is_given_against_level_ring_and_weapon() {
    // Goo has 12 to attack and 13 to defend. A Warrior has 10 and 5, and its level.
    let point = |line: &str, wanted: Value| {
        let found = json(&format!("chance {line}"));
        let point = items(&found["points"])
            .iter()
            .find(|point| point["value"] == wanted)
            .unwrap();
        ["chance", "chance_adjacent", "foe_chance"].map(|name| point[name].as_f64().unwrap())
    };
    assert_eq!(
        point("warrior goo", value!(3)),
        [0.5, 0.5, 1.0 - 8.0 / 24.0]
    );
    assert_eq!(
        point("warrior goo --by ring", value!(2))[0],
        1.0 - 13.0 / 42.0
    );
    assert_eq!(
        point("warrior:level=16 goo --by weapon", value!("Wooden Bow"))[..2],
        [0.75, 0.5]
    );
    assert_eq!(
        point("warrior:level=90 goo", value!(90))[0],
        1.0 - 13.0 / 200.0
    );
}

#[test]
fn a_team_is_named_in_words_for_a_person_and_as_released_in_json() {
    for line in
        ["", "--runs 4"].map(|runs| format!("fight --rules gym machamp+onix abra --seed 1 {runs}"))
    {
        let told = stdout(&line);
        assert!(
            told.contains("Team Machamp") && !told.contains("+1"),
            "{told}"
        );
        assert!(json(&line).to_string().contains("Machamp +1"));
    }
}

#[test]
fn a_dungeon_catalogue_from_before_strength_opens_with_its_own_figures() {
    let card = json(
        "show --rules dungeon --catalogue tests/samples/catalogue-v1-dungeon.json rogue:weapon=compound-bow,wears=plate",
    );
    // It lacks no strength, its bow is not upgraded, and its own roll is the file's 1 to 2.
    assert_eq!(
        [
            &card["attack_skill"],
            &card["defence_skill"],
            &card["armour"]
        ],
        [13, 6, 20]
    );
    assert_eq!(card["damage"], value!([1 + 4, 2 + 14]));
}

//! Equal spend, the measures of armies, and the searches that steer by them, on games that can be worked out by hand.

use serde_json::{Value, json};

use crate::rig::*;

const HIT: &str = "name,range,cooldown,do,amount\nHit,1,1,damage,attack\n";

/// Everyone is in range from the start, and has a little luck.
const SHOOT: &str = "name,range,cooldown,do,amount,chance\nShoot,200,1,damage,attack,0.9\n";

fn giant_and_peon() -> Game {
    Game::of(&[
        (
            "units",
            "name,cost,hp,attack,abilities\nGiant,60,100,30,Hit\nPeon,20,50,10,Hit\n",
        ),
        ("abilities", HIT),
        ("items", "name,cost,attack\nClub,20,5\n"),
    ])
}

/// Three units that are the same in all but their cost.
fn triplets(costs: [u32; 3]) -> Game {
    let [ash, birch, cedar] = costs;
    let units = format!(
        "name,cost,hp,attack,abilities,tags\nAsh,{ash},60,10,Shoot,pale\nBirch,{birch},60,10,Shoot,pale\nCedar,{cedar},60,10,Shoot,red\n"
    );
    Game::of(&[("units", &units), ("abilities", SHOOT)])
}

fn units_fielded(fight: &Value) -> [usize; 2] {
    [0, 1].map(|side| fight["sides"][side]["units"].as_array().unwrap().len())
}

#[track_caller]
fn assert_near(value: &Value, expected: f64, tolerance: f64) {
    assert!(
        (number(value) - expected).abs() <= tolerance,
        "{value} is not {expected}"
    );
}

#[test]
fn a_spend_makes_counts_into_proportions_and_items_count_in_the_cost() {
    let game = giant_and_peon();
    let fielded = |line: &str| units_fielded(&game.json(&format!("fight {line} --seed 1")));
    assert_eq!(fielded("giant*2 peon"), [2, 1]);
    assert_eq!(fielded("giant*2 peon --spend 240"), [4, 12]);
    // Three sets of a giant and a peon, against six peons at 40.
    assert_eq!(fielded("giant+peon peon:items=club --spend 240"), [6, 6]);
    assert_eq!(
        fielded("giant peon --set a.count=3 --set b.count=7"),
        [3, 7]
    );
}

#[test]
fn a_count_that_is_not_whole_is_rounded_so_that_the_mean_spend_is_exact() {
    // 255 buys 4.25 giants, and none of them falls to a foe that cannot strike.
    let measured = giant_and_peon().json("measure giant peon:attack=0 --spend 255 --runs 4000");
    // Four standard errors of a quarter in 4,000 runs.
    assert_near(
        &measured["sides"][0]["survivors"],
        4.25,
        4.0 * (0.25f64 * 0.75 / 4000.0).sqrt(),
    );
}

#[test]
fn a_roster_spends_ten_of_its_dearest_within_sixty_four_of_its_cheapest_and_one_of_its_dearest() {
    for (costs, spend) in [
        ([30, 40, 50], 500.0),
        ([5, 40, 50], 320.0),
        ([1, 40, 100], 100.0),
    ] {
        assert_eq!(
            number(&triplets(costs).json("matrix --runs 1")["spend"]),
            spend
        );
    }
    assert_has(
        &triplets([30, 40, 50]).text("rank --runs 2"),
        &["Each side spends 500."],
    );
}

#[test]
fn a_roster_plays_at_equal_spend_unless_it_is_solo() {
    let game = triplets([50, 100, 100]);
    assert_eq!(game.json("matrix --runs 50")["win_rate"][0][1], 1.0);
    let solo = game.json("matrix --solo --runs 2000");
    assert!(solo.get("spend").is_none());
    assert_near(&solo["win_rate"][0][1], 0.5, 0.045);
}

#[test]
fn a_unit_with_no_cost_stays_out_of_an_equal_spend_and_the_report_says_so() {
    let units =
        "name,cost,hp,attack,abilities\nGiant,60,100,30,Hit\nPeon,20,50,10,Hit\nBoss,,900,90,Hit\n";
    let game = Game::of(&[("units", units), ("abilities", HIT)]);
    assert_eq!(
        game.json("matrix --spend 120 --runs 1")["names"],
        json!(["Giant", "Peon"])
    );
    assert_has(
        &game.text("matrix --spend 120 --runs 1"),
        &["Boss has no cost, and is left out."],
    );
    assert_has(
        &game.text("price --runs 20"),
        &["Boss has no cost, and is left out."],
    );
    refused(
        &game.line("fight boss peon --spend 120"),
        &["Boss has no cost"],
    );
}

#[test]
fn a_spend_that_no_side_can_hold_is_refused_with_the_largest_that_works() {
    let game = giant_and_peon();
    // A side holds 128 peons at 20.
    for command in ["matrix", "price", "army", "fight giant peon"] {
        refused(
            &game.line(&format!("{command} --spend 2561")),
            &["Peon", "the largest that works is 2560"],
        );
    }
    assert_eq!(
        units_fielded(&game.json("fight giant peon --spend 2560 --seed 1"))[1],
        128
    );
    refused("price", &["pvp", "no armies"]);
}

#[test]
fn the_measures_of_a_duel_are_those_worked_out_by_hand() {
    // Both strike at 0 s and at 1 s. The peon falls to 60 damage, of which 10 is beyond its HP, and the giant has 80 left.
    let measured = giant_and_peon().json("measure giant peon --runs 2");
    let [giant, peon] = [0, 1].map(|side| &measured["sides"][side]);
    for (measure, value) in [
        ("margin", 0.8),
        ("trade", 20.0 - 0.2 * 60.0),
        ("survivors", 1.0),
        ("hits_to_kill", 2.0),
        ("time_to_kill", 1000.0),
        ("overkill_share", 10.0 / 60.0),
        ("idle_share", 0.0),
    ] {
        assert_near(&giant[measure], value, 1e-9);
    }
    assert_eq!(giant["damage_by_unit"], json!({"Giant": 1.0}));
    assert_near(&peon["margin"], -0.8, 1e-9);
    assert_near(&peon["trade"], -8.0, 1e-9);
    assert_eq!(peon["hits_to_kill"], Value::Null);
}

#[test]
fn healing_uptime_and_idle_time_are_those_worked_out_by_hand() {
    // In 10 s the thorn deals 10 at each second. The troll heals 4 of each, and is glowing for the first 2.5 s.
    // Its fist is always ready, and never has a foe in reach.
    let game = Game::of(&[
        (
            "rules",
            "key,value\njitter,0\nscatter,0\nstart_gap,5\nmax_ms,10000\n",
        ),
        (
            "units",
            "name,hp,abilities\nTroll,1000,Fist/Regrow/Glow\nThorn,1000,Prick\n",
        ),
        (
            "abilities",
            "name,on,to,range,cooldown,do,what,amount\nFist,,,1,1,damage,,1\nPrick,,,9,1.1,damage,,10\n\
             Regrow,hurt,self,,,heal,,4\nGlow,start,self,,,apply,Glowing,\n",
        ),
        ("statuses", "name,lasts\nGlowing,2.5\n"),
    ]);
    let troll = &game.json("measure troll thorn --runs 2")["sides"][0];
    assert_near(&troll["healing"], 40.0, 1e-9);
    assert_near(&troll["uptime"]["Glowing"], 0.25, 0.006);
    assert_near(&troll["idle_share"], 1.0, 0.006);
}

#[test]
fn the_matrix_of_a_measure_goes_by_its_name() {
    let game = giant_and_peon();
    let sheet = game.json("matrix --solo --measure hits_to_kill --runs 2");
    assert_eq!(sheet["hits_to_kill"][0][1], 2.0);
    // The giant never falls to the peon, who would need 100 / 10 hits.
    assert_eq!(sheet["hits_to_kill"][1][0], Value::Null);
    assert_has(
        &game.text("matrix --solo --measure hits_to_kill --runs 2"),
        &["~10"],
    );
}

#[test]
fn a_sweep_and_a_search_find_how_many_it_takes() {
    // The wall falls if it is hit 7 times at once. Else its own blow kills every foe in that same tick.
    let game = Game::of(&[
        ("units", "name,hp,abilities\nSling,1,Stone\nWall,65,Blast\n"),
        (
            "abilities",
            "name,range,cooldown,windup,to,area,do,amount\nStone,200,100,,,,damage,10\nBlast,200,100,1,foes,60,damage,5\n",
        ),
    ]);
    assert_has(
        &game.text("sweep a.count=1..12 sling wall --runs 4"),
        &["It takes 7 on side A"],
    );
    let found = game.json("balance sling wall --vary a.count --aim a=100% --runs 4");
    assert_eq!(number(&found["changes"][0]["after"]), 7.0);
}

#[test]
fn balance_crosses_a_flat_win_rate_by_the_margin_and_reports_win_rates() {
    let found = triplets([45, 100, 100])
        .json("balance ash birch --spend 1000 --vary unit.ash.cost --runs 200");
    assert_eq!(found["aims"][0]["before"]["value"], 1.0);
    assert_near(&found["changes"][0]["after"], 100.0, 2.0);
    assert_eq!(found["met"], true);
}

#[test]
fn a_patch_of_costs_makes_equals_cost_the_same_and_is_written_into_a_workbook() {
    let game = triplets([80, 100, 125]);
    let [book, tuning, copy] =
        ["game.xlsx", "patch.json", "copy.xlsx"].map(|name| game.0.path(name));
    game.text(&format!("export {book}"));
    let patch = json(&format!(
        "--catalogue {book} patch --band 40%..60% --runs 200 --out {tuning}"
    ));
    assert_eq!(
        (&patch["met"], number(&patch["spend"])),
        (&json!(true), 1250.0)
    );
    stdout(&format!("--catalogue {book} apply {tuning} --out {copy}"));
    let units = json(&format!("--catalogue {copy} list units"));
    for cost in column(&units, "cost") {
        assert_near(cost, 100.0, 6.0);
    }
    assert_eq!(column(&units, "hp"), [60.0; 3]);
}

#[test]
fn a_patch_changes_only_the_columns_that_are_named() {
    let patch = triplets([90, 100, 100]).json("patch --band 35%..65% --vary hp,attack --runs 100");
    let keys = column(&patch["changes"], "key");
    let is_named = |key: &&Value| {
        [".hp", ".attack"]
            .iter()
            .any(|end| key.as_str().unwrap().ends_with(end))
    };
    assert!(!keys.is_empty() && keys.iter().all(is_named), "{keys:?}");
}

#[test]
fn outliers_are_judged_by_their_cost() {
    let game = triplets([60, 100, 100]);
    let rows = game.json("outliers --runs 100");
    assert_eq!(
        (&rows[0]["name"], number(&rows[0]["win_rate"])),
        (&json!("Ash"), 1.0)
    );
    assert_near(&rows[0]["surplus"], 0.5, 1e-9);
}

#[test]
fn a_rule_between_two_classes_is_at_equal_spend_and_balance_mends_it_with_the_least_change() {
    let game = triplets([100, 100, 130]);
    let tests = game.0.write(
        "tests.toml",
        "version = 2\ncatalogue = \"game\"\nmost_runs = 400\n\
         [[expect]]\nname = \"Red beats pale\"\nbetween = [\"red\", \"pale\"]\nwin_rate = [0.65, 1]\n\
         [[expect]]\nname = \"Even\"\nbetween = [\"ash\", \"birch\"]\nwin_rate = [0.2, 0.8]\n",
    );
    assert_eq!(run(&format!("test {tests}")).status.code(), Some(3));
    let tuning = game.0.path("mended.json");
    let found = json(&format!(
        "balance --tests {tests} --vary unit.cedar.cost --runs 150 --out {tuning}"
    ));
    assert_eq!(
        (&found["met"], column(&found["aims"], "name").len()),
        (&json!(true), 2)
    );
    // Equals are even at 100, so a little less will do.
    assert_eq!(column(&found["changes"], "key"), ["unit.cedar.cost"]);
    assert_near(&found["changes"][0]["after"], 93.0, 6.5);
    assert_eq!(
        column(&json(&format!("test {tests} --tuning {tuning}")), "holds"),
        [true, true]
    );
}

#[test]
fn a_brawl_with_a_cost_column_has_armies_too() {
    let scratch = Scratch::new();
    let species = scratch.write(
        "species.csv",
        "name,type,hp,attack,defense,speed,cost\nAnt,normal,50,50,50,50,10\nBee,normal,50,50,50,50,20\n",
    );
    let brawl = |command: &str| json(&format!("--catalogue {species} --rules brawl {command}"));
    let matrix = brawl("matrix --runs 20");
    assert_eq!(
        (number(&matrix["spend"]), number(&matrix["win_rate"][0][1])),
        (200.0, 1.0)
    );
    // Equals are worth the same, which is the geometric mean of their costs.
    for fair in column(&brawl("price")["units"], "fair_cost") {
        assert_near(fair, 200f64.sqrt(), 0.7);
    }
    assert_eq!(
        brawl("army --spend 60 --against bee*3 --fights 500")["armies"][0]["fighter"],
        "ant*6"
    );
}

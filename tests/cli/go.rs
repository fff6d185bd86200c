//! GO under `--preset today`: its pools, its ranking, `ivs` and `team`.

use serde_json::json as value;

use crate::rig::*;

const GROUP: &str = r#"[
 {"speciesId": "azumarill", "fastMove": "BUBBLE", "chargedMoves": ["ICE_BEAM", "HYDRO_PUMP"], "level": 40, "ivs": [8, 15, 15]},
 {"speciesId": "quagsire", "shadowType": "shadow", "fastMove": "MUD_SHOT", "chargedMoves": ["MUD_BOMB"], "weight": 3}]"#;
const TEXT: &str =
    "azumarill,BUBBLE,ICE_BEAM,HYDRO_PUMP,40,8,15,15\nquagsire_shadow,MUD_SHOT,MUD_BOMB,none\n";

#[test]
fn the_preset_brings_its_own_rules_and_roster_and_goes_with_a_league() {
    // Bubble's power was 7 in 2023, and is 8 now.
    let power =
        |options| json(&format!("show azumarill {options}"))["fast_moves"][0]["power"].clone();
    assert_eq!(
        ["--rules go", "--rules go --preset today", "--preset TODAY"].map(power),
        [7, 8, 8]
    );
    for line in [
        "--preset master show azumarill --preset today",
        "show azumarill --rules go --preset today --preset master",
    ] {
        assert_eq!(json(line)["ivs"], value!([15, 15, 15]));
    }
    refused(
        "show azumarill --rules go --preset tody",
        &["did you mean today"],
    );
}

#[test]
fn pvpokes_files_open_as_a_pool_or_a_box_and_are_written_as_its_text_export() {
    let scratch = Scratch::new();
    let exported = |pool: &str| stdout(&format!("pool --pool {pool}"));
    let typed = "sep=;\r\n\r\nAzumarill;bubble;ice_beam;hydro_pump;40,0;8;15;15\r\n;;;\r\nquagsire_shadow-shadow;MUD_SHOT;MUD_BOMB;none\r\n";
    for contents in [GROUP, TEXT, typed] {
        assert_eq!(exported(&scratch.write("pool", contents)), TEXT);
    }
    let owned = scratch.path("box.json");
    stderr(&format!(
        "box import {} --preset today --box {owned}",
        scratch.write("group.json", GROUP)
    ));
    assert_eq!(exported(&owned), TEXT);

    let rankings = r#"[{"speciesId": "altaria", "moveset": ["PECK", "MOONBLAST", "SKY_ATTACK"], "score": 91, "matchups": [{"opponent": "x"}]}]"#;
    assert_eq!(
        exported(&scratch.write("rankings.json", rankings)),
        "altaria,PECK,MOONBLAST,SKY_ATTACK\n"
    );
    assert_eq!(
        exported(&scratch.write("bare.txt", "azumarill-purified\n")),
        "azumarill,BUBBLE,ICE_BEAM,PLAY_ROUGH\n"
    );
}

#[test]
fn an_export_replaces_a_file_only_when_forced_and_never_its_own_pool() {
    let scratch = Scratch::new();
    let (group, out) = (
        scratch.write("group.json", GROUP),
        scratch.write("out.txt", "altaria,PECK,none,none\n"),
    );
    refused(&format!("pool --pool {group} --out {out}"), &["--force"]);
    stdout(&format!("pool --pool {group} --out {out} --force"));
    assert_eq!(scratch.bytes("out.txt"), TEXT.as_bytes());
    refused(
        &format!("pool --pool {out} --out {out} --force"),
        &["in use"],
    );
    refused(
        &format!("pool --out {}", scratch.write("notes.txt", "shopping\n")),
        &["notes.txt", "--force"],
    );
}

#[test]
fn every_unknown_name_of_a_pool_is_listed_once_with_the_nearest() {
    let scratch = Scratch::new();
    let pool = scratch.write(
        "pool.txt",
        "azumaril,BUBLE,ICE_BEEM,PLAY_ROUGH\naltaria,BUBLE\nclodsyre\n",
    );
    let words = [
        "pool.txt",
        "4 faults",
        "did you mean Azumarill",
        "did you mean Bubble",
        "did you mean Ice Beam",
        "did you mean Clodsire",
    ];
    refused(&format!("rank --preset today --pool {pool}"), &words);
}

#[test]
fn a_ranking_has_five_scores_with_the_best_of_each_at_100() {
    let rows = json("rank --preset today --first 30");
    for scenario in ["leads", "closers", "switches", "chargers", "attackers"] {
        let scores = column(&rows, "scores")
            .into_iter()
            .map(|scores| number(&scores[scenario]));
        assert_eq!(scores.fold(0.0, f64::max), 100.0);
    }
    assert!(
        column(&rows, "score")
            .into_iter()
            .map(number)
            .is_sorted_by(|a, b| a >= b)
    );
    assert_eq!(rows, json("rank --preset today --first 30 --threads 1"));
}

/// Azumarill reaches a stat product of 106.7 · 140.3 · 201, about 3,000,000, and the Master League asks for 4,900,000.
#[test]
fn a_league_and_a_cup_leave_out_all_but_those_who_are_named() {
    let has = |options: &str| stdout(&format!("pool {options}")).contains("azumarill");
    assert_eq!(
        [
            "",
            "--preset master",
            "--preset master --only azumarill",
            "--cup retro",
            "--only cup=retro",
            "--cup summer"
        ]
        .map(has),
        [true, false, true, false, false, true]
    );
    refused(
        "rank --preset today --cup jungel",
        &["unknown cup", "jungle"],
    );
    refused("rank --cup jungle", &["--cup", "no cups"]);
}

#[test]
fn a_sweep_of_the_cap_keeps_its_roster() {
    assert!(stdout("sweep cp_cap=1500..2500 --steps 2 --preset today").contains("2500"));
}

/// Every player knows that 0/15/15 is Azumarill's best in the Great League, at level 45.5.
#[test]
fn a_spread_has_its_rank_in_each_league_and_its_flips_are_real_fights() {
    let found = json("ivs azumarill 0/15/15 --preset today");
    let great = &found["leagues"][1];
    assert_eq!(
        value!([
            great["league"],
            great["rank"],
            great["share"],
            great["level"]
        ]),
        value!(["great", 1, 1.0, 45.5])
    );
    assert_eq!(
        json("ivs azumarill:ivs=15 --rules go --first 1")["leagues"][3]["rank"],
        1
    );

    let flip = &found["gained"][0];
    let rating = |keys: &str| {
        let line = format!(
            "fight azumarill{keys} {} --preset today --set shields={}",
            flip["fighter"].as_str().unwrap(),
            flip["shields"]
        );
        json(&line)["sides"][0]["rating"].clone()
    };
    assert_eq!(
        [rating(":ivs=0/15/15"), rating("")],
        [flip["rating"].clone(), flip["default_rating"].clone()]
    );
    assert!(number(&flip["default_rating"]) <= 500.0 && number(&flip["rating"]) >= 500.0);
}

#[test]
fn the_team_leaves_the_fewest_threats_that_the_matrix_allows() {
    let scratch = Scratch::new();
    let matrix = json("matrix --preset today --first 40");
    let fighters = Vec::from_iter(
        matrix["fighters"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| one.as_str().unwrap()),
    );
    // Of different species, none of them a shadow.
    let owned = Vec::from_iter((0..40).filter(|&one| !fighters[one].contains('-')).take(5));
    let threats = |team: [usize; 3]| {
        (0..40)
            .filter(|&foe| {
                team.iter()
                    .all(|&one| number(&matrix["win_rate"][one][foe]) < 0.5)
            })
            .count()
    };
    let trios = (0..5).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
    let fewest = trios
        .map(|trio| threats(trio.map(|place| owned[place])))
        .min()
        .unwrap();

    let from = scratch.write(
        "mine.txt",
        Vec::from_iter(owned.iter().map(|&one| fighters[one])).join("\n"),
    );
    let found = json(&format!("team --preset today --first 40 --from {from}"));
    assert_eq!(found["threats"].as_array().unwrap().len(), fewest);
    let battle = json(&format!(
        "fight --preset today {} {}",
        found["fighter"].as_str().unwrap(),
        found["sample_rival"].as_str().unwrap()
    ));
    assert_eq!(battle["sides"][0]["members"].as_array().unwrap().len(), 3);
}

#[test]
fn a_fix_leaves_the_threats_that_it_says() {
    let found = json("team azumarill+altaria --preset today");
    let fix = &found["fixes"][0];
    let fixed = json(&format!(
        "team azumarill+altaria+{} --preset today",
        fix["fighter"].as_str().unwrap()
    ));
    assert_eq!(
        fix["threats_after"],
        fixed["threats"].as_array().unwrap().len()
    );
    assert!(number(&fix["threats_after"]) < found["threats"].as_array().unwrap().len() as f64);
}

#[test]
fn a_team_leaves_out_those_over_the_cap_and_an_empty_box_is_an_error() {
    assert!(
        stderr("team azumarill+altaria:level=50 --preset today --first 5").contains("over the cap")
    );
    refused(
        &format!(
            "team --preset today --box {}",
            Scratch::new().path("box.json")
        ),
        &["nobody to choose from"],
    );
}

#[test]
fn a_test_file_may_name_the_preset() {
    let scratch = Scratch::new();
    let file = scratch.write("rules.toml", "preset = [\"today\", \"great\"]\n[[expect]]\nname = \"x\"\nfight = [\"azumarill\", \"azumarill\"]\nwin_rate = [400, 600]\n");
    stdout(&format!("test {file}"));
}

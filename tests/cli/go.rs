//! The ruleset `go`: its pools, its cups, its ranking, `ivs` and `team`.

use serde_json::json as value;

use crate::rig::*;

const GROUP: &str = r#"[
 {"speciesId": "azumarill", "fastMove": "BUBBLE", "chargedMoves": ["ICE_BEAM", "HYDRO_PUMP"], "level": 40, "ivs": [8, 15, 15]},
 {"speciesId": "quagsire", "shadowType": "shadow", "fastMove": "MUD_SHOT", "chargedMoves": ["MUD_BOMB"], "weight": 3}]"#;
const TEXT: &str =
    "azumarill,BUBBLE,ICE_BEAM,HYDRO_PUMP,40,8,15,15\nquagsire_shadow,MUD_SHOT,MUD_BOMB,none\n";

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
        "box import {} --rules go --box {owned}",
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
fn every_unknown_species_of_a_pool_is_listed_with_the_nearest() {
    let scratch = Scratch::new();
    let pool = scratch.write("pool.txt", "azumaril,BUBBLE\naltaria\nclodsyre\n");
    refused(
        &format!("rank --rules go --pool {pool}"),
        &[
            "pool.txt",
            "2 faults",
            "did you mean Azumarill",
            "did you mean Clodsire",
        ],
    );
}

/// Azumarill's recommended moves are Bubble, Ice Beam and Play Rough.
#[test]
fn a_stale_move_gives_way_to_a_default_one_and_is_named() {
    let scratch = Scratch::new();
    let own_box = r#"{"format": "duelyard-box", "version": 1, "creatures": [{"game": "go", "fighter": "azumarill:fast=OLD_FAST,charged=HYDRO_PUMP/OLD_BEAM"}]}"#;
    for contents in ["azumarill,OLD_FAST,HYDRO_PUMP,OLD_BEAM\n", own_box] {
        let line = format!("pool --pool {}", scratch.write("pool", contents));
        assert_eq!(stdout(&line), "azumarill,BUBBLE,HYDRO_PUMP,ICE_BEAM\n");
        let said = stderr(&line);
        assert!(
            ["OLD_FAST", "OLD_BEAM", "Azumarill gets Ice Beam"]
                .iter()
                .all(|words| said.contains(words)),
            "{said}"
        );
    }
}

#[test]
fn a_megas_third_move_goes_through_the_text_export() {
    let line = "sableye_mega,SHADOW_CLAW,FOUL_PLAY,POWER_GEM,NIGHT_SHADE_PLUS\n";
    let scratch = Scratch::new();
    assert_eq!(
        stdout(&format!("pool --pool {}", scratch.write("pool.txt", line))),
        line
    );
}

#[test]
fn a_ranking_has_five_scores_with_the_best_of_each_at_100() {
    let rows = json("rank --rules go --first 30");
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
    assert_eq!(rows, json("rank --rules go --first 30 --threads 1"));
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
            "--cup fantasy"
        ]
        .map(has),
        [true, false, true, false, false, true]
    );
    refused("rank --rules go --cup retor", &["unknown cup", "retro"]);
    refused("rank --cup jungle", &["--cup", "no cups"]);
}

#[test]
fn a_cup_has_its_own_caps_and_of_several_the_one_that_was_chosen() {
    let caps = |options: &str| {
        let row = &json(&format!("rank --rules go --first 3 {options}"))[0];
        value!([row["cp_cap"], row["level_cap"]])
    };
    assert_eq!(caps("--cup little"), value!([500, 50]));
    assert_eq!(
        caps("--where cup=classic --preset master"),
        value!([10_000, 40])
    );
    assert_eq!(caps("--cup mega"), value!([1500, 50]));
    assert_eq!(caps("--cup mega --preset ultra"), value!([2500, 50]));
    assert_eq!(caps("--cup little --preset ultra"), value!([500, 50]));
    assert!(
        stderr("pool --cup little --preset ultra").contains("cp_cap=500, in place of the 2500")
    );
}

#[test]
fn the_heading_of_check_names_the_cup() {
    let check = |options: &str| {
        stdout(&format!(
            "check --rules go --only bulbasaur,charmander {options}"
        ))
    };
    let (in_cup, in_league) = (check("--cup little"), check(""));
    assert!(in_cup.contains("Rules: go. Cup: little."), "{in_cup}");
    assert!(!in_league.contains("Cup:"), "{in_league}");
}

#[test]
fn a_matrix_and_a_test_file_play_a_cup_at_its_cap() {
    let rating = number(
        &json("fight --rules go bulbasaur charmander --preset little")["sides"][0]["rating"],
    );
    let in_great = number(&json("fight --rules go bulbasaur charmander")["sides"][0]["rating"]);
    assert_ne!(rating, in_great);
    let matrix = json("matrix --rules go --cup little --only bulbasaur,charmander");
    assert_eq!((1000.0 * number(&matrix["win_rate"][0][1])).round(), rating);
    let rules = format!(
        "version = 2\nrules = 'go'\nonly = 'bulbasaur,charmander'\nwhere = 'cup=little'\n[[expect]]\ngroup = 'bulbasaur'\nwin_rate = [{0}, {1}]\n\
         [[expect]]\nfight = ['bulbasaur', 'charmander']\nwin_rate = [{0}, {1}]\n",
        rating - 1.0,
        rating + 1.0
    );
    let scratch = Scratch::new();
    stdout(&format!("test {}", scratch.write("rules.toml", rules)));
}

#[test]
fn megas_are_ranked_only_in_a_cup_that_does_not_bar_them() {
    let has_mega = |options: &str| stdout(&format!("pool {options}")).contains("sableye_mega");
    assert_eq!(
        ["", "--cup retro", "--cup mega", "--cup mega --only ghost"].map(has_mega),
        [false, false, true, true]
    );
}

/// Of five alike, one is not released, one is a second entry, and one changes form in an unknown way.
#[test]
fn no_placeholder_second_entry_or_unknown_change_of_form_is_ranked() {
    let species = |dex: u32, id: &str, more: serde_json::Value| {
        let mut one = value!({"dex": dex, "speciesId": id, "speciesName": id, "types": ["fire"], "released": true,
            "baseStats": {"atk": 150, "def": 150, "hp": 150}, "fastMoves": ["NIP"], "chargedMoves": []});
        one.as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        one
    };
    let master = value!({"timestamp": "2027-01-02 03:04:05", "pokemon": [
        species(1, "fox", value!({})),
        species(2, "owl", value!({})),
        species(3, "soon", value!({"released": false})),
        species(1, "foxagain", value!({"tags": ["duplicate", "duplicate1500"], "aliasId": "fox"})),
        species(4, "shifty", value!({"formChange": {"type": "set", "trigger": "weather"}})),
    ], "moves": [{"moveId": "NIP", "name": "Nip", "type": "dark", "power": 5, "energy": 0, "energyGain": 5, "cooldown": 500}]});
    let scratch = Scratch::new();
    let rank = format!(
        "rank --catalogue {}",
        scratch.write("master.json", master.to_string())
    );
    let names = |options: &str| {
        let rows = json(&format!("{rank} {options}"));
        assert_eq!(rows[0]["data_date"], "2027-01-02");
        let mut names = Vec::from_iter(
            column(&rows, "name")
                .iter()
                .map(|name| name.as_str().unwrap().to_owned()),
        );
        names.sort();
        names.join(" ")
    };
    assert_eq!(names("--rules go"), "fox owl");
    assert_eq!(names("--rules go --only fox,owl,shifty"), "fox owl");
    assert_eq!(names("--rules go-2019"), "fox owl shifty");
    assert!(stderr(&format!("{rank} --rules go")).contains("shifty is left out"));
}

#[test]
fn a_ranking_says_the_date_of_its_figures_in_every_form() {
    for form in ["", "--csv", "--json"] {
        assert!(stdout(&format!("rank --rules go --first 3 {form}")).contains("2026-11-24"));
    }
}

/// Side A's Superpower lowers its own Def before side B's lands.
#[test]
fn a_team_against_itself_rates_500_and_a_duel_that_its_order_decides_shows_both() {
    let one = "melmetal:charged=SUPER_POWER,energy=80,shields=0";
    let team = format!("{one}+azumarill+altaria");
    let fight = json(&format!("fight --rules go {team} {team}"));
    assert_eq!(column(&fight["sides"], "rating"), [500, 500]);
    assert!(fight.get("ratings_if_swapped").is_none());

    let one = format!("{one},base_hp=9000");
    let duel = json(&format!("fight --rules go {one} {one}"));
    let [a, b] = [0, 1].map(|side| &duel["sides"][side]["rating"]);
    assert_ne!(a, b);
    assert_eq!(duel["ratings_if_swapped"], value!([b, a]));
}

#[test]
fn a_player_may_set_the_floor_of_an_iv_rank() {
    let master = |options: &str| {
        let place = &json(&format!(
            "ivs registeel 12/12/12 --rules go --first 1 {options}"
        ))["leagues"][3];
        value!([place["floor"], place["spreads"]])
    };
    assert_eq!(
        [master(""), master("--floor 12")],
        [value!([1, 15 * 15 * 15]), value!([12, 64])]
    );
}

#[test]
fn a_sweep_of_the_cap_keeps_its_roster() {
    assert!(stdout("sweep cp_cap=1500..2500 --steps 2 --rules go").contains("2500"));
}

/// Every player knows that 0/15/15 is Azumarill's best in the Great League, at level 45.5.
#[test]
fn a_spread_has_its_rank_in_each_league_and_its_flips_are_real_fights() {
    let found = json("ivs azumarill 0/15/15 --rules go");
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
            "fight azumarill{keys} {} --rules go --set shields={}",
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
    let matrix = json("matrix --rules go --first 40");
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
    let found = json(&format!("team --rules go --first 40 --from {from}"));
    assert_eq!(found["threats"].as_array().unwrap().len(), fewest);
    let battle = json(&format!(
        "fight --rules go {} {}",
        found["fighter"].as_str().unwrap(),
        found["sample_rival"].as_str().unwrap()
    ));
    assert_eq!(battle["sides"][0]["members"].as_array().unwrap().len(), 3);
}

#[test]
fn a_fix_leaves_the_threats_that_it_says() {
    let found = json("team azumarill+altaria --rules go --first 300");
    let fix = &found["fixes"][0];
    let fixed = json(&format!(
        "team azumarill+altaria+{} --rules go --first 300",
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
        stderr("team azumarill+altaria:level=50 --rules go --first 5").contains("over the cap")
    );
    refused(
        &format!("team --rules go --box {}", Scratch::new().path("box.json")),
        &["nobody to choose from"],
    );
}

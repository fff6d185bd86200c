//! Tables in other people's layouts: which creature is which, and which column holds what.

use serde_json::{Value, json as value};

use crate::rig::*;

const HEADER: &str = "name,type,hp,atk,def,spa,spd,spe";
const FOX: &str = "Fox fire/flying 10/20/30/40/50/60";

fn described(contents: impl AsRef<[u8]>, options: &str) -> Vec<String> {
    let scratch = Scratch::new();
    creatures(&format!("{} {options}", scratch.write("mine", contents)))
        .iter()
        .map(describe)
        .collect()
}

/// Each creature's id and name, by name.
fn ids(header: &str, rows: &[&str]) -> Vec<(String, u64)> {
    let scratch = Scratch::new();
    let rows = String::from_iter(rows.iter().map(|row| format!("{row},fire,9/9/9/9/9/9\n")));
    let all = creatures(&scratch.write("mine.csv", format!("{header},type,stats\n{rows}")));
    let mut ids = Vec::from_iter(all.iter().map(|one| {
        (
            one["name"].as_str().unwrap().to_owned(),
            one["id"].as_u64().unwrap(),
        )
    }));
    ids.sort();
    ids
}

#[test]
fn a_creature_has_one_id_in_any_order_of_rows_and_beside_any_others() {
    let ids_of = |rows: &[&str]| ids("name", rows);
    assert_eq!(ids_of(&["Fox", "Ox"]), ids_of(&["Ox", "Fox"]));
    assert_eq!(ids_of(&["Fox", "Ox"]), ids_of(&["Ox", "Ant", "Fox"])[1..]);
}

#[test]
fn a_resorted_table_compares_as_no_change() {
    let scratch = Scratch::new();
    let mut rows = [
        "Fox,fire,50,90,50,50,50,50",
        "Ox,water,90,50,50,50,50,50",
        "Ant,bug,20,20,20,20,20,20",
    ];
    let before = scratch.write("before.csv", format!("{HEADER}\n{}\n", rows.join("\n")));
    rows.reverse();
    let after = scratch.write("after.csv", format!("{HEADER}\n{}\n", rows.join("\n")));
    let changes = json(&format!(
        "compare --runs 20 --catalogue {before} --to-catalogue {after}"
    ));
    let differences = Vec::from_iter(
        changes["entrants"]
            .as_array()
            .unwrap()
            .iter()
            .map(|one| &one["difference"]),
    );
    assert_eq!(differences, [0.0; 3]);
    assert_eq!(json(&format!("show 2 --catalogue {before}"))["name"], "Ox");
}

#[test]
fn forms_share_a_number_and_the_plain_one_keeps_it() {
    for (header, mut rows, names) in [
        (
            "#,name",
            ["6,FoxMega Fox", "6,Fox", "#007,Ox"],
            ["Fox", "FoxMega Fox", "Ox"],
        ),
        (
            "ID,Name,Form",
            ["6,Fox,Snow Fox", "6,Fox,\" \"", "7,Ox,"],
            ["Fox", "Ox", "Snow Fox"],
        ),
        (
            "No.,Name,Form",
            ["6,Fox,Sky", "6,Fox,Normal", "7,Ox,"],
            ["Fox (Normal)", "Fox (Sky)", "Ox"],
        ),
    ] {
        let found = ids(header, &rows);
        assert_eq!(Vec::from_iter(found.iter().map(|(name, _)| name)), names);
        assert!(found[0].1 == 6 && found.contains(&("Ox".into(), 7)));
        rows.reverse();
        assert_eq!(ids(header, &rows), found);
    }
}

#[test]
fn other_languages_and_shapes_need_no_option() {
    let stats = value!({"HP": 10, "Attack": 20, "Defense": 30, "Sp. Attack": 40, "Sp. Defense": 50, "Speed": 60});
    let short = value!({"hp": 10, "atk": 20, "def": 30, "spa": 40, "spd": 50, "spe": 60});
    for file in [
        "Nº;Nombre;Tipo 1;Tipo 2;PS;Ataque;Defensa;At. Esp.;Def. Esp.;Velocidad\n1;Fox;Fuego;Volador;10;20;30;40;50;60\n".to_owned(),
        "Nome,Tipos,Vida,Ataque,Defesa,Ataque Especial,Defesa Especial,Velocidade\nFox,Fogo Voador,10,20,30,40,50,60\n".to_owned(),
        "No.,Name,Type,Type,HP,Sta,Spe,Atk,Def,SpA,SpD\n1,Fox,fire,flying,10,99,60,20,30,40,50 ".to_owned(),
        value!([{"id": 1, "name": {"japanese": "狐", "english": "Fox"}, "type": ["Fire", "Flying"], "base": stats}]).to_string(),
        value!({"fox": {"num": -3, "name": "Fox", "types": ["Fire", "Flying"], "baseStats": short}}).to_string(),
        value!({"Fox": {"types": ["Fire", "Flying"], "baseStats": short}}).to_string(),
    ] {
        assert_eq!(described(&file, ""), [FOX], "{file}");
    }
}

const ODD: &str = "Monsters\nWho,Kind,Life,Might,Guard,Pace\nFox,fire,10,20,30,60\n";
const ODD_COLUMNS: &str = "--column name=Who --column type1=kind --column hp=Life --column atk=Might --column sp_atk=Might --column def=Guard --column sp_def=Guard --column speed=Pace";

#[test]
fn any_heading_or_path_can_feed_any_field() {
    assert_eq!(described(ODD, ODD_COLUMNS), ["Fox fire 10/20/30/20/30/60"]);
    let rows = value!({"heroes": [{"name": "A"}, {"name": "B"}], "foes": [null, {"title": {"fr": "Fox"}, "types": "fire/flying", "params": [10, 0, 20, 30, 40, 50, 60]}]});
    let columns = "--sheet foes --column name=title.fr --column hp=params[0] --column atk=params[2] --column def=params[3] --column sp_atk=params[4] --column sp_def=params[5] --column speed=params[6]";
    assert_eq!(described(rows.to_string(), columns), [FOX]);
}

#[test]
fn a_missing_column_lists_the_files_headings_and_shows_the_option() {
    let scratch = Scratch::new();
    let list = format!(
        "list creatures --catalogue {}",
        scratch.write("odd.csv", ODD)
    );
    let headings = "Who, Kind, Life, Might, Guard, Pace";
    refused(
        &list,
        &[
            "odd.csv",
            "name, hp, atk, def, speed",
            headings,
            "--column name=",
        ],
    );
    refused(
        &format!("{list} --column hp=Lives"),
        &["\"Lives\"", headings],
    );
    refused(
        &format!("{list} --column sped=Pace"),
        &["did you mean speed"],
    );
    refused(&format!("{list} --column Pace"), &["FIELD=SOURCE"]);
}

#[test]
fn a_tuning_holds_the_columns_and_serves_the_export_too() {
    let scratch = Scratch::new();
    let (table, tuning, out) = (
        scratch.write("odd.csv", ODD),
        scratch.path("t.json"),
        scratch.path("out"),
    );
    stdout(&format!(
        "balance fox fox --vary attack_chance --runs 2 --catalogue {table} {ODD_COLUMNS} --out {tuning}"
    ));
    stdout(&format!(
        "export {out} --catalogue {table} --tuning {tuning} --column speed=Life"
    ));
    assert_eq!(
        describe(&creatures(&format!("{out} --tuning {tuning}"))[0]),
        "Fox fire 10/20/30/20/30/10"
    );
}

#[test]
fn one_refusal_lists_ten_bad_rows_and_a_count_and_the_rest_can_load() {
    let scratch = Scratch::new();
    let bad = String::from_iter((1..=12).map(|number| format!("Bad {number},fire,x,1,1,1,1,1\n")));
    scratch.write(
        "species.csv",
        format!("{HEADER}\n{bad}Fox,fire/flying,10,20,30,40,50,60\nLong,fire,1,1,1,1,1,1,1\nGap,fire,1,1,1,1,,1\n"),
    );
    scratch.write(
        "moves.csv",
        "species,name,type,power\nBad 1,Bite,dark,60\nFox,Ember,fire,40\n",
    );
    let folder = scratch.path("");
    refused(
        &format!("show fox --catalogue {folder}"),
        &[
            "14 rows",
            "\n  species.csv: line 11 (Bad 10): hp",
            "and 4 more",
            "--skip-bad-rows",
        ],
    );
    let skipping = format!("{folder} --skip-bad-rows");
    assert_eq!(
        Vec::from_iter(creatures(&skipping).iter().map(describe)),
        [FOX]
    );
    let said = stderr(&format!("show fox --catalogue {skipping}"));
    assert!(
        said.contains("14 rows are left out")
            && said.contains("(Bad 12)")
            && said.contains("9 cells"),
        "{said}"
    );
}

#[test]
fn own_types_are_asked_for_and_then_travel_in_exports_and_replays() {
    let scratch = Scratch::new();
    let table = scratch.write(
        "mine.csv",
        format!("{HEADER}\nFox,Wind/water,10,20,30,40,50,60\nOx,crystal,9,9,9,9,9,9\n"),
    );
    refused(
        &format!("show fox --catalogue {table}"),
        &["\"Wind\"", "--own-types"],
    );
    let (own, replay) = (
        format!("--catalogue {table} --own-types"),
        scratch.path("fight.json"),
    );
    stdout(&format!(
        "fight fox ox --save {replay} {own} --set species.ox.types=wind"
    ));
    assert_eq!(json(&format!("replay {replay}"))["verified"], true);
    for export in ["out", "out.xlsx", "out.json"].map(|name| scratch.path(name)) {
        stdout(&format!("export {export} {own}"));
        assert_eq!(creatures(&export)[0]["types"], value!(["wind", "water"]));
    }
}

#[test]
fn a_table_with_no_types_or_moves_says_each_once() {
    let scratch = Scratch::new();
    let table = scratch.write("mine.csv", "name,stats\nFox,9/9/9/9/9/9\nOx,8/8/8/8/8/8\n");
    let said = stderr(&format!(
        "compare --runs 2 --catalogue {table} --to-catalogue {table}"
    ));
    assert_eq!(
        ["basic attacks only", "no column of types"].map(|words| said.matches(words).count()),
        [1, 1]
    );
    assert_eq!(creatures(&table)[0]["types"], value!(["neutral"]));
}

#[test]
fn a_chance_whose_unit_is_in_doubt_is_exported_as_it_is_or_as_chosen() {
    let scratch = Scratch::new();
    let fox = value!([{"name": "Fox", "type": "fire", "stats": [9, 9, 9, 9, 9, 9], "loot": [{"name": "Fur", "chance": 62.53}, {"name": "Gem", "chance": "1%"}]}]);
    let (file, out) = (
        scratch.write("fox.json", fox.to_string()),
        scratch.path("out.json"),
    );
    let chances = |options: &str| {
        stdout(&format!(
            "export {out} --force --catalogue {file} {options}"
        ));
        let loot = scratch.read("out.json")["loot"].clone();
        value!([loot[0]["chance"], loot[1]["chance"]])
    };
    assert_eq!(chances(""), value!([62.53, "1%"]));
    assert_eq!(chances("--chance-unit percent"), value!([62_530, 1000]));
    assert_eq!(chances("--chance-unit per-100000"), value!([62.53, 1000]));
    refused(
        &format!("show fox --catalogue {file} --chance-unit share"),
        &["chance", "0 to 1"],
    );
}

#[test]
fn essentials_has_speed_fourth_and_levels_before_moves() {
    let scratch = Scratch::new();
    scratch.write("pokemon.txt", "\u{FEFF}# Mine\r\n#---\r\n[FOX]\r\nName = Fox\r\nTypes = FIRE,FLYING\r\nBaseStats = 10,20,30,60,40,50\r\nMoves = 0,BURN,1,GLARE,9,FLING,36,BURN,40,NIP\r\nEvolution = A,Level,9\r\nEvolution = B,Level,9\r\n");
    scratch.write("moves.txt", "[BURN]\nName = Big Burn\nType = FIRE\nCategory = Special\nPower = 90\n[GLARE]\nName = Glare\nType = NORMAL\nCategory = Status\n[FLING]\nName = Fling\nType = DARK\nCategory = Physical\nPower = 1\n[NIP]\nName = Nip\nType = DARK\nCategory = Physical\nPower = 40 # was 50\n");
    let folder = scratch.path("");
    assert_eq!(describe(&creatures(&folder)[0]), FOX);
    stdout(&format!(
        "export {} --catalogue {folder}",
        scratch.path("out.json")
    ));
    let moves = scratch.read("out.json")["moves"].clone();
    let moves = moves
        .as_array()
        .unwrap()
        .iter()
        .map(|one| value!([one["name"], one["power"], one["learn_level"]]));
    assert_eq!(
        Value::from_iter(moves),
        value!([
            ["Big Burn", 90, 1],
            ["Glare", 0, 1],
            ["Fling", 0, 9],
            ["Nip", 40, 40]
        ])
    );
}

#[test]
fn a_game_master_may_repeat_names_and_misspell_a_type() {
    let scratch = Scratch::new();
    let fox = |id, fast| value!({"dex": 1, "speciesId": id, "speciesName": "Fox", "types": ["fier", "none"], "baseStats": {"atk": 99, "def": 99, "hp": 99}, "fastMoves": [fast], "chargedMoves": []});
    let nip = |id, power| value!({"moveId": id, "name": "Nip", "type": "dark", "power": power, "energy": 0, "energyGain": 5, "cooldown": 500});
    let master = value!({"pokemon": [fox("foxalt", "FOX_NIP"), fox("fox", "NIP")], "moves": [nip("FOX_NIP", 1), nip("NIP", 7)]});
    let file = scratch.write("master.json", master.to_string());
    let fast = |fighter: &str| {
        let replay = scratch.path("fight.json");
        stdout(&format!(
            "fight {fighter} fox --rules go --catalogue {file} --save {replay}"
        ));
        scratch.read("fight.json")["entrants"][0][0]["fast"][0]["power"].clone()
    };
    assert_eq!(["fox", "foxalt", "foxalt:fast=nip"].map(fast), [7, 1, 7]);
    assert!(stderr(&format!("list moves --catalogue {file}")).contains("\"fier\" is read as fire"));
}

#[test]
fn a_column_is_not_taken_for_what_it_does_not_hold() {
    let scratch = Scratch::new();
    let table = scratch.write(
        "mine.csv",
        "name,type,hp,atk,def,spa,spd,atributos\nFox,fire,10,20,30,40,60,\"quick, sly, red\"\n",
    );
    let catalogue = format!("{table} --column speed=spd");
    refused(
        &format!("show fox --catalogue {catalogue}"),
        &["no column for sp_def."],
    );
    assert_eq!(
        describe(&creatures(&format!("{catalogue} --column sp_def=def"))[0]),
        "Fox fire 10/20/30/40/30/60"
    );
}

#[test]
fn a_table_with_no_ids_is_matched_to_another_by_name() {
    let scratch = Scratch::new();
    let table = scratch.write(
        "mine.csv",
        "name,type,stats,xp\nHare,normal,9/9/9/9/9/9,7\nLamb,normal,9/9/9/9/9/9,3\n",
    );
    let numbered = "--runs 2 --catalogue tests/samples/grounds.json";
    assert_eq!(
        json(&format!("compare {numbered} --to-catalogue {table}"))["entrants"]
            .as_array()
            .unwrap()
            .len(),
        2
    );
    let lamb = &json(&format!(
        "spots wolf {numbered} --rewards {table} --sort level"
    ))[0];
    assert_eq!(
        lamb["experience_per_hour"],
        3.0 * lamb["kills_per_hour"].as_f64().unwrap()
    );
}

#[test]
fn a_form_gets_the_moves_that_name_it_and_a_typo_is_no_form() {
    let scratch = Scratch::new();
    let species = |names: [&str; 2]| {
        scratch.write(
            "species.csv",
            format!(
                "id,name,type,stats\n{}",
                names
                    .map(|name| format!("6,{name},fire,9/9/9/9/9/9\n"))
                    .concat()
            ),
        )
    };
    species(["Fox", "Mega Fox"]);
    scratch.write(
        "moves.csv",
        "species_id,species,name,type,power\n6,Fox,Ember,fire,40\n6,Mega Fox,Claw,dragon,80\n",
    );
    let show = format!("show mega-fox --catalogue {}", scratch.path(""));
    assert_eq!(json(&show)["moves"][0]["name"], "Claw");
    refused(
        &format!("show 6 --catalogue {}", species(["Ivysaur", "Venusaur"])),
        &["also the id", "--column id="],
    );
    let keyed = scratch.write(
        "keyed.json",
        value!({"25": {"name": "Fox", "type": "fire", "stats": [9, 9, 9, 9, 9, 9]}}).to_string(),
    );
    assert_eq!(creatures(&keyed)[0]["id"], 25);
}

#[test]
fn headings_that_differ_only_in_case_are_told_apart_by_the_user() {
    let table = "name,type,type2,HP,Atk,Def,Spd,SpA,SpD,moves\nOx,fire,N/A,1,2,3,4,5,6,-\n";
    let scratch = Scratch::new();
    refused(
        &format!("show ox --catalogue {}", scratch.write("mine.csv", table)),
        &["Spd"],
    );
    assert_eq!(
        described(table, "--column speed=Spd --column sp_def=SpD"),
        ["Ox fire 1/2/3/5/6/4"]
    );
}

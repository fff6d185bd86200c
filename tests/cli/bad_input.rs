//! Bad input gets exit 1 and a message with the place and the cause; bad usage gets exit 2.

use std::fs;

use crate::rig::*;

fn refused_catalogue(edit: impl Fn(&str) -> String, words: &[&str]) {
    let scratch = Scratch::new();
    let file = scratch.write(
        "mine.json",
        edit(&fs::read_to_string("tests/samples/creatures.json").unwrap()),
    );
    refused(
        &format!("list creatures --catalogue {file}"),
        &[&["mine.json: "], words].concat(),
    );
}

#[test]
fn a_file_that_is_missing_empty_or_cut_off() {
    refused(
        "list moves --catalogue nowhere.json",
        &["nowhere.json: cannot be read"],
    );
    refused(
        "list moves --catalogue tests",
        &["tests: this folder holds no CSV table"],
    );
    refused_catalogue(|_| String::new(), &["empty"]);
    refused_catalogue(|text| text[..200].into(), &["cut off at line"]);
    refused_catalogue(|_| "[]".into(), &["no creatures"]);
    refused_catalogue(|_| "hello, world".into(), &["neither JSON nor a table"]);
}

#[test]
fn a_field_that_is_missing_wrongly_typed_or_out_of_range() {
    let swap = |from: &'static str, to: &'static str| move |text: &str| text.replace(from, to);
    refused_catalogue(
        swap("\"baseHp\": 95", "\"baseHp\": \"lots\""),
        &["creatures[1] (Tide Ox): baseHp", "\"lots\" is not a number"],
    );
    refused_catalogue(
        swap("\"baseHp\": 95,", ""),
        &["creatures[1]", "missing field `baseHp`"],
    );
    refused_catalogue(
        swap("\"baseHp\": 95", "\"baseHp\": -5"),
        &["creatures[1] (Tide Ox): baseHp: -5 is out of range"],
    );
    refused_catalogue(
        swap("\"baseHp\": 95", "\"baseHp\": NaN"),
        &["not valid JSON", "line"],
    );
    refused_catalogue(
        swap("\"GROUND\"", "\"GRUOND\""),
        &["(Tide Ox): type2: unknown type \"GRUOND\"; did you mean ground"],
    );
    refused_catalogue(
        swap("\"power\": 80", "\"power\": 80.5"),
        &["attacks[0] (Ram): power: 80.5 is not a whole number"],
    );
}

#[test]
fn a_bad_file_is_explained_in_portuguese() {
    let scratch = Scratch::new();
    let file = scratch.write("mine.csv", "name,type,stats\nOx,watr,\n");
    let said = "mine.csv: linha 2 (Ox): type: tipo desconhecido \"watr\"; você quis dizer water?";
    refused(
        &format!("show ox --catalogue {file} --language pt-BR"),
        &[said],
    );

    #[cfg(target_os = "linux")]
    let advice = "Os nossos tipos são normal, fire, water, electric, grass, ice, fighting, poison, ground, \
        flying, psychic, bug, rock, ghost, dragon, dark, steel, fairy, neutral. \
        Para outros, acrescente uma tabela de tipos, ou use --own-types.";
    // Other systems do not take their language from the environment.
    #[cfg(target_os = "linux")]
    assert_cmd::cargo::cargo_bin_cmd!("duelyard")
        .args(["show", "ox", "--catalogue"])
        .arg(scratch.real_path("mine.csv"))
        .envs([("LANGUAGE", "pt_BR"), ("LANG", "pt_BR.UTF-8")])
        .env("DUELYARD_HOME", "tests/samples/no-home")
        .assert()
        .code(1)
        .stderr(format!(
            "erro: {}\n  {advice}\n",
            scratch.real_path(said).display()
        ));
}

#[test]
fn a_fighter_that_cannot_be() {
    refused(
        "fight machmp mew",
        &["unknown creature \"machmp\"; did you mean Machamp"],
    );
    refused("show 9999", &["no creature has the id 9999"]);
    refused(
        "show mew:levle=5",
        &["fighter \"mew:levle=5\": unknown key \"levle\"; did you mean level"],
    );
    refused("show mew:level=0", &["level: 0 is out of range"]);
    refused(
        "show mew:quality=NaN",
        &["quality: \"NaN\" is not a number"],
    );
    refused("show mew:iv=1/2/3", &["one IV or six"]);
    refused(
        "show mew:moves=psychik",
        &["unknown move \"psychik\"; did you mean Psychic"],
    );
    refused("show mew:types=sound", &["unknown type \"sound\""]);
    refused("fight mew+mew mew", &["a team of 2"]);
}

#[test]
fn a_setting_that_cannot_be() {
    refused(
        "constants --set atack_chance=1",
        &["--set: unknown constant \"atack_chance\"; did you mean attack_chance"],
    );
    refused(
        "constants --set attack_chance=1.5",
        &["attack_chance: 1.5 is out of range: it must be from 0 to 1"],
    );
    refused(
        "constants --set chase_mult=inf",
        &["chase_mult: \"inf\" is not a number"],
    );
    refused(
        "constants --set chase_mult=0,5",
        &["write decimals with a point"],
    );
    refused(
        "constants --set dash=maybe",
        &["dash: \"maybe\" is neither"],
    );
    refused("constants --set dash", &["expected KEY=VALUE"]);
    refused(
        "constants --set species.mew.base_luck=1",
        &["species.mew.base_luck: unknown figure"],
    );
    refused("constants --rules chess", &["unknown ruleset \"chess\""]);
}

#[test]
fn constants_that_cannot_hold_together() {
    refused(
        "constants --set step_ceil_ms=100",
        &["step_ranged_floor_ms (400) must not be above step_ceil_ms (100)"],
    );
    refused(
        "constants --set start_gap=9",
        &["start_gap (9)", "arena_radius"],
    );
    stdout("constants --set start_gap=9 --set arena_radius=5");
}

#[test]
fn a_tuning_file_that_cannot_be() {
    let scratch = Scratch::new();
    for (text, cause) in [
        (
            r#"{"attack_chance": 2}"#,
            "attack_chance: 2 is out of range",
        ),
        (
            r#"{"attack_chance": null}"#,
            "attack_chance: null is not a value",
        ),
        (r#"{"start_gap": 20}"#, "start_gap (20)"),
        ("[1]", "expected an object"),
        (
            r#"{"format": "duelyard-tuning", "version": 2, "rules": "go", "set": {}}"#,
            "rules: this tuning is for \"go\"",
        ),
    ] {
        let file = scratch.write("tuning.json", text);
        refused(
            &format!("constants --rules pvp --tuning {file}"),
            &[&format!("tuning.json: {cause}")],
        );
    }
}

#[test]
fn a_column_that_is_not_there() {
    refused(
        "list creatures --sort bts",
        &["--sort: unknown column \"bts\""],
    );
    refused("list creatures --where name>3", &["name is not a number"]);
}

#[test]
#[cfg(any(target_os = "linux", not(feature = "window")))]
fn with_no_window_to_open_the_error_points_to_fight() {
    refused("", &["duelyard fight"]);
    refused("watch mew mew", &["duelyard fight"]);
}

#[test]
fn bad_usage_is_exit_2() {
    for line in [
        "fight mew",
        "watch mew",
        "fight mew mew --runs 0",
        "fight mew mew --runs 5 --run 5",
        "show mew --json --csv",
        "show mew --at 5",
        "replay x --seed 1",
    ] {
        assert_eq!(run(line).status.code(), Some(2), "{line}");
    }
}

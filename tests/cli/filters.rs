//! One filter for every lab command, and keys that stand for many.

use serde_json::Value;

use crate::rig::*;

const TABLE: &str = "\
id,name,type,hp,atk,def,sp_atk,sp_def,speed,rarity,evolves_to,price
1,Sprout,grass,40,50,40,50,40,41,common,Shrub,10
2,Shrub,grass,60,70,60,70,60,62,common,Oak,20
3,Oak,grass,90,120,90,60,90,53,rare,,300
4,Spark,fire,45,55,35,50,35,64,common,Blaze,15
5,Blaze,fire,80,110,70,70,70,95,Rare,,250
6,Drop,water,50,45,50,45,50,46,common,,
";

fn catalogue(scratch: &Scratch) -> String {
    format!("--catalogue {}", scratch.write("mine.csv", TABLE))
}

fn names(rows: &Value) -> String {
    let mut names = Vec::from_iter(column(rows, "name").into_iter().flat_map(Value::as_str));
    names.sort_unstable();
    names.join(" ")
}

#[test]
fn a_filter_chooses_the_same_creatures_in_every_command() {
    let scratch = Scratch::new();
    let catalogue = catalogue(&scratch);
    for (filter, expected) in [
        ("--only fire,6", "Blaze Drop Spark"),
        ("--only melee,blaze", "Blaze Oak"),
        ("--where bst>=382", "Blaze Oak Shrub"),
        ("--only grass --where hp<90", "Shrub Sprout"),
        ("--where rarity=rare", "Blaze Oak"),
        ("--where price<100 --where stage=1", "Spark Sprout"),
        ("--where stage=2", "Blaze Shrub"),
        ("--where evolves=false", "Blaze Drop Oak"),
    ] {
        for (tool, field) in [
            ("rank", ""),
            ("outliers", ""),
            ("compare --to dash=true", "entrants"),
            ("patch --band 0..1", "entrants"),
        ] {
            let found = json(&format!("{tool} {catalogue} --runs 2 {filter}"));
            assert_eq!(
                names(found.get(field).unwrap_or(&found)),
                expected,
                "{tool} {filter}"
            );
        }
    }
    assert_eq!(
        names(&json(&format!(
            "list creatures {catalogue} --where price>100"
        ))),
        "Blaze Oak"
    );
    refused(
        &format!("rank {catalogue} --where rarty=rare"),
        &["--where: rarty=rare: unknown column", "rarity"],
    );
}

#[test]
fn a_sweep_keeps_the_members_that_its_filter_began_with() {
    let scratch = Scratch::new();
    let line = format!(
        "sweep species.oak.base_hp=1..90 --steps 2 --runs 10 {}",
        catalogue(&scratch)
    );
    assert_eq!(
        json(&format!("{line} --where hp>=60")),
        json(&format!("{line} --only shrub,oak,blaze"))
    );
}

#[test]
fn an_aim_may_name_an_id_or_a_condition() {
    let scratch = Scratch::new();
    let line = format!(
        "balance {} --vary dash --runs 10 --aim",
        catalogue(&scratch)
    );
    let before = |aim| json(&format!("{line} {aim}"))["aims"][0]["before"].clone();
    assert_eq!(before("4=40%"), before("spark=40%"));
    assert_eq!(before("atk>=100=70%"), before("melee=70%"));
}

#[test]
fn a_key_may_stand_for_every_creature_or_for_a_class_and_multiply() {
    let scratch = Scratch::new();
    let catalogue = catalogue(&scratch);
    let hp = |set: &str| {
        Value::from_iter(
            column(
                &json(&format!("list creatures {catalogue} --set {set}")),
                "base_hp",
            )
            .into_iter()
            .cloned(),
        )
        .to_string()
    };
    assert_eq!(hp("species.*.base_hp=7"), "[7,7,7,7,7,7]");
    assert_eq!(hp("species.*.base_hp=x1.5"), "[60,90,135,68,120,75]");
    assert_eq!(hp("species.fire.base_hp=x2"), "[40,60,90,90,160,50]");
    assert_eq!(
        json("show knight --rules chain --set doll.*.hp=33")["max_hp"],
        33.0
    );
    refused(
        "sweep level=x1..x2",
        &["only a figure of the catalogue can be multiplied"],
    );
}

#[test]
fn balance_varies_a_wildcard_for_each_entrant_and_evens_them() {
    let found = json("balance --only machamp,golem,rhydon --vary species.*.base_hp --runs 1000");
    let keys = ["machamp", "golem", "rhydon"].map(|name| format!("species.{name}.base_hp"));
    assert_eq!(
        column(&found["changes"], "key"),
        keys.each_ref().map(String::as_str)
    );
    assert_eq!(
        (&found["met"], column(&found["aims"], "met").len()),
        (&Value::Bool(true), 3),
        "{found}"
    );
    refused(
        "balance --vary species.*.base_hp",
        &["389 keys are too many", "duelyard patch"],
    );
}

#[test]
fn a_pvp_tuning_applies_to_the_gym_and_the_brawl_but_not_the_other_way() {
    let scratch = Scratch::new();
    let tuning = |rules: &str| {
        let text = format!(
            r#"{{"format": "duelyard-tuning", "version": 1, "rules": "{rules}", "set": {{"max_ms": 500}}}}"#
        );
        format!("--tuning {}", scratch.write("tuning.json", text))
    };
    for rules in ["gym", "brawl"] {
        assert_eq!(
            json(&format!("fight mew mew --rules {rules} {}", tuning("pvp")))["duration_ms"],
            500
        );
        refused(
            &format!("fight mew mew --rules pvp {}", tuning(rules)),
            &["this tuning is for"],
        );
    }
    refused(
        &format!("fight mew mew --rules hunt {}", tuning("pvp")),
        &["this tuning is for"],
    );
}

#[test]
fn peers_fight_and_are_fitted_only_among_themselves() {
    let scratch = Scratch::new();
    let catalogue = catalogue(&scratch);
    let found = json(&format!("outliers {catalogue} --peers rarity --runs 200"));
    let oak = found
        .as_array()
        .unwrap()
        .iter()
        .find(|one| one["name"] == "Oak")
        .unwrap();
    assert_eq!(
        oak["win_rate"],
        json(&format!("fight oak blaze {catalogue} --runs 200"))["win_rate_a"]
    );
    assert!((number(&oak["expected"]) - 0.5).abs() < 1e-6);
    assert!(
        stderr(&format!("outliers {catalogue} --peers --runs 2"))
            .contains("1 fighter has no peer by stage")
    );
    refused(
        &format!("outliers {catalogue} --peers name"),
        &["no two of these fighters"],
    );
    refused("outliers --rules chain", &["no base stats"]);
}

#[test]
fn a_creature_with_the_stats_of_the_weak_and_a_deadly_move_is_the_first_outlier() {
    let found = json(
        "outliers --first 60 --runs 10 --set species.caterpie.moves=ember --set move.ember.power=9999 --only caterpie,grass,water",
    );
    assert_eq!(
        (&found[0]["name"], &found[0]["outlier"]),
        (&Value::from("Caterpie"), &Value::Bool(true))
    );
    let surpluses = Vec::from_iter(column(&found, "surplus").into_iter().map(number));
    // A logistic fit leaves no surplus overall.
    assert!(surpluses.is_sorted_by(|a, b| a >= b) && surpluses.iter().sum::<f64>().abs() < 1e-3);
}

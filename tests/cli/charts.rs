//! A catalogue's own chart of types, in each layout.

use serde_json::{Value, json as value};

use crate::rig::*;

const SPECIES: &str = "name,type1,type2,hp,atk,def,speed,moves\n\
    Ox,Stone,,68,68,68,68,Ram\nJay,Gale,,68,68,68,68,Gust\nImp,Fire,Gale,68,68,68,68,Gust\n";
const MOVES: &str = "name,type,category,power\nRam,stone,special,50\nGust,gale,special,50\n";
const GRID: &str =
    "attacker,colour,Stone,Gale,Fire\nStone,#b0a090,1,2,2\nGale,,0.5,1,1\nFire,,0,1,1\n";

/// A folder with these creatures, and a chart in a file called `name`.
fn folder(name: &str, chart: &str) -> (Scratch, String) {
    let scratch = Scratch::new();
    scratch.write("species.csv", SPECIES);
    scratch.write("moves.csv", MOVES);
    scratch.write(name, chart);
    let path = scratch.path("");
    (scratch, path)
}

fn exported_chart(catalogue: &str) -> Value {
    let out = Scratch::new();
    stdout(&format!(
        "export {} --catalogue {catalogue}",
        out.path("all.json")
    ));
    let mut chart = out.read("all.json")["types"].clone();
    // An export keeps the user's own column too, which is no part of the chart.
    for row in chart.as_array_mut().unwrap() {
        row.as_object_mut().unwrap().shift_remove("Remarks");
    }
    chart
}

fn first_hit(line: &str) -> Value {
    let fight = json(&format!("{line} --seed 1"));
    let is_as_hit = |event: &&Value| event["kind"] == "hit" && event["side"] == "a";
    fight["events"]
        .as_array()
        .unwrap()
        .iter()
        .find(is_as_hit)
        .unwrap()
        .clone()
}

#[test]
fn every_layout_of_a_chart_gives_the_same_chart() {
    let expected = value!([
        {"attacker": "stone", "colour": "#b0a090", "stone": 1, "gale": 2, "fire": 2},
        {"attacker": "gale", "stone": 0.5, "gale": 1, "fire": 1},
        {"attacker": "fire", "stone": 0, "gale": 1, "fire": 1},
    ]);
    for (name, chart) in [
        ("types.csv", GRID),
        (
            "Type Chart.csv",
            "My chart\n\n;FIRE;stone;Gale;Cor;;\nStone;x2;;2×;B0A090;;\nGale;-;0,5;;;;\nFire;1;0;100%;;;\n",
        ),
        (
            "types.csv",
            "attacker,colour,Stone,Gale,Fire,Remarks\nStone,#b0a090,1,2,2,too strong?\nGale,,0.5,1,1,\nFire,,0,1,1,new\n",
        ),
        (
            "chart.tsv",
            "ATK \\ DEF\tStone\tGale\tFire\tcolor\nStone\t\t2\t2\trgb(176 160 144)\nGale\t½\t\t\t\nFire\t0\t\t\t\n",
        ),
        (
            "types.csv",
            "attacker,defender,effect,colour\nStone,Gale,2,#b0a090\nstone,fire,2,\nGale,Stone,1/2,\nFire,Stone,0,\n",
        ),
        (
            "types.json",
            r##"{"Stone": {"colour": "#b0a090", "Gale": 2, "Fire": 2}, "Gale": {"Stone": 0.5}, "Fire": {"Stone": 0}}"##,
        ),
        (
            "types.txt",
            "[STONE]\nColor = b0a090\nResistances = GALE\nImmunities = FIRE\n[GALE]\nWeaknesses = STONE\n[FIRE]\nWeaknesses = STONE\n",
        ),
    ] {
        let (_scratch, path) = folder(name, chart);
        assert_eq!(exported_chart(&path), expected, "{chart}");
        assert_eq!(
            stderr(&format!("show ox --catalogue {path}")),
            "",
            "{chart}"
        );
    }
}

#[test]
fn an_export_in_any_form_keeps_the_chart() {
    let ((_scratch, path), out) = (folder("types.csv", GRID), Scratch::new());
    for form in ["tables", "all.json", "all.xlsx", "all.ods"] {
        stdout(&format!(
            "export {} --catalogue {path} --semicolons",
            out.path(form)
        ));
        assert_eq!(
            exported_chart(&out.path(form)),
            exported_chart(&path),
            "{form}"
        );
    }
}

#[test]
fn the_chart_decides_hits_in_every_mode_and_a_replay_needs_no_catalogue() {
    let (scratch, path) = folder("types.csv", GRID);
    let hit =
        |line: &str| first_hit(&format!("fight {line} --catalogue {path}"))["factors"].clone();
    assert_eq!(hit("ox jay")["flat"], 2.0);
    assert_eq!(hit("ox jay --rules pvp")["flat"], 1.5);
    assert_eq!(hit("jay ox --rules gym")["flat"], 1.0 / 1.5);
    assert_eq!(hit("ox imp --rules hunt")["chart"], 4.0);

    let out = Scratch::new();
    stdout(&format!(
        "fight ox imp --catalogue {path} --save {}",
        out.path("fight.json")
    ));
    drop(scratch);
    stdout(&format!("replay {}", out.path("fight.json")));
}

#[test]
fn an_effect_is_a_figure_that_can_be_set_and_swept() {
    assert_eq!(
        first_hit("fight machamp gengar --set type.fighting.ghost=4 --set a.moves=karate-chop")["factors"]
            ["flat"],
        1.5
    );
    let (_scratch, path) = folder("types.csv", GRID);
    let sweep = stdout(&format!(
        "sweep type.stone.gale=0..2 ox jay --steps 2 --runs 50 --csv --catalogue {path}"
    ));
    assert_eq!(sweep.lines().count(), 3);
    refused(
        &format!("show ox --catalogue {path} --set type.stone.water=2"),
        &["unknown type \"water\""],
    );
    refused(
        &format!("show ox:types=gail --catalogue {path}"),
        &["unknown type \"gail\""],
    );
}

#[test]
fn a_fault_in_a_chart_is_named_with_its_file_and_place() {
    let many = String::from_iter((0..65).map(|number| format!("t{number},,\n")));
    for (chart, words) in [
        (
            ",Stone,Gale,Fire\nStone,1,2,2\nGale,1,1,1\n",
            "types.csv: the chart has a column for \"Fire\", but no row",
        ),
        (
            ",Stone,Gale\nStone,1,2\nGale,1,1\nFire,1,1\n",
            "types.csv: line 4: the chart has a row for \"fire\", but no column",
        ),
        (
            ",Stone,Gale\nStone,1,2\nstone,1,1\n",
            "types.csv: line 3: \"stone\" has a row already",
        ),
        (
            ",Stone,Gale\nStone,1,200\nGale,1,1\n",
            "types.csv: line 2: Gale: 200 is out of range",
        ),
        (
            ",Stone,Gale\nStone,1,big\nGale,1,1\n",
            "types.csv: line 2: Gale: \"big\" is not a number",
        ),
        (
            ",Stone,Gale\nStone,1,n/a\nGale,1,1\n",
            "types.csv: line 2: Gale: \"n/a\" is not a number",
        ),
        (
            ",Stone,Gale\nStone,1,2\nGale,1,1\n",
            "(Imp): type1: unknown type \"Fire\"",
        ),
        (
            "attacker,defender,effect\nStone,Gale,2\nstone,gale,3\n",
            "line 3: stone on gale is given already",
        ),
        (
            "attacker,defender,effect\nStone,Gale,\n",
            "line 2: effect: it is empty",
        ),
        (
            "attacker,defender,effect\nStone,Gales,2\nFire,,\n",
            "unknown type \"Gale\"; did you mean gales?",
        ),
        (
            "attacker,colour,Stone\nStone,reddish,1\n",
            "line 2: colour: \"reddish\" is not a colour",
        ),
        (
            &format!("attacker,defender,effect\n{many}"),
            "line 66: it has too many types of its own: the limit is 64",
        ),
    ] {
        let (_scratch, path) = folder("types.csv", chart);
        refused(&format!("show ox --catalogue {path}"), &[words]);
    }
}

#[test]
fn a_type_that_no_pair_names_is_neutral_with_a_warning() {
    let (_scratch, path) = folder("types.csv", "attacker,defender,effect\nStone,Gale,2\n");
    assert!(stderr(&format!("show imp --catalogue {path}")).contains("does not name \"Fire\""));
    assert_eq!(
        exported_chart(&path)[2],
        value!({"attacker": "fire", "stone": 1, "gale": 1, "fire": 1})
    );
}

#[test]
fn one_attack_and_one_defence_stat_serve_for_both_pairs() {
    let scratch = Scratch::new();
    let plain = scratch.write("plain.csv", "name,type,hp,atk,def,spd\nOx,fire,1,2,3,4\n");
    assert_eq!(describe(&creatures(&plain)[0]), "Ox fire 1/2/3/2/3/4");
    let magic = scratch.write(
        "magic.csv",
        "name,type,hp,atk,def,magic,speed\nOx,fire,1,2,3,9,4\n",
    );
    refused(
        &format!("show ox --catalogue {magic}"),
        &["no column for sp_atk, sp_def"],
    );
}

#[test]
fn an_aim_tells_a_type_from_the_archetype_of_its_name() {
    let scratch = Scratch::new();
    let path = scratch.write("a.csv", "name,type,hp,atk,def,sp_atk,sp_def,speed\nOx,fire,50,90,50,9,50,50\nJay,melee,90,90,90,90,90,90\n");
    let before = |aim: &str| {
        let line = format!(
            "balance --vary crit_chance --aim {aim} --runs 20 --own-types --catalogue {path} --json"
        );
        serde_json::from_slice::<Value>(&run(&line).stdout).unwrap()["aims"][0]["before"]["value"]
            .as_f64()
            .unwrap()
    };
    assert!(before("melee") < 0.1 && before("type.melee") > 0.9);
}

#[test]
#[ignore = "reads ../shared"]
fn temtems_and_essentials_charts_have_their_published_effects() {
    let effect = |chart: &Value, attacker: &str, defender: &str| {
        chart
            .as_array()
            .unwrap()
            .iter()
            .find(|row| row["attacker"] == attacker)
            .unwrap()[defender]
            .as_f64()
            .unwrap()
    };
    let temtem = exported_chart("../shared/real/temtem");
    let pairs = [
        ("water", "digital"),
        ("digital", "water"),
        ("neutral", "mental"),
    ];
    assert_eq!(temtem.as_array().unwrap().len(), 12);
    assert_eq!(pairs.map(|(a, d)| effect(&temtem, a, d)), [2.0, 1.0, 0.5]);
    let essentials = exported_chart("../shared/real/essentials");
    assert_eq!(
        ["water", "rock", "electric"].map(|a| effect(&essentials, a, "ground")),
        [2.0, 0.5, 0.0]
    );
}

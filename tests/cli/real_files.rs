//! Files as other people published them, against the values in `../shared/real/README.md`.

use serde_json::json as value;

use crate::rig::*;

const REAL: &str = "../shared/real";
const PIKACHU: &str = "Pikachu electric 35/55/40/50/50/90";
const CHARIZARD: &str = "Charizard fire/flying 78/84/78/109/85/100";

#[test]
#[ignore = "reads ../shared"]
fn each_table_has_its_creatures_under_their_numbers() {
    for (file, count, id, expected) in [
        ("kaggle-pokemon.csv", 800, 25, PIKACHU),
        ("kaggle-pokemon.csv", 800, 6, CHARIZARD),
        ("keithgalli-pokemon.xlsx", 800, 25, PIKACHU),
        ("gtatertots-pokemon.ods", 151, 6, CHARIZARD),
        (
            "gtatertots-pokemon.ods",
            151,
            151,
            "Mew psychic 100/100/100/100/100/100",
        ),
        ("lgreski-pokemon.csv", 1215, 25, PIKACHU),
        ("showdown-pokedex.json --own-types", 1421, 6, CHARIZARD),
        ("showdown-pokedex.json --skip-bad-rows", 1420, 25, PIKACHU),
        ("fanzeyi-pokedex.json", 809, 25, PIKACHU),
        (
            "temtem/temtem.csv --own-types",
            106,
            7,
            "Platypet water/toxic 55/45/31/67/56/65",
        ),
        ("gigabuda-creatures.json", 30, 25, PIKACHU),
    ] {
        let all = creatures(&format!("{REAL}/{file}"));
        let found = all.iter().find(|one| one["id"] == id).unwrap();
        assert_eq!((all.len(), &*describe(found)), (count, expected), "{file}");
    }
    for (file, form) in [
        (
            "lgreski-pokemon.csv",
            "Partner Pikachu electric 45/80/50/75/60/120",
        ),
        (
            "showdown-pokedex.json --own-types",
            "Charizard-Mega-X fire/dragon 78/130/111/130/85/100",
        ),
    ] {
        assert!(
            creatures(&format!("{REAL}/{file}"))
                .iter()
                .any(|one| describe(one) == form)
        );
    }
}

/// The rows of one of its exported tables that are Pikachu's.
fn pikachus(file: &str, table: &str) -> Vec<serde_json::Value> {
    let scratch = Scratch::new();
    stdout(&format!(
        "export {} --catalogue {REAL}/{file}",
        scratch.path("out.json")
    ));
    let mut rows = scratch.read("out.json")[table].as_array().unwrap().clone();
    rows.retain(|row| row["species"] == "Pikachu");
    rows
}

#[test]
#[ignore = "reads ../shared"]
fn essentials_pikachu_learns_thunderbolt_at_36() {
    let all = creatures(&format!("{REAL}/essentials"));
    assert_eq!((all.len(), &*describe(&all[24])), (151, PIKACHU));
    let moves = pikachus("essentials", "moves");
    let bolt = moves
        .iter()
        .find(|one| one["name"] == "Thunderbolt")
        .unwrap();
    assert_eq!(
        value!([
            bolt["type"],
            bolt["category"],
            bolt["power"],
            bolt["learn_level"]
        ]),
        value!(["electric", "special", 90, 36])
    );
}

#[test]
#[ignore = "reads ../shared"]
fn gigabudas_chances_are_percentages() {
    let loot = pikachus("gigabuda-creatures.json --chance-unit percent", "loot");
    let of = |item: &str| {
        let row = loot.iter().find(|row| row["item"] == item).unwrap();
        value!([row["chance"], row["min_count"], row["max_count"]])
    };
    assert_eq!(
        [of("Screw"), of("Thunder Stone")],
        [value!([95_000, 1, 20]), value!([470, 1, 1])]
    );
}

#[test]
#[ignore = "reads ../shared"]
fn poke_genies_box_fights_under_both_game_masters() {
    for master in ["pvpoke-gamemaster.json", "pvpoke-gamemaster-2026-11.json"] {
        let scratch = Scratch::new();
        let options = format!(
            "--rules go --catalogue {REAL}/{master} --box {}",
            scratch.path("box.json")
        );
        let said = stderr(&format!(
            "box import {REAL}/poke-genie-export.csv {options}"
        ));
        assert!(
            said.contains(": 12.") && !said.contains("lacks") && !said.contains("its CP"),
            "{said}"
        );
        let [azumarill, swampert] = ["azumarill", "swampert-shadow"]
            .map(|name| json(&format!("show box:{name} {options}")));
        assert_eq!(
            [&azumarill["cp"], &azumarill["stats"]["hp"], &swampert["cp"]],
            [1500, 189, 1498]
        );
    }
}

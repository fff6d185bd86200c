//! Catalogues as people have them: spreadsheets, and other sites' JSON.

use std::fs;

use serde_json::{Value, json as value};

use crate::rig::*;

const CLEAN: &str = "id,name,type1,type2,hp,atk,def,sp_atk,sp_def,speed,experience\n1,Fênix,fire,flying,50,60,70,80,90,100,2.5\n2,Ox,water,,1200,10,20,30,40,50,7\n";

fn listed(contents: impl AsRef<[u8]>) -> Value {
    let scratch = Scratch::new();
    let path = scratch.write("mine.csv", contents);
    stdout(&format!(
        "export {} --catalogue {path}",
        scratch.path("out")
    ));
    String::from_utf8(scratch.bytes("out/species.csv"))
        .unwrap()
        .into()
}

#[test]
fn a_species_table_gives_one_result_however_it_was_saved() {
    let clean = listed(CLEAN);
    assert!(clean.as_str().unwrap().ends_with(
        "1,Fênix,fire,flying,50,60,70,80,90,100,,2.5\n2,Ox,water,,1200,10,20,30,40,50,,7\n"
    ));
    let brazilian = CLEAN
        .replace(',', ";")
        .replace("2.5", "2,5")
        .replace("1200", "1.200")
        .replace("fire", "Fogo")
        .replace("water", "ÁGUA")
        .replace("name", "Nome");
    let variants: [Vec<u8>; 7] = [
        brazilian.chars().map(|letter| letter as u8).collect(),
        format!("\u{FEFF}sep=;\r\n{}", brazilian.replace('\n', "\r\n")).into(),
        format!("\u{FEFF}{CLEAN}")
            .replace(',', "\t")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect(),
        format!(
            "My creatures, by name\n,,,\n\n{}",
            CLEAN.replace("\n2", "\n,,,,,,,,,,\n\n2")
        )
        .into(),
        CLEAN
            .replace("sp_atk", " Sp. ATK ")
            .replace("fire", "FIRE")
            .replace('\n', "\r")
            .into(),
        CLEAN.replace("1200", "\"1,200\"").into(),
        CLEAN.replace("id,", "#,").into(),
    ];
    variants
        .into_iter()
        .for_each(|variant| assert_eq!(listed(variant), clean));
}

#[test]
fn other_sites_layouts_load_alike() {
    let fox = value!({"id": "1", "Nome": "Fênix", "types": ["FOGO", "voador"], "xp": "2.5", "stats": {"hp": 50, "atk": "60", "def": 70, "spa": 80, "spd": 90, "spe": 100}});
    let ox = value!({"pokeId": 2, "name": "Ox", "type": "Water", "experience": 7, "baseStats": [1200, 10, 20, 30, 40, 50]});
    for file in [
        value!([fox, ox]),
        value!({"ok": true, "data": {"results": [fox, ox]}}),
        value!({"pokemon": {"fox": fox, "ox": ox}}),
    ] {
        assert_eq!(listed(file.to_string()), listed(CLEAN));
    }
}

#[test]
fn what_could_be_read_two_ways_is_refused() {
    let scratch = Scratch::new();
    let refuse = |contents: String, words: &[&str]| {
        refused(
            &format!(
                "show ox --catalogue {}",
                scratch.write("mine.csv", contents)
            ),
            words,
        )
    };
    refuse(
        CLEAN
            .replace(',', ";")
            .replace("2.5", "3")
            .replace("1200", "1.200"),
        &["mine.csv", "line 3 (Ox): hp", "ambiguous"],
    );
    refuse(CLEAN.replace("2.5", "2,5"), &["line 2", "12 cells"]);
    refuse(CLEAN.replace("def,sp_atk", "HP,sp_atk"), &["two columns"]);
    refuse(CLEAN.replace("Fênix", "\"Fênix"), &["line 2", "quote"]);
    refuse(CLEAN[..CLEAN.len() - 9].to_owned(), &["cut off"]);
    refuse(
        CLEAN
            .replace("\n2", "\n\n2")
            .replace("water", "watr")
            .replace("60", "x"),
        &["line 2 (Fênix): atk", "line 4 (Ox): type1", "water"],
    );
    refuse(
        CLEAN.replace("Ox", "O\u{1b}[2Jx"),
        &["line 3", "one line of text"],
    );
}

#[test]
fn check_says_what_was_filled_in() {
    let scratch = Scratch::new();
    scratch.write("species.csv", "name,type,hp,atk,def,spa,spd,spe,moves\nFox,fire,50,50,50,50,50,50,Ember/Bite\nOx,water,60,60,60,60,60,60,Bite\n");
    scratch.write(
        "moves.csv",
        "name,type,power,sound,#idea\nEmber,fire,40,1,\nBite,normal,90,1,\n",
    );
    scratch.write("notes.txt", "to do");
    let folder = scratch.path("");
    let expected = value!([
        {"kind": "filled_categories", "names": ["Ember", "Bite"]}, {"kind": "filled_cooldowns", "names": ["Ember", "Bite"]},
        {"kind": "filled_ids", "names": ["Fox", "Ox"]}, {"kind": "unread_columns", "names": ["moves.csv: sound"]},
    ]);
    assert_eq!(
        json(&format!("check {folder} --runs 2"))["oddities"],
        expected
    );
    let said = String::from_utf8(run(&format!("show ox --catalogue {folder}")).stderr).unwrap();
    assert!(
        said.contains("notes.txt is no table") && !said.contains("sound"),
        "{said}"
    );
    let bite = &json(&format!("show ox --catalogue {folder}"))["moves"][0];
    assert_eq!(
        (&bite["category"], &bite["cooldown_ms"]),
        (&value!("physical"), &value!(20_000))
    );
}

#[test]
fn a_name_that_looks_like_a_formula_stays_text_and_comes_back() {
    for name in ["=Ox", "+Ox", "-Ox", "@Ox", "'=Ox"] {
        let scratch = Scratch::new();
        let file = scratch.write(
            "ox.json",
            value!([{"name": name, "type": "water", "stats": [1, 2, 3, 4, 5, 6]}]).to_string(),
        );
        stdout(&format!(
            "export {} --catalogue {file}",
            scratch.path("out")
        ));
        assert!(
            String::from_utf8_lossy(&scratch.bytes("out/species.csv"))
                .contains(&format!(",'{name},"))
        );
        assert!(
            stdout(&format!(
                "list creatures --csv --semicolons --catalogue {file}"
            ))
            .contains(&format!(";'{name};"))
        );
        assert_eq!(
            json(&format!("show ox --catalogue {}", scratch.path("out")))["name"],
            name
        );
    }
}

#[test]
fn an_export_has_the_settings_and_one_that_fails_changes_nothing() {
    let scratch = Scratch::new();
    let out = scratch.path("out");
    stdout(&format!(
        "export {out} --set species.mew.base_hp=7 --set species.mew.moves=ember"
    ));
    let mew = json(&format!("show mew --catalogue {out}"));
    assert_eq!(
        (&mew["base_stats"]["hp"], &mew["moves"][0]["name"]),
        (&value!(7), &value!("Ember"))
    );
    refused(&format!("export {out} --catalogue {out}"), &["in use"]);
    refused(&format!("export {out}"), &["species.csv", "--force"]);
    let (before, spots) = (
        scratch.bytes("out/species.csv"),
        scratch.real_path("out/spots.csv"),
    );
    fs::remove_file(&spots)
        .and_then(|()| fs::create_dir(&spots))
        .unwrap();
    refused(
        &format!("export {out} --force"),
        &["spots.csv", "cannot be written"],
    );
    assert!(scratch.bytes("out/species.csv") == before);
}

#[test]
fn past_a_limit_is_a_refusal() {
    let scratch = Scratch::new();
    let refuse = |name: &str, words: &[&str]| {
        refused(
            &format!("list creatures --catalogue {}", scratch.path(name)),
            words,
        )
    };
    fs::File::create(scratch.real_path("huge.json"))
        .unwrap()
        .set_len(65 << 20)
        .unwrap();
    refuse("huge.json", &["64 MB"]);
    scratch.write("deep.json", "[".repeat(128) + &"]".repeat(128));
    refuse("deep.json", &["line 1", "127 levels"]);
    scratch.write("many.csv", format!("name,hp\n{}", "a,1\n".repeat(20_001)));
    refuse("many.csv", &["20000"]);
    for line in [
        "fight mew abra --runs 1000000001",
        "matrix --runs 100000",
        "sweep level=1..50 mew abra --runs 900000000",
    ] {
        refused(line, &["--no-limit"]);
    }
}

#[test]
fn the_first_version_of_a_catalogue_still_opens_and_a_later_one_is_refused() {
    assert_eq!(
        json("list creatures --catalogue tests/samples/tables-v1 --rules hunt"),
        json("list creatures --catalogue tests/samples/grounds.json --rules hunt")
    );
    assert_eq!(
        json("show knight --rules chain --catalogue tests/samples/catalogue-v1.json")["max_hp"],
        40.5
    );
    let scratch = Scratch::new();
    scratch.write("species.csv", CLEAN);
    scratch.write(
        "about.csv",
        "format,version,game\nduelyard-catalogue,2,pokewg\n",
    );
    refused(
        &format!("show ox --catalogue {}", scratch.path("")),
        &["newer"],
    );
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(stdout(&format!("completions {shell}")).contains("breakpoints"));
    }
}

//! `box import`, of Poke Genie's and PvPoke's exports.

use crate::rig::*;

/// Its Azumarill has the CP that PvPoke gives for those IVs.
const POKE_GENIE: &str = "\
Index,Name,Form,Pokemon Number,CP,HP,Atk IV,Def IV,Sta IV,Level Min,Level Max,Quick Move,Charge Move,Charge Move 2,Shadow/Purified,Rank % (G),Rank # (G)
1,Azumarill,Normal,184,1500,189,8,15,15,40.0,40.0,Bubble,Ice Beam,Play Rough,0,96%,131
2,Ninetales,Alola,38,,,2,14,11,22.5,22.5,Powder Snow,Weather Ball,,2,,
3,Machamp,,68,,,,,,13.0,14.0,,,,1,,
4,Nidoran♂,,32,,,1,2,3,8.0,8.0,,,,0,,
";

fn imported(scratch: &Scratch, contents: &str) -> (Vec<String>, String) {
    let said = stderr(&format!(
        "box import {} --box {}",
        scratch.write("export", contents),
        scratch.path("box.json")
    ));
    let owned = scratch.read("box.json");
    let fighters = owned["creatures"]
        .as_array()
        .unwrap()
        .iter()
        .map(|one| one["fighter"].as_str().unwrap().to_owned());
    (fighters.collect(), said)
}

#[test]
fn poke_genies_rows_become_fighters_and_only_once() {
    let scratch = Scratch::new();
    let (fighters, said) = imported(&scratch, POKE_GENIE);
    assert_eq!(
        fighters,
        [
            "azumarill:level=40,ivs=8/15/15,fast=bubble,charged=ice-beam/play-rough",
            "ninetales-alolan:level=22.5,ivs=2/14/11,fast=powder-snow,charged=weather-ball-ice",
            "machamp-shadow:level=13",
            "nidoran-m:level=8,ivs=1/2/3",
        ]
    );
    assert!(
        said.contains("line 4 (Machamp): it has no IVs")
            && !said.contains("cannot fight")
            && !said.contains("its CP"),
        "{said}"
    );
    let (again, said) = imported(&scratch, &POKE_GENIE.replace("1500", "900"));
    assert!(
        again == fighters && said.contains("its CP is 900 in the file, but 1500"),
        "{said}"
    );
}

#[test]
fn rows_with_the_same_doubt_get_one_warning_with_their_count_and_the_first_few() {
    let rows = "Azumarill,1400,,,,,\n".repeat(40) + &"Azumarill,,1,2,3,8,9\n".repeat(2);
    let table = format!("Name,CP,Atk IV,Def IV,Sta IV,Level Min,Level Max\n{rows}");
    let (fighters, said) = imported(&Scratch::new(), &table);
    assert_eq!(
        (fighters.len(), said.matches("warning:").count()),
        (42, 2),
        "{said}"
    );
    for words in [
        "line 2 ",
        "(40 of this kind)",
        "line 4 ",
        "and 37 more",
        "(2 of this kind)",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn pvpokes_lines_become_fighters() {
    let lines = "sep=,\r\n,,,\r\nazumarill,BUBBLE,ICE_BEAM,none,40,8,15,15\r\nmachamp_shadow-shadow,COUNTER\r\n\r\nsableye-purified\r\n";
    assert_eq!(
        imported(&Scratch::new(), lines).0,
        [
            "azumarill:level=40,ivs=8/15/15,fast=bubble,charged=ice-beam",
            "machamp-shadow:fast=counter",
            "sableye"
        ]
    );
}

#[test]
fn a_bad_row_or_another_kind_of_file_adds_nothing() {
    let scratch = Scratch::new();
    for (contents, words) in [
        (
            &*POKE_GENIE.replace(",8,15,", ",8,16,"),
            &["line 2 (Azumarill): Def IV", "--skip-bad-rows"][..],
        ),
        ("azumarill,BUBBLE,40,8\n", &["line 1", "three IVs"]),
        ("name,type,hp,atk,def\nFox,fire,1,2,3\n", &["Poke Genie"]),
        ("name,type,hp\nFox,fire,1\n", &["Poke Genie"]),
        ("My team\nazumarill,BUBBLE\n", &["line 1"]),
        ("Buy milk\n", &["Poke Genie"]),
    ] {
        refused(
            &format!(
                "box import {} --box {}",
                scratch.write("export", contents),
                scratch.path("box.json")
            ),
            words,
        );
    }
    assert!(!scratch.real_path("box.json").exists());
}

#[test]
fn a_form_is_found_by_its_first_letters_or_is_said_to_be_unknown() {
    let (fighters, said) = imported(
        &Scratch::new(),
        "Name,Form,Atk IV,Def IV,Sta IV\nGiratina,Alter Forme,1,1,1\nMew,Party Hat,1,1,1\n",
    );
    assert_eq!(fighters, ["giratina-altered:ivs=1/1/1", "mew:ivs=1/1/1"]);
    assert!(said.contains("no form \"Party Hat\""), "{said}");
}

/// At level 20 with 10/11/12, Giratina's CP is floor(235 · √198 · √296 · 0.5974² / 10) = 2030 in its Origin Forme.
#[test]
fn every_creature_can_fight_or_the_import_says_why_not_once_for_each_cause() {
    let rows = "\
Name,Form,CP,Atk IV,Def IV,Sta IV,Level Min,Quick Move,Charge Move,Shadow/Purified
Giratina,,2030,10,11,12,20,,,0
Azumarill,,,1,1,1,20,Bubble,Splash Dance,1
Togekiss,,,1,1,1,20,Hidden Power,,0
Ho-Oh,,,1,1,1,20,Hidden Power,,0
Missingno,,,1,1,1,20,,,0
Agumon,,,1,1,1,20,,,0
";
    let scratch = Scratch::new();
    let (fighters, said) = imported(&scratch, rows);
    assert_eq!(
        fighters[..3],
        [
            "giratina-origin:level=20,ivs=10/11/12",
            "azumarill:shadow=true,level=20,ivs=1/1/1,fast=bubble,charged=auto",
            "togekiss:level=20,ivs=1/1/1",
        ]
    );
    assert_eq!(said.matches("warning:").count(), 3, "{said}");
    for words in [
        "Splash Dance",
        "type of its Hidden Power",
        "species or form: 2 (missingno, agumon)",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
    let pool = stdout(&format!("pool --pool {}", scratch.path("export")));
    assert_eq!(pool.lines().count(), 4);
    assert_eq!(
        stdout(&format!("pool --pool {}", scratch.path("box.json"))),
        pool
    );
}

#[test]
fn a_row_gets_the_form_that_can_be_owned_its_genders_form_and_a_megas_third_move() {
    let rows = "\
Name,Form,Gender,Atk IV,Def IV,Sta IV,Charge Move,Charge Move 2
Aegislash,Blade,,1,1,1,,
Meowstic,,♀,1,1,1,,
Sableye,Mega,♀,1,1,1,Foul Play,Power Gem
";
    let scratch = Scratch::new();
    imported(&scratch, rows);
    let pool = stdout(&format!("pool --pool {}", scratch.path("box.json")));
    let ids = Vec::from_iter(pool.lines().flat_map(|line| line.split(',').next()));
    assert_eq!(ids, ["aegislash_shield", "meowstic_female", "sableye_mega"]);
    assert!(pool.contains("POWER_GEM,NIGHT_SHADE_PLUS"), "{pool}");
    assert_eq!(json("show 681 --rules go")["id"], "aegislash_shield");
}

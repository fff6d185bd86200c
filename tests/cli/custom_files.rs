//! The files of a `custom` game: `new`, the ways that designers write tables, their mistakes, exports,
//! `apply` and replays.

use std::{
    fs,
    io::{Cursor, Read},
};

use itertools::Itertools;
use rust_xlsxwriter::{Format, Workbook};
use serde_json::{Value, json};

use crate::rig::*;

/// Ox takes 10 a second from its 100 HP, and Fox takes 20 from its 50. So Fox falls to the third blow,
/// at 2 s, when Ox has 70 left.
const UNITS: &str = "name,hp,attack,tags,abilities\nOx,100,20,heavy,Hit\nFox,50,10,light,Hit\n";
const ABILITIES: &str = "name,cooldown,do,what,amount\nHit,1,damage,blunt,attack\n";
const RULES: &str = "key,value\njitter,0\nscatter,0\nstart_gap,1\n";

/// That game as the folder `game`, with these files added or replaced.
fn game(scratch: &Scratch, files: &[(&str, &str)]) -> String {
    let _ = fs::remove_dir_all(scratch.real_path("game"));
    fs::create_dir_all(scratch.real_path("game/art")).unwrap();
    let usual = [
        ("units.csv", UNITS),
        ("abilities.csv", ABILITIES),
        ("rules.csv", RULES),
    ];
    for (name, text) in usual.iter().chain(files) {
        scratch.write(&format!("game/{name}"), text);
    }
    scratch.path("game")
}

/// When a fight ends, in ms, and the HP that side A's first unit has then.
fn end_of(fight: &str, catalogue: &str) -> (f64, f64) {
    let fight = json(&format!("fight {fight} --seed 1 --catalogue {catalogue}"));
    (
        number(&fight["duration_ms"]),
        number(&fight["sides"][0]["units"][0]["hp"]),
    )
}

fn text(scratch: &Scratch, name: &str) -> String {
    String::from_utf8(scratch.bytes(name)).unwrap()
}

/// A game's tables, as its export to JSON has them.
fn tables(scratch: &Scratch, catalogue: &str) -> Value {
    stdout(&format!(
        "export {} --force --catalogue {catalogue}",
        scratch.path("tables.json")
    ));
    scratch.read("tables.json")
}

fn part_of_workbook(scratch: &Scratch, workbook: &str, part: &str) -> String {
    let (mut archive, mut text) = (
        zip::ZipArchive::new(Cursor::new(scratch.bytes(workbook))).unwrap(),
        String::new(),
    );
    archive
        .by_name(part)
        .unwrap()
        .read_to_string(&mut text)
        .unwrap();
    text
}

#[test]
fn a_new_game_passes_its_own_tests_in_every_form() {
    let scratch = Scratch::new();
    for (name, tests) in [
        ("game", "game/tests.toml"),
        ("a.xlsx", "a.toml"),
        ("b.ods", "b.toml"),
        ("c.json", "c.toml"),
    ] {
        let (path, tests) = (scratch.path(name), scratch.path(tests));
        assert!(stdout(&format!("new {path}")).contains("duelyard test"));
        assert_eq!(stderr(&format!("test {tests}")), "");
    }
}

#[test]
fn a_copy_of_a_sample_is_that_sample_and_plays_the_fight_that_new_suggests() {
    for sample in ["strategy", "autobattler"] {
        let scratch = Scratch::new();
        let wanted = tables(&scratch, &format!("data/custom/{sample}.json"));
        for (name, options) in [
            ("game", ""),
            ("jogo", "--semicolons"),
            ("a.xlsx", ""),
            ("b.ods", ""),
        ] {
            let path = scratch.path(name);
            let said = stdout(&format!("new {path} --from {sample} {options}"));
            assert_eq!(tables(&scratch, &path), wanted, "{sample} as {name}");
            let armies = said
                .split("duelyard watch ")
                .nth(1)
                .unwrap()
                .split(" --")
                .next()
                .unwrap();
            let armies = armies.replace(['\'', '"'], "");
            assert_eq!(stderr(&format!("fight {armies} --catalogue {path}")), "");
        }
    }
}

#[test]
fn new_writes_over_nothing_unless_it_is_forced() {
    let scratch = Scratch::new();
    let folder = game(&scratch, &[]);
    refused(&format!("new {folder}"), &["abilities.csv", "--force"]);
    assert_eq!(text(&scratch, "game/units.csv"), UNITS);
    assert!(!scratch.real_path("game/items.csv").exists());

    scratch.write("mine.toml", "my own");
    refused(
        &format!("new {}", scratch.path("mine.xlsx")),
        &["mine.toml"],
    );
    assert!(!scratch.real_path("mine.xlsx").exists());

    stdout(&format!("new {folder} --force"));
    assert!(text(&scratch, "game/units.csv").contains("Slinger"));
    refused(
        &format!("new {folder} --from stratgy"),
        &["did you mean strategy"],
    );
    assert_eq!(
        run(&format!("new {folder} --force --set jitter=0"))
            .status
            .code(),
        Some(2)
    );
}

#[test]
fn a_new_workbook_has_help_on_its_headings_and_choices_in_its_cells() {
    let scratch = Scratch::new();
    stdout(&format!("new {}", scratch.path("mine.xlsx")));
    let abilities = part_of_workbook(&scratch, "mine.xlsx", "xl/worksheets/sheet2.xml");
    assert!(abilities.contains("damage,heal,gain,apply,remove,push,leap,summon"));
    assert!(abilities.contains(r#"state="frozen""#));
    let notes = part_of_workbook(&scratch, "mine.xlsx", "xl/comments2.xml");
    assert_eq!(notes.matches("<comment ").count(), 23);
    assert!(notes.contains("A cast also needs sight. If empty: 1."));

    stdout(&format!("new {}", scratch.path("other.ods")));
    let content = part_of_workbook(&scratch, "other.ods", "content.xml");
    assert!(content.contains("A cast also needs sight.") && content.contains("&quot;summon&quot;"));
    assert!(!content.contains(r#"annotation office:display="true""#));
}

#[test]
fn every_column_has_its_help_in_both_languages() {
    for language in ["en", "pt-BR"] {
        for sample in ["starter", "strategy"] {
            let scratch = Scratch::new();
            stdout(&format!(
                "new {} --from {sample} --language {language}",
                scratch.path("game")
            ));
            let page = text(&scratch, "game/columns.md");
            let missing = page
                .split(' ')
                .filter(|word| word.starts_with("custom-column-"));
            assert_eq!(missing.collect_vec(), [""; 0]);
            assert_eq!(page.matches("## ").count(), 6);
        }
    }
}

#[test]
fn tables_mean_the_same_however_a_designer_types_them() {
    let scratch = Scratch::new();
    #[rustfmt::skip]
    let variants: &[&[(&str, &str)]] = &[
        &[],
        &[("units.csv", "My army\n\n Name ,HP,Attack Power,Abilities,Notes\nOx,100,20,HIT,slow\n,,,,\nFox,50,10,hit,\nTotal,150,30,,\n"),
          ("abilities.csv", "Name,Cooldown,Do,Amount\nHit,1,Damage,ATTACK_POWER\n")],
        &[("units.csv", "name;hp;attack;abilities\nOx;100;40,0;Hit\nFox;50;20;Hit\n"),
          ("abilities.csv", "name;cooldown;do;amount\nHit;1,0;damage;\"max(0,5*attack; 1)\"\n")],
        &[("rules.csv", "The rules,by me,today\nSetting,Value\nJitter,0\nSCATTER,0\nStart gap,1\nrounding,\n")],
        &[("rules.csv", "key;value\ndamage_formula;max(amount, 1, 2, effect)\njitter;0\nscatter;0\nstart_gap;1\n")],
        &[("units.csv", "name,hp,attack,abilities,notes,tier,side,time\nOx,100,20,Hit,,1,allies,30\n\"Fox\",50,10,Hit,,2,foes,45\n"),
          ("items.csv", "name,attack,notes,tier\nSword,5,a sharp one,rare\n")],
        &[("units.csv", "name,hp,attack,abilities,items\nOx,100,10,Hit,Ring\nFox,50,10,Hit,\n"),
          ("items.csv", "name,attack %\nRing,100\n")],
        &[("units.csv", "name,hp,attack,big,abilities\nOx,100,10,TRUE,Hit\nFox,50,10,FALSE,Hit\n"),
          ("abilities.csv", "name,cooldown,do,amount\nHit,1,damage,attack * (1 + big)\n")],
        &[("units.csv", "name,hp,attack,tags,abilities\nOx,100,10,heavy,Hit\nFox,50,10,light,Hit\n"),
          ("types.csv", ",light\nblunt,200%\n")],
        &[("statuses.csv", "name,lasts\n"), ("types.csv", "attacker,defender,effect\n")],
    ];
    for files in variants {
        assert_eq!(
            end_of("ox fox", &game(&scratch, files)),
            (2000.0, 70.0),
            "{files:?}"
        );
    }
    let bare = game(
        &scratch,
        &[
            ("units.csv", "name,hp,attack\nOx,100,20\nFox,50,10\n"),
            ("rules.csv", "key,value\n"),
        ],
    );
    let fight = "ox:abilities=hit,tags=new fox:abilities=hit --set jitter=0 --set scatter=0 --set start_gap=1";
    assert_eq!(end_of(fight, &bare), (2000.0, 70.0));
}

#[test]
fn a_mistake_is_refused_with_its_file_its_row_and_its_column() {
    let scratch = Scratch::new();
    #[rustfmt::skip]
    let mistakes: &[(&str, &str, &[&str])] = &[
        ("units.csv", "name,hp,attack,sped\nOx,1,1,2\n", &["\"sped\"", "speed"]),
        ("units.csv", "name,hp,attack,max_mana,mana_regn\nOx,1,1,2,3\n", &["mana_regn", "mana_regen"]),
        ("units.csv", "name,hp,attack,max_mna,mana_regen\nOx,1,1,2,3\n", &["mana_regen", "max_mana"]),
        ("units.csv", "name,hp,attack,max_mana\nOx,1,1,50\nFox,1,1,5o\n", &["line 3 (Fox): max_mana"]),
        ("units.csv", "name,hp,attack\nOx,1,1\nFox,1,1o\n", &["line 3 (Fox): attack"]),
        ("units.csv", "name,hp,attack\nOx,1,(5)\n", &["line 2 (Ox): attack", "-5"]),
        ("units.csv", "name,hp,attack\nOx,attack,hp\n", &["line 2 (Ox)", "circle"]),
        ("units.csv", "name,hp,attack,abilities\nOx,1,1,Hti\n", &["line 2 (Ox): abilities", "Hti"]),
        ("abilities.csv", "name,cooldwn,do,amount\nHit,1,damage,1\n", &["cooldwn"]),
        ("abilities.csv", "name,do,amount\nHit,damage,1\n", &["line 2 (Hit): cooldown"]),
        ("abilities.csv", "name,cooldown,do,amount\nHit,1,damage,atack\n", &["line 2 (Hit): amount", "attack"]),
        ("abilities.csv", "name,cooldown,do,amount,lasts\nHit,1,damage,1,2\n", &["line 2 (Hit): lasts"]),
        ("abilities.csv", "name,cooldown,do,amount\nHit,1,damage,1\nHit,2,heal,1\n", &["line 3 (Hit): cooldown"]),
        ("abilities.csv", "name,on,windup,do,amount\nHit,hurt,,damage,1\nHit,,2,heal,1\n", &["line 3 (Hit): windup"]),
        ("abilities.csv", "name,cooldown,do,amount\nHit,1,damage,1\nHit+,1,damage,2\n", &["line 3 (Hit+): name"]),
        ("abilities.csv", "name,cooldown,do,amount\nHit,1,damage,\"max(0,5*attack, 1)\"\n", &["line 2 (Hit): amount", "0.5"]),
        ("statuses.csv", "name,attack\nWeak,-5\nFrail,x0..5\n", &["line 3 (Frail): attack"]),
        ("statuses.csv", "name,duration\nStun,2\n", &["duration", "lasts"]),
        ("rules.csv", "key,value\njitter,0\ndamage_formula,amount - armor\n", &["line 3: damage_formula", "armor"]),
        ("rules.csv", "key,value\nstart_gpa,1\n", &["line 2: key", "start_gap"]),
        ("rules.csv", "key,value\nknob.attack,1\n", &["line 2", "attack"]),
        ("types.csv", "tag,blunt\nlight,2\nheavy,0.5\n", &["blunt is a kind of damage"]),
    ];
    for &(file, table, words) in mistakes {
        let line = format!(
            "list creatures --catalogue {}",
            game(&scratch, &[(file, table)])
        );
        refused(&line, &[&[file], words].concat());
    }
}

#[test]
fn what_is_only_odd_is_warned_of_or_listed_by_check() {
    let scratch = Scratch::new();
    let folder = game(
        &scratch,
        &[
            ("rules.csv", "key,value\nknob.spare,1\n"),
            (
                "units.csv",
                "name,hp,attack,luck,notes\nOx,1,1,7,\nFox,1,1,7,\n",
            ),
        ],
    );
    assert_eq!(stderr(&format!("list creatures --catalogue {folder}")), "");
    assert!(
        stderr(&format!(
            "list creatures --catalogue {folder} --set knob.other=1"
        ))
        .contains("other")
    );
    let oddities = json(&format!("check {folder} --runs 2"))["oddities"].to_string();
    assert!(
        oddities.contains("spare") && oddities.contains(r#"["luck"]"#),
        "{oddities}"
    );

    let folder = game(
        &scratch,
        &[
            (
                "abilities.csv",
                "name,cooldown,chance,do,amount\nHit,1,50,damage,attack\n",
            ),
            ("map.csv", "A,B\n"),
        ],
    );
    let said = stderr(&format!("list creatures --catalogue {folder}"));
    assert!(
        said.contains("write 50%") && said.contains("the table map"),
        "{said}"
    );
}

#[test]
fn a_game_may_reach_its_limits_but_not_pass_them() {
    let scratch = Scratch::new();
    let units = |count: usize, stats: usize| {
        let row = |unit| format!("u{unit},10{}\n", ",1".repeat(stats));
        format!(
            "name,hp{}\n{}",
            (0..stats).map(|stat| format!(",s{stat}")).join(""),
            (0..count).map(row).join("")
        )
    };
    let abilities = |count| {
        format!(
            "name,cooldown,do,amount\n{}",
            (0..count)
                .map(|row| format!("a{row},1,damage,s0\n"))
                .join("")
        )
    };
    let line = |units: String, abilities: String| {
        format!(
            "show u0 --catalogue {}",
            game(
                &scratch,
                &[("units.csv", &units), ("abilities.csv", &abilities)]
            )
        )
    };
    stdout(&line(units(2000, 1), abilities(10_000)));
    stdout(&line(units(2, 256), abilities(1)));
    refused(&line(units(2001, 1), abilities(1)), &["units", "limit"]);
    refused(
        &line(units(2, 1), abilities(10_001)),
        &["abilities", "limit"],
    );
    refused(&line(units(2, 257), abilities(1)), &["256 stats"]);
}

#[test]
fn creatures_in_a_table_called_units_are_not_a_custom_game() {
    let scratch = Scratch::new();
    let fox = json!({"name": "Fox", "element": "fire", "hp": 10, "atk": 20, "def": 30, "speed": 60, "abilities": ["Blaze"]});
    let file = json!({"units": [fox], "abilities": [{"name": "Blaze", "effect": "It burns."}]});
    assert_eq!(
        creatures(&scratch.write("mine.json", file.to_string()))[0]["base_def"],
        30
    );
}

/// A game with a cell of each kind, a note in each table, a map and a picture.
fn varied_game(scratch: &Scratch) -> String {
    #[rustfmt::skip]
    let files = [
        ("units.csv", "name,hp,attack,luck,max_mana,tags,abilities,sprite,faction\nOx,100.5,20,,9,heavy,Hit,art/ox.png,red\nFox,50,1.125,,,light,Hit,,blue\n"),
        ("abilities.csv", "name,cooldown,cost,to,area,chance,do,what,amount,idea\nHit,1,,,,,damage,blunt,attack + luck,secret\nRoar,,2.125 mana,foes,cone 1.125,12.5%,apply,Weak,,\n"),
        ("statuses.csv", "name,attack,speed,why\nWeak,x1.125,-40%,because\n"),
        ("items.csv", "name,attack,hp\nRing,20%,+5\n"),
        ("types.csv", "kind,light,heavy,remark\nblunt,2,1,crushes\n"),
        ("rules.csv", "key,value,source\njitter,0,me\nscatter,0,\nknob.k,1.125,\nmap,art/cell.txt,\n"),
        ("art/cell.txt", "AB\n,#\n"),
        ("art/ox.png", "a picture"),
    ];
    game(scratch, &files)
}

#[test]
fn an_export_in_any_form_is_the_same_game_with_its_notes_its_map_and_its_pictures() {
    let scratch = Scratch::new();
    let original = varied_game(&scratch);
    let wanted = tables(&scratch, &original);
    assert_eq!(
        wanted["statuses"],
        json!([{"name": "Weak", "speed": "-40%", "attack": "x1.1250", "why": "because"}])
    );
    assert_eq!(
        wanted["types"],
        json!([{"attacker": "blunt", "light": 2, "heavy": 1, "remark": "crushes"}])
    );
    assert_eq!(wanted["rules"][3], json!({"key": "map", "value": "AB/,#"}));
    for (place, name, options) in [
        ("a", "", ""),
        ("b", "", "--semicolons"),
        ("c", "/g.xlsx", ""),
        ("d", "/g.ods", ""),
        ("e", "/g.json", ""),
    ] {
        fs::create_dir(scratch.real_path(place)).unwrap();
        let copy = scratch.path(&format!("{place}{name}"));
        assert_eq!(
            stderr(&format!("export {copy} {options} --catalogue {original}")),
            ""
        );
        assert_eq!(tables(&scratch, &copy), wanted, "{copy}");
        assert_eq!(text(&scratch, &format!("{place}/art/ox.png")), "a picture");
        // Ox deals 40 a blow, and takes two of 1.125.
        assert_eq!(end_of("ox fox", &copy), (1000.0, 98.25), "{copy}");
    }
}

#[test]
fn an_export_keeps_changed_constants_in_its_rules() {
    let scratch = Scratch::new();
    let (folder, copy) = (game(&scratch, &[]), scratch.path("copy.xlsx"));
    assert_eq!(
        stderr(&format!(
            "export {copy} --catalogue {folder} --set knob.k=3 --set damage_formula=k*amount"
        )),
        ""
    );
    assert_eq!(end_of("ox fox", &copy), (0.0, 70.0));
}

#[test]
fn apply_writes_each_cell_in_its_own_form_into_every_kind_of_file() {
    let scratch = Scratch::new();
    let original = varied_game(&scratch);
    let settings = json!({
        "unit.ox.attack": 12.125, "ability.hit.amount": "x2", "ability.roar.cost": 30, "ability.roar.area": 3,
        "ability.roar.chance": 0.25, "status.weak.attack": 0.875, "status.weak.speed": -25, "item.ring.attack": "x1.5",
        "type.blunt.heavy": 0.5, "knob.k": 2, "scatter": 0.25,
    });
    let tuning = scratch.write("tuning.json", settings.to_string());
    fs::create_dir(scratch.real_path("out")).unwrap();
    for (name, options) in [
        ("game", ""),
        ("jogo", "--semicolons"),
        ("g.xlsx", ""),
        ("g.ods", ""),
        ("g.json", ""),
    ] {
        let (own, copy) = (scratch.path(name), scratch.path(&format!("out/{name}")));
        if name != "game" {
            stdout(&format!("export {own} {options} --catalogue {original}"));
        }
        assert_eq!(
            stderr(&format!("apply {tuning} --catalogue {own} --out {copy}")),
            ""
        );
        let tables = tables(&scratch, &copy);
        let cells = [
            "/units/0/attack",
            "/abilities/0/amount",
            "/abilities/1/cost",
            "/abilities/1/area",
            "/abilities/1/chance",
            "/statuses/0/attack",
            "/statuses/0/speed",
            "/items/0/attack",
            "/types/0/heavy",
            "/rules/2/value",
            "/rules/1/value",
        ];
        assert_eq!(
            Value::from_iter(cells.map(|cell| tables.pointer(cell).unwrap().clone())),
            json!([
                12.125,
                "(attack + luck) * 2",
                "30 mana",
                "cone 3",
                "25%",
                "x0.875",
                "-25%",
                "30%",
                0.5,
                2,
                0.25
            ]),
            "{name}"
        );
    }
    assert_eq!(
        text(&scratch, "out/game/rules.csv"),
        "key,value,source\njitter,0,me\nscatter,0.25,\nknob.k,2,\nmap,art/cell.txt,\n"
    );
    assert!(!scratch.real_path("out/game/tuning.json").exists());
    assert_eq!(text(&scratch, "out/art/ox.png"), "a picture");
}

#[test]
fn apply_leaves_in_a_tuning_what_rules_has_no_row_for() {
    let scratch = Scratch::new();
    let rules = format!("{RULES}damage_formula,amount\nmap,art/far.txt\n");
    let folder = game(
        &scratch,
        &[
            ("rules.csv", &rules),
            ("art/far.txt", "A..B\n"),
            ("art/near.txt", "AB\n"),
        ],
    );
    let tuning = scratch.write(
        "tuning.json",
        r#"{"knob.k": 3, "damage_formula": "k*amount", "map": "art/near.txt"}"#,
    );
    let copy = scratch.path("copy");
    stdout(&format!("apply {tuning} --catalogue {folder} --out {copy}"));
    assert_eq!(
        scratch.read("copy/tuning.json")["set"],
        json!({"damage_formula": "k*amount", "knob.k": 3.0})
    );
    assert_eq!(end_of("ox fox", &copy), (0.0, 70.0));
}

#[test]
fn a_workbook_has_cells_shown_as_percentages_and_a_sheet_that_is_its_map() {
    let (scratch, mut book) = (Scratch::new(), Workbook::new());
    let rules = format!("{RULES}map,map\n");
    for (name, table) in [
        ("Units", UNITS),
        ("Abilities", ABILITIES),
        ("Rules", &rules),
        ("Map", "A,B"),
        ("Items", "name,attack\nRing"),
    ] {
        let sheet = book.add_worksheet().set_name(name).unwrap();
        for (row, line) in (0..).zip(table.lines()) {
            sheet.write_row(row, 0, line.split(',')).unwrap();
        }
    }
    let items = book.worksheet_from_name("Items").unwrap();
    items
        .write_with_format(1, 1, 0.25, &Format::new().set_num_format("0%"))
        .unwrap();
    let own = scratch.write("mine.xlsx", book.save_to_buffer().unwrap());
    assert_eq!(end_of("ox:items=ring fox", &own), (1000.0, 80.0));

    let (tuning, copy) = (
        scratch.write("tuning.json", r#"{"item.ring.attack": 150}"#),
        scratch.path("copy.xlsx"),
    );
    stdout(&format!("apply {tuning} --catalogue {own} --out {copy}"));
    assert_eq!(end_of("ox:items=ring fox", &copy), (0.0, 90.0));
    assert!(
        part_of_workbook(&scratch, "copy.xlsx", "xl/worksheets/sheet5.xml").contains("<v>1.5</v>")
    );
}

#[test]
fn a_replay_needs_no_file_and_tells_of_none_and_a_damaged_one_is_refused() {
    let scratch = Scratch::new();
    let (folder, file) = (varied_game(&scratch), scratch.path("fight.json"));
    stdout(&format!(
        "fight ox:items=ring,abilities=roar/hit fox --catalogue {folder} --save {file}"
    ));
    fs::remove_dir_all(scratch.real_path("game")).unwrap();
    assert_eq!(json(&format!("replay {file}"))["verified"], true);
    let saved = text(&scratch, "fight.json");
    for private in [
        "secret", "because", "crushes", "faction", "ox.png", "cell.txt", &folder,
    ] {
        assert!(!saved.contains(private), "{private}");
    }
    for (old, new) in [
        ("attack + luck", "attack +"),
        ("\"apply\"", "\"summon\""),
        ("2.125 mana", "1 rage"),
        ("100.5", "0"),
        ("\"hp\"", "\"ph\""),
    ] {
        assert!(saved.contains(old), "{old}");
        let damaged = scratch.write("damaged.json", saved.replace(old, new));
        refused(&format!("replay {damaged}"), &["damaged.json"]);
    }
}

#[test]
fn the_first_versions_of_a_saved_game_and_of_a_replay_still_open() {
    let fox = &creatures("tests/samples/catalogue-v1-custom.json")[1];
    // Its attack is max(2, level*6).
    assert_eq!([&fox["name"], &fox["attack"]], [&json!("Fox"), &json!(6)]);
    assert_eq!(
        json("replay tests/samples/replay-v2-custom.json")["verified"],
        true
    );
}

#[test]
fn a_table_of_units_stands_for_its_folder_only_if_that_is_a_game_of_tables() {
    let scratch = Scratch::new();
    let units = game(&scratch, &[]) + "/units.csv";
    assert_eq!(end_of("ox fox", &units), (2000.0, 70.0));

    let creatures = "name,type,hp,atk,def,speed\nOx,normal,80,80,80,50\nFox,fire,50,70,50,90\n";
    let abilities = "name,text\nBlaze,Burns brighter when hurt\n";
    game(
        &scratch,
        &[("units.csv", creatures), ("abilities.csv", abilities)],
    );
    for rules in ["", "--rules brawl"] {
        let said = stdout(&format!("list creatures {rules} --catalogue {units}"));
        assert!(said.contains("Fox") && said.contains("fire"), "{said}");
    }
}

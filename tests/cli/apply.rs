//! `apply`: a copy of the user's own file, in which only the tuned figures differ.

use crate::rig::*;

/// The copy of a file called `name`, after these settings.
fn applied(name: &str, file: &[u8], settings: &str, options: &str) -> Vec<u8> {
    let scratch = Scratch::new();
    let copy = format!("copy-{name}");
    let (tuning, own) = (
        scratch.write("tuning.json", format!("{{{settings}}}")),
        scratch.write(name, file),
    );
    stdout(&format!(
        "apply {tuning} --catalogue {own} --out {} {options}",
        scratch.path(&copy)
    ));
    assert_eq!(scratch.bytes(name), file);
    scratch.bytes(&copy)
}

/// `marked` has each change as `«old»new¦`.
#[track_caller]
fn check(name: &str, marked: &str, settings: &str, options: &str) {
    let [old, new] = versions(marked);
    assert_eq!(
        String::from_utf8(applied(name, old.as_bytes(), settings, options)).unwrap(),
        new
    );
}

fn versions(marked: &str) -> [String; 2] {
    let parts = || marked.split(['«', '»', '¦']).enumerate();
    [2, 1].map(|left_out| {
        parts()
            .filter(|(place, _)| place % 3 != left_out)
            .map(|(_, part)| part)
            .collect()
    })
}

#[test]
fn json_keeps_its_spacing_its_order_and_the_fields_that_we_do_not_read() {
    let file = r#"{ "note": 1.50, "creatures": [
	{"name": "Fox", "type1": «"FIRE"»"WATER"¦, "type2": «null»"ICE"¦, "baseHp" :  «70»77¦, "baseAtk": 70, "baseDef": «"60"»"61"¦,
	 "baseSpAtk": 70, "baseSpDef": 8e1, "baseSpeed": 70, "lore": "caf\u00e9", "attacks": [
	   {"name": "Spark", "type": "FIRE", "category": «"SPECIAL"»"PHYSICAL"¦, "power": «60»65¦, "cooldownMs": 9000}]},
	{"baseHp": 70, "name": "Ox", "type1": "WATER", "type2": «"ROCK"»null¦, "baseAtk": 1, "baseDef": 1, "baseSpAtk": 1,
	 "baseSpDef": 1, "baseSpeed": 1, "attacks": [["Spark", "FIRE", «"SPECIAL"»"PHYSICAL"¦, «50»65¦, 1], ["Ram", "NORMAL", "PHYSICAL", 60, 1]]}
]}"#;
    let settings = r#""species.fox.base_hp": 77, "species.fox.base_def": 61, "species.fox.types": "water/ice",
        "species.ox.types": "water", "move.spark.power": 65, "move.spark.category": "physical""#;
    check("mine.json", file, settings, "");
}

#[test]
fn stats_in_an_object_a_list_or_a_chosen_column_are_found() {
    let settings = r#""species.fox.base_speed": 9"#;
    let keyed = r#"{"fox": {"types": ["Fire"], "baseStats": {"hp": 1, "atk": 2, "def": 3, "spa": 4, "spd": 5, "spe": «6»9¦}, "name": "Fox"}}"#;
    check("keyed.json", keyed, settings, "");
    check(
        "listed.json",
        r#"[{"name": "Fox", "stats": [6, 6, 6, 6, 6, «6»9¦]}]"#,
        settings,
        "",
    );
    check(
        "own.csv",
        "name,hp,atk,def,speed,Agility\nFox,6,6,6,6,«6»9¦\n",
        settings,
        "--column speed=Agility",
    );
}

const TABLE: &str = "Minhas criaturas;;\r\n\r\nNome;Notas;PS;Ataque;Defesa;Velocidade;Tipo;Tipo 2\r\n\
    \"Flabébé\";\"uma; \"\"flor\"\"\r\nazul\"; «44»50¦ ;38;39;«\"42\"»\"7\"¦;Fairy«»;Grass¦\r\n\
    # a note\r\n\r\nOx;;44;1;1;42;Water;\r\n";
const TABLE_SETTINGS: &str = r#""species.flabebe.base_hp": 50, "species.flabebe.base_speed": 7, "species.flabebe.types": "fairy/grass""#;

#[test]
fn a_table_keeps_its_title_its_quotes_its_line_ends_and_its_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        |text| text.chars().map(|letter| letter as u8).collect(),
        |text| {
            format!("\u{FEFF}{text}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect()
        },
    ];
    for encode in encodings {
        let [old, new] = versions(TABLE).map(|text| encode(&text));
        assert_eq!(applied("mine.csv", &old, TABLE_SETTINGS, ""), new);
    }
}

/// `marked` is the table of moves of a folder whose creature has the move Nip.
#[track_caller]
fn check_moves(marked: &str, settings: &str) {
    let (scratch, [old, new]) = (Scratch::new(), versions(marked));
    std::fs::create_dir(scratch.real_path("mine")).unwrap();
    scratch.write(
        "mine/species.csv",
        "name,hp,atk,def,speed,moves\nFox,5,5,5,5,Nip\n",
    );
    scratch.write("mine/moves.csv", old);
    stdout(&format!(
        "apply {} --catalogue {} --out {}",
        scratch.write("tuning.json", format!("{{{settings}}}")),
        scratch.path("mine"),
        scratch.path("copy")
    ));
    assert_eq!(
        String::from_utf8(scratch.bytes("copy/moves.csv")).unwrap(),
        new
    );
}

#[test]
fn a_fraction_is_written_with_the_tables_own_decimal_mark() {
    for (marked, ms) in [
        ("name,power,cooldown_s\nNip,40,«1.5»2.25¦\n", 2250),
        ("name,power,cooldown_s\nNip,40,«2»1.234¦\n", 1234),
        ("name,power,cooldown_s\nNip,40,«»2.25¦\n", 2250),
        ("name;power;cooldown_s\nNip;40;«1.5»2.25¦\n", 2250),
        ("name;power;cooldown_s\nNip;40;«2»2,25¦\n", 2250),
        ("name;power;cooldown_s\nNip;40;«2»1,2340¦\n", 1234),
        ("name\tpower\tcooldown_s\nNip\t40\t«2»2.25¦\n", 2250),
    ] {
        check_moves(marked, &format!(r#""move.nip.cooldown_ms": {ms}"#));
    }
}

#[test]
fn a_share_under_a_heading_with_a_percent_sign_is_written_as_a_percentage() {
    for cell in ["«30»12.5¦", "«30%»12.5%¦"] {
        let marked = format!("name,power,effect,effect_chance (%)\nNip,40,burn,{cell}\n");
        check_moves(&marked, r#""move.nip.effect_chance": 0.125"#);
    }
}

#[test]
fn a_move_that_is_keyed_by_its_name_is_found() {
    let marked = r#"[{"name": "Fox", "stats": [5, 5, 5, 5, 5, 5],
        "moves": {"Nip": {"power": «40»45¦, "effect": "slow", "effect_amount": «0.5»2¦}}}]"#;
    check(
        "a.json",
        marked,
        r#""move.nip.power": 45, "move.nip.effect_amount": 2"#,
        "",
    );
}

#[test]
fn a_folder_is_copied_with_its_moves_in_their_own_unit() {
    let scratch = Scratch::new();
    std::fs::create_dir(scratch.real_path("mine")).unwrap();
    let species =
        versions("name;hp;atk;def;speed;moves\nFox;5;5;5;5;«Nip»Nip/Ram¦\nOx;5;5;5;5;Ram\n");
    let moves = versions("name;power;cooldown_s\nNip;40;«1,5»2,25¦\nRam;«60»70¦;3\n");
    scratch.write("mine/species.csv", &species[0]);
    scratch.write("mine/moves.csv", &moves[0]);
    let tuning = r#"{"move.nip.cooldown_ms": 2250, "move.ram.power": 70, "species.fox.moves": "nip/ram", "level": 5}"#;
    stdout(&format!(
        "apply {} --catalogue {} --out {}",
        scratch.write("tuning.json", tuning),
        scratch.path("mine"),
        scratch.path("copy")
    ));
    assert_eq!(
        scratch.read("copy/tuning.json")["set"],
        serde_json::json!({"level": 5})
    );
    assert_eq!(scratch.bytes("copy/species.csv"), species[1].as_bytes());
    assert_eq!(scratch.bytes("copy/moves.csv"), moves[1].as_bytes());
}

#[test]
fn the_other_games_files_are_written_too() {
    for (rules, setting, card) in [
        ("go", "species.azumarill.base_atk", "azumarill"),
        ("afk", "species.pikachu.base_speed", "pikachu"),
        ("dungeon", "weapon.dagger.accuracy", "warrior:weapon=dagger"),
        ("chain", "doll.knight.hp", "knight"),
    ] {
        let scratch = Scratch::new();
        let tuning = scratch.write("tuning.json", format!(r#"{{"{setting}": 3}}"#));
        let copy = scratch.path("copy.json");
        stdout(&format!(
            "apply {tuning} --rules {rules} --catalogue data/{rules}.json --out {copy}"
        ));
        let show = |options: String| json(&format!("show {card} --rules {rules} {options}"));
        assert_eq!(
            show(format!("--catalogue {copy}")),
            show(format!("--tuning {tuning}"))
        );
        assert_ne!(show(format!("--catalogue {copy}")), show(String::new()));
    }
}

#[test]
fn nothing_is_written_if_a_figure_has_no_place_or_a_file_would_be_lost() {
    let scratch = Scratch::new();
    let own = scratch.write("mine.csv", "name,hp,atk,def,speed\nFox,5,5,5,5\n");
    let line = |key: &str, out: &str| {
        let tuning = scratch.write("tuning.json", format!(r#"{{"species.fox.{key}": 9}}"#));
        format!("apply {tuning} --catalogue {own} --out {out}")
    };
    let copy = scratch.path("copy.csv");
    refused(
        &line("base_sp_atk", &copy),
        &["mine.csv: the file has no cell of its own for species.fox.base_sp_atk"],
    );
    assert!(!scratch.real_path("copy.csv").exists());
    refused(&line("base_hp", &own), &["mine.csv", "in use"]);
    refused(
        &line("base_hp", &scratch.path("copy.json")),
        &["must end in .csv"],
    );
    refused(
        &line("base_hp", &scratch.write("bills.csv", "day,sum\n1,2\n")),
        &["bills.csv", "--force"],
    );
}

#[test]
fn a_copy_of_a_folder_is_the_whole_game_and_plays_as_the_design_did() {
    let scratch = Scratch::new();
    let own = |name: &str| std::fs::read(format!("examples/my-game/{name}")).unwrap();
    let apply = |settings: &str| {
        let tuning = scratch.write("buff.json", format!("{{{settings}}}"));
        let (design, copy) = (
            format!("{tuning} --catalogue examples/my-game"),
            scratch.path("copy"),
        );
        stdout(&format!("apply {design} --out {copy} --force"));
        let events = |game: &str| {
            json(&format!("fight shardling gravelgut --seed 1 {game}"))["events"].clone()
        };
        assert_eq!(
            events(&format!("--catalogue {copy}")),
            events(&format!("--tuning {design}"))
        );
        assert_eq!(scratch.bytes("copy/maps/ford.txt"), own("maps/ford.txt"));
    };
    apply(r#""species.shardling.base_atk": "x0.5", "hp_mult": 3"#);
    let set = &scratch.read("copy/tuning.json")["set"];
    assert!(set["hp_mult"] == 3.0 && set["knob.armour"] == 60.0 && set["map"] == "maps/ford.txt");
    assert!(set.get("species.shardling.base_atk").is_none());

    apply(r#""species.shardling.base_atk": 70"#);
    assert_eq!(scratch.bytes("copy/tuning.json"), own("tuning.json"));
}

#[test]
fn an_effect_goes_into_its_cell_of_the_chart_or_else_into_the_copys_tuning() {
    for (chart, is_left) in [
        ("attacker,ember,tide\nember,,0.5\ntide,«2»4¦,\n", false),
        ("attacker,ember,tide\nember,,0.5\ntide,«»4¦,\n", false),
        (
            "defender \\ attacker,ember,tide\nember,,«2»4¦\ntide,0.5,\n",
            false,
        ),
        (
            "attacker,defender,effect\nember,tide,0.5\ntide,ember,«2»4¦\n",
            false,
        ),
        ("attacker,defender,effect\nember,tide,0.5\n", true),
    ] {
        let (scratch, [old, new]) = (Scratch::new(), versions(chart));
        std::fs::create_dir(scratch.real_path("mine")).unwrap();
        scratch.write(
            "mine/species.csv",
            "name,type,stats\nFox,ember,5/5/5/5/5/5\nOx,tide,5/5/5/5/5/5\n",
        );
        scratch.write("mine/types.csv", old);
        stdout(&format!(
            "apply {} --catalogue {} --out {}",
            scratch.write("buff.json", r#"{"type.tide.ember": 4}"#),
            scratch.path("mine"),
            scratch.path("copy")
        ));
        assert_eq!(scratch.bytes("copy/types.csv"), new.as_bytes());
        let tuning = std::fs::read_to_string(scratch.real_path("copy/tuning.json"));
        assert_eq!(
            tuning.is_ok_and(|text| text.contains("type.tide.ember")),
            is_left
        );
    }
}

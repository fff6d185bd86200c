//! A slip is refused, the user's own columns are kept in silence, and no table is guessed at.

use std::fs;

use serde_json::json;

use crate::{as_written::game, rig::*};

fn rewrite(scratch: &Scratch, file: &str, old: &str, new: &str) {
    let text = String::from_utf8(scratch.bytes(file)).unwrap();
    scratch.write(file, text.replacen(old, new, 1));
}

fn names(catalogue: &str) -> Vec<String> {
    let name = |one: &serde_json::Value| one["name"].as_str().unwrap().to_owned();
    creatures(catalogue).iter().map(name).collect()
}

#[test]
fn a_slip_in_a_heading_is_refused_with_what_was_meant() {
    for (table, meant, slip) in [
        ("moves", "effect", "efect"),
        ("moves", "range", "rnage"),
        ("moves", "range", "Range (tiles)"),
        ("moves", "cooldown_ms", "cooldwn_ms"),
        ("moves", "category", "categroy"),
        ("moves", "cooldown_ms", "CD (ms)"),
        ("moves", "range", "reach"),
        ("moves", "range", "Cast range"),
        ("moves", "range", "Rnge (tiles)"),
        ("moves", "cooldown_ms", "coolDownMillis"),
        ("moves", "cooldown_ms", "Recharge Time"),
        ("moves", "category", "kind"),
        ("moves", "power", "powr"),
        ("species", "moves", "movse"),
        ("species", "speed", "sped"),
    ] {
        let scratch = Scratch::new();
        let (game, file) = (game(&scratch), format!("game/{table}.csv"));
        rewrite(&scratch, &file, meant, slip);
        let words = [
            &format!("{table}.csv"),
            slip,
            &format!("did you mean {meant}?"),
        ];
        refused(&format!("show newt {game}"), &words);
    }
}

#[test]
fn a_chance_or_a_duration_is_in_doubt_only_beside_a_column_of_effects() {
    let scratch = Scratch::new();
    let line = format!("show newt {}", game(&scratch));
    let write = |headings: &str| {
        let rows = "Spark,ember,60,burn,0.5\nJet,tide,50,none,0.5\n";
        scratch.write(
            "game/moves.csv",
            format!("name,type,power,{headings}\n{rows}"),
        );
    };
    for (heading, meant) in [
        ("Status Chance", "effect_chance"),
        ("Duration", "effect_ms"),
        ("Amount", "effect_amount"),
    ] {
        write(&format!("effect,{heading}"));
        refused(&line, &[heading, meant]);
    }
    for headings in ["effect,crit chance", "effect,cast time", "# effect,Chance"] {
        write(headings);
        assert_eq!(stderr(&line), "", "{headings}");
    }
}

#[test]
fn effects_or_moves_in_a_column_that_is_not_read_are_refused() {
    let scratch = Scratch::new();
    let line = format!("show newt {}", game(&scratch));
    rewrite(&scratch, "game/moves.csv", "effect", "Debuff");
    refused(&line, &["Debuff", "did you mean effect?"]);
    // Beside other words, the name of an effect is the user's own too.
    rewrite(&scratch, "game/moves.csv", "1000,1,", "1000,1,splashy");
    assert_eq!(stderr(&line), "");
    scratch.write(
        "game/species.csv",
        "name,type,hp,atk,def,speed,moves,Move 2\nNewt,ember,70,60,60,80,Spark,Jet\n",
    );
    refused(&line, &["Move 2", "one column"]);
}

#[test]
fn a_plural_heading_is_no_cooldown_in_seconds() {
    let scratch = Scratch::new();
    let line = format!("show newt {}", game(&scratch));
    rewrite(&scratch, "game/moves.csv", "cooldown_ms", "Cooldowns");
    refused(&line, &["cooldown_ms", "cooldown_s"]);
    rewrite(&scratch, "game/moves.csv", "Cooldowns", "Cooldown (s)");
    assert_eq!(json(&line)["moves"][0]["cooldown_ms"], 1_000_000);
}

#[test]
fn a_column_of_types_under_another_heading_is_refused() {
    let scratch = Scratch::new();
    for heading in ["tipe", "tpye", "kind"] {
        let path = scratch.write(
            "a.csv",
            format!("name,{heading},hp,atk,def,speed\nNewt,fire,1,2,3,4\n"),
        );
        refused(&format!("show newt --catalogue {path}"), &[heading, "type"]);
    }
}

#[test]
fn a_slip_in_the_name_of_a_table_or_a_json_field_is_refused() {
    for (table, name, cause) in [
        ("moves", "movse", "did you mean moves?"),
        ("types", "tpyes", "did you mean types?"),
        ("moves", "skills", "skills.csv"),
    ] {
        let scratch = Scratch::new();
        let game = game(&scratch);
        let [old, new] = [table, name].map(|name| scratch.real_path(&format!("game/{name}.csv")));
        fs::rename(old, new).unwrap();
        refused(&format!("show newt {game}"), &[name, cause]);
    }
    let scratch = Scratch::new();
    let creature = |field: &str| json!({"name": field, "type": "fire", "stats": [1, 2, 3, 4, 5, 6], "moves": [{"name": "Spark", "type": "fire", "power": 10, field: 3000}]});
    // Far down the file, and after rows that have it right.
    let mut all = Vec::from_iter((0..80).map(|_| creature("cooldownMs")));
    all.push(creature("cooldwnMs"));
    let path = scratch.write("a.json", json!(all).to_string());
    refused(
        &format!("list moves --catalogue {path}"),
        &["[80]", "cooldwnMs", "did you mean cooldown_ms?"],
    );
    let path = scratch.write(
        "b.json",
        json!({"creatures": [creature("cooldownMs")], "itmes": []}).to_string(),
    );
    refused(
        &format!("list moves --catalogue {path}"),
        &["itmes", "did you mean items?"],
    );
}

#[test]
fn a_slip_is_refused_in_every_game() {
    let scratch = Scratch::new();
    for (rules, table, meant, slip) in [
        ("afk", "moves", "recoil", "recoyl"),
        ("afk", "moves", "condition", "status"),
        ("go", "moves", "turns", "duration"),
        ("dungeon", "weapons", "reach", "range"),
    ] {
        let path = scratch.path(slip);
        stdout(&format!("export {path} --rules {rules}"));
        rewrite(&scratch, &format!("{slip}/{table}.csv"), meant, slip);
        refused(
            &format!("list moves --catalogue {path}"),
            &[slip, &format!("did you mean {meant}?")],
        );
    }
}

#[test]
fn a_slip_in_the_name_of_a_games_tuning_is_refused() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    scratch.write("game/tuning2.json", "{}");
    assert_eq!(stderr(&format!("show newt {game}")), "");
    scratch.write("game/tunning.json", "{}");
    refused(
        &format!("show newt {game}"),
        &["tunning.json", "did you mean tuning.json?"],
    );
}

#[test]
fn a_slip_in_the_name_of_a_knob_is_refused() {
    refused(
        "show dewdrop --catalogue examples/my-game --set knob.armor=90",
        &["armor", "did you mean armour?"],
    );
}

#[test]
fn the_users_own_columns_are_quiet_and_check_lists_them() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    scratch.write(
        "game/species.csv",
        "name,type,hp,atk,def,speed,moves,rarity,status,look,special move,# movse\n\
         Newt,ember,70,60,60,80,Spark,common,done,small,Spark,x\nCrab,tide,70,50,70,50,Jet,rare,done,wide,Jet,y\n",
    );
    // A heading that starts with # is a note, even where the rest of it is a column of ours.
    rewrite(&scratch, "game/moves.csv", "effect", "# effect");
    rewrite(&scratch, "game/moves.csv", "burn", "It stings");
    let line = format!("list creatures {game} --where rarity=common");
    assert_eq!(
        (stderr(&line), json(&line).as_array().unwrap().len()),
        (String::new(), 1)
    );
    let audit = json(&format!("check {game} --runs 2"));
    let unread = audit["oddities"]
        .as_array()
        .unwrap()
        .iter()
        .find(|one| one["kind"] == "unread_columns");
    let expected =
        ["rarity", "status", "look", "special move"].map(|name| format!("species.csv: {name}"));
    assert_eq!(unread.unwrap()["names"], json!(expected));
}

#[test]
fn a_special_stat_under_another_name_is_read_or_refused() {
    let scratch = Scratch::new();
    let with = |[attack, defence]: [&str; 2]| {
        let row = json!([{"name": "Newt", "type": "fire", "hp": 70, "atk": 40, "def": 60, attack: 120, defence: 90, "speed": 80}]);
        scratch.write("a.json", row.to_string())
    };
    assert_eq!(
        describe(&creatures(&with(["atkSp", "defSp"]))[0]),
        "Newt fire 70/40/60/120/90/80"
    );
    for pair in [
        ["attack_s", "defense_s"],
        ["M.Atk", "M.Def"],
        ["sp_akt", "sp_dfe"],
    ] {
        refused(
            &format!("list creatures --catalogue {}", with(pair)),
            &[pair[0]],
        );
    }
}

#[test]
fn a_column_of_drops_or_of_magic_can_be_the_users_own() {
    let scratch = Scratch::new();
    let path = scratch.write(
        "a.csv",
        "name,type,hp,atk,def,speed,drops,magic\nNewt,fire,1,2,3,4,Gem,9\n",
    );
    refused(
        &format!("show newt --catalogue {path}"),
        &["\"magic\" is no special stat"],
    );
    let own = creatures(&format!(
        "{path} --column sp_atk= --column sp_def= --where drops=gem"
    ));
    assert_eq!(describe(&own[0]), "Newt fire 1/2/3/2/3/4");
}

#[test]
fn a_row_that_sums_up_the_others_is_left_out_and_a_creature_called_total_stays() {
    let scratch = Scratch::new();
    let with = |rows: &str| {
        scratch.write("a.csv", format!("name,type,hp,atk,def,speed\nNewt,fire,70,60,60,80\nCrab,water,71,50,70,50\n{rows}\n"))
    };
    for rows in [
        "Total,,141,110,130,130",
        "Média:,,70.5,55,65,65",
        ",,141,110,130,130",
        "Roster average,,70.5,55,65,65",
        "Total,,141,110,130,130\nTotal,,282,220,260,260",
        "Grand total,,141,110,130,130\nAverage,,71,55,65,65\nMax,,71,60,70,80",
        // Typed before Newt's last change.
        "Total,,140,105,128,131",
    ] {
        let path = with(rows);
        assert_eq!(names(&path), ["Newt", "Crab"], "{rows}");
        assert!(stderr(&format!("list creatures --catalogue {path}")).contains("line 4"));
    }
    for name in ["Total", "Max", "Mean Bean"] {
        let path = with(&format!("{name},rock,90,30,100,20"));
        assert_eq!(names(&path), ["Newt", "Crab", name]);
        assert!(!stderr(&format!("list creatures --catalogue {path}")).contains("line 4"));
    }
    assert_eq!(
        names(&with("Max,rock,71,60,70,75")),
        ["Newt", "Crab", "Max"]
    );
    let typeless = scratch.write(
        "b.csv",
        "name,hp,atk,def,speed,move\nRat,40,50,40,70,4\nOx,80,70,80,50,5\nMean Dog,60,60,60,60,4\n",
    );
    assert_eq!(names(&typeless), ["Rat", "Ox", "Mean Dog"]);
    assert_eq!(
        names(&with("Sum Ox,rock,5,5,5,5\nTotal,,146,115,135,135")),
        ["Newt", "Crab", "Sum Ox"]
    );
}

#[test]
fn a_move_whose_name_has_such_a_word_stays_though_its_figures_are_usual() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    let rows = [
        "Spark",
        "Jet",
        "Mean Look",
        "Max Flare",
        "Total Eclipse",
        "Average",
    ]
    .map(|name| format!("{name},ember,60,1000,1\n"));
    scratch.write(
        "game/moves.csv",
        format!("name,type,power,cooldown_ms,learn_level\n{}", rows.concat()),
    );
    assert_eq!(stderr(&format!("show newt {game}")), "");
}

#[test]
fn a_column_that_looks_like_ids_is_read_or_named() {
    let scratch = Scratch::new();
    let with = |heading: &str| {
        scratch.write("a.csv", format!("{heading},Nombre,Tipo,PS,Ataque,Defensa,Velocidad\n3,Sapo,agua,7,6,6,8\n7,Topo,tierra,7,5,7,5\n9,Grillo,bicho,5,6,5,9\n"))
    };
    for heading in ["Nº Pokedex", "monsterId", "Dex #", "Código"] {
        assert_eq!(
            json(&format!("show 3 --catalogue {}", with(heading)))["name"],
            "Sapo",
            "{heading}"
        );
    }
    for heading in ["Ref", "sprite id"] {
        refused(
            &format!("show 3 --catalogue {}", with(heading)),
            &[heading, "--column id="],
        );
    }
}

#[test]
fn gold_asks_for_the_unit_of_a_chance_and_a_fight_does_not() {
    let scratch = Scratch::new();
    let file = json!({
        "creatures": [{"name": "Newt", "type": "fire", "stats": [70, 60, 60, 60, 60, 80], "loot": [{"item": "Scale", "chance": 50}, {"item": "Scale", "chance": "10%"}]}],
        "items": [{"name": "Scale", "npc_price": 1000}],
    });
    let (path, export) = (
        scratch.write("loot.json", file.to_string()),
        scratch.path("export"),
    );
    stdout(&format!("export {export} --catalogue {path}"));
    for path in [path, export] {
        refused(
            &format!("spots newt --catalogue {path}"),
            &["--chance-unit"],
        );
        assert!(!stderr(&format!("fight newt newt --catalogue {path}")).contains("chance"));
        let gold =
            |unit: &str| creatures(&format!("{path} --rules hunt {unit}"))[0]["gold"].clone();
        assert_eq!(gold(""), json!(null));
        assert_eq!(gold("--chance-unit percent"), 600.0);
        assert_eq!(gold("--chance-unit per-100000"), 100.5);
    }
}

#[test]
fn a_percent_sign_in_a_heading_counts_for_each_number_under_it() {
    let scratch = Scratch::new();
    let (game, export) = (game(&scratch), scratch.path("out.json"));
    scratch.write(
        "game/moves.csv",
        "name,type,power,effect,effect_amount %,Effect chance (%)\nSpark,ember,60,burn,1,30\nJet,tide,50,slow,50%,1\n",
    );
    scratch.write(
        "game/loot.csv",
        "species,item,chance (\u{2030})\nNewt,Scale,500\n",
    );
    stdout(&format!("export {export} {game}"));
    let read = scratch.read("out.json");
    assert_eq!(
        json!(column(&read["moves"], "effect_amount")),
        json!([0.01, 0.5])
    );
    assert_eq!(
        json!(column(&read["moves"], "effect_chance")),
        json!([0.3, 0.01])
    );
    // Half, out of 100,000.
    assert_eq!(read["loot"][0]["chance"], 50_000);
}

#[test]
fn a_percentage_is_no_whole_number() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    for setting in [
        "move.spark.power=200%",
        "species.newt.base_hp=200%",
        "level=200%",
        "a.level=200%",
    ] {
        refused(
            &format!("show newt {game} --set {setting}"),
            &["200% is a percentage"],
        );
    }
    rewrite(&scratch, "game/moves.csv", ",60,", ",200%,");
    refused(
        &format!("show newt {game}"),
        &["power", "200% is a percentage"],
    );
}

#[test]
fn the_corner_of_a_chart_says_who_is_down_the_side() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    let export = scratch.path("out.json");
    let tide_on_ember = |corner: &str| {
        scratch.write(
            "game/types.csv",
            format!("{corner},ember,tide\nember,1,2\ntide,0.5,1\n"),
        );
        stdout(&format!("export {export} {game} --force"));
        number(&scratch.read("out.json")["types"][1]["ember"])
    };
    for corner in [
        "defender \\ attacker",
        "DEF/ATK",
        "Defender",
        "Attacker → Defender ↓",
        "Defensor x Atacante",
        "vs attacker",
        "damage taken",
        "Armor \\ Weapon",
        "D\\A",
        "Hit by",
        "Weak to",
        "Atk > / Def v",
    ] {
        assert_eq!(tide_on_ember(corner), 2.0, "{corner}");
    }
    for corner in [
        "attacker \\ defender",
        "",
        "type",
        "Defending → Attacking ↓",
        "attacker → defender",
        "vs defender",
        "vs. Defending type",
        "Damage \\ Armor",
        "Atk > Def",
        "Default chart,,\n",
        ",Defending type,\n",
        "Rows attack and columns defend,,\n",
    ] {
        assert_eq!(tide_on_ember(corner), 0.5, "{corner}");
    }
    for above in [",Attacking type,", "Rows defend and columns attack,,"] {
        let grid = format!("{above}\n,ember,tide\nember,1,2\ntide,0.5,1\n");
        scratch.write("game/types.csv", grid);
        refused(&format!("show newt {game}"), &["types.csv", "corner"]);
    }
    fs::rename(
        scratch.real_path("game/types.csv"),
        scratch.real_path("game/weaknesses.csv"),
    )
    .unwrap();
    scratch.write(
        "game/weaknesses.csv",
        "type,ember,tide\nember,1,2\ntide,0.5,1\n",
    );
    refused(&format!("show newt {game}"), &["weaknesses", "corner"]);
}

#[test]
fn a_chart_that_would_lose_effects_is_refused() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    for (chart, cause) in [
        (
            "attacker,defender,effect\nember,tide,0.5\ntide,embre,2\n",
            "did you mean ember?",
        ),
        ("type,ember,tide\nember,1,1\ntide,+50%,1\n", "is a bonus"),
        (
            "type,strong against\nember,\ntide,ember\n",
            "strong against",
        ),
    ] {
        scratch.write("game/types.csv", chart);
        refused(&format!("show newt {game}"), &[cause]);
    }
}

#[test]
fn a_chart_or_moves_under_an_unknown_name_are_refused() {
    let scratch = Scratch::new();
    let with = |key: &str, table: serde_json::Value| {
        let newt = json!({"name": "Newt", "type": "fire", "stats": [1, 2, 3, 4, 5, 6], "water": 2});
        scratch.write(
            "a.json",
            json!({"creatures": [newt], key: table}).to_string(),
        )
    };
    let grid = json!({"fire": {"water": 3}, "water": {}});
    for (key, table) in [
        ("matchups", grid.clone()),
        (
            "rules",
            json!([{"attacker": "fire", "defender": "water", "times": 3}]),
        ),
        ("skills", json!([{"name": "Spark", "power": 60}])),
    ] {
        refused(
            &format!("show newt --catalogue {}", with(key, table)),
            &[key, "seems to hold"],
        );
    }
    stdout(&format!(
        "show newt --catalogue {}",
        with("# matchups", grid)
    ));
    let audit = stdout(&format!(
        "check {} --runs 2",
        with("icons", json!({"fire": {"file": "a.png"}}))
    ));
    assert!(audit.contains("icons"), "{audit}");

    fs::create_dir(scratch.real_path("game")).unwrap();
    scratch.write(
        "game/species.csv",
        "name,type,hp,atk,def,speed\nNewt,fire,1,2,3,4\n",
    );
    scratch.write("game/matchups.csv", ",fire,water\nfire,1,3\nwater,1,1\n");
    refused(
        &format!("show newt --catalogue {}", scratch.path("game")),
        &["matchups.csv", "chart"],
    );
}

#[test]
fn moves_that_nobody_would_use_are_refused() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    scratch.write(
        "game/species.csv",
        "name,type,hp,atk,def,speed\nNewt,ember,70,60,60,80\n",
    );
    scratch.write(
        "game/moves.csv",
        "species,name,type,power\nNewt,Spark,ember,60\n,Flare,ember,80\n",
    );
    refused(&format!("show newt {game}"), &["Flare", "name a species"]);
    scratch.write(
        "game/species.csv",
        "name,type,hp,atk,def,speed,moves\nNewt,ember,7,6,6,8,Spark\nCrab,tide,7,5,7,5,Spark\n",
    );
    scratch.write(
        "game/moves.csv",
        "species,name,type,power\nNewt,Spark,ember,60\n",
    );
    refused(&format!("show newt {game}"), &["Crab lists Spark"]);
}

#[test]
fn the_downloads_of_google_sheets_load() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    for (table, name) in [
        ("species", "My game - species"),
        ("moves", "My game - Moves (1)"),
        ("types", "My - game - types"),
    ] {
        let [old, new] = [table, name].map(|name| scratch.real_path(&format!("game/{name}.csv")));
        fs::rename(old, new).unwrap();
    }
    assert_eq!(
        json(&format!("show newt {game}"))["moves"][0]["name"],
        "Spark"
    );
    scratch.write(
        "game/My game - Moves.csv",
        "name,type,power\nSpark,ember,1\n",
    );
    refused(&format!("show newt {game}"), &["are the same table"]);
}

#[test]
fn an_export_in_any_form_keeps_the_users_columns_and_unlisted_moves() {
    let scratch = Scratch::new();
    let game = game(&scratch);
    scratch.write(
        "game/species.csv",
        "id,name,type,hp,atk,def,speed,moves,rarity,evolves_to,serial,weight,# role\n\
         n1,Newt,ember,70,60,60,80,Spark,common,Crab,007,1.5,=scout\nc1,Crab,tide,70,50,70,50,,rare,,008,2,\n",
    );
    scratch.write(
        "game/moves.csv",
        "name,type,power,sound\nSpark,ember,60,zap\nJet,tide,50,splash\n",
    );
    scratch.write(
        "game/types.csv",
        ",ember,tide,lore\nember,1,2,hot\ntide,1,1,\n",
    );
    for (place, form) in [
        "out",
        "out.xlsx",
        "out.ods",
        "out.json",
        "brazil --semicolons",
    ]
    .into_iter()
    .enumerate()
    {
        let (name, flag) = form.split_once(' ').unwrap_or((form, ""));
        let (path, again) = (scratch.path(name), format!("again{place}.json"));
        stdout(&format!("export {path} {game} {flag}"));
        assert_eq!(
            names(&format!("{path} --where stage=2")),
            ["Crab"],
            "{form}"
        );
        stdout(&format!(
            "export {} --catalogue {path}",
            scratch.path(&again)
        ));
        let kept = scratch.read(&again);
        let own = [
            "# id",
            "rarity",
            "evolves_to",
            "serial",
            "weight",
            "# role",
            "base_sp_atk",
        ]
        .map(|field| &kept["species"][0][field]);
        assert_eq!(
            json!(own),
            json!(["n1", "common", "Crab", "007", 1.5, "=scout", null]),
            "{form}"
        );
        assert_eq!(
            json!(column(&kept["moves"], "sound")),
            json!(["zap", "splash"]),
            "{form}"
        );
        assert_eq!(kept["types"][0]["lore"], "hot", "{form}");
    }
}

#[test]
fn an_export_of_another_game_keeps_the_users_columns() {
    let scratch = Scratch::new();
    let mut file: serde_json::Value =
        serde_json::from_slice(&fs::read("tests/samples/catalogue-v1.json").unwrap()).unwrap();
    file["moves"][1]["artist"] = "Ana".into();
    let path = scratch.write("a.json", file.to_string());
    stdout(&format!(
        "export {} --catalogue {path}",
        scratch.path("b.json")
    ));
    assert_eq!(scratch.read("b.json")["moves"][1]["artist"], "Ana");
}

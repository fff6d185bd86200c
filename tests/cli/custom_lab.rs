//! The commands that any game has, on small games of tables whose fights can be worked out by hand.

use std::fs;

use duelyard::{Fight, prelude::*};
use serde_json::{Value, json};

use crate::rig::{EXACT, Game, assert_has, column, json, number, refused, stderr};

#[track_caller]
fn assert_near(value: &Value, expected: f64) {
    assert!(
        (number(value) - expected).abs() < 1e-6,
        "{value} is not {expected}"
    );
}

/// Jab divides by the target's armour, which the Monk lacks.
fn dividing() -> Game {
    Game::of(&[
        (
            "units",
            "name,hp,armour,abilities\nGuard,10,2,Jab\nMonk,10,0,Jab\nOgre,30,1,Jab\n",
        ),
        (
            "abilities",
            "name,cooldown,do,amount\nJab,1,damage,target.hp / target.armour + 1\n",
        ),
    ])
}

#[test]
fn a_formula_that_gives_no_number_stops_every_command() {
    let game = dividing();
    for command in [
        "fight guard monk",
        "fight guard monk --runs 5",
        "matrix",
        "rank",
        "rank --error 5%",
        "counters guard",
        "measure guard monk",
        "measure",
        "heat guard monk",
        "check",
        "compare guard ogre --to unit.ogre.armour=0",
        "compare --to unit.ogre.hp=20",
        "balance guard monk --vary unit.guard.hp",
    ] {
        refused(
            &game.line(command),
            &["gives no finite number", "target.armour = 0"],
        );
    }
    let rules = "[[expect]]\nfight = [\"guard\", \"monk\"]\nwin_rate = [0, 1]\n";
    let file = game.0.write("rules.toml", rules);
    refused(
        &game.line(&format!("test {file}")),
        &["gives no finite number"],
    );
}

#[test]
fn a_search_names_the_value_at_which_a_fight_fails() {
    let game = dividing();
    let said = [
        "with unit.ogre.armour=0: guard against ogre, seed 0, run 0",
        "no finite number",
    ];
    refused(
        &game.line("sweep unit.ogre.armour=2..0 guard ogre --runs 2"),
        &said,
    );
    refused(
        &game.line("balance guard ogre --vary unit.ogre.armour=0..2 --runs 2"),
        &said,
    );
}

#[test]
fn a_search_tells_of_values_that_the_game_refuses() {
    let game = Game::of(&[
        (
            "units",
            "name,hp,size,abilities\nGun,size - 9,10,Shot\nWall,10,1,\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,amount\nShot,3,1,damage,1\n",
        ),
    ]);
    let said = stderr(&game.line("balance gun wall --vary unit.gun.size --runs 2"));
    assert_has(&said, &["values that the game refuses", "must be above 0"]);
}

#[test]
fn a_rare_error_is_that_of_the_first_run_whatever_the_threads() {
    let game = Game::of(&[
        ("units", "name,hp,abilities\nImp,1,Hex\n"),
        (
            "abilities",
            "name,cooldown,do,amount\nHex,1,damage,\"1 + sqrt(rand(-1, 20000))\"\n",
        ),
    ]);
    let said = |options: &str| {
        let output = crate::rig::run(&game.line(&format!("fight imp imp --seed 0 {options}")));
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stderr).unwrap()
    };
    let alone = said("--runs 200000 --threads 1");
    assert_eq!(said("--runs 200000 --threads 8"), alone);
    let (_, rest) = alone.split_once(", run ").unwrap();
    let (run, cause) = rest.split_once(':').unwrap();
    assert!(said(&format!("--run {run}")).ends_with(cause));
    game.text(&format!("fight imp imp --runs {run}"));
}

#[test]
fn abilities_that_feed_each_other_stop_the_fight_and_save_no_replay() {
    let game = Game::of(&[
        ("units", "name,hp,abilities\nEcho,1,Hum\n"),
        (
            "abilities",
            &format!(
                "name,on,to,do,what,amount\n{}",
                "Hum,every,all,gain,shield,1\n".repeat(200)
            ),
        ),
    ]);
    // 24 units, each with 200 rows that land on all 24, make 115,200 effects.
    let save = format!("fight echo*12 echo*12 --save {}", game.0.path("fight.json"));
    refused(&game.line(&save), &["over 100000 effects", "Hum"]);
    assert!(!game.0.real_path("fight.json").exists());
}

#[test]
fn a_replay_plays_without_its_tables_and_fails_as_its_fight_would() {
    let game = dividing();
    let file = game.0.path("fight.json");
    game.text(&format!("fight guard ogre --save {file}"));
    fs::remove_dir_all(game.0.real_path("game")).unwrap();
    assert_eq!(json(&format!("replay {file}"))["verified"], true);

    let saved = game.0.read("fight.json");
    let mut bare = saved.clone();
    bare["entrants"][1]["members"][0]["armour"] = json!(0);
    let file = game.0.write("bare.json", bare.to_string());
    refused(
        &format!("replay {file}"),
        &["bare.json", "gives no finite number"],
    );

    let mut mixed = saved;
    mixed["entrants"][1]["abilities"][0][0]["amount"] = json!(3);
    let file = game.0.write("mixed.json", mixed.to_string());
    refused(&format!("replay {file}"), &["not of one game", "Jab"]);
}

#[test]
fn the_library_gives_the_error_and_no_winner() {
    let game = dividing();
    let fight = Fight::new("custom", "ogre", "monk").catalogue(game.0.real_path("game"));
    assert_has(
        &fight.play().unwrap_err().to_string(),
        &["gives no finite number"],
    );

    let mut app = bevy::app::App::new();
    let world = app.add_plugins(ArenaPlugin::manual()).world_mut();
    world.start_fight(&fight).unwrap();
    world.tick_fight(u32::MAX);
    let result = world.resource::<FightResult>();
    assert_eq!(
        (result.winner, result.timeout, result.duration_ms),
        (None, false, 0)
    );
    assert_has(result.error.as_ref().unwrap(), &["gives no finite number"]);
}

fn fantasy() -> Game {
    Game::of(&[
        (
            "units",
            "name,hp,speed,attack,max_mana,cost,tags,abilities,items,kite,faction
Knight,100,1,10,,50,melee/human,Slash/Venom,Sword/Sword/Belt,,north
Mage,40,1,30,100,80,human,Lightning/Raise,,3,south
Skeleton,5*level,2,2,,,melee/undead,Slash,,,south
",
        ),
        (
            "abilities",
            "name,on,at,range,cooldown,cost,windup,tags,to,area,count,chance,do,what,amount,lasts
Slash,,,,1.5,,,weapon,,,,,damage,,attack - 0.1*target.attack,
Venom,hit,,,,,,,,,,25%,apply,Poison,0.1*attack,
Poison tick,every,,,1,,,,self,,,,damage,,amount*stacks,
Lightning,,,5,8,,0.5,spell,foes,chain 3,4,,damage,magic,3*attack,
Lightning,,,,,,,,,,,target.is.undead,apply,Stun,,1
Lightning,,,,,,,,self,,,,gain,mana,20,
Raise,,self,,,100 mana,,spell,,,,,summon,Skeleton,2,10
",
        ),
        (
            "statuses",
            "name,speed,abilities,blocks,lasts,stacking,max_stacks,tags\nPoison,-20%,Poison tick,,4,stack,5,curse\nStun,,,move/cast,,,,curse\n",
        ),
        (
            "items",
            "name,attack,hp,cost\nSword,5,,15\nBelt,10%,x1.5,20\n",
        ),
    ])
}

#[test]
fn a_card_counts_the_items_in_the_stats_the_cost_and_the_sentences() {
    let game = fantasy();
    // The attack is (10 + 5 + 5) · 1.1, and the cost 50 + 15 + 15 + 20.
    let card = game.json("show knight*20");
    assert_eq!((&card["count"], &card["cost"]), (&json!(20), &json!(100)));
    assert_eq!(card["stats"], json!({"hp": 150, "speed": 1, "attack": 22}));
    assert_eq!(card["before_items"], json!({"hp": 100, "attack": 10}));
    let text = game.text("show knight*20");
    assert_eq!(text.matches("Knight").count(), 1);
    assert_has(
        &text,
        &[
            "20 × Knight (melee, human)\nCost: 100 each, 2000 in all\n",
            "Slash: Cast at a foe within 1 tile, every 1.5 s. Deals (22 - 0.1*target.attack) damage to the target.",
            "Venom: When its cast damages a foe. Applies Poison (amount 2.2) to the target, with a chance of 25%.",
            "2 × Sword: Gives +5 attack. Costs 15.",
            "Belt: Gives +10% attack and max_hp × 1.5. Costs 20.",
            "Poison: Gives -20% speed. Has Poison tick. Lasts 4 s. Stacks up to 5 times.",
            "    Poison tick: Every 1 s. Deals (amount*stacks) damage to itself.",
        ],
    );
}

#[test]
fn a_card_tells_of_areas_conditions_and_summons_in_both_languages() {
    let game = fantasy();
    assert_has(
        &game.text("show mage:level=3"),
        &[
            "Backs away from a foe that is nearer than 3 tiles",
            "Lightning: Cast at a foe within 5 tiles, every 8 s. Winds up for 0.5 s. Deals 90 magic damage to each foe \
             along a chain from the target, in jumps of up to 3 tiles (at most 4). Applies Stun to the target, for 1 s, \
             if target.is.undead. Gives 20 mana to itself.",
            "Raise: Cast on itself, for 100 mana. Summons 2 × Skeleton beside itself, for 10 s.",
            "Stun: Blocks its steps and its casts.",
            "Skeleton: hp 15, speed 2, attack 2.",
        ],
    );
    assert_has(
        &game.text("show mage --language pt-BR"),
        &["Lightning: Lançada em um inimigo a até 5 casas, a cada 8 s. Prepara-se por 0,5 s."],
    );
    let army = game.json("show knight*2+mage+knight");
    assert_eq!(json!(column(&army["members"], "count")), json!([3, 1]));
}

#[test]
fn each_table_is_listed_and_filtered_by_stats_tags_and_classes() {
    let game = fantasy();
    assert_eq!(game.json("list units"), game.json("list creatures"));
    assert_eq!(game.json("list abilities"), game.json("list moves"));
    for (command, names) in [
        ("units --sort cost", json!(["Knight", "Mage", "Skeleton"])),
        (
            "units --where attack>20 --sort attack",
            json!(["Mage", "Knight"]),
        ),
        ("units --where max_mana<1", json!(["Knight", "Skeleton"])),
        (
            "units --where tag=melee --where faction=south",
            json!(["Skeleton"]),
        ),
        ("abilities --where on=hit", json!(["Venom"])),
        (
            "abilities --where tags=spell --where do!=damage",
            json!(["Lightning", "Lightning", "Raise"]),
        ),
        ("statuses --where blocks=cast", json!(["Stun"])),
        ("items --sort cost", json!(["Belt", "Sword"])),
    ] {
        assert_eq!(game.names(&format!("list {command}")), names, "{command}");
    }
    for filter in [
        "--only human",
        "--where cost>=80",
        "--only faction=north,mage",
    ] {
        let mut ranked = Vec::from_iter(
            column(&game.json(&format!("rank {filter} --runs 2")), "name")
                .into_iter()
                .map(Value::to_string),
        );
        ranked.sort();
        assert_eq!(ranked, ["\"Knight\"", "\"Mage\""], "{filter}");
    }
    refused("list items", &["pvp", "no list of items"]);
}

fn skirmish() -> Game {
    Game::of(&[
        (
            "units",
            "name,hp,speed,abilities
Post,3,,
Gnat,1,,Sting
Giant,1,,Crush
Bomber,100,,Bomb
Adder,1,,Bite
Ram,1,,Butt
Walker,1,1,Crush
",
        ),
        (
            "abilities",
            "name,on,range,cooldown,to,area,do,what,amount
Sting,,,1,,,damage,,0.25
Crush,,,1,,,damage,,1000000000
Bomb,,,1,all,self 2,damage,,1.5
Bite,,,60,,,damage,,0.5
Bite,,,,,,apply,Poison,
Rot,every,,1,self,,damage,,1.25
Butt,,5,1,,,damage,,1
Butt,,,,,,push,,1
",
        ),
        ("statuses", "name,abilities\nPoison,Rot\n"),
    ])
}

#[test]
fn damage_is_measured_exactly_and_credited_to_the_side_that_caused_it() {
    let game = skirmish();
    let sides =
        |attacker: &str| game.json(&format!("measure {attacker} post --runs 2"))["sides"].clone();
    // Twelve stings of a quarter, and two bombs that also hit the Bomber.
    for (attacker, damage) in [("gnat", 3.0), ("bomber", 3.0), ("giant", 1e9)] {
        assert_near(&sides(attacker)[0]["damage"], damage);
    }
    // A bite of 0.5, and two ticks of 1.25.
    let poisoned = sides("adder");
    assert_near(&poisoned[0]["damage_by_move"]["Rot"], 2.5 / 3.0);
    assert_near(&poisoned[1]["damage"], 0.0);
    assert_has(
        &game.text("measure adder post --runs 2"),
        &["Damage by ability"],
    );
    refused(
        &game.line("compare adder post --to jitter=1 --measure damage_by_move.ro"),
        &["unknown ability"],
    );
}

#[test]
fn the_floor_is_measured_from_the_steps() {
    // It steps at 0, 1 and 2 s, and a step moves it at once.
    let found = skirmish().json("measure walker post --set start_gap=4 --runs 2");
    assert_near(&found["catch_ms"], 2000.0);
    assert_near(&found["sides"][0]["tiles_walked"], 3.0);
    assert_near(&found["sides"][1]["tiles_walked"], 0.0);
}

#[test]
fn the_heat_map_follows_a_push_and_leaves_out_the_untrodden_floor() {
    let game = skirmish();
    // The Post is pushed at 0 and at 1 s, and falls at 2 s.
    let heat = game.json("heat ram post --runs 3");
    let (stands, falls) = (
        column(&heat["tiles"], "stands"),
        column(&heat["tiles"], "falls"),
    );
    assert_eq!(
        json!(stands),
        json!([[1.0, 0.0], [0.0, 0.0], [0.0, 0.5], [0.0, 0.5]])
    );
    assert_eq!(
        json!(falls),
        json!([[0.0, 0.0], [0.0, 0.0], [0.0, 0.0], [0.0, 1.0]])
    );
    assert_has(
        &game.text("heat ram post --runs 3"),
        &["Where side B stands\n..99\n"],
    );

    let fight = "walker*3 ram*2+post --map ruins --set jitter=1 --runs 40";
    let [heat, odds] = ["heat", "fight"].map(|command| game.json(&format!("{command} {fight}")));
    assert_eq!(heat["win_rate_a"], odds["win_rate_a"]);
}

#[test]
fn check_lists_only_what_can_never_happen() {
    let game = Game::of(&[
        (
            "units",
            "name,hp,luck,tags,abilities
Knight,20,1,knight,Hit/Oath/Never
Priest,20,1,,Mend
Coward,20,1,,Mob
Witch,20,1,,Curse/Call
Bat,1,1,,Nip
",
        ),
        (
            "abilities",
            "name,on,at,if,cooldown,to,do,what,amount
Hit,,,,1,,damage,,5
Oath,start,self,allies.knight >= 3,,,gain,shield,5
Never,,,hp > 1000,1,,damage,,5
Mend,,ally,allies > 1 and target.hp_share < 1,1,,heal,,1
Mob,,,allies > 1,1,,damage,,5
Curse,,,,1,,apply,Hex,
Call,,self,,30,,summon,Bat,1
Nip,,,,1,,damage,,1
Wither,every,,,1,self,damage,,1
Spikes,hurt,,,,,damage,,1
Orphan,,,,1,,damage,,1
",
        ),
        ("statuses", "name,abilities\nHex,Wither\n"),
        ("items", "name,abilities\nMail,Spikes\n"),
    ]);
    let audit = game.json("check --runs 2 --only knight,priest,coward,witch");
    assert_eq!(audit["never_picked"], json!(["Never"]));
    assert_eq!(audit["unknown_moves"], json!(["Orphan"]));
    assert_eq!(json!(column(&audit["harmless"], "name")), json!(["Priest"]));
    assert_has(
        &game.text("check --runs 2"),
        &[
            "Stats that nothing reads: 1\nluck",
            "Abilities that never fire: 1\nNever",
            "Units that hurt nobody: 1\nPriest",
        ],
    );
}

#[test]
fn a_key_names_every_row_or_a_tag_and_a_factor_passes_over_empty_cells() {
    let game = fantasy();
    let cells = |table: &str, setting: &str, name: &str| {
        json!(column(
            &game.json(&format!("list {table} --set {setting}")),
            name
        ))
    };
    assert_eq!(
        cells("units", "unit.human.speed=3", "speed"),
        json!([3, 3, 2])
    );
    assert_eq!(
        cells("abilities", "ability.*.range=x2", "range"),
        json!([null, null, null, 10, 10, 10, null])
    );
    assert_eq!(
        cells("abilities", "ability.spell.lasts=x2", "lasts"),
        json!([null, null, null, null, 2, null, 20])
    );
    assert_eq!(
        cells("abilities", "ability.lightning.3.amount=7", "amount")[5],
        7
    );
    assert_eq!(
        cells("statuses", "status.curse.lasts=x0.5", "lasts"),
        json!([2, null])
    );
    assert_eq!(
        cells("statuses", "status.curse.lasts=3", "lasts"),
        json!([3, 3])
    );
    assert_eq!(cells("items", "item.*.cost=x2", "cost"), json!([30, 40]));
    refused(
        &game.line("list units --set ability.weapon.windup=x2"),
        &["none of these rows has a value for windup"],
    );
    refused(
        &game.line("list units --set ability.*.rnage=x2"),
        &["unknown column", "range"],
    );
}

/// Red and Blue each take 10 blows to fall.
fn even() -> Game {
    Game::of(&[
        (
            "units",
            "name,hp,attack,armour,tags,abilities\nRed,100,10,0,warm,Cut\nBlue,100,10,0,cold,Stab\n",
        ),
        (
            "abilities",
            "name,cooldown,do,what,amount\nCut,1,damage,edge,attack*might - target.armour\nStab,1,damage,point,attack\n",
        ),
        ("rules", &format!("{EXACT}knob.might,1\n")),
    ])
}

#[test]
fn every_kind_of_key_is_swept() {
    let game = even();
    for span in [
        "unit.red.attack=5..15",
        "unit.warm.hp=x0.5..x1.5",
        "ability.cut.amount=x0.5..x1.5",
        "ability.stab.cooldown=0.5..1.5",
        "type.edge.cold=0.5..1.5",
        "knob.might=0.5..1.5",
        "a.attack=5..15",
    ] {
        let sweep = game.json(&format!("sweep {span} red blue --steps 3 --runs 2"));
        assert_eq!(
            json!(column(&sweep["points"], "win_rate_a")),
            json!([0.0, 0.5, 1.0]),
            "{span}"
        );
    }
    let sweep = game.json("sweep unit.red.hp red blue --steps 2 --runs 2");
    assert_eq!(
        json!(column(&sweep["points"], "value")),
        json!([33.0, 300.0])
    );
    refused(
        &game.line("balance red blue --vary unit.red.armour"),
        &["give it a range"],
    );
    refused(
        &game.line("sweep ability.cut.amount=1..5"),
        &["ability.cut.amount=x0.5..x2"],
    );
}

#[test]
fn balance_finds_the_hp_at_which_a_duel_is_even() {
    let found = even().json("balance red blue --set unit.red.hp=60 --vary unit.red.hp --runs 2");
    let hp = number(&found["changes"][0]["after"]);
    assert!(found["met"] == true && hp > 90.0 && hp <= 100.0, "{found}");
}

#[test]
fn a_change_to_a_summon_or_a_status_touches_those_who_bring_it() {
    let game = fantasy();
    for (change, note) in [
        (
            "unit.skeleton.attack=9",
            "**Skeleton**: attack up from 2 to 9",
        ),
        ("status.poison.lasts=9", "**Poison**: lasts up from 4 to 9"),
    ] {
        let notes = game.0.path("notes.md");
        let said = stderr(&game.line(&format!(
            "compare knight mage --runs 2 --to {change} --notes {notes}"
        )));
        assert_eq!(said, "");
        assert_has(
            &String::from_utf8(game.0.bytes("notes.md")).unwrap(),
            &[note, "| Unit |"],
        );
    }
    let idle = stderr(&game.line("compare knight knight --runs 2 --to unit.skeleton.attack=9"));
    assert_has(&idle, &["touches no constant and none of these fighters"]);
}

#[test]
fn two_catalogues_are_compared_each_with_its_own_abilities() {
    let tables = |others: &str, amount: u32| {
        Game::of(&[
            (
                "units",
                &format!("name,hp,abilities\nRed,10,Cut\nBlue,10,Stab\n{others},10,Cut\n"),
            ),
            (
                "abilities",
                &format!("name,cooldown,do,amount\nCut,1,damage,{amount}\nStab,1,damage,2\n"),
            ),
        ])
    };
    let (before, after) = (tables("Old", 1), tables("New", 5));
    let found = before.json(&format!(
        "compare --runs 2 --to-catalogue {}",
        after.0.path("game")
    ));
    // Each draws with Red, whose Cut it shares. Old loses to Blue, and New beats it.
    assert_near(&found["removed"][0]["win_rate"], 0.25);
    assert_near(&found["added"][0]["win_rate"], 0.75);
}

#[test]
fn an_army_is_called_by_its_counts() {
    let game = fantasy();
    assert_has(
        &game.text("fight knight*3 mage+skeleton*2 --runs 2"),
        &["3 × Knight against Mage + 2 × Skeleton"],
    );
    assert_has(
        &game.text("fight knight+mage+skeleton*2 mage --runs 2"),
        &["Skeleton's army of 4 against Mage"],
    );
    assert_has(
        &game.text("counters mage*2 --runs 2"),
        &["2 × Mage against", "2 × Knight"],
    );
}

#[test]
fn refusals_and_the_help_use_no_word_of_another_game() {
    let game = fantasy();
    refused(
        &game.line("outliers --only skeleton,skeleton:level=2"),
        &["a column called cost"],
    );
    refused(
        &game.line("patch --band 45%..55%"),
        &["--spend", "--vary hp"],
    );
    refused(
        &game.line("patch --band 45%..55% --only knight*2,mage*2"),
        &["no row of its own"],
    );
    refused(&game.line("sweep jitter=x1..x2"), &["unit.*.hp=x0.5..x2"]);
    for command in [
        "", "fight", "show", "list", "check", "rank", "measure", "heat", "compare", "sweep",
        "balance", "test", "price", "army", "worth",
    ] {
        let help = game.text(&format!("{command} --help"));
        for word in ["species", "IV", "STAB", "Sp. Atk", "sp_atk", "bst"] {
            assert!(!help.contains(word), "{word} in:\n{help}");
        }
    }
}

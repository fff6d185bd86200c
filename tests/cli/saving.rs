//! No save loses anything: not an input, not another file, not a finished piece of work.

use std::fs::{self, File};

use crate::rig::*;

const BALANCE: &str = "balance abra onix --vary attack_chance --runs 2";

fn files_in(scratch: &Scratch, folder: &str) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(scratch.real_path(folder)).unwrap().flatten();
    let files = entries.filter(|entry| entry.path().is_file());
    let mut files = Vec::from_iter(files.map(|entry| {
        (
            entry.file_name().into_string().unwrap(),
            fs::read(entry.path()).unwrap(),
        )
    }));
    files.sort();
    files
}

#[test]
fn no_command_replaces_a_file_of_another_kind() {
    let scratch = Scratch::new();
    let replay = scratch.path("replay.svg");
    stdout(&format!("fight abra onix --save {replay}"));
    let owned = scratch.path("box.svg");
    stdout(&format!("box add abra --box {owned}"));
    let tuning = scratch.write("tuning.svg", r#"{"dash": true}"#);
    let pool = scratch.write("pool.svg", "abra\nonix\n");
    let table = scratch.write(
        "species.svg",
        "name,type,hp,atk,def,spa,spd,spe\nAbra,fire,1,1,1,1,1,1\n",
    );
    let notes = scratch.write("notes.svg", "Buy milk\n");
    let settings = scratch.write("other.svg", r#"{"editor": "vi"}"#);
    let before = files_in(&scratch, "");
    for (command, own) in [
        ("fight abra onix --save", vec![&replay]),
        ("fight abra onix --runs 2 --plot", vec![]),
        ("rank --first 3 --runs 2 --plot", vec![]),
        (&format!("{BALANCE} --out"), vec![]),
        ("box add mew --box", vec![&owned, &pool]),
        ("box add mew --rules go --box", vec![&owned, &pool]),
    ] {
        for path in [&replay, &owned, &tuning, &pool, &table, &notes, &settings] {
            if !own.contains(&path) {
                refused(&format!("{command} {path}"), &[path]);
            }
        }
    }
    assert_eq!(files_in(&scratch, ""), before);
}

#[test]
fn a_file_replaces_one_of_its_own_kind() {
    let scratch = Scratch::new();
    let (tuning, replay, plot) = (
        scratch.write("t.json", r#"{"dash": true}"#),
        scratch.path("r.json"),
        scratch.path("p.svg"),
    );
    let update = format!("{BALANCE} --tuning {tuning} --out {tuning}");
    refused(&update, &["t.json", "--force"]);
    stdout(&format!("{update} --force"));
    for seed in [1, 2] {
        stdout(&format!(
            "{BALANCE} --tuning {tuning} --out {tuning} --plot {plot} --seed {seed}"
        ));
        stdout(&format!("fight abra onix --seed {seed} --save {replay}"));
        assert_eq!(scratch.read("r.json")["seed"], seed);
    }
    assert_eq!(scratch.read("t.json")["set"]["dash"], true);
}

#[test]
fn the_catalogue_in_use_is_not_replaced_by_any_path() {
    let scratch = Scratch::new();
    let tables = scratch.path("t");
    stdout(&format!(
        "export {tables} --catalogue tests/samples/grounds.json"
    ));
    fs::hard_link(
        scratch.real_path("t/species.csv"),
        scratch.real_path("link.json"),
    )
    .unwrap();
    let before = files_in(&scratch, "t");
    for path in ["t/species.csv", "t/../t/./loot.csv", "link.json"] {
        refused(
            &format!(
                "fight lamb wolf --catalogue {tables} --save {}",
                scratch.path(path)
            ),
            &["in use"],
        );
    }
    refused(
        &format!("export {tables} --force --catalogue {tables}/species.csv"),
        &["in use"],
    );
    assert_eq!(files_in(&scratch, "t"), before);
    for _ in 0..2 {
        stdout(&format!(
            "rank --runs 2 --catalogue {tables} --plot {tables}/rank.svg"
        ));
    }
    let list = scratch.write("list.txt", "azumarill\n");
    refused(&format!("box import {list} --box {list}"), &["in use"]);
}

#[test]
fn a_bad_output_is_refused_before_the_work() {
    let scratch = Scratch::new();
    let (out, plot, lost) = (
        scratch.path("t.json"),
        scratch.path("p.png"),
        scratch.path("no/such.png"),
    );
    for outputs in [
        format!("--out {out} --plot {lost}"),
        format!("--out {lost} --plot {plot}"),
        format!("--out {plot} --plot {plot}"),
    ] {
        let output = run(&format!("{BALANCE} {outputs}"));
        assert_eq!((output.status.code(), output.stdout), (Some(1), Vec::new()));
    }
    assert_eq!(files_in(&scratch, ""), []);
}

#[test]
fn an_export_with_one_locked_table_leaves_the_old_folder_whole() {
    let scratch = Scratch::new();
    let export = format!(
        "export {} --force --catalogue tests/samples/grounds.json",
        scratch.path("t")
    );
    stdout(&export);
    let before = files_in(&scratch, "t");
    let held = File::open(scratch.real_path("t/spots.csv")).unwrap();
    held.lock().unwrap();
    refused(
        &format!("{export} --set species.lamb.base_hp=9"),
        &["spots.csv", "another program"],
    );
    drop(held);
    assert_eq!(files_in(&scratch, "t"), before);
}

#[test]
fn twenty_adds_at_once_keep_twenty() {
    let scratch = Scratch::new();
    let add = format!("box add golem --box {}", scratch.path("box.json"));
    std::thread::scope(|scope| (0..20).for_each(|_| _ = scope.spawn(|| stdout(&add))));
    assert_eq!(
        scratch.read("box.json")["creatures"]
            .as_array()
            .unwrap()
            .len(),
        20
    );
    assert_eq!(files_in(&scratch, "").len(), 1);
}

#[test]
fn a_box_written_by_hand_keeps_its_comments() {
    let scratch = Scratch::new();
    let path = scratch.write("mine.txt", "# caught in May\rgolem:level=80\r");
    stdout(&format!("box add abra --box {path}"));
    assert_eq!(scratch.read("mine.txt")["notes"][0], "caught in May");
    assert_eq!(json(&format!("show box:golem --box {path}"))["level"], 80);
}

#[test]
fn a_new_name_in_a_box_has_a_limit_and_a_saved_one_still_opens() {
    let (scratch, name) = (Scratch::new(), "a".repeat(5000));
    refused(
        &format!(
            "box add abra --name {name} --box {}",
            scratch.path("new.json")
        ),
        &["200 characters"],
    );
    let saved = format!(
        r#"{{"format": "duelyard-box", "version": 1, "creatures": [{{"name": "{name}", "fighter": "abra"}}]}}"#
    );
    assert_eq!(
        json(&format!("box --box {}", scratch.write("old.json", saved)))[0]["name"],
        name
    );
}

/// Two fighters think every 10 ms for 300 s, which is 60,000 events.
#[test]
fn an_endless_fight_has_its_result_and_a_replay_that_opens() {
    let scratch = Scratch::new();
    let endless = [
        "tick_ms=10",
        "attack_think_ms=10",
        "melee_floor_ms=0",
        "basic_cooldown_ms=0",
        "damage_scale=0",
        "max_ms=300000",
    ]
    .join(" --set ");
    let path = scratch.path("long.json");
    let fight = json(&format!("fight abra onix --set {endless} --save {path}"));
    assert!(fight["log_cut_short"] == true && fight["duration_ms"] == 300_000);
    assert_eq!(fight["events"].as_array().unwrap().len(), 50_000);
    assert!(stdout(&format!("replay {path}")).contains("Verified"));
}

#[test]
fn a_picture_has_no_character_that_xml_forbids() {
    let scratch = Scratch::new();
    let table = scratch.write(
        "odd.csv",
        "name,type,stats\nO\u{FFFE}x,fire,9/9/9/9/9/9\nFox,fire,9/9/9/9/9/9\n",
    );
    stdout(&format!(
        "rank --runs 2 --catalogue {table} --plot {}",
        scratch.path("rank.svg")
    ));
    let svg = String::from_utf8(scratch.bytes("rank.svg")).unwrap();
    assert!(svg.contains("O\u{FFFD}x") && !svg.contains('\u{FFFE}'));
}

#[test]
fn a_result_is_saved_as_one_page_in_which_users_text_stays_text() {
    let scratch = Scratch::new();
    let catalogue = scratch.write(
        "mine.csv",
        "name,type1,hp,atk,def,sp_atk,sp_def,speed\n</td><script>x()</script>,fire,90,90,90,90,90,90\n=Imp & co,fire,9,9,9,9,9,9\n",
    );
    let page = scratch.path("a&b.html");
    let line = format!("rank --catalogue {catalogue} --runs 4 --plot {page}");
    // The second time it replaces its own page.
    stdout(&line);
    stdout(&line);
    let html = String::from_utf8(scratch.bytes("a&b.html")).unwrap();
    for part in [
        "<title>a&amp;b</title>",
        "<pre>duelyard --language en rank --catalogue ",
        "<img alt=",
        "<th><button>win_rate</button></th>",
        "<td>&lt;/td&gt;&lt;script&gt;x()&lt;/script&gt;</td>",
        "<td>=Imp &amp; co</td>",
        r#"<td data-n="1.0">1.000</td>"#,
    ] {
        assert!(html.contains(part), "{part}");
    }
    assert_eq!(html.matches("<script").count(), 1);
    assert!(!html.contains("http:") && !html.contains("https:"));

    let theirs = scratch.write("index.html", "<!doctype html><p>Mine");
    refused(
        &format!("rank --first 2 --plot {theirs}"),
        &["is not a page with Duelyard's mark"],
    );
}

const PAIR: &str = "name,type,hp,atk,def,speed\nFox,fire,50,50,50,50\nOx,fire,60,50,50,40\n";

/// Each command ends in the flag that takes the file, whose name is given.
const SEALED: [(&str, &str); 5] = [
    ("rank --plot", "a.svg"),
    ("rank --plot", "a.png"),
    ("rank --plot", "a.html"),
    ("compare --to hp_mult=3 --notes", "a.md"),
    ("balance fox ox --vary hp_mult --out", "a.json"),
];

#[test]
fn our_own_file_is_replaced_until_someone_edits_it() {
    let scratch = Scratch::new();
    let pair = scratch.write("pair.csv", PAIR);
    for (command, name) in SEALED {
        let line = format!(
            "{command} {} --catalogue {pair} --runs 2",
            scratch.path(name)
        );
        stdout(&format!("{line} --set species.fox.base_hp=500"));
        let first = scratch.bytes(name);
        stdout(&line);
        let mut edited = scratch.bytes(name);
        assert!(edited != first, "{name}");
        edited[20] ^= 1;
        scratch.write(name, &edited);
        refused(&line, &[name, "edited", "--force"]);
        assert!(scratch.bytes(name) == edited, "{name}");
        stdout(&format!("{line} --force"));
        assert!(scratch.bytes(name) != edited, "{name}");
    }
}

#[test]
fn a_typed_file_that_looks_like_ours_is_not_replaced() {
    let scratch = Scratch::new();
    let pair = scratch.write("pair.csv", PAIR);
    let typed: [&[u8]; 5] = [
        b"<svg xmlns='http://www.w3.org/2000/svg'/>",
        b"\x89PNG\r\n\x1A\n",
        b"<!doctype html>\n",
        b"# Patch notes\n\nFox is faster.\n",
        include_bytes!("../../examples/my-game/tuning.json"),
    ];
    for ((command, name), typed) in SEALED.into_iter().zip(typed) {
        let line = format!(
            "{command} {} --catalogue {pair}",
            scratch.write(name, typed)
        );
        refused(&line, &[name, "--force"]);
        assert!(run(&line).stdout.is_empty() && scratch.bytes(name) == typed);
    }
}

#[test]
fn force_replaces_no_input() {
    let scratch = Scratch::new();
    let [tuning, map, pool] = [
        ("tuning.json", r#"{"dash": true}"#),
        ("map.txt", "A...B\n"),
        ("pool.txt", "abra\nonix\n"),
    ]
    .map(|(name, text)| scratch.write(name, text));
    let before = files_in(&scratch, "");
    for line in [
        format!("fight abra onix --tuning {tuning} --save {tuning}"),
        format!("fight abra onix --rules brawl --map {map} --save {map}"),
        format!("compare abra onix --runs 2 --to-tuning {tuning} --notes {tuning}"),
        format!("compare abra onix --runs 2 --rules brawl --to map={map} --notes {map}"),
        format!("balance --vary attack_chance --runs 2 --pool {pool} --out {pool}"),
        format!("export {tuning} --tuning {tuning}"),
    ] {
        refused(&format!("{line} --force"), &["in use"]);
    }
    assert_eq!(files_in(&scratch, ""), before);
}

#[cfg(windows)]
#[test]
fn a_workbook_that_is_open_as_in_excel_is_read_but_not_replaced() {
    use std::os::windows::fs::OpenOptionsExt;
    const OTHERS_MAY_READ: u32 = 1;
    let scratch = Scratch::new();
    let book = scratch.path("game.xlsx");
    stdout(&format!("new {book}"));
    let before = scratch.bytes("game.xlsx");
    let _held = std::fs::File::options()
        .read(true)
        .write(true)
        .share_mode(OTHERS_MAY_READ)
        .open(scratch.real_path("game.xlsx"))
        .unwrap();
    stdout(&format!("list units --catalogue {book}"));
    refused(
        &format!("export {book} --force"),
        &["another program has it open"],
    );
    assert_eq!(scratch.bytes("game.xlsx"), before);
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_a_link_that_leads_nowhere_yet() {
    let scratch = Scratch::new();
    for (link, target) in [("link.json", "gone.json"), ("loop.json", "loop.json")] {
        std::os::unix::fs::symlink(target, scratch.real_path(link)).unwrap();
    }
    let save = |name| format!("fight abra onix --seed 7 --save {}", scratch.path(name));
    stdout(&save("link.json"));
    assert!(scratch.real_path("link.json").is_symlink());
    assert_eq!(scratch.read("gone.json")["seed"], 7);
    refused(&save("loop.json"), &["loop.json", "link"]);
}

#[test]
fn nothing_for_sharing_holds_a_folder_of_this_machine() {
    let scratch = Scratch::new();
    let (pair, map) = (
        scratch.write("pair.csv", PAIR),
        scratch.write("ford.txt", "A.#.B\n.....\n"),
    );
    let [notes, page, tuning, replay] =
        ["n.md", "p.html", "t.json", "r.json"].map(|name| scratch.path(name));
    let printed = [
        format!("compare --runs 2 --to map={map} --notes {notes} --plot={page}"),
        format!("balance fox ox --runs 2 --vary hp_mult --map {map} --out {tuning}"),
        format!("fight fox ox --set map={map} --save {replay}"),
        format!("check {tuning} --map {map}"),
    ]
    .map(|line| stdout(&format!("{line} --rules brawl --catalogue {pair} --json")));
    let folder = scratch.real_path("");
    let folder = folder.file_name().unwrap().to_str().unwrap();
    let saved = files_in(&scratch, "")
        .into_iter()
        .map(|(_, bytes)| String::from_utf8(bytes).unwrap());
    let rewards = scratch.write("rewards.json", include_str!("../samples/grounds.json"));
    let spots = format!(
        "spots lamb --catalogue tests/samples/routes.json --rewards {rewards} --runs 2 --json"
    );
    for text in saved.chain(printed).chain([stdout(&spots)]) {
        assert!(!text.contains(folder), "{text}");
    }
    assert!(
        String::from_utf8(scratch.bytes("n.md"))
            .unwrap()
            .contains("ford.txt")
    );
}

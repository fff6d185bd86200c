//! Every recipe of docs/guides/cookbook.md, played from the rows on that page.

use std::{collections::BTreeSet, fs};

use serde_json::{Map, Value};

use crate::rig::*;

/// The units that every recipe is tried on. None has a speed, so each stands where the map puts it.
const UNITS: &str = "name,hp,attack,armour,reach,abilities
Hero,100,10,0,1,Attack
Foe,100,10,0,1,Attack
Dummy,100,0,0,1,";

/// A recipe's heading, the map, the two armies, the milliseconds played, and the HP that each army's units have then.
type Case = (
    &'static str,
    &'static str,
    [&'static str; 2],
    u32,
    [&'static [f64]; 2],
);

/// An `Attack` deals 10 at 0 s, 1 s, 2 s and so on. A unit begins one cast in a tick, which is 0.05 s.
#[rustfmt::skip]
const CASES: &[Case] = &[
    // Three blows each, and each of the hero's heals it by 2.
    ("Lifesteal", "AB", ["hero:abilities=Attack/Lifesteal", "foe"], 3000, [&[76.], &[70.]]),
    // The neighbour takes back 3 for each of three blows, and the one that shoots takes nothing.
    ("Thorns", "ABB", ["hero:abilities=Thorns", "foe+foe:reach=2"], 3000, [&[40.], &[91., 100.]]),
    // Four blows of 25 - 5 leave a fifth at 3 s, which goes at once in spite of the armour.
    ("Execute", "AB", ["hero:attack=25,abilities=Execute/Attack", "dummy:armour=5"], 3500, [&[100.], &[0.]]),
    // Three blows of 25 leave a quarter, which is not below a quarter.
    ("Execute", "AB", ["hero:attack=25,abilities=Execute/Attack", "dummy"], 3000, [&[100.], &[25.]]),
    // Three blows of 20.
    ("Critical hit", "AB", ["duellist:crit=1", "dummy"], 3000, [&[100.], &[40.]]),
    // One that always dodges takes nothing, and one with no dodge takes all three blows.
    ("Dodge", "AB", ["hero:abilities=Swing", "acrobat:dodge=1"], 3000, [&[100.], &[100.]]),
    ("Dodge", "AB", ["hero:abilities=Swing", "dummy"], 3000, [&[100.], &[70.]]),
    // 10 to the target, 5 to its neighbour, and nothing two tiles from it.
    ("Cleave", "ABBB", ["hero:abilities=Cleave", "dummy*3"], 1000, [&[100.], &[90., 95., 100.]]),
    // 30 to the two in the hero's row, and nothing to the one in the row below.
    ("Piercing shot", "A.B.B/...B.", ["hero:abilities=Pierce", "dummy*3"], 1000, [&[100.], &[70., 70., 100.]]),
    // 40, 20 and 10, and no fourth jump.
    ("Chain lightning", "A.B.B.BB", ["hero:abilities=Lightning", "dummy*4"], 1000, [&[100.], &[60., 80., 90., 100.]]),
    // It flies past the lone foe, and deals 30 to each of the pair.
    ("Fireball", "A.B..BB", ["hero:abilities=Fireball", "dummy*3"], 2000, [&[100.], &[100., 70., 70.]]),
    // Five blows, and ticks of 1, 2, 3 and 3 stacks from 1 s to 4 s: 50 + 18.
    ("Poison", "AB", ["hero:abilities=Attack/Venom", "dummy"], 4500, [&[100.], &[32.]]),
    // 5% of 200 at 1 s, 2 s and 3 s.
    ("Burn", "AB", ["hero:abilities=Ignite", "dummy:hp=200"], 6000, [&[100.], &[170.]]),
    // The foe's four steps begin at 0 s, 2 s, 4 s and 5 s, so it has struck once.
    ("Slow", "A....B", ["hero:abilities=Frost", "foe:speed=1"], 5500, [&[90.], &[100.]]),
    // The foe is stunned from 0.5 s to 2.5 s, so it strikes at 0 s and 2.5 s.
    ("Stun", "AB", ["hero:abilities=Bash", "foe"], 3000, [&[80.], &[90.]]),
    // A Zap of 20 at 0 s, none at 2 s, and three blows.
    ("Silence", "AB", ["hero:abilities=Hush", "foe:abilities=Zap/Attack"], 3000, [&[50.], &[100.]]),
    // Against an armour of 8, five blows deal 2, 4, 6, 8 and 8.
    ("Armour shred", "AB", ["hero:abilities=Attack/Sunder", "dummy:armour=8"], 5000, [&[100.], &[72.]]),
    // The dummy takes four blows. The first heal finds only 10 missing, and the second gives 15 at 3.05 s.
    ("Heal", "AAB", ["hero:abilities=Mend+dummy", "foe"], 3500, [&[100., 85.], &[100.]]),
    // The dummy takes four blows, and a shield of 25 after the first.
    ("Shield", "AAB", ["hero:abilities=Barrier+dummy", "foe"], 4000, [&[100., 85.], &[100.]]),
    // The curse of 0.5 s halves the second and third blows, unless it is cleansed.
    ("Cleanse", "AB", ["hero", "foe:abilities=Curse"], 3000, [&[100.], &[80.]]),
    ("Cleanse", "AB", ["hero:abilities=Cleanse/Attack", "foe:abilities=Curse"], 3000, [&[100.], &[70.]]),
    // The shots of 1 s and 2 s go to the hero, and those of 0 s and 3 s to the dummy, which is nearer.
    ("Taunt", "A.A..B", ["hero:abilities=Provoke+dummy", "hunter"], 4000, [&[80., 80.], &[100.]]),
    // The foe's first blow comes at 5 s.
    ("Stealth", "AB", ["hero:abilities=Sneak", "foe"], 6000, [&[90.], &[100.]]),
    // The hero deals 20 and then 10, and the foe strikes at 0.05 s and 1.05 s.
    ("Stealth", "AB", ["hero:abilities=Attack/Sneak", "foe"], 2000, [&[80.], &[70.]]),
    // 25 falls to 15, 5 and 1. The blows of 3 s and 4 s do nothing, and that of 5 s kills.
    ("Cheat death", "AB", ["hero:hp=25,abilities=Ward", "foe"], 5000, [&[1.], &[100.]]),
    ("Cheat death", "AB", ["hero:hp=25,abilities=Ward", "foe"], 5500, [&[0.], &[100.]]),
    // Five blows, and a Nova of 50 after the third and after the fifth.
    ("Mana on hit", "AB", ["mage", "dummy:hp=200"], 4500, [&[100.], &[50.]]),
    // The third blow leaves the hero 20 of 50, so its own fourth deals 15.
    ("Enrage", "AB", ["hero:hp=50,abilities=Attack/Enrage", "foe"], 4000, [&[10.], &[55.]]),
    // The ally takes one step, to two tiles from the banner, and deals 12 three times.
    ("Aura", "AA.B", ["dummy:abilities=Banner+hero:speed=1", "dummy"], 3000, [&[100., 100.], &[64.]]),
    // Only the last paladin is in reach. Its two blows deal 15 among three, and 10 among two.
    ("Synergy", "AAAB", ["paladin*3", "dummy"], 2000, [&[100., 100., 100.], &[70.]]),
    ("Synergy", "AAB", ["paladin*2", "dummy"], 2000, [&[100., 100.], &[80.]]),
    // After its first blow the foe is 4 away, so it needs a reach of 4 for the other two.
    ("Knockback", "AB.....", ["hero:abilities=Shove", "foe:reach=3"], 3000, [&[90.], &[100.]]),
    ("Knockback", "AB.....", ["hero:abilities=Shove", "foe:reach=4"], 3000, [&[70.], &[100.]]),
    // The hook flies 5 tiles in 0.5 s, to the farther dummy, which is then struck at 0.55 s and 1.55 s.
    ("Hook", "A....B/....../B.....", ["hero:abilities=Hook/Attack", "dummy*2"], 2000, [&[100.], &[80., 100.]]),
    // 20 at 0 s, and then blows at 0.05 s and 1.05 s.
    ("Charge", "A....B", ["hero:abilities=Charge/Attack", "dummy"], 2000, [&[100.], &[60.]]),
    // After the first blow the hero is 5 away, so the foe needs a reach of 5 for the other two.
    ("Blink", "......AB", ["hero:abilities=Blink", "foe:reach=4"], 3000, [&[90.], &[100.]]),
    ("Blink", "......AB", ["hero:abilities=Blink", "foe:reach=5"], 3000, [&[70.], &[100.]]),
    // The wolf bites for 5 at 0.05 s, 1.05 s and 2.05 s, and is gone at 3 s.
    ("Summon", "A.B", ["hero:abilities=Howl", "dummy"], 5000, [&[100.], &[85.]]),
    // The slime deals 4 twice and falls at 1 s. The small ones fall at 2 s and 3 s, having dealt 2 three times.
    ("Split on death", ".A./.B.", ["slime", "foe"], 5000, [&[0.], &[86.]]),
    // 30 to the neighbour that killed it, and nothing two tiles away.
    ("Explode on death", "ABB", ["hero:hp=10,abilities=Burst", "foe*2"], 1000, [&[0.], &[70., 100.]]),
];

fn page() -> String {
    let page = fs::read_to_string("docs/guides/cookbook.md").unwrap();
    page.replace("\r\n", "\n")
}

/// The page's introduction, and each recipe's heading with its text.
fn sections(page: &str) -> (&str, Vec<(&str, &str)>) {
    let mut parts = page.split("\n### ");
    let introduction = parts.next().unwrap();
    let recipes = parts.map(|part| part.split_once('\n').unwrap());
    (introduction, recipes.collect())
}

/// Each block of CSV in a text, with the name of the table that the line above it gives.
fn blocks(text: &str) -> Vec<(&str, &str)> {
    let mut blocks = Vec::new();
    for part in text.split("\nIn `").skip(1) {
        let (table, rest) = part.split_once("`:\n\n```csv\n").unwrap();
        blocks.push((table, rest.split_once("\n```").unwrap().0));
    }
    blocks
}

/// A game in JSON, of [`UNITS`], the introduction's rows and one recipe's.
fn game_around(recipe: &str) -> String {
    let page = page();
    let (introduction, recipes) = sections(&page);
    let found = recipes.iter().find(|(heading, _)| *heading == recipe);
    let all = [
        vec![("units", UNITS)],
        blocks(introduction),
        blocks(found.unwrap().1),
    ];
    let mut game = Map::new();
    for (table, text) in all.concat() {
        let mut reader = csv::Reader::from_reader(text.as_bytes());
        let headings = reader.headers().unwrap().clone();
        for record in reader.records() {
            let mut row = Map::new();
            for (heading, cell) in headings.iter().zip(record.unwrap().iter()) {
                if !cell.is_empty() {
                    row.insert(heading.to_owned(), Value::from(cell));
                }
            }
            let rows = game.entry(table).or_insert(Value::Array(Vec::new()));
            rows.as_array_mut().unwrap().push(Value::Object(row));
        }
    }
    Value::Object(game).to_string()
}

/// The HP of each army's units after so many milliseconds.
fn hp_after(recipe: &str, map: &str, [a, b]: [&str; 2], ms: u32) -> [Vec<f64>; 2] {
    let scratch = Scratch::new();
    let game = scratch.write("game.json", game_around(recipe));
    let fight = json(&format!(
        "fight {a} {b} --rules custom --catalogue {game} --seed 1 \
         --set jitter=0 --set scatter=0 --set map={map} --set max_ms={ms}"
    ));
    [0_usize, 1].map(|side| {
        let hp = column(&fight["sides"][side]["units"], "hp");
        hp.into_iter().map(number).collect()
    })
}

#[test]
fn each_recipe_does_what_the_cookbook_says() {
    for &(recipe, map, armies, ms, expected) in CASES {
        assert_eq!(
            hp_after(recipe, map, armies, ms),
            expected.map(<[f64]>::to_vec),
            "{recipe}: {armies:?}"
        );
    }
}

#[test]
fn every_recipe_has_a_case() {
    let page = page();
    let (_, recipes) = sections(&page);
    let printed = BTreeSet::from_iter(recipes.iter().map(|(heading, _)| *heading));
    let played = BTreeSet::from_iter(CASES.iter().map(|case| case.0));
    assert_eq!(printed, played);
}

/// Of 1,000 blows of 10, 250 should crit or miss. Four standard deviations are 55 blows.
#[test]
fn a_quarter_of_blows_crit_and_a_quarter_are_dodged() {
    for (recipe, armies, expected) in [
        ("Critical hit", ["duellist", "dummy:hp=20000"], 12_500.0),
        (
            "Dodge",
            ["hero:abilities=Swing", "acrobat:hp=20000"],
            7_500.0,
        ),
    ] {
        let dealt = 20_000.0 - hp_after(recipe, "AB", armies, 1_000_000)[1][0];
        assert!((dealt - expected).abs() <= 550.0, "{recipe}: {dealt}");
    }
}

//! `price`, `army` and `worth`, against laws, symmetry, and games that are small enough to list.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

use crate::rig::*;

/// The usual jitter and scatter, and all the time that a fight needs.
const LUCKY: (&str, &str) = ("rules", "key,value\nmax_ms,1000000\n");

fn by_name(rows: &Value, field: &str) -> HashMap<String, f64> {
    let pair = |row: &Value| {
        (
            row["name"].as_str().unwrap().to_owned(),
            number(&row[field]),
        )
    };
    rows.as_array().unwrap().iter().map(pair).collect()
}

fn holds(ci95: &Value, truth: f64) -> bool {
    (number(&ci95[0])..=number(&ci95[1])).contains(&truth)
}

/// Each deals double damage to the next. A pebble is a weaker and dearer rock.
fn rock_paper_scissors() -> Game {
    Game::of(&[
        LUCKY,
        (
            "units",
            "name,cost,hp,attack,abilities,tags\nRock,100,100,10,Crush,rock\nPaper,100,100,10,Wrap,paper\n\
             Scissors,100,100,10,Cut,scissors\nPebble,120,80,10,Crush,rock\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,what,amount\nCrush,200,1,damage,crush,attack\nWrap,200,1,damage,wrap,attack\n\
             Cut,200,1,damage,cut,attack\n",
        ),
        (
            "types",
            "attacker,rock,paper,scissors\ncrush,1,1,2\nwrap,2,1,1\ncut,1,2,1\n",
        ),
    ])
}

/// Pikes and horses close in on bows, and four blows in five land.
fn skirmish() -> Game {
    Game::of(&[
        LUCKY,
        (
            "units",
            "name,cost,hp,attack,reach,speed,abilities,tags\nPike,50,60,8,1,1.5,Stab,foot\nBow,60,35,8,7,1.2,Hit,foot\n\
             Horse,110,130,15,1,2.8,Hit,horse\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,amount,chance\nHit,reach,1,damage,attack,0.8\nStab,reach,1,damage,attack * (1 + target.is.horse),0.8\n",
        ),
    ])
}

/// Every army of the skirmish that 330 can buy.
fn skirmish_armies() -> Vec<String> {
    let is_bought = |(pikes, bows, horses): &(u32, u32, u32)| {
        (1..=330).contains(&(50 * pikes + 60 * bows + 110 * horses))
    };
    let fighter = |(pikes, bows, horses)| {
        let kinds = [("pike", pikes), ("bow", bows), ("horse", horses)].into_iter();
        kinds
            .filter(|(_, count)| *count > 0)
            .map(|(name, count)| format!("{name}*{count}"))
            .join("+")
    };
    iproduct!(0..7, 0..6, 0..4)
        .filter(is_bought)
        .map(fighter)
        .collect()
}

fn win_rate(game: &Game, army: &str, foe: &str, runs: u32) -> f64 {
    number(&game.json(&format!("fight {army} {foe} --runs {runs} --seed 77"))["win_rate_a"])
}

#[test]
fn fair_costs_follow_lanchesters_square_law() {
    let game = Game::of(&[
        LUCKY,
        (
            "units",
            "name,cost,hp,attack,abilities,target\nGrunt,100,100,2,Shoot,weakest\nTough,100,400,2,Shoot,weakest\n\
             Elite,100,300,6,Shoot,weakest\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,amount\nShoot,200,1,damage,attack\n",
        ),
    ]);
    let prices = game.json("price");
    let fair = by_name(&prices["units"], "fair_cost");
    // The law gives 2 and 3. Whole units give the baseline a little more: 20 to 21 and 30 to 31 against 10.
    let [four, nine] = ["Tough", "Elite"].map(|unit| fair[unit] / fair["Grunt"]);
    assert!(
        (2.0..2.1).contains(&four) && (3.0..3.2).contains(&nine),
        "{four} {nine}"
    );
    assert!((fair.values().product::<f64>().cbrt() - 100.0).abs() < 1e-6);
    assert_eq!(
        column(&prices["units"], "name"),
        ["Elite", "Tough", "Grunt"]
    );
    assert_eq!(prices["counters"], json!([]));
    assert!(number(&prices["explained"]) > 0.99);
    for (foe, too_few, enough) in [("tough*10", 20, 21), ("elite*10", 30, 31)] {
        let [fewer, more] =
            [too_few, enough].map(|count| win_rate(&game, &format!("grunt*{count}"), foe, 20));
        assert!(fewer < 0.5 && more > 0.5, "{foe}: {fewer} {more}");
    }
}

#[test]
fn price_finds_the_counters_of_rock_paper_and_scissors() {
    let prices = rock_paper_scissors().json("price");
    let counters = prices["counters"].as_array().unwrap();
    let pair = |one: &Value| format!("{} {}", one["name"], one["beats"]).replace('"', "");
    // A pebble is a rock, and so has a rock's counters.
    assert_eq!(
        Vec::from_iter(counters.iter().map(pair).sorted()),
        [
            "Paper Pebble",
            "Paper Rock",
            "Pebble Scissors",
            "Rock Scissors",
            "Scissors Paper"
        ]
    );
    assert_eq!(prices["units"][3]["name"], "Pebble");

    // Among the three alone, no price explains anything, and double damage is worth √2 by the square law.
    let prices = rock_paper_scissors().json("price --only rock,paper,scissors --where cost=100");
    assert!(number(&prices["explained"]) < 0.01);
    let factors = Vec::from_iter(column(&prices["counters"], "by").into_iter().map(number));
    assert!(
        factors.len() == 3
            && factors
                .iter()
                .all(|by| (by / 2f64.sqrt() - 1.0).abs() < 0.06),
        "{factors:?}"
    );
}

#[test]
fn a_pair_with_no_even_match_is_a_counter_and_a_healer_is_priced_in_a_mixed_army() {
    let game = Game::of(&[
        ("rules", "key,value\nmax_ms,30000\n"),
        (
            "units",
            "name,cost,hp,attack,abilities,tags\nClub,100,60,10,Hit,\nMage,100,60,10,Zap,\nGhost,100,60,10,Zap,ghost\nMonk,100,60,0,Mend,\n",
        ),
        (
            "abilities",
            "name,at,range,cooldown,do,what,amount\nHit,,200,1,damage,blunt,attack\nZap,,200,1,damage,,attack\nMend,ally,200,1,heal,,8\n",
        ),
        ("types", "attacker,ghost\nblunt,0\n"),
    ]);
    let prices = game.json("price --spend 600");
    let counters = prices["counters"].as_array().unwrap();
    assert!(
        counters
            .iter()
            .any(|one| (&one["name"], &one["beats"], &one["by"])
                == (&json!("Ghost"), &json!("Club"), &Value::Null)),
        "{counters:?}"
    );
    // With that pair left out, the three who fight are equals.
    let fair = by_name(&prices["units"], "fair_cost");
    assert!(
        ["Club", "Mage", "Ghost"]
            .iter()
            .all(|unit| (fair[*unit] - 100.0).abs() < 6.0),
        "{fair:?}"
    );
    assert!(fair["Monk"] > 10.0, "{fair:?}");
    assert_eq!(by_name(&prices["units"], "cost").len(), 4);
    let mixed = prices["units"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|one| one["in_mixed_army"] == true);
    assert_eq!(Vec::from_iter(mixed.map(|one| &one["name"])), ["Monk"]);
}

#[test]
fn fair_costs_are_written_into_a_workbook() {
    let game = skirmish();
    let [book, tuning, copy] =
        ["game.xlsx", "fair.json", "copy.xlsx"].map(|name| game.0.path(name));
    game.text(&format!("export {book}"));
    let prices = json(&format!(
        "--catalogue {book} price --spend 500 --out {tuning}"
    ));
    stdout(&format!("--catalogue {book} apply {tuning} --out {copy}"));
    let written = by_name(&json(&format!("--catalogue {copy} list units")), "cost");
    for (name, fair) in by_name(&prices["units"], "fair_cost") {
        assert_eq!(written[&name], fair.round());
    }
}

#[test]
fn the_intervals_of_price_hold_the_truth_about_95_times_in_100() {
    // By symmetry each of the three is worth exactly 100.
    let game = rock_paper_scissors();
    let held = (0..60).flat_map(|seed| {
        let prices = game.json(&format!("price --where cost=100 --spend 500 --seed {seed}"));
        Vec::from_iter(
            column(&prices["units"], "ci95")
                .into_iter()
                .map(|ci95| holds(ci95, 100.0)),
        )
    });
    let held = held.filter(|is_held| *is_held).count();
    assert!((162..180).contains(&held), "{held} of 180");
}

#[test]
fn good_players_buy_rock_paper_and_scissors_and_no_pebble() {
    let mix = rock_paper_scissors().json("army --spend 600 --fights 30000");
    let shares = by_name(&mix["units"], "share");
    assert_eq!(shares["Pebble"], 0.0);
    assert!(
        ["Rock", "Paper", "Scissors"]
            .iter()
            .all(|unit| shares[*unit] > 0.2),
        "{shares:?}"
    );
    assert!((shares.values().sum::<f64>() - 1.0).abs() < 1e-9);
    assert_ne!(mix["search_seed"], mix["check_seed"]);
}

#[test]
fn the_best_reply_is_within_three_points_of_the_best_of_all_armies() {
    let game = skirmish();
    for foe in ["pike*3+bow*3", "horse*2+bow*2"] {
        let rates = skirmish_armies()
            .into_iter()
            .map(|army| win_rate(&game, &army, foe, 1500));
        let best = rates.fold(0.0, f64::max);
        let found = &game.json(&format!("army --against {foe} --spend 330"))["armies"][0];
        let rate = win_rate(&game, found["fighter"].as_str().unwrap(), foe, 1500);
        assert!(
            rate >= best - 0.03 && number(&found["cost"]) <= 330.0,
            "{found} wins {rate}, and the best {best}"
        );
    }
}

#[test]
fn no_army_at_all_wins_over_55_in_100_against_the_mix() {
    let game = skirmish();
    let mix = game.json("army --spend 330");
    assert_eq!(mix["settled"], true);
    assert_has(
        &game.text("army --spend 900 --fights 100 --runs 20"),
        &["can probably be beaten"],
    );
    for army in skirmish_armies() {
        let against = |foe: &Value| {
            let weight = number(&foe["weight"]);
            weight
                * win_rate(
                    &game,
                    &army,
                    foe["fighter"].as_str().unwrap(),
                    (2000.0 * weight) as u32 + 1,
                )
        };
        let rate: f64 = mix["armies"].as_array().unwrap().iter().map(against).sum();
        assert!(rate <= 0.55, "{army} wins {rate} against {}", mix["armies"]);
    }
}

#[test]
fn an_army_keeps_to_its_kinds_and_is_the_same_on_any_number_of_threads() {
    let game = skirmish();
    let [one, two] = [1, 2].map(|threads| {
        game.json(&format!(
            "army --against pike*8+bow*6 --kinds 2 --fights 1500 --runs 50 --threads {threads}"
        ))
    });
    assert_eq!(one, two);
    for army in one["armies"].as_array().unwrap() {
        assert!(
            army["fighter"].as_str().unwrap().split('+').count() <= 2
                && number(&army["cost"]) <= 760.0,
            "{army}"
        );
    }
}

#[test]
fn the_intervals_of_worth_hold_the_truth_about_95_times_in_100() {
    // One shot kills with the chance `skill`, for a margin of 1 and a win. A miss is a margin of 0 and a draw.
    let game = Game::of(&[
        ("rules", "key,value\nmax_ms,2000\n"),
        (
            "units",
            "name,hp,skill,abilities\nSniper,10,0.5,Shot\nTarget,10,0,\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,amount,chance\nShot,200,100,damage,10,skill\n",
        ),
        ("items", "name,skill\nScope,0.2\n"),
    ]);
    let truths = [
        ("ability", "Shot", 0.5),
        ("item", "Scope", 0.2),
        ("stat", "skill", 0.05),
    ];
    let mut held = 0;
    for seed in 0..60 {
        let rows = game.json(&format!("worth sniper target --runs 1000 --seed {seed}"));
        for (row, (kind, name, truth)) in rows.as_array().unwrap().iter().zip(truths) {
            assert_eq!(
                [&row["kind"], &row["name"], &row["unit"]],
                [kind, name, "Sniper"]
            );
            held += u32::from(holds(&row["margin"]["ci95"], truth))
                + u32::from(holds(&row["win_rate"]["ci95"], truth / 2.0));
        }
    }
    assert!((324..360).contains(&held), "{held} of 360");
}

#[test]
fn an_items_worth_in_a_roster_is_its_fair_price() {
    // By the square law, four times the damage doubles a unit's fair cost of 100, and a banner does nothing.
    let game = Game::of(&[
        LUCKY,
        (
            "units",
            "name,cost,hp,attack,abilities,target\nAsh,100,200,2,Shoot,weakest\nBirch,100,200,2,Shoot,weakest\n",
        ),
        (
            "abilities",
            "name,range,cooldown,do,amount\nShoot,200,1,damage,attack\n",
        ),
        ("items", "name,cost,attack\nSword,500,300%\nBanner,5,0\n"),
    ]);
    let rows = game.json("worth --spend 600 --runs 8");
    let costs = |name: &str| {
        Vec::from_iter(
            rows.as_array()
                .unwrap()
                .iter()
                .filter(|row| row["name"] == name)
                .map(|row| number(&row["cost"])),
        )
    };
    let swords = costs("Sword");
    assert!(
        swords.len() == 2 && swords.iter().all(|cost| (95.0..115.0).contains(cost)),
        "{swords:?}"
    );
    assert_eq!(costs("Banner"), [0.0; 2]);
}

//! Against PvPoke's own engine, whose battles are kept in `../shared`.

use bevy::utils::default;
use serde_json::Value;

use super::*;
use crate::{
    games::go::Growth,
    sim::{
        Scored, Seed, Setup, Side, Silence,
        testing::{design, play_into, read_catalogue},
    },
    text::Warnings,
};

/// Each battle of the oracle, and ours with each side's fighter string changed by `edit`.
fn battles(edit: impl Fn(Side, &str) -> String) -> Vec<(Value, Setup<Go2019>)> {
    let path = "../shared/real/pvpoke-gamemaster.json";
    let design = design::<Go2019>(read_catalogue(path, &default()));
    let cases: Vec<Value> =
        serde_json::from_str(&std::fs::read_to_string("../shared/oracle/go-battles.json").unwrap())
            .unwrap();
    assert_eq!(cases.len(), 300);
    let battles = cases.into_iter().map(|case| {
        let [a, b] = Side::each(|side| {
            edit(
                side,
                case["sides"][side as usize]["fighter"].as_str().unwrap(),
            )
        });
        (
            case,
            Setup::new(
                design
                    .typed_entrants([&a, &b], &mut Warnings::default())
                    .unwrap(),
                Tuning::default(),
                Seed::single(0),
            ),
        )
    });
    battles.collect()
}

#[test]
#[ignore = "reads ../shared"]
fn stats_and_damage_match_and_nearly_every_winner() {
    let mut agreed = [0; 3];
    for (place, (case, setup)) in battles(|_, fighter| fighter.to_owned())
        .into_iter()
        .enumerate()
    {
        let creatures = setup
            .entrants
            .each_ref()
            .map(|fighter| Creature::new(fighter, &setup.tuning));
        for side in Side::BOTH {
            let (me, theirs) = (&creatures[side], &case["sides"][side as usize]);
            let Growth { cp, stats, .. } = me.growth;
            assert!(
                theirs["cp"] == cp && theirs["max_hp"] == stats.hp,
                "{theirs}"
            );
            for (stat, ours) in [("atk", stats.atk), ("def", stats.def)] {
                assert!(
                    (theirs[stat].as_f64().unwrap() - ours).abs() < 0.001,
                    "{theirs}"
                );
            }
            for one in me.fighter.fast.iter().chain(&me.fighter.charged) {
                assert_eq!(
                    theirs["damage"][&one.id],
                    me.damage(one, &creatures[side.other()], &setup.tuning),
                    "{theirs}"
                );
            }
        }
        let standing = play_into(&setup, &mut Silence)
            .sides
            .map(|side| side.hp > 0);
        agreed[place / 100] +=
            u32::from(standing == [0, 1].map(|side| case["sides"][side]["hp"] != 0));
    }
    println!("The winner agrees in {agreed:?} of each hundred.");
    assert!(agreed[0] >= 98 && agreed[1] >= 96 && agreed[2] >= 92);
}

/// The oracle's creatures, with their moves left open. Each side in turn searches.
#[test]
#[ignore = "reads ../shared"]
fn a_search_is_never_worse_on_the_oracles_pairings() {
    let (mut better, mut turned) = (0, 0);
    for searcher in Side::BOTH {
        let [auto, search] = ["auto", "search"].map(|method| {
            battles(|side, fighter| {
                format!(
                    "{fighter},fast=auto,charged=auto,moveset={}",
                    if side == searcher { method } else { "auto" }
                )
            })
        });
        for ((_, auto), (_, search)) in auto.iter().zip(&search) {
            let [before, after] = [auto, search].map(|setup| play_into(setup, &mut Silence));
            let [was, is] = [before, after].map(|outcome| Go2019::score(&outcome).points[searcher]);
            assert!(is >= was);
            better += u32::from(is > was);
            turned += u32::from(before.winner != after.winner);
        }
    }
    println!("Of 600 searches, {better} raise the rating and {turned} change the winner.");
}

//! Against PvPoke's own engine of November 2026, whose battles are kept in `../shared`.

use std::collections::BTreeSet;

use bevy::utils::default;
use serde_json::{Value, json};

use super::*;
use crate::{
    data::GameData,
    games::go::Species,
    lab::{Batch, Filter, Roster, Subject},
    sim::{
        BatchLoop, Design, Rules, Scored, Seed, Setup, Side, Sides, Silence, Team,
        testing::{design, play_into, play_plainly, read_catalogue},
    },
};

const RANKING: &str = "real/pvpoke-rankings-great-2026-11.json";

pub fn shared(file: &str) -> Value {
    serde_json::from_str(&std::fs::read_to_string(format!("../shared/{file}")).unwrap()).unwrap()
}

pub fn game_master() -> Design {
    let path = "../shared/real/pvpoke-gamemaster-2026-11.json";
    design::<Go>(read_catalogue(path, &default()))
}

/// Each battle of the oracle, and ours with `keys` added to each side's fighter string.
fn battles(keys: Sides<&str>) -> Vec<(Value, Setup<Go>)> {
    let (design, cases) = (game_master(), shared("oracle/go-2026-11.json"));
    assert_eq!(cases.as_array().unwrap().len(), 600);
    let battle = |case: &Value| {
        let [a, b] = [0, 1].map(|side| {
            format!(
                "{},{}",
                case["sides"][side]["fighter"].as_str().unwrap(),
                keys[side]
            )
        });
        let entrants = design.typed_entrants([&a, &b], &mut default()).unwrap();
        (
            case.clone(),
            Setup::new(entrants, default(), Seed::single(0)),
        )
    };
    cases.as_array().unwrap().iter().map(battle).collect()
}

#[test]
#[ignore = "reads ../shared"]
fn stats_damage_and_timelines_match() {
    let mut timelines = 0;
    for (case, setup) in battles(["", ""]) {
        let tuning = setup.tuning.rounded();
        let teams = setup
            .entrants
            .each_ref()
            .map(|team| Go::prepare(&tuning, team));
        // The oracle has the stats and the damage of the forms that are named, which Minior's is not at the start.
        let mut duel = Go::pairing(&tuning, teams.each_ref()).leads;
        duel.iter_mut()
            .for_each(|one| one.form = one.contender.named_form);
        for side in Side::BOTH {
            let (me, theirs) = (&duel[side], &case["sides"][side as usize]);
            let Creature {
                growth, fighter, ..
            } = me.creature();
            assert!(
                theirs["cp"] == growth.cp && theirs["max_hp"] == growth.stats.hp,
                "{theirs}"
            );
            for one in fighter
                .fast
                .iter()
                .chain(&fighter.charged)
                .chain(&fighter.third)
            {
                let ours = me
                    .factors(one, &duel[side.other()], default(), &tuning)
                    .damage();
                assert_eq!(theirs["damage"][&one.id], ours, "{theirs}");
            }
        }
        if let Some(theirs) = case["timeline"].as_array() {
            let without_move = |hit: &Value| json!([hit[0], hit[1], hit[3], hit[4]]);
            let ours =
                play_plainly(&setup)
                    .events
                    .into_iter()
                    .filter_map(|timed| match timed.event {
                        Event::Hit(hit) => Some(json!([
                            hit.turn,
                            timed.side.letter().to_lowercase(),
                            hit.damage,
                            hit.shielded
                        ])),
                        _ => None,
                    });
            assert_eq!(
                Vec::from_iter(ours),
                Vec::from_iter(theirs.iter().map(without_move)),
                "{}",
                case["sides"]
            );
            timelines += 1;
        }
    }
    assert_eq!(timelines, 60);
}

#[test]
#[ignore = "reads ../shared"]
fn winners_and_ratings_match() {
    let (mut winners, mut error, mut missed) = (0, 0, Vec::new());
    for ((case, setup), number) in battles(["", ""]).into_iter().zip(1..) {
        let outcome = play_into(&setup, &mut Silence);
        let theirs =
            |field: &str| [0, 1].map(|side| case["sides"][side][field].as_u64().unwrap() as u32);
        let ([a, b], [their_a, their_b]) = (Go::score(&outcome).points, theirs("rating"));
        winners += u32::from(a.cmp(&b) == their_a.cmp(&their_b));
        error += a.abs_diff(their_a) + b.abs_diff(their_b);
        missed.extend((outcome.sides.map(|side| side.hp) != theirs("hp")).then_some(number));
    }
    let error = f64::from(error) / 1200.0;
    println!(
        "{winners} of 600 winners agree. The mean rating error is {error:.2}. The HP differs in {missed:?}."
    );
    assert!(winners >= 594 && error < 3.0);
}

#[test]
#[ignore = "reads ../shared"]
fn the_best_line_is_never_worse_than_pvpokes_and_comes_to_what_it_said() {
    let (mut better, mut turned) = (0, 0);
    for (side, keys) in Side::BOTH
        .into_iter()
        .zip([["play=best", ""], ["", "play=best"]])
    {
        for ((case, usual), (_, best)) in battles(["", ""]).iter().zip(battles(keys)) {
            let (before, after) = (play_into(usual, &mut Silence), play_plainly(&best));
            let [was, is] = [before, after.outcome].map(|outcome| Go::score(&outcome).points[side]);
            let said = after.events.iter().find_map(|timed| match timed.event {
                Event::Line {
                    by_rules, rating, ..
                } => Some([by_rules, rating]),
                _ => None,
            });
            assert!(is >= was, "{}", case["sides"]);
            assert_eq!(said.unwrap_or([was; 2]), [was, is], "{}", case["sides"]);
            better += u32::from(is > was);
            turned += u32::from(
                before.winner == Some(side.other()) && after.outcome.winner == Some(side),
            );
        }
    }
    // A snapshot, which a search that leaves out some lines falls short of.
    assert_eq!((better, turned), (590, 109));
}

/// The ids of those whom a league ranks, or a cup, and the CP cap that they are ranked at.
fn ranked(design: &Design, cup: Option<&str>) -> (BTreeSet<String>, u32) {
    let conditions = Vec::from_iter(cup.map(|name| format!("cup={name}")));
    let subject = Subject::Roster(Filter {
        conditions,
        ..default()
    });
    let design = subject.design(design, &mut default()).unwrap();
    let members = Roster::members(&design, &subject, &mut default()).unwrap();
    let ids = members
        .iter()
        .map(|(_, team)| team.typed::<Team<Teammate>>()[0].fighter.species.id.clone());
    (
        ids.collect(),
        design.tuning.typed::<super::Tuning>().base.cp_cap,
    )
}

#[test]
#[ignore = "reads ../shared"]
fn the_cups_have_pvpokes_species_and_caps() {
    let cups = shared("oracle/go-cups.json");
    assert_eq!(cups.as_array().unwrap().len(), 3);
    for design in [game_master(), Design::embedded(Rules::of::<Go>())] {
        for cup in cups.as_array().unwrap() {
            let theirs = serde_json::from_value(json!([cup["ids"], cup["cp_cap"]])).unwrap();
            assert_eq!(ranked(&design, cup["cup"].as_str()), theirs);
        }
    }
}

#[test]
#[ignore = "reads ../shared"]
fn the_built_in_catalogue_has_the_game_masters_figures_and_the_rankings_moves() {
    let master = game_master();
    let (theirs, ours) = (master.catalogue.typed::<Catalogue>(), Catalogue::embedded());
    for one in theirs.species.iter().filter(|one| !one.unreleased) {
        let plain = Species {
            recommended: Vec::new(),
            recommended_cap: None,
            ..(**ours.species.find(&one.id).unwrap()).clone()
        };
        assert_eq!(plain, **one);
    }
    assert_eq!(
        (&ours.moves[..], &ours.cups[..]),
        (&theirs.moves[..], &theirs.cups[..])
    );
    assert_eq!(ours.date(), theirs.date());
    for row in shared(RANKING).as_array().unwrap() {
        let one = ours
            .species
            .find(row["speciesId"].as_str().unwrap())
            .unwrap();
        assert_eq!(json!(one.recommended), row["moveset"]);
    }
}

/// May's has no missiles for Cramorant, lists two species twice, and names no change of form for Aegislash.
#[test]
#[ignore = "reads ../shared"]
fn mays_game_master_loads_and_ranks_nobody_twice() {
    let path = "../shared/real/pvpoke-gamemaster-2026.json";
    let catalogue: Catalogue = read_catalogue(path, &default());
    let form = |id| {
        Teammate::plain(catalogue.species.find(id).unwrap(), &catalogue)
            .unwrap()
            .named_form()
    };
    assert_eq!(
        ["aegislash_shield", "cramorant"].map(form),
        [Some(Form::Shield), None]
    );
    let design = design::<Go>(catalogue);
    assert_eq!(ranked(&design, Some("little")).1, 500);
    let (ids, _) = ranked(&design, None);
    assert_eq!(
        ["clodsire", "clodsiresb"].map(|id| ids.contains(id)),
        [true, false]
    );
}

#[test]
#[ignore = "reads ../shared"]
fn the_ranking_of_the_published_300_is_near_the_published_one() {
    let (design, file, warnings) = (game_master(), RANKING, &mut default());
    let only = design
        .read_pool(format!("../shared/{file}").as_ref(), &default(), warnings)
        .unwrap();
    let batch = Batch {
        seed: 0,
        effort: None,
        progress: &default(),
    };
    let ours = tools::ranking::play(
        &design,
        &Subject::Roster(Filter { only, ..default() }),
        batch,
        warnings,
    )
    .unwrap()
    .0;
    let theirs = shared(file);
    let place = |id: &str| {
        theirs
            .as_array()
            .unwrap()
            .iter()
            .position(|row| row["speciesId"] == id)
            .unwrap()
    };
    let places = Vec::from_iter(ours.iter().map(|one| place(&one.id)));
    let in_both = places[..30].iter().filter(|&&place| place < 30).count();
    let squares: usize = places
        .iter()
        .enumerate()
        .map(|(own, &theirs)| own.abs_diff(theirs).pow(2))
        .sum();
    let spearman = 1.0 - 6.0 * squares as f64 / (300.0 * (300.0 * 300.0 - 1.0));
    println!(
        "{in_both} of the published top 30 are in ours, and Spearman's correlation is {spearman:.3}."
    );
    assert!(places.len() == 300 && in_both >= 15 && spearman >= 0.65);
}

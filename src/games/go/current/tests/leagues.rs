//! Stats, eligibility and IV floors, on the built-in catalogue.

use std::sync::LazyLock;

use bevy::utils::default;

use super::*;
use crate::{
    games::go::Growth,
    lab::{Filter, Roster, Subject},
    sim::{Design, Rules, Team},
};

fn design(settings: &str) -> Design {
    static PLAIN: LazyLock<Design> = LazyLock::new(|| Design::embedded(Rules::of::<Go>()));
    let settings = Vec::from_iter(settings.split_whitespace().map(|one| one.parse().unwrap()));
    PLAIN.with(&settings, &mut default()).unwrap()
}

fn built_in(text: &str, settings: &str) -> Creature {
    let design = design(settings);
    let team = design
        .entrant(&text.parse().unwrap(), &mut default())
        .unwrap();
    Contender::new(&team.typed::<Team<Teammate>>()[0], design.tuning.typed()).creature
}

fn growth(text: &str, settings: &str) -> Growth {
    built_in(text, settings).growth
}

/// A player saw this CP in the game. In 64 bits it would be 1501.
#[test]
fn the_cp_multiplier_has_32_bits() {
    assert_eq!(growth("pawniard:ivs=4/15/14,level=49.5", "").cp, 1500);
}

#[test]
fn shedinja_has_10_hp() {
    let mut fighter = built_in("azumarill:level=50", "").fighter;
    std::sync::Arc::make_mut(&mut fighter.species).id = "shedinja".into();
    assert_eq!(Creature::new(&fighter, &default()).growth.stats.hp, 10);
}

#[test]
fn a_supermega_reaches_level_52_unless_the_level_cap_is_lowered() {
    let level = |name, cap: u32| growth(name, &format!("cp_cap=10000 level_cap={cap}")).level;
    assert_eq!(
        [
            level("mewtwo_mega_y", 50),
            level("mewtwo_mega_y", 40),
            level("rayquaza_mega", 50)
        ],
        [52.0, 40.0, 50.0]
    );
}

/// PvPoke's own counts.
#[test]
fn the_leagues_rank_1156_and_853_and_410_species() {
    let count = |cap: u32| {
        let design = design(&format!("cp_cap={cap}"));
        Roster::members(&design, &Subject::Roster(Filter::default()), &mut default())
            .unwrap()
            .len()
    };
    assert_eq!([1500, 2500, 10_000].map(count), [1156, 853, 410]);
}

#[test]
fn the_great_leagues_recommended_moves_are_for_that_league_alone() {
    let choices = |settings| built_in("azumarill", settings).fighter.move_names().len();
    assert_eq!(["", "cp_cap=2500"].map(choices), [3, 5]);
}

#[test]
fn an_iv_floor_goes_by_how_a_creature_is_obtained() {
    let floor = |text| iv_ranks::floor(&built_in(text, "").fighter);
    let fighters = [
        "sableye:charged=RETURN",
        "mew",
        "registeel_shadow",
        "registeel",
        "articuno_galarian",
        "azumarill",
    ];
    assert_eq!(fighters.map(floor), [2, 10, 6, 1, 0, 0]);
}

#[test]
fn a_spread_is_ranked_only_among_those_at_or_above_the_floor() {
    let fighter = built_in("azumarill", "cp_cap=10000").fighter;
    let place = |ivs| {
        iv_ranks::Place::of(
            &fighter,
            ivs,
            12,
            "master",
            &design("cp_cap=10000").tuning.typed::<Tuning>().base,
        )
    };
    assert_eq!(
        (
            place([12; 3]).spreads,
            place([15; 3]).rank,
            place([11, 15, 15]).rank
        ),
        (64, Some(1), None)
    );
}

//! The moves of a fighter that names none.

use super::rig::CATALOGUE;
use crate::{
    data::GameData,
    games::afk::{Afk, Catalogue},
    sim::{Side, testing},
    text::Result,
};

fn moves_in(catalogue: &Catalogue, fighter: &str, settings: &str) -> String {
    let setup = testing::setup::<Afk>(catalogue.clone(), [fighter, "1"], settings);
    let equipped = setup.entrants[Side::A][0].equipped(&setup.tuning);
    Vec::from_iter(equipped.iter().map(|one| one.name.as_str())).join(", ")
}

fn moves(fighter: &str, settings: &str) -> String {
    moves_in(&CATALOGUE, fighter, settings)
}

#[test]
fn a_low_level_creature_has_the_last_four_moves_that_it_learned() {
    assert_eq!(moves("rattata:level=3", ""), "Tackle, Tail Whip");
    assert_eq!(
        moves("rattata", "level=14"),
        "Tackle, Tail Whip, Quick Attack, Hyper Fang"
    );
    assert_eq!(
        moves("rattata:level=49", ""),
        "Quick Attack, Hyper Fang, Focus Energy, Super Fang"
    );
}

#[test]
fn from_taught_level_up_it_has_its_species_set() {
    let listed = CATALOGUE.species.find("rattata").unwrap().moves.join(", ");
    assert_eq!(moves("rattata", ""), listed);
    assert_eq!(moves("rattata:level=3", "taught_level=3"), listed);
}

#[test]
fn moves_that_are_named_are_kept_at_any_level() {
    assert_eq!(moves("rattata:level=3,moves=blizzard", ""), "Blizzard");
}

fn catalogue(by_level: &str) -> Result<Catalogue> {
    Catalogue::parse(&format!(
        r#"{{"species": [{{"id": 1, "name": "Imp", "types": "fire", "base_hp": 9, "base_atk": 9, "base_def": 9,
            "base_sp_atk": 9, "base_sp_def": 9, "base_speed": 9, "moves": "Blaze", "by_level": "{by_level}"}}],
        "moves": [{{"name": "Blaze", "type": "fire", "pp": 5}}, {{"name": "Poke", "type": "normal", "pp": 5}}]}}"#
    ))
}

#[test]
fn a_catalogue_may_give_no_levels_or_give_them_in_any_order() {
    let at_3 = |by_level| moves_in(&catalogue(by_level).unwrap(), "imp:level=3", "");
    assert_eq!(at_3(""), "Blaze");
    assert_eq!(at_3("Blaze@9/poke @ 2/Poke@3"), "Poke");
    assert_eq!(at_3("Poke@20"), "Poke");
}

#[test]
fn a_lesson_needs_a_known_move_and_a_level() {
    for (by_level, cause) in [
        ("Poke", "needs the level"),
        ("Pike@3", "unknown move"),
        ("Poke@0", "out of range"),
    ] {
        let error = catalogue(by_level).unwrap_err().to_string();
        assert!(
            error.contains("by_level") && error.contains(cause),
            "{error}"
        );
    }
}

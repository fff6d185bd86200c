//! The farm.

use super::rig::Duel;
use crate::{games::afk::*, sim::Side};

fn casts(a: &str, b: &str, ms: u32) -> Vec<(String, Reason)> {
    let mut duel = Duel::between(a, b, "a.control=auto");
    duel.wait(ms)
        .log()
        .iter()
        .filter_map(|timed| match &timed.event {
            Event::Cast { name, reason, .. } if timed.side == Side::A => {
                Some((name.clone(), *reason))
            }
            _ => None,
        })
        .collect()
}

#[test]
fn it_opens_then_buffs_then_strikes_by_type() {
    let expected = [
        ("Growl", Reason::Open),
        ("Swords Dance", Reason::Buff),
        ("Thunder Shock", Reason::Strongest),
        ("Surf", Reason::Strongest),
    ];
    assert_eq!(
        casts(
            "mew:moves=surf/thunder-shock/swords-dance/growl",
            "gyarados",
            3000
        ),
        expected.map(|(name, reason)| (name.to_owned(), reason))
    );
}

#[test]
fn it_heals_below_half_and_not_before() {
    let mut duel = Duel::between(
        "mew:moves=recover",
        "mew:moves=super-fang/sonic-boom",
        "a.control=auto",
    );
    assert_eq!(duel.result(Side::B, 0), "deals 350");
    assert_eq!(duel.result(Side::B, 1), "deals 20, heal");
}

#[test]
fn it_opens_again_on_each_wild() {
    let casts = casts(
        "mewtwo:moves=psychic/leer",
        "weedle:level=5+weedle:level=5",
        20_000,
    );
    assert_eq!(
        Vec::from_iter(casts.iter().map(|(name, _)| name)),
        ["Leer", "Psychic", "Leer", "Psychic"]
    );
}

#[test]
fn a_cast_by_hand_takes_the_side_over() {
    let mut duel = Duel::between("mew:moves=sonic-boom/dragon-rage", "mew", "a.control=auto");
    assert_eq!(
        duel.wait(300).press(Side::A, 0).wait(20_000).news(),
        "deals 40, refused: global_cooldown"
    );
}

#[test]
fn with_no_attack_that_works_unaided_it_opens_again() {
    let casts = casts(
        "gengar:moves=spore/dream-eater/lick/explosion",
        "snorlax",
        9000,
    );
    assert!(casts.iter().filter(|(name, _)| name == "Spore").count() > 1);
    assert!(
        casts
            .iter()
            .all(|(name, _)| name == "Spore" || name == "Dream Eater")
    );
}

//! "Copy as command".

use bevy::prelude::*;

use super::open;
use crate::{
    games::pokewg::pvp::Pvp,
    sim::{Entrant, FullRuleset, Ruleset},
    window::state::sharing,
};

#[test]
fn a_copied_command_names_the_fight_and_its_settings() {
    let mut window = open();
    window.set("dash=true").set("a.level=7").at(100);
    assert_eq!(
        sharing::command::<Pvp>(window.0.world()).unwrap().join(" "),
        "duelyard watch gengar:level=7 poliwrath --seed 5 --at 100 --set dash=true"
    );
}

//! "Copy as command".

use bevy::prelude::*;

use super::open;
use crate::{
    args::lab::Tool,
    lab::{Effort, Subject},
    window::state::{
        lab_options::{LabOptions, TabCommand},
        orders::Order,
        sharing,
        tab::Tab,
    },
};

#[test]
fn a_copied_command_names_the_fight_and_its_settings() {
    let mut window = open();
    window.set("dash=true").set("a.level=7").at(100);
    assert_eq!(
        sharing::command(window.0.world()).unwrap().join(" "),
        "duelyard watch gengar:level=7 poliwrath --set dash=true --seed 5 --at 100"
    );
}

#[test]
fn a_tabs_command_has_the_labs_effort_roster_and_seed() {
    let mut window = open();
    window
        .order(Order::Rules("gym"))
        .order(Order::Show(Tab::new("matrix")));
    let mut lab = LabOptions {
        effort: Some(Effort::Runs(10)),
        seed: 3,
        ..default()
    };
    let (_, work) = lab.arguments(&Subject::Roster(crate::lab::Filter {
        only: vec!["mew".into(), "onix".into()],
        ..Default::default()
    }));
    lab.command = TabCommand::new(&Tool::Matrix {
        measure: None,
        work,
    });
    window.0.insert_resource(lab);
    assert_eq!(
        sharing::command(window.0.world()).unwrap().join(" "),
        "duelyard matrix --runs 10 --only mew,onix --rules gym --seed 3"
    );
}

//! This game in the window, with no renderer.

use super::{
    layout::{self, Placement},
    preview::Preview,
};
use crate::{
    data::Word,
    games::{
        chain::{self, Chain},
        registry,
    },
    sim::{FighterId, Millis, Ruleset, Setup, Side},
    window::{
        View,
        state::{FileJob, Order, Session},
        testing::{TestWindow, check_replay, check_words},
    },
};

#[test]
fn a_replay_scrubs_both_ways_and_can_be_taken_over() {
    check_replay(
        Chain::NAME,
        &registry().views,
        &registry().arena,
        "chain_length=3",
    );
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    check_words(
        View::of::<Chain>(),
        &[
            ("effect", chain::Effect::NAMES),
            ("area", chain::Area::NAMES),
            ("trigger", chain::Trigger::NAMES),
        ],
    );
}

#[test]
fn its_catalogue_opens_under_its_own_rules_from_another_games() {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    window
        .order(Order::File(
            FileJob::Open,
            "tests/samples/catalogue-v1.json".into(),
        ))
        .0
        .update();
    assert_eq!(
        window.get::<Setup<Chain>>().names(),
        ["Knight A", "Knight B"]
    );
}

fn post(cell: &str, facing: &str) -> chain::Post {
    let (at, facing) = (cell.parse().unwrap(), chain::Facing::parse(facing).unwrap());
    chain::Post { at, facing }
}

#[test]
fn a_layout_fixes_its_own_side_and_starts_the_other_where_it_stands() {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    window.watch(Chain::NAME, ["knight:hp=5+medic", "monk"]);
    let board = [
        vec![post("0/0", "e"), post("2/1", "n")],
        vec![post("4/3", "w")],
    ];
    let onto_the_medic = Placement {
        who: FighterId::new(Side::A, 0),
        post: post("2/1", "e"),
    };
    let teams = onto_the_medic.laid_out(&window.get::<Setup<Chain>>().entrants, &board);
    for side in Side::BOTH {
        let spec = window.get::<Session>().specs[side].clone().unwrap();
        window.order(Order::Pick(
            side,
            layout::written(&spec, &teams[side]).to_string(),
        ));
    }
    window.order(Order::Restart).order(Order::NewSeed);
    assert_eq!(window.get::<Setup<Chain>>().entrants, teams);
    let pairing = |window: &TestWindow| window.get::<Session>().pairing().unwrap();
    assert_eq!(
        pairing(&window),
        [
            "knight:hp=5,at=2/1,facing=e+medic:at=0/0,facing=n",
            "monk:start=4/3"
        ]
    );
    window.order(Order::SwapSides);
    assert_eq!(
        pairing(&window),
        [
            "monk:start=1/0",
            "knight:hp=5,at=3/2,facing=w+medic:at=5/3,facing=s"
        ]
    );
}

#[test]
fn the_preview_has_the_chains_that_a_placement_would_make() {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    window.watch(
        Chain::NAME,
        ["knight:at=2/0,facing=e", "medic:at=3/1,facing=n"],
    );
    let [knight, medic] = Side::each(|side| FighterId::new(side, 0));
    let preview = |setup: &Setup<Chain>| Preview::of(&setup.play(), Millis::ZERO);
    let setup = window.get::<Setup<Chain>>();
    assert!(preview(setup).chains.iter().all(Vec::is_empty));
    let placement = Placement {
        who: knight,
        post: post("2/1", "e"),
    };
    let after = preview(&placement.played_in(setup, Millis::ZERO));
    assert_eq!(after.chains, [vec![[knight, medic]], vec![]]);
    assert_eq!(after.damage, [0.0, 10.0]);
}

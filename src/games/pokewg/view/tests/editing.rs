//! Changing the constants and the fighters, and undoing that.

use super::open;
use crate::{
    games::{
        pokewg::{
            pvp::{Pvp, Tuning},
            view::spots_tab,
        },
        registry,
    },
    sim::{Describe, FightClock, Millis, Ruleset, Seed, Side},
    window::{
        state::{
            FileJob, Order, Session, Tab,
            history::Direction,
            notices::{Notices, Tone},
        },
        testing::TestWindow,
    },
};

#[test]
fn a_live_constant_leaves_the_past_alone_and_changes_the_future() {
    let mut window = open();
    let before = window.setup().play().events;
    let after = window
        .at(3000)
        .set("damage_scale=20")
        .watch_to_the_end(8.0)
        .events;
    let past = before.partition_point(|timed| timed.time <= Millis(3000));
    assert_eq!(after[..past], before[..past]);
    assert_ne!(after, before);
}

#[test]
fn a_constant_that_makes_the_fighters_restarts_on_the_same_seed() {
    let mut window = open();
    let setup = window.at(3000).set("dash=true").set("level=50").setup();
    assert_eq!(
        (
            setup.seed,
            setup.tuning.basics.level,
            setup.tuning.dash,
            setup.inputs
        ),
        (Seed::single(5), 50, true, vec![])
    );
    assert_eq!(window.get::<FightClock>().now, Millis::ZERO);
}

#[test]
fn a_change_made_after_winding_back_keeps_the_later_ones() {
    let setup = open()
        .at(5000)
        .set("dash=true")
        .at(1000)
        .set("crit_chance=1")
        .setup();
    let tuning = setup.erased().tuning_at(Millis(1050));
    let tuning: &Tuning = tuning.typed();
    assert_eq!((tuning.dash, tuning.crit_chance), (true, 1.0));
}

#[test]
fn a_bad_order_leaves_a_notice_and_the_last_good_state() {
    let file = |job| Order::File(job, "Cargo.toml".into());
    for (order, cause) in [
        (
            Order::Set(vec!["attack_chance=NaN".parse().unwrap()]),
            "not a number",
        ),
        (
            Order::Set(vec!["start_gap=20".parse().unwrap()]),
            "arena_radius",
        ),
        (Order::Pick(Side::A, "gengr".into()), "did you mean Gengar"),
        (Order::Seed("-1".into()), "not a whole number"),
        (file(FileJob::Open), "Cargo.toml: "),
        (file(FileJob::OpenTuning), "Cargo.toml: "),
        (file(FileJob::OpenReplay), "Cargo.toml: "),
    ] {
        let mut window = open();
        let before = window.at(3000).setup();
        window.order(order);
        let notices = &window.get::<Notices>().0;
        assert!(
            matches!(&notices[..], [(Tone::Error, said)] if said.contains(cause)),
            "{notices:?}"
        );
        assert_eq!(
            window.get::<Session>().design.tuning,
            before.erased().tuning
        );
        assert_eq!(
            (window.setup(), window.get::<FightClock>().now),
            (before, Millis(3050))
        );
    }
}

#[test]
fn a_drag_is_undone_as_one_change_and_can_be_redone() {
    let mut window = open();
    window
        .set("dash=true")
        .set("chase_mult=0.7")
        .set("chase_mult=0.8")
        .set("species.gengar.base_hp=1");
    let mut step_history = |direction| {
        let setup = window.order(Order::History(direction)).setup();
        (
            setup.entrants[0].species.base.hp,
            setup.tuning.walking.chase_mult,
            setup.tuning.dash,
        )
    };
    assert_eq!(step_history(Direction::Undo), (60, 0.8, true));
    assert_eq!(step_history(Direction::Undo), (60, 0.62, true));
    assert_eq!(step_history(Direction::Undo), (60, 0.62, false));
    assert_eq!(step_history(Direction::Redo), (60, 0.62, true));
}

#[test]
fn resetting_all_takes_back_the_catalogues_figures_too() {
    let mut window = open();
    let plain = window.setup();
    assert_eq!(
        window
            .set("dash=true")
            .set("move.lick.power=1")
            .order(Order::ResetAll)
            .setup(),
        plain
    );
}

#[test]
fn a_cell_of_the_lab_opens_as_that_run_in_the_arena() {
    let mut window = open();
    let seed = Seed::of_run(0, 7);
    window
        .order(Order::Show(Tab::new("matrix")))
        .order(Order::Watch(
            [Some("mew".into()), Some("ditto".into())],
            seed,
        ));
    assert_eq!(
        (
            window.setup().names(),
            window.setup().seed,
            *window.get::<Tab>()
        ),
        (["Mew".into(), "Ditto".into()], seed, Tab::ARENA)
    );
}

#[test]
fn the_spots_tab_has_the_creature_that_was_chosen_last() {
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    let hunter = |window: &mut TestWindow| {
        window
            .order(Order::Show(spots_tab::TAB))
            .order(Order::GoToRulesOfTab)
            .0
            .update();
        window.get::<Session>().fighter(Side::A).unwrap()
    };
    assert_eq!(hunter(&mut window), Pvp::OPENING[Side::A]);
    window
        .order(Order::Pick(Side::A, "onix:level=30".into()))
        .order(Order::Rules(Pvp::NAME));
    assert_eq!(hunter(&mut window), "onix:level=30");
    window
        .order(Order::Rules(Pvp::NAME))
        .order(Order::Pick(Side::A, "abra".into()));
    assert_eq!(hunter(&mut window), "abra");
}

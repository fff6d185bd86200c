//! No restart, tab or click loses the user's changes, teams or map, and a game opens whole.

use std::{fs, path::PathBuf};

use bevy::utils::default;
use tempfile::TempDir;

use super::open;
use crate::{
    data::SampleGame,
    games::{
        pokewg::{brawl::Brawl, hunt::Hunt, pvp::Pvp, view::spots_tab},
        registry,
    },
    sim::{Design, Rules, Ruleset, Seed, Setting, Setup, Side, Sides},
    window::{
        state::{
            FileJob, Order, Session, history::Direction, notices::Notices, opening::FightRequest,
            settings::SettingsFile, sharing,
        },
        testing::TestWindow,
    },
};

const UNDO: Order = Order::History(Direction::Undo);
const TEAMS: Sides<&str> = ["abra+onix", "mew*2"];

/// A window that remembers, on a copy of the sample game.
fn on_the_sample() -> (TestWindow, TempDir) {
    let (mut window, home) = (open(), tempfile::tempdir().unwrap());
    SettingsFile::open(home.path().join("settings.json"), &mut default())
        .restore(window.0.world_mut());
    window.order(open_sample(&home));
    (window, home)
}

/// The order that opens a copy of `examples/my-game`, which this makes if need be.
fn open_sample(home: &TempDir) -> Order {
    static COPIED: SampleGame = SampleGame {
        name: "my-game",
        rules: Brawl::NAME,
        catalogue: "",
        tests: "",
        fighters: ["cindermaw+wickling+dewdrop", "gravelgut+stormowl+thornback"],
    };
    let folder = sample(home);
    if !folder.exists() {
        fs::create_dir_all(folder.join("maps")).unwrap();
        for name in [
            "species.csv",
            "moves.csv",
            "types.csv",
            "maps/ford.txt",
            "tuning.json",
        ] {
            fs::copy(format!("examples/my-game/{name}"), folder.join(name)).unwrap();
        }
    }
    Order::OpenSample(&COPIED, folder)
}

fn sample(home: &TempDir) -> PathBuf {
    home.path().join("sample")
}

fn restarted(window: &mut TestWindow, home: &TempDir) -> TestWindow {
    window.0.update();
    window.save_settings();
    TestWindow::restarted(
        &registry().views,
        &registry().arena,
        home.path().join("settings.json"),
    )
}

fn changes(window: &TestWindow) -> Vec<String> {
    let changes = window.get::<Session>().changes();
    changes.iter().map(Setting::to_string).collect()
}

fn armour(design: &Design) -> f64 {
    design.tuning.dial("knob.armour").unwrap().value
}

#[test]
fn no_tab_changes_the_ruleset_and_each_rulesets_changes_outlast_a_restart() {
    let (mut window, home) = on_the_sample();
    window
        .set("knob.armour=90")
        .set("species.shardling.base_atk=70")
        .order(Order::Pick(Side::A, "ashhorn".into()))
        .order(Order::Pick(Side::B, "dewdrop*2".into()))
        .order(Order::Show(spots_tab::TAB));
    assert!(window.get::<Rules>().is::<Brawl>());
    window.order(Order::GoToRulesOfTab).0.update();
    let notices = &window.get::<Notices>().0;
    assert!(
        notices
            .iter()
            .any(|(_, said)| said.contains("tuning.json: it is for other rules")),
        "{notices:?}"
    );
    window.set("stab=2").order(Order::Rules("go"));

    let mut window = restarted(&mut window, &home);
    window.order(Order::Rules("hunt"));
    assert_eq!(window.get::<Setup<Hunt>>().tuning.stab, 2.0);
    window.order(Order::Rules("brawl"));
    assert_eq!(
        changes(&window),
        ["knob.armour=90", "species.shardling.base_atk=70"]
    );
    assert_eq!(window.get::<Setup<Brawl>>().entrants[Side::B].len(), 2);
}

#[test]
fn settings_of_version_1_with_several_games_open() {
    let path = "tests/samples/settings-v1-two-games.json".into();
    let mut window = TestWindow::restarted(&registry().views, &registry().arena, path);
    assert!(window.setup().tuning.dash);
    assert_eq!(changes(window.order(Order::Rules("brawl"))), ["map=moat"]);
}

#[test]
fn a_folder_opens_under_its_own_tuning_which_is_the_game_as_it_was_opened() {
    let mut window = open();
    window.order(Order::File(FileJob::Open, "examples/my-game".into()));
    assert!(window.get::<Rules>().is::<Brawl>());
    assert!(changes(&window).is_empty());
    let session: &Session = window.set("knob.armour=90").get();
    assert_eq!(
        [&session.game.opened, &session.design].map(armour),
        [60.0, 90.0]
    );
    let command = sharing::command(window.0.world()).unwrap().join(" ");
    assert_eq!(command.matches("--set").count(), 1, "{command}");
    assert_eq!(
        armour(&window.order(Order::ResetAll).get::<Session>().design),
        60.0
    );
}

#[test]
fn an_undo_that_fails_keeps_its_step() {
    let (mut window, home) = on_the_sample();
    let pairing = |window: &TestWindow| window.get::<Session>().pairing().unwrap();
    let (teams, duel) = (pairing(&window), ["wickling", "dewdrop"]);
    window.order(Order::Watch(
        duel.map(|name| Some(name.into())),
        Seed::single(1),
    ));

    // The game moves to a map of four tiles, which has no room for its two teams of three.
    let path = sample(&home).join("tuning.json");
    let tuning = fs::read_to_string(&path).unwrap();
    let reload = Order::File(FileJob::ReloadCatalogue, sample(&home));
    fs::write(sample(&home).join("maps/cell.txt"), "AB\n..\n").unwrap();
    fs::write(&path, tuning.replace("ford.txt", "cell.txt")).unwrap();
    window.order(reload.clone()).order(UNDO);
    assert_eq!(pairing(&window), duel);
    assert!(!window.get::<Session>().history.can(Direction::Redo));

    fs::write(&path, tuning).unwrap();
    window.order(reload).order(UNDO);
    assert_eq!(pairing(&window), teams);
}

#[test]
fn a_saved_tuning_of_the_game_is_read_again_beneath_the_users_changes() {
    let (mut window, home) = on_the_sample();
    let path = sample(&home).join("tuning.json");
    window.set("hp_mult=7");
    fs::write(
        &path,
        fs::read_to_string(&path).unwrap().replace(": 60", ": 61"),
    )
    .unwrap();
    window.order(Order::File(FileJob::ReloadCatalogue, sample(&home)));
    assert_eq!(armour(&window.get::<Session>().design), 61.0);
    assert_eq!(changes(&window), ["hp_mult=7"]);
    assert_eq!(armour(&window.order(UNDO).get::<Session>().design), 61.0);
    assert!(changes(&window).is_empty());
}

#[test]
fn undo_brings_back_the_map_and_the_teams_that_another_game_or_a_click_replaced() {
    let home = tempfile::tempdir().unwrap();
    for order in [
        open_sample(&home),
        Order::Watch([Some("ditto".into()), None], Seed::single(1)),
        Order::Pick(Side::B, "ditto".into()),
        Order::SwapSides,
        Order::ResetAll,
        Order::OpenCatalogue("tests/samples/three-creatures".into(), default()),
    ] {
        let mut window = open();
        window.watch("brawl", TEAMS).set("map=AA.#.BB/.......");
        let before = window.get::<Setup<Brawl>>().clone();
        let after = window.order(order.clone()).get::<Setup<Brawl>>().clone();
        assert!(after != before, "{order:?}");
        assert!(
            *window.order(UNDO).get::<Setup<Brawl>>() == before,
            "{order:?}"
        );
        assert_eq!(window.get::<Session>().game.catalogue_path, None);
        let redone = window.order(Order::History(Direction::Redo));
        assert!(*redone.get::<Setup<Brawl>>() == after, "{order:?}");
    }
}

#[test]
fn a_game_that_is_opened_from_another_ruleset_can_be_undone_and_keeps_its_own_changes() {
    let (mut window, home) = (open(), tempfile::tempdir().unwrap());
    window
        .watch("brawl", TEAMS)
        .set("map=moat")
        .order(Order::Rules(Pvp::NAME))
        .order(open_sample(&home))
        .set("knob.armour=90")
        .order(Order::UseEmbedded);
    assert_eq!(changes(&window), ["map=moat"]);
    assert_eq!(
        changes(window.order(open_sample(&home))),
        ["knob.armour=90"]
    );
    (0..4).for_each(|_| _ = window.order(UNDO));
    assert_eq!(changes(&window), ["map=moat"]);
}

#[test]
fn a_fight_that_a_command_names_leaves_the_earlier_work_in_place() {
    let (mut window, home) = on_the_sample();
    window.set("knob.armour=90").0.update();
    window.0.world_mut().remove_resource::<Session>();
    let mut request = FightRequest::new("brawl", window.sources());
    (request.sources.catalogue, request.seed) = (Some(sample(&home)), Some(Seed::single(3)));
    window.open(request);
    assert!(changes(&window).is_empty());
    assert_eq!(changes(&restarted(&mut window, &home)), ["knob.armour=90"]);
    window.set("hp_mult=7");
    let mut later = restarted(&mut window, &home);
    assert_eq!(changes(&later), ["hp_mult=7"]);
    assert_eq!(changes(later.order(UNDO)), ["knob.armour=90"]);
    assert_eq!(changes(window.order(UNDO).order(UNDO)), ["knob.armour=90"]);
}

#[test]
fn a_replay_leaves_the_earlier_work_in_place_and_so_does_taking_it_over() {
    let (mut window, home) = on_the_sample();
    let replay = home.path().join("fight.json");
    window.order(Order::File(FileJob::SaveReplay, replay.clone()));
    window.set("knob.armour=90").0.update();
    window.order(Order::File(FileJob::Open, replay));
    assert_eq!(armour(&window.get::<Session>().design), 60.0);
    assert_eq!(changes(&restarted(&mut window, &home)), ["knob.armour=90"]);
    let mut later = restarted(window.set("hp_mult=7"), &home);
    // The replay's map is a change too, since it holds the rows and not the file.
    assert!(changes(&later).contains(&"hp_mult=7".to_owned()));
    assert_eq!(changes(later.order(UNDO)), ["knob.armour=90"]);
}

//! Catalogues, tunings, replays, the box and the saved settings.

use std::{fs, time::Duration};

use bevy::utils::default;

use super::open;
use crate::{
    data::raw::ReadOptions,
    games::{
        pokewg::{hunt::Hunt, pvp::Pvp, view::spots_tab},
        registry,
    },
    sim::{
        Entrant, FightLog, Rules, Ruleset, Seed, Setting, Setup, Side, Timed, replay::ReplayFile,
    },
    window::{
        state::{
            FileJob, FilePrompt, Order, Session, Tab,
            my_box::{BoxEdit, MyBox},
            notices::{Notices, Tone},
            settings::SettingsFile,
            sharing, test_file,
        },
        testing::TestWindow,
        widgets::search::NameSearch,
    },
};

#[test]
fn another_ruleset_keeps_the_games_catalogue_and_the_first_its_changes() {
    let mut window = open();
    window
        .order(Order::File(
            FileJob::Open,
            "tests/samples/grounds.json".into(),
        ))
        .set("dash=true");
    window
        .order(Order::Pick(Side::A, "hare".into()))
        .order(Order::Show(spots_tab::TAB))
        .order(Order::GoToRulesOfTab)
        .0
        .update();
    assert_eq!(window.get::<Setup<Hunt>>().entrants[Side::A].name(), "Hare");
    window.order(Order::Rules("pvp"));
    assert!(window.setup().tuning.dash && window.get::<Rules>().is::<Pvp>());
}

#[test]
fn a_creature_added_to_the_box_is_saved_and_reaches_each_rulesets_pickers() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("box.json");
    window.0.world_mut().resource_mut::<MyBox>().path = Some(path.clone());
    window
        .order(Order::EditBox(BoxEdit::Add("golem:level=7".into())))
        .order(Order::Rules("hunt"));
    assert_eq!(
        window.get::<Session>().owned[0]
            .1
            .as_ref()
            .unwrap()
            .typed::<<Hunt as Ruleset>::Entrant>()[0]
            .level,
        Some(7)
    );
    assert_eq!(
        MyBox::open(&path, registry().arena.games())
            .unwrap()
            .owned
            .creatures()[0]
            .fighter,
        "golem:level=7"
    );
}

#[test]
fn a_replay_saved_in_the_window_keeps_its_changes_and_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fight.json");
    let mut window = open();
    window
        .at(2000)
        .set("attack_chance=0.9")
        .order(Order::File(FileJob::SaveReplay, path.clone()));
    let watched = window.watch_to_the_end(16.0);
    let replay = ReplayFile::open(&path, registry().arena.games())
        .unwrap()
        .load(Rules::of::<Pvp>())
        .unwrap();
    assert_eq!(
        (
            replay.setup.inputs.len(),
            replay.difference(&FightLog {
                events: watched.events.iter().cloned().map(Timed::erased).collect(),
                counted_later: Vec::new(),
                outcome: watched.outcome
            })
        ),
        (1, None)
    );

    let mut other = open();
    other
        .order(Order::NewSeed)
        .order(Order::File(FileJob::OpenReplay, path))
        .order(Order::Restart);
    assert_eq!(other.watch_to_the_end(2.0), watched);
}

#[test]
fn a_catalogue_without_the_fighters_opens_on_its_first_two() {
    let mut window = open();
    window.set("dash=true").order(Order::File(
        FileJob::Open,
        "tests/samples/creatures.json".into(),
    ));
    assert_eq!(window.setup().names(), ["Ember Fox", "Tide Ox"]);
    assert!(window.setup().tuning.dash);
}

#[test]
fn a_saved_tuning_holds_only_the_changes_and_reloads_when_edited_outside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tuning.json");
    let mut window = open();
    window
        .set("dash=true")
        .set("move.lick.power=1")
        .order(Order::File(FileJob::SaveTuning, path.clone()));
    let mut saved: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    saved.as_object_mut().unwrap().remove("mark");
    assert_eq!(
        saved,
        serde_json::json!({"format": "duelyard-tuning", "version": 2, "rules": "pvp", "set": {"dash": true, "move.lick.power": 1}})
    );

    let mut edit = |text: &str| {
        window.0.world_mut().resource_mut::<Notices>().0.clear();
        fs::write(&path, text).unwrap();
        for _ in (0..600).take_while(|_| {
            window.0.update();
            window.get::<Notices>().0.is_empty()
        }) {
            std::thread::sleep(Duration::from_millis(50));
        }
        (
            window.get::<Notices>().0[0].0,
            window.get::<Session>().design.settings(),
        )
    };
    let edited = vec!["level=50".parse().unwrap()];
    assert_eq!(edit(r#"{"level": 50}"#), (Tone::Done, edited.clone()));
    assert_eq!(edit(r#"{"level": "#), (Tone::Error, edited));
}

#[test]
fn a_saved_spreadsheet_reloads_under_the_same_fight_and_a_broken_one_changes_nothing() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let (path, table) = (folder.path().join("mine.csv"), |hp: &str| {
        format!(
            "name,type,hp,atk,def,spa,spd,spe\nGengar,ghost,{hp},1,1,1,1,1\nPoliwrath,water,9,9,9,9,9,9\n"
        )
    });
    fs::write(&path, table("1")).unwrap();
    window
        .order(Order::OpenCatalogue(path.clone(), default()))
        .order(Order::Rules("pvp"))
        .order(Order::Seed("5".into()))
        .set("dash=true")
        .set("a.level=7")
        .set("species.gengar.base_atk=5");
    for (hp, tone) in [("22", Tone::Done), ("oops", Tone::Error)] {
        window.0.world_mut().resource_mut::<Notices>().0.clear();
        fs::write(&path, table(hp)).unwrap();
        for _ in (0..600).take_while(|_| {
            window.0.update();
            window.get::<Notices>().0.is_empty()
        }) {
            std::thread::sleep(Duration::from_millis(50));
        }
        let Setup {
            entrants: [a, _],
            tuning,
            seed,
            ..
        } = window.setup();
        assert_eq!(
            (
                window.get::<Notices>().0[0].0,
                a.species.base.hp,
                a.species.base.atk
            ),
            (tone, 22, 5)
        );
        assert_eq!(
            (a.level, tuning.dash, seed),
            (Some(7), true, Seed::single(5))
        );
    }
}

#[test]
fn the_last_set_up_comes_back_and_a_corrupt_file_is_set_aside() {
    let (folder, notices) = (tempfile::tempdir().unwrap(), &mut Notices::default());
    let path = folder.path().join("settings.json");
    fs::write(&path, "{\"format\": \"duelyard-se").unwrap();
    let mut window = open();
    window
        .0
        .insert_resource(SettingsFile::open(path.clone(), notices));
    assert!(notices.0.len() == 1 && folder.path().join("settings.unreadable.json").exists());
    window.set("dash=true").set("a.level=7").save_settings();

    for path in [path, "tests/samples/settings-v1.json".into()] {
        let other = TestWindow::restarted(&registry().views, &registry().arena, path);
        assert_eq!(other.setup(), window.setup());
    }
}

#[test]
fn a_strange_table_is_shown_first_and_opens_at_once_when_its_columns_are_remembered() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("mine.csv");
    fs::write(&path, "Who,type,stats\nFox,fire,9/9/9/9/9/9\n").unwrap();
    window.order(Order::File(FileJob::Open, path.clone()));
    let shown = window
        .0
        .world_mut()
        .resource_mut::<FilePrompt>()
        .columns
        .take()
        .unwrap()
        .preview;
    assert!(
        shown.headings == ["Who", "type", "stats"]
            && shown.rows[0][0] == "Fox"
            && shown.verdict.is_err()
    );

    let options = ReadOptions {
        column: vec!["name=Who".into()],
        ..default()
    };
    window
        .order(Order::OpenCatalogue(path.clone(), options))
        .order(Order::UseEmbedded);
    window
        .order(Order::File(FileJob::Open, path))
        .order(Order::Rules("hunt"))
        .0
        .update();
    assert!(!window.get::<FilePrompt>().is_open());
    assert_eq!(window.get::<Setup<Hunt>>().entrants[Side::A].name(), "Fox");
    let command = sharing::command(window.0.world()).unwrap().join(" ");
    assert!(command.contains("--column name=Who"), "{command}");
}

#[test]
fn no_save_replaces_an_open_file_or_one_of_another_kind() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let [tables, replay, tuning] =
        ["tables", "fight.json", "tuning.json"].map(|name| folder.path().join(name));
    for (job, path) in [
        (FileJob::ExportCatalogue, &tables),
        (FileJob::SaveTuning, &tuning),
        (FileJob::SaveReplay, &replay),
        (FileJob::Open, &tables),
        (FileJob::Open, &replay),
    ] {
        window.order(Order::File(job, path.clone()));
    }
    let species = tables.join("species.csv");
    let contents = || [&species, &replay, &tuning].map(|path| fs::read(path).unwrap());
    let before = contents();
    window.set("species.mew.base_hp=1");
    for (job, path) in [
        (FileJob::ExportCatalogue, &tables),
        (FileJob::SaveTuning, &species),
        (FileJob::SaveTuning, &replay),
        (FileJob::SaveReplay, &tuning),
        (FileJob::SaveReplay, &replay),
    ] {
        assert_eq!(
            window
                .order(Order::File(job, path.clone()))
                .get::<Notices>()
                .0[0]
                .0,
            Tone::Error
        );
    }
    assert!(contents() == before);
}

#[test]
fn a_yes_replaces_a_typed_file_and_is_not_asked_for_one_that_is_open() {
    use crate::window::state::saving::check_possible;
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let [game, typed] = ["game", "typed.json"].map(|name| folder.path().join(name));
    fs::write(&typed, r#"{"dash": true}"#).unwrap();
    window
        .order(Order::File(FileJob::ExportCatalogue, game.clone()))
        .order(Order::File(FileJob::Open, game.clone()));
    let is_offered =
        |job, path: &std::path::Path| check_possible(window.0.world(), job, path).is_ok();
    assert!(!is_offered(FileJob::SaveCatalogueCopy, &game));
    assert!(!is_offered(FileJob::ExportCatalogue, &game));
    assert!(!is_offered(FileJob::SaveTuning, &game.join("moves.csv")));
    assert!(!is_offered(FileJob::SaveTuning, folder.path()));
    assert!(!is_offered(FileJob::SaveView, &typed));
    assert!(is_offered(FileJob::SaveTuning, &typed));

    let is_kept = || fs::read_to_string(&typed).unwrap() == r#"{"dash": true}"#;
    window.order(Order::File(FileJob::SaveTuning, typed.clone()));
    assert!(is_kept());
    window.order(Order::Replace(FileJob::SaveTuning, typed.clone()));
    assert!(!is_kept());
}

#[test]
fn the_box_reloads_when_another_program_changes_it() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("box.json");
    window.0.world_mut().resource_mut::<MyBox>().path = Some(path.clone());
    window.0.update();
    fs::write(&path, "golem\nabra\n").unwrap();
    for _ in (0..600).take_while(|_| {
        window.0.update();
        window.get::<Session>().owned.is_empty()
    }) {
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(window.get::<Session>().owned.len(), 2);
}

#[test]
fn a_test_file_brings_its_ruleset_and_its_design_and_the_changes_go_into_a_copy() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let [own, rules, copy] =
        ["mine.csv", "rules.toml", "copy.csv"].map(|name| folder.path().join(name));
    fs::write(&own, "name,hp,atk,def,speed\nFox,5,5,5,5\nOx,6,6,6,6\n").unwrap();
    let text = "rules = 'hunt'\ncatalogue = 'mine.csv'\nset = ['species.ox.base_hp=9']\n[[expect]]\nlength = [0, 1]";
    fs::write(&rules, text).unwrap();
    window.order(Order::File(FileJob::Open, rules)).0.update();
    window.0.update();
    assert_eq!(*window.get::<Tab>(), test_file::TAB);
    let session = window.get::<Session>();
    assert_eq!(
        session.design.settings(),
        [Setting::new("species.ox.base_hp", 9)]
    );

    let search = NameSearch::new("x hp > 8", session);
    let found = session
        .roster
        .iter()
        .map(|(_, one)| search.admits(one.name(), one.id(), &[]));
    assert_eq!(Vec::from_iter(found), [false, true]);

    window.order(Order::File(FileJob::SaveCatalogueCopy, copy.clone()));
    assert!(
        fs::read_to_string(copy)
            .unwrap()
            .ends_with("Fox,5,5,5,5\nOx,9,6,6,6\n")
    );
}

//! The window's controls, in an app with no renderer, and its text.

use std::{fs, path::Path, time::Duration};

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use bevy_egui::egui;

use crate::{
    games::{
        self,
        pokewg::{
            gym::{Act, Gym},
            hunt::Hunt,
            pvp::Pvp,
        },
    },
    sim::{
        Entrant, FightLog, FullRuleset, Millis, Outcome, Ruleset, Seed, Setup, Side,
        arena::{self, EventLog, FightClock},
        replay::ReplayFile,
    },
    text,
    window::{
        editing::Direction,
        file_jobs::FileJob,
        lab::Tab,
        memory::Memory,
        my_box::{BoxEdit, MyBox},
        notices::{Notices, Tone},
        orders::{Order, Played},
        playback::{Playback, SPEEDS},
        session::{Request, Session},
        view::{self, View, ViewJob},
    },
};

/// Gengar against Poliwrath on seed 5, at sixty frames a second.
struct Yard(App);

impl Yard {
    fn open() -> Self {
        let mut app = App::new();
        app.add_plugins((
            TimePlugin,
            crate::window::control_plugin,
            crate::window::view::control_plugin,
        ));
        app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(
            16_667,
        )));
        let fighters = Some(["gengar".into(), "poliwrath".into()]);
        let request = Request {
            fighters,
            seed: Some(Seed::single(5)),
            ..Request::of("pvp")
        };
        request.read(&mut default()).unwrap()(app.world_mut());
        Self(app)
    }

    fn order(&mut self, order: Order) -> &mut Self {
        self.0.world_mut().write_message(order);
        self.0.update();
        self
    }

    fn at(&mut self, ms: u32) -> &mut Self {
        self.order(Order::Seek(Millis(ms)))
    }

    fn set(&mut self, setting: &str) -> &mut Self {
        self.order(Order::Set(vec![setting.parse().unwrap()]))
    }

    fn get<T: Resource>(&self) -> &T {
        self.0.world().resource()
    }

    fn setup(&self) -> Setup<Pvp> {
        self.get::<Setup<Pvp>>().clone()
    }

    fn watch_to_the_end(&mut self, speed: f32) -> FightLog<Pvp> {
        let mut playback = self.0.world_mut().resource_mut::<Playback>();
        (playback.paused, playback.speed) = (false, speed);
        while self.get::<Playback>().is_moving() {
            self.0.update();
        }
        FightLog {
            events: self.get::<EventLog<Pvp>>().to_vec(),
            outcome: *self.get::<Outcome>(),
        }
    }
}

#[test]
fn one_seed_gives_the_command_lines_log_at_every_speed() {
    let expected = arena::play(&Yard::open().setup());
    for speed in SPEEDS {
        assert_eq!(
            Yard::open().watch_to_the_end(speed),
            expected,
            "at {speed}×"
        );
    }
}

#[test]
fn a_switch_by_hand_falls_to_the_next_tick_and_takes_over_from_later_ones() {
    let mut yard = Yard::open();
    yard.order(Order::Rules("gym")).set("a.trainer=manual");
    for (ms, member) in [(1000, 1), (15_000, 2), (5000, 3)] {
        yard.at(ms)
            .0
            .world_mut()
            .write_message(Played::<Gym>(Side::A, Act::Send(member)));
        yard.0.update();
    }
    let inputs = serde_json::json!(yard.get::<Setup<Gym>>().inputs);
    let input = |ms, member| serde_json::json!({"t_ms": ms, "kind": "act", "side": "a", "act": {"send": member}});
    assert_eq!(inputs, serde_json::json!([input(1050, 1), input(5050, 3)]));
}

#[test]
fn another_ruleset_keeps_the_games_catalogue_and_the_first_its_changes() {
    let mut yard = Yard::open();
    yard.order(Order::File(
        FileJob::OpenCatalogue,
        "tests/samples/grounds.json".into(),
    ))
    .set("dash=true");
    yard.order(Order::Pick(Side::A, "hare".into()))
        .order(Order::Show(Tab::Spots))
        .0
        .update();
    assert_eq!(yard.get::<Setup<Hunt>>().entrants[Side::A].name(), "Hare");
    yard.order(Order::Rules("pvp"));
    assert!(yard.setup().tuning.dash && yard.get::<arena::Rules>().is::<Pvp>());
}

#[test]
fn a_creature_added_to_the_box_is_saved_and_reaches_each_rulesets_pickers() {
    let (mut yard, folder) = (Yard::open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("box.json");
    yard.0.world_mut().resource_mut::<MyBox>().path = Some(path.clone());
    yard.order(Order::EditBox(BoxEdit::Add("golem:level=7".into())))
        .order(Order::Rules("hunt"));
    assert_eq!(
        yard.get::<Session<Hunt>>().owned[0].1.as_ref().unwrap()[0].level,
        Some(7)
    );
    assert_eq!(
        MyBox::open(&path).unwrap().owned.creatures[0].fighter,
        "golem:level=7"
    );
}

#[test]
fn twice_the_speed_plays_twice_the_ticks() {
    let played_in_a_second = |speed| {
        let mut yard = Yard::open();
        yard.at(0).0.world_mut().resource_mut::<Playback>().speed = speed;
        yard.order(Order::PlayOrPause);
        (0..60).for_each(|_| yard.0.update());
        yard.get::<FightClock>().last_tick()
    };
    assert_eq!(
        [1.0, 2.0].map(played_in_a_second),
        [Some(Millis(1000)), Some(Millis(2000))]
    );
}

#[test]
fn scrubbing_back_and_forth_changes_nothing() {
    let mut yard = Yard::open();
    yard.at(9000).at(1234).at(u32::MAX).at(3020);
    assert_eq!(yard.get::<FightClock>().last_tick(), Some(Millis(3000)));
    assert_eq!(yard.watch_to_the_end(4.0), arena::play(&yard.setup()));
}

#[test]
fn a_live_constant_leaves_the_past_alone_and_changes_the_future() {
    let mut yard = Yard::open();
    let before = arena::play(&yard.setup()).events;
    let after = yard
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
    let mut yard = Yard::open();
    let setup = yard.at(3000).set("dash=true").set("level=50").setup();
    assert_eq!(
        (
            setup.seed,
            setup.tuning.basics.level,
            setup.tuning.dash,
            setup.inputs
        ),
        (Seed::single(5), 50, true, vec![])
    );
    assert_eq!(yard.get::<FightClock>().now, Millis::ZERO);
}

#[test]
fn a_change_made_after_winding_back_keeps_the_later_ones() {
    let setup = Yard::open()
        .at(5000)
        .set("dash=true")
        .at(1000)
        .set("crit_chance=1")
        .setup();
    let tuning = setup.tuning_at(Millis(1050));
    assert_eq!((tuning.dash, tuning.crit_chance), (true, 1.0));
}

#[test]
fn a_replay_saved_in_the_window_keeps_its_changes_and_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("fight.json");
    let mut yard = Yard::open();
    yard.at(2000)
        .set("attack_chance=0.9")
        .order(Order::File(FileJob::SaveReplay, path.clone()));
    let watched = yard.watch_to_the_end(16.0);
    let replay = ReplayFile::open(&path, games::NAMES)
        .unwrap()
        .load::<Pvp>()
        .unwrap();
    assert_eq!(
        (replay.setup.inputs.len(), replay.difference(&watched)),
        (1, None)
    );

    let mut other = Yard::open();
    other
        .order(Order::NewSeed)
        .order(Order::File(FileJob::OpenReplay, path))
        .order(Order::Restart);
    assert_eq!(other.watch_to_the_end(2.0), watched);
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
        (file(FileJob::OpenCatalogue), "Cargo.toml: "),
        (file(FileJob::OpenTuning), "Cargo.toml: "),
        (file(FileJob::OpenReplay), "Cargo.toml: "),
    ] {
        let mut yard = Yard::open();
        let before = yard.at(3000).setup();
        yard.order(order);
        let notices = &yard.get::<Notices>().0;
        assert!(
            matches!(&notices[..], [(Tone::Error, said)] if said.contains(cause)),
            "{notices:?}"
        );
        assert_eq!(yard.get::<Session<Pvp>>().design.tuning, before.tuning);
        assert_eq!(
            (yard.setup(), yard.get::<FightClock>().now),
            (before, Millis(3050))
        );
    }
}

#[test]
fn a_catalogue_without_the_fighters_opens_on_its_first_two() {
    let mut yard = Yard::open();
    yard.set("dash=true").order(Order::File(
        FileJob::OpenCatalogue,
        "tests/samples/creatures.json".into(),
    ));
    assert_eq!(yard.setup().names(), ["Ember Fox", "Tide Ox"]);
    assert!(yard.setup().tuning.dash);
}

#[test]
fn a_drag_is_undone_as_one_change_and_can_be_redone() {
    let mut yard = Yard::open();
    yard.set("dash=true")
        .set("chase_mult=0.7")
        .set("chase_mult=0.8")
        .set("species.gengar.base_hp=1");
    let mut travel = |direction| {
        let setup = yard.order(Order::Travel(direction)).setup();
        (
            setup.entrants[0].species.base.hp,
            setup.tuning.walking.chase_mult,
            setup.tuning.dash,
        )
    };
    assert_eq!(travel(Direction::Undo), (60, 0.8, true));
    assert_eq!(travel(Direction::Undo), (60, 0.62, true));
    assert_eq!(travel(Direction::Undo), (60, 0.62, false));
    assert_eq!(travel(Direction::Redo), (60, 0.62, true));
}

#[test]
fn resetting_all_takes_back_the_catalogues_figures_too() {
    let mut yard = Yard::open();
    let plain = yard.setup();
    assert_eq!(
        yard.set("dash=true")
            .set("move.lick.power=1")
            .order(Order::ResetAll)
            .setup(),
        plain
    );
}

#[test]
fn a_saved_tuning_holds_only_the_changes_and_reloads_when_edited_outside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tuning.json");
    let mut yard = Yard::open();
    yard.set("dash=true")
        .set("move.lick.power=1")
        .order(Order::File(FileJob::SaveTuning, path.clone()));
    let saved: serde_json::Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    assert_eq!(
        saved,
        serde_json::json!({"format": "duelyard-tuning", "version": 1, "rules": "pvp", "set": {"dash": true, "move.lick.power": 1}})
    );

    let mut edit = |text: &str| {
        yard.0.world_mut().resource_mut::<Notices>().0.clear();
        fs::write(&path, text).unwrap();
        for _ in (0..600).take_while(|_| {
            yard.0.update();
            yard.get::<Notices>().0.is_empty()
        }) {
            std::thread::sleep(Duration::from_millis(50));
        }
        (
            yard.get::<Notices>().0[0].0,
            yard.get::<Session<Pvp>>().design.settings(),
        )
    };
    let edited = vec!["level=50".parse().unwrap()];
    assert_eq!(edit(r#"{"level": 50}"#), (Tone::Done, edited.clone()));
    assert_eq!(edit(r#"{"level": "#), (Tone::Error, edited));
}

#[test]
fn a_cell_of_the_lab_opens_as_that_run_in_the_arena() {
    let mut yard = Yard::open();
    let seed = Seed {
        seed: 0,
        run: Some(7),
    };
    yard.order(Order::Show(Tab::Matrix)).order(Order::Watch(
        [Some("mew".into()), Some("ditto".into())],
        seed,
    ));
    assert_eq!(
        (yard.setup().names(), yard.setup().seed, *yard.get::<Tab>()),
        (["Mew".into(), "Ditto".into()], seed, Tab::Arena)
    );
}

/// The text of each source file under `folder`.
fn sources(folder: &Path) -> Vec<String> {
    let read = |path: &Path| {
        if path.is_dir() {
            sources(path)
        } else {
            vec![fs::read_to_string(path).unwrap()]
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .flat_map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn every_message_that_the_window_asks_for_exists() {
    let source = sources("src/window".as_ref()).concat();
    let calls = source
        .match_indices("t!(")
        .filter(|(at, _)| !source[..*at].ends_with(char::is_alphabetic));
    let ids = calls.filter_map(|(at, call)| {
        source[at + call.len()..]
            .trim_start()
            .strip_prefix('"')?
            .split_once('"')
    });
    let ids: Vec<&str> = ids
        .map(|(id, _)| id)
        .filter(|id| id.starts_with(char::is_alphabetic))
        .collect();
    assert!(ids.len() > 100);
    assert_eq!(
        Vec::from_iter(ids.into_iter().filter(|id| text::find(id).is_none())),
        [""; 0]
    );
}

#[test]
fn the_font_has_every_glyph_that_the_window_uses() {
    let code = sources("src/window".as_ref()).concat();
    let code = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    let glyphs = code
        .chain(
            text::Language::ALL
                .iter()
                .flat_map(|language| language.sources()),
        )
        .chain(["Nidoran♀ ♂ Flabébé"])
        .flat_map(str::chars)
        .filter(|glyph| !glyph.is_ascii());
    let mut fonts = egui::epaint::text::Fonts::new(default(), default());
    let mut fonts = fonts.with_pixels_per_point(1.0);
    let mut picture = |glyph: char| {
        let galley = fonts.layout_no_wrap(glyph.into(), default(), egui::Color32::WHITE);
        galley.rows[0].glyphs[0].uv_rect
    };
    let empty_box = picture('\u{2192}');
    assert_eq!(picture('\u{4E2D}'), empty_box);
    assert_eq!(
        String::from_iter(glyphs.filter(|&glyph| picture(glyph) == empty_box)),
        ""
    );
}

/// Each message's id, and the variables that it uses.
fn messages(source: &str) -> std::collections::BTreeMap<&str, std::collections::BTreeSet<&str>> {
    let (mut messages, mut id) = (
        std::collections::BTreeMap::<_, std::collections::BTreeSet<_>>::new(),
        "",
    );
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        id = line
            .split_once(" =")
            .filter(|_| !line.starts_with(' '))
            .map_or(id, |(id, _)| id);
        messages.entry(id).or_default().extend(
            line.split('$')
                .skip(1)
                .filter_map(|rest| rest.split(' ').next()),
        );
    }
    messages
}

#[test]
fn portuguese_has_every_message_with_its_variables_and_every_constants_help() {
    struct Untranslated;
    impl games::Job for Untranslated {
        type Output = Vec<&'static str>;
        fn run<R: FullRuleset>(self) -> crate::text::Result<Self::Output> {
            let keys = <R::Tuning as crate::sim::constants::Declared>::declared()
                .iter()
                .map(|constant| constant.key);
            Ok(keys
                .filter(|key| {
                    text::constant_help(text::Language::Portuguese, R::NAME, key).is_none()
                })
                .collect())
        }
    }
    let sources = [text::Language::English, text::Language::Portuguese]
        .map(|language| language.sources().join("\n"));
    let [english, portuguese] = sources.each_ref().map(|source| messages(source));
    assert_eq!(
        Vec::from_iter(
            english
                .iter()
                .filter(|(id, variables)| portuguese.get(*id) != Some(variables))
        ),
        []
    );
    games::NAMES
        .iter()
        .for_each(|rules| assert_eq!(games::dispatch(rules, Untranslated).unwrap(), [""; 0]));
    assert_eq!(
        ["pt-BR", "pt_PT.UTF-8", "en-GB", ""]
            .map(text::Language::of_locale)
            .map(text::Language::name),
        ["pt-BR", "pt-BR", "en", "en"]
    );
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    use crate::games::{afk, chain, go};
    let families = [
        ("condition", afk::Condition::NAMES),
        ("stage", afk::Stat::NAMES),
        ("afk-special", afk::Special::NAMES),
        ("afk-refusal", afk::Refusal::NAMES),
        ("afk-obstacle", afk::Obstacle::NAMES),
        ("afk-wound", afk::Wound::NAMES),
        ("go-reason", go::Reason::NAMES),
        ("effect", chain::Effect::NAMES),
        ("area", chain::Area::NAMES),
        ("trigger", chain::Trigger::NAMES),
        ("rules", games::NAMES),
    ];
    for (family, names) in families {
        names.iter().for_each(|name| {
            assert!(
                text::find(&format!("{family}-{name}")).is_some(),
                "{family}-{name}"
            )
        });
    }
}

#[test]
fn in_every_ruleset_a_replay_scrubs_both_ways_and_can_be_taken_over() {
    struct Scrub(&'static str);
    impl ViewJob for Scrub {
        type Output = ();
        fn run<V: View>(self) -> crate::text::Result<()> {
            let (mut yard, folder) = (Yard::open(), tempfile::tempdir().unwrap());
            let path = folder.path().join("fight.json");
            let untouched = arena::play(yard.order(Order::Rules(V::NAME)).get::<Setup<V>>());
            let time = untouched.outcome.duration.0 / 4;
            yard.at(time)
                .set(self.0)
                .order(Order::File(FileJob::SaveReplay, path.clone()));
            let changed = arena::play(yard.get::<Setup<V>>());
            assert!(changed != untouched, "{}", V::NAME);

            let mut yard = Yard::open();
            yard.0
                .world_mut()
                .write_message(FileDragAndDrop::DroppedFile {
                    window: Entity::PLACEHOLDER,
                    path_buf: path,
                });
            (0..4).for_each(|_| yard.0.update());
            assert!(yard.get::<Notices>().0.is_empty());
            assert!(
                yard.at(2 * time).at(10).at(u32::MAX).get::<EventLog<V>>()[..] == changed.events
            );
            assert!(
                yard.at(time / 2)
                    .order(Order::TakeOver)
                    .at(u32::MAX)
                    .get::<EventLog<V>>()[..]
                    == untouched.events
            );
            Ok(())
        }
    }
    let settings = [
        "damage_scale=9",
        "damage_scale=9",
        "hunt_damage_scale=2",
        "bonus=2",
        "stab=3",
        "accuracy_base=2",
        "chain_length=3",
    ];
    assert_eq!(settings.len(), games::NAMES.len());
    games::NAMES
        .iter()
        .zip(settings)
        .for_each(|(rules, setting)| view::dispatch(rules, Scrub(setting)).unwrap());
}

#[test]
fn a_saved_spreadsheet_reloads_under_the_same_fight_and_a_broken_one_changes_nothing() {
    let (mut yard, folder) = (Yard::open(), tempfile::tempdir().unwrap());
    let (path, table) = (folder.path().join("mine.csv"), |hp: &str| {
        format!(
            "name,type,hp,atk,def,spa,spd,spe\nGengar,ghost,{hp},1,1,1,1,1\nPoliwrath,water,9,9,9,9,9,9\n"
        )
    });
    fs::write(&path, table("1")).unwrap();
    yard.order(Order::File(FileJob::Open, path.clone()))
        .set("dash=true")
        .set("a.level=7")
        .set("species.gengar.base_atk=5");
    for (hp, tone) in [("22", Tone::Done), ("oops", Tone::Error)] {
        yard.0.world_mut().resource_mut::<Notices>().0.clear();
        fs::write(&path, table(hp)).unwrap();
        for _ in (0..600).take_while(|_| {
            yard.0.update();
            yard.get::<Notices>().0.is_empty()
        }) {
            std::thread::sleep(Duration::from_millis(50));
        }
        let Setup {
            entrants: [a, _],
            tuning,
            seed,
            ..
        } = yard.setup();
        assert_eq!(
            (
                yard.get::<Notices>().0[0].0,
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
fn another_games_catalogue_opens_under_its_own_rules() {
    let mut yard = Yard::open();
    yard.order(Order::File(
        FileJob::Open,
        "tests/samples/catalogue-v1.json".into(),
    ))
    .0
    .update();
    assert_eq!(
        yard.get::<Setup<games::chain::Chain>>().names(),
        ["Knight A", "Knight B"]
    );
}

#[test]
fn a_copied_command_names_the_fight_and_its_settings() {
    let mut yard = Yard::open();
    yard.set("dash=true").set("a.level=7").at(100);
    assert_eq!(
        crate::window::sharing::command::<Pvp>(yard.0.world())
            .unwrap()
            .join(" "),
        "duelyard watch gengar:level=7 poliwrath --seed 5 --at 100 --set dash=true"
    );
}

#[test]
fn the_last_set_up_comes_back_and_a_corrupt_file_is_set_aside() {
    let (folder, notices) = (tempfile::tempdir().unwrap(), &mut Notices::default());
    let path = folder.path().join("settings.json");
    fs::write(&path, "{\"format\": \"duelyard-se").unwrap();
    let mut yard = Yard::open();
    yard.0.insert_resource(Memory::open(path.clone(), notices));
    assert!(notices.0.len() == 1 && folder.path().join("settings.unreadable.json").exists());
    yard.set("dash=true")
        .set("a.level=7")
        .0
        .world_mut()
        .resource_mut::<Memory>()
        .save()
        .unwrap();

    for path in [path, "tests/samples/settings-v1.json".into()] {
        let mut other = Yard::open();
        Memory::open(path, notices)
            .settings
            .last
            .unwrap()
            .request(None)
            .read(&mut default())
            .unwrap()(other.0.world_mut());
        assert_eq!(other.setup(), yard.setup());
    }
}

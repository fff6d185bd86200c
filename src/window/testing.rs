//! The window's state in an app with no renderer, for the games' tests.

use std::{path::PathBuf, time::Duration};

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};

use crate::{
    lab::Quantity,
    sim::{
        AnySetup, ArenaPlugin, Design, EventLog, InputFiles, Millis, Seed, Setting, Sides, arena,
    },
    text::{self, Language},
    window::{
        View, Views,
        state::{
            file_jobs::FileJob,
            memory::Memory,
            notices::Notices,
            open_game::OpenGame,
            opening::{self, FightRequest, Rulesets},
            orders::{Order, Played},
            playback::Playback,
            session::Session,
            settings::{Preferences, SettingsFile},
        },
    },
};

/// Runs at sixty frames a second.
pub struct TestWindow(pub App);

impl TestWindow {
    /// On the default ruleset's opening fight.
    pub fn new(views: &Views, arena: &ArenaPlugin) -> Self {
        let mut window = Self::empty(views, arena);
        window.open(FightRequest::new(
            arena.games().default_rules(),
            window.sources(),
        ));
        window
    }

    /// As the window starts with no arguments, with these settings.
    pub fn restarted(views: &Views, arena: &ArenaPlugin, settings: PathBuf) -> Self {
        let (mut window, file) = (
            Self::empty(views, arena),
            SettingsFile::open(settings, &mut default()),
        );
        let last = file.settings.last.clone().unwrap();
        file.restore(window.0.world_mut());
        window.open(last.request(window.sources()));
        window
    }

    pub fn save_settings(&mut self) {
        let (preferences, memory) = (
            self.get::<Preferences>().clone(),
            self.get::<Memory>().clone(),
        );
        self.0
            .world_mut()
            .resource_mut::<SettingsFile>()
            .save(&preferences, &memory)
            .unwrap();
    }

    fn empty(views: &Views, arena: &ArenaPlugin) -> Self {
        let mut app = App::new();
        app.add_plugins(TimePlugin)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_micros(
                16_667,
            )));
        views.add_state(&mut app, arena);
        Self(app)
    }

    pub fn sources(&self) -> InputFiles {
        opening::sources(self.0.world(), None)
    }

    pub fn open(&mut self, request: FightRequest) {
        self.get::<Rulesets>()
            .read(request, &mut default())
            .unwrap()(self.0.world_mut());
    }

    pub fn order(&mut self, order: Order) -> &mut Self {
        self.0.world_mut().write_message(order);
        self.0.update();
        // An order that goes to another ruleset leaves one for the next frame.
        if !self.get::<Messages<Order>>().is_empty() {
            self.0.update();
        }
        self
    }

    pub fn at(&mut self, ms: u32) -> &mut Self {
        self.order(Order::Seek(Millis(ms)))
    }

    pub fn set(&mut self, setting: &str) -> &mut Self {
        self.order(Order::Set(vec![setting.parse().unwrap()]))
    }

    /// Opens a fight on seed 1.
    pub fn watch(&mut self, rules: &str, fighters: Sides<&str>) -> &mut Self {
        self.open(FightRequest {
            fighters: Some(fighters.map(String::from)),
            seed: Some(Seed::single(1)),
            ..FightRequest::new(rules, self.sources())
        });
        self
    }

    pub fn play(&mut self, act: Played) -> &mut Self {
        self.0.world_mut().write_message(act);
        self.0.update();
        self
    }

    /// Five frames a second from now on, so that each plays many ticks.
    pub fn slow_frames(&mut self) -> &mut Self {
        self.0
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(
                200,
            )));
        self
    }

    pub fn play_until_paused(&mut self, speed: f32) {
        self.0.world_mut().resource_mut::<Playback>().speed = speed;
        while self.get::<Playback>().is_moving() {
            self.0.update();
        }
        assert!(self.get::<Playback>().paused, "the fight ran to its end");
    }

    pub fn get<T: Resource>(&self) -> &T {
        self.0.world().resource()
    }
}

/// A replay with a change in it opens on a drop, scrubs both ways and can be taken over.
/// `setting` must change the course of the opening fight.
pub fn check_replay(rules: &'static str, views: &Views, arena: &ArenaPlugin, setting: &str) {
    let (mut window, folder) = (TestWindow::new(views, arena), tempfile::tempdir().unwrap());
    let path = folder.path().join("fight.json");
    let untouched = arena::play(window.order(Order::Rules(rules)).get::<AnySetup>());
    let time = untouched.outcome.duration.0 / 4;
    window
        .at(time)
        .set(setting)
        .order(Order::File(FileJob::SaveReplay, path.clone()));
    let changed = arena::play(window.get::<AnySetup>());
    assert!(changed != untouched, "{rules}");

    let mut window = TestWindow::new(views, arena);
    window
        .0
        .world_mut()
        .write_message(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path,
        });
    (0..4).for_each(|_| window.0.update());
    assert!(window.get::<Notices>().0.is_empty());
    window.at(2 * time).at(10).at(u32::MAX);
    assert!(window.get::<EventLog>()[..] == changed.events);
    window.at(time / 2).order(Order::TakeOver).at(u32::MAX);
    assert!(window.get::<EventLog>()[..] == untouched.events);
}

/// The ruleset has a title, each of its constants has help in Portuguese, each word of `families`
/// has its message, and each example in the hints can be typed under these rules.
pub fn check_words(view: View, families: &[(&str, &[&str])]) {
    let design = Design::embedded(view.rules);
    check_examples(&Session::new(view, design.clone(), OpenGame::of(&design)));
    for constant in design.tuning.constants() {
        let help = text::constant_help(Language::Portuguese, design.rules.name, constant.key);
        assert!(help.is_some(), "{}", constant.key);
        assert!(
            text::find(&format!("label-{}", constant.key)).is_some(),
            "{}",
            constant.key
        );
    }
    for (family, names) in families
        .iter()
        .chain(&[("rules", &[design.rules.name][..])])
    {
        for id in names.iter().map(|name| format!("{family}-{name}")) {
            assert!(text::find(&id).is_some(), "{id}");
        }
    }
}

fn check_examples(session: &Session) {
    let (design, examples) = (&session.design, &session.examples);
    design
        .entrant(&examples.fighter.parse().unwrap(), &mut default())
        .unwrap();
    design
        .with(&[Setting::new(&examples.figure, 60)], &mut default())
        .unwrap();
    Quantity::find(&examples.measure, design).unwrap();
    assert!(
        design.class(&examples.class).is_some(),
        "{}",
        design.rules.name
    );
    let meeting = session
        .facts()
        .ids_where(&[session.view.condition])
        .unwrap()
        .len();
    assert!(
        (1..session.roster.len()).contains(&meeting),
        "{}",
        design.rules.name
    );
}

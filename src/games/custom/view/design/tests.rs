//! A game as a document in the window: edits, Undo, scenarios, saving, and that nothing is lost.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use tempfile::TempDir;

use crate::{
    games::{
        custom::tables::{columns::UNITS, editing::Editor},
        registry,
    },
    sim::{AnySetup, EventLog, FighterId, Side},
    window::{
        state::{
            FileJob, FilePrompt, Order, Session,
            game_file::IfChanged,
            history::Direction,
            memory::Memory,
            notices::{Notices, Tone},
            playback::Prediction,
            scenarios::ScenarioEdit,
            scores::Scores,
            settings::SettingsFile,
        },
        testing::TestWindow,
    },
};

const OX_AND_FOX: &str = "name,hp,attack,abilities,notes\nOx,40,10,Hit,keep me\nFox,20,4,Hit,\n";
const HP: usize = 1;

struct Desk {
    window: TestWindow,
    folder: TempDir,
}

impl Desk {
    /// A window that keeps its settings, with a folder of tables open.
    fn new() -> Self {
        let (mut window, folder) = (
            TestWindow::new(&registry().views, &registry().arena),
            tempfile::tempdir().unwrap(),
        );
        SettingsFile::open(folder.path().join("settings.json"), &mut Default::default())
            .restore(window.0.world_mut());
        let mut desk = Self { window, folder };
        fs::create_dir(desk.game()).unwrap();
        desk.write("units.csv", OX_AND_FOX);
        desk.write(
            "abilities.csv",
            "name,range,cooldown,do,amount\nHit,99,1,damage,attack\n",
        );
        desk.window
            .order(Order::File(FileJob::Open, desk.folder.path().join("game")));
        desk
    }

    fn game(&self) -> PathBuf {
        self.folder.path().join("game")
    }

    fn write(&self, file: &str, text: &str) {
        fs::write(self.game().join(file), text).unwrap();
    }

    fn read(&self, file: impl AsRef<Path>) -> String {
        fs::read_to_string(self.game().join(file)).unwrap()
    }

    fn session(&self) -> &Session {
        self.window.get()
    }

    /// Types into a cell of the units.
    fn type_into(&mut self, at: [usize; 2], text: &str) -> &mut Self {
        let mut editor = Editor::new(self.session().document().unwrap(), &self.session().design);
        editor.type_into(&UNITS, at, text).unwrap();
        let order = Order::EditTables(editor.document, editor.renamed);
        self.order(order)
    }

    fn order(&mut self, order: Order) -> &mut Self {
        self.window.order(order);
        self
    }

    fn save(&mut self) -> &mut Self {
        self.order(Order::Save(IfChanged::Ask))
    }

    fn place(&mut self, armies: [&str; 2]) -> &mut Self {
        self.order(Order::Arrange(armies.map(|army| Some(army.into()))))
    }

    fn figure(&self, key: &str) -> f64 {
        self.session().design.dial(key, None).unwrap().value
    }

    fn errors(&self) -> String {
        self.window
            .get::<Notices>()
            .0
            .iter()
            .filter(|(tone, _)| *tone == Tone::Error)
            .map(|(_, text)| text.clone())
            .collect()
    }

    /// Starts again from the settings as they stand, as after a crash.
    fn restart(&mut self) {
        self.window.save_settings();
        self.window = TestWindow::restarted(
            &registry().views,
            &registry().arena,
            self.folder.path().join("settings.json"),
        );
    }
}

#[test]
fn save_writes_typed_and_dragged_numbers_into_their_cells_and_keeps_a_backup() {
    let mut desk = Desk::new();
    desk.type_into([0, HP], "45")
        .window
        .set("unit.fox.attack=6");
    assert!(desk.session().has_unsaved_work());
    assert_eq!(
        desk.save().read("units.csv"),
        OX_AND_FOX.replace("40", "45").replace(",4,", ",6,")
    );
    assert_eq!(desk.read(".duelyard-backup/units.csv"), OX_AND_FOX);
    assert!(!desk.session().has_unsaved_work() && desk.session().before().is_none());
}

#[test]
fn one_undo_takes_back_cells_settings_and_armies_also_past_a_save() {
    let mut desk = Desk::new();
    desk.type_into([0, HP], "45").window.set("unit.ox.hp=50");
    desk.place(["ox@0,0", "fox@2,0"]).save();
    let steps = [(); 3].map(|()| {
        desk.order(Order::History(Direction::Undo));
        (
            desk.figure("unit.ox.hp"),
            desk.session().design.scenarios.len(),
        )
    });
    assert_eq!(steps, [(50.0, 0), (45.0, 0), (40.0, 0)]);
    assert_eq!(desk.save().read("units.csv"), OX_AND_FOX);
}

#[test]
fn a_fault_is_at_its_cell_while_the_last_good_game_plays_and_is_not_saved() {
    let mut desk = Desk::new();
    desk.type_into([1, HP], "25").type_into([0, HP], "4 +");
    let tables = desk.session().game.tables.as_ref().unwrap();
    let spots = tables.current.faults(tables.fault.as_ref().unwrap());
    assert_eq!(
        Vec::from_iter(spots.iter().map(|(spot, _)| (spot.row, spot.column))),
        [(0, Some(HP))]
    );
    assert_eq!(
        [desk.figure("unit.ox.hp"), desk.figure("unit.fox.hp")],
        [40.0, 25.0]
    );
    assert!(desk.save().errors().contains("mistake"));
    assert_eq!(desk.read("units.csv"), OX_AND_FOX);
    desk.restart();
    assert_eq!(
        desk.type_into([0, HP], "4 + 5").save().read("units.csv"),
        OX_AND_FOX.replace("40", "4 + 5").replace("20", "25")
    );
}

#[test]
fn unsaved_work_outlasts_a_restart_and_another_game() {
    let mut desk = Desk::new();
    desk.type_into([0, HP], "45")
        .place(["ox@0,0@0,1", "fox@2,0"])
        .restart();
    let other = desk.folder.path().join("other.xlsx");
    desk.order(Order::File(
        FileJob::new_game(registry().arena.games()).unwrap(),
        other,
    ));
    assert_eq!(
        desk.session().pairing().unwrap(),
        ["guard+guard+guard+guard", "slinger+slinger+slinger+slinger"]
    );
    let earlier = desk.window.get::<Memory>().recent().nth(1).unwrap().clone();
    desk.order(Order::Resume(earlier.into()));
    assert_eq!(
        (
            desk.figure("unit.ox.hp"),
            desk.session().design.scenarios[0].fighters[0].as_str()
        ),
        (45.0, "ox@0,0@0,1")
    );
    assert_eq!(desk.read("units.csv"), OX_AND_FOX);
}

#[test]
fn a_file_that_has_changed_on_disk_is_saved_over_only_when_the_user_says_how() {
    let mut desk = Desk::new();
    let theirs = OX_AND_FOX.replace("Fox,20", "Fox,222");
    desk.type_into([0, HP], "45").write("units.csv", &theirs);
    assert!(
        desk.save()
            .window
            .get::<FilePrompt>()
            .changed_file
            .is_some()
    );
    assert_eq!(desk.read("units.csv"), theirs);
    assert_eq!(
        desk.order(Order::Save(IfChanged::KeepBoth))
            .read("units.csv"),
        theirs.replace("40", "45")
    );
}

#[test]
fn a_file_that_another_program_holds_is_left_alone_and_the_edits_stay() {
    let mut desk = Desk::new();
    desk.type_into([0, HP], "45");
    let held = File::open(desk.game().join("units.csv")).unwrap();
    held.lock_shared().unwrap();
    assert!(
        desk.save().errors().contains("still here"),
        "{}",
        desk.errors()
    );
    drop(held);
    assert_eq!(desk.read("units.csv"), OX_AND_FOX);
    assert_eq!(
        desk.save().read("units.csv"),
        OX_AND_FOX.replace("40", "45")
    );
}

#[test]
fn placed_armies_are_saved_as_a_scenario_that_follows_a_rename() {
    let mut desk = Desk::new();
    desk.place(["ox:attack=3@0,0@0,1", "fox@2,0"])
        .order(Order::Scenario(ScenarioEdit::Rename("Ambush".into())));
    desk.type_into([0, 0], "Musk ox").save();
    assert_eq!(
        desk.read("scenarios.csv")
            .trim_start_matches('\u{feff}')
            .trim_end(),
        "name,a,b,map\nAmbush,\"musk-ox:attack=3@0,0@0,1\",\"fox@2,0\",none"
    );
}

#[test]
fn a_scenarios_own_map_is_no_change_to_the_game() {
    let mut desk = Desk::new();
    desk.write(
        "scenarios.csv",
        "name,a,b,map\nSiege,\"ox@1,1\",fox,moat\nPlain,ox,fox,\n",
    );
    desk.order(Order::Revert)
        .order(Order::Scenario(ScenarioEdit::Open("siege".into())));
    assert!(!desk.session().has_unsaved_work());
    desk.type_into([0, HP], "45").save();
    assert_eq!(
        (
            desk.session().design.map_name(),
            desk.session().fighter(Side::A).unwrap()
        ),
        ("moat".into(), "ox@1,1".into())
    );
    desk.order(Order::Pick(Side::A, "fox".into()))
        .type_into([0, HP], "46")
        .restart();
    assert!(!desk.save().game().join("rules.csv").exists());
    assert_eq!(
        desk.order(Order::Scenario(ScenarioEdit::Open("plain".into())))
            .session()
            .design
            .map_name(),
        "none"
    );
    desk.window.set("map=moat");
    assert!(desk.save().read("rules.csv").contains("map,moat"));
}

#[test]
fn save_as_goes_on_in_the_copy_and_leaves_the_first_as_it_was() {
    let mut desk = Desk::new();
    let copy = desk.folder.path().join("copy.xlsx");
    desk.type_into([0, HP], "45")
        .place(["ox@0,0", "fox@2,0"])
        .order(Order::File(FileJob::SaveGameAs, copy.clone()));
    assert_eq!(
        (
            desk.session().game.catalogue_path.clone(),
            desk.figure("unit.ox.hp")
        ),
        (Some(copy), 45.0)
    );
    assert!(!desk.session().has_unsaved_work() && desk.session().design.scenarios.len() == 1);
    assert_eq!(desk.read("units.csv"), OX_AND_FOX);
}

#[test]
fn the_scoreboard_and_the_survivors_are_those_of_the_fight() {
    let mut desk = Desk::new();
    desk.window.set("jitter=0");
    desk.place([
        "ox:hp=100@0,0",
        "fox:hp=15,attack=0@2,0+fox:hp=10,attack=0@9,0",
    ])
    .window
    .at(u32::MAX);
    let mut scores = Scores::default();
    scores.catch_up(desk.window.get::<EventLog>(), desk.session().view.feat);
    // Two blows of 10 fell the nearer fox, and one the other.
    let [ox, fox] = Side::each(|side| scores.of(FighterId::new(side, 0)));
    assert_eq!((ox.dealt, ox.kills, fox.taken), (30.0, 2, 20.0));
    let standing = &desk.window.get::<Prediction>().hp.standing;
    assert_eq!(
        Vec::from_iter(standing.iter().map(|(time, count)| (time.0, *count))),
        [(0, [1, 2]), (1000, [1, 1]), (2000, [1, 0])]
    );
    assert_eq!(desk.window.get::<AnySetup>().entrants[Side::B].size(), 2);
}

#[test]
fn the_settings_of_version_2_bring_back_edited_tables_and_scenarios() {
    let mut desk = Desk::new();
    fs::copy(
        "tests/samples/settings-v2-edits.json",
        desk.folder.path().join("kept.json"),
    )
    .unwrap();
    desk.window = TestWindow::restarted(
        &registry().views,
        &registry().arena,
        desk.folder.path().join("kept.json"),
    );
    assert_eq!(
        (
            desk.figure("unit.guard.hp"),
            desk.session().design.scenarios[0].name.as_str()
        ),
        (95.0, "Ambush")
    );
}

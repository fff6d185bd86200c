//! This game in the window, with no renderer.

use std::{fs, path::Path, time::Duration};

use bevy::prelude::*;
use itertools::Itertools;
use strum::VariantArray;
use tempfile::TempDir;

use super::{card, look, portrait, sprites::UnitModel, styles::Styles};
use crate::{
    data::Word,
    games::{
        custom::{
            Army, Custom, Tuning, UnitStats,
            components::UnitRow,
            tables::{Look, On},
        },
        registry,
    },
    sim::{AnySetup, EventLog, FighterId, Health, Ruleset, Side, Spend, Tile, arena, map::Layout},
    window::{
        GameView, View,
        art::{self, Portraits, Pose},
        scene::Ground,
        state::{
            FileJob, Order, Session, lab_options::LabOptions, notices::Notices,
            playback::Prediction,
        },
        testing::{TestWindow, check_words},
        widgets::Motif,
    },
};

const UNITS: &str = "name,hp,speed,attack,reach,tags,abilities,sprite
Caller,40.5,1,5,1,,Call/Rage/Attack,
Scout,30,2,5,1,cavalry,Attack,
Guard,30,1,5,1,anti_cavalry,Attack,missing.png
Slinger,30,1,5,6,,Attack/Daze,
Post,30,0,5,6,,Attack,
Pyromancer,30,1,5,6,,Attack,
";
const ABILITIES: &str = "name,on,range,cooldown,do,what,amount,to
Attack,,reach,1,damage,,attack,
Call,start,,,summon,Scout,2,self
Rage,start,,,apply,Raging,,self
Daze,hit,,,apply,Dazed,,
";
const STATUSES: &str = "name,attack,blocks,lasts\nRaging,50%,,\nDazed,,move/cast,0.2\n";

fn drop_on(window: &mut TestWindow, path: &Path) {
    let dropped = FileDragAndDrop::DroppedFile {
        window: Entity::PLACEHOLDER,
        path_buf: path.to_owned(),
    };
    window.0.world_mut().write_message(dropped);
    (0..4).for_each(|_| window.0.update());
}

/// A window on which the game above has been dropped as a folder. Its fight is Caller against Scout.
fn open() -> (TestWindow, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    for (file, text) in [
        ("units.csv", UNITS),
        ("abilities.csv", ABILITIES),
        ("statuses.csv", STATUSES),
    ] {
        fs::write(folder.path().join(file), text).unwrap();
    }
    let mut window = TestWindow::new(&registry().views, &registry().arena);
    drop_on(&mut window, folder.path());
    assert_eq!(window.get::<Session>().design.rules.name, Custom::NAME);
    window
        .order(Order::Pick(Side::A, "caller".into()))
        .order(Order::Pick(Side::B, "scout".into()));
    (window, folder)
}

fn army(window: &TestWindow, name: &str) -> Army {
    let made = window.get::<Session>().make(name, Side::A, &mut default());
    made.unwrap().1.typed::<Army>().clone()
}

#[test]
fn every_word_of_the_rules_has_its_message() {
    let families = [
        ("custom-trigger", &On::NAMES[1..]),
        ("group", &["opening"][..]),
    ];
    check_words(View::of::<Custom>(), &families);
}

#[test]
fn a_dropped_folder_reloads_when_one_of_its_tables_is_saved() {
    let (mut window, folder) = open();
    window.0.world_mut().resource_mut::<Notices>().0.clear();
    fs::write(
        folder.path().join("units.csv"),
        UNITS.replace("Scout,30", "Scout,777"),
    )
    .unwrap();
    for _ in (0..600).take_while(|_| {
        window.0.update();
        window.get::<Notices>().0.is_empty()
    }) {
        std::thread::sleep(Duration::from_millis(50));
    }
    let world = window.0.world_mut();
    let mut units = world.query::<(&Side, &Health)>();
    let scout = units.iter(world).find(|(side, _)| **side == Side::B);
    assert_eq!(scout.unwrap().1.max_hp, 777);
}

#[test]
fn a_test_files_spend_is_the_labs_and_no_setting_of_the_game() {
    let (mut window, _folder) = open();
    drop_on(&mut window, Path::new("data/custom/strategy.toml"));
    assert_eq!(window.get::<LabOptions>().spend, Some(Spend::Of(1200.0)));
    let session = window.get::<Session>();
    assert!(session.has_costs());
    assert_eq!(session.design.settings(), []);
}

#[test]
fn a_replay_with_summons_scrubs_both_ways_without_its_game() {
    let ((mut window, game), folder) = (open(), tempfile::tempdir().unwrap());
    let (path, log) = (
        folder.path().join("fight.json"),
        arena::play(window.get::<AnySetup>()),
    );
    window.order(Order::File(FileJob::SaveReplay, path.clone()));
    drop((window, game));

    let mut window = TestWindow::new(&registry().views, &registry().arena);
    drop_on(&mut window, &path);
    window.at(4000).at(10).at(u32::MAX);
    assert!(window.get::<EventLog>()[..] == log.events);
}

#[test]
fn the_timeline_counts_whole_hp_and_leaves_out_summons() {
    let (mut window, _folder) = open();
    let world = window.at(100).0.world_mut();
    assert_eq!(world.query::<&FighterId>().iter(world).count(), 4);
    assert_eq!(window.get::<Prediction>().hp.totals[0].1, [41.0, 30.0]);
}

#[test]
fn a_card_gives_each_stat_with_what_a_status_has_added() {
    let (mut window, _folder) = open();
    let world = window.at(100).0.world_mut();
    let mut units = world.query::<(&UnitRow, &UnitStats)>();
    let (unit, stats) = units
        .iter(world)
        .find(|(unit, _)| unit.name == "Caller")
        .unwrap();
    let names = card::named_stats(unit, stats)
        .into_iter()
        .map(|(_, name)| name);
    assert_eq!(
        Vec::from_iter(names),
        ["hp", "speed", "attack (+2.5)", "reach"]
    );
}

#[test]
fn dragging_a_stat_that_is_a_formula_scales_it_once() {
    assert_eq!(
        card::scaled("50 + 10 * level", 1.5).unwrap(),
        "(50 + 10 * level) * 1.5"
    );
    assert_eq!(
        card::scaled("(50 + 10 * level) * 1.5", 2.0).unwrap(),
        "(50 + 10 * level) * 3"
    );
    assert_eq!(
        card::scaled("(a + b) * (c + d) * 2", 2.0).unwrap(),
        "((a + b) * (c + d) * 2) * 2"
    );
    assert_eq!(card::scaled("25%", 2.0), None);
}

#[test]
fn a_unit_with_no_look_gets_one_from_its_tags_its_name_or_how_it_fights() {
    let (window, _folder) = open();
    for (name, expected) in [
        ("scout", Look::Rider),
        ("scout:look=beast", Look::Beast),
        ("guard", Look::Soldier),
        ("slinger", Look::Archer),
        ("post", Look::Tower),
        ("pyromancer", Look::Mage),
    ] {
        let army = army(&window, name);
        let traits = look::Traits::of(&army.members[0], &army.game, &Tuning::default());
        assert_eq!(look::of(&army.members[0], traits), expected, "{name}");
    }
}

#[test]
fn each_look_differs_from_every_other_and_on_each_side() {
    let sides = [None, Some(Side::A), Some(Side::B)];
    let models = Look::VARIANTS
        .iter()
        .cartesian_product(sides)
        .map(|(&look, side)| UnitModel {
            look,
            is_ranged: false,
            id: 1,
            side,
        });
    assert!(
        models
            .map(|model| art::sprite(&model, Pose::Idle).into_raw())
            .all_unique()
    );
}

#[test]
fn a_missing_sprite_is_reported_and_a_good_one_is_drawn() {
    let (window, folder) = open();
    let (army, mut portraits, mut images) = (
        army(&window, "guard"),
        Portraits::default(),
        Assets::<Image>::default(),
    );
    let guard = portrait(&army.members[0], &army.game, &Tuning::default(), None);
    portraits.sprite(&guard, Pose::Idle, &mut images);
    assert!(portraits.errors[0].to_string().contains("missing.png"));

    let red = image::RgbaImage::from_pixel(2, 2, image::Rgba([255, 0, 0, 255]));
    red.save(folder.path().join("missing.png")).unwrap();
    portraits.forget_files();
    let drawn = portraits.sprite(&guard, Pose::Idle, &mut images);
    assert_eq!(
        images.get(&drawn).unwrap().data.as_ref().unwrap()[..4],
        [255, 0, 0, 255]
    );
    assert!(portraits.errors.is_empty());
}

#[test]
fn a_stun_and_a_boon_have_their_own_marks() {
    let (window, _folder) = open();
    let styles = Styles::of((*army(&window, "caller").game).clone());
    let motifs = ["Dazed", "Raging"].map(|name| styles.status(name).motif);
    assert_eq!(motifs, [Some(Motif::Stars), Some(Motif::Arrows)]);
}

#[test]
fn the_open_floor_becomes_a_map_that_starts_each_side_where_it_stood() {
    let (window, _folder) = open();
    // 16 tiles lie behind each side, and the sides are 10 apart.
    let floor = Ground::of_map(&Layout::open(43, 33).into());
    let map = Custom::open_floor_as_map(window.get(), &floor).unwrap();
    assert_eq!(
        Side::each(|side| map.starts(side)),
        [[Tile::new(16, 16)], [Tile::new(26, 16)]]
    );
}

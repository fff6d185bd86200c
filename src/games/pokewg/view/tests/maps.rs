//! Maps and formulas in the window.

use std::{fs, time::Duration};

use serde_json::json;

use super::open;
use crate::{
    games::pokewg::brawl::Brawl,
    sim::{Millis, Setup, Side},
    window::{
        state::{FileJob, Order, Session, history::Direction, notices::Notices},
        testing::TestWindow,
    },
};

fn rows(window: &TestWindow) -> String {
    window
        .get::<Setup<Brawl>>()
        .tuning
        .map
        .as_rows()
        .to_string()
}

#[test]
fn a_map_opens_the_brawl_and_reloads_when_it_is_saved_unless_it_is_broken() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let path = folder.path().join("hall.txt");
    fs::write(&path, "A...B\n.....\n").unwrap();
    window
        .order(Order::File(FileJob::Open, path.clone()))
        .0
        .update();
    assert_eq!(rows(&window), "A...B/.....");

    let mut save = |text: &str, has_effect: &dyn Fn(&TestWindow) -> bool| {
        fs::write(&path, text).unwrap();
        for _ in (0..600).take_while(|_| {
            window.0.update();
            !has_effect(&window)
        }) {
            std::thread::sleep(Duration::from_millis(50));
        }
        rows(&window)
    };
    let wider = "A..~..B/.......";
    assert_eq!(
        save("A..~..B\n.......\n", &|window| rows(window) == wider),
        wider
    );
    assert_eq!(
        save("A..B\n.\n", &|window| !window.get::<Notices>().0.is_empty()),
        wider
    );
}

#[test]
fn a_tiled_map_reloads_when_its_tileset_is_saved() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let [map, tileset] = ["hall.tmj", "tiles.tsj"].map(|name| folder.path().join(name));
    let save_tileset = |class: &str| {
        let tiles =
            json!([{"id": 1, "type": "A"}, {"id": 2, "type": "B"}, {"id": 3, "type": class}]);
        fs::write(
            &tileset,
            json!({"tilewidth": 8, "tileheight": 8, "tiles": tiles}).to_string(),
        )
        .unwrap();
    };
    let floor = json!({"type": "tilelayer", "name": "Floor", "width": 5, "height": 2, "data": [2, 1, 4, 1, 3, 1, 1, 1, 1, 1]});
    let hall = json!({
        "orientation": "orthogonal", "width": 5, "height": 2, "tilewidth": 8, "tileheight": 8,
        "tilesets": [{"firstgid": 1, "source": "tiles.tsj"}], "layers": [floor],
    });
    save_tileset("mud");
    fs::write(&map, hall.to_string()).unwrap();
    window.order(Order::File(FileJob::Open, map)).0.update();
    assert_eq!(rows(&window), "A.,.B/.....");

    save_tileset("wall");
    for _ in (0..600).take_while(|_| {
        window.0.update();
        rows(&window).contains(',')
    }) {
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(rows(&window), "A.#.B/.....");
}

#[test]
fn a_painted_map_is_saved_as_text_and_never_over_another_kind_of_file() {
    let (mut window, folder) = (open(), tempfile::tempdir().unwrap());
    let [map, notes] = ["map.txt", "notes.txt"].map(|name| folder.path().join(name));
    fs::write(&notes, "Remember the milk.").unwrap();
    window.order(Order::Rules("brawl")).set("map=A.,.B/.....");
    window
        .order(Order::File(FileJob::SaveMap, notes.clone()))
        .order(Order::File(FileJob::SaveMap, map.clone()));
    assert_eq!(
        [map, notes].map(|path| fs::read_to_string(path).unwrap()),
        ["A.,.B\n.....\n", "Remember the milk."]
    );
}

#[test]
fn a_map_with_no_room_for_the_teams_changes_nothing() {
    let mut window = open();
    window.order(Order::Rules("brawl")).set("map=A.B");
    assert_eq!(
        (&*rows(&window), window.get::<Notices>().0.len()),
        ("none", 1)
    );
}

#[test]
fn a_knob_comes_and_goes_with_undo_during_a_fight() {
    let mut window = open();
    let settings = ["knob.k=7", "damage_formula=k"].map(|one| one.parse().unwrap());
    window
        .at(2000)
        .order(Order::Set(settings.into()))
        .at(4000)
        .order(Order::History(Direction::Undo));
    let setup = window.setup();
    let knob_at = |ms| setup.erased().tuning_at(Millis(ms)).knobs()?.get("k");
    assert_eq!([1000, 3000, 5000].map(knob_at), [None, Some(7.0), None]);
    assert_eq!(setup.erased().check(), Ok(()));
}

#[test]
fn a_fighter_for_whom_the_formula_gives_no_number_is_not_picked() {
    let mut window = open();
    window
        .set("damage_formula=power/(foe_speed-122)")
        .order(Order::Pick(Side::B, "pikachu".into()));
    assert_eq!(
        window.get::<Session>().fighter(Side::B).unwrap(),
        "poliwrath"
    );
    assert_eq!(window.get::<Notices>().0.len(), 1);
}

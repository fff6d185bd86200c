//! Maps from Tiled and LDtk. Each is 5 by 3 cells of 16 pixels, with A and B at the ends of the middle row.

use std::fs;

use proptest::{prelude::*, sample::Index};
use serde_json::{Value, json};

use crate::{
    sim::{Map, testing::seeded},
    text::Result,
};

const OPEN: &str = "...../A...B/.....";
const PILLAR: &str = "...../A.#.B/.....";
const STARTS: &str = r#"<objectgroup name="Starts"><object name="A" x="8" y="24"/><object name="B" x="72" y="24"/></objectgroup>"#;
const SQUARE: &str = r#"<objectgroup><object width="16" height="16"/></objectgroup>"#;

/// The rows of the map in the first of these files, whose name may be followed by a level's.
fn read_files(files: &[(&str, &str)]) -> Result<String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name.split('#').next().unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    Map::read(&folder.path().join(files[0].0)).map(|map| map.as_rows().to_string())
}

/// A layer with a digit for each cell, which is its tile's id plus 1.
fn layer(name: &str, cells: &str) -> String {
    let cells = Vec::from_iter(cells.replace('/', "").chars().map(String::from)).join(",");
    format!(
        r#"<layer name="{name}" width="5" height="3"><data encoding="csv">{cells}</data></layer>"#
    )
}

fn ground() -> String {
    layer("Ground", "11111/11111/11111")
}

fn middle(name: &str) -> String {
    layer(name, "00000/00200/00000")
}

fn property(name: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" value="{value}"/></properties>"#)
}

/// `tile` is what the tileset says of the tile that layers have as 2.
fn tmx(tile: &str, layers: &[&str]) -> String {
    format!(
        r#"<map version="1.10" orientation="orthogonal" width="5" height="3" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="3" columns="3"><tile id="1">{tile}</tile></tileset>
        {}{STARTS}</map>"#,
        layers.concat()
    )
}

fn read(text: &str) -> Result<String> {
    read_files(&[("map.tmx", text)])
}

fn rows(tile: &str, layers: &[&str]) -> String {
    read(&tmx(tile, layers)).unwrap()
}

fn walls(objects: &str) -> String {
    rows(
        "",
        &[
            &ground(),
            &format!(r#"<objectgroup name="Walls">{objects}</objectgroup>"#),
        ],
    )
}

#[track_caller]
fn assert_refused(result: Result<String>, words: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.contains(words), "{error}");
}

#[test]
fn a_layer_holds_walls_by_its_name_its_class_its_property_or_its_group() {
    for walls in [
        middle("Walls 2"),
        middle("Colisão"),
        middle("Collision").replace("<layer", r#"<layer visible="0""#),
        middle("Things").replace("<layer", r#"<layer class="Solid""#),
        middle("Things").replace("<data", &(property("collides", "true") + "<data")),
        format!(r#"<group name="Muros">{}</group>"#, middle("Capa 1")),
    ] {
        assert_eq!(rows("", &[&ground(), &walls]), PILLAR, "{walls}");
    }
}

#[test]
fn a_tile_is_a_wall_by_its_property_or_its_collision_shape_unless_its_layer_has_no_collision() {
    for tile in [
        SQUARE,
        &property("collides", "true"),
        &property("walkable", "false"),
    ] {
        assert_eq!(rows(tile, &[&ground(), &middle("Props")]), PILLAR, "{tile}");
        assert_eq!(
            rows(tile, &[&layer("Ground", "11111/11211/11111")]),
            PILLAR,
            "{tile}"
        );
        assert_eq!(
            rows(tile, &[&ground(), &middle("No collision")]),
            OPEN,
            "{tile}"
        );
        assert_eq!(
            rows(tile, &[&ground(), &middle("Water")]),
            "...../A.~.B/.....",
            "{tile}"
        );
    }
    assert_eq!(
        rows(
            &property("collides", "false"),
            &[&ground(), &middle("Walls")]
        ),
        OPEN
    );
}

#[test]
fn a_tile_is_the_terrain_that_most_of_it_is_painted_with() {
    let corner = layer("Walls", "30000/00000/00000");
    for (corners, expected) in [
        ("0,1,0,1,0,1,0,2", "#..../A.#.B/....."),
        ("0,1,0,2,0,2,0,2", "#..../A...B/....."),
    ] {
        let terrains = format!(
            r##"<wangsets><wangset name="" type="corner" tile="-1">
            <wangcolor name="Wall" color="#ff0000" tile="-1" probability="1"/>
            <wangcolor name="Grass" color="#00ff00" tile="-1" probability="1"/>
            <wangtile tileid="1" wangid="{corners}"/></wangset></wangsets></tileset>"##
        );
        let map = tmx("", &[&layer("Ground", "11111/11211/11111"), &corner]);
        assert_eq!(
            read(&map.replace("</tileset>", &terrains)).unwrap(),
            expected
        );
    }
}

#[test]
fn floor_covers_water_and_never_a_wall() {
    assert_eq!(rows("", &[&middle("Walls"), &ground()]), PILLAR);
    let river = layer("Water", "00200/00200/00200");
    assert_eq!(
        rows("", &[&ground(), &river, &middle("Bridge")]),
        "..~../A...B/..~.."
    );
}

#[test]
fn an_object_covers_the_cells_whose_centres_are_inside_it() {
    for (object, expected) in [
        (r#"x="32" y="16" width="16" height="16">"#, PILLAR),
        (
            r#"name="Bridge pillar" x="32" y="16" width="16" height="16">"#,
            PILLAR,
        ),
        (r#"x="29" y="13" width="22" height="22">"#, PILLAR),
        (
            r#"x="16" y="0" width="48" height="16">"#,
            ".###./A...B/.....",
        ),
        // A quarter turn clockwise about its first corner stands it up to the left of that.
        (
            r#"x="48" y="0" width="32" height="16" rotation="90">"#,
            "..#../A.#.B/.....",
        ),
        (
            r#"x="16" y="0"><polygon points="0,0 40,0 0,40"/>"#,
            ".##../A#..B/.....",
        ),
        (
            r#"x="20" y="-20" width="40" height="46"><ellipse/>"#,
            ".###./A.#.B/.....",
        ),
        (
            r#"x="48" y="32" width="16" height="16" gid="2">"#,
            "...../A..#B/.....",
        ),
        (
            r#"x="-1e9" y="0" width="2e9" height="16">"#,
            "#####/A...B/.....",
        ),
    ] {
        assert_eq!(
            walls(&format!("<object {object}</object>")),
            expected,
            "{object}"
        );
    }
}

#[test]
fn a_wall_thinner_than_a_cell_is_not_lost() {
    for (object, expected) in [
        (r#"x="33" y="17" width="3" height="3">"#, PILLAR),
        (
            r#"x="44" y="0" width="4" height="32">"#,
            "..#../A.#.B/.....",
        ),
        (
            r#"x="16" y="40"><polyline points="0,0 48,0"/>"#,
            "...../A...B/.###.",
        ),
        (
            r#"x="16" y="0"><polygon points="0,0 48,0 48,2 2,2 2,32 0,32"/>"#,
            ".###./A#..B/.....",
        ),
    ] {
        assert_eq!(
            walls(&format!("<object {object}</object>")),
            expected,
            "{object}"
        );
    }
    // One that lines the map's edge from outside takes no cell.
    assert_eq!(
        walls(r#"<object x="-4" y="0" width="4" height="48"/>"#),
        OPEN
    );
}

#[test]
fn a_path_or_decoration_over_the_walls_makes_no_more_of_them() {
    let (walls, path) = (middle("Walls"), layer("Path", "01000/00000/00000"));
    assert_eq!(rows("", &[&walls, &path]), PILLAR);
    assert_eq!(
        rows("", &[&ground(), &walls, &middle("Wall decor")]),
        PILLAR
    );
    let astray = layer("Wall decor", "01000/00000/00000");
    assert_refused(read(&tmx("", &[&ground(), &walls, &astray])), "Wall decor");
}

#[test]
fn an_object_is_a_wall_by_its_own_class_name_or_property() {
    let solid = property("solid", "true");
    for said in [
        r#"type="Wall">"#,
        r#"name="left wall">"#,
        &format!(">{solid}"),
    ] {
        let objects = format!(
            r#"<objectgroup name="Things"><object x="32" y="16" width="16" height="16" {said}</object>
            <object name="water bottle" x="0" y="0" width="16" height="16"/></objectgroup>"#
        );
        assert_eq!(rows("", &[&ground(), &objects]), PILLAR, "{said}");
    }
}

#[test]
fn offsets_of_layers_and_groups_add_up() {
    let objects =
        r#"<objectgroup name="Walls" offsetx="16"><object width="16" height="16"/></objectgroup>"#;
    let tiles = layer("Walls", "20000/00000/00000").replace("<layer", r#"<layer offsetx="16""#);
    for inner in [objects, &tiles] {
        let group = format!(r#"<group offsetx="16" offsety="16">{inner}</group>"#);
        assert_eq!(rows("", &[&ground(), &group]), PILLAR, "{inner}");
    }
}

#[test]
fn of_a_large_tile_only_its_collision_shapes_are_in_the_way() {
    // It is 2 by 2 cells, with its trunk in the upper right one.
    let tree = r#"<image source="tree.png" width="32" height="32"/>
        <objectgroup><object x="16" y="0" width="16" height="16"/></objectgroup>"#;
    let object = |gid: u32| {
        format!(
            r#"<objectgroup><object gid="{gid}" x="16" y="48" width="32" height="32"/></objectgroup>"#
        )
    };
    assert_eq!(
        rows(tree, &[&ground(), &layer("Things", "00000/00000/02000")]),
        PILLAR
    );
    assert_eq!(rows(tree, &[&ground(), &object(2)]), PILLAR);
    assert_eq!(
        rows(tree, &[&ground(), &object(2 | 1 << 31)]),
        "...../A#..B/....."
    );
}

#[test]
fn a_map_that_marks_no_wall_is_refused_if_some_layer_could_hold_one() {
    let rectangle = r#"<objectgroup name="Object Layer 1"><object x="32" y="16" width="16" height="16"/></objectgroup>"#;
    let picture = r#"<imagelayer name="Level"><image source="level.png" width="80" height="48"/></imagelayer>"#;
    let floor = layer("Floor", "11111/13331/11111");
    for (layers, named) in [
        (
            [
                layer("Tile Layer 1", "11111/11111/11111"),
                middle("Tile Layer 2"),
            ],
            r#""Tile Layer 1", "Tile Layer 2""#,
        ),
        ([floor.clone(), middle("Buildings")], r#": "Buildings""#),
        ([floor.clone(), rectangle.into()], r#": "Object Layer 1""#),
        ([picture.into(), String::new()], r#": "Level""#),
        (
            [
                layer("Ground", "11111/11211/11111"),
                layer("Walls", "00000/00000/00000"),
            ],
            r#": "Ground""#,
        ),
        (
            [
                floor,
                format!(r#"<group name="Floor 1">{}</group>"#, middle("Things")),
            ],
            r#": "Things""#,
        ),
    ] {
        assert_refused(read(&tmx("", &[&layers.concat()])), named);
    }
}

#[test]
fn a_map_with_no_walls_loads_if_its_layers_say_what_they_are_or_it_is_one_tile() {
    assert_eq!(
        rows(
            "",
            &[&layer("Floor", "11111/13331/11111"), &middle("Decoration")]
        ),
        OPEN
    );
    assert_eq!(
        rows("", &[&layer("Tile Layer 1", "11111/11111/11111")]),
        OPEN
    );
    assert_eq!(
        rows("", &[&layer("Ground", "01110/11111/01110")]),
        "#...#/A...B/#...#"
    );
}

#[test]
fn beside_marked_walls_other_layers_are_decoration_unless_they_look_like_more() {
    let corner = |name| layer(name, "30000/00000/00000");
    let with = |other: &str| read(&tmx("", &[&ground(), &middle("Walls"), other]));
    assert_eq!(with(&corner("Tile Layer 3")).unwrap(), PILLAR);
    assert_eq!(with(&middle("Buildings")).unwrap(), PILLAR);
    for name in ["Buildings", "Crates", "Wals"] {
        assert_refused(with(&corner(name)), &format!(r#": "{name}""#));
    }
    assert_refused(with(&corner("Ground and water")), r#": "Ground and water""#);
    let island = [
        layer("Water", "11111/11111/11111"),
        layer("Tile Layer 2", "00000/33333/00000"),
        corner("Walls"),
    ];
    assert_refused(read(&tmx("", &[&island.concat()])), r#": "Tile Layer 2""#);
}

#[test]
fn what_tiled_may_leave_out_or_empty_is_not_missed() {
    let colour = r#"<properties><property name="tint" type="color" value=""/></properties><image source="wall.png"/>"#;
    let map = tmx(&format!("{colour}{SQUARE}"), &[&ground(), &middle("Props")]);
    assert_eq!(
        read(&map.replace(r#"tilecount="3" columns="3""#, "")).unwrap(),
        PILLAR
    );
}

fn tmj(tileset: Value, layers: Value) -> String {
    let starts = json!({"type": "objectgroup", "name": "Starts", "objects": [
        {"name": "A", "type": "", "x": 8, "y": 24, "point": true}, {"class": "B", "x": 72, "y": 24, "point": true},
    ]});
    let floor =
        json!({"type": "tilelayer", "name": "Floor", "width": 5, "height": 3, "data": vec![1; 15]});
    json!({
        "type": "map", "orientation": "orthogonal", "infinite": false, "width": 5, "height": 3, "tilewidth": 16,
        "tileheight": 16, "layers": [floor, {"type": "group", "layers": layers}, starts], "tilesets": [tileset],
    })
    .to_string()
}

fn middle_in_json(name: &str) -> Value {
    json!([{"type": "tilelayer", "name": name, "width": 5, "height": 3, "data": [0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0]}])
}

#[test]
fn tileds_json_reads_as_its_xml_does() {
    let tileset = |key: &str, tiles: Value| json!({"firstgid": 1, "tilewidth": 16, "tileheight": 16, key: tiles});
    let objects = |object: Value| json!([{"type": "objectgroup", "name": "<Walls> & \"more\"", "objects": [object]}]);
    let plain = tileset("tiles", json!([]));
    let corners = [[0, 0], [16, 0], [16, 16], [0, 16]].map(|[x, y]| json!({"x": x, "y": y}));
    let packed = json!([{"type": "tilelayer", "name": "Walls", "width": 5, "height": 3, "encoding": "base64",
        "compression": "", "data": format!("{}AAIA{}", "A".repeat(36), "A".repeat(40))}]);
    for (tileset, layers) in [
        (plain.clone(), middle_in_json("Walls")),
        (plain.clone(), packed),
        (
            plain.clone(),
            objects(json!({"x": 32, "y": 16, "width": 16, "height": 16, "ellipse": true})),
        ),
        (
            plain,
            objects(json!({"x": 32.0, "y": 16.0, "polygon": corners})),
        ),
        (
            tileset("tiles", json!([{"id": 1, "type": "wall"}])),
            middle_in_json("Props"),
        ),
        (
            tileset(
                "tiles",
                json!([{"id": 1, "properties": [{"name": "collides", "type": "bool", "value": true}]}]),
            ),
            middle_in_json("Props"),
        ),
        (
            tileset(
                "tiles",
                json!([{"id": 1, "properties": [{"name": "body", "type": "class", "value": {"solid": true}}]}]),
            ),
            middle_in_json("Props"),
        ),
        (
            tileset(
                "wangsets",
                json!([{"name": "Walls", "colors": [{"name": ""}], "wangtiles": [{"tileid": 1, "wangid": [0, 1, 0, 1, 0, 1, 0, 1]}]}]),
            ),
            middle_in_json("Props"),
        ),
        (
            tileset("tileproperties", json!({"1": {"collides": true}})),
            middle_in_json("Props"),
        ),
    ] {
        let map = tmj(tileset, layers);
        assert_eq!(read_files(&[("map.tmj", &map)]).unwrap(), PILLAR, "{map}");
    }
}

#[test]
fn a_tileset_or_a_template_may_be_a_file_of_either_form() {
    let tsx = format!(
        r#"<tileset tilewidth="16" tileheight="16" tilecount="2" columns="2"><tile id="1">{SQUARE}</tile></tileset>"#
    );
    let tsj = json!({"type": "tileset", "tilewidth": 16, "tileheight": 16, "tiles": [
        {"id": 1, "objectgroup": {"objects": [{"x": 0, "y": 0, "width": 16, "height": 16}]}},
    ]});
    for (name, tileset) in [("art/tiles.tsx", tsx), ("art/tiles.tsj", tsj.to_string())] {
        let in_json = tmj(
            json!({"firstgid": 1, "source": name}),
            middle_in_json("Props"),
        );
        let in_xml = tmx(
            "",
            &[
                &format!(r#"<tileset firstgid="1" source="{name}"/>"#),
                &ground(),
                &middle("Props"),
            ],
        );
        for map in [in_json, in_xml] {
            assert_eq!(
                read_files(&[("map", &map), (name, &tileset)]).unwrap(),
                PILLAR,
                "{map}"
            );
            assert_refused(read_files(&[("map", &map)]), &name[4..]);
        }
    }
    let map = tmx(
        "",
        &[
            &ground(),
            r#"<objectgroup><object template="crate.tj" x="32" y="16"/></objectgroup>"#,
        ],
    );
    let with = |object: Value| {
        read_files(&[
            ("map", &map),
            (
                "crate.tj",
                &json!({"type": "template", "object": object}).to_string(),
            ),
        ])
    };
    assert_eq!(
        with(json!({"type": "solid", "width": 16, "height": 16})).unwrap(),
        PILLAR
    );
    assert_refused(
        with(json!({"template": "crate.tj"})),
        "crate.tj: it refers to itself",
    );
}

/// One level, with the IntGrid `Ground`. Its value 1 is called `wall`, and is in the middle.
fn ldtk() -> Value {
    serde_json::from_str(include_str!("../../../../tests/samples/map.ldtk")).unwrap()
}

fn read_ldtk(name: &str, change: impl FnOnce(&mut Value)) -> Result<String> {
    let mut project = ldtk();
    change(&mut project);
    read_files(&[(name, &project.to_string())])
}

#[test]
fn in_ldtk_a_values_name_gives_the_ground_or_else_its_layers() {
    let with = |value: Value, layer: &str| {
        read_ldtk("map.ldtk", |project| {
            project["defs"]["layers"][1]["intGridValues"][0]["identifier"] = value;
            project["levels"][0]["layerInstances"][1]["__identifier"] = json!(layer);
        })
    };
    assert_eq!(with(json!("wall"), "Ground").unwrap(), PILLAR);
    assert_eq!(
        with(json!("Deep_water"), "Collisions").unwrap(),
        "...../A.~.B/....."
    );
    assert_eq!(with(json!("dirt"), "Collisions").unwrap(), PILLAR);
    assert_eq!(with(json!(null), "Collisions").unwrap(), PILLAR);
    assert_eq!(with(json!("grass"), "IntGrid").unwrap(), OPEN);
    assert_refused(
        with(json!(null), "Ground"),
        r#"layer "Ground": its value "1""#,
    );
    assert_refused(with(json!("lava"), "IntGrid"), r#"its value "lava""#);
    assert_refused(with(json!("pit"), "Floor"), r#"its value "pit""#);
}

#[test]
fn of_several_levels_the_one_with_the_starts_is_read_or_the_one_that_is_named() {
    let add_hall = |has_starts: bool| {
        move |project: &mut Value| {
            let mut hall = project["levels"][0].clone();
            hall["identifier"] = json!("Hall");
            hall["layerInstances"][1]["intGridCsv"] = json!(vec![0; 15]);
            if !has_starts {
                hall["layerInstances"][0]["entityInstances"] = json!([]);
            }
            project["levels"].as_array_mut().unwrap().insert(0, hall);
        }
    };
    assert_eq!(read_ldtk("map.ldtk", add_hall(false)).unwrap(), PILLAR);
    assert_eq!(read_ldtk("map.ldtk#hall", add_hall(true)).unwrap(), OPEN);
    assert_refused(read_ldtk("map.ldtk", add_hall(true)), "map.ldtk#Hall");
    assert_refused(
        read_ldtk("map.ldtk#Cave", add_hall(true)),
        r#""Hall", "Level_0""#,
    );
}

#[test]
fn an_old_ldtk_project_that_lacks_a_field_is_refused_with_advice() {
    let old = read_ldtk("map.ldtk", |project| {
        project["jsonVersion"] = json!("1.3.3");
        let layer = project["defs"]["layers"][1].as_object_mut().unwrap();
        layer.remove("intGridValuesGroups");
    });
    assert_refused(old, "It is from an LDtk before 1.5.");
}

#[test]
fn an_ldtk_level_may_be_saved_apart_from_its_project() {
    let mut project = ldtk();
    let mut level = project["levels"][0].clone();
    level["__header__"] = project["__header__"].clone();
    project["levels"][0]["layerInstances"] = json!(null);
    project["levels"][0]["externalRelPath"] = json!("map/Level_0.ldtkl");
    let (project, level) = (project.to_string(), level.to_string());
    let [project, level] = [("map.ldtk", &*project), ("map/Level_0.ldtkl", &*level)];
    assert_eq!(read_files(&[project, level]).unwrap(), PILLAR);
    assert_eq!(read_files(&[level, project]).unwrap(), PILLAR);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_figure_in_an_editors_map_causes_a_panic(form in 0..3_usize, at: Index, with in "-?(0|1|7|99999|4294967295|9223372036854775807|1e30|0\\.5)") {
        let objects = r#"<objectgroup name="Walls" offsetx="1"><object x="3" y="3" rotation="9"><polygon points="0,0 9,0 0,9"/></object>
            <object gid="2" x="32" y="32" width="8" height="8"/></objectgroup>"#;
        let mut text = [
            tmx(SQUARE, &[&ground(), &middle("Props").replace("<layer", r#"<layer offsety="1""#), objects]),
            tmj(json!({"firstgid": 1, "tilewidth": 16, "tileheight": 16}), middle_in_json("Walls")),
            ldtk().to_string(),
        ][form].clone();
        let digits = Vec::from_iter(text.match_indices(|letter: char| letter.is_ascii_digit()).map(|(place, _)| place));
        let place = *at.get(&digits);
        text.replace_range(place..=place, &with);
        let _ = read(&text);
    }
}

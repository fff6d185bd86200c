//! Reading maps, and sight.

use proptest::{
    prelude::*,
    sample::{Index, select},
};

use super::{BUILT_IN, Layout, Map, Terrain, text, tiled};
use crate::{
    sim::{Side, Tile, testing::seeded},
    text::Result,
};

pub fn layout(rows: &str) -> Layout {
    text::parse(&rows.replace('/', "\n")).unwrap()
}

/// A good map of up to 12 by 9 tiles, mostly floor.
pub fn any_map() -> impl Strategy<Value = Map> {
    use Terrain::*;
    let ground = select(vec![
        Floor, Floor, Floor, Floor, Floor, Floor, Wall, Wall, Water, Mud,
    ]);
    let drawn = (3..13_usize, 1..10_usize).prop_flat_map(move |(width, height)| {
        (
            Just(width),
            prop::collection::vec(ground.clone(), width * height),
            prop::collection::vec(any::<Index>(), 2..7),
        )
    });
    drawn.prop_filter_map(
        "no fight can be played on it",
        |(width, mut cells, marks)| {
            for (mark, start) in marks.iter().zip([StartA, StartB].into_iter().cycle()) {
                *mark.get_mut(&mut cells) = start;
            }
            Map::parse(&Layout::new(width, cells).ok()?.rows().join("/")).ok()
        },
    )
}

#[test]
fn a_map_reads_the_same_however_it_was_typed() {
    for typed in [
        "#A.,\n~..B",
        "\n  #a.,  \r\n\r\n  ~..b\r\n\n",
        "# A . ,\n~\t.\t.\tB\n",
    ] {
        assert_eq!(
            text::parse(typed).unwrap().rows(),
            ["#A.,", "~..B"],
            "{typed}"
        );
    }
}

#[test]
fn a_bad_map_is_refused_with_its_place_and_its_cause() {
    for (rows, start) in [
        ("A..B\n\n...\n", "line 3: it has 3 tiles, and line 1 has 4"),
        ("A.x.B", "line 1: column 3: \"x\" is no tile"),
        ("A.. ..B", "line 1: column 4: \" \" is no tile"),
        ("A...", "it has no B"),
        ("A.#.B", "the sides can neither reach nor see each other"),
        ("A#\n#B", "the sides can neither reach nor see each other"),
        (
            &format!("AB{}", ".".repeat(63)),
            "it is 65 by 1 tiles, and the limit is 64 by 64",
        ),
        (&"AB\n".repeat(65), "it is 2 by 65 tiles"),
    ] {
        let error = text::parse(rows).unwrap_err().to_string();
        assert!(error.starts_with(start), "{rows}: {error}");
    }
    assert!(text::parse("A.~.B").is_ok());
}

#[test]
fn each_built_in_map_is_its_own_mirror_image() {
    for (name, _) in BUILT_IN {
        assert!(
            Map::parse(name).unwrap().layout().unwrap().is_mirrored(),
            "{name}"
        );
    }
    assert!(!layout("A.,.B./......").is_mirrored() && !layout("A...B/.,...").is_mirrored());
}

#[test]
fn walls_stop_sight_even_at_a_corner_and_water_does_not() {
    let ground = layout("A.#./..../.~~B");
    let sees = |from: [i32; 2], to: [i32; 2]| ground.is_clear(from.into(), to.into());
    assert!(!sees([1, 0], [3, 0]) && !sees([1, 0], [2, 1]) && !sees([0, 0], [3, 1]));
    assert!(sees([0, 2], [3, 2]) && sees([0, 0], [3, 2]));
}

const TMX: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="4" height="2" tilewidth="16" tileheight="16" infinite="0">
 <tileset firstgid="1" name="ground" tilewidth="16" tileheight="16" tilecount="4" columns="4">
  <image source="ground.png" width="64" height="16"/>
  <tile id="1" type="Water"/>
  <tile id="2" class="A"/>
 </tileset>
 <layer id="1" name="Tile Layer 1" width="4" height="2"><data encoding="csv">
3,1,2,1,
1,1,1,0
</data></layer>
 <group id="2" name="Mud">
  <layer id="3" name="puddles" width="4" height="2"><data encoding="base64">AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA=</data></layer>
 </group>
 <layer id="4" name="Walls" width="4" height="2"><data encoding="base64" compression="zlib">eJxjYGBgYGTADQAAPAAC</data></layer>
 <layer id="5" name="flowers" width="4" height="2"><data encoding="csv">4,4,4,0,0,0,0,0</data></layer>
 <objectgroup id="6" name="starts"><object id="1" name="B" x="50" y="3"><point/></object></objectgroup>
</map>"#;

fn from_tiled(text: &str) -> Result<Layout> {
    tiled::read(text, "map.tmx".as_ref())?.0.layout()
}

#[test]
fn in_tiled_a_tiles_class_or_its_layers_name_gives_the_ground() {
    assert_eq!(from_tiled(TMX).unwrap().rows(), ["A#~B", ",..#"]);
}

#[test]
fn a_bad_tiled_map_is_refused_with_its_cause() {
    for (old, new, words) in [
        (
            "1,1,1,0",
            "1,1,1",
            "layer \"Tile Layer 1\": it has 7 tiles, and its size needs 8",
        ),
        ("infinite=\"0\"", "infinite=\"1\"", "infinite"),
        (
            "orthogonal\" width=\"4",
            "orthogonal\" width=\"400",
            "it is 400 by 2 tiles",
        ),
        ("orthogonal", "hexagonal", "squares"),
        ("zlib", "zstd", "CSV"),
        ("name=\"B\"", "name=\"boss\"", "it has no B"),
        ("</map>", "", "not a map that Tiled saved"),
    ] {
        let error = from_tiled(&TMX.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(words), "{new}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_text_is_refused_or_is_a_map_that_reads_back(text in "[.#~,ABab \n\t/xé]{0,40}") {
        if let Ok(layout) = text::parse(&text) {
            prop_assert_eq!(text::parse(&layout.rows().join("\n")), Ok(layout));
        }
    }

    #[test]
    fn no_damage_to_a_tiled_map_causes_a_panic(at: Index, cut in 0..12_usize, with in "[0-9<>\"/, a-z=-]{0,4}") {
        let (before, after) = TMX.split_at(at.index(TMX.len()));
        let damaged = format!("{before}{with}{}", &after[cut.min(after.len())..]);
        if let Ok(layout) = from_tiled(&damaged) {
            prop_assert!(Side::BOTH.iter().all(|&side| !layout.starts(side).is_empty()));
        }
    }

    /// A line touches a square if their bounds overlap, and the square's corners are not all on one
    /// side of it.
    #[test]
    fn sight_is_a_line_that_touches_no_wall(map in any_map(), ends: [Index; 2]) {
        let layout = map.layout().unwrap();
        let open = Vec::from_iter(layout.tiles().filter(|&tile| layout.at(tile) != Terrain::Wall));
        let [a, b] = ends.map(|end| *end.get(&open));
        let touches = |wall: Tile| {
            let sides = [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(|[x, y]| {
                ((b.x - a.x) * (2 * (wall.y - a.y) + y) - (b.y - a.y) * (2 * (wall.x - a.x) + x)).signum()
            });
            (a.x.min(b.x)..=a.x.max(b.x)).contains(&wall.x) && (a.y.min(b.y)..=a.y.max(b.y)).contains(&wall.y) && sides != [1; 4] && sides != [-1; 4]
        };
        let is_clear = !layout.tiles().any(|tile| layout.at(tile) == Terrain::Wall && touches(tile));
        prop_assert_eq!([layout.is_clear(a, b), layout.is_clear(b, a)], [is_clear; 2]);
    }
}

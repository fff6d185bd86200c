//! Places, sight and walks.

use std::{collections::HashMap, f64::consts::SQRT_2};

use proptest::prelude::*;

use super::rig::Tables;
use crate::{
    games::custom::Happening,
    sim::{
        Map,
        Side::{A, B},
        Tile,
        directions::Step,
        map::{Layout, Terrain},
        testing::seeded,
    },
};

#[test]
fn ranks_go_by_range_and_fill_from_the_middle() {
    let fight = Tables::new().fight(["dummy+fighter:reach=5+fighter*11", "dummy"], "max_ms=50");
    let mut starts = [(0, 0); 13];
    for timed in fight.of(A) {
        if let Happening::Enter { tile } = timed.event.happening {
            starts[timed.event.member] = (tile.x, tile.y);
        }
    }
    // There are four ranks, and files out to +5, within a margin of 16. So the front's middle is (19, 21).
    assert_eq!(
        starts[..5],
        [(16, 21), (17, 21), (19, 21), (19, 22), (19, 20)]
    );
    assert_eq!(starts[11..], [(19, 26), (18, 21)]);
}

#[test]
fn a_wall_stops_a_shot_and_water_does_not() {
    let first_hit = |map: &str| {
        Tables::new()
            .fight(
                ["fighter:reach=9", "dummy"],
                &format!("map={map} max_ms=500"),
            )
            .times(A, "hit")
    };
    assert_eq!(first_hit("A.~.B/....."), [0]);
    assert_eq!(first_hit("A.#.B/....."), [0; 0]);
}

#[test]
fn an_archer_walks_until_it_sees_its_target() {
    let fight = Tables::new().fight(
        ["fighter:reach=9,speed=1", "dummy"],
        "map=A.#.B/..#../..... diagonals=false max_ms=9000",
    );
    // Straight steps only: down two and across three, to (3, 2). From (2, 2) the line to (4, 0) touches a wall's corner.
    assert_eq!(
        (fight.times(A, "step").len(), fight.times(A, "hit")[0]),
        (5, 4050)
    );
}

#[test]
fn a_wall_stops_no_area() {
    let game = Tables::new()
        .ability("name=Quake; at=self; cooldown=99; to=foes; area=self 2; do=damage; amount=5");
    assert_eq!(
        game.fight(["dummy:abilities=quake", "dummy"], "map=A#B/... max_ms=100")
            .hp(B),
        [95.0]
    );
}

#[test]
fn a_unit_does_not_back_away_from_a_foe_that_it_cannot_see() {
    let steps = |map: &str| {
        Tables::new()
            .fight(
                ["dummy:speed=1,kite=5", "dummy"],
                &format!("map={map} max_ms=100"),
            )
            .times(A, "step")
    };
    assert_eq!(
        (steps("..A~B/....."), steps("..A#B/.....")),
        (vec![0], vec![])
    );
}

#[test]
fn a_unit_that_cannot_get_to_its_target_attacks_a_foe_in_reach() {
    // The weakest is behind the other, in a corridor.
    let fight = Tables::new().fight(
        ["fighter:speed=1,target=weakest", "dummy+dummy:hp=5"],
        "map=ABB max_ms=2500",
    );
    assert_eq!(fight.hp(B), [70.0, 5.0]);
}

#[test]
fn a_faster_kiter_is_never_cornered() {
    let fight = Tables::new().fight(["dummy:speed=3,kite=4", "fighter:speed=2"], "start_gap=6");
    assert_eq!(
        (fight.hp(A), fight.result()),
        (vec![100.0], (None, 180_000))
    );
}

#[test]
fn a_crowd_goes_round_its_own_ranks_to_surround_a_foe() {
    // Eight can stand beside it, and each hits once.
    let fight = Tables::new().fight(
        ["fighter:speed=2,reload=999*128", "dummy:hp=1000"],
        "start_gap=4 max_ms=30000",
    );
    assert_eq!(fight.hp(B), [920.0]);
}

#[test]
fn a_walk_in_a_crowd_goes_straight_where_nothing_is_in_the_way() {
    // The front ranks are 10 apart, so it takes nine straight steps of a second. The last moves it
    // at 8 s, and it hits on the next tick.
    let armies = ["fighter:speed=1+dummy*30", "dummy*30"];
    for (side, armies) in [(A, armies), (B, [armies[1], armies[0]])] {
        let fight = Tables::new().fight(armies, "start_gap=10 max_ms=12000");
        assert_eq!(fight.times(side, "step").len(), 9);
        assert_eq!(fight.times(side, "hit")[0], 8050);
    }
}

/// The time of the quickest walk, at one tile a second, to where `has_arrived` holds. It is found by trying
/// every step again until none helps.
fn quickest(
    layout: &Layout,
    from: Tile,
    taken: &[Tile],
    has_arrived: impl Fn(Tile) -> bool,
) -> Option<f64> {
    let (mut times, mut has_improved) = (HashMap::from([(from, 0.0)]), true);
    while std::mem::take(&mut has_improved) {
        for (tile, time) in times.clone() {
            for to in layout
                .exits(tile)
                .steps()
                .map(|step: Step| tile.after(step))
                .filter(|to| !taken.contains(to))
            {
                let length = if to.x != tile.x && to.y != tile.y {
                    SQRT_2
                } else {
                    1.0
                };
                let through = time
                    + length
                        * if layout.at(to) == Terrain::Mud {
                            2.0
                        } else {
                            1.0
                        };
                if times.get(&to).is_none_or(|&known| through < known - 1e-9) {
                    times.insert(to, through);
                    has_improved = true;
                }
            }
        }
    }
    times
        .into_iter()
        .filter(|(tile, _)| has_arrived(*tile))
        .map(|(_, time)| time)
        .reduce(f64::min)
}

proptest! {
    #![proptest_config(seeded(400))]

    /// The first `A` is the walker. The other units stand still, and are in its way.
    #[test]
    fn a_walk_is_the_quickest_to_any_tile_in_range_and_in_sight(
        tiles in prop::collection::vec(prop::sample::select(Vec::from_iter("......................,,,###~AAB".chars())), 12 * 9),
        reach in prop::sample::select(vec![1.0, 2.0, 3.5]),
    ) {
        let rows = Vec::from_iter(tiles.chunks(12).map(String::from_iter)).join("/");
        let Ok(map) = Map::parse(&rows) else { return Ok(()) };
        let layout = map.layout().unwrap();
        let (allies, foes) = (layout.starts(A), layout.starts(B));
        let is_in_range = |tile: Tile, foe: Tile| tile.touches(foe) || f64::from(tile.x - foe.x).hypot((tile.y - foe.y).into()) <= reach;
        let has_arrived = |tile| foes.iter().any(|&foe| is_in_range(tile, foe) && layout.is_clear(tile, foe));
        let expected = quickest(layout, allies[0], &[&allies[..], &foes].concat(), has_arrived);

        let ours = format!("fighter:speed=1,reach={reach},attack=0{}", "+dummy".repeat(allies.len() - 1));
        let fight = Tables::new().fight([&ours, &format!("dummy*{}", foes.len())], &format!("map={rows} max_ms=90000"));
        let lengths = fight.of(A).filter_map(|timed| match timed.event.happening {
            Happening::Step { step_ms, .. } => Some(step_ms.seconds()),
            _ => None,
        });
        let walked = (!fight.times(A, "cast").is_empty()).then(|| lengths.sum::<f64>());
        prop_assert_eq!(walked.is_some(), expected.is_some(), "{}", rows);
        prop_assert!((walked.unwrap_or_default() - expected.unwrap_or_default()).abs() < 0.01, "{}: {:?} and {:?}", rows, walked, expected);
    }
}

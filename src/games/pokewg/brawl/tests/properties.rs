//! What holds for any teams, any map, any constants in range and any seed.

use std::collections::{BTreeMap, HashSet};

use bevy::utils::default;
use proptest::{prelude::*, sample::select};
use serde_json::json;

use crate::{
    data::Word,
    games::pokewg::{
        Fighter,
        brawl::{Brawl, Brawler, Chase, Deed, Kiting, Opening, Targeting, Tuning, ground},
        catalogue::Effect,
        pvp::{self, Pvp, tests::properties::tuning as duel_tuning},
        strategies::fighter,
    },
    sim::{
        AnySetup, BatchLoop, Entrant, FightLog, FighterId, GameEvent, Map, Millis, Ruleset, Seed,
        Setup, Side, Silence, StepClock, Team, Tile, Timed, arena,
        map::{Layout, tests::any_map},
        run_through,
        testing::{self, play_into, play_plainly},
    },
};

prop_compose! {
    /// Half of its moves have a range, an area or an effect.
    fn brawler()(
        mut fighter in fighter(),
        extras in prop::collection::vec((prop::option::of(1..7_u32), prop::option::of(0..3_u32), prop::option::of(select(Effect::ALL)), select(vec![0.5, 1.0]), prop::option::of(0..6000_u32), any::<bool>()), 0..8),
        target in prop::option::of(select(Targeting::ALL)), chase in prop::option::of(select(Chase::ALL)), kiting in prop::option::weighted(0.3, select(Kiting::ALL)),
    ) -> Brawler {
        for (one, (range, radius, effect, chance, ms, is_strong)) in fighter.species.moves.iter_mut().zip(extras) {
            let amount = (is_strong && matches!(effect, Some(Effect::Slow | Effect::Burn))).then_some(0.2);
            one.extras = serde_json::from_value(json!({"range": range, "radius": radius, "effect": effect, "effect_chance": chance, "effect_ms": ms, "effect_amount": amount})).unwrap();
        }
        Brawler { fighter, target, chase, kiting, start: None }
    }
}

fn setup() -> impl Strategy<Value = Setup<Brawl>> {
    let team = || prop::collection::vec(brawler(), 1..5).prop_map(Team::from);
    let map = prop_oneof![4 => any_map(), 1 => Just(Map::default())];
    let parts = (
        team(),
        team(),
        map,
        duel_tuning(),
        1.0..4.0,
        any::<(u64, Option<u64>)>(),
    );
    let setups = parts.prop_map(|(a, b, map, mut duel, mud_mult, (seed, run))| {
        duel.max_ms = duel.max_ms.min(Millis(400 * duel.walking.tick_ms.0));
        Setup::<Brawl>::new(
            [a, b],
            Tuning {
                map,
                mud_mult,
                duel,
                ..default()
            },
            Seed { seed, run },
        )
    });
    setups.prop_filter("the teams do not fit", |setup| {
        let AnySetup {
            rules,
            entrants,
            tuning,
            ..
        } = setup.erased();
        rules.check_fight(&entrants, &tuning).is_ok()
    })
}

/// By the brawl's own rules, even where the batch would hand it to the duel's loop.
fn play_as_brawl(setup: &Setup<Brawl>) -> FightLog<<Brawl as Ruleset>::Event> {
    let derived = Brawl::derive(&setup.tuning);
    let kits = setup
        .entrants
        .each_ref()
        .map(|team| Brawl::prepare(&derived, team));
    let mut events = Vec::new();
    let outcome = Opening::new(&derived, kits.each_ref().map(Vec::as_slice)).play(
        setup.run_seed(),
        &mut events,
        |_, _| {},
    );
    testing::log_of(events, outcome)
}

/// By a search of its own, which knows nothing of costs.
fn has_a_way(layout: &Layout, from: Tile, to: Tile, taken: &HashSet<Tile>) -> bool {
    let (mut seen, mut frontier) = (HashSet::from([from]), vec![from]);
    while let Some(tile) = frontier.pop() {
        if tile.touches(to) && layout.is_clear(tile, to) {
            return true;
        }
        let next = layout.exits(tile).steps().map(|step| tile.after(step));
        frontier.extend(next.filter(|next| !taken.contains(next) && seen.insert(*next)));
    }
    false
}

proptest! {
    #![proptest_config(testing::seeded(128))]

    #[test]
    fn one_against_one_on_the_open_floor_is_the_duel(a in fighter(), b in fighter(), duel in duel_tuning(), seed: u64, run: Option<u64>) {
        let seed = Seed { seed, run };
        let expected = play_plainly(&Setup::<Pvp>::new([a.clone(), b.clone()], duel.clone(), seed));
        let teams = [a, b].map(|fighter| Team::from(vec![Brawler::new(fighter)]));
        let setup = Setup::<Brawl>::new(teams, Tuning { duel, ..default() }, seed);
        let log = play_as_brawl(&setup);
        let as_duel = log.events.iter().map(|Timed { time, side, event }| match &event.deed {
            Deed::Duel(event) => Timed { time: *time, side: *side, event: event.clone() },
            other => panic!("{other:?}"),
        });
        prop_assert_eq!((Vec::from_iter(as_duel), log.outcome), (expected.events, expected.outcome));
        prop_assert_eq!(play_plainly(&setup), log);
    }

    #[test]
    fn everyone_starts_on_the_same_tile_once_the_open_floor_is_a_map(one in brawler(), sizes in [1..33_usize, 1..33], duel in duel_tuning(), seed: u64) {
        let teams = sizes.map(|size| Team::from(vec![one.clone(); size]));
        let open = Setup::<Brawl>::new(teams, Tuning { duel, ..default() }, Seed::single(seed));
        let floor = ground::open_floor_as_map(&open);
        let painted = Tuning { map: Map::parse(&floor.rows().join("/")).unwrap(), ..open.tuning.clone() };
        let starts = |tuning| ground::starting_tiles(&sizes.map(|size| vec![None; size]), tuning).unwrap()[open.run_seed().tie_winner].concat();
        let before = Vec::from_iter(starts(&open.tuning).into_iter().map(|tile| floor.cell(tile)));
        let after = Vec::from_iter(starts(&painted).into_iter().map(|tile| [tile.x as usize, tile.y as usize]));
        prop_assert_eq!(before, after);
    }

    #[test]
    fn the_plain_loop_and_the_ecs_give_one_log(setup in setup()) {
        let log = setup.play();
        prop_assert_eq!(play_into(&setup, &mut Silence), log.outcome);
        prop_assert_eq!(play_plainly(&setup), log);
    }

    #[test]
    fn nobody_stands_in_a_wall_shares_a_tile_cuts_a_corner_or_hits_without_sight(setup in setup()) {
        let sizes = setup.entrants.each_ref().map(Entrant::size);
        let chosen = &ground::chosen_starts(setup.entrants.each_ref());
        let layout = ground::layout(chosen, &setup.tuning);
        let starts = &ground::starting_tiles(chosen, &setup.tuning).unwrap()[setup.run_seed().tie_winner];
        let places = Side::BOTH.into_iter().flat_map(|side| (0..sizes[side]).map(move |place| FighterId::new(side, place)));
        let mut tiles = BTreeMap::from_iter(places.map(|who| (who, starts[who.side][who.place])));
        for Timed { side, event, .. } in play_plainly(&setup).events {
            let (me, json) = (FighterId::new(side, event.member), json!(event));
            if let Deed::Duel(pvp::Event::Step { from, to, dash, motive, .. }) = event.deed {
                prop_assert_eq!(tiles.insert(me, to), Some(from));
                if !dash && <&str>::from(motive) != "knockback" {
                    let corners = [Tile::new(from.x, to.y), Tile::new(to.x, from.y)];
                    prop_assert!(from.distance(to) == 1 && corners.iter().all(|&tile| layout.at(tile).is_walkable()));
                }
            } else if let Some(target) = event.aimed_at(side) {
                if matches!(event.kind(), "hit" | "dodge" | "block" | "heal") {
                    prop_assert!(layout.is_clear(tiles[&me], tiles[&target]), "{json}");
                }
                if json["hp_left"] == 0 {
                    tiles.remove(&target);
                }
            }
            prop_assert!(tiles.values().all(|&tile| layout.at(tile).is_walkable()));
            prop_assert_eq!(HashSet::<&Tile>::from_iter(tiles.values()).len(), tiles.len());
        }
    }

    /// Everyone else is held still, so its friends are in the way for good.
    #[test]
    fn a_melee_that_has_a_way_to_a_foe_that_stands_still_gets_there(
        map in prop_oneof![6 => any_map(), 1 => Just(Map::default())], melee in fighter(), friends in 0..12_usize, diagonal_mult in 1.0..4.0, seed: u64,
    ) {
        let mut tuning = Tuning { map, ..default() };
        (tuning.duel.brawlers, tuning.duel.damage_scale, tuning.duel.walking.diagonal_mult) = (vec![melee.species.id], 0.0, diagonal_mult);
        tuning.duel.max_ms = Millis(900_000);
        let team = |size| Team::from(vec![Brawler::new(Fighter::new(melee.species.clone())); size]);
        let setup = Setup::<Brawl>::new([team(1 + friends), team(1)], tuning, Seed::single(seed));
        prop_assume!(setup.erased().check().is_ok());
        let mut app = arena::app_with(&setup.erased());
        let (world, walker) = (app.world_mut(), FighterId::new(Side::A, 0));
        let mut fighters = world.query::<(&FighterId, &Tile, &mut StepClock)>();
        let mut tiles = BTreeMap::new();
        for (&who, &tile, mut clock) in fighters.iter_mut(world) {
            clock.next_step.set_if(who != walker, Millis::NEVER);
            tiles.insert(who, tile);
        }
        let (layout, foe) = (ground::layout(&[vec![None; 1 + friends], vec![None]], &setup.tuning), tiles[&FighterId::new(Side::B, 0)]);
        if has_a_way(&layout, tiles[&walker], foe, &tiles.values().copied().collect()) {
            let has_arrived = (0..200).any(|second| {
                run_through(world, Millis(1000 * second));
                fighters.iter(world).any(|(&who, &tile, _)| who == walker && tile.touches(foe) && layout.is_clear(tile, foe))
            });
            prop_assert!(has_arrived);
        }
    }
}

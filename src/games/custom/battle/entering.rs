//! How fighters come into a fight: the armies before the first tick, and summons later.

use std::cell::{Cell, OnceCell, RefCell};

use smallvec::SmallVec;

use super::{Agenda, Battle, Detail, Fighter, Idleness, Occupancy, Quarry, Scope, Search, State};
use crate::{
    games::custom::{
        ground::squared,
        plan::{Blocks, HP, Plan},
    },
    sim::{FighterId, RunSeed, Side, Tile},
    text::message,
};

/// A fight with more summons than this in all ends with an error. It bounds a fight's memory.
pub const MOST_SUMMONS: usize = 20_000;

impl<'a> Battle<'a> {
    /// The fight as it stands before its first tick.
    pub fn open(plan: &'a Plan, run_seed: RunSeed, detail: Detail) -> Self {
        let sizes = Side::each(|side| plan.armies[side].len());
        let count = sizes[0] + sizes[1];
        let length = |&blueprint: &usize| plan.blueprints[blueprint].values.len();
        let state = State {
            tick: 0,
            now: 0.0,
            fighters: Vec::with_capacity(count),
            present: Vec::with_capacity(count),
            members: Side::each(|side| vec![0; sizes[side]]),
            values: Vec::with_capacity(plan.armies.iter().flatten().map(length).sum()),
            pending: Vec::with_capacity(count),
            fault: OnceCell::new(),
            events: Vec::new(),
            detail,
            used: Vec::new(),
            has_hurt: [false; 2],
            standing: [0; 2],
            entered: sizes,
            fallen: 0,
            newcomers: 0,
            next_vanishing: f64::INFINITY,
            next_arrival: f64::INFINITY,
            due: Vec::new(),
            causes: Vec::new(),
            effects_in_tick: 0,
            serial: 0,
            dice: RefCell::new(run_seed.dice()),
            occupancy: Occupancy::new(&plan.ground),
            quarry: Side::each(|side| Quarry::with_capacity(sizes[side])),
            agenda: Agenda::new(plan.tuning.tick_ms, count),
            search: Search::default(),
            floods: Vec::new(),
            moves: 0,
            spare: Vec::new(),
        };
        let mut battle = Self { plan, state };
        battle.deploy(&plan.places[run_seed.tie_winner]);
        battle
    }

    /// Puts both armies on the ground, and shuffles their order of turns.
    fn deploy(&mut self, places: &[Vec<Tile>; 2]) {
        let members = |side: Side| {
            places[side]
                .iter()
                .enumerate()
                .map(move |(place, &tile)| (FighterId::new(side, place), tile))
        };
        let mut order = Vec::from_iter(members(Side::A).chain(members(Side::B)));
        self.shuffle(&mut order);
        let is_chosen = |id: FighterId| self.plan.chosen_starts[id.side][id.place].is_some();
        order.sort_by_key(|&(id, _)| !is_chosen(id));
        for (id, tile) in &mut order {
            if !is_chosen(*id) {
                *tile = self.scattered(*tile);
            }
            self.state
                .occupancy
                .set(self.plan.ground.index(*tile), true);
        }
        // Who was placed first had more tiles to choose from, which must not go with acting first.
        self.shuffle(&mut order);
        for (id, tile) in order {
            self.members[id.side][id.place] =
                self.enter(self.plan.armies[id.side][id.place], id, tile, f64::INFINITY);
        }
        (0..self.fighters.len()).for_each(|fighter| self.equip(fighter));
        Side::BOTH
            .into_iter()
            .for_each(|side| self.list_quarry(side));
    }

    fn shuffle<T>(&self, items: &mut [T]) {
        (1..items.len())
            .rev()
            .for_each(|last| items.swap(last, self.pick(last + 1)));
    }

    /// A random free tile within `scatter` of a place and in its sight, or else the nearest free one.
    fn scattered(&self, place: Tile) -> Tile {
        let ground = &self.plan.ground;
        let square = ground.square_within(self.plan.tuning.scatter);
        let is_open = |&tile: &Tile| {
            squared(tile, place) <= square && self.is_free(tile) && ground.sees(tile, place)
        };
        let near = SmallVec::<[Tile; 9]>::from_iter(
            ground.tiles_around(place, square.isqrt()).filter(is_open),
        );
        let near = near.get(self.pick(near.len())).copied();
        near.or_else(|| self.nearest_free(place))
            .expect("the ground has a place for each member")
    }

    /// Adds a fighter on a free tile, and returns its index.
    fn enter(&mut self, blueprint: usize, id: FighterId, tile: Tile, vanishes: f64) -> usize {
        let (plan, index) = (self.plan, self.fighters.len());
        let fighter = Fighter {
            id,
            blueprint,
            values: self.values.len(),
            tile,
            stands: true,
            is_gone: false,
            is_new: true,
            blocks: Blocks::NONE,
            target: None,
            keeps_target: false,
            busy_until: self.now,
            step_until: self.now,
            vanishes,
            jitter: self.roll() * plan.tuning.jitter,
            idle: Idleness::default(),
            held: Vec::new(),
            triggers: plan.blueprints[blueprint].triggers,
            label: None,
            quarry_place: None,
            nearest: Cell::new((0, None)),
        };
        self.fighters.push(fighter);
        self.values
            .extend_from_slice(&plan.blueprints[blueprint].values);
        self.present.push(index);
        self.occupy(tile, true);
        self.agenda.add(index);
        self.standing[id.side] += 1;
        self.newcomers += 1;
        self.next_vanishing = self.next_vanishing.min(vanishes);
        index
    }

    /// Gives a new fighter its items, and sets when its abilities are first ready.
    fn equip(&mut self, me: usize) {
        let blueprint = self.blueprint(me);
        for &item in &blueprint.items {
            self.add_status(me, item, me, 0.0, f64::INFINITY);
        }
        self.work_out_stats(me);
        for ability in blueprint
            .abilities
            .iter()
            .map(|&index| &self.plan.abilities[index])
        {
            let first = ability
                .first
                .as_ref()
                .map_or(0.0, |first| self.seconds(first, &Scope::of(me, None)));
            self.set_ready(me, ability.slot, self.now + first);
        }
    }

    /// Adds a summon, unless the fight has had too many.
    pub(super) fn enter_summon(
        &mut self,
        blueprint: usize,
        side: Side,
        tile: Tile,
        vanishes: f64,
    ) -> Option<usize> {
        if self.fighters.len() >= MOST_SUMMONS + self.members[0].len() + self.members[1].len() {
            let (limit, time) = (MOST_SUMMONS, self.time());
            self.fail(|| {
                message!(
                    "custom-error-too-many-summons",
                    limit,
                    time = time.to_string()
                )
                .into()
            });
            return None;
        }
        let id = FighterId::new(side, self.entered[side]);
        self.entered[side] += 1;
        let summon = self.enter(blueprint, id, tile, vanishes);
        if self.detail != Detail::Nothing {
            // An army's own members are numbered among their namesakes, so a summon's name has a sign instead.
            let label = format!(
                "{} {}+{}",
                self.blueprint(summon).unit.name,
                side.letter(),
                self.entered[side] - self.members[side].len()
            );
            self.fighters[summon].label = Some(label.into());
        }
        self.equip(summon);
        self.list_quarry(side);
        Some(summon)
    }

    /// Moves a fighter to the free tile that is nearest to `tile`, which may be anywhere.
    pub fn put(&mut self, me: usize, tile: Tile) {
        let ground = &self.plan.ground;
        self.occupy(self.tile(me), false);
        let inside = Tile::new(
            tile.x.clamp(0, ground.width - 1),
            tile.y.clamp(0, ground.height - 1),
        );
        self.throw_to(me, self.nearest_free(inside).unwrap_or(self.tile(me)));
    }

    /// Brings a fallen fighter back with so much HP, if there is a tile for it.
    pub fn revive(&mut self, me: usize, hp: f64) {
        if self.fighters[me].is_gone {
            let Some(tile) = self.nearest_free(self.tile(me)) else {
                return;
            };
            let place = self.present.partition_point(|&other| other < me);
            self.present.insert(place, me);
            self.occupy(tile, true);
            let fighter = &mut self.fighters[me];
            (fighter.is_gone, fighter.tile, fighter.vanishes) = (false, tile, f64::INFINITY);
            fighter.nearest.set((0, None));
        }
        let side = self.side(me);
        self.fighters[me].stands = true;
        self.standing[side] += 1;
        self.set_pool(me, HP, hp, None);
        self.list_quarry(side);
    }
}

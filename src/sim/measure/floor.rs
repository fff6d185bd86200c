//! The measures of a fight on tiles, from who stands where and for how long.

use bevy::utils::default;

use super::{Measure, Readings, Unit};
use crate::sim::{FighterId, Millis, Outcome, Side, Sides, Tile};

/// When two foes are first side by side, in the fights where that happens.
pub const CATCH_MS: Measure = Measure::of_fight("catch_ms", Unit::Ms);
/// The share of the fight's time in which any two foes are side by side.
pub const ADJACENT_SHARE: Measure = Measure::of_fight("adjacent_share", Unit::Share);
/// The share of a side's time on tiles with at most three walkable neighbours.
pub const CORNERED_SHARE: Measure = Measure::of_side("cornered_share", Unit::Share);
/// The share of a side's time in which every foe is too far for its best attack.
pub const OUT_OF_REACH_SHARE: Measure = Measure::of_side("out_of_reach_share", Unit::Share);
pub const TILES_WALKED: Measure = Measure::of_side("tiles_walked", Unit::Count);

/// Computes the floor's measures from each fighter's movements, given in order of time. A side's time is
/// the sum of its members' times on the floor.
pub struct FloorWatch<'a> {
    is_corner: &'a dyn Fn(Tile) -> bool,
    /// How many tiles a fighter's best attack against a foe reaches.
    reach: &'a dyn Fn(FighterId, FighterId) -> u32,
    now: Millis,
    standing: Sides<Vec<(FighterId, Tile)>>,
    /// How many pairs of foes are side by side.
    contacts: usize,
    caught: Option<Millis>,
    adjacent_ms: u64,
    present_ms: Sides<u64>,
    cornered_ms: Sides<u64>,
    out_of_reach_ms: Sides<u64>,
    walked: Sides<u64>,
}

impl<'a> FloorWatch<'a> {
    pub fn new(
        is_corner: &'a dyn Fn(Tile) -> bool,
        reach: &'a dyn Fn(FighterId, FighterId) -> u32,
    ) -> Self {
        Self {
            is_corner,
            reach,
            now: Millis::ZERO,
            standing: default(),
            contacts: 0,
            caught: None,
            adjacent_ms: 0,
            present_ms: [0; 2],
            cornered_ms: [0; 2],
            out_of_reach_ms: [0; 2],
            walked: [0; 2],
        }
    }

    /// Records that a fighter comes onto a tile without walking: it enters, leaps or is pushed.
    pub fn put(&mut self, time: Millis, fighter: FighterId, tile: Tile) {
        self.remove(time, fighter);
        self.standing[fighter.side].push((fighter, tile));
        self.contacts += self.foes_beside(fighter.side, tile);
        self.caught = self.caught.or((self.contacts > 0).then_some(time));
    }

    /// Records the tile on which each side's first member starts the fight.
    pub fn put_leads(&mut self, tile: impl Fn(Side) -> Tile) {
        for side in Side::BOTH {
            self.put(Millis::ZERO, FighterId::new(side, 0), tile(side));
        }
    }

    pub fn walk(&mut self, time: Millis, fighter: FighterId, [from, to]: [Tile; 2]) {
        self.walked[fighter.side] += u64::from(from.distance(to));
        self.put(time, fighter, to);
    }

    pub fn remove(&mut self, time: Millis, fighter: FighterId) {
        self.wait_until(time);
        let own = &mut self.standing[fighter.side];
        if let Some(place) = own.iter().position(|(id, _)| *id == fighter) {
            let (_, tile) = own.swap_remove(place);
            self.contacts -= self.foes_beside(fighter.side, tile);
        }
    }

    pub fn finish(mut self, outcome: &Outcome, readings: &mut Readings) {
        self.wait_until(outcome.duration);
        let caught_ms = self.caught.unwrap_or_default().0.into();
        let (catches, whole_ms) = (self.caught.is_some().into(), self.now.0.into());
        readings.set(CATCH_MS, [caught_ms; 2], [catches; 2]);
        readings.set(ADJACENT_SHARE, [self.adjacent_ms; 2], [whole_ms; 2]);
        readings.set(CORNERED_SHARE, self.cornered_ms, self.present_ms);
        readings.set(OUT_OF_REACH_SHARE, self.out_of_reach_ms, self.present_ms);
        readings.set_count(TILES_WALKED, self.walked);
    }

    fn foes_beside(&self, side: Side, tile: Tile) -> usize {
        let foes = self.standing[side.other()].iter();
        foes.filter(|(_, other)| tile.touches(*other)).count()
    }

    fn wait_until(&mut self, time: Millis) {
        if time <= self.now {
            return;
        }
        let ms = u64::from((time - std::mem::replace(&mut self.now, time)).0);
        self.adjacent_ms += ms * u64::from(self.contacts > 0);
        for side in Side::BOTH {
            let foes = &self.standing[side.other()];
            for &(me, tile) in &self.standing[side] {
                let is_far = |&(foe, other): &(FighterId, Tile)| {
                    tile.distance(other) > (self.reach)(me, foe)
                };
                self.present_ms[side] += ms;
                self.cornered_ms[side] += ms * u64::from((self.is_corner)(tile));
                self.out_of_reach_ms[side] +=
                    ms * u64::from(!foes.is_empty() && foes.iter().all(is_far));
            }
        }
    }
}

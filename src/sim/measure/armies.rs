//! The measures of a fight between armies, from who enters, hits, heals and falls.

use bevy::utils::default;

use super::{Measure, Readings, Split, Unit};
use crate::sim::{FighterId, Millis, Side, Sides};

/// The cost that a side destroyed, less the cost that it lost. A unit counts by the share of HP that it lost.
const TRADE: Measure = Measure::of_side("trade", Unit::Net);
/// How many of a side's own members stand at the end.
const SURVIVORS: Measure = Measure::of_side("survivors", Unit::Count);
/// The hits that a side landed on each foe that fell.
pub const HITS_TO_KILL: Measure = Measure::of_side("hits_to_kill", Unit::Count);
/// Like [`HITS_TO_KILL`], but a foe that stands counts too, with the hits that it would take at the pace so far.
pub const HITS_NEEDED: Measure = Measure::of_side("hits_needed", Unit::Count);
/// The time from the first to the last of the [`HITS_TO_KILL`].
const TIME_TO_KILL: Measure = Measure::of_side("time_to_kill", Unit::Ms);
/// The share of a side's damage that was beyond its foes' last HP.
const OVERKILL_SHARE: Measure = Measure::of_side("overkill_share", Unit::Share);
/// The share of a side's time with an attack ready and nobody in its reach.
const IDLE_SHARE: Measure = Measure::of_side("idle_share", Unit::Share);
/// The HP that a side's heals gave back.
const HEALING: Measure = Measure::of_side("healing", Unit::Count);

/// The measures that every ruleset with armies has, beside those that it declares.
pub(super) const ALL: [Measure; 8] = [
    TRADE,
    SURVIVORS,
    HITS_TO_KILL,
    HITS_NEEDED,
    TIME_TO_KILL,
    OVERKILL_SHARE,
    IDLE_SHARE,
    HEALING,
];

/// Computes the measures of armies from a fight's events, given in order of time. A side's time is the
/// sum of its units' times on the ground.
#[derive(Default)]
pub struct ArmyWatch<'a> {
    /// By their places. Summons come after the army's own members.
    units: Sides<Vec<Watched<'a>>>,
    overkill: Sides<f64>,
    healing: Sides<f64>,
}

#[derive(Default)]
struct Watched<'a> {
    name: &'a str,
    entered: Millis,
    left: Option<Millis>,
    dealt: f64,
    /// How many hits it has taken from foes, and when the first and the last landed.
    hits: u32,
    hit_between: [Millis; 2],
    /// Each stretch of time that it has had a status for. Those of one status do not overlap.
    statuses: Vec<(&'a str, [Millis; 2])>,
}

/// How one of an army's own members ended a fight.
pub struct Ending {
    /// The share of its HP that it has left.
    pub hp_share: f64,
    pub cost: Option<f64>,
}

/// The end of a status that lasts until something ends it.
pub const FOR_GOOD: Millis = Millis(u32::MAX);

impl<'a> ArmyWatch<'a> {
    fn unit(&mut self, FighterId { side, place }: FighterId) -> &mut Watched<'a> {
        let units = &mut self.units[side];
        units.resize_with(units.len().max(place + 1), default);
        &mut units[place]
    }

    pub fn enter(&mut self, time: Millis, unit: FighterId, name: &'a str) {
        let unit = self.unit(unit);
        (unit.name, unit.entered) = (name, time);
    }

    /// Records that a unit falls or vanishes.
    pub fn leave(&mut self, time: Millis, unit: FighterId) {
        self.unit(unit).left = Some(time);
    }

    /// Records `damage` to a foe, of which `overkill` was beyond its last HP.
    pub fn hit(&mut self, time: Millis, [dealer, foe]: [FighterId; 2], damage: f64, overkill: f64) {
        self.unit(dealer).dealt += damage;
        self.overkill[dealer.side] += overkill;
        let foe = self.unit(foe);
        foe.hit_between = [
            if foe.hits == 0 {
                time
            } else {
                foe.hit_between[0]
            },
            time,
        ];
        foe.hits += 1;
    }

    pub fn heal(&mut self, healer: Side, healed: f64) {
        self.healing[healer] += healed;
    }

    /// Records that a unit has a status from one time until another, unless [`Self::cure`] ends it sooner.
    pub fn afflict(&mut self, unit: FighterId, status: &'a str, [from, until]: [Millis; 2]) {
        let statuses = &mut self.unit(unit).statuses;
        match statuses.iter_mut().rfind(|(name, _)| *name == status) {
            Some((_, [_, end])) if from <= *end => *end = until.max(*end),
            _ => statuses.push((status, [from, until])),
        }
    }

    pub fn cure(&mut self, time: Millis, unit: FighterId, status: &str) {
        if let Some((_, [_, end])) = self
            .unit(unit)
            .statuses
            .iter_mut()
            .rfind(|(name, _)| *name == status)
        {
            *end = time.min(*end);
        }
    }

    /// `endings` has each army's own members, and `idle_ms` the sum of its units' idle times.
    pub fn finish(
        self,
        end: Millis,
        endings: Sides<Vec<Ending>>,
        idle_ms: Sides<u64>,
        readings: &mut Readings,
    ) {
        let lost = endings.each_ref().map(|all| {
            all.iter()
                .map(|one| Some(one.cost? * (1.0 - one.hp_share)))
                .sum::<Option<f64>>()
        });
        for side in Side::BOTH {
            let (own, foes) = (
                &self.units[side],
                self.units[side.other()].iter().zip(&endings[side.other()]),
            );
            let time_within = |unit: &Watched, [from, until]: [Millis; 2]| {
                f64::from(until.min(unit.left.unwrap_or(end)).0.saturating_sub(from.0))
            };
            let time: f64 = own
                .iter()
                .map(|unit| time_within(unit, [unit.entered, end]))
                .sum();
            let dealt: f64 = own.iter().map(|unit| unit.dealt).sum();
            let standing = endings[side].iter().filter(|one| one.hp_share > 0.0);

            if let [Some(own), Some(foes)] = [lost[side], lost[side.other()]] {
                readings.add(TRADE, side, foes - own, 1.0);
            }
            readings.add(SURVIVORS, side, standing.count() as f64, 1.0);
            readings.add(OVERKILL_SHARE, side, self.overkill[side], dealt);
            readings.add(IDLE_SHARE, side, idle_ms[side] as f64, time);
            readings.add(HEALING, side, self.healing[side], 1.0);
            for (foe, ending) in foes.filter(|(foe, ending)| foe.hits > 0 && ending.hp_share < 1.0)
            {
                let (hits, [first, last]) = (f64::from(foe.hits), foe.hit_between);
                readings.add(
                    HITS_NEEDED,
                    side,
                    (hits / (1.0 - ending.hp_share) - 1e-9).ceil(),
                    1.0,
                );
                if ending.hp_share == 0.0 {
                    readings.add(HITS_TO_KILL, side, hits, 1.0);
                    readings.add(TIME_TO_KILL, side, (last - first).0.into(), 1.0);
                }
            }

            for unit in own {
                readings
                    .parts_mut(Split::Unit, side)
                    .add(unit.name, unit.dealt);
                for &(status, span) in &unit.statuses {
                    readings
                        .parts_mut(Split::Status, side)
                        .add(status, time_within(unit, span));
                }
            }
            readings.parts_mut(Split::Unit, side).whole = dealt;
            readings.parts_mut(Split::Status, side).whole = time;
        }
    }
}

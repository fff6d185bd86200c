//! Why a fight went as it did: figures that are read from its events.
//!
//! A batch that asks for no measure keeps no events, and pays nothing for any of this.

pub mod armies;
mod floor;
mod parts;
mod tracks;

use std::borrow::Cow;

use bevy::utils::default;

pub use self::{
    floor::{
        ADJACENT_SHARE, CATCH_MS, CORNERED_SHARE, FloorWatch, OUT_OF_REACH_SHARE, TILES_WALKED,
    },
    parts::{Parts, Split},
    tracks::{Floor, MakeTracker, Track, Tracker},
};
use crate::{
    sim::{
        AnyEntrant, BatchLoop, GameEvent, Health, Log, Millis, Outcome, RunSeed, Score, Side,
        Sides, Timed, armies::Armies,
    },
    text::Result,
};

/// The share of fights in which a side was the first to deal damage.
const FIRST_BLOW_RATE: Measure = Measure::of_side("first_blow_rate", Unit::Share);
/// A side's share of its HP at the end.
const HP_LEFT_SHARE: Measure = Measure::of_side("hp_left_share", Unit::Share);

/// Something that can be read from a fight. Its label is the message `measure-NAME`, and
/// `measure-NAME-help` defines it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    /// The measure's name in JSON, in an aim and in a test file.
    pub name: &'static str,
    pub unit: Unit,
    /// Whether each side has its own value. If false, the measure is of the whole fight.
    pub is_of_side: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// A fraction from 0 to 1.
    Share,
    Ms,
    /// A number of times in each fight.
    Count,
    /// One share less another, from −1 to 1.
    Lead,
    /// One amount less another, which may be negative.
    Net,
}

impl Measure {
    pub const fn of_fight(name: &'static str, unit: Unit) -> Self {
        Self {
            name,
            unit,
            is_of_side: false,
        }
    }

    pub const fn of_side(name: &'static str, unit: Unit) -> Self {
        Self {
            name,
            unit,
            is_of_side: true,
        }
    }
}

/// The measures that a game declares, beside those that every game has.
pub trait Measured: BatchLoop {
    const MEASURES: &'static [Measure];

    /// The names that [`Self::move_of`] may return besides those of the catalogue's moves.
    const OTHER_MOVES: &'static [&'static str] = &[];
    /// What the game calls a move, as in the error `error-unknown-move`.
    const MOVE: &'static str = "move";
    const AUDITING: Auditing = Auditing::USUAL;
    /// For a ruleset whose teams fight all at once, and may be of many sizes. [`Self::read`] then keeps an
    /// [`ArmyWatch`](armies::ArmyWatch).
    const ARMIES: Option<Armies<Self>> = None;
    /// Gives a ruleset on tiles the `heat` command, and the heat map over the arena.
    const TRACKER: Option<MakeTracker<Self>> = None;

    /// The name of the move that an event's [damage](Self::damage_of) is credited to.
    fn move_of(event: &Self::Event) -> Option<&str>;

    /// The damage that this event of `side` deals to a foe, if it is a blow. Override it where damage has
    /// decimals, or may land on one's own side.
    fn damage_of(event: &Self::Event, _side: Side) -> Option<f64> {
        event.damage().map(f64::from)
    }

    /// The side that has hurt its foe, if this event of `side` shows that one has. Override it for harm
    /// that is not a hit, such as poison, whose event belongs to the side that suffers it.
    fn harm_by(event: &Self::Event, side: Side) -> Option<Side> {
        event
            .damage()
            .is_some_and(|damage| damage > 0)
            .then_some(side)
    }

    /// Sets each of [`Self::MEASURES`] from one fight.
    fn read(pairing: &Self::Pairing<'_>, fight: &PlayedFight<Self::Event>, readings: &mut Readings);
}

/// How `check` plays a game.
#[derive(Clone, Copy)]
pub struct Auditing {
    /// How many duels it plays in all, by default.
    pub duels: u64,
    /// For a game with moves that no duel can set off, such as those that need an ally.
    pub trials: Option<MakeTrials>,
}

/// Gives pairs of fighter strings in which side A has the chances that these lone entrants lack in a duel.
pub type MakeTrials = fn(&[(&str, &AnyEntrant)]) -> Vec<Sides<String>>;

impl Auditing {
    pub const USUAL: Self = Self {
        duels: 2_000_000,
        trials: None,
    };
}

/// One fight, to be measured.
pub struct PlayedFight<E> {
    pub events: Vec<Timed<E>>,
    pub outcome: Outcome,
    pub tie_winner: Side,
}

impl<E> PlayedFight<E> {
    /// How many of each side's events `is_counted` accepts.
    pub fn count(&self, is_counted: impl Fn(&E) -> bool) -> Sides<u64> {
        let mut counts = [0; 2];
        for Timed { side, event, .. } in &self.events {
            counts[*side] += u64::from(is_counted(event));
        }
        counts
    }
}

/// What one fight gives for a measure. Over many fights the measure is the sum of the amounts over
/// the sum of what they are out of: time in a corner out of the fight's time, or tiles out of 1.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reading {
    pub amount: f64,
    pub out_of: f64,
}

/// One fight's reading of each measure, for each side.
pub struct Readings {
    measures: Vec<(Measure, Sides<Reading>)>,
    /// For each [`Split`].
    parts: [Sides<Parts>; 3],
}

impl Readings {
    /// A reading of 0 out of 0 for each of a ruleset's measures.
    fn blank(declared: &'static [Measure], has_armies: bool) -> Self {
        Self {
            measures: all(declared, has_armies)
                .map(|measure| (measure, default()))
                .collect(),
            parts: default(),
        }
    }

    /// A side's reading of the measure at this index of [`all`].
    pub fn get(&self, place: usize, side: Side) -> Reading {
        self.measures[place].1[side]
    }

    /// Adds to a side's reading of a measure. A measure that the game has not declared is ignored.
    pub fn add(&mut self, measure: Measure, side: Side, amount: f64, out_of: f64) {
        if let Some((_, readings)) = self.measures.iter_mut().find(|(own, _)| *own == measure) {
            readings[side].amount += amount;
            readings[side].out_of += out_of;
        }
    }

    /// Gives each side its reading of a measure.
    pub fn set(&mut self, measure: Measure, amounts: Sides<u64>, out_of: Sides<u64>) {
        for side in Side::BOTH {
            self.add(measure, side, amounts[side] as f64, out_of[side] as f64);
        }
    }

    fn parts_mut(&mut self, split: Split, side: Side) -> &mut Parts {
        &mut self.parts[split as usize][side]
    }

    /// Sets each side's reading of a measure that is a count for each fight.
    pub fn set_count(&mut self, measure: Measure, counts: Sides<u64>) {
        self.set(measure, counts, [1; 2]);
    }
}

/// Every measure of a ruleset: the `declared` ones, those that every game has, and any of armies.
pub fn all(declared: &'static [Measure], has_armies: bool) -> impl Iterator<Item = Measure> {
    let of_armies = armies::ALL.into_iter().filter(move |_| has_armies);
    declared
        .iter()
        .copied()
        .chain([FIRST_BLOW_RATE, HP_LEFT_SHARE])
        .chain(of_armies)
}

/// What the lab can read from one fight, under any ruleset.
pub struct MeasuredFight<'a> {
    pub score: Score,
    pub outcome: Outcome,
    pub readings: Readings,
    /// Every blow that landed, in order.
    pub hits: Vec<Hit<'a>>,
}

/// A callback that takes a measured fight, whose events last only as long as the call.
pub type Reader<'a> = &'a mut dyn FnMut(MeasuredFight);

/// A blow that landed. Against an immune target its damage is 0.
pub struct Hit<'a> {
    pub side: Side,
    /// The move that the damage is credited to, if any.
    pub move_name: Option<&'a str>,
    pub damage: f64,
}

impl MeasuredFight<'_> {
    /// Each time that a move dealt damage: its side, its name and how much.
    fn damage_by_move(&self) -> impl Iterator<Item = (Side, &str, f64)> {
        let harmful = self.hits.iter().filter(|hit| hit.damage > 0.0);
        harmful.filter_map(|hit| Some((hit.side, hit.move_name?, hit.damage)))
    }

    /// A side's damage or time, split by name.
    pub fn parts(&self, split: Split, side: Side) -> Cow<'_, Parts> {
        if split != Split::Move {
            return Cow::Borrowed(&self.readings.parts[split as usize][side]);
        }
        let mut parts = Parts::default();
        for (_, name, damage) in self.damage_by_move().filter(|(own, ..)| *own == side) {
            parts.add(name, damage);
            parts.whole += damage;
        }
        Cow::Owned(parts)
    }

    /// The damage that a side's moves dealt in all.
    pub fn damage(&self, side: Side) -> f64 {
        self.damage_by_move()
            .filter(|(own, ..)| *own == side)
            .map(|(.., damage)| damage)
            .sum()
    }

    /// Adds the readings of the measures that every game has.
    fn with_shared_readings(mut self) -> Self {
        let first = self.damage_by_move().next().map(|(side, ..)| side);
        let is_first = Side::each(|side| u64::from(first == Some(side)));
        self.readings.set_count(FIRST_BLOW_RATE, is_first);
        // In millionths, so that a large creature counts for no more than a small one.
        let millionths = |health: Health| (1e6 * health.share()) as u64;
        let left = self.outcome.sides.map(millionths);
        self.readings.set(HP_LEFT_SHARE, left, [1_000_000; 2]);
        self
    }
}

/// Plays one fight, reads every measure from it, and hands the result to `see`.
pub fn play<R: Measured>(pairing: &R::Pairing<'_>, run_seed: RunSeed, see: Reader) -> Result<()> {
    let mut log = BriefLog::default();
    let fight = PlayedFight {
        outcome: R::try_play(pairing, run_seed, &mut log)?,
        events: log.0,
        tie_winner: run_seed.tie_winner,
    };
    let mut readings = Readings::blank(R::MEASURES, R::ARMIES.is_some());
    R::read(pairing, &fight, &mut readings);
    let mut hits = Vec::with_capacity(fight.events.len());
    hits.extend(fight.events.iter().filter_map(|Timed { side, event, .. }| {
        Some(Hit {
            side: *side,
            damage: R::damage_of(event, *side)?,
            move_name: R::move_of(event),
        })
    }));
    let measured = MeasuredFight {
        score: R::score(&fight.outcome),
        outcome: fight.outcome,
        readings,
        hits,
    };
    see(measured.with_shared_readings());
    Ok(())
}

/// A log that keeps every event, but not the explanations. See [`Log::KEEPS_REASONS`].
pub struct BriefLog<E>(pub Vec<Timed<E>>);

impl<E> Default for BriefLog<E> {
    fn default() -> Self {
        Self(Vec::with_capacity(128))
    }
}

impl<E> Log<E> for BriefLog<E> {
    const KEEPS_REASONS: bool = false;

    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> E) {
        self.0.record(time, side, event);
    }
}

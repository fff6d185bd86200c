//! The event log. Events are data; text is made from them at the edge.

use serde::{Deserialize, Serialize};

use super::{AnyEvent, Data, FighterId, Millis, Outcome, Side, Sides};
use crate::text::{Message, message};

/// A fight's log stops here, which keeps it within memory, and its replay within a file's size.
pub const MOST_EVENTS: usize = 50_000;

/// A ruleset's event, with when it happened and who did it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed<E> {
    #[serde(rename = "t_ms")]
    pub time: Millis,
    pub side: Side,
    #[serde(flatten)]
    pub event: E,
}

impl<E: GameEvent> Timed<E> {
    pub fn erased(self) -> Timed<AnyEvent> {
        Timed {
            time: self.time,
            side: self.side,
            event: AnyEvent::new(self.event),
        }
    }
}

impl Timed<AnyEvent> {
    /// A copy with the event type of its ruleset. Panics if it is another ruleset's.
    pub fn typed<E: GameEvent>(&self) -> Timed<E> {
        Timed {
            time: self.time,
            side: self.side,
            event: self.event.typed::<E>().clone(),
        }
    }

    /// Updates the place of each side's member on the field, if this event brings one in.
    pub fn follow(&self, places: &mut Sides<usize>) {
        if let Some(fighter) = self.event.brings_in(self.side) {
            places[fighter.side] = fighter.place;
        }
    }
}

/// A fight played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct FightLog<E = AnyEvent> {
    /// The first [`MOST_EVENTS`]. A figure of the whole fight is read from [`Self::for_counting`].
    pub events: Vec<Timed<E>>,
    /// The events past that limit that are [counted](GameEvent::is_counted).
    pub counted_later: Vec<Timed<E>>,
    pub outcome: Outcome,
}

impl<E> FightLog<E> {
    /// Its events, and then each [counted](GameEvent::is_counted) one past the limit.
    pub fn for_counting(&self) -> impl Iterator<Item = &Timed<E>> {
        self.events.iter().chain(&self.counted_later)
    }

    /// The warning for a log that stops before its fight does.
    pub fn cut_short(&self) -> Option<Message> {
        let time = self.events.get(MOST_EVENTS - 1)?.time.to_string();
        Some(message!("warning-log-cut-short", count = MOST_EVENTS, time))
    }
}

impl FightLog {
    /// A copy with the event type of its ruleset. Panics if it is another ruleset's.
    pub fn typed<E: GameEvent>(&self) -> FightLog<E> {
        FightLog {
            events: self.events.iter().map(Timed::typed).collect(),
            counted_later: self.counted_later.iter().map(Timed::typed).collect(),
            outcome: self.outcome,
        }
    }
}

/// What a game says of its own events.
pub trait GameEvent: Data {
    /// The `kind` that the event has in JSON, such as `hit`.
    fn kind(&self) -> &'static str;

    /// Its line in the log. `me` acts, for `side`, and `foe` is the fighter that it faces.
    fn line(&self, side: Side, me: &str, foe: &str) -> Message;

    /// What it takes from the foe's [`Health`](super::Health).
    fn damage(&self) -> Option<u32> {
        None
    }

    /// The fighter that it is aimed at. `foe` is the one that its actor faces.
    fn target(&self, foe: FighterId) -> Option<FighterId> {
        self.damage().map(|_| foe)
    }

    /// Whether the short log leaves it out, as it does steps.
    fn is_minor(&self) -> bool {
        false
    }

    /// Whether a figure of the whole fight, such as the gold earned, is read from it. Such an event is
    /// kept even after the log has stopped, so there must be a bound on how many a fight has.
    #[doc(hidden)]
    fn is_counted(&self) -> bool {
        false
    }

    /// In a fight of teams: the fighter that this event of `side` brings forward. Lines are about
    /// that member of its team until another is brought forward.
    fn brings_in(&self, _side: Side) -> Option<FighterId> {
        None
    }
}

/// Where rules report what happens. The event is built only if the log wants it.
pub trait Log<E> {
    /// If not, a driver may leave out whatever cannot change the result.
    const KEEPS_EVENTS: bool = true;

    /// If not, an event may leave out what only explains it, such as the moves that were weighed.
    #[doc(hidden)]
    const KEEPS_REASONS: bool = true;

    /// Reports an event of `side`.
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> E);

    /// A side has picked one of its [`BatchLoop::moves`](super::BatchLoop::moves). This is all that an
    /// audit listens for, and it costs nothing to report.
    #[inline]
    fn picked(&mut self, _side: Side, _place: usize) {}
}

impl<E> Log<E> for Vec<Timed<E>> {
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> E) {
        self.push(Timed {
            time,
            side,
            event: event(),
        });
    }
}

/// The log of a batch, which compiles to nothing.
pub struct Silence;

impl<E> Log<E> for Silence {
    const KEEPS_EVENTS: bool = false;

    #[inline]
    fn record(&mut self, _: Millis, _: Side, _: impl FnOnce() -> E) {}
}

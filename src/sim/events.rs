//! The event log. Events are plain data, which becomes text only when it is shown.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FighterId, Millis, Outcome, Side, Sides};
use crate::{
    data::shared::{Comparable, Shared},
    text::{Message, message},
};

/// The most events that a log keeps. It bounds a fight's memory, and the size of its replay.
pub const MOST_EVENTS: usize = 50_000;

/// A [`GameEvent`] of any ruleset. It is cheap to clone.
pub type AnyEvent = Shared<dyn GameEvent>;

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
            event: Shared(Arc::new(self.event)),
        }
    }
}

impl Timed<AnyEvent> {
    /// A copy with the event type of its ruleset. Panics if it is another ruleset's.
    pub fn typed<E: GameEvent + Clone>(&self) -> Timed<E> {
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
    /// The fight's first [`MOST_EVENTS`] events. For a total over the whole fight, use [`Self::for_counting`].
    pub events: Vec<Timed<E>>,
    /// The [counted](GameEvent::is_counted) events that came after the first [`MOST_EVENTS`].
    pub counted_later: Vec<Timed<E>>,
    pub outcome: Outcome,
}

impl<E> FightLog<E> {
    /// The logged events, then the [counted](GameEvent::is_counted) ones that came after the log was full.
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
    pub fn typed<E: GameEvent + Clone>(&self) -> FightLog<E> {
        FightLog {
            events: self.events.iter().map(Timed::typed).collect(),
            counted_later: self.counted_later.iter().map(Timed::typed).collect(),
            outcome: self.outcome,
        }
    }
}

/// Something that happens in a game's fights, such as a step or a hit. It is usually an enum,
/// and derives the traits of [`Data`](super::Data).
pub trait GameEvent: Comparable + erased_serde::Serialize {
    /// The `kind` that the event has in JSON, such as `hit`.
    fn kind(&self) -> &'static str;

    /// The event's line in the log. `me` names the actor, on `side`, and `foe` its target or opponent.
    fn line(&self, side: Side, me: &str, foe: &str) -> Message;

    /// For a hit, the damage that it takes from the target's [`Health`](super::Health).
    fn damage(&self) -> Option<u32> {
        None
    }

    /// The fighter that the event is aimed at, if any. By default a hit is aimed at `foe`, whom the actor faces.
    fn target(&self, foe: FighterId) -> Option<FighterId> {
        self.damage().map(|_| foe)
    }

    /// Whether the short log leaves this event out, as it does steps.
    fn is_minor(&self) -> bool {
        false
    }

    /// Whether a total for the whole fight, such as the gold earned, needs this event. Such an event is
    /// kept even after the log has stopped, so there must be a bound on how many a fight has.
    #[doc(hidden)]
    fn is_counted(&self) -> bool {
        false
    }

    /// In a fight of teams, the fighter that this event of `side` makes its team's active member.
    /// The log's lines are about that member until another event brings in a different one.
    fn brings_in(&self, _side: Side) -> Option<FighterId> {
        None
    }
}

/// Where rules report what happens. The event is built only if the log wants it.
pub trait Log<E> {
    /// Whether the log wants every event. If false, a driver may skip whatever cannot change the result.
    const KEEPS_EVENTS: bool = true;

    /// Whether the log wants explanations, such as the moves that were weighed. If false, events may omit them.
    #[doc(hidden)]
    const KEEPS_REASONS: bool = true;

    /// Whether the log listens to [`Self::used`].
    #[doc(hidden)]
    const KEEPS_USES: bool = false;

    /// Reports an event of `side` at `time`. `event` is called only if the log needs it.
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> E);

    /// Reports that a side has picked the move at this index of [`BatchLoop::moves`](super::BatchLoop::moves).
    /// Only an audit listens, and for any other log the call costs nothing.
    #[inline]
    fn picked(&mut self, _side: Side, _place: usize) {}

    /// Like [`Self::picked`], for a game in which a move may pass from one side to the other. It gives the name.
    #[doc(hidden)]
    #[inline]
    fn used(&mut self, _name: &Arc<str>) {}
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

/// A log that drops every event, for batches. Its calls compile to nothing.
pub struct Silence;

impl<E> Log<E> for Silence {
    const KEEPS_EVENTS: bool = false;

    #[inline]
    fn record(&mut self, _: Millis, _: Side, _: impl FnOnce() -> E) {}
}

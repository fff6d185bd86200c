//! The event log. Events are data; text is made from them at the edge.

use serde::{Deserialize, Serialize};

use super::{Millis, Side};

/// A ruleset's event, with when it happened and who did it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Timed<E> {
    #[serde(rename = "t_ms")]
    pub time: Millis,
    pub side: Side,
    #[serde(flatten)]
    pub event: E,
}

/// Where rules report what happens. The event is built only if the log wants it.
pub trait Log<E> {
    /// If not, a driver may leave out whatever cannot change the result.
    const KEEPS_EVENTS: bool = true;

    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> E);

    /// A side has picked one of its [`Ruleset::moves`](super::Ruleset::moves). This is all that an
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

//! Where the events of a fight in a Bevy world go: to its log, and to the host app as messages.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{MOST_EVENTS, fighter::Participants};
use crate::sim::{AnyEvent, FighterId, Log, Millis, Ruleset, Side, Sides, Timed};

/// Something that happened in the fight. Read it with a `MessageReader`.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct FightEvent {
    /// The time of the event's tick, in milliseconds since the fight began.
    pub t_ms: u32,
    /// The fighter that acted or, for an event such as a faint, the one that it happened to.
    pub actor: Entity,
    /// The fighter that the event was aimed at, if any.
    pub target: Option<Entity>,
    kind: &'static str,
    damage: Option<u32>,
}

impl FightEvent {
    /// The event's `kind` in the JSON of `duelyard fight`, such as `step`, `hit` or `faint`.
    pub fn kind(&self) -> &'static str {
        self.kind
    }

    /// For a hit, the damage to its target, in the units of [`Health`](super::Health).
    pub fn damage(&self) -> Option<u32> {
        self.damage
    }
}

/// The events of the fight in the arena so far, up to [`MOST_EVENTS`].
#[derive(Resource, Default, Deref)]
pub struct EventLog {
    #[deref]
    pub(super) events: Vec<Timed<AnyEvent>>,
    /// The [counted](super::GameEvent::is_counted) events that came after the first [`MOST_EVENTS`].
    pub(super) counted_later: Vec<Timed<AnyEvent>>,
    /// The place in its team of each side's active member. See [`present`](super::present).
    places: Sides<usize>,
}

#[cfg(feature = "window")]
impl EventLog {
    /// The logged events, then the [counted](super::GameEvent::is_counted) ones from after the log filled.
    pub(crate) fn for_counting(&self) -> impl Iterator<Item = &Timed<AnyEvent>> {
        self.events.iter().chain(&self.counted_later)
    }
}

/// The [`Log`] that a ruleset's systems give to its rules. Each event is also sent as a [`FightEvent`].
#[derive(SystemParam)]
pub struct Recorder<'w, R: Ruleset> {
    log: ResMut<'w, EventLog>,
    participants: Res<'w, Participants>,
    messages: MessageWriter<'w, FightEvent>,
    rules: PhantomData<R>,
}

impl<R: Ruleset> Log<R::Event> for Recorder<'_, R> {
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> R::Event) {
        let timed = Timed {
            time,
            side,
            event: event(),
        }
        .erased();
        let announced = self.log.add(timed, &self.participants);
        self.messages.write_batch(announced);
    }
}

impl EventLog {
    /// Logs an event if there is room. Returns its message for the host app, unless its actor is no participant.
    fn add(&mut self, timed: Timed<AnyEvent>, participants: &Participants) -> Option<FightEvent> {
        timed.follow(&mut self.places);
        let Timed {
            time,
            side,
            ref event,
        } = timed;
        let [me, foe] = [side, side.other()].map(|side| FighterId::new(side, self.places[side]));
        let announced = participants.entity(me).map(|actor| FightEvent {
            t_ms: time.0,
            actor,
            target: event
                .target(foe)
                .and_then(|target| participants.entity(target)),
            kind: event.kind(),
            damage: event.damage(),
        });
        if self.events.len() < MOST_EVENTS {
            self.events.push(timed);
        } else if event.is_counted() {
            self.counted_later.push(timed);
        }
        announced
    }
}

//! Where the events of a fight in a Bevy world go: to its log, and to the host as messages.

use std::marker::PhantomData;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{MOST_EVENTS, fighter::Participants};
use crate::sim::{AnyEvent, FighterId, Log, Millis, Ruleset, Side, Sides, Timed};

/// Something that happened in the fight. Read it with a `MessageReader`.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct FightEvent {
    /// The time of its tick.
    pub t_ms: u32,
    /// The fighter that did it or, where nobody acts, to which it happened.
    pub actor: Entity,
    /// The fighter that it was aimed at, if any.
    pub target: Option<Entity>,
    kind: &'static str,
    damage: Option<u32>,
}

impl FightEvent {
    /// The `kind` that it has in the JSON of `duelyard fight`, such as `step`, `hit` or `faint`.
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
    /// The events past that limit that are [counted](GameEvent::is_counted).
    pub(super) counted_later: Vec<Timed<AnyEvent>>,
    /// The places of the members that are [`present`](super::present).
    places: Sides<usize>,
}

#[cfg(feature = "window")]
impl EventLog {
    /// Its events, and then each [counted](GameEvent::is_counted) one past the limit.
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
    /// Keeps an event if there is room, and gives the message for the host if its actor still exists.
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

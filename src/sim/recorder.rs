//! Where the events of a fight in a Bevy world go: to its log, and to the host as messages.

use super::{MOST_EVENTS, fighter::Participants, prelude::*};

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

/// The fight's events so far, up to [`MOST_EVENTS`].
#[derive(Resource, Deref)]
pub struct EventLog<R: Ruleset> {
    #[deref]
    pub(super) events: Vec<Timed<R::Event>>,
    /// The events after those that are [counted](GameEvent::is_counted).
    pub(super) counted_later: Vec<Timed<R::Event>>,
    /// The places of the members that are [`present`](super::present).
    places: Sides<usize>,
}

impl<R: Ruleset> EventLog<R> {
    /// Its events, and then each [counted](GameEvent::is_counted) one since it stopped.
    #[cfg(feature = "window")]
    pub(crate) fn for_counting(&self) -> impl Iterator<Item = &Timed<R::Event>> {
        self.events.iter().chain(&self.counted_later)
    }
}

impl<R: Ruleset> Default for EventLog<R> {
    fn default() -> Self {
        Self {
            events: Vec::new(),
            counted_later: Vec::new(),
            places: [0, 0],
        }
    }
}

/// The [`Log`] that a ruleset's systems give to its rules. Each event is also sent as a [`FightEvent`].
#[derive(SystemParam)]
pub struct Recorder<'w, R: Ruleset> {
    log: ResMut<'w, EventLog<R>>,
    participants: Res<'w, Participants>,
    messages: MessageWriter<'w, FightEvent>,
}

impl<R: Ruleset> Log<R::Event> for Recorder<'_, R> {
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> R::Event) {
        let event = event();
        let timed = Timed { time, side, event };
        timed.follow(&mut self.log.places);
        let event = &timed.event;
        let [me, foe] =
            [side, side.other()].map(|side| FighterId::new(side, self.log.places[side]));
        if let Some(actor) = self.participants.entity(me) {
            self.messages.write(FightEvent {
                t_ms: time.0,
                actor,
                target: event
                    .target(foe)
                    .and_then(|target| self.participants.entity(target)),
                kind: event.kind(),
                damage: event.damage(),
            });
        }
        if self.log.events.len() < MOST_EVENTS {
            self.log.events.push(timed);
        } else if event.is_counted() {
            self.log.counted_later.push(timed);
        }
    }
}

//! Cues: what an event looks like. A game's view makes them, and the animation plays them.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::centre_of;
use crate::{
    sim::{AnyEvent, FighterId, Millis, Ruleset, Setup, Tile, Timed, present},
    text::t,
    window::art::theme,
};

/// An event, with what a view needs to show it.
pub struct Moment<'a, R: Ruleset> {
    pub time: Millis,
    pub event: &'a R::Event,
    pub me: FighterId,
    pub foe: FighterId,
    pub setup: &'a Setup<R>,
    earlier: &'a [Timed<AnyEvent>],
}

impl<'a, R: Ruleset> Moment<'a, R> {
    /// The last event of `log`.
    pub fn of_last(setup: &'a Setup<R>, log: &'a [Timed<AnyEvent>]) -> Option<Self> {
        let ((timed, earlier), present) = (log.split_last()?, present(log));
        let [me, foe] =
            [timed.side, timed.side.other()].map(|side| FighterId::new(side, present[side]));
        Some(Self {
            time: timed.time,
            event: timed.event.typed(),
            me,
            foe,
            setup,
            earlier,
        })
    }

    /// What has already happened in the same tick.
    pub fn earlier_in_tick(&self) -> impl Iterator<Item = &'a R::Event> {
        let latest_first = self.earlier.iter().rev();
        latest_first.map_while(|timed| (timed.time == self.time).then(|| timed.event.typed()))
    }
}

pub struct Cue {
    pub who: FighterId,
    /// In ms after its event.
    pub delay: f32,
    pub action: CueAction,
}

pub enum CueAction {
    Walk {
        from: Vec2,
        to: Vec2,
        ms: f32,
        is_leap: bool,
    },
    Strike(Strike),
    Say(Words),
}

pub struct Strike {
    pub target: FighterId,
    pub colour: Color32,
    pub delivery: Delivery,
    /// 1 is an ordinary move's.
    pub size: f32,
    pub damage: u32,
    pub is_dodged: bool,
    /// What floats up from the target.
    pub words: Words,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Delivery {
    Swing,
    /// A swing at a target that is too far for one: the fighter runs up to it and back.
    Rush,
    Shot,
}

#[derive(Clone)]
pub struct Words {
    pub text: String,
    pub colour: Color32,
    /// 1 is an ordinary hit's.
    pub size: f32,
}

impl Cue {
    pub fn now(who: FighterId, action: CueAction) -> Self {
        Self {
            who,
            delay: 0.0,
            action,
        }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { delay, ..self }
    }

    pub fn say(who: FighterId, text: impl ToString, colour: Color32, size: f32) -> Self {
        Self::now(who, CueAction::Say(Words::new(text, colour, size)))
    }
}

impl CueAction {
    pub fn walk(from: Tile, to: Tile, ms: f32, is_leap: bool) -> Self {
        Self::Walk {
            from: centre_of(from),
            to: centre_of(to),
            ms,
            is_leap,
        }
    }

    pub fn leap(from: Vec2, to: Vec2, ms: f32) -> Self {
        Self::Walk {
            from,
            to,
            ms,
            is_leap: true,
        }
    }
}

impl Words {
    pub fn new(text: impl ToString, colour: Color32, size: f32) -> Self {
        Self {
            text: text.to_string(),
            colour,
            size,
        }
    }
}

/// What floats up from a hit with this type effect.
pub fn hit_words(damage: u32, effect: f64) -> Words {
    match effect {
        0.0 => Words::new(t!("float-immune"), theme::TEXT, 0.85),
        ..=1.0 => Words::new(damage, Color32::WHITE, 1.0),
        _ => Words::new(damage, theme::GOLD, 1.2),
    }
}

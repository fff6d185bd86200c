//! Cues: what an event looks like. A game's view makes them, and the animation plays them.

use bevy::prelude::*;
use bevy_egui::egui::Color32;

use super::centre_of;
use crate::{
    sim::{AnyEvent, AnySetup, FighterId, Millis, Tile, Timed, present},
    text::t,
    window::art::theme,
};

/// When an event happened and to whom, which a view needs to show it.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub time: Millis,
    pub me: FighterId,
    pub foe: FighterId,
    pub setup: &'a AnySetup,
    /// What has already happened in the same tick.
    pub earlier_in_tick: &'a [Timed<AnyEvent>],
}

impl<'a> Moment<'a> {
    /// The moment of the event at `place` in `log`.
    pub fn of(setup: &'a AnySetup, log: &'a [Timed<AnyEvent>], place: usize) -> Self {
        let (Timed { time, side, .. }, present) = (&log[place], present(&log[..=place]));
        let [me, foe] = [*side, side.other()].map(|side| FighterId::new(side, present[side]));
        let last_before = log[..place].iter().rposition(|timed| timed.time != *time);
        Self {
            time: *time,
            me,
            foe,
            setup,
            earlier_in_tick: &log[last_before.map_or(0, |last| last + 1)..place],
        }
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
        /// From where, and to where.
        path: [Vec2; 2],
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
    /// A blow that lands at once, as its view has shown its coming.
    Arrived,
}

#[derive(Clone)]
pub struct Words {
    pub text: String,
    pub colour: Color32,
    /// 1 is an ordinary hit's.
    pub size: f32,
    /// Whether it is left out where it would cover other words, as in a crowd. Otherwise it moves aside.
    pub is_optional: bool,
    /// The change of HP that it tells of, if any. In a crowd those that land together are added up.
    pub hp: Option<f64>,
}

impl Cue {
    fn now(who: FighterId, action: CueAction) -> Self {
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
        Self::of_words(who, Words::new(text, colour, size))
    }

    pub fn of_words(who: FighterId, words: Words) -> Self {
        Self::now(who, CueAction::Say(words))
    }

    pub fn strike(who: FighterId, strike: Strike) -> Self {
        Self::now(who, CueAction::Strike(strike))
    }

    pub fn walk(who: FighterId, tiles: [Tile; 2], time: Millis, is_leap: bool) -> Self {
        let (path, ms) = (tiles.map(centre_of), time.0 as f32);
        Self::now(who, CueAction::Walk { path, ms, is_leap })
    }

    /// A leap from one point of the world to another.
    pub fn leap(who: FighterId, path: [Vec2; 2], ms: f32) -> Self {
        let is_leap = true;
        Self::now(who, CueAction::Walk { path, ms, is_leap })
    }
}

impl Strike {
    /// A blow that does nothing yet, and has no words.
    pub fn new(target: FighterId, delivery: Delivery, colour: Color32, size: f32) -> Self {
        Self {
            target,
            colour,
            delivery,
            size,
            damage: 0,
            is_dodged: false,
            words: Words::new("", colour, size),
        }
    }

    pub fn dealing(mut self, damage: u32, words: Words) -> Self {
        (self.damage, self.words) = (damage, words);
        self
    }
}

impl Delivery {
    /// A shot if the attack is ranged, and otherwise this delivery.
    pub fn or_shot(self, is_ranged: bool) -> Self {
        if is_ranged { Self::Shot } else { self }
    }
}

impl Words {
    pub fn new(text: impl ToString, colour: Color32, size: f32) -> Self {
        Self {
            text: text.to_string(),
            colour,
            size,
            is_optional: false,
            hp: None,
        }
    }

    pub fn changing_hp(self, hp: f64) -> Self {
        Self {
            hp: Some(hp),
            ..self
        }
    }

    /// What floats up from a hit with this type effect.
    pub fn of_hit(damage: u32, effect: f64) -> Self {
        match effect {
            0.0 => Self::new(t!("float-immune"), theme::TEXT, 0.85),
            ..=1.0 => Self::new(damage, Color32::WHITE, 1.0).changing_hp(-f64::from(damage)),
            _ => Self::new(damage, theme::GOLD, 1.2).changing_hp(-f64::from(damage)),
        }
    }

    /// What floats up from a critical hit.
    pub fn of_crit(damage: u32) -> Self {
        Self::new(t!("float-crit", damage), theme::GOLD, 1.35).changing_hp(-f64::from(damage))
    }
}

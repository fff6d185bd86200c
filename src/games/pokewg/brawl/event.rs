//! What happens in a brawl: the duel's own events and those of effects, each with who took part.

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    data::Word,
    games::pokewg::{catalogue::Dose, pvp},
    sim::{FighterId, GameEvent, Log, Millis, Side},
    text::{self, Message, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    /// The actor's place in its team, from 0.
    pub member: usize,
    /// The place of the foe that it is aimed at or, for a heal, of the friend.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub target: Option<usize>,
    /// It reached this one by the move's radius.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub splash: bool,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Deed {
    Duel(pvp::Event),
    Aftermath(Aftermath),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Aftermath {
    /// A move's effect took hold.
    Effect {
        #[serde(rename = "move")]
        name: String,
        #[serde(flatten)]
        dose: Dose,
    },
    /// A second of a burn that the actor lit.
    Burn { damage: u32, hp_left: u32 },
    /// A heal that failed its `effect_chance` heals 0.
    Heal {
        #[serde(rename = "move")]
        name: String,
        healed: u32,
        hp_left: u32,
    },
}

impl Event {
    /// The fighter that it is aimed at, if `side` did it.
    pub fn aimed_at(&self, side: Side) -> Option<FighterId> {
        let is_heal = matches!(self.deed, Deed::Aftermath(Aftermath::Heal { .. }));
        let side = if is_heal { side } else { side.other() };
        Some(FighterId::new(side, self.target?))
    }
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        match &self.deed {
            Deed::Duel(event) => event.kind(),
            Deed::Aftermath(aftermath) => aftermath.into(),
        }
    }

    fn line(&self, side: Side, name: &str, target: &str) -> Message {
        match &self.deed {
            Deed::Duel(pvp::Event::Hit { blow, factors, .. })
                if factors.start.power == 0 && !blow.basic =>
            {
                message!("brawl-log-cast", name, attack = &blow.name, target)
            }
            Deed::Duel(event) => event.line(side, name, target),
            Deed::Aftermath(Aftermath::Effect { dose, .. }) => {
                let (effect, time) = (dose.effect.name(), text::seconds(dose.ms));
                message!("brawl-log-effect", target, effect, time)
            }
            Deed::Aftermath(Aftermath::Burn { damage, hp_left }) => {
                message!("brawl-log-burn", target, damage, hp = hp_left)
            }
            Deed::Aftermath(Aftermath::Heal {
                name: attack,
                healed,
                hp_left,
            }) => {
                message!("brawl-log-heal", name, attack, target, healed, hp = hp_left)
            }
        }
    }

    fn damage(&self) -> Option<u32> {
        match &self.deed {
            Deed::Duel(event) => event.damage(),
            Deed::Aftermath(Aftermath::Burn { damage, .. }) => Some(*damage),
            Deed::Aftermath(_) => None,
        }
    }

    fn target(&self, foe: FighterId) -> Option<FighterId> {
        self.aimed_at(foe.side.other())
    }

    fn is_minor(&self) -> bool {
        matches!(&self.deed, Deed::Duel(event) if event.is_minor())
    }

    fn brings_in(&self, side: Side) -> Option<FighterId> {
        Some(FighterId::new(side, self.member))
    }
}

/// Gives a brawl's log to the duel's rules, and adds to each event who took part.
pub struct Tagged<'a, L> {
    log: &'a mut L,
    member: usize,
    target: usize,
    pub splash: bool,
}

impl<'a, L> Tagged<'a, L> {
    /// The log for the deeds of the member at this place, on the foe at the place `target`.
    #[inline(always)]
    pub fn new(log: &'a mut L, member: usize, target: usize) -> Self {
        Self {
            log,
            member,
            target,
            splash: false,
        }
    }
}

impl<L: Log<Event>> Log<pvp::Event> for Tagged<'_, L> {
    const KEEPS_EVENTS: bool = L::KEEPS_EVENTS;
    const KEEPS_REASONS: bool = L::KEEPS_REASONS;

    #[inline(always)]
    fn record(&mut self, time: Millis, side: Side, event: impl FnOnce() -> pvp::Event) {
        self.log.record(time, side, || {
            let event = event();
            let is_aimed = !matches!(event, pvp::Event::Step { .. } | pvp::Event::Faint);
            Event {
                member: self.member,
                target: is_aimed.then_some(self.target),
                splash: self.splash,
                deed: Deed::Duel(event),
            }
        });
    }

    /// The audit is of a team's first member.
    #[inline(always)]
    fn picked(&mut self, side: Side, place: usize) {
        if self.member == 0 {
            self.log.picked(side, place);
        }
    }
}

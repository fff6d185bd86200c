//! A doll on the board: its components, and what a move does to them.

use bevy::prelude::*;

use super::{Area, Cast, Doll, Effect, Event, Post, Target, Tuning, board::Taken};
use crate::{
    data::number::round,
    sim::{Die, Health, Log, Millis, Side},
};

/// `Health` counts thousandths of HP.
pub const HP_GRAIN: u32 = 1000;
/// Less HP than this is what is left of a sum such as 0.1 + 0.2, and counts as none.
const DUST: f64 = 1e-9;
/// Keeps a hit finite.
const MOST_STACKS: i32 = 99;

/// HP, exactly. A doll's [`Health`] is this, rounded.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Reflect)]
#[reflect(opaque, Component, Debug)]
pub struct Life {
    pub hp: f64,
    pub max_hp: f64,
}

impl Life {
    #[inline]
    pub fn full(doll: &Doll) -> Self {
        Self {
            hp: doll.kind.hp,
            max_hp: doll.kind.hp,
        }
    }

    #[inline]
    pub fn health(self) -> Health {
        let [hp, max_hp] =
            [self.hp, self.max_hp].map(|hp| round(hp * f64::from(HP_GRAIN)).max((hp > 0.0).into()));
        Health { hp, max_hp }
    }

    /// Takes over each figure of `health` that is not its own, rounded.
    pub fn following(self, health: Health) -> Self {
        let follow = |exact, rounded, written| {
            if written == rounded {
                exact
            } else {
                f64::from(written) / f64::from(HP_GRAIN)
            }
        };
        let own = self.health();
        Self {
            hp: follow(self.hp, own.hp, health.hp),
            max_hp: follow(self.max_hp, own.max_hp, health.max_hp),
        }
    }
}

/// What moves have put on a doll in this round. A debuff is a buff below zero, so the two cancel.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Stacks {
    /// Its next hit spends these.
    pub attack: i32,
    /// The next hit on it spends these.
    pub defence: i32,
    /// Each activation deals this much, and takes one away.
    pub poison: u32,
}

/// One doll, as the rules see it.
pub struct Piece<'a> {
    pub side: Side,
    pub place: usize,
    pub doll: &'a Doll,
    pub life: &'a mut Life,
    pub stacks: &'a mut Stacks,
    pub post: &'a mut Post,
}

/// The rest of what a rule needs in one tick.
pub struct Tick<'a, L> {
    pub now: Millis,
    pub tuning: &'a Tuning,
    pub die: &'a mut Die,
    pub log: &'a mut L,
    /// A doll has fallen since the arrows were last followed.
    pub has_fallen: bool,
}

impl<L: Log<Event>> Tick<'_, L> {
    #[inline]
    pub fn record(&mut self, side: Side, event: impl FnOnce() -> Event) {
        self.log.record(self.now, side, event);
    }
}

/// The cells on which dolls stand. A doll that has fallen is off the board.
#[inline]
pub fn taken(pieces: &[Piece]) -> Taken {
    let standing = pieces.iter().filter(|piece| piece.stands());
    standing.map(|piece| piece.post.at).collect()
}

impl Piece<'_> {
    #[inline]
    pub fn stands(&self) -> bool {
        self.life.hp > 0.0
    }

    pub fn as_target(&self) -> Target {
        Target {
            side: self.side,
            doll: self.place,
            name: self.doll.kind.name.clone(),
        }
    }

    #[inline]
    fn lose(
        &mut self,
        damage: f64,
        at: &mut Tick<impl Log<Event>>,
        side: Side,
        event: impl FnOnce(&Self) -> Event,
    ) {
        let left = self.life.hp - damage;
        self.life.hp = if left > DUST { left } else { 0.0 };
        at.record(side, || event(self));
        if !self.stands() {
            at.has_fallen = true;
            at.record(self.side, || Event::Faint { doll: self.place });
        }
    }

    /// Deals a doll's poison. No defence stack lessens the damage, and none is spent.
    #[inline]
    pub fn suffer_poison(&mut self, at: &mut Tick<impl Log<Event>>) {
        let points = self.stacks.poison;
        if points > 0 {
            let damage = f64::from(points) * at.tuning.poison_per_point;
            self.stacks.poison -= 1;
            self.lose(damage, at, self.side, |me| Event::Poison {
                doll: me.place,
                points,
                damage,
                hp_left: me.life.hp,
            });
        }
    }
}

/// `damage`, multiplied by `buff` for each stack above 0, or by `debuff` for each below.
#[inline]
fn compounded(damage: f64, stacks: i32, [buff, debuff]: [f64; 2]) -> f64 {
    (0..stacks.clamp(-MOST_STACKS, MOST_STACKS).abs()).fold(damage, |damage, _| {
        damage * if stacks > 0 { buff } else { debuff }
    })
}

/// The doll at `user` makes its move in `slot`, on whoever stands in that move's area.
#[inline(always)]
pub fn make_move(
    pieces: &mut [Piece],
    user: usize,
    slot: usize,
    contact: Option<usize>,
    at: &mut Tick<impl Log<Event>>,
) {
    let Piece { side, doll, .. } = pieces[user];
    let (one, cell, tuning) = (&*doll.moves[slot], pieces[user].post.at, at.tuning);
    let uses_attack =
        one.effect == Effect::Damage && (slot < Doll::PRIMARIES || tuning.attack_on_secondary);
    let attack = if uses_attack {
        pieces[user].stacks.attack
    } else {
        0
    };
    let targets = match (one.area, contact) {
        (Area::Adjacent, _) => 0..pieces.len(),
        (Area::Own, _) => user..user + 1,
        (Area::Contact, Some(other)) => other..other + 1,
        (Area::Contact, None) => return,
    };
    for target in targets {
        let other = &pieces[target];
        let is_spared = || {
            !other.post.at.touches(cell)
                || (tuning.areas_pick_sides && one.effect.is_harmful() == (other.side == side))
        };
        if other.stands() && !(one.area == Area::Adjacent && is_spared()) {
            if uses_attack {
                pieces[user].stacks.attack = 0;
            }
            affect(pieces, [user, target], slot, attack, at);
        }
    }
}

#[inline(always)]
fn affect(
    pieces: &mut [Piece],
    [user, target]: [usize; 2],
    slot: usize,
    attack: i32,
    at: &mut Tick<impl Log<Event>>,
) {
    let Piece {
        side, place, doll, ..
    } = pieces[user];
    let one = &*doll.moves[slot];
    let tuning = at.tuning;
    let target = &mut pieces[target];
    let is_primary = slot < Doll::PRIMARIES;
    let cast = |target: &Piece| Cast {
        doll: place,
        name: one.name.clone(),
        trigger: one.trigger.filter(|_| !is_primary),
        target: target.as_target(),
    };
    let shift = |stacks: &mut i32, sign: i32| {
        *stacks = stacks
            .saturating_add(sign * one.magnitude as i32)
            .clamp(-MOST_STACKS, MOST_STACKS);
        (one.magnitude, f64::from(*stacks))
    };
    // An audit knows only the leader's moves.
    if place == 0 {
        at.log.picked(side, slot);
    }
    let (amount, total) = match one.effect {
        Effect::Damage => {
            let defence = target.stacks.defence;
            let defence_buff = if tuning.symmetric_defence {
                1.0 / tuning.attack_buff_mult
            } else {
                tuning.defence_buff_mult
            };
            let attack_mults = [tuning.attack_buff_mult, tuning.attack_debuff_mult];
            let sent = compounded(one.magnitude, attack, attack_mults);
            let damage = compounded(sent, defence, [defence_buff, tuning.defence_debuff_mult]);
            if is_primary || !tuning.defence_spent_by_primary {
                target.stacks.defence = 0;
            }
            return target.lose(damage, at, side, |target| Event::Hit {
                cast: cast(target),
                stacks: [attack, defence],
                steps: [one.magnitude, sent, damage],
                damage,
                hp_left: target.life.hp,
            });
        }
        Effect::Heal => {
            let before = target.life.hp;
            target.life.hp = (before + one.magnitude).min(target.life.max_hp);
            (target.life.hp - before, target.life.hp)
        }
        Effect::AttackBuff => shift(&mut target.stacks.attack, 1),
        Effect::AttackDebuff => shift(&mut target.stacks.attack, -1),
        Effect::DefenceBuff => shift(&mut target.stacks.defence, 1),
        Effect::DefenceDebuff => shift(&mut target.stacks.defence, -1),
        Effect::Poison => {
            target.stacks.poison = target.stacks.poison.saturating_add(one.magnitude as u32);
            (one.magnitude, target.stacks.poison.into())
        }
    };
    at.record(side, || Event::Effect {
        cast: cast(target),
        effect: one.effect,
        amount,
        total,
    });
}

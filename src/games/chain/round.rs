//! The rounds: management, then each side's chain, then the clearing. Each step is one tick.

use bevy::prelude::*;

use super::{
    Doll, Ending, Event, MOST_DOLLS, Piece, Stacks, Trigger,
    board::CELLS,
    piece::{self, Tick},
};
use crate::{
    sim::{Health, Log, Outcome, Side},
    text::Result,
};

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    /// The number of the round, from 1.
    pub number: u32,
    /// Whose chain goes first in it.
    pub first: Side,
    /// What the next tick does.
    pub phase: Phase,
    /// For each piece, the first along its arrow.
    faces: [Option<u8>; 2 * MOST_DOLLS],
    /// A side has no dolls left.
    is_decided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Management,
    /// `next` is the doll to activate, among all the pieces. With none, it is the side's leader.
    Chain {
        side: Side,
        link: u32,
        next: Option<usize>,
    },
    Clearing,
}

impl Round {
    #[inline]
    pub fn opening(tie_winner: Side) -> Self {
        Self {
            number: 1,
            first: tie_winner,
            phase: Phase::Management,
            faces: [None; _],
            is_decided: false,
        }
    }

    /// Follows every arrow. They stay true until a doll moves or falls.
    pub fn survey(&mut self, pieces: &[Piece]) {
        let (taken, mut occupants, mut has_dolls) = (piece::taken(pieces), [0; CELLS], [false; 2]);
        for (piece, place) in pieces.iter().zip(0..).filter(|(piece, _)| piece.stands()) {
            (occupants[piece.post.at.index()], has_dolls[piece.side]) = (place, true);
        }
        for (faced, piece) in self.faces.iter_mut().zip(pieces) {
            *faced = taken
                .first_from(*piece.post)
                .map(|cell| occupants[cell.index()]);
        }
        self.is_decided = has_dolls != [true; 2];
    }

    /// The first piece along the arrow of the one at `index`.
    #[inline]
    pub fn faced_by(&self, index: usize) -> Option<usize> {
        self.faces[index].map(usize::from)
    }

    #[inline(always)]
    fn catch_up(&mut self, pieces: &[Piece], at: &mut Tick<impl Log<Event>>) {
        if std::mem::take(&mut at.has_fallen) {
            self.survey(pieces);
        }
    }

    #[inline]
    pub fn begin_battle(&mut self, pieces: &[Piece]) {
        self.survey(pieces);
        self.phase = Phase::Chain {
            side: self.first,
            link: 1,
            next: None,
        };
    }

    /// Plays the next activation of a chain, or the clearing after both.
    #[inline]
    pub fn advance(&mut self, pieces: &mut [Piece], at: &mut Tick<impl Log<Event>>) {
        let Phase::Chain { side, link, next } = self.phase else {
            for piece in pieces {
                *piece.stacks = Stacks::default();
            }
            at.record(self.first, || Event::Clear);
            self.number += 1;
            (self.first, self.phase) = (self.first.other(), Phase::Management);
            return;
        };
        let is_own = |piece: &Piece| piece.side == side && piece.stands();
        let leader = || pieces.iter().position(is_own);
        let passed = next
            .or_else(leader)
            .ok_or(Ending::Fallen)
            .and_then(|doll| self.activate(pieces, doll, link, at));
        self.catch_up(pieces, at);
        let may_go_on = link < at.tuning.chain_length;
        self.phase = match passed.and_then(|next| may_go_on.then_some(next).ok_or(Ending::Length)) {
            Ok(next) => Phase::Chain {
                side,
                link: link + 1,
                next: Some(next),
            },
            Err(cause) => {
                at.record(side, || Event::ChainEnd { cause });
                if side == self.first {
                    Phase::Chain {
                        side: side.other(),
                        link: 1,
                        next: None,
                    }
                } else {
                    Phase::Clearing
                }
            }
        };
    }

    /// The result, if this tick was the last.
    #[inline]
    pub fn verdict(&self, pieces: &[Piece], at: &Tick<impl Log<Event>>) -> Option<Outcome> {
        let team = |side: Side| pieces.iter().filter(move |piece| piece.side == side);
        let sides =
            || Side::each(|side| Health::total(team(side).map(|piece| piece.life.health())));
        if self.is_decided {
            return Some(Outcome::knockout(at.now, sides()));
        }
        (self.number > at.tuning.max_rounds).then(|| Outcome::timeout(at.now, sides()))
    }

    /// Activates one doll, and returns the doll that the chain passes to.
    #[inline(always)]
    fn activate(
        &mut self,
        pieces: &mut [Piece],
        me: usize,
        link: u32,
        at: &mut Tick<impl Log<Event>>,
    ) -> Result<usize, Ending> {
        let (side, doll) = (pieces[me].side, pieces[me].place);
        at.record(side, || Event::Activate { doll, link });
        pieces[me].suffer_poison(at);
        let activated = bits([Trigger::Activated]);
        fire(pieces, me, activated, self.faced_by(me), at);
        self.catch_up(pieces, at);
        if !pieces[me].stands() {
            return Err(Ending::Fallen);
        }
        let other = self.faced_by(me).ok_or(Ending::Nobody)?;
        at.record(side, || Event::Contact {
            doll,
            target: pieces[other].as_target(),
        });
        let is_ally = pieces[other].side == side;
        let (contact, received) = if is_ally {
            (Trigger::AllyContact, Trigger::ReceiveSupport)
        } else {
            (Trigger::EnemyContact, Trigger::ReceiveOffensive)
        };
        piece::make_move(pieces, me, is_ally.into(), Some(other), at);
        let own = bits([contact, Trigger::MakePrimary]);
        fire(pieces, me, own, Some(other), at);
        let others = bits([contact, received, Trigger::ReceivePrimary]);
        fire(pieces, other, others, Some(me), at);
        if pieces[other].stands() {
            Ok(other)
        } else {
            Err(Ending::Fallen)
        }
    }
}

#[inline(always)]
fn bits<const N: usize>(triggers: [Trigger; N]) -> u32 {
    triggers
        .into_iter()
        .fold(0, |bits, trigger| bits | 1 << trigger as u32)
}

/// Fires a doll's secondary moves of these triggers, for as long as it stands. They trigger nothing.
#[inline(always)]
fn fire(
    pieces: &mut [Piece],
    user: usize,
    triggers: u32,
    contact: Option<usize>,
    at: &mut Tick<impl Log<Event>>,
) {
    let moves = pieces[user].doll.moves.iter().enumerate();
    let is_set_off = |trigger| triggers & bits([trigger]) != 0;
    for (slot, one) in moves.skip(Doll::PRIMARIES) {
        if one.trigger.is_some_and(is_set_off) && pieces[user].stands() {
            piece::make_move(pieces, user, slot, contact, at);
        }
    }
}

//! The management round: where dolls start, the automatic manager, and a person's changes.

use super::{
    Act, Cell, Doll, Event, Facing, Piece, Post, Round,
    board::Taken,
    piece::{self, Tick},
};
use crate::{
    data::Word,
    sim::{Die, Log, Side, Sides},
};

/// A side as it was written. In the lab a side takes both halves, and is then turned half round.
#[inline]
fn fixed(doll: &Doll, side: Side, team: &[Doll]) -> (Option<Cell>, Option<Facing>) {
    let first = team.iter().find_map(Doll::first_cell);
    let is_turned = first.is_some_and(|cell| cell.half() != side);
    let view = if is_turned { Side::B } else { Side::A };
    (
        doll.first_cell().map(|cell| cell.seen_by(view)),
        doll.facing.map(|facing| facing.seen_by(view)),
    )
}

/// The place of one of the bits that are set.
#[inline]
fn any_bit(bits: u32, die: &mut Die) -> Option<u32> {
    let skipped = die.throw().pick(bits.count_ones() as u8);
    let rest = || (0..skipped).fold(bits, |bits, _| bits & (bits - 1));
    (bits != 0).then(|| rest().trailing_zeros())
}

/// Counted as `side` sees them, so that a battle with the sides swapped is the same one turned round.
fn any_cell(cells: Taken, side: Side, die: &mut Die) -> Option<Cell> {
    any_bit(cells.bits_seen_by(side), die).map(|place| Cell::of_index(place).seen_by(side))
}

/// Each doll of a team where it was put, or else on any free cell, facing the other half.
pub fn starting_posts(
    team: &[Doll],
    side: Side,
    die: &mut Die,
    mut stand: impl FnMut(usize, Post),
) {
    let mut taken = Taken::from_iter(team.iter().filter_map(|doll| fixed(doll, side, team).0));
    for (place, doll) in team.iter().enumerate() {
        let (at, facing) = fixed(doll, side, team);
        let at = at
            .or_else(|| any_cell(taken.free_in(side), side, die))
            .expect("a half has a cell for each doll");
        taken = taken.with(at);
        let facing = facing.unwrap_or(Facing::East.seen_by(side));
        stand(place, Post { at, facing });
    }
}

/// A person's change. One that names a doll that has fallen, or a cell of the other half, does nothing.
pub fn arrange(pieces: &mut [Piece], side: Side, Act::Arrange { doll, post }: Act) {
    let is_it = |piece: &Piece| (piece.side, piece.place) == (side, doll) && piece.stands();
    let me = pieces.iter().position(is_it);
    let Some(me) = me.filter(|_| post.at.half() == side) else {
        return;
    };
    let vacated = pieces[me].post.at;
    pieces
        .iter_mut()
        .filter(|piece| piece.post.at == post.at && piece.stands())
        .for_each(|piece| piece.post.at = vacated);
    *pieces[me].post = post;
}

/// People act first. The manager then moves its dolls, and when all stand still it turns them.
pub fn manage(
    round: &mut Round,
    pieces: &mut [Piece],
    is_manual: Sides<bool>,
    acts: &[(Side, Act)],
    at: &mut Tick<impl Log<Event>>,
) {
    at.record(round.first, || Event::Round {
        number: round.number,
    });
    let before: [_; 2 * super::MOST_DOLLS] =
        std::array::from_fn(|place| pieces.get(place).map(|piece| *piece.post));
    acts.iter()
        .for_each(|&(side, act)| arrange(pieces, side, act));
    for step in [shift, turn] {
        let sides = [round.first, round.first.other()];
        for side in sides.into_iter().filter(|&side| !is_manual[side]) {
            for me in 0..pieces.len() {
                if pieces[me].side == side && pieces[me].stands() {
                    step(pieces, me, at.tuning.ally_chance, at.die);
                }
            }
        }
    }
    let posts = pieces.iter().zip(before.into_iter().flatten());
    for (piece, from) in posts.filter(|(piece, from)| *piece.post != *from) {
        at.record(piece.side, || Event::Arrange {
            doll: piece.place,
            from,
            to: *piece.post,
        });
    }
    round.begin_battle(pieces);
}

/// A doll that sees no enemy moves to any cell from which it would.
fn shift(pieces: &mut [Piece], me: usize, _: f64, die: &mut Die) {
    let (side, from) = (pieces[me].side, pieces[me].post.at);
    let others = piece::taken(pieces).without(from);
    let sees_enemy = |cell| others.arrows(cell)[1] != 0;
    let faces_enemy = others
        .first_from(*pieces[me].post)
        .is_some_and(|cell| cell.half() != side);
    if pieces[me].doll.at.is_none() && !faces_enemy && !sees_enemy(from) {
        let free = Cell::half_of(side)
            .filter(|&cell| !others.has(cell) && sees_enemy(cell))
            .collect();
        pieces[me].post.at = any_cell(free, side, die).unwrap_or(from);
    }
}

/// A doll faces any enemy that it sees, or by chance or for lack of one any ally, but not one that
/// has just been turned to face it.
fn turn(pieces: &mut [Piece], me: usize, ally_chance: f64, die: &mut Die) {
    let (side, post, taken) = (pieces[me].side, *pieces[me].post, piece::taken(pieces));
    if pieces[me].doll.facing.is_none() {
        let [allies, enemies] = taken.arrows(post.at);
        let faces_me = |ally: &&Piece| {
            ally.side == side && ally.stands() && taken.first_from(*ally.post) == Some(post.at)
        };
        let open = || {
            let facing_me = pieces[..me].iter().filter(faces_me);
            facing_me.fold(allies, |allies, ally| {
                allies & !(1 << ally.post.facing.turned(4).seen_by(side) as u8)
            })
        };
        let allies = if die.throw().rolls()[0] < ally_chance || enemies == 0 {
            open()
        } else {
            0
        };
        let facing = any_bit(if allies != 0 { allies } else { enemies }.into(), die)
            .map(|facing| Facing::ALL[facing as usize].seen_by(side));
        pieces[me].post.facing = facing.unwrap_or(post.facing);
    }
}

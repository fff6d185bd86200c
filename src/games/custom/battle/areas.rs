//! Who is in a row's area.

use super::{Battle, Use};
use crate::{
    games::custom::{
        event::Happening,
        ground::squared,
        plan::EffectPlan,
        tables::{Shape, To},
    },
    sim::{Tile, formula::TOLERANCE},
};

impl Battle<'_> {
    /// Fills `found` with those whom a row with an area reaches, in the order in which it reaches them.
    pub(super) fn find_recipients(
        &mut self,
        one: &Use,
        effect: &EffectPlan,
        found: &mut Vec<usize>,
    ) {
        let (me, ground) = (one.user(), &self.plan.ground);
        let size = effect
            .size
            .as_ref()
            .map(|size| self.value(size, &one.scope));
        let count = effect.count.as_ref().map_or(usize::MAX, |count| {
            (self.value(count, &one.scope) + TOLERANCE) as usize
        });
        let (from, aim) = (
            self.tile(me),
            one.tile.unwrap_or(self.tile(one.target().unwrap_or(me))),
        );
        let square = ground.square_within(size.unwrap_or(f64::INFINITY));
        let is_meant = |&index: &usize| {
            let (fighter, is_ally) = (&self.fighters[index], self.side(index) == self.side(me));
            fighter.stands
                && match effect.to {
                    To::Foes => !is_ally,
                    To::Allies => is_ally,
                    To::Others => is_ally && index != me,
                    _ => true,
                }
        };
        found.clear();
        if effect.shape == Shape::Chain {
            found.extend(self.present.iter().copied().filter(is_meant));
            self.link(found, one.target(), aim, square, count);
        } else {
            let centre = if effect.shape == Shape::AroundTarget {
                aim
            } else {
                from
            };
            let is_inside = |&index: &usize| {
                squared(centre, self.tile(index)) <= square
                    && is_toward(effect.shape, [from, aim], self.tile(index))
            };
            found.extend(
                self.present
                    .iter()
                    .copied()
                    .filter(is_inside)
                    .filter(is_meant),
            );
            found.sort_unstable_by_key(|&index| (self.rank_from(centre, index), index));
            found.truncate(count);
        }
        self.tell(me, None, |battle| Happening::Area {
            name: battle.plan.abilities[one.ability].name.clone(),
            shape: effect.shape,
            size,
            from,
            to: aim,
            links: found
                .iter()
                .filter(|_| effect.shape == Shape::Chain)
                .map(|&index| battle.tile(index))
                .collect(),
        });
    }

    /// A number that orders fighters by their distance from a tile.
    #[inline]
    fn rank_from(&self, tile: Tile, fighter: usize) -> i32 {
        match squared(tile, self.tile(fighter)) {
            2 if self.plan.ground.has_diagonals() => 1,
            square => square,
        }
    }

    /// Cuts `candidates` down to a chain: the target, and then each time the nearest new one within the
    /// squared distance `square` of the last.
    fn link(
        &self,
        candidates: &mut Vec<usize>,
        target: Option<usize>,
        mut last: Tile,
        square: i32,
        count: usize,
    ) {
        let mut length = 0;
        while length < count {
            let near = (length..candidates.len())
                .filter(|&place| squared(last, self.tile(candidates[place])) <= square);
            let Some(next) = near.min_by_key(|&place| {
                (
                    Some(candidates[place]) != target,
                    self.rank_from(last, candidates[place]),
                    candidates[place],
                )
            }) else {
                break;
            };
            candidates.swap(length, next);
            last = self.tile(candidates[length]);
            length += 1;
        }
        candidates.truncate(length);
    }
}

/// Whether a tile lies in the direction that a line or a cone covers. Any other shape covers every direction.
#[inline]
fn is_toward(shape: Shape, [from, aim]: [Tile; 2], tile: Tile) -> bool {
    let offset = |to: Tile| [i64::from(to.x - from.x), i64::from(to.y - from.y)];
    let ([x, y], [aim_x, aim_y]) = (offset(tile), offset(aim));
    // Both are multiplied by the distance to the aim, which keeps them whole.
    let (along, across) = (x * aim_x + y * aim_y, (x * aim_y - y * aim_x).abs());
    match shape {
        Shape::Line => along > 0 && 4 * across * across <= squared(from, aim).into(),
        Shape::Cone => along > 0 && across <= along,
        _ => true,
    }
}

//! Choosing a target: a unit's own, and that of each use of an ability.

use super::{Battle, Scope};
use crate::{
    games::custom::{
        ground::squared,
        plan::{AbilityPlan, Calculation},
        tables::{At, Rule},
    },
    sim::{
        Side, Tile,
        formula::{TOLERANCE, holds},
    },
};

impl Battle<'_> {
    /// The fighters of a side that stand, in their order of turns.
    #[inline]
    pub(super) fn standing_of(&self, side: Side) -> impl Iterator<Item = usize> {
        let is_one = move |&index: &usize| self.fighters[index].stands && self.side(index) == side;
        self.present.iter().copied().filter(is_one)
    }

    /// The foes that a fighter can choose, in their order of turns.
    #[inline(always)]
    pub(super) fn foes(&self, me: usize) -> &[usize] {
        &self.quarry[self.side(me).other()].fighters
    }

    /// The nearest foe that a fighter can choose, and of equals the first.
    #[inline]
    pub(super) fn nearest_foe(&self, me: usize) -> Option<usize> {
        let fighter = &self.fighters[me];
        let foes = &self.quarry[fighter.id.side.other()];
        if fighter.nearest.get().0 != foes.version {
            fighter.nearest.set((
                foes.version,
                foes.nearest(fighter.tile, self.plan.ground.neighbour_square() as f32),
            ));
        }
        fighter.nearest.get().1
    }

    /// The foe that a fighter's own rule chooses now.
    #[inline]
    pub(super) fn own_target(&mut self, me: usize) -> Option<usize> {
        let (fighter, blueprint) = (&self.fighters[me], self.blueprint(me));
        let present = fighter
            .target
            .filter(|&target| self.fighters[target].quarry_place.is_some());
        if fighter.keeps_target && present.is_some() {
            return present;
        }
        let Some(rule) = &blueprint.rule else {
            let square = |foe| {
                squared(fighter.tile, self.tile(foe)).max(self.plan.ground.neighbour_square())
            };
            let nearest = self.nearest_foe(me)?;
            let chosen = present
                .filter(|&present| square(present) == square(nearest))
                .unwrap_or(nearest);
            self.fighters[me].keeps_target = false;
            return Some(chosen);
        };
        let keeps_it = matches!(blueprint.unit.target, Rule::Farthest);
        let chosen = present.filter(|_| keeps_it).or_else(|| {
            self.highest(
                &Scope::of(me, None),
                rule,
                present,
                self.foes(me).iter().copied(),
            )
        });
        let fighter = &mut self.fighters[me];
        fighter.keeps_target = false;
        if keeps_it {
            fighter.target = chosen;
        }
        chosen
    }

    /// The candidate for which a rule gives the most. Ties go to the nearer, and then to the `present` target.
    fn highest(
        &self,
        scope: &Scope,
        rule: &Calculation,
        present: Option<usize>,
        candidates: impl Iterator<Item = usize>,
    ) -> Option<usize> {
        let (mut chosen, mut highest, mut nearest) = (None, f64::NEG_INFINITY, f64::INFINITY);
        for candidate in candidates {
            let (value, distance) = (
                self.value(rule, &scope.at(candidate)),
                self.distance(scope.me, candidate),
            );
            let is_better = match (value - highest).abs() <= TOLERANCE {
                true => distance < nearest || (distance == nearest && present == Some(candidate)),
                false => value > highest,
            };
            if is_better {
                (chosen, highest, nearest) = (Some(candidate), value, distance);
            }
        }
        chosen
    }

    /// The target of an ability that has no rule of its own.
    #[inline(always)]
    pub(super) fn usual_target(&mut self, ability: &AbilityPlan, me: usize) -> Option<usize> {
        if ability.at == At::User {
            Some(me)
        } else {
            self.own_target(me)
        }
    }

    /// The target that an ability's own rule chooses, among those who pass `test`.
    pub(super) fn aim(
        &mut self,
        ability: &AbilityPlan,
        scope: &Scope,
        test: &dyn Fn(&Self, usize) -> bool,
    ) -> Option<usize> {
        let present = (ability.at == At::Foe)
            .then(|| self.own_target(scope.me))
            .flatten();
        let (rule, passes) = (ability.rule.as_ref()?, |&candidate: &usize| {
            test(self, candidate)
        });
        match ability.at {
            At::Ally => self.highest(
                scope,
                rule,
                present,
                self.standing_of(self.side(scope.me)).filter(passes),
            ),
            _ => self.highest(
                scope,
                rule,
                present,
                self.foes(scope.me).iter().copied().filter(passes),
            ),
        }
    }

    /// Whether a use can be paid for.
    #[inline(always)]
    pub(super) fn can_pay(&self, ability: &AbilityPlan, scope: &Scope) -> bool {
        ability.cost.as_ref().is_none_or(|(cost, pool)| {
            self.stat(scope.me, pool.0) >= self.value(cost, scope) - TOLERANCE
        })
    }

    /// Whether a use can be paid for, and its `if` holds.
    #[inline(always)]
    pub(super) fn is_allowed(&self, ability: &AbilityPlan, scope: &Scope) -> bool {
        self.can_pay(ability, scope) && holds(self.value(&ability.condition, scope))
    }

    /// Whether a cast from where its user stands would reach `target`.
    #[inline(always)]
    pub(super) fn reaches(&self, cast: &AbilityPlan, me: usize, target: usize) -> bool {
        let (scope, tiles): (_, [Tile; 2]) =
            (Scope::of(me, target), [self.tile(me), self.tile(target)]);
        let distance = self.plan.ground.distance(tiles[0], tiles[1]);
        distance <= self.value(&cast.range, &scope) + TOLERANCE
            && distance >= self.value(&cast.min_range, &scope) - TOLERANCE
            && self.plan.ground.sees(tiles[0], tiles[1])
    }
}

//! Whom a creature attacks, and the distance that its moves ask for.

use std::hint::select_unpredictable;

use super::{Event, Targeting, battle::Battle};
use crate::{
    games::pokewg::pvp::Attack,
    sim::{Log, directions::bits, walking::Motive},
};

impl<L: Log<Event>> Battle<'_, L> {
    /// Each creature's first choices, before the first tick.
    pub fn take_aim(&mut self) {
        for me in 0..self.bodies.len() {
            self.targets[me] = self.foes_of(me).next().unwrap_or_default();
            self.choose_range(me);
            self.choose_target(me);
        }
    }

    /// Picks a creature's target. A tie goes to its present target, or else to the first of the foes.
    #[inline]
    pub fn choose_target(&mut self, me: usize) {
        let (present, kit) = (self.targets[me], &*self.teams.kits[me]);
        let foes = self.standing.fighters & self.teams.members(self.teams.id(present).side);
        // No foe is nearer than one that it can touch.
        let is_nearest = || {
            kit.targeting == Targeting::Nearest && self.stands(present) && self.touches(me, present)
        };
        if foes == 1 << present || is_nearest() {
            return;
        }
        let shoots = self.bodies[me].stance.spacing(kit, self.derived).is_some();
        let (mut chosen, mut least) = (present, f64::INFINITY);
        for foe in bits(foes) {
            let cost = self.cost_of(me, foe, kit.targeting, shoots);
            let is_better = (cost < least) | ((cost == least) & (foe == present));
            chosen = select_unpredictable(is_better, foe, chosen);
            least = least.min(cost);
        }
        self.aim_at(me, chosen);
    }

    /// Makes `foe` its target.
    #[inline(always)]
    pub fn aim_at(&mut self, me: usize, foe: usize) {
        if std::mem::replace(&mut self.targets[me], foe) != foe {
            self.bodies[me]
                .cooldowns
                .recount(self.teams.plan(me, foe), self.now);
        }
    }

    /// The foe that it attacks at this think. That is its target or, while it cannot get to its
    /// target, the one in reach that its rule for targets likes best.
    #[inline(always)]
    pub fn foe_to_attack(&self, me: usize) -> usize {
        let target = self.targets[me];
        // The usual creature needs no closer look: it can walk, and its shots reach all that it sees.
        if self.is_held(me) || self.teams.kits[me].has_ranges || !self.sees(me, target) {
            self.other_foe_to_attack(me).unwrap_or(target)
        } else {
            target
        }
    }

    /// Whether it is rooted, or has found no way toward its target.
    #[inline(always)]
    fn is_held(&self, me: usize) -> bool {
        let body = &self.bodies[me];
        body.stance.is_blocked || self.now < body.ailments.rooted_until
    }

    fn other_foe_to_attack(&self, me: usize) -> Option<usize> {
        let target = self.targets[me];
        let is_kept_away = || match self.motive(me) {
            Motive::Chase | Motive::Approach => self.is_held(me),
            Motive::Kite => self.attacks_that_reach(me, target).next().is_none(),
            _ => false,
        };
        if self.can_hit(me, target) || !is_kept_away() {
            return None;
        }
        let kit = &self.teams.kits[me];
        let shoots = self.bodies[me].stance.spacing(kit, self.derived).is_some();
        let cost = |foe| self.cost_of(me, foe, kit.targeting, shoots);
        self.foes_of(me)
            .filter(|&foe| self.can_hit(me, foe))
            .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
    }

    /// How poor a target a foe is: the least is chosen. One that it can neither shoot nor walk to comes last.
    #[inline(always)]
    fn cost_of(&self, me: usize, foe: usize, targeting: Targeting, shoots: bool) -> f64 {
        /// More than any HP, and than any hit's share of 1 HP.
        const OUT_OF_REACH: f64 = 1e10;
        let nearness = self.nearness(me, foe, shoots);
        let hp = || f64::from(self.bodies[foe].health.hp);
        let cost = match targeting {
            Targeting::Nearest => nearness.unwrap_or_else(|| self.distance(me, foe)).into(),
            Targeting::Weakest => hp(),
            Targeting::Best => -f64::from(self.strongest_hit(me, foe)) / hp(),
        };
        cost + nearness.map_or(OUT_OF_REACH, |_| 0.0)
    }

    /// On a map, a creature that closes in goes by the length of the walk. One that keeps its
    /// distance takes the foes in its sight first.
    #[inline(always)]
    fn nearness(&self, me: usize, foe: usize, shoots: bool) -> Option<u32> {
        const OUT_OF_SIGHT: u32 = 1000;
        if self.derived.tuning.map.layout().is_none() || (shoots && self.sees(me, foe)) {
            return Some(self.distance(me, foe));
        }
        let (from, to) = (self.bodies[me].tile, self.bodies[foe].tile);
        Some(OUT_OF_SIGHT + self.field.walk_length(from, to)?)
    }

    fn strongest_hit(&self, me: usize, foe: usize) -> u32 {
        let (kit, plan) = (&self.teams.kits[me], self.teams.plan(me, foe));
        let attacks = plan.attacks.iter().filter(|one| !kit.extras(one).heals());
        let damage = |one: &Attack| one.damage.land(1.0, false, &self.derived.tuning.duel).0;
        attacks.map(damage).max().unwrap_or(0)
    }

    /// The range of its longest ready move or, with none ready, of the one that is ready soonest.
    #[inline(always)]
    pub fn choose_range(&mut self, me: usize) {
        let (kit, body) = (&self.teams.kits[me], &mut self.bodies[me]);
        if kit.has_ranges {
            let attacks = self.teams.plan(me, self.targets[me]).attacks.iter();
            let moves = attacks.filter(|attack| !attack.is_basic && !kit.extras(attack).heals());
            let wait = |attack: &Attack| body.cooldowns.ready_at(attack) - self.now;
            let longest = moves
                .map(|attack| (std::cmp::Reverse(wait(attack)), kit.range(attack)))
                .max();
            body.stance.range = longest.map_or(1, |(_, range)| range);
        }
    }
}

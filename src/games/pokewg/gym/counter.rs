//! The `counter` trainer's judgement: a damage race, reckoned without dice or tiles.

use super::{Prospect, Tuning, battle::Battle};
use crate::{
    games::pokewg::pvp::{Attack, Plan},
    sim::Side,
};

/// The damage that a creature is likely to deal within the horizon: its best moves as often as
/// the attack roll and their cooldowns allow, and the basic attack for what time is left.
pub fn threat(plan: &Plan, tuning: &Tuning) -> f64 {
    let (duel, horizon) = (&tuning.duel, tuning.counter_horizon_ms);
    let mean_roll = duel.roll_min.midpoint(1.0);
    let damage = |attack: &Attack| f64::from(attack.damage.land(mean_roll, false, duel).0);
    let most_uses = |attack: &Attack| {
        let period = attack.cooldown.max(duel.attack_think_ms);
        f64::from(horizon.0.div_ceil(period.0))
    };
    let thinks = f64::from(horizon.0.div_ceil(duel.attack_think_ms.0));
    let rolls_passed = 1.0 + duel.attack_chance * (thinks - 1.0);

    let (moves, basic) = plan.attacks.split_at(plan.basic_rank());
    let (mut total, mut unused) = (0.0, rolls_passed);
    for attack in moves {
        let uses = most_uses(attack).min(unused);
        total += uses * damage(attack);
        unused -= uses;
    }
    total + unused / rolls_passed * most_uses(&basic[0]) * damage(&basic[0])
}

impl<L> Battle<'_, L> {
    /// How long a member would last against the foe on the field, over how long that foe would.
    fn edge(&self, side: Side, member: usize) -> f64 {
        let tuning = &self.derived.tuning;
        let foe = self.teams[side.other()].bench.due_on_field();
        let lasts = |side: Side, me: usize, foe: usize| {
            // One more keeps a harmless foe from dividing by 0.
            let threat = self.matchups.of(side.other(), foe, me, tuning).threat + 1.0;
            f64::from(self.teams[side].bodies[me].health.hp.max(1)) / threat
        };
        lasts(side, member, foe) / lasts(side.other(), foe, member)
    }

    /// The member with the best edge, and that edge. The first in line has a tie.
    pub(super) fn best_counter(&self, side: Side) -> Option<(usize, f64)> {
        let edges = self.teams[side]
            .standing()
            .map(|member| (member, self.edge(side, member)));
        edges.reduce(|best, next| if next.1 > best.1 { next } else { best })
    }

    /// A benched member that would do clearly better than the one on the field.
    pub(super) fn better_counter(&self, side: Side) -> Option<usize> {
        let (active, (best, edge)) = (self.teams[side].bench.active, self.best_counter(side)?);
        (best != active && edge >= self.derived.tuning.counter_margin * self.edge(side, active))
            .then_some(best)
    }

    /// The edge of each member that still stands, for the log.
    pub(super) fn prospects(&self, side: Side) -> Vec<Prospect> {
        let prospect = |member| Prospect {
            member,
            name: self.matchups.name(side, member),
            edge: self.edge(side, member),
        };
        self.teams[side].standing().map(prospect).collect()
    }
}

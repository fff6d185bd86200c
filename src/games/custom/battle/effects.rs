//! What each row of an ability does as it lands. To add an effect is to add a [`Deed`] and a function here.

use std::sync::Arc;

use super::{Battle, Scope, Use, millis, triggers::Cause};
use crate::{
    games::custom::{
        army::MOST_UNITS,
        event::Happening,
        ground::squared,
        plan::{Blocks, Deed, EffectPlan, HP, Pool, SHIELD},
        tables::{On, To},
    },
    sim::{Tile, directions::Step, formula::TOLERANCE},
    text::message,
};

/// A tick with more effects than this ends the fight with an error, as it may never end.
pub const MOST_EFFECTS: usize = 100_000;

/// One row of one use, as it lands on one recipient.
struct Landing<'a> {
    name: &'a Arc<str>,
    effect: &'a EffectPlan,
    /// What the row's formulas read.
    scope: Scope,
    credit: usize,
    recipient: usize,
    amount: f64,
}

impl Battle<'_> {
    /// Lands each row of a use, in order.
    pub(super) fn land(&mut self, one: &mut Use) {
        if let Some(tile) = one.tile {
            one.scope.target = self
                .present
                .iter()
                .copied()
                .find(|&index| self.tile(index) == tile);
        }
        for effect in &self.plan.abilities[one.ability].effects {
            match effect.to {
                To::User => self.land_on(one, effect, one.user(), 0),
                To::Target => one
                    .target()
                    .into_iter()
                    .for_each(|target| self.land_on(one, effect, target, 0)),
                _ => {
                    let mut recipients = std::mem::take(&mut self.spare);
                    self.find_recipients(one, effect, &mut recipients);
                    (0..).zip(&recipients).for_each(|(place, &recipient)| {
                        self.land_on(one, effect, recipient, place)
                    });
                    self.spare = recipients;
                }
            }
        }
    }

    fn land_on(&mut self, one: &mut Use, effect: &EffectPlan, recipient: usize, place: u32) {
        let ability = &self.plan.abilities[one.ability];
        // A summon and a leap need only the recipient's tile, so they also work where it fell.
        if !self.fighters[recipient].stands && !matches!(effect.deed, Deed::Summon(_) | Deed::Leap)
        {
            return;
        }
        self.effects_in_tick += 1;
        if self.effects_in_tick > MOST_EFFECTS {
            let (limit, ability, time) = (MOST_EFFECTS, &*ability.name, self.time());
            return self.fail(|| {
                message!(
                    "custom-error-too-many-effects",
                    limit,
                    ability,
                    time = time.to_string()
                )
                .into()
            });
        }
        let target = if effect.to == To::User {
            one.target()
        } else {
            Some(recipient)
        };
        let scope = Scope {
            place,
            target,
            ..one.scope
        };
        if effect
            .chance
            .as_ref()
            .is_some_and(|chance| self.roll() >= self.value(chance, &scope))
        {
            return;
        }
        let amount = self.value(&effect.amount, &scope);
        let landing = Landing {
            name: &ability.name,
            effect,
            scope,
            credit: one.credit,
            recipient,
            amount,
        };
        match effect.deed {
            Deed::Damage(kind) => {
                let dealt = self.damage(&landing, kind, ability.on == On::Cast);
                // In `hit` and `hurt`, `dealt` stays the damage that set the ability off.
                one.scope.dealt += if matches!(ability.on, On::Hit | On::Hurt) {
                    0.0
                } else {
                    dealt
                };
            }
            Deed::Heal => self.heal(&landing),
            Deed::Gain(pool) => self.gain(&landing, pool),
            Deed::Apply(status) => self.apply_status(&landing, status),
            Deed::Remove(ref statuses) => self.remove_statuses(&landing, statuses),
            Deed::Push => self.push(&landing),
            Deed::Leap => self.leap(&landing),
            Deed::Summon(unit) => self.summon(&landing, unit),
        }
    }

    /// Deals damage of a kind, to the shield first. Returns all that was dealt.
    #[inline]
    fn damage(&mut self, landing: &Landing, kind: usize, is_cast: bool) -> f64 {
        let &Landing {
            name,
            credit,
            recipient,
            amount,
            ..
        } = landing;
        if self.fighters[recipient].blocks.meets(Blocks::DAMAGE) {
            self.tell(credit, Some(recipient), |_| Happening::Harmless {
                name: name.clone(),
                arithmetic: Vec::new(),
            });
            return 0.0;
        }
        let (formula, effect) = (
            &self.blueprint(credit).damage,
            self.blueprint(recipient).effects[kind],
        );
        let scope = Scope {
            amount,
            effect,
            kind: kind as u32,
            ..Scope::of(credit, recipient)
        };
        let exact = self.value(formula, &scope);
        let damage = self.plan.tuning.rounding.apply(exact);
        let arithmetic = |battle: &Self| {
            let of_row = battle.working(&landing.effect.amount, &landing.scope, amount);
            of_row
                .into_iter()
                .chain(battle.working(formula, &scope, exact))
                .collect()
        };
        if damage <= TOLERANCE {
            self.tell(credit, Some(recipient), |battle| Happening::Harmless {
                name: name.clone(),
                arithmetic: arithmetic(battle),
            });
            return 0.0;
        }
        let shield = self.stat(recipient, SHIELD.0);
        let absorbed = if shield < damage { shield } else { damage };
        let hp = self.stat(recipient, HP.0) - (damage - absorbed);
        self.tell(credit, Some(recipient), |battle| Happening::Hit {
            name: name.clone(),
            damage_kind: battle.plan.lexicon.damage_kinds[kind].clone(),
            damage,
            absorbed,
            overkill: if hp < -TOLERANCE { -hp } else { 0.0 },
            hp_left: if hp > TOLERANCE { hp } else { 0.0 },
            effect,
            is_cast,
            arithmetic: arithmetic(battle),
        });
        let side = self.side(credit);
        if side != self.side(recipient) {
            self.has_hurt[side] = true;
            if is_cast {
                let cause = |on, me, other| Cause {
                    on,
                    scope: Scope {
                        dealt: damage,
                        kind: kind as u32,
                        ..Scope::of(me, other)
                    },
                };
                self.note(cause(On::Hit, credit, recipient));
                self.note(cause(On::Hurt, recipient, credit));
            }
        }
        if absorbed > 0.0 {
            self.set_pool(recipient, SHIELD, shield - absorbed, None);
        }
        self.set_pool(recipient, HP, hp, Some(credit));
        damage
    }

    fn heal(&mut self, landing: &Landing) {
        let &Landing {
            name,
            credit,
            recipient,
            amount,
            ..
        } = landing;
        let before = self.stat(recipient, HP.0);
        let hp = (before + self.plan.tuning.rounding.apply(amount.max(0.0)).max(0.0))
            .min(self.capacity(recipient, HP));
        if hp > before {
            self.tell(credit, Some(recipient), |battle| Happening::Heal {
                name: name.clone(),
                healed: hp - before,
                hp_left: hp,
                arithmetic: Vec::from_iter(battle.working(
                    &landing.effect.amount,
                    &landing.scope,
                    amount,
                )),
            });
            self.set_pool(recipient, HP, hp, None);
        }
    }

    fn gain(
        &mut self,
        &Landing {
            name,
            credit,
            recipient,
            amount,
            ..
        }: &Landing,
        pool: Pool,
    ) {
        let before = self.stat(recipient, pool.0);
        let left = (before + amount)
            .min(self.capacity(recipient, pool))
            .max(0.0);
        if left != before {
            self.tell(credit, Some(recipient), |battle| Happening::Gain {
                name: name.clone(),
                pool: battle.plan.lexicon.stats[pool.0].clone(),
                gained: left - before,
                left,
            });
            let side = self.side(credit);
            self.has_hurt[side] |= pool == HP && left < before && side != self.side(recipient);
            self.set_pool(recipient, pool, left, Some(credit));
        }
    }

    /// The row's own `lasts`, if it has one.
    #[inline]
    fn lasts(&self, landing: &Landing) -> Option<f64> {
        landing
            .effect
            .lasts
            .as_ref()
            .map(|lasts| self.seconds(lasts, &landing.scope))
    }

    fn apply_status(&mut self, landing: &Landing, status: usize) {
        let &Landing {
            name,
            credit,
            recipient,
            amount,
            ..
        } = landing;
        let is_new = self.stacks(recipient, status) == 0;
        let lasts = self
            .lasts(landing)
            .unwrap_or_else(|| self.usual_time(recipient, status, amount));
        if self.add_status(recipient, status, credit, amount, lasts) {
            self.tell(credit, Some(recipient), |battle| Happening::Apply {
                name: name.clone(),
                status: battle.plan.statuses[status].name.clone(),
                amount,
                lasts_ms: lasts.is_finite().then(|| millis(lasts)),
                is_new,
            });
            self.work_out_stats(recipient);
        }
    }

    fn remove_statuses(
        &mut self,
        &Landing {
            name,
            credit,
            recipient,
            ..
        }: &Landing,
        statuses: &[usize],
    ) {
        while let Some(place) = self.fighters[recipient]
            .held
            .iter()
            .position(|held| statuses.contains(&held.status))
        {
            let status =
                &self.plan.statuses[self.fighters[recipient].held.remove(place).status].name;
            self.tell(credit, Some(recipient), |_| Happening::Remove {
                name: name.clone(),
                status: status.clone(),
            });
            self.work_out_stats(recipient);
        }
    }

    /// Moves the recipient step by step, each the most nearly away from the user, or for a negative amount toward it.
    fn push(
        &mut self,
        &Landing {
            name,
            scope,
            recipient,
            amount,
            ..
        }: &Landing,
    ) {
        let (user, from) = (self.tile(scope.me), self.tile(recipient));
        let mut to = from;
        for _ in (0..(amount.abs() + TOLERANCE) as u32).take_while(|_| from != user) {
            let heading = |Step([x, y]): Step| {
                let along =
                    f64::from(i32::from(x) * (to.x - user.x) + i32::from(y) * (to.y - user.y));
                amount.signum() * along / f64::from(x * x + y * y).sqrt()
            };
            let best = self.plan.ground.steps.best(0.0, heading) & self.free_steps(to);
            let Some(step) = best.steps().nth(self.pick(best.count().into())) else {
                break;
            };
            to = to.after(step);
        }
        if to != from {
            self.throw_to(recipient, to);
            self.tell(scope.me, Some(recipient), |_| Happening::Push {
                name: name.clone(),
                from,
                to,
            });
        }
    }

    /// Moves the user, over anything, to the tile that is nearest the recipient, or for a negative amount farthest.
    fn leap(
        &mut self,
        &Landing {
            name,
            scope,
            recipient,
            amount,
            ..
        }: &Landing,
    ) {
        /// Small enough that the length of the leap only decides between equals.
        const PER_TILE_LEAPT: f64 = 1e-4;
        let (me, ground) = (scope.me, &self.plan.ground);
        let (from, mark, square) = (
            self.tile(me),
            self.tile(recipient),
            ground.square_within(amount.abs()),
        );
        let is_open =
            |&tile: &Tile| tile == from || (squared(from, tile) <= square && self.is_free(tile));
        let score = |tile| {
            -amount.signum() * ground.distance(tile, mark)
                - PER_TILE_LEAPT * f64::from(squared(from, tile)).sqrt()
        };
        let to = self.best_tile(
            ground.tiles_around(from, square.isqrt()).filter(is_open),
            score,
        );
        if let Some(to) = to.filter(|&to| to != from && self.fighters[me].stands) {
            self.throw_to(me, to);
            self.tell(me, Some(recipient), |_| Happening::Leap {
                name: name.clone(),
                from,
                to,
            });
        }
    }

    fn summon(&mut self, landing: &Landing, unit: usize) {
        let (me, centre) = (landing.scope.me, self.tile(landing.recipient));
        let (side, blueprint) = (self.side(me), self.blueprint(me).summons[unit]);
        let count = ((landing.amount + TOLERANCE) as usize)
            .min(MOST_UNITS.saturating_sub(self.standing[side]));
        for _ in 0..count {
            let Some(tile) = self.nearest_free(centre) else {
                break;
            };
            let vanishes = self.now + self.lasts(landing).unwrap_or(f64::INFINITY);
            let Some(summon) = self.enter_summon(blueprint, side, tile, vanishes) else {
                break;
            };
            self.tell(me, Some(summon), |_| Happening::Summon {
                name: landing.name.clone(),
                tile,
            });
        }
    }
}

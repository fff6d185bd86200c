//! Attacking in a brawl: what is in range and in sight, a move's area, and healing.

use super::{
    Aftermath, Deed, Event,
    battle::{Battle, tick},
    body::Body,
};
use crate::{
    data::number::round,
    games::pokewg::pvp::{Attack, attack, plan::Ranks},
    sim::{Log, Throw, directions::bits},
};

/// The attacks of a plan that have someone to go to.
#[derive(Clone, Copy)]
struct InReach {
    all: Ranks,
    heals: Ranks,
}

impl<L: Log<Event>> Battle<'_, L> {
    /// Burns act, and then each creature thinks if its clock allows it, the fastest first.
    pub fn attack_all(&mut self) {
        let turns = self.teams.turns(self.tie_winner);
        let is_burning = |body: &Body| body.ailments.next_burn.is_some();
        if self.bodies.iter().any(is_burning) {
            turns.iter().for_each(|&me| self.burn(me));
        }
        for &me in turns {
            if self.now >= self.bodies[me].attack_clock.next_think && self.stands(me) {
                self.think(me);
            }
        }
    }

    #[inline(always)]
    fn think(&mut self, me: usize) {
        self.choose_target(me);
        let target = self.targets[me];
        if self.stands(target) {
            self.aim_at(me, self.foe_to_attack(me));
            self.attack(me);
            self.aim_at(me, target);
            self.choose_range(me);
        }
    }

    /// Picks a move and makes it. A heal that is wanted goes before any attack.
    #[inline(always)]
    fn attack(&mut self, me: usize) {
        let (teams, target) = (self.teams, self.targets[me]);
        let (kit, plan, side) = (&*teams.kits[me], teams.plan(me, target), teams.id(me).side);
        let in_reach = self.in_reach(me, target);
        let reaches = |one: &Attack| {
            let same = Ranks::of(&plan.attacks, |other| other.place == one.place);
            !(same & in_reach.all).is_empty()
        };
        let duelist = &mut self.bodies[me].duelist(side, kit, plan);
        let rested = plan.in_reach(attack::can_melee(duelist, self.now));
        let usable = duelist.cooldowns.ready(plan, self.now) & rested & in_reach.all;
        let heals = usable & in_reach.heals;
        let usable = if heals.is_empty() { usable } else { heals };

        if let Some((rank, throw)) =
            attack::choose(duelist, usable, reaches, &mut tick!(self, me, target))
        {
            let chosen = &plan.attacks[rank];
            if heals.is_empty() {
                self.strike_all(me, chosen, throw, reaches);
            } else {
                self.heal(me, chosen);
            }
            let duelist = &mut self.bodies[me].duelist(side, kit, plan);
            attack::spend(chosen, duelist, &tick!(self, me, target));
        }
    }

    /// Whether it has an attack that is ready and reaches this foe.
    pub fn can_hit(&self, me: usize, foe: usize) -> bool {
        let body = &self.bodies[me];
        self.attacks_that_reach(me, foe).any(|one| {
            self.now >= body.cooldowns.ready_at(one)
                && (one.is_special || self.now >= body.attack_clock.next_melee)
        })
    }

    /// Its attacks that reach this foe, whether or not they are ready. A heal is no attack.
    pub fn attacks_that_reach(&self, me: usize, foe: usize) -> impl Iterator<Item = &Attack> {
        let (kit, distance) = (&self.teams.kits[me], self.distance(me, foe));
        let sees = self.sees(me, foe);
        let attacks = self.teams.plan(me, foe).attacks.iter();
        attacks.filter(move |one| sees && !kit.extras(one).heals() && distance <= kit.range(one))
    }

    #[inline(always)]
    fn in_reach(&self, me: usize, target: usize) -> InReach {
        let (kit, plan) = (&self.teams.kits[me], self.teams.plan(me, target));
        let (distance, sees) = (self.distance(me, target), self.sees(me, target));
        if !kit.has_extras {
            let all = if sees {
                plan.in_reach(distance <= 1)
            } else {
                Ranks::NONE
            };
            return InReach {
                all,
                heals: Ranks::NONE,
            };
        }
        let heals = Ranks::of(&plan.attacks, |one| {
            kit.extras(one).heals() && self.patient(me, one).is_some()
        });
        let hits = Ranks::of(&plan.attacks, |one| {
            !kit.extras(one).heals() && sees && distance <= kit.range(one)
        });
        InReach {
            all: hits | heals,
            heals,
        }
    }

    /// `centre`, and then each other of its side that is within the move's radius of it and in
    /// the sight of `me`.
    #[inline(always)]
    fn within_area(
        &self,
        me: usize,
        one: &Attack,
        centre: usize,
    ) -> impl Iterator<Item = usize> + use<L> {
        let kit = &*self.teams.kits[me];
        let radius = kit.has_extras.then(|| kit.extras(one).radius).flatten();
        let others = radius.map_or(0, |radius| {
            let side = self.of_side(self.teams.id(centre).side);
            let near = side.filter(|&other| {
                other != centre && self.distance(centre, other) <= radius && self.sees(me, other)
            });
            near.map(|other| 1 << other).sum()
        });
        std::iter::once(centre).chain(bits(others))
    }

    /// Strikes the target and every other foe in the move's area, each with a throw of its own.
    #[inline(always)]
    fn strike_all(
        &mut self,
        me: usize,
        chosen: &Attack,
        throw: Throw,
        reaches: impl Fn(&Attack) -> bool + Copy,
    ) {
        let (teams, target) = (self.teams, self.targets[me]);
        for foe in self.within_area(me, chosen, target) {
            let plan = teams.plan(me, foe);
            let (one, throw) = if foe == target {
                (chosen, throw)
            } else {
                let same = plan.attacks.iter().find(|one| one.place == chosen.place);
                (same.unwrap_or(chosen), self.dice.attack.throw())
            };
            let Ok([mine, foes]) = self.bodies.get_disjoint_mut([me, foe]) else {
                continue;
            };
            let duelist = mine.duelist(teams.id(me).side, &teams.kits[me], plan);
            let at = &mut tick!(self, me, foe);
            at.log.splash = foe != target;
            let has_landed = attack::strike(one, throw, &duelist, &mut foes.health, reaches, at);
            self.note_hurt(foe);
            if has_landed && teams.kits[me].has_extras {
                self.afflict(me, one, foe);
            }
        }
    }

    /// The most hurt friend in a heal's range and in sight, if it is hurt enough.
    fn patient(&self, me: usize, one: &Attack) -> Option<usize> {
        let range = self.teams.kits[me].range(one);
        let share = |friend: usize| self.bodies[friend].health.share();
        let friends = self.of_side(self.teams.id(me).side).filter(|&friend| {
            share(friend) < self.derived.tuning.heal_below
                && self.distance(me, friend) <= range
                && self.sees(me, friend)
        });
        friends.min_by(|&a, &b| share(a).total_cmp(&share(b)))
    }

    fn heal(&mut self, me: usize, one: &Attack) -> Option<()> {
        let kit = &self.teams.kits[me];
        let (dose, patient) = (kit.extras(one).dose()?, self.patient(me, one)?);
        for friend in self.within_area(me, one, patient) {
            let [roll, ..] = self.dice.attack.throw().rolls();
            let health = &mut self.bodies[friend].health;
            let amount = if roll < dose.chance {
                round(dose.amount * f64::from(health.max_hp))
            } else {
                0
            };
            let healed = amount.min(health.max_hp.saturating_sub(health.hp));
            health.hp += healed;
            let (name, hp_left) = (kit.creature().name_of(one), health.hp);
            self.tell(me, Some(friend), friend != patient, || {
                Deed::Aftermath(Aftermath::Heal {
                    name: name.to_owned(),
                    healed,
                    hp_left,
                })
            });
        }
        Some(())
    }
}

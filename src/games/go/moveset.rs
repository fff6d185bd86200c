//! The moves that a creature brings to a matchup: PvPoke's choice, or the best by trial.

use std::cmp::Reverse;

use bevy::prelude::*;
use itertools::{Itertools, iproduct};

use super::{Creature, Fighter, Growth, Method, Move, Names, Stages, Tuning};
use crate::sim::{Health, Side, Sides};

/// One of a fighter's moves, against one foe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Reflect)]
pub struct Attack {
    /// Among the fighter's fast moves, or among its charged ones.
    pub place: u16,
    /// What it gains, if fast, or costs.
    pub energy: u32,
    pub turns: u32,
    /// At the present stages.
    pub damage: u32,
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
pub struct Moveset {
    pub fast: Attack,
    pub main: Option<Attack>,
    pub secondary: Option<Attack>,
    /// A Mega's, whose place is after the fighter's other charged moves.
    pub third: Option<Attack>,
}

impl Attack {
    /// Whether it deals more for each energy to the power of `exponent`.
    #[inline(always)]
    fn beats(self, other: Self, exponent: u32) -> bool {
        u64::from(self.damage) * u64::from(other.energy.pow(exponent))
            > u64::from(other.damage) * u64::from(self.energy.pow(exponent))
    }

    /// Damage a turn, over the fast moves that charge `main` and that move itself.
    #[inline]
    fn output(self, main: Option<Self>) -> f64 {
        match main.filter(|_| self.energy > 0) {
            None => f64::from(self.damage) / f64::from(self.turns),
            Some(main) => {
                let count = f64::from(main.energy.div_ceil(self.energy));
                (count * f64::from(self.damage) + f64::from(main.damage))
                    / (count * f64::from(self.turns) + 1.0)
            }
        }
    }
}

fn fast_attacks(me: &Creature, foe: &Creature, tuning: &Tuning) -> impl Iterator<Item = Attack> {
    let moves = me.fighter.fast.iter().zip(0..);
    moves.map(move |(one, place)| Attack {
        place,
        energy: one.energy_gain,
        turns: one.turns,
        damage: me.damage(one, foe, tuning),
    })
}

fn charged_attacks(me: &Creature, foe: &Creature, tuning: &Tuning) -> impl Iterator<Item = Attack> {
    let moves = me.fighter.charged.iter().zip(0..);
    moves.map(move |(one, place)| Attack {
        place,
        energy: one.energy,
        turns: 1,
        damage: me.damage(one, foe, tuning),
    })
}

#[inline]
fn third_attack(me: &Creature, foe: &Creature, tuning: &Tuning) -> Option<Attack> {
    me.fighter.third.as_ref().map(|one| Attack {
        place: me.fighter.charged.len() as u16,
        energy: one.energy,
        turns: 1,
        damage: me.damage(one, foe, tuning),
    })
}

/// The main move has the best damage per energy, and the secondary, of the rest, the best per
/// energy squared. The first listed has a tie.
#[inline(always)]
fn pick_charged(attacks: impl Iterator<Item = Attack>) -> [Option<Attack>; 2] {
    let (mut main, mut secondary) = (None::<Attack>, None::<Attack>);
    for attack in attacks {
        let other = if main.is_none_or(|main| attack.beats(main, 1)) {
            main.replace(attack)
        } else {
            Some(attack)
        };
        secondary = other
            .filter(|other| secondary.is_none_or(|best| other.beats(best, 2)))
            .or(secondary);
    }
    [main, secondary]
}

impl Moveset {
    /// How long the creature lasts is the same whichever its fast move, so the best total damage
    /// output is the best damage a turn.
    #[inline]
    pub fn automatic(me: &Creature, foe: &Creature, tuning: &Tuning) -> Self {
        let [main, secondary] = pick_charged(charged_attacks(me, foe, tuning));
        let fast = fast_attacks(me, foe, tuning)
            .reduce(|best, next| {
                if next.output(main) > best.output(main) {
                    next
                } else {
                    best
                }
            })
            .expect("a fighter has a fast move");
        Self {
            fast,
            main,
            secondary,
            third: third_attack(me, foe, tuning),
        }
    }

    /// Each fast move with each charged move or pair of them. Of moves that play alike, the first.
    fn all_legal(me: &Creature, foe: &Creature, tuning: &Tuning) -> impl Iterator<Item = Self> {
        let force = |attack: Attack, one: &Move| {
            let damage = me.factors(one, foe, default(), tuning).unrounded();
            let buffs = (one.buffs(), one.buff_chance.to_bits());
            (damage.to_bits(), attack.energy, attack.turns, buffs)
        };
        let fast = fast_attacks(me, foe, tuning)
            .unique_by(|&one| force(one, me.fast_move(one)))
            .collect_vec();
        let charged = charged_attacks(me, foe, tuning)
            .unique_by(|&one| force(one, me.charged_move(one)))
            .collect_vec();
        let pairs = if me.fighter.keeps_charged || charged.is_empty() {
            vec![pick_charged(charged_attacks(me, foe, tuning))]
        } else {
            let twos = charged.iter().tuple_combinations();
            twos.map(|(&one, &other)| pick_charged([one, other].into_iter()))
                .chain(charged.iter().map(|&only| [Some(only), None]))
                .collect()
        };
        let third = third_attack(me, foe, tuning);
        iproduct!(pairs, fast).map(move |([main, secondary], fast)| Self {
            fast,
            main,
            secondary,
            third,
        })
    }

    /// Works out the damage again, after a change of stages or constants.
    pub fn recompute(
        &mut self,
        me: &Creature,
        foe: &Creature,
        stages: [Stages; 2],
        tuning: &Tuning,
    ) {
        let damage = |one| me.factors(one, foe, stages, tuning).damage();
        self.fast.damage = damage(me.fast_move(self.fast));
        let charged = self.main.iter_mut().chain(&mut self.secondary);
        for attack in charged.chain(&mut self.third) {
            attack.damage = damage(me.charged_move(*attack));
        }
    }

    pub fn charged(&self) -> impl Iterator<Item = Attack> {
        self.main
            .into_iter()
            .chain(self.secondary)
            .chain(self.third)
    }

    pub fn names(&self, me: &Creature) -> Names {
        let name = |attack| me.charged_move(attack).name.clone();
        Names {
            fast: me.fast_move(self.fast).name.clone(),
            charged: self.charged().map(name).collect(),
        }
    }
}

impl Creature {
    pub fn fast_move(&self, attack: Attack) -> &Move {
        &self.fighter.fast[usize::from(attack.place)]
    }

    #[inline]
    pub fn charged_move(&self, attack: Attack) -> &Move {
        let Fighter { charged, third, .. } = &self.fighter;
        charged
            .get(usize::from(attack.place))
            .or(third.as_ref())
            .expect("an attack is one of its fighter's moves")
    }

    #[inline]
    pub fn searches(&self, tuning: &Tuning) -> bool {
        self.fighter.moveset.unwrap_or(tuning.moveset) == Method::Search
    }

    /// Its fighter with just this growth and these moves, so that nothing is left to choose.
    pub fn pinned(&self, growth: Growth, moveset: Moveset) -> Fighter {
        let fighter = &self.fighter;
        let places = moveset.charged().map(|one| usize::from(one.place)).sorted();
        let charged = places.filter_map(|place| fighter.charged.get(place));
        Fighter {
            fast: vec![fighter.fast[usize::from(moveset.fast.place)].clone()],
            charged: charged.cloned().collect(),
            keeps_charged: true,
            level: Some(growth.level),
            ivs: Some(growth.ivs),
            moveset: Some(Method::Auto),
            ..fighter.clone()
        }
    }
}

/// What `side` brings. A search has `trial` play every moveset against the foe's automatic one, and
/// keeps the automatic one unless another is better.
#[inline]
pub fn choose(
    side: Side,
    creatures: Sides<&Creature>,
    tuning: &Tuning,
    trial: impl Fn(Sides<Moveset>) -> Sides<Health>,
) -> Moveset {
    let (me, foe) = (creatures[side], creatures[side.other()]);
    let automatic = Moveset::automatic(me, foe, tuning);
    if me.searches(tuning) {
        search(side, [me, foe], automatic, tuning, &trial)
    } else {
        automatic
    }
}

#[inline(never)]
fn search(
    side: Side,
    [me, foe]: [&Creature; 2],
    automatic: Moveset,
    tuning: &Tuning,
    trial: &dyn Fn(Sides<Moveset>) -> Sides<Health>,
) -> Moveset {
    let foes = Moveset::automatic(foe, me, tuning);
    let tried = std::iter::once(automatic).chain(Moveset::all_legal(me, foe, tuning));
    // Of equals, this keeps the first.
    let best = tried.min_by_key(|&own| {
        let ends = trial([[own, foes], [foes, own]][side]);
        Reverse(ends[side].lead_over(ends[side.other()]))
    });
    best.unwrap_or(automatic)
}

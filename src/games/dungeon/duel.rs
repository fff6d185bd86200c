//! The rules of the duel: fighters alternate, and each attacks or steps closer.

use bevy::prelude::*;

use super::{
    AttackSkill, Damage, Fighter, Tuning, damage,
    event::{Attempt, Event},
    skill,
};
use crate::sim::{Die, Health, Log, Millis, Outcome, Side, Sides, Tile, body::body};

/// All that a duel needs of a fighter. A change of constants replaces the two skills.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Reflect)]
#[reflect(Component)]
#[non_exhaustive]
pub struct Skills {
    /// From afar, and at distance 1.
    pub attack_skills: [i32; 2],
    /// What an attack skill is drawn against.
    pub defence_skill: i32,
    /// The farthest that it can strike, in tiles.
    pub reach: u32,
    pub(super) is_ranged: bool,
    /// It can hit the next tile under `adjacent_arrows_miss`.
    shoots_close: bool,
    ignores_armour: bool,
    /// What a hit rolls.
    pub damage: Damage,
    /// The most that is taken off a hit.
    pub armour: u32,
}

impl Skills {
    #[inline]
    pub(super) fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        Self {
            attack_skills: [false, true]
                .map(|is_adjacent| AttackSkill::of(fighter, is_adjacent, tuning).total()),
            defence_skill: skill::defence_skill(fighter, tuning),
            reach: fighter.reach(),
            is_ranged: fighter.is_ranged(),
            shoots_close: !fighter.is_ranged() || fighter.kind.elf,
            ignores_armour: fighter.is_ranged()
                && fighter.buffs.iter().any(|buff| buff.shots_ignore_armour),
            damage: Damage::of(fighter, tuning),
            armour: fighter.armour(),
        }
    }

    #[inline]
    fn must_miss(&self, is_adjacent: bool, tuning: &Tuning) -> bool {
        tuning.adjacent_arrows_miss && is_adjacent && !self.shoots_close
    }

    /// The exact chance that an attack hits a foe of this defence skill.
    pub(super) fn hit_chance(&self, defence: i32, is_adjacent: bool, tuning: &Tuning) -> f64 {
        match self.attack_skills[usize::from(is_adjacent)] {
            _ if self.must_miss(is_adjacent, tuning) => 0.0,
            0 if defence == 0 && tuning.ties_hit => 1.0,
            attack => skill::chance_to_beat(attack.into(), defence.into()),
        }
    }

    /// The exact chance that a hit is critical.
    pub(super) fn crit_chance(&self, defence: i32, is_adjacent: bool, tuning: &Tuning) -> f64 {
        let attack = self.attack_skills[usize::from(is_adjacent)];
        skill::chance_to_beat(attack.into(), tuning.crit_defence_mult * f64::from(defence))
    }
}

body! {
    /// What a duel changes about a fighter.
    #[derive(Bundle)]
    pub struct Body {
        pub health: Health,
        pub tile: Tile,
    }
}

impl Body {
    #[inline]
    pub fn new(fighter: &Fighter, side: Side, tie_winner: Side, tuning: &Tuning) -> Self {
        Self {
            health: Health::full(fighter.max_hp()),
            tile: Tile::apart(tuning.start_gap, side, tie_winner),
        }
    }
}

/// One fighter, as the rules see it.
pub struct Duelist<'a> {
    pub side: Side,
    pub fighter: &'a Fighter,
    pub skills: &'a Skills,
    pub body: &'a mut Body,
}

/// Whose is the action with this number, from 0.
#[inline]
pub fn actor(action: u32, tie_winner: Side) -> Side {
    if action.is_multiple_of(2) {
        tie_winner
    } else {
        tie_winner.other()
    }
}

#[inline(always)]
pub fn act(
    me: &mut Duelist,
    foe: &mut Duelist,
    now: Millis,
    tuning: &Tuning,
    die: &mut Die,
    log: &mut impl Log<Event>,
) {
    let (from, goal) = (me.body.tile, foe.body.tile);
    let distance = from.distance(goal);
    if distance > me.skills.reach {
        let toward = |at: i32, goal: i32| at + goal.cmp(&at) as i32;
        let to = Tile::new(toward(from.x, goal.x), toward(from.y, goal.y));
        me.body.tile = to;
        return log.record(now, me.side, || Event::Step { from, to });
    }
    attack(me, foe, distance, now, tuning, die, log);
}

#[inline(always)]
fn attack(
    me: &Duelist,
    foe: &mut Duelist,
    distance: u32,
    now: Millis,
    tuning: &Tuning,
    die: &mut Die,
    log: &mut impl Log<Event>,
) {
    let (throws, is_adjacent) = ([die.throw(), die.throw(), die.throw()], distance == 1);
    let skills = [
        me.skills.attack_skills[usize::from(is_adjacent)],
        foe.skills.defence_skill,
    ];
    let draw = |own: f64, other: f64| [own * f64::from(skills[0]), other * f64::from(skills[1])];
    let [own, other, own_again, other_again, armour] = throws[0].rolls();
    let draws = draw(own, other);
    let attempt = || Attempt {
        distance,
        ranged: me.skills.is_ranged,
        skills,
        draws,
        chance: me.skills.hit_chance(skills[1], is_adjacent, tuning),
    };
    let is_beaten = draws[0] > draws[1] || (tuning.ties_hit && draws[0] == draws[1]);
    if !is_beaten || me.skills.must_miss(is_adjacent, tuning) {
        return log.record(now, me.side, || Event::Miss(attempt()));
    }

    let [own, other] = draw(own_again, other_again);
    let crit = own > tuning.crit_defence_mult * other;
    let [[a, b, c, d, _], [e, f, g, h, _]] = [throws[1].rolls(), throws[2].rolls()];
    let sum = me.skills.damage.roll([[a, b], [c, d], [e, f], [g, h]]);
    let rolled = (f64::from(sum) * if crit { tuning.crit_mult } else { 1.0 }) as u32;
    let absorbed =
        damage::uniform([0, foe.skills.armour], armour) * u32::from(!me.skills.ignores_armour);
    let damage = rolled.saturating_sub(absorbed);
    foe.body.health.lose(damage);
    log.record(now, me.side, || Event::Hit {
        name: String::from(me.fighter.held(0).map_or("Attack", |weapon| &weapon.name)),
        attempt: attempt(),
        crit,
        rolled,
        absorbed,
        damage,
        hp_left: foe.body.health.hp,
    });
}

/// The result, if the action with this number was the last.
#[inline(always)]
pub fn verdict(
    action: u32,
    sides: Sides<Health>,
    tuning: &Tuning,
    log: &mut impl Log<Event>,
) -> Option<Outcome> {
    let now = Millis(action * tuning.action_ms.0);
    if sides.iter().any(|side| side.has_fainted()) {
        return Some(Outcome::knockout(now, sides).log_faints(log, || Event::Faint));
    }
    (action + 1 >= tuning.max_actions).then(|| Outcome::timeout(now, sides))
}

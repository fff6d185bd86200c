//! The rules of the duel: fighters alternate, and each attacks or steps closer.

use super::{
    AttackSkill, Fighter, Tuning,
    event::{Attempt, Event},
    skill,
};
use crate::sim::prelude::*;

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
    /// The least and the most that a hit rolls.
    pub damage: [u32; 2],
    /// The most that is taken off a hit.
    pub armour: u32,
}

impl Skills {
    pub(super) fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        Self {
            attack_skills: [false, true]
                .map(|is_adjacent| AttackSkill::of(fighter, is_adjacent, tuning).total()),
            defence_skill: skill::defence_skill(fighter, tuning),
            reach: fighter.reach(),
            is_ranged: fighter.is_ranged(),
            damage: fighter.damage(),
            armour: fighter.armour(),
        }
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
    let [attack, defence, damage, armour, _] = die.throw().rolls();
    let skills = [
        me.skills.attack_skills[usize::from(distance == 1)],
        foe.skills.defence_skill,
    ];
    let draws = [
        attack * f64::from(skills[0]),
        defence * f64::from(skills[1]),
    ];
    let up_to = |most: u32, roll: f64| (roll * (f64::from(most) + 1.0)) as u32;
    let [least, most] = me.skills.damage;
    let rolled = least + up_to(most.saturating_sub(least), damage);
    let absorbed = up_to(foe.skills.armour, armour);
    let is_hit = draws[0] > draws[1];
    let damage = rolled.saturating_sub(absorbed) * u32::from(is_hit);
    foe.body.health.lose(damage);
    log.record(now, me.side, || {
        let attempt = Attempt {
            distance,
            ranged: me.skills.is_ranged,
            skills,
            draws,
            chance: skill::hit_chance(skills[0], skills[1]),
        };
        let name = me.fighter.weapons[0]
            .as_ref()
            .map_or("Attack", |weapon| &weapon.name)
            .to_owned();
        if is_hit {
            Event::Hit {
                name,
                attempt,
                rolled,
                absorbed,
                damage,
                hp_left: foe.body.health.hp,
            }
        } else {
            Event::Miss(attempt)
        }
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

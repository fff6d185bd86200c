//! The rules of the duel: fighters alternate, and each attacks or steps closer.

use bevy::prelude::Component;

use super::{
    AttackSkill, Fighter, Tuning,
    event::{Attempt, Event},
    skill,
};
use crate::sim::{Die, Health, Log, Millis, Outcome, Side, Sides, grid::Tile};

/// All that a duel needs of a fighter, under the constants.
#[derive(Component, Clone, Copy, Debug)]
pub struct Skills {
    /// From afar, and at distance 1.
    pub attack_skills: [i32; 2],
    pub defence_skill: i32,
    pub reach: u32,
    pub is_ranged: bool,
    pub damage: [u32; 2],
    pub armour: u32,
    pub max_hp: u32,
}

impl Skills {
    pub fn new(fighter: &Fighter, tuning: &Tuning) -> Self {
        Self {
            attack_skills: [false, true]
                .map(|is_adjacent| AttackSkill::of(fighter, is_adjacent, tuning).total()),
            defence_skill: skill::defence_skill(fighter, tuning),
            reach: fighter.reach(),
            is_ranged: fighter.is_ranged(),
            damage: fighter.damage(),
            armour: fighter.armour(),
            max_hp: fighter.max_hp(),
        }
    }
}

/// One fighter's components, borrowed from an entity or from the plain loop.
pub struct Duelist<'a> {
    pub side: Side,
    pub fighter: &'a Fighter,
    pub skills: &'a Skills,
    pub health: &'a mut Health,
    pub tile: &'a mut Tile,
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
    let (from, gap) = (*me.tile, foe.tile.x() - me.tile.x());
    if gap.unsigned_abs() > me.skills.reach {
        *me.tile = Tile::new(from.x() + gap.signum(), 0);
        return log.record(now, me.side, || Event::Step { from, to: *me.tile });
    }
    let [attack, defence, damage, armour, _] = die.throw().rolls();
    let skills = [
        me.skills.attack_skills[usize::from(gap.abs() == 1)],
        foe.skills.defence_skill,
    ];
    let draws = [
        attack * f64::from(skills[0]),
        defence * f64::from(skills[1]),
    ];
    let up_to = |most: u32, roll: f64| (roll * f64::from(most + 1)) as u32;
    let [least, most] = me.skills.damage;
    let (rolled, absorbed, is_hit) = (
        least + up_to(most - least, damage),
        up_to(foe.skills.armour, armour),
        draws[0] > draws[1],
    );
    let damage = rolled.saturating_sub(absorbed) * u32::from(is_hit);
    foe.health.lose(damage);
    log.record(now, me.side, || {
        let attempt = Attempt {
            distance: gap.unsigned_abs(),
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
                hp_left: foe.health.hp,
            }
        } else {
            Event::Miss(attempt)
        }
    });
    if foe.health.has_fainted() {
        log.record(now, foe.side, || Event::Faint);
    }
}

/// The result, if the action with this number was the last.
#[inline(always)]
pub fn verdict(action: u32, sides: Sides<Health>, tuning: &Tuning) -> Option<Outcome> {
    let now = Millis(action * tuning.action_ms.0);
    if sides.iter().any(|side| side.has_fainted()) {
        return Some(Outcome::knockout(now, sides));
    }
    (action + 1 >= tuning.max_actions).then(|| Outcome::timeout(now, sides))
}

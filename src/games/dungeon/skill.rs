//! The attack and defence skills, to the game's last digit, and the chance that one beats the other.

use serde::Serialize;

use super::{Fighter, Tuning, catalogue::Weapon};
use crate::text::{self, Message, message};

/// Each factor of an attack skill. The game multiplies them in 32-bit floats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct AttackSkill {
    pub base_skill: u32,
    pub level: u32,
    pub bonus: i32,
    /// What the bonus comes to. In JSON, null stands for infinity.
    pub accuracy: f32,
    pub ranged_penalty: f32,
    pub weapon_factor: f32,
    pub difficulty_factor: f32,
}

impl AttackSkill {
    pub fn of(fighter: &Fighter, is_adjacent: bool, tuning: &Tuning) -> Self {
        let (given, bonus) = (fighter.given, fighter.bonus());
        let base_skill = given.base_skill.unwrap_or(fighter.kind.attack);
        if fighter.kind.fixed_skill && tuning.goo_fixed_skill {
            return Self::fixed(base_skill);
        }
        let hands = hand_accuracies(fighter, tuning);
        let worst = hands.into_iter().flatten().reduce(f32::min);
        let is_close = is_adjacent && fighter.is_ranged();
        let is_too_close = given.ranged_adjacent.unwrap_or(is_close);
        Self {
            base_skill,
            level: fighter.level,
            bonus,
            accuracy: libm::pow(tuning.accuracy_base, bonus.into()) as f32,
            ranged_penalty: factor_if(is_too_close, tuning.ranged_mult),
            weapon_factor: worst.unwrap_or(1.0).min(tuning.most_weapon_factor as f32),
            difficulty_factor: difficulty_factor(fighter, tuning),
        }
    }

    fn fixed(base_skill: u32) -> Self {
        Self {
            base_skill,
            level: 0,
            bonus: 0,
            accuracy: 1.0,
            ranged_penalty: 1.0,
            weapon_factor: 1.0,
            difficulty_factor: 1.0,
        }
    }

    /// Rust's `as` truncates, saturates and makes 0 of NaN, just as Java's `(int)` does.
    pub fn total(&self) -> i32 {
        let skill = ((self.base_skill + self.level) as f32
            * (self.accuracy * self.ranged_penalty)
            * self.weapon_factor) as i32;
        helped(skill, self.difficulty_factor)
    }
}

fn factor_if(applies: bool, factor: f64) -> f32 {
    if applies { factor as f32 } else { 1.0 }
}

fn difficulty_factor(fighter: &Fighter, tuning: &Tuning) -> f32 {
    let is_easiest = fighter.given.easiest.unwrap_or(tuning.difficulty == 0);
    factor_if(fighter.kind.hero && is_easiest, tuning.easiest_mult)
}

/// A skill that needs no help does not pass through 32 bits again, which could change it.
fn helped(skill: i32, factor: f32) -> i32 {
    if factor == 1.0 {
        skill
    } else {
        (skill as f32 * factor) as i32
    }
}

/// What gear that needs this much strength divides by.
fn weakness(fighter: &Fighter, needs: u32, tuning: &Tuning) -> f64 {
    let lacking = needs.saturating_sub(fighter.strength());
    libm::pow(tuning.weakness_base, lacking.into())
}

/// The accuracy of the main hand and of the second. `None` for a hand that sets no limit.
fn hand_accuracies(fighter: &Fighter, tuning: &Tuning) -> [Option<f32>; 2] {
    [0, 1].map(|hand| {
        let held = fighter.held(hand).map(|weapon| {
            let accuracy = f64::from(weapon.upgraded_accuracy(tuning) as f32);
            let is_imbued = fighter.stone && hand == 0 && !weapon.ranged;
            (accuracy / weakness(fighter, fighter.weapon_needs(hand), tuning)) as f32
                * factor_if(is_imbued, tuning.stone_mult)
        });
        let given = fighter.given.accuracies[hand].map(|accuracy| accuracy as f32);
        given.or(held).or(tuning.empty_hand_caps.then_some(1.0))
    })
}

/// Says so when a weapon's accuracy is wasted, because the other hand's is lower.
pub fn hand_limit(fighter: &Fighter, tuning: &Tuning) -> Option<Message> {
    let [main, second] = hand_accuracies(fighter, tuning);
    let accuracies = [main?, second?];
    let better = usize::from(accuracies[1] > accuracies[0]);
    let weapon = &fighter.held(better).filter(|_| main != second)?.name;
    let [accuracy, limit] =
        [better, 1 - better].map(|hand| text::to_decimals(accuracies[hand].into(), 3));
    Some(match fighter.held(1 - better) {
        Some(Weapon { name: other, .. }) => {
            message!("dungeon-limit-weapon", weapon, accuracy, limit, other)
        }
        None => message!("dungeon-limit-empty", weapon, accuracy, limit),
    })
}

/// A fighter's defence skill. The product is in 32 bits and the division in 64, as in the game.
pub fn defence_skill(fighter: &Fighter, tuning: &Tuning) -> i32 {
    let buffs = fighter.buffs.iter();
    let bonus: f64 = buffs.map(|buff| f64::from(buff.evasion_bonus)).sum();
    let evasion = libm::pow(tuning.evasion_base, bonus) as f32;
    let needs = fighter.armour_needs();
    let spare =
        fighter.strength().saturating_sub(needs) * u32::from(fighter.kind.dodges_by_strength);
    let skill = (fighter.kind.defence + spare + fighter.level) as f32 * evasion;
    let skill = (f64::from(skill) / weakness(fighter, needs, tuning)) as i32;
    helped(skill, difficulty_factor(fighter, tuning))
}

/// The chance that a uniform draw below `attack` is higher than one below `defence`.
pub fn chance_to_beat(attack: f64, defence: f64) -> f64 {
    match attack {
        ..=0.0 => 0.0,
        _ if attack <= defence => attack / (2.0 * defence),
        _ => 1.0 - defence / (2.0 * attack),
    }
}

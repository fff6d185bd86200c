//! The attack skill, to the game's last digit, and the chance to hit.

use serde::Serialize;

use super::{Fighter, Tuning};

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
        let factor_if = |applies: bool, factor: f64| if applies { factor as f32 } else { 1.0 };
        let accuracies = [0, 1].map(|hand| {
            let held = fighter.weapons[hand].as_ref().map(|weapon| {
                weapon.accuracy as f32 * factor_if(fighter.stone && hand == 0, tuning.stone_mult)
            });
            given.accuracies[hand]
                .map(|accuracy| accuracy as f32)
                .or(held)
        });
        // An empty hand sets no limit.
        let worst = accuracies.into_iter().flatten().reduce(f32::min);
        let is_close = is_adjacent && fighter.is_ranged();
        let is_too_close = given.ranged_adjacent.unwrap_or(is_close);
        let is_helped = fighter.kind.hero && given.easiest.unwrap_or(tuning.difficulty == 0);
        Self {
            base_skill: given.base_skill.unwrap_or(fighter.kind.attack),
            level: fighter.level,
            bonus,
            accuracy: libm::pow(tuning.accuracy_base, bonus.into()) as f32,
            ranged_penalty: factor_if(is_too_close, tuning.ranged_mult),
            weapon_factor: worst.unwrap_or(1.0).min(tuning.most_weapon_factor as f32),
            difficulty_factor: factor_if(is_helped, tuning.easiest_mult),
        }
    }

    /// Rust's `as` truncates, saturates and makes 0 of NaN, just as Java's `(int)` does.
    pub fn total(&self) -> i32 {
        let skill = ((self.base_skill + self.level) as f32
            * (self.accuracy * self.ranged_penalty)
            * self.weapon_factor) as i32;
        if self.difficulty_factor == 1.0 {
            skill
        } else {
            (skill as f32 * self.difficulty_factor) as i32
        }
    }
}

pub fn defence_skill(fighter: &Fighter, tuning: &Tuning) -> i32 {
    let evasion: f64 = fighter
        .buffs
        .iter()
        .map(|buff| f64::from(buff.evasion_bonus))
        .sum();
    ((fighter.kind.defence + fighter.level) as f32 * libm::pow(tuning.evasion_base, evasion) as f32)
        as i32
}

/// That a uniform draw below `attack` beats one below `defence`.
pub fn hit_chance(attack: i32, defence: i32) -> f64 {
    let (a, d) = (f64::from(attack), f64::from(defence));
    match attack {
        ..=0 => 0.0,
        _ if attack <= defence => a / (2.0 * d),
        _ => 1.0 - d / (2.0 * a),
    }
}

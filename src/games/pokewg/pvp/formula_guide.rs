//! What the panel shows beside a formula: the game's rule, and the inputs that a roster gives it.

use super::{Tuning, formulas, plan::Loadout};
use crate::games::pokewg::{Fighter, catalogue::Catalogue};

/// A larger roster is sampled evenly.
const MOST_SAMPLED: usize = 500;

/// The game's rule under these constants, as the formula called `key`.
///
/// Two are only near it: HP and Speed have another exponent of quality, and a hit is rounded twice.
pub fn games_rule(key: &str, tuning: &Tuning) -> String {
    let walking = &tuning.walking;
    match key {
        "stat_formula" => format!(
            "level/100 * (base + 2*iv) * quality^{}",
            tuning.basics.quality_exp
        ),
        "damage_formula" => format!(
            "((2*level/5 + 2) * power * a/d / 50 + 2) * {effect} \
             * max({}, 1 - d/{}) * {} * {} * {}^(basic * (1 - special))",
            tuning.damp_floor,
            tuning.damp_defence,
            tuning.damage_scale,
            tuning.sim_damage_scale,
            tuning.melee_basic_bonus,
            effect = match tuning.type_mult {
                0.0 => "effect".to_owned(),
                mult => format!("min(ceil(effect), 1) * max(1/{mult}, min(effect, {mult}))"),
            },
        ),
        "step_formula" => format!(
            "min({}, max({}*kiter, {}*(1 - kiter), {}^(1 - kiter) * 50 * ceil(floor(1000*{} \
             / max(1, round({} * ln(max({}, min(speed, {}))/2 + {}) - {})))/50)))",
            walking.step_ceil_ms.0,
            walking.step_ranged_floor_ms.0,
            walking.step_melee_floor_ms.0,
            walking.melee_step_mult,
            walking.curve_ground,
            walking.curve_scale,
            walking.speed_floor,
            walking.speed_ceil,
            walking.curve_shift,
            walking.curve_offset,
        ),
        _ if tuning.max_dps == 0.0 => "cooldown_ms".to_owned(),
        _ => format!("max(cooldown_ms, power/{} * 1000)", tuning.max_dps),
    }
}

/// Sets of inputs that the formula called `key` gets from a roster. Each attacks the next.
pub fn sample_inputs(key: &str, catalogue: &Catalogue, tuning: &Tuning) -> Vec<Vec<f64>> {
    let all = catalogue.species();
    let sampled = all.iter().step_by(all.len().div_ceil(MOST_SAMPLED).max(1));
    let loadouts =
        Vec::from_iter(sampled.map(|one| Loadout::of(&Fighter::new(one.clone()), tuning)));
    let inputs = |(me, foe): (&Loadout, &Loadout)| -> Vec<Vec<f64>> {
        let (creature, speed) = (&me.creature, me.stats.speed);
        match key {
            "stat_formula" => formulas::stat_inputs(creature.base, creature.growth)
                .map(Vec::from)
                .into(),
            "damage_formula" => me
                .attacks()
                .map(|(one, is_basic)| formulas::hit_inputs(one, is_basic, me, foe).into())
                .collect(),
            "step_formula" => vec![formulas::step_inputs(creature, speed).into()],
            _ => creature
                .moves
                .iter()
                .map(|one| formulas::cooldown_inputs(one, speed).into())
                .collect(),
        }
    };
    loadouts
        .iter()
        .zip(loadouts.iter().cycle().skip(1))
        .flat_map(inputs)
        .collect()
}

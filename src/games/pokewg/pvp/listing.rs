//! The rows of `duelyard list`.

use super::{Creature, Tuning, creature};
use crate::{
    data::{Row, row},
    games::pokewg::{Fighter, catalogue::Catalogue, sheet},
    sim::Millis,
    text::to_decimals,
};

pub fn creatures(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.species().iter().map(|species| {
        let creature = Creature::new(&Fighter::new(species.clone()), tuning);
        let (base, stats) = (species.base, creature.stats(tuning));
        row! {
            "id": species.id,
            "name": species.name,
            "types": species.types,
            "archetype": creature.archetype,
            "base_hp": base.hp,
            "base_atk": base.atk,
            "base_def": base.def,
            "base_sp_atk": base.sp_atk,
            "base_sp_def": base.sp_def,
            "base_speed": base.speed,
            "bst": species.stat_total(),
            "max_hp": creature::max_hp(&stats, tuning),
            "step_ms": tuning.step(&creature, stats.speed).ok(),
            "moves": creature.moves.len(),
        }
    });
    rows.collect()
}

/// Where species disagree about a move, its row has the version that most of them have.
pub fn moves(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let is_each_learners_own = tuning.formulas.cooldown_formula.uses("speed");
    let rows = catalogue.moves().into_iter().map(|survey| {
        let one = survey.usual;
        let cooldown = tuning
            .cooldown(one, 0)
            .ok()
            .filter(|_| !is_each_learners_own);
        let per_second = |cooldown: Millis| f64::from(one.power) / cooldown.seconds().max(0.001);
        let own = row! {
            "pvp_cooldown_ms": cooldown,
            "power_per_second": cooldown.map(|cooldown| to_decimals(per_second(cooldown), 2)),
            "learners": survey.learners,
            "versions": survey.versions,
            "tm": one.tm,
        };
        sheet::move_row(one, own)
    });
    rows.collect()
}

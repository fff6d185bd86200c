//! The rows of `duelyard list`.

use super::{Archetype, Creature, Tuning, creature};
use crate::{
    data::{Row, row},
    games::pokewg::{Fighter, catalogue::Catalogue, sheet::move_row},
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
            "bst": base.total(),
            "max_hp": creature::max_hp(&stats, tuning),
            "step_ms": tuning.walking.step(stats.speed, creature.archetype == Archetype::Kiter),
            "moves": creature.moves.len(),
        }
    });
    rows.collect()
}

/// Where species disagree about a move, its row has the version that most of them have.
pub fn moves(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.moves().into_iter().map(|survey| {
        let one = survey.usual;
        let cooldown = creature::pvp_cooldown(one, tuning);
        let mut row = move_row(one);
row.extend(row! {
            "pvp_cooldown_ms": cooldown,
            "power_per_second": to_decimals(f64::from(one.power) / cooldown.seconds().max(0.001), 2),
            "learners": survey.learners,
            "versions": survey.versions,
            "tm": one.tm,
});
row
    });
    rows.collect()
}

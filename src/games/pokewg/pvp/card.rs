//! What `duelyard show` and `duelyard list` print.

use super::{Creature, Tuning, creature};
use crate::{
    data::{Row, Word, row},
    games::pokewg::{
        Fighter,
        catalogue::{Catalogue, Species},
        sheet,
    },
    sim::Millis,
    text::to_decimals,
};

/// The figures and the text of a fighter's card.
pub fn of(fighter: &Fighter, tuning: &Tuning) -> (Row, String) {
    of_creature(&fighter.species, &Creature::new(fighter, tuning), tuning)
}

/// Like [`of`], for a creature whose moves another ruleset has chosen.
pub fn of_creature(species: &Species, creature: &Creature, tuning: &Tuning) -> (Row, String) {
    let (growth, stats) = (creature.growth, creature.stats(tuning));
    let max_hp = creature::max_hp(&stats, tuning);
    let step_ms = tuning.step(creature, stats.speed).unwrap_or_default().0;
    let basic = (&creature.basic_attack(tuning), tuning.basic_cooldown_ms);
    let timed = |one| (one, tuning.cooldown(one, stats.speed).unwrap_or_default());
    let moves = creature.moves.iter().map(timed);

    let entry = |(one, cooldown)| sheet::move_row(one, row! { "pvp_cooldown_ms": cooldown });
    let own = row! {
        "max_hp": max_hp, "archetype": creature.archetype, "step_ms": step_ms,
        "basic": entry(basic), "moves": Vec::from_iter(moves.clone().map(entry)),
    };
    let attacks = moves.chain([basic]);
    let cells = Vec::from_iter(attacks.map(|(one, cooldown)| (one, cooldown.to_string())));
    let (level, quality) = (growth.level, growth.quality);
    let lines = [
        format!("{}, {}", sheet::title(species), creature.archetype.name()),
        format!("Level {level}, quality {quality}. Max HP {max_hp}, a step takes {step_ms} ms.\n"),
        sheet::stat_table(species, growth, stats),
        sheet::move_table("In PvP", &cells),
    ];
    let figures = sheet::figures(species, growth, stats, own);
    (figures, lines.join("\n"))
}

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

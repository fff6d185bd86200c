//! A fighter's card, as `duelyard show` prints it.

use super::{Creature, Tuning, creature};
use crate::{
    data::{Row, Word, row},
    games::pokewg::{Fighter, catalogue::Species, sheet},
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

//! What `duelyard show` and `duelyard list` print.

use super::{Creature, Tuning, turn};
use crate::{
    data::{Row, row},
    games::pokewg::{
        Fighter,
        catalogue::{Catalogue, Move},
        sheet,
    },
    sim::Side,
    text::to_decimals,
};

/// How many turns after its use a move is ready again.
fn cooldown_turns(one: &Move, tuning: &Tuning) -> u32 {
    one.cooldown_ms.div_ceil(tuning.turn_ms.0).max(1)
}

/// The figures and the text of a fighter's card: as the ally, and briefly as a wild.
pub fn of(fighter: &Fighter, tuning: &Tuning) -> (Row, String) {
    let [ally, wild] = Side::each(|side| Creature::new(fighter, side, tuning));
    let (species, growth, stats) = (&fighter.species, ally.growth, ally.stats);
    let untargeted = &ally.attacks[turn::untargeted_choice(&ally)].name;
    let entry = |one| move_row(one, tuning);
    let own = row! {
        "max_hp": ally.max_hp,
        "wild": row! { "level": wild.growth.level, "stats": wild.stats, "max_hp": wild.max_hp },
        "basic": entry(&ally.attacks[ally.moves().len()]),
        "moves": Vec::from_iter(ally.moves().iter().map(entry)),
        "untargeted": untargeted,
    };
    let cells = Vec::from_iter(ally.attacks.iter().map(|one| {
        let area = if one.aoe { "area, " } else { "" };
        (one, format!("{area}{}", cooldown_turns(one, tuning)))
    }));
    let (level, quality, max_hp) = (growth.level, growth.quality, ally.max_hp);
    let (wild_level, wild_max_hp) = (wild.growth.level, wild.max_hp);
    let lines = [
        sheet::title(species),
        format!("As the ally: level {level}, quality {quality}. Max HP {max_hp}."),
        format!("As a wild: level {wild_level}. Max HP {wild_max_hp}.\n"),
        sheet::stat_table(species, growth, stats),
        sheet::move_table("In turns", &cells),
        format!("With no target it picks {untargeted}.\n"),
    ];
    let figures = sheet::figures(species, growth, stats, own);
    (figures, lines.join("\n"))
}

fn move_row(one: &Move, tuning: &Tuning) -> Row {
    let own = row! { "cooldown_turns": cooldown_turns(one, tuning), "aoe": one.aoe };
    sheet::move_row(one, own)
}

pub fn creatures(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = Fighter::roster(catalogue).map(|(_, fighter)| {
        let ([ally, wild], species) = (Side::each(|side| Creature::new(&fighter, side, tuning)), &fighter.species);
        row! {
            "id": species.id,
            "name": species.name,
            "types": species.types,
            "bst": species.stat_total(),
            "max_hp": ally.max_hp,
            "moves": ally.moves().len(),
            "wild_level": wild.growth.level,
            "wild_max_hp": wild.max_hp,
            "experience": catalogue.grounds.experience.get(&species.id).map(|&experience| experience.round() as u64),
            "gold": catalogue.grounds.gold(species.id).map(|gold| to_decimals(gold, 1)),
        }
    });
    rows.collect()
}

/// Where species disagree about a move, its row has the version that most of them have.
pub fn moves(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.moves().into_iter().map(|survey| {
        let (one, mut row) = (survey.usual, move_row(survey.usual, tuning));
        row.extend(row! { "learners": survey.learners, "versions": survey.versions, "tm": one.tm });
        row
    });
    rows.collect()
}

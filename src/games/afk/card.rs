//! What `duelyard show` and `duelyard list` print.

use super::{Catalogue, Fighter, Move, Tuning, move_list, phrases};
use crate::data::{Row, Type, aligned, row};

/// The figures and the text of a fighter's card.
pub fn of(fighter: &Fighter, tuning: &Tuning) -> (Row, String) {
    let (species, stats) = (&fighter.species, fighter.stats(tuning));
    let (name, id, types) = (&species.name, species.id, Type::join(&species.types));
    let (level, max_hp) = (fighter.level(tuning), fighter.max_hp(tuning));
    let archetype = fighter.archetype(tuning);
    let equipped = fighter.equipped(tuning);
    let moves = Vec::from_iter(equipped.iter().map(|one| move_row(one, tuning)));
    let figures = row! {
        "name": name, "id": id, "types": species.types, "level": level,
        "stats": stats, "max_hp": max_hp, "archetype": archetype,
        "step_ms": tuning.walking.step(stats.speed, fighter.is_kiter(tuning)), "moves": moves,
    };
    let [_, atk, def, sp_atk, sp_def, speed] = stats.to_array();
    let text = format!(
        "{name} (#{id}), {types}, level {level}, {archetype}\n\
         Max HP {max_hp}, Atk {atk}, Def {def}, Sp. Atk {sp_atk}, Sp. Def {sp_def}, Speed {speed}\n\n"
    );
    (figures, text + &aligned(&moves))
}

fn move_row(one: &Move, tuning: &Tuning) -> Row {
    row! {
        "name": one.name, "type": one.kind, "category": one.category(), "power": one.power, "accuracy": one.accuracy,
        "cooldown_ms": move_list::cooldown(one, tuning), "effect": phrases::in_english(one),
    }
}

pub fn creatures(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    let rows = catalogue.species.iter().flat_map(|species| Fighter::plain(species, catalogue)).map(|fighter| {
        let species = &fighter.species;
        row! {
            "id": species.id, "name": species.name, "types": species.types, "bst": species.base().total(),
            "max_hp": fighter.max_hp(tuning), "archetype": fighter.archetype(tuning), "moves": Vec::from_iter(fighter.equipped(tuning).into_iter().map(|one| &one.name)),
        }
    });
    rows.collect()
}

pub fn moves(catalogue: &Catalogue, tuning: &Tuning) -> Vec<Row> {
    Vec::from_iter(catalogue.moves.iter().map(|one| move_row(one, tuning)))
}

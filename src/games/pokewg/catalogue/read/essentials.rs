//! What is particular to the PBS files of Pokémon Essentials.

use itertools::Itertools;
use serde_json::Value;

use crate::{
    data::{files::sections, raw::TableRow},
    games::pokewg::catalogue::species::LEARN_LEVEL,
    text::{Result, bail},
};

/// The power of a move whose power is worked out in battle.
pub const VARYING_POWER: u32 = 1;

/// The title of a row that is a section. Other rows name it by that.
pub fn title<'a>(row: &TableRow<'a>) -> Option<&'a str> {
    row.fields().get(sections::TITLE)?.as_str()
}

/// Where each of our six stats is in `BaseStats`, which has Speed fourth.
pub const STAT_PLACES: [usize; 6] = [0, 1, 2, 4, 5, 3];

/// `1,TACKLE,3,VINEWHIP` as each move's section and its level. A move listed twice has the lower.
pub fn learnset(cell: &Value, row: &TableRow) -> Result<Vec<(String, u32)>> {
    let items = Vec::from_iter(cell.as_str().unwrap_or_default().split(',').map(str::trim));
    let (pairs, []) = items.as_chunks() else {
        bail!("pokewg-error-learnset")
    };
    let mut moves: Vec<(String, u32)> = Vec::new();
    for &[level, name] in pairs {
        // Level 0 means on evolving, which a creature of this species has done.
        let level = LEARN_LEVEL.read_cell::<u32>(&level.into(), row)?.max(1);
        moves.push((name.to_owned(), level));
    }
    moves.sort_by_key(|(_, level)| *level);
    Ok(moves.into_iter().unique_by(|one| one.0.clone()).collect())
}

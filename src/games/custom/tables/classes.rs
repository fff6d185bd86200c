//! Keys that stand for many cells, as `ability.*.cooldown` and `status.debuff.lasts` do.

use super::{Catalogue, Cells, ability::is_shared, columns::ABILITIES, figures::TABLES};
use crate::data::{FigureKey, names};

impl Catalogue {
    /// The key of each cell that `key` stands for, if its name is `*` or a tag. A record's own name wins
    /// over a tag. With `only_filled`, empty cells are passed over.
    pub(super) fn keys_of_class(&self, key: &FigureKey, only_filled: bool) -> Option<Vec<String>> {
        let schema = TABLES.into_iter().find(|schema| schema.what == key.table)?;
        let game = &self.game;
        // Each record's name, the cells that are of all of it, and its rows.
        let records = itertools::chain!(
            game.units
                .iter()
                .map(|one| (&one.name, &one.cells, std::slice::from_ref(&one.cells))),
            game.abilities
                .iter()
                .map(|one| (&one.name, &one.shared, &one.rows[..])),
            game.statuses.iter().map(|one| (
                &one.name,
                &one.cells,
                std::slice::from_ref(&one.cells)
            )),
        );
        let mut records =
            Vec::from_iter(records.filter(|(_, cells, _)| cells.schema.what == schema.what));
        if key.name != "*" {
            let is_meant = |name: &String| names::is_same_key(name, key.name);
            if records.iter().any(|(name, ..)| is_meant(name)) {
                return None;
            }
            records.retain(|(_, cells, _)| cells.list("tags").iter().any(is_meant));
        }
        let Ok(column) = self.column(schema, key.figure) else {
            // Setting any one of them says that the column is unknown.
            return records
                .first()
                .map(|(name, ..)| vec![key.of(&names::slug(name))]);
        };

        let is_wanted = |cells: &Cells| !only_filled || cells.has(&column);
        let mut keys = Vec::new();
        for &(name, whole, rows) in &records {
            let handle = names::slug(name);
            if schema.what == ABILITIES.what && is_shared(&column) {
                keys.extend(is_wanted(whole).then(|| key.of(&handle)));
                continue;
            }
            keys.extend(
                (1..)
                    .zip(rows)
                    .filter(|(_, cells)| is_wanted(cells))
                    .map(|(row, _)| match row {
                        1 => key.of(&handle),
                        _ => key.of(&format!("{handle}.{row}")),
                    }),
            );
        }
        (!records.is_empty()).then_some(keys)
    }
}

//! Moves: within a creature's row, in a table by species, or in one that species name them from.

use std::collections::{BTreeMap, btree_map::Entry};

use heck::ToSnakeCase;
use serde_json::{Map, Value, json};

use super::{Reader, essentials};
use crate::{
    data::{Category, Record, Type, Word, names, number, raw::TableRow},
    games::pokewg::catalogue::{
        Move, Species,
        extras::{self, Effect},
        species::{CATEGORY, COOLDOWN_MS, Derived, MOST_COOLDOWN_MS, POWER},
    },
    text::{Result, bail, message},
};

/// The fields of a move that is written as a list.
pub const IN_ORDER: [&str; 5] = ["name", "type", "category", "power", "learnLevel"];
/// In such a list, the learn level that marks a TM.
const TAUGHT: u32 = 1000;

/// What a column of cooldowns in seconds may be called.
pub const SECONDS: &[&str] = &["cooldown_s", "cooldownSeconds", "cooldown_sec", "recarga_s"];

const MOST_BAD_EXTRAS: usize = 10;

/// The moves that belong to no one species, by folded name. One whose row was bad is `None`.
pub type SharedMoves = BTreeMap<String, Option<Move>>;

impl Reader {
    pub(super) fn shared_moves(&mut self, rows: &[TableRow]) -> Result<SharedMoves> {
        let mut shared = SharedMoves::new();
        TableRow::attempt_all(rows, &mut |row| {
            let name = row.name(Move::COLUMNS[0].titles)?;
            let Entry::Vacant(entry) =
                shared.entry(names::fold(essentials::title(row).unwrap_or(&name)))
            else {
                bail!("pokewg-error-move-twice")
            };
            let known = entry.insert(None);
            self.read_move(row).map(|one| *known = Some(one))
        })?;
        Ok(shared)
    }

    pub(super) fn add_own_move(&mut self, row: &TableRow) -> Result<()> {
        let (Some(owner), one) = (self.owner(row)?, self.read_move(row)?) else {
            return Ok(());
        };
        let moves = &mut self.catalogue.species[owner].moves;
        moves.push(one);
        Species::check_move_count(moves).inspect_err(|_| moves.truncate(Species::MOST_MOVES))
    }

    pub(super) fn listed_moves(
        &mut self,
        row: &TableRow,
        owner: &str,
        shared: &SharedMoves,
    ) -> Result<Vec<Move>> {
        check_no_numbered_moves(row, shared)?;
        let mut moves = Vec::new();
        if essentials::title(row).is_some() {
            let learnset = row.field(Move::TABLE, |cell, _| essentials::learnset(cell, row))?;
            for (name, learn_level) in learnset.unwrap_or_default() {
                let found = self.shared_move(&name, owner, shared)?;
                moves.extend(found.map(|one| Move { learn_level, ..one }));
            }
            return Ok(moves);
        }
        let items = match row.get(Move::TABLE) {
            Some(Value::Array(items)) if items.first().is_some_and(|first| !first.is_object()) => {
                items.clone()
            }
            Some(Value::String(_)) => {
                Vec::from_iter(row.words(Move::TABLE)?.into_iter().map(Value::from))
            }
            _ => {
                let read = |row: &TableRow| row.read(|row| self.read_move(row));
                return row.rows(Move::TABLE)?.iter().map(read).collect();
            }
        };
        for (place, item) in items.into_iter().enumerate() {
            if let Value::Array(values) = item {
                let fields: Map<_, _> =
                    IN_ORDER.map(String::from).into_iter().zip(values).collect();
                let child = row.child(format!("attacks[{place}]"), &fields);
                let mut one = child.read(|row| self.read_move(row))?;
                if one.learn_level == TAUGHT {
                    (one.learn_level, one.tm) = (1, true);
                }
                moves.push(one);
                continue;
            }
            let listed = TableRow::as_text(&item)?;
            // A name may have commas of its own.
            let whole = shared.contains_key(&names::fold(&listed));
            for name in listed.split(|letter| letter == ',' && !whole) {
                moves.extend(self.shared_move(name.trim(), owner, shared)?);
            }
        }
        Ok(moves)
    }

    fn shared_move(
        &mut self,
        name: &str,
        owner: &str,
        shared: &SharedMoves,
    ) -> Result<Option<Move>> {
        match shared.get(&names::fold(name)) {
            Some(one) => Ok(one.clone()),
            None if shared.is_empty() => {
                self.undefined_moves.push([owner, name].map(String::from));
                Ok(None)
            }
            None => {
                let known = shared.values().flatten().map(|one| &one.name);
                Err(names::unknown("move", name, known))
            }
        }
    }

    /// Deals with the moves that a species lists, and that have no row for it. With a table of moves
    /// that is a mistake. With none, the file has no figures to fight with.
    pub(super) fn settle_undefined_moves(&mut self, has_table: bool) -> Result<()> {
        for [owner, name] in std::mem::take(&mut self.undefined_moves) {
            let species = self.catalogue.rows_called(&owner).iter();
            let mut known = species.flat_map(|&row| &self.catalogue.species[row].moves);
            if !has_table {
                self.note("undefined_moves", format!("{name} ({owner})"));
            } else if !known.any(|one| names::is_same_key(&one.name, &name)) {
                bail!("pokewg-error-undefined-move", owner, name);
            }
        }
        Ok(())
    }

    /// Has a brawl refuse moves with no effect, if a column of the user's own holds effects and nothing else.
    pub(super) fn check_unread_effects(&mut self) {
        let mut are_effects = BTreeMap::new();
        for (_, one) in self.catalogue.known_moves() {
            for (heading, cell) in one.own.iter().filter(|(name, _)| !name.starts_with('#')) {
                let words = TableRow::as_words(cell).unwrap_or_default();
                for word in words.iter().filter(|word| *word != "-") {
                    *are_effects.entry(heading).or_insert(true) &= one.extras.effect.is_none()
                        && names::position(word, Effect::NAMES).is_some();
                }
            }
        }
        let found = are_effects.into_iter().find(|(_, all_are)| *all_are);
        if let Some((name, _)) = found {
            let error = message!("error-misspelt-column", name, meant = "effect");
            self.catalogue.bad_extras.push(error.into());
        }
    }

    /// Fills in the category and the cooldown that a file lacks.
    fn read_move(&mut self, row: &TableRow) -> Result<Move> {
        let (power, category, cooldown_ms) =
            (POWER.read(row)?, CATEGORY.read(row)?, cooldown_ms(row)?);
        let is_section = essentials::title(row).is_some();
        if power.is_none() && !is_section {
            // A status move's power may be null or empty, but the field must be there.
            if !row.has(POWER.titles) {
                return Err(row.missing(POWER.titles));
            }
            if !row.is_null(POWER.titles)
                && category.is_some_and(|category| category != Category::Status)
            {
                bail!("pokewg-error-empty-power");
            }
        }
        let is_varying = is_section && power == Some(essentials::VARYING_POWER);
        let power = power.filter(|_| !is_varying).unwrap_or(0);
        let kind = (self.is_typeless && !row.has(&["type", "tipo"])).then_some(Type::Neutral);
        let given = [
            ("type", json!(kind)),
            (POWER.field, power.into()),
            (CATEGORY.field, json!(category.unwrap_or(Category::Status))),
            (COOLDOWN_MS.field, cooldown_ms.unwrap_or_default().into()),
        ];
        let without_extras = || {
            let no_extras = extras::COLUMNS.map(|column| (column.field, "none".into()));
            Move::from_row_with(row, &[&given[..], &no_extras].concat())
        };
        // Essentials' `EffectChance` is that of an effect of its own.
        let mut one = match (!is_section).then(|| Move::from_row_with(row, &given)) {
            None => without_extras()?,
            Some(Ok(one)) => one,
            // In another game's file, a column such as `effect` may be a description.
            Some(Err(fault)) => {
                let (one, faults) = (without_extras()?, &mut self.catalogue.bad_extras);
                if faults.len() < MOST_BAD_EXTRAS {
                    faults.extend(row.read::<()>(|_| Err(fault)).err());
                }
                one
            }
        };
        one.derived = Derived {
            category: category.is_none(),
            cooldown: cooldown_ms.is_none(),
        };
        one.derive();
        one.own = row.own_cells(&[]);
        if !row.has(CATEGORY.titles) {
            let is_category = |cell: &Value| {
                let category = cell.as_str().map(str::parse);
                matches!(category, Some(Ok(Category::Physical | Category::Special)))
            };
            let mut own = one.own.iter().filter(|(name, _)| !name.starts_with('#'));
            if let Some((name, _)) = own.find(|(_, cell)| is_category(cell)) {
                bail!("error-misspelt-column", name, meant = CATEGORY.field);
            }
        }
        if is_varying {
            self.note("varying_power", one.name.clone());
        }
        if category.is_none() {
            self.note("filled_categories", one.name.clone());
        }
        if cooldown_ms.is_none() {
            self.note("filled_cooldowns", one.name.clone());
        }
        Ok(one)
    }
}

/// Refuses a species' row that names a shared move under a heading such as `move 2`, which is not read.
fn check_no_numbered_moves(row: &TableRow, shared: &SharedMoves) -> Result<()> {
    let is_numbered = |heading: &str| {
        let word = heading.trim_end_matches(|letter: char| letter.is_ascii_digit());
        let mut titles = Move::TABLE
            .iter()
            .flat_map(|title| [*title, title.trim_end_matches('s')]);
        word != heading
            && !heading.starts_with('#')
            && row.chosen(Move::TABLE).is_none()
            && titles.any(|title| names::is_same_key(word, title))
    };
    let names_a_move = |cell: &Value| {
        let words = TableRow::as_words(cell).unwrap_or_default();
        words
            .iter()
            .any(|word| shared.contains_key(&names::fold(word)))
    };
    let mut fields = row.fields().iter();
    match fields.find(|(heading, cell)| is_numbered(heading) && names_a_move(cell)) {
        Some((name, _)) => bail!("pokewg-error-numbered-moves", name),
        None => Ok(()),
    }
}

/// In milliseconds or in seconds, as the column's title says.
fn cooldown_ms(row: &TableRow) -> Result<Option<u32>> {
    if let Some(ms) = COOLDOWN_MS.read(row)? {
        return Ok(Some(ms));
    }
    let seconds = row.real(SECONDS, 0.0..=f64::from(MOST_COOLDOWN_MS) / 1000.0)?;
    // Without its punctuation `cooldown_s` is a plural, which gives no unit.
    let has_no_unit = match row.entry(SECONDS) {
        Some((heading, _)) => matches!(&*heading.to_snake_case(), "cooldowns" | "recargas"),
        None => row
            .field(&["cooldown", "recarga", "cd"], |_, _| Ok(()))?
            .is_some(),
    };
    if has_no_unit {
        bail!("pokewg-error-cooldown-unit");
    }
    Ok(seconds.map(|seconds| number::round(1000.0 * seconds)))
}

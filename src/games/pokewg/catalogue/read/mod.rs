//! Reads creatures in whichever layout a fan site or a spreadsheet has them.

pub mod cells;
mod creatures;
mod essentials;
mod evolution;
mod grounds;
mod identity;
mod moves;
mod plays_as;
mod routes;
mod species;

use std::collections::HashSet;

use itertools::Itertools;

pub use self::{
    identity::MADE_IDS,
    plays_as::{has_extras, plays_as},
    species::fields,
};
use super::{
    Catalogue, Extras, Move, PlaysAs, Species,
    species::{LEVELS, POWER, SpeciesRow},
};
use crate::{
    data::{
        RawTables, Record, names,
        raw::{self, ChartShape, Names, TableRow},
    },
    text::{Result, Warnings, bail, message},
};

pub fn catalogue(tables: &RawTables) -> Result<Catalogue> {
    let mut reader = Reader::default();
    tables.read_chart(ChartShape::Square)?;
    match tables.find(&["regions"])? {
        Some(regions) if tables.find(SpeciesRow::TABLE)?.is_none() => {
            reader.add_regions(&regions)?
        }
        _ => reader.add_tables(tables)?,
    }
    let mut catalogue = reader.catalogue;
    if catalogue.species.is_empty() {
        bail!("error-empty-table", table = SpeciesRow::TABLE[0]);
    }
    catalogue.set_chart(tables.chart()?);
    catalogue.chart_notes = tables.chart_notes();
    catalogue.plays_as = plays_as(tables)?;
    if catalogue.plays_as == PlaysAs::Written {
        let own = catalogue.species.iter_mut().flat_map(|one| &mut one.moves);
        let all = own.chain(catalogue.shared_moves.values_mut());
        for one in all.filter(|one| one.aoe) {
            // A brawl knows an area only by its radius.
            one.extras.radius.get_or_insert(Extras::WHOLE_MAP);
        }
    }
    for (_, cases) in &mut catalogue.gaps {
        *cases = cases.drain(..).unique().collect();
    }
    Ok(catalogue)
}

/// A catalogue that is being read.
#[derive(Default)]
struct Reader {
    catalogue: Catalogue,
    /// Whether the file has no column of types.
    is_typeless: bool,
    /// `None` if the file does not settle it.
    chance_unit: Option<raw::ChanceUnit>,
    /// The folded names and ids of the creatures whose rows were bad. Their rows in other tables
    /// are passed over, and not reported too.
    left_out: HashSet<String>,
    /// Each creature's name with a move that it lists, in a file that has no shared moves.
    undefined_moves: Vec<[String; 2]>,
}

impl Reader {
    fn add_tables(&mut self, tables: &RawTables) -> Result<()> {
        let rows = tables.main_table(SpeciesRow::TABLE)?;
        self.is_typeless = !rows.iter().any(|row| row.has(species::TYPE));
        if self.is_typeless {
            tables.warn(message!("pokewg-warning-typeless"));
        }
        self.chance_unit = grounds::chance_unit(tables, &rows)?;
        let moves = tables.table(Move::TABLE)?;
        let has_moves = !moves.is_empty();
        let owners = [OWNER_ID, OWNER].concat();
        moves.iter().for_each(|row| row.want(&owners));
        let (owned, shared): (Vec<_>, Vec<_>) = moves
            .into_iter()
            .partition(|row| row.get(OWNER_ID).or(row.get(OWNER)).is_some());
        let shared = self.shared_moves(&shared)?;
        let kept = self.add_creatures(rows, &shared)?;
        if self.is_typeless {
            species::check_typeless(&kept)?;
        }
        self.catalogue.origins = evolution::origins(&kept, &self.catalogue).into();
        TableRow::attempt_all(&owned, &mut |row| self.add_own_move(row))?;
        self.check_unread_effects();
        self.settle_undefined_moves(has_moves && !tables.options().skip_bad_rows)?;
        // A sheet may name a species only beside its first move, and mean it for those below.
        let has_lists = kept
            .iter()
            .any(|row| row.has(Move::TABLE) || row.chosen(Move::TABLE).is_some());
        if !has_lists && let Some(first) = shared.values().flatten().next() {
            let (count, name) = (shared.len(), &first.name);
            bail!("pokewg-error-unowned-moves", count, name);
        }
        let shared = shared.into_values().flatten();
        self.catalogue.shared_moves = shared.map(|one| (names::fold(&one.name), one)).collect();
        self.add_grounds(tables, &kept)?;
        let knows_none = self.catalogue.known_moves().next().is_none();
        let are_moves = |rows: &[TableRow]| rows.iter().any(|row| row.has(POWER.titles));
        if !has_moves
            && knows_none
            && let Some(name) = tables.unread_table_where(are_moves)
        {
            bail!("pokewg-error-unread-moves", name);
        }
        Ok(())
    }

    fn add(&mut self, species: Species) {
        let catalogue = &mut self.catalogue;
        let (row, name) = (catalogue.species.len(), names::fold(&species.name));
        catalogue.rows_by_id.insert(species.id, row);
        catalogue.rows_by_name.entry(name).or_default().push(row);
        catalogue.species.push(species);
    }

    fn note(&mut self, kind: &'static str, case: String) {
        let gaps = &mut self.catalogue.gaps;
        match gaps.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, cases)) => cases.push(case),
            None => gaps.push((kind, vec![case])),
        }
    }

    /// The species that a row of another table belongs to: by id, or else by name. `None` if it was
    /// left out.
    fn owner(&self, row: &TableRow) -> Result<Option<usize>> {
        let (id, name) = (row.whole(OWNER_ID, 0..=u32::MAX)?, row.text(OWNER)?);
        let catalogue = &self.catalogue;
        let namesakes = name.as_ref().map(|name| catalogue.rows_called(name));
        match (id, name, namesakes.unwrap_or_default()) {
            // An id in another table cannot tell a form, or follow a creature that has none.
            (.., &[only]) if MADE_IDS.contains(&catalogue.species[only].id) => Ok(Some(only)),
            (Some(id), ..) => match catalogue.row_of_id(id) {
                Err(_) if self.left_out.contains(&id.to_string()) => Ok(None),
                found => found.map(Some),
            },
            (None, None, _) if row.has(OWNER_ID) => Err(row.missing(OWNER_ID)),
            (None, None, _) => Err(row.missing(OWNER)),
            (None, _, &[only]) => Ok(Some(only)),
            (None, Some(name), []) if self.left_out.contains(&names::fold(&name)) => Ok(None),
            (None, Some(name), []) => catalogue.row(&name, &mut Warnings::default()).map(Some),
            (None, Some(name), _) => bail!("pokewg-error-shared-name", name),
        }
    }
}

const OWNER_ID: Names = &["species_id", "pokeId", "pokemonId", "creatureId"];
const OWNER: Names = &["species", "pokemon", "creature", "especie", "criatura"];

/// Level 0 is how these files say that there is none.
fn level(row: &TableRow, titles: Names) -> Result<Option<u32>> {
    Ok(row
        .whole(titles, 0..=*LEVELS.end())?
        .filter(|&level| level > 0))
}

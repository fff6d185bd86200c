//! Reads creatures in whichever layout a fan site or a spreadsheet has them.

mod grounds;
mod moves;
mod routes;
mod species;

use std::collections::HashSet;

pub use self::species::fields;
use super::{
    Catalogue, Move, Species,
    species::{LEVELS, SpeciesRow},
};
use crate::{
    data::{
        RawTables,
        raw::{self, Names, TableRow},
    },
    sim::prelude::*,
};

pub fn catalogue(tables: &RawTables) -> Result<Catalogue> {
    let mut catalogue = Catalogue::default();
    match tables.find(&["regions"])? {
        Some(regions) if tables.find(SpeciesRow::TABLE)?.is_none() => {
            catalogue.add_regions(&regions)?
        }
        _ => catalogue.add_tables(tables)?,
    }
    if catalogue.species.is_empty() {
        bail!("error-empty-table", table = SpeciesRow::TABLE[0]);
    }
    for (_, cases) in &mut catalogue.gaps {
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert(case.clone()));
    }
    Ok(catalogue)
}

impl Catalogue {
    fn add_tables(&mut self, tables: &RawTables) -> Result<()> {
        let rows = tables.main_table(SpeciesRow::TABLE)?;
        self.is_typeless = !rows.iter().any(|row| row.has(species::TYPE));
        if self.is_typeless {
            tables.warn(message!("pokewg-warning-typeless"));
        }
        let (owned, shared): (Vec<_>, Vec<_>) = tables
            .table(Move::TABLE)?
            .into_iter()
            .partition(|row| row.get(OWNER_ID).or(row.get(OWNER)).is_some());
        let shared = self.shared_moves(&shared)?;
        let ids = rows
            .iter()
            .filter_map(|row| row.whole(species::ID, 0..=u32::MAX).ok()?);
        let (mut last_id, mut kept) = (ids.max().unwrap_or(0), Vec::<TableRow>::new());
        for row in rows {
            let added = row.attempt(|row| {
                let name = row.name(raw::NAME)?;
                let id = row.whole(species::ID, 0..=u32::MAX)?.unwrap_or_else(|| {
                    self.note("filled_ids", name.clone());
                    last_id = last_id.saturating_add(1);
                    last_id
                });
                if let Some(first) = self.rows_by_id.get(&id) {
                    bail!("pokewg-error-id-twice", id, row = kept[*first].place());
                }
                let species = self.read_species(row, id, name, &shared)?;
                self.add_rewards(row, id).map(|()| self.add(species))
            })?;
            kept.extend(added.map(|()| row));
        }
        TableRow::attempt_all(&owned, |row| self.add_own_move(row))?;
        self.add_grounds(tables, &kept)
    }

    fn add(&mut self, species: Species) {
        self.rows_by_id.insert(species.id, self.species.len());
        self.rows_by_name
            .entry(names::fold(&species.name))
            .or_default()
            .push(self.species.len());
        self.species.push(species);
    }

    fn note(&mut self, kind: &'static str, case: String) {
        match self.gaps.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, cases)) => cases.push(case),
            None => self.gaps.push((kind, vec![case])),
        }
    }

    /// The species that a row of another table belongs to: by id, or else by name.
    fn owner(&self, row: &TableRow) -> Result<usize> {
        // Asked for either way, so that it is not reported as unread.
        let name = row.text(OWNER)?;
        if let Some(id) = row.whole(OWNER_ID, 0..=u32::MAX)? {
            return self.row_of_id(id);
        }
        let name = name.ok_or_else(|| row.missing(OWNER))?;
        match self
            .rows_by_name
            .get(&names::fold(&name))
            .map(Vec::as_slice)
        {
            Some(&[only]) => Ok(only),
            Some(_) => bail!("pokewg-error-shared-name", name),
            None => self.row(&name, &mut Warnings::default()),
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

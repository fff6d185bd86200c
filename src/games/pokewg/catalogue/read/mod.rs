//! Reads creatures in whichever layout a fan site or a spreadsheet has them.

mod essentials;
mod grounds;
mod identity;
mod moves;
mod routes;
mod species;

use std::collections::HashSet;

use self::{grounds::Rewards, identity::Candidate};
pub use self::{identity::MADE_IDS, species::fields};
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
    let mut reader = Reader::default();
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
    for (_, cases) in &mut catalogue.gaps {
        let mut seen = HashSet::new();
        cases.retain(|case| seen.insert(case.clone()));
    }
    Ok(catalogue)
}

/// A catalogue that is being read.
#[derive(Default)]
struct Reader {
    catalogue: Catalogue,
    /// Whether the file has no column of types.
    is_typeless: bool,
    chance_unit: raw::ChanceUnit,
    /// The folded names and ids of the creatures whose rows were bad. Their rows in other tables
    /// are passed over, and not reported too.
    left_out: HashSet<String>,
}

impl Reader {
    fn add_tables(&mut self, tables: &RawTables) -> Result<()> {
        let rows = tables.main_table(SpeciesRow::TABLE)?;
        self.is_typeless = !rows.iter().any(|row| row.has(species::TYPE));
        if self.is_typeless {
            tables.warn(message!("pokewg-warning-typeless"));
        }
        self.chance_unit = grounds::chance_unit(tables, &rows)?;
        let (owned, shared): (Vec<_>, Vec<_>) = tables
            .table(Move::TABLE)?
            .into_iter()
            .partition(|row| row.get(OWNER_ID).or(row.get(OWNER)).is_some());
        let shared = self.shared_moves(&shared)?;
        let kept = self.add_creatures(rows, &shared)?;
        TableRow::attempt_all(&owned, |row| self.add_own_move(row))?;
        self.add_grounds(tables, &kept)
    }

    /// Gives the row of each species that it has added.
    fn add_creatures<'a>(
        &mut self,
        rows: Vec<TableRow<'a>>,
        shared: &moves::Shared,
    ) -> Result<Vec<TableRow<'a>>> {
        let has_numbers = identity::has_numbers(&rows);
        let (mut all, mut read) = (Vec::new(), Vec::new());
        for row in rows {
            let creature = row.attempt(|row| {
                let name = row.name(raw::NAME)?;
                let number = if has_numbers {
                    identity::number(row)?
                } else {
                    None
                };
                let form = row.text(identity::FORM).unwrap_or_default();
                let species = self.read_species(row, 0, name, shared)?;
                Ok((
                    Candidate {
                        species,
                        number,
                        form,
                    },
                    Rewards::read(row, self.chance_unit)?,
                ))
            })?;
            match creature {
                Some((candidate, rewards)) => {
                    all.push(candidate);
                    read.push((row, rewards));
                }
                None => self.leave_out(&row),
            }
        }
        let clashes = identity::clashes(&all);
        for (place, one) in all.iter().enumerate() {
            if let (Some(&other), Some(id)) = (clashes.get(&place), one.number) {
                let cause = message!("pokewg-error-id-twice", id, row = read[other].0.place());
                read[place]
                    .0
                    .attempt(|row| row.field(identity::ID, |_, _| Err::<(), _>(cause.into())))?;
                self.left_out.insert(names::fold(&one.species.name));
            }
        }
        let kept = all
            .into_iter()
            .zip(read)
            .enumerate()
            .filter(|(place, _)| !clashes.contains_key(place));
        let (all, (rows, rewards)): (Vec<_>, (Vec<_>, Vec<_>)) = kept.map(|(_, one)| one).unzip();
        self.add_identified(all, rewards);
        Ok(rows)
    }

    fn add_identified(&mut self, mut all: Vec<Candidate>, rewards: Vec<Rewards>) {
        identity::give_ids(&mut all);
        let bare_names = identity::name_forms(&mut all);
        let mut count = all.iter().filter_map(|one| one.number).max().unwrap_or(0);
        for (
            place,
            (
                Candidate {
                    species, number, ..
                },
                rewards,
            ),
        ) in all.into_iter().zip(rewards).enumerate()
        {
            match number {
                Some(number) if number == species.id => {}
                Some(_) => self.note("forms", species.name.clone()),
                None => {
                    count = count.saturating_add(1);
                    self.catalogue.rows_by_count.insert(count, place);
                    self.note("filled_ids", species.name.clone());
                }
            }
            rewards.add_to(&mut self.catalogue.grounds, species.id);
            self.add(species);
        }
        for (name, place) in bare_names {
            self.catalogue
                .rows_by_name
                .entry(names::fold(&name))
                .or_insert(vec![place]);
        }
    }

    fn leave_out(&mut self, row: &TableRow) {
        let name = row.name(raw::NAME).map(|name| names::fold(&name));
        let number = identity::number(row).unwrap_or_default();
        self.left_out.extend(
            name.into_iter()
                .chain(number.map(|number| number.to_string())),
        );
    }

    fn add(&mut self, species: Species) {
        self.catalogue
            .rows_by_id
            .insert(species.id, self.catalogue.species.len());
        self.catalogue
            .rows_by_name
            .entry(names::fold(&species.name))
            .or_default()
            .push(self.catalogue.species.len());
        self.catalogue.species.push(species);
    }

    fn note(&mut self, kind: &'static str, case: String) {
        match self
            .catalogue
            .gaps
            .iter_mut()
            .find(|(known, _)| *known == kind)
        {
            Some((_, cases)) => cases.push(case),
            None => self.catalogue.gaps.push((kind, vec![case])),
        }
    }

    /// The species that a row of another table belongs to: by id, or else by name. `None` if it was
    /// left out.
    fn owner(&self, row: &TableRow) -> Result<Option<usize>> {
        // Asked for either way, so that it is not reported as unread.
        let name = row.text(OWNER)?;
        let (key, found) = match (row.whole(OWNER_ID, 0..=u32::MAX)?, name) {
            (Some(id), _) => (id.to_string(), self.catalogue.row_of_id(id)),
            (None, None) if row.has(OWNER_ID) => return Err(row.missing(OWNER_ID)),
            (None, None) => return Err(row.missing(OWNER)),
            (None, Some(name)) => {
                let key = names::fold(&name);
                match self.catalogue.rows_by_name.get(&key).map(Vec::as_slice) {
                    Some(&[only]) => return Ok(Some(only)),
                    Some(_) => bail!("pokewg-error-shared-name", name),
                    None if self.left_out.contains(&key) => return Ok(None),
                    None => (key, self.catalogue.row(&name, &mut Warnings::default())),
                }
            }
        };
        match found {
            Err(_) if self.left_out.contains(&key) => Ok(None),
            found => found.map(Some),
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

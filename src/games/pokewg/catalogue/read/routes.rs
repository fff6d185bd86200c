//! The layout of PokeWG's hunt routes: regions, their places, and each place's creature.

use bevy::utils::default;

use super::{Reader, identity::ID, level, moves::SharedMoves};
use crate::{
    data::raw::{MOST_FIGHTERS, TableRow},
    games::pokewg::catalogue::{Species, Spot},
    text::{At, Result, bail},
};

impl Reader {
    pub(super) fn add_regions(&mut self, regions: &[TableRow]) -> Result<()> {
        regions.iter().try_for_each(|region| {
            region.read(|region| {
                let name = region.name(&["region", "name"])?;
                if !region.has(&["entries"]) {
                    return Err(region.missing(&["entries"]));
                }
                let add = |entry: &TableRow| entry.read(|entry| self.add_place(&name, entry));
                region.rows(&["entries"])?.iter().try_for_each(add)
            })
        })
    }

    /// A species has the level of its first place.
    fn add_place(&mut self, region: &str, entry: &TableRow) -> Result<()> {
        let (name, level) = (entry.name(&["name"])?, level(entry, &["level"])?);
        let Some(raw) = entry.inner(&["pokemon"]) else {
            self.catalogue.grounds.vacant.push((name, default()));
            return Ok(());
        };
        let id = raw.whole(ID, 0..=u32::MAX).at("pokemon")?;
        let id = id.ok_or_else(|| raw.missing(ID)).at("pokemon")?;
        let one = self.read_species(&raw, id, name, &SharedMoves::new());
        let one = one.at("pokemon")?;
        self.catalogue.grounds.mapped.push(Spot {
            species: one.id,
            level,
            region: Some(region.to_owned()),
            own: default(),
        });
        match self.catalogue.by_id(one.id) {
            None if self.catalogue.species.len() == MOST_FIGHTERS => {
                bail!("pokewg-error-too-many-creatures", limit = MOST_FIGHTERS)
            }
            None => self.add(Species {
                hunt_level: level,
                cost: None,
                ..one
            }),
            Some(first)
                if (&first.types, first.base, &first.moves)
                    == (&one.types, one.base, &one.moves) => {}
            Some(first) => bail!("pokewg-error-id-differs", id = one.id, name = &first.name),
        }
        Ok(())
    }
}

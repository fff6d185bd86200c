//! Where wilds are found and what they give: experience, loot, items and spots.

use std::{collections::HashMap, ops::RangeInclusive};

use super::{OWNER_ID, Reading, level};
use crate::{
    data::{
        RawTables, names,
        raw::{NAME, Names, Row},
    },
    games::pokewg::catalogue::{
        Spot,
        grounds::{CERTAIN, Loot},
    },
    text::{Result, fail, gather},
};

/// Of money or of experience.
const AMOUNTS: RangeInclusive<f64> = 0.0..=1e12;
const LOOT: Names = &["loot", "drops"];
const ITEM: Names = &["item", "name", "nome"];
const CHANCE: Names = &["chance"];
const LEVEL: Names = &["level", "nivel"];
const REGION: Names = &["area", "region", "regiao"];
/// Which picture the game shows.
const PICTURE: Names = &["looktype"];

impl Reading {
    pub(super) fn add_rewards(&mut self, row: &Row, id: u32) -> Result<()> {
        let experience = row.real(
            &["experience", "xp", "xpPerKill", "exp", "experiencia"],
            AMOUNTS,
        )?;
        self.grounds
            .experience
            .extend(experience.map(|experience| (id, experience)));
        if row.get(LOOT).is_some() {
            self.grounds.loot.insert(
                id,
                row.rows(LOOT)?
                    .iter()
                    .map(|row| row.read(loot))
                    .collect::<Result<_>>()?,
            );
        }
        Ok(())
    }

    pub(super) fn add_grounds(&mut self, source: &RawTables, creatures: &[Row]) -> Result<()> {
        gather(source.table(&["items", "itens"])?.iter().map(|row| {
            row.read(|row| {
                self.grounds.add_item(
                    row.name(ITEM)?,
                    row.real(&["npcPrice", "price", "preco"], AMOUNTS)?,
                );
                Ok(())
            })
        }))?;
        // A row with no item says that its species drops nothing, as against nothing known.
        gather(source.table(LOOT)?.iter().map(|row| {
            row.read(|row| {
                let (id, drop) = (
                    self.species[self.owner(row)?].id,
                    row.get(ITEM)
                        .or(row.get(CHANCE))
                        .map(|_| loot(row))
                        .transpose()?,
                );
                self.grounds.loot.entry(id).or_default().extend(drop);
                Ok(())
            })
        }))?;
        let pictures = creatures
            .iter()
            .enumerate()
            .rev()
            .filter_map(|(place, row)| Some((row.get(PICTURE)?.to_string(), place)));
        let pictures = pictures.collect();
        gather(
            source
                .table(&["hunts", "spots", "locais"])?
                .iter()
                .map(|row| row.read(|row| self.add_spot(row, creatures, &pictures))),
        )
        .map(drop)
    }

    /// Of namesakes, a spot has the one of its area. A name that nobody has, such as "Nidoranfe",
    /// goes by the picture.
    fn add_spot(
        &mut self,
        row: &Row,
        creatures: &[Row],
        pictures: &HashMap<String, usize>,
    ) -> Result<()> {
        let (name, level, region) = (row.name(NAME)?, level(row, LEVEL)?, row.text(REGION)?);
        let found = match self.rows_by_name.get(&names::fold(&name)) {
            _ if row.get(OWNER_ID).is_some() => Some(self.owner(row)?),
            _ if level.is_none() => None,
            Some(rows) => {
                let of_area = |area| {
                    rows.iter()
                        .find(|&&place| creatures[place].get(REGION) == area)
                };
                of_area(row.get(REGION))
                    .or(of_area(None))
                    .or(rows.first())
                    .copied()
            }
            None => row
                .get(PICTURE)
                .and_then(|picture| pictures.get(&picture.to_string()).copied()),
        };
        match found {
            Some(found) => self.grounds.mapped.push(Spot {
                species: self.species[found].id,
                level,
                region,
            }),
            None => self.grounds.vacant.push(name),
        }
        Ok(())
    }
}

fn loot(row: &Row) -> Result<Loot> {
    let least = row.real(&["minCount", "min"], AMOUNTS)?.unwrap_or(1.0);
    let most = row.real(&["maxCount", "max"], AMOUNTS)?.unwrap_or(least);
    if most < least {
        fail!("pokewg-error-loot-count", least = least, most = most);
    }
    // A percentage is read as a share of 1.
    let whole = if row
        .get(CHANCE)
        .and_then(|chance| chance.as_str())
        .is_some_and(|chance| chance.contains('%'))
    {
        1.0
    } else {
        CERTAIN
    };
    let chance = row.need(CHANCE, row.real(CHANCE, 0.0..=whole))? * (CERTAIN / whole);
    Ok(Loot {
        item: row.name(ITEM)?,
        chance,
        count: [least, most],
    })
}

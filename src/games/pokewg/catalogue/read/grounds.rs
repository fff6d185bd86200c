//! Where wilds are found and what they give: experience, loot, items and spots.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{OWNER_ID, Reader, level};
use crate::{
    data::{
        RawTables, Record,
        raw::{ChanceUnit, NAME, Names, TableRow},
    },
    games::pokewg::catalogue::{
        Grounds, Spot,
        grounds::{AMOUNTS, CERTAIN, CHANCE, ITEM, Item, Loot, MAX_COUNT, MIN_COUNT, UNKNOWN_UNIT},
    },
    text::{self, Result},
};

const LEVEL: Names = &["level", "nivel"];
pub const REGION: Names = &["area", "region", "regiao"];
/// Which picture the game shows.
pub const PICTURE: Names = &["looktype"];
pub const EXPERIENCE: Names = &["experience", "xp", "xpPerKill", "exp", "experiencia"];

/// What a creature's own row says that it gives.
pub struct Rewards {
    experience: Option<f64>,
    loot: Option<Vec<Loot>>,
}

/// Whether a creature's row holds its loot. Text under `drops` is only a note of the user's.
fn has_loot(row: &TableRow) -> bool {
    let cell = row.unnoticed().get(Loot::TABLE);
    cell.is_some_and(|cell| !cell.is_string())
}

impl Rewards {
    pub fn read(row: &TableRow, unit: Option<ChanceUnit>) -> Result<Self> {
        let read = |row: &TableRow| row.read(|row| loot(row, unit));
        let drops = || row.rows(Loot::TABLE)?.iter().map(read).collect();
        Ok(Self {
            experience: row.real(EXPERIENCE, AMOUNTS)?,
            loot: has_loot(row).then(drops).transpose()?,
        })
    }

    pub fn add_to(self, grounds: &mut Grounds, species: u32) {
        let experience = self.experience.map(|amount| (species, amount));
        grounds.experience.extend(experience);
        grounds.loot.extend(self.loot.map(|loot| (species, loot)));
    }
}

impl Reader {
    pub(super) fn add_grounds(&mut self, tables: &RawTables, creatures: &[TableRow]) -> Result<()> {
        TableRow::attempt_all(&tables.table(Item::TABLE)?, &mut |row| {
            let mut item = Item::from_row(row)?;
            item.own = row.own_cells(&[]);
            self.catalogue.grounds.add_item(item);
            Ok(())
        })?;
        // A row with no item says that its species drops nothing, as against nothing known.
        TableRow::attempt_all(&tables.table(Loot::TABLE)?, &mut |row| {
            let Some(owner) = self.owner(row)? else {
                return Ok(());
            };
            let id = self.catalogue.species[owner].id;
            let has_drop = row.get(ITEM.titles).or(row.get(CHANCE.titles)).is_some();
            let drop = has_drop.then(|| loot(row, self.chance_unit)).transpose()?;
            let drops = self.catalogue.grounds.loot.entry(id).or_default();
            drops.extend(drop);
            Ok(())
        })?;
        let picture = |(place, row): (_, &TableRow)| Some((row.get(PICTURE)?.to_string(), place));
        let last_first = creatures.iter().enumerate().rev();
        let pictures = last_first.filter_map(picture).collect();
        let spots = tables.table(&["hunts", "spots", "locais"])?;
        TableRow::attempt_all(&spots, &mut |row| self.add_spot(row, creatures, &pictures))
    }

    /// Of namesakes, a spot has the one of its area. A name that nobody has, such as "Nidoranfe",
    /// goes by the picture.
    fn add_spot(
        &mut self,
        row: &TableRow,
        creatures: &[TableRow],
        pictures: &HashMap<String, usize>,
    ) -> Result<()> {
        let (name, level, region) = (row.name(NAME)?, level(row, LEVEL)?, row.text(REGION)?);
        let found = match self.catalogue.rows_called(&name) {
            _ if row.get(OWNER_ID).is_some() => self.owner(row)?,
            _ if level.is_none() => None,
            [] => row
                .get(PICTURE)
                .and_then(|picture| pictures.get(&picture.to_string()).copied()),
            rows => {
                let of_area = |area| rows.iter().find(|&&at| creatures[at].get(REGION) == area);
                let found = of_area(row.get(REGION)).or(of_area(None));
                found.or(rows.first()).copied()
            }
        };
        let own = row.own_cells(&[]);
        match found {
            Some(found) => self.catalogue.grounds.mapped.push(Spot {
                species: self.catalogue.species[found].id,
                level,
                region,
                own,
            }),
            None => self.catalogue.grounds.vacant.push((name, own)),
        }
        Ok(())
    }
}

/// The unit of the chances that have no % sign, if the file settles it. It does if one is above 100,
/// which only a chance out of 100,000 can be.
pub fn chance_unit(tables: &RawTables, creatures: &[TableRow]) -> Result<Option<ChanceUnit>> {
    let is_settled = tables.is_own_format() && tables.about(UNKNOWN_UNIT.0)?.is_none();
    let settled = is_settled.then_some(ChanceUnit::Per100000);
    if let Some(unit) = tables.options().chance_unit.or(settled) {
        return Ok(Some(unit));
    }
    let with_loot = creatures.iter().filter(|row| has_loot(row));
    let nested = with_loot.flat_map(|row| row.rows(Loot::TABLE)).flatten();
    let highest = nested
        .chain(tables.table(Loot::TABLE)?)
        .filter(|row| signed_unit(row).is_none())
        .filter_map(|row| row.real(CHANCE.titles, AMOUNTS).ok()?)
        .fold(0.0, f64::max);
    Ok((highest > ChanceUnit::Percent.certain()).then_some(ChanceUnit::Per100000))
}

/// What a chance is out of, by a sign in its cell or its heading. A cell with a % is read as a share.
fn signed_unit(row: &TableRow) -> Option<f64> {
    match row.entry(CHANCE.titles)? {
        (_, Value::String(cell)) if cell.contains('%') => Some(1.0),
        (heading, _) if heading.contains('\u{2030}') => Some(1000.0),
        (heading, _) => heading.contains('%').then_some(100.0),
    }
}

/// The most that drops is by default the least.
fn loot(row: &TableRow, unit: Option<ChanceUnit>) -> Result<Loot> {
    let unit = signed_unit(row).or(unit.map(ChanceUnit::certain));
    let certain = unit.unwrap_or(CERTAIN);
    let chance = row.real(CHANCE.titles, 0.0..=certain)?;
    let scaled = |chance: f64| match certain {
        CERTAIN => chance,
        _ => text::to_decimals(chance * CERTAIN / certain, 6),
    };
    let most: Option<f64> = MAX_COUNT.read(row)?.or(MIN_COUNT.read(row)?);
    let given = [
        (CHANCE.field, json!(chance.map(scaled))),
        (MAX_COUNT.field, json!(most)),
    ];
    let loot = Loot::from_row_with(row, &given)?;
    Ok(Loot {
        lacks_unit: unit.is_none() && loot.chance > 0.0,
        own: row.own_cells(&[]),
        ..loot
    })
}

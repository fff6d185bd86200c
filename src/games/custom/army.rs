//! An army as its fighter string gives it: `knight:level=3,items=sword/ring*2+archer*5`.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::tables::{
    Ability, Catalogue, Cells, Game, MOST_STATS, Status, USUAL_POOLS, Unit,
    columns::{ABILITIES, Holds, ITEMS, STATUSES, UNITS},
};
use crate::{
    data::{
        Chart, Row, names,
        number::{self, Marks},
    },
    sim::{Entrant, Member, Spec, Team, Tile},
    text::{At, Error, Message, Result, bail, message},
};

/// The most units in an army, and the most that may stand on a side once summons join it.
pub const MOST_UNITS: usize = 128;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "SavedArmy", try_from = "SavedArmy")]
pub struct Army {
    pub members: Team<Recruit>,
    /// The game that the army is from. One from a replay has only the part that it needs.
    pub game: Arc<Game>,
    /// Each member's chosen starting tile. On the open floor it counts from the middle.
    pub starts: Vec<Option<Tile>>,
}

/// A member of an army: a unit's row, with any cells that its fighter string gives.
#[derive(Clone, Debug, PartialEq, bevy::prelude::Deref, Serialize, Deserialize)]
#[serde(into = "Row", try_from = "Row")]
pub struct Recruit(pub Arc<Unit>);

impl Entrant for Recruit {
    fn name(&self) -> &str {
        &self.0.name
    }
}

impl Recruit {
    fn read(member: &Member, catalogue: &Catalogue) -> Result<Self> {
        let unit = catalogue.game.units.find(member.name())?;
        if member.keys().next().is_none() {
            return Ok(Self(unit.clone()));
        }
        let mut cells = unit.cells.clone();
        for (key, value) in member.keys().filter(|(key, _)| !catalogue.is_class(key)) {
            let column = catalogue.column(&UNITS, key)?;
            let formula = UNITS
                .holds(&column)
                .and_then(|holds: Holds| holds.parts(value));
            if formula.is_some() && !value.eq_ignore_ascii_case("none") {
                number::parse(value).at(key)?;
            }
            cells.set(&column, &value.into(), Marks::Usual).at(key)?;
        }
        let unit = Unit::new(cells)?;
        catalogue.check_unit(&unit).map(|()| Self(unit.into()))
    }
}

impl Army {
    pub fn read(spec: &Spec, catalogue: &Catalogue) -> Result<Self> {
        let mut members = Vec::new();
        for (count, member) in spec
            .members()
            .iter()
            .dedup_by_with_count(|a, b| a.is_like(b))
        {
            members.extend(std::iter::repeat_n(
                Recruit::read(member, catalogue)?,
                count,
            ));
        }
        let army = Self {
            starts: spec.starts(),
            ..Self::of(members, &catalogue.game)
        };
        army.needs().map(|_| army)
    }

    pub fn of(members: Vec<Recruit>, game: &Arc<Game>) -> Self {
        Self {
            starts: vec![None; members.len()],
            members: members.into(),
            game: game.clone(),
        }
    }

    /// The army's units, with a run of equal ones given once.
    pub fn units(&self) -> impl Iterator<Item = &Arc<Unit>> {
        self.members.iter().map(|member| &member.0).dedup()
    }

    /// Each different unit in the army, with how many of it there are.
    pub fn kinds(&self) -> Vec<(usize, &Arc<Unit>)> {
        let mut kinds = Vec::<(usize, &Arc<Unit>)>::new();
        for Recruit(unit) in self.members.iter() {
            match kinds.iter_mut().find(|(_, known)| *known == unit) {
                Some((count, _)) => *count += 1,
                None => kinds.push((1, unit)),
            }
        }
        kinds
    }

    /// The part of its game that the army can bring into a fight.
    pub fn needs(&self) -> Result<Game> {
        self.game.needed_by(self.units().map(|unit| &**unit))
    }
}

/// A name with how many there are, as in "6 × Spearman". One alone has only its name.
pub fn counted(count: usize, name: &str) -> String {
    match count {
        1 => name.to_owned(),
        _ => format!("{count} × {name}"),
    }
}

/// An edit to a row that an army cannot bring into a fight leaves the army as it was.
impl PartialEq for Army {
    fn eq(&self, other: &Self) -> bool {
        self.members == other.members
            && self.starts == other.starts
            && (Arc::ptr_eq(&self.game, &other.game) || self.needs() == other.needs())
    }
}

impl Entrant for Army {
    fn id(&self) -> u64 {
        self.members.id()
    }

    fn name(&self) -> &str {
        self.members.name()
    }

    fn title(&self) -> Option<Message> {
        Some(match &self.kinds()[..] {
            kinds @ ([_] | [_, _]) => Message::join(
                kinds
                    .iter()
                    .map(|(count, unit)| counted(*count, &unit.name)),
                " + ",
            ),
            // The first of the most numerous kinds names it.
            kinds => message!(
                "custom-army-name",
                lead = &kinds.iter().rev().max_by_key(|(count, _)| count)?.1.name,
                count = self.size()
            ),
        })
    }

    fn check(&self) -> Result<()> {
        self.members.check().and_then(|()| self.needs().map(drop))
    }

    fn members(&self) -> Vec<Self> {
        self.members
            .iter()
            .map(|member| Self::of(vec![member.clone()], &self.game))
            .collect()
    }

    fn size(&self) -> usize {
        self.members.len()
    }

    fn member_name(&self, place: usize) -> &str {
        self.members.member_name(place)
    }
}

/// An army in a replay: the rows that it needs, and none of the designer's other rows or notes.
#[derive(Serialize, Deserialize)]
struct SavedArmy {
    members: Vec<Recruit>,
    summons: Vec<Recruit>,
    abilities: Vec<Vec<Row>>,
    statuses: Vec<Row>,
    items: Vec<Row>,
    pools: Vec<String>,
    types: Chart,
    /// It is empty if no member has a chosen starting tile.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    starts: Vec<Option<Tile>>,
}

impl From<Recruit> for Row {
    fn from(recruit: Recruit) -> Self {
        let mut row = recruit.cells.row.clone();
        // The picture does not travel with a replay, and its path could tell of the designer's machine.
        row.shift_remove("sprite");
        row
    }
}

impl TryFrom<Row> for Recruit {
    type Error = Error;

    fn try_from(row: Row) -> Result<Self> {
        Ok(Self(Unit::new(Cells::of_saved(&UNITS, &row)?)?.into()))
    }
}

impl From<Army> for SavedArmy {
    fn from(army: Army) -> Self {
        let game = army.needs().unwrap_or_default();
        let rows =
            |ability: &Arc<Ability>| ability.rows.iter().map(|cells| cells.row.clone()).collect();
        let statuses = |are_items| {
            let chosen = game
                .statuses
                .iter()
                .filter(|status| status.is_item() == are_items);
            chosen.map(|status| status.cells.row.clone()).collect()
        };
        let has_starts = army.starts.iter().any(Option::is_some);
        Self {
            starts: if has_starts { army.starts } else { Vec::new() },
            members: army.members.into(),
            summons: game.units.iter().cloned().map(Recruit).collect(),
            abilities: game.abilities.iter().map(rows).collect(),
            statuses: statuses(false),
            items: statuses(true),
            pools: game.pools.clone(),
            types: game.chart.clone(),
        }
    }
}

impl TryFrom<SavedArmy> for Army {
    type Error = Error;

    fn try_from(saved: SavedArmy) -> Result<Self> {
        saved.types.check().at("types")?;
        saved
            .pools
            .iter()
            .try_for_each(|pool| names::check(pool))
            .at("pools")?;
        if saved.pools.len() > USUAL_POOLS.len() + MOST_STATS {
            bail!("custom-error-too-many-stats", limit = MOST_STATS);
        }
        let pools = USUAL_POOLS
            .map(String::from)
            .into_iter()
            .chain(saved.pools)
            .unique()
            .collect();
        let mut game = Game {
            pools,
            chart: saved.types,
            ..Game::default()
        };
        saved
            .summons
            .into_iter()
            .for_each(|unit| game.units.put(unit.0));
        for rows in &saved.abilities {
            let rows = rows
                .iter()
                .map(|row| Cells::of_saved(&ABILITIES, row))
                .try_collect();
            game.abilities
                .put(rows.and_then(Ability::new).at("abilities")?.into());
        }
        for (schema, rows) in [(&STATUSES, &saved.statuses), (&ITEMS, &saved.items)] {
            for row in rows {
                game.statuses.put(
                    Cells::of_saved(schema, row)
                        .and_then(Status::new)
                        .at(schema.name())?
                        .into(),
                );
            }
        }
        let mut army = Self::of(saved.members, &game.into());
        for (start, saved) in army.starts.iter_mut().zip(saved.starts) {
            *start = saved;
        }
        Ok(army)
    }
}

//! What can be asked about the creatures of a catalogue, by a filter or to find their peers.

use std::collections::{HashMap, HashSet, VecDeque};

use itertools::{Itertools, chain};
use serde_json::Value;

use super::groups::by_family;
use crate::{
    data::{
        Row, columns,
        condition::{self, Condition},
        files::csv::cell,
        names,
    },
    sim::{AnyEntrant, Design, Listing},
    text::{At, Result},
};

/// A column with more values than this is not offered as one that makes peers.
const MOST_PEER_GROUPS: usize = 20;

/// The rows of `list creatures`, each followed by the creature's classes, its base stats and the
/// other cells of its row in the user's file.
pub struct Facts {
    pub rows: Vec<Row>,
    /// The columns that `list` prints.
    pub listed: Vec<String>,
    /// Each entrant's index in `rows`, by its id.
    places: HashMap<u64, usize>,
}

impl Facts {
    pub fn of(design: &Design) -> Self {
        let mut rows = design.rules.describe().list(Listing::Creatures, design);
        let listed = Vec::from_iter(columns(&rows).into_iter().map(String::from));
        // Namesakes are in the same order in the list and in the roster.
        let mut by_name = HashMap::<String, VecDeque<usize>>::new();
        for (place, row) in rows.iter().enumerate() {
            let name = cell(condition::cell_of(row, "name"));
            by_name.entry(name).or_default().push_back(place);
        }
        let mut places = HashMap::new();
        for (fighter, entrant) in design.roster() {
            let namesakes = by_name.get_mut(entrant.name());
            if let Some(place) = namesakes.and_then(VecDeque::pop_front) {
                widen(&mut rows[place], &fighter, &entrant, design);
                places.insert(entrant.id(), place);
            }
        }
        Self {
            rows,
            listed,
            places,
        }
    }

    /// The row of the entrant with this id. A team of several has none.
    pub fn row(&self, id: u64) -> Option<&Row> {
        Some(&self.rows[*self.places.get(&id)?])
    }

    pub fn condition(&self, text: &str) -> Result<Condition> {
        Condition::parse(text, &self.rows, &self.listed)
    }

    /// The columns that divide the creatures into a few groups.
    pub fn columns_for_peers(&self) -> Vec<String> {
        let is_coarse = |column: &&str| {
            let value = |row| cell(condition::cell_of(row, column));
            let count = self.rows.iter().map(value).unique().count();
            (2..=(self.rows.len() / 2).min(MOST_PEER_GROUPS)).contains(&count)
        };
        let coarse = columns(&self.rows).into_iter().filter(is_coarse);
        coarse.map(String::from).collect()
    }

    /// The ids of those who meet all of these conditions.
    pub fn ids_where(&self, conditions: &[impl AsRef<str>]) -> Result<HashSet<u64>> {
        let parse = |text: &str| self.condition(text).at(text);
        let conditions = conditions.iter().map(|text| parse(text.as_ref()));
        let conditions: Vec<Condition> = conditions.collect::<Result<_>>()?;
        let holds = |place: usize| conditions.iter().all(|one| one.holds(&self.rows[place]));
        let found = self.places.iter().filter(|(_, place)| holds(**place));
        Ok(found.map(|(id, _)| *id).collect())
    }
}

/// Adds a creature's classes, base stats and file cells to its row. The file's ignore settings, so go last.
fn widen(row: &mut Row, fighter: &str, entrant: &AnyEntrant, design: &Design) {
    let (groups, stats) = (design.groups(entrant), entrant.base_stats());
    let total = stats.iter().map(|(_, stat)| *stat).reduce(|a, b| a + b);
    let stats = stats.iter().map(|&(name, stat)| (name, Value::from(stat)));
    let origin = design.catalogue.origin(fighter);
    let own = origin.into_iter().flat_map(|origin| &origin.cells);
    let cells = by_family(&groups)
        .chain(stats)
        .chain(
            total
                .into_iter()
                .flat_map(|total| [("stat_total", total.into()), ("bst", total.into())]),
        )
        .chain(own.map(|(heading, cell)| (heading.as_str(), cell.clone())));
    for (heading, cell) in cells {
        let is_known = |known: &String| {
            let shorter = chain(known.strip_prefix("base_"), known.strip_suffix('s'));
            chain([&**known], shorter).any(|known| names::is_same_key(known, heading))
        };
        if !row.keys().any(is_known) {
            row.insert(heading.to_owned(), cell);
        }
    }
}

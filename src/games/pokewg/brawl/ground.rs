//! The ground of a brawl: its map, or the duel's square grown to fit the teams.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use bevy::utils::default;

use super::{Brawler, Tuning};
use crate::{
    games::pokewg::pvp::duel,
    sim::{
        Side, Sides, Team, Tile,
        grid::MOST_RADIUS,
        map::{Battlefield, ChosenStarts, Layout, StepCosts},
    },
    text::Result,
};

/// The open floor has at least this many tiles for each fighter.
const TILES_A_FIGHTER: usize = 4;

/// Each team's tiles, for each side as the tie winner.
pub type Starts = Sides<Sides<Vec<Tile>>>;

/// The constants, with what follows from them alone.
pub struct DerivedConstants {
    pub tuning: Tuning,
    pub duel: duel::DerivedConstants,
    /// The open floor of each radius, or the map as the first.
    fields: [OnceLock<Arc<Battlefield>>; MOST_RADIUS as usize + 1],
    /// The starting tiles that are known so far, by the teams' sizes and chosen tiles.
    starts: Mutex<HashMap<ChosenStarts, Arc<Starts>>>,
}

impl DerivedConstants {
    pub fn new(tuning: &Tuning) -> Self {
        Self {
            tuning: tuning.clone(),
            duel: duel::DerivedConstants::new(&tuning.duel),
            fields: default(),
            starts: default(),
        }
    }

    /// The [`starting_tiles`] for these teams, which are worked out only once.
    pub fn starting_tiles(&self, chosen: &ChosenStarts) -> Result<Arc<Starts>> {
        let mut known = self.starts.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(starts) = known.get(chosen) {
            return Ok(starts.clone());
        }
        let starts = Arc::new(starting_tiles(chosen, &self.tuning)?);
        Ok(known.entry(chosen.clone()).or_insert(starts).clone())
    }

    pub fn field(&self, chosen: &ChosenStarts) -> &Arc<Battlefield> {
        let tuning = &self.tuning;
        let place = if tuning.map.layout().is_some() {
            0
        } else {
            radius(chosen, tuning)
        };
        let costs = StepCosts {
            diagonal: tuning.duel.walking.diagonal_mult,
            mud: tuning.mud_mult,
        };
        self.fields[place as usize].get_or_init(|| Battlefield::of(&layout(chosen, tuning), costs))
    }
}

pub fn chosen_starts(teams: Sides<&Team<Brawler>>) -> ChosenStarts {
    teams.map(|team| team.iter().map(|one| one.start).collect())
}

/// The radius of the open floor, which grows to fit the teams and their chosen tiles.
pub fn radius(chosen: &ChosenStarts, tuning: &Tuning) -> u32 {
    let members = || chosen.iter().flatten();
    let is_roomy = |&radius: &u32| {
        (2 * radius as usize + 1).pow(2) >= TILES_A_FIGHTER * members().count()
            && members().flatten().all(|&tile| tile.within(radius) == tile)
    };
    (tuning.duel.walking.arena_radius..MOST_RADIUS)
        .find(is_roomy)
        .unwrap_or(MOST_RADIUS)
}

pub fn layout(chosen: &ChosenStarts, tuning: &Tuning) -> Arc<Layout> {
    let open_floor = || Layout::square(radius(chosen, tuning)).into();
    tuning.map.layout().cloned().unwrap_or_else(open_floor)
}

/// The open floor of this fight as a map to paint on, where everyone starts as they do now.
#[cfg(any(test, feature = "window"))]
pub fn open_floor_as_map(setup: &crate::sim::Setup<super::Brawl>) -> Layout {
    let (chosen, tuning) = (&chosen_starts(setup.entrants.each_ref()), &setup.tuning);
    let tie_winner = setup.run_seed().tie_winner;
    let mark = |side| tuning.duel.walking.starting_tile(side, tie_winner);
    Layout::walled_square(radius(chosen, tuning), Side::each(mark))
}

pub fn starting_tiles(chosen: &ChosenStarts, tuning: &Tuning) -> Result<Starts> {
    let layout = layout(chosen, tuning);
    let [a, b] = Side::each(|tie_winner| {
        let marks = Side::each(|side| match tuning.map.layout() {
            Some(_) => layout.starts(side),
            None => vec![tuning.duel.walking.starting_tile(side, tie_winner)],
        });
        let usual = layout.starting_tiles(&marks, chosen.each_ref().map(Vec::len), tie_winner)?;
        layout.with_chosen_starts(usual, chosen)
    });
    Ok([a?, b?])
}

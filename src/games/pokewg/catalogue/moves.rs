//! A catalogue's moves across its species: finding one, and changing it or who knows it.

use std::collections::HashMap;

use itertools::Itertools;

use super::{Catalogue, Move, Species};
use crate::{
    data::{GameData, names, raw::TableRow},
    text::Result,
};

/// Every version of one move across a catalogue.
pub struct MoveSurvey<'a> {
    /// The version that most species have; the first of them on a tie.
    pub usual: &'a Move,
    pub versions: usize,
    pub learners: usize,
}

impl Catalogue {
    /// One entry per move name, in order of first appearance.
    pub fn moves(&self) -> Vec<MoveSurvey<'_>> {
        let mut places = HashMap::new();
        let mut groups: Vec<Vec<(u32, &Move)>> = Vec::new();
        for (species, one) in self.known_moves() {
            let place = *places.entry(names::fold(&one.name)).or_insert(groups.len());
            groups.resize_with(groups.len().max(place + 1), Vec::new);
            groups[place].push((species.id, one));
        }
        groups.iter().filter_map(|group| survey(group)).collect()
    }

    /// The usual version of a move.
    pub fn find_move(&self, name: &str) -> Result<&Move> {
        let all = self.known_moves().map(|(species, one)| (species.id, one));
        let versions = Vec::from_iter(all.filter(|(_, one)| names::is_same_key(&one.name, name)));
        let found = survey(&versions).map(|survey| survey.usual);
        found
            .or_else(|| self.shared_moves.get(&names::fold(name)))
            .ok_or_else(|| names::unknown("move", name, self.move_names()))
    }

    /// Changes a figure in every version of a move.
    pub(super) fn set_move(&mut self, name: &str, figure: &str, value: &str) -> Result<()> {
        self.find_move(name)?;
        let value = match figure {
            "type" => self.chart.choose(value)?.name(),
            _ => value,
        };
        let known = self.species.iter_mut().flat_map(|one| &mut one.moves);
        known
            .filter(|one| names::is_same_key(&one.name, name))
            .chain(self.shared_moves.get_mut(&names::fold(name)))
            .try_for_each(|one| one.set(figure, value))
    }

    /// Gives the species in `row` the moves in `list`. It keeps its own version of a move that it had.
    /// A shared move is as its row has it, and another species' move is learned at once.
    pub(super) fn set_moves(&mut self, row: usize, list: &str) -> Result<()> {
        let version = |name: &String| {
            let mut own = self.species[row].moves.iter();
            let own = own.find(|one| names::is_same_key(&one.name, name));
            match own.or(self.shared_moves.get(&names::fold(name))) {
                Some(one) => Ok(one.clone()),
                None => Ok(Move {
                    learn_level: 1,
                    tm: false,
                    ..self.find_move(name)?.clone()
                }),
            }
        };
        let names = TableRow::as_words(&list.into())?;
        let moves: Vec<Move> = names.iter().map(version).collect::<Result<_>>()?;
        Species::check_move_count(&moves).map(|()| self.species[row].moves = moves)
    }
}

/// `group` holds each species' id and its version of one move.
fn survey<'a>(group: &[(u32, &'a Move)]) -> Option<MoveSurvey<'a>> {
    let versions = group.iter().map(|(_, one)| *one);
    let counts = versions.clone().counts_by(Move::version);
    let usual = versions.rev().max_by_key(|one| counts[&one.version()])?;
    let learners = group.chunk_by(|a, b| a.0 == b.0).count();
    Some(MoveSurvey {
        usual,
        versions: counts.len(),
        learners,
    })
}

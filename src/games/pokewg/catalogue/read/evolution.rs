//! Each species' stage of evolution, from the links that its file has.

use bevy::utils::default;

use super::{
    grounds::{PICTURE, REGION},
    identity::{self, FORM},
};
use crate::{
    data::{
        names,
        raw::{Names, Origin, TableRow},
        row,
    },
    games::pokewg::catalogue::Catalogue,
};

const NEXT: Names = &["evolvesToId", "evolvesTo", "evolvesInto", "evoluiPara"];
const PREVIOUS: Names = &["evolvesFromId", "evolvesFrom", "prevo", "evoluiDe"];
/// Links that go round in a circle count no farther than this.
const MOST_STAGES: u32 = 9;

/// The origin of each species in `rows`. If the file links any two of them, each also has its
/// `stage`, from 1, and whether it `evolves`, unless the file has such columns itself.
pub fn origins(rows: &[TableRow], catalogue: &Catalogue) -> Vec<Origin> {
    // A link is an id or a name. One that leads nowhere, as the game's 0 does, is no link.
    let linked = |row: &TableRow, titles| {
        let names = row
            .words(titles)
            .or_else(|_| row.text(titles).map(Vec::from_iter));
        let find =
            |name: String| names::without_suggestions(|| catalogue.row(&name, &mut default()).ok());
        names.into_iter().flatten().filter_map(find)
    };
    let links = rows.iter().enumerate().flat_map(|(own, row)| {
        let onward = linked(row, NEXT).map(move |next| (own, next));
        onward.chain(linked(row, PREVIOUS).map(move |previous| (previous, own)))
    });
    let links = Vec::from_iter(links.filter(|(from, to)| from != to));

    let (mut stages, mut evolves) = (vec![1; rows.len()], vec![false; rows.len()]);
    for _ in 1..MOST_STAGES {
        for &(from, to) in &links {
            stages[to] = stages[to].max(stages[from] + 1).min(MOST_STAGES);
            evolves[from] = true;
        }
    }
    // An export has no column of its own for these, nor for ids that are no numbers.
    let mut kept = [NEXT, PREVIOUS, &["stage", "evolves"], FORM, REGION, PICTURE].concat();
    if !identity::has_numbers(rows, identity::ID) {
        kept.extend(identity::ID);
    }
    let origin = |(place, row): (usize, &TableRow)| {
        let mut origin = row.origin();
        origin.own = row.own_cells(&kept);
        for (column, cell) in row! { "stage": stages[place], "evolves": evolves[place] } {
            if !links.is_empty() && !row.has(&[&column]) {
                origin.cells.insert(column, cell);
            }
        }
        origin
    };
    rows.iter().enumerate().map(origin).collect()
}

//! A map as text: a line for each row, and a letter for each tile.

use super::{Layout, MOST_SIDE, Terrain};
use crate::{
    data::Word,
    text::{At, Result, message},
};

fn terrain(letter: char) -> Option<Terrain> {
    let mut all = Terrain::ALL.iter().copied();
    all.find(|terrain| terrain.letter() == letter.to_ascii_uppercase())
}

/// Whether nearly all of a text is a map's letters, so that it is not a table or prose.
pub fn is_in(text: &str) -> bool {
    let letters = text.chars().filter(|letter| !letter.is_whitespace());
    let letters = Vec::from_iter(letters.take(4 * MOST_SIDE * MOST_SIDE));
    let others = letters.iter().filter(|&&letter| terrain(letter).is_none());
    // A table may be mostly commas.
    10 * others.count() < letters.iter().filter(|&&letter| letter != ',').count()
}

/// Parses a text map. Empty lines and indentation are ignored, and so are spaces between single tiles.
pub fn parse(text: &str) -> Result<Layout> {
    let lines = text.lines().zip(1_usize..);
    let lines = lines.filter(|(line, _)| !line.trim().is_empty());
    let (mut cells, mut first) = (Vec::new(), None);
    for (line, number) in lines.clone() {
        let place = message!("place-line", line = number);
        let row = row(line).at(place.clone())?;
        let (width, first) = *first.get_or_insert((row.len(), number));
        if row.len() != width {
            return Err(message!("error-map-ragged", tiles = row.len(), width, first).at(place));
        } else if cells.is_empty() {
            Layout::check_size(width, lines.clone().count())?;
        }
        cells.extend(row);
    }
    Layout::new(first.ok_or(message!("error-empty-file"))?.0, cells)
}

fn row(line: &str) -> Result<Vec<Terrain>> {
    let is_spaced = line.split_whitespace().all(|word| word.len() == 1);
    let letters = line.trim_end().chars().zip(1_usize..);
    let letters = letters.skip_while(|(letter, _)| letter.is_whitespace());
    let tiles = letters.filter(|(letter, _)| !(is_spaced && letter.is_whitespace()));
    let read = |(letter, column): (char, usize)| {
        terrain(letter)
            .ok_or_else(|| message!("error-map-letter", column, letter = letter.to_string()).into())
    };
    tiles.map(read).collect()
}

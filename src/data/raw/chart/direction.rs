//! Telling whether the rows of a grid attack or defend.

use itertools::iproduct;

use crate::data::{
    Chart,
    files::{Line, csv},
    names,
    raw::Names,
};

/// What the types on one edge of a grid do.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Attacker,
    Defender,
}

impl Role {
    /// What a grid's corner cell says of its rows. In `defender \ attacker` they come first, and in
    /// `attacker → defender ↓` the arrows tell. In `vs defender` only the columns are named.
    pub fn down_the_side(corner: &str) -> Option<Self> {
        // Each is the start of a word, or with its dash a whole word.
        const ATTACKING: Names = &["at-", "atk", "att", "ata", "atq", "off", "ofens", "weapon"];
        #[rustfmt::skip]
        const DEFENDING: Names = &[
            "def-", "defs-", "defen", "defes", "target", "alvo", "victim", "receiv", "take", "armor", "armour",
            "weak-", "resists-",
        ];
        const DOWN: Names = &["row", "down", "side", "linha", "fila", "v-"];
        const DOWN_ARROWS: [char; 3] = ['\u{2193}', '\u{2B07}', '\u{25BC}'];
        const RIGHT_ARROWS: [char; 5] = ['>', '\u{2192}', '\u{27A1}', '\u{25B6}', '\u{25BA}'];
        const ACROSS: Names = &["col", "across", "top"];
        let corner = corner
            .replace(DOWN_ARROWS, " down ")
            .replace(RIGHT_ARROWS, " across ");
        let corner = match names::slug(&corner.replace(['\\', '/'], " vs ")).as_str() {
            "a-vs-d" => return Some(Self::Attacker),
            "d-vs-a" => return Some(Self::Defender),
            // As in `hit by`.
            corner if corner.ends_with("-by") => return Some(Self::Defender),
            corner => corner.to_owned(),
        };
        let starts = |word: &str, stems: Names| {
            let word = format!("{word}-");
            stems.iter().any(|stem| word.starts_with(stem))
        };
        let each = |[one, other]: [Names<'static>; 2]| {
            let words = corner
                .split('-')
                .filter(move |word| starts(word, one) || starts(word, other));
            words.map(move |word| starts(word, one))
        };
        let first_attacks = each([ATTACKING, DEFENDING]).next()?;
        // A lone arrow between two roles, as in `attacker → defender`, only joins them.
        let has_one_each = each([DOWN, ACROSS]).count() == each([ATTACKING, DEFENDING]).count();
        let is_role = |word: &&str| starts(word, ATTACKING) || starts(word, DEFENDING);
        let mut before_first = corner.split('-').take_while(|word| !is_role(word));
        let first_is_down = match has_one_each {
            true => each([DOWN, ACROSS]).next()?,
            false => {
                !before_first.any(|word| ["vs", "versus", "against", "contra", "x"].contains(&word))
            }
        };
        Some(if first_attacks == first_is_down {
            Self::Attacker
        } else {
            Self::Defender
        })
    }
}

/// Whether a line above a grid speaks as if the defenders were down the side. It may be a title, or
/// a band that starts over the columns.
pub fn hints_at_defenders((_, cells): &Line) -> bool {
    let cells = Vec::from_iter(cells.iter().map(csv::cell));
    let (text, is_band) = (cells.join(" "), cells.first().is_some_and(String::is_empty));
    let text = if is_band { format!("vs {text}") } else { text };
    Role::down_the_side(&text) == Some(Role::Defender)
}

/// Whether a chart is more like the built-in one than its mirror image is, among the types that both have.
pub fn reads_as_usual(chart: &Chart) -> bool {
    let (usual, types) = (Chart::default(), chart.types());
    let lean = |chart: &Chart, attacker, defender| {
        chart.effect(attacker, &[defender]).total_cmp(&1.0) as i32
    };
    let agreement = iproduct!(&types, &types).map(|(&one, &other)| {
        lean(chart, one, other) * (lean(&usual, one, other) - lean(&usual, other, one))
    });
    agreement.sum::<i32>() > 0
}

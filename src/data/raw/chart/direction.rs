//! Telling whether the rows of a grid attack or defend.

use crate::data::{Chart, names, raw::Names};

/// What the types on one edge of a grid do.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Attacker,
    Defender,
}

impl Role {
    /// What a grid's corner cell says of its rows. In `defender \ attacker` they come first, and in
    /// `attacker → defender ↓` the arrows tell.
    pub fn down_the_side(corner: &str) -> Option<Self> {
        const ATTACKING: Names = &["at", "off", "ofens"];
        const DEFENDING: Names = &["def", "target", "alvo", "victim"];
        const DOWN: Names = &["row", "down", "side", "linha", "fila"];
        const DOWN_ARROWS: [char; 3] = ['\u{2193}', '\u{2B07}', '\u{25BC}'];
        const RIGHT_ARROWS: [char; 4] = ['\u{2192}', '\u{27A1}', '\u{25B6}', '\u{25BA}'];
        const ACROSS: Names = &["col", "across", "top"];
        let corner = corner
            .replace(DOWN_ARROWS, " down ")
            .replace(RIGHT_ARROWS, " across ");
        let corner = names::slug(&corner);
        let each = |[one, other]: [Names<'static>; 2]| {
            let starts = |word: &str, stems: Names| stems.iter().any(|stem| word.starts_with(stem));
            let words = corner
                .split('-')
                .filter(move |word| starts(word, one) || starts(word, other));
            words.map(move |word| starts(word, one))
        };
        let first_attacks = each([ATTACKING, DEFENDING]).next()?;
        // A lone arrow between two roles, as in `attacker → defender`, only joins them.
        let has_one_each = each([DOWN, ACROSS]).count() == each([ATTACKING, DEFENDING]).count();
        let first_is_down = !has_one_each || each([DOWN, ACROSS]).next()?;
        Some(if first_attacks == first_is_down {
            Self::Attacker
        } else {
            Self::Defender
        })
    }
}

/// Whether a chart is more like the built-in one than its mirror image is, among the types that both have.
pub fn reads_as_usual(chart: &Chart) -> bool {
    let (usual, types) = (Chart::default(), chart.types());
    let lean = |chart: &Chart, attacker, defender| {
        chart.effect(attacker, &[defender]).total_cmp(&1.0) as i32
    };
    let pairs = types
        .iter()
        .flat_map(|&one| types.iter().map(move |&other| (one, other)));
    let agreement = pairs.map(|(one, other)| {
        lean(chart, one, other) * (lean(&usual, one, other) - lean(&usual, other, one))
    });
    agreement.sum::<i32>() > 0
}

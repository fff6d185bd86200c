//! Where PokeWG's rules take the place of a catalogue's own figures.
//!
//! The game flattens the chart to `type_mult`, lengthens cooldowns to `max_dps` and makes melees of
//! its `brawlers`. A designer's catalogue in a brawl has all three switched off.

use bevy::utils::default;

use super::{
    catalogue::{Catalogue, Move, PlaysAs},
    pvp::Tuning,
};
use crate::text::{Message, message};

/// The effects of the built-in chart, which `type_mult` is made for.
const USUAL_EFFECTS: [f64; 4] = [0.0, 0.5, 1.0, 2.0];

/// The duel's constants for this catalogue, before any setting.
pub fn defaults(catalogue: &Catalogue) -> Tuning {
    match catalogue.plays_as {
        PlaysAs::Pokewg => Tuning::default(),
        PlaysAs::Written => Tuning {
            type_mult: 0.0,
            max_dps: 0.0,
            brawlers: Vec::new(),
            ..default()
        },
    }
}

/// Warnings about the catalogue's figures that `pvp` and `gym` ignore or override.
pub fn caveats_of_duel(catalogue: &Catalogue, tuning: &Tuning, rules: &str) -> Vec<Message> {
    let caveats = [
        extras_left_out(catalogue, rules),
        chart_flattened(catalogue, tuning),
    ];
    caveats.into_iter().flatten().collect()
}

/// Names the columns of the moves that only a brawl plays.
pub fn extras_left_out(catalogue: &Catalogue, rules: &str) -> Option<Message> {
    let moves = || catalogue.species().iter().flat_map(|one| &one.moves);
    let has_own_radius = |one: &Move| one.extras.radius.is_some() && !one.aoe;
    let used = [
        ("range", moves().any(|one| one.extras.range.is_some())),
        ("radius", moves().any(has_own_radius)),
        ("effect", moves().any(|one| one.extras.effect.is_some())),
    ];
    let used = used.iter().filter(|(_, is_used)| *is_used);
    let columns = Vec::from_iter(used.map(|(column, _)| *column)).join(", ");
    (!columns.is_empty()).then(|| message!("pokewg-warning-extras-left-out", rules, columns))
}

/// Says so if the chart has an effect of its own that `type_mult` hides.
pub fn chart_flattened(catalogue: &Catalogue, tuning: &Tuning) -> Option<Message> {
    let chart = &catalogue.species().first()?.chart;
    let types = chart.types();
    let rows = chart.rows().iter();
    let mut effects = rows.flat_map(|row| types.iter().map(|&kind| row.effect_on(kind)));
    let effect = effects.find(|effect| !USUAL_EFFECTS.contains(effect))?;
    let mult = tuning.type_mult;
    let is_flat = mult > 0.0 && tuning.formulas.damage_formula.is_empty();
    is_flat.then(|| message!("pokewg-warning-chart-flattened", effect, mult))
}

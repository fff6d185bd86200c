//! The words for a hit, in the games that have a type chart.

use bevy_egui::egui::Color32;

use super::choreography::Words;
use crate::{text::t, window::theme};

/// What floats up from a hit with this type effect.
pub fn hit_words(damage: u32, effect: f64) -> Words {
    match effect {
        0.0 => Words::new(t!("float-immune"), theme::TEXT, 0.85),
        ..=1.0 => Words::new(damage, Color32::WHITE, 1.0),
        _ => Words::new(damage, theme::GOLD, 1.2),
    }
}

/// The log's line for a hit with this type effect.
pub fn hit_line(
    [name, foe]: [&str; 2],
    attack: String,
    damage: u32,
    effect: f64,
    is_crit: bool,
) -> String {
    let effect = match effect {
        0.0 => return t!("pvp-log-immune", name = name, attack = attack, foe = foe),
        1.0 => "plain",
        ..1.0 => "resisted",
        _ => "super",
    };
    t!(
        "pvp-log-hit",
        name = name,
        attack = attack,
        damage = damage,
        effect = effect,
        crit = is_crit.to_string()
    )
}

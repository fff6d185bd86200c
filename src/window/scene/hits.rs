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

//! The views of PokeWG's modes, and what they share.

mod card;
mod gym;
mod hunt;
mod pvp;
pub mod stat_sheet;

use bevy_egui::egui::Color32;

use crate::{
    dex::Species,
    rules::pokewg::pvp::Archetype,
    window::{
        art::{Looks, Physique},
        lab::Tab,
        portraits::Likeness,
        scene::choreography::Words,
        text::t,
        theme,
    },
};

const TABS: &[Tab] = &[Tab::Spots, Tab::Team];
const GROWTH_KEYS: &[&str] = &["level", "iv", "ivs", "quality", "tms"];

fn likeness(species: &Species, archetype: Archetype) -> Likeness {
    let physique = match archetype {
        Archetype::Melee => Physique::Burly,
        Archetype::Hybrid => Physique::Balanced,
        Archetype::Kiter => Physique::Slender,
    };
    let looks = Looks {
        id: species.id,
        primary: species.types[0],
        secondary: species.types.get(1).copied(),
        physique,
    };
    Likeness {
        name: species.name.clone(),
        looks,
    }
}

fn move_name(name: &str, is_basic: bool) -> String {
    if is_basic {
        t!("basic-attack")
    } else {
        name.to_owned()
    }
}

/// What floats up from a hit with this type effect.
fn hit_words(damage: u32, effect: f64) -> Words {
    match effect {
        0.0 => Words::new(t!("float-immune"), theme::TEXT, 0.85),
        ..=1.0 => Words::new(damage, Color32::WHITE, 1.0),
        _ => Words::new(damage, theme::GOLD, 1.2),
    }
}

/// The log's line for a hit with this type effect.
fn hit_line(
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

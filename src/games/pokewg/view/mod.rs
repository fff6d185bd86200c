//! The views of PokeWG's modes, and what they share.

mod box_list;
mod card;
mod gym;
mod hunt;
mod pvp;
pub mod spots_tab;
pub mod stat_sheet;
pub mod team_tab;
#[cfg(test)]
mod window_tests;

use super::{catalogue::Species, pvp::Archetype};
use crate::{
    text::t,
    window::{art::Physique, lab::Tab, portraits::Likeness, scene::hits::hit_words},
};

const TABS: &[Tab] = &[Tab::Spots, Tab::Team];
const GROWTH_KEYS: &[&str] = &["level", "iv", "ivs", "quality", "tms"];

fn likeness(species: &Species, archetype: Archetype) -> Likeness {
    let physique = match archetype {
        Archetype::Melee => Physique::Burly,
        Archetype::Hybrid => Physique::Balanced,
        Archetype::Kiter => Physique::Slender,
    };
    Likeness::of_creature(&species.name, species.id, &species.types, physique)
}

fn move_name(name: &str, is_basic: bool) -> String {
    if is_basic {
        t!("basic-attack")
    } else {
        name.to_owned()
    }
}

pub(super) fn register(_views: &mut crate::window::Views) {}

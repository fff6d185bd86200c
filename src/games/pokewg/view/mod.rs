//! The views of PokeWG's modes, and what they share.

mod card;
mod gym;
mod hunt;
mod pvp;
pub mod stat_sheet;

use super::hits::{hit_line, hit_words};

use crate::{
    dex::Species,
    rules::pokewg::pvp::Archetype,
    window::{art::Physique, lab::Tab, portraits::Likeness, text::t},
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

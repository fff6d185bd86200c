//! The views of PokeWG's modes, and what they share.

mod box_list;
mod brawl;
mod card;
mod gym;
mod hunt;
mod pvp;
mod sample;
mod spots_tab;
pub mod stat_sheet;
mod team_tab;
#[cfg(test)]
mod tests;

use crate::{
    games::pokewg::{
        brawl::Brawl,
        catalogue::Species,
        gym::Gym,
        hunt::Hunt,
        pvp::{Archetype, Pvp},
    },
    window::{
        Views,
        art::{Physique, portraits::Portrait},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Pvp>(pvp::plugin);
    views.add_ruleset::<Gym>(gym::plugin);
    views.add_ruleset::<Hunt>(hunt::plugin);
    views.add_ruleset::<Brawl>(brawl::plugin);
    views.sample = Some(sample::SAMPLE);
    views.add_tab(spots_tab::TAB, spots_tab::plugin);
    views.add_tab(team_tab::TAB, team_tab::plugin);
}
const GROWTH_KEYS: &[&str] = &["level", "iv", "ivs", "quality", "tms"];

fn portrait(species: &Species, archetype: Archetype) -> Portrait {
    let physique = match archetype {
        Archetype::Melee => Physique::Burly,
        Archetype::Hybrid => Physique::Balanced,
        Archetype::Kiter => Physique::Slender,
    };
    Portrait::of_creature(
        &species.name,
        species.id,
        (&species.types, &species.chart),
        physique,
    )
}

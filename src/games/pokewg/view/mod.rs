//! The views of PokeWG's modes, and what they share.

mod box_list;
mod brawl;
mod card;
mod gym;
mod hunt;
mod pvp;
mod spots_tab;
pub mod stat_sheet;
mod team_tab;
#[cfg(test)]
mod tests;

use crate::{
    games::pokewg::{brawl::Brawl, gym::Gym, hunt::Hunt, pvp::Pvp},
    window::Views,
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Pvp>();
    views.add_ruleset::<Gym>();
    views.add_ruleset::<Hunt>();
    views.add_ruleset::<Brawl>();
    views.add_tab(spots_tab::TAB, spots_tab::plugin);
    views.add_tab(team_tab::TAB, team_tab::plugin);
}

const GROWTH_KEYS: &[&str] = &["level", "iv", "ivs", "quality", "tms"];

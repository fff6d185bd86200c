//! A creature's components, as the view reads them.

use bevy::ecs::query::QueryData;

use crate::{
    games::afk::state::Body,
    sim::{FighterId, body},
};

#[derive(QueryData)]
pub struct Creature {
    pub id: &'static FighterId,
    components: <<Body as body::Body>::Components as QueryData>::ReadOnly,
}

impl CreatureItem<'_, '_> {
    pub fn body(&self) -> Body {
        body::Body::load(self.components)
    }
}

//! Read access to the fight in the arena, for a game's view.
//!
//! A view's items read through these, in place of queries of their own, so that one system can
//! call them for every game.

use bevy::{ecs::system::SystemParam, prelude::*};
use itertools::Itertools;

use crate::{
    sim::{FighterId, LiveConstants, Millis, Outcome, Ruleset, Setup},
    window::state::{Playhead, Session},
};

/// The fight in the arena. It borrows the whole world, so a system that has it writes with [`Commands`].
#[derive(SystemParam, Clone, Copy, Deref)]
pub struct FightRef<'w, 's> {
    #[deref]
    world: &'w World,
    ids: Query<'w, 's, (Entity, &'static FighterId)>,
}

/// One fighter of the fight in the arena, with all its components.
#[derive(Clone, Copy, Deref)]
pub struct FighterRef<'a> {
    pub id: FighterId,
    pub fight: FightRef<'a, 'a>,
    #[deref]
    pub entity: EntityRef<'a>,
}

impl<'a> FightRef<'a, 'a> {
    pub fn world(self) -> &'a World {
        self.world
    }

    pub fn setup<R: Ruleset>(self) -> &'a Setup<R> {
        self.world.resource()
    }

    /// The constants as they are now, after any timed inputs.
    pub fn tuning<R: Ruleset>(self) -> &'a R::Tuning {
        self.world.resource::<LiveConstants<R>>()
    }

    pub fn catalogue<R: Ruleset>(self) -> &'a R::Catalogue {
        self.world.resource::<Session>().design.catalogue.typed()
    }

    /// The time that cooldowns show. It stops with the fight, though the picture runs on.
    pub fn time(self) -> Millis {
        let end = self.world.get_resource::<Outcome>();
        let shown = self.world.resource::<Playhead>().time();
        end.map_or(shown, |end| shown.min(end.duration))
    }

    /// Every fighter, in the order of their ids.
    pub fn fighters(self) -> impl Iterator<Item = FighterRef<'a>> {
        let sorted = self.ids.into_iter().sorted_unstable_by_key(|(_, id)| **id);
        sorted.map(move |one| self.refer_to(one))
    }

    pub fn fighter(self, who: FighterId) -> Option<FighterRef<'a>> {
        let found = self.ids.into_iter().find(|(_, id)| **id == who);
        found.map(|one| self.refer_to(one))
    }

    fn refer_to(self, (entity, &id): (Entity, &FighterId)) -> FighterRef<'a> {
        FighterRef {
            id,
            fight: self,
            entity: self.world.entity(entity),
        }
    }
}

impl FighterRef<'_> {
    /// The first member of the other side, which in a duel is the only one.
    pub fn opponent(self) -> Option<Self> {
        self.fight.fighter(FighterId::new(self.id.side.other(), 0))
    }
}

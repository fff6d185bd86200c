//! A fight in a headless app, and two creatures whose figures can be followed by eye.

use bevy::{ecs::component::Mutable, prelude::*};
use duelyard::prelude::*;

pub const A: FighterId = FighterId::new(Side::A, 0);
pub const B: FighterId = FighterId::new(Side::B, 0);

/// A fight among the creatures of `creatures.json`, with every damage roll at its best. Both have
/// 12,000 HP and defences of 100. Brute is a melee with Atk 200 and Speed 100, and Mage a kiter with
/// Sp. Atk 200 and Speed 150.
pub fn plain(rules: &str, a: &str, b: &str) -> Fight {
    Fight::new(rules, a, b)
        .catalogue(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/systems/creatures.json"
        ))
        .set("roll_min", 1)
}

/// Brute on (-2, 0) against Mage on (2, 0), with no chance left in an attack.
pub fn brute_against_mage() -> Fight {
    let certain = plain("pvp", "brute", "mage").set("attack_chance", 1);
    certain
        .set("dodge_chance", 0)
        .set("block_chance", 0)
        .set("crit_chance", 0)
}

#[derive(Deref, DerefMut)]
pub struct Arena(pub App);

impl Arena {
    pub fn of(fight: &Fight) -> Self {
        let mut app = App::new();
        app.add_plugins(ArenaPlugin::manual());
        app.world_mut().start_fight(fight).unwrap();
        Self(app)
    }

    pub fn entity(&mut self, id: FighterId) -> Entity {
        let world = self.world_mut();
        let mut fighters = world.query::<(Entity, &FighterId)>();
        fighters.iter(world).find(|(_, own)| **own == id).unwrap().0
    }

    pub fn get<C: Component<Mutability = Mutable>>(&mut self, id: FighterId) -> Mut<'_, C> {
        let entity = self.entity(id);
        self.world_mut().get_mut(entity).unwrap()
    }

    pub fn target(&mut self, id: FighterId) -> FighterId {
        let entity = self.entity(id);
        let Target(target) = *self.world().get(entity).unwrap();
        *self.world().get(target).unwrap()
    }

    pub fn never_walks(mut self, id: FighterId) -> Self {
        self.get::<StepClock>(id).next_step = Millis::NEVER;
        self
    }

    pub fn never_thinks(mut self, id: FighterId) -> Self {
        self.get::<AttackClock>(id).next_think = Millis::NEVER;
        self
    }

    /// Plays up to and including the tick at `ms`.
    pub fn through(&mut self, ms: u32) -> &mut Self {
        let clock = *self.world().resource::<FightClock>();
        self.world_mut()
            .tick_fight((ms / clock.tick_ms() + 1).saturating_sub(clock.ticks()));
        self
    }

    pub fn ticks(&mut self, ticks: u32) -> &mut Self {
        self.world_mut().tick_fight(ticks);
        self
    }

    /// Those since the last call.
    pub fn events(&mut self) -> Vec<FightEvent> {
        self.world_mut()
            .resource_mut::<Messages<FightEvent>>()
            .drain()
            .collect()
    }

    /// When a fighter did something of a kind, since the last call.
    pub fn times(&mut self, id: FighterId, kind: &str) -> Vec<u32> {
        let actor = self.entity(id);
        let own = self
            .events()
            .into_iter()
            .filter(|event| event.actor == actor && event.kind() == kind);
        own.map(|event| event.t_ms).collect()
    }

    /// When a fighter hit and for how much, since the last call.
    pub fn hits(&mut self, id: FighterId) -> Vec<(u32, u32)> {
        let actor = self.entity(id);
        let own = self
            .events()
            .into_iter()
            .filter(|event| event.actor == actor);
        own.filter_map(|event| Some((event.t_ms, event.damage()?)))
            .collect()
    }

    pub fn result(&self) -> Option<(Option<Side>, u32)> {
        self.world()
            .get_resource::<FightResult>()
            .map(|result| (result.winner, result.duration_ms))
    }
}

//! A brawl with no luck in it, between creatures whose figures can be followed by eye.

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::{
    data::GameData,
    games::pokewg::{brawl::Brawl, catalogue::Catalogue},
    sim::{EventLog, FighterId, Health, Millis, Side, StepClock, arena, run_through, testing},
};

/// Each has 1000 HP. A hit deals its power, a basic attack nothing, and a step takes 500 ms.
const PLAIN: &str = "stat_formula=base hp_mult=10 damage_formula=power*(1-basic) step_formula=50000/speed \
    cooldown_formula=cooldown_ms chase=own attack_chance=1 roll_min=1 dodge_chance=0 block_chance=0 crit_chance=0 \
    jockey_ms=600000 attack_lock_ms=0 melee_floor_ms=0";

fn catalogue() -> Catalogue {
    let species = |name: &str, kind: &str, [atk, sp_atk, speed]: [u32; 3], moves: Value| json!({"name": name, "type": kind, "hp": 100, "atk": atk, "def": 100, "sp_atk": sp_atk, "sp_def": 100, "speed": speed, "moves": moves});
    let attack = |name: &str, category: &str, power: u32, extras: Value| {
        let mut one = json!({"name": name, "type": "normal", "category": category, "power": power, "cooldown_ms": 1000});
        one.as_object_mut()
            .unwrap()
            .extend(extras.as_object().unwrap().clone());
        one
    };
    let once = |name, effect: &str| {
        attack(
            name,
            "status",
            0,
            json!({"effect": effect, "cooldown_ms": 600_000}),
        )
    };
    let spells = json!([
        once("Chill", "slow"),
        once("Vine", "root"),
        once("Daze", "stun"),
        once("Shove", "knockback"),
        once("Singe", "burn"),
        once("Freeze", "slow"),
        once("Blaze", "burn"),
        attack("Mend", "status", 0, json!({"effect": "heal", "range": 3})),
        attack("Bomb", "special", 30, json!({"radius": 1})),
        attack("Dart", "special", 20, json!({"range": 3})),
        attack(
            "Snipe",
            "special",
            40,
            json!({"range": 5, "cooldown_ms": 8000})
        ),
        attack("Bolt", "special", 10, json!({})),
    ]);
    let creatures = json!([
        species(
            "Brute",
            "normal",
            [200, 1, 100],
            json!([attack("Jab", "physical", 50, json!({}))])
        ),
        species(
            "Mage",
            "normal",
            [1, 200, 100],
            json!([attack("Bolt", "special", 10, json!({}))])
        ),
        species("Witch", "normal", [1, 200, 101], spells),
        species("Post", "normal", [200, 1, 1], json!([])),
    ]);
    Catalogue::parse(&json!({ "creatures": creatures }).to_string()).unwrap()
}

pub struct Brawling(App);

impl Brawling {
    /// `map` is rows joined by `/`. A Post never steps at all.
    pub fn on(map: &str, [a, b]: [&str; 2], settings: &str) -> Self {
        let setup = testing::setup::<Brawl>(
            catalogue(),
            [a, b],
            &format!("{PLAIN} map={map} {settings}"),
        );
        let mut app = arena::app_with(&setup.erased());
        let world = app.world_mut();
        for (name, mut clock) in world.query::<(&Name, &mut StepClock)>().iter_mut(world) {
            clock
                .next_step
                .set_if(name.as_str() == "Post", Millis::NEVER);
        }
        Self(app)
    }

    pub fn with_hp(mut self, side: Side, place: usize, hp: u32) -> Self {
        let world = self.0.world_mut();
        let mut fighters = world.query::<(&FighterId, &mut Health)>();
        fighters
            .iter_mut(world)
            .find(|(who, _)| **who == FighterId::new(side, place))
            .unwrap()
            .1
            .hp = hp;
        self
    }

    /// The log as JSON, up to and including the tick at `ms`.
    pub fn through(mut self, ms: u32) -> Told {
        run_through(self.0.world_mut(), Millis(ms));
        Told(
            self.0
                .world()
                .resource::<EventLog>()
                .iter()
                .map(|timed| json!(timed))
                .collect(),
        )
    }
}

pub struct Told(Vec<Value>);

impl Told {
    /// These fields of each event of one kind by one side.
    pub fn of(&self, side: &str, kind: &str, fields: &str) -> Value {
        let events = self
            .0
            .iter()
            .filter(|event| event["side"] == side && event["kind"] == kind);
        let picked = |event: &Value| match Vec::from_iter(
            fields.split(' ').map(|field| event[field].clone()),
        )[..]
        {
            [ref only] => only.clone(),
            ref several => json!(several),
        };
        events.map(picked).collect()
    }
}

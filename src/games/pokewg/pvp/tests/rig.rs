//! A duel in a headless `App`, and a small catalogue whose figures can be followed by eye.

use bevy::{
    prelude::*,
    time::{TimePlugin, TimeUpdateStrategy},
};
use serde_json::json;

use crate::{
    data::GameData,
    games::pokewg::{
        catalogue::Catalogue,
        pvp::{Event, Pvp, Tuning},
    },
    sim::{
        AnySetup, AnyTuning, ArenaPlugin, Cooldowns, Dice, Die, EventLog, FightClock, Health,
        Millis, Outcome, Setup, Side, Tile, Timed, arena, testing, walking::Motive,
    },
};

pub const A: Side = Side::A;
pub const B: Side = Side::B;

/// Passes the attack roll, is no dodge, block or crit, and makes a damage roll of 0.8875.
pub const PLAIN: f64 = 0.25;
/// Fails any roll.
pub const FAIL: f64 = 0.99;
/// Passes any roll.
pub const PASS: f64 = 0.0;

pub struct Rolls {
    pub attack: f64,
    pub damage: f64,
    pub dodge: f64,
    pub block: f64,
    pub crit: f64,
}

pub const PLAIN_ROLLS: Rolls = Rolls {
    attack: PLAIN,
    damage: PLAIN,
    dodge: PLAIN,
    block: PLAIN,
    crit: PLAIN,
};

/// At level 100 a stat is its base plus 32, so a base of 68 is a stat of 100. Each of these has
/// 12,000 HP and defences of 100.
pub fn catalogue() -> Catalogue {
    let attack = |name, kind, category, power, level| json!({"name": name, "type": kind, "category": category, "power": power, "cooldownMs": 10_000, "learnLevel": level});
    let species = |id, name, kind, [atk, sp_atk, speed]: [u32; 3], attacks| {
        json!({
            "pokeId": id, "name": name, "type1": kind, "baseHp": 968, "baseAtk": atk, "baseDef": 68,
            "baseSpAtk": sp_atk, "baseSpDef": 68, "baseSpeed": speed, "attacks": attacks,
        })
    };
    let mut disc = attack("Disc", "NORMAL", "SPECIAL", 600, 1);
    disc["tm"] = json!("NORMAL");
    let library = json!([
        attack("Flame", "FIRE", "SPECIAL", 40, 1),
        attack("Twin", "WATER", "SPECIAL", 50, 1),
        attack("Glare", "NORMAL", "STATUS", 0, 1),
        attack("Shove", "NORMAL", "STATUS", 100, 30),
        attack("Nova", "WATER", "SPECIAL", 120, 101),
        disc,
    ]);
    let creatures = json!([
        // A melee with Atk 200 and Speed 100.
        species(
            1,
            "Brute",
            "FIGHTING",
            [168, 68, 68],
            json!([
                attack("Jab", "NORMAL", "PHYSICAL", 40, 1),
                attack("Slam", "NORMAL", "PHYSICAL", 50, 1),
            ])
        ),
        // A kiter with Sp. Atk 200 and Speed 150.
        species(
            2,
            "Mage",
            "WATER",
            [68, 168, 118],
            json!([
                attack("Spray", "WATER", "SPECIAL", 30, 1),
                attack("Wave", "WATER", "SPECIAL", 50, 1),
            ])
        ),
        // A hybrid with no moves and Speed 90.
        species(3, "Dummy", "NORMAL", [68, 68, 58], json!([])),
        species(4, "Scholar", "NORMAL", [68, 68, 68], library),
    ]);
    Catalogue::parse(&creatures.to_string()).unwrap()
}

/// The default constants, changed by `settings` such as `"dash=true start_gap=1"`.
pub fn tuning(settings: &str) -> Tuning {
    let mut tuning = AnyTuning::new(Tuning::default());
    change(&mut tuning, settings);
    tuning.typed::<Tuning>().clone()
}

fn change(tuning: &mut AnyTuning, settings: &str) {
    for (key, value) in settings
        .split_whitespace()
        .map(|setting| setting.split_once('=').unwrap())
    {
        tuning.assign(key, value).unwrap();
    }
    tuning.check().unwrap();
}

pub fn setup(a: &str, b: &str, settings: &str) -> Setup<Pvp> {
    testing::setup(catalogue(), [a, b], settings)
}

/// An app that plays `ticks` ticks with each update.
pub fn app(setup: Setup<Pvp>, ticks: u32) -> App {
    let mut app = App::new();
    app.add_plugins((TimePlugin, ArenaPlugin::default()));
    let frame = std::time::Duration::from(setup.tuning.walking.tick_ms) * ticks;
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
    app.insert_resource(Time::<Virtual>::from_max_delta(std::time::Duration::MAX));
    arena::start(app.world_mut(), setup.erased());
    app
}

pub struct Duel(App);

impl Duel {
    pub fn of(a: &str, b: &str) -> Self {
        Self::under(a, b, "")
    }

    /// Every roll is [`PLAIN`] until [`Self::with_rolls`] says otherwise.
    pub fn under(a: &str, b: &str, settings: &str) -> Self {
        Self(app(setup(a, b, settings), 1))
            .with_rolls(PLAIN_ROLLS)
            .with_walking_roll(PLAIN)
    }

    /// The rolls of the next think.
    pub fn with_rolls(
        mut self,
        Rolls {
            attack,
            damage,
            dodge,
            block,
            crit,
        }: Rolls,
    ) -> Self {
        self.0.world_mut().resource_mut::<Dice>().attack =
            Die::scripted([attack, damage, dodge, block, crit], PLAIN);
        self
    }

    pub fn with_walking_roll(mut self, roll: f64) -> Self {
        self.0.world_mut().resource_mut::<Dice>().walk = Die::scripted([roll; 5], PLAIN);
        self
    }

    pub fn with_tiles(mut self, a: [i32; 2], b: [i32; 2]) -> Self {
        *self.part::<Tile>(A) = a.into();
        *self.part::<Tile>(B) = b.into();
        self
    }

    pub fn with_hp(mut self, side: Side, hp: u32) -> Self {
        self.part::<Health>(side).hp = hp;
        self
    }

    /// Changes constants from the next tick on, as the panel does.
    pub fn retuned(mut self, settings: &str) -> Self {
        let now = self.0.world().resource::<FightClock>().now;
        let mut setup = self.0.world().resource::<AnySetup>().clone();
        let mut tuning = setup.tuning_at(now);
        change(&mut tuning, settings);
        setup.retune(now, &tuning);
        arena::set_setup(self.0.world_mut(), setup);
        self
    }

    /// Plays up to and including the tick at `ms`.
    pub fn through(mut self, ms: u32) -> Self {
        while self.outcome().is_none() && self.0.world().resource::<FightClock>().now <= Millis(ms)
        {
            self.0.update();
        }
        self
    }

    pub fn after_opening(self) -> Self {
        self.through(0)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.0.world().get_resource().copied()
    }

    fn part<C: Component<Mutability = bevy::ecs::component::Mutable>>(
        &mut self,
        side: Side,
    ) -> Mut<'_, C> {
        let world = self.0.world_mut();
        let (entity, _) = world
            .query::<(Entity, &Side)>()
            .iter(world)
            .find(|(_, one)| **one == side)
            .unwrap();
        world.get_mut(entity).unwrap()
    }

    pub fn hp(&mut self, side: Side) -> u32 {
        self.part::<Health>(side).hp
    }

    pub fn tile(&mut self, side: Side) -> [i32; 2] {
        (*self.part::<Tile>(side)).into()
    }

    pub fn ready_at(&mut self, side: Side, name: &str) -> u32 {
        self.part::<Cooldowns>(side).ready_at(name).unwrap().0
    }

    pub fn events(&self) -> Vec<Timed<Event>> {
        crate::sim::testing::events(self.0.world())
    }

    fn each<'a, T>(&'a self, side: Side, pick: impl Fn(u32, &'a Event) -> Option<T>) -> Vec<T> {
        let own = self
            .0
            .world()
            .resource::<EventLog>()
            .iter()
            .filter(|one| one.side == side);
        own.filter_map(|one| pick(one.time.0, one.event.typed()))
            .collect()
    }

    /// When a side stepped, why, and to where.
    pub fn steps(&self, side: Side) -> Vec<(u32, Motive, [i32; 2])> {
        self.each(side, |ms, event| match event {
            Event::Step { to, motive, .. } => Some((ms, *motive, (*to).into())),
            _ => None,
        })
    }

    /// When a side hit, and with what.
    pub fn hits(&self, side: Side) -> Vec<(u32, &str)> {
        self.each(side, |ms, event| match event {
            Event::Hit { blow, .. } => Some((ms, blow.name.as_str())),
            _ => None,
        })
    }

    pub fn damage(&self, side: Side) -> Vec<u32> {
        self.each(side, |_, event| match event {
            Event::Hit { damage, .. } => Some(*damage),
            _ => None,
        })
    }
}

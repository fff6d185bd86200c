//! A duel on a real `App`, played by hand on both sides, with every roll at 0.08. So a move hits,
//! any side effect happens, and only a move that crits often does.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::{
    data::{GameData, Word},
    games::afk::{Event, state::Body, *},
    sim::{
        Dice, Die, EventLog, FightClock, Health, Input, Millis, Outcome, Setup, Side, Timed,
        TimedInput, arena, body, testing,
    },
};

pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(Catalogue::embedded);

pub struct Duel {
    app: App,
    /// How much of the log has been told.
    told: usize,
}

impl Duel {
    /// Two Mews on neighbouring tiles, with 700 HP and 120 in each stat. A is Dragon, and B Water.
    pub fn of(a: &str, b: &str) -> Self {
        Self::between(
            &format!("mew:types=dragon,moves={a}"),
            &format!("mew:types=water,moves={b}"),
            "",
        )
    }

    pub fn between(a: &str, b: &str, settings: &str) -> Self {
        let settings = format!(
            "start_gap=1 kite_trigger=0 jockey_ms=600000 a.control=manual b.control=manual {settings}"
        );
        let app =
            arena::app_with(&testing::setup::<Afk>(CATALOGUE.clone(), [a, b], &settings).erased());
        Self { app, told: 0 }.rolling(0.08)
    }

    pub fn rolling(mut self, roll: f64) -> Self {
        self.app.world_mut().resource_mut::<Dice>().attack = Die::scripted([roll; 5], roll);
        self
    }

    /// Casts on the next tick, and plays on for a second.
    pub fn cast(&mut self, side: Side, slot: usize) -> &mut Self {
        self.press(side, slot).wait(1000)
    }

    pub fn press(&mut self, side: Side, slot: usize) -> &mut Self {
        let time = self.app.world().resource::<FightClock>().now;
        self.app
            .world_mut()
            .resource_mut::<Setup<Afk>>()
            .inputs
            .push(TimedInput {
                time,
                input: Input::Act {
                    side,
                    act: Act::Cast(slot),
                },
            });
        self
    }

    pub fn wait(&mut self, ms: u32) -> &mut Self {
        let now = self.app.world().resource::<FightClock>().now;
        crate::sim::run_through(self.app.world_mut(), now + Millis(ms - 1));
        self
    }

    pub fn body(&mut self, side: Side) -> Body {
        let world = self.app.world_mut();
        let mut bodies = world.query::<(&Side, <Body as body::Body>::Components)>();
        body::Body::load(bodies.iter(world).find(|(own, _)| **own == side).unwrap().1)
    }

    pub fn health(&mut self, side: Side) -> Health {
        self.body(side).health
    }

    pub fn outcome(&self) -> Outcome {
        *self.app.world().resource()
    }

    pub fn log(&self) -> Vec<Timed<Event>> {
        testing::events(self.app.world())
    }

    pub fn gold(&self) -> u64 {
        crate::games::afk::gold(self.log().iter().map(|timed| (timed.side, &timed.event)))
    }

    /// What has happened since this was last asked, in a few words, as side A sees it.
    pub fn news(&mut self) -> String {
        let told = std::mem::replace(
            &mut self.told,
            self.app.world().resource::<EventLog>().len(),
        );
        let log = self.log();
        let words = log[told..].iter().filter_map(|timed| {
            let whose = ["own", "foe"][timed.side];
            Some(match &timed.event {
                Event::Cast {
                    reason: Reason::Copied,
                    ..
                } => "copy".into(),
                Event::Hit(hit) if hit.on_doll => "hits doll".into(),
                Event::Hit(hit) if hit.factors.is_none() => format!("deals {}", hit.damage),
                Event::Hit(hit) => if hit.is_crit() { "crit" } else { "hit" }.into(),
                Event::WindUp { hidden, .. } => if *hidden { "vanish" } else { "wind-up" }.into(),
                Event::Fail { obstacle, .. } => format!("fails: {}", obstacle.name()),
                Event::Refuse { reason, .. } => format!("refused: {}", reason.name()),
                Event::Hurt { cause, .. } => cause.name().into(),
                Event::Heal { .. } => "heal".into(),
                Event::Paralysed => "paralysed".into(),
                Event::Stage { stat, by, .. } => format!("{whose} {} {by:+}", stat.name()),
                Event::Gain { condition, .. } => format!("{whose} {}", condition.name()),
                Event::Doll { hp } => format!("doll of {hp}"),
                Event::Change(Change::Mimic { name }) => format!("learns {name}"),
                Event::Change(change) => format!("{change:?}"),
                Event::Coins { gold } => format!("{gold} gold"),
                Event::Leap { .. } => format!("{whose} leaps"),
                Event::Faint { .. } => format!("{whose} faint"),
                Event::Enter { .. }
                | Event::Step { .. }
                | Event::Cast { .. }
                | Event::Lose { .. } => return None,
            })
        });
        Vec::<String>::from_iter(words).join(", ")
    }

    /// What one cast brings about within a second.
    pub fn result(&mut self, side: Side, slot: usize) -> String {
        self.news();
        self.cast(side, slot).news()
    }
}

//! A small game of one's own, which the lab ranks: two robots trade blows until one is down.
//!
//!     cargo run --example own_game

use duelyard::{Error, constants, prelude::*, ruleset::*};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Robots;

impl Ruleset for Robots {
    const NAME: &'static str = "robots";
    type Catalogue = Workshop;
    type Tuning = Tuning;
    type Entrant = Robot;
    type Event = Event;
    type Act = NoAct;
}

constants! {
    pub struct Tuning {
        "blows" {
            /// The chance that a blow lands.
            hit_chance: f64 = 0.75, Real(0.05..=1.0), Share, Ours, Live;
        }
    }
}

impl Constants for Tuning {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Robot {
    pub name: String,
    pub hp: u32,
    pub damage: u32,
}

impl Entrant for Robot {
    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone)]
pub struct Workshop(Vec<Robot>);

impl GameData for Workshop {
    const GAME: &'static str = "robots";
    const EMBEDDED: &'static str = "name,hp,damage\nTank,120,10\nLancer,60,25\nScrapper,80,12";

    fn from_tables(tables: &RawTables) -> Result<Self, Error> {
        let robot = |row: &TableRow| {
            let figure = |title| {
                row.whole(title, 1..=1000)?
                    .ok_or_else(|| row.missing(title))
            };
            Ok(Robot {
                name: row.name(&["name"])?,
                hp: figure(&["hp"])?,
                damage: figure(&["damage"])?,
            })
        };
        let rows = tables.main_table(&["robots"])?;
        rows.iter()
            .map(|row| row.read(robot))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl Entrants for Robots {
    fn entrant(spec: &Spec, Workshop(robots): &Workshop, _: &mut Warnings) -> Result<Robot, Error> {
        let names = Vec::from_iter(robots.iter().map(Robot::name));
        Ok(robots[choose("robot", spec.only()?.name(), &names)?].clone())
    }

    fn roster(Workshop(robots): &Workshop) -> Vec<(String, Robot)> {
        robots
            .iter()
            .map(|robot| (robot.name.clone(), robot.clone()))
            .collect()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    damage: u32,
}

impl GameEvent for Event {
    fn kind(&self) -> &'static str {
        "hit"
    }

    fn line(&self, _: Side, me: &str, foe: &str) -> Message {
        format!("{me} hits {foe} for {}", self.damage).into()
    }

    fn damage(&self) -> Option<u32> {
        Some(self.damage)
    }
}

/// The game's one rule: a blow lands by chance, and always for the same damage.
pub fn blow(robot: &Robot, tuning: &Tuning, die: &mut Die) -> Option<Event> {
    let [roll, ..] = die.throw().rolls();
    (roll < tuning.hit_chance).then_some(Event {
        damage: robot.damage,
    })
}

impl Scored for Robots {}

impl BatchLoop for Robots {
    type Derived = Tuning;
    type Prepared = Robot;
    type Pairing<'a> = (&'a Tuning, Sides<&'a Robot>);

    fn derive(tuning: &Tuning) -> Tuning {
        tuning.clone()
    }

    fn prepare(_: &Tuning, robot: &Robot) -> Robot {
        robot.clone()
    }

    fn pairing<'a>(tuning: &'a Tuning, robots: Sides<&'a Robot>) -> Self::Pairing<'a> {
        (tuning, robots)
    }

    /// The sides take turns of a second, and the tie winner begins.
    fn play(
        &(tuning, robots): &Self::Pairing<'_>,
        seed: RunSeed,
        log: &mut impl Log<Event>,
    ) -> Outcome {
        let (mut health, mut die) = (
            robots.map(|robot| Health::full(robot.hp)),
            seed.dice().attack,
        );
        let (mut side, mut now) = (seed.tie_winner, Millis::ZERO);
        loop {
            if let Some(hit) = blow(robots[side], tuning, &mut die) {
                health[side.other()].lose(hit.damage);
                log.record(now, side, || hit);
            }
            if health[side.other()].has_fainted() {
                return Outcome::knockout(now, health);
            }
            (side, now) = (side.other(), now + Millis(1000));
        }
    }
}

fn main() -> Result<(), Error> {
    for Standing { name, score, .. } in Ranking::<Robots>::new().runs(1000).play()? {
        println!("{name:<10} wins {:.1}%", 100.0 * score);
    }
    Ok(())
}

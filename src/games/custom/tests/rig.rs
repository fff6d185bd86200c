//! A small game with no dice, to which each test adds its own rows.

use serde_json::{Value, json};

use crate::{
    data::GameData,
    games::custom::{Catalogue, Custom, Event, Happening},
    sim::{BatchLoop, FightLog, Setup, Side, Sides, Silence, Timed, testing},
};

/// A Fighter has 100 HP, and hits a neighbour for 10 once a second. A Dummy has 100 HP, and does nothing.
/// Neither walks, and the front ranks touch.
pub struct Tables(Value);

impl Tables {
    pub fn new() -> Self {
        Self(json!({
            "units": [
                {"name": "Fighter", "hp": 100, "attack": 10, "reach": 1, "reload": 1, "abilities": "Hit"},
                {"name": "Dummy", "hp": 100},
            ],
            "abilities": [{"name": "Hit", "range": "reach", "cooldown": "reload", "do": "damage", "amount": "attack"}],
            "statuses": [],
            "items": [],
            "rules": [{"key": "jitter", "value": 0}, {"key": "scatter", "value": 0}, {"key": "start_gap", "value": 1}],
        }))
    }

    /// Adds a row, written as `name=Zap; do=damage; amount=5`.
    pub fn with(mut self, table: &str, row: &str) -> Self {
        let cells = row.split(';').map(|cell| cell.split_once('=').unwrap());
        let row = Value::from_iter(cells.map(|(column, cell)| (column.trim(), cell.trim())));
        self.0[table].as_array_mut().unwrap().push(row);
        self
    }

    pub fn ability(self, row: &str) -> Self {
        self.with("abilities", row)
    }

    pub fn status(self, row: &str) -> Self {
        self.with("statuses", row)
    }

    pub fn setup(&self, armies: Sides<&str>, settings: &str) -> Setup<Custom> {
        testing::setup(
            Catalogue::parse(&self.0.to_string()).unwrap(),
            armies,
            settings,
        )
    }

    pub fn fight(&self, armies: Sides<&str>, settings: &str) -> Played {
        Played(testing::play_plainly(&self.setup(armies, settings)))
    }

    /// The error that ends a fight.
    pub fn fault(&self, armies: Sides<&str>, settings: &str) -> String {
        let setup = self.setup(armies, settings);
        let derived = Custom::derive(&setup.tuning);
        let armies = setup
            .entrants
            .each_ref()
            .map(|army| Custom::prepare(&derived, army));
        let plan = Custom::pairing(&derived, armies.each_ref());
        Custom::try_play(&plan, setup.run_seed(), &mut Silence)
            .unwrap_err()
            .to_string()
    }
}

pub struct Played(pub FightLog<Event>);

impl Played {
    pub fn of(&self, side: Side) -> impl Iterator<Item = &Timed<Event>> {
        self.0.events.iter().filter(move |timed| timed.side == side)
    }

    /// When a side did something of a kind, in ms.
    pub fn times(&self, side: Side, kind: &str) -> Vec<u32> {
        let own = self
            .of(side)
            .filter(|timed| <&str>::from(&timed.event.happening) == kind);
        own.map(|timed| timed.time.0).collect()
    }

    /// When a side dealt damage, and how much.
    pub fn hits(&self, side: Side) -> Vec<(u32, f64)> {
        let hit = |timed: &Timed<Event>| match timed.event.happening {
            Happening::Hit { damage, .. } => Some((timed.time.0, damage)),
            _ => None,
        };
        self.of(side).filter_map(hit).collect()
    }

    /// Each member's HP at the end.
    pub fn hp(&self, side: Side) -> Vec<f64> {
        match &self.of(side).last().unwrap().event.happening {
            Happening::End { units, .. } => units.iter().map(|[hp, _]| *hp).collect(),
            other => panic!("the last event is {other:?}"),
        }
    }

    pub fn result(&self) -> (Option<Side>, u32) {
        (self.0.outcome.winner, self.0.outcome.duration.0)
    }
}

//! What `show` prints: a unit's stats, and in sentences all that it brings into a fight.

use std::{fmt, sync::Arc};

use itertools::Itertools;
use serde::Serialize;
use serde_json::Value;

use super::{
    Army, Tuning,
    army::counted,
    event::shown,
    sentences::Describer,
    starting_figures::StartingFigures,
    tables::{BaseStats, Game, Status, Unit},
};
use crate::{
    data::{Row, number},
    sim::{Entrant, TeamCard},
    text::{self, t},
};

/// The card of one kind of unit in an army.
#[derive(Serialize)]
pub struct UnitCard {
    name: String,
    count: usize,
    /// What one costs, with its items.
    cost: Value,
    tags: Vec<String>,
    /// Its stats as it enters a fight.
    stats: Row,
    /// The stats that its items change, as they would be without them.
    before_items: Row,
    /// Whom it attacks and when it backs away, if that is not as usual.
    conduct: Option<String>,
    abilities: Vec<Passage>,
    items: Vec<Passage>,
    /// The statuses that it can apply, also through its items and summons.
    statuses: Vec<Passage>,
    summons: Vec<Passage>,
    #[serde(skip)]
    damage_formula: Option<String>,
}

/// The sentences about an ability, an item, a status or a summon.
#[derive(Serialize)]
struct Passage {
    name: String,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    abilities: Vec<Passage>,
}

/// A card for each kind of unit in an army.
pub fn of(army: &Army, tuning: &Tuning) -> TeamCard<UnitCard> {
    let mut cards = Vec::from_iter(
        army.kinds()
            .into_iter()
            .map(|(count, unit)| UnitCard::new(unit, count, &army.game, tuning)),
    );
    match cards.len() {
        1 => TeamCard::One(cards.remove(0)),
        _ => TeamCard::Several {
            name: army.name().to_owned(),
            members: cards,
        },
    }
}

/// A figure for JSON, without the noise of binary fractions.
pub fn figure(value: f64) -> Value {
    number::shortest(text::to_decimals(value, 6))
}

impl UnitCard {
    fn new(unit: &Arc<Unit>, count: usize, game: &Arc<Game>, tuning: &Tuning) -> Self {
        let figures = StartingFigures::of(unit, None, game, tuning);
        let [before_items, stats] =
            [&figures.bare, &figures.equipped].map(|stats| row_of(&figures.keys, stats));
        let anyone = Describer {
            game,
            knobs: &tuning.knobs,
            user: None,
        };
        let own = Describer {
            user: Some((unit, &figures.equipped)),
            ..anyone
        };
        // An item's own cells are worked out before any item counts.
        let bare = Describer {
            user: Some((unit, &figures.bare)),
            ..anyone
        };
        let item = |(count, item): (usize, &Arc<Status>)| Passage {
            name: counted(count, &item.name),
            text: bare.status(item),
            abilities: abilities(&item.abilities, own),
        };
        let status = |status: &Arc<Status>| Passage {
            name: status.name.clone(),
            text: anyone.status(status),
            abilities: abilities(&status.abilities, anyone),
        };
        let summon = |summon: &Arc<Unit>| {
            let figures =
                StartingFigures::of(summon, figures.bare.get("level").copied(), game, tuning);
            let own = Describer {
                user: Some((summon, &figures.equipped)),
                ..anyone
            };
            let stats = row_of(&figures.keys, &figures.equipped);
            let stats = stats
                .iter()
                .map(|(stat, value)| format!("{stat} {}", text::local(value)))
                .join(", ");
            Passage {
                name: summon.name.clone(),
                text: [stats + "."]
                    .into_iter()
                    .chain(own.conduct(summon))
                    .join(" "),
                abilities: abilities(&summon.abilities, own),
            }
        };
        let needed = game.needed_by([&**unit].into_iter()).unwrap_or_default();
        let items = unit
            .items
            .iter()
            .filter_map(|name| game.statuses.called(name))
            .collect_vec();
        let items = items.iter().unique_by(|item| &item.name).map(|&item| {
            (
                items.iter().filter(|other| other.name == item.name).count(),
                item,
            )
        });
        Self {
            name: unit.name.clone(),
            count,
            cost: figures.cost.map(figure).unwrap_or_default(),
            tags: unit.tags.clone(),
            before_items: before_items
                .into_iter()
                .filter(|(stat, value)| stats[stat] != *value)
                .collect(),
            stats,
            conduct: own.conduct(unit),
            abilities: abilities(&unit.abilities, own),
            items: items.map(item).collect(),
            statuses: needed
                .statuses
                .iter()
                .filter(|one| !one.is_item())
                .sorted_by_key(|one| game.statuses.place(&one.name))
                .map(status)
                .collect(),
            summons: needed.units.iter().map(summon).collect(),
            damage_formula: (!tuning.damage_formula.is_empty())
                .then(|| tuning.damage_formula.to_string()),
        }
    }
}

fn row_of(keys: &[String], stats: &BaseStats) -> Row {
    let cell = |key: &String| {
        (
            key.clone(),
            figure(stats.get(key).copied().unwrap_or_default()),
        )
    };
    keys.iter().map(cell).collect()
}

fn abilities(names: &[String], describer: Describer) -> Vec<Passage> {
    let found = names
        .iter()
        .filter_map(|name| describer.game.abilities.called(name));
    Vec::from_iter(found.map(|ability| Passage {
        name: ability.name.clone(),
        text: describer.ability(ability),
        abilities: Vec::new(),
    }))
}

impl Passage {
    fn write(&self, f: &mut fmt::Formatter<'_>, indent: usize) -> fmt::Result {
        writeln!(f, "{:indent$}{}: {}", "", self.name, self.text)?;
        self.abilities
            .iter()
            .try_for_each(|ability| ability.write(f, indent + 2))
    }
}

impl fmt::Display for UnitCard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", counted(self.count, &self.name))?;
        match self.tags.join(", ") {
            tags if tags.is_empty() => writeln!(f)?,
            tags => writeln!(f, " ({tags})")?,
        }
        if let Some(cost) = self.cost.as_f64() {
            let (count, total) = (self.count, shown(cost * self.count as f64));
            writeln!(
                f,
                "{}",
                t!("custom-card-cost", cost = shown(cost), count, total)
            )?;
        }

        writeln!(f)?;
        let written = |value: &Value| text::local(value);
        let names = self
            .stats
            .keys()
            .map(|stat| stat.chars().count())
            .max()
            .unwrap_or_default();
        let values = self
            .stats
            .values()
            .map(|value| written(value).len())
            .max()
            .unwrap_or_default();
        for (stat, value) in &self.stats {
            write!(f, "  {stat:names$}  {:>values$}", written(value))?;
            match self.before_items.get(stat) {
                Some(bare) => writeln!(
                    f,
                    "  {}",
                    t!("custom-card-before-items", value = written(bare))
                )?,
                None => writeln!(f)?,
            }
        }
        if let Some(conduct) = &self.conduct {
            writeln!(f, "\n{conduct}")?;
        }
        for (title, passages) in [
            (t!("custom-card-abilities"), &self.abilities),
            (t!("custom-card-items"), &self.items),
            (t!("custom-card-statuses"), &self.statuses),
            (t!("custom-card-summons"), &self.summons),
        ] {
            if !passages.is_empty() {
                writeln!(f, "\n{title}")?;
            }
            passages
                .iter()
                .try_for_each(|passage| passage.write(f, 2))?;
        }
        match &self.damage_formula {
            Some(formula) => writeln!(f, "\n{}", t!("custom-card-damage-formula", formula)),
            None => Ok(()),
        }
    }
}

//! The examples in hints and tooltips. They come from the ruleset and the catalogue in use, so that
//! each can be typed as it stands.

use bevy::utils::default;

use crate::{
    data::number,
    lab::Quantity,
    sim::{AnyEntrant, Design, Side},
};

#[derive(Default)]
pub struct Examples {
    /// A fighter string with a key, or a team.
    pub fighter: String,
    /// A class such as `kiter`, or a creature's name if the game has no classes.
    pub class: String,
    /// The key of a number in the catalogue.
    pub figure: String,
    pub measure: String,
}

impl Examples {
    pub fn of(design: &Design, roster: &[(String, AnyEntrant)]) -> Self {
        let Some((name, entrant)) = roster.first() else {
            return default();
        };
        let (entrants, tuning) = (design.rules.entrants, &design.tuning);
        let fighter = match entrants.dial(entrant, Side::A, "level", tuning) {
            Ok(level) => format!("{name}:level={}", level.value),
            Err(_) => format!("{name}+{name}"),
        };
        let figures = design.catalogue.figures(name).unwrap_or_default();
        let mut keys = figures.iter().flat_map(|record| {
            let values = record.values.iter();
            let numbers = values.filter(|(_, value)| number::parse(value).is_ok());
            numbers.map(|(figure, _)| format!("{}.{figure}", record.prefix))
        });
        let class = design.groups(entrant).first().map(|(_, class)| *class);
        let measure = Quantity::measures(design.rules).next();
        Self {
            fighter,
            class: class.unwrap_or(name).to_owned(),
            figure: keys.next().unwrap_or_default(),
            measure: measure.map(|measure| measure.name()).unwrap_or_default(),
        }
    }
}

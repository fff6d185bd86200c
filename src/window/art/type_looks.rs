//! How the types of a catalogue's own chart are drawn.

use std::sync::{PoisonError, RwLock};

use super::{
    colour::{Colour, WHITE},
    palette,
};
use crate::data::{Chart, Type, names};

/// The least [`Colour::brightness`] that reads on a dark panel and under dark text.
pub(super) const LEAST_BRIGHTNESS: u8 = 140;

/// The chart of the fight that is shown. Like the language it is the process's, since any panel
/// may name a type.
static SHOWN: RwLock<Chart> = RwLock::new(Chart::BUILT_IN);

pub fn use_colours_of(chart: Chart) {
    *SHOWN.write().unwrap_or_else(PoisonError::into_inner) = chart;
}

pub fn type_colour(kind: Type) -> [u8; 3] {
    colour_in(&SHOWN.read().unwrap_or_else(PoisonError::into_inner), kind).0
}

fn colour_in(chart: &Chart, kind: Type) -> Colour {
    match chart.row(kind).and_then(|row| row.colour).map(Colour) {
        Some(own) => {
            let mut tints = (0..=100).map(|percent| own.mixed(WHITE, percent));
            tints
                .find(|tint| tint.brightness() >= LEAST_BRIGHTNESS)
                .unwrap_or(WHITE)
        }
        None => palette::signature(look(chart, kind)),
    }
}

/// The built-in type whose coats and shapes a type's creatures have.
pub fn look(chart: &Chart, kind: Type) -> Type {
    let looks = &Type::ALL[..Type::Neutral.place()];
    let evident = |kind: Type| match kind.translated() {
        Type::Own(_) => {
            let colour = Colour(chart.row(kind)?.colour?);
            let distance = |&look: &Type| palette::signature(look).distance(colour);
            looks.iter().copied().min_by_key(distance)
        }
        built_in => Some(built_in),
    };
    evident(kind).unwrap_or_else(|| {
        let types = chart.types();
        let taken = Vec::from_iter(types.iter().filter_map(|&other| evident(other)));
        let free = looks.iter().filter(|look| !taken.contains(look));
        let unsettled = types.iter().filter(|&&other| evident(other).is_none());
        let found = unsettled.zip(free).find(|(other, _)| **other == kind);
        let by_name = looks[names::id_of(kind.name()) as usize % looks.len()];
        found.map_or(by_name, |(_, look)| *look)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_look_comes_from_the_name_or_the_colour_or_else_is_one_that_is_free() {
        let mut chart = Chart::default();
        let kinds =
            ["gale", "fogo", "normal", "moss", "dusk"].map(|name| Type::or_own(name).unwrap());
        kinds.iter().for_each(|&kind| _ = chart.add(kind));
        chart.add(kinds[3]).unwrap().colour = Some([0x70, 0xd0, 0x50]);
        assert_eq!(
            kinds.map(|kind| look(&chart, kind)),
            [
                Type::Water,
                Type::Fire,
                Type::Normal,
                Type::Grass,
                Type::Electric
            ]
        );
    }

    #[test]
    fn a_colour_is_kept_unless_it_is_too_dark_to_read() {
        let mut chart = Chart::default();
        chart.add(Type::Fire).unwrap().colour = Some([255, 200, 0]);
        chart.add(Type::Dark).unwrap().colour = Some([0, 0, 0]);
        let [light, dark] = [Type::Fire, Type::Dark].map(|kind| colour_in(&chart, kind));
        assert_eq!(
            (light.0, dark.brightness()),
            ([255, 200, 0], LEAST_BRIGHTNESS)
        );
    }
}

//! The view of the `pvp` duel.

mod animation;
mod card;
mod log;
mod overlay;

use bevy::{ecs::system::SystemParamItem, prelude::App};
use bevy_egui::egui::Ui;

use super::{Mark, View};
use crate::{
    battle::{Setting, Side, Sides, Timed},
    rules::pokewg::{
        Fighter,
        pvp::{Archetype, Creature, Event, Pvp, Tuning},
    },
    window::{
        art::{Looks, Physique},
        portraits::Likeness,
        theme,
    },
};

impl View for Pvp {
    const OPENING_SEED: u64 = 14;
    const LASTING_KEYS: &[&str] = &["level", "iv", "ivs", "quality", "tms"];

    const TELLING_KEYS: &[&str] = &["chase_mult", "melee_basic_bonus", "melee_floor_ms"];

    type Cards = card::Cards<'static, 'static>;

    fn view_plugin(app: &mut App) {
        app.add_plugins((animation::plugin, overlay::plugin));
    }

    fn likeness(fighter: &Fighter, tuning: &Tuning) -> Likeness {
        likeness(&fighter.species.name, &Creature::new(fighter, tuning))
    }

    fn card_ui(
        ui: &mut Ui,
        side: Side,
        is_editable: bool,
        cards: &SystemParamItem<Self::Cards>,
    ) -> Option<Setting> {
        card::show(ui, side, is_editable, cards)
    }

    fn line(event: &Timed<Event>, names: Sides<&str>) -> String {
        log::line(event, names)
    }

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(event: &Event) -> Option<Mark> {
        let blow = event.attack()?;
        let landed = matches!(event, Event::Hit { damage: 1.., .. });
        Some(Mark {
            colour: theme::of_type(blow.kind),
            landed,
            is_strong: !blow.basic,
        })
    }

    fn hp_after(timed: &Timed<Event>) -> Option<(Side, u32)> {
        match timed.event {
            Event::Hit { hp_left, .. } => Some((timed.side.other(), hp_left)),
            _ => None,
        }
    }
}

fn likeness(name: &str, creature: &Creature) -> Likeness {
    let physique = match creature.archetype {
        Archetype::Melee => Physique::Burly,
        Archetype::Hybrid => Physique::Balanced,
        Archetype::Kiter => Physique::Slender,
    };
    let looks = Looks {
        id: creature.id,
        primary: creature.types[0],
        secondary: creature.types.get(1).copied(),
        physique,
    };
    Likeness {
        name: name.to_owned(),
        looks,
    }
}

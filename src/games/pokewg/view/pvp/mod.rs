//! The view of the `pvp` duel.

pub(super) mod card;
pub(super) mod cues;
pub(super) mod log;
pub(super) mod overlay;

use bevy::{ecs::system::SystemParamItem, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    games::pokewg::{
        Fighter,
        pvp::{Creature, Event, Pvp, Tuning},
    },
    sim::{
        Setting, Setup, Sides, Timed,
        arena::{self, LiveConstants},
        grid::Tile,
    },
    window::{
        Frame,
        lab::Tab,
        portraits::Likeness,
        scene::{
            Ground, centre_of,
            choreography::{Cue, Station, Who},
        },
        theme,
        view::{Mark, View},
    },
};

impl View for Pvp {
    const OPENING_SEED: u64 = 14;
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS; 2];
    const TABS: &[Tab] = super::TABS;
    const TELLING_KEYS: &[&str] = &["chase_mult", "melee_basic_bonus", "melee_floor_ms"];

    const HAS_OVERLAY: bool = true;

    type Cards = card::Cards<'static, 'static>;

    fn view_plugin(app: &mut App) {
        app.add_plugins(overlay::plugin).add_systems(
            Update,
            station.run_if(arena::under::<Pvp>).in_set(Frame::Station),
        );
    }

    fn cues(log: &[Timed<Event>], _: &Setup<Self>) -> Vec<Cue> {
        let cue = |timed: &Timed<Event>| {
            Some(Cue {
                who: Who(timed.side, 0),
                delay: 0.0,
                action: cues::action(&timed.event, Who(timed.side.other(), 0))?,
            })
        };
        log.last().and_then(cue).into_iter().collect()
    }

    fn likeness(fighter: &Fighter, tuning: &Tuning) -> Likeness {
        super::likeness(&fighter.species, Creature::new(fighter, tuning).archetype)
    }

    fn card_ui(
        ui: &mut Ui,
        who: Who,
        is_editable: bool,
        cards: &SystemParamItem<Self::Cards>,
    ) -> Vec<Setting> {
        cards.show(ui, who, is_editable)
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
}

fn station(
    mut ground: ResMut<Ground>,
    tuning: Res<LiveConstants<Pvp>>,
    mut fighters: Query<(&Tile, &mut Station)>,
) {
    ground.set_if_neq(Ground::arena(tuning.walking.arena_radius));
    for (&tile, mut station) in &mut fighters {
        station.at = centre_of(tile);
    }
}

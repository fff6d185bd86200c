//! The view of the `pvp` duel.

pub(super) mod card;
pub(super) mod cues;
pub(super) mod log;
pub(super) mod overlay;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::{
    data::Chart,
    games::pokewg::{
        Fighter,
        pvp::{Creature, Event, Pvp, Tuning, formula_guide},
    },
    sim::{Design, LiveConstants, Sides, Tile},
    window::{
        GameView,
        art::{Portrait, theme},
        panels::Mark,
        scene::{Cue, Ground, Moment, Position, centre_of},
        state::{AppExt, WindowSystems},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(overlay::plugin);
    app.under::<Pvp>()
        .add(WindowSystems::Position, position_fighters);
}

impl GameView for Pvp {
    const OPENING_SEED: u64 = 14;
    const LASTING_KEYS: Sides<&[&str]> = [super::GROWTH_KEYS; 2];
    const SUGGESTED_KEYS: &[&str] = &["chase_mult", "melee_basic_bonus", "melee_floor_ms"];

    fn portrait(fighter: &Fighter, tuning: &Tuning) -> Portrait {
        super::portrait(&fighter.species, Creature::new(fighter, tuning).archetype)
    }

    fn chart(fighter: &Fighter) -> Chart {
        fighter.species.chart.clone()
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        cues::all(moment.event, moment.foe)
            .map(|action| Cue::now(moment.me, action))
            .collect()
    }

    const HAS_OVERLAY: bool = true;

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn games_rule(key: &str, tuning: &Tuning) -> String {
        formula_guide::games_rule(key, tuning)
    }

    fn sample_inputs(key: &str, design: &Design) -> Vec<Vec<f64>> {
        formula_guide::sample_inputs(key, design.catalogue.typed(), design.tuning.typed())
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

fn position_fighters(
    mut ground: ResMut<Ground>,
    tuning: Res<LiveConstants<Pvp>>,
    mut fighters: Query<(&Tile, &mut Position)>,
) {
    ground.set_if_neq(Ground {
        follows_fighters: true,
        ..Ground::arena(tuning.walking.arena_radius)
    });
    for (&tile, mut position) in &mut fighters {
        position.at = centre_of(tile);
    }
}

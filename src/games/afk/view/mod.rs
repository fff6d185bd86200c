//! The view of PokeAFK: the arena, a queue of wilds at its wall, and the skill bars.

mod card;
mod creature;
mod cues;
mod doll;
mod farm_tab;
mod log;
mod skill_bar;
mod state;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use self::creature::Creature;
use crate::{
    data::Chart,
    games::afk::{Afk, Event, Fighter, Queue, Tuning, state::PendingKind},
    sim::{LiveConstants, Setup, Side, Sides, Team},
    window::{
        GameView, Views,
        art::{Physique, Portrait, theme},
        panels::Mark,
        scene::{Appearance, Cue, Ground, Moment, Position, TILE, centre_of},
        state::{AppExt, WindowSystems},
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Afk>(plugin);
    views.add_tab(farm_tab::TAB, farm_tab::plugin);
}

fn plugin(app: &mut App) {
    app.add_plugins((skill_bar::plugin, state::plugin));
    app.under::<Afk>()
        .add(WindowSystems::Position, position_fighters);
}

/// Room below the arena for the skill bars, in tiles.
const BAR_ROOM: f32 = 1.0;

impl GameView for Afk {
    const OPENING_SEED: u64 = 4;
    const LASTING_KEYS: Sides<&[&str]> = [&["level"]; 2];
    const TEAM_KEYS: &[&str] = &["control"];
    const SUGGESTED_KEYS: &[&str] = &["turn_ms", "pp_ms"];

    fn portrait(team: &Team<Fighter>, _: &Tuning) -> Portrait {
        portrait(&team[0])
    }

    fn cues(moment: &Moment<Self>) -> Vec<Cue> {
        cues::of(moment)
    }

    type Cards = card::Cards<'static, 'static>;

    fn explain(ui: &mut Ui, event: &Event) {
        log::explain(ui, event);
    }

    fn mark(event: &Event) -> Option<Mark> {
        let (colour, landed, is_strong) = match event {
            Event::Hit(hit) => (theme::of_type(hit.kind), true, true),
            Event::Fail { .. } => (theme::MUTED, false, true),
            Event::Gain { condition, .. } => (state::icon(*condition).1, true, false),
            _ => return None,
        };
        Some(Mark {
            colour,
            landed,
            is_strong,
        })
    }
}

fn portrait(fighter: &Fighter) -> Portrait {
    let species = &fighter.species;
    let physique = match f64::from(species.base_sp_atk) / f64::from(species.base_atk) {
        ..0.8 => Physique::Burly,
        1.25.. => Physique::Slender,
        _ => Physique::Balanced,
    };
    Portrait::of_creature(
        &species.name,
        species.id,
        (&species.types, &Chart::BUILT_IN),
        physique,
    )
}

/// Wilds wait their turn outside the wall. A creature that has transformed looks like its foe.
fn position_fighters(
    mut ground: ResMut<Ground>,
    mut creatures: Query<(Creature, &mut Position, &mut Appearance)>,
    queue: Res<Queue>,
    setup: Res<Setup<Afk>>,
    tuning: Res<LiveConstants<Afk>>,
) {
    let radius = tuning.walking.arena_radius as f32;
    let arena = Ground::arena(tuning.walking.arena_radius);
    ground.set_if_neq(Ground {
        in_view: arena.in_view + Vec2::new(0.8, BAR_ROOM / 2.0 - 0.1),
        focus: Vec2::Y * -BAR_ROOM / 2.0,
        ..arena
    });
    for (creature, mut position, mut appearance) in &mut creatures {
        let (id, me) = (creature.id, creature.body());
        let ahead = if id.side == Side::B {
            id.place as f32 - queue.present as f32
        } else {
            0.0
        };
        let is_hidden = me
            .commitment
            .0
            .is_some_and(|pending| pending.plan == PendingKind::WindUp { is_hidden: true });
        let at = if ahead > 0.0 {
            Vec2::new(radius + 1.8, radius + 1.0 - ahead) * TILE
        } else {
            centre_of(me.tile)
        };
        *position = Position {
            at,
            is_aside: ahead != 0.0,
            is_gone: is_hidden || ahead < 0.0 || ahead > 2.0 * radius,
        };
        let model = me
            .form
            .copy_of
            .map_or(&setup.entrants[id.side][id.place], |member| {
                &setup.entrants[id.side.other()][member]
            });
        if appearance.portrait.id != model.species.id {
            appearance.portrait = portrait(model);
        }
    }
}

//! The view of PokeAFK: the arena, a queue of wilds at its wall, and the skill bars.

mod card;
mod cues;
mod doll;
mod farm_tab;
mod log;
mod skill_bar;
mod state;
#[cfg(test)]
mod tests;

use bevy::{ecs::query::QueryData, prelude::*};
use bevy_egui::egui::Ui;

use crate::{
    data::Chart,
    games::afk::{
        Afk, Event, Fighter, Queue, Tuning,
        state::{Body, Form, PendingKind},
    },
    sim::{self, FighterId, Setup, Sides, Team},
    window::{
        GameView, Views,
        art::{Physique, Portrait, theme},
        panels::Mark,
        scene::{Appearance, Cue, FightRef, FighterRef, Ground, Moment, Position, TILE, centre_of},
        state::{AppExt, WindowSystems},
        widgets::Card,
    },
};

pub(super) fn register(views: &mut Views) {
    views.add_ruleset::<Afk>();
    views.add_tab(farm_tab::TAB, farm_tab::plugin);
}

/// Room below the arena for the skill bars, in tiles.
const BAR_ROOM: f32 = 1.0;

impl GameView for Afk {
    const OPENING_SEED: u64 = 4;
    const LASTING_KEYS: Sides<&[&str]> = [&["level"]; 2];
    const TEAM_KEYS: &[&str] = &["control"];
    const SUGGESTED_KEYS: &[&str] = &["turn_ms", "pp_ms"];

    fn add_systems(app: &mut App) {
        app.add_plugins((skill_bar::plugin, state::plugin));
        app.under::<Self>().add(WindowSystems::Position, disguise);
    }

    fn portrait(team: &Team<Fighter>, _: &Tuning) -> Portrait {
        portrait(&team[0])
    }

    fn ground(fight: FightRef) -> Ground {
        let mut ground = Ground::arena(fight.tuning::<Self>().walking.arena_radius);
        ground.in_view += Vec2::new(0.8, BAR_ROOM / 2.0 - 0.1);
        ground.focus.y = -BAR_ROOM / 2.0;
        ground
    }

    /// Wilds wait their turn outside the wall.
    fn position(creature: FighterRef, ground: &Ground) -> Option<Position> {
        let (me, radius) = (body(creature)?, ground.radius as f32);
        let present = creature.fight.resource::<Queue>().present;
        let ahead = [0.0, creature.id.place as f32 - present as f32][creature.id.side];
        let hiding = PendingKind::WindUp { is_hidden: true };
        let is_hidden = me.commitment.0.is_some_and(|one| one.plan == hiding);
        let in_queue = Vec2::new(radius + 1.8, radius + 1.0 - ahead) * TILE;
        Some(Position {
            at: if ahead > 0.0 {
                in_queue
            } else {
                centre_of(me.tile)
            },
            is_aside: ahead != 0.0,
            is_gone: is_hidden || ahead < 0.0 || ahead > 2.0 * radius,
            faces: None,
        })
    }

    fn fill_card(creature: FighterRef, card: &mut Card) -> Option<()> {
        card::show(creature, card)
    }

    fn cues(event: &Event, moment: Moment) -> Vec<Cue> {
        cues::of(event, moment)
    }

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
    let types = (&species.types[..], &Chart::BUILT_IN);
    Portrait::of_creature(&species.name, species.id, types, physique)
}

/// The query for the components of a creature's [`Body`].
type Components = <<Body as sim::body::Body>::Components as QueryData>::ReadOnly;

/// A copy of a creature's components, as the rules see them.
fn body(creature: FighterRef) -> Option<Body> {
    let components = creature.get_components::<Components>().ok()?;
    Some(sim::body::Body::load(components))
}

/// A creature that has transformed looks like its foe.
fn disguise(creatures: Query<(&FighterId, &Form, &mut Appearance)>, setup: Res<Setup<Afk>>) {
    for (id, form, mut appearance) in creatures {
        let model = match form.copy_of {
            Some(member) => &setup.entrants[id.side.other()][member],
            None => &setup.entrants[id.side][id.place],
        };
        if appearance.portrait.id != model.species.id {
            appearance.portrait = portrait(model);
        }
    }
}

//! The panels around the arena, and what is painted over it.

mod army_list;
mod changed_dialog;
mod column_dialog;
mod constant_row;
mod constants;
mod crowd_numbers;
pub mod fighters;
mod file_dialog;
mod file_menu;
mod formula_field;
mod formula_plot;
pub mod heat;
mod hud;
mod inspector;
pub mod keys;
mod log;
pub mod map_painter;
mod menu;
mod no_tables;
mod notices;
mod placing;
pub mod player;
mod pointer;
mod result;
mod scenario_menu;
mod scoreboard;
mod side_card;
pub mod timeline;
mod welcome;
mod what_if;

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, Ui};

pub use self::constants::constant_help;
use crate::{
    sim::{FighterId, Side, Sides},
    window::{View, art::theme, scene::Ground},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .init_resource::<Pinned>()
        .init_resource::<map_painter::MapPainter>()
        .add_plugins((
            pointer::plugin,
            column_dialog::plugin,
            keys::plugin,
            hud::plugin,
            inspector::plugin,
            notices::plugin,
            welcome::plugin,
            menu::plugin,
            map_painter::plugin,
            player::plugin,
            result::plugin,
            file_dialog::plugin,
            changed_dialog::plugin,
            no_tables::plugin,
        ))
        .add_plugins(placing::plugin);
}

/// Gives a ruleset its own panel of constants, with its own filter, drafts and odds, and any heat map.
pub(super) fn ruleset_plugin(app: &mut App, view: View) {
    constants::plugin(app, view.rules);
    if view.rules.has_heat {
        heat::plugin(app, view.rules);
    }
}

/// A ground with maps, as the camera should show it: close on the fighters, or whole while it is painted or studied.
pub fn framed(mut ground: Ground, world: &World) -> Ground {
    let is_painted = world.resource::<map_painter::MapPainter>().brush.is_some();
    let is_studied = *world.resource::<heat::Shown>() != heat::Shown::Off;
    ground.follows_fighters = !is_painted && !is_studied;
    ground.is_held = world.resource::<placing::Placing>().is_on;
    if is_painted {
        // Room for the brushes above it.
        let room = 0.2 * ground.in_view.y;
        ground.in_view.y += room;
        ground.focus.y += room;
    }
    ground
}

/// An attack's dot on the timeline.
pub struct Mark {
    pub colour: Color32,
    /// A miss is drawn hollow.
    pub landed: bool,
    pub is_strong: bool,
}

/// Whether the view paints its overlay.
#[derive(Resource, Default, PartialEq)]
pub struct Overlay(pub bool);

/// The members whose cards the user chose to see. Otherwise a card follows whoever is fighting.
#[derive(Resource, Clone, Copy, Default)]
pub struct Pinned {
    places: Sides<Option<usize>>,
    /// The side of the creature that was last clicked in the arena.
    side: Option<Side>,
}

impl Pinned {
    pub fn clicked(&self) -> Option<FighterId> {
        Some(FighterId::new(self.side?, self.places[self.side?]?))
    }

    /// Pins the card of the fighter that was clicked. A click on nobody unpins both cards.
    fn pick(&mut self, who: Option<FighterId>) {
        self.side = who.map(|who| who.side);
        match who {
            Some(who) => self.places[who.side] = Some(who.place),
            None => self.places = [None; 2],
        }
    }
}

/// Shows a dialog over the whole screen, and returns whether it should close. egui compiles its modal
/// anew for each closure, so this takes a `dyn` one.
fn dialog(screen: &Ui, id: &'static str, contents: &mut dyn FnMut(&mut Ui)) -> bool {
    let modal = egui::Modal::new(id.into());
    modal.show(screen.ctx(), contents).should_close()
}

/// The frame of a panel at an edge of the screen.
pub fn edge_frame() -> egui::Frame {
    egui::Frame::new().fill(theme::PANEL).inner_margin(8)
}

/// A side panel's width: snug in the smallest window, and wider as there is room.
fn side_width(screen: &Ui) -> f32 {
    (screen.max_rect().width() * 0.235).clamp(262.0, 340.0)
}

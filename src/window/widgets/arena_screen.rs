//! Painting over the arena, and taking clicks in it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Painter, Rect, Ui};

use super::screen::Screen;
use crate::{
    sim::Side,
    window::{art::theme, scene::ArenaViewport},
};

/// The part of the screen that shows the arena.
#[derive(SystemParam, Deref)]
pub struct ArenaScreen<'w> {
    #[deref]
    viewport: Res<'w, ArenaViewport>,
    screen: Res<'w, Screen>,
}

impl ArenaScreen<'_> {
    /// Whether the camera is so far off, as over a large crowd, that details would hide the fighters.
    pub fn is_distant(&self) -> bool {
        self.tile() < 22.0
    }

    pub fn ui(&self) -> &Ui {
        &self.screen
    }

    /// A painter that is clipped to the arena.
    pub fn painter(&self) -> Painter {
        self.screen.painter_at(self.rect())
    }

    /// The square around a point of the world that is `tiles` wide.
    pub fn square(&self, centre: Vec2, tiles: f32) -> Rect {
        Rect::from_center_size(self.point(centre), egui::Vec2::splat(tiles * self.tile()))
    }

    /// Controls over the arena, at an edge or in a corner.
    pub fn toolbar<T>(&self, place: Align2, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let area = egui::Area::new(egui::Id::new(("toolbar", place)))
            .pivot(place)
            .fixed_pos(place.pos_in_rect(&self.rect().shrink(6.0)));
        let frame = egui::Frame::new()
            .fill(theme::WELL.gamma_multiply(0.92))
            .corner_radius(5)
            .inner_margin(4);
        let shown = area.fade_in(false).show(self.screen.ctx(), |ui| {
            frame.show(ui, |ui| ui.horizontal(contents).inner).inner
        });
        super::badges::keep_clear(&self.painter(), shown.response.rect);
        shown.inner
    }

    /// Writes on a plaque, at an edge or in a corner.
    pub fn plaque(&self, place: Align2, text: String) {
        let at = place.pos_in_rect(&self.rect().shrink(6.0));
        super::plaque(&self.painter(), at, place, text);
    }

    /// Writes the key that sends in a member of `side`, on a plaque at the inner edge of its seat.
    pub fn seat_key(&self, seat: Rect, side: Side, key: egui::Key) {
        let anchor = [Align2::LEFT_CENTER, Align2::RIGHT_CENTER][side];
        let edge = [seat.right_center(), seat.left_center()][side];
        super::plaque(&self.painter(), edge, anchor, key.symbol_or_name().into());
    }
}

//! Painting over the arena, and taking clicks in it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Align2, Painter, Rect, Ui};

use super::screen::Screen;
use crate::{
    sim::{AnySetup, Side},
    window::{art::theme, scene, scene::ArenaViewport},
};

/// The part of the screen that shows the arena.
#[derive(SystemParam, Deref)]
pub struct ArenaScreen<'w> {
    #[deref]
    viewport: Res<'w, ArenaViewport>,
    screen: Res<'w, Screen>,
    setup: Res<'w, AnySetup>,
}

impl ArenaScreen<'_> {
    /// Whether the camera is so far off, as over a large crowd, that details would hide the fighters.
    pub fn is_distant(&self) -> bool {
        self.tile() < 22.0
    }

    pub fn is_crowded(&self) -> bool {
        scene::crowd_size(&self.setup) > 2
    }

    /// Where the bar of HP of a fighter that stands at `ground` is. In a crowd it is at the foot of the fighter's
    /// own tile, since one over its head would lie on whoever stands behind.
    pub fn hp_bar(&self, ground: Vec2) -> Rect {
        let (tile, is_crowded) = (self.tile(), self.is_crowded());
        let size = egui::vec2(
            0.82 * tile,
            (0.08 * tile).clamp(if is_crowded { 2.0 } else { 3.0 }, 8.0),
        );
        let foot = if is_crowded {
            self.point(ground) + egui::vec2(0.0, 0.4 * tile)
        } else {
            self.point(scene::Appearance::crown(ground))
        };
        Align2::CENTER_BOTTOM.anchor_size(foot, size)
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

//! The map's field in the right panel, and painting the map with the mouse.
//!
//! Each stroke sets the `map` constant, so the fight, the odds and Undo all follow it.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Sense, StrokeKind, Ui},
};

use crate::{
    data::Word,
    sim::{
        AnySetup, Map, Millis, Setting, Tile,
        constants::Kind,
        map::{self, Layout, MOST_SIDE, Terrain},
    },
    text::{self, t},
    window::{
        art::theme,
        scene::{Ground, TILE, centre_of},
        state::{
            FileJob, Order, Session, Tab,
            notices::{Notices, Tone},
            session::file_name,
        },
        widgets::{self, ArenaScreen, Pass, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        paint
            .run_if(resource_equals(Tab::ARENA))
            .in_set(Pass::Overlay),
    );
}

#[derive(Resource)]
pub struct MapPainter {
    /// The terrain that a stroke paints. `None` while the painter is put away.
    pub brush: Option<Terrain>,
    is_mirrored: bool,
    /// Where the pointer was in the last frame of this stroke, in tiles.
    last: Option<Vec2>,
    /// The tiles of this stroke that are yet to be painted, and with what.
    stroke: Option<(Terrain, Vec<Tile>)>,
}

impl Default for MapPainter {
    fn default() -> Self {
        Self {
            brush: None,
            is_mirrored: true,
            last: None,
            stroke: None,
        }
    }
}

/// A menu of the maps. Returns the name of another that was chosen.
pub fn menu(ui: &mut Ui, map: &Map) -> Option<String> {
    let own = || map.path().map_or_else(|| t!("map-painted"), file_name);
    let now = map.built_in_name().map_or_else(own, String::from);
    let mut names = vec![map::NONE];
    names.extend(map::BUILT_IN.map(|(name, _)| name));
    let short = String::from_iter(now.chars().take(20));
    widgets::choice(ui, map::KEY, &short, &names).map(String::from)
}

impl MapPainter {
    /// The buttons that paint, open and save a map.
    pub fn buttons(&mut self, ui: &mut Ui, map: &Map) -> Vec<Order> {
        let mut orders = Vec::new();
        ui.add_space(2.0);
        ui.horizontal(|ui| {
            let button = ui.add(egui::Button::new(t!("map-paint")).selected(self.brush.is_some()));
            if button.on_hover_text(t!("map-paint-help")).clicked() && self.brush.take().is_none() {
                self.brush = Some(Terrain::Wall);
                orders.extend([
                    Order::Show(Tab::ARENA),
                    Order::Restart,
                    Order::Seek(Millis::ZERO),
                ]);
            }
            for (job, title) in [
                (FileJob::OpenMap, t!("file-open")),
                (FileJob::SaveMap, t!("file-save")),
            ] {
                let is_possible = !job.saves() || map.layout().is_some();
                if ui.action_if(is_possible, t!("menu-item-dialog", title)) {
                    orders.push(Order::AskPath(job));
                }
            }
        });
        orders
    }

    /// The brushes, and then the size. Returns a size that was asked for.
    fn toolbar(&mut self, ui: &mut Ui, layout: &Layout) -> Option<[usize; 2]> {
        let mut size = layout.size();
        ui.vertical(|ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                for &terrain in Terrain::ALL {
                    let name = text::term("terrain", terrain.name());
                    let button = ui.selectable_value(&mut self.brush, Some(terrain), name);
                    widgets::with_help(button, "terrain", terrain.name());
                }
            });
            ui.horizontal(|ui| {
                ui.checkbox(&mut self.is_mirrored, t!("map-mirror"))
                    .on_hover_text(t!("map-mirror-help"));
                ui.note(t!("map-size"));
                let kind = Kind::Whole(1..=MOST_SIDE as u32);
                for length in &mut size {
                    let typed = widgets::number(ui, *length as f64, &kind, 0.05, "");
                    let typed = typed.and_then(|text| text.trim().parse::<u8>().ok());
                    *length = typed.map_or(*length, usize::from);
                }
                if ui.button(t!("map-done")).clicked() {
                    self.brush = None;
                }
            });
        });
        (size != layout.size()).then_some(size)
    }
}

/// The left button paints with the brush, and the right one paints floor.
fn paint(
    arena: ArenaScreen,
    mut painter: ResMut<MapPainter>,
    (session, setup, ground): (Res<Session>, Res<AnySetup>, Res<Ground>),
    (mut orders, mut notices): (MessageWriter<Order>, ResMut<Notices>),
) {
    let Some(brush) = painter.brush else { return };
    let map = session.design.tuning.map().and_then(Map::layout);
    let open_floor = map
        .is_none()
        .then(|| (session.view.open_floor_as_map)(&setup, &ground))
        .flatten();
    let Some(layout) = map.map(|map| &**map).or(open_floor.as_ref()) else {
        return;
    };
    let size = arena.toolbar(Align2::LEFT_TOP, |ui| painter.toolbar(ui, layout));
    let resized = size.map(|size| layout.resized(size));
    let (ui, overlay) = (arena.ui(), arena.painter());
    let square_of = |tile: Tile| arena.square(centre_of(ground.upright(tile)), 1.0);
    let corners = [layout.tiles().next(), layout.tiles().last()];
    let [first, last] = corners.map(|tile| square_of(tile.unwrap_or(Tile::new(0, 0))));
    let canvas = first.union(last).intersect(arena.rect());
    let response = ui.interact(canvas, "canvas".into(), Sense::DRAG);
    let tile_at = |at: Vec2| ground.upright(at.round().as_ivec2().to_array().into());
    if let Some(pointer) = response.hover_pos() {
        let square = arena.square((arena.world(pointer) / TILE).round() * TILE, 1.0);
        overlay.rect_stroke(square, 2, (2.0, theme::GOLD), StrokeKind::Inside);
    }

    let pointer = response.interact_pointer_pos();
    let now = pointer.map(|pointer| arena.world(pointer) / TILE);
    let last = std::mem::replace(&mut painter.last, now);
    if let Some(now) = now.filter(|_| now != last) {
        let tiles = super::pointer::between(last.unwrap_or(now), now).map(tile_at);
        let erases =
            ui.input(|input| input.pointer.secondary_down() || input.pointer.secondary_released());
        let terrain = if erases { Terrain::Floor } else { brush };
        let (_, stroke) = painter.stroke.get_or_insert((terrain, Vec::new()));
        stroke.extend(tiles.filter(|&tile| layout.contains(tile)));
        stroke.sort_by_key(|tile| [tile.x, tile.y]);
        stroke.dedup();
    }
    // The view shifts when the open floor becomes a map, so that waits for the end of the stroke.
    let ready = painter.stroke.take_if(|_| map.is_some() || now.is_none());
    for &tile in painter.stroke.iter().flat_map(|(_, tiles)| tiles) {
        overlay.rect_filled(square_of(tile), 2, theme::GOLD.gamma_multiply(0.4));
    }
    let painted = ready
        .map(|(terrain, tiles)| layout.painted(tiles.into_iter(), terrain, painter.is_mirrored));
    match resized.or(painted) {
        Some(Ok(new)) if new.rows() != layout.rows() => {
            let setting = Setting::new(map::KEY, new.rows().join("/"));
            orders.write(Order::Set(vec![setting]));
        }
        Some(Err(error)) => {
            notices.0.clear();
            notices.post(Tone::Error, error.at(map::KEY).to_string());
        }
        _ => {}
    }
}

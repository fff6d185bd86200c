//! The tilemap: the floor, its wall and the grass around.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::framing::Shot;
use crate::window::{
    art::{
        self, Scenery,
        portraits::{ENLARGEMENT, enlarged, to_image},
    },
    state::WindowSystems,
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin)
        .init_resource::<Ground>()
        .init_resource::<Tilesets>();
    let lay_tiles = lay_tiles.run_if(resource_changed::<Ground>);
    app.add_systems(Update, lay_tiles.in_set(WindowSystems::Draw));
}

/// The map is this many times as wide as the walled arena, to fill a gap of any likely shape.
const SPREAD: u32 = 3;

/// The floor that the ruleset's view asks for.
#[derive(Resource, PartialEq)]
pub struct Ground {
    /// Tiles from the centre to the wall.
    pub radius: u32,
    pub scenery: Scenery,
    /// Tiles to keep in view from the centre, across and up.
    pub in_view: Vec2,
    /// That centre, in tiles.
    pub focus: Vec2,
    /// Whether the camera goes closer when the fighters are together.
    pub follows_fighters: bool,
}

impl Ground {
    /// With its wall in view, and a little grass.
    pub fn arena(radius: u32) -> Self {
        Self {
            radius,
            scenery: Scenery::ARENA,
            in_view: Vec2::splat(radius as f32 + 1.5),
            focus: Vec2::ZERO,
            follows_fighters: false,
        }
    }

    pub fn whole(&self) -> Shot {
        Shot {
            centre: self.focus,
            reach: self.in_view,
        }
    }
}

impl Default for Ground {
    fn default() -> Self {
        Self::arena(0)
    }
}

/// Each scenery's tileset, drawn when it is first needed.
#[derive(Resource, Default)]
struct Tilesets(HashMap<&'static str, Handle<Image>>);

fn lay_tiles(
    mut commands: Commands,
    ground: Res<Ground>,
    mut tilesets: ResMut<Tilesets>,
    mut images: ResMut<Assets<Image>>,
    old: Query<(Entity, &TileStorage)>,
) {
    for (map, tiles) in &old {
        for &entity in tiles.iter().flatten().chain([&map]) {
            commands.entity(entity).despawn();
        }
    }
    let scenery = ground.scenery;
    let tileset = tilesets
        .0
        .entry(scenery.name)
        .or_insert_with(|| images.add(to_image(enlarged(&(scenery.tileset)()))));
    let reach = SPREAD * ground.in_view.max_element().ceil() as u32;
    let size = TilemapSize {
        x: 2 * reach + 1,
        y: 2 * reach + 1,
    };
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
        let [x, y] = [position.x, position.y].map(|place| place as i32 - reach as i32);
        let texture_index = TileTextureIndex((scenery.tile_at)(x, y, ground.radius as i32));
        let tile = commands.spawn(TileBundle {
            position,
            texture_index,
            tilemap_id: TilemapId(map),
            ..default()
        });
        storage.set(&position, tile.id());
    }
    let tile_size = TilemapTileSize::from(Vec2::splat((art::TILE_PX * ENLARGEMENT) as f32));
    commands.entity(map).insert(TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Single(tileset.clone()),
        anchor: TilemapAnchor::Center,
        transform: Transform::from_scale(Vec2::splat(1.0 / ENLARGEMENT as f32).extend(1.0)),
        ..default()
    });
}

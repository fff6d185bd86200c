//! The tilemap: the floor, its wall and the grass around.

use std::{collections::HashMap, sync::Arc};

use bevy::prelude::*;
use bevy_ecs_tilemap::prelude::*;

use super::{TILE, framing::Shot};
use crate::{
    sim::{grid::Tile, map::Layout},
    window::{
        art::{
            self, Scenery,
            portraits::{ENLARGEMENT, enlarged, to_image},
        },
        state::WindowSystems,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(TilemapPlugin)
        .init_resource::<Ground>()
        .init_resource::<Tilesets>();
    let lay_tiles = lay_tiles.run_if(resource_changed::<Ground>);
    app.add_systems(Update, lay_tiles.in_set(WindowSystems::Draw));
}

/// The map is this many times as wide as the walled arena, to fill a gap of any likely shape.
const SPREAD: i32 = 3;
/// But it has no more than this many tiles beyond what is in view, as each is an entity.
const MOST_SPREAD: i32 = 32;

/// The floor that the ruleset's view asks for.
#[derive(Resource, PartialEq)]
pub struct Ground {
    /// Tiles from the centre to the wall.
    pub radius: u32,
    pub scenery: Scenery,
    /// In place of the walled square. Its first tile is at the origin.
    pub map: Option<Arc<Layout>>,
    /// Whether the y of the rules counts down the screen, as on a map.
    pub rows_go_down: bool,
    /// Tiles to keep in view from the centre, across and up.
    pub in_view: Vec2,
    /// That centre, in tiles.
    pub focus: Vec2,
    /// Whether the camera goes closer when the fighters are together.
    pub follows_fighters: bool,
    /// Whether the camera stays still, for the user to place armies.
    pub is_held: bool,
    /// The tile of the rules from which a fighter string counts its starting tiles.
    pub origin: Tile,
}

impl Ground {
    /// With its wall in view, and a little grass.
    pub fn arena(radius: u32) -> Self {
        Self {
            radius,
            scenery: Scenery::ARENA,
            map: None,
            rows_go_down: false,
            in_view: Vec2::splat(radius as f32 + 1.5),
            focus: Vec2::ZERO,
            follows_fighters: false,
            is_held: false,
            origin: Tile::new(0, 0),
        }
    }

    pub fn of_map(layout: &Arc<Layout>) -> Self {
        let size = Vec2::from(layout.size().map(|length| length as f32));
        Self {
            map: Some(layout.clone()),
            rows_go_down: true,
            in_view: size / 2.0 + 0.5,
            focus: (size - 1.0) / Vec2::new(2.0, -2.0),
            ..Self::arena(0)
        }
    }

    /// The tile of the rules as the picture has it, with y up, and the other way round too.
    pub fn upright(&self, tile: Tile) -> Tile {
        if self.rows_go_down {
            Tile::new(tile.x, -tile.y)
        } else {
            tile
        }
    }

    /// A tile of the rules as a fighter string gives it.
    pub fn as_start(&self, tile: Tile) -> Tile {
        Tile::new(tile.x - self.origin.x, tile.y - self.origin.y)
    }

    /// The tile of the rules that a fighter string means.
    pub fn of_start(&self, start: Tile) -> Tile {
        Tile::new(start.x + self.origin.x, start.y + self.origin.y)
    }

    pub fn is_walkable(&self, tile: Tile) -> bool {
        match &self.map {
            Some(layout) => layout.contains(tile) && layout.at(tile).is_walkable(),
            None => tile.within(self.radius) == tile,
        }
    }

    fn picture_at(&self, tile: Tile) -> TileTextureIndex {
        TileTextureIndex(match &self.map {
            Some(layout) => art::tiles::of_map(layout, self.upright(tile)),
            None => (self.scenery.tile_at)(tile.x, tile.y, self.radius as i32),
        })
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

/// What a tilemap was laid for. While that stays the same, as when a map is painted, only the
/// pictures of its tiles change.
#[derive(Component, PartialEq)]
struct Laid {
    scenery: Scenery,
    /// The tile in its middle, and the tiles from there to its edge.
    centre: IVec2,
    reach: i32,
}

impl Laid {
    fn for_ground(ground: &Ground) -> Self {
        let in_view = ground.in_view.max_element().ceil() as i32;
        Self {
            scenery: ground.scenery,
            centre: ground.focus.as_ivec2(),
            reach: in_view + ((SPREAD - 1) * in_view).min(MOST_SPREAD),
        }
    }

    fn tile(&self, position: TilePos) -> Tile {
        let at = self.centre + UVec2::from(position).as_ivec2() - self.reach;
        Tile::new(at.x, at.y)
    }
}

fn lay_tiles(
    mut commands: Commands,
    ground: Res<Ground>,
    mut tilesets: ResMut<Tilesets>,
    mut images: ResMut<Assets<Image>>,
    old: Option<Single<(Entity, &TileStorage, &Laid)>>,
    tiles: Query<(&TilePos, &mut TileTextureIndex)>,
) {
    let laid = Laid::for_ground(&ground);
    if let Some((map, storage, old)) = old.as_deref() {
        if **old == laid {
            for (&position, mut picture) in tiles {
                let new = ground.picture_at(laid.tile(position));
                if picture.0 != new.0 {
                    *picture = new;
                }
            }
            return;
        }
        for &entity in storage.iter().flatten().chain([map]) {
            commands.entity(entity).despawn();
        }
    }
    let scenery = ground.scenery;
    let draw = || images.add(to_image(enlarged(&(scenery.tileset)())));
    let tileset = tilesets.0.entry(scenery.name).or_insert_with(draw);
    let size = TilemapSize::from(UVec2::splat(2 * laid.reach as u32 + 1));
    let (map, mut storage) = (commands.spawn_empty().id(), TileStorage::empty(size));
    for position in (0..size.y).flat_map(|y| (0..size.x).map(move |x| TilePos { x, y })) {
        let tile = commands.spawn(TileBundle {
            position,
            texture_index: ground.picture_at(laid.tile(position)),
            tilemap_id: TilemapId(map),
            ..default()
        });
        storage.set(&position, tile.id());
    }
    let tile_size = TilemapTileSize::from(Vec2::splat((art::TILE_PX * ENLARGEMENT) as f32));
    let transform = Transform::from_translation((laid.centre.as_vec2() * TILE).extend(0.0));
    let tilemap = TilemapBundle {
        size,
        storage,
        tile_size,
        grid_size: tile_size.into(),
        texture: TilemapTexture::Single(tileset.clone()),
        anchor: TilemapAnchor::Center,
        transform: transform.with_scale(Vec2::splat(1.0 / ENLARGEMENT as f32).extend(1.0)),
        ..default()
    };
    commands.entity(map).insert((tilemap, laid));
}

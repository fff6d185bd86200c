//! Creatures' pictures, for the arena and for the panels: ours, or the user's own.

use std::{
    any::TypeId,
    collections::HashMap,
    ffi::OsStr,
    hash::{BuildHasher, Hash},
    path::{Path, PathBuf},
    sync::Arc,
};

use bevy::{
    asset::RenderAssetUsages,
    platform::hash::FixedHasher,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui;
use image::{ImageFormat, RgbaImage, imageops};
use strum::VariantArray;

use super::{Looks, Model, Physique, Pose, type_looks::look};
use crate::{
    data::{Chart, Type, files, names},
    text::{At, Error, Result, message},
    window::art,
};

/// Pixel art is enlarged this much and then sampled smoothly, so it is crisp at any zoom.
pub const ENLARGEMENT: u32 = 4;
const LARGEST_PX: u32 = 256;

/// Who to draw. A picture of the user's own is found by the name or the id.
#[derive(Clone)]
pub struct Portrait {
    pub name: String,
    pub id: u32,
    model: Arc<dyn Model>,
    /// A PNG that its game names for it, which is drawn in place of the model.
    file: Option<PathBuf>,
    /// A hash of all the above, under which its pictures are kept.
    key: u64,
}

impl Portrait {
    pub fn new<M: Model + Hash>(name: &str, id: u32, model: M) -> Self {
        Self {
            name: name.to_owned(),
            id,
            key: FixedHasher.hash_one((name, id, TypeId::of::<M>(), &model)),
            model: Arc::new(model),
            file: None,
        }
    }

    pub fn with_file(self, file: Option<PathBuf>) -> Self {
        let key = FixedHasher.hash_one((self.key, &file));
        Self { file, key, ..self }
    }

    #[cfg(test)]
    pub fn at_rest(&self) -> RgbaImage {
        art::sprite(&*self.model, Pose::Idle)
    }

    /// The portrait of a creature that is drawn from its types, of which it must have at least one.
    pub fn of_creature(
        name: &str,
        id: u32,
        (types, chart): (&[Type], &Chart),
        physique: Physique,
    ) -> Self {
        let looks = Looks {
            id,
            primary: look(chart, types[0]),
            secondary: types.get(1).map(|&kind| look(chart, kind)),
            physique,
        };
        Self::new(name, id, looks)
    }
}

#[derive(Resource, Default)]
pub struct Portraits {
    /// The user's own pictures, by the folded name of the file.
    own: HashMap<String, RgbaImage>,
    /// The PNGs that portraits have named.
    files: HashMap<PathBuf, Result<RgbaImage>>,
    /// Why a PNG that the arena has needed could not be read, until the user has been told.
    pub errors: Vec<Error>,
    sprites: HashMap<(u64, Pose), Handle<Image>>,
    textures: HashMap<u64, egui::TextureHandle>,
}

impl Portraits {
    pub fn with_folder(folder: &Path) -> Result<Self> {
        let unreadable = |cause: std::io::Error| {
            message!("sprites-unreadable-folder", cause = cause.to_string()).at(folder.display())
        };
        let mut paths = files::entries(folder).map_err(unreadable)?;
        let is_png = |extension: &OsStr| extension.eq_ignore_ascii_case("png");
        paths.retain(|path| path.extension().is_some_and(is_png));
        if paths.is_empty() {
            return Err(message!("sprites-none").at(folder.display()));
        }
        let read = |path: &PathBuf| {
            let picture = read_png(path)?;
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            // `068.png` is id 68.
            let key = stem
                .parse::<u32>()
                .map_or_else(|_| names::fold(&stem), |id| id.to_string());
            Ok((key, picture))
        };
        Ok(Self {
            own: paths.iter().map(read).collect::<Result<_>>()?,
            ..default()
        })
    }

    /// Has each PNG that a portrait names read again when it is next drawn.
    pub fn forget_files(&mut self) {
        if !self.files.is_empty() {
            *self = Self {
                own: std::mem::take(&mut self.own),
                ..default()
            };
        }
    }

    fn picture(&mut self, portrait: &Portrait, pose: Pose) -> RgbaImage {
        let named = portrait.file.clone().and_then(|path| {
            self.files
                .entry(path)
                .or_insert_with_key(|path| read_png(path))
                .as_ref()
                .ok()
        });
        let keys = [portrait.id.to_string(), names::fold(&portrait.name)];
        let own = keys.iter().find_map(|key| self.own.get(key));
        match own.or(named).cloned() {
            Some(mut picture) if pose == Pose::Fainted => {
                picture.pixels_mut().for_each(|pixel| pixel[3] /= 3);
                picture
            }
            Some(picture) => picture,
            None => enlarged(&art::sprite(&*portrait.model, pose)),
        }
    }

    pub fn sprite(
        &mut self,
        portrait: &Portrait,
        pose: Pose,
        images: &mut Assets<Image>,
    ) -> Handle<Image> {
        if !self.sprites.contains_key(&(portrait.key, pose)) {
            for &pose in Pose::VARIANTS {
                let image = images.add(to_image(self.picture(portrait, pose)));
                self.sprites.insert((portrait.key, pose), image);
            }
            let read = portrait.file.as_ref().and_then(|path| self.files.get(path));
            self.errors
                .extend(read.and_then(|read| read.as_ref().err()).cloned());
        }
        self.sprites[&(portrait.key, pose)].clone()
    }

    pub fn paint(&mut self, portrait: &Portrait, ui: &egui::Ui, rect: egui::Rect) {
        if !self.textures.contains_key(&portrait.key) {
            let picture = self.picture(portrait, Pose::Idle);
            let picture =
                egui::ColorImage::from_rgba_unmultiplied([picture.width() as usize; 2], &picture);
            let texture = ui.ctx().load_texture(&portrait.name, picture, default());
            self.textures.insert(portrait.key, texture);
        }
        egui::Image::new(&self.textures[&portrait.key]).paint_at(ui, rect);
    }
}

fn read_png(path: &Path) -> Result<RgbaImage> {
    let bytes = files::load(path).at(path.display())?;
    match image::load_from_memory_with_format(&bytes, ImageFormat::Png) {
        Ok(picture) => Ok(squared(&picture.to_rgba8())),
        Err(cause) => {
            Err(message!("sprites-unreadable", cause = cause.to_string()).at(path.display()))
        }
    }
}

pub fn enlarged(art: &RgbaImage) -> RgbaImage {
    let (width, height) = art.dimensions();
    RgbaImage::from_fn(width * ENLARGEMENT, height * ENLARGEMENT, |x, y| {
        art[(x / ENLARGEMENT, y / ENLARGEMENT)]
    })
}

pub fn to_image(picture: RgbaImage) -> Image {
    let size = Extent3d {
        width: picture.width(),
        height: picture.height(),
        depth_or_array_layers: 1,
    };
    Image::new(
        size,
        TextureDimension::D2,
        picture.into_raw(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    )
}

/// A picture of any shape and size, stood on the bottom of a square of a handy size.
fn squared(picture: &RgbaImage) -> RgbaImage {
    let longer = picture.width().max(picture.height());
    let (side, filter) = match LARGEST_PX / longer {
        0 => (LARGEST_PX, imageops::Triangle),
        times => (longer * times.min(ENLARGEMENT), imageops::Nearest),
    };
    let [width, height] =
        [picture.width(), picture.height()].map(|length| (length * side / longer).max(1));
    let mut square = RgbaImage::new(side, side);
    let fitted = imageops::resize(picture, width, height, filter);
    let (left, top) = ((side - width) / 2, side - height);
    imageops::replace(&mut square, &fitted, left.into(), top.into());
    square
}

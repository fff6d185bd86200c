//! `--screenshot`: save a picture of the window and exit.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, channel},
};

use bevy::{
    diagnostic::FrameCount,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::idle::Awake;
use crate::{
    error::{Error, Result},
    files,
};

/// By this frame the textures are uploaded and the panels have found their sizes.
const SETTLED_FRAME: u32 = 12;

pub fn check_name(path: &Path) -> Result<()> {
    if path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
    {
        return Ok(());
    }
    Err(Error::new("a screenshot is a PNG, so its name must end in .png").at(path.display()))
}

/// Has the app save the picture and exit. The receiver hears how the saving went.
pub fn take(app: &mut App, path: PathBuf) -> Receiver<Result<()>> {
    let (sender, receiver) = channel();
    app.add_systems(
        Update,
        |mut commands: Commands, mut awake: ResMut<Awake>, frame: Res<FrameCount>| {
            awake.stir();
            if frame.0 == SETTLED_FRAME {
                commands.spawn(Screenshot::primary_window());
            }
        },
    );
    app.add_observer(
        move |captured: On<ScreenshotCaptured>, mut exit: MessageWriter<AppExit>| {
            // The receiver outlives the app.
            let _ = sender.send(save(&captured.image, &path));
            exit.write(AppExit::Success);
        },
    );
    receiver
}

fn save(image: &Image, path: &Path) -> Result<()> {
    let picture = image
        .clone()
        .try_into_dynamic()
        .map_err(Error::new)?
        .to_rgb8();
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .map_err(Error::new)?;
    files::write(path, png.get_ref())
}

//! `--screenshot`: save a picture of the window, or a short film of the fight, and exit.

use std::{
    io::Cursor,
    ops::Range,
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use image::RgbImage;

use super::{Frame, idle::Awake, playback};
use crate::{
    data::files,
    lab::report::extension,
    sim::Millis,
    text::{Error, Result},
};

/// After this many frames the textures are uploaded and the panels have found their sizes.
const SETTLING_FRAMES: u32 = 12;
/// From one picture of a film to the next, in the fight's time and in the film's.
const FILM_STEP: Millis = Millis(100);
const LONGEST_FILM: Millis = Millis(10_000);
/// How long a film runs on after the fight.
const CREDITS: Millis = Millis(1200);

pub fn is_film(path: &Path) -> bool {
    extension(path) == "gif"
}

pub fn check_name(path: &Path) -> Result<()> {
    if is_film(path) || extension(path) == "png" {
        return Ok(());
    }
    Err(
        Error::new("a screenshot is a PNG or a GIF, so its name must end in .png or .gif")
            .at(path.display()),
    )
}

#[derive(Resource)]
struct Shoot {
    path: PathBuf,
    /// The times still to show.
    times: Range<Millis>,
    /// Frames until the next picture. At 0 one has been asked for.
    wait: u32,
    pictures: Vec<RgbImage>,
    report: Sender<Result<()>>,
}

/// Has the app save the picture and exit. The receiver hears how the saving went.
pub fn take(app: &mut App, path: PathBuf, fight: Range<Millis>) -> Receiver<Result<()>> {
    let (report, receiver) = channel();
    let start = fight.start.min(fight.end);
    let end = if is_film(&path) {
        (fight.end + CREDITS).min(start + LONGEST_FILM)
    } else {
        start
    };
    app.insert_resource(Shoot {
        path,
        times: start..end,
        wait: SETTLING_FRAMES,
        pictures: Vec::new(),
        report,
    });
    app.add_systems(Update, ask.before(Frame::Obey))
        .add_observer(keep);
    receiver
}

fn ask(mut commands: Commands, mut awake: ResMut<Awake>, mut shoot: ResMut<Shoot>) {
    awake.stir();
    if shoot.wait == 1 {
        commands.spawn(Screenshot::primary_window());
    }
    shoot.wait = shoot.wait.saturating_sub(1);
}

fn keep(
    captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    mut shoot: ResMut<Shoot>,
    mut exit: MessageWriter<AppExit>,
) {
    let kept = captured
        .image
        .clone()
        .try_into_dynamic()
        .map(|picture| shoot.pictures.push(picture.to_rgb8()))
        .map_err(|cause| Error::new(cause.to_string()));
    let next = shoot.times.start + FILM_STEP;
    if kept.is_ok() && shoot.times.contains(&next) {
        (shoot.times.start, shoot.wait) = (next, 2);
        return commands.queue(move |world: &mut World| playback::pause_at(world, next));
    }
    let bytes = kept.and_then(|()| {
        if is_film(&shoot.path) {
            gif(&shoot.pictures).map_err(|cause| Error::new(cause.to_string()))
        } else {
            png(&shoot.pictures[0])
        }
    });
    // The receiver outlives the app.
    let _ = shoot
        .report
        .send(bytes.and_then(|bytes| files::write(&shoot.path, &bytes)));
    exit.write(AppExit::Success);
}

fn png(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .map(|()| png.into_inner())
        .map_err(|cause| Error::new(cause.to_string()))
}

/// Each frame is clear where it is as the one before, which keeps the file small.
fn gif(pictures: &[RgbImage]) -> Result<Vec<u8>, gif::EncodingError> {
    const QUANTISER_SPEED: i32 = 10;
    let [width, height] = <[u32; 2]>::from(pictures[0].dimensions()).map(|length| length as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for (place, picture) in pictures
        .iter()
        .enumerate()
        .filter(|(_, picture)| picture.dimensions() == pictures[0].dimensions())
    {
        let before = place.checked_sub(1).map(|before| &pictures[before]);
        let pixel = |(x, y, &image::Rgb([red, green, blue]))| {
            if before.and_then(|before| before.get_pixel_checked(x, y))
                == Some(&image::Rgb([red, green, blue]))
            {
                [0; 4]
            } else {
                [red, green, blue, u8::MAX]
            }
        };
        let frame = gif::Frame::from_rgba_speed(
            width,
            height,
            &mut Vec::from_iter(picture.enumerate_pixels().flat_map(pixel)),
            QUANTISER_SPEED,
        );
        encoder.write_frame(&gif::Frame {
            delay: (FILM_STEP.0 / 10) as u16,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })?;
    }
    encoder.into_inner()
}

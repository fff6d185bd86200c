//! Saves a picture of the window, or a short film of the fight, and exits.

use std::{
    io::Cursor,
    ops::Range,
    sync::mpsc::{Receiver, Sender, channel},
};

use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use image::RgbImage;

use crate::{
    data::files::{Destination, PICTURE},
    sim::prelude::*,
    window::state::{WindowSystems, idle::Awake, playback},
};

/// After this many frames the textures are uploaded and the panels have found their sizes.
const SETTLING_FRAMES: u32 = 12;
/// From one picture of a film to the next, in the fight's time and in the film's.
const FILM_STEP: Millis = Millis(100);
const LONGEST_FILM: Millis = Millis(10_000);
/// How long a film runs on after the fight.
const FILM_TAIL: Millis = Millis(1200);

pub fn is_film(to: &Destination) -> bool {
    to.extension() == "gif"
}

pub fn check_destination(to: &Destination) -> Result<()> {
    match to.extension().as_str() {
        "png" | "gif" => to.check(PICTURE),
        _ => Err(message!("screenshot-bad-name").at(to.path.display())),
    }
}

#[derive(Resource)]
struct Capture {
    to: Destination,
    /// The times still to show.
    times: Range<Millis>,
    /// Frames until the next picture. At 0 one has been asked for.
    wait: u32,
    pictures: Vec<RgbImage>,
    report: Sender<Result<()>>,
}

/// Has the app save the picture and exit. The receiver hears how the saving went.
pub fn take(app: &mut App, to: Destination, fight: Range<Millis>) -> Receiver<Result<()>> {
    let (report, receiver) = channel();
    let start = fight.start.min(fight.end);
    let end = if is_film(&to) {
        (fight.end + FILM_TAIL).min(start + LONGEST_FILM)
    } else {
        start
    };
    app.insert_resource(Capture {
        to,
        times: start..end,
        wait: SETTLING_FRAMES,
        pictures: Vec::new(),
        report,
    });
    app.add_systems(Update, ask.before(WindowSystems::Orders))
        .add_observer(keep);
    receiver
}

fn ask(mut commands: Commands, mut awake: ResMut<Awake>, mut capture: ResMut<Capture>) {
    awake.keep_drawing();
    if capture.wait == 1 {
        commands.spawn(Screenshot::primary_window());
    }
    capture.wait = capture.wait.saturating_sub(1);
}

fn keep(
    captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    mut capture: ResMut<Capture>,
    mut exit: MessageWriter<AppExit>,
) {
    let kept = captured
        .image
        .clone()
        .try_into_dynamic()
        .map(|picture| capture.pictures.push(picture.to_rgb8()))
        .map_err(failure);
    let next = capture.times.start + FILM_STEP;
    if kept.is_ok() && capture.times.contains(&next) {
        (capture.times.start, capture.wait) = (next, 2);
        return commands.queue(move |world: &mut World| playback::pause_at(world, next));
    }
    let bytes = kept.and_then(|()| {
        if is_film(&capture.to) {
            gif(&capture.pictures).map_err(failure)
        } else {
            png(&capture.pictures[0])
        }
    });
    // The receiver outlives the app.
    let _ = capture
        .report
        .send(bytes.and_then(|bytes| capture.to.write(PICTURE, &bytes)));
    exit.write(AppExit::Success);
}

fn failure(cause: impl ToString) -> Error {
    message!("screenshot-failed", cause = cause.to_string()).into()
}

fn png(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    picture
        .write_to(&mut png, image::ImageFormat::Png)
        .map(|()| png.into_inner())
        .map_err(failure)
}

/// Each frame is clear where it is as the one before, which keeps the file small.
fn gif(pictures: &[RgbImage]) -> Result<Vec<u8>, gif::EncodingError> {
    const QUANTISER_SPEED: i32 = 10;
    let [width, height] = <[u32; 2]>::from(pictures[0].dimensions()).map(|length| length as u16);
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let all = pictures.iter().enumerate();
    for (place, picture) in
        all.filter(|(_, picture)| picture.dimensions() == pictures[0].dimensions())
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
        let pixels = &mut Vec::from_iter(picture.enumerate_pixels().flat_map(pixel));
        let frame = gif::Frame::from_rgba_speed(width, height, pixels, QUANTISER_SPEED);
        encoder.write_frame(&gif::Frame {
            delay: (FILM_STEP.0 / 10) as u16,
            dispose: gif::DisposalMethod::Keep,
            ..frame
        })?;
    }
    encoder.into_inner()
}

//! Takes the picture or the film that is wanted, frame by frame, and saves it.

use std::{
    io::Cursor,
    ops::Range,
    sync::mpsc::{Receiver, Sender, channel},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Color32, Key, vec2},
};
use image::{RgbImage, imageops};

use crate::{
    data::files::{Destination, PICTURE},
    sim::Millis,
    text::{Error, Result, message, t},
    window::{
        art::theme,
        film::{self, FILM_STEP},
        panels::keys::is_pressed,
        scene::ArenaViewport,
        state::{
            FilePrompt, Order, WindowSystems,
            idle::Awake,
            notices::{self, Tone},
            picture::{self, FILM_TAIL, Wanted},
            playback,
        },
        widgets::{ArenaScreen, Bar, Pass},
    },
};

pub(super) fn plugin(app: &mut App) {
    let capture = (begin.run_if(resource_added::<Wanted>), ask, finish).chain();
    let capture = capture.run_if(resource_exists::<Wanted>);
    let is_filming = |prompt: Res<FilePrompt>| prompt.is_filming;
    let show_progress = show_progress.run_if(is_filming.and_then(resource_exists::<Capture>));
    app.add_systems(Update, capture.before(WindowSystems::Orders))
        .add_systems(EguiPrimaryContextPass, show_progress.in_set(Pass::Dialog));
}

/// After this many frames the textures are uploaded and the panels have found their sizes.
const SETTLING_FRAMES: u32 = 12;
/// The longest film that `--screenshot` makes, which shows the whole window.
const LONGEST_FILM: Millis = Millis(10_000);
/// A fight that would take more is filmed in longer steps, and so plays faster.
const MOST_PICTURES: u32 = 240;

#[derive(Resource)]
struct Capture {
    /// The time on show, and how far it moves for the next picture.
    now: Millis,
    step: Millis,
    /// Frames until the next picture. At 0 one has been asked for.
    wait: u32,
    pictures: Vec<RgbImage>,
    saving: Option<Task<Result<()>>>,
}

/// Hears how the saving went, in an app that then exits.
#[derive(Resource)]
struct Report(Sender<Result<()>>);

/// Has the app save the picture and exit. The receiver hears how the saving went.
pub fn take(app: &mut App, to: Destination, fight: Range<Millis>) -> Receiver<Result<()>> {
    let (report, receiver) = channel();
    let start = fight.start.min(fight.end);
    let end = if picture::is_film(&to) {
        (fight.end + FILM_TAIL).min(start + LONGEST_FILM)
    } else {
        start
    };
    app.insert_resource(Wanted {
        to,
        times: start..end,
        is_for_chat: false,
        return_to: None,
    })
    .insert_resource(Report(report));
    receiver
}

fn begin(mut commands: Commands, wanted: Res<Wanted>) {
    let Range { start, end } = wanted.times;
    commands.insert_resource(Capture {
        now: start,
        step: FILM_STEP.max(Millis((end - start).0.div_ceil(MOST_PICTURES))),
        wait: SETTLING_FRAMES,
        pictures: Vec::new(),
        saving: None,
    });
}

fn ask(mut commands: Commands, mut awake: ResMut<Awake>, mut capture: ResMut<Capture>) {
    if capture.saving.is_some() {
        return awake.check_back();
    }
    awake.keep_drawing();
    if capture.wait == 1 {
        commands.spawn(Screenshot::primary_window()).observe(keep);
    }
    capture.wait = capture.wait.saturating_sub(1);
}

fn keep(
    captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    (If(wanted), If(mut capture)): (If<Res<Wanted>>, If<ResMut<Capture>>),
    arena: Res<ArenaViewport>,
) {
    let picture = match captured.image.clone().try_into_dynamic() {
        Ok(picture) => picture.into_rgb8(),
        Err(cause) => {
            return commands.queue(|world: &mut World| end(world, Some(Err(failure(cause)))));
        }
    };
    capture.pictures.push(if wanted.is_for_chat {
        film::for_chat(cropped(&picture, &arena))
    } else {
        picture
    });
    if capture.now < wanted.times.end {
        let next = (capture.now + capture.step).min(wanted.times.end);
        (capture.now, capture.wait) = (next, 2);
        return commands.queue(move |world: &mut World| playback::pause_at(world, next));
    }
    let (to, pictures) = (wanted.to.clone(), std::mem::take(&mut capture.pictures));
    let most_bytes = if wanted.is_for_chat {
        film::CHAT_BYTES
    } else {
        usize::MAX
    };
    capture.saving = Some(AsyncComputeTaskPool::get().spawn(async move {
        let bytes = if picture::is_film(&to) {
            film::gif(pictures, most_bytes).map_err(failure)?
        } else {
            png(&pictures[0])?
        };
        to.write(PICTURE, &bytes)
    }));
}

fn cropped(window: &RgbImage, arena: &ArenaViewport) -> RgbImage {
    let rect = arena.rect_in_pixels();
    let [x, y, width, height] =
        [rect.left(), rect.top(), rect.width(), rect.height()].map(|length| length as u32);
    imageops::crop_imm(window, x, y, width.max(1), height.max(1)).to_image()
}

fn finish(world: &mut World) {
    let mut capture = world.resource_mut::<Capture>();
    if let Some(saved) = capture.saving.as_mut().and_then(check_ready) {
        end(world, Some(saved));
    }
}

/// Ends the capture, and reports how the saving went. `None` means that the user cancelled it.
fn end(world: &mut World, saved: Option<Result<()>>) {
    world.remove_resource::<Capture>();
    let Some(wanted) = world.remove_resource::<Wanted>() else {
        return;
    };
    world.resource_mut::<FilePrompt>().is_filming = false;
    world.write_message_batch(wanted.return_to.map(Order::Seek));
    match (saved, world.remove_resource()) {
        (Some(saved), Some(Report(report))) => {
            // The receiver outlives the app.
            let _ = report.send(saved);
            world.write_message(AppExit::Success);
        }
        (Some(Ok(())), None) => notices::post_saved(world, &wanted.to.path),
        (Some(Err(error)), None) => notices::post(world, Tone::Error, error.to_string()),
        (None, _) => {}
    }
}

/// Shows a progress bar below the arena, where it is not in the film. It keeps the mouse from the panels.
fn show_progress(
    mut commands: Commands,
    arena: ArenaScreen,
    wanted: Res<Wanted>,
    capture: Res<Capture>,
) {
    let place =
        egui::Modal::default_area("film".into()).anchor(Align2::CENTER_BOTTOM, vec2(0.0, -70.0));
    let modal = egui::Modal::new("film".into())
        .area(place)
        .backdrop_color(Color32::TRANSPARENT);
    let contents: &mut dyn FnMut(&mut egui::Ui) = &mut |ui| {
        ui.set_width(300.0);
        let share = capture.now.0 as f32 / wanted.times.end.0 as f32;
        let is_saving = capture.saving.is_some();
        Bar::new(t!("film-progress", is_saving), "", share, theme::GOLD).show(ui);
        if !is_saving && (ui.button(t!("file-cancel")).clicked() || is_pressed(ui, Key::Escape)) {
            commands.queue(|world: &mut World| end(world, None));
        }
    };
    modal.show(arena.ui().ctx(), contents);
}

fn failure(cause: impl ToString) -> Error {
    message!("screenshot-failed", cause = cause.to_string()).into()
}

fn png(picture: &RgbImage) -> Result<Vec<u8>> {
    let mut png = Cursor::new(Vec::new());
    let written = picture.write_to(&mut png, image::ImageFormat::Png);
    written.map(|()| png.into_inner()).map_err(failure)
}

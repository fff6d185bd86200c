//! Opening the window. All input is read and checked first, so that bad input opens none.

use std::{
    panic::{self, AssertUnwindSafe},
    path::Path,
};

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use crate::{
    args::{FightToWatch, Options, WindowOptions},
    data::files::Destination,
    sim::{ArenaPlugin, Millis, Seed, replay::ReplayFile},
    text::{Language, Message, Result, Warnings, bail, message, t},
    window::{
        art::portraits::Portraits,
        graphics::GraphicsPlugin,
        screenshot,
        state::{
            file_prompt::FilePrompt,
            my_box::MyBox,
            notices::{Notices, Tone},
            opening::{FightRequest, OpenFiles, Opening},
            picture, playback,
            settings::SettingsFile,
        },
        views::Views,
    },
};

const DEFAULT_SIZE: [u32; 2] = [1280, 800];
/// Attacks come on round times; this much later one can be seen landing.
const BLOW_LANDS: Millis = Millis(300);

/// Opens the window that the command line asks for, and runs until it is closed or the screenshot
/// is saved. `warn` is told what is odd in the input.
pub fn watch(
    views: &'static Views,
    arena: &ArenaPlugin,
    warn: fn(Warnings),
    options: &Options,
    pairing: &FightToWatch,
    replay: Option<&Path>,
) -> Result<()> {
    let (asked, sources) = (&options.window, options.sources());
    let mut notices = Notices::default();
    // A screenshot shows what was asked for, and leaves no trace.
    let settings_file = SettingsFile::path()
        .ok()
        .filter(|_| asked.screenshot.is_none())
        .map(|path| SettingsFile::open(path, &mut notices));
    let saved = settings_file.as_ref().map(|file| file.settings.clone());
    let saved = saved.unwrap_or_default();
    let language = asked.language.as_ref().and_then(|code| code.parse().ok());
    Language::adopt(language.or(saved.preferences.language));

    let mut request = request(options, pairing, replay)?;
    if options.reading.is_default()
        && options.tuning.is_none()
        && let Some(path) = &options.catalogue
        && let Some(remembered) = saved.preferences.reading(path)
    {
        request.sources.reading = remembered.clone();
    }
    let picture =
        options.checked_destination(&asked.screenshot, &[], &picture::check_destination)?;
    let is_bare = options.is_bare()
        && pairing.pair.a.is_none()
        && pairing.scenario.is_none()
        && replay.is_none();
    let is_first_start = is_bare && saved.last.is_none() && picture.is_none();
    let last = saved.last.filter(|_| is_bare);
    let last = last.map(|last| last.request(sources.clone()));
    let mut warnings = Warnings::default();
    let opening = read(views, last, request, &mut notices, &mut warnings);
    warn(warnings);
    let opening = opening?;
    let portraits = asked.sprites.as_deref().map(Portraits::with_folder);
    let portraits = portraits.transpose()?.unwrap_or_default();
    let my_box = MyBox::open_at_start(sources.owned, &sources.games, &mut notices);

    let mut app = windowed_app(asked.size.unwrap_or(DEFAULT_SIZE))?;
    app.insert_resource(portraits)
        .insert_resource(notices)
        .insert_resource(my_box);
    views.add_state(&mut app, arena);
    views.add_drawing(&mut app);
    app.add_plugins(screenshot::plugin);
    if let Some(file) = settings_file {
        file.restore(app.world_mut());
    }
    app.world_mut().resource_mut::<OpenFiles>().sprites = asked.sprites.clone();
    app.world_mut().resource_mut::<FilePrompt>().is_welcoming = is_first_start;
    let length = opening(app.world_mut());
    run(app, asked, picture, length)
}

/// The fight that the command line names.
fn request(
    options: &Options,
    pairing: &FightToWatch,
    replay: Option<&Path>,
) -> Result<FightRequest> {
    if replay.is_some() {
        options.refuse_beside_replay();
    }
    let sources = options.sources();
    let seed = Seed {
        seed: options.seed.unwrap_or(0),
        run: pairing.run,
    };
    Ok(FightRequest {
        rules: options.rules_of_any_game().to_owned(),
        fighters: pairing.pair.fighters(),
        scenario: pairing.scenario.clone(),
        seed: (options.seed.is_some() || pairing.run.is_some()).then_some(seed),
        replay: replay
            .map(|path| ReplayFile::open(path, &sources.games))
            .transpose()?,
        otherwise: None,
        sources,
    })
}

/// The last session if there is one that still opens, and otherwise `request`.
fn read(
    views: &Views,
    last: Option<FightRequest>,
    request: FightRequest,
    notices: &mut Notices,
    warnings: &mut Warnings,
) -> Result<Opening> {
    match last.map(|last| views.rulesets.read(last, warnings)) {
        Some(Ok(opening)) => return Ok(opening),
        Some(Err(error)) => notices.post(Tone::Warning, t!("last-set-up-gone", error)),
        None => {}
    }
    views.rulesets.read(request, warnings)
}

/// Runs the app until it exits. `length` is how long the fight in the arena lasts.
fn run(
    mut app: App,
    asked: &WindowOptions,
    picture: Option<Destination>,
    length: Millis,
) -> Result<()> {
    let usual = |to: &Destination| match picture::is_film(to) {
        true => Millis::ZERO,
        false => length.scaled(0.5) + BLOW_LANDS,
    };
    let at = asked.at.map(Millis).or(picture.as_ref().map(usual));
    if let Some(at) = at {
        playback::pause_at(app.world_mut(), at);
    }
    let saved = picture.map(|to| screenshot::take(&mut app, to, at.unwrap_or_default()..length));
    run_systems_in_turn(&mut app);
    let exit = app.run();
    match saved.map(|saved| saved.try_recv()) {
        Some(Ok(saved)) => saved,
        Some(Err(_)) => bail!("window-closed-early"),
        None if exit.is_error() => bail!("window-closed-on-error"),
        None => Ok(()),
    }
}

fn windowed_app(size: [u32; 2]) -> Result<App> {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let displays = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"];
    if cfg!(all(unix, not(target_os = "macos"))) && !displays.into_iter().any(is_set) {
        bail!("window-no-display");
    }
    let window = Window {
        title: "Duelyard".into(),
        resolution: size.into(),
        ..default()
    };
    let plugins = DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        })
        .set(LogPlugin {
            level: Level::ERROR,
            // Wayland's title bar calls it an error that a desktop has no colour scheme to give.
            filter: format!("{},sctk_adwaita=off", bevy::log::DEFAULT_FILTER),
            ..default()
        })
        .add_before::<RenderPlugin>(GraphicsPlugin)
        .disable::<RenderPlugin>()
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    without_panic(|| _ = app.add_plugins(plugins))
        .map_err(|cause| message!("window-cannot-open", cause))?;
    Ok(app)
}

/// A frame is hundreds of systems with little to do, and handing them to threads costs more than they do.
fn run_systems_in_turn(app: &mut App) {
    // A fight has its own clock, so Bevy's fixed steps would run for nothing.
    app.insert_resource(Time::<Fixed>::from_duration(std::time::Duration::MAX / 2));
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Bevy reports a dead display, a missing library or no graphics driver only by panicking.
fn without_panic(work: impl FnOnce()) -> Result<(), Message> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.map_err(|payload| {
        let said = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or(payload.downcast_ref().copied());
        match said.unwrap_or_default() {
            said if said.contains("event loop") => message!("window-display-silent"),
            said if said.contains("GPU") => message!("window-no-driver"),
            said => said.into(),
        }
    })
}

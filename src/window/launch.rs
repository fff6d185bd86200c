//! Opening the window. All input is read and checked first, so that bad input opens none.

use std::{
    panic::{self, AssertUnwindSafe},
    path::PathBuf,
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, pipelined_rendering::PipelinedRenderingPlugin},
};

use super::{
    memory::Memory,
    my_box::MyBox,
    notices::{Notices, Tone},
    playback,
    portraits::Portraits,
    screenshot,
    session::{Opening, Request},
};
use crate::{
    args::{self, Options},
    sim::{InputFiles, Millis, Seed, Sides, replay::ReplayFile},
    text::{Error, Language, Result, Warnings, bail, t},
};

const DEFAULT_SIZE: [u32; 2] = [1280, 800];
/// Attacks come on round times; this much later one can be seen landing.
const BLOW_LANDS: Millis = Millis(300);
const TRY_FIGHT: &str = "`duelyard fight A B` plays a duel without one";

/// What the command line asks of the window.
pub struct Launch {
    pub rules: String,
    pub language: Option<String>,
    /// Nothing in particular was asked for, so the last set-up comes back.
    pub is_bare: bool,
    pub sources: InputFiles,
    pub fighters: Option<Sides<String>>,
    pub seed: Option<Seed>,
    pub replay: Option<ReplayFile>,
    pub sprites: Option<PathBuf>,
    pub size: Option<[u32; 2]>,
    pub screenshot: Option<PathBuf>,
    pub at: Option<Millis>,
}

/// A window that is ready to open.
pub struct Prepared {
    opening: Opening,
    memory: Option<Memory>,
    notices: Notices,
    owned: Option<PathBuf>,
    portraits: Portraits,
    size: [u32; 2],
    screenshot: Option<PathBuf>,
    at: Option<Millis>,
}

/// Opens the window that the command line asks for. `warn` is told what is odd in the input.
pub fn watch(
    _views: &'static super::Views,
    warn: fn(&Error),
    options: &Options,
    pairing: &args::Pairing,
    replay: Option<&std::path::Path>,
) -> Result<()> {
    if replay.is_some() {
        options.refuse_beside_replay();
    }
    let launch = Launch {
        rules: options.rules_for(options.catalogue.as_deref()).to_owned(),
        language: options.window.language.clone(),
        is_bare: options.is_bare() && pairing.a.is_none() && replay.is_none(),
        sources: options.sources(),
        fighters: pairing.a.clone().zip(pairing.b.clone()).map(Into::into),
        seed: (options.seed.is_some() || pairing.run.is_some()).then_some(Seed {
            seed: options.seed.unwrap_or(0),
            run: pairing.run,
        }),
        replay: replay
            .map(|path| ReplayFile::open(path, crate::games::NAMES))
            .transpose()?,
        sprites: options.window.sprites.clone(),
        size: options.window.size,
        screenshot: options.window.screenshot.clone(),
        at: options.window.at.map(Millis),
    };
    let mut warnings = Warnings::default();
    let prepared = prepare(launch, &mut warnings);
    warnings.drain().for_each(|warning| warn(&warning));
    prepared?.open()
}

fn prepare(launch: Launch, warnings: &mut Warnings) -> Result<Prepared> {
    let Launch {
        rules,
        language,
        is_bare,
        sources,
        fighters,
        seed,
        replay,
        sprites,
        size,
        screenshot,
        at,
    } = launch;
    if let Some(path) = &screenshot {
        screenshot::check_name(path)?;
    }
    let mut notices = Notices::default();
    // A screenshot shows what was asked for, and leaves no trace.
    let memory = Memory::path()
        .ok()
        .filter(|_| screenshot.is_none())
        .map(|path| Memory::open(path, &mut notices));
    let settings = memory
        .as_ref()
        .map(|memory| memory.settings.clone())
        .unwrap_or_default();
    Language::adopt(
        language
            .and_then(|code| code.parse().ok())
            .or(settings.preferences.language),
    );
    let last = settings
        .last
        .filter(|_| is_bare)
        .map(|last| last.request(sources.owned.clone()).read(warnings));
    let last = last.and_then(|last| {
        last.inspect_err(|error| {
            notices.post(
                Tone::Warning,
                t!("last-set-up-gone", error = error.to_string()),
            )
        })
        .ok()
    });
    Ok(Prepared {
        owned: sources.owned.clone(),
        opening: last.map_or_else(
            || {
                Request {
                    rules,
                    sources,
                    fighters,
                    seed,
                    replay,
                }
                .read(warnings)
            },
            Ok,
        )?,
        memory,
        notices,
        portraits: sprites
            .as_deref()
            .map(Portraits::with_folder)
            .transpose()?
            .unwrap_or_default(),
        size: size.unwrap_or(DEFAULT_SIZE),
        screenshot,
        at,
    })
}

impl Prepared {
    /// Runs until the window is closed, or the screenshot saved.
    pub fn open(self) -> Result<()> {
        let mut app = windowed_app(self.size)?;
        app.insert_resource(self.portraits)
            .insert_resource(self.notices)
            .add_plugins(super::plugin);
        if let Some(memory) = self.memory {
            app.insert_resource(memory.settings.preferences.clone())
                .insert_resource(memory);
        }

        let world = app.world_mut();
        let my_box = MyBox::open_at_start(self.owned, &mut world.resource_mut());
        world.insert_resource(my_box);
        let length = (self.opening)(world);
        let usual = |path: &PathBuf| {
            if screenshot::is_film(path) {
                Millis::ZERO
            } else {
                length.scaled(0.5) + BLOW_LANDS
            }
        };
        let at = self.at.or(self.screenshot.as_ref().map(usual));
        if let Some(at) = at {
            playback::pause_at(world, at);
        }
        let saved = self
            .screenshot
            .map(|path| screenshot::take(&mut app, path, at.unwrap_or_default()..length));

        let exit = app.run();
        match saved.map(|saved| saved.try_recv()) {
            Some(Ok(saved)) => saved,
            Some(Err(_)) => bail!("the window closed before the screenshot was taken"),
            None if exit.is_error() => bail!("the window closed on an error"),
            None => Ok(()),
        }
    }
}

fn windowed_app(size: [u32; 2]) -> Result<App> {
    let uses_x11 = cfg!(all(unix, not(target_os = "macos")));
    if uses_x11 && std::env::var_os("DISPLAY").is_none_or(|display| display.is_empty()) {
        bail!("there is no display to open a window on; {TRY_FIGHT}");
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
            ..default()
        })
        // A resting window draws few frames, so each must be whole and up to date.
        .set(RenderPlugin {
            synchronous_pipeline_compilation: true,
            ..default()
        })
        .disable::<PipelinedRenderingPlugin>();

    let mut app = App::new();
    without_panic(|| {
        app.add_plugins(plugins);
    })
    .map_err(|cause| Error::new(format_args!("cannot open a window ({cause}); {TRY_FIGHT}")))?;
    Ok(app)
}

/// Bevy reports a dead display, a missing library or no graphics driver only by panicking.
fn without_panic(work: impl FnOnce()) -> Result<(), String> {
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
            said if said.contains("event loop") => {
                "the display does not answer, or an X11 library is missing".into()
            }
            said if said.contains("GPU") => "no graphics driver was found".into(),
            said => said.to_owned(),
        }
    })
}

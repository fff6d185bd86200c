//! Reloads the tuning, the catalogue, the map and the box in use when another program saves them.
//! A map reloads when one of its tilesets is saved, too.

use std::{
    path::{Path, PathBuf},
    slice,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use super::{WindowSystems, file_jobs::FileJob, my_box::MyBox, orders::Order, session::Session};
use crate::{data::files::FileVersion, lab::threads, sim::Map};

pub(super) fn plugin(app: &mut App) {
    let follow_box = follow_box.run_if(resource_changed::<MyBox>);
    let follow_session = (follow_catalogue, follow_map);
    app.init_resource::<Watches>()
        .add_systems(Update, (follow_box, reload).before(WindowSystems::Orders))
        .add_systems(Update, follow_session.in_set(WindowSystems::Playhead));
}

/// How often files are polled. Polling works alike on every system and with every editor's way of saving.
const INTERVAL: Duration = Duration::from_millis(200);

/// A file that is being watched. Dropping this ends the thread that polls it.
struct Watch {
    path: PathBuf,
    /// The files whose change counts as a change of `path`, such as a map and its tilesets.
    parts: Vec<PathBuf>,
    has_changed: Arc<AtomicBool>,
}

/// The files that are being watched.
#[derive(Resource, Default)]
pub struct Watches {
    tuning: Option<Watch>,
    owned: Option<Watch>,
    map: Option<Watch>,
    catalogue: Option<Watch>,
    /// The name of the ruleset whose session the catalogue is watched for.
    rules: &'static str,
}

impl Watches {
    /// The path of the tuning that is being watched.
    pub fn tuning(&self) -> Option<&Path> {
        Some(&self.tuning.as_ref()?.path)
    }
}

impl Watch {
    /// Starts watching one file, as it is now.
    fn of_file(world: &World, path: &Path) -> Self {
        Self::start(world, path, &[path.to_owned()], vec![FileVersion::of(path)])
    }

    /// Starts watching several files as one. `known` has the version of each that was last read.
    fn start(world: &World, path: &Path, parts: &[PathBuf], mut known: Vec<FileVersion>) -> Self {
        let watch = Self {
            path: path.to_owned(),
            parts: parts.to_vec(),
            has_changed: default(),
        };
        let (flag, parts) = (Arc::downgrade(&watch.has_changed), parts.to_vec());
        let window = world.get_resource::<EventLoopProxyWrapper>();
        let window = window.map(|proxy| (**proxy).clone());
        let mut last = known.clone();
        let look = move || {
            let Some(flag) = flag.upgrade() else {
                return false;
            };
            // A change counts once it has stood for a whole interval, so a save is not read half done.
            let now = versions(&parts);
            if now == std::mem::replace(&mut last, now.clone()) && now != known {
                known = now;
                flag.store(true, Relaxed);
                if let Some(window) = &window {
                    // This fails only once the window has closed.
                    let _ = window.send_event(WinitUserEvent::WakeUp);
                }
            }
            true
        };
        threads::poll(INTERVAL, Box::new(look));
        watch
    }
}

fn versions(files: &[PathBuf]) -> Vec<FileVersion> {
    files.iter().map(|file| FileVersion::of(file)).collect()
}

/// Watches this tuning in place of any other, or with `None` watches none.
pub fn watch_tuning(world: &mut World, path: Option<&Path>) {
    world.resource_mut::<Watches>().tuning = path.map(|path| Watch::of_file(world, path));
}

/// Watches the session's catalogue. If the file changed while the session was shelved, it reloads.
fn follow_catalogue(world: &mut World) {
    let (session, watches) = (world.resource::<Session>(), world.resource::<Watches>());
    let (path, rules) = (
        session.game.catalogue_path.as_ref(),
        session.design.rules.name,
    );
    if watches.catalogue.as_ref().map(|watch| &watch.path) != path || watches.rules != rules {
        let known = vec![session.game.version.clone()];
        let watch = path.map(|path| Watch::start(world, path, slice::from_ref(path), known));
        let mut watches = world.resource_mut::<Watches>();
        (watches.catalogue, watches.rules) = (watch, rules);
    }
}

fn follow_map(world: &mut World) {
    let map = world.resource::<Session>().design.tuning.map();
    let (file, watched) = (map.and_then(Map::file), &world.resource::<Watches>().map);
    let watched = watched
        .as_ref()
        .map(|watch| (&watch.path, &watch.parts[..]));
    if watched != file.map(|file| (&file.path, &file.parts[..])) {
        world.resource_mut::<Watches>().map =
            file.map(|file| Watch::start(world, &file.path, &file.parts, versions(&file.parts)));
    }
}

fn follow_box(world: &mut World) {
    let watched = world.resource::<Watches>().owned.as_ref();
    if let Ok(path) = world.resource::<MyBox>().file()
        && watched.is_none_or(|watch| watch.path != path)
    {
        world.resource_mut::<Watches>().owned = Some(Watch::of_file(world, &path));
    }
}

fn reload(watches: Res<Watches>, session: Res<Session>, mut orders: MessageWriter<Order>) {
    for (job, watch) in [
        (FileJob::ReloadCatalogue, &watches.catalogue),
        (FileJob::ReloadBox, &watches.owned),
        (FileJob::OpenMap, &watches.map),
        (FileJob::OpenTuning, &watches.tuning),
    ] {
        if let Some(watch) = watch
            && watch.has_changed.swap(false, Relaxed)
// The window's own save has been read already.
&& (job != FileJob::ReloadCatalogue || FileVersion::of(&watch.path) != session.game.version)
        {
            orders.write(Order::File(job, watch.path.clone()));
        }
    }
}

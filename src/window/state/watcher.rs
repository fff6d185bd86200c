//! Reloads the tuning, the catalogue, the map and the box in use when another program saves them.
//! A map reloads when one of its tilesets is saved, too.

use std::{
    path::{Path, PathBuf},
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
use crate::{
    data::files::FileVersion,
    lab::threads,
    sim::{Map, creature_box::CreatureBox},
};

pub(super) fn plugin(app: &mut App) {
    let follow_box = follow_box.run_if(resource_changed::<MyBox>);
    app.add_systems(Update, (follow_box, reload).before(WindowSystems::Orders))
        .add_systems(
            Update,
            (follow_catalogue, follow_map).in_set(WindowSystems::Playhead),
        );
}

/// How often files are polled. Polling works alike on every system and with every editor's way of saving.
const INTERVAL: Duration = Duration::from_millis(200);

/// A file that is being watched. Dropping this ends the thread that polls it.
pub struct Watch {
    pub path: PathBuf,
    /// The files whose change counts as a change of `path`, such as a map and its tilesets.
    parts: Vec<PathBuf>,
    has_changed: Arc<AtomicBool>,
}

#[derive(Resource, Deref)]
pub struct WatchedTuning(Watch);

#[derive(Resource)]
struct WatchedBox(Watch);

#[derive(Resource)]
struct WatchedMap(Watch);

/// The watch on the open catalogue, and the name of the ruleset whose session it is for.
#[derive(Resource)]
struct WatchedCatalogue(Watch, &'static str);

impl Watch {
    fn start(world: &World, path: &Path, known: FileVersion) -> Self {
        Self::of_parts(world, path, &[path.to_owned()], vec![known])
    }

    /// Starts watching several files as one. `known` has the version of each that was last read.
    fn of_parts(
        world: &World,
        path: &Path,
        parts: &[PathBuf],
        mut known: Vec<FileVersion>,
    ) -> Self {
        let watch = Self {
            path: path.to_owned(),
            parts: parts.to_vec(),
            has_changed: default(),
        };
        let (flag, parts) = (Arc::downgrade(&watch.has_changed), parts.to_vec());
        let window = world
            .get_resource::<EventLoopProxyWrapper>()
            .map(|proxy| (**proxy).clone());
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
                // This fails only once the window has closed.
                let _ = window
                    .as_ref()
                    .map(|window| window.send_event(WinitUserEvent::WakeUp));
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

/// Watches a tuning, in place of any other.
pub fn watch(world: &mut World, path: &Path) {
    world.insert_resource(WatchedTuning(Watch::start(
        world,
        path,
        FileVersion::of(path),
    )));
}

/// Watches the session's catalogue. If the file changed while the session was shelved, it reloads.
fn follow_catalogue(world: &mut World) {
    let session = world.resource::<Session>();
    let watched = world.get_resource::<WatchedCatalogue>();
    match &session.catalogue_path {
        Some(path)
            if watched.is_some_and(|WatchedCatalogue(watch, rules)| {
                watch.path == *path && *rules == session.design.rules.name
            }) => {}
        Some(path) => world.insert_resource(WatchedCatalogue(
            Watch::start(world, path, session.version.clone()),
            session.design.rules.name,
        )),
        None => drop(world.remove_resource::<WatchedCatalogue>()),
    }
}

fn follow_map(world: &mut World) {
    let map = world.resource::<Session>().design.tuning.map();
    match (map.and_then(Map::file), world.get_resource::<WatchedMap>()) {
        (Some(file), Some(WatchedMap(watch)))
            if watch.path == file.path && watch.parts == file.parts => {}
        (Some(file), _) => {
            let watch = Watch::of_parts(world, &file.path, &file.parts, versions(&file.parts));
            world.insert_resource(WatchedMap(watch));
        }
        (None, _) => drop(world.remove_resource::<WatchedMap>()),
    }
}

fn follow_box(world: &mut World) {
    let watched = world.get_resource::<WatchedBox>();
    if let Ok(path) = CreatureBox::path(world.resource::<MyBox>().path.as_deref())
        && watched.is_none_or(|WatchedBox(watch)| watch.path != path)
    {
        let watch = Watch::start(world, &path, FileVersion::of(&path));
        world.insert_resource(WatchedBox(watch));
    }
}

fn reload(
    tuning: Option<Res<WatchedTuning>>,
    catalogue: Option<Res<WatchedCatalogue>>,
    my_box: Option<Res<WatchedBox>>,
    map: Option<Res<WatchedMap>>,
    mut orders: MessageWriter<Order>,
) {
    let watches = [
        (
            FileJob::ReloadCatalogue,
            catalogue.as_ref().map(|one| &one.0),
        ),
        (FileJob::ReloadBox, my_box.as_ref().map(|one| &one.0)),
        (FileJob::OpenMap, map.as_ref().map(|one| &one.0)),
        (FileJob::OpenTuning, tuning.as_ref().map(|one| &one.0)),
    ];
    for (job, watch) in watches {
        orders.write_batch(
            watch
                .filter(|watch| watch.has_changed.swap(false, Relaxed))
                .map(|watch| Order::File(job, watch.path.clone())),
        );
    }
}

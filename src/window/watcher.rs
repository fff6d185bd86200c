//! Reloads the tuning file in use when another program saves it.

use std::{
    fs,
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

use super::{
    Frame,
    orders::{FileJob, Order},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        reload
            .run_if(resource_exists::<WatchedTuning>)
            .before(Frame::Obey),
    );
}

/// Polling works alike on every system and with every editor's way of saving.
const INTERVAL: Duration = Duration::from_millis(200);

#[derive(Resource)]
pub struct WatchedTuning {
    pub path: PathBuf,
    has_changed: Arc<AtomicBool>,
}

/// Watches `path` in place of any other file. The watching thread lives as long as the resource.
pub fn watch(world: &mut World, path: &Path) {
    let watched = WatchedTuning {
        path: path.to_owned(),
        has_changed: default(),
    };
    let (flag, path) = (Arc::downgrade(&watched.has_changed), path.to_owned());
    let window = world
        .get_resource::<EventLoopProxyWrapper>()
        .map(|proxy| (**proxy).clone());
    let stamp = move || {
        fs::metadata(&path)
            .ok()
            .map(|file| (file.modified().ok(), file.len()))
    };
    let mut known = stamp();
    std::thread::spawn(move || {
        let mut last = known;
        while let Some(flag) = flag.upgrade() {
            // A change counts once it has stood for a whole interval, so a save is not read half done.
            let now = stamp();
            if now == std::mem::replace(&mut last, now) && now != std::mem::replace(&mut known, now)
            {
                flag.store(true, Relaxed);
                // This fails only once the window has closed.
                let _ = window
                    .as_ref()
                    .map(|window| window.send_event(WinitUserEvent::WakeUp));
            }
            drop(flag);
            std::thread::sleep(INTERVAL);
        }
    });
    world.insert_resource(watched);
}

fn reload(watched: Res<WatchedTuning>, mut orders: MessageWriter<Order>) {
    if watched.has_changed.swap(false, Relaxed) {
        orders.write(Order::File(FileJob::OpenTuning, watched.path.clone()));
    }
}

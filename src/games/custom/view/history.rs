//! What the picture needs of the log besides its cues: each unit's last cast, who has left, and the areas
//! that still show. All of it is on entities of the fight, and so is read anew when the fight is wound back.

use std::sync::Arc;

use bevy::prelude::*;

use super::{areas::Splash, spot};
use crate::{
    games::custom::{
        Custom,
        event::{Event, Happening},
        tables::Shape,
    },
    sim::{EventLog, FighterId, Millis, Participants, Timed, arena::InFight},
    window::state::{AppExt, Playhead, WindowSystems},
};

pub(super) fn plugin(app: &mut App) {
    app.under::<Custom>()
        .add(WindowSystems::Cues, (read_log, expire_splashes));
}

/// How many events of the log have been read.
#[derive(Component)]
#[require(InFight)]
struct Bookmark(usize);

/// A unit's last cast, unless that was lost.
#[derive(Component)]
pub struct Release {
    pub ability: Arc<str>,
    pub target: Entity,
    /// When its wind-up is over.
    pub time: Millis,
    pub is_projectile: bool,
}

/// When a unit fell or vanished.
#[derive(Component)]
pub struct Departure {
    pub time: Millis,
    pub has_vanished: bool,
}

fn read_log(
    mut commands: Commands,
    bookmark: Option<Single<&mut Bookmark>>,
    (log, participants, playhead): (Res<EventLog>, Res<Participants>, Res<Playhead>),
) {
    let read = match bookmark {
        Some(mut bookmark) => std::mem::replace(&mut bookmark.0, log.len()),
        None => {
            commands.spawn(Bookmark(log.len()));
            0
        }
    };
    for &Timed {
        time,
        side,
        ref event,
    } in log.iter().skip(read)
    {
        let event: &Event = event.typed();
        let Some(me) = participants.entity(FighterId::new(side, event.member)) else {
            continue;
        };
        let mut splash = |splash: Splash| {
            if splash.age(*playhead) < 1.0 {
                commands.spawn(splash);
            }
        };
        match &event.happening {
            Happening::Cast {
                name, windup_ms, ..
            } => {
                let target = event
                    .aimed_at()
                    .and_then(|who| participants.entity(who))
                    .unwrap_or(me);
                let release = Release {
                    ability: name.clone(),
                    target,
                    time: time + *windup_ms,
                    is_projectile: false,
                };
                commands.entity(me).insert(release);
            }
            Happening::Shot { .. } => {
                _ = commands
                    .entity(me)
                    .entry::<Release>()
                    .and_modify(|mut release| release.is_projectile = true)
            }
            Happening::Lost { .. } => _ = commands.entity(me).remove::<Release>(),
            Happening::Faint | Happening::Vanish => {
                let has_vanished = event.happening == Happening::Vanish;
                commands.entity(me).insert(Departure { time, has_vanished });
            }
            &Happening::Area {
                ref name,
                shape,
                size: Some(size),
                from,
                to,
                ref links,
            } => {
                let path = Vec::from_iter([from, to].iter().chain(links).copied().map(spot));
                splash(Splash {
                    ability: name.clone(),
                    time,
                    shape,
                    size: size as f32,
                    path,
                });
            }
            &Happening::Summon { ref name, tile } => {
                let (shape, path) = (Shape::AroundTarget, vec![spot(tile); 2]);
                splash(Splash {
                    ability: name.clone(),
                    time,
                    shape,
                    size: 0.4,
                    path,
                });
            }
            _ => {}
        }
    }
}

fn expire_splashes(
    mut commands: Commands,
    splashes: Query<(Entity, &Splash)>,
    playhead: Res<Playhead>,
) {
    for (entity, _) in splashes
        .iter()
        .filter(|(_, splash)| splash.age(*playhead) >= 1.0)
    {
        commands.entity(entity).despawn();
    }
}

//! The player's box in the window. Each change is made to the file as it is then, and saved.

use std::path::{Path, PathBuf};

use super::{
    StateView, WindowSystems,
    notices::{self, Notices, Tone},
    session::Session,
    under::AppExt,
};
use crate::sim::{creature_box::CreatureBox, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MyBox>();
}

pub(super) fn ruleset_plugin<V: StateView>(app: &mut App) {
    app.under::<V>()
        .add(WindowSystems::Playhead, make_owned_entrants::<V>);
}

#[derive(Resource, Default)]
pub struct MyBox {
    /// `None` for the user's own.
    pub path: Option<PathBuf>,
    pub owned: CreatureBox,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BoxEdit {
    Add(String),
    Remove(String),
    Replace {
        old_name: String,
        name: String,
        fighter: String,
    },
}

impl MyBox {
    /// A box that cannot be read is empty here, and is never saved over.
    pub fn open_at_start(path: Option<PathBuf>, games: &Games, notices: &mut Notices) -> Self {
        let owned = CreatureBox::path(path.as_deref())
            .and_then(|path| CreatureBox::read_or_new(&path, games));
        Self {
            path,
            owned: owned
                .inspect_err(|error| notices.post(Tone::Error, error.to_string()))
                .unwrap_or_default(),
        }
    }

    pub fn open(path: &Path, games: &Games) -> Result<Self> {
        Ok(Self {
            path: Some(path.to_owned()),
            owned: CreatureBox::read(path, games)?,
        })
    }
}

pub fn edit<V: StateView>(world: &mut World, edit: BoxEdit, warnings: &mut Warnings) -> Result<()> {
    let path = CreatureBox::path(world.resource::<MyBox>().path.as_deref())?;
    let design = &world.resource::<Session<V>>().design;
    let mut owned = CreatureBox::read_or_new(&path, world.resource())?;
    let game = V::Catalogue::GAME;
    let mut checked = |fighter: &str| {
        let spec = design.spec(fighter, Side::A)?;
        design.entrant(&spec, warnings).map(|_| spec.to_string())
    };
    let news = match edit {
        BoxEdit::Add(fighter) => {
            let added = owned.add(game, "", &checked(&fighter)?)?;
            Some(t!("box-added", name = &added.name))
        }
        BoxEdit::Remove(name) => {
            let gone = owned.remove(game, &name).at(path.display())?;
            Some(t!("box-removed", fighter = gone.fighter))
        }
        BoxEdit::Replace {
            old_name,
            name,
            fighter,
        } => owned
            .replace(game, &old_name, &name, &checked(&fighter)?)
            .map(|()| None)?,
    };
    owned.save(&path)?;
    world.resource_mut::<MyBox>().owned = owned;
    news.into_iter()
        .for_each(|news| notices::post(world, Tone::Done, news));
    Ok(())
}

/// Makes the box's creatures again whenever it or the catalogue may have changed.
fn make_owned_entrants<V: StateView>(mut session: ResMut<Session<V>>, my_box: Res<MyBox>) {
    if session.is_changed() || my_box.is_changed() {
        let session = session.bypass_change_detection();
        let entrant = |fighter: &str| {
            session
                .design
                .entrant(&session.design.spec(fighter, Side::A)?, &mut default())
        };
        session.owned = my_box
            .owned
            .of_game(V::Catalogue::GAME)
            .map(|one| (one.clone(), entrant(&one.fighter)))
            .collect();
    }
}

//! The player's box in the window. Each change is made to the file as it is then, and saved.

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::{
    WindowSystems,
    notices::{self, Notices, Tone},
    session::Session,
};
use crate::{
    data::Games,
    sim::{
        Design, Side,
        creature_box::{BoxFile, CreatureBox, OwnedCreature},
    },
    text::{Result, Warnings, t},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MyBox>()
        .add_systems(Update, make_owned_entrants.in_set(WindowSystems::Playhead));
}

#[derive(Resource, Default)]
pub struct MyBox {
    /// The box's file. `None` for the user's default box.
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
    /// Opens the box at start-up. One that cannot be read is shown empty, and is never overwritten.
    pub fn open_at_start(path: Option<PathBuf>, games: &Games, notices: &mut Notices) -> Self {
        let mut my_box = Self { path, ..default() };
        if let Err(error) = my_box.read_again(games) {
            notices.post(Tone::Error, error.to_string());
        }
        my_box
    }

    /// The box's file, whether it is the user's default or another.
    pub fn file(&self) -> Result<PathBuf> {
        CreatureBox::path(self.path.as_deref())
    }

    fn read_again(&mut self, games: &Games) -> Result<()> {
        self.owned = CreatureBox::read_or_new(&self.file()?, games)?;
        Ok(())
    }

    pub fn open(path: &Path, games: &Games) -> Result<Self> {
        Ok(Self {
            path: Some(path.to_owned()),
            owned: CreatureBox::read(path, games)?,
        })
    }
}

pub fn edit(world: &mut World, edit: BoxEdit, warnings: &mut Warnings) -> Result<()> {
    let design = design(world);
    let game = design.rules.game();
    let mut checked = |fighter: &str| {
        let spec = design.spec(fighter, Side::A)?;
        design.entrant(&spec, warnings).map(|_| spec.to_string())
    };
    let news = match edit {
        BoxEdit::Add(fighter) => {
            let fighter = checked(&fighter)?;
            let name =
                design.change_box(|owned| Ok(owned.add(game, "", &fighter)?.name.clone()))?;
            Some(t!("box-added", name))
        }
        BoxEdit::Remove(name) => {
            let gone = design.change_box(|owned| owned.remove(game, &name))?;
            Some(t!("box-removed", fighter = gone.fighter))
        }
        BoxEdit::Replace {
            old_name,
            name,
            fighter,
        } => {
            let fighter = checked(&fighter)?;
            design.change_box(|owned| owned.replace(game, &old_name, &name, &fighter))?;
            None
        }
    };
    reload(world)?;
    news.into_iter()
        .for_each(|news| notices::post_done(world, news));
    Ok(())
}

pub fn import(world: &mut World, path: &Path, warnings: &mut Warnings) -> Result<()> {
    let news = design(world).import_box(path, &default(), warnings)?;
    notices::post_done(world, news.to_string());
    reload(world)
}

/// The session's design, with the box that is open.
fn design(world: &World) -> Design {
    let mut design = world.resource::<Session>().design.clone();
    let path = world.resource::<MyBox>().path.clone();
    design.box_file = BoxFile::new(path, world.resource::<Games>().clone());
    design
}

/// Reads the box's file again.
pub fn reload(world: &mut World) -> Result<()> {
    let games = world.resource::<Games>().clone();
    world.resource_mut::<MyBox>().read_again(&games)
}

/// Rebuilds the session's owned creatures whenever the box or the catalogue may have changed.
fn make_owned_entrants(mut session: ResMut<Session>, my_box: Res<MyBox>, games: Res<Games>) {
    if session.is_changed() || my_box.is_changed() {
        let session = session.bypass_change_detection();
        session.design.box_file = BoxFile::new(my_box.path.clone(), games.clone());
        let make = |one: &OwnedCreature| {
            let made = session.make(&one.fighter, Side::A, &mut default());
            (one.clone(), made.map(|(_, entrant)| entrant))
        };
        let owned = my_box.owned.of_game(session.design.rules.game());
        session.owned = owned.map(make).collect();
    }
}

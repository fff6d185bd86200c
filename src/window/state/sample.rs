//! Starting from a sample game, which the user gets a copy of.

use std::path::Path;

use bevy::prelude::*;

use super::{
    memory::{Memory, SavedSession, absolute},
    notices,
    opening::{self, FightRequest, Rulesets},
    playback::Playback,
    settings::Preferences,
    tab::Tab,
};
use crate::{
    data::{
        SampleGame,
        files::{self, Destination},
    },
    sim::Seed,
    text::{Result, Warnings, t},
};

/// Opens the copy of a sample in `folder`, and makes that copy first if the folder has no tables.
pub fn open(
    world: &mut World,
    sample: &SampleGame,
    folder: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    if files::table_files(folder).unwrap_or_default().is_empty() {
        write(world, sample, &Destination::new(folder))?;
    }
    open_copy(world, sample, folder, warnings)?;
    world.insert_resource(Tab::ARENA);
    notices::post_done(world, t!("sample-opened", folder = folder.display()));
    Ok(())
}

/// Makes a new game as a copy of a sample, and opens its tables.
pub fn start_game(
    world: &mut World,
    sample: &SampleGame,
    to: &Destination,
    warnings: &mut Warnings,
) -> Result<()> {
    write(world, sample, to)?;
    open_copy(world, sample, &to.path, warnings)?;
    world.insert_resource(Tab::DESIGN);
    notices::post_done(world, t!("game-made", path = absolute(&to.path).display()));
    Ok(())
}

fn write(world: &mut World, sample: &SampleGame, to: &Destination) -> Result<()> {
    sample.write(
        world.resource(),
        to,
        world.resource::<Preferences>().dialect(),
    )?;
    world.resource_mut::<Memory>().forget_game(&to.path);
    Ok(())
}

fn open_copy(
    world: &mut World,
    sample: &SampleGame,
    path: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    let sources = opening::sources(world, Some(path.to_owned()));
    let mut request = FightRequest::new(sample.rules, sources);
    let fighters = Some(sample.fighters.map(String::from));
    request.otherwise = Some(SavedSession::of_fighters(
        sample.rules,
        fighters,
        Seed::random(),
    ));
    world.resource::<Rulesets>().read(request, warnings)?(world);
    world.resource_mut::<Playback>().paused = false;
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::{
        games::registry,
        window::{
            state::{Order, Session},
            testing::TestWindow,
        },
    };

    #[test]
    fn each_sample_opens_from_a_copy_and_keeps_what_the_user_changed_there() {
        for sample in registry().arena.games().samples() {
            let mut window = TestWindow::new(&registry().views, &registry().arena);
            let home = tempfile::tempdir().unwrap();
            let (folder, units) = (
                home.path().join("sample"),
                home.path().join("sample/units.csv"),
            );
            let session: &Session = window
                .order(Order::OpenSample(sample, folder.clone()))
                .get();
            let in_full = |army: &str| army.parse::<crate::sim::Spec>().unwrap().to_string();
            assert_eq!(session.pairing().unwrap(), sample.fighters.map(in_full));

            let edited = std::fs::read_to_string(&units).unwrap() + "Mine,10\n";
            std::fs::write(&units, &edited).unwrap();
            let session: &Session = window.order(Order::OpenSample(sample, folder)).get();
            assert!(session.roster.iter().any(|(name, _)| name == "mine"));
            assert_eq!(std::fs::read_to_string(&units).unwrap(), edited);
        }
    }
}

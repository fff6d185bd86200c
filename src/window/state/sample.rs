//! Opening a game to learn on, which the user gets a copy of.

use std::path::Path;

use bevy::prelude::*;

use super::{
    memory::SavedSession,
    notices,
    opening::{self, FightRequest, Rulesets},
    playback::Playback,
    tab::Tab,
};
use crate::{
    data::{
        Games, SampleGame,
        files::{self, Destination, csv::Dialect},
    },
    sim::Seed,
    text::{Language, Result, Warnings, t},
};

/// Opens the copy of a sample in `folder`, and makes that copy first if the folder has no tables.
pub fn open(
    world: &mut World,
    sample: &SampleGame,
    folder: &Path,
    warnings: &mut Warnings,
) -> Result<()> {
    if files::table_files(folder).unwrap_or_default().is_empty() {
        // A spreadsheet that is set to Portuguese expects semicolons.
        let dialect = match Language::current() {
            Language::English => Dialect::Commas,
            Language::Portuguese => Dialect::Semicolons,
        };
        sample.write(
            world.resource::<Games>(),
            &Destination::new(folder),
            dialect,
        )?;
    }
    let sources = opening::sources(world, Some(folder.to_owned()));
    let mut request = FightRequest::new(sample.rules, sources);
    request.otherwise = Some(SavedSession {
        rules: sample.rules.to_owned(),
        catalogue: None,
        tuning: None,
        read: default(),
        set: Vec::new(),
        fighters: Some(sample.fighters.map(String::from)),
        seed: Seed::random(),
        set_aside: Vec::new(),
    });
    world.resource::<Rulesets>().read(request, warnings)?(world);
    world.insert_resource(Tab::ARENA);
    world.resource_mut::<Playback>().paused = false;
    notices::post_done(world, t!("sample-opened", folder = folder.display()));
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

//! What many runs show: that the maps are fair, and what smart kiting gains.

use crate::{
    data::GameData,
    games::pokewg::{brawl::Brawl, catalogue::Catalogue},
    lab::{
        Batch, Effort, Progress,
        heat::{self, Heat},
    },
    sim::{Side, map::BUILT_IN, testing},
};

fn batch(teams: [&str; 2], settings: &str, runs: u64) -> Heat {
    static CATALOGUE: std::sync::LazyLock<Catalogue> =
        std::sync::LazyLock::new(Catalogue::embedded);
    let setup = testing::setup::<Brawl>(CATALOGUE.clone(), teams, settings);
    let batch = Batch {
        seed: 0,
        effort: Some(Effort::Runs(runs)),
        progress: &Progress::default(),
    };
    let setup = setup.erased();
    heat::play(setup.rules, &setup.entrants, &setup.tuning, batch).unwrap()
}

/// Seven are more than any map has marks for.
#[test]
fn a_team_against_itself_wins_half_on_each_built_in_map() {
    for map in BUILT_IN.map(|(name, _)| name).into_iter().chain(["none"]) {
        for team in [
            "machamp+alakazam+lapras",
            "machamp*3+alakazam*2+lapras:kiting=smart+gengar:kiting=smart",
        ] {
            let odds = batch([team; 2], &format!("map={map}"), 1000).odds;
            // Of ten intervals at 95%, one may well miss, so this takes each at 99.5%.
            assert!(
                (odds.value - 0.5).abs() < 1.43 * odds.margin(),
                "{team} on {map}: {odds:?}"
            );
        }
    }
}

#[test]
fn smart_kiters_are_cornered_at_most_half_as_much_and_win_more_against_melees() {
    let [game, smart] = ["game", "smart"].map(|kiting| {
        let pairs = ["alakazam", "gengar", "jolteon", "starmie"]
            .into_iter()
            .flat_map(|kiter| {
                ["machamp", "tauros", "scizor", "gyarados"].map(|melee| [kiter, melee])
            });
        let heats =
            pairs.map(|pair| batch(pair, &format!("chase=own level=400 kiting={kiting}"), 100));
        heats.fold([0.0; 2], |[cornered, wins], heat| {
            [cornered + heat.cornered[Side::A], wins + heat.odds.value]
        })
    });
    assert!(
        smart[0] <= game[0] / 2.0 && smart[1] > game[1],
        "{game:?} {smart:?}"
    );
}

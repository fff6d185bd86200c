//! Programs written against the first release, as its documentation showed them.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use duelyard::{Error, Fight, FightResult, Fighter, Side};

#[test]
fn a_fight_plays_with_no_app() -> Result<(), Error> {
    let fight = Fight::new("pvp", "machamp:level=120", "magikarp")
        .seed(7)
        .set("attack_chance", 0.6);
    let result = fight.play()?;
    assert_eq!(result.winner, Some(Side::A));
    assert_eq!(result.log.last().unwrap(), "Magikarp faints");
    Ok(())
}

#[test]
fn the_fight_plugin_plays_a_tick_in_each_fixed_update() -> Result<(), Error> {
    #[derive(Resource, Default)]
    struct Reports(Vec<(String, f64)>);

    fn report(mut reports: ResMut<Reports>, fighters: Query<(&Name, &Fighter), Changed<Fighter>>) {
        reports.0.extend(
            fighters
                .iter()
                .map(|(name, fighter)| (name.to_string(), fighter.hp)),
        );
    }

    let fight = Fight::new("go", "azumarill", "altaria");
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, fight.plugin()?))
        .add_systems(Update, report);
    app.init_resource::<Reports>()
        .insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
    let mut frames = 0;
    while !app.world().contains_resource::<FightResult>() {
        app.update();
        frames += 1;
    }

    let result = app.world().resource::<FightResult>();
    assert_eq!(result, &fight.play()?);
    assert_eq!(
        app.world().resource::<Time<Fixed>>().timestep(),
        Duration::from_millis(500)
    );
    // The first frame has no length, and Bevy cuts the others to 250 ms. The entrance is a tick too.
    assert_eq!(frames, 1 + 2 * (1 + result.duration_ms / 500));
    let loser = if result.winner == Some(Side::A) {
        "Altaria"
    } else {
        "Azumarill"
    };
    assert!(
        app.world()
            .resource::<Reports>()
            .0
            .contains(&(loser.to_owned(), 0.0))
    );
    Ok(())
}

#[test]
fn an_error_is_made_of_anything_that_can_be_displayed() {
    fn is_plain_error(_: &(impl std::error::Error + Clone + Eq + Send + Sync)) {}

    let error = Error::new(404).at('x').at("file");
    is_plain_error(&error);
    assert_eq!(error.to_string(), "file: x: 404");
    assert_eq!(error, Error::new("file: x: 404"));
}

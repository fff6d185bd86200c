//! Programs written against the first release, as its documentation showed them.

use duelyard::{Error, Fight, Side};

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
fn an_error_is_made_of_anything_that_can_be_displayed() {
    fn is_plain_error(_: &(impl std::error::Error + Clone + Eq + Send + Sync)) {}

    let error = Error::new(404).at('x').at("file");
    is_plain_error(&error);
    assert_eq!(error.to_string(), "file: x: 404");
    assert_eq!(error, Error::new("file: x: 404"));
}

//! The tutorial's game, as the window offers it.

use crate::{games::pokewg::brawl::Brawl, sim::Ruleset, text::t, window::state::sample::Sample};

macro_rules! files {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../../examples/my-game/", $name)))),*]
    };
}

pub const SAMPLE: Sample = Sample {
    files: files!(
        "species.csv",
        "moves.csv",
        "types.csv",
        "maps/ford.txt",
        "tuning.json"
    ),
    rules: Brawl::NAME,
    fighters: ["cindermaw+wickling+dewdrop", "gravelgut+stormowl+thornback"],
    advice: || t!("sample-advice"),
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        games::registry,
        window::{
            state::{Order, Session},
            testing::TestWindow,
        },
    };

    #[test]
    fn the_sample_opens_from_a_copy_and_keeps_what_the_user_changed_there() {
        let (mut window, home) = (
            TestWindow::new(&registry().views, &registry().arena),
            tempfile::tempdir().unwrap(),
        );
        let (folder, species) = (
            home.path().join("sample"),
            home.path().join("sample/species.csv"),
        );
        let session: &Session = window.order(Order::OpenSample(folder.clone())).get();
        assert_eq!(session.pairing().unwrap(), SAMPLE.fighters);
        assert_eq!(
            session.design.tuning.dial("knob.armour").unwrap().value,
            60.0
        );

        let renamed = std::fs::read_to_string(&species)
            .unwrap()
            .replace("Cindermaw", "Mine");
        std::fs::write(&species, &renamed).unwrap();
        let session: &Session = window.order(Order::OpenSample(folder)).get();
        assert!(session.roster.iter().any(|(_, one)| one.name() == "Mine"));
        assert_eq!(std::fs::read_to_string(&species).unwrap(), renamed);
    }
}

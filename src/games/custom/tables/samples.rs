//! The games that `duelyard new` and the window offer as a start.

use crate::{
    data::SampleGame,
    games::custom::Custom,
    sim::{Describe, Ruleset},
};

macro_rules! sample {
    ($name:literal: $fighters:expr) => {
        SampleGame {
            name: $name,
            rules: Custom::NAME,
            catalogue: include_str!(concat!("../../../../data/custom/", $name, ".json")),
            tests: include_str!(concat!("../../../../data/custom/", $name, ".toml")),
            fighters: $fighters,
        }
    };
}

/// The built-in catalogue.
pub const STRATEGY: SampleGame = sample!("strategy": Custom::OPENING);

pub const ALL: &[SampleGame] = &[
    sample!("starter": ["guard*4", "slinger*4"]),
    STRATEGY,
    sample!("autobattler": ["bulwark+lancer*2+cleric", "ogre+ranger+slime+skeleton"]),
    sample!("blank": ["soldier", "soldier"]),
];

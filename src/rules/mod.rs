//! The games, one folder each, and the registry that finds a ruleset by name.

pub mod pokewg;

use crate::{battle::Ruleset, dex::names, error::Result};

/// Work that is written once for any ruleset, to be run on one chosen by name.
pub trait Job {
    type Output;

    fn run<R: Ruleset>(self) -> Result<Self::Output>;
}

macro_rules! registry {
    ($($ruleset:ty),* $(,)?) => {
        /// Every ruleset's name. The first is the default.
        pub const NAMES: &[&str] = &[$(<$ruleset>::NAME),*];

        pub fn dispatch<J: Job>(name: &str, job: J) -> Result<J::Output> {
            $(if name.eq_ignore_ascii_case(<$ruleset>::NAME) {
                return job.run::<$ruleset>();
            })*
            Err(names::unknown("ruleset", name, NAMES))
        }
    };
}

registry![pokewg::pvp::Pvp, pokewg::gym::Gym, pokewg::hunt::Hunt];

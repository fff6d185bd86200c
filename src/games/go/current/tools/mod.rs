//! What GO's players ask of a league: who is best, what their IVs are worth, and which three to bring.

pub mod export;
pub mod ivs;
pub mod ranking;
pub mod team;

use super::{Contender, Go, Teammate};
use crate::{
    lab::{Roster, Subject},
    sim::{AnyEntrant, Design, Members, Team},
    text::{Result, Warnings, bail, message},
};

/// Those whom a subject names, each of whom must be alone.
fn pool(design: &Design, subject: &Subject, warnings: &mut Warnings) -> Result<Members> {
    let members = Roster::members(design, subject, warnings)?;

    match members.iter().find(|(_, team)| team.size() > 1) {
        Some((text, _)) => {
            Err(message!("error-expected-one-fighter").at(message!("place-fighter", text)))
        }
        None if members.is_empty() => bail!("go-empty-pool"),
        None => Ok(members),
    }
}

/// The one creature of an entrant of a pool.
fn teammate(entrant: &AnyEntrant) -> &Teammate {
    &entrant.typed::<Team<Teammate>>()[0]
}

/// Each entrant of a roster, ready for battle.
fn contenders(roster: &Roster) -> &[Vec<Contender>] {
    roster.prepared.typed::<Go>()
}

//! What GO's players ask of a league: who is best, what their IVs are worth, and which three to bring.

pub mod export;
pub mod ivs;
pub mod ranking;
pub mod team;

use super::Go;
use crate::{
    lab::{Roster, Subject, subject::Members},
    sim::prelude::*,
};

/// Those whom a subject names, each of whom must be alone.
fn pool(design: &Design<Go>, subject: &Subject, warnings: &mut Warnings) -> Result<Members<Go>> {
    let members = Roster::members(design, subject, warnings)?;

    match members.iter().find(|(_, team)| team.len() > 1) {
        Some((text, _)) => {
            Err(message!("error-expected-one-fighter").at(message!("place-fighter", text)))
        }
        None if members.is_empty() => bail!("go-empty-pool"),
        None => Ok(members),
    }
}

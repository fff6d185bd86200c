//! For the benchmark alone, under the `bench` feature: work that has no command of its own.

use std::{
    path::Path,
    time::{Duration, Instant},
};

use bevy::utils::default;

use super::pvp::Pvp;
use crate::{
    lab::{Batch, Progress, Roster, Subject, rank::TierList, tournament::Tournament},
    sim::{Design, InputFiles, Rules},
    text::{Error, Result},
};

/// How long the window's Rank tab works on one thread after `edit`, once it has ranked `catalogue`.
///
/// # Errors
/// If the catalogue or the setting is bad.
pub fn rank_after_edit(catalogue: &Path, edit: &str) -> Result<Duration> {
    crate::lab::threads::use_at_most(1);
    let games = crate::games::registry().arena.games().clone();
    let design = InputFiles {
        games,
        catalogue: Some(catalogue.into()),
        ..default()
    }
    .open(Rules::of::<Pvp>(), &mut default())?;
    let batch = Batch {
        seed: 0,
        effort: None,
        progress: &Progress::default(),
    };
    let rank = |design: &Design, last| {
        let roster = Roster::new(design, &Subject::Roster(default()), &mut default())?;
        let played = Tournament::play(roster, batch, last, None)?;
        std::hint::black_box(TierList::of(&played.matrix).breakdown(&played.matrix));
        Ok::<_, Error>(played)
    };
    let first = rank(&design, None)?;

    let start = Instant::now();
    rank(
        &design.with(&[edit.parse()?], &mut default())?,
        Some(&first),
    )?;
    Ok(start.elapsed())
}

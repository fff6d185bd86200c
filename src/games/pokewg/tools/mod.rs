//! The player's tools: the IVs behind a stat sheet, where to hunt, and the best team.

pub mod ivs;
pub mod spots;
pub mod team;

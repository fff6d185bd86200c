//! Many fights at once, for any ruleset.

mod odds;
mod tally;

pub use odds::odds;
pub use tally::Tally;

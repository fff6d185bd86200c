//! What every fight shares: time, dice, the grid, constants, events, replays, and the
//! [`Ruleset`] trait through which the rest of the program meets a game.

pub mod arena;
mod card;
mod clock;
pub mod constants;
mod design;
mod dice;
mod events;
mod file_kind;
pub mod gait;
pub mod grid;
mod outcome;
pub mod owned;
pub mod replay;
mod rows;
mod ruleset;
mod score;
mod setup;
mod side;
mod spec;
mod team;
#[cfg(test)]
pub mod testing;
pub mod tuning_file;

pub use card::TeamCard;
pub use clock::Millis;
pub use constants::Constants;
pub use design::{Design, Setting, Sources};

pub use dice::{Dice, Die, Draw, Seed, Throw};
pub use events::{Log, Silence, Timed};
pub use file_kind::FileKind;
pub use outcome::{Health, Outcome};
pub(crate) use rows::row;
pub use rows::{Row, aligned, cells, columns};
pub use ruleset::{Entrant, Listing, NoAct, Ruleset};
pub use score::{Luck, Score, Scoring};
pub use setup::{Control, Input, Record, Setup, TimedInput};
pub use side::{Side, Sides};
pub use spec::{Member, Spec};
pub use team::{Place, Team, check_size};

//! What creatures are: species, moves, types, and the catalogues that hold them.

mod catalogue;
mod grounds;
pub mod names;
pub mod number;
mod read;
mod species;
mod types;

pub use catalogue::Catalogue;
pub use grounds::{Grounds, Spot};
pub use species::{Category, LEVELS, Move, Species, Stats};
pub use types::Type;

use std::path::Path;

use crate::error::{Result, Warnings};

/// The data that a game's fighters are drawn from.
pub trait Dex: Clone + Send + Sync + 'static {
    /// Rulesets of one game share their catalogue, and a player's box.
    const GAME: &'static str;

    /// The data that ships inside the binary.
    fn embedded() -> Self;

    fn read(path: &Path) -> Result<Self>;

    /// Changes one figure, named by a dotted key such as `move.psychic.power`.
    fn set_figure(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()>;

    /// Where such a figure stands, if it is a number.
    fn dial(&self, key: &str) -> Result<number::Dial>;

    /// What is odd in the data, though not wrong: each kind, with its cases.
    fn oddities(&self) -> Vec<(&'static str, Vec<String>)>;

    fn move_names(&self) -> Vec<&str>;
}

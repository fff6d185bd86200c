//! What creatures are: species, moves, types, and the catalogues that hold them.

use std::path::Path;

use super::{Figures, RawTables, export, number, raw};
use crate::{
    data::Games,
    text::{At, Error, Result, Warnings, fail, message},
};

/// Each kind of thing that is odd in a catalogue, though not wrong, with its cases.
pub type Oddities = Vec<(&'static str, Vec<String>)>;

/// The data that a game's fighters are drawn from.
pub trait GameData: Clone + Send + Sync + 'static {
    /// Rulesets of one game share their catalogue, and a player's box.
    const GAME: &'static str;
    /// The JSON that ships inside the binary.
    const EMBEDDED: &'static str;

    fn from_source(source: &RawTables) -> Result<Self>;

    /// All of it, as tables that [`Self::from_source`] reads back.
    fn tables(&self) -> Vec<export::Table>;

    /// Changes one figure, named by a dotted key such as `move.psychic.power`.
    fn set_figure(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()>;

    /// Where such a figure stands, if it is a number.
    fn dial(&self, key: &str) -> Result<number::Dial>;

    /// The figures of the fighter with this name, and then of what it fights with.
    fn figures(&self, name: &str) -> Result<Vec<Figures>>;

    /// Whether a JSON object that names no game is this game's own file, by its fields.
    fn recognises(_top: &raw::Row) -> bool {
        false
    }

    fn oddities(&self) -> Oddities {
        Vec::new()
    }

    fn move_names(&self) -> Vec<&str>;

    fn embedded() -> Self {
        Self::parse(Self::EMBEDDED).expect("the embedded catalogue is valid")
    }

    fn parse(text: &str) -> Result<Self> {
        Self::from_source(&RawTables::parse(text)?)
    }

    /// Reads a JSON file, a CSV file, or a folder of those.
    fn read(path: &Path, games: &Games, warnings: &mut Warnings) -> Result<Self> {
        let source = RawTables::open(path)?;
        let read = || match games.game_in(&source)? {
            Some(game) if game != Self::GAME => {
                let rules = games.rulesets_of(&game).join(", ");
                fail!(
                    "error-catalogue-of-other-game",
                    game = game,
                    own = Self::GAME,
                    rules = rules
                )
            }
            _ => Self::from_source(&source),
        };
        let catalogue = read().at(path.display())?;
        let is_one_of_many = path.is_file() && raw::exported_folder(path).is_some();
        let partial = is_one_of_many.then(|| message!("warning-one-table-of-folder"));
        for warning in source.unread().into_iter().chain(partial) {
            warnings.add(Error::new(warning).at(path.display()));
        }
        Ok(catalogue)
    }
}

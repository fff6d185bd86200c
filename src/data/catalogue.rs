//! The trait that each game's catalogue implements.

use std::path::PathBuf;

use serde_json::Value;

use super::{FigureKey, Figures, RawTables, SampleGame, export, number, raw};
use crate::text::{Message, Result, Warnings, bail};

/// Each kind of thing that is odd in a catalogue, though not wrong, with its cases. The kind is a
/// word of `check --json`, and ends the id of the message that describes it.
pub type Oddities = Vec<(&'static str, Vec<String>)>;

/// A game's catalogue: the creatures, moves or weapons that its fighters are made from.
///
/// A game embeds one, and a user may give another as JSON, a CSV table or a folder of tables.
/// Each of those becomes [`RawTables`], which [`Self::from_tables`] checks into the game's types.
pub trait GameData: Clone + Send + Sync + 'static {
    /// The game's name, in lower-case letters. Its rulesets share a catalogue, and a player's box.
    const GAME: &'static str;
    /// The catalogue that is used when the user gives none, as JSON or CSV.
    const EMBEDDED: &'static str;

    /// The names that a user's file may give to its table of fighters.
    #[doc(hidden)]
    const MAIN_TABLE: raw::Names<'static> = &[];

    /// The first word in the key of a fighter's figure: `species` in `species.NAME.base_hp`.
    #[doc(hidden)]
    const FIGHTER_KEY: &'static str = "species";

    /// The games that `duelyard new` and the window offer as a start.
    #[doc(hidden)]
    const SAMPLES: &'static [SampleGame] = &[];

    /// Checks a file's tables, and makes the catalogue from them.
    fn from_tables(tables: &RawTables) -> Result<Self>;

    /// Reads a catalogue from the text of a JSON or CSV file.
    fn parse(text: &str) -> Result<Self> {
        let tables = RawTables::of_text(text, raw::ReadOptions::default())?;
        tables.verdict(Self::from_tables(&tables))
    }

    /// The catalogue in [`Self::EMBEDDED`].
    ///
    /// # Panics
    ///
    /// If [`Self::from_tables`] refuses it.
    fn embedded() -> Self {
        Self::parse(Self::EMBEDDED)
            .unwrap_or_else(|error| panic!("the embedded catalogue: {error}"))
    }

    /// Every move's name, so that `check` can list those that nobody uses.
    fn move_names(&self) -> Vec<&str> {
        Vec::new()
    }

    /// The whole catalogue, as tables that [`Self::from_tables`] reads back. If empty, `export` refuses.
    #[doc(hidden)]
    fn tables(&self) -> Vec<export::Table> {
        Vec::new()
    }

    /// Extra fields, as key and value, that an export has beside its format and its game.
    #[doc(hidden)]
    fn about(&self) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }

    /// The date of the catalogue's figures, for a game whose figures change. Reports and exports show it.
    #[doc(hidden)]
    fn date(&self) -> Option<&str> {
        None
    }

    /// The ruleset that plays this file when none is named, if it is not the game's first. The argument
    /// is `None` for a file that cannot be looked into beforehand, such as a pipe.
    #[doc(hidden)]
    fn usual_rules(_file: Option<&RawTables>) -> Option<&'static str> {
        None
    }

    /// Changes one figure, named by a dotted key such as `move.NAME.power`.
    #[doc(hidden)]
    fn set_figure(&mut self, _key: &str, _value: &str, _warnings: &mut Warnings) -> Result<()> {
        bail!("error-no-figures", game = Self::GAME)
    }

    /// The value that a setting stands for in this catalogue, where that is not the `typed` text itself:
    /// what a factor makes of a formula, or the path of a map beside the tables. Setting it twice changes nothing.
    #[doc(hidden)]
    fn meaning_of(&self, _key: &str, _typed: &str) -> Option<String> {
        None
    }

    /// Whether a formula in the catalogue reads the knob with this name.
    #[doc(hidden)]
    fn uses_knob(&self, _name: &str) -> bool {
        false
    }

    /// Every `NAME` that is valid in a key such as `move.NAME.power`, given its first word, `move`.
    #[doc(hidden)]
    fn handles(&self, _table: &str) -> Vec<String> {
        Vec::new()
    }

    /// The keys that `key` stands for, if its `NAME` is `*` or a class and this game finds those itself.
    /// With `only_filled`, it passes over the figures that are empty.
    #[doc(hidden)]
    fn keys_of_many(&self, _key: &FigureKey, _only_filled: bool) -> Option<Vec<String>> {
        None
    }

    /// The cells of the file that a figure was read from, each with the figure's value in this catalogue.
    /// There are none if the file has no place for the figure.
    #[doc(hidden)]
    fn cells_for<'a>(
        &self,
        _key: &FigureKey,
        _file: &raw::Rewrite<'a>,
    ) -> Vec<(&'a Value, String)> {
        Vec::new()
    }

    /// Makes a constant's value the catalogue's own, in a game whose tables hold its constants.
    /// Returns whether they do.
    #[doc(hidden)]
    fn keep_constant(&mut self, _key: &str, _value: &str) -> Result<bool> {
        Ok(false)
    }

    /// The cell of the file that holds a constant, if it has one.
    #[doc(hidden)]
    fn cell_of_constant<'a>(&self, _key: &str, _file: &raw::Rewrite<'a>) -> Option<&'a Value> {
        None
    }

    /// The files that a copy of the catalogue needs beside it, such as pictures. Each is the path that
    /// the tables give, and the file that this leads to now.
    #[doc(hidden)]
    fn named_files(&self) -> Vec<(PathBuf, PathBuf)> {
        Vec::new()
    }

    /// The value and the range of a numeric figure, named by a dotted key such as `move.NAME.power`.
    #[doc(hidden)]
    fn dial(&self, _key: &str) -> Result<number::Dial> {
        bail!("error-no-figures", game = Self::GAME)
    }

    /// The figures of the fighter with this name, and then those of what it fights with, such as its moves.
    #[doc(hidden)]
    fn figures(&self, _name: &str) -> Result<Vec<Figures>> {
        Ok(Vec::new())
    }

    /// The row that the fighter with this name or id was read from.
    #[doc(hidden)]
    fn origin(&self, _name: &str) -> Option<&raw::Origin> {
        None
    }

    /// Whether a file that names no game is this game's, by its tables and fields.
    #[doc(hidden)]
    fn recognises(_file: &RawTables) -> bool {
        false
    }

    /// The fighter's fields that `--column` can feed, each with the heading or path that this row has it under.
    #[doc(hidden)]
    fn fields(_row: &raw::TableRow) -> Vec<raw::Field> {
        Vec::new()
    }

    /// A warning for anyone who uses this catalogue, whichever file it came from.
    #[doc(hidden)]
    fn caveat(&self) -> Option<Message> {
        None
    }

    #[doc(hidden)]
    fn oddities(&self) -> Oddities {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The least that a game has to write.
    #[derive(Clone, Debug, PartialEq)]
    struct Robots(Vec<(String, u32)>);

    impl GameData for Robots {
        const GAME: &str = "robots";
        const EMBEDDED: &str = "name,hp\nBolt,30\n";

        fn from_tables(tables: &RawTables) -> Result<Self> {
            let robot = |row: &raw::TableRow| {
                let hp = row
                    .whole(&["hp"], 1..=99)?
                    .ok_or_else(|| row.missing(&["hp"]))?;
                Ok((row.name(&["name"])?, hp))
            };
            let rows = tables.main_table(&["robots"])?;
            rows.iter()
                .map(|row| row.read(robot))
                .collect::<Result<_>>()
                .map(Self)
        }
    }

    #[test]
    fn one_reading_function_reads_csv_and_json() {
        let bolt = Robots(vec![("Bolt".into(), 30)]);
        assert_eq!(Robots::embedded(), bolt);
        assert_eq!(
            Robots::parse(r#"{"robots": [{"Name": "Bolt", "HP": "30"}]}"#),
            Ok(bolt)
        );
    }

    #[test]
    fn an_error_names_its_place_and_its_cause_in_portuguese() {
        let error = Robots::parse("name,hp\nBolt,100\n").unwrap_err();
        assert_eq!(
            crate::text::message!("cli-error", error)
                .in_language(crate::text::Language::Portuguese),
            "erro: linha 2 (Bolt): hp: 100 está fora do intervalo: deve ser de 1 a 99"
        );
    }
}

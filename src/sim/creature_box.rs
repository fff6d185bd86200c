//! The box: the creatures that a player owns, entered once and kept in a file.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::prelude::*;
use crate::data::files::{self, Destination, Format, Kind};

pub const FORMAT: Format = Format {
    name: "duelyard-box",
    version: 1,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CreatureBox {
    pub creatures: Vec<OwnedCreature>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedCreature {
    /// Its own within its game. `@name` stands for it in a fighter string.
    #[serde(default)]
    pub name: String,
    pub fighter: String,
    /// A fighter's keys differ from game to game. In a file that gives none, it is the default game.
    #[serde(default)]
    pub game: String,
}

impl CreatureBox {
    /// The file that was asked for, or else the user's own.
    pub fn path(asked: Option<&Path>) -> Result<PathBuf> {
        asked.map_or_else(
            || Ok(files::home()?.join("box.json")),
            |path| Ok(path.to_owned()),
        )
    }

    /// A box that has not been saved yet is empty.
    pub fn read_or_new(path: &Path, games: &Games) -> Result<Self> {
        if path.try_exists().is_ok_and(|exists| !exists) {
            Ok(Self::default())
        } else {
            Self::read(path, games)
        }
    }

    pub fn read(path: &Path, games: &Games) -> Result<Self> {
        files::read(path, |text| Self::parse(text, games.default_game()))
    }

    /// One written by hand may be a JSON list of fighter strings, or a fighter to a line.
    pub fn parse(text: &str, default_game: &str) -> Result<Self> {
        let plain = |fighter: &str| OwnedCreature {
            name: String::new(),
            fighter: fighter.to_owned(),
            game: String::new(),
        };
        let listed: Vec<(Message, OwnedCreature)> = match text.trim_start().chars().next() {
            Some('{') => {
                FORMAT.check(&files::parse_json::<Value>(text)?)?;
                let creatures = files::parse_json::<Self>(text)?.creatures.into_iter();
                creatures
                    .enumerate()
                    .map(|(row, one)| (format!("creatures[{row}]").into(), one))
                    .collect()
            }
            Some('[') => {
                let fighters = files::parse_json::<Vec<String>>(text)?.into_iter();
                fighters
                    .enumerate()
                    .map(|(row, one)| (format!("[{row}]").into(), plain(&one)))
                    .collect()
            }
            _ => {
                let lines = text.lines().map(str::trim).zip(1_usize..);
                let lines = lines.filter(|(line, _)| !line.is_empty() && !line.starts_with('#'));
                lines
                    .map(|(line, number)| (message!("place-line", line = number), plain(line)))
                    .collect()
            }
        };
        let mut owned = Self::default();
        for (place, one) in listed {
            let game = if one.game.is_empty() {
                default_game
            } else {
                &one.game
            };
            owned.add(game, &one.name, &one.fighter).at(place)?;
        }
        Ok(owned)
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        files::make_home_of(path)?;
        let (to, is_box) = (Destination::new(path), |file: &[u8]| {
            files::decode(file)
                .and_then(|text| Self::parse(&text, ""))
                .is_ok()
        });
        to.write(
            Kind {
                name: FORMAT.name,
                is_held_by: &is_box,
            },
            &FORMAT.to_bytes(&to, self)?,
        )
    }

    pub fn of_game<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a OwnedCreature> + Clone {
        self.creatures
            .iter()
            .filter(move |one| one.game.eq_ignore_ascii_case(game))
    }

    /// With no name it is called after its species, and numbered if it is not the first.
    pub fn add(&mut self, game: &str, name: &str, fighter: &str) -> Result<&OwnedCreature> {
        let game = &names::fold(game);
        let spec: Spec = fighter.parse()?;
        let [Member { name: species, .. }] = &spec.members[..] else {
            bail!("error-team-in-box", fighter);
        };
        if fighter.contains(char::is_control) || species.starts_with('@') {
            bail!("error-not-of-the-catalogue", fighter);
        }
        let is_taken = |name: &str| self.row(game, name).is_ok();
        let name = match name.trim() {
            "" => {
                let numbered = (2..).map(|number| format!("{species}-{number}"));
                std::iter::once(species.clone())
                    .chain(numbered)
                    .find(|name| !is_taken(name))
                    .unwrap_or_default()
            }
            name if is_taken(name) => bail!("error-name-taken-in-box", name),
            name if names::fold(name).is_empty() || name.contains(char::is_control) => {
                bail!("error-bad-name-in-box")
            }
            name => name.to_owned(),
        };
        Ok(self.creatures.push_mut(OwnedCreature {
            name,
            fighter: spec.to_string(),
            game: game.clone(),
        }))
    }

    pub fn remove(&mut self, game: &str, name: &str) -> Result<OwnedCreature> {
        Ok(self.creatures.remove(self.row(game, name)?))
    }

    /// Gives a creature another name or other keys, and keeps its place. On an error nothing changes.
    pub fn replace(&mut self, game: &str, old_name: &str, name: &str, fighter: &str) -> Result<()> {
        let (mut changed, row) = (self.clone(), self.row(game, old_name)?);
        changed.creatures.remove(row);
        self.creatures[row] = changed.add(game, name, fighter)?.clone();
        Ok(())
    }

    fn row(&self, game: &str, name: &str) -> Result<usize> {
        let wanted = names::fold(name);
        let is_it = |one: &OwnedCreature| {
            one.game.eq_ignore_ascii_case(game) && names::fold(&one.name) == wanted
        };
        let known = || self.of_game(game).map(|one| &one.name);
        self.creatures
            .iter()
            .position(is_it)
            .ok_or_else(|| names::unknown("creature in the box", name, known()))
    }

    /// Puts each `@name`'s fighter in its place. Keys beside the name override the box's.
    pub fn expand(spec: &Spec, game: &str, path: Option<&Path>, games: &Games) -> Result<Spec> {
        let mut spec = spec.clone();
        for member in spec
            .members
            .iter_mut()
            .filter(|member| member.name.starts_with('@'))
        {
            let path = Self::path(path)?;
            let owned = Self::read(&path, games)?;
            let row = owned
                .row(game, &member.name[1..])
                .map_err(|error: Error| error.at(path.display()))?;
            let mut own: Member = owned.creatures[row].fighter.parse()?;
            own.keys.append(&mut member.keys);
            *member = own;
        }
        Ok(spec)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(owned: &CreatureBox) -> Vec<&str> {
        owned
            .creatures
            .iter()
            .map(|one| one.name.as_str())
            .collect()
    }

    #[test]
    fn a_list_of_lines_and_a_json_list_give_one_box() {
        let lines =
            CreatureBox::parse("# mine\r\ngolem:level=80\r\n\r\ngolem\r\nabra", "game").unwrap();
        assert_eq!(names(&lines), ["golem", "golem-2", "abra"]);
        assert_eq!(
            CreatureBox::parse(r#"["golem:level=80", "golem", "abra"]"#, "game").unwrap(),
            lines
        );
    }

    #[test]
    fn a_bad_line_is_named() {
        let error = CreatureBox::parse("golem\n\nabra+mew", "game")
            .unwrap_err()
            .to_string();
        assert!(
            error.starts_with("line 3: \"abra+mew\" is a team"),
            "{error}"
        );
    }

    #[test]
    fn a_name_that_is_taken_is_refused_and_changes_nothing() {
        let mut owned = CreatureBox::parse("golem\nabra\nmew", "game").unwrap();
        assert!(owned.replace("game", "abra", "GOLEM", "abra").is_err());
        owned.replace("game", "abra", "Spoon", "kadabra").unwrap();
        assert_eq!(names(&owned), ["golem", "Spoon", "mew"]);
    }
}

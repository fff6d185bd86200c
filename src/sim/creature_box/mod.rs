//! The box: the creatures that a player owns, entered once and kept in a file.

mod file;
mod import;

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

pub use self::{
    file::{BoxFile, FORMAT},
    import::Import,
};
use crate::{
    data::names,
    sim::{Member, Spec},
    text::{At, Result, bail},
};

#[derive(Clone, Debug, Default, Serialize)]
pub struct CreatureBox {
    /// The comments of a box that was written by hand.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
    creatures: Vec<OwnedCreature>,
    /// Each creature's place, by its game and its folded name.
    #[serde(skip)]
    places: HashMap<[String; 2], usize>,
    /// By game and folded species, the number up to which `golem-2` and so on are all taken.
    #[serde(skip)]
    numbers: HashMap<[String; 2], usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnedCreature {
    /// The creature's name, unique within its game. `box:NAME` stands for it in a fighter string.
    #[serde(default)]
    pub name: String,
    pub fighter: String,
    /// The creature's game, as a fighter's keys differ between games. If a file gives none, the default game.
    #[serde(default)]
    pub game: String,
}

fn key(game: &str, name: &str) -> [String; 2] {
    [game, name].map(names::fold)
}

impl CreatureBox {
    pub fn creatures(&self) -> &[OwnedCreature] {
        &self.creatures
    }

    pub fn of_game<'a>(&'a self, game: &'a str) -> impl Iterator<Item = &'a OwnedCreature> + Clone {
        self.creatures
            .iter()
            .filter(move |one| one.game.eq_ignore_ascii_case(game))
    }

    /// Adds a creature. If `name` is empty it is named after its species, numbered if need be: `golem-2`.
    pub fn add(&mut self, game: &str, name: &str, fighter: &str) -> Result<&OwnedCreature> {
        if !name.trim().is_empty() {
            names::check(name.trim()).at("name")?;
        }
        self.add_saved(game, name, fighter)
    }

    /// Like [`Self::add`], for a creature from a saved box, whose name may be of any length.
    fn add_saved(&mut self, game: &str, name: &str, fighter: &str) -> Result<&OwnedCreature> {
        let spec: Spec = fighter.parse()?;
        let [only @ Member { name: species, .. }] = &spec.members[..] else {
            bail!("error-team-in-box", fighter);
        };
        if fighter.contains(char::is_control) || only.name_in_box().is_some() {
            bail!("error-not-of-the-catalogue", fighter);
        }
        let name = match name.trim() {
            "" => self.free_name(game, species),
            name if self.places.contains_key(&key(game, name)) => {
                bail!("error-name-taken-in-box", name)
            }
            name if names::fold(name).is_empty() || name.contains(char::is_control) => {
                bail!("error-bad-name-in-box")
            }
            name => name.to_owned(),
        };
        self.places.insert(key(game, &name), self.creatures.len());
        Ok(self.creatures.push_mut(OwnedCreature {
            name,
            fighter: spec.to_string(),
            game: names::fold(game),
        }))
    }

    fn free_name(&mut self, game: &str, species: &str) -> String {
        let number = self.numbers.entry(key(game, species)).or_default();
        loop {
            *number += 1;
            let name = match *number {
                1 => species.to_owned(),
                number => format!("{species}-{number}"),
            };
            if !self.places.contains_key(&key(game, &name)) {
                return name;
            }
        }
    }

    pub fn remove(&mut self, game: &str, name: &str) -> Result<OwnedCreature> {
        let gone = self.creatures.remove(self.place(game, name)?);
        self.recount();
        Ok(gone)
    }

    /// Gives a creature another name or other keys, and keeps its place. On an error nothing changes.
    pub fn replace(&mut self, game: &str, old_name: &str, name: &str, fighter: &str) -> Result<()> {
        let (mut changed, place) = (self.clone(), self.place(game, old_name)?);
        changed.remove(game, old_name)?;
        self.creatures[place] = changed.add(game, name, fighter)?.clone();
        self.recount();
        Ok(())
    }

    fn recount(&mut self) {
        let keys = self.creatures.iter().map(|one| key(&one.game, &one.name));
        self.places = keys.zip(0..).collect();
        self.numbers.clear();
    }

    fn place(&self, game: &str, name: &str) -> Result<usize> {
        let known = || self.of_game(game).map(|one| &one.name);
        let found = self.places.get(&key(game, name)).copied();
        found.ok_or_else(|| names::unknown("creature in the box", name, known()))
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
        let list = CreatureBox::parse(r#"["golem:level=80", "golem", "abra"]"#, "game").unwrap();
        assert_eq!(list.creatures, lines.creatures);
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

    #[test]
    fn a_number_that_is_taken_is_passed_over_and_one_that_is_freed_comes_back() {
        let mut owned = CreatureBox::parse("ox", "game").unwrap();
        for name in ["Ox 3", "", ""] {
            owned.add("game", name, "ox").unwrap();
        }
        owned.remove("game", "ox-2").unwrap();
        owned.add("game", "", "ox").unwrap();
        assert_eq!(names(&owned), ["ox", "Ox 3", "ox-4", "ox-2"]);
    }
}

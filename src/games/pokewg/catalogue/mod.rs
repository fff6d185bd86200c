//! A catalogue of species, and finding things in it by name.

mod chart;
#[cfg(test)]
mod edit_tests;
mod extras;
mod grounds;
mod moves;
mod read;
pub mod species;
mod tables;
mod ties;

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use bevy::utils::default;
use strum::{VariantArray, VariantNames};

pub use self::{
    extras::{Dose, Effect, Extras},
    grounds::{Grounds, Spot},
    moves::MoveSurvey,
    species::{Move, Species},
    ties::Ties,
};
use super::brawl::Brawl;
use crate::{
    data::{
        Category, Chart, Dial, FigureKey, Figures, GameData, Oddities, RawTables, Record, Type,
        Word, export, names, number,
        raw::{Field, Names, Origin, OwnCells, Rewrite, TableRow},
    },
    sim::{Ruleset, armies::COST},
    text::{Error, Message, Result, Warnings, bail, message},
};

const TABLES: &[&str] = &["species", "move", "type"];

/// Whether PokeWG's rules override a catalogue's chart, cooldowns and archetypes in a brawl.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum PlaysAs {
    /// They do: it is one of the game's own files, or an export of one.
    Pokewg,
    /// They do not: it is a designer's.
    #[default]
    Written,
}

impl PlaysAs {
    /// Where an export says which it is.
    const FIELD: &str = "plays_as";
}

#[derive(Clone, Debug, Default)]
pub struct Catalogue {
    pub plays_as: PlaysAs,
    species: Vec<Species>,
    /// The rows of the table of moves that name no species, by folded name. A species lists them.
    shared_moves: BTreeMap<String, Move>,
    /// Each species' row. A file of hunting routes has none.
    origins: Arc<[Origin]>,
    /// Each species has it too.
    chart: Chart,
    /// The user's own cells in each row of the chart.
    chart_notes: Vec<OwnCells>,
    pub grounds: Grounds,
    /// What the file lacked, and so was filled by a rule or left out.
    gaps: Oddities,
    /// The first few moves whose [`Extras`] could not be read, and are left out.
    pub bad_extras: Vec<Error>,
    /// Folded name to the rows that carry it, in the file's order.
    rows_by_name: HashMap<String, Vec<usize>>,
    rows_by_id: HashMap<u32, usize>,
    /// The rows with no id of their own, counted on from the highest id. Such a number finds them too.
    rows_by_count: HashMap<u32, usize>,
    /// A column that is not read and may hold ids. The rows are then not found by counting.
    possible_ids: Option<String>,
}

impl Catalogue {
    pub fn species(&self) -> &[Species] {
        &self.species
    }

    /// Finds a species by id or by name. A shared name takes the first, with a warning.
    pub fn find(&self, name: &str, warnings: &mut Warnings) -> Result<&Species> {
        Ok(&self.species[self.row(name, warnings)?])
    }

    pub fn by_id(&self, id: u32) -> Option<&Species> {
        self.rows_by_id.get(&id).map(|&row| &self.species[row])
    }

    /// Another catalogue's species in this one: by id, or by name where either has no id of its own.
    pub fn counterpart(&self, other: &Species) -> Option<&Species> {
        self.by_id(other.id).or_else(|| {
            let namesake = &self.species[*self.rows_called(&other.name).first()?];
            let has_made_id = |one: &Species| read::MADE_IDS.contains(&one.id);
            (has_made_id(namesake) || has_made_id(other)).then_some(namesake)
        })
    }

    /// The shortest text that finds exactly this species, without a warning.
    pub fn handle(&self, species: &Species) -> String {
        let slug = names::slug(&species.name);
        let unique = self.rows_called(&species.name).len() == 1;
        if unique && slug.contains(char::is_alphabetic) {
            slug
        } else {
            species.id.to_string()
        }
    }

    /// The rows of the species with this name, in the file's order.
    fn rows_called(&self, name: &str) -> &[usize] {
        let rows = self.rows_by_name.get(&names::fold(name));
        rows.map_or(&[], Vec::as_slice)
    }

    /// Each move of each species.
    fn known_moves(&self) -> impl Iterator<Item = (&Species, &Move)> {
        let all = self.species.iter();
        all.flat_map(|species| species.moves.iter().map(move |one| (species, one)))
    }

    fn row_of_id(&self, id: u32) -> Result<usize> {
        let counted = self.rows_by_count.get(&id);
        match (self.rows_by_id.get(&id), &self.possible_ids, counted) {
            (Some(&row), ..) | (None, None, Some(&row)) => Ok(row),
            (None, Some(column), _) => bail!("pokewg-error-possible-ids", id, column),
            (None, None, None) => bail!("pokewg-error-no-such-id", id),
        }
    }

    fn row(&self, name: &str, warnings: &mut Warnings) -> Result<usize> {
        let id = name.trim().parse::<u32>().ok();
        if let Some(Ok(row)) = id.map(|id| self.row_of_id(id)) {
            return Ok(row);
        }
        let [first, others @ ..] = self.rows_called(name) else {
            if let Some(id) = id {
                return self.row_of_id(id);
            }
            let known = self.species.iter().map(|one| &one.name);
            return Err(names::unknown("creature", name, known));
        };
        if !others.is_empty() {
            let Species { name, id, .. } = &self.species[*first];
            let others = names::either(others.iter().map(|&row| self.species[row].id.to_string()));
            warnings.add(message!("pokewg-warning-shared-name", name, id, others));
        }
        Ok(*first)
    }
}

impl GameData for Catalogue {
    const GAME: &'static str = "pokewg";

    const EMBEDDED: &'static str = include_str!("../../../../data/creatures.json");

    const MAIN_TABLE: Names<'static> = species::SpeciesRow::TABLE;

    fn fields(row: &TableRow) -> Vec<Field> {
        read::fields(row)
    }

    fn recognises(file: &RawTables) -> bool {
        file.top()
            .is_some_and(|top| top.get(&["creatures", "regions"]).is_some())
    }

    fn from_tables(tables: &RawTables) -> Result<Self> {
        read::catalogue(tables)
    }

    fn tables(&self) -> Vec<export::Table> {
        tables::of(self)
    }

    fn about(&self) -> Vec<(&'static str, &'static str)> {
        let mut about = vec![(PlaysAs::FIELD, self.plays_as.name())];
        if self.grounds.lacks_chance_unit() {
            about.push(grounds::UNKNOWN_UNIT);
        }
        about
    }

    /// Only a brawl plays a file as written, and only a brawl has ranges and effects.
    fn usual_rules(file: Option<&RawTables>) -> Option<&'static str> {
        let is_duel = |file| read::plays_as(file) == Ok(PlaysAs::Pokewg) && !read::has_extras(file);
        (!file.is_some_and(is_duel)).then_some(Brawl::NAME)
    }

    fn set_figure(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()> {
        let key = FigureKey::parse(key, TABLES)?;
        let (name, figure) = (key.name, key.figure);
        match (key.table, figure) {
            ("type", _) => self.set_effect(name, figure, value),
            ("move", _) => self.set_move(name, figure, value),
            (_, "moves") => self.set_moves(self.row(name, warnings)?, value),
            _ => {
                let row = self.row(name, warnings)?;
                self.species[row].set(figure, value)?;
                if let Some(origin) = Arc::make_mut(&mut self.origins)
                    .get_mut(row)
                    .filter(|_| figure == COST)
                {
                    origin.set(
                        COST,
                        self.species[row]
                            .cost
                            .map(number::shortest)
                            .unwrap_or_default(),
                    );
                }
                Ok(())
            }
        }
    }

    fn handles(&self, table: &str) -> Vec<String> {
        match table {
            "species" => self.species.iter().map(|one| self.handle(one)).collect(),
            "move" => self.move_names().into_iter().map(names::slug).collect(),
            "type" => {
                let types = self.chart.types().into_iter();
                types.map(Type::name).map(names::slug).collect()
            }
            _ => Vec::new(),
        }
    }

    fn cells_for<'a>(
        &self,
        key: &FigureKey,
        file: &Rewrite<'a>,
    ) -> Vec<(&'a serde_json::Value, String)> {
        match key.table {
            "species" => read::cells::of_species(self, key, file),
            "move" => read::cells::of_move(self, key, file),
            _ => read::cells::of_effect(&self.chart, key, file),
        }
        .unwrap_or_default()
    }

    fn dial(&self, key: &str) -> Result<Dial> {
        let key = FigureKey::parse(key, TABLES)?;
        match key.table {
            "move" => {
                let one = self.find_move(key.name)?;
                let dial = one.dial(key.figure)?;
                Ok(Dial {
                    value: one.extras.default_of(key.figure).unwrap_or(dial.value),
                    ..dial
                })
            }
            "type" => self.effect_dial(key.name, key.figure),
            _ => self.find(key.name, &mut default())?.dial(key.figure),
        }
    }

    fn figures(&self, name: &str) -> Result<Vec<Figures>> {
        let species = self.find(name, &mut Warnings::default())?;
        let mut own = Figures {
            prefix: format!("species.{}", self.handle(species)),
            ..species.row().figures()
        };
        let own_stats = species.own_stats();
        own.values.retain(|(figure, _)| {
            *figure == "types" || own_stats.iter().any(|(stat, _)| stat == figure)
        });
        let moves = Vec::from_iter(species.moves.iter().map(|one| names::slug(&one.name)));
        own.values
            .extend(species.cost.map(|cost| (COST, cost.to_string())));
        own.values.push(("moves", moves.join("/")));
        let moves = species.moves.iter().map(|one| {
            let mut figures = one.figures();
            // The numbers come first, ahead of the type and the category.
            figures.values.rotate_left(2);
            figures
        });
        let effects = species.types.iter().map(|&kind| self.effects_of(kind));
        Ok(std::iter::once(own).chain(moves).chain(effects).collect())
    }

    fn origin(&self, name: &str) -> Option<&Origin> {
        self.origins.get(self.row(name, &mut default()).ok()?)
    }

    fn caveat(&self) -> Option<Message> {
        let has_none = self.known_moves().next().is_none();
        has_none.then(|| message!("pokewg-warning-no-moves"))
    }

    fn oddities(&self) -> Oddities {
        let species = |is_odd: &dyn Fn(usize, &Species) -> bool| {
            let all = self.species.iter().enumerate();
            let odd = all.filter(|(row, one)| is_odd(*row, one));
            odd.map(|(_, one)| one.name.clone()).collect()
        };
        let surveys = self.moves();
        let moves = |is_odd: fn(&MoveSurvey) -> bool| {
            let odd = surveys.iter().filter(|one| is_odd(one));
            odd.map(|one| one.usual.name.clone()).collect()
        };
        let is_namesake = |row, one: &Species| self.rows_called(&one.name).get(1) == Some(&row);
        let is_harmless = |_, one: &Species| one.moves.iter().all(|one| one.power == 0);
        let is_status_with_power =
            |one: &MoveSurvey| one.usual.category == Category::Status && one.usual.power > 0;
        let vacant = self.grounds.vacant.iter().map(|(name, _)| name.clone());
        let odd = vec![
            ("shared_names", species(&is_namesake)),
            ("no_moves", species(&is_harmless)),
            ("varying_moves", moves(|one| one.versions > 1)),
            ("status_with_power", moves(is_status_with_power)),
            ("vacant_spots", vacant.collect()),
            ("unpriced_loot", self.grounds.unpriced()),
        ];
        [self.gaps.clone(), odd].concat()
    }

    fn move_names(&self) -> Vec<&str> {
        Vec::from_iter(self.moves().iter().map(|one| one.usual.name.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        data::GameData,
        text::{Result, Warnings},
    };

    fn creature(id: u32, name: &str, attacks: Value) -> Value {
        json!({
            "pokeId": id, "name": name, "type1": "FIRE", "type2": null, "baseHp": 1, "baseAtk": 2,
            "baseDef": 3, "baseSpAtk": 4, "baseSpDef": 5, "baseSpeed": 6, "attacks": attacks,
        })
    }

    fn ember(power: u32) -> Value {
        json!({"name": "Ember", "type": "FIRE", "category": "SPECIAL", "power": power})
    }

    fn catalogue(creatures: &[Value]) -> Result<Catalogue> {
        Catalogue::parse(&json!({ "creatures": creatures }).to_string())
    }

    #[test]
    fn the_embedded_catalogue_has_three_generations_and_three_guests() {
        let ids: Vec<u32> = Catalogue::embedded()
            .species()
            .iter()
            .map(|one| one.id)
            .collect();
        assert_eq!(ids, (1..=386).chain([447, 448, 10025]).collect::<Vec<_>>());
    }

    #[test]
    fn a_missing_cooldown_follows_from_the_power() {
        let moves = [80, 81, 99, 100, 120, 121].map(ember);
        let catalogue = catalogue(&[creature(1, "Cinder", json!(moves))]).unwrap();
        let cooldowns: Vec<_> = catalogue.species()[0]
            .moves
            .iter()
            .map(|one| one.cooldown_ms)
            .collect();
        assert_eq!(cooldowns, [15_000, 20_000, 20_000, 30_000, 30_000, 50_000]);
    }

    #[test]
    fn a_shared_name_takes_the_first_and_warns_of_the_others() {
        let twins = catalogue(&[
            creature(7, "Cinder", json!([])),
            creature(9, "cinder", json!([])),
        ])
        .unwrap();
        let mut warnings = Warnings::default();
        assert_eq!(twins.find("CINDER", &mut warnings).unwrap().id, 7);
        assert_eq!(twins.find("9", &mut warnings).unwrap().id, 9);
        let warnings = Vec::from_iter(warnings.drain().map(|warning| warning.to_string()));
        assert_eq!(
            warnings,
            ["several creatures are called Cinder: using id 7, not 9"]
        );
        assert_eq!(twins.handle(&twins.species()[1]), "9");
    }

    #[test]
    fn an_id_may_not_be_used_twice() {
        let error = catalogue(&[
            creature(7, "Cinder", json!([])),
            creature(7, "Ash", json!([])),
        ])
        .unwrap_err();
        assert_eq!(
            error.to_string(),
            "creatures[1] (Ash): pokeId: 7 is also the id of creatures[0]"
        );
    }

    #[test]
    fn a_moves_usual_version_is_the_one_most_species_have() {
        let learners =
            [(1, 40), (2, 60), (3, 60)].map(|(id, power)| creature(id, "X", json!([ember(power)])));
        let catalogue = catalogue(&learners).unwrap();
        let survey = &catalogue.moves()[0];
        assert_eq!(
            (survey.usual.power, survey.versions, survey.learners),
            (60, 2, 3)
        );
    }

    #[test]
    fn a_moves_figure_changes_for_every_species_that_has_it() {
        let learners =
            [(1, 40), (2, 60)].map(|(id, power)| creature(id, "X", json!([ember(power)])));
        let mut catalogue = catalogue(&learners).unwrap();
        catalogue
            .set_figure("move.ember.power", "75", &mut Warnings::default())
            .unwrap();
        let powers: Vec<_> = catalogue
            .species()
            .iter()
            .map(|one| one.moves[0].power)
            .collect();
        assert_eq!(powers, [75, 75]);
    }
}

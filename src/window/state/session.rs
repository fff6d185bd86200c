//! What the user has in hand: the design being edited, and who is picked for each side.

use std::{
    path::Path,
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::{
    examples::Examples, history::History, memory::SavedSession, open_game::OpenGame, tab::Needs,
};
use crate::{
    data::{files::FileVersion, names, raw::document::Document},
    lab::Facts,
    sim::{
        AnyEntrant, AnySetup, Design, InputFiles, Map, Members, Seed, Setting, Side, Sides, Spec,
        creature_box::OwnedCreature, map, scenario,
    },
    text::{Result, Warnings, bail},
    window::View,
};

/// The user's work under one ruleset. The resource is the session in use; the others are on the shelf.
#[derive(Resource)]
pub struct Session {
    pub view: View,
    /// The design being edited. It has the latest constants, which a rewound fight may not have reached.
    pub design: Design,
    pub game: OpenGame,
    /// Everyone in the catalogue, each with the text that names it.
    pub roster: Members,
    pub examples: Examples,
    /// The player's box, each creature as this catalogue makes it.
    pub owned: Vec<(OwnedCreature, Result<AnyEntrant>)>,
    /// Each side's fighter string, parsed. `None` for a replay's fighter that the catalogue cannot make.
    pub specs: Sides<Option<Spec>>,

    /// The replay's file name, for as long as the fight is the one that it holds.
    pub replay_name: Option<String>,
    pub history: History,
    /// The map that a scenario has brought into the arena. While the design has it, that is no change to the game.
    pub borrowed_map: Option<Map>,
    /// Whether the fight was named by a command, in a game where the user has left other work. The
    /// window keeps remembering that other work until something is changed here.
    pub is_a_visit: bool,
    /// The cache behind [`Self::facts`], with the design that it was computed from.
    facts: Mutex<Option<(Design, Arc<Facts>)>>,
    /// The cache behind [`Self::document`], after the design and the tables that it was made from.
    document: Mutex<Option<(Design, Document, Document)>>,
}

/// The ruleset under which the user last chose side A.
#[derive(Resource)]
pub struct LastChosenUnder(pub &'static str);

impl Session {
    pub fn new(view: View, mut design: Design, game: OpenGame) -> Self {
        design.has_window = true;
        let roster = design.roster();
        Self {
            view,
            owned: Vec::new(),
            examples: Examples::of(&design, &roster),
            roster,
            game,
            design,
            is_a_visit: false,
            specs: [None, None],

            replay_name: None,
            history: default(),
            borrowed_map: None,
            facts: default(),
            document: default(),
        }
    }

    /// Reads a game's files, and applies the settings that `sources` has beside them.
    pub fn open(view: View, sources: &InputFiles, warnings: &mut Warnings) -> Result<Self> {
        let catalogue = sources.catalogue.as_deref();
        let version = catalogue.map(FileVersion::of);
        let mut design = sources.open(view.rules, warnings)?;
        design.has_window = true;
        let mut files = without_settings(sources);
        // With the built-in catalogue, a tuning is a set of changes and no part of the game.
        files.tuning.take_if(|_| catalogue.is_none());
        let mut saved = files.tune(design.plain(), &mut default())?;
        saved.side_keys = default();
        let mut game = OpenGame {
            catalogue_path: sources.catalogue.clone(),
            tuning_path: files.tuning,
            version: version.unwrap_or_default(),
            ..OpenGame::of(&saved)
        };
        game.read_tables(view)?;
        Ok(Self::new(view, design, game))
    }

    /// A new session of this game with the changes and fighters of `saved`, as far as they still apply.
    pub fn resumed(
        &self,
        saved: &SavedSession,
        warnings: &mut Warnings,
    ) -> Result<(Self, AnySetup)> {
        let (mut game, mut design) = (self.game.clone(), self.game.opened.clone());
        if let Some((tables, [was, is])) = game.tables.as_mut().zip(saved.tables.as_ref())
            && was.is_whole()
            && is.is_whole()
        {
            if was.tables != tables.saved.tables {
                // The file has changed since these edits were made, so a save must ask first.
                (tables.saved.tables, game.version) = (was.tables.clone(), default());
                tables.read = tables.saved.clone();
            }
            let mut edited = tables.saved.clone();
            edited.tables = is.tables.clone();
            design = game.take(edited, &design, &mut default());
        }
        if let Some([was, is]) = &saved.scenarios {
            design.scenarios = scenario::carried_over(is, [was, &design.scenarios]);
        }
        let settings = saved.set.iter().flat_map(|text| text.parse());
        design.apply_possible(&Vec::from_iter(settings), warnings);
        let mut session = Self::new(self.view, design, game);
        session.borrowed_map = session
            .design
            .tuning
            .map()
            .filter(|_| saved.has_borrowed_map)
            .cloned();
        let mut texts = session.opening_pair()?;
        for (side, text) in Side::BOTH.into_iter().zip(saved.fighters.iter().flatten()) {
            if session.make(text, side, &mut default()).is_ok() {
                texts[side] = text.clone();
            }
        }
        let setup = session.set_up(&texts, saved.seed, &mut default())?;
        Ok((session, setup))
    }

    /// Gives the sides to these fighter strings, and makes their fight.
    pub fn set_up(
        &mut self,
        texts: &Sides<String>,
        seed: Seed,
        warnings: &mut Warnings,
    ) -> Result<AnySetup> {
        let (spec_a, a) = self.make(&texts[Side::A], Side::A, warnings)?;
        let (spec_b, b) = self.make(&texts[Side::B], Side::B, warnings)?;
        let entrants = [a, b];
        self.check_fight(&entrants)?;
        self.specs = [Some(spec_a), Some(spec_b)];
        // The sides' keys are in the fighter strings now.
        self.design.side_keys = default();
        Ok(self.design.setup(entrants, seed))
    }

    /// What the user has changed since the game was opened.
    pub fn changes(&self) -> Vec<Setting> {
        self.design.settings_over(&self.game.opened)
    }

    /// The setting of the map in use, if that is a scenario's own and not the game's.
    pub fn scenario_map(&self) -> Option<Setting> {
        self.borrowed_map
            .as_ref()
            .filter(|&map| Some(map) == self.design.tuning.map())?;
        self.changes()
            .into_iter()
            .find(|setting| setting.key == map::KEY)
    }

    /// Puts the design on a scenario's map, unless it `keeps_map`, and returns the scenario's armies.
    pub fn enter_scenario(
        &mut self,
        name: &str,
        keeps_map: bool,
        warnings: &mut Warnings,
    ) -> Result<Sides<String>> {
        let before = self.game_design();
        let (design, fighters) = before.in_scenario(name, keeps_map, warnings)?;
        let entrants = design.entrants(fighters.each_ref().map(String::as_str), warnings)?;
        design.rules.check_fight(&entrants, &design.tuning)?;
        self.borrowed_map = design
            .tuning
            .map()
            .filter(|&map| Some(map) != before.tuning.map())
            .cloned();
        self.design = design;
        Ok(fighters)
    }

    /// The design as a save has it, which is on the game's own map whichever scenario is in the arena.
    pub fn game_design(&self) -> Design {
        let mut design = self.design.clone();
        if self.scenario_map().is_some() {
            let mut settings = self.design.tuning.changes_from(&self.game.opened.tuning);
            settings.retain(|(constant, _)| constant.key != map::KEY);
            design.tuning = self.game.opened.tuning.clone();
            design.apply_possible(
                &Vec::from_iter(
                    settings
                        .iter()
                        .map(|(constant, value)| Setting::new(constant.key, value)),
                ),
                &mut default(),
            );
        }
        design
    }

    /// The game's tables with all of the user's edits and settings in their cells, if the window edits them.
    pub fn document(&self) -> Option<Document> {
        let current = &self.game.tables.as_ref()?.current;
        let mut kept = self.document.lock().unwrap_or_else(PoisonError::into_inner);
        let design = self.game_design();
        kept.take_if(|(known, tables, _)| *known != design || tables != current);
        let fresh = || {
            let mut document = current.clone();
            (self.view.write_settings)(
                &mut document,
                &design,
                &design.settings_over(&self.game.opened),
            );
            (design, current.clone(), document)
        };
        Some(kept.get_or_insert_with(fresh).2.clone())
    }

    /// Whether the game plays otherwise than it was saved, or would but for a fault. Its scenarios do not count.
    pub fn has_changed_game(&self) -> bool {
        match self.document().zip(self.game.tables.as_ref()) {
            Some((document, tables)) => document != tables.saved,
            None => !self
                .game_design()
                .settings_over(&self.game.opened)
                .is_empty(),
        }
    }

    /// The game as it was saved, if it has been changed since. It is on the map of the scenario in the arena.
    pub fn before(&self) -> Option<Design> {
        let mut saved = self.has_changed_game().then(|| self.game.saved.clone())?;
        saved.apply_possible(self.scenario_map().as_slice(), &mut default());
        Some(saved)
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.has_changed_game() || self.design.scenarios != self.game.saved.scenarios
    }

    /// Refuses what would leave out the edits of the tables, as they are in no file and no setting.
    pub fn check_tables_saved(&self) -> Result<()> {
        match self.game.edited() {
            Some(_) => bail!("game-save-first"),
            None => Ok(()),
        }
    }

    /// The user's changes to the catalogue's figures, such as base stats.
    pub fn changed_figures(&self) -> Vec<Setting> {
        self.design.figures_over(&self.game.opened)
    }

    /// Reads a fighter string for a side, and makes its entrant.
    pub fn make(
        &self,
        text: &str,
        side: Side,
        warnings: &mut Warnings,
    ) -> Result<(Spec, AnyEntrant)> {
        let spec = self.design.spec(text, side)?;
        let entrant = self.design.entrant(&spec, warnings)?;
        Ok((spec, entrant))
    }

    /// Gives each side that has a fighter string to that fighter, in place of its entrant in `present`.
    /// On an error nothing changes.
    pub fn pick(
        &mut self,
        texts: Sides<Option<String>>,
        present: Sides<AnyEntrant>,
        warnings: &mut Warnings,
    ) -> Result<Sides<AnyEntrant>> {
        let (mut specs, mut entrants) = (self.specs.clone(), present);
        for (side, text) in Side::BOTH.into_iter().zip(texts) {
            let Some(text) = text else { continue };
            let (spec, entrant) = self.make(&text, side, warnings)?;
            (specs[side], entrants[side]) = (Some(spec), entrant);
        }
        self.check_fight(&entrants)?;
        self.specs = specs;
        Ok(entrants)
    }

    /// Refuses entrants that cannot fight each other under the session's constants.
    fn check_fight(&self, entrants: &Sides<AnyEntrant>) -> Result<()> {
        self.design.rules.check_fight(entrants, &self.design.tuning)
    }

    /// The side's fighter string, unless it came from a replay that the catalogue cannot make.
    pub fn fighter(&self, side: Side) -> Option<String> {
        self.specs[side].as_ref().map(Spec::to_string)
    }

    /// The keys for the lab's forms to start with.
    pub fn suggested_keys(&self) -> Vec<String> {
        let first = self.specs[Side::A]
            .as_ref()
            .map(|spec| spec.members[0].name())
            .or(self.roster.first().map(|(name, _)| name.as_str()));
        self.view
            .suggested_keys
            .iter()
            .map(|key| key.replace("NAME", &names::slug(first.unwrap_or_default())))
            .collect()
    }

    pub fn pairing(&self) -> Option<Sides<String>> {
        Some([self.fighter(Side::A)?, self.fighter(Side::B)?])
    }

    /// The creatures' columns that a search box can filter by. They are cached until the design changes.
    pub fn facts(&self) -> Arc<Facts> {
        let mut kept = self.facts.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(design, _)| *design != self.design);
        let fresh = || (self.design.clone(), Facts::of(&self.design).into());
        kept.get_or_insert_with(fresh).1.clone()
    }

    /// Whether any unit has a cost that the ruleset can play by.
    pub fn has_costs(&self) -> bool {
        self.design.rules.has_armies
            && self
                .roster
                .iter()
                .any(|(_, one)| self.design.cost(one).is_some())
    }

    /// Whether the game has what a tab needs.
    pub fn meets(&self, needs: Needs) -> bool {
        let has_base_stats = || {
            self.roster
                .first()
                .is_none_or(|(_, one)| !one.base_stats().is_empty())
        };
        match needs {
            Needs::Nothing => true,
            Needs::BaseStatsOrCosts => has_base_stats() || self.has_costs(),
            Needs::BaseStatsOrArmies => has_base_stats() || self.design.rules.has_armies,
            Needs::Armies => self.design.rules.has_armies,
            Needs::Costs => self.has_costs(),
        }
    }

    /// The ruleset's opening pairing, or the first two of a catalogue that lacks it.
    pub fn opening_pair(&self) -> Result<Sides<String>> {
        let opening = self.design.rules.opening;
        if self.design.entrants(opening, &mut default()).is_ok() {
            return Ok(opening.map(String::from));
        }
        match &self.roster[..] {
            [] => bail!("window-nobody-to-fight"),
            [(only, _)] => Ok([only.clone(), only.clone()]),
            [(first, _), (second, _), ..] => Ok([first.clone(), second.clone()]),
        }
    }

    /// A file name for the fight in the arena.
    pub fn suggested_name(setup: &AnySetup, extension: &str) -> String {
        let [a, b] = Side::each(|side| names::slug(setup.entrants[side].name()));
        format!("{a}-{b}-{}.{extension}", setup.seed.seed)
    }
}

/// The same files, with no preset, map or setting over them.
pub fn without_settings(sources: &InputFiles) -> InputFiles {
    InputFiles {
        presets: Vec::new(),
        map: None,
        settings: Vec::new(),
        ..sources.clone()
    }
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

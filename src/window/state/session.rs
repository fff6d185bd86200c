//! What the user has in hand: the design being edited, and who is picked for each side.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use bevy::prelude::*;

use super::{examples::Examples, history::History, memory::SavedSession, tab::Needs};
use crate::{
    data::{files::FileVersion, names},
    lab::Facts,
    sim::{
        AnyEntrant, AnySetup, Design, InputFiles, Members, Seed, Setting, Side, Sides, Spec,
        creature_box::OwnedCreature,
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
    /// The game as its files give it: the catalogue, with the tuning that it came with.
    pub opened: Design,
    /// Everyone in the catalogue, each with the text that names it.
    pub roster: Members,
    pub examples: Examples,
    /// The player's box, each creature as this catalogue makes it.
    pub owned: Vec<(OwnedCreature, Result<AnyEntrant>)>,
    /// Each side's fighter string, parsed. `None` for a replay's fighter that the catalogue cannot make.
    pub specs: Sides<Option<Spec>>,
    /// The catalogue's file or folder. `None` for the built-in catalogue.
    pub catalogue_path: Option<PathBuf>,
    /// The tuning that the catalogue was opened with, other than its folder's own.
    pub tuning_path: Option<PathBuf>,
    /// The version of the catalogue's file when it was read.
    pub version: FileVersion,
    /// The replay's file name, for as long as the fight is the one that it holds.
    pub replay_name: Option<String>,
    pub history: History,
    /// Whether the fight was named by a command, in a game where the user has left other work. The
    /// window keeps remembering that other work until something is changed here.
    pub is_a_visit: bool,
    /// The cache behind [`Self::facts`], with the design that it was computed from.
    facts: Mutex<Option<(Design, Arc<Facts>)>>,
}

/// The ruleset under which the user last chose side A.
#[derive(Resource)]
pub struct LastChosenUnder(pub &'static str);

impl Session {
    pub fn new(view: View, mut design: Design, catalogue: Option<&Path>) -> Self {
        design.has_window = true;
        let roster = design.roster();
        Self {
            view,
            owned: Vec::new(),
            examples: Examples::of(&design, &roster),
            roster,
            opened: design.clone(),
            design,
            tuning_path: None,
            is_a_visit: false,
            specs: [None, None],
            catalogue_path: catalogue.map(Path::to_owned),
            version: catalogue.map(FileVersion::of).unwrap_or_default(),
            replay_name: None,
            history: default(),
            facts: default(),
        }
    }

    /// Reads a game's files, and applies the settings that `sources` has beside them.
    pub fn open(view: View, sources: &InputFiles, warnings: &mut Warnings) -> Result<Self> {
        let catalogue = sources.catalogue.as_deref();
        let version = catalogue.map(FileVersion::of);
        let mut session = Self::new(view, sources.open(view.rules, warnings)?, catalogue);
        // With the built-in catalogue, a tuning is a set of changes and no part of the game.
        session.tuning_path = sources.tuning.clone().filter(|_| catalogue.is_some());
        let mut files = without_settings(sources);
        files.tuning = session.tuning_path.clone();
        session.opened = files.tune(session.design.plain(), &mut default())?;
        session.opened.side_keys = default();
        session.version = version.unwrap_or_default();
        Ok(session)
    }

    /// A new session of this game with the changes and fighters of `saved`, as far as they still apply.
    pub fn resumed(
        &self,
        saved: &SavedSession,
        warnings: &mut Warnings,
    ) -> Result<(Self, AnySetup)> {
        let mut design = self.opened.clone();
        let settings = saved.set.iter().flat_map(|text| text.parse());
        design.apply_possible(&Vec::from_iter(settings), warnings);
        let mut session = Self {
            opened: self.opened.clone(),
            tuning_path: self.tuning_path.clone(),
            version: self.version.clone(),
            ..Self::new(self.view, design, self.catalogue_path.as_deref())
        };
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
        self.design.settings_over(&self.opened)
    }

    /// The user's changes to the catalogue's figures, such as base stats.
    pub fn changed_figures(&self) -> Vec<Setting> {
        self.design.figures_over(&self.opened)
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

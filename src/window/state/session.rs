//! What the user has in hand: the design being edited, and who is picked for each side.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use super::{StateView, examples::Examples, history::History};
use crate::{
    data::files::FileVersion,
    lab::Facts,
    sim::{creature_box::OwnedCreature, prelude::*},
};

#[derive(Resource)]
pub struct Session<V: StateView> {
    /// Its constants are the latest: a fight that is wound back may not have reached them yet.
    pub design: Design<V>,
    /// Everyone in the catalogue, each with the text that names it.
    pub roster: Vec<(String, V::Entrant)>,
    pub examples: Examples,
    /// The player's box, each creature as this catalogue makes it.
    pub owned: Vec<(OwnedCreature, Result<V::Entrant>)>,
    /// `None` for a fighter that came in a replay, and is not just as the catalogue has it.
    pub specs: Sides<Option<Spec>>,
    /// `None` for the embedded one.
    pub catalogue_path: Option<PathBuf>,
    /// That file's, when it was read.
    pub version: FileVersion,
    /// The replay's file name, for as long as the fight is the one that it holds.
    pub replay_name: Option<String>,
    pub history: History<V>,
    /// With the design that they are of.
    facts: Mutex<Option<(Design<V>, Arc<Facts>)>>,
}

/// The ruleset under which the user last chose side A.
#[derive(Resource)]
pub struct LastChosenUnder(pub &'static str);

impl<V: StateView> Session<V> {
    pub fn new(mut design: Design<V>, catalogue: Option<&Path>) -> Self {
        design.has_window = true;
        let roster = V::roster(&design.catalogue);
        Self {
            owned: Vec::new(),
            examples: Examples::of(&design, &roster),
            roster,
            design,
            specs: [None, None],
            catalogue_path: catalogue.map(Path::to_owned),
            version: catalogue.map(FileVersion::of).unwrap_or_default(),
            replay_name: None,
            history: default(),
            facts: default(),
        }
    }

    /// Gives a side to the entrant that `spec` names. On an error nothing changes.
    pub fn pick(&mut self, side: Side, spec: Spec, warnings: &mut Warnings) -> Result<V::Entrant> {
        let entrant = self.design.entrant(&spec, warnings)?;
        self.specs[side] = Some(spec);
        Ok(entrant)
    }

    /// The side's fighter string, unless it came from a replay that the catalogue cannot make.
    pub fn fighter(&self, side: Side) -> Option<String> {
        self.specs[side].as_ref().map(Spec::to_string)
    }

    pub fn pairing(&self) -> Option<Sides<String>> {
        Some([self.fighter(Side::A)?, self.fighter(Side::B)?])
    }

    /// What a search box can ask. It is worked out when first needed, and again after a change.
    pub fn facts(&self) -> Arc<Facts> {
        let mut kept = self.facts.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|(design, _)| *design != self.design);
        let fresh = || (self.design.clone(), Facts::of(&self.design).into());
        kept.get_or_insert_with(fresh).1.clone()
    }

    /// The ruleset's opening pairing, or the first two of a catalogue that lacks it.
    pub fn opening_pair(&self) -> Result<Sides<String>> {
        if self
            .design
            .entrants(V::OPENING, &mut Warnings::default())
            .is_ok()
        {
            return Ok(V::OPENING.map(String::from));
        }
        match &self.roster[..] {
            [] => bail!("window-nobody-to-fight"),
            [(only, _)] => Ok([only.clone(), only.clone()]),
            [(first, _), (second, _), ..] => Ok([first.clone(), second.clone()]),
        }
    }

    /// A file name for the fight in the arena.
    pub fn suggested_name(setup: &Setup<V>, extension: &str) -> String {
        let [a, b] = setup
            .entrants
            .each_ref()
            .map(|entrant| crate::data::names::slug(entrant.name()));
        format!("{a}-{b}-{}.{extension}", setup.seed.seed)
    }
}

pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into_owned()
}

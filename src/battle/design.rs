//! What a designer edits: a catalogue and a ruleset's constants, changed by `KEY=VALUE`.

use std::{path::PathBuf, str::FromStr, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Constants, Ruleset, Side, Sides, Spec, tuning_file};
use crate::{
    dex::Dex,
    error::{At, Error, Result, Warnings, bail},
};

/// `KEY=VALUE`, where the key is a constant, a fighter's key (`a.level`) or a figure in the
/// catalogue (`move.psychic.power`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub key: String,
    pub value: String,
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((key, value)) = text.split_once('=') else {
            bail!("expected KEY=VALUE, found \"{text}\"");
        };
        Ok(Self {
            key: key.trim().to_lowercase(),
            value: value.trim().to_owned(),
        })
    }
}

/// Where a [`Design`] comes from: `--catalogue`, then `--tuning`, then each `--set`.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    pub catalogue: Option<PathBuf>,
    pub tuning: Option<PathBuf>,
    pub settings: Vec<String>,
}

impl Sources {
    pub fn open<R: Ruleset>(&self, warnings: &mut Warnings) -> Result<Design<R>> {
        let catalogue = self
            .catalogue
            .as_deref()
            .map_or_else(|| Ok(Dex::embedded()), Dex::read)?;
        let mut design = Design::<R>::new(catalogue, R::Tuning::default());
        if let Some(path) = &self.tuning {
            tuning_file::apply(path, &mut design, warnings)?;
        }
        for setting in &self.settings {
            setting
                .parse()
                .and_then(|setting| design.apply(&setting, warnings))
                .at("--set")?;
        }
        design.tuning.check().at("--set")?;
        Ok(design)
    }
}

#[derive(Clone)]
pub struct Design<R: Ruleset> {
    pub catalogue: Arc<R::Catalogue>,
    pub tuning: R::Tuning,
    /// Keys for whoever takes each side.
    pub side_keys: Sides<Vec<Setting>>,
}

impl<R: Ruleset> Design<R> {
    pub fn new(catalogue: R::Catalogue, tuning: R::Tuning) -> Self {
        Self {
            catalogue: Arc::new(catalogue),
            tuning,
            side_keys: Sides::default(),
        }
    }

    /// Applies one setting. Check the tuning after the last.
    pub fn apply(
        &mut self,
        Setting { key, value }: &Setting,
        warnings: &mut Warnings,
    ) -> Result<()> {
        let for_side = |key: &str| Setting {
            key: key.to_owned(),
            value: value.clone(),
        };
        match key.split_once('.') {
            None => drop(self.tuning.assign(key, value)?),
            Some(("a", key)) => self.side_keys[Side::A].push(for_side(key)),
            Some(("b", key)) => self.side_keys[Side::B].push(for_side(key)),
            Some(_) => Arc::make_mut(&mut self.catalogue)
                .set_figure(key, value, warnings)
                .at(key)?,
        }
        Ok(())
    }

    /// The fighter string `text`, with the keys that were set for its side.
    pub fn spec(&self, text: &str, side: Side) -> Result<Spec> {
        let mut spec: Spec = text.parse().at(format_args!("fighter \"{text}\""))?;
        for Setting { key, value } in &self.side_keys[side] {
            spec.set(key, value);
        }
        Ok(spec)
    }

    pub fn entrant(&self, spec: &Spec, warnings: &mut Warnings) -> Result<R::Entrant> {
        R::entrant(spec, &self.catalogue, warnings).at(format_args!("fighter \"{spec}\""))
    }

    /// The two entrants that these fighter strings name.
    pub fn entrants(
        &self,
        texts: Sides<&str>,
        warnings: &mut Warnings,
    ) -> Result<Sides<R::Entrant>> {
        let mut entrant = |side| self.entrant(&self.spec(texts[side], side)?, warnings);
        Ok([entrant(Side::A)?, entrant(Side::B)?])
    }
}

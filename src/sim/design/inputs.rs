//! Opening a design from the files and settings that the user names.

use std::path::{Path, PathBuf};

use super::{Design, Spend};
use crate::{
    data::{
        Games, RawTables, files, former_names, names,
        raw::{ReadOptions, listed},
    },
    sim::{
        FileKind, Rules, Setting,
        creature_box::BoxFile,
        map,
        scenario::Scenario,
        tuning_file::{self, TuningFile},
    },
    text::{At, Result, Warnings, message},
};

/// Where a [`Design`] comes from: `--catalogue`, then each `--preset`, then the tuning in the
/// catalogue's folder, then `--tuning`, then `--map`, then each `--set`.
#[derive(Clone, Debug, Default)]
pub struct InputFiles {
    /// The known games, for recognising a catalogue or a creature of another game.
    pub games: Games,
    pub catalogue: Option<PathBuf>,
    pub reading: ReadOptions,
    pub presets: Vec<String>,
    pub tuning: Option<PathBuf>,
    pub map: Option<String>,
    pub settings: Vec<String>,
    /// What `--spend` or `--solo` asks for. It goes over the setting `spend`.
    pub spend: Option<Spend>,
    /// The box that `box:NAME` looks in, if not the user's own.
    pub owned: Option<PathBuf>,
}

/// The tuning files' names for a report, without their folders and joined by " + ".
fn name_of(tunings: &[PathBuf]) -> Option<String> {
    let names = Vec::from_iter(tunings.iter().map(|path| files::shared_name(path)));
    (!names.is_empty()).then(|| names.join(" + "))
}

impl InputFiles {
    /// The tuning in the catalogue's folder.
    pub fn own_tuning(&self) -> Option<PathBuf> {
        tuning_file::in_folder_of(self.catalogue.as_deref()?)
    }

    /// Whether `--map` or `--set` names a map, which then goes over a scenario's.
    pub fn names_map(&self) -> bool {
        let mut settings = self
            .settings
            .iter()
            .flat_map(|text| text.parse::<Setting>());
        self.map.is_some() || settings.any(|one| one.key == map::KEY)
    }

    /// The ruleset that `--tuning` names, or else the one that the tuning in the catalogue's folder names.
    pub fn rules_of_tuning(&self) -> Option<&'static str> {
        let mut files = self.tuning.clone().into_iter().chain(self.own_tuning());
        // A pipe can be read only once.
        let named = files
            .find_map(|path| files::is_file(&path).then(|| FileKind::rules_of_tuning(&path))?)?;
        let mut known = self.games.rulesets().into_iter();
        known.find(|rules| names::is_same_key(rules, &named))
    }

    pub fn open(&self, rules: Rules, warnings: &mut Warnings) -> Result<Design> {
        let tunings = self.tunings(rules, warnings)?;
        let reading = tunings
            .iter()
            .rev()
            .fold(self.reading.clone(), |reading, tuning| {
                reading.over(&tuning.reading_for(self.catalogue.as_deref()))
            });
        let design = match &self.catalogue {
            Some(path) => self.read(rules, path, &reading, warnings)?,
            None => Design::embedded(rules),
        };
        self.tune_with(Design { reading, ..design }, &tunings, warnings)
    }

    /// Applies the tunings and the settings to a design whose catalogue has been read.
    pub fn tune(&self, design: Design, warnings: &mut Warnings) -> Result<Design> {
        let tunings = self.tunings(design.rules, warnings)?;
        self.tune_with(design, &tunings, warnings)
    }

    fn read(
        &self,
        rules: Rules,
        path: &Path,
        reading: &ReadOptions,
        warnings: &mut Warnings,
    ) -> Result<Design> {
        let tables = RawTables::open(path, reading)?;
        let scenarios = Scenario::read_all(&tables).at(path.display())?;
        let catalogue = rules
            .schema
            .read_tables(&tables, path, &self.games, warnings)?;
        let mut faults = rules.entrants.faults(&catalogue).iter().cloned();
        if !reading.skip_bad_rows
            && let Some(first) = faults.next()
        {
            let advice = message!("advice-faults-of-rules", rules = rules.name).into();
            return Err(first.at(path.display()).with_notes(faults.chain([advice])));
        }
        faults.for_each(|fault| warnings.add(fault.at(path.display())));
        Ok(Design {
            unread_columns: tables.unread_columns().into(),
            scenarios: scenarios.into(),
            folder: tables.folder().map(Into::into),
            ..Design::new(rules, catalogue)
        })
    }

    /// The tuning files that apply, in order. A `--tuning` that names its ruleset is complete, and replaces
    /// the catalogue's own tuning. One that is a bare list of settings goes on top of it.
    fn tunings(&self, rules: Rules, warnings: &mut Warnings) -> Result<Vec<TuningFile>> {
        let mut given = self
            .tuning
            .as_deref()
            .map(|path| TuningFile::open(rules, path, &self.games))
            .transpose()?;
        if given.is_none()
            && let Some(folder) = &self.catalogue
        {
            tuning_file::check_no_slip(folder)?;
        }
        let Some(path) = self.own_tuning() else {
            return Ok(Vec::from_iter(given));
        };
        if let Some(given) = given.take_if(|given| given.replaces(&path)) {
            // A tuning that Duelyard saved began from the game's own, and omits only defaults, so it needs no
            // warning. If the game's own tuning cannot be read, that does no harm here.
            let own = (!given.is_saved())
                .then(|| TuningFile::open_any(&path, &self.games).ok())
                .flatten();
            let keys = listed(own.iter().flat_map(|own| own.keys_not_in(&given)));
            if !keys.is_empty() {
                warnings
                    .add(message!("warning-own-tuning-replaced", keys).at(given.path.display()));
            }
            return Ok(vec![given]);
        }
        let own = TuningFile::open_any(&path, &self.games)?;
        let usual = || {
            self.catalogue
                .as_deref()
                .map(|path| self.games.rules_for(path))
        };
        // In the catalogue's usual ruleset, a constant that the rules lack is a mistake to report.
        if own.suits(rules) || (!own.is_whole() && usual() == Some(rules.name)) {
            return Ok([own].into_iter().chain(given).collect());
        }
        warnings
            .add(message!("warning-own-tuning-left-out", rules = rules.name).at(path.display()));
        Ok(Vec::from_iter(given))
    }

    fn tune_with(
        &self,
        mut design: Design,
        tunings: &[TuningFile],
        warnings: &mut Warnings,
    ) -> Result<Design> {
        design.box_file = BoxFile::new(self.owned.clone(), self.games.clone());
        for name in &self.presets {
            design = design.with(&preset(design.rules, name).at_option("preset")?, warnings)?;
        }
        for tuning in tunings {
            tuning.apply(&mut design, warnings)?;
        }
        design.tuning_name = name_of(&Vec::from_iter(tunings.iter().map(|one| one.path.clone())));
        if let Some(map) = &self.map {
            if design.tuning.map().is_none() {
                return Err(message!("error-no-maps", rules = design.rules.name).into())
                    .at_option("map");
            }
            design.apply(&[Setting::new(map::KEY, map)], warnings)?;
        }
        let settings: Result<Vec<Setting>> =
            self.settings.iter().map(|text| text.parse()).collect();
        settings
            .and_then(|settings| design.apply(&settings, warnings))
            .at_option("set")?;
        if let Some(spend) = self.spend {
            spend
                .amount()
                .map_or(Ok(()), |_| design.check_has_armies())
                .at_option("spend")?;
            design.spend = spend;
        }
        design.review(warnings);
        Ok(design)
    }
}

/// The settings of one of a ruleset's presets.
fn preset(rules: Rules, name: &str) -> Result<Vec<Setting>> {
    let known = Vec::from_iter(rules.presets.iter().map(|preset| preset.name));
    match names::position(name, &known) {
        Some(place) => Ok(rules.presets[place].to_settings()),
        None => {
            former_names::refuse_preset(name)?;
            let cause = message!("error-no-such-preset", rules = rules.name, name);
            Err(names::with_suggestions(cause, name, &known))
        }
    }
}

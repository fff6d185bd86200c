//! What a designer edits: a catalogue and a ruleset's constants, changed by `KEY=VALUE`.

use std::{
    collections::{BTreeSet, HashSet},
    fmt,
    path::PathBuf,
    str::FromStr,
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::{
    Knobs, check_fight, constants::Preset, creature_box::BoxFile, embedded, knobs, prelude::*,
    team, tuning_file::TuningFile,
};
use crate::data::{FigureKey, raw::ReadOptions};

/// `KEY=VALUE`, where the key is a constant, a fighter's key (`a.level`) or a figure in the
/// catalogue (`move.NAME.power`).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setting {
    pub key: String,
    pub value: String,
}

impl Setting {
    pub fn new(key: impl ToString, value: impl ToString) -> Self {
        Self {
            key: key.to_string(),
            value: value.to_string(),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.key, self.value)
    }
}

impl Preset {
    pub(crate) fn to_settings(&self) -> Vec<Setting> {
        self.settings
            .iter()
            .map(|(key, value)| Setting::new(key, value))
            .collect()
    }
}

/// What a setting's key names.
enum Key<'a> {
    Constant,
    Side(Side, &'a str),
    Figure,
}

impl<'a> Key<'a> {
    fn of(key: &'a str) -> Self {
        match key.split_once('.') {
            None => Self::Constant,
            Some(_) if knobs::name_in(key).is_some() => Self::Constant,
            Some(("a", key)) => Self::Side(Side::A, key),
            Some(("b", key)) => Self::Side(Side::B, key),
            Some(_) => Self::Figure,
        }
    }
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some((key, value)) = text.split_once('=') else {
            bail!("error-setting-without-value", text);
        };
        Ok(Self::new(key.trim().to_lowercase(), value.trim()))
    }
}

/// Where a [`Design`] comes from: `--catalogue`, then each `--preset`, then `--tuning`, then `--map`,
/// then each `--set`.
#[derive(Clone, Debug, Default)]
pub struct InputFiles {
    /// To tell a catalogue or a creature of another game.
    pub games: Games,
    pub catalogue: Option<PathBuf>,
    pub reading: ReadOptions,
    pub presets: Vec<String>,
    pub tuning: Option<PathBuf>,
    pub map: Option<String>,
    pub settings: Vec<String>,
    /// The box that `@name` looks in, if not the user's own.
    pub owned: Option<PathBuf>,
}

impl InputFiles {
    pub fn open<R: Entrants>(&self, warnings: &mut Warnings) -> Result<Design<R>> {
        let tuning = self
            .tuning
            .as_deref()
            .map(TuningFile::open::<R>)
            .transpose()?;
        let reading = tuning.as_ref().map_or(self.reading.clone(), |tuning| {
            self.reading
                .over(&tuning.reading_for(self.catalogue.as_deref()))
        });
        let catalogue = self.catalogue.as_deref().map_or_else(
            || Ok(embedded::<R>()),
            |path| GameData::read(path, &reading, &self.games, warnings),
        )?;
        let path = self.catalogue.as_deref().unwrap_or("".as_ref()).display();
        match R::faults(&catalogue) {
            [first, others @ ..] if !reading.skip_bad_rows => {
                let advice = message!("advice-faults-of-rules", rules = R::NAME).into();
                return Err(first
                    .clone()
                    .at(path)
                    .with_notes(others.iter().cloned().chain([advice])));
            }
            faults => faults
                .iter()
                .for_each(|fault| warnings.add(fault.clone().at(&path))),
        }
        let design = Design {
            reading,
            ..Design::new(catalogue, R::Tuning::default())
        };
        self.tune_with(design, tuning, warnings)
    }

    /// Applies the tuning file and the settings to a design whose catalogue has been read.
    pub fn tune<R: Entrants>(
        &self,
        design: Design<R>,
        warnings: &mut Warnings,
    ) -> Result<Design<R>> {
        let tuning = self
            .tuning
            .as_deref()
            .map(TuningFile::open::<R>)
            .transpose()?;
        self.tune_with(design, tuning, warnings)
    }

    fn tune_with<R: Entrants>(
        &self,
        mut design: Design<R>,
        tuning: Option<TuningFile>,
        warnings: &mut Warnings,
    ) -> Result<Design<R>> {
        design.box_file = BoxFile::new(self.owned.clone(), self.games.clone());
        for name in &self.presets {
            design = design.with(&self.preset::<R>(name).at_option("preset")?, warnings)?;
        }
        if let Some(tuning) = tuning {
            tuning.apply(&mut design, warnings)?;
        }
        if let Some(map) = &self.map {
            if design.tuning.map().is_none() {
                return Err(message!("error-no-maps", rules = R::NAME).into()).at_option("map");
            }
            design.tuning.assign(super::map::KEY, map)?;
        }
        for setting in &self.settings {
            setting
                .parse()
                .and_then(|setting| design.apply(&setting, warnings))
                .at_option("set")?;
        }
        design.check_tuning(warnings).at_option("set")?;
        Ok(design)
    }

    /// A preset's settings. One that stands for a ruleset has chosen `R` already, and has none.
    fn preset<R: Ruleset>(&self, name: &str) -> Result<Vec<Setting>> {
        let mut known = Vec::from_iter(R::PRESETS.iter().map(|preset| preset.name));
        known.extend(R::PRESET_OF.map(|(_, preset)| preset));
        match names::position(name, &known) {
            Some(place) => Ok(R::PRESETS
                .get(place)
                .map(Preset::to_settings)
                .unwrap_or_default()),
            None => {
                known.extend(self.games.presets_of(R::NAME).map(|(preset, _)| preset));
                let cause = message!("error-no-such-preset", rules = R::NAME, name);
                Err(names::with_suggestions(cause, name, &known))
            }
        }
    }
}

#[derive(Clone)]
pub struct Design<R: Entrants> {
    /// The catalogue as it was read.
    source: Arc<R::Catalogue>,
    /// How it was read.
    pub reading: ReadOptions,
    /// The catalogue with `figures` applied.
    pub catalogue: Arc<R::Catalogue>,
    figures: Vec<Setting>,
    pub tuning: R::Tuning,
    /// Keys for whoever takes each side.
    pub side_keys: Sides<Vec<Setting>>,
    /// Whether a person is there to play a side by hand.
    pub has_window: bool,
    pub box_file: BoxFile,
}

impl<R: Entrants> PartialEq for Design<R> {
    fn eq(&self, other: &Self) -> bool {
        self.has_data_of(other) && self.tuning == other.tuning && self.side_keys == other.side_keys
    }
}

impl<R: Entrants> Design<R> {
    pub fn new(catalogue: R::Catalogue, tuning: R::Tuning) -> Self {
        let source = Arc::new(catalogue);
        Self {
            catalogue: source.clone(),
            source,
            reading: default(),
            figures: Vec::new(),
            tuning,
            side_keys: Sides::default(),
            has_window: false,
            box_file: default(),
        }
    }

    /// The same catalogue as it was read, under the default constants.
    pub fn plain(&self) -> Self {
        Self {
            catalogue: self.source.clone(),
            figures: Vec::new(),
            tuning: R::Tuning::default(),
            side_keys: Sides::default(),
            ..self.clone()
        }
    }

    pub fn has_source_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.source, &other.source)
    }

    /// Whether both have one catalogue, with the same figures changed.
    pub fn has_data_of(&self, other: &Self) -> bool {
        self.has_source_of(other) && self.figures == other.figures
    }

    /// Applies one setting. Check the tuning after the last.
    pub fn apply(
        &mut self,
        Setting { key, value }: &Setting,
        warnings: &mut Warnings,
    ) -> Result<()> {
        match Key::of(key) {
            Key::Constant => self.tuning.assign(key, value).map(drop),
            Key::Side(side, key) => {
                self.side_keys[side].retain(|old| old.key != key);
                self.side_keys[side].push(Setting::new(key, value));
                Ok(())
            }
            Key::Figure => self.set_figures(key, value, warnings),
        }
    }

    /// Each figure that the key means is kept as a setting of its own, with the value that it came
    /// to. So a saved tuning does not multiply it a second time.
    fn set_figures(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()> {
        let mut settings = Vec::new();
        for key in self
            .keys_of_many(key)
            .unwrap_or_else(|| vec![key.to_owned()])
        {
            let value = match number::parse_factor(value) {
                Some(factor) => {
                    let dial = self.catalogue.dial(&key).at(&key)?;
                    let product = factor * dial.value;
                    text::to_decimals(product, if dial.is_whole { 0 } else { 6 }).to_string()
                }
                None => value.to_owned(),
            };
            Arc::make_mut(&mut self.catalogue)
                .set_figure(&key, &value, warnings)
                .at(&key)?;
            settings.push(Setting { key, value });
        }
        let keys = HashSet::<&String>::from_iter(settings.iter().map(|setting| &setting.key));
        self.figures.retain(|old| !keys.contains(&old.key));
        self.figures.extend(settings);
        Ok(())
    }

    /// The keys that `species.*.base_hp` or `species.kiter.base_hp` stands for. `None` for the key
    /// of one thing.
    pub fn keys_of_many(&self, key: &str) -> Option<Vec<String>> {
        let key = FigureKey::split(key)?;
        let names = match key.name {
            "*" => self.catalogue.handles(key.table),
            name if key.table == R::Catalogue::FIGHTER_KEY
                && self.catalogue.origin(name).is_none() =>
            {
                Vec::from_iter(self.class(name)?.into_iter().map(|(fighter, _)| fighter))
            }
            _ => return None,
        };
        (!names.is_empty()).then(|| names.iter().map(|name| key.of(name)).collect())
    }

    /// A copy with more settings, checked.
    pub fn with(&self, settings: &[Setting], warnings: &mut Warnings) -> Result<Self> {
        let mut design = self.clone();
        settings
            .iter()
            .try_for_each(|setting| design.apply(setting, warnings))?;
        design.check_tuning(warnings)?;
        Ok(design)
    }

    fn check_tuning(&self, warnings: &mut Warnings) -> Result<()> {
        self.tuning.check()?;
        for name in self.tuning.knobs().into_iter().flat_map(Knobs::names) {
            if self.tuning.users_of(name).is_empty() {
                warnings.add(message!("warning-unused-knob", name));
            }
        }
        Ok(())
    }

    /// For work on a roster, where nobody stays on one side: a side's key, such as `a.shields`,
    /// becomes the constant `shields_a` where there is one.
    pub fn for_roster(&self) -> Result<Self> {
        let mut design = self.clone();
        for side in Side::BOTH {
            for setting in std::mem::take(&mut design.side_keys[side]) {
                match R::Tuning::constant(&format!("{}_{}", setting.key, side.letter())) {
                    Ok(constant) => drop(design.tuning.assign(constant.key, &setting.value)?),
                    Err(_) => design.side_keys[side].push(setting),
                }
            }
        }
        Ok(design)
    }

    /// The settings that are not constants: the catalogue's figures, then the sides' keys.
    pub fn other_settings(&self) -> Vec<Setting> {
        let keys = Side::BOTH.into_iter().flat_map(|side| {
            let letter = side.letter().to_lowercase();
            self.side_keys[side]
                .iter()
                .map(move |one| Setting::new(format!("{letter}.{}", one.key), &one.value))
        });
        self.figures.iter().cloned().chain(keys).collect()
    }

    /// The settings that make this design out of the plain one.
    pub fn settings(&self) -> Vec<Setting> {
        let constants = self.tuning.changes_from(&R::Tuning::default());
        let constants = constants
            .iter()
            .map(|(constant, value)| Setting::new(constant.key, value));
        constants.chain(self.other_settings()).collect()
    }

    /// Where a numeric key stands, or the first that it means. A fighter's key needs the pairing.
    pub fn dial(&self, key: &str, pairing: Option<Sides<&str>>) -> Result<Dial> {
        match (Key::of(key), pairing) {
            (Key::Constant, _) => self.tuning.dial(key),
            (Key::Figure, _) => {
                let many = self.keys_of_many(key).unwrap_or_default();
                self.catalogue
                    .dial(many.first().map_or(key, String::as_str))
                    .at(key)
            }
            (Key::Side(side, own), Some(texts)) => {
                let entrants = self.entrants(texts, &mut Warnings::default())?;
                R::dial(&entrants[side], side, own, &self.tuning).at(key)
            }
            (Key::Side(..), None) => bail!("error-key-needs-fighters", key),
        }
    }

    /// The fighter string `text`, with the keys that were set for its side.
    pub fn spec(&self, text: &str, side: Side) -> Result<Spec> {
        let spec = self.roster_spec(text, side)?;
        R::check_side(&spec, side)
            .at(message!("place-fighter", text))
            .map(|()| spec)
    }

    /// The same for an entrant that takes both sides, whichever it was written for.
    pub fn roster_spec(&self, text: &str, side: Side) -> Result<Spec> {
        let read = || {
            let spec = self.box_file.expand(text.parse()?, R::Catalogue::GAME)?;
            team::check_size::<R>(spec.members.len(), side).map(|()| spec)
        };
        let mut spec = read().at(message!("place-fighter", text))?;
        for Setting { key, value } in &self.side_keys[side] {
            spec.set(key, value);
        }
        Ok(spec)
    }

    pub fn entrant(&self, spec: &Spec, warnings: &mut Warnings) -> Result<R::Entrant> {
        let entrant = R::entrant(spec, &self.catalogue, warnings)
            .at(message!("place-fighter", text = spec.to_string()))?;
        R::review(&entrant, &self.tuning, warnings);
        self.check_entrant(&entrant).map(|()| entrant)
    }

    /// Refuses an entrant whose figures cannot be worked out, or that waits for a person who is
    /// not there.
    pub fn check_entrant(&self, entrant: &R::Entrant) -> Result<()> {
        R::check_entrant(entrant, None, &self.tuning)?;
        match R::manual_setting(entrant, &self.tuning) {
            Some(setting) if !self.has_window => {
                bail!("error-needs-a-person", setting)
            }
            _ => Ok(()),
        }
    }

    /// Everyone in the class that `text` names, if it names one.
    pub fn class(&self, text: &str) -> Option<Vec<(String, R::Entrant)>> {
        let mut members = R::roster(&self.catalogue);
        let groups = Vec::from_iter(members.iter().map(|(_, one)| R::groups(one, &self.tuning)));
        let class = find_class(text, groups.iter().flatten().copied())?;
        let mut groups = groups.iter();
        members.retain(|_| groups.next().is_some_and(|own| own.contains(&class)));
        Some(members)
    }

    /// Every (family, class) that someone in the catalogue is in.
    pub fn classes(&self) -> BTreeSet<(&'static str, &'static str)> {
        R::roster(&self.catalogue)
            .iter()
            .flat_map(|(_, one)| R::groups(one, &self.tuning))
            .collect()
    }

    /// The two entrants that these fighter strings name.
    pub fn entrants(
        &self,
        texts: Sides<&str>,
        warnings: &mut Warnings,
    ) -> Result<Sides<R::Entrant>> {
        let mut entrant = |side| self.entrant(&self.spec(texts[side], side)?, warnings);
        let entrants = [entrant(Side::A)?, entrant(Side::B)?];
        check_fight::<R>(entrants.each_ref(), &self.tuning).map(|()| entrants)
    }
}

/// The (family, class) that `text` names, in English or in the user's language. `type.melee` tells
/// a type from the archetype.
pub fn find_class(
    text: &str,
    groups: impl IntoIterator<Item = (&'static str, &'static str)>,
) -> Option<(&'static str, &'static str)> {
    let (wanted, mut seen) = (names::fold(text), HashSet::new());
    let mut groups = Vec::from_iter(groups.into_iter().filter(|&group| seen.insert(group)));
    groups.sort_by_key(|(family, _)| *family);
    groups.into_iter().find(|(family, class)| {
        let spellings = [
            (*class).to_owned(),
            format!("{family}{class}"),
            text::term(family, class),
        ];
        spellings
            .iter()
            .any(|spelling| names::fold(spelling) == wanted)
    })
}

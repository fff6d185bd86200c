//! What a designer edits: a catalogue and a ruleset's constants, changed by `KEY=VALUE`.

mod inputs;
pub mod spend;

use std::{
    collections::{BTreeSet, HashSet},
    fmt,
    path::Path,
    str::FromStr,
    sync::Arc,
};

use bevy::utils::default;
use serde::{Deserialize, Serialize};

pub use self::inputs::InputFiles;
use self::spend::{COUNT, SPEND, Spend};
use super::{
    Knobs, armies::COST, constants::Preset, creature_box::BoxFile, knobs, scenario::Scenario,
};
use crate::{
    data::{AnyCatalogue, Dial, FigureKey, Oddities, names, number, raw::ReadOptions},
    sim::{AnyEntrant, AnySetup, AnyTuning, Entrant, Rules, Seed, Side, Sides, Spec},
    text::{self, At, Error, Result, Warnings, bail, message},
};

/// Entrants, each with the fighter string that names it.
pub type Members = Vec<(String, AnyEntrant)>;

/// `KEY=VALUE`, where the key is a constant, `spend`, a fighter's key (`a.level`) or a figure in the
/// catalogue (`move.NAME.power`).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    Spend,
    Side(Side, &'a str),
    Figure,
}

impl<'a> Key<'a> {
    fn of(key: &'a str) -> Self {
        match key.split_once('.') {
            None if key == SPEND => Self::Spend,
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

/// A game as a designer has it: a ruleset, a catalogue, and the settings that change either.
#[derive(Clone)]
pub struct Design {
    pub rules: Rules,
    /// The catalogue as it was read.
    source: AnyCatalogue,
    /// The options that the catalogue was read with.
    pub reading: ReadOptions,
    /// The columns of the catalogue's file that no rule reads.
    unread_columns: Arc<[String]>,
    /// The catalogue with `figures` applied.
    pub catalogue: AnyCatalogue,
    /// The settings of the catalogue's figures, and of the spend.
    figures: Vec<Setting>,
    pub spend: Spend,
    pub tuning: AnyTuning,
    /// The names of the tuning files that have been applied, for reports to give.
    pub tuning_name: Option<String>,
    /// The settings such as `a.level=80`, without their prefix, that apply to whoever takes each side.
    pub side_keys: Sides<Vec<Setting>>,
    /// Whether a person is there to play a side by hand.
    pub has_window: bool,
    pub box_file: BoxFile,
    pub scenarios: Arc<[Scenario]>,
    /// The folder of the catalogue's file, in which a scenario's map is looked for.
    pub folder: Option<Arc<Path>>,
}

impl PartialEq for Design {
    fn eq(&self, other: &Self) -> bool {
        self.has_data_of(other)
            && self.tuning == other.tuning
            && self.side_keys == other.side_keys
            && self.spend == other.spend
            && self.scenarios == other.scenarios
    }
}

impl Design {
    /// A design with this catalogue, under its default constants.
    pub fn new(rules: Rules, source: AnyCatalogue) -> Self {
        Self {
            rules,
            tuning: rules.entrants.defaults(&source),
            catalogue: source.clone(),
            source,
            reading: default(),
            unread_columns: default(),
            tuning_name: None,
            figures: Vec::new(),
            spend: Spend::Usual,

            side_keys: Sides::default(),
            has_window: false,
            box_file: default(),
            scenarios: default(),
            folder: None,
        }
    }

    /// A design with the ruleset's embedded catalogue, under its default constants.
    pub fn embedded(rules: Rules) -> Self {
        Self::new(rules, rules.embedded_catalogue())
    }

    /// This design without its settings: the catalogue as it was read, under its default constants.
    pub fn plain(&self) -> Self {
        Self {
            catalogue: self.source.clone(),
            figures: Vec::new(),
            spend: Spend::Usual,
            tuning: self.defaults(),
            tuning_name: None,
            side_keys: Sides::default(),
            ..self.clone()
        }
    }

    /// The same game as `document` has it, with no setting but its spend.
    #[cfg(feature = "window")]
    pub fn with_tables(
        &self,
        document: &crate::data::raw::document::Document,
        warnings: &mut Warnings,
    ) -> Result<Self> {
        let source = document.catalogue(
            &self.rules.schema,
            &self.reading,
            self.folder.as_deref(),
            warnings,
        )?;
        Self {
            source,
            ..self.clone()
        }
        .plain()
        .with(&self.spend_setting(), warnings)
    }

    /// The setting of the spend, if there is one. No table has a cell for it.
    #[cfg(feature = "window")]
    pub fn spend_setting(&self) -> Vec<Setting> {
        self.figures
            .iter()
            .filter(|one| one.key == SPEND)
            .cloned()
            .collect()
    }

    #[cfg(feature = "window")]
    pub fn with_scenarios_of(self, other: &Self) -> Self {
        Self {
            scenarios: other.scenarios.clone(),
            ..self
        }
    }

    /// The constants that the catalogue is played under, before any setting changes them.
    pub fn defaults(&self) -> AnyTuning {
        self.rules.entrants.defaults(&self.source)
    }

    /// What is odd in the catalogue, though not wrong.
    pub fn oddities(&self) -> Oddities {
        let mut all = self.catalogue.oddities();
        let is_read = |column: &String| self.rules.has_armies && names::is_same_key(column, COST);
        let unread = self.unread_columns.iter().filter(|column| !is_read(column));
        all.push(("unread_columns", unread.cloned().collect()));
        all
    }

    pub fn has_source_of(&self, other: &Self) -> bool {
        self.source.is_clone_of(&other.source)
    }

    /// Whether both designs come from one reading of a catalogue, and change the same figures in it.
    pub fn has_data_of(&self, other: &Self) -> bool {
        self.has_source_of(other) && self.figures == other.figures
    }

    /// Applies settings in order, and checks the constants that they leave. On an error, those
    /// before the bad one have been applied.
    pub fn apply(&mut self, settings: &[Setting], warnings: &mut Warnings) -> Result<()> {
        let applied = settings
            .iter()
            .try_for_each(|setting| self.apply_one(setting, warnings));
        self.drop_replaced_figures();
        applied?;
        self.check_tuning().and_then(|()| self.check_knob_names())
    }

    /// Refuses constants that cannot hold together, or that do not suit the catalogue.
    pub fn check_tuning(&self) -> Result<()> {
        self.tuning.check()?;
        self.rules
            .entrants
            .check_tuning(&self.catalogue, &self.tuning)
    }

    /// Whether a formula reads this knob, among the constants or in the catalogue.
    fn uses_knob(&self, name: &str) -> bool {
        !self.tuning.users_of(name).is_empty() || self.catalogue.uses_knob(name)
    }

    /// The knobs that a setting declares and no formula reads. Those of the catalogue itself are among its oddities.
    fn unused_knobs(&self) -> Vec<&'static str> {
        let knobs = self.tuning.knobs().into_iter().flat_map(Knobs::names);
        let is_declared = |name: &str| {
            self.defaults()
                .knobs()
                .is_some_and(|own| own.get(name).is_some())
        };
        knobs
            .filter(|name| !self.uses_knob(name) && !is_declared(name))
            .collect()
    }

    /// Refuses an unused knob that looks like a typo for a used one. Any name declares a knob, so the typo
    /// would silently leave the intended knob unchanged.
    fn check_knob_names(&self) -> Result<()> {
        let knobs = self.tuning.knobs().into_iter().flat_map(Knobs::names);
        let used = Vec::from_iter(knobs.filter(|name| self.uses_knob(name)));
        let unused = self.unused_knobs();
        let mut pairs = unused
            .iter()
            .flat_map(|name| used.iter().map(move |meant| (name, meant)));
        // `armour2` beside `armour` is a second knob.
        match pairs.find(|(name, meant)| {
            names::is_slip_for(name, meant) && !name.ends_with(char::is_numeric)
        }) {
            Some((name, meant)) => bail!("error-misspelt-knob", name, meant),
            None => Ok(()),
        }
    }

    /// Applies every setting that is valid, and warns of the others.
    #[cfg(feature = "window")]
    pub fn apply_possible(&mut self, settings: &[Setting], warnings: &mut Warnings) {
        let constants = self.tuning.clone();
        for setting in settings {
            if let Err(error) = self.apply_one(setting, warnings) {
                warnings.add(error);
            }
        }
        self.drop_replaced_figures();
        if let Err(error) = self.check_tuning() {
            warnings.add(error);
            self.tuning = constants;
        }
    }

    /// Keeps only the last setting of each figure.
    fn drop_replaced_figures(&mut self) {
        let mut seen = HashSet::new();
        self.figures.reverse();
        self.figures
            .retain(|setting| seen.insert(setting.key.clone()));
        self.figures.reverse();
    }

    fn apply_one(
        &mut self,
        Setting { key, value }: &Setting,
        warnings: &mut Warnings,
    ) -> Result<()> {
        match Key::of(key) {
            Key::Constant => {
                let meaning = self.catalogue.meaning_of(key, value);
                self.tuning
                    .assign(key, meaning.as_ref().unwrap_or(value))
                    .map(drop)
            }
            Key::Spend => {
                self.spend = self
                    .check_has_armies()
                    .and_then(|()| value.parse())
                    .at(key)?;
                self.figures.push(Setting::new(key, value));
                Ok(())
            }
            Key::Side(side, key) => {
                self.side_keys[side].retain(|old| old.key != key);
                self.side_keys[side].push(Setting::new(key, value));
                Ok(())
            }
            Key::Figure => self.set_figures(key, value, warnings),
        }
    }

    /// Sets each catalogue figure that `key` stands for. Each is kept as a setting of its own, with any factor
    /// already multiplied in, so that a saved tuning does not multiply it a second time.
    fn set_figures(&mut self, key: &str, value: &str, warnings: &mut Warnings) -> Result<()> {
        let many = self.keys_of_many(key, number::parse_factor(value).is_some())?;
        for key in many.unwrap_or_else(|| vec![key.to_owned()]) {
            let value = match (
                self.catalogue.meaning_of(&key, value),
                number::parse_factor(value),
            ) {
                (Some(meaning), _) => meaning,
                (None, Some(factor)) => {
                    let dial = self.catalogue.dial(&key).at(&key)?;
                    let product = factor * dial.value;
                    text::to_decimals(product, if dial.is_whole { 0 } else { 6 }).to_string()
                }
                (None, None) => value.to_owned(),
            };
            self.catalogue.set_figure(&key, &value, warnings).at(&key)?;
            self.figures.push(Setting { key, value });
        }
        Ok(())
    }

    /// The keys that `species.*.base_hp` or `species.kiter.base_hp` stands for. `None` for a key that
    /// names a single figure. With `only_filled`, empty figures are passed over, and it fails if all are.
    pub fn keys_of_many(&self, key: &str, only_filled: bool) -> Result<Option<Vec<String>>> {
        let Some(parts) = FigureKey::split(key) else {
            return Ok(None);
        };
        match self.catalogue.keys_of_many(&parts, only_filled) {
            Some(keys) if keys.is_empty() => {
                Err(message!("error-no-filled-figure", figure = parts.figure).at(key))
            }
            Some(keys) => Ok(Some(keys)),
            None => Ok(self.keys_of_handles(&parts)),
        }
    }

    /// Like [`Self::keys_of_many`], from the catalogue's handles and the roster's classes.
    fn keys_of_handles(&self, key: &FigureKey) -> Option<Vec<String>> {
        let names = match key.name {
            "*" => self.catalogue.handles(key.table),
            name if key.table == self.rules.schema.fighter_key
                && self.catalogue.origin(name).is_none() =>
            {
                Vec::from_iter(self.class(name)?.into_iter().map(|(fighter, _)| fighter))
            }
            _ => return None,
        };
        (!names.is_empty()).then(|| names.iter().map(|name| key.of(name)).collect())
    }

    /// A copy of the design with these settings applied and checked.
    pub fn with(&self, settings: &[Setting], warnings: &mut Warnings) -> Result<Self> {
        let mut design = self.clone();
        design.apply(settings, warnings)?;
        match design.has_data_of(self) {
            true => design.review_knobs(warnings),
            false => design.review(warnings),
        }
        Ok(design)
    }

    /// Warns of unused knobs, and of the catalogue's figures that the ruleset ignores or overrides.
    fn review(&self, warnings: &mut Warnings) {
        self.review_knobs(warnings);
        self.rules
            .entrants
            .caveats(&self.catalogue, &self.tuning)
            .into_iter()
            .for_each(|caveat| warnings.add(caveat));
    }

    fn review_knobs(&self, warnings: &mut Warnings) {
        for name in self.unused_knobs() {
            warnings.add(message!("warning-unused-knob", name));
        }
    }

    /// A copy for work on a roster, where nobody stays on one side: a side's key, such as `a.shields`,
    /// becomes the constant `shields_a` where there is one.
    pub fn for_roster(&self) -> Result<Self> {
        let mut design = self.clone();
        for side in Side::BOTH {
            for setting in std::mem::take(&mut design.side_keys[side]) {
                match self
                    .tuning
                    .constant(&format!("{}_{}", setting.key, side.letter()))
                {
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

    /// The settings that turn [`Self::plain`] into this design.
    pub fn settings(&self) -> Vec<Setting> {
        self.settings_over(&self.plain())
    }

    /// The settings that turn `base` into this design. They do not undo a figure that only `base` sets.
    pub fn settings_over(&self, base: &Self) -> Vec<Setting> {
        let constants = self.tuning.changes_from(&base.tuning);
        let constants = constants
            .iter()
            .map(|(constant, value)| Setting::new(constant.key, value));
        constants.chain(self.figures_over(base)).collect()
    }

    /// The settings in [`Self::other_settings`] that `base` does not have.
    pub fn figures_over(&self, base: &Self) -> Vec<Setting> {
        let known = HashSet::<Setting>::from_iter(base.other_settings());
        let mut settings = self.other_settings();
        settings.retain(|setting| !known.contains(setting));
        settings
    }

    /// Whether this design sets every figure that `base` does, to whatever value.
    #[cfg(feature = "window")]
    pub fn covers_figures_of(&self, base: &Self) -> bool {
        let keys = HashSet::<&String>::from_iter(self.figures.iter().map(|setting| &setting.key));
        base.figures
            .iter()
            .all(|setting| keys.contains(&setting.key))
    }

    /// Whether a factor can multiply this key's figure even if that is a formula, which has no dial.
    pub fn can_multiply_formula(&self, key: &str) -> bool {
        let many = self
            .keys_of_many(key, true)
            .ok()
            .flatten()
            .unwrap_or_default();
        let first = many.first().map_or(key, String::as_str);
        matches!(Key::of(key), Key::Figure) && self.catalogue.meaning_of(first, "x1").is_some()
    }

    /// The value and the range of a numeric key, or of the first figure that it stands for.
    /// A side's key, such as `a.level`, needs the `pairing`.
    pub fn dial(&self, key: &str, pairing: Option<Sides<&str>>) -> Result<Dial> {
        match (Key::of(key), pairing) {
            (Key::Constant, _) => self.tuning.dial(key),
            (Key::Spend, _) => self.spend_dial(pairing).at(key),
            (Key::Figure, _) => {
                let many = self.keys_of_many(key, true)?.unwrap_or_default();
                self.catalogue
                    .dial(many.first().map_or(key, String::as_str))
                    .at(key)
            }
            (Key::Side(side, own), Some(texts)) => {
                let entrants = self.entrants(texts, &mut Warnings::default())?;
                if self.is_count(own) {
                    return Ok(self.count_dial(&entrants[side]));
                }
                self.rules
                    .entrants
                    .dial(&entrants[side], side, own, &self.tuning)
                    .at(key)
            }
            (Key::Side(..), None) => bail!("error-key-needs-fighters", key),
        }
    }

    /// Whether a side's key, without its prefix, is the one that sets how many members the side has.
    fn is_count(&self, key: &str) -> bool {
        self.rules.has_armies && key == COUNT
    }

    /// Whether a key sets the size of a side or of both, as `a.count` and `spend` do.
    pub fn sets_size(&self, key: &str) -> bool {
        key == SPEND || self.side_counted_by(key).is_some()
    }

    /// The side whose number of members a key sets, as `a.count` does side A's.
    pub fn side_counted_by(&self, key: &str) -> Option<Side> {
        match Key::of(key) {
            Key::Side(side, key) if self.is_count(key) => Some(side),
            _ => None,
        }
    }

    /// Parses a fighter string and adds the keys that were set for `side`. Fails if it cannot take that side.
    pub fn spec(&self, text: &str, side: Side) -> Result<Spec> {
        let spec = self.roster_spec(text, side)?;
        self.rules
            .entrants
            .check_side(&spec, side)
            .at(message!("place-fighter", text))
            .map(|()| spec)
    }

    /// Like [`Self::spec`], for a roster's entrant. That plays both sides, so `check_side` is skipped.
    pub fn roster_spec(&self, text: &str, side: Side) -> Result<Spec> {
        let read = || {
            let spec = self.box_file.expand(text.parse()?, self.rules.game())?;
            self.rules
                .check_size(spec.members.len(), side)
                .map(|()| spec)
        };
        let mut spec = read().at(message!("place-fighter", text))?;
        for Setting { key, value } in &self.side_keys[side] {
            match self.is_count(key) {
                true => {
                    spec = self
                        .with_count(&spec, value)
                        .at(message!("place-fighter", text))?
                }
                false => spec.set(key, value),
            }
        }
        Ok(spec)
    }

    pub fn entrant(&self, spec: &Spec, warnings: &mut Warnings) -> Result<AnyEntrant> {
        if !self.rules.has_armies && spec.members.iter().any(|one| one.start.is_some()) {
            let place = message!("place-fighter", text = spec.to_string());
            return Err(message!("error-no-starts", rules = self.rules.name).at(place));
        }
        let entrant = self
            .rules
            .entrants
            .entrant(spec, &self.catalogue, warnings)
            .at(message!("place-fighter", text = spec.to_string()))?;
        self.rules.entrants.review(&entrant, &self.tuning, warnings);
        self.check_entrant(&entrant).map(|()| entrant)
    }

    /// Refuses an entrant whose figures cannot be worked out, or that is played by hand with no window open.
    pub fn check_entrant(&self, entrant: &AnyEntrant) -> Result<()> {
        self.rules
            .entrants
            .check_entrant(entrant, None, &self.tuning)?;
        match self.rules.entrants.manual_setting(entrant, &self.tuning) {
            Some(setting) if !self.has_window => {
                bail!("error-needs-a-person", setting)
            }
            _ => Ok(()),
        }
    }

    /// Everyone in the catalogue, each with the fighter string that names it.
    pub fn roster(&self) -> Members {
        self.rules.entrants.roster(&self.catalogue)
    }

    /// The classes that an entrant belongs to, as (family, class).
    pub fn groups(&self, entrant: &AnyEntrant) -> Vec<(&'static str, &'static str)> {
        self.rules.entrants.groups(entrant, &self.tuning)
    }

    /// Whether two runs of one pairing can differ.
    pub fn has_dice(&self) -> bool {
        self.rules.batch_loop().has_dice(&self.tuning)
    }

    /// The setup of a fight under the design's constants, with no timed inputs.
    pub fn setup(&self, entrants: Sides<AnyEntrant>, seed: Seed) -> AnySetup {
        AnySetup {
            rules: self.rules,
            entrants,
            tuning: self.tuning.clone(),
            seed,
            inputs: Vec::new(),
        }
    }

    /// Everyone in the class that `text` names, if it names one.
    pub fn class(&self, text: &str) -> Option<Members> {
        let mut members = self.roster();
        let groups = Vec::from_iter(members.iter().map(|(_, one)| self.groups(one)));
        let class = find_class(text, groups.iter().flatten().copied())?;
        let mut groups = groups.iter();
        members.retain(|_| groups.next().is_some_and(|own| own.contains(&class)));
        Some(members)
    }

    /// Every (family, class) that someone in the catalogue is in.
    pub fn classes(&self) -> BTreeSet<(&'static str, &'static str)> {
        self.roster()
            .iter()
            .flat_map(|(_, one)| self.groups(one))
            .collect()
    }

    /// The two entrants that these fighter strings name.
    pub fn entrants(
        &self,
        texts: Sides<&str>,
        warnings: &mut Warnings,
    ) -> Result<Sides<AnyEntrant>> {
        let mut entrant = |side| self.entrant(&self.spec(texts[side], side)?, warnings);
        let entrants = [entrant(Side::A)?, entrant(Side::B)?];
        self.rules
            .check_fight(&entrants, &self.tuning)
            .map(|()| entrants)
    }

    /// The two entrants that these fighter strings name, for a game's own tool that knows their type.
    pub fn typed_entrants<E: Entrant>(
        &self,
        texts: Sides<&str>,
        warnings: &mut Warnings,
    ) -> Result<Sides<E>> {
        Ok(self
            .entrants(texts, warnings)?
            .map(|one| one.typed::<E>().clone()))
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

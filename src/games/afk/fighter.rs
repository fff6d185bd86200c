//! A fighter as its string gives it: a species, a level and its equipped moves.

use std::sync::Arc;

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Catalogue, LEVELS, Move, SLOTS, Special, Species, Tuning, catalogue::check_slots};
use crate::{
    data::{Record, Stats, Word, names, number},
    sim::{Control, Entrant, Member},
    text::{At, Result, Warnings, bail, message},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fighter {
    pub species: Arc<Species>,
    /// Those that it was given, or its species' own. See [`Self::equipped`].
    pub moves: Vec<Arc<Move>>,
    /// What it learns by level, earliest first. Empty if it was given moves.
    #[serde(default)]
    pub lessons: Vec<(u32, Arc<Move>)>,
    /// What its Metronome picks from. Empty if it has none.
    pub repertoire: Vec<Arc<Move>>,
    pub level: Option<u32>,
    pub control: Option<Control>,
}

impl Fighter {
    pub fn read(member: &Member, catalogue: &Catalogue, warnings: &mut Warnings) -> Result<Self> {
        let (mut species, mut level, mut control) =
            (catalogue.species.find(&member.name)?.clone(), None, None);
        let usual = species.moves.clone();
        let known = ["level", "control"].into_iter();
        member.read_keys(known.chain(Species::figure_names()), |key, value| {
            match key {
                "level" => level = Some(number::parse_whole(value, LEVELS)?),
                "control" => control = Some(Control::parse(value)?),
                figure => species = Arc::new(species.with(figure, value)?),
            }
            Ok(())
        })?;
        let mut fighter = Self {
            level,
            control,
            ..Self::plain(&species, catalogue).at("moves")?
        };
        if member.keys.iter().any(|(key, _)| key == "moves") {
            fighter.lessons.clear();
        }
        for (place, one) in fighter.moves.iter().enumerate() {
            let is_it = |name: &String| names::fold(name) == names::fold(&one.name);
            if fighter.moves[..place].contains(one) {
                bail!("afk-error-move-twice", name = &one.name);
            } else if !species.learns.is_empty() && !usual.iter().chain(&species.learns).any(is_it)
            {
                let (species, attack) = (&species.name, &one.name);
                warnings.add(message!("warning-cannot-learn", species, attack));
            }
        }
        Ok(fighter)
    }

    pub fn plain(species: &Arc<Species>, catalogue: &Catalogue) -> Result<Self> {
        let moves = catalogue.moves.find_all(&species.moves)?;
        let lessons = catalogue.lessons(species)?;
        let mut known = moves.iter().chain(lessons.iter().map(|(_, one)| one));
        let improvises = known.any(|one| one.is(Special::Metronome));
        let repertoire = catalogue
            .moves
            .iter()
            .filter(|one| improvises && !one.is(Special::Metronome));
        Ok(Self {
            species: species.clone(),
            moves,
            lessons,
            repertoire: repertoire.cloned().collect(),
            level: None,
            control: None,
        })
    }

    pub fn level(&self, tuning: &Tuning) -> u32 {
        self.level.unwrap_or(tuning.level)
    }

    /// Its lessons so far. One that has had none yet knows the first.
    pub fn learned(&self, tuning: &Tuning) -> impl ExactSizeIterator<Item = &Arc<Move>> + Clone {
        let level = self.level(tuning);
        let count = self.lessons.partition_point(|(needed, _)| *needed <= level);
        self.lessons.iter().take(count.max(1)).map(|(_, one)| one)
    }

    /// Whether it knows only what it has learned by level, as a wild does.
    pub fn is_untaught(&self, tuning: &Tuning) -> bool {
        !self.lessons.is_empty() && self.level(tuning) < tuning.taught_level
    }

    /// The moves in its slots.
    pub fn equipped(&self, tuning: &Tuning) -> ArrayVec<&Arc<Move>, SLOTS> {
        if !self.is_untaught(tuning) {
            return self.moves.iter().collect();
        }
        let learned = self.learned(tuning);
        let forgotten = learned.len().saturating_sub(SLOTS);
        learned.skip(forgotten).collect()
    }

    /// Its stats by Generation 1's formula, with no stat experience.
    pub fn stats(&self, tuning: &Tuning) -> Stats {
        let level = self.level(tuning);
        let grown = |base| 2 * (base + tuning.dv) * level / 100 + 5;
        let stats = Stats::from(self.species.base().to_array().map(grown));
        Stats {
            hp: stats.hp + level + 5,
            ..stats
        }
    }

    pub fn max_hp(&self, tuning: &Tuning) -> u32 {
        number::round(f64::from(self.stats(tuning).hp) * tuning.hp_mult).max(1)
    }

    /// With no move that needs the next tile, it keeps its distance.
    pub fn is_kiter(&self, tuning: &Tuning) -> bool {
        !self.equipped(tuning).iter().any(|one| one.is_contact())
    }

    pub fn archetype(&self, tuning: &Tuning) -> &'static str {
        if self.is_kiter(tuning) {
            "kiter"
        } else {
            "melee"
        }
    }
}

impl Entrant for Fighter {
    fn id(&self) -> u64 {
        self.species.id.into()
    }

    fn name(&self) -> &str {
        &self.species.name
    }

    fn base_stats(&self) -> Vec<(&'static str, u32)> {
        self.species.base().as_base()
    }

    fn with_base_stats(&self, stats: &[u32]) -> Self {
        let mut copy = self.clone();
        let species = Arc::make_mut(&mut copy.species);
        [
            species.base_hp,
            species.base_atk,
            species.base_def,
            species.base_sp_atk,
            species.base_sp_def,
            species.base_speed,
        ] = std::array::from_fn(|place| stats[place]);
        copy
    }

    fn check(&self) -> Result<()> {
        self.species.check()?;
        check_slots(self.moves.len()).at("moves")?;
        number::whole(self.level.unwrap_or(1).into(), LEVELS).at("level")?;
        self.moves
            .iter()
            .chain(self.lessons.iter().map(|(_, one)| one))
            .chain(&self.repertoire)
            .try_for_each(|one| one.check())
    }
}

//! The forms that a creature takes in battle, and what each is made from.

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    data::{Record, Word},
    games::go::{
        Catalogue, Creature, Fighter, FormChange, Growth, Move, Species, Stages, Tuning,
        stats::MOST_LEVEL,
    },
    sim::Entrant,
    text::{Message, Result},
};

/// Morpeko's move in Full Belly, and as Hangry.
const WHEELS: [&str; 2] = ["AURA_WHEEL_ELECTRIC", "AURA_WHEEL_DARK"];
/// What Cramorant spits when it is gulping, and when it is gorging.
const MISSILES: [&str; 2] = ["GULP_MISSILE_ARROKUDA", "GULP_MISSILE_PIKACHU"];
/// How the id of a fast move begins in Aegislash's Shield form, and what such a move gains.
const CHARGE_PREFIX: &str = "AEGISLASH_CHARGE_";
pub const CHARGE_GAIN: u32 = 6;

/// The game's species that change form, each with the form that its id names.
const NAMED_FORMS: [(&str, Form); 11] = [
    ("aegislash_shield", Form::Shield),
    ("aegislash_blade", Form::Blade),
    ("cramorant", Form::NoPrey),
    ("cramorant_gulping", Form::Gulping),
    ("cramorant_gorging", Form::Gorging),
    ("mimikyu", Form::Disguised),
    ("mimikyu_busted", Form::Busted),
    ("minior_core", Form::Core),
    ("minior_meteor", Form::Meteor),
    ("morpeko_full_belly", Form::FullBelly),
    ("morpeko_hangry", Form::Hangry),
];

/// The form that a creature is in now.
#[derive(
    Component,
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Reflect,
    Serialize,
    Deserialize,
    VariantArray,
    VariantNames,
)]
#[reflect(Component)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Form {
    /// The form of a species that never changes.
    #[default]
    Plain,
    /// Aegislash at first, and after it has used a shield.
    Shield,
    /// Aegislash from its next charged move on.
    Blade,
    /// Cramorant with an empty beak.
    NoPrey,
    /// Cramorant with the prey that it catches above half its HP.
    Gulping,
    /// Cramorant with the prey that it catches at half its HP or less.
    Gorging,
    /// Mimikyu until a charged move hits it.
    Disguised,
    Busted,
    /// Minior until it falls below half its HP.
    Meteor,
    Core,
    /// Morpeko, which swaps between this and Hangry with each of its charged moves.
    FullBelly,
    Hangry,
}

impl Form {
    /// The form that one of the game's species is named for, if that species changes form.
    pub fn of_id(id: &str) -> Option<Self> {
        let found = NAMED_FORMS.iter().find(|(own, _)| *own == id);
        found.map(|&(_, form)| form)
    }

    /// `None` if the species changes in a way that the rules do not know.
    fn of(species: &Species) -> Option<Self> {
        Self::of_id(&species.id).or(match species.form_change {
            None => Some(Self::Plain),
            Some(FormChange::Hunger) => Some(Self::FullBelly),
            Some(FormChange::Disguise) => Some(Self::Disguised),
            Some(FormChange::Other) => None,
        })
    }

    /// The same species' form with other base stats, if it has one.
    fn with_other_stats(self) -> Option<Self> {
        match self {
            Self::Shield => Some(Self::Blade),
            Self::Blade => Some(Self::Shield),
            Self::Meteor => Some(Self::Core),
            Self::Core => Some(Self::Meteor),
            _ => None,
        }
    }

    /// The form in which a creature named for this one begins a battle.
    pub fn at_start(self) -> Self {
        if self == Self::Core {
            Self::Meteor
        } else {
            self
        }
    }

    /// The form that a creature has on the bench, after it has left the field in this one.
    pub fn after_switch(self) -> Self {
        match self {
            Self::Blade => Self::Shield,
            Self::Gulping | Self::Gorging => Self::NoPrey,
            Self::Hangry => Self::FullBelly,
            lasting => lasting,
        }
    }

    /// The stages with which a creature comes onto the field in this form.
    pub fn stages(self) -> Stages {
        Stages {
            atk: 0,
            def: -i8::from(self == Self::Busted),
        }
    }

    /// What a person calls it.
    pub fn label(self) -> Message {
        Message::new(format!("go-form-{}", self.name()), Vec::new())
    }

    /// Whether nobody can own a creature in this form.
    pub fn is_only_in_battle(self) -> bool {
        self.after_switch() != self || matches!(self, Self::Busted | Self::Meteor)
    }

    #[inline]
    pub fn is_plain(&self) -> bool {
        *self == Self::Plain
    }

    #[inline]
    pub fn is_aegislash(self) -> bool {
        matches!(self, Self::Shield | Self::Blade)
    }

    #[inline]
    pub fn is_cramorant(self) -> bool {
        self == Self::NoPrey || self.has_prey()
    }

    #[inline]
    pub fn has_prey(self) -> bool {
        matches!(self, Self::Gulping | Self::Gorging)
    }
}

/// What a species' changes of form need from the catalogue.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FormParts {
    /// What Morpeko's Aura Wheel becomes. Version 1 of a replay has it under the alias.
    #[serde(alias = "hangry_move", skip_serializing_if = "Option::is_none")]
    other_wheel: Option<Arc<Move>>,
    /// Aegislash's or Minior's other form.
    #[serde(skip_serializing_if = "Option::is_none")]
    other_form: Option<Box<Fighter>>,
    /// Cramorant's, in the order of [`MISSILES`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missiles: Option<[Arc<Move>; 2]>,
}

impl FormParts {
    pub fn of(species: &Species, catalogue: &Catalogue) -> Result<Self> {
        let named = Form::of(species).unwrap_or_default();
        let mut parts = Self::default();
        if matches!(named, Form::FullBelly | Form::Hangry) {
            let wheel = catalogue
                .moves
                .called(WHEELS[usize::from(named == Form::FullBelly)]);
            parts.other_wheel = wheel.filter(|one| one.energy > 0).cloned();
        } else if named.is_cramorant() {
            let [gulping, gorging] = MISSILES.map(|id| catalogue.moves.called(id).cloned());
            parts.missiles = gulping.zip(gorging).map(Into::into);
        } else if let Some(other) = named.with_other_stats()
            && let Some((id, _)) = NAMED_FORMS.iter().find(|(_, form)| *form == other)
            && let Some(species) = catalogue.species.called(id)
        {
            parts.other_form = Some(Box::new(Fighter::plain(species, catalogue)?));
        }
        Ok(parts)
    }

    /// The form that a species is named for. `None` if its change cannot be played, as the rules do
    /// not know it or the catalogue lacks a part of it.
    pub fn named_form(&self, species: &Species) -> Option<Form> {
        Form::of(species).filter(|form| {
            (form.with_other_stats().is_none() || self.other_form.is_some())
                && (!form.is_cramorant() || self.missiles.is_some())
        })
    }

    /// Holds those that were read from a replay to the ranges that the rules rely on.
    pub fn check(&self) -> Result<()> {
        for one in self.missiles.iter().flatten() {
            one.check()?;
        }
        if let Some(wheel) = &self.other_wheel {
            wheel.check().and_then(|()| wheel.check_charged())?;
        }
        self.other_form.iter().try_for_each(|one| one.check())
    }

    /// A creature in its other form, if that has other stats or moves. Each move keeps its place.
    pub fn other_creature(
        &self,
        named: Form,
        creature: &Creature,
        tuning: &Tuning,
    ) -> Option<Creature> {
        if let Some(new) = &self.other_wheel {
            let mut fighter = creature.fighter.clone();
            let is_wheel = |old: &&mut Arc<Move>| WHEELS.contains(&old.id.as_str());
            for old in fighter.charged.iter_mut().filter(is_wheel) {
                *old = new.clone();
            }
            return Some(Creature::new(&fighter, tuning));
        }
        let (form, other) = named.with_other_stats().zip(self.other_form.as_deref())?;
        let mut fighter = creature.fighter.clone();
        let species = Arc::make_mut(&mut fighter.species);
        (species.base_atk, species.base_def) = (other.species.base_atk, other.species.base_def);
        for one in &mut fighter.fast {
            *one = fast_move_in(form, one, &other.fast);
        }
        fighter.ivs = Some(creature.growth.ivs);
        fighter.level = Some(level_in(form, &fighter, creature.growth, tuning));
        let mut changed = Creature::new(&fighter, tuning);
        changed.growth.stats.hp = creature.growth.stats.hp;
        Some(changed)
    }
}

/// What a fast move is in a form that knows `known`. It differs only in Aegislash's forms.
pub fn fast_move_in(form: Form, one: &Arc<Move>, known: &[Arc<Move>]) -> Arc<Move> {
    let id = match (form, one.id.strip_prefix(CHARGE_PREFIX)) {
        (Form::Blade, Some(id)) => id.to_owned(),
        (Form::Shield, None) => format!("{CHARGE_PREFIX}{}", one.id),
        _ => return one.clone(),
    };
    match known.iter().find(|own| own.id == id) {
        Some(own) => own.clone(),
        None if form == Form::Shield => Arc::new(Move {
            id,
            power: 0,
            energy_gain: CHARGE_GAIN,
            ..(**one).clone()
        }),
        None => one.clone(),
    }
}

/// The level of `changed`, which is in `form`, from its growth in the form that it is named for.
fn level_in(form: Form, changed: &Fighter, named: Growth, tuning: &Tuning) -> f64 {
    let (era, species, Growth { level, ivs, .. }) = (changed.era, &changed.species, named);
    let to_a_half = |level: f64| ((2.0 * level).floor() / 2.0).min(MOST_LEVEL);
    let highest = match (form, tuning.cp_cap) {
        (Form::Blade, 1500) => (level / 2.0).ceil() + 1.0,
        (Form::Blade, 2500) => (0.75 * level).ceil(),
        (Form::Meteor, 1500) => to_a_half(1.88 * level + 1.0),
        (Form::Meteor, 2500) => to_a_half(1.46 * level + 1.04),
        // Ours, for a fighter that is named for Blade, which the game does not offer.
        (Form::Shield, 1500) => to_a_half(2.0 * level + 2.0),
        (Form::Shield, 2500) => to_a_half(level / 0.75),
        _ => level,
    };
    let lower = |level: &f64| (*level >= 2.0).then_some(level - 1.0);
    std::iter::successors(Some(highest), lower)
        .find(|&level| Growth::at(era, species, ivs, level).cp <= tuning.cp_cap)
        .unwrap_or(1.0)
}

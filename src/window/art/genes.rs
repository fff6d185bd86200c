//! The choices that make one creature unlike another, all derived from its looks.

use super::{
    Looks, Physique,
    palette::{COATS, Palette},
    scatter::Scatter,
};
use crate::data::Type;

/// Any number gives other creatures. Of the first 160, this one keeps the closest two built-in
/// creatures of one type farthest apart.
const SALT: u32 = 62;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Plan {
    Beast,
    Beetle,
    Bird,
    Blob,
    Brawler,
    Caster,
    Crab,
    Drake,
    Fish,
    Golem,
    Imp,
    Moth,
    Serpent,
    Spirit,
    Toadstool,
    Tortoise,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ears {
    Hidden,
    Pointed,
    Round,
    Swept,
    Floppy,
    Horns,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Muzzle {
    Flat,
    Snout,
    Fangs,
    Jaws,
    Beak,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Eyes {
    Bright,
    Wide,
    Calm,
    Fierce,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pattern {
    Plain,
    Stripes,
    Spots,
    Saddle,
}

/// The part of a two-coloured creature that has its second coat.
#[derive(Clone, Copy)]
pub(super) enum Half {
    Upper,
    Lower,
    Hind,
}

#[derive(Clone, Copy)]
pub struct Genes {
    pub(super) plan: Plan,
    pub(super) palette: Palette,
    /// Pixels of extra girth: 0 for the slender, 1 for the balanced and 2 for the burly.
    pub(super) bulk: f32,
    /// Pixels lost from the plan's full height, from 0 to 2.
    pub(super) squat: f32,
    pub(super) ears: Ears,
    pub(super) muzzle: Muzzle,
    pub(super) eyes: Eyes,
    pub(super) pattern: Pattern,
    pub(super) half: Option<Half>,
    /// The type whose emblem is on the head.
    pub(super) crest: Type,
    /// The type whose wings, spines or fin are on the back, if any are.
    pub(super) back: Option<Type>,
    /// The type that shapes the tail.
    pub(super) tail: Type,
    /// Whether the crest is the second of its type's two.
    pub(super) other_crest: bool,
    /// Whether the body is the second of its plan's two forms, such as hooded or hatted.
    pub(super) other_form: bool,
}

impl Genes {
    pub(super) fn of(looks: Looks) -> Self {
        use Ears::*;
        use Eyes::*;
        use Half::{Hind, Lower, Upper};
        use Muzzle::*;
        use Pattern::*;

        let (id, primary, physique) = (looks.id, looks.primary, looks.physique);
        let secondary = looks
            .secondary
            .filter(|&kind| kind != primary && kind != Type::Neutral);
        let mut scatter = Scatter::new(u64::from(id) + (u64::from(SALT) << 32));
        let (bulk, muzzles, eyes): (f32, &[Muzzle], &[Eyes]) = match physique {
            Physique::Burly => (2.0, &[Snout, Fangs, Jaws], &[Fierce]),
            Physique::Balanced => (1.0, &[Snout, Flat, Snout], &[Bright, Wide, Fierce]),
            Physique::Slender => (0.0, &[Snout, Flat], &[Bright, Wide, Calm]),
        };
        let (crest, back) = match secondary {
            Some(kind) if shows_on_back(kind) => (primary, Some(kind)),
            Some(kind) => (kind, Some(primary)),
            None => (primary, (!scatter.one_in(3)).then_some(primary)),
        };
        let plans = plans(primary, secondary, physique);
        Self {
            // Ids that share a coat then differ in their plan.
            plan: plans[(id / COATS + id % COATS + SALT) as usize % plans.len()],
            palette: Palette::new(id, primary, secondary, &mut scatter),
            bulk,
            squat: scatter.pick(&[0.0, 1.0, 2.0]),
            ears: scatter.pick(&[Pointed, Pointed, Round, Swept, Floppy, Horns]),
            muzzle: scatter.pick(muzzles),
            eyes: scatter.pick(eyes),
            pattern: scatter.pick(&[Plain, Stripes, Spots, Saddle]),
            half: scatter.pick(&[None, None, Some(Upper), Some(Lower), Some(Hind)]),
            crest,
            back,
            tail: primary,
            other_crest: scatter.one_in(2),
            other_form: scatter.one_in(2),
        }
    }
}

/// Whether a secondary type is best known by its wings or spines, and not by its crest.
fn shows_on_back(kind: Type) -> bool {
    matches!(
        kind,
        Type::Flying | Type::Dragon | Type::Bug | Type::Rock | Type::Ice
    )
}

/// The body plans that suit a creature.
fn plans(primary: Type, secondary: Option<Type>, physique: Physique) -> &'static [Plan] {
    use Plan::*;

    let [burly, balanced, slender]: [&[Plan]; 3] = match (primary, secondary) {
        (Type::Flying, _) | (Type::Normal, Some(Type::Flying)) => [&[Bird], &[Bird], &[Bird]],
        (Type::Bug, Some(Type::Flying)) => [&[Beetle], &[Moth], &[Moth]],
        (Type::Bug, _) => [
            &[Beetle, Beetle, Crab],
            &[Beetle, Moth],
            &[Moth, Moth, Beetle, Serpent],
        ],
        (Type::Normal | Type::Neutral | Type::Own(_), _) => [
            &[Beast, Brawler, Tortoise, Drake, Imp],
            &[Beast, Imp, Blob],
            &[Beast, Imp, Caster],
        ],
        (Type::Fire, _) => [
            &[Beast, Brawler, Golem],
            &[Beast, Bird, Blob, Serpent],
            &[Beast, Spirit, Caster, Bird],
        ],
        (Type::Water, _) => [
            &[Crab, Tortoise, Drake, Fish, Brawler, Beast, Blob],
            &[Fish, Drake, Blob, Serpent, Crab, Beast, Imp],
            &[Fish, Spirit, Serpent, Blob, Caster],
        ],
        (Type::Electric, _) => [
            &[Brawler, Beast, Golem],
            &[Beast, Drake, Bird],
            &[Spirit, Serpent, Bird, Caster],
        ],
        (Type::Grass, _) => [
            &[Golem, Beast, Drake, Toadstool],
            &[Toadstool, Imp, Beast, Blob],
            &[Toadstool, Caster, Imp, Serpent],
        ],
        (Type::Ice, _) => [
            &[Brawler, Golem, Beast],
            &[Beast, Imp, Bird],
            &[Caster, Spirit, Bird],
        ],
        (Type::Fighting, _) => [
            &[Brawler, Golem, Brawler, Drake, Beast],
            &[Brawler, Brawler, Imp],
            &[Brawler, Imp],
        ],
        (Type::Poison, _) => [
            &[Drake, Blob, Crab],
            &[Serpent, Blob, Toadstool, Beast],
            &[Serpent, Toadstool, Spirit],
        ],
        (Type::Ground, _) => [
            &[Beast, Tortoise, Golem, Drake],
            &[Beast, Drake, Imp],
            &[Serpent, Imp, Beast],
        ],
        (Type::Psychic, _) => [
            &[Golem, Brawler],
            &[Imp, Caster, Beast],
            &[Caster, Imp, Spirit, Caster, Serpent],
        ],
        (Type::Rock, _) => [
            &[Golem, Golem, Tortoise, Drake],
            &[Golem, Tortoise, Crab],
            &[Serpent, Golem, Beetle],
        ],
        (Type::Ghost, _) => [&[Spirit, Golem], &[Spirit], &[Spirit, Spirit, Caster]],
        (Type::Dragon, _) => [&[Drake], &[Drake, Serpent], &[Serpent, Drake]],
        (Type::Dark, _) => [
            &[Beast, Brawler],
            &[Beast, Imp, Bird],
            &[Caster, Beast, Spirit],
        ],
        (Type::Steel, _) => [
            &[Golem, Tortoise, Drake],
            &[Golem, Beetle, Beast],
            &[Bird, Serpent, Golem],
        ],
        (Type::Fairy, _) => [&[Beast, Brawler], &[Imp, Blob, Beast], &[Imp, Moth, Caster]],
    };
    match physique {
        Physique::Burly => burly,
        Physique::Balanced => balanced,
        Physique::Slender => slender,
    }
}

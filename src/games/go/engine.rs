//! What the tools and the views ask of either of GO's rulesets.

use super::{Catalogue, Creature, Fighter, Hit, Moveset, Tuning};
use crate::{
    data::Word,
    sim::{BatchLoop, Describe, Ruleset, Sides, Systems},
};

/// What a timeline shows of an event.
pub enum Beat<'a, Reason> {
    Hit(&'a Hit<Reason>),
    Shield,
    Switch,
    ChangeOfForm,
    Faint,
}

pub trait Engine:
    Describe + Systems + BatchLoop<Derived = <Self as Ruleset>::Tuning> + Ruleset<Catalogue = Catalogue>
{
    /// Why a move was chosen.
    type Reason: Word + 'static;

    fn constants(tuning: &Self::Tuning) -> &Tuning;

    fn beat(event: &Self::Event) -> Option<Beat<'_, Self::Reason>>;

    /// Whether the event says that a real battle could have ended otherwise.
    fn is_toss_up(_event: &Self::Event) -> bool {
        false
    }

    /// The least IV that a creature can have, which its breakpoints keep to.
    fn iv_floor(_creature: &Creature) -> u32 {
        0
    }

    fn lead(entrant: &Self::Entrant) -> &Fighter;

    /// The entrant with `fighter` in its lead's place, and nobody else.
    fn alone(entrant: &Self::Entrant, fighter: Fighter) -> Self::Entrant;

    /// The two that begin, each with the moves that it brings.
    fn leads<'a>(pairing: &Self::Pairing<'a>) -> Sides<(&'a Creature, Moveset)>;
}

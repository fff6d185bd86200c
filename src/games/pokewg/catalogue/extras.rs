//! What a move does in a brawl besides its damage: its range, its area and its effect.

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use crate::{
    data::{
        Word, number,
        record::{Column, Holds, may},
    },
    sim::{Millis, map::MOST_SIDE},
    text::{At, Result, message},
};

const TILES: Holds = Holds::whole(0..=MOST_SIDE as u32);

pub(super) const COLUMNS: [Column; 6] = [
    may(&["range", "alcance"], TILES),
    may(&["radius", "raio"], TILES),
    may(&["effect", "efeito"], Holds::Word(Effect::NAMES)),
    may(&["effect_amount"], Holds::Real(0.0, MOST_SIDE as f64)),
    may(&["effect_ms"], Holds::whole(0..=600_000)),
    may(&["effect_chance"], Holds::Real(0.0, 1.0)),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Effect {
    /// Steps take longer, by the amount as a share.
    Slow,
    /// No steps.
    Root,
    /// No steps and no thinks.
    Stun,
    /// A push of so many tiles.
    Knockback,
    /// Each second it takes the amount as a share of max HP.
    Burn,
    /// It gives a friend the amount as a share of max HP.
    Heal,
}

impl Effect {
    /// Its amount and its time in ms where a move gives none, and the most that its amount may be.
    fn figures(self) -> (f64, u32, f64) {
        match self {
            Self::Slow => (0.5, 3000, 10.0),
            Self::Root => (0.0, 2000, f64::MAX),
            Self::Stun => (0.0, 1500, f64::MAX),
            Self::Knockback => (2.0, 0, f64::MAX),
            Self::Burn => (0.03, 4000, 1.0),
            Self::Heal => (0.25, 0, 1.0),
        }
    }
}

/// What is `None` has a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// In tiles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<u32>,
    /// It also reaches those within this many tiles of its target.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub effect: Option<Effect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect_amount: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect_ms: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effect_chance: Option<f64>,
}

/// A move's effect, with every default filled in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dose {
    pub effect: Effect,
    pub amount: f64,
    pub ms: Millis,
    pub chance: f64,
}

impl Extras {
    /// The radius of a designer's move that is marked `aoe`, and has none of its own.
    pub(super) const WHOLE_MAP: u32 = MOST_SIDE as u32;

    #[inline]
    pub fn dose(&self) -> Option<Dose> {
        let (amount, ms, _) = self.effect?.figures();
        Some(Dose {
            effect: self.effect?,
            amount: self.effect_amount.unwrap_or(amount),
            ms: Millis(self.effect_ms.unwrap_or(ms)),
            chance: self.effect_chance.unwrap_or(1.0),
        })
    }

    pub fn heals(&self) -> bool {
        self.effect == Some(Effect::Heal)
    }

    pub(super) fn check(&self) -> Result<()> {
        if self.range == Some(0) && !self.heals() {
            return Err(message!("pokewg-error-range-0").at("range"));
        }
        let Some(Dose { effect, amount, .. }) = self.dose() else {
            return Ok(());
        };
        let (.., most) = effect.figures();
        if effect == Effect::Knockback {
            number::whole(amount, 0..=u32::MAX).at("effect_amount")?;
        } else if amount > most {
            let cause = message!("pokewg-error-effect-share", effect = effect.name(), most);
            return Err(cause.at("effect_amount"));
        }
        Ok(())
    }

    /// The value that a figure which is left out has, if that is not 0.
    pub(super) fn default_of(&self, figure: &str) -> Option<f64> {
        let dose = self.dose()?;
        match figure {
            "effect_amount" => Some(dose.amount),
            "effect_ms" => Some(dose.ms.0.into()),
            "effect_chance" => Some(dose.chance),
            _ => None,
        }
    }
}

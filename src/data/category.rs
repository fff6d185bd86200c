//! Whether a move is physical, special or a status move.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{VariantArray, VariantNames};

use super::{Type, Word, names};
use crate::text::{Error, Result};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Category {
    Physical,
    Special,
    /// With any power, a status move fights as a physical one.
    Status,
}

impl Category {
    /// As in the first three generations, where the type decides.
    pub fn by_type(kind: Type) -> Self {
        use Type::*;
        if matches!(
            kind.translated(),
            Fire | Water | Electric | Grass | Ice | Psychic | Dragon | Dark
        ) {
            Self::Special
        } else {
            Self::Physical
        }
    }
}

impl fmt::Display for Category {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Category {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // Nearly every move has the plain word, which needs no folding.
        let is_it = |one: &&Self| one.name().eq_ignore_ascii_case(text);
        if let Some(&found) = Self::ALL.iter().find(is_it) {
            return Ok(found);
        }
        match names::fold(text).as_str() {
            // Portuguese and Spanish.
            "fisico" | "fisica" => Ok(Self::Physical),
            "estado" => Ok(Self::Status),
            "especial" => Ok(Self::Special),
            _ => Ok(Self::ALL[names::choose("category", text, Self::NAMES)?]),
        }
    }
}

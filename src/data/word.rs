//! Enums whose variants are words in files, flags and JSON.

use strum::{VariantArray, VariantNames};

use super::names;
use crate::text::Result;

/// What an enum gains by deriving strum's `VariantArray` and `VariantNames`.
pub trait Word: VariantArray + VariantNames + Copy + PartialEq {
    const ALL: &[Self] = <Self as VariantArray>::VARIANTS;
    const NAMES: &[&str] = <Self as VariantNames>::VARIANTS;

    fn name(self) -> &'static str {
        let place = Self::ALL.iter().position(|&variant| variant == self);
        Self::NAMES[place.expect("every variant is listed")]
    }

    /// Forgives case and spacing, and suggests the nearest word for an unknown one.
    fn parse(text: &str) -> Result<Self> {
        Ok(Self::ALL[names::choose("value", text, Self::NAMES)?])
    }
}

impl<T: VariantArray + VariantNames + Copy + PartialEq> Word for T {}

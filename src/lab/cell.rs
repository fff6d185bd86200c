//! One number in a unit's row of the catalogue, which a tool changes by a factor.

use crate::{
    data::{Dial, number},
    sim::{Design, Setting, Spec},
    text::{self, At, Result, bail},
};

#[derive(Clone)]
pub struct UnitCell {
    pub key: String,
    pub column: String,
    pub dial: Dial,
    /// Whether the cell holds a formula, which a change must keep.
    is_formula: bool,
}

impl UnitCell {
    /// The cell in this column of the unit that `fighter` names. Fails if that is a team or has keys, since it
    /// then has no row of its own.
    pub fn of(fighter: &str, column: &str, design: &Design) -> Result<Self> {
        let spec: Spec = fighter.parse()?;
        let Some(member) = spec.only().ok().filter(|member| member.keys.is_empty()) else {
            bail!("patch-not-a-row", fighter);
        };
        let Some(own) = design.catalogue.figures(&member.name)?.into_iter().next() else {
            bail!("patch-not-a-row", fighter);
        };
        let key = format!("{}.{column}", own.prefix);
        let text = own
            .values
            .iter()
            .find(|(figure, _)| *figure == column)
            .map(|(_, text)| text);
        Ok(Self {
            dial: design.catalogue.dial(&key).at(&key)?,
            column: column.to_owned(),
            is_formula: text.is_some_and(|text| number::parse(text).is_err()),
            key,
        })
    }

    /// The value nearest to `wanted` that the cell can hold, to three figures as a designer would write it.
    pub fn rounded(&self, wanted: f64) -> f64 {
        let magnitude = libm::floor(libm::log10(wanted.abs().max(1e-4)));
        self.dial
            .nearest(text::to_decimals(wanted, (2.0 - magnitude).max(0.0) as u32))
    }

    /// The setting that gives the cell this value. A formula gets a factor.
    pub fn setting(&self, value: f64) -> Setting {
        match self.is_formula && self.dial.value != 0.0 {
            true => Setting::new(
                &self.key,
                format!("x{}", text::to_decimals(value / self.dial.value, 4)),
            ),
            false => Setting::new(&self.key, value),
        }
    }
}

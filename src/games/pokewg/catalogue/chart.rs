//! The effects of a catalogue's chart as figures: `type.ATTACKER.DEFENDER`.

use super::Catalogue;
use crate::{
    data::{Chart, Dial, Figures, Type, chart::EFFECTS, number},
    text::{self, Result, t},
};

impl Catalogue {
    pub(super) fn set_chart(&mut self, chart: Chart) {
        self.species
            .iter_mut()
            .for_each(|one| one.chart = chart.clone());
        self.chart = chart;
    }

    /// From then on the catalogue has a chart of its own, with every type that it uses.
    pub(super) fn set_effect(&mut self, attacker: &str, defender: &str, value: &str) -> Result<()> {
        let (attacker, defender) = (self.chart.choose(attacker)?, self.chart.choose(defender)?);
        let mut chart = self.chart.to_own()?;
        if self.chart.is_built_in() {
            for species in &self.species {
                let mut used = species
                    .types
                    .iter()
                    .chain(species.moves.iter().map(|one| &one.kind));
                used.try_for_each(|&kind| chart.add(kind).map(drop))?;
            }
        }
        chart.set(attacker, defender, number::parse(value)?)?;
        self.set_chart(chart);
        Ok(())
    }

    pub(super) fn effect_dial(&self, attacker: &str, defender: &str) -> Result<Dial> {
        let (attacker, defender) = (self.chart.choose(attacker)?, self.chart.choose(defender)?);
        Ok(Dial::real(
            self.chart.effect(attacker, &[defender]),
            EFFECTS,
        ))
    }

    /// What a type does to each.
    pub(super) fn effects_of(&self, attacker: Type) -> Figures {
        let effect = |defender: Type| {
            (
                defender.name(),
                self.chart.effect(attacker, &[defender]).to_string(),
            )
        };
        Figures {
            title: t!(
                "pokewg-effects-of",
                kind = text::term("type", attacker.name())
            ),
            prefix: format!("type.{attacker}"),
            values: self.chart.types().into_iter().map(effect).collect(),
        }
    }
}

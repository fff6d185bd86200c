//! The effects of a catalogue's chart as figures: `type.ATTACKER.DEFENDER`.

use super::Catalogue;
use crate::{
    data::{Chart, Dial, Figures, Type, chart::EFFECTS, number},
    text::{self, Result, t},
};

impl Catalogue {
    pub(super) fn set_chart(&mut self, chart: Chart) {
        for species in &mut self.species {
            species.chart = chart.clone();
        }
        self.chart = chart;
    }

    /// From then on the catalogue has a chart of its own, with every type that it uses.
    pub(super) fn set_effect(&mut self, attacker: &str, defender: &str, value: &str) -> Result<()> {
        let (attacker, defender) = (self.chart.choose(attacker)?, self.chart.choose(defender)?);
        let mut chart = self.chart.to_own()?;
        if self.chart.is_built_in() {
            for species in &self.species {
                let of_moves = species.moves.iter().map(|one| &one.kind);
                for &kind in species.types.iter().chain(of_moves) {
                    chart.add(kind)?;
                }
            }
        }
        chart.set(attacker, defender, number::parse(value)?)?;
        self.set_chart(chart);
        Ok(())
    }

    pub(super) fn effect_dial(&self, attacker: &str, defender: &str) -> Result<Dial> {
        let (attacker, defender) = (self.chart.choose(attacker)?, self.chart.choose(defender)?);
        let effect = self.chart.effect(attacker, &[defender]);
        Ok(Dial::real(effect, EFFECTS))
    }

    /// What a type does to each.
    pub(super) fn effects_of(&self, attacker: Type) -> Figures {
        let effect = |defender: Type| {
            let effect = self.chart.effect(attacker, &[defender]);
            (defender.name(), effect.to_string())
        };
        let kind = text::term("type", attacker.name());
        Figures {
            title: t!("pokewg-effects-of", kind),
            prefix: format!("type.{attacker}"),
            values: self.chart.types().into_iter().map(effect).collect(),
        }
    }
}

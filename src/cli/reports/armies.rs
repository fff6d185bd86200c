//! What units are worth for their cost.

use super::{Text, section, table};
use crate::{
    data::row,
    lab::price::{self, Counter, Prices},
    text::{message, t},
};

impl Text for Prices {
    fn text(&self) -> String {
        let units = table(self.units.iter().map(|one| {
            let [fair, interval, change] = one.figures();
            let note = one.in_mixed_army.then(|| t!("price-in-mix"));
            row! { "name": one.entry.label, "cost": price::figure(one.cost), "fair cost": fair, "95% interval": interval, "change": change, "": note }
        }));
        let row =
            |one: &Counter| row! { "name": one.name, "beats": one.beats, "by": one.figures() };
        let counters = section(message!("price-counters"), &self.counters, row);
        format!(
            "{}\n\n{units}{counters}\n{}\n",
            self.verdict(),
            self.method()
        )
    }
}

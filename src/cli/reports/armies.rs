//! What units are worth for their cost.

use super::{Text, cell, interval, score_cells, section, table};
use crate::{
    data::row,
    lab::{
        Quantity,
        army::{
            mix::{Metagame, UnitShare, WeightedArmy},
            replies::Replies,
        },
        price::{self, Counter, Prices},
        worth::Worths,
    },
    sim::{Scoring, spend::cost_text},
    text::{message, percent, t},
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

impl Text for Replies {
    fn text(&self) -> String {
        let armies = table(self.armies.iter().map(|one| {
            let mut row = row! { "army": one.fighter, "cost": cost_text(one.cost) };
            row.extend(score_cells(Scoring::WinRate, "win rate", one.odds));
            row.extend(row! { "margin": Quantity::Margin.text(one.margin) });
            row
        }));
        format!("{}\n\n{armies}\n{}\n", self.verdict(), self.method())
    }
}

impl Text for Metagame {
    fn text(&self) -> String {
        let range = |ci95: Option<[f64; 2]>| {
            ci95.filter(|[low, high]| low < high)
                .map(|ci95| interval(Scoring::WinRate, ci95))
        };
        let row = |one: &UnitShare| row! { "name": one.entry.label, "share of the spend": percent(one.share), "95% interval": range(one.ci95) };
        let units = table(self.units.iter().map(row));
        let row = |one: &WeightedArmy| row! { "army": one.fighter, "cost": cost_text(one.cost), "played": percent(one.weight), "95% interval": range(one.ci95) };
        let armies = section(message!("army-mix-armies"), &self.armies, row);
        format!(
            "{}\n\n{units}{armies}\n{}\n{}\n",
            self.verdict(),
            self.reply_line(),
            self.method()
        )
    }
}

impl Text for Worths {
    fn text(&self) -> String {
        let has_costs = self.has_costs();
        let rows = table(self.rows.iter().map(|one| {
            let [margin, win_rate, cost] = one.figures();
            let mut row = row! { "unit": one.unit, "kind": one.kind, "name": one.name, "margin": margin, "win rate, points": win_rate };
            row.extend(has_costs.then(|| cell("fair cost", cost)));
            row
        }));
        format!(
            "{}\n{}\n\n{rows}",
            self.verdict(),
            t!("worth-method", has_costs)
        )
    }
}

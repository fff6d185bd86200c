//! Where each side stands and falls, as maps of digits.

use itertools::Itertools;

use super::{Text, interval, with_interval};
use crate::{
    lab::heat::Heat,
    sim::{Scoring, Side},
    text::{self, t},
};

impl Text for Heat {
    fn text(&self) -> String {
        let ([a, b], seed) = (&self.names, self.seed.to_string());
        let interval = interval(Scoring::WinRate, self.odds.ci95);
        let odds = with_interval(text::percent(self.odds.value), self.odds, interval);
        let [cornered_a, cornered_b] = self.cornered.map(text::percent);
        let heading = t!(
            "heat-heading",
            a,
            b,
            runs = self.runs,
            seed,
            odds,
            cornered_a,
            cornered_b
        );
        let panel = |(title, _, shades): (String, Side, Vec<f64>)| {
            let letters = self.layout.tiles().zip(shades).map(|(tile, shade)| {
                match (9.0 * shade).round() as u32 {
                    0 => self.layout.at(tile).letter(),
                    ninths => char::from_digit(ninths, 10).unwrap_or('9'),
                }
            });
            let letters = Vec::from_iter(letters);
            let rows = letters.chunks(self.layout.size()[0]).map(String::from_iter);
            format!("\n{title}\n{}\n", rows.format("\n"))
        };
        let panels = String::from_iter(self.panels().into_iter().map(panel));
        format!("{heading}\n{panels}")
    }
}

//! Whether a designer's rules hold.

use super::{Text, table};
use crate::{
    data::row,
    lab::expect::{RuleResult, TestResults},
};

impl Text for TestResults {
    fn text(&self) -> String {
        let rows = table(self.0.iter().map(|one| {
            let [value, bounds] = one.figures();
            let mut row = row! { "rule": one.name, "measure": one.measure, "value": value };
            row.extend(row! { "bounds": bounds, "verdict": one.word() });
            row
        }));
        let outside = self.0.iter().filter_map(RuleResult::others_outside);
        let outside = String::from_iter(outside.map(|line| format!("\n{line}\n")));
        format!("{rows}{outside}\n{}.\n", self.summary())
    }
}

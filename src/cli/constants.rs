//! `duelyard constants`.

use serde_json::json;

use super::table;
use crate::{
    args::Style,
    data::{Row, row},
    sim::{AnyTuning, constants::Kind},
    text::Result,
};

pub fn run(tuning: &AnyTuning, defaults: &AnyTuning, style: Style) -> Result<()> {
    let rows = tuning.values().map(|(constant, value)| {
        let default = defaults.get(constant);
        let [min, max] = match &constant.kind {
            Kind::Whole(range) => [range.start(), range.end()].map(|end| json!(end)),
            Kind::Real(range) => [range.start(), range.end()].map(|end| json!(end)),
            _ => [json!(null), json!(null)],
        };
        match style {
            Style::Text => row! {
                "name": constant.key,
                "value": if value == default || default.is_blank() { value.to_string() } else { format!("{value} (was {default})") },
                "unit": constant.unit.name(),
                "range": match constant.kind {
                    Kind::Choice(names) | Kind::Formula(names) => Some(names.join(", ")),
                    _ => constant.kind.range().map(|range| format!("{} to {}", range.start(), range.end())),
                },
                "origin": constant.origin,
                "change": tuning.acts(constant),
                "help": constant.help,
            },
            Style::Json | Style::Csv(_) => row! {
                "name": constant.key,
                "group": constant.group,
                "value": value,
                "default": default,
                "min": min,
                "max": max,
                "unit": constant.unit.name(),
                "origin": constant.origin,
                "change": tuning.acts(constant),
                "help": constant.help,
            },
        }
    });
    table::print(&rows.collect::<Vec<Row>>(), style)
}

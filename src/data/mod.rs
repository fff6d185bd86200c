//! Files in and out: limits, safe saves, tables from CSV and JSON, and names.

mod any_catalogue;
mod by_ruleset;
mod catalogue;
mod category;
pub mod chart;
pub mod condition;
pub mod export;
mod figure;
pub mod files;
pub mod former_names;
mod games;
pub mod names;
pub mod number;
pub mod raw;
pub mod record;
mod rows;
mod sample;
pub mod shared;
mod stats;
pub mod table;
mod types;
mod word;

pub(crate) use self::rows::row;
pub use self::{
    any_catalogue::{AnyCatalogue, Schema},
    by_ruleset::ByRuleset,
    catalogue::{GameData, Oddities},
    category::Category,
    chart::Chart,
    figure::{FigureKey, Figures},
    games::Games,
    number::Dial,
    raw::RawTables,
    record::Record,
    rows::{Row, aligned, cell_of, cells, columns},
    sample::SampleGame,
    stats::Stats,
    types::{CHART, Type, check_types},
    word::Word,
};

//! Files in and out: limits, safe saves, tables from CSV and JSON, and names.

mod catalogue;
pub mod export;
mod figure;
pub mod files;
pub mod names;
pub mod number;
pub mod raw;
pub mod record;
mod rows;
mod types;
pub mod word;

pub use self::{
    catalogue::{GameData, Oddities},
    figure::{FigureKey, Figures},
    raw::RawTables,
    rows::{Row, aligned, cells, columns},
    types::{CHART, Type},
};
pub(crate) use self::{rows::row, word::words};

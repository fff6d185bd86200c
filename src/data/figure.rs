//! A catalogue's figures, as settings name them: `move.NAME.power`.

use crate::text::{Result, bail, message};

pub struct FigureKey<'a> {
    pub table: &'a str,
    pub name: &'a str,
    pub figure: &'a str,
}

impl<'a> FigureKey<'a> {
    /// The key must start with one of `tables`.
    pub fn parse(key: &'a str, tables: &[&str]) -> Result<Self> {
        // A name may hold a dot of its own, as in "Dr. Fox".
        let parts = key.split_once('.');
        match parts.and_then(|(table, rest)| Some((table, rest.rsplit_once('.')?))) {
            Some((table, (name, figure))) if tables.contains(&table) => Ok(Self {
                table,
                name,
                figure,
            }),
            _ => {
                let keys = tables.iter().map(|table| message!("figure-key", table));
                bail!("error-dotted-key", keys = super::names::either(keys))
            }
        }
    }
}

/// All that can be set of one species, move or the like.
#[derive(Clone)]
pub struct Figures {
    pub title: String,
    /// Its keys, up to the last dot.
    pub prefix: String,
    /// Each figure's name, and its value as `--set` takes it.
    pub values: Vec<(&'static str, String)>,
}

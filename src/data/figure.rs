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
        match Self::split(key) {
            Some(key) if tables.contains(&key.table) => Ok(key),
            _ => {
                let keys = tables.iter().map(|table| message!("figure-key", table));
                bail!("error-dotted-key", keys = super::names::either(keys))
            }
        }
    }

    /// A name may hold a dot of its own, as in "Dr. Fox".
    pub fn split(key: &'a str) -> Option<Self> {
        let (table, rest) = key.split_once('.')?;
        let (name, figure) = rest.rsplit_once('.')?;
        Some(Self {
            table,
            name,
            figure,
        })
    }

    /// The same figure of another record.
    pub fn of(&self, name: &str) -> String {
        format!("{}.{name}.{}", self.table, self.figure)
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

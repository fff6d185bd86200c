//! A key with a range of values, for a sweep or a search.

use std::str::FromStr;

use super::Subject;
use crate::sim::{knobs, prelude::*};

/// `KEY=FROM..TO`, or a bare key for as far as it may go.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub key: String,
    pub ends: Option<[f64; 2]>,
}

impl FromStr for Span {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Ok(Setting { key, value }) = text.parse() else {
            return Ok(Self {
                key: text.trim().to_lowercase(),
                ends: None,
            });
        };
        let Some((from, to)) = value.split_once("..") else {
            bail!("lab-bad-span", text);
        };
        let ends = [number::parse(from).at(&key)?, number::parse(to).at(&key)?];
        Ok(Self {
            key,
            ends: Some(ends),
        })
    }
}

impl Span {
    /// The key's dial, kept to the span's ends.
    pub fn dial<R: FullRuleset>(&self, design: &Design<R>, subject: &Subject) -> Result<Dial> {
        let dial = design.dial(&self.key, subject.pairing())?;
        let Some([from, to]) = self.ends else {
            return Ok(dial);
        };
        for end in [from, to] {
            // A knob's dial is only a guess at its range.
            if knobs::name_in(&self.key).is_none() {
                number::within(end, dial.range.clone()).at(&self.key)?;
            }
            if dial.is_whole {
                number::whole(end.abs(), 0..=u32::MAX).at(&self.key)?;
            }
        }
        Ok(Dial {
            range: from.min(to)..=from.max(to),
            ..dial
        })
    }
}

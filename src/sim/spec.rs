//! The text that names an entrant: `fox:level=80,hp=31+ox@3,4`.
//!
//! This is only the grammar. Each ruleset says what the names and keys mean.

use std::{fmt, str::FromStr};

use super::{Tile, map::MOST_SIDE};
use crate::{
    data::{names, number},
    text::{At, Error, Result, bail},
};

/// The prefix that names a creature in the box, as in `box:rocky`.
const IN_BOX: &str = "box:";
/// The largest coordinate of a starting tile, either side of 0.
pub const FARTHEST_START: i32 = MOST_SIDE as i32;

/// A fighter string that has been parsed: one or more members joined by `+`, as in
/// `fox:level=80,hp=31+ox`, where `ox*3` stands for `ox+ox+ox`. The ruleset says what its names and keys mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    pub(crate) members: Vec<Member>,
}

/// One fighter of a [`Spec`]: a name, and any `key=value` pairs after a colon.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub(crate) name: String,

    pub(crate) keys: Vec<(String, String)>,
    /// The tile that it starts on, if the fighter string gives one, as in `ox@3,4`.
    pub(crate) start: Option<Tile>,
}

/// The old and the new name of something that a fighter string may name.
#[cfg(feature = "window")]
#[derive(Clone, Debug, PartialEq)]
pub enum Renaming {
    Member([String; 2]),
    Key([String; 2]),
    /// One of the names that `/` joins in the value of this key.
    Listed(&'static str, [String; 2]),
}

impl Spec {
    /// The members, in the order given. There is at least one.
    pub fn members(&self) -> &[Member] {
        &self.members
    }

    /// The only member. Fails if the fighter string names a team.
    pub fn only(&self) -> Result<&Member> {
        match &self.members[..] {
            [only] => Ok(only),
            _ => bail!("error-expected-one-fighter"),
        }
    }

    /// Each member's chosen starting tile.
    pub(crate) fn starts(&self) -> Vec<Option<Tile>> {
        self.members.iter().map(|member| member.start).collect()
    }

    /// Follows a change of name.
    #[cfg(feature = "window")]
    pub(crate) fn rename(&mut self, renaming: &Renaming) {
        let renamed = |name: &str, [old, new]: &[String; 2]| match names::is_same_key(name, old) {
            true => names::slug(new),
            false => name.to_owned(),
        };
        for Member { name, keys, .. } in &mut self.members {
            match renaming {
                Renaming::Member(pair) => *name = renamed(name, pair),
                Renaming::Key([old, new]) => keys
                    .iter_mut()
                    .filter(|(key, _)| names::is_same_key(key, old))
                    .for_each(|(key, _)| key.clone_from(new)),
                Renaming::Listed(list, pair) => {
                    for (_, value) in keys.iter_mut().filter(|(key, _)| key == list) {
                        *value = Vec::from_iter(value.split('/').map(|name| renamed(name, pair)))
                            .join("/");
                    }
                }
            }
        }
    }

    /// Sets a key on every member, replacing any value that it had.
    pub(crate) fn set(&mut self, key: &str, value: &str) {
        self.members
            .iter_mut()
            .for_each(|member| member.set(key, value));
    }
}

impl From<Member> for Spec {
    fn from(only: Member) -> Self {
        let members = vec![only];
        Self { members }
    }
}

impl Member {
    /// The name as it was typed, to be looked up in the catalogue.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether two members differ in nothing but where they start.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        (&self.name, &self.keys) == (&other.name, &other.keys)
    }

    /// The same member with no starting tile of its own.
    pub(crate) fn unplaced(&self) -> Self {
        Self {
            start: None,
            ..self.clone()
        }
    }

    /// For `box:NAME`, the name of that creature in the player's box.
    pub(crate) fn name_in_box(&self) -> Option<&str> {
        self.name.strip_prefix(IN_BOX)
    }

    /// The member's keys in lower case, each with its value, in the order given. A later one should override
    /// an earlier one of the same key.
    pub fn keys(&self) -> impl Iterator<Item = (&str, &str)> {
        self.keys
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Hands each key and its value to `set`, and refuses a key that is not `known`.
    pub(crate) fn read_keys(
        &self,
        known: impl Iterator<Item = &'static str>,
        mut set: impl FnMut(&str, &str) -> Result<()>,
    ) -> Result<()> {
        let known = Vec::from_iter(known);
        self.keys().try_for_each(|(key, value)| {
            if !known.contains(&key) {
                return Err(names::unknown("key", key, &known));
            }
            set(key, value).at(key)
        })
    }

    pub(crate) fn set(&mut self, key: &str, value: &str) {
        self.keys.retain(|(old, _)| old != key);
        self.keys.push((key.to_owned(), value.to_owned()));
    }
}

impl FromStr for Spec {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            bail!("error-empty-fighter");
        }
        let mut members = Vec::new();
        for part in text.split('+') {
            let (part, starts) = with_starts(part)?;
            let (member, count) = counted(part)?;
            if starts.len() > 1 && count > 1 {
                bail!("error-count-and-starts", text = part);
            }
            let count = count.max(starts.len());
            let starts = starts
                .iter()
                .copied()
                .cycle()
                .map(Some)
                .chain(std::iter::repeat(None));
            members.extend(starts.take(count).map(|start| Member {
                start,
                ..member.clone()
            }));
        }
        Ok(Self { members })
    }
}

/// Splits the starting tiles from the end of a member, as in `ox@3,4@3,5`. Any other `@` is part of a name.
fn with_starts(mut text: &str) -> Result<(&str, Vec<Tile>)> {
    let mut starts = Vec::new();
    while let Some((rest, tile)) = text.rsplit_once('@')
        && let Some((x, y)) = tile.split_once(',')
        && let (Ok(x), Ok(y)) = (number::parse(x), number::parse(y))
    {
        let whole = |at| number::signed(at, -FARTHEST_START..=FARTHEST_START).at("@");
        starts.push(Tile::new(whole(x)?, whole(y)?));
        text = rest;
    }
    starts.reverse();
    Ok((text, starts))
}

/// Parses a member and its count, as in `ox*3`. The count may follow the name or the keys, or come first.
fn counted(text: &str) -> Result<(Member, usize)> {
    const COUNTS: std::ops::RangeInclusive<u32> = 1..=128;
    let Some((before, after)) = text.split_once('*') else {
        return Ok((text.parse()?, 1));
    };
    let (count, keys) = after.split_at(after.find(':').unwrap_or(after.len()));
    let (member, count) = match (number::parse(count), number::parse(before)) {
        (Ok(count), _) => (format!("{before}{keys}"), count),
        (_, Ok(count)) => (after.to_owned(), count),
        // The star is part of a name.
        _ => return Ok((text.parse()?, 1)),
    };
    Ok((
        member.parse()?,
        number::whole(count, COUNTS).at("*")? as usize,
    ))
}

impl FromStr for Member {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if text.trim().contains(char::is_control) {
            bail!("error-control-character");
        }
        let (name, keys) = text.split_once(':').unwrap_or((text, ""));
        // `box:NAME` is a creature in the box, but `box:level=5` is a species called Box.
        let (owned, rest) = keys.split_once([':', ',']).unwrap_or((keys, ""));
        let is_owned = name.trim().eq_ignore_ascii_case("box")
            && !owned.trim().is_empty()
            && !owned.contains('=');
        let (name, keys) = match is_owned {
            true => (&*format!("{IN_BOX}{}", owned.trim()), rest),
            false => (name, keys),
        };
        if name.trim().is_empty() {
            bail!("error-nameless-fighter");
        }
        let key = |pair: &str| match pair.split_once('=') {
            Some((key, value)) => Ok((key.trim().to_lowercase(), value.trim().to_owned())),
            None => bail!("error-key-without-value", pair),
        };
        let keys = keys
            .split(',')
            .filter(|pair| !pair.trim().is_empty())
            .map(key);
        Ok(Self {
            name: name.trim().to_owned(),
            keys: keys.collect::<Result<_>>()?,
            start: None,
        })
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        /// A team up to this size lists every member. A larger one writes repeats as `ox*3`, as `{:#}` always does.
        const SMALL_TEAM: usize = 6;
        let is_large = self.members.len() > SMALL_TEAM || f.alternate();
        let is_one_run = |a: &Member, b: &Member| match (a.start, b.start) {
            (Some(_), Some(_)) => a.is_like(b),
            _ => is_large && a == b,
        };
        for (place, run) in self.members.chunk_by(is_one_run).enumerate() {
            let joint = if place == 0 { "" } else { "+" };
            write!(f, "{joint}{}", run[0].name)?;
            for (place, (key, value)) in run[0].keys.iter().enumerate() {
                write!(f, "{}{key}={value}", if place == 0 { ':' } else { ',' })?;
            }
            if run.len() > 1 && run[0].start.is_none() {
                write!(f, "*{}", run.len())?;
            }
            for Tile { x, y } in run.iter().filter_map(|member| member.start) {
                write!(f, "@{x},{y}")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_with_keys_reads_back_as_it_was_written() {
        let text = "fox:level=80,iv=1/2/3/4/5/6+tide-ox";
        let spec: Spec = text.parse().unwrap();
        assert_eq!(spec.members[0].keys[1], ("iv".into(), "1/2/3/4/5/6".into()));
        assert_eq!(spec.members[1].name, "tide-ox");
        assert_eq!(spec.to_string(), text);
    }

    #[test]
    fn a_star_repeats_a_member_with_its_keys() {
        let written = |text: &str| text.parse::<Spec>().map(|spec| spec.to_string());
        for text in [
            "ox*2:level=9+fox",
            "ox:level=9 * 2+fox",
            "2*ox:level=9+fox*1",
        ] {
            assert_eq!(written(text).unwrap(), "ox:level=9+ox:level=9+fox");
        }
        assert_eq!(written("ox*4+ox*3+fox").unwrap(), "ox*7+fox");
        assert!(
            ["ox*0", "ox*1.5", "ox*129", "*3"]
                .iter()
                .all(|text| written(text).is_err())
        );
    }

    #[test]
    fn a_missing_name_or_value_is_refused() {
        for text in ["", "fox+", ":level=3", "fox:level", "fox:quality=1,5"] {
            assert!(text.parse::<Spec>().is_err(), "{text}");
        }
    }

    #[test]
    fn box_and_a_colon_stand_for_the_at_sign() {
        for (text, meant) in [
            ("box:rocky", "box:rocky"),
            ("BOX:rocky:level=9,iv=3+ox", "box:rocky:level=9,iv=3+ox"),
            ("box:rocky,level=9", "box:rocky:level=9"),
            ("box:level=9", "box:level=9"),
        ] {
            assert_eq!(text.parse::<Spec>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn each_starting_tile_gives_one_member() {
        let spec: Spec = "ox:hp=5@3,4@-1,0+fox*2@0,2+a@b".parse().unwrap();
        let tiles = [(3, 4), (-1, 0), (0, 2), (0, 2)].map(|(x, y)| Some(Tile::new(x, y)));
        assert_eq!(spec.starts(), [&tiles[..], &[None]].concat());
        assert_eq!(spec.to_string(), "ox:hp=5@3,4@-1,0+fox@0,2@0,2+a@b");
        for bad in ["ox*3@1,1@2,2", "ox@65,0", "ox@1.5,0"] {
            assert!(bad.parse::<Spec>().is_err(), "{bad}");
        }
    }
}

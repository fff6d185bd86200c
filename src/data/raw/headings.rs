//! Which headings of a table a reader has used, and which it looked for in vain.
//!
//! A heading that is not used is the user's own, unless it is a slip for one that is missing.

use std::{
    cell::{Cell, RefCell},
    hash::BuildHasher,
    rc::Rc,
};

use bevy::platform::{
    collections::{HashMap, HashSet},
    hash::FixedHasher,
};
use heck::ToSnakeCase;

use super::Names;
use crate::{
    data::{Row, files::sections, names},
    text::{Error, Message, message},
};

/// A refusal lists this many slips.
const MOST_SLIPS: usize = 10;

/// Titles, each with other words that people use for it. They might mean something else, so a
/// table that has such a heading, and lacks the title, is refused as for a slip.
#[rustfmt::skip]
const LOOKALIKES: [(&str, Names); 18] = [
    ("type2", &["2nd type", "second type", "type II", "subtype", "element2"]),
    ("cooldown_ms", &["cooldown", "cd", "recharge", "reload", "recast"]),
    ("range", &["rng", "reach", "distance"]),
    ("radius", &["aoe_radius", "splash_radius", "blast_radius"]),
    ("effect_amount", &["amount", "amt", "magnitude", "potency", "effect_value", "effect_strength", "effect_power"]),
    ("effect_ms", &["duration", "dur", "effect_time", "effect_s"]),
    ("effect_chance", &["chance", "prob", "probability", "proc", "proc_chance", "effect_rate"]),
    ("condition", &["status", "effect", "status_effect", "ailment"]),
    ("accuracy", &["acc", "hit_chance"]),
    ("most_hits", &["max_hits"]),
    ("high_crit", &["crit"]),
    ("turns", &["duration"]),
    ("energy_gain", &["gain"]),
    ("buff_chance", &["chance"]),
    ("reach", &["range", "distance"]),
    ("hp_per_level", &["hp_level", "hp_per_lvl"]),
    ("lasts", &["duration", "dur", "duracao"]),
    ("windup", &["cast_time", "casting_time", "cast_point"]),
];

/// Words that leave the meaning of one of those as it is, unlike the `crit` of `crit chance`.
#[rustfmt::skip]
const FILLERS: Names = &[
    "attack", "atk", "cast", "move", "skill", "base", "max", "effect", "status", "time", "in", "ms", "msec",
    "millis", "s", "sec", "secs", "seconds", "frames", "ticks", "turns", "tiles", "m",
];

/// Whether a heading is a slip for `title`, or another word for it.
/// `is_present` tells whether the table has a column. With none of effects, a `chance` is no effect's.
pub fn may_mean(name: &str, title: &str, is_present: impl Fn(&str) -> bool) -> bool {
    let Some((_, others)) = LOOKALIKES.iter().find(|(known, _)| *known == title) else {
        return names::is_slip_for(name, title);
    };
    let words = name.to_snake_case();
    let core = String::from_iter(words.split('_').filter(|word| !FILLERS.contains(word)));
    let is_it = |name: &str| {
        names::is_slip_for(name, title)
            || names::is_same_key(name, title)
            || names::is_among(name, others)
    };
    (is_it(name) || is_it(&core)) && (!title.starts_with("effect_") || is_present("effect"))
}

/// The headings that some rows of one table share. The rows of a sheet all have the same, and in
/// JSON each row may have its own.
#[derive(Debug)]
pub struct Headings {
    table: String,
    /// The sheet, or in JSON the first row with these fields. `None` in a file that is one table.
    place: Option<Message>,
    /// Each with whether a cell under it has been read.
    all: Vec<(String, Cell<bool>)>,
    pub wanted: Wanted,
}

/// What a reader has looked for, each as the titles that it may have.
#[derive(Debug, Default)]
pub struct Wanted(RefCell<Vec<Vec<String>>>);

/// Every set of [`Headings`] that one reading has met, in order.
#[derive(Debug, Default)]
pub struct AllHeadings {
    in_order: RefCell<Vec<Rc<Headings>>>,
    by_hash: RefCell<HashMap<u64, Rc<Headings>>>,
}

/// Whether a heading marks a column of notes, which is never read. `#` alone is the heading of ids,
/// and a header that starts `#name` is only commented out.
pub fn is_note(place: usize, heading: &str) -> bool {
    place > 0 && heading.len() > 1 && heading.starts_with('#')
}

/// Whether a heading is one that the user wrote: not an empty one, nor the field for a section's title.
pub fn is_named(heading: &str) -> bool {
    !heading.is_empty() && heading != sections::TITLE
}

impl Wanted {
    pub fn add(&self, titles: Names) {
        let mut wanted = self.0.borrow_mut();
        if !wanted.iter().any(|known| known == titles) {
            wanted.push(titles.iter().map(|&title| title.to_owned()).collect());
        }
    }

    /// The title that `name` is a slip for, if nothing that is `present` has that title or its like.
    pub fn meant_by(&self, name: &str, is_present: impl Fn(&str) -> bool) -> Option<String> {
        let wanted = self.0.borrow();
        let is_it = |title: &String| names::is_same_key(name, title);
        if name.starts_with('#') || wanted.iter().flatten().any(is_it) {
            return None;
        }
        wanted.iter().find_map(|titles| {
            let meant = titles
                .iter()
                .find(|title| may_mean(name, title, &is_present))?;
            (!titles.iter().any(|title| is_present(title))).then(|| meant.clone())
        })
    }
}

impl Headings {
    pub fn mark_read(&self, place: usize) {
        self.all[place].1.set(true);
    }

    pub fn is_read(&self, place: usize) -> bool {
        self.all[place].1.get()
    }

    fn has(&self, title: &str) -> bool {
        let mut headings = self.all.iter().enumerate();
        headings.any(|(place, (heading, _))| {
            names::is_same_key(heading, title) && !is_note(place, heading)
        })
    }

    fn read(&self) -> impl Iterator<Item = &str> {
        let read = self.all.iter().filter(|(_, is_read)| is_read.get());
        read.map(|(heading, _)| heading.as_str())
    }

    fn unread(&self) -> impl Iterator<Item = &str> {
        let unread = self.all.iter().filter(|(_, is_read)| !is_read.get());
        let unread = unread.map(|(heading, _)| heading.as_str());
        unread.filter(|heading| is_named(heading) && !heading.starts_with('#'))
    }
}

impl AllHeadings {
    /// Those of a row of `table`. `place` is asked for only if no earlier row had the same.
    pub fn of(
        &self,
        table: &str,
        row: &Row,
        place: impl FnOnce() -> Option<Message>,
    ) -> Rc<Headings> {
        let hash = row.keys().fold(FixedHasher.hash_one(table), |hash, key| {
            FixedHasher.hash_one((hash, key))
        });
        let new = || {
            let unread = |key: &String| (key.clone(), Cell::new(false));
            let headings = Rc::new(Headings {
                table: table.to_owned(),
                place: place(),
                all: row.keys().map(unread).collect(),
                wanted: Wanted::default(),
            });
            self.in_order.borrow_mut().push(headings.clone());
            headings
        };
        Rc::clone(self.by_hash.borrow_mut().entry(hash).or_insert_with(new))
    }

    /// Each table in which the reader has met a row. For a path such as `data.units`, `data` counts too.
    pub fn tables(&self) -> HashSet<String> {
        let all = self.in_order.borrow();
        let names = all
            .iter()
            .flat_map(|one| one.table.split('.').take(1).chain([&*one.table]));
        names.map(String::from).collect()
    }

    /// Whether a cell under this heading of `table` has been read.
    pub fn is_read(&self, table: &str, heading: &str) -> bool {
        let all = self.in_order.borrow();
        let mut of_table = all.iter().filter(|one| one.table == table);
        of_table.any(|one| one.read().any(|own| own == heading))
    }

    /// An error for each heading that is a slip for one that its row lacks. Where another row of
    /// the table has both, the user means two things by them.
    pub fn slips(&self) -> Vec<Error> {
        let all = self.in_order.borrow();
        let (mut seen, mut slips) = (HashSet::new(), Vec::new());
        for headings in all.iter() {
            for name in headings.unread() {
                let Some(meant) = headings.wanted.meant_by(name, |title| headings.has(title))
                else {
                    continue;
                };
                let has_both = |other: &Rc<Headings>| {
                    other.table == headings.table && other.has(name) && other.has(&meant)
                };
                if seen.insert((&headings.table, name)) && !all.iter().any(has_both) {
                    let cause = Error::from(message!("error-misspelt-column", name, meant));
                    slips.push(headings.place.iter().cloned().fold(cause, Error::within));
                }
                if slips.len() == MOST_SLIPS {
                    return slips;
                }
            }
        }
        slips
    }

    /// Each heading that no row of its table has had read, as `table: heading`.
    pub fn unread(&self) -> Vec<String> {
        let all = self.in_order.borrow();
        let (mut seen, mut unread) = (HashSet::new(), Vec::new());
        for one in all.iter() {
            seen.extend(one.read().map(|heading| (&one.table, heading)));
        }
        for one in all.iter() {
            let joint = if one.table.is_empty() { "" } else { ": " };
            let new = one.unread().filter(|&name| seen.insert((&one.table, name)));
            unread.extend(new.map(|heading| format!("{}{joint}{heading}", one.table)));
        }
        unread
    }
}

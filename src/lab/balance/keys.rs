//! The keys that a search may turn, and how far.

use std::collections::HashSet;

use itertools::{Itertools, izip};

use super::{Change, aim::EACH};
use crate::{
    data::{Dial, FigureKey},
    lab::{Entry, Span, Subject, span::within_reach},
    sim::{Design, Spec},
    text::{Result, bail, message},
};

/// The most keys in one search. The fitted surface grows with the square of this.
const MOST_KEYS: usize = 16;

pub struct Keys {
    spans: Vec<Span>,
    pub dials: Vec<Dial>,
    /// Whether a key such as `species.*.base_hp` has become one for each entrant.
    is_for_each: bool,
}

impl Keys {
    pub fn new(
        vary: &[Span],
        design: &Design,
        subject: &Subject,
        entries: &[Entry],
    ) -> Result<Self> {
        let (mut spans, mut is_for_each) = (Vec::new(), false);
        for span in vary {
            let Some(mut keys) = design
                .keys_of_many(&span.key, true)?
                .filter(|_| !span.is_factor)
            else {
                spans.push(span.clone());
                continue;
            };
            if span.key.starts_with(design.rules.schema.fighter_key) {
                let specs = entries.iter().flat_map(|one| one.fighter.parse::<Spec>());
                let members = specs.flat_map(|spec| spec.members);
                let origins = members.filter_map(|member| design.catalogue.origin(&member.name));
                let rows = HashSet::<&String>::from_iter(origins.map(|origin| &origin.address));
                let origin = |key: &str| design.catalogue.origin(FigureKey::split(key)?.name);
                keys.retain(|key| origin(key).is_none_or(|origin| rows.contains(&origin.address)));
                keys.retain(|key| !is_tied_stat(key, design));
                is_for_each = true;
            }
            spans.extend(keys.into_iter().map(|key| Span {
                key,
                ..span.clone()
            }));
        }
        match spans.iter().map(|span| &span.key).duplicates().next() {
            Some(key) => bail!("lab-key-twice", key),
            None if spans.is_empty() => bail!("lab-no-keys"),
            None if spans.len() > MOST_KEYS => {
                return Err(
                    message!("lab-too-many-keys", count = spans.len(), most = MOST_KEYS)
                        .worded_for(design.rules.name)
                        .into(),
                );
            }
            None => {}
        }
        let dial = |span: &Span| match span.ends {
            Some(_) => span.dial(design, subject),
            // The count that it takes may be many times the one that is written.
            None if design.side_counted_by(&span.key).is_some() => span.dial(design, subject),
            None => span.dial(design, subject).map(within_reach),
        };
        Ok(Self {
            dials: spans.iter().map(dial).collect::<Result<_>>()?,
            spans,
            is_for_each,
        })
    }

    /// What to aim at when the user has not said.
    pub fn usual_aims(&self, subject: &Subject) -> Vec<String> {
        Vec::from_iter((self.is_for_each && subject.pairing().is_none()).then(|| EACH.to_owned()))
    }

    pub fn changes(&self, values: &[f64]) -> Vec<Change> {
        let all = izip!(&self.spans, &self.dials, values);
        Vec::from_iter(all.map(|(span, dial, &after)| Change {
            key: span.key.clone(),
            before: dial.value,
            after,
            at_limit: after != dial.value
                && [dial.range.start(), dial.range.end()].contains(&&after),
            setting: span.setting(after),
        }))
    }
}

/// Whether a key names a base stat that the creature's file lacks, and that follows another.
fn is_tied_stat(key: &str, design: &Design) -> bool {
    let Some(key) = FigureKey::split(key).filter(|key| key.figure.starts_with("base_")) else {
        return false;
    };
    let figures = design.catalogue.figures(key.name).unwrap_or_default();
    figures
        .first()
        .is_some_and(|own| own.values.iter().all(|(figure, _)| *figure != key.figure))
        && design.catalogue.dial(&key.of(key.name)).is_ok()
}

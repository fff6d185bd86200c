//! A probe is a quantity measured for some entrants, such as the kiters' time in a corner.

use itertools::Itertools;

use super::{Entry, Facts, Quantity, Subject, groups::Groups};
use crate::{
    data::{condition::Condition, names},
    sim::{Design, Side, find_class},
    text::{At, Message, Result, Warnings, bail, message},
};

/// Some of a roster's entrants.
#[derive(Clone, Debug)]
pub struct Party {
    /// The party's name in a key, such as `kiter` in `kiter.catch_ms`. Empty for the whole roster.
    pub key: String,
    pub label: Message,
    /// The family, such as `type`, if the party is a class.
    pub family: Option<&'static str>,
    /// The members' indices in the roster, in ascending order.
    pub places: Vec<usize>,
}

impl Party {
    pub fn has(&self, place: usize) -> bool {
        self.places.binary_search(&place).is_ok()
    }
}

/// Which opponents count when a party is measured.
#[derive(Clone, Debug)]
pub enum Foes {
    All,
    /// Everyone outside the party, since its win rate against itself is always a half.
    TheRest,
    Only(Party),
}

#[derive(Clone, Debug)]
pub struct Probe {
    pub quantity: Quantity,
    pub party: Party,
    pub foes: Foes,
}

impl Probe {
    /// Whether the probe counts its party's fights against `foe`.
    pub fn counts(&self, foe: usize) -> bool {
        match &self.foes {
            Foes::All => true,
            Foes::TheRest => !self.party.has(foe),
            Foes::Only(foes) => foes.has(foe),
        }
    }

    /// A probe for the share of this probe's fights that run out of time.
    pub fn timeouts(&self) -> Self {
        Self {
            quantity: Quantity::Timeouts,
            ..self.clone()
        }
    }

    /// The probe's key in JSON, such as `catch_ms` or `a.tiles_walked`.
    pub fn key(&self) -> String {
        match &*self.party.key {
            "" => self.quantity.name(),
            party => format!("{party}.{}", self.quantity.name()),
        }
    }

    pub fn label(&self) -> Message {
        match &*self.party.key {
            "" => self.quantity.label(),
            _ => Message::join([self.party.label.clone(), self.quantity.label()], ": "),
        }
    }
}

/// Finds parties and quantities among some entrants.
pub struct Finder<'a> {
    pub design: &'a Design,
    pub entries: &'a [Entry],
    /// Whether the entries are the two sides of a pairing, named `a` and `b`.
    pub is_pairing: bool,
}

impl<'a> Finder<'a> {
    pub fn new(design: &'a Design, entries: &'a [Entry], subject: &Subject) -> Self {
        Self {
            design,
            entries,
            is_pairing: subject.pairing().is_some(),
        }
    }

    /// The whole roster or, of a pairing, side A.
    pub fn everyone(&self) -> Party {
        let size = self.entries.len();
        let count = if self.is_pairing { 1 } else { size };
        Party {
            key: String::new(),
            label: message!("lab-everyone"),
            family: None,
            places: (0..count).collect(),
        }
    }

    pub fn entrant(&self, place: usize) -> Party {
        let entry = &self.entries[place];
        let key = match Side::BOTH.get(place).filter(|_| self.is_pairing) {
            Some(side) => side.letter().to_lowercase(),
            None => entry.fighter.clone(),
        };
        Party {
            key,
            label: (&entry.label).into(),
            family: None,
            places: vec![place],
        }
    }

    /// A party of one for each of these entrants.
    pub fn entrants(&self, places: impl IntoIterator<Item = usize>) -> Vec<Party> {
        Vec::from_iter(places.into_iter().map(|place| self.entrant(place)))
    }

    pub fn classes(&self, groups: &Groups) -> Vec<Party> {
        let party = |(group, &(family, class)): (usize, &(&'static str, &str))| Party {
            key: class.to_owned(),
            label: Message::term(family, class),
            family: Some(family),
            places: groups.members(group),
        };
        groups.all.iter().enumerate().map(party).collect()
    }

    /// The parties that a report has a line for: the two sides, or the classes of the first
    /// family, or with no classes each entrant.
    pub fn usual_parties(&self) -> Vec<Party> {
        let classes = self.classes(&Groups::main(self.entries));
        if self.is_pairing || classes.is_empty() {
            return self.entrants(0..self.entries.len());
        }
        classes
    }

    /// Finds the party that `text` names: a side, a class, an entrant's name or id, or a condition.
    pub fn party(&self, text: &str) -> Result<Party> {
        let (wanted, entries) = (names::fold(text), self.entries);
        let those =
            |is_one: &dyn Fn(&Entry) -> bool| entries.iter().positions(is_one).collect_vec();
        let mut named = those(&|entry| names::fold(&entry.fighter) == wanted);
        if named.is_empty() {
            named = those(&|one| names::fold(&one.name) == wanted || one.id.to_string() == wanted);
        }
        let groups = Groups::of(entries);
        let class = find_class(text, groups.all.iter().copied())
            .and_then(|class| groups.all.iter().position(|own| *own == class));
        Ok(match (class, &named[..]) {
            _ if self.is_pairing => match (&*wanted, &named[..]) {
                ("a", _) => self.entrant(0),
                ("b", _) => self.entrant(1),
                (_, &[only]) => self.entrant(only),
                _ => return Err(names::unknown("side", text, ["a", "b"])),
            },
            _ if Condition::is_comparison(text) => {
                let ids = Facts::of(self.design).ids_where(&[text])?;
                let places = those(&|entry| ids.contains(&entry.id));
                if places.is_empty() {
                    bail!("lab-nobody-meets", condition = text);
                }
                Party {
                    key: text.to_owned(),
                    label: text.into(),
                    family: None,
                    places,
                }
            }
            (Some(group), _) => self.classes(&groups).swap_remove(group),
            (None, &[first, ..]) => Party {
                places: named.clone(),
                ..self.entrant(first)
            },
            (None, []) => {
                if let Ok([unit, _]) = self.design.entrants([text; 2], &mut Warnings::default())
                    && self.design.spend.amount().is_some()
                {
                    self.design.needed_cost(&unit)?;
                }
                let classes = groups.all.iter().map(|(_, class)| *class);
                let known = classes.chain(entries.iter().map(|entry| entry.name.as_str()));
                return Err(names::unknown("entrant or class", text, known));
            }
        })
    }

    /// Parses `MEASURE` or `WHO.MEASURE`, such as `kiter.catch_ms`.
    pub fn quantity(&self, text: &str) -> Result<(Option<Party>, Quantity)> {
        let find = |text: &str| Quantity::find(text, self.design);
        let part = Quantity::split_in(text, self.design.rules);
        match text[..part.map_or(text.len(), |(at, _)| at)].rfind('.') {
            Some(dot) => Ok((Some(self.party(&text[..dot])?), find(&text[dot + 1..])?)),
            None => Ok((None, find(text)?)),
        }
    }

    /// A probe of a party's fights against outsiders, or of all its fights if there are none.
    pub fn probe(&self, party: Party, quantity: Quantity) -> Probe {
        let has_outsiders = party.places.len() < self.entries.len();
        let foes = if has_outsiders && party.places.len() > 1 {
            Foes::TheRest
        } else {
            Foes::All
        };
        Probe {
            quantity,
            party,
            foes,
        }
    }

    /// Parses the values of `--measure`. A side's measure with no `WHO` is taken for each usual party.
    pub fn probes(&self, texts: &[String]) -> Result<Vec<Probe>> {
        let mut probes = Vec::new();
        for text in texts {
            let (party, quantity) = self.quantity(text).at_option("measure")?;
            let parties = match party {
                Some(party) => vec![party],
                None if quantity.is_of_side() => self.usual_parties(),
                None => vec![self.everyone()],
            };
            for party in parties {
                probes.push(self.probe(party, quantity.clone()));
            }
        }
        Ok(probes)
    }
}

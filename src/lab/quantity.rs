//! What the lab can ask of a set of fights: the score, the length, or any of a game's measures.

use itertools::chain;
use strum::VariantArray;

use crate::{
    data::{names, number},
    sim::{
        Design, Rules, Scoring,
        measure::{self, Measure, Split, Unit},
    },
    text::{self, Message, Result, message, t},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Quantity {
    Score(Scoring),
    /// A side's share of its HP at the end, less its foe's.
    Margin,
    Length,
    Timeouts,
    /// The mean over pairings of 4·p·(1 − p), where p is the pairing's win rate.
    Closeness,
    /// One of the ruleset's measures, with its index among them.
    Measure(Measure, usize),
    /// The damage that a side deals in a fight. A survey also gives it every [`Split`].
    Damage,
    /// One name's share of a side's damage or time, as in `damage_by_move.NAME`.
    Part(Split, String),
}

impl Quantity {
    /// A ruleset's measures, with the margin if it has armies.
    pub fn measures(rules: Rules) -> impl Iterator<Item = Self> {
        let all = measure::all(rules.measures, rules.has_armies).zip(0..);
        rules
            .has_armies
            .then_some(Self::Margin)
            .into_iter()
            .chain(all.map(|(measure, place)| Self::Measure(measure, place)))
    }

    /// The ways in which a ruleset's measures are split by name.
    pub fn splits(rules: Rules) -> &'static [Split] {
        if rules.has_armies {
            Split::VARIANTS
        } else {
            &[Split::Move]
        }
    }

    /// Where a key such as `uptime.NAME` begins in `text`, and how it is split.
    pub fn split_in(text: &str, rules: Rules) -> Option<(usize, Split)> {
        let text = text.to_ascii_lowercase();
        Self::splits(rules)
            .iter()
            .find_map(|&split| Some((text.find(&format!("{}.", split.name()))?, split)))
    }

    fn find_part(split: Split, name: &str, design: &Design) -> Result<Self> {
        let (what, known) = match split {
            Split::Move => {
                let moves = chain(
                    design.catalogue.move_names(),
                    design.rules.other_moves.iter().copied(),
                );
                (design.rules.move_word, moves.map(String::from).collect())
            }
            Split::Unit => (
                "unit",
                design
                    .roster()
                    .iter()
                    .map(|(_, one)| one.name().to_owned())
                    .collect(),
            ),
            Split::Status => (
                "status",
                design.rules.describe().statuses(&design.catalogue),
            ),
        };
        let place = names::choose(
            what,
            name,
            &Vec::from_iter(known.iter().map(String::as_str)),
        )?;
        Ok(Self::Part(split, known[place].clone()))
    }

    /// Every quantity that a user can ask for by a fixed name.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let score = Self::Score(rules.scoring);
        let common = [score, Self::Length, Self::Timeouts, Self::Closeness];
        common.into_iter().chain(Self::measures(rules))
    }

    /// Finds a quantity by its name, or by the name of the JSON field that holds it.
    pub fn find(text: &str, design: &Design) -> Result<Self> {
        if let Some((0, split)) = Self::split_in(text.trim(), design.rules) {
            return Self::find_part(split, &text.trim()[split.name().len() + 1..], design);
        }
        let wanted = match &*names::fold(text) {
            "rating" => "winrate".to_owned(),
            "lengthms" | "durationms" | "meandurationms" => "length".to_owned(),
            "timeoutrate" => "timeouts".to_owned(),
            other => other.to_owned(),
        };
        let found = Self::all(design.rules).find(|one| names::fold(&one.name()) == wanted);
        let known = Self::all(design.rules).map(|one| one.name());
        found.ok_or_else(|| names::unknown("measure", text, known))
    }

    pub fn name(&self) -> String {
        match self {
            Self::Score(_) => "win_rate",
            Self::Margin => "margin",
            Self::Length => "length",
            Self::Timeouts => "timeouts",
            Self::Closeness => "close",
            Self::Measure(measure, _) => measure.name,
            Self::Damage => "damage",
            Self::Part(split, name) => return format!("{}.{}", split.name(), names::slug(name)),
        }
        .to_owned()
    }

    pub fn label(&self) -> Message {
        match self {
            Self::Score(Scoring::Rating) => message!("measure-rating"),
            Self::Part(Split::Status, name) => message!("measure-of-status", name),
            Self::Part(_, name) => message!("measure-of-move", name),
            _ => Message::term("measure", &self.name()),
        }
    }

    pub fn unit(&self) -> Unit {
        match self {
            Self::Margin => Unit::Lead,
            Self::Length => Unit::Ms,
            Self::Damage => Unit::Count,
            Self::Measure(measure, _) => measure.unit,
            _ => Unit::Share,
        }
    }

    /// Whether each side has its own value, as with damage but not with a fight's length.
    pub fn is_of_side(&self) -> bool {
        match self {
            Self::Length | Self::Timeouts | Self::Closeness => false,
            Self::Measure(measure, _) => measure.is_of_side,
            _ => true,
        }
    }

    /// Whether it is read from a fight's events, which a plain batch does not make.
    pub fn needs_events(&self) -> bool {
        matches!(self, Self::Measure(..) | Self::Damage | Self::Part(..))
    }

    /// The factor from a value to what is drawn: shares become percent, and ms become seconds.
    pub fn scale(&self) -> f64 {
        match (self, self.unit()) {
            (Self::Score(scoring), _) => scoring.scale(),
            (_, Unit::Share) => 100.0,
            (_, Unit::Ms) => 0.001,
            (_, Unit::Count | Unit::Lead | Unit::Net) => 1.0,
        }
    }

    /// The label, with the unit that [`Self::scale`] gives.
    pub fn axis_title(&self) -> String {
        match (self, self.unit()) {
            (Self::Score(Scoring::Rating), _) | (_, Unit::Count | Unit::Lead | Unit::Net) => {
                self.label().to_string()
            }
            (_, Unit::Share) => format!("{}, %", self.label()),
            (_, Unit::Ms) => format!("{}, s", self.label()),
        }
    }

    /// A value with its unit, or a dash if no fight gave one.
    pub fn text(&self, value: f64) -> String {
        match (self, self.unit()) {
            _ if value.is_nan() => "–".to_owned(),
            (Self::Score(scoring), _) => scoring.text(value),
            (_, Unit::Share) => text::percent(value),
            (Self::Length, _) => text::mean_seconds(value),
            (_, Unit::Ms) => t!("seconds", seconds = text::fixed(value / 1000.0, 2)),
            (_, Unit::Count | Unit::Net) => text::fixed(text::to_decimals(value, 1) + 0.0, 1),
            (_, Unit::Lead) => text::fixed(text::to_decimals(value, 2) + 0.0, 2),
        }
    }

    /// An estimate's value as text, with ± its margin unless it is exact.
    pub fn with_margin(&self, estimate: super::Estimate) -> String {
        let value = self.text(estimate.value);
        if estimate.margin() > 0.0 {
            format!("{value} ± {}", self.text(estimate.margin()))
        } else {
            value
        }
    }

    /// The least and the greatest value that it can have.
    pub fn limits(&self) -> [f64; 2] {
        match self.unit() {
            Unit::Share => [0.0, 1.0],
            Unit::Lead => [-1.0, 1.0],
            Unit::Ms | Unit::Count => [0.0, f64::INFINITY],
            Unit::Net => [f64::NEG_INFINITY, f64::INFINITY],
        }
    }

    /// A rule's bounds, with infinity in place of one that no value can pass, such as a lower bound of 0 on a share.
    pub fn open_ended(&self, [low, high]: [f64; 2]) -> [f64; 2] {
        let [least, most] = self.limits();
        [
            if low > least { low } else { f64::NEG_INFINITY },
            if high < most { high } else { f64::INFINITY },
        ]
    }

    /// Parses a target or a bound. A rating may be written from 0 to 1000, and a time in seconds, as `20s`.
    pub fn parse_value(&self, text: &str) -> Result<f64> {
        let text = text.trim();
        let value = match (self.unit(), text.strip_suffix("ms"), text.strip_suffix('s')) {
            (Unit::Ms, Some(ms), _) => number::parse(ms)?,
            (Unit::Ms, _, Some(seconds)) => 1000.0 * number::parse(seconds)?,
            _ => number::parse(text)?,
        };
        match (self, self.unit()) {
            (Self::Score(Scoring::Rating), _) if value > 1.0 => {
                Ok(number::within(value, 0.0..=self.scale())? / self.scale())
            }
            (_, Unit::Share) => number::within(value, 0.0..=1.0),
            (_, Unit::Lead) => number::within(value, -1.0..=1.0),
            (_, Unit::Net) => number::within(value, -1e12..=1e12),
            (_, Unit::Ms | Unit::Count) => number::within(value, 0.0..=1e7),
        }
    }
}

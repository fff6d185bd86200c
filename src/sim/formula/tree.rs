//! A formula's arithmetic. It uses `libm`, whose results are the same on every system.

use strum::{VariantArray, VariantNames};

use super::Inputs;
use crate::sim::Knobs;

/// Numbers that differ by no more than this compare as equal.
pub const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Number(f64),
    /// An input, by its index in the [`Inputs`].
    Input(usize),
    /// A name that is no input: a knob, or whatever else the game gives it to.
    Name(String),
    Negated(Box<Node>),
    Not(Box<Node>),
    /// A condition, the value if it holds, and the value if it does not.
    If(Box<[Node; 3]>),
    /// A call of one of the functions among the [`Inputs`], by its name. The game answers it.
    Query(&'static str, Vec<Node>),
    Operation(Operator, Box<[Node; 2]>),
    Call(Function, Vec<Node>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
}

/// Whether a condition holds, which it does unless it is 0.
#[inline]
pub fn holds(condition: f64) -> bool {
    condition.abs() > TOLERANCE
}

impl Operator {
    /// The operation's result. A comparison gives 1 or 0.
    #[inline(always)]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Power => libm::pow(left, right),
            Self::Less => (left < right - TOLERANCE).into(),
            Self::AtMost => (left <= right + TOLERANCE).into(),
            Self::Greater => (left > right + TOLERANCE).into(),
            Self::AtLeast => (left >= right - TOLERANCE).into(),
            Self::Equal => (!holds(left - right)).into(),
            Self::Unequal => holds(left - right).into(),
            Self::And => (holds(left) && holds(right)).into(),
            Self::Or => (holds(left) || holds(right)).into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Function {
    Min,
    Max,
    Floor,
    Ceil,
    Round,
    Abs,
    Sqrt,
    Ln,
}

impl Function {
    /// Whether the function takes two arguments or more. The other functions take exactly one.
    pub(super) fn takes_several(self) -> bool {
        matches!(self, Self::Min | Self::Max)
    }

    #[inline]
    pub fn apply(self, mut values: impl Iterator<Item = f64>) -> f64 {
        let first = values.next().unwrap_or(f64::NAN);
        // `f64::min` would ignore a NaN, and so hide a fault.
        let keep = |is_kept: fn(&f64, &f64) -> bool| {
            move |best: f64, next: f64| {
                if best.is_nan() || is_kept(&best, &next) {
                    best
                } else {
                    next
                }
            }
        };
        match self {
            Self::Min => values.fold(first, keep(f64::le)),
            Self::Max => values.fold(first, keep(f64::ge)),
            Self::Floor => libm::floor(first),
            Self::Ceil => libm::ceil(first),
            Self::Round => libm::floor(first + 0.5),
            Self::Abs => first.abs(),
            Self::Sqrt => libm::sqrt(first),
            Self::Ln => libm::log(first),
        }
    }
}

impl Node {
    /// Computes the node's value. A name that has no value gives NaN.
    pub fn evaluate(&self, values: &[f64], knobs: &Knobs) -> f64 {
        // Half of the nodes are leaves, which are not worth a call.
        let evaluate = |node: &Self| match node {
            Self::Number(number) => *number,
            Self::Input(place) if *place < values.len() => values[*place],
            _ => node.evaluate(values, knobs),
        };
        match self {
            Self::Number(number) => *number,
            Self::Input(place) => values.get(*place).copied().unwrap_or(f64::NAN),
            Self::Name(name) => knobs.get(name).unwrap_or(f64::NAN),
            Self::Negated(inner) => -evaluate(inner),
            Self::Not(inner) => (!holds(evaluate(inner))).into(),
            Self::If(parts) => evaluate(&parts[if holds(evaluate(&parts[0])) { 1 } else { 2 }]),
            Self::Query(..) => f64::NAN,
            Self::Operation(operator, operands) => {
                operator.apply(evaluate(&operands[0]), evaluate(&operands[1]))
            }
            Self::Call(function, arguments) => function.apply(arguments.iter().map(evaluate)),
        }
    }

    pub fn add_names<'a>(&'a self, inputs: Inputs, names: &mut Vec<&'a str>) {
        let (name, inner): (_, &[Self]) = match self {
            Self::Number(_) => (None, &[]),
            Self::Input(place) => (Some(inputs[*place]), &[]),
            Self::Name(name) => (Some(name.as_str()), &[]),
            Self::Negated(inner) | Self::Not(inner) => (None, std::slice::from_ref(inner)),
            Self::If(parts) => (None, &parts[..]),
            Self::Operation(_, operands) => (None, &operands[..]),
            Self::Call(_, arguments) | Self::Query(_, arguments) => (None, arguments),
        };
        names.extend(name.filter(|name| !names.contains(name)));
        inner.iter().for_each(|node| node.add_names(inputs, names));
    }
}

//! A formula's arithmetic. It uses `libm`, whose results are the same on every system.

use strum::{VariantArray, VariantNames};

use super::Inputs;
use crate::sim::Knobs;

#[derive(Clone, Debug, PartialEq)]
pub enum Node {
    Number(f64),
    /// An input, by its index in the [`Inputs`].
    Input(usize),
    Knob(String),
    Negated(Box<Node>),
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

    fn apply(self, mut values: impl Iterator<Item = f64>) -> f64 {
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
            Self::Knob(name) => knobs.get(name).unwrap_or(f64::NAN),
            Self::Negated(inner) => -evaluate(inner),
            Self::Operation(operator, operands) => {
                let (left, right) = (evaluate(&operands[0]), evaluate(&operands[1]));
                match operator {
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left / right,
                    Operator::Power => libm::pow(left, right),
                }
            }
            Self::Call(function, arguments) => function.apply(arguments.iter().map(evaluate)),
        }
    }

    pub fn add_names<'a>(&'a self, inputs: Inputs, names: &mut Vec<&'a str>) {
        let (name, inner): (_, &[Self]) = match self {
            Self::Number(_) => (None, &[]),
            Self::Input(place) => (Some(inputs[*place]), &[]),
            Self::Knob(name) => (Some(name.as_str()), &[]),
            Self::Negated(inner) => (None, std::slice::from_ref(inner)),
            Self::Operation(_, operands) => (None, &operands[..]),
            Self::Call(_, arguments) => (None, arguments),
        };
        names.extend(name.filter(|name| !names.contains(name)));
        inner.iter().for_each(|node| node.add_names(inputs, names));
    }
}

//! A formula with indices in place of its names, and with whatever is known beforehand worked out.

use super::{Crowd, Whose};
use crate::{
    games::custom::tuning::Rounding,
    sim::{
        Formula,
        formula::{Function, Inputs, Node, Operator, holds},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub enum Program {
    Number(f64),
    Read(Reading),
    Negated(Box<Self>),
    Not(Box<Self>),
    Operation(Operator, Box<[Self; 2]>),
    Call(Function, Box<[Self]>),
    Rounded(Rounding, Box<Self>),
    /// A condition, the value if it holds, and the value if it does not.
    If(Box<[Self; 3]>),
    /// A random number between two bounds.
    Random(Box<[Self; 2]>),
    /// How many stand within a distance of a unit.
    Within(Whose, Crowd, Box<Self>),
}

/// A value that a program takes from the fight. Each stands for the [`Name`](super::Name) that it is called after.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// A stat or a pool, by its slot.
    Stat(Whose, usize),
    HpShare(Whose),
    Is(Whose, usize),
    Has(Whose, usize),
    Count(Whose, Crowd, Option<usize>),
    Distance,
    Time,
    Dealt,
    Kind(usize),
    Place,
    Amount,
    Stacks,
    Effect,
}

impl Program {
    /// Compiles a formula. `meaning` gives the program for each name. An empty formula gives 0.
    pub fn of(formula: &Formula, meaning: &dyn Fn(&str) -> Self) -> Self {
        formula.tree().map_or(Self::Number(0.0), |(tree, inputs)| {
            Self::of_node(tree, inputs, meaning)
        })
    }

    fn of_node(node: &Node, inputs: Inputs, meaning: &dyn Fn(&str) -> Self) -> Self {
        let of = |node: &Node| Self::of_node(node, inputs, meaning);
        let rounded =
            |rounding, arguments: &[Node]| Self::Rounded(rounding, of(&arguments[0]).into());
        match node {
            Node::Number(number) => Self::Number(*number),
            Node::Input(place) => meaning(inputs[*place]),
            Node::Name(name) => meaning(name),
            Node::Negated(inner) => Self::Negated(of(inner).into()),
            Node::Not(inner) => Self::Not(of(inner).into()),
            Node::If(parts) => Self::If(parts.each_ref().map(of).into()),
            Node::Operation(operator, operands) => {
                Self::Operation(*operator, operands.each_ref().map(of).into())
            }
            Node::Call(Function::Floor, arguments) => rounded(Rounding::Down, arguments),
            Node::Call(Function::Ceil, arguments) => rounded(Rounding::Up, arguments),
            Node::Call(Function::Round, arguments) => rounded(Rounding::Nearest, arguments),
            Node::Call(function, arguments) => {
                Self::Call(*function, arguments.iter().map(of).collect())
            }
            Node::Query("rand", bounds) => Self::Random([of(&bounds[0]), of(&bounds[1])].into()),
            Node::Query(name, arguments) => {
                let whose = if name.starts_with("target.") {
                    Whose::Target
                } else {
                    Whose::Own
                };
                let crowd = if name.ends_with("foes_within") {
                    Crowd::Foes
                } else {
                    Crowd::Allies
                };
                Self::Within(whose, crowd, of(&arguments[0]).into())
            }
        }
    }

    /// The program's value, if it needs nothing from a fight.
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    /// Whether this program, or any part of it, passes `test`.
    pub fn any(&self, test: &dyn Fn(&Self) -> bool) -> bool {
        let parts: &[Self] = match self {
            Self::Number(_) | Self::Read(_) => &[],
            Self::Negated(inner)
            | Self::Not(inner)
            | Self::Rounded(_, inner)
            | Self::Within(.., inner) => std::slice::from_ref(inner),
            Self::Operation(_, parts) | Self::Random(parts) => &parts[..],
            Self::Call(_, parts) => parts,
            Self::If(parts) => &parts[..],
        };
        test(self) || parts.iter().any(|part| part.any(test))
    }

    /// Whether its value may depend on who the target is.
    pub fn reads_target(&self) -> bool {
        use Reading::*;
        self.any(&|part| match part {
            Self::Read(
                Stat(whose, _) | HpShare(whose) | Is(whose, _) | Has(whose, _) | Count(whose, ..),
            )
            | Self::Within(whose, ..) => *whose == Whose::Target,
            other => *other == Self::Read(Distance),
        })
    }

    /// A copy with the readings that are `known` put in, and all that follows from them worked out.
    /// It gives the very same result as the original, to the last bit, and throws the same dice.
    pub fn folded(&self, known: &dyn Fn(Reading) -> Option<f64>) -> Self {
        let fold = |part: &Self| part.folded(known);
        let unary = |inner: &Self,
                     apply: &dyn Fn(f64) -> f64,
                     rebuild: &dyn Fn(Box<Self>) -> Self| match fold(inner) {
            Self::Number(number) => Self::Number(apply(number)),
            inner => rebuild(inner.into()),
        };
        match self {
            Self::Number(_) => self.clone(),
            Self::Read(reading) => known(*reading).map_or(Self::Read(*reading), Self::Number),
            Self::Negated(inner) => unary(inner, &|number| -number, &Self::Negated),
            Self::Not(inner) => unary(inner, &|number| (!holds(number)).into(), &Self::Not),
            Self::Rounded(rounding, inner) => {
                unary(inner, &|number| rounding.apply(number), &|inner| {
                    Self::Rounded(*rounding, inner)
                })
            }
            Self::Operation(operator, operands) => {
                Self::operation(*operator, operands.each_ref().map(fold))
            }
            Self::Call(function, arguments) => {
                let arguments = Box::from_iter(arguments.iter().map(fold));
                match arguments.iter().all(|one| one.number().is_some()) {
                    true => Self::Number(function.apply(arguments.iter().filter_map(Self::number))),
                    false => Self::Call(*function, arguments),
                }
            }
            Self::If(parts) => match fold(&parts[0]) {
                Self::Number(condition) => fold(&parts[if holds(condition) { 1 } else { 2 }]),
                condition => Self::If([condition, fold(&parts[1]), fold(&parts[2])].into()),
            },
            Self::Random(bounds) => Self::Random(bounds.each_ref().map(fold).into()),
            Self::Within(whose, crowd, tiles) => Self::Within(*whose, *crowd, fold(tiles).into()),
        }
    }

    fn operation(operator: Operator, operands: [Self; 2]) -> Self {
        use Operator::*;
        match (operator, operands) {
            (_, [Self::Number(left), Self::Number(right)]) => {
                Self::Number(operator.apply(left, right))
            }
            (And, [Self::Number(left), _]) if !holds(left) => Self::Number(0.0),
            (Or, [Self::Number(left), _]) if holds(left) => Self::Number(1.0),
            (Add | Subtract, [other, Self::Number(0.0)])
            | (Multiply | Divide, [other, Self::Number(1.0)])
            | (Multiply, [Self::Number(1.0), other]) => other,
            (_, operands) => Self::Operation(operator, operands.into()),
        }
    }
}

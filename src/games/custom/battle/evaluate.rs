//! Working out a formula in a fight.

use super::{Battle, Detail};
use crate::{
    games::custom::{
        event::Working,
        formulas::{Crowd, Program, Reading, Whose},
        ground::squared,
        plan::{Calculation, HP},
    },
    sim::{
        Side,
        formula::{Function, Operator, holds},
    },
    text::message,
};

/// What the names in a formula refer to.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    pub me: usize,
    pub target: Option<usize>,
    pub dealt: f64,
    pub amount: f64,
    pub effect: f64,
    /// The index of the kind of damage.
    pub kind: u32,
    /// The recipient's place among a row's recipients.
    pub place: u32,
    pub stacks: u32,
}

impl Scope {
    #[inline(always)]
    pub fn of(me: usize, target: impl Into<Option<usize>>) -> Self {
        Self {
            me,
            target: target.into(),
            dealt: 0.0,
            amount: 0.0,
            effect: 0.0,
            kind: 0,
            place: 0,
            stacks: 0,
        }
    }

    #[inline(always)]
    pub fn at(&self, target: impl Into<Option<usize>>) -> Self {
        Self {
            target: target.into(),
            ..*self
        }
    }

    #[inline(always)]
    fn unit(&self, whose: Whose) -> Option<usize> {
        match whose {
            Whose::Own => Some(self.me),
            Whose::Target => self.target,
        }
    }
}

impl Battle<'_> {
    /// A formula's value. One that is no finite number ends the fight with an error, and counts as 0 until then.
    #[inline(always)]
    pub(super) fn value(&self, calculation: &Calculation, scope: &Scope) -> f64 {
        if calculation.fixed.is_nan() {
            self.work_out(calculation, scope)
        } else {
            calculation.fixed
        }
    }

    /// A formula's value as a length of time, which stops at 0.
    #[inline(always)]
    pub(super) fn seconds(&self, calculation: &Calculation, scope: &Scope) -> f64 {
        let value = self.value(calculation, scope);
        if value > 0.0 { value } else { 0.0 }
    }

    fn work_out(&self, calculation: &Calculation, scope: &Scope) -> f64 {
        let simpler = scope
            .target
            .and_then(|target| calculation.by_target.get(self.fighters[target].blueprint));
        let value = self.part(simpler.unwrap_or(&calculation.program), scope);
        if value.is_finite() {
            value
        } else {
            self.no_number(calculation, scope)
        }
    }

    #[cold]
    fn no_number(
        &self,
        Calculation {
            formula,
            place: (row, column),
            ..
        }: &Calculation,
        scope: &Scope,
    ) -> f64 {
        self.fail(|| {
            let name = |fighter: usize| &self.blueprint(fighter).unit.name;
            let (unit, target) = (name(scope.me), name(scope.target.unwrap_or(scope.me)));
            let moment = message!(
                "custom-place-moment",
                time = self.time().to_string(),
                unit,
                has_target = scope.target.is_some(),
                target
            );
            formula
                .no_number(&|name| Some(self.named(name, scope)))
                .at(column)
                .at(row)
                .within(moment)
        });
        0.0
    }

    fn named(&self, name: &str, scope: &Scope) -> f64 {
        self.part(&self.plan.lexicon.meaning(name), scope)
    }

    /// How a formula gave this `result`, if the driver wants to know and the formula is more than a number.
    #[inline]
    pub(super) fn working(
        &self,
        Calculation { formula, .. }: &Calculation,
        scope: &Scope,
        result: f64,
    ) -> Option<Working> {
        let text = (self.detail == Detail::Reasons)
            .then(|| formula.to_string())
            .filter(|text| text.parse::<f64>().is_err())?;
        Some(Working {
            formula: text,
            values: formula.filled_in_by(&|name| Some(self.named(name, scope))),
            result,
        })
    }

    /// Runs a program. Most are a number or a stat, which are not worth a call.
    #[inline(always)]
    fn part(&self, program: &Program, scope: &Scope) -> f64 {
        match *program {
            Program::Number(number) => number,
            Program::Read(Reading::Amount) => scope.amount,
            Program::Read(Reading::Stat(whose, slot)) => {
                scope.unit(whose).map_or(0.0, |unit| self.stat(unit, slot))
            }
            _ => self.run(program, scope),
        }
    }

    fn run(&self, program: &Program, scope: &Scope) -> f64 {
        match program {
            Program::Number(number) => *number,
            Program::Read(reading) => self.read(*reading, scope).unwrap_or_default(),
            Program::Negated(inner) => -self.part(inner, scope),
            Program::Not(inner) => (!holds(self.part(inner, scope))).into(),
            Program::Operation(operator, operands) => {
                match (operator, self.part(&operands[0], scope)) {
                    (Operator::And, left) if !holds(left) => 0.0,
                    (Operator::Or, left) if holds(left) => 1.0,
                    (_, left) => operator.apply(left, self.part(&operands[1], scope)),
                }
            }
            Program::Call(function, arguments) => self.call(*function, arguments, scope),
            Program::Rounded(rounding, inner) => rounding.apply(self.part(inner, scope)),
            Program::If(parts) => self.part(
                &parts[if holds(self.part(&parts[0], scope)) {
                    1
                } else {
                    2
                }],
                scope,
            ),
            Program::Random(bounds) => {
                let (low, high) = (self.part(&bounds[0], scope), self.part(&bounds[1], scope));
                low + self.roll() * (high - low)
            }
            Program::Within(whose, crowd, tiles) => {
                let square = self.plan.ground.square_within(self.part(tiles, scope));
                let count = |unit: usize| {
                    self.count(self.side_of(*crowd, unit), |other| {
                        squared(self.tile(unit), self.tile(other)) <= square
                    })
                };
                scope.unit(*whose).map_or(0.0, count)
            }
        }
    }

    #[inline(always)]
    fn call(&self, function: Function, arguments: &[Program], scope: &Scope) -> f64 {
        match arguments {
            [one, other] => {
                function.apply([self.part(one, scope), self.part(other, scope)].into_iter())
            }
            _ => function.apply(arguments.iter().map(|argument| self.part(argument, scope))),
        }
    }

    /// A reading's value, or `None` if it is about a target and there is none.
    #[inline(always)]
    fn read(&self, reading: Reading, scope: &Scope) -> Option<f64> {
        Some(match reading {
            Reading::Stat(whose, slot) => self.stat(scope.unit(whose)?, slot),
            Reading::HpShare(whose) => {
                self.stat(scope.unit(whose)?, HP.0) / self.stat(scope.unit(whose)?, HP.max())
            }
            Reading::Is(whose, tag) => self.blueprint(scope.unit(whose)?).tags[tag].into(),
            Reading::Has(whose, status) => self.stacks(scope.unit(whose)?, status) as f64,
            Reading::Count(whose, crowd, tag) => {
                match (self.side_of(crowd, scope.unit(whose)?), tag) {
                    (side, None) => self.standing[side] as f64,
                    (side, Some(tag)) => self.count(side, |other| self.blueprint(other).tags[tag]),
                }
            }
            Reading::Distance => self.distance(scope.me, scope.target?),
            Reading::Time => self.now,
            Reading::Dealt => scope.dealt,
            Reading::Kind(kind) => (scope.kind as usize == kind).into(),
            Reading::Place => scope.place.into(),
            Reading::Amount => scope.amount,
            Reading::Stacks => scope.stacks.into(),
            Reading::Effect => scope.effect,
        })
    }

    fn side_of(&self, crowd: Crowd, unit: usize) -> Side {
        match crowd {
            Crowd::Allies => self.side(unit),
            Crowd::Foes => self.side(unit).other(),
        }
    }

    /// How many of a side stand and pass `test`.
    fn count(&self, side: Side, test: impl Fn(usize) -> bool) -> f64 {
        self.standing_of(side).filter(|&other| test(other)).count() as f64
    }
}

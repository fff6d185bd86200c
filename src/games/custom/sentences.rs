//! Abilities, statuses and items in plain sentences, which are made from their rows.

use itertools::{Itertools, chain};

use super::{
    formulas::{Name, Program, Property, Reading, Whose},
    tables::{
        Ability, Action, Aim, At, BaseStats, Effect, Game, On, Rule, Shape, Stacking, Status, Term,
        To, Unit,
    },
};
use crate::{
    data::Word,
    sim::{
        Formula, Knobs,
        formula::{Node, Operator},
    },
    text::{self, Argument, t},
};

/// Puts a game's rows into sentences, in the user's language.
#[derive(Clone, Copy)]
pub struct Describer<'a> {
    pub game: &'a Game,
    pub knobs: &'a Knobs,
    /// The unit whose ability or item it is, with its stats, which then stand in for their names.
    /// A status has none, as anyone may bear it.
    pub user: Option<(&'a Unit, &'a BaseStats)>,
}

/// What a cell comes to before a fight.
#[derive(PartialEq)]
enum Amount {
    Number(f64),
    /// The cell's formula, with whatever is known put in.
    Formula(String),
}

impl From<Amount> for Argument {
    fn from(amount: Amount) -> Self {
        match amount {
            Amount::Number(number) => (text::to_decimals(number, 4) + 0.0).into(),
            Amount::Formula(text) => text.into(),
        }
    }
}

impl Amount {
    /// Whether it is known to be below 0, and its size.
    fn without_sign(self) -> (bool, Self) {
        match self {
            Self::Number(number) => (number < 0.0, Self::Number(number.abs())),
            formula => (false, formula),
        }
    }
}

impl Describer<'_> {
    /// When an ability acts, and then what each of its rows does.
    pub fn ability(&self, ability: &Ability) -> String {
        let is_at_user = ability.at == At::User && !ability.on.is_event();
        let effects = ability
            .effects
            .iter()
            .map(|effect| self.effect(effect, is_at_user));
        chain!([self.occasion(ability)], self.timing(ability), effects).join(" ")
    }

    /// What a status or an item does to its bearer. Its abilities are only named.
    pub fn status(&self, status: &Status) -> String {
        let change = |stat: &str, term, value| {
            let (is_negative, amount) = match term {
                Term::Factor => (false, self.amount(value)),
                Term::Add | Term::Percentage => self.amount(value).without_sign(),
            };
            let sign = if is_negative { "-" } else { "+" };
            match term {
                Term::Add => t!("custom-says-add", stat, sign, amount),
                Term::Percentage => t!("custom-says-percentage", stat, sign, amount),
                Term::Factor => t!("custom-says-factor", stat, amount),
            }
        };
        let changes = status
            .changes
            .iter()
            .map(|one| change(&one.stat, one.term, &one.value));
        let blocks = status
            .blocks
            .iter()
            .map(|what| t!("custom-says-blocked", what));
        let stacking = match status.stacking {
            Stacking::Stack if !status.max_stacks.is_empty() => Some(t!(
                "custom-says-stacks-up-to",
                count = self.amount(&status.max_stacks)
            )),
            Stacking::Stack if status.is_item() => None,
            Stacking::Strongest if !status.is_item() => None,
            stacking => Some(t!("custom-says-stacking", stacking = stacking.name())),
        };
        let sentences = [
            listed(changes).map(|list| t!("custom-says-changes", list)),
            listed(blocks).map(|list| t!("custom-says-blocks", list)),
            listed(status.abilities.iter().cloned()).map(|list| t!("custom-says-has", list)),
            self.given(&status.lasts)
                .map(|time| t!("custom-says-lasts", time)),
            stacking,
            self.above_0(&status.cost)
                .map(|cost| t!("custom-says-price", cost)),
        ];
        match sentences.into_iter().flatten().join(" ") {
            text if text.is_empty() => t!("custom-says-mark"),
            text => text,
        }
    }

    /// Whom a unit attacks and when it backs away, unless it goes for the nearest foe and stands its ground.
    pub fn conduct(&self, unit: &Unit) -> Option<String> {
        let rule = (unit.target != Rule::Nearest)
            .then(|| t!("custom-says-targets", rule = self.rule(&unit.target)));
        let kite = self
            .above_0(&unit.kite)
            .map(|tiles| t!("custom-says-kites", tiles = in_tiles(tiles)));
        Some(chain(rule, kite).join(" ")).filter(|text| !text.is_empty())
    }

    /// The sentence that says when an ability acts, at whom, and at what cost.
    fn occasion(&self, ability: &Ability) -> String {
        let (on, at) = (ability.on, ability.at.name());
        let cooldown = self.above_0(&ability.cooldown);
        let (opening, pace) = match (on, cooldown) {
            (On::Every, Some(time)) => (t!("custom-says-beat", time), None),
            (_, cooldown) => {
                let pace =
                    cooldown.map(|time| t!("custom-says-cooldown", time, is_cast = on == On::Cast));
                (t!("custom-says-on", on = on.name(), at), pace)
            }
        };
        let is_at_another = ability.at != At::User;
        let range = (on == On::Cast && is_at_another).then(|| {
            let most = in_tiles(self.amount(&ability.range));
            match self.above_0(&ability.min_range) {
                Some(least) => t!("custom-says-ranges", least, most),
                None => t!("custom-says-range", most),
            }
        });
        let is_aimed = matches!(on, On::Start | On::Every)
            && is_at_another
            && ability.effects.iter().any(needs_target);
        let choice = match &ability.target {
            Some(rule) => Some(self.rule(rule)),
            None if ability.at == At::Ally && (on == On::Cast || is_aimed) => {
                Some(t!("custom-says-rule", rule = "neediest", formula = ""))
            }
            None => None,
        };
        let is_conditional = self.amount(&ability.condition) != Amount::Number(1.0);
        let clauses = [
            Some(chain([opening], range).join(" ")),
            is_aimed.then(|| t!("custom-says-aimed", at)),
            choice.map(|rule| t!("custom-says-choosing", rule)),
            pace,
            self.above_0(&ability.first)
                .map(|time| t!("custom-says-first", time)),
            ability
                .cost
                .as_ref()
                .map(|(amount, pool)| t!("custom-says-cost", amount = self.amount(amount), pool)),
            is_conditional.then(|| {
                t!(
                    "custom-says-if",
                    condition = self.written(&ability.condition)
                )
            }),
        ];
        sentence(clauses)
    }

    /// The sentences about a cast's wind-up, recovery and flight.
    fn timing(&self, ability: &Ability) -> impl Iterator<Item = String> {
        let follows = ability.aim == Aim::Unit;
        let flight = self
            .above_0(&ability.projectile)
            .map(|speed| t!("custom-says-projectile", tiles = in_tiles(speed), follows));
        let sentences = [
            self.above_0(&ability.windup)
                .map(|time| t!("custom-says-windup", time)),
            self.above_0(&ability.recovery)
                .map(|time| t!("custom-says-recovery", time)),
            flight,
        ];
        sentences.into_iter().flatten()
    }

    /// The sentence for one row. With `is_at_user`, the ability's target is its own user.
    fn effect(&self, effect: &Effect, is_at_user: bool) -> String {
        let (whom, what) = (self.recipients(effect, is_at_user), &effect.what);
        let amount = self.amount(&effect.amount);
        let deed = match effect.action {
            Action::Damage => t!(
                "custom-says-damage",
                amount,
                has_kind = !what.is_empty(),
                what,
                whom
            ),
            Action::Heal => t!("custom-says-heal", amount, whom),
            Action::Gain => {
                let (is_negative, amount) = amount.without_sign();
                t!("custom-says-gain", is_negative, amount, what, whom)
            }
            Action::Apply => t!(
                "custom-says-apply",
                what,
                whom,
                has_amount = !effect.amount.is_empty(),
                amount
            ),
            Action::Remove => t!(
                "custom-says-remove",
                what,
                whom,
                is_tag = self.game.statuses.called(what).is_none()
            ),
            Action::Push => {
                let (is_negative, amount) = amount.without_sign();
                t!(
                    "custom-says-push",
                    is_negative,
                    tiles = in_tiles(amount),
                    whom
                )
            }
            Action::Leap => {
                let (is_negative, amount) = amount.without_sign();
                t!(
                    "custom-says-leap",
                    is_negative,
                    tiles = in_tiles(amount),
                    whom
                )
            }
            Action::Summon => t!("custom-says-summon", amount, what, whom),
        };
        let lasts = self
            .given(&effect.lasts)
            .map(|time| t!("custom-says-for", time));
        let chance = match self.given(&effect.chance) {
            None | Some(Amount::Number(1.0..)) => None,
            Some(Amount::Number(chance)) => Some(t!(
                "custom-says-chance",
                is_known = true,
                chance = Amount::Number(100.0 * chance)
            )),
            Some(_) if is_condition(&effect.chance) => Some(t!(
                "custom-says-if",
                condition = self.written(&effect.chance)
            )),
            Some(chance) => Some(t!("custom-says-chance", is_known = false, chance)),
        };
        sentence([Some(deed), lasts, chance])
    }

    fn recipients(&self, effect: &Effect, is_at_user: bool) -> String {
        let to = if is_at_user && effect.to == To::Target {
            To::User
        } else {
            effect.to
        };
        let shape = match effect.shape {
            Shape::AroundTarget if is_at_user => "self",
            Shape::AroundTarget => "target",
            Shape::AroundUser => "self",
            Shape::Line => "line",
            Shape::Cone => "cone",
            Shape::Chain => "chain",
        };
        let area = self
            .given(&effect.size)
            .map(|size| t!("custom-says-area", shape, tiles = in_tiles(size)));
        let count = self
            .given(&effect.count)
            .map(|count| t!("custom-says-count", count));
        chain!([t!("custom-says-whom", to = to.name())], area, count).join(" ")
    }

    fn rule(&self, rule: &Rule) -> String {
        let formula = self.written(&rule.formula());
        let rule = match rule {
            Rule::Nearest => "nearest",
            Rule::Weakest => "weakest",
            Rule::Farthest => "farthest",
            Rule::Highest(_) => "highest",
        };
        t!("custom-says-rule", rule, formula)
    }

    /// The value of a name that is known before a fight. What a pool holds is not, as it is always changing.
    fn known(&self, name: &str) -> Option<f64> {
        self.knobs.get(name).or_else(|| {
            let (unit, stats) = self.user?;
            match Name::parse(name) {
                Name::Of(Whose::Own, Property::Stat(stat)) if !self.game.pools.contains(&stat) => {
                    Some(stats.get(&stat).copied().unwrap_or_default())
                }
                Name::Of(Whose::Own, Property::Is(tag)) => Some(unit.tags.contains(&tag).into()),
                _ => None,
            }
        })
    }

    /// A formula's text, with each value that is known in place of its name.
    fn written(&self, formula: &Formula) -> String {
        formula.filled_in_by(&|name| self.known(name))
    }

    fn amount(&self, formula: &Formula) -> Amount {
        // Any reading will do for a name that is not known, since none is folded away.
        let meaning = |name: &str| {
            self.known(name)
                .map_or(Program::Read(Reading::Time), Program::Number)
        };
        let number = Program::of(formula, &meaning).folded(&|_| None).number();
        match (number.filter(|number| number.is_finite()), formula.tree()) {
            (Some(number), _) => Amount::Number(number),
            (None, Some((Node::Operation(..) | Node::Not(_) | Node::Negated(_), _))) => {
                Amount::Formula(format!("({})", self.written(formula)))
            }
            (None, _) => Amount::Formula(self.written(formula)),
        }
    }

    /// The amount in a cell that is filled.
    fn given(&self, formula: &Formula) -> Option<Amount> {
        (!formula.is_empty()).then(|| self.amount(formula))
    }

    /// The amount in a cell, unless it is known to be 0 or less.
    fn above_0(&self, formula: &Formula) -> Option<Amount> {
        Some(self.amount(formula)).filter(|amount| !matches!(amount, Amount::Number(..=0.0)))
    }
}

/// Whether a row lands on the ability's target, or on an area that the target places.
fn needs_target(effect: &Effect) -> bool {
    effect.to == To::Target || effect.shape != Shape::AroundUser
}

/// Whether a formula can only give 1 or 0.
fn is_condition(formula: &Formula) -> bool {
    use Operator::*;
    match formula.tree() {
        Some((Node::Operation(operator, _), _)) => {
            !matches!(operator, Add | Subtract | Multiply | Divide | Power)
        }
        Some((Node::Name(name), _)) => matches!(
            Name::parse(name),
            Name::Of(_, Property::Is(_)) | Name::Kind(_)
        ),
        Some((node, _)) => matches!(node, Node::Not(_)),
        None => false,
    }
}

fn in_tiles(count: Amount) -> String {
    t!("custom-says-tiles", count)
}

/// The clauses that there are, with commas between them and a full stop.
fn sentence(clauses: impl IntoIterator<Item = Option<String>>) -> String {
    clauses.into_iter().flatten().join(", ") + "."
}

/// The items as "a, b and c", if there are any.
fn listed(items: impl Iterator<Item = String>) -> Option<String> {
    let mut items = Vec::from_iter(items);
    let last = items.pop()?;
    Some(match items.join(", ") {
        others if others.is_empty() => last,
        others => t!("custom-says-and", others, last),
    })
}

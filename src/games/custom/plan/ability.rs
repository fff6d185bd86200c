//! An ability, compiled.

use std::sync::Arc;

use itertools::Itertools;

use super::{Blocks, Calculation, Pool, calculation::Compiler, lexicon::place_of};
use crate::{
    data::names,
    games::custom::tables::{Ability, Action, Aim, At, Effect, On, Shape, To},
    text::{self, Result},
};

/// An [`Ability`] with indices and calculations in place of its names and formulas.
pub struct AbilityPlan {
    pub name: Arc<str>,
    /// Its place among the abilities of its unit or its status, which is that of its ready time.
    pub slot: usize,
    pub on: On,
    pub at: At,
    /// The rule by which it chooses its target, if it does not take its unit's.
    pub rule: Option<Calculation>,
    pub condition: Calculation,
    pub range: Calculation,
    pub min_range: Calculation,
    pub cooldown: Calculation,
    pub first: Option<Calculation>,
    pub cost: Option<(Calculation, Pool)>,
    pub windup: Calculation,
    pub recovery: Calculation,
    pub projectile: Calculation,
    pub aim: Aim,
    pub blocked_by: Blocks,
    pub effects: Vec<EffectPlan>,
}

/// An [`Effect`], compiled.
pub struct EffectPlan {
    pub deed: Deed,
    pub amount: Calculation,
    pub to: To,
    pub shape: Shape,
    pub size: Option<Calculation>,
    pub count: Option<Calculation>,
    pub chance: Option<Calculation>,
    pub lasts: Option<Calculation>,
}

/// An effect's `do` together with its `what`.
pub enum Deed {
    /// It holds the index of the kind of damage.
    Damage(usize),
    Heal,
    Gain(Pool),
    /// It holds the index of the status.
    Apply(usize),
    /// It holds the index of each status that it removes.
    Remove(Vec<usize>),
    Push,
    Leap,
    /// It holds an index into a blueprint's `summons`.
    Summon(usize),
}

impl Compiler<'_> {
    /// Compiles an ability for units of the kind `user`, or for any. Returns its index in the plan's.
    pub fn ability(
        &mut self,
        ability: &Ability,
        user: Option<usize>,
        slot: usize,
    ) -> Result<usize> {
        let name = Arc::from(ability.name.as_str());
        let cell = |formula, column| self.calculation(formula, user, (&name, column));
        let rule = match (&ability.target, ability.at) {
            (Some(rule), _) => Some(rule.formula()),
            (None, At::Ally) => Some(crate::sim::Formula::parse("-target.hp_share", &[])?),
            (None, _) => None,
        };
        let cost = ability.cost.as_ref().map(|(amount, pool)| {
            self.lexicon
                .pool(pool)
                .map(|pool| (cell(amount, "cost"), pool))
        });
        let effects = ability
            .effects
            .iter()
            .map(|effect| self.effect(effect, user, &name));
        let as_cast = if ability.on == On::Cast {
            Blocks::CAST
        } else {
            Blocks::NONE
        };
        let plan = AbilityPlan {
            slot,
            on: ability.on,
            at: ability.at,
            rule: rule.map(|rule| self.calculation(&rule, user, (&name, "target"))),
            condition: cell(&ability.condition, "if"),
            range: cell(&ability.range, "range"),
            min_range: cell(&ability.min_range, "min_range"),
            cooldown: cell(&ability.cooldown, "cooldown"),
            first: self.optional(&ability.first, user, (&name, "first")),
            cost: text::At::at(cost.transpose(), &ability.name)?,
            windup: cell(&ability.windup, "windup"),
            recovery: cell(&ability.recovery, "recovery"),
            projectile: cell(&ability.projectile, "projectile"),
            aim: ability.aim,
            blocked_by: as_cast.with(self.blocks(&ability.tags)),
            effects: text::At::at(effects.try_collect(), &ability.name)?,
            name: name.clone(),
        };
        self.abilities.push(plan);
        Ok(self.abilities.len() - 1)
    }

    /// Compiles the abilities with these names, which one unit or status lists.
    pub fn listed_abilities(
        &mut self,
        names: &[String],
        user: Option<usize>,
    ) -> Result<Vec<usize>> {
        let game = self.game;
        let compile =
            |(slot, name): (usize, &String)| self.ability(game.abilities.find(name)?, user, slot);
        names.iter().enumerate().map(compile).collect()
    }

    /// A bit for each `on` that one of these abilities has.
    pub fn triggers(&self, abilities: &[usize]) -> u8 {
        abilities
            .iter()
            .fold(0, |bits, &one| bits | self.abilities[one].on.bit())
    }

    fn effect(
        &self,
        effect: &Effect,
        user: Option<usize>,
        ability: &Arc<str>,
    ) -> Result<EffectPlan> {
        let (what, statuses) = (&effect.what, &self.game.statuses);
        let is_removed = |&place: &usize| {
            let status = &statuses[place];
            !status.is_item()
                && (names::is_same_key(&status.name, what)
                    || place_of(what, &status.tags).is_some())
        };
        let optional = |formula, column| self.optional(formula, user, (ability, column));
        let summoned = || {
            self.summonable
                .iter()
                .position(|&unit| unit == self.game.units.place(what))
        };
        Ok(EffectPlan {
            deed: match effect.action {
                Action::Damage => Deed::Damage(self.lexicon.damage_kind(what).unwrap_or_default()),
                Action::Heal => Deed::Heal,
                Action::Gain => Deed::Gain(self.lexicon.pool(what)?),
                Action::Apply => Deed::Apply(statuses.place_of(what)?),
                Action::Remove => Deed::Remove((0..statuses.len()).filter(is_removed).collect()),
                Action::Push => Deed::Push,
                Action::Leap => Deed::Leap,
                Action::Summon => Deed::Summon(summoned().expect("every summon is listed")),
            },
            amount: self.calculation(&effect.amount, user, (ability, "amount")),
            to: effect.to,
            shape: effect.shape,
            size: optional(&effect.size, "area"),
            count: optional(&effect.count, "count"),
            chance: optional(&effect.chance, "chance"),
            lasts: optional(&effect.lasts, "lasts"),
        })
    }
}

//! Whether a defender shields.

use super::{Battler, Charged, Form, ShieldReason, Tuning, changes::DIVE};

/// What decides whether a side shields in one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guard {
    #[default]
    ByRules,
    /// A search has found that the rules are wrong here.
    AgainstRules,
    ByHand {
        is_raised: bool,
    },
}

impl Guard {
    /// For a defender that has a shield, against a move that has been paid for.
    #[inline]
    pub fn shields(
        self,
        defender: &Battler,
        attacker: &Battler,
        thrown: &Charged,
        tuning: &Tuning,
    ) -> (bool, ShieldReason) {
        let usual = || by_rules(defender, attacker, thrown, tuning);
        match self {
            Self::ByRules => usual(),
            Self::AgainstRules => (!usual().0, ShieldReason::Search),
            Self::ByHand { is_raised } => (is_raised, ShieldReason::ByHand),
        }
    }
}

/// It shields any move that it does not ignore, but in some cases only one that is frightening.
#[inline]
fn by_rules(
    defender: &Battler,
    attacker: &Battler,
    thrown: &Charged,
    tuning: &Tuning,
) -> (bool, ShieldReason) {
    let frail_after = defender
        .moves
        .main()
        .filter(|main| main.is_reckless && main.lowers_own_def);
    let doubt = match frail_after {
        _ if is_ignored(thrown, attacker, defender) => return (false, ShieldReason::Ignored),
        _ if thrown.is_setup => ShieldReason::Setup,
        Some(main) if attacker.has_shield() || will_need_shield(main, defender, attacker) => {
            ShieldReason::Saved
        }
        _ => return (true, ShieldReason::Usual),
    };
    if is_frightening(thrown, attacker, defender, tuning) {
        (true, ShieldReason::Frightening)
    } else {
        (false, doubt)
    }
}

/// Whether the defender can charge its main move and knock the attacker out with it, but not before
/// the attacker can throw again.
fn will_need_shield(main: &Charged, defender: &Battler, attacker: &Battler) -> bool {
    let both_gain = defender.gain() > 0 && attacker.gain() > 0;
    let Some(first) = attacker.charged().next().filter(|_| both_gain) else {
        return false;
    };
    let count = defender.fast_moves_for(main.cost() - defender.energy());
    let until_next = attacker.fast_moves_for(first.cost() - attacker.energy())
        * attacker.fast_turns()
        - i64::from(attacker.atk() > defender.atk());
    count * defender.fast_damage() + i64::from(main.damage) >= attacker.hp()
        && count * defender.fast_turns() >= until_next
}

/// Whether a move is too weak to shield, where either creature's form makes it worth taking.
#[inline]
fn is_ignored(one: &Charged, attacker: &Battler, defender: &Battler) -> bool {
    let (damage, hp) = (i64::from(one.damage), defender.hp());
    (defender.form == Form::Shield && 2 * damage < hp)
        || (defender.form.has_prey() && 22 * damage < 10 * hp)
        || (attacker.form.is_cramorant() && 100 * damage < 33 * hp)
}

/// Whether either creature's form keeps a move from frightening the defender.
#[inline]
fn is_made_light_of(one: &Charged, attacker: &Battler, defender: &Battler) -> bool {
    let (damage, hp) = (i64::from(one.damage), defender.hp());
    is_ignored(one, attacker, defender)
        || (defender.form == Form::Meteor && 2 * damage < hp)
        || (attacker.form.is_cramorant() && damage > hp && one.is(DIVE, attacker.creature()))
}

/// Whether the attacker could soon take most of the defender's HP, if it throws this move.
pub fn is_frightening(
    one: &Charged,
    attacker: &Battler,
    defender: &Battler,
    tuning: &Tuning,
) -> bool {
    if is_made_light_of(one, attacker, defender) {
        return false;
    } else if attacker.gain() == 0 {
        return true;
    }
    let hp = defender.hp();
    let fast = fast_damage_after(one, attacker, defender, tuning);
    let damages = attacker.charged().map(|one| i64::from(one.damage));
    let big = damages.max().unwrap_or(0);
    let spare = (attacker.energy() - one.cost()).max(0);
    let until_next = (attacker.fast_moves_for(one.cost() - spare) + 1).saturating_mul(fast);
    let chip = until_next
        .saturating_add(1)
        .saturating_mul(defender.shields.0.into());

    big >= hp.saturating_sub(chip)
        || (big as f64 >= hp as f64 / 1.4 && 2 * fast > 3 * attacker.fast_turns())
        || (one.is_reckless && one.lowers_own_atk && 100 * i64::from(one.damage) > 55 * hp)
}

/// What the attacker's fast move would deal if this move's stages, whatever their chance and their
/// true target, went to the attacker if they raise Atk, and to the defender otherwise.
fn fast_damage_after(
    one: &Charged,
    attacker: &Battler,
    defender: &Battler,
    tuning: &Tuning,
) -> i64 {
    if !one.has_buffs {
        return attacker.fast_damage();
    }
    let creature = attacker.creature();
    let [own, foes] = creature.charged_move(one.attack).buffs();
    let change = if own == [0; 2] { foes } else { own };
    let mut stages = [attacker.stages, defender.stages];
    let target = &mut stages[usize::from(change[0] <= 0)];
    *target = target.shifted(change, &tuning.base);
    let fast = creature.fast_move(attacker.moves.fast);
    i64::from(attacker.factors(fast, defender, stages, tuning).damage())
}

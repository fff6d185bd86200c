//! Whether a defender shields.

use super::{Battler, Charged, ShieldReason, Tuning};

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
        match self {
            Self::ByRules => by_rules(defender, attacker, thrown, tuning),
            Self::AgainstRules => (
                !by_rules(defender, attacker, thrown, tuning).0,
                ShieldReason::Search,
            ),
            Self::ByHand { is_raised } => (is_raised, ShieldReason::ByHand),
        }
    }
}

/// It shields, but in two cases only if the move is frightening.
#[inline]
fn by_rules(
    defender: &Battler,
    attacker: &Battler,
    thrown: &Charged,
    tuning: &Tuning,
) -> (bool, ShieldReason) {
    let [main, _] = defender.moves.main_and_other();
    let will_be_frail = main.is_some_and(|main| main.is_reckless && main.lowers_own_def);
    let doubt = match () {
        () if thrown.is_setup => ShieldReason::Setup,
        () if attacker.has_shield() && will_be_frail => ShieldReason::Saved,
        () => return (true, ShieldReason::Usual),
    };
    if is_frightening(thrown, attacker, defender, tuning) {
        (true, ShieldReason::Frightening)
    } else {
        (false, doubt)
    }
}

pub fn is_frightening(
    one: &Charged,
    attacker: &Battler,
    defender: &Battler,
    tuning: &Tuning,
) -> bool {
    if attacker.gain() == 0 {
        return true;
    }
    let (hp, fast) = (
        defender.hp(),
        fast_damage_after(one, attacker, defender, tuning),
    );
    let big = attacker
        .moves
        .charged()
        .map(|one| i64::from(one.damage))
        .max()
        .unwrap_or(0);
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
    attacker
        .factors(
            creature.fast_move(attacker.moves.fast),
            defender,
            stages,
            tuning,
        )
        .damage()
        .into()
}

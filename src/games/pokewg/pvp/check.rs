//! Finding, before a fight starts, a formula that gives no number for its fighters.

use super::{Creature, Tuning, formulas::hit_inputs, plan::Loadout};
use crate::{
    games::pokewg::Fighter,
    sim::Sides,
    text::{At, Result, message},
};

/// Checks the formulas for each creature of `team`: alone, and against each of `foes`.
pub fn creatures(
    team: impl IntoIterator<Item = Creature>,
    foes: impl IntoIterator<Item = Creature>,
    tuning: &Tuning,
) -> Result<()> {
    if tuning.formulas.are_empty() {
        return Ok(());
    }
    let foes = Vec::from_iter(foes.into_iter().map(|foe| Loadout::fresh(foe, tuning)));
    team.into_iter().try_for_each(|creature| {
        alone(&creature, tuning).at(&creature.name)?;
        let me = Loadout::fresh(creature, tuning);
        foes.iter().try_for_each(|foe| hits(&me, foe, tuning))
    })
}

/// Like [`creatures`], for fighters with the moves that they know in a duel.
pub fn fighters<'a>(
    team: impl IntoIterator<Item = &'a Fighter>,
    foes: impl IntoIterator<Item = &'a Fighter>,
    tuning: &Tuning,
) -> Result<()> {
    let creature = |fighter| Creature::new(fighter, tuning);
    let (team, foes) = (team.into_iter(), foes.into_iter());
    creatures(team.map(creature), foes.map(creature), tuning)
}

fn alone(creature: &Creature, tuning: &Tuning) -> Result<()> {
    let speed = tuning.stats(creature.base, creature.growth)?.speed;
    tuning.step(creature, speed)?;
    let mut moves = creature.moves.iter();
    moves.try_for_each(|one| tuning.cooldown(one, speed).map(drop).at(&one.name))
}

/// Checks that the damage formula gives a number for each attack of one creature on another.
pub fn hits(me: &Loadout, foe: &Loadout, tuning: &Tuning) -> Result<()> {
    if tuning.formulas.damage_formula.is_empty() {
        return Ok(());
    }
    me.attacks()
        .filter(|(one, is_basic)| one.power > 0 || *is_basic)
        .try_for_each(|(one, is_basic)| {
            let damage = tuning.formulas.damage(&hit_inputs(one, is_basic, me, foe));
            damage.map(drop).map_err(|error| {
                let (name, attack, foe) = (&me.creature.name, &one.name, &foe.creature.name);
                error.within(message!("pokewg-place-hit", name, attack, foe))
            })
        })
}

/// Checks that the damage formula gives a number for each attack between two teams.
pub fn hits_between<'a>(
    [ours, theirs]: Sides<impl Iterator<Item = &'a Loadout> + Clone>,
    tuning: &Tuning,
) -> Result<()> {
    let mut pairs = ours.flat_map(|a| theirs.clone().map(move |b| (a, b)));
    pairs.try_for_each(|(a, b)| hits(a, b, tuning).and_then(|()| hits(b, a, tuning)))
}

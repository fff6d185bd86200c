//! A brawler's card: its habits, its target and its effects, and then the duel's card.

use super::ailments;
use crate::{
    data::Word,
    games::pokewg::{
        brawl::{Brawl, Plans},
        catalogue::Dose,
        view::pvp,
    },
    sim::{AnySetup, FighterId, Target},
    text::{self, t},
    window::{
        scene::FighterRef,
        widgets::{Card, Field},
    },
};

pub fn show(me: FighterRef, card: &mut Card) -> Option<()> {
    let (fight, who, foes) = (me.fight, me.id, me.id.side.other());
    let Plans { derived, teams } = fight.resource();
    let target: FighterId = *fight.get(me.get::<Target>()?.0)?;
    let foe = FighterId::new(foes, target.place.min(teams.sizes[foes] - 1));
    let (number, now) = (teams.number(who), fight.time());
    let (kit, plan) = (&teams.kits[number], teams.plan(number, teams.number(foe)));
    let fighter = &fight.setup::<Brawl>().entrants[who.side][who.place].fighter;
    pvp::card::show(me, card, fighter, plan, &derived.tuning.duel, now)?;
    card.badges(&ailments::badges(me.get()?, now));
    card.ui.add_space(3.0);
    let name = fight.resource::<AnySetup>().name_of(target);
    card.fields(&[Field::word("target", kit.targeting), Field::Note(name)]);
    card.fields(&[Field::word("chase", kit.chase)]);
    card.fields(&[Field::word("kiting", kit.kiting)]);
    Some(())
}

/// What an effect does, with its figures.
pub fn describe(dose: Dose) -> String {
    let (effect, tiles, time) = (dose.effect.name(), dose.amount, text::seconds(dose.ms));
    let [share, chance] = [dose.amount, dose.chance].map(text::percent);
    t!("brawl-dose", effect, share, tiles, time, chance)
}

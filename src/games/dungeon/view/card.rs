//! A fighter's card: its gear to choose, each factor of its attack skill, and its chance to hit.

use bevy_egui::egui::RichText;

use crate::{
    games::dungeon::{AttackSkill, Dungeon, Fighter, LEVELS, Skills, catalogue::STRENGTHS, skill},
    sim::Tile,
    text::{self, t},
    window::{
        art::theme,
        scene::FighterRef,
        widgets::{Bar, Card, Field, UiExt},
    },
};

pub fn show(fighter: FighterRef, card: &mut Card) -> Option<()> {
    let (fight, foe) = (fighter.fight, fighter.opponent()?);
    let (me, skills) = (fighter.get::<Fighter>()?, fighter.get::<Skills>()?);
    let (tuning, defence) = (
        fight.tuning::<Dungeon>(),
        foe.get::<Skills>()?.defence_skill,
    );
    let is_adjacent = fighter.get::<Tile>()?.touches(*foe.get()?);
    card.health(fighter)?;

    let skill = AttackSkill::of(me, is_adjacent, tuning);
    let factors = card.figures(&[
        (t!("dungeon-base"), skill.base_skill.to_string()),
        (t!("field-level"), format!("+{}", skill.level)),
        (t!("dungeon-buffs"), times(skill.accuracy)),
        (t!("dungeon-ranged"), times(skill.ranged_penalty)),
        (t!("field-weapon"), times(skill.weapon_factor)),
        (t!("dungeon-difficulty"), times(skill.difficulty_factor)),
    ]);
    factors.on_hover_text(t!("dungeon-factors-help", bonus = skill.bonus));
    let chance = skills.hit_chance(defence, is_adjacent, tuning);
    let label = t!("dungeon-chance", attack = skill.total(), defence);
    Bar::new(label, text::percent(chance), chance as f32, theme::GOLD)
        .show_bright(card.ui)
        .on_hover_text(t!("dungeon-chance-help"));

    let catalogue = fight.catalogue::<Dungeon>();
    let (weapons, armours) = (catalogue.weapons.names(), catalogue.armours.names());
    let held = |hand: usize| me.weapons[hand].as_ref().map(|one| one.name.as_str());
    let worn = me.wears.as_ref().map(|worn| worn.name.as_str());
    card.fields(&[
        Field::Whole("level", me.level, LEVELS),
        Field::Stepped("ring", me.ring.into(), -99.0..=99.0, 1.0),
        Field::Whole("strength", me.strength(), STRENGTHS),
    ]);
    card.fields(&[
        Field::Name("weapon", held(0), &weapons),
        Field::Switch("stone", me.stone),
    ]);
    card.fields(&[
        Field::Name("second", held(1), &weapons),
        Field::Switch("blessed", me.is_blessed()),
    ]);
    card.fields(&[Field::Name("wears", worn, &armours)]);
    if let Some(limit) = skill::hand_limit(me, tuning) {
        let notice = RichText::new(t!("dungeon-limit")).color(theme::GOLD);
        let notice = card.ui.one_line(notice.small());
        notice.on_hover_text(limit.to_string());
    }

    let [least, most] = skills.damage.range();
    let crit = skills.crit_chance(defence, is_adjacent, tuning);
    card.figures(&[
        (t!("sum-damage"), format!("{least}–{most}")),
        (t!("dungeon-crit"), text::percent(crit)),
        (t!("dungeon-reach"), skills.reach.to_string()),
        (t!("dungeon-defence"), skills.defence_skill.to_string()),
        (t!("field-wears"), skills.armour.to_string()),
    ]);
    Some(())
}

fn times(factor: f32) -> String {
    if factor < 1e4 {
        format!("×{}", text::local(text::to_decimals(factor.into(), 2)))
    } else {
        format!("×{factor:.0e}")
    }
}

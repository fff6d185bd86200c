//! A fighter's card: its gear to choose, each factor of its attack skill, and its chance to hit.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};

use crate::{
    games::dungeon::{
        AttackSkill, Catalogue, Dungeon, Fighter, LEVELS, Skills, catalogue::STRENGTHS, skill,
    },
    sim::{FighterId, Health, LiveConstants, Side, Tile, constants::Kind},
    text::{self, t},
    window::{
        art::theme,
        panels,
        scene::Appearance,
        state::Session,
        widgets::{self, Bar, CardForm, UiExt},
    },
};

type Duelist = (
    &'static Side,
    &'static Fighter,
    &'static Skills,
    &'static Health,
    &'static Tile,
    &'static Appearance,
);

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    duelists: Query<'w, 's, Duelist>,
    tuning: Res<'w, LiveConstants<Dungeon>>,
    session: Res<'w, Session>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let of = |side| self.duelists.iter().find(|one| *one.0 == side);
        let (_, me, skills, &health, tile, appearance) = of(who.side)?;
        let (_, _, foe, _, &foes_tile, _) = of(who.side.other())?;
        let catalogue: &Catalogue = self.session.design.catalogue.typed();
        ui.spacing_mut().item_spacing.y = 3.0;
        Bar::of_health(appearance.shown(health), who.side).show_tall(ui);
        let is_adjacent = tile.touches(foes_tile);
        let skill = AttackSkill::of(me, is_adjacent, &self.tuning);
        let times = |factor: f32| {
            if factor < 1e4 {
                format!("×{}", text::local(text::to_decimals(factor.into(), 2)))
            } else {
                format!("×{factor:.0e}")
            }
        };
        let factors = [
            (t!("dungeon-base"), skill.base_skill.to_string()),
            (t!("field-level"), format!("+{}", skill.level)),
            (t!("dungeon-buffs"), times(skill.accuracy)),
            (t!("dungeon-ranged"), times(skill.ranged_penalty)),
            (t!("field-weapon"), times(skill.weapon_factor)),
            (t!("dungeon-difficulty"), times(skill.difficulty_factor)),
        ];
        widgets::figures(ui, &factors)
            .on_hover_text(t!("dungeon-factors-help", bonus = skill.bonus));
        let chance = skills.hit_chance(foe.defence_skill, is_adjacent, &self.tuning);
        let label = t!(
            "dungeon-chance",
            attack = skill.total(),
            defence = foe.defence_skill
        );
        Bar::new(label, text::percent(chance), chance as f32, theme::GOLD)
            .show_bright(ui)
            .on_hover_text(t!("dungeon-chance-help"));
        form.row(ui, |form, ui| {
            form.number(ui, "level", me.level, &Kind::Whole(LEVELS));
            form.stepped(ui, "ring", me.ring.into(), &Kind::Real(-99.0..=99.0), 1.0);
            form.number(ui, "strength", me.strength(), &Kind::Whole(STRENGTHS));
        });
        let [main, second] = me
            .weapons
            .each_ref()
            .map(|weapon| weapon.as_ref().map(|weapon| weapon.name.as_str()));
        form.row(ui, |form, ui| {
            form.name(ui, "weapon", main, &catalogue.weapons.names());
            form.switch(ui, "stone", me.stone);
        });
        form.row(ui, |form, ui| {
            form.name(ui, "second", second, &catalogue.weapons.names());
            form.switch(ui, "blessed", me.is_blessed());
        });
        form.row(ui, |form, ui| {
            let worn = me.wears.as_ref().map(|worn| worn.name.as_str());
            form.name(ui, "wears", worn, &catalogue.armours.names());
        });

        if let Some(limit) = skill::hand_limit(me, &self.tuning) {
            ui.one_line(
                RichText::new(t!("dungeon-limit"))
                    .small()
                    .color(theme::GOLD),
            )
            .on_hover_text(limit.to_string());
        }
        let [least, most] = skills.damage.range();
        let crit = skills.crit_chance(foe.defence_skill, is_adjacent, &self.tuning);
        let figures = [
            (t!("sum-damage"), format!("{least}–{most}")),
            (t!("dungeon-crit"), text::percent(crit)),
            (t!("dungeon-reach"), skills.reach.to_string()),
            (t!("dungeon-defence"), skills.defence_skill.to_string()),
            (t!("field-wears"), skills.armour.to_string()),
        ];
        widgets::figures(ui, &figures);
        Some(())
    }
}

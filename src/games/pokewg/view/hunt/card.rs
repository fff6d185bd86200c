//! The card of the ally or of a wild: HP, stats, and each move's score and cooldown.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{RichText, Ui};

use crate::{
    data::Word,
    games::pokewg::{
        Basics,
        catalogue::Move,
        hunt::{Creature, Hunt, MoveDamage, Tuning},
        view::card::Vitals,
    },
    sim::{Cooldowns, FightClock, FighterId, Health, LiveConstants, Millis, Setup, Side},
    text::{self, t},
    window::{
        art::theme,
        panels,
        scene::Appearance,
        widgets::{self, Bar, CardForm},
    },
};

type Striker = (
    &'static FighterId,
    &'static Creature,
    &'static Health,
    &'static Cooldowns,
    &'static Appearance,
);

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    strikers: Query<'w, 's, Striker>,
    setup: Res<'w, Setup<Hunt>>,
    tuning: Res<'w, LiveConstants<Hunt>>,
    clock: Res<'w, FightClock>,
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (side, tuning) = (who.side, &**self.tuning);
        let (_, me, health, cooldowns, appearance) =
            self.strikers.iter().find(|one| *one.0 == who)?;
        let foes = self.strikers.iter().filter(|(_, one, ..)| one.side != side);
        let (_, target, ..) =
            foes.min_by_key(|(id, _, health, ..)| (health.has_fainted(), id.place))?;
        let vitals = Vitals {
            side,
            health: appearance.shown(*health),
            species: &self.setup.entrants[side][who.place].species,
            growth: me.growth,
            stats: me.stats,
            basics: Some(&tuning.basics),
        };
        vitals.show(ui, form);
        if side == Side::A && tuning.trainer_level > 0 {
            ui.label(
                RichText::new(t!("hunt-at-trainer-level"))
                    .small()
                    .color(theme::GOLD),
            );
        }

        ui.spacing_mut().item_spacing.y = 2.0;
        let (forces, basic) = (MoveDamage::of_all(me, target, tuning), me.moves().len());
        let mut order: Vec<usize> = (0..basic).collect();
        order.sort_by(|&a, &b| forces[b].score.total_cmp(&forces[a].score));
        order.extend((basic == 0 || !tuning.no_basic).then_some(basic));
        for place in order {
            let one = &me.attacks[place];
            let name = Basics::move_name(&me.attacks[place].name, place == basic).to_string();
            // Counted from the turn to come.
            let left =
                (cooldowns.of_slot(me.slots[place]) - self.clock.now).in_ticks_of(tuning.turn_ms);
            let length = Millis(one.cooldown_ms).in_ticks_of(tuning.turn_ms);
            let mut bar = Bar::of_wait(name.clone(), left, length, theme::of_type(one.kind));
            if left > Millis::ZERO {
                bar.value = t!("hunt-turns", turns = left.0 / tuning.turn_ms.0);
            }
            let note = if one.aoe {
                t!("hunt-area-note", power = one.power)
            } else {
                one.power.to_string()
            };
            bar.show_with_note(ui, note)
                .on_hover_ui(|ui| describe(ui, &name, one, &forces[place], tuning));
        }
        Some(())
    }
}

fn describe(ui: &mut Ui, name: &str, one: &Move, force: &MoveDamage, tuning: &Tuning) {
    widgets::move_title(ui, name, one.kind);
    ui.label(t!(
        "hunt-move",
        category = one.category.name(),
        power = one.power,
        cooldown = text::seconds(Millis(one.cooldown_ms))
    ));
    let [low, high] = [tuning.roll_min, 1.0].map(|roll| force.land(roll).0);
    let effect = text::factor(force.factors.effect);
    ui.label(t!("pvp-move-damage", low, high, effect));
    ui.weak(t!("pvp-move-score", score = text::fixed(force.score, 1)));
    if one.aoe {
        ui.weak(t!("hunt-area-help", weight = tuning.area_weight));
    }
}

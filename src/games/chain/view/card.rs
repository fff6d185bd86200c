//! A doll's card: HP, its moves, and its stacks.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::{colour, log::effect_words};
use crate::{
    data::Word,
    games::chain::{Chain, Doll, Effect, Stacks},
    sim::{Control, FighterId, Health, Ruleset},
    text::{self, t},
    window::{
        panels,
        scene::Appearance,
        widgets::{Badge, Bar, CardForm, badges},
    },
};

type Piece = (
    &'static FighterId,
    &'static Doll,
    &'static Health,
    &'static Stacks,
    &'static Control,
    &'static Appearance,
);

#[derive(SystemParam)]
pub struct Cards<'w, 's> {
    pieces: Query<'w, 's, Piece>,
}

pub fn stack_badges(
    Stacks {
        attack,
        defence,
        poison,
    }: Stacks,
) -> Vec<Badge> {
    let poison = (poison > 0).then(|| Badge {
        text: format!("☠{poison}"),
        name: t!("effect-poison"),
        help: t!("chain-poison-help"),
        colour: colour(Effect::Poison),
    });
    [
        Badge::of_stage(t!("stat-atk"), attack, t!("chain-attack-help")),
        Badge::of_stage(t!("stat-def"), defence, t!("chain-defence-help")),
        poison,
    ]
    .into_iter()
    .flatten()
    .collect()
}

impl panels::Card for Cards<'_, '_> {
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()> {
        let (_, doll, &health, &stacks, control, appearance) =
            self.pieces.iter().find(|one| *one.0 == who)?;
        let health = appearance.shown(health);
        let [hp, max_hp] = [health.hp, health.max_hp]
            .map(|hp| text::factor(f64::from(hp) / f64::from(Chain::HP_GRAIN)));
        ui.spacing_mut().item_spacing.y = 3.0;
        Bar {
            value: format!("{hp} / {max_hp}"),
            ..Bar::of_health(health, who.side)
        }
        .show_tall(ui);
        form.row(ui, |form, ui| {
            form.term(ui, "control", control.name(), Control::NAMES)
        });
        for (slot, one) in doll.moves.iter().enumerate() {
            let when = match (slot, one.trigger) {
                (0, _) => "offensive",
                (2.., Some(trigger)) => trigger.name(),
                _ => "support",
            };
            let when = text::term("trigger", when);
            let area = text::term("area", one.area.name());
            let (label, share) = (
                format!("{} · {when}", one.name),
                f32::from(slot < Doll::PRIMARIES),
            );
            let value = effect_words(one.effect, one.magnitude);
            let bar = Bar::new(label, value, share, colour(one.effect));
            bar.show(ui).on_hover_text(t!(
                "chain-move",
                when,
                effect = text::term("effect", one.effect.name()),
                magnitude = one.magnitude,
                area
            ));
        }
        badges::list(ui, &stack_badges(stacks));
        Some(())
    }
}

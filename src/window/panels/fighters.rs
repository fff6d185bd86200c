//! The left panel: the ruleset, and a picker and a card for each side.

use bevy::{ecs::system::SystemState, prelude::*};
use bevy_egui::egui::{self, Ui};

use super::{Pinned, side_card::SideCard};
use crate::{
    data::Games,
    sim::{Rules, Side},
    text::{self, t},
    window::{
        art::Portraits,
        scene::FightRef,
        state::{AppExt, Order},
        widgets::{self, Pass, Picker, Screen, UiExt},
    },
};

/// Gives a ruleset its own panel, with its own picker.
pub fn plugin(app: &mut App, rules: Rules) {
    app.under_rules(rules).add(Pass::Left, show);
}

/// A game's card may read anything in the world, so what the panel writes to is taken out meanwhile.
fn show(world: &mut World, fight: &mut SystemState<FightRef>, mut picker: Local<Picker>) {
    let (mut pinned, mut orders) = (world.resource::<Pinned>().places, Vec::new());
    world.resource_scope(|world, mut screen: Mut<Screen>| {
        world.resource_scope(|world, mut portraits: Mut<Portraits>| {
            let Ok(fight) = fight.get(world) else { return };
            let panel = egui::Panel::left("fighters")
                .frame(super::edge_frame())
                .resizable(false)
                .exact_size(super::side_width(&screen) + 10.0);
            panel.show(&mut screen, |ui| {
                orders.extend(rules_row(ui, *fight.resource(), fight.resource()));
                let height = (ui.available_height() - ui.spacing().item_spacing.y) / 2.0;
                for (side, pinned) in Side::BOTH.into_iter().zip(&mut pinned) {
                    let card = SideCard::new(fight, side, pinned, &mut picker, &mut portraits);
                    orders.extend(card.show(ui, height));
                }
            });
        });
    });
    world.resource_mut::<Pinned>().places = pinned;
    world.write_message_batch(orders);
}

fn rules_row(ui: &mut Ui, in_use: Rules, games: &Games) -> Option<Order> {
    let mut order = None;
    ui.row_from_right(|ui| {
        if ui.action(t!("swap"), widgets::with_key(t!("swap-sides"), "X")) {
            order = Some(Order::SwapSides);
        }
        let menu = egui::ComboBox::from_id_salt("rules").truncate();
        let (menu, mut rules) = (menu.width(ui.available_width()), in_use.name);
        let name = |rules: &&str| text::term("rules", rules);
        widgets::select(ui, menu, &mut rules, games.rulesets(), name);
        if rules != in_use.name {
            order = Some(Order::Rules(rules));
        }
    });
    order
}

//! The page of a tab that goes by another ruleset than the one in use. The user says whether to go there.

use bevy::prelude::*;

use crate::{
    sim::Rules,
    text::{self, t},
    window::{
        state::{AppExt, Order, Tab},
        widgets::{Pass, Screen},
    },
};

pub(super) fn plugin(app: &mut App, rules: Rules) {
    let is_elsewhere = move |tab: Res<Tab>| tab.rules_in_place_of(rules.name).is_some();
    app.under_rules(rules)
        .add(Pass::Lab, show.run_if(is_elsewhere));
}

fn show(mut screen: ResMut<Screen>, tab: Res<Tab>, mut orders: MessageWriter<Order>) {
    let rules = text::term("rules", tab.rules.first().unwrap_or(&""));
    super::page(&mut screen, |ui| {
        ui.add_space(8.0);
        ui.label(t!("tab-elsewhere", tab = tab.label(), rules = &rules));
        ui.add_space(4.0);
        if ui.button(t!("tab-go-there", rules)).clicked() {
            orders.write(Order::GoToRulesOfTab);
        }
    });
}

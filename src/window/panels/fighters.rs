//! The left panel: the ruleset, and a picker and a card for each side.

use bevy::{ecs::system::StaticSystemParam, prelude::*};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align, Layout, RichText, Ui, vec2},
};

use super::{Pass, Screen, picker::Picker, widgets};
use crate::{
    battle::{Entrant, Setup, Side, Spec, arena},
    rules,
    window::{
        desk::Desk,
        orders::Order,
        portraits::Portraits,
        text::{self, t},
        theme,
        views::View,
    },
};

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show::<V>.run_if(arena::under::<V>).in_set(Pass::Left),
    );
}

const PORTRAIT: f32 = 48.0;
const CARD_MARGIN: i8 = 7;

fn show<V: View>(
    mut screen: ResMut<Screen>,
    mut orders: MessageWriter<Order>,
    mut portraits: ResMut<Portraits>,
    mut picker: Local<Picker>,
    desk: Res<Desk<V>>,
    setup: Res<Setup<V>>,
    cards: StaticSystemParam<V::Cards>,
) {
    let panel = egui::Panel::left("fighters")
        .frame(super::edge_frame())
        .resizable(false);
    panel
        .exact_size(super::side_width(&screen) + 10.0)
        .show(&mut screen, |ui| {
            orders.write_batch(rules_row::<V>(ui));
            let height = (ui.available_height() - ui.spacing().item_spacing.y) / 2.0
                - 2.0 * f32::from(CARD_MARGIN);
            for side in Side::BOTH {
                let frame = egui::Frame::new()
                    .fill(theme::CARD)
                    .corner_radius(6)
                    .inner_margin(CARD_MARGIN);
                let card = frame.show(ui, |ui| {
                    ui.set_height(height.max(0.0));
                    let picked = header(ui, side, &desk, &setup, &mut picker, &mut portraits);
                    let spec = desk.specs[side].as_ref();
                    let edited = egui::ScrollArea::vertical()
                        .id_salt(side)
                        .auto_shrink(false)
                        .show(ui, |ui| {
                            let edit = V::card_ui(ui, side, spec.is_some(), &cards);
                            spec.cloned().zip(edit).map(|(mut spec, edit)| {
                                spec.set(&edit.key, &edit.value);
                                spec.to_string()
                            })
                        });
                    picked.or(edited.inner)
                });
                orders.write_batch(card.inner.map(|text| Order::Pick(side, text)));
            }
        });
}

fn rules_row<V: View>(ui: &mut Ui) -> Option<Order> {
    let mut order = None;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .button(t!("swap"))
                .on_hover_text(t!("with-key", action = t!("swap-sides"), key = "X"))
                .clicked()
            {
                order = Some(Order::SwapSides);
            }
            let choice = egui::ComboBox::from_id_salt("rules").width(ui.available_width());
            choice
                .selected_text(text::term("rules", V::NAME))
                .show_ui(ui, |ui| {
                    for &name in rules::NAMES {
                        if ui
                            .selectable_label(name == V::NAME, text::term("rules", name))
                            .clicked()
                            && name != V::NAME
                        {
                            order = Some(Order::Rules(name));
                        }
                    }
                });
        });
    });
    order
}

/// The portrait, the picker and the entrant's classes. Returns a newly picked fighter string.
fn header<V: View>(
    ui: &mut Ui,
    side: Side,
    desk: &Desk<V>,
    setup: &Setup<V>,
    picker: &mut Picker,
    portraits: &mut Portraits,
) -> Option<String> {
    let entrant = &setup.entrants[side];
    let row = ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(egui::Vec2::splat(PORTRAIT), egui::Sense::hover());
        let colour = theme::side(side);
        ui.painter().rect(
            rect,
            6,
            theme::CARD.lerp_to_gamma(colour, 0.25),
            (1.5, colour),
            egui::StrokeKind::Inside,
        );
        portraits.paint(&V::likeness(entrant, &setup.tuning), ui, rect.shrink(2.0));

        ui.vertical(|ui| {
            let name = RichText::new(entrant.name()).heading().color(colour);
            let button = egui::Button::new(name)
                .right_text("⏷")
                .truncate()
                .min_size(vec2(ui.available_width(), 0.0));
            let button = ui
                .add(button)
                .on_hover_text(t!("pick-side", side = side.letter()));
            let cleared = ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (family, class) in V::groups(entrant, &setup.tuning) {
                    widgets::class_chip(ui, family, class);
                }
                clear_keys(ui, desk.specs[side].as_ref()?)
            });
            picker
                .show(&button, side, desk, portraits)
                .or(cleared.inner)
        })
    });
    row.inner.inner
}

/// A button for a fighter that has keys of its own. Returns its bare name if they are cleared.
fn clear_keys(ui: &mut Ui, spec: &Spec) -> Option<String> {
    if spec.members.iter().all(|member| member.keys.is_empty()) {
        return None;
    }
    let button = egui::Button::new(RichText::new("⟲").color(theme::GOLD)).frame(false);
    let clear = ui
        .add(button)
        .on_hover_text(t!("clear-keys", fighter = spec.to_string()));
    let names = spec.members.iter().map(|member| member.name.as_str());
    clear.clicked().then(|| names.collect::<Vec<_>>().join("+"))
}

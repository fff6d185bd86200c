//! The left panel: the ruleset, and a picker and a card for each side.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Ui};

use super::{Card, Pinned, side_card::SideCard};
use crate::{
    data::Games,
    sim::{AnySetup, FighterId, Health, Rules, Side},
    text::{self, t},
    window::{
        art::{Portraits, theme},
        scene::{Appearance, Position},
        state::{Order, Session},
        widgets::{self, CardForm, Picker, Screen, UiExt},
    },
};

const CARD_MARGIN: i8 = 7;

/// What the panel needs besides a ruleset's cards.
#[derive(SystemParam)]
pub struct FightersPanel<'w, 's> {
    screen: ResMut<'w, Screen>,
    orders: MessageWriter<'w, Order>,
    portraits: ResMut<'w, Portraits>,
    picker: Local<'s, Picker>,
    pinned: ResMut<'w, Pinned>,
    session: Res<'w, Session>,
    setup: Res<'w, AnySetup>,
    games: Res<'w, Games>,
    fighters: Query<
        'w,
        's,
        (
            &'static FighterId,
            &'static Health,
            &'static Appearance,
            &'static Position,
        ),
    >,
}

impl FightersPanel<'_, '_> {
    pub fn show(self, cards: &dyn Card) {
        let Self {
            mut screen,
            mut orders,
            mut portraits,
            mut picker,
            mut pinned,
            session,
            setup,
            games,
            fighters,
        } = self;
        let (picker, pinned) = (&mut *picker, &mut pinned.places);
        let panel = egui::Panel::left("fighters")
            .frame(super::edge_frame())
            .resizable(false);
        panel
            .exact_size(super::side_width(&screen) + 10.0)
            .show(&mut screen, |ui| {
                orders.write_batch(rules_row(ui, setup.rules, &games));
                let height = (ui.available_height() - ui.spacing().item_spacing.y) / 2.0
                    - 2.0 * f32::from(CARD_MARGIN);
                for side in Side::BOTH {
                    let own = fighters
                        .iter()
                        .sort::<&FighterId>()
                        .filter(|one| one.0.side == side);
                    let own = Vec::from_iter(own.map(|(_, &health, appearance, position)| {
                        (appearance.shown(health), position.is_aside)
                    }));
                    let fighting = (0..own.len())
                        .min_by_key(|&place| (own[place].1, own[place].0.has_fainted()));
                    let members = setup.entrants[side].members();
                    pinned[side] = pinned[side].filter(|&place| place < members.len());
                    let place = pinned[side].or(fighting).unwrap_or(0);
                    let mut card = SideCard {
                        who: FighterId::new(side, place.min(members.len() - 1)),
                        health: own.iter().map(|(health, _)| *health).collect(),
                        members,
                        session: &session,
                        tuning: &setup.tuning,
                        pinned: &mut pinned[side],
                        picker,
                        portraits: &mut portraits,
                        orders: Vec::new(),
                    };
                    let frame = egui::Frame::new()
                        .fill(theme::CARD)
                        .corner_radius(6)
                        .inner_margin(CARD_MARGIN);
                    frame.show(ui, |ui| {
                        ui.set_height(height.max(0.0));
                        card.header(ui);
                        if setup.rules.most_members[side] > 1 {
                            card.team_strip(ui);
                        }
                        egui::ScrollArea::vertical()
                            .id_salt(side)
                            .auto_shrink(false)
                            .show(ui, |ui| {
                                let mut form = CardForm::new(session.specs[side].is_some());
                                ui.push_id(side, |ui| cards.show(ui, card.who, &mut form));
                                card.set_keys(form.edits);
                            });
                    });
                    orders.write_batch(card.orders);
                }
            });
    }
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

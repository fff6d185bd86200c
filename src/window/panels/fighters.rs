//! The left panel: the ruleset, and a card for each side. A game of armies has their lists, and one card.

use bevy::{ecs::system::SystemState, prelude::*};
use bevy_egui::egui::{self, Ui};

use super::{
    Pinned,
    army_list::{self, ArmyList},
    placing::Placing,
    scenario_menu,
    side_card::SideCard,
};
use crate::{
    data::Games,
    sim::{AnySetup, FighterId, Health, Rules, Side, Sides, Spec},
    text::{self, t},
    window::{
        art::Portraits,
        scene::FightRef,
        state::{AppExt, Order, Session},
        widgets::{self, Pass, Picker, Screen, UiExt},
    },
};

/// The two lists together have no more than this share of the height.
const LISTS_SHARE: f32 = 0.42;

/// Gives a ruleset its own panel, with its own picker.
pub fn plugin(app: &mut App, rules: Rules) {
    app.under_rules(rules).add(Pass::Left, show);
}

/// The panel, for the length of one frame.
struct Panel<'a> {
    fight: FightRef<'a, 'a>,
    picker: &'a mut Picker,
    portraits: &'a mut Portraits,
    pinned: Pinned,
    orders: Vec<Order>,
    /// The member whose kind the user has chosen in a list.
    chosen: Option<FighterId>,
    wants_to_place: bool,
}

/// A game's card may read anything in the world, so what the panel writes to is taken out meanwhile.
fn show(world: &mut World, fight: &mut SystemState<FightRef>, mut picker: Local<Picker>) {
    let done = world.resource_scope(|world, mut screen: Mut<Screen>| {
        world.resource_scope(|world, mut portraits: Mut<Portraits>| {
            let fight = fight.get(world).ok()?;
            let (picker, portraits, pinned) =
                (&mut *picker, &mut *portraits, *fight.resource::<Pinned>());
            let mut panel = Panel {
                fight,
                picker,
                portraits,
                pinned,
                orders: Vec::new(),
                chosen: None,
                wants_to_place: false,
            };
            let left = egui::Panel::left("fighters")
                .frame(super::edge_frame())
                .resizable(false);
            left.exact_size(super::side_width(&screen) + 10.0)
                .show(&mut screen, |ui| panel.show(ui));
            Some((
                panel.pinned,
                panel.orders,
                panel.chosen,
                panel.wants_to_place,
            ))
        })
    });
    let Some((pinned, orders, chosen, wants_to_place)) = done else {
        return;
    };
    *world.resource_mut::<Pinned>() = pinned;
    world.write_message_batch(orders);
    let specs = &world.resource::<Session>().specs;
    if let Some(brush) = chosen.and_then(|who| {
        Some((
            who.side,
            specs[who.side].as_ref()?.members.get(who.place)?.clone(),
        ))
    }) {
        world.resource_mut::<Placing>().brush = Some(brush);
    }
    if wants_to_place {
        Placing::start(world);
    }
}

impl<'a> Panel<'a> {
    fn show(&mut self, ui: &mut Ui) {
        let (session, setup): (&'a Session, &AnySetup) =
            (self.fight.world().resource(), self.fight.resource());
        self.orders
            .extend(rules_row(ui, session.view.rules, self.fight.resource()));
        let is_written = |side: Side| {
            session.specs[side]
                .as_ref()
                .filter(|spec| spec.members.len() == setup.entrants[side].size())
        };
        match Side::each(is_written) {
            [Some(a), Some(b)] if session.view.rules.has_armies => self.armies(ui, session, [a, b]),
            _ => {
                let height = (ui.available_height() - ui.spacing().item_spacing.y) / 2.0;
                Side::BOTH
                    .into_iter()
                    .for_each(|side| self.card(ui, side, height));
            }
        }
    }

    fn card(&mut self, ui: &mut Ui, side: Side, height: f32) {
        let card = SideCard::new(
            self.fight,
            side,
            &mut self.pinned.places[side],
            self.picker,
            self.portraits,
        );
        self.orders.extend(card.show(ui, height));
    }

    /// The first that stands of the kind of the member at `place`, or else that member.
    fn first_standing(&self, side: Side, army: &Spec, place: usize) -> FighterId {
        let kind = army
            .kinds()
            .into_iter()
            .find(|kind| kind.contains(&place))
            .unwrap_or_default();
        let stands = |who: &FighterId| {
            self.fight
                .fighter(*who)
                .and_then(|one| one.get::<Health>())
                .is_some_and(|health| !health.has_fainted())
        };
        kind.into_iter()
            .map(|place| FighterId::new(side, place))
            .find(stands)
            .unwrap_or(FighterId::new(side, place))
    }

    fn armies(&mut self, ui: &mut Ui, session: &Session, specs: Sides<&Spec>) {
        ui.row_from_right(|ui| {
            let is_placing = self.fight.resource::<Placing>().is_on;
            if ui
                .add(egui::Button::new(t!("place-armies")).selected(is_placing))
                .on_hover_text(t!("place-help"))
                .clicked()
            {
                self.wants_to_place = !is_placing;
                self.orders.extend(is_placing.then_some(Order::PlayOrPause));
            }
            self.orders.extend(scenario_menu::show(ui, session));
        });
        let side = self.pinned.side.unwrap_or(Side::A);
        let shown = self
            .pinned
            .clicked()
            .unwrap_or_else(|| self.first_standing(side, specs[side], 0));
        let room = LISTS_SHARE * ui.available_height();
        for side in Side::BOTH {
            let others = army_list::ROW_HEIGHT * specs[side.other()].kinds().len() as f32;
            let list = ArmyList {
                side,
                spec: specs[side],
                session,
                setup: self.fight.resource(),
                shown,
                picker: self.picker,
                portraits: self.portraits,
            };
            let asked = list.show(ui, (room - others).max(room / 2.0));
            self.orders.extend(asked.order);
            self.chosen = asked
                .chosen
                .map(|place| self.first_standing(side, specs[side], place))
                .or(self.chosen);
            ui.add_space(2.0);
        }
        // The card stays with one kind, so that a number does not change hands while it is dragged.
        self.pinned.places[side] = Some(shown.place);
        self.card(ui, side, ui.available_height());
        if self.chosen.is_some() {
            self.pinned.pick(self.chosen);
        }
    }
}

fn rules_row(ui: &mut Ui, in_use: Rules, games: &Games) -> Option<Order> {
    let mut order = None;
    ui.row_from_right(|ui| {
        if ui.action(t!("swap"), widgets::with_key(t!("swap-sides"), "X")) {
            order = Some(Order::SwapSides);
        }
        let menu = egui::ComboBox::from_id_salt("rules")
            .truncate()
            .height(f32::INFINITY);
        let (menu, mut rules) = (menu.width(ui.available_width()), in_use.name);
        let name = |rules: &&str| text::term("rules", rules);
        widgets::select(ui, menu, &mut rules, games.rulesets(), name);
        if rules != in_use.name {
            order = Some(Order::Rules(rules));
        }
    });
    order
}

//! A side's card: who is shown, the picker and the team, above the rows that the game gives.

use bevy::prelude::Name;
use bevy_egui::egui::{self, Color32, RichText, Sense, StrokeKind, Ui, vec2};

use super::what_if;
use crate::{
    sim::{AnyEntrant, AnySetup, AnyTuning, FighterId, Health, Setting, Side, Spec},
    text::t,
    window::{
        art::{Portraits, theme},
        scene::{Appearance, FightRef, Position},
        state::{Order, Session, my_box::BoxEdit},
        widgets::{self, Card, CardForm, Picker, UiExt},
    },
};

const MARGIN: i8 = 7;
const PORTRAIT: f32 = 48.0;
/// A member in the strip of a team, and in that of a large one.
const MEMBER: [f32; 2] = [32.0, 19.0];
/// A strip that is taller than this scrolls, so that it leaves room for the card's rows.
const TALLEST_STRIP: f32 = 76.0;

pub struct SideCard<'a> {
    fight: FightRef<'a, 'a>,
    /// The fighter that is shown: a member, or one that has joined the fight.
    who: FighterId,
    members: Vec<AnyEntrant>,

    health: Vec<Health>,
    session: &'a Session,
    tuning: &'a AnyTuning,
    pinned: &'a mut Option<usize>,
    picker: &'a mut Picker,
    portraits: &'a mut Portraits,
    orders: Vec<Order>,
}

impl<'a> SideCard<'a> {
    /// The card of the member that is `pinned`, or else of the one that is fighting.
    pub fn new(
        fight: FightRef<'a, 'a>,
        side: Side,
        pinned: &'a mut Option<usize>,
        picker: &'a mut Picker,
        portraits: &'a mut Portraits,
    ) -> Self {
        let own = fight.fighters().filter(|one| one.id.side == side);
        let own = own.filter_map(|one| {
            let health = one.get::<Appearance>()?.shown(*one.get()?);
            Some((health, one.get::<Position>()?.is_aside))
        });
        let (health, is_aside): (Vec<_>, Vec<_>) = own.unzip();
        let (setup, session): (&AnySetup, &Session) = (fight.resource(), fight.resource());
        let members = setup.entrants[side].members();
        let fighting = (0..health.len().min(members.len()))
            .min_by_key(|&at| (is_aside[at], health[at].has_fainted()));
        pinned.take_if(|place| *place >= members.len().max(health.len()));

        Self {
            fight,
            who: FighterId::new(side, pinned.or(fighting).unwrap_or(0)),
            members,
            health,
            session,
            tuning: &setup.tuning,
            pinned,
            picker,
            portraits,
            orders: Vec::new(),
        }
    }

    /// Returns the orders that the user gave.
    pub fn show(mut self, ui: &mut Ui, height: f32) -> Vec<Order> {
        let (side, view) = (self.who.side, self.session.view);
        let frame = egui::Frame::new().fill(theme::CARD).corner_radius(6);
        frame.inner_margin(MARGIN).show(ui, |ui| {
            ui.set_height((height - 2.0 * f32::from(MARGIN)).max(0.0));
            let is_member = self.who.place < self.members.len();
            if is_member {
                self.header(ui)
            } else {
                self.header_of_summon(ui)
            }
            if view.rules.most_members[side] > 1
                && !(view.rules.has_armies && self.session.pairing().is_some())
            {
                self.team_strip(ui);
            }
            let mut form = CardForm::new(self.session.specs[side].is_some() && is_member);
            let rows = |ui: &mut Ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                let form = &mut form;
                (view.fill_card)(self.fight.fighter(self.who)?, &mut Card { ui, form })
            };
            let area = egui::ScrollArea::vertical().auto_shrink(false);
            area.id_salt(side).show(ui, |ui| ui.push_id(side, rows));
            self.set_keys(form.edits);
            self.orders
                .extend((!form.figures.is_empty()).then_some(Order::Set(form.figures)));
        });
        self.orders
    }

    /// `None` for a side that came with a replay.
    fn spec(&self) -> Option<&'a Spec> {
        self.session.specs[self.who.side]
            .as_ref()
            .filter(|spec| spec.members.len() == self.members.len())
    }

    /// The places of the members that are picked and edited with the shown one: in an army, all of its kind.
    fn alike(&self) -> Vec<usize> {
        let kinds = self
            .spec()
            .filter(|_| self.session.view.rules.has_armies)
            .map(Spec::kinds);
        kinds
            .into_iter()
            .flatten()
            .find(|kind| kind.contains(&self.who.place))
            .unwrap_or(vec![self.who.place])
    }

    /// Restarts the fight with a changed side, and keeps the member at `place` in view.
    fn edit(&mut self, place: usize, change: impl FnOnce(&mut Spec)) {
        if let Some(mut spec) = self.spec().cloned() {
            change(&mut spec);
            self.pick(place, spec.to_string());
        }
    }

    fn pick(&mut self, place: usize, text: String) {
        let (side, has_armies) = (self.who.side, self.session.view.rules.has_armies);
        *self.pinned = Some(place).filter(|&place| place > 0 || has_armies);
        self.orders.push(if has_armies {
            Order::arrange(side, text)
        } else {
            Order::Pick(side, text)
        });
    }

    fn set_keys(&mut self, settings: Vec<Setting>) {
        if settings.is_empty() {
            return;
        }
        let (place, team_keys) = (self.who.place, self.session.view.team_keys);
        let alike = self.alike();
        let is_team_key = |key: &str| team_keys.contains(&key);
        let is_for_team = settings.iter().all(|setting| is_team_key(&setting.key));
        self.edit(if is_for_team { 0 } else { place }, |spec| {
            for Setting { key, value } in settings {
                match is_team_key(&key) {
                    true => spec.set(&key, &value),
                    false => alike
                        .iter()
                        .for_each(|&place| spec.members[place].set(&key, &value)),
                }
            }
        });
    }

    /// Opens the picker on a click of `button`, and puts whoever is picked in each of `places`.
    fn offer_picker(&mut self, button: &egui::Response, places: &[usize]) {
        if let Some(picked) = self.picker.show(button, self.session, self.portraits) {
            let place = places[0];
            let text = picked.put(self.session.view, self.who.side, places, self.spec());
            self.pick(place, text);
        }
    }

    fn paint_portrait(&mut self, ui: &Ui, rect: egui::Rect, place: usize, rim: (f32, Color32)) {
        let fill = theme::CARD.lerp_to_gamma(rim.1, 0.25);
        ui.painter().rect(rect, 6, fill, rim, StrokeKind::Inside);
        let (view, fighter) = (
            self.session.view,
            self.fight.fighter(FighterId::new(self.who.side, place)),
        );
        let of_entrant = || Some((view.portrait)(self.members.get(place)?, self.tuning));
        if let Some(portrait) = fighter.and_then(view.portrait_in_fight).or_else(of_entrant) {
            self.portraits.paint(&portrait, ui, rect.shrink(2.0));
        }
    }

    /// The portrait and the name of a fighter that has joined the fight, which cannot be replaced or edited.
    fn header_of_summon(&mut self, ui: &mut Ui) {
        let colour = theme::side(self.who.side);
        let name = self
            .fight
            .fighter(self.who)
            .and_then(|fighter| fighter.get::<Name>());
        ui.horizontal(|ui| {
            let (rect, _) = ui.square(PORTRAIT);
            self.paint_portrait(ui, rect, self.who.place, (1.5, colour));
            ui.vertical(|ui| {
                ui.one_line(
                    RichText::new(name.map_or("", Name::as_str))
                        .color(colour)
                        .heading(),
                );
                ui.note(t!("team-summoned"));
            });
        });
    }

    /// The portrait, the picker, the fighter's classes and its menu.
    fn header(&mut self, ui: &mut Ui) {
        let FighterId { side, place } = self.who;
        let (member, rules) = (self.members[place].clone(), self.session.view.rules);
        let classes = rules.entrants.groups(&member, self.tuning);
        ui.horizontal(|ui| {
            let (rect, _) = ui.square(PORTRAIT);
            self.paint_portrait(ui, rect, place, (1.5, theme::side(side)));
            ui.vertical(|ui| {
                let name = RichText::new(member.name()).color(theme::side(side));
                let button = egui::Button::new(name.heading())
                    .right_text("⏷")
                    .truncate()
                    .min_size(vec2(ui.available_width(), 0.0));
                let button = ui
                    .add(button)
                    .on_hover_text(member.name())
                    .on_hover_text(t!("pick-side", side = side.letter()));
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    ui.right_to_left(|ui| {
                        self.menu(ui);

                        ui.left_to_right(|ui| widgets::class_chips(ui, &classes));
                    });
                });
                // The card must not move on to another member while one is being replaced.
                if button.clicked() && self.members.len() > 1 {
                    *self.pinned = Some(place);
                }
                self.offer_picker(&button, &self.alike());
            });
        });
    }

    /// The fighter's menu, which is gold if the fighter has keys of its own, and its what-if button.
    fn menu(&mut self, ui: &mut Ui) {
        let Some(spec) = self.spec() else {
            return;
        };
        let (place, size, alike) = (self.who.place, self.members.len(), self.alike());
        let (mut own, team_keys) = (spec.members[place].clone(), self.session.view.team_keys);
        let is_for_team = |(key, _): &(String, String)| team_keys.contains(&key.as_str());
        own.keys.retain(|entry| !is_for_team(entry));
        own.start = None;
        let has_keys = !own.keys.is_empty();
        let text = Spec::from(own).to_string();
        ui.spacing_mut().button_padding = vec2(4.0, 1.0);
        let colour = if has_keys { theme::GOLD } else { theme::MUTED };
        let menu = ui.menu(RichText::new("☰").color(colour), &mut |ui| {
            ui.note(&text);
            let mut item = |is_possible: bool, label: String| ui.action_if(is_possible, label);
            if item(true, t!("box-add")) {
                self.orders.push(Order::EditBox(BoxEdit::Add(text.clone())));
            }
            if item(has_keys, t!("clear-keys")) {
                self.edit(place, |spec| {
                    alike
                        .iter()
                        .for_each(|&place| spec.members[place].keys.retain(is_for_team))
                });
            }
            if size > 1 && !self.session.view.rules.has_armies {
                for (other, label) in [
                    (place.wrapping_sub(1), t!("team-earlier")),
                    (place + 1, t!("team-later")),
                ] {
                    if item(other < size, label) {
                        self.edit(other, |spec| spec.members.swap(place, other));
                    }
                }
                if item(true, t!("team-remove")) {
                    self.edit(0, |spec| {
                        let gone = spec.members.remove(place);
                        for (key, value) in gone.keys.into_iter().filter(is_for_team) {
                            spec.set(&key, &value);
                        }
                    });
                }
            }
        });
        let edit = ui
            .button(RichText::new("✏").color(theme::MUTED))
            .on_hover_text(t!("what-if"));
        let figures = what_if::popup(&edit, &spec.members[place].name, self.session);
        self.orders.extend(figures);
        if (menu.on_hover_text(t!("fighter-menu")).clicked() || edit.clicked()) && size > 1 {
            *self.pinned = Some(place);
        }
    }

    /// Each member with its HP, and a button to add a member.
    fn team_strip(&mut self, ui: &mut Ui) {
        let (side, size) = (self.who.side, self.members.len());
        let width = MEMBER[usize::from(size > 13)];
        let mut strip = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
            (0..size).for_each(|place| self.member_button(ui, place, width));
            if size < self.session.design.rules.most_members[side] && self.spec().is_some() {
                let button = ui
                    .add(egui::Button::new("+").min_size(egui::Vec2::splat(width)))
                    .on_hover_text(t!("team-add"));
                self.offer_picker(&button, &[size]);
            }
        };
        let area = egui::ScrollArea::vertical()
            .id_salt(("strip", side))
            .min_scrolled_height(0.0);
        area.max_height(TALLEST_STRIP)
            .show(ui, |ui| ui.horizontal_wrapped(&mut strip));
    }

    /// A member's portrait and its HP. A click pins its card.
    fn member_button(&mut self, ui: &mut Ui, place: usize, width: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, width + 4.0), Sense::click());
        let (picture, bar) = rect.split_top_bottom_at_y(rect.top() + width);
        let (colour, is_shown) = (theme::side(self.who.side), place == self.who.place);
        let rim = match is_shown {
            true if self.pinned.is_some() => (1.5, theme::GOLD),
            true => (1.5, colour),
            false => (1.0, theme::LINE),
        };
        self.paint_portrait(ui, picture, place, rim);
        let share = self.health.get(place).map_or(1.0, |one| one.share() as f32);
        if share == 0.0 {
            ui.painter()
                .rect_filled(picture, 6, theme::WELL.gamma_multiply(0.7));
        }
        widgets::meter(ui.painter(), bar.with_min_y(bar.top() + 1.0), share, colour);
        if response
            .on_hover_text(t!("team-member-help", name = self.members[place].name()))
            .clicked()
        {
            *self.pinned = Some(place).filter(|_| !(is_shown && self.pinned.is_some()));
        }
    }
}

//! The part of a side's card that every ruleset has: who is shown, the picker, and the team.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32, RichText, Sense, StrokeKind, Ui, vec2};

use super::what_if;
use crate::{
    sim::{AnyEntrant, AnyTuning, FighterId, Health, Setting, Spec},
    text::t,
    window::{
        art::{Portraits, theme},
        state::{Order, Session, my_box::BoxEdit},
        widgets::{self, Picker, UiExt},
    },
};

const PORTRAIT: f32 = 48.0;
/// A member in the strip of a team, and in that of a large one.
const MEMBER: [f32; 2] = [32.0, 19.0];

pub struct SideCard<'a> {
    /// The member that is shown.
    pub who: FighterId,
    pub members: Vec<AnyEntrant>,
    pub health: Vec<Health>,
    pub session: &'a Session,
    pub tuning: &'a AnyTuning,
    pub pinned: &'a mut Option<usize>,
    pub picker: &'a mut Picker,
    pub portraits: &'a mut Portraits,
    pub orders: Vec<Order>,
}

impl<'a> SideCard<'a> {
    /// `None` for a side that came with a replay.
    fn spec(&self) -> Option<&'a Spec> {
        self.session.specs[self.who.side]
            .as_ref()
            .filter(|spec| spec.members.len() == self.members.len())
    }

    /// Restarts the fight with a changed side, and keeps the member at `place` in view.
    fn edit(&mut self, place: usize, change: impl FnOnce(&mut Spec)) {
        if let Some(mut spec) = self.spec().cloned() {
            change(&mut spec);
            self.pick(place, spec.to_string());
        }
    }

    fn pick(&mut self, place: usize, text: String) {
        *self.pinned = Some(place).filter(|&place| place > 0);
        self.orders.push(Order::Pick(self.who.side, text));
    }

    pub fn set_keys(&mut self, settings: Vec<Setting>) {
        let place = self.who.place;
        let team_keys = self.session.view.team_keys;
        let is_team_key = |key: &str| team_keys.contains(&key);
        if !settings.is_empty() {
            let in_view = if settings.iter().all(|setting| is_team_key(&setting.key)) {
                0
            } else {
                place
            };
            self.edit(in_view, |spec| {
                for Setting { key, value } in settings {
                    if is_team_key(&key) {
                        spec.set(&key, &value)
                    } else {
                        spec.members[place].set(&key, &value)
                    }
                }
            });
        }
    }

    fn paint_portrait(&mut self, ui: &Ui, rect: egui::Rect, place: usize, rim: (f32, Color32)) {
        let fill = theme::CARD.lerp_to_gamma(rim.1, 0.25);
        ui.painter().rect(rect, 6, fill, rim, StrokeKind::Inside);
        let portrait = (self.session.view.portrait)(&self.members[place], self.tuning);
        self.portraits.paint(&portrait, ui, rect.shrink(2.0));
    }

    /// The portrait, the picker, the fighter's classes and its menu.
    pub fn header(&mut self, ui: &mut Ui) {
        let FighterId { side, place } = self.who;
        ui.horizontal(|ui| {
            let (rect, _) = ui.square(PORTRAIT);
            self.paint_portrait(ui, rect, place, (1.5, theme::side(side)));
            ui.vertical(|ui| {
                let name = RichText::new(self.members[place].name())
                    .heading()
                    .color(theme::side(side));
                let button = egui::Button::new(name)
                    .right_text("⏷")
                    .truncate()
                    .min_size(vec2(ui.available_width(), 0.0));
                let button = ui
                    .add(button)
                    .on_hover_text(self.members[place].name())
                    .on_hover_text(t!("pick-side", side = side.letter()));
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 3.0;
                    ui.right_to_left(|ui| {
                        self.menu(ui);
                        ui.left_to_right(|ui| {
                            widgets::class_chips(
                                ui,
                                &self
                                    .session
                                    .view
                                    .rules
                                    .entrants
                                    .groups(&self.members[place], self.tuning),
                            );
                        });
                    });
                });
                // The card must not move on to another member while one is being replaced.
                if button.clicked() && self.members.len() > 1 {
                    *self.pinned = Some(place);
                }
                if let Some(picked) = self.picker.show(&button, self.session, self.portraits) {
                    self.pick(
                        place,
                        picked.put(self.session.view, side, place, self.spec()),
                    );
                }
            });
        });
    }

    /// Gold for a fighter that has keys of its own.
    fn menu(&mut self, ui: &mut Ui) {
        let (Some(spec), place, size) = (self.spec(), self.who.place, self.members.len()) else {
            return;
        };
        let (mut own, team_keys) = (spec.members[place].clone(), self.session.view.team_keys);
        own.keys
            .retain(|(key, _)| !team_keys.contains(&key.as_str()));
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
                    spec.members[place]
                        .keys
                        .retain(|(key, _)| team_keys.contains(&key.as_str()))
                });
            }
            if size > 1 {
                for (to, label) in [
                    (place.wrapping_sub(1), t!("team-earlier")),
                    (place + 1, t!("team-later")),
                ] {
                    if item(to < size, label) {
                        self.edit(to, |spec| spec.members.swap(place, to));
                    }
                }
                if item(true, t!("team-remove")) {
                    self.edit(0, |spec| {
                        let gone = spec.members.remove(place);
                        gone.keys
                            .iter()
                            .filter(|(key, _)| team_keys.contains(&key.as_str()))
                            .for_each(|(key, value)| spec.set(key, value));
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

    /// Each member with its HP, and a button to add one.
    pub fn team_strip(&mut self, ui: &mut Ui) {
        let (FighterId { side, place: shown }, size) = (self.who, self.members.len());
        let member = MEMBER[usize::from(size > 13)];
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
            for place in 0..size {
                let (rect, response) =
                    ui.allocate_exact_size(vec2(member, member + 4.0), Sense::click());
                let (picture, bar) = rect.split_top_bottom_at_y(rect.top() + member);
                let rim = match place == shown {
                    true if self.pinned.is_some() => (1.5, theme::GOLD),
                    true => (1.5, theme::side(side)),
                    false => (1.0, theme::LINE),
                };
                self.paint_portrait(ui, picture, place, rim);
                let share = self
                    .health
                    .get(place)
                    .map_or(1.0, |health| health.share() as f32);
                let bar = bar.with_min_y(bar.top() + 1.0);
                if share == 0.0 {
                    ui.painter()
                        .rect_filled(picture, 6, theme::WELL.gamma_multiply(0.7));
                }
                ui.painter().rect_filled(bar, 1, theme::WELL);
                let filled = bar.with_max_x(bar.left() + bar.width() * share);
                ui.painter().rect_filled(filled, 1, theme::side(side));
                if response
                    .on_hover_text(t!("team-member-help", name = self.members[place].name()))
                    .clicked()
                {
                    *self.pinned = Some(place).filter(|_| *self.pinned != Some(place));
                }
            }
            if size < self.session.design.rules.most_members[side] && self.spec().is_some() {
                let button = ui
                    .add(egui::Button::new("+").min_size(egui::Vec2::splat(member)))
                    .on_hover_text(t!("team-add"));
                if let Some(picked) = self.picker.show(&button, self.session, self.portraits) {
                    self.pick(size, picked.put(self.session.view, side, size, self.spec()));
                }
            }
        });
    }
}

//! One side's army as a list of its kinds, each with a count and a cost.

use bevy_egui::egui::{self, RichText, Sense, Ui, vec2};

use crate::{
    sim::{AnySetup, FighterId, Member, Side, Spec, constants::Kind, spend::cost_text},
    text::t,
    window::{
        art::{Portraits, theme},
        state::{Order, Session},
        widgets::{self, Picker, UiExt},
    },
};

pub const ROW_HEIGHT: f32 = 22.0;

pub struct ArmyList<'a> {
    pub side: Side,
    pub spec: &'a Spec,
    pub session: &'a Session,
    pub setup: &'a AnySetup,
    /// The fighter whose card is shown.
    pub shown: FighterId,
    pub picker: &'a mut Picker,
    pub portraits: &'a mut Portraits,
}

/// What the user has done in the list.
#[derive(Default)]
pub struct Asked {
    pub order: Option<Order>,
    /// The place of a member of the kind that was chosen.
    pub chosen: Option<usize>,
}

impl ArmyList<'_> {
    /// Its rows scroll if they are taller than `height`.
    pub fn show(mut self, ui: &mut Ui, height: f32) -> Asked {
        let mut asked = Asked::default();
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 0.0);
            (
                ui.spacing_mut().interact_size.y,
                ui.spacing_mut().button_padding.y,
            ) = (19.0, 1.0);
            self.header(ui, &mut asked);
            ui.add_space(2.0);
            let (kinds, members) = (self.spec.kinds(), self.setup.entrants[self.side].members());
            let list = egui::ScrollArea::vertical()
                .id_salt(("army", self.side))
                .min_scrolled_height(0.0)
                .max_height(height);
            list.show_rows(ui, ROW_HEIGHT, kinds.len(), |ui, rows| {
                for kind in &kinds[rows] {
                    ui.push_id(kind[0], |ui| {
                        self.row(ui, kind, &members[kind[0]], &mut asked)
                    });
                }
            });
        });
        asked
    }

    fn room_left(&self) -> usize {
        self.session.view.rules.most_members[self.side].saturating_sub(self.spec.members.len())
    }

    fn arrange(&self, text: String) -> Option<Order> {
        Some(Order::arrange(self.side, text))
    }

    fn recount(&self, model: &Member, count: usize) -> Option<Order> {
        let mut spec = self.spec.clone();
        spec.set_count(model, count);
        self.arrange(spec.to_string())
    }

    fn header(&mut self, ui: &mut Ui, asked: &mut Asked) {
        let (count, cost) = (
            self.spec.members.len(),
            self.session.design.cost(&self.setup.entrants[self.side]),
        );
        ui.row_from_right(|ui| {
            let add = ui.add_enabled(self.room_left() > 0, egui::Button::new(t!("army-add")));
            if let Some(picked) = self.picker.show(&add, self.session, self.portraits) {
                asked.order = self.arrange(picked.put(
                    self.session.view,
                    self.side,
                    &[count],
                    Some(self.spec),
                ));
                asked.chosen = Some(count);
            }
            ui.left_to_right(|ui| {
                ui.label(
                    RichText::new(t!("army-side", side = self.side.letter()))
                        .size(14.0)
                        .color(theme::side(self.side)),
                );
                ui.one_line_note(t!(
                    "army-size",
                    count,
                    has_cost = cost.is_some(),
                    cost = cost.map(cost_text).unwrap_or_default()
                ));
            });
        });
    }

    fn row(
        &mut self,
        ui: &mut Ui,
        kind: &[usize],
        member: &crate::sim::AnyEntrant,
        asked: &mut Asked,
    ) {
        let (rect, response) = ui.strip(ROW_HEIGHT, Sense::click());
        let (model, is_shown) = (
            &self.spec.members[kind[kind.len() - 1]],
            self.shown.side == self.side && kind.contains(&self.shown.place),
        );
        let fill = if is_shown {
            theme::CARD.lerp_to_gamma(theme::side(self.side), 0.3)
        } else {
            theme::CARD
        };
        ui.painter()
            .rect_filled(rect.shrink2(vec2(0.0, 0.5)), 4, fill);
        let (picture, rest) = rect.split_left_right_at_x(rect.left() + ROW_HEIGHT + 2.0);
        self.portraits.paint(
            &(self.session.view.portrait)(member, &self.setup.tuning),
            ui,
            picture.shrink2(vec2(1.0, 0.0)),
        );
        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let mut fields = ui.new_child(
            egui::UiBuilder::new()
                .max_rect(rest.shrink2(vec2(4.0, 0.0)))
                .layout(layout),
        );
        let remove = fields.add_enabled(
            kind.len() < self.spec.members.len(),
            egui::Button::new(RichText::new("🗙").small().weak()).frame(false),
        );
        if remove
            .on_hover_text(t!("army-remove"))
            .on_disabled_hover_text(t!("army-needs-one"))
            .clicked()
        {
            asked.order = self.recount(model, 0);
        }
        if let Some(cost) = self.session.design.cost(member) {
            let total = RichText::new(cost_text(cost * kind.len() as f64))
                .small()
                .weak();
            fields
                .add_sized([38.0, 18.0], egui::Label::new(total).truncate())
                .on_hover_text(t!("army-cost-each", cost = cost_text(cost)));
        }
        let most = kind.len() + self.room_left();
        let count = fields.scope(|ui| {
            widgets::named_number(
                ui,
                "×",
                kind.len() as f64,
                &Kind::Whole(1..=most as u32),
                0.1,
            )
        });
        count.response.on_hover_text(t!("squad-size"));
        if let Some(count) = count
            .inner
            .and_then(|count| count.trim().parse::<usize>().ok())
        {
            asked.order = self.recount(
                model,
                count.clamp(usize::from(kind.len() == self.spec.members.len()), most),
            );
        }
        // Gold tells two kinds of one name apart, of which one has keys of its own.
        let name = RichText::new(member.name())
            .color(super::constant_row::gold_if(!model.keys.is_empty()));
        widgets::line(ui, rest.with_max_x(fields.min_rect().left() - 2.0), name);
        asked.chosen = response.clicked().then_some(kind[0]).or(asked.chosen);
    }
}

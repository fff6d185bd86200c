//! A fighter's figures in the catalogue, to edit as a what-if. Each change is a setting, which
//! reaches the lab and an export, and can be undone.

use bevy_egui::egui::{self, Response, Ui};

use crate::{
    data::Figures,
    sim::{Setting, constants::Kind},
    text::t,
    window::{
        art::theme,
        state::{FileJob, Order, Session},
        widgets::{self, UiExt},
    },
};

/// Opens on a click of `button`.
pub fn popup(button: &Response, name: &str, session: &Session) -> Vec<Order> {
    let mut orders = Vec::new();
    widgets::show_popup(widgets::popup(button), &mut |ui| {
        let changed = session.changed_figures();
        let sections = session.design.catalogue.figures(name);
        ui.set_width(330.0);
        ui.note(t!("what-if-help"));
        egui::ScrollArea::vertical()
            .min_scrolled_height(360.0)
            .max_height(360.0)
            .show(ui, |ui| {
                for (place, figures) in sections.iter().flatten().enumerate() {
                    let section = egui::CollapsingHeader::new(&figures.title)
                        .id_salt(place)
                        .default_open(place == 0);
                    section.show(ui, |ui| orders.extend(fields(ui, figures, &changed)));
                }
            });
        if ui.button(FileJob::ExportCatalogue.menu_item()).clicked() {
            orders.push(Order::AskPath(FileJob::ExportCatalogue));
            ui.close();
        }
    });
    orders
}

fn fields(ui: &mut Ui, figures: &Figures, changed: &[Setting]) -> Option<Order> {
    let (prefix, mut order) = (&figures.prefix, None);
    let grid = egui::Grid::new(prefix).min_col_width(90.0);
    grid.spacing([8.0, 2.0]).show(ui, |ui| {
        for (figure, value) in &figures.values {
            let key = format!("{prefix}.{figure}");
            let is_changed = changed.iter().any(|setting| setting.key == key);
            ui.colored_label(if is_changed { theme::GOLD } else { theme::TEXT }, *figure);
            ui.horizontal(|ui| {
                ui.set_min_width(190.0);
                let typed = match value.parse::<u32>() {
                    Ok(whole) if !prefix.starts_with("type.") => {
                        let speed = f64::from(whole.max(50)) / 300.0;
                        widgets::number(ui, whole.into(), &Kind::Whole(0..=u32::MAX), speed, "")
                    }
                    _ => widgets::entry(ui, &key, value, "", 160.0).1,
                };
                if let Some(value) = typed {
                    order.get_or_insert(Order::Set(vec![Setting::new(&key, value)]));
                }
                let reset = |ui: &mut Ui| ui.small_button("⟲").on_hover_text(t!("reset-figure"));
                if is_changed && reset(ui).clicked() {
                    order = Some(Order::Unset(key));
                }
            });
            ui.end_row();
        }
    });
    order
}

//! Fields for a number, a line of text or a choice.

use std::cell::RefCell;

use bevy_egui::egui::{self, DragValue, Response, Ui};

use super::with_help;
use crate::{sim::constants::Kind, text};

/// A number to drag or to type over. Returns the new value as text. What is typed comes back
/// unread, so that a bad value gets the same error as anywhere else instead of a silent clamp.
pub fn number(ui: &mut Ui, value: f64, kind: &Kind, speed: f64, suffix: &str) -> Option<String> {
    drag(ui, value, kind, speed, &|field| {
        field.suffix(suffix.to_owned())
    })
}

/// A [`number`] with its name in the field, before it.
pub fn named_number(
    ui: &mut Ui,
    name: &str,
    value: f64,
    kind: &Kind,
    speed: f64,
) -> Option<String> {
    drag(ui, value, kind, speed, &|field| {
        field.prefix(egui::RichText::new(format!("{name} ")).small().weak())
    })
}

fn drag(
    ui: &mut Ui,
    value: f64,
    kind: &Kind,
    speed: f64,
    label: &dyn Fn(DragValue) -> DragValue,
) -> Option<String> {
    let (mut dragged, typed) = (value, RefCell::new(None));
    let shown = |value: f64| text::to_decimals(value, 6).to_string();
    let field = DragValue::new(&mut dragged)
        .range(kind.range()?)
        .clamp_existing_to_range(false)
        .speed(speed)
        .update_while_editing(false)
        .custom_formatter(|value, _| text::local(shown(value)))
        .custom_parser(|text| {
            typed.replace(Some(text::typed(text)));
            None
        });
    ui.add(label(field));
    if matches!(kind, Kind::Whole(_)) && dragged != value {
        dragged = dragged.round();
    }
    let typed = typed.into_inner().filter(|typed| *typed != shown(value));
    typed.or((dragged != value).then(|| shown(dragged)))
}

/// A line of text that is handed in on Enter or on leaving it, and otherwise shows `value`. It grows
/// to twice `width` for a long value, and one that is longer still is shown under the pointer.
pub fn entry(
    ui: &mut Ui,
    id_salt: &str,
    value: &str,
    hint: &str,
    width: f32,
) -> (Response, Option<String>) {
    let id = ui.id().with(id_salt);
    let mut text = ui
        .data(|data| data.get_temp(id))
        .unwrap_or_else(|| value.to_owned());
    let field = egui::TextEdit::singleline(&mut text).id(id);
    let needed = super::fitted(ui, value.into(), f32::INFINITY).size().x + 10.0;
    let width = width.max(needed.min(2.0 * width).min(ui.available_width()));
    let mut response = replacing(
        ui,
        field
            .hint_text(super::ui::hint_text(hint))
            .desired_width(width),
    );
    if needed > width {
        response = response.on_hover_text(value);
    }
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(id, text.clone()));
    } else {
        ui.data_mut(|data| data.remove::<String>(id));
    }
    let is_done = response.lost_focus() && !ui.input(|input| input.key_pressed(egui::Key::Escape));
    (response, (is_done && text != value).then_some(text))
}

/// An [`entry`] that writes what is handed in to `value`.
pub fn edit(ui: &mut Ui, id_salt: &str, value: &mut String, hint: &str, width: f32) -> Response {
    let (response, typed) = entry(ui, id_salt, value, hint, width);
    if let Some(typed) = typed {
        *value = typed;
    }
    response
}

/// A menu of a family's terms. Returns another that was chosen.
pub fn choice<'a>(ui: &mut Ui, family: &str, now: &str, names: &[&'a str]) -> Option<&'a str> {
    let menu = egui::ComboBox::from_id_salt(family)
        .width(0.0)
        .selected_text(text::term(family, now));
    // Not returned from the closure, since `show_ui` is compiled again for each type that it returns.
    let mut chosen = None;
    let shown = menu.show_ui(ui, |ui| {
        for &name in names {
            let item = ui.selectable_label(name == now, text::term(family, name));
            if with_help(item, family, name).clicked() {
                chosen = Some(name);
            }
        }
    });
    with_help(shown.response, family, now);
    chosen.filter(|&name| name != now)
}

/// A menu that sets `value` to one of `items`.
pub fn select<T: Clone + PartialEq>(
    ui: &mut Ui,
    menu: egui::ComboBox,
    value: &mut T,
    items: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) -> Response {
    let shown = menu.selected_text(name(value)).show_ui(ui, |ui| {
        for item in items {
            ui.selectable_value(value, item.clone(), name(&item));
        }
    });
    shown.response
}

/// A pop-up that opens on a click of `button`, and stays open while it is used.
pub fn popup(button: &Response) -> egui::Popup<'_> {
    egui::Popup::from_toggle_button_response(button)
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
}

/// Gives a pop-up the look of a menu. It stays open while it is used, so that it can have a field.
pub fn as_menu(popup: egui::Popup) -> egui::Popup {
    popup
        .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
        .layout(egui::Layout::top_down_justified(egui::Align::Min))
        .style(egui::containers::menu::menu_style)
}

/// egui compiles its large `Popup::show` anew for each type of closure. With `dyn` it is compiled once.
pub fn show_popup(popup: egui::Popup, contents: &mut dyn FnMut(&mut Ui)) {
    popup.show(contents);
}

/// A tooltip with any contents. It takes `dyn` for the same reason as [`show_popup`].
pub fn tooltip(response: Response, contents: &mut dyn FnMut(&mut Ui)) -> Response {
    response.on_hover_ui(contents)
}

/// Shows a field in which typing replaces the value, as it does in a number's field.
pub fn replacing(ui: &mut Ui, field: egui::TextEdit) -> Response {
    let mut shown = field.show(ui);
    let response = shown.response.response;
    if response.gained_focus() {
        let all = egui::text::CCursorRange::select_all(&shown.galley);
        shown.state.cursor.set_char_range(Some(all));
        shown.state.store(ui.ctx(), response.id);
    }
    response
}

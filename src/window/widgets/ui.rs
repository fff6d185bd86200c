//! Short forms for what the panels ask of egui again and again.

use bevy_egui::egui::{
    self, Align, Color32, Layout, Rect, Response, RichText, Sense, Ui, WidgetText,
};

/// What an empty field shows, which must not be taken for something typed.
pub(super) fn hint_text(hint: &str) -> RichText {
    RichText::new(hint).italics().small()
}

/// Draws `contents` below what is there, unless they are scrolled out of view. Then they only keep the room that they last had.
pub fn if_in_view(ui: &mut Ui, name: &str, contents: &mut dyn FnMut(&mut Ui)) {
    let id = ui.id().with(name);
    let room = ui
        .data(|data| data.get_temp::<f32>(id))
        .map(|height| Rect::from_min_size(ui.cursor().min, egui::vec2(1.0, height)));
    match room
        .filter(|room| !ui.is_rect_visible(*room) && ui.memory(|memory| memory.focused().is_none()))
    {
        Some(room) => _ = ui.allocate_space(room.size()),
        None => {
            let height = ui
                .scope_builder(egui::UiBuilder::new().id(id), contents)
                .response
                .rect
                .height();
            ui.data_mut(|data| data.insert_temp(id, height));
        }
    }
}

pub trait UiExt {
    fn ui(&mut self) -> &mut Ui;

    /// Small, quiet text.
    fn note(&mut self, text: impl Into<RichText>) -> Response {
        self.ui().label(text.into().small().weak())
    }

    /// Text that sums up a result, larger than the rest.
    fn headline(&mut self, text: String, size: f32, colour: Color32) -> Response {
        let text = RichText::new(text).size(size).color(colour);
        self.ui().label(text)
    }

    /// A label that is cut short where it would not fit.
    fn one_line(&mut self, text: impl Into<WidgetText>) -> Response {
        self.ui().add(egui::Label::new(text).truncate())
    }

    fn one_line_note(&mut self, text: String) -> Response {
        self.one_line(RichText::new(text).small().weak())
    }

    /// A row of a grid, with a title for each column.
    fn column_titles(&mut self, titles: impl IntoIterator<Item = String>) {
        for title in titles {
            self.note(title);
        }
        self.ui().end_row();
    }

    /// A button with a tooltip. Returns whether it was clicked.
    fn action(&mut self, label: impl Into<WidgetText>, help: String) -> bool {
        self.ui().button(label.into()).on_hover_text(help).clicked()
    }

    /// A button that may be greyed out. Returns whether it was clicked.
    fn action_if(&mut self, is_possible: bool, label: String) -> bool {
        let button = egui::Button::new(label);
        self.ui().add_enabled(is_possible, button).clicked()
    }

    /// A button that opens a menu. egui compiles its large `menu_button` anew for each type of
    /// closure. With `dyn` it is compiled once.
    fn menu(&mut self, title: impl Into<RichText>, items: &mut dyn FnMut(&mut Ui)) -> Response {
        self.ui().menu_button(title.into(), items).response
    }

    fn text_field(&mut self, text: &mut String, hint: &str, width: f32) -> Response {
        let field = egui::TextEdit::singleline(text).hint_text(hint_text(hint));
        self.ui().add(field.desired_width(width))
    }

    /// A square to paint in.
    fn square(&mut self, side: f32) -> (Rect, Response) {
        let size = egui::Vec2::splat(side);
        self.ui().allocate_exact_size(size, Sense::hover())
    }

    /// A strip to paint in, as wide as there is room.
    fn strip(&mut self, height: f32, sense: Sense) -> (Rect, Response) {
        let size = egui::vec2(self.ui().available_width(), height);
        self.ui().allocate_exact_size(size, sense)
    }

    /// Fills the rest of a row, from its right end.
    fn right_to_left<T>(&mut self, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let layout = Layout::right_to_left(Align::Center);
        self.ui().with_layout(layout, contents).inner
    }

    /// Fills what [`Self::right_to_left`] has left of a row.
    fn left_to_right<T>(&mut self, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let layout = Layout::left_to_right(Align::Center);
        self.ui().with_layout(layout, contents).inner
    }

    /// A new row, filled from its right end.
    fn row_from_right<T>(&mut self, contents: impl FnOnce(&mut Ui) -> T) -> T {
        self.ui().horizontal(|ui| ui.right_to_left(contents)).inner
    }

    /// Takes all the room that is left, and scrolls.
    fn scroll<T>(&mut self, contents: impl FnOnce(&mut Ui) -> T) -> T {
        let area = egui::ScrollArea::vertical().auto_shrink(false);
        area.show(self.ui(), contents).inner
    }
}

impl UiExt for Ui {
    fn ui(&mut self) -> &mut Ui {
        self
    }
}

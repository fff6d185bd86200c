//! Colours and sizes, shared by the panels and the arena.

use bevy::color::Color;
use bevy_egui::egui::{self, Color32, CornerRadius, FontId, Stroke, TextStyle, vec2};

use crate::{data::Type, lab::report::line_colour, sim::Side, window::art};

pub const WELL: Color32 = Color32::from_rgb(0x12, 0x14, 0x1B);
pub const PANEL: Color32 = Color32::from_rgb(0x1B, 0x1E, 0x28);
pub const CARD: Color32 = Color32::from_rgb(0x23, 0x27, 0x34);
pub const CONTROL: Color32 = Color32::from_rgb(0x32, 0x38, 0x4A);
pub const LINE: Color32 = Color32::from_rgb(0x3C, 0x43, 0x58);
pub const MUTED: Color32 = Color32::from_rgb(0xA2, 0xAA, 0xBF);
pub const TEXT: Color32 = Color32::from_rgb(0xEC, 0xEE, 0xF4);
/// What the user has changed, and what matters most.
pub const GOLD: Color32 = Color32::from_rgb(0xFF, 0xDE, 0x6B);
pub const SELECTED: Color32 = Color32::from_rgb(0x4E, 0x5C, 0x94);
pub const GOOD: Color32 = Color32::from_rgb(0x6F, 0xD6, 0xA8);
pub const BAD: Color32 = Color32::from_rgb(0xFF, 0x80, 0x80);

/// Blue and orange, which stay apart under each kind of colour blindness.
pub fn side(side: Side) -> Color32 {
    [
        Color32::from_rgb(0x5A, 0xB4, 0xFF),
        Color32::from_rgb(0xFF, 0x9A, 0x3D),
    ][side]
}

/// Side A's colour from a half up, and side B's below.
pub fn of_win_rate(rate: f64) -> Color32 {
    side(if rate >= 0.5 { Side::A } else { Side::B })
}

pub fn of_type(kind: Type) -> Color32 {
    rgb(art::type_looks::type_colour(kind))
}

pub fn rgb([red, green, blue]: [u8; 3]) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// For a plot's line, bar or cloud at this place.
pub fn of_line(place: usize) -> Color32 {
    rgb(line_colour(place))
}

/// The same colour, for a sprite.
pub fn tint(colour: Color32) -> Color {
    Color::srgb_u8(colour.r(), colour.g(), colour.b())
}

pub fn small() -> FontId {
    FontId::proportional(11.5)
}

/// egui's fonts, with the monospaced one as a last resort, since only that has arrows.
pub fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let monospaced = fonts.families[&egui::FontFamily::Monospace][0].clone();
    fonts
        .families
        .entry(egui::FontFamily::Proportional)
        .or_default()
        .push(monospaced);
    fonts
}

pub fn apply(context: &egui::Context) {
    context.set_theme(egui::Theme::Dark);
    context.set_fonts(fonts());
    context.global_style_mut(|style| {
        style.text_styles = [
            (TextStyle::Small, small()),
            (TextStyle::Body, FontId::proportional(13.0)),
            (TextStyle::Button, FontId::proportional(13.0)),
            (TextStyle::Heading, FontId::proportional(16.0)),
            (TextStyle::Monospace, FontId::monospace(11.5)),
        ]
        .into();
        style.spacing.item_spacing = vec2(6.0, 4.0);
        style.spacing.button_padding = vec2(7.0, 3.0);
        style.spacing.interact_size.y = 21.0;
        style.spacing.slider_rail_height = 4.0;
        style.spacing.tooltip_width = 380.0;
        style.spacing.scroll = egui::style::ScrollStyle::solid();
        style.interaction.selectable_labels = false;
        style.interaction.tooltip_delay = 0.2;

        let visuals = &mut style.visuals;
        visuals.panel_fill = PANEL;
        visuals.window_fill = CARD;
        visuals.window_stroke = Stroke::new(1.0, LINE);
        visuals.faint_bg_color = CARD;
        visuals.extreme_bg_color = WELL;
        visuals.weak_text_color = Some(MUTED);
        visuals.selection.bg_fill = SELECTED;
        visuals.selection.stroke.color = TEXT;
        visuals.slider_trailing_fill = true;
        // A blinking cursor would keep the window awake.
        visuals.text_cursor.blink = false;

        let widgets = &mut visuals.widgets;
        widgets.noninteractive.bg_stroke.color = LINE;
        for (state, fill) in [
            (&mut widgets.noninteractive, PANEL),
            (&mut widgets.inactive, CONTROL),
            (&mut widgets.hovered, LINE),
            (&mut widgets.active, SELECTED),
            (&mut widgets.open, LINE),
        ] {
            (state.bg_fill, state.weak_bg_fill) = (fill, fill);
            state.fg_stroke.color = TEXT;
            state.corner_radius = CornerRadius::same(4);
        }
    });
}

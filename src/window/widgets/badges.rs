//! Badges for a fighter's passing state, over its fighter and on its card.

use bevy_egui::egui::{
    self, Color32, FontId, Id, Painter, Pos2, Rect, Sense, StrokeKind, Ui, vec2,
};

use crate::window::art::theme;

/// A badge's text always tells what it is, so that no colour has to.
pub struct Badge {
    text: String,
    name: String,
    help: String,
    colour: Color32,
}

const KEPT_CLEAR: &str = "kept clear";
const PADDING: egui::Vec2 = vec2(7.0, 2.0);

impl Badge {
    /// A badge with no name beside its text.
    pub fn new(text: String, help: String, colour: Color32) -> Self {
        Self {
            text,
            name: String::new(),
            help,
            colour,
        }
    }

    /// The same badge, with what the card adds after its text.
    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    /// A stat's stages, as an arrow and a number.
    pub fn of_stage(stat: String, stage: i32, help: String) -> Option<Self> {
        let (arrow, colour) = if stage > 0 {
            ("⏶", theme::GOOD)
        } else {
            ("⏷", theme::BAD)
        };
        (stage != 0).then(|| Self::new(format!("{stat}{arrow}{}", stage.abs()), help, colour))
    }

    fn paint(&self, painter: &Painter, rect: Rect, galley: std::sync::Arc<egui::Galley>) {
        let fill = theme::WELL.gamma_multiply(0.9);
        painter.rect(rect, 4, fill, (1.0, self.colour), StrokeKind::Inside);
        painter.galley(rect.center() - galley.size() / 2.0, galley, self.colour);
    }
}

/// Paints badges in rows that go upward from `foot`, each centred on it and about `width` wide at most.
pub fn stack(painter: &Painter, foot: Pos2, width: f32, badges: &[Badge]) {
    let mut rows: Vec<(f32, Vec<_>)> = Vec::new();
    for badge in badges {
        let galley =
            painter.layout_no_wrap(badge.text.clone(), FontId::proportional(11.0), badge.colour);
        let length = galley.size().x + PADDING.x + 1.0;
        match rows.last_mut().filter(|(taken, _)| taken + length <= width) {
            Some((taken, row)) => {
                *taken += length;
                row.push((badge, galley));
            }
            None => rows.push((length, vec![(badge, galley)])),
        }
    }
    // Rows that would go off the top move down.
    let highest = painter.clip_rect().top() + 17.0 * rows.len() as f32;
    let foot = Pos2::new(foot.x, foot.y.max(highest));
    for (place, (length, row)) in rows.into_iter().enumerate() {
        let mut corner = foot - vec2(length / 2.0, 17.0 * (place + 1) as f32);
        let row_rect = Rect::from_min_size(corner, vec2(length, 16.0));
        keep_clear(painter, row_rect);
        for (badge, galley) in row {
            let rect = Rect::from_min_size(corner, vec2(galley.size().x + PADDING.x, 16.0));
            corner.x = rect.right() + 1.0;
            badge.paint(painter, rect, galley);
        }
    }
}

/// Asks floating words to stay off a part of the arena for this frame.
pub(super) fn keep_clear(painter: &Painter, rect: Rect) {
    let id = Id::new(KEPT_CLEAR);
    let context = painter.ctx();
    context.data_mut(|data| data.get_temp_mut_or_default::<Vec<Rect>>(id).push(rect));
}

/// Where badges and plaques have been painted since this was last asked.
pub fn take_kept_clear(context: &egui::Context) -> Vec<Rect> {
    context
        .data_mut(|data| data.remove_temp(Id::new(KEPT_CLEAR)))
        .unwrap_or_default()
}

/// Lists badges on a card, with their names and help.
pub(super) fn list(ui: &mut Ui, badges: &[Badge]) {
    if badges.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 2.0);
        for badge in badges {
            let words = format!("{} {}", badge.text, badge.name);
            let words = words.trim_end().to_owned();
            let galley = ui
                .painter()
                .layout_no_wrap(words, theme::small(), badge.colour);
            let (rect, response) = ui.allocate_exact_size(galley.size() + PADDING, Sense::hover());
            badge.paint(ui.painter(), rect, galley);
            response.on_hover_text(&badge.help);
        }
    });
}

//! The inspector: the selected fighter's components, as they change. It only reads them.

#[cfg(test)]
mod tests;
mod tree;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, RichText, Ui, collapsing_header::CollapsingState},
};

use self::tree::TreeRow;
use crate::{
    sim::FighterId,
    text::t,
    window::{
        art::theme,
        scene::{Appearance, Position},
        state::{Playhead, WindowSystems},
        widgets::{self, ArenaScreen, Pass, UiExt},
    },
};

pub(super) fn plugin(app: &mut App) {
    let is_open = |inspector: Res<Inspector>| inspector.is_open;
    app.init_resource::<Inspector>();
    app.add_systems(Update, inspect.run_if(is_open).in_set(WindowSystems::Draw));
    app.add_systems(
        EguiPrimaryContextPass,
        outline_shown.run_if(is_open).in_set(Pass::Pointer),
    );
}

/// A value stays highlighted for this long after it changes, in ms of fight time.
const HIGHLIGHT_MS: f32 = 400.0;
/// A list with more items than this starts folded.
const LONGEST_OPEN_LIST: usize = 4;
/// The open inspector's part of the height that it shares with the constants.
const HEIGHT_SHARE: f32 = 0.66;
/// A list of names that is taller than this scrolls, so that an army leaves room for the components.
const TALLEST_NAMES: f32 = 70.0;

#[derive(Resource, Default)]
pub struct Inspector {
    pub is_open: bool,
    /// Whom the user chose. The first fighter is shown in place of one who is not in this fight.
    selected: Option<FighterId>,
    /// Everyone in the fight, in order, with their names.
    fighters: Vec<(FighterId, String)>,
    /// Whose components these are.
    shown: Option<FighterId>,
    components: Vec<TreeRow>,
    playhead: Playhead,
}

fn inspect(world: &mut World) {
    let mut query = world.query::<(&FighterId, Entity, Option<&Name>)>();
    let mut fighters = Vec::new();
    for (&id, entity, name) in query.iter(world) {
        fighters.push((id, entity, name.map(Name::to_string).unwrap_or_default()));
    }
    fighters.sort();
    let selected = world.resource::<Inspector>().selected;
    let selected = fighters.iter().find(|(id, ..)| Some(*id) == selected);
    let (shown, mut components) = match selected.or(fighters.first()) {
        Some(&(id, entity, _)) => (Some(id), tree::components(world, entity)),
        None => (None, Vec::new()),
    };
    let playhead = *world.resource::<Playhead>();

    let mut inspector = world.resource_mut::<Inspector>();
    if inspector.shown == shown {
        tree::note_changes(&mut components, &inspector.components, playhead.0);
    }
    inspector.fighters = Vec::from_iter(fighters.into_iter().map(|(id, _, name)| (id, name)));
    (inspector.shown, inspector.components, inspector.playhead) = (shown, components, playhead);
}

/// Gives the fighter whose components are shown a gold outline.
fn outline_shown(
    arena: ArenaScreen,
    fighters: Query<(&FighterId, &Appearance, &Position)>,
    inspector: Res<Inspector>,
) {
    let shown = fighters
        .iter()
        .find(|(id, _, position)| inspector.shown == Some(**id) && !position.is_gone);
    if let Some((_, appearance, _)) = shown {
        let body = arena.square(Appearance::chest(appearance.ground), 1.0);
        // The dark edge sets the gold off from sand.
        for stroke in [(3.5, theme::WELL), (1.5, theme::GOLD)] {
            arena
                .painter()
                .rect_stroke(body, 6, stroke, egui::StrokeKind::Middle);
        }
    }
}

impl Inspector {
    pub(super) fn select(&mut self, who: FighterId, opens: bool) {
        (self.is_open, self.selected) = (self.is_open || opens, Some(who));
    }

    /// Takes the bottom of `ui`: one line while it is closed.
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let margin = egui::Margin {
            top: 5,
            ..default()
        };
        let height = if self.is_open {
            HEIGHT_SHARE * ui.available_height()
        } else {
            28.0
        };
        let panel = egui::Panel::bottom("inspector")
            .frame(egui::Frame::new().inner_margin(margin))
            .resizable(false)
            .exact_size(height);
        panel.show(ui, |ui| {
            let title = egui::Button::new(RichText::new(t!("inspector")).heading())
                .right_text(if self.is_open { "⏷" } else { "⏶" })
                .frame(false)
                .min_size(egui::vec2(ui.available_width(), 0.0));
            let (was_open, help) = (self.is_open, widgets::with_key(t!("inspector-help"), "I"));
            self.is_open ^= ui.add(title).on_hover_text(help).clicked();
            if was_open {
                let names = egui::ScrollArea::vertical()
                    .id_salt("names")
                    .min_scrolled_height(0.0);
                names
                    .max_height(TALLEST_NAMES)
                    .show(ui, |ui| self.names(ui));
                ui.scroll(|ui| {
                    let spacing = ui.spacing_mut();
                    (spacing.item_spacing.y, spacing.interact_size.y) = (1.0, 15.0);
                    (spacing.button_padding.y, spacing.indent) = (0.0, 14.0);
                    self.rows(ui, &self.components);
                });
            }
        });
    }

    fn names(&mut self, ui: &mut Ui) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::vec2(2.0, 2.0);
            for (id, name) in &self.fighters {
                let is_shown = self.shown == Some(*id);
                let colour = if is_shown {
                    theme::TEXT
                } else {
                    theme::side(id.side)
                };
                let label = RichText::new(name).small().color(colour);
                if ui.selectable_label(is_shown, label).clicked() {
                    self.selected = Some(*id);
                }
            }
        });
    }

    fn rows(&self, ui: &mut Ui, nodes: &[TreeRow]) {
        for node in nodes {
            if node.children.is_empty() {
                ui.horizontal(|ui| {
                    ui.add_space(ui.spacing().indent);
                    self.row(ui, node, node.changed_at);
                });
                continue;
            }
            let starts_open = !node.is_list || node.children.len() <= LONGEST_OPEN_LIST;
            let id = ui.make_persistent_id(&node.label);
            let fold = CollapsingState::load_with_default_open(ui.ctx(), id, starts_open);
            let changed_at = if fold.is_open() {
                node.changed_at
            } else {
                node.last_change_within()
            };
            fold.show_header(ui, |ui| self.row(ui, node, changed_at))
                .body(|ui| self.rows(ui, &node.children));
        }
    }

    fn row(&self, ui: &mut Ui, node: &TreeRow, changed_at: Option<f32>) {
        let is_fresh = changed_at.is_some_and(|then| (self.playhead.0 - then).abs() < HIGHLIGHT_MS);
        let [label, value] = if is_fresh {
            [theme::GOLD; 2]
        } else {
            [theme::MUTED, theme::TEXT]
        };
        ui.one_line(RichText::new(node.plain_label()).small().color(label))
            .on_hover_text(&node.label);
        ui.one_line(RichText::new(&node.value).small().color(value));
    }
}

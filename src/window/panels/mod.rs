//! The panels around the arena, and what is painted over it.

mod column_dialog;
mod constant_row;
mod constants;
mod fighters;
mod file_dialog;
mod formula_field;
mod formula_plot;

mod hud;
mod inspector;
pub mod keys;
mod log;
pub mod map_painter;
mod menu;
mod notices;
mod pointer;
mod result;

pub mod player;
mod side_card;
pub mod timeline;
mod welcome;
mod what_if;

use bevy::ecs::system::ReadOnlySystemParam;

use self::player::ShownFight;
use crate::window::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Overlay>()
        .init_resource::<Pinned>()
        .init_resource::<map_painter::MapPainter>()
        .add_plugins((
            pointer::plugin,
            column_dialog::plugin,
            keys::plugin,
            hud::plugin,
            inspector::plugin,
            notices::plugin,
            welcome::plugin,
        ));
}

pub(super) fn ruleset_plugin<V: PanelView>(app: &mut App) {
    app.add_plugins((
        menu::plugin::<V>,
        fighters::plugin::<V>,
        constants::plugin::<V>,
        map_painter::plugin::<V>,
        player::plugin::<V>,
        result::plugin::<V>,
        file_dialog::plugin::<V>,
    ));
}

/// What a ruleset shows in the panels: its cards, and its part of the log and the timeline.
pub trait PanelView: SceneView {
    /// Whether it paints anything for the overlay switch.
    const HAS_OVERLAY: bool = false;

    /// What a card reads from the world.
    type Cards: ReadOnlySystemParam + for<'w, 's> SystemParam<Item<'w, 's>: Card>;

    /// Why the event happened as it did, for the line's tooltip.
    fn explain(ui: &mut Ui, event: &Self::Event);

    /// The event's mark on the timeline, if it has one.
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// The game's own rule, written as the formula called `key`.
    fn games_rule(_key: &str, _tuning: &Self::Tuning) -> String {
        String::new()
    }

    /// Sets of inputs that the roster gives that formula, for its plot.
    fn sample_inputs(_key: &str, _design: &Design<Self>) -> Vec<Vec<f64>> {
        Vec::new()
    }

    /// For a ruleset with maps: the open floor of this fight, as a map to paint on.
    fn open_floor_as_map(_setup: &Setup<Self>) -> Option<crate::sim::map::Layout> {
        None
    }

    /// Draws the timeline. Returns the time that the user scrubbed to.
    fn timeline(ui: &mut Ui, fight: &ShownFight<Self>) -> Option<Millis> {
        timeline::show(ui, fight)
    }
}

/// A fighter's card, below its picker.
pub trait Card {
    /// Draws it, or returns `None` if the fighter is gone. `form` collects what the user changes.
    fn show(&self, ui: &mut Ui, who: FighterId, form: &mut CardForm) -> Option<()>;
}

pub struct Mark {
    pub colour: Color32,
    /// A miss is drawn hollow.
    pub landed: bool,
    pub is_strong: bool,
}

/// Whether the view paints its overlay.
#[derive(Resource, Default, PartialEq)]
pub struct Overlay(pub bool);

/// The members whose cards the user chose to see. Otherwise a card follows whoever is fighting.
#[derive(Resource, Default)]
pub struct Pinned {
    places: Sides<Option<usize>>,
    /// The side of the creature that was last clicked in the arena.
    side: Option<Side>,
}

impl Pinned {
    pub fn clicked(&self) -> Option<FighterId> {
        Some(FighterId::new(self.side?, self.places[self.side?]?))
    }

    /// A click on nobody lets both cards go.
    fn pick(&mut self, who: Option<FighterId>) {
        self.side = who.map(|who| who.side);
        match who {
            Some(who) => self.places[who.side] = Some(who.place),
            None => self.places = [None; 2],
        }
    }
}

/// The frame of a panel at an edge of the screen.
fn edge_frame() -> egui::Frame {
    egui::Frame::new().fill(theme::PANEL).inner_margin(8)
}

/// A side panel's width: snug in the smallest window, and wider as there is room.
fn side_width(screen: &Ui) -> f32 {
    (screen.max_rect().width() * 0.235).clamp(262.0, 340.0)
}

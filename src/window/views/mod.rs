//! How each ruleset looks: the part of the window that its declarations cannot give.

mod pvp;

use bevy::{
    ecs::system::{ReadOnlySystemParam, SystemParamItem},
    prelude::App,
};
use bevy_egui::egui::{Color32, Ui};

use super::portraits::Likeness;
use crate::{
    battle::{Ruleset, Setting, Side, Sides, Timed},
    dex::names,
    error::Result,
    rules::pokewg::pvp::Pvp,
};

pub trait View: Ruleset {
    /// A seed on which the opening pairing is a good fight.
    const OPENING_SEED: u64;
    /// A fighter's keys that stay when another is picked in its place.
    const LASTING_KEYS: &[&str];

    /// Constants that move the balance, for the lab's forms to start with.
    const TELLING_KEYS: &[&str];

    /// What a card reads from the world.
    type Cards: ReadOnlySystemParam;

    /// Adds the systems that pose figures, spawn effects, choose the ground and paint the overlay.
    fn view_plugin(app: &mut App);

    fn likeness(entrant: &Self::Entrant, tuning: &Self::Tuning) -> Likeness;

    /// Draws a side's card below its picker. Returns a fighter's key that the user changed there.
    fn card_ui(
        ui: &mut Ui,
        side: Side,
        is_editable: bool,
        cards: &SystemParamItem<Self::Cards>,
    ) -> Option<Setting>;

    /// A line of the log.
    fn line(event: &Timed<Self::Event>, names: Sides<&str>) -> String;

    /// Why the event happened as it did, for the line's tooltip.
    fn explain(ui: &mut Ui, event: &Self::Event);

    /// The event's mark on the timeline, if it has one.
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// The side whose HP the event changed, and what it has left.
    fn hp_after(event: &Timed<Self::Event>) -> Option<(Side, u32)>;
}

pub struct Mark {
    pub colour: Color32,
    /// A miss is drawn hollow.
    pub landed: bool,
    pub is_strong: bool,
}

/// Work that is written once for any view, to be run on one chosen by name.
pub trait ViewJob {
    type Output;

    fn run<V: View>(self) -> Result<Self::Output>;
}

macro_rules! views {
    ($($view:ty),* $(,)?) => {
        pub(super) fn plugin(app: &mut App) {
            $(app.add_plugins(super::ruleset_plugin::<$view>);)*
        }

        pub fn dispatch<J: ViewJob>(name: &str, job: J) -> Result<J::Output> {
            $(if name.eq_ignore_ascii_case(<$view>::NAME) {
                return job.run::<$view>();
            })*
            Err(names::unknown("ruleset", name, crate::rules::NAMES))
        }
    };
}

views![Pvp];

//! How each ruleset looks: the part of the window that its declarations cannot give.

use bevy::{
    ecs::system::{ReadOnlySystemParam, SystemParamItem},
    prelude::App,
};
use bevy_egui::egui::{Color32, Ui};

use super::{
    lab::Tab,
    panels::{Fight, timeline},
    portraits::Likeness,
    scene::choreography::{Cue, Who},
};
use crate::{
    data::names,
    games::{
        afk::Afk,
        chain::Chain,
        dungeon::Dungeon,
        go::Go,
        pokewg::{gym::Gym, hunt::Hunt, pvp::Pvp},
    },
    sim::{FullRuleset, Millis, Ruleset, Setting, Setup, Sides, Timed},
    text::Result,
};

pub trait View: FullRuleset {
    /// A seed on which the opening pairing is a good fight.
    const OPENING_SEED: u64;
    /// For each side, a fighter's keys that stay when another is picked in its place.
    const LASTING_KEYS: Sides<&[&str]>;
    /// Keys that any member gives for its whole team.
    const TEAM_KEYS: &[&str] = &[];
    /// Its game's tabs, beside those that every ruleset has.
    const TABS: &[Tab] = &[];

    /// Keys that move the balance, for the lab's forms to start with.
    const TELLING_KEYS: &[&str];

    /// Whether it paints anything for the overlay switch.
    const HAS_OVERLAY: bool = false;
    /// Whether a paused fight plays on when a person acts.
    const ACTS_RESUME: bool = true;

    /// What a card reads from the world.
    type Cards: ReadOnlySystemParam;

    /// Adds the systems that choose the ground, station the fighters and paint the overlay.
    fn view_plugin(app: &mut App);

    /// What the last event of `log` looks like.
    fn cues(log: &[Timed<Self::Event>], setup: &Setup<Self>) -> Vec<Cue>;

    /// That of the entrant's first member.
    fn likeness(entrant: &Self::Entrant, tuning: &Self::Tuning) -> Likeness;

    /// Draws a fighter's card below its picker. Returns its keys that the user changed there.
    fn card_ui(
        ui: &mut Ui,
        who: Who,
        is_editable: bool,
        cards: &SystemParamItem<Self::Cards>,
    ) -> Vec<Setting>;

    /// Why the event happened as it did, for the line's tooltip.
    fn explain(ui: &mut Ui, event: &Self::Event);

    /// The event's mark on the timeline, if it has one.
    fn mark(event: &Self::Event) -> Option<Mark>;

    /// Draws the timeline. Returns the time that the user scrubbed to.
    fn timeline(ui: &mut Ui, fight: &Fight<Self>) -> Option<Millis> {
        timeline::show(ui, fight)
    }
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
        /// Every view's part that needs no renderer.
        #[cfg(test)]
        pub fn control_plugin(app: &mut App) {
            $(app.add_plugins(super::ruleset_control_plugin::<$view>);)*
        }

        pub(super) fn plugin(app: &mut App) {
            $(app.add_plugins(super::ruleset_plugin::<$view>);)*
        }

        pub fn dispatch<J: ViewJob>(name: &str, job: J) -> Result<J::Output> {
            $(if name.eq_ignore_ascii_case(<$view>::NAME) {
                return job.run::<$view>();
            })*
            Err(names::unknown("ruleset", name, crate::games::NAMES))
        }
    };
}

views![Pvp, Gym, Hunt, Go, Afk, Dungeon, Chain];

/// The views that the games have registered.
#[derive(Default)]
pub struct Views {}

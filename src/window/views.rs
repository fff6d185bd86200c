//! What the games register with the window, and the app that is made of it.

use bevy::prelude::*;

use crate::{
    sim::ArenaPlugin,
    window::{
        GameView, View, panels, scene,
        state::{self, opening::Rulesets, tab::Tab},
        tabs, widgets,
    },
};

/// The rulesets' views and the games' own tabs.
#[derive(Default)]
pub struct Views {
    pub(super) rulesets: Rulesets,
    tabs: Vec<Tab>,
    drawing_plugins: Vec<fn(&mut App)>,
}

impl Views {
    pub fn add_ruleset<V: GameView>(&mut self) {
        self.rulesets.add(View::of::<V>());
        self.drawing_plugins.push(V::add_systems);
    }

    /// `plugin` adds the tab's page, with [`tabs::add_page`].
    pub fn add_tab(&mut self, tab: Tab, plugin: fn(&mut App)) {
        self.tabs.push(tab);
        self.drawing_plugins.push(plugin);
    }

    /// Adds all of the window that needs no renderer.
    pub(super) fn add_state(&self, app: &mut App, arena: &ArenaPlugin) {
        app.insert_resource(arena.games().clone())
            .insert_resource(self.rulesets.clone())
            .insert_resource(tabs::groups(&self.tabs))
            .add_plugins((arena.clone(), state::plugin));
    }

    /// Adds the rest.
    pub(super) fn add_drawing(&self, app: &mut App) {
        app.add_plugins((
            state::idle::plugin,
            state::settings::plugin,
            scene::plugin,
            widgets::screen::plugin,
            panels::plugin,
        ));
        for view in self.rulesets.views() {
            panels::fighters::plugin(app, view.rules);
            tabs::ruleset_plugin(app, view);
            panels::ruleset_plugin(app, view);
        }
        self.drawing_plugins.iter().for_each(|plugin| plugin(app));
    }
}

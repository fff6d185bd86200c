//! Beside the arena: the chosen row, read back in sentences.

use std::sync::Arc;

use bevy_egui::egui::{self, RichText, Ui};
use itertools::Itertools;

use super::{Page, menus};
use crate::{
    games::custom::{
        Tuning,
        sentences::Describer,
        starting_figures::StartingFigures,
        tables::{
            Unit,
            columns::{ABILITIES, ITEMS, Schema, UNITS},
        },
        view::portrait,
    },
    sim::Side,
    text::{self, t},
    window::{
        art::{Portraits, theme},
        state::Order,
        widgets::UiExt,
    },
};

impl<'a> Page<'a> {
    fn tuning(&self) -> &'a Tuning {
        self.session.design.tuning.typed()
    }

    fn describer(&self) -> Describer<'a> {
        Describer {
            game: &self.editor.catalogue().game,
            knobs: &self.tuning().knobs,
            user: None,
        }
    }

    pub(super) fn details(&mut self, ui: &mut Ui, portraits: &mut Portraits) {
        if self.session.game.fault().is_some() {
            ui.colored_label(theme::GOLD, t!("custom-last-good-plays"));
        }
        let (schema, describer) = (self.schema(), self.describer());
        let chosen = self
            .row()
            .and_then(|row| Some((row, self.editor.names(schema).nth(row)?.to_owned())));
        ui.scroll(|ui| {
            let (row, name) = chosen.unwrap_or_default();
            if let Some(unit) = describer
                .game
                .units
                .called(&name)
                .filter(|_| schema.is(&UNITS))
            {
                self.unit(ui, row, unit, portraits);
            } else if let Some(ability) = describer
                .game
                .abilities
                .called(&name)
                .filter(|_| schema.is(&ABILITIES))
            {
                ui.heading(&name);
                ui.label(describer.ability(ability));
                self.bearers(ui, schema, &name, |unit| &unit.abilities);
            } else if let Some(status) = describer
                .game
                .statuses
                .called(&name)
                .filter(|one| one.cells.schema.is(schema))
            {
                ui.heading(&name);
                ui.label(describer.status(status));
                self.passages(ui, &status.abilities, describer);
                if status.is_item() {
                    self.bearers(ui, &ITEMS, &name, |unit| &unit.items);
                }
            } else {
                ui.weak(text::term("custom-table-guide", schema.what));
            }
        });
    }

    fn unit(&mut self, ui: &mut Ui, row: usize, unit: &Arc<Unit>, portraits: &mut Portraits) {
        let (game, anyone) = (&self.editor.catalogue().game, self.describer());
        ui.horizontal(|ui| {
            let (rect, _) = ui.square(44.0);
            portraits.paint(&portrait(unit, game, self.tuning(), None), ui, rect);
            ui.vertical(|ui| {
                ui.one_line(RichText::new(&unit.name).heading());
                ui.horizontal(|ui| {
                    Side::BOTH
                        .into_iter()
                        .for_each(|side| self.offer_side(ui, unit, side))
                });
            });
        });
        let figures = StartingFigures::of(unit, None, game, self.tuning());
        let own = Describer {
            user: Some((unit, &figures.equipped)),
            ..anyone
        };
        let mut asked = None;
        ui.menu(t!("custom-give-ability"), &mut |ui| {
            let others = game
                .abilities
                .iter()
                .filter(|one| !unit.abilities.contains(&one.name));
            ui.menu(t!("custom-of-this-game"), &mut |ui| {
                if let Some(name) = choose(ui, others.clone().map(|one| one.name.as_str())) {
                    self.editor.give(row, &ABILITIES, name);
                }
            });
            ui.separator();
            asked = menus::cookbook(ui, Some(row));
        });
        asked
            .into_iter()
            .for_each(|command| self.carry_out(command));
        own.conduct(unit)
            .into_iter()
            .for_each(|conduct| _ = ui.label(conduct));
        self.passages(ui, &unit.abilities, own);
        let needed = game.needed_by([&**unit].into_iter()).unwrap_or_default();
        for status in needed.statuses.iter() {
            self.passage(ui, status.cells.schema, &status.name, anyone.status(status));
            self.passages(ui, &status.abilities, anyone);
        }
    }

    /// A button that gives a side to as many of this unit as it has members now.
    fn offer_side(&mut self, ui: &mut Ui, unit: &Unit, side: Side) {
        let label =
            RichText::new(t!("custom-fight-as", side = side.letter())).color(theme::side(side));
        if ui.action(label, t!("custom-fight-as-help")) {
            let count = self.session.specs[side]
                .as_ref()
                .map_or(1, |spec| spec.members.len());
            self.orders
                .push(Order::Pick(side, format!("{}*{count}", unit.handle())));
        }
    }

    fn passages(&mut self, ui: &mut Ui, abilities: &[String], describer: Describer) {
        for ability in abilities
            .iter()
            .filter_map(|name| describer.game.abilities.called(name))
        {
            self.passage(ui, &ABILITIES, &ability.name, describer.ability(ability));
        }
    }

    /// A record's name, which leads to its row, above its sentences.
    fn passage(&mut self, ui: &mut Ui, schema: &Schema, name: &str, sentences: String) {
        ui.add_space(2.0);
        if ui.link(RichText::new(name).color(theme::GOLD)).clicked()
            && let Some(&row) = self.editor.rows_called(schema, name).first()
        {
            self.go_to(schema, row, None);
        }
        ui.add_space(-3.0);
        ui.label(sentences);
    }

    /// Who has an ability or an item, which is in a unit's `list`, and a menu to give it to another.
    fn bearers(
        &mut self,
        ui: &mut Ui,
        schema: &Schema,
        name: &str,
        list: fn(&Unit) -> &Vec<String>,
    ) {
        let has_it = |unit: &&Arc<Unit>| {
            list(unit)
                .iter()
                .any(|own| crate::data::names::is_same_key(own, name))
        };
        let (bearers, others): (Vec<_>, Vec<_>) =
            self.describer().game.units.iter().partition(has_it);
        ui.add_space(4.0);
        ui.weak(t!(
            "custom-bearers",
            count = bearers.len(),
            names = bearers.iter().map(|unit| &unit.name).join(", ")
        ));
        ui.menu(t!("custom-give-to"), &mut |ui| {
            let chosen = choose(ui, others.iter().map(|unit| unit.name.as_str()));
            if let Some(row) = chosen.and_then(|unit| self.editor.rows_called(&UNITS, unit).pop()) {
                self.editor.give(row, schema, name);
            }
        });
    }
}

/// The items of a menu of names. Returns the one that was clicked.
fn choose<'a>(ui: &mut Ui, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let mut names = names.peekable();
    if names.peek().is_none() {
        ui.weak(t!("nothing"));
    }
    egui::ScrollArea::vertical()
        .max_height(320.0)
        .show(ui, |ui| {
            names.filter(|&name| ui.button(name).clicked()).last()
        })
        .inner
}

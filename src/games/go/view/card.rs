//! A GO creature's card and its gauges: HP, energy, growth, and its moveset to see and to set.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui, vec2};

use super::timeline;
use crate::{
    data::Word,
    games::go::{
        Attack, Catalogue, Creature, Energy, Growth, Method, Move, Moveset, Shields, Stages,
        Tuning,
        current::Form,
        stats::{Era, MOST_LEVEL},
    },
    sim::{Health, Side, constants::Kind},
    text::{self, t},
    window::{
        art::{Pose, theme},
        scene::{Appearance, TILE},
        widgets::{self, ArenaScreen, Badge, Bar, CardForm, badges},
    },
};

/// A creature as either ruleset shows it.
pub struct Shown<'a> {
    pub side: Side,
    pub creature: &'a Creature,
    pub moveset: Moveset,
    pub health: Health,
    pub energy: Energy,
    pub shields: Shields,
    pub stages: Stages,
    pub form: Form,
    pub appearance: &'a Appearance,
}

impl Shown<'_> {
    /// Its form, if it has several, and its stages.
    pub fn badges(&self) -> Vec<Badge> {
        let form = (!self.form.is_plain()).then(|| {
            let [name, help] =
                ["go-form", "go-why-form"].map(|family| text::term(family, self.form.name()));
            Badge {
                text: name,
                name: String::new(),
                help,
                colour: theme::GOLD,
            }
        });
        let stages = [
            (t!("stat-atk"), self.stages.atk),
            (t!("stat-def"), self.stages.def),
        ];
        let stages = stages
            .into_iter()
            .filter_map(|(stat, stage)| Badge::of_stage(stat, stage.into(), t!("go-why-stages")));
        form.into_iter().chain(stages).collect()
    }

    /// Its bars, its stats and its moves.
    pub fn state(&self, ui: &mut Ui, catalogue: &Catalogue, tuning: &Tuning, form: &mut CardForm) {
        let Growth { cp, stats, .. } = self.creature.growth;
        ui.spacing_mut().item_spacing.y = 3.0;
        Bar::of_health(self.appearance.shown(self.health), self.side).show_tall(ui);
        let share = self.energy.0 as f32 / tuning.max_energy as f32;
        let energy = Bar::new(t!("go-energy"), self.energy.0, share, theme::GOLD);
        energy.show_with_note(ui, t!("go-shields-left", left = self.shields.0));
        let figures = [
            (t!("go-cp"), cp.to_string()),
            (t!("stat-atk"), text::fixed(stats.atk, 1)),
            (t!("stat-def"), text::fixed(stats.def, 1)),
            (t!("stat-hp"), stats.hp.to_string()),
        ];
        widgets::figures(ui, &figures);
        self.moves(ui, catalogue, form);
    }

    /// The fields for what it starts with, of which `shields` is one.
    pub fn keys(&self, ui: &mut Ui, shields: u32, tuning: &Tuning, form: &mut CardForm) {
        let (creature, growth) = (self.creature, self.creature.growth);
        form.row(ui, |form, ui| {
            form.stepped(
                ui,
                "level",
                growth.level,
                &Kind::Real(1.0..=MOST_LEVEL),
                0.5,
            );
            form.text(ui, "ivs", &growth.spread(), 66.0);
            form.number(ui, "shields", shields, &Kind::Whole(0..=2));
        });
        form.row(ui, |form, ui| {
            form.number(
                ui,
                "hp",
                creature.starting_health().hp,
                &Kind::Whole(1..=growth.stats.hp),
            );
            form.number(
                ui,
                "energy",
                creature.starting_energy(tuning),
                &Kind::Whole(0..=tuning.max_energy),
            );
        });
        form.row(ui, |form, ui| {
            let method = creature.fighter.moveset.unwrap_or(tuning.moveset);
            form.term(ui, "moveset", method.name(), Method::NAMES)
        });
    }

    /// A click on a move sets another in its place.
    fn moves(&self, ui: &mut Ui, catalogue: &Catalogue, form: &mut CardForm) {
        let (creature, fast) = (self.creature, self.moveset.fast);
        let species = &creature.fighter.species;
        let choices = |names: &[String]| {
            let moves = catalogue.moves.find_all(names).into_iter().flatten();
            let mut all = vec![("auto".to_owned(), t!("moveset-auto"))];
            all.extend(moves.map(|one| (one.id.clone(), one.name.clone())));
            all
        };
        let bar_of = |one: &Move, damage: u32, share: f32| {
            Bar::new(&one.name, damage, share, theme::of_type(one.kind))
        };
        let note = t!("go-fast-note", turns = fast.turns, energy = fast.energy);
        let bar = bar_of(creature.fast_move(fast), fast.damage, 1.0).show_with_note(ui, note);
        let bar = bar.on_hover_text(t!("go-fast-help"));
        form.set("fast", form.menu(&bar, || choices(&species.fast_moves)));
        let charged = [
            self.moveset.main,
            self.moveset.secondary,
            self.moveset.third,
        ];
        let has_third = !species.third_moves.is_empty() && creature.fighter.era == Era::Current;
        for (place, attack) in charged
            .into_iter()
            .enumerate()
            .take(2 + usize::from(has_third || self.moveset.third.is_some()))
        {
            let bar = match attack {
                Some(attack) => {
                    let share = self.energy.0 as f32 / attack.energy as f32;
                    let bar = bar_of(creature.charged_move(attack), attack.damage, share);
                    bar.show_with_note(ui, t!("go-charged-note", energy = attack.energy))
                }
                None => Bar::new(t!("nothing"), "", 0.0, theme::LINE).show(ui),
            };
            let chosen = form.menu(&bar.on_hover_text(t!("go-charged-help")), || {
                let mut all = choices(if place < 2 {
                    &species.charged_moves
                } else {
                    &species.third_moves
                });
                all.insert(1, ("none".to_owned(), t!("nothing")));
                all
            });
            let with_others = |chosen: String| {
                let mut ids = charged
                    .map(|one| one.map_or("none", |one: Attack| &creature.charged_move(one).id));
                ids[place] = &chosen;
                if chosen == "auto" {
                    chosen
                } else {
                    ids.join("/").trim_end_matches("/none").to_owned()
                }
            };
            form.set("charged", chosen.map(with_others));
        }
    }

    /// Under it its energy, notched at each charged move's cost, and its shields.
    pub fn paint_gauges(&self, arena: &ArenaScreen, tuning: &Tuning) {
        if self.appearance.pose == Pose::Fainted {
            return;
        }
        let painter = arena.painter();
        let foot = arena.point(self.appearance.ground - Vec2::Y * 0.5 * TILE);
        let bar = Align2::CENTER_TOP.anchor_size(foot, vec2(0.82 * arena.tile(), 8.0));
        let x = |energy: u32| {
            egui::remap_clamp(energy as f32, 0.0..=tuning.max_energy as f32, bar.x_range())
        };
        painter.rect_filled(bar.expand(1.5), 2, theme::WELL);
        painter.rect_filled(bar.with_max_x(x(self.energy.0)), 1, theme::GOLD);
        for attack in self.moveset.charged() {
            let (x, colour) = (
                x(attack.energy),
                theme::of_type(self.creature.charged_move(attack).kind),
            );
            painter.vline(x, bar.y_range().expand(3.0), (4.0, theme::WELL));
            painter.vline(x, bar.y_range().expand(2.0), (2.0, colour));
        }
        for place in 0..self.shields.0 {
            let along = place as f32 - (self.shields.0 - 1) as f32 / 2.0;
            let centre = bar.center_bottom() + vec2(22.0 * along, 16.0);
            timeline::paint_shield(&painter, centre, 9.0);
        }
        let foot = arena.point(Appearance::crown(self.appearance.ground)) - vec2(0.0, 12.0);
        badges::stack(&painter, foot, 140.0, &self.badges());
    }
}

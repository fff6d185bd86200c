//! A GO creature's card and its gauges: HP, energy, growth, and its moveset to see and to set.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, vec2};

use super::timeline;
use crate::{
    data::Word,
    games::go::{
        Attack, Catalogue, Creature, Energy, Growth, Move, Moveset, Shields, Stages, Tuning,
        current::{Contender, Form, Moves},
        stats::{Era, MOST_LEVEL},
    },
    text::{self, t},
    window::{
        art::{Pose, theme},
        scene::{Appearance, FighterRef, TILE},
        widgets::{ArenaScreen, Badge, Bar, Card, Field, badges},
    },
};

/// A creature as either ruleset shows it.
pub struct Shown<'a> {
    fighter: FighterRef<'a>,
    pub creature: &'a Creature,
    pub moveset: Moveset,
    pub energy: Energy,
    pub shields: Shields,
    stages: Stages,
    form: Form,
    appearance: &'a Appearance,
}

impl<'a> Shown<'a> {
    pub fn of(fighter: FighterRef<'a>) -> Option<Self> {
        // Only `go` has contenders, which may change their form.
        let form = fighter.get().copied().unwrap_or_default();
        let (creature, moveset) = match fighter.get::<Contender>() {
            Some(contender) => (contender.in_form(form), fighter.get::<Moves>()?.moveset()),
            None => (fighter.get()?, *fighter.get()?),
        };
        Some(Self {
            fighter,
            creature,
            moveset,
            energy: *fighter.get()?,
            shields: *fighter.get()?,
            stages: *fighter.get()?,
            form,
            appearance: fighter.get()?,
        })
    }

    /// Its form, if it has several, and its stages.
    pub fn badges(&self) -> Vec<Badge> {
        let form = (!self.form.is_plain()).then(|| {
            let term = |family| text::term(family, self.form.name());
            Badge::new(term("go-form"), term("go-why-form"), theme::GOLD)
        });
        let attack = Badge::of_stage(t!("stat-atk"), self.stages.atk.into(), t!("go-why-stages"));
        let defence = Badge::of_stage(t!("stat-def"), self.stages.def.into(), t!("go-why-stages"));
        [form, attack, defence].into_iter().flatten().collect()
    }

    /// Its bars, its stats and its moves.
    pub fn state(&self, card: &mut Card, catalogue: &Catalogue, tuning: &Tuning) {
        let Growth { cp, stats, .. } = self.creature.growth;
        card.health(self.fighter);
        let share = self.energy.0 as f32 / tuning.max_energy as f32;
        let energy = Bar::new(t!("go-energy"), self.energy.0, share, theme::GOLD);
        card.bar(energy.with_note(t!("go-shields-left", left = self.shields.0)));
        card.figures(&[
            (t!("go-cp"), cp.to_string()),
            (t!("stat-atk"), text::fixed(stats.atk, 1)),
            (t!("stat-def"), text::fixed(stats.def, 1)),
            (t!("stat-hp"), stats.hp.to_string()),
        ]);
        self.moves(card, catalogue);
    }

    /// A click on a move sets another in its place.
    fn moves(&self, card: &mut Card, catalogue: &Catalogue) {
        let (creature, moveset) = (self.creature, self.moveset);
        let (species, fast) = (&creature.fighter.species, moveset.fast);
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
        let bar = bar_of(creature.fast_move(fast), fast.damage, 1.0).with_note(note);
        let row = card.bar(bar).on_hover_text(t!("go-fast-help"));
        let chosen = card.menu(&row, &|| choices(&species.fast_moves));
        card.form.set("fast", chosen);

        let charged = [moveset.main, moveset.secondary, moveset.third];
        let has_third = !species.third_moves.is_empty() && creature.fighter.era == Era::Current;
        for place in 0..2 + usize::from(has_third || moveset.third.is_some()) {
            let bar = charged[place].map_or_else(Bar::empty, |attack| {
                let share = self.energy.0 as f32 / attack.energy as f32;
                bar_of(creature.charged_move(attack), attack.damage, share)
                    .with_note(t!("go-charged-note", energy = attack.energy))
            });
            let row = card.bar(bar).on_hover_text(t!("go-charged-help"));
            let chosen = card.menu(&row, &|| {
                let mut all = match place {
                    0 | 1 => choices(&species.charged_moves),
                    _ => choices(&species.third_moves),
                };
                all.insert(1, ("none".to_owned(), t!("nothing")));
                all
            });
            let with_others = |chosen: String| {
                let mut ids = charged
                    .map(|one| one.map_or("none", |one: Attack| &creature.charged_move(one).id));
                ids[place] = &chosen;
                match chosen.as_str() {
                    "auto" => chosen,
                    _ => ids.join("/").trim_end_matches("/none").to_owned(),
                }
            };
            card.form.set("charged", chosen.map(with_others));
        }
    }

    /// Paints under the creature its energy, notched at each charged move's cost, and its shields.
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
            let colour = theme::of_type(self.creature.charged_move(attack).kind);
            let x = x(attack.energy);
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

/// The fields for what a creature starts with, of which `shields` is one.
pub fn keys(card: &mut Card, creature: &Creature, shields: u32, tuning: &Tuning) {
    let (growth, energy) = (creature.growth, creature.starting_energy(tuning));
    card.fields(&[
        Field::Stepped("level", growth.level, 1.0..=MOST_LEVEL, 0.5),
        Field::Text("ivs", &growth.spread(), 66.0),
        Field::Whole("shields", shields, 0..=2),
    ]);
    card.fields(&[
        Field::Whole("hp", creature.starting_health().hp, 1..=growth.stats.hp),
        Field::Whole("energy", energy, 0..=tuning.max_energy),
    ]);
    let method = creature.fighter.moveset.unwrap_or(tuning.moveset);
    card.fields(&[Field::word("moveset", method)]);
}

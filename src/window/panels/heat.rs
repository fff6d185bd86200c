//! The heat map over the arena, worked out in the background and again after each change.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Shape, Stroke};
use strum::{VariantArray, VariantNames};

use crate::{
    data::Word,
    lab::heat::{self, Heat},
    sim::{AnyEntrant, AnySetup, Rules, Side, Sides},
    text::t,
    window::{
        art::theme,
        panels::map_painter::MapPainter,
        scene::{Ground, centre_of},
        state::{AppExt, FilePrompt, Session, Tab, idle::Awake, lab_options::LabOptions},
        tabs::work::{BackgroundWork, Question, roughly_first},
        widgets::{self, ArenaScreen, Pass, UiExt},
    },
};

pub(super) fn plugin(app: &mut App, rules: Rules) {
    app.init_resource::<Shown>()
        .under_rules(rules)
        .add(Pass::Overlay, show);
}

/// What the heat map shows. A view keeps its whole ground in sight while that is not `Off`.
#[derive(Resource, Clone, Copy, Default, PartialEq, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Shown {
    #[default]
    Off,
    Stands,
    Falls,
}

fn show(
    arena: ArenaScreen,
    (mut shown, mut awake): (ResMut<Shown>, ResMut<Awake>),
    (painter, ground): (Res<MapPainter>, Res<Ground>),
    (session, setup, options): (Res<Session>, Res<AnySetup>, Res<LabOptions>),
    (prompt, tab): (Res<FilePrompt>, Res<Tab>),
    mut work: Local<BackgroundWork<Sides<AnyEntrant>, Heat>>,
) {
    let mut note = None;
    if *shown == Shown::Off {
        *work = default();
    } else {
        let question = Question {
            design: session.design.clone(),
            effort: None,
            seed: options.seed,
            about: setup.entrants.clone(),
        };
        work.keep_up(question, |design, teams, batch, _, show| {
            roughly_first(batch, show, |batch| {
                heat::play(design.rules, teams, &design.tuning, batch)
            })
        });
        if work.is_running() {
            awake.keep_drawing();
        }
        note = Some(match work.value().filter(|_| !work.is_outdated()) {
            Some(heat) => t!("effort-runs", runs = heat.runs),
            None => t!("odds-outdated"),
        });
    }
    if let Some(heat) = work.value() {
        paint(&arena, &ground, &heat, *shown);
    }
    if prompt.is_filming || *tab != Tab::ARENA {
        return;
    }
    let corner = if painter.brush.is_some() {
        Align2::LEFT_BOTTOM
    } else {
        Align2::LEFT_TOP
    };
    arena.toolbar(corner, |ui| {
        let chosen = widgets::choice(ui, "heat-map", shown.name(), Shown::NAMES);
        *shown = chosen
            .and_then(|name| Word::parse(name).ok())
            .unwrap_or(*shown);
        if let Some(note) = note {
            ui.note(note);
        }
    });
}

/// Side A has the upper left half of each tile, and side B the lower right.
fn paint(arena: &ArenaScreen, ground: &Ground, heat: &Heat, shown: Shown) {
    let figures = |one: &heat::HeatTile| match shown {
        Shown::Stands => one.stands,
        _ => one.falls,
    };
    let all = heat.tiles.iter().flat_map(figures);
    let highest = all.fold(f64::MIN_POSITIVE, f64::max);
    let painter = arena.painter();
    for one in &heat.tiles {
        let square = arena.square(centre_of(ground.upright(one.tile)), 0.92);
        for side in Side::BOTH {
            let corner = [square.left_top(), square.right_bottom()][side];
            let opacity = 0.85 * (figures(one)[side] / highest).sqrt() as f32;
            let colour =
                theme::rgb([[0x00, 0x60, 0xd8], [0xe8, 0x48, 0x00]][side]).gamma_multiply(opacity);
            let half = vec![corner, square.right_top(), square.left_bottom()];
            painter.add(Shape::convex_polygon(half, colour, Stroke::NONE));
        }
    }
}

//! The hunt's lines in the log, and what each says for itself on hover.

use bevy_egui::egui::Ui;

use crate::{
    games::pokewg::{
        hunt::{Event, Hit},
        view::card::base_sum,
    },
    text::{self, t},
    window::{art::theme, widgets},
};

pub fn explain(ui: &mut Ui, event: &Event) {
    let Event::Hit(hit) = event else {
        return drop(ui.label(t!("why-faint")));
    };
    let (all, kind) = (hit.factors, text::term("type", hit.kind.name()));
    let chart = t!("hunt-sum-chart", chart = text::factor(all.chart));
    let mut sum = base_sum(all.start);
    sum.times(t!("sum-stab"), all.stab, &kind);
    sum.times(t!("sum-type"), all.effect, &chart);
    sum.times(t!("sum-roll"), all.roll, "");
    sum.times(t!("pvp-sum-scale"), all.scale, "hunt_damage_scale");
    if all.boost != 1.0 {
        sum.times(t!("sum-bonus"), all.boost, "wild_damage_boost");
    }
    sum.show(ui, &hit.damage, t!("sum-rounded"));
    ui.label(t!("hunt-why-hit", turn = hit.turn, hp = hit.hp_left));
    ui.separator();
    choice(ui, hit);
}

fn choice(ui: &mut Ui, hit: &Hit) {
    let first_ready = hit.considered.iter().position(|one| one.ready);
    let chosen = first_ready.or((!hit.basic).then_some(0));
    let rows = hit.considered.iter().enumerate().map(|(place, one)| {
        let (state, colour) = match (Some(place) == chosen, one.ready) {
            (true, true) => (t!("pvp-state-chosen"), theme::GOLD),
            (true, false) => (t!("hunt-state-anyway"), theme::GOLD),
            (false, true) => (t!("ready"), theme::TEXT),
            (false, false) => (t!("pvp-state-cooling"), theme::MUTED),
        };
        let state = if one.area == 1.0 {
            state
        } else {
            t!("hunt-state-area", state, weight = one.area)
        };
        (one.name.clone(), text::fixed(one.score, 1), state, colour)
    });
    let title = match hit.basic {
        true => t!("hunt-choice-basic"),
        false => t!("hunt-choice"),
    };
    widgets::scores(ui, title, rows.collect());
}
